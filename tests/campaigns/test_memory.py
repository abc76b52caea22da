import json

from gm.testing import ScriptedModel
from gm.testing.fakes import invent
from tests.campaigns.group import Group

SECRET = "The ferryman is Ada's lost uncle."
FIRST_FIELDS = ("id", "name", "care", "tales", "created_at", "memories", "tables")


def test_a_note_for_the_keeper_reaches_the_model_and_no_player(start):
    model = ScriptedModel(lambda request: f"<think>{SECRET}</think>{invent(request.user, request.schema)}")
    group = Group.start(start(model))
    member = group.post("/members", {"name": "Ada"})
    group.post("/notes", {"text": "Salt is money here."})
    group.post("/notes", {"text": SECRET, "secret": True})
    table = group.table()
    table[1].move()
    table.settled()
    prompts = "".join(each.system + each.user for each in model.requests)
    assert SECRET in prompts and "Salt is money here." in prompts

    seen = [table[1].get(), table[1].events(), table[1].get("/sheets/campaign"), group.bearing(member["token"]).get()]
    table.host.patch(status="abandoned")
    assert "lost uncle" not in json.dumps([*seen, table[1].get("/record"), table[1].get("/story")])
    assert "Salt is money" in json.dumps(seen[-1]) and SECRET in [each["text"] for each in group.get()["notes"]]


def test_what_the_organiser_edits_adds_or_closes_holds_from_the_next_game(server):
    group = Group.start(server)
    group.played()
    group.patch(f"/memories/{group.get()['chronicle'][0]['id']}", text="They mostly argued about cheese.")
    for thread in group.open_threads():
        group.patch(f"/memories/{thread['id']}", gone=True)
    group.post("/threads", {"kind": "promise", "name": "Old Wenna", "text": "You promised Old Wenna a goat."})
    story = group.played(seed="another").host.get("/story")
    assert "They mostly argued about cheese." in story and "You promised Old Wenna a goat." in story
    assert group.refusal("PATCH", "/memories/9.9", {"text": "No."})[0] == 404


def test_whoever_is_gone_is_remembered_once_under_the_game_that_lost_them(server):
    group = Group.start(server)
    group.played()
    person = next(each for each in group.get()["memories"] if each["kind"] == "person" and not each["gone"])
    group.patch(f"/memories/{person['id']}", gone=True)
    second = group.played(seed="another")
    assert [each["id"] for each in group.get()["memories"] if each["name"] == person["name"]] == [person["id"]]
    assert person["name"] not in [each["data"]["who"] for each in second.host.events("thread_returns")]


def test_a_line_drawn_later_keeps_an_old_thread_out_of_the_next_game(server):
    group = Group.start(server)
    group.post("/threads", {"kind": "debt", "name": "Old Wenna", "text": "You owe Old Wenna a jar of spiders."})
    group.post("/notes", {"text": "Spiders rule the north."})
    group.patch(care={"lines": ["spiders"]})
    story = group.played().host.get("/story")
    assert "jar of spiders" not in story and "rule the north" not in story


def test_a_campaign_is_imported_whole_and_plays_on(server):
    group = Group.start(server, season_length=3)
    first = group.played(2)
    group.post("/notes", {"text": SECRET, "secret": True})
    playing = group.table(2, seed="another")
    export = group.get("/export")
    copy = Group.of(server, server.post("/v1/campaigns/import", export))
    assert copy.made["left_out"] == [playing.id]

    def kept(campaign):
        heroes = [(each["name"], each["hero"]) for each in campaign["members"]]
        return heroes, [campaign[part] for part in ("season", "chronicle", "threads", "notes", "cast", "tales")]

    assert kept(copy.get()) == kept(group.get())
    (table,) = copy.get()["tables"]
    assert server.at(table["id"], copy.token).get("/story") == first.host.get("/story")
    assert copy.table(2, seed="another").host.events("recap")[0]["text"] == playing.host.events("recap")[0]["text"]

    # The first release exported no more than this.
    older = {"campaign": {k: export["campaign"][k] for k in FIRST_FIELDS}, "tables": export["tables"]}
    gained = Group.of(server, server.post("/v1/campaigns/import", older)).get()
    assert gained["chronicle"] and [each["name"] for each in gained["members"] if each["hero"]] == ["Ada", "Ben"]

    export["tables"][1]["record"]["seed"] = "forged"
    assert server.refusal("POST", "/v1/campaigns/import", export) == (422, "bad_export")


def test_a_note_cannot_be_closed_and_says_so(server):
    group = Group.start(server)
    note = group.post("/notes", {"text": "Salt is money here."})
    assert group.refusal("PATCH", f"/memories/{note['id']}", {"gone": True}) == (422, "cannot_close")
