"""The house Keeper beside held-out deeds and speech. The outcomes are printed for someone to read."""

import asyncio
import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from gm.catalog.founding import Player, new_table
from gm.keeper import staging
from gm.keeper.keeper import decide
from gm.keeper.replying import subject_of
from gm.models.available import AvailableModels
from gm.models.budget import UnsavedAccount
from gm.models.caller import DecisionCaller
from gm.models.encoders.loader import share_encoders
from gm.play.judge_chooser import JudgeChooser
from gm.settings import Settings
from gm.table.history import PlayedMove
from gm.table.position import Change
from gm.table.table import Table
from gm.tools.evaluation.rates import Rate
from rules.antiquarian.state import Scene
from rules.dark_amulet.bot import Bot
from rules.dark_amulet.resolving import SUCCESS
from rules.kernel.slots import fill

FOLDER = Path(__file__).parent


def report(cases: int, encoder: str | None = None) -> None:
    share_encoders(encoder).loaded(patience=None)
    caller = AvailableModels(None, JudgeChooser(Settings(encoder=encoder))).caller(UnsavedAccount())
    assert caller
    asyncio.run(_outcomes(_read("deeds")[:cases], caller))
    asyncio.run(_speech(_read("speech")[:cases], caller))


async def _outcomes(deeds: list[Any], caller: DecisionCaller) -> None:
    print("Each deed, and what the house Keeper tells when it works")
    for case in deeds:
        told = await (_in_a_fairy_tale if case["game"] == "dark-amulet" else _in_a_treasure_hunt)(case, caller)
        print(f"  {case['id']} {case['deed']}\n    {told}")


async def _in_a_fairy_tale(case: Any, caller: DecisionCaller) -> str:
    table = staging.at_a_problem(seed=case["id"])
    state, context = table.position.state, table.game.context
    scene = Bot(context).in_place(context.cards.problems[case["card"]].scene, table.view(None))
    state.problem, state.players["p1"].favour = replace(state.problem, card=case["card"], text=scene), SUCCESS - 1
    staging.propose(table, case["deed"])
    staging.move(table, "accept")
    return await _told(table, caller)


async def _in_a_treasure_hunt(case: Any, caller: DecisionCaller) -> str:
    """On the first seed on which the roll succeeds."""
    for number in range(100):
        table = new_table("antiquarian", [Player("You")], seed=f"{case['id']} {number}")
        staging.house_plays_until(table, "act")
        text = fill(table.game.context.cards.scenes[case["card"]].text, table.view(None).slots)
        table.position.state.scenes = (Scene(case["card"], text),)
        staging.move(table, "act", text=case["deed"])
        await _told(table, caller)
        if table.asks()[0].key != "confirm":
            return "(It is not rolled for.)"
        staging.move(table, "roll")
        if table.position.state.attempt.band == "success":
            return await _told(table, caller)
    raise AssertionError


async def _told(table: Table, caller: DecisionCaller) -> str:
    ask = table.asks()[0]
    played: PlayedMove = (await decide(table, ask, ask.seats[0], caller)).played(ask, ask.seats[0])
    change = table.work_out(played)
    assert isinstance(change, Change)
    table.position = change.position
    return " ".join(event.text for event in change.events if event.tone == "story")


async def _speech(lines: list[Any], caller: DecisionCaller) -> None:
    table = staging.at_a_problem()
    read = [(case["subject"], await subject_of(case["line"], table, caller)) for case in lines]
    written = [(meant, taken) for meant, taken in read if meant != "other"]
    print("Speech to someone in the story")
    print(f"  of a written kind, and answered in kind: {Rate.among(a == b for a, b in written)}")
    print(f"  of a written kind, and answered as another: {Rate.among(b not in (a, None) for a, b in written)}")
    print(f"  of no written kind, and answered all the same: {Rate.among(b for a, b in read if a == 'other')}")


def _read(name: str) -> list[Any]:
    return [json.loads(line) for line in (FOLDER / f"{name}.jsonl").read_text("utf-8").splitlines()]
