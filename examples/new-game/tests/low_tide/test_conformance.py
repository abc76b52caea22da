import pytest

from gm.catalog.founding import Player, new_table
from tests import conformance


@pytest.fixture(params=[1, 3])
def table(request):
    return new_table("low-tide", [Player(name) for name in ["Ada", "Ben", "Cleo"][: request.param]], seed="test")


@pytest.mark.parametrize("check", conformance.CHECKS)
def test_the_rules(table, check):
    for seed in range(10):
        check(table.game, str(seed))


def test_the_kit(table):
    conformance.the_kit_serves_every_ask(table)
