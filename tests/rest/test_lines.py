"""Whoever sets a line is told how it was understood, and nobody else learns who they were."""

import json

from tests.rest.client import Table

WITH_A_GUEST = [{"name": "Ada"}, {"open": True}]


def all_that_is_shown(viewer):
    return json.dumps([viewer.get(), viewer.events(), viewer.get("/story"), viewer.get("/sheets/recap")])


def totals(viewer):
    return [event["data"]["dice"] for event in viewer.events("test")]


def claim(server, table, line):
    body = {"code": table.made["invitation"]["code"], "name": line.title()[:3], "care": {"lines": [line]}}
    claimed = server.post("/v1/invitations/claim", body)
    return server.at(table.id, claimed["token"]), claimed["understood"]


def test_every_way_to_set_one_answers_with_its_meaning(server):
    care = {"lines": ["kids getting hurt"]}
    table, campaign = server.table(care=care), server.post("/v1/campaigns", {"name": "Ours", "care": care})
    answers = [
        table.made,
        campaign,
        server.bearing(campaign["token"]).patch(f"/v1/campaigns/{campaign['id']}", care=care),
        table.host.patch(care=care),
        table[1].post("/care", care),
        table[1].post("/strikes", {"care": care}),
    ]
    assert [answer["understood"][0]["subjects"] for answer in answers] == [["children"]] * 6
    assert "snakes and serpents" in table[1].say("line: cobras")["reply"]
    assert table.host.get()["care"]["lines"] == ["kids getting hurt", "cobras"]
    assert "taken to mean" not in all_that_is_shown(table.host)


def test_a_game_whose_rules_name_the_subject_says_so(server):
    lines = ["witches", "burning people alive", "spiders", "buckets, don't ask"]
    understood = server.table(game="dark-rituals", care={"lines": lines}).made["understood"]
    assert ["Another game may suit" in each["text"] for each in understood] == [True, True, False, False]


def test_a_lone_guests_line_holds_and_is_shown_to_nobody_here_or_in_the_next_game(server):
    campaign = server.post("/v1/campaigns", {"name": "Ours"})
    table = server.table(WITH_A_GUEST, campaign=campaign["id"])
    ben, understood = claim(server, table, "I don't want spiders")
    assert understood[0]["subjects"] == ["spiders"]
    table.host.patch(care={"lines": ["clowns"]})
    sequel = server.table(campaign=campaign["id"])
    for viewer in (table[1], ben, sequel[1]):
        viewer.ask()
        assert "spiders" not in all_that_is_shown(viewer)
        assert viewer.refusal("POST", "/messages", {"text": "Is that a tarantula?"}) == (422, "crosses_a_line")
    assert "spiders" not in json.dumps(server.bearing(campaign["token"]).get(f"/v1/campaigns/{campaign['id']}"))


def test_a_claim_with_a_line_looks_just_like_one_without(server):
    def watched(care):
        table = server.table([*WITH_A_GUEST, {"open": True}])
        server.claim(table.made["invitation"]["code"], name="Ben", care=care)
        return table[1].get() | {"id": None}, table[1].events()

    assert watched({"lines": ["spiders"]}) == watched({})


def test_several_guests_lines_are_listed_together_at_the_start_in_no_telling_order(server):
    table = server.table([*WITH_A_GUEST, {"open": True}])
    claim(server, table, "wolves")
    claim(server, table, "clowns")
    assert [event["data"]["lines"] for event in table[1].events("care")] == [["clowns", "wolves"]]
    assert table.verified()["care"] == {"lines": [], "veils": []}


def test_a_line_that_comes_with_a_seat_in_mid_game_makes_no_event(server):
    table = server.table(WITH_A_GUEST)
    table.host.patch(status="playing")
    seen = table[1].ask() and table.settled() and len(table[1].events())
    claim(server, table, "wolves")
    assert {event["type"] for event in table[1].events()[seen:]} == {"seat_taken", "resealed"}
    assert table[1].refusal("POST", "/messages", {"text": "Is there a wolf?"}) == (422, "crosses_a_line")
    table.verified()


def test_a_campaign_that_has_no_room_for_a_line_refuses_it(server):
    campaign = server.post("/v1/campaigns", {"name": "Full", "care": {"lines": [letter * 56 for letter in "abcdef"]}})
    one, other = (server.table(campaign=campaign["id"]) for _table in range(2))
    one[1].post("/care", {"lines": ["g" * 40]})
    assert other[1].refusal("POST", "/care", {"lines": ["h" * 40]}) == (422, "too_much_care")
    assert len(other[1].get()["care"]["lines"]) == 6


def test_a_passage_that_the_rules_told_long_ago_can_be_struck_and_its_card_goes_with_it(server):
    table = server.table()
    table.play(lambda state: len(state["view"]["data"]["beaten"]) >= 1)
    arrival, rolled = table[1].events("arrival")[0], totals(table[1])
    assert arrival["seq"] not in table[1].get()["strikeable"]
    table[1].post("/strikes", {"seq": arrival["seq"]})
    table.settled()
    assert arrival["data"]["ally"] not in all_that_is_shown(table[1]).replace('\\"', '"')
    assert totals(table[1]) == rolled != []
    assert table[1].refusal("POST", "/strikes", {"seq": arrival["seq"]}) == (409, "not_strikeable")
    assert table[1].refusal("POST", "/strikes", {"seq": 1}) == (409, "not_strikeable")

    branch = Table(server, table[1].post("/branches", {"seq": arrival["seq"] + 3}))
    assert arrival["data"]["ally"] not in all_that_is_shown(branch[1]).replace('\\"', '"')
    branch.host.patch(status="abandoned")
    table.verified()


def test_an_earlier_passage_is_found_by_its_words(server):
    ada = server.table()[1]
    ada.ask()
    assert ada.refusal("POST", "/messages", {"text": "strike that: nowhere to be found"}) == (409, "not_strikeable")
    ada.say("strike that: It is a Tuesday")
    assert ada.events("prologue")[0]["data"] == {"struck": True}


def test_an_unlisted_line_is_never_quoted_and_a_host_can_lift_it(server):
    campaign = server.post("/v1/campaigns", {"name": "Ours"})
    table = server.table(WITH_A_GUEST, campaign=campaign["id"])
    claim(server, table, "hospitals, my dad is ill")
    refused = table[1].send("POST", "/messages", {"text": "Is there a hospital here?"}).json()["detail"]
    assert "doctors, hospitals" in refused and "dad" not in refused
    table.host.patch(drop_unlisted=True)
    server.bearing(campaign["token"]).patch(f"/v1/campaigns/{campaign['id']}", drop_unlisted=True)
    for ada in (table[1], server.table(campaign=campaign["id"])[1]):
        assert ada.say("Is there a hospital here?")["read_as"] == "question"
