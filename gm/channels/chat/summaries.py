"""What a client's own chores may learn of a game. They only read."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from gm.base.language import _, speaking, spoken
from gm.catalog.games import kit_for
from gm.channels.chat import markers, turns
from gm.keeper.keeper import by_the_house
from gm.reading.reader import read
from gm.server.context import RequestContext
from gm.store import bookmarks
from gm.table.table import Table
from rules.kernel.asks import Move
from rules.kernel.decision import Situation
from rules.kernel.shapes import One, Text


@dataclass(frozen=True)
class GameSummary:
    """All plain text."""

    game: str
    title: str
    summary: str
    # Lines that the player could send next, a move first.
    suggestions: tuple[str, ...]
    language: str = field(default_factory=spoken)


def summarise(context: RequestContext, game: str | None, marker: str | None) -> GameSummary:
    mark = bookmarks.find(context.db, marker, context.owners()) if marker else None
    if mark is None:
        with speaking(markers.language_of(marker or "")):
            title = kit_for(game).title() if game else "Tablekeeper"
            return GameSummary(title, title, _("No game has begun yet."), (_("start"), _("rules"), _("options")))
    table = turns.table_at(context, mark)
    with speaking(table.founding.language):
        view, name = table.view(mark.seat), table.kit.title()
        title = f"{name}: {table.wording.board(view, None).place}"
        summary = "\n".join(f"- {label}: {text}" for label, text in table.guide.recap(view).rows)
        if not table.playable:
            return GameSummary(name, title, summary, (_("story"), _("record"), _("new game")))
        asked = [each for each in table.put_to(mark.seat) if each.ask.required]
        return GameSummary(
            name, title, summary, (*(a_line_to_play(table, each) for each in asked), _("hint"), _("help"))
        )


def a_line_to_play(table: Table, situation: Situation[Any]) -> str:
    """What the house would play in that seat, in words that the reader takes for that very move."""
    decision = by_the_house(table, situation)
    wanted = Move(situation.seat, situation.ask.id, decision.kind, decision.args)
    ways = _ways_to_type(table, situation, wanted)
    return next((line for line in ways if read(table, situation, line) == wanted), _("auto"))


def _ways_to_type(table: Table, situation: Situation[Any], move: Move) -> Iterator[str]:
    option = next(option for option in situation.options if option.kind == move.kind)
    verb = next((verb for verb in table.grammar.verbs().get(move.kind, ()) if not verb.isdigit()), move.kind)
    titles, numbers, told = [], [], []
    for shape in option.shapes:
        if isinstance(shape, One) and shape.name in move.args:
            value = move.args[shape.name]
            # A game may take more than it lists, such as a whole order where it asks for one step.
            listed = [(n, choice.title) for n, choice in enumerate(shape.choices, 1) if choice.value == value]
            titles.append(next((title for _n, title in listed if title), value))
            numbers += [str(n) for n, _title in listed]
        elif isinstance(shape, Text) and shape.name in move.args:
            told.append(move.args[shape.name])
    cards = table.wording.board(situation.view, situation).cards
    if not told:
        yield from (card.title for card in cards)
    for parts in ([*numbers, *told] if told else titles, [verb, *titles, *told], told, [verb, *numbers, *told]):
        yield " ".join(parts) or verb
    yield from (*numbers, *(card.key for card in cards))
