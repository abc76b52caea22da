"""Every whole move that a line could mean, each in the words that a player would be shown."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from gm.base.language import _
from gm.kit.arguments import Arguments, NoSuchChoice, NumberOrWords
from gm.kit.menus import MenuItem
from gm.reading.listening import Listening
from rules.kernel.asks import Move, Option
from rules.kernel.decision import Decision
from rules.kernel.shapes import Flag, Json, One, Text


def ready_made(at: Listening) -> list[MenuItem]:
    """Those that need none of the player's own words."""
    unlisted = list(at.grammar.unlisted(at.turn))
    items, covered = unlisted or list(at.menu.values()), {item.decision.kind for item in unlisted}
    known = [item.decision for item in items]
    more = (each for option in at.turn.options if option.kind not in covered for each in _spelt_out(at, option))
    return items + [described(at, decision) for decision in more if decision not in known]


def in_own_words(at: Listening, option: Option | None, line: str, closest: Callable[[One], str]) -> MenuItem | None:
    """`closest` picks a card, for a line that names none."""
    if not option or not any(isinstance(shape, Text) for shape in option.shapes):
        return None
    picked_before = f"{at.pending.line}: " if at.pending and at.pending.needs == "words" else ""
    args: Json = {shape.name: line for shape in option.shapes if isinstance(shape, Text)}
    with suppress(NoSuchChoice, NumberOrWords):
        parsed = Arguments(option, at.grammar, line)
        args |= (parsed if parsed.picked else Arguments(option, at.grammar, picked_before + line)).args
    for shape in option.shapes:
        if isinstance(shape, One) and not shape.optional and shape.name not in args:
            args[shape.name] = closest(shape)
    return described(at, Decision(option.kind, args))


def described(at: Listening, decision: Decision) -> MenuItem:
    if listed := [item for item in at.menu.values() if item.decision == decision]:
        return listed[0]
    option, wording = at.option(decision.kind), at.table.wording_at(at.turn.ask)
    assert option
    details: list[str] = []
    for shape in (shape for shape in option.shapes if decision.args.get(shape.name)):
        if isinstance(shape, One):
            titles = {choice.value: choice.title or wording.argument(choice.value) for choice in shape.choices}
            title = titles.get(value := str(decision.args[shape.name]), value)
            # A card's title, bare, can read as something that the player is about to do.
            is_a_card = shape.name == "card" and decision.kind in at.grammar.deeds
            details.append(_("the card “{title}”", title=title) if is_a_card else title)
        elif isinstance(shape, Flag):
            details.append(wording.argument(shape.name))
    label = wording.label(at.turn, option)
    if any(isinstance(shape, Text) and shape.name in decision.args for shape in option.shapes):
        return MenuItem(decision, _("{label}, in those words", label=label), "; ".join(details))
    return MenuItem(decision, f"{label}: {'; '.join(details)}" if details else label)


def card_spent(at: Listening, move: Move) -> str:
    """The title of the card that a deed is played with, if any."""
    option = at.option(move.kind)
    shapes = option.shapes if option and move.kind in at.grammar.deeds else ()
    cards = (
        each
        for shape in shapes
        if isinstance(shape, One) and shape.name in at.grammar.numbered
        for each in shape.choices
    )
    return next((card.title for card in cards if card.value in move.args.values()), "")


def _spelt_out(at: Listening, option: Option) -> Iterator[Decision]:
    match [shape for shape in option.shapes if not shape.optional]:
        case []:
            yield Decision(option.kind)
        case [One() as shape]:
            yield from (Decision(option.kind, {shape.name: choice.value}) for choice in shape.choices)
