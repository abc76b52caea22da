"""A damaged record is refused in words and stores nothing, or else it is a game that can be shown and played on."""

import asyncio
import json
from contextlib import closing
from functools import cache

import pytest
from hypothesis import given, note

from gm.base.codec import dumped
from gm.base.errors import TablekeeperError
from gm.catalog.founding import Player, new_table
from gm.keeper.duties import ToPlay
from gm.models.budget import Limits
from gm.records.differences import Differs
from gm.records.record import parse_record
from gm.records.replay import verify
from gm.records.story import as_markdown
from gm.store.store import Store
from gm.story.care import Care
from gm.table.asides import Asked, CareAgreed, Struck
from gm.table.corrections import correction
from gm.testing import InventingModel
from gm.tools.operating import import_record
from tests.databases import KINDS, new_database
from tests.fuzz.mutating import CHANCES, examples, is_fit_to_show, spoil_within, spoiled_text, without_hanging
from tests.positions import GAMES
from tests.runner import Runner

MOVES = 14


@cache
def begun(game):
    """A short record that holds a little of everything, as JSON."""
    table = new_table(
        game, [Player("Ada")], seed="records", care=Care(("spiders",), ("drowning",)), deadline_seconds=60
    )
    with closing(Store("sqlite://")) as store:
        store.add(table)
        runner = Runner(table, store, InventingModel(), Limits(first_backoff=0))
        asyncio.run(play_on(runner, MOVES))
        runner.note(Struck(table.arrangement.tellings[-1].seq))
        runner.note(Asked("p1", "What is that smell?"))
        runner.note(correction(table.ledger("p1"), "p1", "The brass lantern is lost."))
        runner.note(CareAgreed(("spiders", "geese"), ()))
        asyncio.run(play_on(runner, 4))
        return store.record(table.id).to_json()


async def play_on(runner, moves):
    for _move in range(moves):
        if duty := runner.owed():
            await runner.perform(duty)
        for ask in runner.table.asks()[:1] if not duty else ():
            await runner.perform(ToPlay(ask, ask.seats[0]))


def damaged(chance, game):
    record = json.loads(begun(game))
    match chance.choice(("top", "top", "moves", "events", "events", "asides", "calls", "pack", "text")):
        case "text":
            at = chance.randrange(3000)
            return begun(game)[:at] + spoiled_text(chance, begun(game)[at : at + 80]) + begun(game)[at + 80 :]
        case "top":
            note(repr(spoil_within(chance, record)))
        case "asides":
            note(repr(spoil_within(chance, chance.choice(record["events"][-12:]))))
        case part:
            note(f"{part} {spoil_within(chance, record[part])}")
    return json.dumps(record)


@pytest.fixture(scope="module", params=KINDS)
def store(request, tmp_path_factory):
    with new_database(request.param, tmp_path_factory.mktemp("records")) as url, closing(Store(url)) as opened:
        yield opened


async def replay_and_import(store, text):
    held = len(store.saved())
    try:
        record = parse_record(text, "record")
        imported = await import_record(store, record)
    except (TablekeeperError, Differs) as refusal:
        assert str(refusal) and len(store.saved()) == held
        return
    kept = store.record(imported.id)
    assert dumped(kept.moves) == dumped(record.moves)
    runner = Runner(store.load(imported.id), store)
    assert is_fit_to_show(as_markdown(runner.table.kit, kept.language, kept.events))
    runner.gather()
    await play_on(runner, 2)
    try:
        await verify(parse_record(store.record(imported.id).to_json(), "export"), rerun_keeper=True)
    except Differs as differs:
        # Importing does not rerun the Keeper, so damage to what it decided from gets in.
        assert differs.step <= len(record.moves)


@pytest.mark.parametrize("game", GAMES)
@examples(4)
@given(chance=CHANCES)
def test_a_damaged_record_is_refused_or_plays_on(store, game, chance):
    text = damaged(chance, game)
    with without_hanging():
        asyncio.run(replay_and_import(store, text))


@pytest.mark.parametrize(("field", "count"), [("answer_tokens", 2**63), ("prompt_tokens", -1), ("cost", float("nan"))])
def test_counts_that_no_call_could_have_are_refused(field, count):
    record = json.loads(begun("dark-amulet"))
    record["calls"][0][field] = count
    with pytest.raises(TablekeeperError, match="counts are impossible"):
        parse_record(json.dumps(record), "record")
