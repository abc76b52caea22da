from tests.campaigns.group import Group
from tests.rest.client import example


def test_one_link_seats_a_member_at_every_table_and_lists_those_that_wait(server):
    group = Group.start(server)
    ada, ben = (group.post("/members", {"name": name}) for name in ("Ada", "Ben"))
    assert ada["url"].endswith(f"/campaigns/{group.id}#member={ada['token']}")
    alone, together = group.table(), group.table([{"name": "Ben"}, {"name": "Ada"}])
    alone.settled()
    hers = server.at(alone.id, ada["token"])
    assert hers.post("/moves", example(hers.ask()))
    assert server.at(together.id, ada["token"]).get()["view"] == together[2].get()["view"]
    assert server.at(alone.id, ben["token"]).get()["asks"] == []

    alone.settled()
    read = group.bearing(ada["token"]).get()
    assert read["you"] == ada["id"] and alone.id in read["waiting_for_you"]
    assert alone.id not in group.bearing(ben["token"]).get()["waiting_for_you"]


def test_a_member_changes_only_what_is_theirs(server):
    group, other = Group.start(server), server.table()
    ada, ben = (group.post("/members", {"name": name}) for name in ("Ada", "Ben"))
    hers = group.bearing(ada["token"])
    assert hers.patch(f"/members/{ada['id']}", away=True)["away"]
    for method, path, body in (
        ("PATCH", f"/members/{ben['id']}", {"away": True}),
        ("PATCH", f"/members/{ada['id']}", {"name": "Cleo"}),
        ("POST", f"/members/{ben['id']}/link", None),
        ("POST", "/notes", {"text": "Ada is queen."}),
        ("GET", "/export", None),
        ("DELETE", "", None),
    ):
        assert hers.refusal(method, path, body) == (403, "wrong_campaign"), path
    assert other.host.bearing(ada["token"]).refusal("GET") == (403, "wrong_table")
    assert group.refusal("POST", "/members", {"name": " ada"})[0] in (409, 422)


def test_a_new_link_ends_the_old_one_and_shows_no_hand_that_was_held(server):
    group = Group.start(server)
    old, table = group.post("/members", {"name": "Ada"}), group.table(2)
    table.settled()
    held = table[1].get()["view"]["data"]["hand"]
    new = group.post(f"/members/{old['id']}/link")
    assert server.at(table.id, old["token"]).refusal("GET")[0] == 401
    assert server.at(table.id, new["token"]).get()["view"]["data"]["hand"] != held

    group.ok("DELETE", f"/members/{old['id']}")
    assert server.at(table.id, new["token"]).refusal("GET")[0] == 401
    assert [each["name"] for each in group.get()["members"]] == ["Ben"]
