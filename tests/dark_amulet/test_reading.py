import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm.catalog.founding import Player
from gm.kit.readings import Command, Question, Reading
from gm.reading.reader import read
from rules.kernel.asks import Move, Refusal
from tests.dark_amulet.driver import Driver
from tests.meaning import meant

SOLO = Driver(1).until("propose")
HAND = SOLO.state.players["p1"].hand
TITLES = [card.title for card in SOLO.situation().view.hand]


def reading(line, game=SOLO, draft=None):
    return read(game.table, game.situation(), line, draft)


def move_meant(line, game=SOLO):
    return meant(game.table, game.situation(), line)


@pytest.mark.parametrize(
    "start",
    [
        "2 ",
        "2. ",
        "2: ",
        "2) ",
        "(2) ",
        "[2] ",
        "#2 ",
        "2 - ",
        "2, ",
        "card 2 ",
        "PLAY 2 ",
        "/play card 2: ",
        "using card 2 ",
        "\ufeff 2\t",
    ],
)
def test_ways_to_pick_a_card(start):
    assert reading(f"{start}we tie the sheets  \r").args == {"card": HAND[1], "text": "we tie the sheets"}


@pytest.mark.parametrize("line", ["// pass", "//2 we tie the sheets", "// help"])
def test_two_slashes_make_anything_table_talk(line):
    assert reading(line).read_as == "talk"


@pytest.mark.parametrize(
    "line", ["will Pell help us", "has Pell got a rope", "do guards sleep", "Examine the lock and pick it"]
)
def test_what_may_be_a_question_spends_nothing(line):
    assert not isinstance(reading(line), Move)


@pytest.mark.parametrize("line", ["I want to pass", "I pass this turn"])
def test_passing_in_a_sentence(line):
    assert reading(line).kind == "pass"


def test_adding_to_someone_who_has_not_proposed_is_no_solution():
    game = Driver(3).until("propose").play(seat="p2")
    assert reading("add Ada 2 and I carry the bags", game).read_as == "illegal"


def test_a_card_by_its_words():
    assert reading("we go over (card 3)").args == {"card": HAND[2], "text": "we go over"}
    assert reading(f"{TITLES[2].upper()}: we go over").args == {"card": HAND[2], "text": "we go over"}
    assert move_meant(f"We got by thanks to {TITLES[1]}").args["card"] == HAND[1]


@pytest.mark.parametrize(
    "line",
    [
        "we tie the sheets into a rope",
        "play dead until it leaves",
        "help the troll with his sums",
        "add salt to the wound",
        "When the guard slept we crept by",
        "Where the river narrows we jumped",
        "Will and I climbed over",
        "me and the otter ran for it",
        "have the otter pick the lock",
        "30 bees carried us over",
        'I asked the troll "why so sad?" and he wept',
        "Przecięliśmy żółtą wstążkę i przeszliśmy",
        "I daubed [red]{{ 7*7 }}[/red] <script> @everyone on the wall, and it fell down",
    ],
)
def test_a_sentence_is_played_whole(line):
    move = move_meant(line)
    assert (move.kind, move.args["text"]) == ("play", line)


@pytest.mark.parametrize(
    ("line", "card"), [("c I fix it", 0), ("C 3 I fix it", 2), ("me: I fix it", 0), ("2 c I fix it", 1)]
)
def test_playing_the_character(line, card):
    assert reading(line).args == {"card": HAND[card], "as_character": True, "text": "I fix it"}


@pytest.mark.parametrize(
    "line",
    [
        "can we tie the sheets into a rope?",
        "can we tie the sheets into a rope",
        "2 can I use this on the troll?",
        "7 is that a card?",
        "what if we tie the sheets",
        "is there a window",
        "do I still have the scarf",
        "how deep is the river",
        "ok so who is Nivvo",
        "where does the road go",
        "tell me about the troll",
        "I wonder if it can swim",
        "look at the troll",
        "the troll is asleep?",
        "how tall is the wall",
        "where exactly are we",
        "anyone know the way",
        "pass?",
        "can I pass",
        "can I save the game?",
        "Hmm. Does it bite",
        "Czy most jest cały?",
    ],
)
def test_a_question_is_never_a_move(line):
    assert isinstance(reading(line), Question) if line.endswith("?") else not isinstance(reading(line), Move)


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("HELP", "help"),
        ("?", "help"),
        ("/rules", "rules"),
        ("what are the rules?", "rules"),
        ("recap please", "recap"),
        ("I’m stuck", "hint"),
        ("what should I do?", "hint"),
        ("i think i need a hint", "hint"),
        ("my hand", "board"),
        ("I need help", "help"),
        ("show me my cards", "board"),
        ("give me a recap", "recap"),
        ("save game", "quit"),
        ("I want to quit", "quit"),
    ],
)
def test_commands(line, name):
    assert reading(line) == Command(name)


@pytest.mark.parametrize(
    ("line", "read_as", "part"),
    [
        ("asdfgh jkl", "unreadable", "could not read"),
        ("!!!", "unreadable", "could not read"),
        ("hlep", "unreadable", "Did you mean help"),
        ("7 we climb over", "illegal", "from 1 to 3"),
        ("insist", "illegal", "no objection"),
        ("that's not so simple!", "illegal", "Every Solution is tested"),
        ("roll 1000000000d20", "illegal", "rolls by itself"),
        ("we go " * 120, "illegal", "the limit is 600"),
        ("x" * 3000, "illegal", "2,000"),
        ("2", "ambiguous", "Now tell it"),
        ("2 ropes got us safely down the cliff", "ambiguous", "part of the sentence"),
        ("haha that was great", "talk", "Nothing moves"),
        ("(back in five minutes)", "talk", "Nothing moves"),
    ],
    ids=range(13),
)
def test_each_kind_of_trouble_gets_its_own_reply(line, read_as, part):
    reply = reading(line)
    assert reply.read_as == read_as
    assert part in reply.text


