"""Tells commands, questions and table talk from moves."""

import re
from difflib import get_close_matches
from typing import Literal

from gm.base.language import _, phrases
from gm.base.patterns import pattern
from gm.base.text import folded, sentences, words
from gm.kit.readings import Command, Question, Strike

_QUOTED = re.compile(r"\"[^\"]*\"|(?<!\w)'.*?'(?!\w)")


def commands() -> dict[Command | Strike, tuple[str, ...]]:
    return {
        Command("help"): phrases(_("help|h|commands|options|what can i do|what can i type|help me|help please")),
        Command("rules"): phrases(
            _("rules|the rules|show rules|show the rules|what are the rules|how to play|how do we play")
        ),
        Command("recap"): phrases(
            _(
                "recap|story|summary|the story so far|what happened|what happened so far|what has happened so far|"
                "what's happened so far|where are we|where am i|where were we|what's going on|remind me|problem|"
                "what's the problem|what is the problem|repeat|repeat that|can you repeat that|say that again"
            )
        ),
        Command("facts"): phrases(_("facts|what do we know|what do i know|inventory|allies")),
        Command("ledger"): phrases(_("ledger|correct|correction|what is gone|what's gone|who is dead")),
        Command("characters"): phrases(
            _("sheet|sheets|character sheet|stats|party|abilities|what are my stats|what are my abilities")
        ),
        Command("table"): phrases(
            _(
                "table|whose turn|whose turn is it|whos turn is it|who's turn is it|is it my turn|"
                "who are we waiting for|deadline|what's the deadline|how long do i have|how long do we have|"
                "how much time do i have|time left|lines|veils|lines and veils|what are our lines and veils|"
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
                "hint|hints|suggest|suggestion|idea|ideas|any ideas|stuck|i'm stuck|im stuck|i am stuck|we're stuck|"
                "no idea|i have no idea|idk|i don't know|i dont know|i don't know what to do|i dont know what to do|"
                "what should i do|what should we do|what do i do|what do we do|what now|give me a hint|"
                "i need a hint|can i have a hint|can i get a hint|suggest something|another hint"
            )
        ),
        Command("stand_in"): phrases(_("auto|stand in|you do it|play for me")),
        Strike(): phrases(_("strike that|x|x card|xcard|retell|retell that")),
        Command("quit"): phrases(
            _(
                "quit|q|exit|save|save and quit|bye|goodbye|i quit|stop playing|let's stop playing|take a break|"
                "let's take a break|i'm done for today|i'm done for now|that's all for today"
            )
        ),
    }


def command_in(line: str) -> Command | Strike | None:
    if line.strip("/ ") == "?":
        return Command("help")
    said, wanted = _without_courtesy(words(line)), bare_wish(line)
    for command, ways in commands().items():
        if any(words(way) in (said, wanted) for way in ways):
            return command
    return None


def command_or_question(line: str) -> Command | Strike | Question | None:
    command = None if line.startswith("//") else command_in(line)
    # "Can I save the game?" wants an answer, where "can I have a hint?" wants the hint.
    if command in (Command("quit"), Command("stand_in"), Strike()) and how_questioning(line) != "no":
        return Question(line)
    return command


def bare_wish(line: str, keeping: tuple[str, ...] = ()) -> list[str]:
    """What is left of 'I want to pass this turn' or 'show me my cards' without the small words."""
    small = phrases(
        _(
            "i|i'd|i'll|we|think|just|need|want|wanna|would|like|to|can|could|have|get|give|show|see|let|me|us|my|a|the|"
            "some|another|this|game|turn|now|again"
        )
    )
    return [word for word in _without_courtesy(words(line)) if word not in small or word in keeping]


def near_miss(line: str, known: list[str]) -> str | None:
    """The command or verb that a lone word is probably a slip for."""
    usual = {folded(way): way for way in (*(ways[0] for ways in commands().values()), *known)}
    return next((usual[way] for way in get_close_matches(" ".join(words(line)), usual, 1, 0.7)), None)


def how_questioning(text: str) -> Literal["wholly", "partly", "no"]:
    """Questions inside quotation marks are speech in the story, and do not count."""
    parts = [part for part in sentences(_QUOTED.sub("speech", folded(text))) if words(part)]
    asked = [_is_question(part) for part in parts]
    if not any(asked):
        return "partly" if parts and _may_be_question(parts[0]) else "no"
    told = sum(len(words(part)) for part, is_question in zip(parts, asked, strict=True) if not is_question)
    # "I tie the sheets together, is that ok?" holds a deed as well as a question, and so may "examine it and ...".
    opens_as_deed = not any(map(_opens_as_question, parts)) and len(words(text)) > 6
    looks_and_acts = _looks(words(parts[0])) and set(words(text)) & set(phrases(_("and|then")))
    return "partly" if told > 3 or opens_as_deed or looks_and_acts else "wholly"


def is_talk(line: str) -> bool:
    said = set(words(line))
    chatter = phrases(
        _(
            "hi|hello|hey|there|thanks|thank|you|thx|ok|okay|yes|yeah|yep|no|nope|lol|haha|hahaha|ha|hm|hmm|hmmm|um|uh|"
            "oh|ah|wow|cool|nice|great|good|oops|ugh|argh|damn|wait|hang|hold|on|a|one|sec|second|moment|brb|keeper|"
            "that|that's|this|is|was|so|very|fun|funny|awesome|sorry|let|me|think|let's|go|ready|right|well|sure"
        )
    )
    aside = re.match(r"\(.*\)$|//|ooc\b", line, re.IGNORECASE)
    return bool(aside or (said and said <= set(chatter)))


