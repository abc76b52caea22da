"""At a game's end the Keeper sets down what its campaign should remember. It is a move, and so is replayed."""

from collections.abc import Sequence
from typing import get_args

from rules.kernel.asks import Move, Option
from rules.kernel.episodes import Chronicle, Mark, MarkKind, Thread, ThreadKind
from rules.kernel.seating import KEEPER
from rules.kernel.series import Series, in_a_campaign, note
from rules.kernel.shapes import Json, One, Shape, Some, Text, keyed
from rules.kernel.steps import AskStep, C, Frame, Play, S
from rules.kernel.values import fields_of

CHRONICLE = "write_chronicle"
LONGEST_RECAP = 1100
LONGEST_NAME = 60
LONGEST_TEXT = 240
NEW_THREADS = 2


class WriteChronicle(AskStep[C, S]):
    def __init__(self, series: Series[C, S]) -> None:
        self._series = series

    def seats(self, context: C, state: S, frame: Frame) -> Sequence[str]:
        return [KEEPER]

    def options(self, context: C, state: S, frame: Frame, seat: str) -> Sequence[Option]:
        threads = [each.id for each in in_a_campaign(state)[0].threads]
        shapes: list[Shape] = [Text("text", LONGEST_RECAP, optional=True)]
        shapes += [Some("closed", keyed(threads), 0, len(threads), optional=True)] if threads else []
        named = [f"thread_{n}" for n in range(NEW_THREADS)]
        shapes += [One(f"{each}_kind", keyed(get_args(ThreadKind)), optional=True) for each in named]
        named += [f"{kind}_{player}" for player in self._series.players(context, state) for kind in get_args(MarkKind)]
        for each in named:
            shapes += [Text(f"{each}_name", LONGEST_NAME, optional=True), Text(each, LONGEST_TEXT, optional=True)]
        return [Option(CHRONICLE, tuple(shapes))]

    def answer(self, play: Play[C, S], frame: Frame, move: Move) -> None:
        written = _read(move.args, self._series.players(play.context, play.state))
        note(play.state, chronicle=written)
        marks = [{"seat": seat, **fields_of(mark)} for seat, some in written.marks.items() for mark in some]
        threads = [{"kind": each.kind, "who": each.who, "text": each.text} for each in written.threads]
        play.voice("chronicled", text=written.text, threads=threads, marks=marks)


def as_arguments(chronicle: Chronicle) -> Json:
    args: Json = {"text": chronicle.text, "closed": list(chronicle.closed)}
    for n, thread in enumerate(chronicle.threads[:NEW_THREADS]):
        args |= {f"thread_{n}_kind": thread.kind, f"thread_{n}_name": thread.who, f"thread_{n}": thread.text}
    for seat, marks in chronicle.marks.items():
        for mark in marks:
            args |= {f"{mark.kind}_{seat}_name": mark.name, f"{mark.kind}_{seat}": mark.text}
    return {name: value for name, value in args.items() if value}


def _read(args: Json, players: Sequence[str]) -> Chronicle:
    """Whatever lacks a part is left out."""
    parts = ([args.get(f"thread_{n}{part}") for part in ("_kind", "_name", "")] for n in range(NEW_THREADS))
    threads = tuple(Thread(kind, who, text) for kind, who, text in parts if kind and who and text)
    marks = {
        seat: tuple(
            Mark(kind, args.get(f"{kind}_{seat}_name", ""), args[f"{kind}_{seat}"])
            for kind in get_args(MarkKind)
            if f"{kind}_{seat}" in args and (kind == "scar" or f"{kind}_{seat}_name" in args)
        )
        for seat in players
    }
    return Chronicle(args.get("text", ""), threads, marks, tuple(args.get("closed", ())))
