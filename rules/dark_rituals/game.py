"""Dark Rituals as the kernel sees it."""

from collections.abc import Mapping, Sequence

from rules.dark_rituals import combat, demons, opening, ordering, riding, rounds, scoring, telling
from rules.dark_rituals.context import GAME, LONGEST_PASSAGE, ROLES, SETTINGS, Context
from rules.dark_rituals.levers import RitualsLevers
from rules.dark_rituals.order import BAMPF
from rules.dark_rituals.pack import Pack
from rules.dark_rituals.series import RitualsSeries
from rules.dark_rituals.state import Outcome, State
from rules.dark_rituals.view import View, view_of
from rules.kernel.asks import Event
from rules.kernel.chance import Chance
from rules.kernel.deck import Deck, redeal_piles
from rules.kernel.game import Game
from rules.kernel.memory import Memory
from rules.kernel.seats import Seat
from rules.kernel.shapes import Json
from rules.kernel.steps import Flow, Frame, Step

STEPS: Mapping[str, Step[Context, State]] = {
    "prologue": opening.prologue,
    "encounter": opening.PickEncounter(),
    "side": opening.PickSide(),
    "muster": opening.Muster(),
    "take_sides": opening.take_sides,
    "round": rounds.begin_round,
    "control": riding.draw_control,
    "turn": rounds.turn,
    "order": ordering.GiveOrder(),
    "reroll": combat.offer_reroll,
    "luck": combat.Luck(),
    "defend": combat.offer_defence,
    "defence": combat.Defence(),
    "dislodge": combat.Dislodge(),
    "land": combat.land,
    "remount": riding.Remount(),
    BAMPF: demons.Bampf(),
    "stack_deck": demons.StackDeck(),
    "prowl": demons.prowl,
    "maul": demons.maul,
    "end_round": rounds.end_round,
    "discard": rounds.Discard(),
    "refill": rounds.refill,
    "narrate": telling.Narrate(LONGEST_PASSAGE),
    "taunt": telling.Taunt(LONGEST_PASSAGE),
    "end": scoring.end,
    "verdict": scoring.verdict,
}


class DarkRituals(Game[Context, State, View]):
    id = GAME
    rules_version = 2
    max_players = 2
    roles = ROLES
    settings = SETTINGS
    steps = STEPS
    levers = RitualsLevers()
    series = RitualsSeries()

    def __init__(self, pack: Pack, players: Sequence[Seat], options: Mapping[str, object]) -> None:
        self.context = Context(pack, players, options)
        self.seats = self.context.seats

    def deal(self, chance: Chance) -> State:
        cards = self.context.pack.cards
        return State(
            chance,
            Flow([Frame("prologue")]),
            Deck("witchcraft", [card.id for card in cards.spells for _copy in range(card.copies)]),
            Deck("plagues", [card.id for card in cards.plagues]),
            Deck("botanicals", [card.id for card in cards.botanicals for _copy in range(card.copies)]),
        )

    def remember(self, state: State, past: Sequence[Memory]) -> None:
        state.bampf_spent = any((memory.game, memory.card) == (GAME, BAMPF) for memory in past)

    def prefer_unseen(self, seen: tuple[str, ...]) -> None:
        self.context.seen = seen

    def catch_up(self, state: State, events: Sequence[Event]) -> None:
        for verdict in (event.data for event in events if event.type == "verdict"):
            titles = self.context.fields[state.encounter].titles
            state.outcome = Outcome(titles.index(verdict["side"]) if verdict["side"] else None, verdict["why"])

    def replace_passage(self, state: State, old: str, new: str) -> None:
        state.told = tuple(new if text == old else text for text in state.told)

    def view(self, state: State, seat: str | None) -> View:
        return view_of(self.context, state, seat)

    def mix_hidden(self, state: State, seat: str | None, chance: Chance) -> None:
        others = [side for side in state.sides if side.seat != seat]
        hands = [list(side.hand) for side in others]
        redeal_piles([state.witchcraft.stock, *hands], chance)
        for side, hand in zip(others, hands, strict=True):
            side.hand, side.draft, side.queued = tuple(hand), "", ""

    def result(self, state: State) -> Json | None:
        return None if state.flow.stack else scoring.result(self.context.fields[state.encounter], state)

    def pieces(self, state: State) -> list[str]:
        held = [card for side in state.sides for card in side.hand + side.plagues + side.ingredients]
        decks = state.witchcraft.cards() + state.plagues.cards() + state.botanicals.cards()
        return decks + held + [curse.card for curse in state.curses]