def is_remark(line: str) -> bool:
    """A short comment on the game, which reads like a sentence and tells no deed."""
    said = _without_courtesy(words(line))
    openings = phrases(
        _(
            "i agree|i disagree|i meant|no i meant|i mean|i didn't mean|this is|this game|that is|that was|that's|"
            "thats|good idea|great idea|nice one|well done|my turn|your turn|i need a minute|i need a moment|"
            "give me a minute|give me a sec|gimme a sec|i'm thinking|im thinking|i hate this|i love this|i like this|"
            "i like that|i don't like|i dont like|i'm back|im back|back in|good game|good night|see you|gotta go"
        )
    )
    praises = {*said[1:2]} & set(phrases(_("like|love|prefer"))) and {*said[-1:]} & set(phrases(_("idea|plan|one")))
    # Said to a storyteller, these tell no deed.
    if any(said == words(way) for way in phrases(_("continue|go on|carry on|keep going|try again|next|and then"))):
        return True
    return len(said) <= 8 and bool(praises or _opens_with(said, openings) or is_chat(line))


def is_chat(line: str) -> bool:
    """Said to the other people, even if it asks something. A line that picks a card or tells a deed is not."""
    said = words(_QUOTED.sub("speech", folded(line)))
    # "Lol I throw the cheese" is a move, and "sorry guys, I'm back" is not.
    tells_a_deed = pattern("tells_a_deed").search(" ".join(said))
    signs = phrases(
        _(
            "lol|lmao|rofl|haha|hahaha|omg|gg|brb|afk|btw|aw|aww|awww|sorry guys|hey guys|you guys|sorry all|hi all|"
            "hi everyone|hello everyone|thanks all|thanks everyone|are you there|you still there|anyone here"
        )
    )
    return len(said) <= 12 and not tells_a_deed and any(f" {sign} " in f" {' '.join(said)} " for sign in signs)


def is_gibberish(line: str) -> bool:
    said = [word for word in words(line) if not word.isdigit()]
    mashed = [
        word for word in said if re.search(r"[b-df-hj-np-tv-xz]{6}|^[b-df-hj-np-tv-xz]{4,}$|asdf|qwer|sdf|jkl", word)
    ]
    return not said or 2 * len(mashed) >= len(said)


def _is_question(sentence: str) -> bool:
    return bool(re.search(r"[?？][?!.)\s]*$", sentence)) or _opens_as_question(sentence)


def _opens_as_question(sentence: str) -> bool:
    """People often leave the question mark off."""
    said = _without_courtesy(words(sentence))
    if len(said) < 2 or pattern("only_looks_like_a_question").search(" ".join(said)):
        return False
    first, second = said[:2]
    auxiliaries = phrases(
        _("is|are|was|were|am|does|did|can|could|should|would|will|shall|may|has|isn't|aren't|doesn't|can't|won't")
    )
    pronouns = phrases(_("i|we|you|u|he|she|they|there"))
    subjects = (*pronouns, *phrases(_("it|this|that|the|a|an|my|our|any|anyone|anybody|anything|someone")))
    openings = phrases(
        _(
            "what|what's|whats|who|who's|whos|whose|why|which|where's|wheres|how's|how|anyone|anybody|"
            "tell me|remind me|explain|describe|"
            "look around|i wonder|i was wondering|i don't understand|i dont understand|i have a question|question|"
            "quick question|i'd like to know|i want to know|not sure|i'm not sure|any chance|is|are|does"
        )
    )
    if _looks(said) or _opens_with(said, openings) or pattern("asks_anyway").search(sentence):
        return True
    if first in phrases(_("where|when")):
        # "When the guard slept we crept by" has a doer and a deed still to come.
        doer = next((at for at, word in enumerate(said[:-1]) if word in phrases(_("i|we"))), None)
        return doer is None or bool(set(said[:doer]) & {*auxiliaries, *phrases(_("do|have"))})
    if first in phrases(_("do|have|don't")):
        return second in pronouns
    # "Can Pell swim" asks, and "Will and I climbed" does not.
    return first in auxiliaries and (second in subjects or first in phrases(_("can|could|should|would|did")))


def _may_be_question(sentence: str) -> bool:
    """'Will Pell help' and 'do guards sleep' ask, but names and orders can start the same way."""
    first, second = [*_without_courtesy(words(sentence)), "", ""][:2]
    starts = phrases(_("will|was|were|has|am|may|shall|must|isn't|aren't|doesn't|can't|won't|do"))
    return first in starts and bool(second) and second not in phrases(_("and|a|my"))


def _looks(said: list[str]) -> bool:
    return _opens_with(said, phrases(_("examine|inspect|look at")))


def _opens_with(said: list[str], openings: tuple[str, ...]) -> bool:
    return any(said[: len(opening)] == opening for opening in map(words, openings))


def _without_courtesy(said: list[str]) -> list[str]:
    fillers = phrases(_("please|pls|so|ok|okay|hey|um|hmm|wait|and|but|also|sorry|keeper"))
    start = next((at for at, word in enumerate(said) if word not in fillers), len(said))
    return said[start : -1 if said and said[-1] in phrases(_("please|pls")) else None]
