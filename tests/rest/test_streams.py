from gm.testing import InventingModel, ModelError, ScriptedModel
from gm.testing.fakes import invent
from tests.rest.client import beaten, eventually, up_to
from tests.rest.models import SENTENCES, Halting


def is_narration(item):
    return item["type"] == "narration"


def joined(items):
    """As a client shows the pieces."""
    text = ""
    for piece in (item for item in items if item["type"] == "narration.delta"):
        assert "seq" not in piece
        text = ("" if piece["restart"] else text) + piece["text"]
    return text


def test_a_stream_that_is_cut_again_and_again_has_no_gap_or_repeat_and_ends_with_the_game(server):
    table = server.table([{"name": "Ada"}, {"played_by": "bot"}])
    ada, received = table[1], []
    for number in range(1, 9):
        with ada.stream(last=len(received)) as events:
            table.play(beaten(number))
            received += [next(events) for _ in range(number)]
    with ada.stream(last=len(received)) as events:
        table.play()
        received += events
    assert received == ada.events()
    assert received[-1]["type"] == "ended"


def test_dice_come_first_and_narration_arrives_as_it_is_written_on_any_worker(start):
    model = Halting()
    table = start(model).table()
    table[1].ask()
    elsewhere = start(model).at(table.id, table[1].token)
    with table[1].stream() as here, elsewhere.stream() as there:
        table[1].move()
        begun = [up_to(items, lambda item: item["type"] == "narration.delta") for items in (here, there)]
        assert [joined(items) for items in begun] == [SENTENCES[0]] * 2
        assert "test" in [item["type"] for item in begun[0]]

        with elsewhere.stream(last=begun[0][-2]["seq"]) as reconnected:
            assert joined([next(reconnected)]) == SENTENCES[0]

        model.go_on.set()
        for start_of, items in zip(begun, (here, there), strict=True):
            *pieces, stored = start_of + up_to(items, is_narration)
            assert joined(pieces) == stored["text"]
            assert (stored["text"].startswith(" ".join(SENTENCES)), stored["data"]["by"]) == (True, "model")
    assert not table[1].events("narration.delta")


def test_a_model_too_quick_to_catch_still_sends_pieces(start):
    ada = start(InventingModel()).table()[1]
    ada.ask()
    with ada.stream() as items:
        next(items)
        ada.move()
        *pieces, stored = up_to(items, is_narration)
    assert joined(pieces) == stored["text"]


def test_a_pause_withdraws_the_unfinished_passage_and_it_is_told_after_resuming(start):
    model = Halting()
    table = start(model).table()
    with table[1].stream() as items:
        table[1].move()
        seen = up_to(items, lambda item: item["type"] == "narration.delta")
        table.host.patch(status="paused")
        model.go_on.set()
        seen += up_to(items, lambda item: item.get("restart"))
        assert (joined(seen), table[1].events("narration")) == ("", [])
        table.host.patch(status="playing")
        up_to(items, is_narration)
    table.verified()


def test_talk_during_a_model_call_wastes_nothing_and_the_game_still_replays(start):
    model = Halting()
    table = start(model).table(2, options={"not_so_simple": False})
    table[1].move("play"), table[2].move("play")
    eventually(model.halted.is_set)
    table[1].say("// I love this bit")
    model.go_on.set()
    told = table[2].event(is_narration)
    assert told["text"] == " ".join(SENTENCES)
    assert any(event["data"].get("decided_at") for event in table.verified()["events"])


def test_a_failed_model_is_announced_and_the_roll_stands(start):
    def answer(request):
        return invent(request.user, request.schema) if request.schema else ModelError("unauthorised")

    table = start(ScriptedModel(answer)).table()
    table[1].move()
    told = table[1].event(is_narration)
    assert [event["type"] for event in table[1].events("test", "fallback", "narration")] == [
        "test",
        "fallback",
        "narration",
    ]
    assert told["data"]["by"] == "house"


def test_a_tables_style_reaches_the_telling(start):
    model = Halting()
    model.go_on.set()
    table = start(model).table(style="Very short, like a telegram.")
    table[1].move("play")
    table[1].event(is_narration)
    assert "like a telegram" in next(request.user for request in model.requests if request.question == "shared/tell")
