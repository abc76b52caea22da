import json
from base64 import b64encode
from pathlib import Path

import pytest

from gm.catalog import Player, new_table
from gm.catalog.installation import WORLDS
from gm.catalog.pack_report import showing_through
from gm.catalog.packs import load_pack
from gm.keeper.keeper import decide_alone
from gm.story.care import Care
from gm.testing import InventingModel
from tests.cli.command import tablekeeper
from tests.packs.folders import problems, write

ADVENTURE = """
game: antiquarian
title: Kepler Station
setting: A space station is falling out of orbit.
order: written
prizes: [the Captain's Log]
rivals: [{name: the Salvage Guild, leader: Foreman Okoye}]
perils: [the Caretaker]
abroad: {places: [{name: The Docks, scenes: [The customs drone, A leaking airlock, The pawnshop]}]}
wilderness: {places: [{name: The Hull, scenes: [A drifting suit]}]}
cities: {places: [{name: The Core, scenes: [The dead lift]}]}
"""
STATION = """
game: dark-amulet
setting: A space station is falling out of orbit.
problems: [The airlock jams, A mutiny in hydroponics]
locations: [The Docks, The Hull]
curses: [The Long Fall]
solutions: [A plasma cutter]
"""
OURS = ("Veiran", "shepherd", "turnip", "village", "goatherd", "hat", "guinea", "telegram", "professor")


def pack(text):
    Path("mine.yaml").write_text(text)
    return load_pack(Path("mine.yaml"), {})


def played(own, seed="seed", **more):
    table = new_table(own.kit.rules.id, [Player(played_by="bot")], seed=seed, pack=own.pinned, **more)
    events = list(table.opening)
    while due := table.next_for_software():
        table.position, events = (
            (change := decide_alone(table, *due).work_out(table, *due)).position,
            events + change.events,
        )
    assert table.over
    return events


@pytest.mark.parametrize("text", [ADVENTURE, STATION], ids=["antiquarian", "dark-amulet"])
def test_bare_titles_play_to_the_end_with_nothing_of_our_setting(text):
    own = pack(text)
    told = " ".join(event.text for seed in "abc" for event in played(own, seed))
    assert showing_through(own) == []
    assert [word for word in OURS if f" {word}" in told.replace(" hatch", "").replace(" hate", "")] == []
    assert "{" not in told and "The Docks" in told


def test_an_adventure_of_under_twenty_values_goes_in_its_written_order():
    assert len(ADVENTURE.replace(",", "\n").split("\n")) < 20
    written = ["The customs drone", "A leaking airlock", "The pawnshop", "A drifting suit", "The dead lift"]
    own, met = pack(ADVENTURE), set()
    for seed in "abcd":
        events = played(own, seed, options={"deaths": False})
        # A party that has its clues early leaves a place before its last scene.
        titles = [event.data["title"] for event in events if event.type == "scene" and event.data["title"] in written]
        assert titles == sorted(titles, key=written.index)
        places = [event.data["name"] for event in events if event.type == "arrival"]
        assert places == ["The Docks", "The Hull", "The Core"][: len(places)]
        met |= set(titles)
    assert met == set(written)


def test_problems_and_places_go_in_their_written_order_and_each_secret_in_its_time():
    text = STATION.replace("[The Long Fall]", "[{name: The Long Fall, secrets: [It was sabotage., You did it.]}]")
    events = played(pack(f"{text}order: written"))
    assert [e.data["card"] for e in events if e.type == "problem"][:2] == [
        "The airlock jams",
        "A mutiny in hydroponics",
    ]
    order = [
        e.data["text"] if e.type == "secret" else e.data["name"] for e in events if e.type in ("secret", "arrival")
    ]
    assert order == ["The Docks", "It was sabotage.", "The Hull", "You did it.", "The Long Fall"]


def test_a_line_mends_a_written_story_and_leaves_its_order_alone():
    own = load_pack(WORLDS / "hundred-year-tide", {})
    usual, careful = played(own), played(own, care=Care(("children",)))
    titles = [[event.data["card"] for event in events if event.type == "problem"] for events in (usual, careful)]
    assert titles[0] == titles[1]
    assert ["children" in " ".join(e.text for e in events[3:]) for events in (usual, careful)] == [True, False]


def test_an_opening_may_name_the_only_prize():
    told = [event.text for event in played(pack(ADVENTURE + "house: {opening: 'Bring back {prize}.'}"))]
    assert "Bring back the Captain's Log." in told


def test_naming_a_world_drops_our_epilogues_and_the_check_names_what_is_left():
    write({"story.yaml": "world: Kepler Station"}, "replace: [locations]\nlocations: [The Docks, The Hull]")
    own = load_pack(Path("mine"), {})
    assert "Veiran" not in json.dumps([own.pinned.data["story"], own.pinned.data["house"]])
    said = tablekeeper("pack", "check", "mine", "--games", 0).stdout
    assert "show through" in said and "  problems: " in said and "  curses: " in said and "  locations: " not in said


def test_every_fault_of_an_adventure_is_reported_in_one_run():
    manifest = "order: sideways\nprizes: [{legend: Old.}]\nrivals: [{goal: win}]\nperlis: [x]"
    found = "\n".join(problems({}, manifest, "antiquarian"))
    assert (found.count("it has no name"), "'sideways'" in found, "'perlis'" in found) == (2, True, True)


def test_a_model_never_invents_in_place_of_what_an_author_wrote(start):
    server = start(model := InventingModel())
    made = server.post("/v1/packs", {"files": {"mine.yaml": b64encode(ADVENTURE.encode()).decode()}})
    table = server.table(game="antiquarian", pack=made["id"])
    table.play(until=lambda state: table.host.events("scene"))
    assert table.host.events("prize")[0]["data"]["name"] == "the Captain's Log"
    assert table.host.events("scene")[0]["data"]["title"] == "The customs drone"
    assert not [each for each in model.requests if "yours to invent" in each.user or "1930s" in each.system]


@pytest.mark.parametrize("folder", sorted(WORLDS.iterdir()), ids=lambda folder: folder.name)
def test_each_world_that_we_ship_is_sound_and_its_own(folder):
    own = load_pack(folder, {})
    assert (showing_through(own), own.unread) == ([], ())
    assert played(own)[1].text.startswith(own.title)
