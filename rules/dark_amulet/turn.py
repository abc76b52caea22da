"""The frame of a turn: travel, the Challenge and the Problem."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rules.dark_amulet import hands, threads
from rules.dark_amulet.characters import introduce
from rules.dark_amulet.context import (
    KEEPER,
    LOCATIONS,
    LONGEST_PASSAGE,
    LONGEST_REASON,
    PROBLEMS,
    PROBLEMS_DRAWN,
    PROBLEMS_PER_LOCATION,
    Context,
)
from rules.dark_amulet.state import AskStep, Play, Problem, State
from rules.kernel.asks import Move, Option
from rules.kernel.casting import casting
from rules.kernel.deck import Deck
from rules.kernel.series import interlude
from rules.kernel.shapes import Choice, Flag, One, Text
from rules.kernel.steps import Frame
from rules.kernel.values import fields_of


def prologue(play: Play, frame: Frame) -> None:
    context, state = play.context, play.state
    curse = context.cards.curses[state.curse]
    play.tell("prologue", text=context.pack.story.prologue)
    play.tell(
        "modules", modules=fields_of(context.modules), switched_on=list(context.switched_on), lone=context.lone_solver
    )
    described = [seat.id for seat in context.seats if seat.about]
    for seat in state.players:
        if seat not in described:
            introduce(play, seat)
        hands.top_up(play, seat)
    play.tell("curse", name=curse.name, text=curse.threat)
    state.flow.meet(curse.id)
    state.establish("curse", f"{curse.name}: {curse.threat}")
    threads.recall_endings(play)
    play.then(*interlude(state), "begin_turn")


def begin_turn(play: Play, frame: Frame) -> None:
    context, state = play.context, play.state
    if state.defeated == PROBLEMS:
        play.then("begin_finale")
        return
    if state.defeated % PROBLEMS_PER_LOCATION == 0:
        _travel(play)
    if context.modules.not_so_simple_limit == "problem":
        state.doubt_spent = False
    holder = context.holder(state.turn)
    play.tell("turn", number=state.defeated + 1, of=PROBLEMS, holder=holder)
    if context.modules.challenges and (drawn := state.challenges.draw(state.chance, 1, context.withheld)):
        state.challenge = drawn[0]
        play.tell("challenge", text=context.cards.challenges[state.challenge].text)
    state.drawn = _drawn(play, state.problems, context.cards.problems, PROBLEMS_DRAWN)
    play.then(
        *([] if state.defeated else casting(context.seats)), "set_problem", "rule_on_problem", "attempt", "end_turn"
    )


def end_turn(play: Play, frame: Frame) -> None:
    state = play.state
    if state.challenge:
        state.under_finale += 1
        play.tell("challenge_missed", text=_settle_challenge(play), under_finale=state.under_finale)
    assert state.problem
    state.beaten += (state.problem.card,)
    state.problem = state.attempt = None
    state.turn += 1
    for seat in state.players:
        hands.top_up(play, seat)
    on_the_road = state.defeated < PROBLEMS and state.defeated % PROBLEMS_PER_LOCATION == 0
    play.then(*(interlude(state) if on_the_road else ()), "begin_turn")


def award_challenge(play: Play, seat: str) -> None:
    player = play.state.players[seat]
    player.challenges += 1
    play.tell("challenge_met", seat=seat, text=_settle_challenge(play), held=player.challenges)


class SetProblem(AskStep):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return [context.holder(state.turn)]

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        cards = tuple(Choice(card, context.cards.problems[card].text) for card in state.drawn)
        return [Option("set", (One("card", cards), Text("text", LONGEST_PASSAGE)))]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        state, problems = play.state, play.context.cards.problems
        card = problems[move.args["card"]]
        # The other two go face up, so the prompt that chose among the three held no lasting secret.
        discarded = [other for other in state.drawn if other != card.id]
        state.problems.face_up += discarded
        state.drawn = []
        state.problem = Problem(state.defeated + 1, card.id, move.args["text"], move.seat)
        state.establish("problem", state.problem.text)
        state.flow.meet(card.id)
        _announce(play, [problems[other].text for other in discarded])


class AnswerDispute(AskStep):
    """A Solver has said that the Problem goes against the story. Whoever set it has the last word."""

    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return [context.holder(state.turn)]

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        uphold = Option("uphold", (Text("text", LONGEST_REASON, optional=True),))
        return [Option("amend", (Text("text", LONGEST_PASSAGE),)), uphold]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        state, problem, text = play.state, play.state.problem, move.args.get("text", "")
        assert problem
        if move.kind == "uphold":
            play.voice("upheld", seat=move.seat, text=text)
            return
        state.facts = tuple(
            replace(f, text=text) if (f.kind, f.text) == ("problem", problem.text) else f for f in state.facts
        )
        state.problem = replace(problem, text=text)
        _announce(play, [], amended=True)
        _take_back_solutions(state)


def _take_back_solutions(state: State) -> None:
    """They answered another Problem, so their authors are asked again."""
    authors = [
        *(seat for each in state.proposals for seat in each.seats),
        *(each.part.seat for each in state.additions),
    ]
    for seat in authors:
        state.players[seat].hand.append(state.players[seat].played.pop())
    state.proposals, state.additions = (), ()
    stack = state.flow.stack
    at, call = next((at, frame) for at, frame in reversed(list(enumerate(stack))) if frame.step == "propose")
    stack[at] = replace(call, waiting=tuple(seat for seat in call.data["seats"] if seat in (*call.waiting, *authors)))


def _announce(play: Play, discarded: list[str], **more: bool) -> None:
    problem = play.state.problem
    assert problem
    card = play.context.cards.problems[problem.card]
    told = {"number": problem.number, "card": card.text, "category": card.category, "text": problem.text}
    play.voice("problem", seat=problem.seat, **told, discarded=discarded, **more)


class RuleOnProblem(AskStep):
    """A player who keeps may meet the Challenge in the Problem itself. A permanent Keeper takes no cards."""

    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return [KEEPER] if state.challenge and not context.modules.permanent_keeper else []

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return [Option("accept", (Flag("challenge"),))]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        if move.args.get("challenge"):
            award_challenge(play, play.context.holder(play.state.turn))


def _drawn(play: Play, deck: Deck, order: Iterable[str], count: int) -> list[str]:
    if play.context.pack.order == "written":
        return deck.draw_in_order(order)
    return deck.draw(play.state.chance, count, play.context.withheld, play.context.seen)


def _next_location(play: Play) -> str:
    """A campaign's players may have chosen the first."""
    context, state, episode = play.context, play.state, play.state.flow.episode
    chosen = episode.heading.card if episode and episode.heading and not state.route else ""
    if chosen in state.locations.stock and chosen not in context.withheld:
        return state.locations.draw_in_order([chosen])[0]
    return _drawn(play, state.locations, context.cards.places, 1)[0]


def _travel(play: Play) -> None:
    context, state = play.context, play.state
    stage = len(state.route) + 1
    for secret in context.cards.curses[state.curse].secrets[stage - 2 : stage - 1] if state.route else ():
        play.tell("secret", text=secret)
        state.establish("curse", secret)
    place = context.cards.places[state.curse if stage == LOCATIONS else _next_location(play)]
    state.route += (place.id,)
    state.flow.meet(place.id)
    state.doubt_spent = False
    omens = context.cards.curses[state.curse].omens[stage - 1 : stage] if stage < LOCATIONS else ()
    play.tell(
        "arrival",
        stage=stage,
        of=LOCATIONS,
        name=place.name,
        text=" ".join((place.arrival, *omens)),
        ally=place.ally.text,
        detail=place.detail.text,
    )
    state.establish("place", f"{place.name}: {place.arrival}")
    state.establish("ally", place.ally.text)
    state.establish("detail", place.detail.text)
    threads.bring_back(play)


def _settle_challenge(play: Play) -> str:
    state = play.state
    assert state.challenge
    card, state.challenge = state.challenge, None
    state.challenges.out_of_play.append(card)
    return play.context.cards.challenges[card].text
