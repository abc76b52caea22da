"""Making a character: in one step, or a question at a time. Players go through each step together."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, get_args

from rules.antiquarian import telling
from rules.antiquarian.context import KEEPER, LONGEST_DEED, LONGEST_NAME, LONGEST_SPEECH, Context
from rules.antiquarian.pack import Field
from rules.antiquarian.state import AskStep, Hero, Play, State
from rules.antiquarian.stats import (
    FREE_POINTS,
    GROUPS,
    HIGHEST_STAT,
    PERSONALITIES,
    PERSONALITY_POINT,
    ROLE_POINTS,
    ROLES,
    STATS,
)
from rules.kernel.asks import Move, Option
from rules.kernel.casting import casting
from rules.kernel.shapes import Choice, One, Shape, Some, Spread, Text, keyed
from rules.kernel.steps import Frame

MOST_OFFERED = 6
QUESTIONS_DRAWN = 3


def begin(play: Play, frame: Frame) -> None:
    """Each player is dealt ready-made characters of their own, so that nobody's pick is taken from under them."""
    context, state = play.context, play.state
    seats = [seat for seat, hero in state.heroes.items() if hero.status == "choosing"]
    used = {hero.card for hero in (*state.heroes.values(), *state.fallen)}
    alive = {state.heroes[seat].card for seat in state.living()}
    free = [card for card in context.cards.ready_made if card not in used]
    welcome = [card for card in free if card not in context.withheld]
    free = welcome if len(welcome) >= len(seats) else free
    free = state.chance.shuffled(free or [card for card in context.cards.ready_made if card not in alive], "ready_made")
    for number, seat in enumerate(seats):
        state.change_hero(seat, offered=tuple(free[number :: len(seats)][: min(MOST_OFFERED, len(free) // len(seats))]))
    described = [] if state.route else casting(context.seats)
    play.then(*described, "character", "role", "personality", "talents", "points", "research", "name", "introduce")


class Character(AskStep):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return [seat for seat, hero in state.heroes.items() if hero.status == "choosing"]

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        offered = tuple(Choice(card, context.cards.ready_made[card].name) for card in state.heroes[seat].offered)
        options = [Option("ready", (One("character", offered),)), Option("build")]
        return [*options, Option("retire")] if state.route else options

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        state = play.state
        if move.kind == "retire":
            state.heroes[move.seat] = Hero(status="dead")
            play.tell("retired", seat=move.seat)
        elif move.kind == "build":
            state.heroes[move.seat] = Hero(status="making")
        else:
            card = play.context.cards.ready_made[move.args["character"]]
            made: dict[str, Any] = {"role": card.role, "personality": card.personality, "research": card.research}
            state.heroes[move.seat] = Hero(
                status="making", card=card.id, name=card.name, stats=dict(card.stats), **made
            )


class _Building(AskStep):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return [
            seat for seat, hero in state.heroes.items() if hero.status == "making" and not (hero.card or hero.described)
        ]


class PickRole(_Building):
    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return [Option("role", (One("role", keyed(ROLES)),))]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        play.state.change_hero(move.seat, role=move.args["role"])


class PickPersonality(_Building):
    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return [Option("personality", (One("personality", keyed(PERSONALITIES)),))]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        play.state.change_hero(move.seat, personality=move.args["personality"])
        _add_points(play.state, move.seat, [PERSONALITY_POINT[move.args["personality"]]])


class PickTalents(_Building):
    """The two points that a Role gives."""

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        role = state.heroes[seat].role
        assert role
        groups = ROLE_POINTS[role]
        shapes: tuple[Shape, ...] = tuple(One(group, keyed(GROUPS[group])) for group in groups)
        if not groups:
            shapes = (One("stat", keyed(STATS)),)
        elif groups[0] == groups[1]:
            shapes = (Some("stats", keyed(GROUPS[groups[0]]), 2, 2),)
        return [Option("talents", shapes)]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        args = move.args
        _add_points(play.state, move.seat, [args["stat"]] * 2 if "stat" in args else args.get("stats", args.values()))


class SpreadPoints(_Building):
    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        room = tuple(HIGHEST_STAT - state.heroes[seat].stats.get(stat, 0) for stat in STATS)
        return [Option("points", (Spread("points", keyed(STATS), room, FREE_POINTS),))]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        _add_points(play.state, move.seat, Counter(move.args["points"]).elements())


class PickResearch(_Building):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return [seat for seat in super().seats(context, state, frame) if state.heroes[seat].role == "scholar"]

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return [Option("research", (One("field", keyed(get_args(Field))),))]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        play.state.change_hero(move.seat, research=move.args["field"])


class PickName(_Building):
    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return [Option("name", (Text("name", LONGEST_NAME),)), Option("skip")]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        play.state.change_hero(move.seat, name=move.args.get("name", ""))


def introduce(play: Play, frame: Frame) -> None:
    context, state = play.context, play.state
    made = [seat for seat, hero in state.heroes.items() if hero.status == "making"]
    asking, dealt = [], set[str]()
    for seat in made:
        state.change_hero(seat, status="active")
        hero = state.heroes[seat]
        sheet = {name: getattr(hero, name) for name in ("card", "name", "role", "personality", "stats", "research")}
        play.tell("character", seat=seat, **sheet)
        if hero.returning:
            continue
        fitting = [card for card in context.pack.people.questions if card.role in (None, hero.role)]
        fitting = [card for card in fitting if card.id not in dealt] or fitting
        cards = [card.id for card in telling.candidates(context, state, fitting, QUESTIONS_DRAWN, "question")]
        dealt.update(cards)
        asking.append(Frame("lead", {"seat": seat, "cards": cards}))
    play.then(*asking, Frame("backstory", {"seats": [each.data["seat"] for each in asking]}))


class Lead(AskStep):
    """The Keeper puts a leading question to a new character."""

    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return [KEEPER]

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        questions = context.cards.questions
        cards = tuple(Choice(id, telling.filled(context, state, questions[id].text)) for id in frame.data["cards"])
        return [Option("lead", (One("card", cards), Text("text", LONGEST_SPEECH, optional=True)))]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        context, state, card = play.context, play.state, move.args["card"]
        text = move.args.get("text") or telling.filled(context, state, context.cards.questions[card].text)
        telling.see(state, card)
        state.change_hero(frame.data["seat"], question=text, question_card=card)
        play.voice("leading_question", seat=frame.data["seat"], text=text)


class Backstory(AskStep):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return list(frame.data["seats"])

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return [Option("answer", (Text("text", LONGEST_DEED),)), Option("skip")]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        if move.kind == "answer":
            telling.establish(play.state, "past", move.args["text"], move.seat)
            play.voice("backstory", seat=move.seat, text=move.args["text"])


def _add_points(state: State, seat: str, stats: Iterable[str]) -> None:
    added, before = Counter(stats), state.heroes[seat].stats
    points = {stat: before.get(stat, 0) + added[stat] for stat in STATS}
    state.change_hero(seat, stats={stat: total for stat, total in points.items() if total})
