"""How a conversation finds its game, and no other."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from gm.testing import InventingModel
from tests.chat.chatting import DEED, OTHER_DEED, Chat, dice, download, foot, marker, played, tables, user
from tests.databases import everything_in
from tests.keeper.narrators import later_parts, tells_a_deed


def test_the_first_reply_is_a_lobby_that_stores_nothing(mine):
    chat = Chat(mine)
    assert "Type `start`" in chat.say("start")
    assert "violence=low / heroic / horror" in chat.say("Options")
    assert "d20" in chat.say("how do I play?")
    assert "No game has begun" in chat.say(DEED)
    assert "must be one of: low" in chat.say("start violence=lots")
    assert "could not make out “hurry”" in chat.say("start, and hurry")
    assert tables(mine) == []


@pytest.mark.parametrize(
    ("line", "seats", "more"),
    [
        ("  START! ", ["You"], {}),
        ("`start as Ada with 2 bots`", ["Ada", "bot", "bot"], {}),
        ("let's begin as Zoë Quinn, with a companion", ["Zoë Quinn", "keeper"], {}),
        ("Yes", ["You"], {}),
        ("start the Dark Amulet as Ada and 1 bot", ["Ada", "bot"], {}),
        (
            "start without spiders, snakes and 1 bot",
            ["You", "bot"],
            {"care": {"lines": ["spiders, snakes"], "veils": []}},
        ),
        ("play in Polish without spiders", ["Ty"], {"language": "pl", "care": {"lines": ["spiders"], "veils": []}}),
        ('start name="Ada, as was" Violence = HORROR.', ["Ada, as was"], {"options": {"violence": "horror"}}),
    ],
)
def test_a_game_is_set_up_in_words(mine, line, seats, more):
    chat = Chat(mine)
    chat.say("Hello")
    chat.say(line)
    record = chat.record()
    assert [seat["name"] or seat["played_by"] for seat in record["players"]] == seats
    assert record | more == record


def test_two_chats_that_say_the_same_have_a_game_each(mine):
    one, other = Chat(mine).begin(), Chat(mine).begin()
    one.say(DEED)
    assert marker(one.history[3]["content"]) != marker(other.last)
    assert played(mine) == [1, 0]


def test_another_key_cannot_reach_a_game_even_with_its_marker(house, mine):
    chat, theirs = Chat(mine).begin(), house.bearing(next(house.keys))
    intruder = Chat(theirs, history=chat.history)
    assert "No game here has that mark" in intruder.say(DEED)
    assert "No game here has that mark" in Chat(theirs).say(f"resume {marker(chat.last)}")
    assert "Problem 1" not in Chat(theirs).say(f"### Task: give a summary\n<chat_history>{chat.last}</chat_history>")
    assert "Problem 1" in Chat(theirs, history=chat.history[:2]).say("start seed=tavern")
    assert (played(mine), played(theirs)) == ([0], [0])

    # With the right key again, the chat has not lost its place.
    assert dice(Chat(mine, history=intruder.history).say(DEED))


def test_a_game_outlives_its_server_and_the_database_holds_no_marker(start, database):
    chat = Chat(start()).begin()
    rolled = dice(chat.say(DEED))
    link = chat.say("story")
    chat.say("save")

    after = Chat(start(), history=chat.history[3:5])
    assert dice(after.ask(after.history)) == rolled
    after.history = chat.history[-1:]
    assert dice(after.say(OTHER_DEED))
    secrets = [marker(each["content"])[-16:] for each in chat.history[1::2]] + [link.split("/tales/")[1][:16]]
    stored = everything_in(database)
    assert [secret for secret in secrets if secret in stored] == []


def test_a_game_is_carried_into_a_new_chat_and_back_from_another_model(mine):
    chat = Chat(mine).begin()
    chat.say(DEED)
    asked = chat.say("Can I save the game?")
    carried = Chat(mine, "antiquarian")
    assert foot(carried.say(f"  RESUME `{marker(asked).upper()}` ")) == foot(asked)
    assert "The Curse" in carried.last
    assert dice(carried.say(OTHER_DEED))
    assert played(mine) == [2]

    chat.game = "antiquarian"
    assert f"resume {marker(asked)}" in chat.say(DEED)
    assert "# Antiquarian Adventures" in chat.last
    assert played(mine) == [2]


def test_regenerating_retells_one_outcome(with_a_model):
    tellings = iter(f"The {beast} looks up from its supper." for beast in ("heron", "badger", "otter", "vole", "stoat"))

    class Varied(InventingModel):
        async def answer(self, request):
            if tells_a_deed(request) or "takes the place of a passage" in request.after_the_story:
                self.requests.append(request)
                yield next(tellings) + later_parts(request)
                return
            async for piece in super().answer(request):
                yield piece

    with with_a_model(model := Varied()) as server:
        chat = Chat(server, stream=True).begin()
        replies = [chat.say(DEED), chat.regenerate(), chat.regenerate()]
        retried = chat.regenerate(extra_headers={"X-Stainless-Retry-Count": "1"})
        guided = chat.ask([*chat.history[:-1], user("Make it spookier")])
        pressed = chat.say("Add Details")

        for reply, beast in zip(
            [*replies, retried, guided, pressed], ("heron", "badger", "otter", "otter", "vole", "stoat"), strict=True
        ):
            assert reply.count("its supper") == 1
            assert dice(reply) == dice(replies[0])
            assert beast in reply
            assert foot(reply) == foot(replies[0])
        assert not any("too much" in request.user for request in model.requests), "nobody minded the first telling"
        assert "stoat" in chat.say("story")
        assert "heron" not in chat.last
        record = chat.record()
        assert sum(move["by"] == "person" for move in record["moves"]) == 1


def test_an_edit_branches_from_exactly_there_and_leaves_the_original_whole(mine):
    chat = Chat(mine).begin()
    first = chat.say(DEED)
    chat.say(OTHER_DEED)
    chat.say(DEED)
    original = chat.copy()

    assert "rewound" in chat.edit("look", back=2)
    assert foot(chat.last) == foot(first)
    assert played(mine) == [3, 1]
    assert dice(chat.say(OTHER_DEED)) == dice(original.history[7]["content"])
    assert foot(original.ask(original.history[:5])) == foot(first), "an old turn is shown as it stood"
    assert "rewound" not in original.say("pass")
    assert played(mine) == [3, 2]
    assert "passed" in original.last


def test_editing_a_line_that_played_nothing_makes_no_branch(mine):
    chat = Chat(mine).begin()
    assert "Did you mean help?" in chat.say("hlep")
    assert "Now tell it" in chat.edit("2")
    assert "forgotten queen" in chat.copy().say("I waved it about until the way was clear")
    assert played(mine) == [1]


def test_the_record_waits_for_the_end_and_loses_no_branch(mine):
    chat = Chat(mine).begin()
    chat.say(DEED)
    original = chat.copy()
    chat.edit(OTHER_DEED)
    assert "Finish the game first" in chat.say("record")
    story = download(mine, chat.say("story"))
    assert mine.http.get(str(story.url).replace("story.md", "record.json")).status_code == 409
    assert mine.bearing(story.url.path.split("/")[3]).refusal("GET", f"/v1/tables/{tables(mine)[1]}")[0] == 401

    assert chat.record()["seed"] == "tavern"
    assert dice(original.say(OTHER_DEED))
    assert "Type `start`" in chat.say("new game")


def test_the_same_request_many_times_at_once_is_one_game_and_one_move(start):
    server = start()
    chat = Chat(server)
    chat.say("Hello")
    with ThreadPoolExecutor(4) as pool:
        for line in ("start", DEED):
            replies = list(pool.map(chat.ask, [[*chat.history, user(line)]] * 4))
            assert len({(marker(reply), foot(reply)) for reply in replies}) == 1
            chat.history += [user(line), {"role": "assistant", "content": replies[0]}]
    assert sum(move["by"] == "person" for move in chat.record()["moves"]) == 1
    assert len(tables(server)) == 1


def test_a_deleted_game_is_named_as_missing_and_no_new_one_takes_its_place(mine):
    chat = Chat(mine).begin()
    mine.ok("DELETE", f"/v1/tables/{tables(mine)[0]}")
    assert "Nothing was played" in chat.say(DEED)
    assert tables(mine) == []


def test_talk_about_the_chat_is_never_rolled_as_a_move(mine):
    chat, other = Chat(mine).begin(), Chat(mine).begin("seed=other")
    for line, answer in {
        "let's start a new game": "Type `start`",
        "export the game as a file": "Finish the game first",
        "I want to stop playing": "Every move is saved",
        "I'm done for today": "Every move is saved",
        f"I want to go on with my other game, {marker(other.last)}, if that is all right": foot(other.last),
    }.items():
        assert answer in chat.copy().say(line), line
    for line in ("please continue", "try again"):
        chat.copy().say(line)
    assert played(mine) == [0, 0]


def test_a_deleted_reply_costs_no_move_silently(mine):
    chat = Chat(mine).begin()
    chat.say("hint")
    del chat.history[-1]
    rolled = dice(chat.say(DEED))
    del chat.history[-3], chat.history[-1]
    assert "Your last one was not played" in chat.say(OTHER_DEED)
    assert dice(chat.last) == rolled
    assert played(mine) == [1]


def test_the_story_from_an_earlier_point_does_not_tell_its_future(mine):
    chat = Chat(mine).begin()
    chat.say(DEED)
    chat.say(OTHER_DEED)
    assert "long pole" in chat.edit("story")
    assert "waved it about" not in chat.last
