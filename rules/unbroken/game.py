"""Unbroken as the kernel sees it."""

from collections.abc import Mapping, Sequence

from rules.kernel.asks import Event
from rules.kernel.chance import Chance
from rules.kernel.deck import Deck
from rules.kernel.game import Game
from rules.kernel.memory import Memory
from rules.kernel.seats import Seat
from rules.kernel.shapes import Json
from rules.kernel.steps import Flow, Frame, Step
from rules.unbroken import battle, levels, telling, travel
from rules.unbroken.choosing import Choose, perform
from rules.unbroken.context import GAME, LONGEST_PASSAGE, SETTINGS, SURVIVOR, Context
from rules.unbroken.levers import UnbrokenLevers
from rules.unbroken.pack import Pack
from rules.unbroken.series import UnbrokenSeries
from rules.unbroken.state import Run, State
from rules.unbroken.view import View, view_of

STEPS: Mapping[str, Step[Context, State]] = {
    "begin": levels.begin,
    "character": Choose(levels.became),
    "supply": Choose(perform),
    "arrive": levels.arrive,
    "travel": travel.travel,
    "prepare": Choose(travel.prepared),
    "encounter": Choose(travel.encountered),
    "confront": battle.confront,
    "ambush": battle.ambush,
    "parley": battle.parley,
    "approach": Choose(battle.approached),
    "engage": battle.engage,
    "next_round": battle.next_round,
    "ready": battle.ready,
    "turn": battle.Turn(battle.took_turn),
    "monster_turn": battle.monster_turn,
    "react": Choose(battle.reacted),
    "wear": battle.wear,
    "reward": levels.reward,
    "draw_skills": levels.draw_skills,
    "skill": Choose(levels.learned),
    "mealtime": levels.mealtime,
    "hunger": Choose(levels.ate),
    "climb": levels.climb,
    "narrate": telling.Narrate(LONGEST_PASSAGE),
    "tally": levels.tally,
}


class Unbroken(Game[Context, State, View]):
    id = GAME
    rules_version = 2
    max_players = 1
    roles = (SURVIVOR,)
    settings = SETTINGS
    steps = STEPS
    levers = UnbrokenLevers()
    casting = levels.UnbrokenCasting()
    series = UnbrokenSeries()

    def __init__(self, pack: Pack, players: Sequence[Seat], options: Mapping[str, object]) -> None:
        self.context = Context(pack, players, options)
        self.seats = self.context.seats

    def deal(self, chance: Chance) -> State:
        context = self.context
        decks = Deck("encounters", [*context.encounters]), Deck("skills", [*context.skills])
        return State(chance, Flow([Frame("begin")]), Run(context.pack.weapons[0].id), *decks)

    def remember(self, state: State, past: Sequence[Memory]) -> None:
        """The dungeon remembers who it killed and what it lost. That changes its words, and none of its dice."""
        ours = [memory for memory in past if memory.game == GAME and memory.card in self.context.monsters]
        last = {memory.card: memory for memory in ours if memory.kind == "ending" or memory.gone}
        state.story.killers = tuple(card for card, memory in last.items() if not memory.gone)
        state.story.slain_before = tuple(card for card, memory in last.items() if memory.gone)

    def prefer_unseen(self, seen: tuple[str, ...]) -> None:
        self.context.seen = seen

    def catch_up(self, state: State, events: Sequence[Event]) -> None:
        state.run.ending = next((event.data["ending"] for event in events if event.type == "tally"), None)

    def replace_passage(self, state: State, old: str, new: str) -> None:
        telling.replace_passage(state, old, new)

    def view(self, state: State, seat: str | None) -> View:
        return view_of(self.context, state)

    def mix_hidden(self, state: State, seat: str | None, chance: Chance) -> None:
        """Cards and monsters are picked only as they are shown, so new dice are all that a redeal needs."""

    def result(self, state: State) -> Json | None:
        return None if state.flow.stack else levels.result(self.context, state)

    def pieces(self, state: State) -> list[str]:
        return [*state.encounters.cards(), *state.skills.cards(), *state.run.shown, *state.run.skills]
