import pytest

from gm.testing import conformance
from rules.kernel.asks import Move, Refusal
from rules.kernel.seats import Seat
from tests.kernel.relay import Relay, State

SEATS = [Seat(name, name, "runner") for name in "abc"]
GAME = Relay(None, SEATS, {})


def played(state, seat, kind, ask=0, **args):
    return GAME.apply(state, Move(seat, GAME.asks(state)[ask].id, kind, args))


@pytest.fixture
def declared():
    state = GAME.setup("seed").state
    for seat in "cab":
        state = played(state, seat, "run", ways=["east"]).state
    return state


@pytest.mark.parametrize("check", conformance.CHECKS)
@pytest.mark.parametrize("seed", ["one", "two"])
def test_a_game_of_another_kind_conforms(check, seed):
    check(GAME, seed)


def test_an_all_ask_waits_for_everyone_and_takes_each_answer_once():
    state, events = played(GAME.setup("seed").state, "b", "run", ways=["north"])
    assert [event.seats for event in events] == [("b",)]
    assert GAME.asks(state)[0].seats == ("a", "c")
    assert played(state, "b", "run", ways=["east"]) == Refusal("not_asked")


def test_a_first_ask_closes_when_all_decline(declared):
    state = played(declared, "b", "let_be").state
    assert GAME.asks(state)[0].seats == ("c",)
    assert [event.data for event in played(state, "c", "let_be").events] == [{"seat": "a", "stopped": False}]


def test_a_reaction_closes_its_ask_and_can_itself_be_interrupted(declared):
    first_ask = GAME.asks(declared)[0]
    state = played(declared, "b", "trip").state
    assert GAME.apply(state, Move("c", first_ask.id, "trip")) == Refusal("ask_closed")
    assert GAME.asks(state)[0].data == {"against": "b"}
    state = played(state, "a", "trip").state
    assert played(state, "c", "let_be").events[-1].data == {"seat": "a", "stopped": False}


def test_an_optional_ask_holds_nothing_up(declared):
    required, optional = GAME.asks(declared)
    assert (required.required, optional.required) == (True, False)
    state = declared
    for seat in "abc":
        state = played(state, seat, "rest", ask=1, breaths=1).state
    assert GAME.asks(state) == [required]
    assert state.trips == {"a": 2, "b": 2, "c": 2}


def test_a_refusal_from_halfway_through_a_step_leaves_the_state_alone(declared):
    declared.trips["a"] = 1000
    assert played(declared, "a", "rest", ask=1, breaths=1) == Refusal("too_rested")
    assert declared.trips["a"] == 1000


class Leaky(Relay):
    def view(self, state, seat):
        return state.charms


def test_the_suite_catches_a_view_that_leaks():
    with pytest.raises(AssertionError):
        conformance.a_redeal_leaves_what_a_seat_knows_as_it_was(Leaky(None, SEATS, {}), "seed")


def test_the_suite_catches_a_shallow_copy(monkeypatch):
    whole = State.copy

    def shallow(state):
        copy = whole(state)
        copy.charms = state.charms
        return copy

    monkeypatch.setattr(State, "copy", shallow)
    with pytest.raises(AssertionError):
        conformance.a_copy_is_whole_and_its_own(GAME, "seed")
