"""Reads a move that is typed as its verb and arguments, such as `add Ben 2 and I held the door`."""

import re

from gm.base.language import _, phrases
from gm.base.patterns import pattern
from gm.base.text import folded, words
from gm.kit.arguments import Arguments, NoSuchChoice, NumberOrWords, after_phrase, at_break
from gm.kit.commands import bare_wish, near_miss
from gm.kit.common_words import is_just, yes_or_no
from gm.kit.picks import no_such_number
from gm.kit.readings import Reading, Reply
from gm.reading.kinds import sounds_like_a_move
from gm.reading.listening import Listening
from rules.kernel.asks import Option
from rules.kernel.decision import Decision
from rules.kernel.shapes import One


def read(at: Listening, line: str) -> Reading | None:
    try:
        found = _by_verb(at, line) or _by_its_pick(at, line)
    except NoSuchChoice as wrong:
        return at.checked(no_such_number(wrong.number, ["1", str(wrong.most)])) if sounds_like_a_move(line) else None
    except NumberOrWords as unclear:
        message = _(
            "Is that {n} your pick, or part of the sentence? Start with “{n}:” to pick, or spell the number out.",
            n=unclear.number,
        )
        return Reply("ambiguous", message) if sounds_like_a_move(line) else None
    if not found:
        return _refused(at, line)
    option, parsed = found
    if not (option.kind in at.grammar.may_ask and parsed.set_apart) and line.endswith("?"):
        return None
    # "2 more minutes, everyone" starts as a pick does.
    bare_number = re.match(r"\d+ ", line) and option.kind in at.grammar.deeds
    if bare_number and words(parsed.rest) and not sounds_like_a_move(line, doubt=0.9):
        return None
    return _completed(at, option, parsed, line)


def _by_verb(at: Listening, line: str) -> tuple[Option, Arguments] | None:
    """A verb counts only where it stands apart: 'pass' passes, and 'pass the rope up' is a sentence."""
    for option in at.turn.options:
        verbs = at.verbs.get(option.kind, (option.kind,))
        rest = after_phrase(line, verbs)
        if not option.shapes and any(words(verb) == bare_wish(line) for verb in verbs) and sounds_like_a_move(line):
            rest = ""
        if rest is None:
            continue
        parsed = Arguments(option, at.grammar, rest, after_a_verb=True)
        if (parsed.picked or at_break(rest) or not at.takes_own_words) if parsed.text_shape else not words(parsed.rest):
            return option, parsed
    return None


def _by_its_pick(at: Listening, line: str) -> tuple[Option, Arguments] | None:
    """With no verb, as in `2 I climb over`."""
    if not (option := at.plain_option):
        return None
    parsed = Arguments(option, at.grammar, _card_named(at, option, line) or line)
    return (option, parsed) if parsed.picked and (parsed.text_shape or not words(parsed.rest)) else None


def _card_named(at: Listening, option: Option, line: str) -> str | None:
    """The number of the one choice that a lone word stands in."""
    said = words(line)
    for shape in option.shapes if len(said) == 1 and len(said[0]) > 3 and at.takes_own_words else ():
        if isinstance(shape, One) and shape.name in at.grammar.numbered:
            numbers = [str(n) for n, choice in enumerate(shape.choices, 1) if said[0] in words(choice.title)]
            return numbers[0] if len(numbers) == 1 else None
    return None


def _completed(at: Listening, option: Option, parsed: Arguments, line: str) -> Reading:
    args = parsed.args
    for shape in option.shapes:
        if isinstance(shape, One) and (not shape.optional or shape.name in parsed.hinted) and shape.name not in args:
            only = shape.choices[0].value if len(shape.choices) == 1 else None
            if not (value := only or at.grammar.guess(at.turn, shape, args)):
                return Reply("ambiguous", _which(at, option, shape))
            args[shape.name] = value
    if parsed.text_shape and not parsed.text_shape.optional and parsed.text_shape.name not in args:
        picked = _card_named(at, option, line) or line
        return Reply("ambiguous", _("Now tell it, in a sentence."), at.hanging(picked, "words"))
    return at.checked(Decision(option.kind, args))


def _which(at: Listening, option: Option, shape: One) -> str:
    numbered = shape.name in at.grammar.numbered
    names = [f"{n} ({c.title})" if numbered else c.title or c.value for n, c in enumerate(shape.choices, 1)]
    verb = next(iter(at.verbs.get(option.kind, ())), option.kind)
    return _("Which one? Start with {verb} and one of: {names}.", verb=verb, names=", ".join(names))


def _refused(at: Listening, line: str) -> Reply | None:
    """An order that is plainly one, and is not on offer."""
    if pattern("asks_for_a_roll").fullmatch(folded(line)):
        return Reply("illegal", _("The table rolls by itself, when the rules call for it. {ask}", ask=at.ask()))
    named = [kind for kind, verbs in at.verbs.items() if is_just(line, verbs)]
    if named and "?" not in line and yes_or_no(line) is None:
        reasons = filter(None, (at.grammar.why_not(kind, at.turn.view) for kind in named))
        return Reply("illegal", f"{next(reasons, _('You cannot do that now.'))} {at.ask()}")
    if name := _aimed_at(at, line):
        return Reply("illegal", _("You cannot do that with {name} now. {ask}", name=name, ask=at.ask()))
    if len(words(line)) == 1 and not at.takes_any_words and (meant := near_miss(line)):
        return Reply("unreadable", _("I could not read that. Did you mean {meant}?", meant=meant))
    return None


def _aimed_at(at: Listening, line: str) -> str | None:
    """The player in 'add Ada 2 ...'."""
    aimless = {option.kind for option in at.turn.options if not option.shapes}
    rest = after_phrase(line, [v for kind, verbs in at.grammar.verbs().items() if kind not in aimless for v in verbs])
    rest = after_phrase(rest, phrases(_("to|with"))) or rest if rest else ""
    for seat in at.table.game.seats:
        if (after := after_phrase(rest, [seat.name])) is not None and re.match(r"\s*(\d|:|$)", after):
            return seat.name
    return None
