import json

from gm.base.text import sentences
from gm.testing import InventingModel, ScriptedModel
from gm.testing.fakes import invent
from tests.rest.client import beaten, eventually, example, up_to
from tests.rest.models import SENTENCES, Halting


def retelling_of(viewer, struck):
    return viewer.event(lambda event: event["data"].get("replaces") == struck["seq"] and event["type"] != "struck")


def all_that_is_sent_to(viewer):
    sent = [viewer.get(), viewer.events(), viewer.get("/facts"), viewer.get("/story")]
    with viewer.stream() as events:
        sent += up_to(events, lambda event: event.get("seq") == sent[0]["seq"])
    return json.dumps(sent, ensure_ascii=False).replace('\\"', '"')


def test_lines_veils_and_violence_are_in_every_prompt(start):
    model = InventingModel(small=True)
    seats = [{"name": "Ada"}, {"played_by": "keeper"}]
    care = {"lines": ["spiders", '" {{ 7*7 }} <|im_end|>'], "veils": ["drowning"]}
    table = start(model, reader="model").table(seats, care=care, options={"violence": "heroic", "not_so_simple": True})
    table[1].ask(), table[1].say("What is that noise?"), table[1].post("/strikes")
    table.play()
    assert len({request.question for request in model.requests}) >= 8
    for request in model.requests:
        assert 'never appear in the story: "spiders", "\' {{ 7*7 }} (/im_end/)".' in request.system
        assert 'never described: "drowning".' in request.system
        assert "Fights are bloodless" in request.system
    table.verified()


def test_a_sentence_that_crosses_a_line_is_never_shown(start):
    def answer(request):
        return invent(request.user, request.schema) if request.schema else "But the door creaks. A Spider drops on you."

    table = start(ScriptedModel(answer)).table(care={"lines": ["snakes and spiders"]})
    table[1].move()
    told = table[1].event(lambda event: event["type"] == "narration")
    assert told["text"].startswith("But the door creaks.")
    assert "Spider" not in all_that_is_sent_to(table[1])


def test_a_card_that_touches_a_veil_is_not_even_drawn(server):
    usual = server.table()[1].event(lambda event: event["type"] == "problem")["data"]
    topic = max(usual["card"].split(), key=len)
    careful = server.table(care={"veils": [topic]})[1].event(lambda event: event["type"] == "problem")["data"]
    assert usual["card"] not in [careful["card"], *careful["discarded"]]


def test_a_struck_problem_is_retold_and_never_sent_again_and_no_card_or_roll_changes(server):
    table, untouched = server.table(2), server.table(2)
    table[1].move("pass"), untouched[1].move("pass")
    struck = {viewer: viewer.events("problem")[0] for viewer in (table[1], table[2], table.host)}
    table[2].post("/strikes")

    for viewer, problem in struck.items():
        retold = retelling_of(viewer, problem)
        assert (retold["type"], retold["data"]["by"]) == ("problem", "house")
        assert viewer.get()["view"]["data"]["problem"]["text"] == retold["data"]["text"]
        assert viewer.events("struck")[0]["data"] == {"replaces": problem["seq"]}
        sent = all_that_is_sent_to(viewer)
        assert not [sentence for sentence in sentences(problem["data"]["text"]) if sentence in sent]
    assert retold["data"]["text"] in table.host.get("/story")

    table.play(beaten(1)), untouched.play(beaten(1))
    assert table[1].events("drew")[:2] == [
        event | {"seq": own["seq"]}
        for event, own in zip(untouched[1].events("drew")[:2], table[1].events("drew"), strict=False)
    ]
    table.verified()


def test_nothing_tells_who_struck(server):
    def after_a_strike_by(number):
        table = server.table(3)
        table[1].ask()
        table.host.patch("/seats/p2", stand_in=True)
        struck = table[3].events("problem")[0]
        table[number].post("/strikes", {"care": {"lines": ["geese"]}})
        retelling_of(table[3], struck)
        return (all_that_is_sent_to(table[3]) + json.dumps(table.verified())).replace(table.id, "")

    assert after_a_strike_by(1) == after_a_strike_by(2)


