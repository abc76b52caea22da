"""Project: Amulet as the kernel sees it."""

from collections.abc import Mapping, Sequence

from rules.kernel.asks import Event
from rules.kernel.chance import Chance
from rules.kernel.game import Game
from rules.kernel.memory import Memory
from rules.kernel.seats import Seat
from rules.kernel.shapes import Json
from rules.kernel.steps import Flow, Frame, Play, Step
from rules.project_amulet import catching_up, descent, hunting, orders, rounds, ruses, telling
from rules.project_amulet.context import GAME, HERO, KEEPER, LONGEST_PASSAGE, MOST_PLAYERS, SETTINGS, Context
from rules.project_amulet.level import Level
from rules.project_amulet.levers import ProjectAmuletLevers
from rules.project_amulet.pack import AMULET, Pack
from rules.project_amulet.series import ProjectAmuletSeries
from rules.project_amulet.state import State
from rules.project_amulet.view import View, view_of

STEPS: Mapping[str, Step[Context, State]] = {
    "welcome": descent.welcome,
    "hero": descent.ChooseHero(),
    "set_out": descent.set_out,
    "advance": rounds.advance,
    "orders": orders.Declare(),
    "hunt": hunting.Hunt(),
    "ruse": ruses.RuleOnRuse(),
    "narrate": telling.Narrate(LONGEST_PASSAGE),
    "tally": descent.tally,
}


class ProjectAmulet(Game[Context, State, View]):
    id = GAME
    rules_version = 2
    max_players = MOST_PLAYERS
    roles = (HERO, KEEPER)
    settings = SETTINGS
    steps = STEPS
    levers = ProjectAmuletLevers()
    casting = descent.HeroCasting()
    series = ProjectAmuletSeries()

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
        context, flow = self.context, Flow([Frame("advance"), Frame("hero"), Frame("welcome")])
        return State(chance, flow, Level(0, ""), list(context.heroes), list(context.rooms), {}, {}, context.lives)

    def remember(self, state: State, past: Sequence[Memory]) -> None:
        """A mini-boss that a campaign has slain stays dead, for as long as the pack has others."""
        state.slain_before = tuple(m.card for m in past if m.game == GAME and m.gone and m.card in self.context.bosses)

    def replace_passage(self, state: State, old: str, new: str) -> None:
        state.recent = tuple(new if text == old else text for text in state.recent)

    def view(self, state: State, seat: str | None) -> View:
        return view_of(self.context, state, seat)

    def mix_hidden(self, state: State, seat: str | None, chance: Chance) -> None:
        """Rooms are rolled only as they are seen, so disguises are all that is hidden."""
        for room in state.level.rooms.values():
            for item in room.items:
                if not item.known:
                    state.disguises[item.id] = chance.pick(self.context.could_be[item.look], "disguise").id

    def result(self, state: State) -> Json | None:
        return None if state.flow.stack else descent.result(state)

    def pieces(self, state: State) -> list[str]:
        rooms = state.level.rooms.values()
        amulets = [item.known for room in rooms for item in room.items if item.known == AMULET]
        return [
            *state.unchosen,
            *(hero.card for hero in state.heroes.values()),
            *state.room_cards,
            *(room.card for room in rooms),
            *amulets,
            *([] if state.amulet == "seen" else [AMULET]),
        ]
