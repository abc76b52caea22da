"""The seats, options and cards of one game, none of which play ever changes."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NoReturn

from rules.dark_rituals import line_ups
from rules.dark_rituals.field import Field
from rules.dark_rituals.numbers import COMMON_CARDS, OWN_CARDS
from rules.dark_rituals.pack import Encounter, Pack, Plague, Spell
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
    Setting(Flag("build"), False),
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
        # Only those that fit all that was asked for.
        self.encounters = self._with_swaps(self._with_sides(self._named(_as_id(chosen["encounter"]))), swaps)
        self.fields = line_ups.Fields(pack, swaps, champions=chosen["champions"])
        self.may_build, self.build = not swaps, chosen["build"]
        if swaps and self.build:
            _refuse("swap", ["none"])
        self.seen: tuple[str, ...] = ()

    def field_of(self, key: str) -> Field | None:
        """None until an Encounter is chosen."""
        return self.fields[key] if key else None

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
            if old not in self.characters or new not in self.characters:
                _refuse("swap", [f"{old}:..." for old in self.characters])
            swaps[old] = new
        return swaps

    def _with_swaps(self, encounters: Sequence[Encounter], swaps: Mapping[str, str]) -> Sequence[Encounter]:
        def stand_ins(encounter: Encounter, who: str) -> list[str]:
            return line_ups.stand_ins(self.characters, encounter, who)

        def crowded(encounter: Encounter) -> bool:
            whole = line_ups.exchanged(self.characters, encounter, swaps)
            return line_ups.too_many(self.characters, [whole.get(who, who) for who in line_ups.everyone(encounter)])

        for old, new in swaps.items():
            fitting = [each for each in encounters if new in stand_ins(each, old) and not crowded(each)]
            if not fitting:
                allowed = [f"{old}:{other}" for each in encounters for other in stand_ins(each, old) if other != new]
                listed = [who for each in encounters for who in line_ups.everyone(each) if stand_ins(each, who)]
                _refuse("swap", allowed or [f"{who}:..." for who in listed])
            encounters = fitting
        return encounters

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


def _items(typed: str) -> list[str]:
    return [item.strip() for item in typed.split(",") if item.strip()]


def _as_id(typed: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", typed.casefold()))


def _refuse(option: str, choices: list[str]) -> NoReturn:
    raise SetupRefused("bad_option", argument=option, fault="not_a_choice", choices=list(dict.fromkeys(choices)))
