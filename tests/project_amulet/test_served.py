from tests.rest.servers import in_a_thread


def test_two_people_a_bot_and_a_human_keeper_play_over_rest(tmp_path):
    with in_a_thread(f"sqlite:///{tmp_path / 'served.db'}") as server:
        seats = [{"name": "Ada"}, {"name": "Ben"}, {"played_by": "bot"}, {"name": "Gwen", "role": "keeper"}]
        table = server.table(seats, game="project-amulet", options={"depth": 1}, seed="served")
        state = table.play(lambda state: state["view"]["data"]["recent"])
        view = table[1].get()["view"]
        (room,) = view["data"]["level"]["rooms"].values()
        assert "```text" in view["text"] and room["card"].upper() in view["text"]
        assert state["view"]["data"]["heroes"]["p1"]["cell"] == room["teleporter"]
        assert [table[1].say(line)["read_as"] for line in ("drink a potion", "explore")] == ["illegal", "move"]
        assert table.play(lambda state: state["view"]["data"]["round"] > 6)["status"] == "playing"
