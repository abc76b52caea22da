"""A table's story as something to share: its cast, its places, its turning rolls and the tale itself."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from gm.base.language import speaking
from gm.base.text import sentences
from gm.records.story import public_story
from gm.server import feed
from gm.server.context import RequestContext
from gm.story.events import ToldEvent

MOST_TURNS = 6
MOST_PEOPLE = 12
# An event that has any of these shows dice.
_DICE = frozenset({"dice", "faces", "face", "parts"})
# How the table was set up and put away.
_NOT_STORY = ("opened", "modules", "ended", "started", "seat_taken", "ordered")


@dataclass(frozen=True)
class Tale:
    game: str
    title: str
    credit: str
    language: str
    players: list[str]
    events: list[ToldEvent]
    # Each is a name, and a line about it.
    cast: list[tuple[str, str]]
    places: list[tuple[str, str]]
    # Each is a roll, and the heading that it was made under.
    turns: list[tuple[ToldEvent, str]]


def table_tale(context: RequestContext, table_id: str) -> Tale:
    opened, _access = context.table(table_id, "watch")
    table, told = opened.table, public_story(feed.told(context.db, opened.row))
    players = [chair.name for chair in table.arrangement.chairs if chair.played_by == "person" and chair.name]
    events = [event for event in told if event.type not in _NOT_STORY]
    with speaking(table.founding.language):
        heroes = table.guide.cast(table.view(None)) if table.arrangement.started else ()
        # What is kept about someone who is gone is how they went.
        known = [(each.kind, each.name, "".join(sentences(each.text)[: not each.gone])) for each in table.ledger(None)]
        people = [(name, text) for kind, name, text in known if kind == "person" and name not in dict(heroes)]
        return Tale(
            game=table.founding.game,
            title=table.kit.title(),
            credit=table.kit.credit(),
            language=table.founding.language,
            players=players,
            events=events,
            cast=[*heroes, *people[:MOST_PEOPLE]],
            places=[(name, text) for kind, name, text in known if kind == "place"],
            turns=_turns(events, table.guide.turning_points),
        )


def _turns(events: Sequence[ToldEvent], points: Collection[str]) -> list[tuple[ToldEvent, str]]:
    """The last roll before each turning point. Of too many, an even spread that ends with the last."""
    turns, roll, heading = [], None, ""
    for event in events:
        if event.type in points and roll:
            turns.append(roll)
            roll = None
        if event.tone in ("scene", "problem"):
            heading = event.text.partition("\n")[0]
        elif _DICE & event.data.keys():
            roll = event, heading
    return turns[:: -max(1, -(-len(turns) // MOST_TURNS))][::-1]