def test_a_card_picked_alone_waits_for_its_sentence():
    assert reading("we go over", draft=reading("3").draft).args == {"card": HAND[2], "text": "we go over"}
    assert reading("1 we go over", draft=reading("3").draft).args["card"] == HAND[0]
    assert isinstance(reading("is it high", draft=reading("3").draft), Question)


def test_a_doubtful_line_is_confirmed_either_way():
    draft = reading(line := "add salt to the wound").draft
    assert isinstance(reading("play", draft=draft), Move)
    assert reading("ask", draft=draft) == Question(line)


@pytest.mark.parametrize(
    "line",
    [
        *("i like wrens idea", "this is boring", "wait no i meant card 2", "gg everyone"),
        *("sorry guys, I'm back", "hmm give me a sec", "lol who steals a thursday", "aww the poor dog"),
    ],
)
def test_a_remark_spends_no_card_unless_it_is_confirmed(line):
    reply = reading(line)
    assert reply.read_as in ("talk", "ambiguous")
    assert reading("play", draft=reply.draft).args["text"] == line


@pytest.mark.parametrize("line", ["lol I throw the cheese at it", "2 haha the dog dug under it for us"])
def test_a_laugh_does_not_make_a_deed_into_talk(line):
    assert move_meant(line).kind == "play"


@pytest.mark.parametrize(("line", "kind"), [("yeah sure", "welcome"), ("Yup!", "welcome"), ("nah", "refuse")])
def test_an_ordinary_yes_or_no(line, kind):
    game = Driver(2).until("propose").play(seat="p1").play(seat="p2", kind="add", to="p1")
    assert reading(line, game).kind == kind


def test_answering_an_objection():
    game = Driver(1).until("propose").play().do("object", verdict="vague", reason="How?")
    assert [
        move_meant(line, game).kind for line in ("I insist!", "Pass.", "I tie the rope to the gate and we climb")
    ] == [
        "insist",
        "pass",
        "reword",
    ]
    assert move_meant("2 we go over the wall on a ladder", game).args == {"text": "we go over the wall on a ladder"}
    game.do("reword", text="So.").do("object", verdict="vague", reason="How?")
    assert "insist" in reading("we go over the wall", game).text.lower()


def test_adding_to_a_solution():
    game = Driver([Player("Ada"), Player("Zoë Lee"), Player("Cleo")]).until("propose").play(seat="p1").play(seat="p2")
    hand = game.state.players["p3"].hand
    assert reading("add to zoe lee 2 and I hum", game).args == {"to": "p2", "card": hand[1], "text": "and I hum"}
    assert reading("add adda 1 and I hum", game).args["to"] == "p1"
    assert "Ada, Zoë Lee" in reading("add 2 and I hum", game).text


def test_a_person_rules_and_chooses():
    game = Driver([Player("Ada"), Player("Ben"), Player("Cleo", role="keeper")], challenges=True).until("rule")
    awards = {"own_character": True, "fact": "f3", "ally": True, "challenge": game.ask.data["seat"]}
    assert reading("accept character, fact 3, ally, challenge", game).args == awards
    assert reading("ok thats good, +2 for his character", game).args == {"own_character": True}
    assert list(reading("accept fact", game).args) == ["fact"]
    assert reading("object unrelated: wrong troll", game).args == {"verdict": "unrelated", "reason": "wrong troll"}
    for line in ("object vague: how?", "object: how?", "object vague how?"):
        assert reading(line, game).args == {"verdict": "vague", "reason": "how?"}
    assert reading("no, why is that a rope?", game) == Question("no, why is that a rope?")
    assert reading("no, say how", game).args == {"verdict": "vague", "reason": "say how"}
    game.do("accept").do("accept")
    assert reading("ben", game).args == {"proposal": "p2"}
    assert reading("2", game).args == {"proposal": game.state.proposals[1].seat}
    assert reading("yes", game).read_as == "ambiguous"


GAMES = [
    Driver(3, not_so_simple=True, challenges=True).until(key) for key in ("set_problem", "rule", "choose", "doubt")
]
GAMES += [Driver(2).until("propose").play(), Driver(1).until("encore"), Driver(1).until("last_word"), SOLO]
PIECES = [
    "play",
    "add",
    "accept",
    "object",
    "no",
    "c",
    "fact",
    "Ada",
    "2",
    "0",
    "9" * 30,
    "²",
    ":",
    "?",
    "we go",
    '"',
    "\x1b[1m",
]


@given(st.sampled_from(GAMES), st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=6).map(" ".join))
def test_any_line_is_read_and_any_move_read_is_legal(game, line):
    result = reading(line, game)
    assert isinstance(result, Reading)
    assert not isinstance(result, Move) or not isinstance(game.table.game.apply(game.state, result), Refusal)


def test_a_character_is_played_by_naming_it_after_the_verb():
    assert reading("play my character to mend the pipe").args["as_character"]
    assert "as_character" not in move_meant("use me as a ladder and climb over the wall").args
