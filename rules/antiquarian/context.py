"""The seats, options and cards of one game, none of which play ever changes."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from rules.antiquarian import inventions
from rules.antiquarian import pack as cards
from rules.antiquarian.inventions import Shelf
from rules.antiquarian.pack import Locale, Pack
from rules.kernel.deck import Card
from rules.kernel.seating import KEEPER as KEEPER
from rules.kernel.seating import with_a_keeper
from rules.kernel.seats import Seat, Setting, one_of, with_defaults
from rules.kernel.shapes import Flag

GAME = "antiquarian"
ADVENTURER = "adventurer"
RIVALS = "rivals"
PERIL = "peril"
SIDES = (RIVALS, PERIL)
# Stands where a seat would, for the lone player's companion.
COMPANION = "companion"
MOST_PLAYERS = 6

ROAD: tuple[Locale, ...] = ("home", "abroad", "wilderness", "city")

LONGEST_DEED = 400
LONGEST_PASSAGE = 900
LONGEST_SPEECH = 440
LONGEST_NAME = 48

SETTINGS = (
    one_of("start", "roll", *ROAD),
    Setting(Flag("deaths"), True),
    one_of("violence", "heroic", "low", "horror"),
    one_of("pace", "live", "post"),
)


T = TypeVar("T", bound=Card)


def _by_id(items: Iterable[T]) -> dict[str, T]:
    return {item.id: item for item in items}


class Cards:
    """A pack, by id."""

    def __init__(self, pack: Pack) -> None:
        self.regions: dict[Locale, cards.Region | cards.Cities] = dict(
            zip(ROAD, (pack.home, pack.abroad, pack.wilderness, pack.cities), strict=True)
        )
        locales = {place.id: locale for locale, region in self.regions.items() for place in region.places}
        self.locale_of = Shelf(locales, lambda _id, locale, *_words: locale)
        places = _by_id(place for region in self.regions.values() for place in region.places)
        self.places = Shelf[cards.Place](places, partial(inventions.place, pack.house))
        self.cities = Shelf(_by_id(pack.cities.places), partial(inventions.place, pack.house))
        # If its author has fixed one: the places in their order, which ends at the first city.
        self.road = list(self.places)[: len(self.places) - len(self.cities) + 1] if pack.order == "written" else []
        self.factions = Shelf(_by_id(pack.rivals + pack.perils), partial(inventions.faction, pack.house))
        plans = _by_id(plan for faction in self.factions.values() for plan in faction.plans)
        self.plans = Shelf(plans, inventions.secret_plan)
        self.prizes = _by_id((*pack.prizes, pack.house.any_prize))
        self.ready_made = _by_id(pack.people.ready_made)
        self.companions = _by_id(pack.people.companions)
        self.questions = _by_id(pack.people.questions)
        self.injuries = _by_id(pack.trouble.injuries)
        self.traps = _by_id(pack.trouble.traps)
        self.keys = _by_id(pack.trouble.keys)
        self.complications = _by_id(pack.trouble.complications)
        self.bargains = Shelf(_by_id(pack.trouble.bargains), inventions.bargain)
        scenes = _by_id(
            [
                *(scene for place in self.places.values() for scene in place.scenes),
                *(scene for region in self.regions.values() for scene in region.anywhere),
                *(faction.leader.scene for faction in self.factions.values()),
                *(resource.scene for faction in self.factions.values() for resource in faction.resources),
                *pack.trouble.hauntings,
            ]
        )
        self.scenes = Shelf(scenes, partial(inventions.scene, pack.house))


class Context:
    def __init__(self, pack: Pack, players: Sequence[Seat], options: Mapping[str, object]) -> None:
        self.pack = pack
        self.withheld: frozenset[str] = frozenset()
        self.seen: tuple[str, ...] = ()
        self.cards = Cards(pack)
        self.last_staged: tuple[object, cards.Scene] | None = None
        party = with_a_keeper(players, pack.house.bot_names, [Seat("p2", "", ADVENTURER, "keeper")])
        self.seats = (*party, *(Seat(side, "", side, "keeper") for side in SIDES))
        self.names = {seat.id: seat.name for seat in self.seats}
        self.players = tuple(seat.id for seat in self.seats if seat.role == ADVENTURER)
        chosen = with_defaults(SETTINGS, options)
        self.start: str = chosen["start"]
        self.by_post: bool = chosen["pace"] == "post"
        self.violence: str = chosen["violence"]
        self.deaths: bool = chosen["deaths"] and self.violence != "low"
