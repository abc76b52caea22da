import pytest

from gm.catalog.founding import Player, new_table
from gm.catalog.games import all_kits
from gm.testing import conformance

QUICKEST = {"dark-rituals": {"strength": "novice"}}


@pytest.mark.parametrize("game", [kit.rules.id for kit in all_kits()])
def test_each_kit_serves_every_ask(game):
    conformance.the_kit_serves_every_ask(new_table(game, [Player("Ada")], QUICKEST.get(game), seed="kit"))
