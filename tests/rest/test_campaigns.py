import asyncio
import json

from gm.records.record import parse_record
from gm.records.replay import verify
from gm.testing import InventingModel
from tests.databases import everything_in
from tests.rest.client import Table, beaten, example


def campaign_of(server, **body):
    made = server.post("/v1/campaigns", {"name": "Thursdays"} | body)
    group = server.bearing(made["token"])
    group.url += f"/v1/campaigns/{made['id']}"
    return made["id"], group


def played_out(server, **body):
    table = server.table([{"name": "Old Ada", "played_by": "bot"}], **body)
    table.host.until(lambda state: state["status"] == "over")
    return table


def names(group, kind):
    return [memory["name"] for memory in group.get()["memories"] if memory["kind"] == kind]


def test_the_next_game_opens_with_a_recap_and_brings_old_threads_back(server):
    campaign, group = campaign_of(server, care={"lines": ["spiders"]})
    first = played_out(server, campaign=campaign)
    (curse,), allies = names(group, "ending"), names(group, "person")
    assert curse == first.host.events("curse")[0]["data"]["name"]
    assert (len(allies), len(names(group, "place"))) == (3, 2)

    # The same seed would deal the same Curse, had it not been undone.
    assert server.table(campaign=campaign).host.events("curse")[0]["data"]["name"] != curse
    second = server.table(campaign=campaign, seed="another")
    ada, recap = second[1], second[1].events("recap")[0]["text"]
    assert recap.startswith("Previously") and curse.removeprefix("The ") in recap
    assert ada.get()["care"]["lines"] == ["spiders"]
    assert curse.removeprefix("The ") in ada.say("What happened last time?")["reply"]
    assert "an earlier tale" in ada.say(f"who is {allies[-1]}?")["reply"]

    second.play(lambda state: beaten(3)(state) and state["view"]["data"]["problem"])
    friend = ada.events("thread")[1]["data"]["name"]
    assert friend in allies
    ada.post("/moves", example(ada.ask(), text=f"{friend} held a rope steady while we climbed over it one by one."))
    assert ada.event(lambda event: event["type"] == "ruling" and event["data"]["ally"])
    second.play()
    assert [event["data"]["kind"] for event in ada.events("thread")] == ["keepsake", "ally", "deed"]
    assert group.get()["tales"] == 2
    second.verified()


def test_the_model_is_told_of_the_past(start):
    model = InventingModel()
    server = start(model)
    campaign, group = campaign_of(server)
    played_out(server, campaign=campaign)
    server.table(campaign=campaign, seed="another")[1].ask()
    assert f"Previously: {group.get()['chronicle'][0]['text']}" in model.requests[-1].user


def test_what_is_forgotten_or_deleted_is_not_recalled(server):
    campaign, group = campaign_of(server)
    first = played_out(server, campaign=campaign)
    ally = next(memory for memory in group.get()["memories"] if memory["kind"] == "person")
    group.ok("DELETE", f"/memories/{ally['id']}")
    assert ally["name"] not in json.dumps(server.table(campaign=campaign).host.events("recap")[0])
    first.host.ok("DELETE", "")
    assert server.table(campaign=campaign).host.events("recap") == group.get()["memories"] == []


def test_a_group_lists_exports_and_deletes_its_own_and_reaches_no_other(start):
    server = start()
    (campaign, group), (_, others) = campaign_of(server), campaign_of(server, name="Others")
    finished, playing = played_out(server, campaign=campaign), server.table(campaign=campaign)
    playing[1].post("/moves", example(playing[1].ask(), text="A very private joke."), key="k")
    assert [table["id"] for table in server.bearing(group.token).get("/v1/tables")["tables"]] == [
        playing.id,
        finished.id,
    ]
    assert [each["name"] for each in server.bearing(group.token).get("/v1/campaigns")["campaigns"]] == ["Thursdays"]
    assert playing.host.bearing(group.token).get()["host"]
    assert group.patch(name=" Fridays ")["name"] == "Fridays"

    for outsider in (others.token, playing.host.token):
        assert group.bearing(outsider).refusal("GET", "/export") == (403, "wrong_campaign")
    assert playing.host.bearing(others.token).refusal("GET") == (403, "wrong_table")
    assert group.bearing(None).refusal("DELETE") == (401, "token_needed")

    sealed, released = group.get("/export")["tables"]
    assert sealed["record"] is None and "A very private joke." in sealed["story"]
    assert asyncio.run(verify(parse_record(json.dumps(released["record"]), "record"))).table.over

    assert group.refusal("DELETE") == (409, "games_in_play")
    assert playing.host.get()["status"] == "playing"
    group.ok("DELETE", "?confirm=true")
    left = everything_in(server.database)
    assert [word for word in ("private joke", campaign, playing.id, finished.id, "Others") if word in left] == [
        "Others"
    ]


def test_a_branch_stays_out_of_the_campaigns_memory(server):
    campaign, group = campaign_of(server)
    table = server.table(campaign=campaign)
    branch = Table(server, table[1].post("/branches", {"seq": 1}))
    branch.play()
    assert (group.get()["memories"], len(group.get()["tables"])) == ([], 2)


def test_a_line_agreed_at_one_table_holds_for_the_next(server):
    campaign, _group = campaign_of(server, care={"lines": ["spiders"]})
    server.table(campaign=campaign, care={"veils": ["drowning"]})[1].post("/care", {"lines": ["dogs"]})
    assert server.table(campaign=campaign)[1].get()["care"] == {"lines": ["spiders", "dogs"], "veils": ["drowning"]}
