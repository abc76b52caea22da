"""How long a failing model is left alone, and who pays to find out that it is back."""

from contextlib import ExitStack, suppress

import pytest

from gm.models.circuit_breaker import CircuitBreaker
from gm.testing import ModelError


class Clocked(CircuitBreaker):
    def __init__(self):
        super().__init__()
        self.time = 0
        self.now = lambda: self.time

    def fail(self, seconds=0, retry_after=None):
        with suppress(ModelError), self.call():
            self.time += seconds
            raise ModelError("server_error", retry_after=retry_after)

    def resting(self):
        with pytest.raises(ModelError) as raised, self.call():
            raise ModelError("over_budget")
        return raised.value.reason == "resting"

    def waited_out(self):
        start = self.time
        while self.resting():
            self.time += 1
        return self.time - start


def test_rests_double_up_to_a_minute_and_start_afresh_after_an_answer():
    rest = Clocked()
    assert [rest.fail() or rest.waited_out() for _ in range(8)] == [0, 2, 4, 8, 16, 32, 60, 60]
    with rest.call():
        pass
    assert [rest.fail() or rest.waited_out() for _ in range(2)] == [0, 2]


def test_a_hang_earns_the_longest_rest_at_once():
    rest = Clocked()
    assert [rest.fail(seconds=120) or rest.waited_out() for _ in range(2)] == [0, 60]


def test_many_calls_that_fail_together_earn_one_short_rest():
    rest = Clocked()
    with suppress(ModelError), ExitStack() as calls:
        for _ in range(32):
            calls.enter_context(rest.call())
        raise ModelError("dropped")
    assert rest.waited_out() == 2


def test_while_one_call_tries_the_model_no_other_waits_for_it():
    rest = Clocked()
    rest.fail(), rest.fail(), rest.waited_out()
    with rest.call() as unless_resting:
        unless_resting()
        assert rest.resting()
    assert not rest.resting()


def test_a_provider_cannot_ask_for_more_than_an_hour():
    rest = Clocked()
    rest.fail(retry_after=999_999)
    assert rest.waited_out() == 3600
