"""Reads the lines that code accounts for wholly: commands, picks, yes and no, and orders in the game's own words."""

import re

from gm.base.errors import Invalid
from gm.base.language import _, phrases
from gm.base.text import words
from gm.kit.arguments import after_phrase
from gm.kit.commands import command_in, commands
from gm.kit.common_words import is_just, yes_or_no
from gm.kit.menus import MenuItem
from gm.kit.parts import Read
from gm.kit.picks import by_part_of_title, by_whole_title, keys_in, no_such_number, which_one
from gm.kit.readings import Command, Correction, Question, Reading, Reply, Strike, Unreadable, Withdrawal
from gm.reading import outcomes, typed_moves
from gm.reading.kinds import sounds_like_a_move
from gm.reading.listening import Listening
from gm.story.care import Care
from rules.kernel.decision import Decision
from rules.kernel.shapes import first_fault


def read_exactly(at: Listening, line: str) -> Reading | None:
    if found := _labelled(line) or _marked(at, line):
        return found
    if at.situation is None:
        return _command(line) or (None if words(line) else Reply("unreadable", ""))
    if found := _finishing(at, line):
        return found
    # A game may have a move of the same name as a command, but help is always help.
    if (command := _command(line)) and (command == Command("help") or not _is_a_verb_on_offer(at, line)):
        return command
    line = line.removeprefix("/")
    if (keys := keys_in(line, list(at.menu))) and not at.menu and _takes_a_number(at):
        line = " ".join(keys)
    if (read := _picked(at, line, keys) or _around_speech(at, line) or _by_the_grammar(at, line)) is not None:
        return at.checked(read)
    if not line:
        declining = next((option for option in at.turn.options if option.declines), None)
        return at.checked(Decision(declining.kind)) if declining else Reply("unreadable", "")
    if found := typed_moves.read(at, line):
        return found
    named = [] if at.takes_own_words or "?" in line else by_part_of_title(line, list(at.menu.values()))
    return at.checked(named[0].decision) if len(named) == 1 else None


def _labelled(line: str) -> Reading | None:
    """A command that has words after a colon."""
    verbs = "|".join(map(re.escape, phrases(_("correct|correction"))))
    if correcting := re.fullmatch(rf"/?(?:{verbs})(?: ([^:]{{1,48}}))? ?: ?(.+)", line, re.IGNORECASE):
        return Correction(correcting[2], correcting[1] or "")
    label, _colon, rest = (part.strip() for part in line.partition(":"))
    try:
        if rest and is_just(label, phrases(_("line|new line|add line|add a line"))):
            return Care().with_more([rest])
        if rest and is_just(label, phrases(_("veil|new veil|add veil|add a veil"))):
            return Care().with_more(veils=[rest])
    except Invalid as too_long:
        return Reply("illegal", str(too_long))
    return Strike(rest.strip('"“”„')) if rest and is_just(label, commands()[Strike()]) else None


def _marked(at: Listening, line: str) -> Reading | None:
    """Its first word or mark says what it is."""
    if line.startswith("//"):
        return outcomes.talk(at, line.removeprefix("//").strip())
    if line.startswith("?") and words(line):
        return Question(line.lstrip("? "))
    if (said := after_phrase(line, phrases(_("say")))) is None or command_in(line):
        return None
    if not words(said):
        return Reply("unreadable", str(Unreadable(_("Put your words after it: say Hello there."))))
    # "Say to Vane ..." names its hearer, and "say nothing and ..." is a deed. Words in quotes are neither.
    if after_phrase(said, phrases(_("to|nothing"))) is not None:
        return None
    return outcomes.speech(at, line, said.strip(' :,"“”„'))


def _command(line: str) -> Reading | None:
    command = command_in(line)
    return Withdrawal() if command == Command("undo") else command


def _finishing(at: Listening, line: str) -> Reading | None:
    """An answer to our own query."""
    if not (pending := at.pending) or pending.needs == "words":
        return None
    if is_just(line, phrases(_("play|play it|move"))):
        return outcomes.answered(at, yes=True)
    if is_just(line, phrases(_("ask|question"))):
        return Question(pending.line)
    answer = yes_or_no(line) if pending.needs == "confirmation" else None
    return None if answer is None else outcomes.answered(at, yes=answer)


def _is_a_verb_on_offer(at: Listening, line: str) -> bool:
    return "?" not in line and any(is_just(line, at.verbs.get(option.kind, ())) for option in at.turn.options)


def _takes_a_number(at: Listening) -> bool:
    return any(shape.name in at.grammar.numbered for option in at.turn.options for shape in option.shapes)


def _picked(at: Listening, line: str, keys: list[str]) -> Read:
    """From the menu, by number, by its whole title, or by a yes or a no."""
    if keys and at.menu:
        if wrong := [key for key in keys if key not in at.menu]:
            return no_such_number(wrong[0], list(at.menu))
        picked = [at.menu[key].decision for key in keys]
        return picked[0] if len(picked) == 1 else at.grammar.several(at.turn, picked)
    if (answer := yes_or_no(line)) is None:
        by_verb = [
            item
            for item in at.menu.values()
            if ":" in item.decision.kind and is_just(line, at.verbs.get(item.decision.kind, ()))
        ]
        return _the_one(at, by_whole_title(line, list(at.menu.values())) or by_verb)
    kinds = at.kinds_meant_by(answer)
    bare = [Decision(each.kind) for each in at.turn.options if each.kind in kinds and not first_fault(each.shapes, {})]
    return _the_one(at, [item for item in at.menu.values() if item.decision.kind in kinds]) or next(iter(bare), None)


def _the_one(at: Listening, meant: list[MenuItem]) -> Read:
    if len(meant) > 1:
        return which_one({key: item for key, item in at.menu.items() if item in meant})
    return meant[0].decision if meant else None


def _by_the_grammar(at: Listening, line: str) -> Read:
    """People chat in a game's words too, so even a line that has no others must sound like a move."""
    if (known := at.vocabulary) is not None and not _is_a_verb_on_offer(at, line):
        whole = "?" not in line and known.accounts_for(line)
        read = at.grammar.read(at.turn, line) if whole else None
        return read if read and sounds_like_a_move(line) else None
    read = at.grammar.read(at.turn, line)
    tells_a_deed = isinstance(read, Decision) and read.kind in at.grammar.deeds
    return None if tells_a_deed and not sounds_like_a_move(line) else read


def _around_speech(at: Listening, line: str) -> Read:
    """An order may come with a battle cry: "Take that!" I punch it."""
    deed = outcomes.QUOTED.sub(" ", line).strip()
    read = _by_the_grammar(at, deed) if at.vocabulary and words(deed) and deed != line else None
    return read if isinstance(read, Decision) else None
