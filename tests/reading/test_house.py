"""Lines that were once misread, with no model. They are read by their words alone, and then with the encoder."""

import os

import pytest

from gm.models.encoders import loader
from tests.reading.tables import DEED


@pytest.fixture(scope="module")
def encoders():
    return loader.EncoderLoader(os.environ.get("TEST_ENCODER") or "off")


@pytest.fixture(autouse=True, params=["by words", "by meaning"])
def reading(request, monkeypatch, encoders):
    if request.param == "by meaning" and encoders.off:
        pytest.skip("TEST_ENCODER is not set")
    monkeypatch.setattr(loader, "_shared", encoders if request.param == "by meaning" else loader.EncoderLoader("off"))


def test_chatter_spends_nothing_and_reaches_the_other_players(at):
    game = at("dark-amulet", "propose", players=2)
    for line in (
        *("Ben, it's your turn", "hang on, pizza is here", "I have no good cards", "my cat just knocked over the lamp"),
        *("Knock knock", "Worst Tuesday ever.", "((brb, doorbell))", "[ooc: my battery is dying]"),
    ):
        if game.type(line).queries:
            game.type("no")
        assert line in [event.data["text"] for event in game.record.events if event.type in ("talk", "question")], line
    assert game.played() == []


def test_talk_out_of_turn_reaches_the_other_players(at):
    game = at("antiquarian", "act", players=2)
    assert not game.table.put_to("p2")
    game.type("go for the sabre Ada", "p2")
    assert [event.text for event in game.events("talk")] == ["Ben said\ngo for the sabre Ada"]


def test_speech_is_heard_by_the_ally_and_spends_nothing(at):
    game = at("dark-amulet", "propose")
    ally = game.table.keeper.books(game.view).people[0].name
    for line in (
        *(f"Thanks for coming along, {ally}!", f"talk to {ally}", "I ask my companion what she thinks we should do"),
        *('*I smile.* "Hello there. My name is Kael."', "say Hello, that is a lovely hat"),
    ):
        assert f"{ally} heard you out" in game.told(line), line
    assert game.played() == []
    game.verified()


def test_a_clear_deed_is_played_at_once_and_its_card_is_named(at):
    game = at("dark-amulet", "propose")
    hand = {card.id: card.title for card in game.view.hand}
    reply = game.type(DEED).reply
    (move,) = game.played()
    assert (move.args["text"], f"That spends “{hand[move.args['card']]}”" in reply) == (DEED, True)


@pytest.mark.parametrize("line", ["the first one", "option 1"])
def test_a_card_is_picked_by_its_place(at, line):
    game = at("dark-amulet", "propose")
    first = game.view.hand[0].id
    assert "Now tell it" in game.told(line)
    game.type("we sneak round it")
    assert game.played()[0].args == {"card": first, "text": "we sneak round it"}


@pytest.mark.parametrize("yes", ["yes", "Yep!", "go for it", "yeah that's the one", '*I nod.* "Do it."'])
def test_a_guess_is_put_with_its_cost_and_any_yes_plays_it(at, yes):
    game = at("unbroken", "prepare")
    assert "Shall I play this? Explore (draw 2 cards" in game.told("search my pack")
    assert game.played() == []
    game.type(yes)
    assert [move.kind for move in game.played()] == ["explore"]


def test_a_query_lapses_once_its_player_has_said_something_else(at):
    game = at("unbroken", "prepare")
    assert game.type("search my pack").queries
    game.type("// anyone for tea?")
    game.type("yes")
    assert game.played() == []


def test_prose_answers_a_yes_or_no(at):
    game = at("antiquarian", "act")
    game.type("2 I kick it over with all my strength")
    assert game.table.asks()[0].key == "confirm"
    assert game.type("help").reply.title == "What you can type"
    if game.type('*I nod.* "Do it."').queries:
        game.type("yes")
    assert game.played()[-1].kind == "roll"


@pytest.mark.parametrize(
    ("ask", "line", "kind"),
    [
        ("prepare", "let's go fight the monster", "face"),
        ("prepare", "I'm ready for the monster", "face"),
        ("prepare", "check out the monster first", "scout"),
        ("prepare", "I sneak ahead to see what's waiting for me", "scout"),
        ("turn", "*punches the nearest rat*", "attack:punch"),
        ("turn", '"Take that!" I punch it', "attack:punch"),
    ],
)
def test_an_order_in_any_words_needs_one_yes_at_most(at, ask, line, kind):
    game = at("unbroken", "prepare", seed="s3")
    while game.table.asks()[0].key != ask:
        game.type("fight")
    before = len(game.played())
    if game.type(line).queries:
        game.type("yes")
    assert [move.kind for move in game.played()[before:]] == [kind]


def test_a_refusal_gives_the_true_reason_and_what_there_is(at):
    game = at("unbroken", "turn")
    told = game.told("I stab it with my sword")
    assert ("You have no sword" in told, game.view.weapon.attacks[0].name in told, game.played()) == (True, True, [])


