"""Antiquarian Adventures as the kernel sees it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from rules.antiquarian import (
    abilities,
    acting,
    catching_up,
    clocks,
    creation,
    deals,
    ending,
    factions,
    giving_up,
    harm,
    inventing,
    journey,
    keys,
    opening,
    orders,
    outcomes,
    ruling,
    scenes,
    staging,
    treachery,
    trouble,
)
from rules.antiquarian.casting import AntiquarianCasting
from rules.antiquarian.context import ADVENTURER, GAME, KEEPER, MOST_PLAYERS, PERIL, RIVALS, SETTINGS, SIDES, Context
from rules.antiquarian.inventions import is_invented
from rules.antiquarian.levers import AntiquarianLevers
from rules.antiquarian.pack import Faction, Pack
from rules.antiquarian.series import AntiquarianSeries
from rules.antiquarian.state import Hero, Side, State, Status
from rules.antiquarian.view import SideView, View, party_view, side_view
from rules.kernel.asks import Ask, Event
from rules.kernel.chance import Chance
from rules.kernel.deck import dealable, fresh_cards
from rules.kernel.game import Game
from rules.kernel.memory import Memory
from rules.kernel.seats import Seat
from rules.kernel.shapes import Json
from rules.kernel.steps import Flow, Frame, Play, Step

STEPS: Mapping[str, Step[Context, State]] = {
    "prologue": opening.prologue,
    "prize": opening.NamePrize(),
    "set_out": opening.set_out,
    "creation": creation.begin,
    "character": creation.Character(),
    "role": creation.PickRole(),
    "personality": creation.PickPersonality(),
    "talents": creation.PickTalents(),
    "points": creation.SpreadPoints(),
    "research": creation.PickResearch(),
    "name": creation.PickName(),
    "introduce": creation.introduce,
    "lead": creation.Lead(),
    "backstory": creation.Backstory(),
    "turn": scenes.turn,
    "frame": scenes.FrameScene(),
    "resume": scenes.resume,
    "give_up": scenes.give_up,
    "rejoin": scenes.rejoin,
    "act": acting.Act(),
    orders.ORDERS: orders.LeaveOrders(),
    inventing.INVENT: inventing.Invent(),
    "lose_heart": giving_up.lose_heart,
    "abandon": giving_up.abandon,
    "vote": giving_up.Vote(),
    "turn_back": giving_up.turn_back,
    "trap": trouble.blunder_into_a_trap,
    "insight": abilities.insight,
    "blunder": abilities.Blunder(),
    "rule": ruling.Rule(),
    "offer_roll": ruling.offer_roll,
    "confirm": ruling.Confirm(),
    "help": ruling.Help(),
    "narrate": outcomes.Narrate(),
    "carry_out": outcomes.carry_out,
    "blow": outcomes.blow,
    "lose_scene": outcomes.lose_scene,
    "complicate": trouble.complicate,
    "complication": trouble.Complication(),
    "spring_trap": trouble.spring_trap,
    "disturb": trouble.disturb,
    "intervene": harm.Intervene(),
    "harm": harm.FaceHarm(),
    "pay": harm.Pay(),
    "land": harm.land,
    "advance": clocks.advance,
    "arrive": journey.arrive_after_travel,
    "fortune": treachery.fortune,
    "inspire": treachery.Inspire(),
    "turn_traitor": treachery.turn_traitor,
    "turncoat": treachery.companion_helps_rivals,
    "scheme": factions.Scheme(),
    "speak": factions.Speak(),
    "steal": factions.steal,
    "put_deal": factions.put_deal,
    "consider": deals.Consider(),
    "honour": deals.honour,
    "end": ending.end,
}


class Antiquarian(Game[Context, State, View | SideView]):
    id = GAME
    rules_version = 2
    max_players = MOST_PLAYERS
    roles = (ADVENTURER, KEEPER)
    settings = SETTINGS
    software_only = frozenset(SIDES)
    steps = STEPS
    levers = AntiquarianLevers()
    casting = AntiquarianCasting()
    series = AntiquarianSeries()

    def __init__(self, pack: Pack, players: Sequence[Seat], options: Mapping[str, object]) -> None:
        self.context = Context(pack, players, options)
        self.seats = self.context.seats

    def withhold(self, cards: frozenset[str]) -> None:
        self.context.withheld = cards

    def prefer_unseen(self, seen: tuple[str, ...]) -> None:
        self.context.seen = seen

    def catch_up(self, state: State, events: Sequence[Event]) -> None:
        catching_up.catch_up(Play(self.context, state), events)

    def deal(self, chance: Chance) -> State:
        sides = {name: _side(fresh_cards(self._factions(name), self.context.seen), chance) for name in SIDES}
        return State(chance, Flow([Frame("prologue")]), {seat: Hero() for seat in self.context.players}, sides)

    def remember(self, state: State, past: Sequence[Memory]) -> None:
        """A campaign does not see the same Prize, place or Peril twice. Its rivals come back for one return match."""
        state.past = tuple(past)
        ours = [memory for memory in past if memory.game == GAME and memory.card]
        met = Counter(memory.card for memory in ours)
        state.seen = tuple(met)
        for name in SIDES:
            factions = self._factions(name)
            returning = [card for card in factions if name == RIVALS and met[card.id] == 1]
            fresh = [card for card in factions if card.id not in met]
            if past:
                state.sides[name] = _side(returning or fresh or factions, state.chance)

    def replace_passage(self, state: State, old: str, new: str) -> None:
        def retold(text: str) -> str:
            return new if text == old else text

        state.recent = tuple(map(retold, state.recent))
        state.facts = tuple(replace(fact, text=retold(fact.text)) for fact in state.facts)
        state.scenes = tuple(
            replace(each, text=new, staging=None) if each.text == old else each for each in state.scenes
        )
        for seat, hero in state.heroes.items():
            state.change_hero(seat, question=retold(hero.question))
        for name, side in state.sides.items():
            state.change_side(name, heard=tuple(replace(heard, text=retold(heard.text)) for heard in side.heard))

    def restage(self, state: State, words: Json) -> bool:
        return staging.restage(self.context, state, words)

    def has_orders(self, state: State, ask: Ask, seat: str) -> bool:
        return orders.cover(state, ask.key, seat)

    def view(self, state: State, seat: str | None) -> View | SideView:
        return side_view(self.context, state, seat) if seat and seat in SIDES else party_view(self.context, state, seat)

    def mix_hidden(self, state: State, seat: str | None, chance: Chance) -> None:
        self.mix_all_but(state, [seat] if seat else [], chance)

    def mix_all_but(self, state: State, seats: Sequence[str], chance: Chance) -> None:
        """Every other card is drawn only when it is told, so the factions are all that is hidden."""
        traitor = any(hero.traitor for seat, hero in state.heroes.items() if seat in seats)
        for name, side in state.sides.items():
            if (
                name in seats
                or side.sprung
                or (is_invented(side.card) and KEEPER in seats)
                or (traitor and name == RIVALS)
            ):
                continue
            known = side.active or (side.foretold and RIVALS not in seats)
            other = _side([self.context.cards.factions[side.card]] if known else self._factions(name), chance)
            state.change_side(name, card=other.card, plan=other.plan)

    def result(self, state: State) -> Json | None:
        return None if state.flow.stack else ending.result(self.context, state)

    def pieces(self, state: State) -> list[str]:
        all_keys = [*keys.unfound(self.context, state), *state.keys, *state.stolen_keys, *state.lost_keys]
        return all_keys + [f"{name}:resource" for name, side in state.sides.items() for _status in side.resources]

    def _factions(self, side: str) -> Sequence[Faction]:
        pack = self.context.pack
        return dealable(pack.perils if side == PERIL else pack.rivals, self.context.withheld)


def _side(factions: Sequence[Faction], chance: Chance) -> Side:
    card = chance.pick(factions, "faction")
    ready: Status = "ready"
    return Side(card.id, chance.pick(card.plans, "plan").id, (ready,) * len(card.resources))
