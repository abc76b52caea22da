"""The seats, options and cards of one game, none of which play ever changes."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NoReturn

from rules.dark_rituals.field import Field
from rules.dark_rituals.numbers import COMMON_CARDS, OWN_CARDS
from rules.dark_rituals.pack import Character, Encounter, Pack, Plague, Spell
from rules.kernel.seating import KEEPER as KEEPER
from rules.kernel.seating import KEEPERS_SEAT
from rules.kernel.seats import Seat, Setting, SetupRefused, one_of, with_defaults
from rules.kernel.shapes import Flag, Text

GAME = "dark-rituals"
# The seat of a side that nobody came to play.
RIVAL = "rival"
EITHER = "either"
ROLES = (EITHER, "skriga", "ikrek", "hagatha", "heroes", "witch-master")
ASK = "ask"
LONGEST_PASSAGE = 600

SETTINGS = (
    # A pack brings its own Encounters, so these are checked once it is known.
    Setting(Text("encounter", 40, optional=True), ASK),
    Setting(Text("side", 40, optional=True), ASK),
    one_of("strength", "adept", "novice", "master"),
    Setting(Text("swap", 200, optional=True), "none"),
    Setting(Text("demon_deck", 400, optional=True), "own"),
    Setting(Flag("champions"), False),
    Setting(Flag("bampf"), False),
)


class Context:
    def __init__(self, pack: Pack, players: Sequence[Seat], options: Mapping[str, object]) -> None:
        self.pack = pack
        self.characters = {card.id: card for card in pack.characters}
        self.spells = {card.id: card for card in pack.cards.spells}
        self.plagues = {card.id: card for card in pack.cards.plagues}
        self.castable: dict[str, Spell | Plague] = {**self.spells, **self.plagues}
        self.botanicals = {card.id: card for card in pack.cards.botanicals}
        self.demon_cards = {card.id: card for card in pack.demons}

        rival = [Seat(RIVAL, "", EITHER, "keeper")] if len(players) < 2 else []
        named = [replace(seat, name=seat.name or f"Player {n}") for n, seat in enumerate(players, 1)]
        self.players = (*named, *rival)
        self.seats = (*self.players, KEEPERS_SEAT)
        self.names = {seat.id: seat.name for seat in self.seats}

        chosen = with_defaults(SETTINGS, options)
        self.strength: str = chosen["strength"]
        self.bampf: bool = chosen["bampf"]
        self.demon_deck = self._demon_deck(chosen["demon_deck"])
        # The Force that each player has asked for, if any.
        self.wishes = [seat.role if seat.role != EITHER else "" for seat in self.players]
        if (side := _as_id(chosen["side"])) != ASK:
            self.wishes[0] = side
        if self.wishes[0] and self.wishes[0] == self.wishes[1]:
            raise SetupRefused("role_taken", role=self.wishes[0])
        swaps = self._swaps(chosen["swap"])
        encounters = self._with_swaps(self._with_sides(self._named(_as_id(chosen["encounter"]))), swaps)
        # Only those that fit all that was asked for.
        self.fields = {each.id: Field(pack, each, swaps, champions=chosen["champions"]) for each in encounters}

    def _named(self, wanted: str) -> Sequence[Encounter]:
        known = self.pack.encounters
        found = [each for each in known if wanted in (ASK, each.id)]
        found = found or [each for n, each in enumerate(known, 1) if wanted in (_as_id(each.name), str(n))]
        return found or _refuse("encounter", [each.id for each in known])

    def _with_sides(self, encounters: Sequence[Encounter]) -> Sequence[Encounter]:
        found = [each for each in encounters if {*self.wishes} <= {"", *(force.id for force in each.forces)}]
        return found or _refuse("side", [force.id for each in encounters for force in each.forces])

    def _swaps(self, typed: str) -> dict[str, str]:
        swaps: dict[str, str] = {}
        for pair in _items(typed) if _as_id(typed) != "none" else ():
            old, _colon, new = map(_as_id, pair.partition(":"))
            if old not in self.characters or new not in self.characters or new in swaps.values():
                _refuse("swap", [f"{old}:..." for old in self.characters])
            swaps[old] = new
        return swaps

    def _with_swaps(self, encounters: Sequence[Encounter], swaps: Mapping[str, str]) -> Sequence[Encounter]:
        for old, new in swaps.items():
            fitting = [each for each in encounters if new in self._stand_ins(each, old)]
            if not fitting:
                allowed = [f"{old}:{other}" for each in encounters for other in self._stand_ins(each, old)]
                listed = [who for each in encounters for who in _listed(each) if self._stand_ins(each, who)]
                _refuse("swap", allowed or [f"{who}:..." for who in listed])
            encounters = fitting
        return encounters

    def _stand_ins(self, encounter: Encounter, who: str) -> list[str]:
        """Like for like, and nobody who is there. In a feud, a Demon may replace a Witch who does not lead."""
        listed, old = _listed(encounter), self.characters[who]
        feud = all(self.characters[each].kind != "hero" for each in listed)
        follows = feud and old.kind == "witch" and all(force.start[0].who != who for force in encounter.forces)

        def fits(new: Character) -> bool:
            alike = (new.kind, new.hero_class) == (old.kind, old.hero_class) or (follows and new.kind == "demon")
            return alike and new.id not in listed and not (feud and "mount" in new.traits)

        return [card.id for card in self.pack.characters if who in listed and fits(card)]

    def _demon_deck(self, typed: str) -> tuple[str, ...]:
        """`own`, `mixed`, or the cards themselves."""
        cards = tuple(map(_as_id, _items(typed)))
        if cards in (("own",), ("mixed",)):
            return cards
        known = [card.id for card in self.pack.demons if not card.control]
        if not set(cards) <= set(known):
            _refuse("demon_deck", ["own", "mixed", *known])
        if len(cards) != (size := OWN_CARDS + COMMON_CARDS):
            raise SetupRefused("bad_option", argument="demon_deck", fault="wrong_count", least=size, most=size)
        return cards


def _listed(encounter: Encounter) -> list[str]:
    placed = [each.who for force in encounter.forces for each in force.start] + [lair.who for lair in encounter.demons]
    return placed + [who for force in encounter.forces for who in force.reserve]


def _items(typed: str) -> list[str]:
    return [item.strip() for item in typed.split(",") if item.strip()]


def _as_id(typed: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", typed.casefold()))


def _refuse(option: str, choices: list[str]) -> NoReturn:
    raise SetupRefused("bad_option", argument=option, fault="not_a_choice", choices=list(dict.fromkeys(choices)))
