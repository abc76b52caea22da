from tests.rest.client import example
from tests.rest.test_campaigns import campaign_of, names, played_out

HUNT = {"game": "antiquarian"}


def test_three_people_and_a_human_keeper_finish_a_game_on_examples_alone(server):
    seats = [{"name": "Ada"}, {"name": "Ben"}, {"played_by": "bot"}, {"name": "Gwen", "role": "keeper"}]
    table = server.table(seats, options={"start": "city"}, **HUNT)
    state = table.play(lambda state: state["view"]["data"]["rolls"] > 1)
    assert all(word in table[1].get()["view"]["text"] for word in ("Clues", "Rivals", "Composure", "resists with"))
    assert [seat["name"] for seat in state["seats"][-2:]] == ["The rivals", "The Peril"]
    assert table.play()["result"]["ending"]
    table.verified()


def test_a_character_is_made_by_form_and_a_turn_is_played_by_typing(server):
    ada = server.table(options={"start": "home"}, **HUNT)[1]
    ada.move("build")
    for _step in range(3):
        ada.move()
    ask = ada.ask()
    assert ask["options"][0]["schema"]["properties"]["points"]["x-total"] == 6
    assert ada.refusal("POST", "/moves", example(ask, points={"biff": 1})) == (422, "bad_argument")
    while ada.ask()["text"] != "What do you do?":
        ada.move()
    assert ada.say("1")["read_as"] == "move"
    assert ada.ask()["text"].startswith("Roll")
    assert "rolled" in ada.say("yes")["reply"]


def test_no_person_can_take_a_factions_seat(server):
    host = server.table(**HUNT).host
    for change in ({"open": True}, {"played_by": "person", "name": "Spy"}):
        assert host.refusal("PATCH", "/seats/rivals", change) == (422, "bad_seat")
    assert server.refusal("POST", "/v1/tables", HUNT | {"seats": [{"name": "Spy", "role": "rivals"}]}) == (
        422,
        "no_such_role",
    )


def test_a_scene_and_the_packs_own_prose_can_be_struck(server):
    table = server.table(options={"start": "home"}, **HUNT)
    table.play(lambda state: state["view"]["data"]["facing"])
    ada, struck = table[1], [table[1].events(kind)[-1] for kind in ("scene", "faction", "story")]
    for event in struck:
        ada.post("/strikes", {"seq": event["seq"]})
        ada.event(lambda new, old=event: new["type"] == old["type"] and new["data"].get("replaces") == old["seq"])
    shown = str([ada.get(), ada.get("/story"), ada.get("/facts"), ada.events()])
    assert not any(max(event["data"]["text"].replace("'", '"').split('"'), key=len)[:40] in shown for event in struck)
    table.verified()


def test_a_campaign_brings_the_rivals_back_for_a_new_prize(server):
    campaign, group = campaign_of(server)
    first = played_out(server, campaign=campaign, **HUNT).host
    second = server.table(campaign=campaign, **HUNT)
    second.play(lambda state: state["view"]["data"]["facing"])
    (prize,), rivals = names(group, "ending"), first.events("faction")[0]["data"]["name"]
    assert prize in second[1].events("recap")[0]["text"]
    assert second[1].events("prize")[0]["data"]["name"] != prize
    assert second[1].events("faction")[0]["text"].startswith(f"Your old rivals: {rivals}")
    assert server.table(campaign=campaign)[1].ask()
