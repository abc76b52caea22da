"""Every harm is offered before it lands. Friends may step in, and then its victim may resist."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from rules.antiquarian import clocks, composure, dice, keys, telling
from rules.antiquarian.context import COMPANION, RIVALS, Context
from rules.antiquarian.state import AskStep, Harm, Hero, Play, State
from rules.antiquarian.stats import COMPOSURE, GROUPS, Group
from rules.kernel.asks import Move, Option, Wait
from rules.kernel.steps import Frame

# What any harm costs a companion, who has no sheet to mark.
COMPANIONS_HURT = 2
# How a player says that they resist picks the dice. Plain `resist` is the way that the harm itself suggests.
WAYS_TO_RESIST: dict[str, Group] = {"withstand": "action", "avoid": "adventure", "foresee": "mystery"}
# Nobody can be snatched from these, or shielded.
_NO_DANGER = ("theft", "clock", "setback", "drop_key")


def resistance_dice(hero: Hero, group: Group) -> int:
    """One for each stat that has any points, however many."""
    return sum(stat in hero.stats for stat in GROUPS[group])


def threaten(play: Play, harm: Harm, death: str = "") -> None:
    context, state = play.context, play.state
    if harm.seat != COMPANION and harm.seat not in state.living():
        return
    if harm.kind == "injury" and harm.seat != COMPANION and harm.card in state.heroes[harm.seat].injuries:
        play.tell("no_worse", seat=harm.seat, injury=_named(context, harm))
        return
    state.harm = harm
    what = telling.filled(context, state, death) or _named(context, harm)
    play.tell("threat", **composure.who(play, harm.seat), kind=harm.kind, what=what, resist=harm.resist)
    play.then("intervene", "harm", "land")


class Intervene(AskStep):
    wait: ClassVar[Wait] = Wait.FIRST

    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        harm = state.harm
        if not harm or harm.kind in _NO_DANGER:
            return []
        weary = composure.able(state, "weary", harm.seat) if harm.mishap else []
        return [*weary, *composure.able(state, "romantic", harm.seat)]

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        ability = "snatch" if state.heroes[seat].personality == "weary" else "shield"
        return [Option(ability), Option("decline", declines=True)]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        harm = play.state.harm
        assert harm
        if move.kind != "decline":
            composure.use(play, move.seat, move.kind, other=harm.seat)
            play.state.harm = replace(harm, seat=move.seat) if move.kind == "shield" else None


class FaceHarm(AskStep):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        harm = state.harm
        return [harm.seat] if harm and harm.seat != COMPANION and state.heroes[harm.seat].composure else []

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        assert state.harm
        others = [Option(way) for way, group in WAYS_TO_RESIST.items() if group != state.harm.resist]
        options = [Option("resist"), Option("accept"), *others]
        options += (
            [Option("lockpick")] if state.harm.kind == "capture" and state.heroes[seat].role == "infiltrator" else []
        )
        in_a_group = len(state.party()) > 1 or (state.companion and not state.companion.traitor)
        slips_away = state.heroes[seat].personality == "slippery" and state.harm.menace and in_a_group
        return [*options, Option("weasel")] if slips_away else options

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        state, harm = play.state, play.state.harm
        assert harm
        if move.kind == "weasel":
            composure.use(play, move.seat, "weasel")
            state.change_hero(move.seat, away=len(state.party()) > 1)
            state.harm = None
        elif move.kind == "lockpick":
            composure.use(play, move.seat, "tool")
            _resisted(play)
        elif move.kind != "accept":
            hero, harm = state.heroes[move.seat], replace(harm, resist=WAYS_TO_RESIST.get(move.kind, harm.resist))
            pool = resistance_dice(hero, harm.resist)
            faces, band = dice.roll(state.chance, pool, "resist")
            state.harm, state.resistances = replace(harm, cost=dice.RESISTANCE_COST[band]), state.resistances + 1
            cost = state.harm.cost
            outcome = {"cost": cost, "affordable": cost <= hero.composure}
            play.tell("resistance", seat=move.seat, group=harm.resist, pool=pool, dice={"faces": faces}, **outcome)
            if not cost:
                _resisted(play)
            elif cost <= hero.composure:
                play.then("pay")


class Pay(AskStep):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return [state.harm.seat] if state.harm else []

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return [Option("pay"), Option("accept")]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        assert play.state.harm
        if move.kind == "pay":
            composure.spend(play, move.seat, play.state.harm.cost, "resist")
            _resisted(play)


def land(play: Play, frame: Frame) -> None:
    context, state = play.context, play.state
    harm, state.harm = state.harm, None
    if harm is None:
        return
    if harm.seat == COMPANION:
        composure.spend(play, COMPANION, COMPANIONS_HURT, "hurt")
        return
    hero = state.heroes[harm.seat]
    match harm.kind:
        case "injury":
            state.change_hero(harm.seat, injuries=tuple(dict.fromkeys((*hero.injuries, harm.card))))
            play.tell(
                "injured",
                seat=harm.seat,
                injury=_named(context, harm),
                impedes=[*context.cards.injuries[harm.card].impedes],
            )
        case "clock":
            play.then(clocks.tick("complication"))
        case "setback":
            keys.shift_edge(play, -1)
        case "theft" | "drop_key":
            keys.lose(play, harm.card, to_rivals=harm.menace == RIVALS)
        case "capture":
            state.change_hero(harm.seat, away=True)
            play.tell("captured", seat=harm.seat)
            if hero.role == "infiltrator" and not hero.composure:
                restore(play, harm.seat)
        case "death":
            state.fallen += (replace(hero, status="dead"),)
            state.heroes[harm.seat] = Hero()
            play.tell("died", seat=harm.seat, name=hero.name, role=hero.role, personality=hero.personality)
            play.then("creation")


def restore(play: Play, seat: str) -> None:
    play.state.change_hero(seat, composure=COMPOSURE)
    play.tell("recovered", seat=seat, composure=COMPOSURE)


def _resisted(play: Play) -> None:
    """Death is reduced to an injury. Anything less is avoided."""
    harm = play.state.harm
    assert harm
    hurt = harm.kind == "death" and harm.card not in play.state.heroes[harm.seat].injuries
    play.state.harm = replace(harm, kind="injury") if hurt else None
    play.tell("resisted", seat=harm.seat, kind=harm.kind)


def _named(context: Context, harm: Harm) -> str:
    card = context.cards.keys.get(harm.card) or context.cards.injuries.get(harm.card)
    return card.name if card else ""