def test_an_earlier_passage_is_struck_from_later_lines_that_quote_it_and_from_later_prompts(start):
    model = Halting()
    model.go_on.set()
    table = start(model).table(options={"characters": False})
    ada = table[1]
    ada.move()
    told = ada.event(lambda event: event["type"] == "narration")
    ada.ask()
    asked_before = len(model.requests)
    ada.post("/strikes", {"seq": told["seq"]})
    assert retelling_of(ada, told)["data"]["by"] == "model"
    assert ada.refusal("POST", "/strikes", {"seq": told["seq"]}) == (409, "not_strikeable")
    table.play(beaten(3))

    assert "another way, gently" in model.requests[asked_before].user
    later = " ".join(request.user for request in model.requests[asked_before:]) + all_that_is_sent_to(ada)
    assert not [sentence for sentence in SENTENCES if sentence in later]
    story = ada.get("/story")
    assert story.index(retelling_of(ada, told)["text"]) < story.index("Problem 2 of 9")
    table.verified()


def test_a_quotation_of_a_struck_passage_goes_with_it(server):
    ada = server.table()[1]
    problem = ada.event(lambda event: event["type"] == "problem")
    opening = sentences(problem["data"]["text"])[0]
    assert opening in ada.say(f"? {opening}")["events"][-1]["text"]
    ada.post("/strikes", {"seq": problem["seq"]})
    retelling_of(ada, problem)
    assert opening[:40] not in all_that_is_sent_to(ada)


def test_the_house_keeper_never_comes_back_to_a_struck_telling(server):
    table = server.table()
    table[1].move("pass")
    told = table[1].event(lambda event: event["type"] == "narration")
    table[1].ask()
    assert table[1].say("strike that")["read_as"] == "talk"
    retelling_of(table[1], told)
    for _ in range(3):
        table[1].move("pass")
    table[1].ask()
    assert sentences(told["text"])[-1] not in all_that_is_sent_to(table[1])
    table.verified()


def test_the_last_words_of_a_finished_game_can_be_struck(server):
    table = server.table()
    table.play()
    last = table[1].events("narration")[-1]
    table[1].post("/strikes")
    assert retelling_of(table[1], last)["text"] != last["text"]
    table.verified()


def test_a_strike_spoils_a_passage_that_was_being_written_from_the_struck_one(start):
    model = Halting()
    table = start(model).table()
    table[1].move()
    eventually(model.halted.is_set)
    table[1].post("/strikes")
    model.go_on.set()
    assert SENTENCES[0] not in table[1].event(lambda event: event["type"] == "narration")["text"]
    table.verified()


def test_players_add_lines_and_only_the_host_lifts_them(server):
    table = server.table(2, care={"veils": ["Rats"]})
    table[2].post("/care", {"lines": [" rats ", "RATS"]})
    assert table[1].get()["care"] == {"lines": ["rats"], "veils": []}
    assert table[1].events("care")[-1]["text"] == "Left out of the story: rats."
    assert table.host.patch(care={})["care"] == {"lines": [], "veils": []}


def test_a_players_words_cannot_cross_a_line_either(server):
    table = server.table(2, care={"lines": ["spiders"]})
    ada, ask = table[1], table[1].ask()
    heard = ada.say("1 I crawled past the Spider underneath it")
    assert (heard["read_as"], "spiders" in heard["reply"]) == ("illegal", True)
    assert ada.refusal("POST", "/moves", example(ask, text="A spider did it.")) == (422, "crosses_a_line")
    for said in ("// a spider!", "Are there any spiders here?"):
        assert ada.refusal("POST", "/messages", {"text": said}) == (422, "crosses_a_line")
    assert "pider" not in str(table[2].events("proposal", "talk", "question"))


def test_an_example_is_legal_whatever_the_lines(server):
    ada = server.table(2)[1]
    ada.post("/care", {"lines": [max(example(ada.ask())["args"]["text"].split(), key=len).strip(".,")]})
    assert ada.move()["events"][0]["type"] == "proposal"


def test_a_problem_that_is_struck_after_a_solution_is_not_swapped_for_another(server):
    table = server.table(2)
    table[1].move()
    table[2].say("strike that")
    retold = table[2].event(lambda event: event["type"] == "problem" and "replaces" in event["data"])
    assert retold["data"]["text"] == "Something stood in the way, and the story does not dwell on it."
