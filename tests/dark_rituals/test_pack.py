from copy import deepcopy

import pytest

from content.dark_rituals.checks import FORMAT
from content.faults import PackError
from content.loader import built_in, pin
from gm.catalog.founding import Player, new_table
from gm.tools.simulation import play_software


def edited(path, value):
    data = part = deepcopy(built_in("dark-rituals", FORMAT).data)
    *steps, last = [int(step) if step.isdigit() else step for step in path.split(".")]
    for step in steps:
        part = part[step]
    part[last] = value
    return data


@pytest.mark.parametrize(
    ("path", "value", "fault"),
    [
        ("maps.0.walls", ["A3-B3", "B2-B3", "B3-C3"], "skriga: walls cut it off from the Rock in B3"),
        ("maps.1.walls", ["B2-C2", "C2-D2", "C1-C2", "C2-C3"], "C2, where a White Crystal scores"),
        ("maps.2.walls", ["A1-A2", "A1-B1"], "witch-master: walls cut it off from Villager 1"),
        ("maps.0.walls", ["A1-C1"], "'A1-C1' is no edge"),
        ("maps.0.columns", "9", "1 to 5 columns"),
        ("maps.0.circles", ["A2", "F7"], "no Area 'F7'"),
        ("encounters.0.map", "moon", "no map 'moon'"),
        ("encounters.0.forces.0.reserve", ["dragon"], "no character 'dragon'"),
        ("encounters.0.forces.0.reserve", ["wolgar"], "wolgar cannot be in this Force"),
        ("encounters.0.forces.0.reserve", ["ikrek"], "ikrek is there 2 times"),
        ("encounters.0.forces.0.start", [], "must be a Witch"),
        ("encounters.0.forces.0.home", "B2", "home: it must be a Summoning Circle"),
        ("encounters.1.forces.0.reserve", ["pekka"], "a Force with a Minion"),
        ("encounters.1.treasures.0.to", "ikrek", "a Witch who starts on the map"),
        ("encounters.2.forces.1.tokens", "9", "needs 9 tokens, and only 5"),
        ("encounters.2.demons.0.deck", ["hunger"], "a mixed deck is 8 cards"),
        ("characters.0.melee", "1000000000", "skriga.melee: it must be from 0 to 10"),
        ("characters.0.spell", "abracadabra", "no spell 'abracadabra'"),
        ("characters.1.tag", "SKR", "tag 'SKR' is used twice"),
        ("characters.0.id", "Old Skriga", "cannot be an id"),
        ("cards.spells.0.effects", [{"do": "explode"}], "portal.effects.1.do"),
        ("cards.spells.0.effects", [{"do": "portal"}, {"do": "hasten"}], "only one of"),
        ("cards.spells.0.effects", [{"do": "summon", "creature": "pekka"}], "no Creature 'pekka'"),
        ("demons.2.demon", "voskor", "haborym needs 6 cards, not 5"),
        ("story.beats.burning", ["{whom} burns."], "nothing fills {whom}"),
    ],
)
def test_a_bad_pack_is_refused_with_the_cause(path, value, fault):
    with pytest.raises(PackError) as refused:
        pin(edited(path, value), FORMAT)
    assert fault in str(refused.value)


def test_a_new_encounter_on_a_new_map_with_a_new_card_plays_to_its_end():
    def force(witch, home):
        start = [{"who": witch, "at": home}]
        return {"id": witch, "name": witch, "title": witch, "won": "It ends.", "start": start} | {
            "stamina": "12",
            "tokens": "1",
            "home": home,
        }

    words = dict.fromkeys(("name", "summary", "opening", "credit"), "A duel.")
    duel = {"id": "duel", "map": "bridge", "rounds": "9", "forces": [force("madra", "A1"), force("pekka", "C1")]}
    data = edited("encounters", [duel | words])
    data["maps"] = [{"id": "bridge", "name": "Bridge", "columns": "3", "rows": "1", "circles": ["A1", "C1"]}]
    hex_ = {"id": "hex", "name": "Hex", "text": "Ow.", "cost": "1", "target": "witch", "range": "2", "copies": "20"}
    data["cards"]["spells"].append(hex_ | {"effects": [{"do": "wound", "amount": "9"}]})
    table = new_table("dark-rituals", [Player(played_by="bot")], seed="duel", pack=pin(data, FORMAT))
    play_software(table)
    result = table.game.result(table.position.state)
    assert (result["encounter"], result["rounds"], table.view(None).discards) == ("duel", 1, ("hex",))
