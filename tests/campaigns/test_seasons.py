import json

import pytest

from gm.catalog.games import all_kits
from gm.testing import InventingModel
from tests.campaigns.group import Group


def asked_for(kind):
    return lambda viewer: any(option["kind"] == kind for ask in viewer.get()["asks"] for option in ask["options"])


def test_a_season_brings_back_its_heroes_and_threads_and_ends_by_its_clock(server):
    group = Group.start(server, season_length=2)
    first = group.played(2)
    after, (hero, threads) = group.get(), (group.member("Ada")["hero"], group.open_threads())
    season, recap = after["season"], after["chronicle"][0]["text"]
    assert (season["game"], hero["tales"]) == (2, [1]) and season["heading"] and hero["marks"] and threads
    assert season["clock"] == first.host.events("season_clock")[0]["data"]["clock"]

    second = group.table(2, seed="another")
    assert recap in second[1].events("recap")[0]["text"]
    assert recap in json.dumps(second[1].say("What happened last week?")["reply"], ensure_ascii=False)
    second.play()
    assert hero["title"] in [each["data"]["title"] for each in second.host.events("hero_returns")]
    (back,) = second.host.events("thread_returns")
    assert back["data"]["who"] in [each["name"] for each in threads]
    assert second.host.events("confrontation")[0]["data"]["adversary"] == season["adversary"]
    ending = second.host.events("season_ends")[0]["data"]["ending"]

    after = group.get()
    assert after["season"]["earlier"] == [{"adversary": season["adversary"], "ending": ending}]
    assert (after["season"]["number"], after["season"]["game"]) == (2, 1)
    assert group.member("Ada")["hero"]["tales"] == [1, 2]
    assert [each["gone"] for each in after["threads"] if each["text"] == back["data"]["owed"]] == [True]
    second.verified()


def test_a_thread_that_is_put_off_stays_open(server):
    group = Group.start(server)
    group.played()
    table, open_before = group.table(seed="another"), group.open_threads()
    table.play(lambda _state: asked_for("put_off")(table[1]))
    table[1].say("2, not while the road is this bad")
    table.play()
    assert table.host.events("thread_answered")[0]["data"]["text"] == "not while the road is this bad"
    assert all(each in group.open_threads() for each in open_before)


def test_a_retired_hero_leaves_a_keepsake_and_whoever_misses_a_week_keeps_theirs(server):
    group = Group.start(server)
    group.played(2)
    ada, ben = group.member("Ada"), group.member("Ben")
    (keepsake,) = [each["name"] for each in ada["hero"]["marks"] if each["kind"] == "keepsake"]
    assert group.patch(f"/members/{ada['id']}", retire=True)["hero"] is None

    second = group.played([{"name": "Ada"}, {"name": "Cleo"}], seed="another")
    assert keepsake in second.host.get("/story")
    assert [each["title"] for each in group.member("Ada")["former_heroes"]] == [ada["hero"]["title"]]
    assert [group.member(name)["hero"]["tales"] for name in ("Ada", "Cleo")] == [[2], [2]]
    assert group.member("Ben") == ben


@pytest.mark.parametrize("kit", all_kits(), ids=lambda kit: kit.rules.id)
def test_every_game_hands_something_on_to_the_next(server, kit):
    group = Group.start(server)
    options = {"strength": "novice"} if kit.rules.id == "dark-rituals" else {}
    how = {"game": kit.rules.id, "options": options}
    first = group.table([{"name": "Ada", "played_by": "bot"}], **how)
    first.host.until(lambda state: state["status"] == "over")
    campaign, second = group.get(), group.table(seed="another", **how)
    second[1].ask()
    assert campaign["chronicle"][0]["text"] in second[1].events("recap")[0]["text"]
    assert campaign["season"]["clock"] == first.host.events("season_clock")[0]["data"]["clock"]


def test_a_capable_model_writes_the_chronicle_and_is_told_it_next_time(start):
    model = InventingModel()
    group = Group.start(start(model))
    first = group.played()
    (written,) = first.host.events("chronicled")
    assert written["data"]["by"] == "model" and group.open_threads()
    first.verified()
    group.table(seed="another")[1].ask()
    assert group.get()["chronicle"][0]["text"] in model.requests[-1].system + model.requests[-1].user


def test_a_rest_heals_scars_at_once_and_helps_a_group_that_is_never_tested(server):
    group = Group.start(server)
    first = group.table()
    first.play(lambda _state: asked_for("go")(first[1]))
    first[1].move("go", heading="rest")
    first.play()
    assert "scar" in [each["kind"] for each in group.member("Ada")["hero"]["marks"]]
    second = group.played(3, seed="another")
    assert [
        each["kind"] for each in second.host.events("hero_returns")[0]["data"]["marks"] if each["kind"] == "scar"
    ] == []
    assert second.host.get("/story").count("a head start") == 3


def test_a_model_reads_free_words_at_each_of_a_seasons_asks(start):
    model = InventingModel()
    group = Group.start(start(model), season_length=2)
    for seed, kinds in (("first", ["go"]), ("last", ["settle", "face"])):
        table = group.table(seed=seed)
        for kind in kinds:
            table.play(lambda _state, kind=kind, table=table: asked_for(kind)(table[1]))
            before = len(model.requests)
            assert table[1].say("I blow the old wren down from the gutter and hold out my hands")["read_as"]
            assert any("old wren" in each.user for each in model.requests[before:])
        table.play()
