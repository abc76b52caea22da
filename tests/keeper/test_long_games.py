"""Retelling and resuming read only the end of a table's history, and must find what all of it would give."""

import asyncio

import pytest

from gm.catalog.founding import Player, new_table
from gm.keeper.keeper import decide_alone
from gm.keeper.retelling import Stretch, just_before
from gm.store import checkpoints
from gm.table.asides import Struck
from gm.table.redaction import without_struck
from tests.runner import Runner


def play_a_move(runner):
    table = runner.table
    ask = table.asks()[0]
    if duty := runner.owed():
        asyncio.run(runner.perform(duty))
    else:
        runner.submit(decide_alone(table, ask, ask.seats[0]).played(ask, ask.seats[0]).move)


def seated(store, game, *players):
    table = new_table(game, [Player("Ada"), *players], seed="long")
    store.add(table)
    return Runner(table, store)


@pytest.mark.parametrize("game", ["dark-amulet", "project-amulet"])
def test_a_retelling_from_a_checkpoint_sees_the_game_that_a_replay_from_the_deal_does(store, game, monkeypatch):
    monkeypatch.setattr(checkpoints, "MOVES_APART", 4)
    runner, starts = seated(store, game), set()
    table = runner.table
    while table.position.step < 22:
        play_a_move(runner)
        if table.position.step % 5 == 0 and len(table.arrangement.tellings) > 1:
            # Two at once, of which one was told long enough ago to lie before the other's checkpoint.
            oldest, *_others, newest = table.arrangement.tellings
            runner.note(Struck(oldest.seq))
            runner.note(Struck(newest.seq))
            while table.arrangement.untold:
                record, step = store.record(table.id), table.arrangement.untold[0].step
                stretch = asyncio.run(store.stretch(table, step))
                state = just_before(table, step, stretch).position.state
                assert state == just_before(table, step, Stretch(record.moves, record.events)).position.state
                assert oldest.text not in repr(state)
                starts.add(stretch.step)
                play_a_move(runner)
    assert len(starts - {0}) > 1


def test_resuming_shows_all_that_followed_a_persons_last_move_with_struck_words_left_out(store):
    runner = seated(store, "dark-amulet", *[Player(played_by="bot")] * 9)
    table = runner.table
    assert store.latest(table.id) == []
    while not store.latest(table.id) or table.position.step < 12 or runner.owed():
        play_a_move(runner)
    runner.note(Struck(table.arrangement.tellings[-1].seq))

    record = store.record(table.id)
    last = max(step for step, move in enumerate(record.moves, 1) if move.by == "person")
    expected = [event for event in without_struck(record.events) if event.step >= last]
    assert store.latest(table.id) == expected
    assert len(expected) > 20 and any(event.data == {"struck": True} for event in expected)
