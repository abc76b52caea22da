from copy import deepcopy

import pytest

from content.antiquarian import FORMAT
from content.faults import PackError
from content.loader import built_in, pin

PACK = built_in("antiquarian", FORMAT)


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda data: data["rivals"][0]["resources"].pop(), "resources: there must be 4"),
        (lambda data: data["home"]["anywhere"][0]["ways"].pop(), "three ways"),
        (
            lambda data: data["cities"]["places"][0].update(scenes=data["cities"]["places"][0]["scenes"][:1]),
            "kind vault",
        ),
        (lambda data: data["prizes"][0].update(legend="It is {nowhere}."), "nothing fills"),
        (lambda data: data["trouble"]["traps"][0].update(injury="injury-pride"), "no injury 'injury-pride'"),
        (lambda data: data["people"]["ready_made"][0]["stats"].update(biff=4), "add up to 9"),
        (lambda data: data["prizes"][1].update(id=data["prizes"][0]["id"]), "used twice"),
    ],
)
def test_a_pack_that_could_strand_a_game_is_refused_with_the_cause(damage, fault):
    data = deepcopy(PACK.data)
    damage(data)
    with pytest.raises(PackError, match=fault):
        pin(data, FORMAT)
