from copy import deepcopy

import pytest

from content.faults import PackError
from content.loader import built_in, pin
from content.unbroken import FORMAT


@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        (("encounters", 0, "effect"), {"teleport": "yes"}, "warm-spring.effect.teleport"),
        (("encounters", 0, "effect"), {"gain": {"mana": "1"}}, "warm-spring.effect.gain.mana"),
        (("encounters", 0, "effect"), {"gain": {"time": "9"}}, "gain.time: nothing may give time"),
        (("encounters", 0, "effect"), {"heal": "1"}, "effect.heal: it has no meaning"),
        (("encounters", 0, "effect"), {}, "warm-spring.effect: it does nothing"),
        (("encounters", 0, "effect"), {"condition": "sleepy"}, "there is no condition 'sleepy'"),
        (("encounters", 0, "time"), "0", "warm-spring.time: it must be from 1 to 40"),
        (("encounters", 0, "cost"), {"small": "-3"}, "cost.small: it must be from 1 to 40"),
        (("encounters", 0, "id"), "hammock", "the id 'hammock' is used twice"),
        (("encounters", 0, "name"), "\x1b[31m", "warm-spring.name: it holds the control character"),
        (("monsters", 0, "health"), "1000000000", "bonepicker.health: it must be from 1 to 40"),
        (("monsters", 0, "blows", 0, "on"), ["1"], "blows: they must cover each face"),
        (("monsters", 0, "blows", 0, "effect"), {"condition": "lame"}, "blows.1: faces 1 and 6"),
        (("monsters", 0, "voice", "replies"), [], "bonepicker.voice.replies: it is empty"),
        (("monsters", 23, "trick"), {"cost": {"food": "1"}, "text": "Boo."}, "cannot be tricked"),
        (("weapons", 0, "attacks", 0, "cost"), {}, "punch.cost: it must be effort"),
        (("weapons", 0, "attacks", 1, "cost"), {"large": "1"}, "hands.attacks: it needs a way to wound an armoured"),
        (("weapons", 1, "made_from"), ["maul"], "made_from: every weapon but the first"),
        (("skills", 0, "effect"), {"pierce": "1"}, "light-sleeper: it needs either traits or an effect"),
        (("characters", 0, "abilities", 0, "effect"), {"uses": "1"}, "an ability cannot give ability uses"),
        (("characters", 0, "abilities"), [], "quarrier.abilities: it is empty"),
        (("house", "ranks"), ["Alive"], "ranks: there must be 6"),
    ],
)
def test_a_bad_pack_is_refused_with_its_cause(path, value, complaint):
    data = dict(built_in("unbroken", FORMAT).data)
    part = data[path[0]] = deepcopy(data[path[0]])
    for step in path[1:-1]:
        part = part[step]
    part[path[-1]] = value
    with pytest.raises(PackError, match=complaint):
        pin(data, FORMAT)


def test_a_level_needs_a_monster_for_each_face_of_the_die():
    data = dict(built_in("unbroken", FORMAT).data)
    with pytest.raises(PackError, match="level 1 needs"):
        pin(data | {"monsters": data["monsters"][1:24]}, FORMAT)
