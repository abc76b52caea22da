"""The commands that every game has. Other ways of asking for them are understood by their meaning."""

from difflib import get_close_matches

from gm.base.language import _, phrases
from gm.base.text import folded, words
from gm.kit.common_words import LONGEST_EXACT
from gm.kit.parts import HelpRow
from gm.kit.readings import Command, Strike


def commands() -> dict[Command | Strike, tuple[str, ...]]:
    return {
        Command("help"): phrases(_("help|h|commands|options|what can i do|what can i type|help me|help please")),
        Command("rules"): phrases(
            _("rules|the rules|show rules|show the rules|what are the rules|how to play|how do we play")
        ),
        Command("recap"): phrases(
            _(
                "recap|story|summary|the story so far|what happened so far|where are we|where am i|where were we|"
                "remind me|problem|what's the problem|what is the problem|repeat|repeat that|say that again"
            )
        ),
        Command("facts"): phrases(_("facts|what do we know|what do i know|inventory|allies")),
        Command("ledger"): phrases(_("ledger|correct|correction|what is gone|what's gone|who is dead")),
        Command("campaign"): phrases(_("campaign|season|threads|chronicle")),
        Command("happened"): phrases(_("catch up|catch me up|what did i miss|digest")),
        Command("characters"): phrases(
            _("sheet|sheets|character sheet|stats|party|abilities|what are my stats|what are my abilities")
        ),
        Command("table"): phrases(
            _(
                "table|whose turn|whose turn is it|whos turn is it|who's turn is it|is it my turn|"
                "who are we waiting for|deadline|what's the deadline|how long do i have|how long do we have|"
                "lines|veils|lines and veils|what are our lines and veils|"
                "what are the lines and veils|pause|how do i pause|how do we pause"
            )
        ),
        Command("board"): phrases(
            _(
                "hand|cards|my hand|my cards|show hand|show my hand|what are my cards|what cards do i have|"
                "what's in my hand|look|status|board|score|clocks|map"
            )
        ),
        Command("hint"): phrases(
            _(
                "hint|hints|suggest|suggestion|idea|ideas|any ideas|stuck|i'm stuck|no idea|idk|"
                "i don't know|what should i do|what do i do|what now"
            )
        ),
        Command("guide"): phrases(_("guide|tutorial")),
        Command("stand_in"): phrases(_("auto|stand in|you do it|play for me")),
        Command("undo"): phrases(_("undo|undo that|withdraw|take it back|take that back|rewind")),
        Strike(): phrases(_("strike that|x|x card|xcard|retell|retell that")),
        Command("quit"): phrases(
            _("quit|q|exit|save|save and quit|bye|goodbye|i quit|stop playing|let's stop playing|take a break|end game")
        ),
    }


def command_help() -> list[HelpRow]:
    return [
        HelpRow(_("hint"), _("a suggestion, and another each time")),
        HelpRow(_("ledger"), _("who and what the story has established, and how to correct it")),
        HelpRow(_("table"), _("whose turn it is, any deadline, and the lines and veils")),
        HelpRow(_("auto"), _("let the Keeper make this one move for you")),
        HelpRow(_("undo"), _("take your last move back, until dice are rolled; alone, at any time")),
        HelpRow(_("strike that"), _("take the last passage out of the story, and have it told afresh")),
        HelpRow(_("strike that: some words"), _("the same, for an earlier passage that has those words")),
        HelpRow(_("line: spiders"), _("leave a subject out from now on; “veil:” keeps it off the page")),
        HelpRow(_("quit"), _("leave; every move is already saved")),
    ]


def asks_what_it_does() -> tuple[str, ...]:
    return phrases(_("what does|command|button"))


def command_in(line: str) -> Command | Strike | None:
    if line.strip("/ ") == "?":
        return Command("help")
    if len(words(line)) > LONGEST_EXACT:
        return None
    said, wanted = _without_courtesy(words(line)), bare_wish(line)
    for command, ways in commands().items():
        if any(words(way) in (said, wanted) for way in ways):
            # "Can I save the game?" wants an answer, where "can I have a hint?" wants the hint.
            changes_things = command in (Command("quit"), Command("stand_in"), Command("undo"), Strike())
            return None if changes_things and "?" in line else command
    return None


def bare_wish(line: str, keeping: tuple[str, ...] = ()) -> list[str]:
    """What is left of 'I want to pass this turn' or 'show me my cards' without the small words."""
    small = phrases(
        _(
            "i|i'd|i'll|we|think|just|need|want|wanna|would|like|to|can|could|have|get|give|show|see|let|me|us|my|a|the|"
            "some|another|this|game|turn|now|again"
        )
    )
    return [word for word in _without_courtesy(words(line)) if word not in small or word in keeping]


def near_miss(line: str) -> str | None:
    """The command that a lone word is probably a slip for."""
    usual = {folded(way): way for way in (ways[0] for ways in commands().values())}
    return next((usual[way] for way in get_close_matches(" ".join(words(line)), usual, 1, 0.75)), None)


def _without_courtesy(said: list[str]) -> list[str]:
    fillers = phrases(_("please|pls|so|ok|okay|hey|um|hmm|wait|and|but|also|sorry|keeper"))
    start = next((at for at, word in enumerate(said) if word not in fillers), len(said))
    return said[start : -1 if said and said[-1] in phrases(_("please|pls")) else None]
