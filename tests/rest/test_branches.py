from gm.base.text import sentences
from tests.rest.client import Table, beaten


def game_in(state):
    return state["view"], state["asks"], state["waiting_for"]


def test_a_branch_is_the_table_as_it_was_with_the_same_dice_and_the_original_is_untouched(server):
    table = server.table([{"name": "Ada"}])
    table.play(beaten(2))
    then, told_then = table[1].get(), table[1].events()
    table.play(beaten(4))
    now, told_now = table[1].get(), table[1].events()

    branch = Table(server, table[1].post("/branches", {"seq": then["seq"]}))
    state = branch[1].get()
    assert game_in(state) == game_in(then)
    assert (state["rewound"], state["parent"], state["seed_hash"]) == (True, table.id, then["seed_hash"])
    assert branch[1].events()[:-1] == told_then

    branch[1].move("play", text="I juggled three turnips until it let us by.")
    branch.play(beaten(4))
    rolls = [[event["data"]["dice"]["faces"] for event in each[1].events("test")] for each in (table, branch)]
    assert rolls[0][: min(map(len, rolls))] == rolls[1][: min(map(len, rolls))]
    assert (table[1].get(), table[1].events()) == (now, told_now)
    assert table[1].bearing(branch[1].token).refusal("GET")[0] == 403
    table.host.patch(status="abandoned")
    branch.verified()


def test_the_seed_stays_secret_until_the_whole_family_has_ended(server):
    table = server.table(seed="open sesame")
    branch = Table(server, table.host.post("/branches", {"seq": 1}))
    branch.play()
    assert branch[1].refusal("GET", "/record") == (409, "record_sealed")
    assert "open sesame" not in f"{branch[1].get()} {branch[1].events()} {branch[1].get('/story')}"
    table.host.patch(status="abandoned")
    assert branch[1].get("/record")["seed"] == branch[1].events("ended")[0]["data"]["seed"] == "open sesame"


def test_going_back_unstrikes_nothing_and_lifts_no_line(server):
    table = server.table()
    problem = table[1].event(lambda event: event["type"] == "problem")
    table[1].post("/strikes", {"care": {"lines": ["geese"]}})
    for seq in (1, problem["seq"]):
        ada = Table(server, table[1].post("/branches", {"seq": seq}))[1]
        state = ada.until(lambda state: state["asks"] and len(state["view"]["data"]["problem"]["text"]) > 20)
        assert state["care"]["lines"] == ["geese"]
        assert sentences(problem["data"]["text"])[0] not in f"{state} {ada.events()} {ada.get('/story')}"


def test_only_a_solo_table_branches_and_only_from_its_own_past(server):
    pair, solo = server.table(2), server.table()
    assert pair[1].refusal("POST", "/branches", {"seq": 1}) == (409, "not_solo")
    pair[2].move()
    pair[2].patch("/seats/p2", played_by="bot")
    assert pair[1].refusal("POST", "/branches", {"seq": 1}) == (409, "not_solo")
    assert solo[1].refusal("POST", "/branches", {"seq": 999}) == (422, "no_such_event")
    solo.play()
    assert solo[1].refusal("POST", "/branches", {"seq": solo[1].get()["seq"]}) == (409, "nothing_to_play")


def test_a_host_cannot_branch_a_guests_game_to_see_their_hand(server):
    table = server.table([{"open": True}])
    guest = server.claim(table.made["invitation"]["code"], name="Ada")
    guest.ask()
    assert table.host.refusal("POST", "/branches", {"seq": 1}) == (403, "seat_needed")
    assert guest.post("/branches", {"seq": len(guest.events())})["id"] != table.id
