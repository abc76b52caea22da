from tests.rest.client import Table, beaten
from tests.rest.test_campaigns import campaign_of


def entries(viewer):
    return {entry["name"]: entry for entry in viewer.get("/facts")["ledger"]}


def test_each_entry_names_its_event_and_any_player_can_correct_it(server):
    table = server.table(2, care={"lines": ["spiders"]})
    ada, ben = table[1], table[2]
    ally = next(entry for entry in entries(ada).values() if entry["kind"] == "person")
    assert (ada.events()[ally["seq"] - 1]["type"], ally["known_by"], ally["status"]) == ("arrival", None, "present")

    assert ada.say(f"Correct: {ally['name']} is dead")["events"][0]["type"] == "corrected"
    assert (entries(ben)[ally["name"]]["status"], "(gone)" in ben.say("ledger")["reply"]) == ("gone", True)
    ben.post("/facts", {"name": ally["name"], "text": "Only resting.", "gone": False})
    assert entries(table.host)[ally["name"]]["text"] == "Only resting."

    assert table.host.refusal("POST", "/facts", {"text": "The key is lost."}) == (403, "seat_needed")
    assert ada.refusal("POST", "/facts", {"text": "no"}) == (422, "bad_correction")
    assert ada.refusal("POST", "/facts", {"text": "The spider is dead."}) == (422, "crosses_a_line")
    table.verified()


def test_a_branch_keeps_nothing_of_the_future(server):
    table = server.table()
    early = table[1].until(lambda state: state["asks"])["seq"]
    before = entries(table[1])
    table.play(beaten(4))
    later = entries(table[1])
    branch = Table(server, table[1].post("/branches", {"seq": early}))
    assert (entries(branch[1]), len(later) > len(before)) == (before, True)


def test_a_campaign_remembers_who_is_gone(server):
    campaign, _group = campaign_of(server)
    first = server.table(campaign=campaign)
    ally = next(name for name, entry in entries(first[1]).items() if entry["kind"] == "person")
    first[1].post("/facts", {"text": f"{ally} is dead."})
    first.play()
    second = server.table(campaign=campaign, seed="another")[1]
    assert (entries(second)[ally]["status"], "gone for good" in second.say(f"Where is {ally}?")["reply"]) == (
        "gone",
        True,
    )
