"""Taking a move back."""

import asyncio
from dataclasses import replace

import pytest

from gm.base.codec import dumped
from gm.records.differences import Differs
from gm.records.replay import verify
from gm.records.story import public_story
from gm.testing import InventingModel
from tests.reading.tables import DEED, Typing


def game_of(game):
    state = dumped(game.table.position.state)
    return state | {"flow": state["flow"] | {"asks_opened": None}}


@pytest.mark.parametrize(
    ("name", "ask", "line"),
    [
        ("dark-amulet", "propose", f"1: {DEED}"),
        ("unbroken", "prepare", "explore"),
        ("project-amulet", "orders", "1"),
        ("dark-rituals", "order", "pass"),
    ],
)
def test_alone_undo_rewinds_past_dice_and_keeps_them(store, name, ask, line):
    game = Typing(
        store, name, ask, model=InventingModel(), **({"strength": "novice"} if name == "dark-rituals" else {})
    )
    before, ledger = game_of(game), game.table.ledger(None)
    game.type(line)
    first = [event.data for event in game.events() if event.tone == "dice"]
    assert game_of(game) != before
    game.type("undo")
    assert (game_of(game), game.table.ledger(None), game.table.arrangement.rewound) == (before, ledger, True)
    game.type(line)
    assert name == "dark-rituals" or [event.data for event in game.events() if event.tone == "dice"] == first
    game.verified()


def test_undo_goes_back_a_move_at_a_time(store):
    game = Typing(store, "unbroken", "prepare")
    states = []
    for line in ("focus", "plan"):
        states.append(game_of(game))
        game.type(line)
    for state in reversed(states):
        game.type("undo")
        assert game_of(game) == state
    assert not game.table.arrangement.rewound
    game.verified()


def test_saying_that_it_was_no_move_withdraws_a_solution_that_met_an_objection(store):
    game = Typing(store, "dark-amulet", "propose")
    before = game_of(game)
    game.type("1: Hello.")
    assert game.table.asks()[0].key == "objection"
    game.type("Sorry, I was only saying hello")
    assert game_of(game) == before
    assert "Hello." not in " ".join(event.text for event in public_story(game.record.events))


def test_a_hint_at_taking_it_back_never_rewinds_dice(store):
    game = Typing(store, "unbroken", "prepare")
    game.type("explore")
    after = game_of(game)
    assert "To rewind all the same, type undo" in game.told("oops, I didn't mean to do that")
    assert game_of(game) == after


def test_in_company_another_players_proposal_outlasts_the_withdrawal(store):
    game = Typing(store, "dark-amulet", "propose", players=3)
    hand = game.view.hand
    game.type(f"1: {DEED}")
    game.type("1: I dig a tunnel under it with a spoon.", "p2")
    game.type("undo")
    assert ([proposal.seat for proposal in game.view.proposals], game.view.hand) == (["p2"], hand)
    assert "no move to take back" in game.told("undo")
    game.type("undo", "p2")
    assert not game.view.proposals
    game.verified()


def test_in_company_a_move_stands_once_someone_has_built_on_it(store):
    game = Typing(store, "dark-amulet", "propose", players=3)
    game.type(f"1: {DEED}")
    game.type("add Ada 1: and I hold the end.", "p2")
    assert "Ben has built on that move" in game.told("undo")


def test_in_company_a_move_stands_once_dice_are_rolled(store):
    game = Typing(
        store, "project-amulet", "orders", players=2, until=lambda view: view.level.hunters(view.heroes["p1"].room)
    )
    for seat in game.table.asks()[0].seats:
        game.type("1", seat)
    state = game_of(game)
    assert "so that move stands" in game.told("undo")
    assert game_of(game) == state


def test_a_passage_from_after_an_undo_can_be_struck_and_retold(store):
    game = Typing(store, "dark-amulet", "propose")
    for line in (f"1: {DEED}", "undo", f"2: {DEED}", "strike that"):
        game.type(line)
    assert any("replaces" in event.data and event.type != "struck" for event in game.events())
    game.verified()


def test_a_record_cannot_go_back_to_a_game_that_never_was(store):
    game = Typing(store, "unbroken", "prepare")
    game.type("focus")
    game.type("undo")
    record = game.record
    (withdrawn,) = game.events("withdrawn")
    assert withdrawn.seats == ()
    forged = record.events[withdrawn.seq - 1].data
    forged["state"]["run"]["stock"]["small"] += 5
    with pytest.raises(Differs, match="never was"):
        asyncio.run(verify(replace(record)))
