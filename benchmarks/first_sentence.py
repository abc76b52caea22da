"""The wait from a player's line to the first whole sentence that a model tells, beside a plain chat with it."""

import asyncio
import json
import statistics
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator
from contextlib import aclosing, asynccontextmanager, closing
from itertools import cycle
from typing import Any, NamedTuple

from benchmarks.capable_prompts import RECORDS, recorded
from benchmarks.paced_model import READS, WRITES, PacedModel
from benchmarks.serving import verdict
from content.loader import pin
from gm.catalog.founding import Player, new_table
from gm.catalog.games import all_kits, kit_for
from gm.keeper.duties import Done, Duty
from gm.keeper.keeper import decide_alone
from gm.models.available import AvailableModels
from gm.models.budget import Account, Limits
from gm.models.caller import Judges
from gm.models.gateway import Gateway
from gm.models.interface import EMBEDDED, INSPECTION, READING, Model, Request
from gm.models.litellm_model import loaded_litellm
from gm.models.ollama_model import OllamaModel
from gm.play.interpret import Intent
from gm.play.judge_chooser import JudgeChooser
from gm.play.local import LocalTable, save_new
from gm.records.differences import read_aside
from gm.records.record import Record
from gm.settings import Settings
from gm.store.store import Store
from gm.story.passages import Release
from gm.story.sentence_stream import SentenceStream
from gm.table.asides import Asked
from gm.table.history import PlayedMove
from gm.table.table import Table

PLAYER = "p1"
# How long a player takes, turn by turn, to answer in their own words, and to pick from a list.
SECONDS_TO_TYPE, SECONDS_TO_PICK = (8, 15, 30), (1, 3, 5, 8)
RULED, SPOKEN, PICKED = "a deed to rule on", "speech", "a move with no ruling"
TARGETS = {RULED: 2, SPOKEN: 2, PICKED: 1.2}


class Turn(NamedTuple):
    kind: str
    # A line, with the model's reading of it; or a move that code reads by itself.
    said: str | PlayedMove
    reading: str = ""


class Wait(NamedTuple):
    ours: float
    chat: float
    # If the chat's cache also holds the model's own last passage, so that only the line is new.
    chat_at_best: float
    read: int
    written: int


def report(turns: int, encoder: str | None = None) -> None:
    print(f"Seconds to the first sentence, with a model that reads {READS} tokens a second and writes {WRITES}")
    print(f"  Medians over each game's first {turns} turns in which the model tells something.")
    loaded_litellm().result()
    for name, waits in asyncio.run(_all(turns, encoder)).items():
        for kind, each in waits.items():
            ours, chat, at_best, read, written = map(statistics.median, zip(*each, strict=True))
            print(
                f"  {name + ', ' + kind:<62} {len(each):>2} turns: {ours:>4.1f} against {chat:.1f}, "
                f"{ours / chat:.2f} times, target {TARGETS[kind]}: "
                f"{verdict(ours / chat <= TARGETS[kind])}; "
                f"chat at best {at_best:.1f} ({ours / at_best:.1f} times); "
                f"{read:.0f} tokens read, {written:.0f} written"
            )


async def _all(turns: int, encoder: str | None) -> dict[str, dict[str, list[Wait]]]:
    """Side by side, each with a stub of its own. They spend nearly all their time asleep."""
    games = {f"capable: {kit.title()}": _with_a_capable_model(kit.rules.id, turns) for kit in all_kits()}
    for judge in ("embedded", "model"):
        chooser = JudgeChooser(Settings(judge=judge, reader="embedded", encoder=encoder))
        await asyncio.to_thread(chooser.encoders.loaded)
        games[f"small, {judge} judge: The Dark Amulet"] = _with_a_small_model(chooser, turns)
    return dict(zip(games, await asyncio.gather(*games.values()), strict=True))


async def _with_a_capable_model(game: str, turns: int) -> dict[str, list[Wait]]:
    """A recorded game is played again: the same lines, and the stub gives the same answers."""
    record = recorded(RECORDS / f"{game}.json.gz")
    table = Table(kit := kit_for(game), record.founding, pin(record.pack, kit.pack_format))
    script = [call.answer for call in record.calls if call.model != EMBEDDED and call.question != READING]
    async with _timed(table, PacedModel(script), _AsRecorded(record), small=False) as timed:
        for turn in _turns_in(record):
            if timed.count < turns:
                await timed.take(turn)
        return timed.waits


async def _with_a_small_model(judges: Judges, turns: int) -> dict[str, list[Wait]]:
    table = new_table("dark-amulet", [Player("You")], seed="first-sentence")
    async with _timed(table, PacedModel(), judges, small=True) as timed:
        while timed.count < turns and (asks := timed.table.asks()):
            played = decide_alone(timed.table, asks[0], PLAYER).played(asks[0], PLAYER)
            await timed.take(Turn(RULED if played.args.get("text") else PICKED, played))
        return timed.waits


