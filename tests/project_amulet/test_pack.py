from copy import deepcopy

import pytest

from content.loader import built_in, pin
from content.project_amulet import FORMAT
from content.yaml_text import PackError

PACK = built_in("project-amulet", FORMAT)


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda data: data["heroes"].pop(), "4 heroes"),
        (lambda data: data["heroes"][0].update(melee="1000000000"), "warrior.melee: a die must have"),
        (lambda data: data["monsters"]["swarms"][0].update(shots="1000000000"), "ghosts.shots: it must be from 1 to 4"),
        (lambda data: data["monsters"]["swarms"][0].update(stance="defensive"), "needs a shot"),
        (lambda data: data["monsters"]["bosses"][0].update(tactic="all"), "turnkey is alone"),
        (lambda data: data["monsters"]["bosses"][0].update(id="ghosts"), "used twice"),
        (lambda data: data["monsters"]["wraith"].update(appears=[]), "wraith.appears: it is empty"),
        (lambda data: data["levels"]["dungeon"][0]["rooms"].pop(), "12 rooms"),
        (lambda data: data["levels"]["dungeon"][0]["rooms"][0].update(id="withdrawing"), "8 letters"),
        (lambda data: data["tables"]["dungeon"]["contents"].pop("12"), "each roll from 2 to 16"),
        (lambda data: data["tables"]["dungeon"]["sizes"].append("9"), "from 3 to 5"),
        (lambda data: data["tables"]["hoards"][0].append("amulet"), "cannot hold 'amulet'"),
        (lambda data: data["tables"]["lairs"][0].append("generator"), "only finds"),
        (lambda data: data["finds"]["cards"][5].update(boon="wine"), "'wine', which is not a find"),
        (lambda data: data["finds"]["cards"][0].update(effect="wish"), "effect"),
    ],
)
def test_a_pack_that_could_strand_a_game_is_refused_with_the_cause(damage, fault):
    data = deepcopy(PACK.data)
    damage(data)
    with pytest.raises(PackError, match=fault):
        pin(data, FORMAT)