def test_the_one_exit_that_is_ruled_out_is_not_taken(at):
    game = at("project-amulet", "orders")
    side = next(order for order in game.table.put_to("p1")[0].choices("order", "order") if order.startswith("go:"))[3:]
    for line in (f"anywhere but {side}", f"I steer well clear of the {side} door", f"no way am I going {side}"):
        game.type(line)
    assert f"go:{side}" not in str(game.played())


@pytest.mark.parametrize(
    ("game", "ask"),
    [
        ("dark-amulet", "propose"),
        ("antiquarian", "act"),
        ("unbroken", "prepare"),
        ("project-amulet", "orders"),
        ("dark-rituals", "order"),
    ],
)
def test_every_game_has_one_answer_to_a_number_that_is_not_there(at, game, ask):
    intent = at(game, ask).type("99")
    assert (intent.read_as, intent.reply.startswith("There is no number 99 here. Pick from 1 to")) == ("illegal", True)


@pytest.mark.parametrize(
    ("game", "ask", "question", "answer"),
    [
        ("dark-amulet", "propose", "What does the amulet do?", "whose turn it is"),
        ("dark-amulet", "propose", "What does Strike do?", "out of the story"),
        ("dark-amulet", "propose", "I look around", ""),
        ("antiquarian", "act", "Can I push myself?", "devil's bargain"),
        ("unbroken", "prepare", "how much does focus cost", "4 small"),
        ("project-amulet", "orders", "what are the red dots?", "foes are red"),
        ("dark-rituals", "order", "what are the green leaves?", "Botanicals"),
    ],
)
def test_a_question_is_answered_from_the_rules_and_the_state(at, game, ask, question, answer):
    game = at(game, ask)
    answer = answer or game.view.facts[[fact.kind for fact in game.view.facts].index("place")].text
    assert answer in game.told(question)
    assert game.played() == []


def test_the_odds_are_those_of_the_board(at):
    game = at("project-amulet", "orders", until=lambda view: view.level.hunters(view.heroes["p1"].room))
    foe = game.view.level.hunters(game.view.heroes["p1"].room)[0].card
    (odds,) = [
        item.text
        for item in game.table.wording.menu(game.table.put_to("p1")[0])
        if "%" in item.text and foe in item.title
    ]
    assert odds in game.told(f"what are my chances against the {foe}?")


def test_what_the_keeper_just_did_is_told_from_its_events(at):
    game = at("dark-rituals", "order", strength="novice")
    game.type("pass")
    last = [event for event in game.events() if event.tone == "mechanic" and event.seats is None][-1]
    assert " ".join(last.text.split()) in game.told("what did the Keeper just do?")


def test_a_wish_about_style_is_kept_and_plays_nothing(at):
    game = at("dark-amulet", "propose")
    assert "one style" in game.told(wish := "[OOC: make the story less scary please]")
    assert (game.table.arrangement.wishes, game.played()) == ((wish,), [])


def test_a_scholar_can_name_a_subject_of_their_own(at):
    game = at("antiquarian", "character")
    for line in ("build", "scholar", "curious"):
        game.type(line)
    while game.table.asks()[0].key != "research":
        game.house()
    game.type("Egyptology")
    assert game.view.heroes["p1"].research == "languages"


def test_giving_up_in_words_is_not_played_as_a_pass(at):
    game = at("dark-amulet", "propose")
    game.type("I sit down and give up.")
    assert "pass" not in [move.kind for move in game.played()]


@pytest.mark.parametrize("line", ["yes but with the cunning", "sure, but rest instead"])
def test_a_yes_with_a_condition_is_no_yes(at, line):
    game = at("unbroken", "prepare")
    assert game.type("search my pack").queries
    game.type(line)
    assert game.played() == []


def test_a_change_of_mind_within_a_line_plays_nothing_unasked(at):
    game = at("unbroken", "prepare")
    assert "Shall I play this? Scout" in game.told("I'll explore... no wait, actually just scout")
    assert game.played() == []


def test_a_no_that_names_something_else_means_that(at):
    game = at("unbroken", "prepare")
    assert game.type("search my pack").queries
    if game.type("no, scout").queries:
        game.type("yes")
    assert [move.kind for move in game.played()] == ["scout"]


def test_an_opening_wait_is_no_order(at):
    game = at("project-amulet", "orders")
    game.type("wait, explore first")
    assert "wait" not in str([move.args for move in game.played()])


@pytest.mark.parametrize(
    ("line", "kind"), [("Yes! I don't want to die!", "resist"), ("Nah, I'll live with it.", "accept")]
)
def test_an_opening_yes_or_no_outweighs_what_follows(at, line, kind):
    game = at("antiquarian", "harm")
    if game.type(line).queries:
        game.type("yes")
    assert game.played()[0].kind == kind


def test_getting_out_with_the_amulet_takes_the_stair(at):
    def at_the_way_out(view):
        return view.amulet == "held" and view.level.rooms[view.heroes["p1"].room].stair is not None

    game = at("project-amulet", "orders", seed="p2", until=at_the_way_out, depth=1)
    if game.type("let's get out of here").queries:
        game.type("yes")
    assert game.played()[0].args["order"] == "stair"