def _turns_in(record: Record) -> Iterator[Turn]:
    readings = [call for call in record.calls if call.question == READING]

    def typed(kind: str, line: str) -> Turn:
        reading = next((call.answer for call in readings if json.dumps(line, ensure_ascii=False) in call.user), "")
        return Turn(kind, line, reading)

    for step, played in enumerate(record.moves, 1):
        if played.seat == PLAYER:
            told = RULED if played.args.get("text") else PICKED
            yield (
                typed(RULED, played.line)
                if played.line
                else Turn(told, PlayedMove(PLAYER, played.ask, played.kind, played.args))
            )
        for event in record.events:
            if event.step == step and isinstance(aside := read_aside(event), Asked):
                yield typed(SPOKEN, aside.text)


@asynccontextmanager
async def _timed(table: Table, stub: PacedModel, judges: Judges, *, small: bool) -> AsyncIterator["_TimedTable"]:
    with closing(Store("sqlite://")) as store:
        save_new(store, table)
        async with stub.serving():
            models = AvailableModels.of(OllamaModel("ollama_chat/paced", stub.url, small=small), Limits(), judges)
            await (timed := _TimedTable(store, table, models, stub)).run()
            yield timed


class _TimedTable(LocalTable):
    def __init__(self, store: Store, table: Table, models: AvailableModels, stub: PacedModel) -> None:
        super().__init__(store, table, models)
        self.waits = defaultdict[str, list[Wait]](list)
        self._stub = stub
        self._first: tuple[str, float] | None = None
        self._chat_so_far = ""
        self._to_type, self._to_pick = cycle(SECONDS_TO_TYPE), cycle(SECONDS_TO_PICK)

    @property
    def count(self) -> int:
        return sum(map(len, self.waits.values()))

    async def take(self, turn: Turn) -> None:
        stub, transcript = self._stub, await self._transcript()
        stub.timed, stub.script[:0] = True, filter(None, [turn.reading])
        ahead = asyncio.create_task(self.read_ahead(self.table))
        await asyncio.wait([ahead], timeout=next(self._to_pick if turn.kind == PICKED else self._to_type))
        started, self._first, stub.read, stub.written = time.perf_counter(), None, 0, 0
        ahead.cancel()
        said = turn.said
        await self.commit(await self.interpret(PLAYER, said) if isinstance(said, str) else Intent(PLAYER, "move", said))
        await self.run()
        line = said if isinstance(said, str) else str(said.args.get("text", said.kind))
        if self._first:
            sentence, at = self._first
            chats = (_chat(cached, f"{transcript}\n{line}", sentence) for cached in (self._chat_so_far, transcript))
            chat, at_best = await asyncio.gather(*chats)
            self.waits[turn.kind].append(Wait(at - started, chat, at_best, stub.read, stub.written))
        self._chat_so_far = f"{transcript}\n{line}"

    @asynccontextmanager
    async def working(self, table: Table, duty: Duty) -> AsyncIterator[Release | None]:
        yield self._hear

    async def settled(self, table: Table) -> None:
        """A passage with a title is shown only once it is whole."""
        shown_until, self.table = self.table.position.seq, table
        for event in await self.events_after(shown_until):
            if event.is_story and event.data.get("by") == "model":
                self._hear(event.text)

    def took_effect(self, done: Done) -> None:
        assert done.outcome.fallback in (None, "no_encoder", "stopped", "parts_missing"), done.outcome

    def _hear(self, text: str) -> None:
        self._first, self._stub.timed = self._first or (text, time.perf_counter()), False

    async def _transcript(self) -> str:
        shown = await self.events_after(0)
        return "\n".join(event.text for event in shown if event.visible_to(PLAYER) and event.tone != "bookkeeping")


async def _chat(cached: str, transcript: str, sentence: str) -> float:
    """One call, with the whole transcript and no rules or board. It answers with the same words as ours."""
    async with PacedModel(["", f"{sentence} And so on."]).serving() as stub:
        model = OllamaModel("ollama_chat/paced", stub.url)
        async for _piece in model.answer(Request("chat", "", cached, 100, None)):
            pass
        stub.timed, stream, started = True, SentenceStream(), time.perf_counter()
        async with aclosing(model.answer(Request("chat", "", transcript, 100, None))) as pieces:
            async for piece in pieces:
                if isinstance(piece, str) and list(stream.feed(piece)):
                    break
        stub.timed = False
        return time.perf_counter() - started


class _AsRecorded:
    """The model reads and rules, and the encoders find in its prose what they found then."""

    def __init__(self, record: Record) -> None:
        self._found = {call.user: json.loads(call.answer) for call in record.calls if call.question == INSPECTION}

    async def model_judges(self, gateway: Gateway, account: Account) -> bool:
        return True

    model_reads = model_judges

    async def embedded(self, case: dict[str, Any]) -> dict[str, Any] | None:
        return self._found.get(json.dumps(case, ensure_ascii=False))

    def size_up(self, model: Model) -> None:
        pass
