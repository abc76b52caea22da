"""CPU time and memory at ten times the usual game, campaign, pack and number of tables."""

import asyncio
import time
import tracemalloc
from collections.abc import Callable, Coroutine
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from api.process import collect_garbage_seldom
from benchmarks import serving
from benchmarks.length import campaign, endless
from benchmarks.length.campaign import OWNER
from benchmarks.length.costs import Costs
from content.own.writing import as_yaml
from gm import server
from gm.catalog.founding import Player, built_in_pack
from gm.catalog.games import kit_for
from gm.catalog.installation import install
from gm.keeper.keeper import decide_alone
from gm.records.replay import verify
from gm.server import opening, playing
from gm.server.context import Caller
from gm.server.service import open_service
from gm.settings import Settings
from gm.store.store import Store
from gm.testing import InventingModel
from gm.tools.packs import try_out

# Does the work at some multiple of its usual size, and says how much work that was.
Case = Callable[[Settings, Path, int, str], Coroutine[None, None, int]]


async def a_game(settings: Settings, _folder: Path, times: int, seed: str) -> int:
    """Its moves are played with a stub for a capable model, exported and verified."""
    async for _turn in endless.last_levels(settings, seed, 3 * times, 0, Costs()):
        pass
    with closing(Store(settings.database_url)) as store:
        await verify(record := store.record(store.find("last")))
    return len(record.moves)


async def a_campaign(settings: Settings, _folder: Path, times: int, seed: str) -> int:
    """Its games are played, exported and imported."""
    async with open_service(settings, None, "http://localhost") as service:
        async for _turn in campaign.last_games(service, seed, 5 * times, 0, Costs()):
            pass
        (played,) = (await service.read(OWNER, lambda context: server.list_campaigns(context, 0, 1))).campaigns
        export = await service.read(OWNER, lambda context: server.export_campaign(context, played.id))
        checked = await asyncio.to_thread(server.checked_export, export)
        await service.write(OWNER, lambda context: server.import_campaign(context, checked))
    return len(export.tables)


async def a_pack(settings: Settings, folder: Path, times: int, _seed: str) -> int:
    """Its Problems and Solutions, numbered copies of 60 of ours, are read and checked as `pack check` does."""
    ours, cards = built_in_pack(kit_for("dark-amulet")).data, 0
    (folder := folder / "pack").mkdir()
    (folder / "pack.yaml").write_text("game: dark-amulet\nreplace: [problems, solutions]", encoding="utf-8")
    for deck in ("problems", "solutions"):
        copies = [
            card | {"id": f"{card['id']}-{number}", "text": f"{card['text']} {number}"}
            for number in range(times)
            for card in ours[deck][:60]
        ]
        (folder / f"{deck}.yaml").write_text(as_yaml(copies), encoding="utf-8")
        cards += len(copies)
    _start_counting()
    assert not try_out(install(settings).load(folder), folder, 12).faults
    return cards


async def tables(settings: Settings, _folder: Path, times: int, seed: str) -> int:
    """Each is opened on one server and makes five moves, by turns."""
    async with open_service(settings, InventingModel(), "http://localhost") as service:
        plans = (opening.Plan("dark-amulet", [Player("You")], seed=f"{seed}-{n}") for n in range(50 * times))
        opened = [await service.write(OWNER, partial(opening.open_table, plan=plan)) for plan in plans]
        for each in opened * 5:
            await campaign.at_rest(service, each.id)
            ask = (table := service.store.load(each.id)).asks()[0]
            move = decide_alone(table, ask, ask.seats[0]).decision
            made = partial(playing.make_move, table_id=each.id, ask=ask.id, kind=move.kind, args=move.args)
            await service.write(Caller(each.seats[0].token), made)
    return len(opened)


CASES: dict[str, Case] = {
    "a game's moves": a_game,
    "a campaign's games": a_campaign,
    "a pack's cards": a_pack,
    "tables": tables,
}
_started = 0.0


def report(longer: int) -> None:
    print(f"At {longer} times the usual size. The target is that neither grows faster than the work.")
    for name, case in CASES.items():
        (work, seconds, _), (more, more_seconds, _), (*_, memory), (*_, more_memory) = (
            _in_a_new_process(case, times, traced) for traced in (False, True) for times in (1, longer)
        )
        growth = more / work, more_seconds / seconds, more_memory / memory
        print(
            f"  {name:<19} {work} and {more} ({growth[0]:.1f} times);",
            f"{seconds:.1f} and {more_seconds:.1f} CPU-seconds ({growth[1]:.1f});",
            f"{memory / 1e6:.0f} and {more_memory / 1e6:.0f} MB ({growth[2]:.1f}):",
            serving.verdict(max(growth) == growth[0]),
            flush=True,
        )


def _in_a_new_process(case: Case, times: int, traced: bool) -> tuple[int, float, int]:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_measured, case, times, traced).result()


def _measured(case: Case, times: int, traced: bool) -> tuple[int, float, int]:
    """Tracing Python's allocations is slow, so time and memory come from separate runs. Each is warmed up first."""
    for size, seed, traces in ((1, "warm-up", False), (times, "scaling", traced)):
        with TemporaryDirectory() as folder:
            database = f"sqlite:///{folder}/scaling.db"
            settings = Settings(db=database, model="house", encoder="off", judge="model", token_budget=10**9)
            collect_garbage_seldom()
            if traces:
                tracemalloc.start()
            _start_counting()
            work = asyncio.run(case(settings, Path(folder), size, seed))
    return work, time.process_time() - _started, tracemalloc.get_traced_memory()[1]


def _start_counting() -> None:
    global _started
    _started = time.process_time()
    tracemalloc.reset_peak()
