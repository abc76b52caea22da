from copy import deepcopy

import pytest

from content.faults import PackError
from content.loader import built_in, pin
from content.project_amulet import FORMAT

PACK = built_in("project-amulet", FORMAT)


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda data: data["heroes"].pop(), "heroes: a game needs at least 4"),
        (lambda data: data["heroes"][0].update(melee="7"), "warrior.melee: no die has 7 sides"),
        (lambda data: data["monsters"]["swarms"][0].update(shots="1000000000"), "ghosts.shots: it must be from 1 to 4"),
        (lambda data: data["monsters"]["swarms"][0].update(stance="defensive"), "needs a shot"),
        (lambda data: data["monsters"]["bosses"][0].update(tactic="all"), "turnkey.tactic: it is alone"),
        (lambda data: data["monsters"]["bosses"][0].update(id="ghosts"), "used twice"),
        (lambda data: data["monsters"]["wraith"].update(appears=[]), "wraith.appears: it is empty"),
        (lambda data: data["levels"]["dungeon"][0]["rooms"].pop(), "rooms: a game needs at least 12"),
        (lambda data: data["levels"]["dungeon"][0]["rooms"][0].update(id="withdrawing"), "the limit is 8"),
        (lambda data: data["tables"]["dungeon"]["contents"].pop("12"), "each roll from 2 to 16"),
        (lambda data: data["tables"]["dungeon"]["sizes"].append("9"), "from 3 to 5"),
        (lambda data: data["tables"]["hoards"][0].append("amulet"), "cannot hold 'amulet'"),
        (lambda data: data["tables"]["lairs"][0].append("generator"), "cannot hold 'generator'"),
        (lambda data: data["finds"]["cards"][5].update(boon="wine"), "no find 'wine'"),
        (lambda data: data["finds"]["cards"][0].update(effect="wish"), "effect"),
    ],
)
def test_a_pack_that_could_strand_a_game_is_refused_with_the_cause(damage, fault):
    data = deepcopy(PACK.data)
    damage(data)
    with pytest.raises(PackError, match=fault):
        pin(data, FORMAT)
