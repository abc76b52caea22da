"""The chosen Solution is doubted, tested and told."""

from collections.abc import Sequence

from rules.dark_amulet import hands
from rules.dark_amulet.context import KEEPER, LONGEST_PASSAGE, PROBLEMS, Context
from rules.dark_amulet.state import AskStep, Attempt, Band, Play, Proposal, Ruling, State
from rules.dark_amulet.turn import award_challenge
from rules.kernel.asks import Move, Option, Wait
from rules.kernel.series import hard_moment
from rules.kernel.shapes import Json, Text
from rules.kernel.steps import Frame

DIE = 20
SUCCESS = 11
CRITICAL = 21
BONUS = 2
UNSOUND = -4

_TELL_OR_SKIP = (Option("tell", (Text("text", LONGEST_PASSAGE),)), Option("skip"))


def band(total: int) -> Band:
    if total >= CRITICAL:
        return "critical"
    return "success" if total >= SUCCESS else "failure"


def modifiers(proposal: Proposal) -> list[Json]:
    ruling = proposal.ruling or Ruling()
    earned = (
        ("own_character", BONUS, ruling.own_character),
        ("fact", BONUS, ruling.fact is not None),
        ("helped", BONUS, ruling.ally or len(proposal.parts) > 1),
        ("unsound", UNSOUND, not proposal.sound),
    )
    return [{"for": reason, "value": value} for reason, value, applies in earned if applies]


class Doubt(AskStep):
    """That's not so simple! A lone Solver is always tested, so nobody needs to say it."""

    wait = Wait.FIRST

    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        if context.lone_solver or not context.modules.not_so_simple or state.doubt_spent:
            return []
        return context.players if context.amulet_passes else (*context.players, KEEPER)

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return [Option("doubt"), Option("let_stand", declines=True)]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        if move.kind == "doubt":
            play.state.doubter, play.state.doubt_spent = move.seat, True
            play.voice("doubted", seat=move.seat)


def resolve(play: Play, frame: Frame) -> None:
    context, state = play.context, play.state
    attempt = _try_solution(play, state.proposals[0]) if state.proposals else Attempt("failure", None, None)
    doubter, state.doubter, state.attempt, state.proposals = state.doubter, None, attempt, ()
    if attempt.band == "failure":
        hands.take_marker(play)
        state.under_finale += 1
        play.tell("failed", passed=attempt.proposal is None, under_finale=state.under_finale)
        teller = doubter or (context.holder(state.turn) if context.amulet_passes else KEEPER)
        stung = hard_moment(state, attempt.proposal.seat) if attempt.proposal else ()
        play.then(Frame("narrate", {"beat": "failure", "teller": teller}), *stung, "try_again")
        return
    assert attempt.proposal
    play.tell("solved", solvers=list(attempt.proposal.seats), defeated=state.defeated + 1, of=PROBLEMS)
    author = attempt.proposal.seat
    play.then(Frame("narrate", {"beat": "success", "teller": author if state.players[author].tells_effect else KEEPER}))
    if attempt.band != "critical":
        return
    # Lifting a penalty is never worse, so a player on their own is not asked.
    if state.under_finale and len(context.players) > 1:
        play.then(Frame("reward", {"seat": attempt.proposal.seat}))
    else:
        _reward(play, attempt.proposal.seat, lift=state.under_finale > 0)


def try_again(play: Play, frame: Frame) -> None:
    for seat in play.context.solvers(play.state.turn):
        hands.draw(play, seat, 1)
    play.then("attempt")


class Reward(AskStep):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return [frame.data["seat"]]

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return [Option("lift"), Option("draw")]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        _reward(play, move.seat, lift=move.kind == "lift")


class Narrate(AskStep):
    """The mechanics are settled by now. The telling joins the story, and changes no card or number."""

    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return [frame.data["teller"]]

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return _TELL_OR_SKIP

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        if move.kind == "skip":
            if move.seat != KEEPER:
                play.then(Frame("narrate", frame.data | {"teller": KEEPER}))
            return
        beat, text = frame.data["beat"], move.args["text"]
        if beat in ("success", "failure"):
            play.state.establish("outcome" if beat == "success" else "setback", text)
        play.voice("narration", seat=move.seat, beat=beat, text=text)


def _try_solution(play: Play, proposal: Proposal) -> Attempt:
    state = play.state
    hands.spend(state, proposal.parts)
    for seat in proposal.seats:
        player = state.players[seat]
        player.times_chosen += 1
        player.last_chosen = state.defeated + 1
        player.passed_over = 0
    tested = play.context.lone_solver or state.doubter
    attempt = _test(play, proposal) if tested else Attempt("success", proposal, None)
    state.establish("failed" if attempt.band == "failure" else "solution", proposal.text, proposal.seats)
    if proposal.ruling and proposal.ruling.challenge:
        award_challenge(play, proposal.ruling.challenge)
    return attempt


def _test(play: Play, proposal: Proposal) -> Attempt:
    faces = play.state.chance.roll(1, DIE, "test")
    changes, author = modifiers(proposal), play.state.players[proposal.seat]
    changes += [{"for": "favour", "value": author.favour}] if author.favour else []
    author.favour = 0
    total = faces[0] + sum(change["value"] for change in changes)
    cited = proposal.ruling.fact if proposal.ruling else None
    play.tell(
        "test",
        seat=proposal.seat,
        dice={"sides": DIE, "faces": faces, "modifiers": changes, "total": total},
        band=band(total),
        solution=proposal.text,
        fact=next((fact.text for fact in play.state.facts if fact.id == cited), None),
    )
    return Attempt(band(total), proposal, total)


def _reward(play: Play, seat: str, *, lift: bool) -> None:
    state = play.state
    if lift:
        state.under_finale -= 1
    else:
        hands.take_marker(play)
    state.players[seat].criticals += 1
    play.tell("reward", seat=seat, lifted=lift, under_finale=state.under_finale)
