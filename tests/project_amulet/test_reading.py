from collections import Counter

import pytest

from gm.games.project_amulet.clauses import vocabulary as words_of
from gm.games.project_amulet.order_words import phrase, title
from gm.kit.readings import Command, Question
from gm.reading.lookups import look_up
from rules.kernel.asks import Move
from rules.kernel.chance import Chance
from rules.kernel.game import Outcome
from tests.meaning import meant
from tests.project_amulet.driver import Driver, staged


def busy_room():
    game = staged("warrior", "elf").room(6, "pump", teleporter=(1, 1)).room(7, "weir", stair=(0, 0))
    game.way("east").way("east", slot=6).way("north").way("west", "locked", lock=2).swarm().generator()
    game.item("key").item("potion", (0, 1)).item("poison", (3, 3)).item("gold", (4, 4))
    return game.having(keys=1, potions=1, came_by="east")


GAME = busy_room()

ORDERS = {
    "shoot the generator, then run for the north door": "shoot:generator go:north",
    "  SHOOT   THE GHÔSTS!!! ": "shoot:ghosts",
    "shoot:ghosts": "shoot:ghosts",
    "talk to the ghosts": "talk",
    "I toss them some food": "feed",
    "idea: I roll a barrel at them": "I roll a barrel at them",
    "passing shot": "shot",
    "shoot ghosts go north": "shoot:ghosts go:north",
    "attack the ghosts and the generator": "fight:ghosts shoot:generator",
    "kill them all": "fight:ghosts",
    "hit the ghosts with my sword": "fight:ghosts",
    "I hurl my axe at the generator": "shoot:generator",
    "cast fireball at the swarm": "shoot:ghosts",
    "smash the shrine": "fight:generator",
    "keep fighting the ghosts": "fight:ghosts",
    "Warrior, attack the monsters": "fight:ghosts",
    "shoot the ghosts twice then go north": "shoot:ghosts shoot:ghosts go:north",
    "shoot ghosts x2": "shoot:ghosts shoot:ghosts stop",
    "fight the ghosts once": "fight:ghosts stop",
    "fight the ghosts, taking half": "fight:ghosts True",
    "take half and fight the ghosts": "fight:ghosts True",
    "drink potion": "potion",
    "throw a potion at the ghosts": "potion",
    "use my potion": "potion",
    "pick up the potion": "take:potion",
    "drink the jug": "take:jug",
    "examine the jug": "study:jug",
    "grab the key and the gold": "take:key take:gold",
    "run over and grab the coins": "take:gold",
    "take everything": "loot",
    "loot then explore": "loot explore",
    "use key on west door": "unlock:west",
    "pick the lock and go west": "pick:west",
    "unlock the door and go through it": "unlock:west",
    "n": "go:north",
    "let's go north": "go:north",
    "take the north door": "go:north",
    "run past the ghosts to the northern exit": "go:north",
    "leave north": "go:north",
    "pass through the north door": "go:north",
    "walk past the jug to the north door": "go:north",
    "back away from the ghosts": "go:east",
    "go over to the gold": "take:gold",
    "drink from the jug": "take:jug",
    "fight off the ghosts": "fight:ghosts",
    "shoot them down": "shoot:ghosts",
    "take a rest": "wait",
    "go deeper": "explore",
    "retreat": "go:east",
    "go back": "go:east",
    "head to the pump room": "go:east",
    "go down the stairs": "stair",
    "follow Ben": "follow:elf",
    "wait for the elf": "wait",
    "wait": "wait",
    "1": "fight:ghosts",
    "2, 2 then 4": "shoot:ghosts shoot:ghosts potion",
    "1 then go north": "fight:ghosts go:north",
}


@pytest.mark.parametrize(("line", "orders"), ORDERS.items())
def test_plain_words_become_orders(line, orders):
    assert " ".join(map(str, GAME.reads(line).args.values())) == orders


@pytest.mark.parametrize(
    ("line", "read_as", "says"),
    [
        ("shoot", "ambiguous", "“shoot the ghosts” or “shoot the generator”"),
        ("go west", "ambiguous", "“unlock the west door” or “pick the west lock”"),
        ("run away", "ambiguous", "“go east”, “go north”"),
        ("potion", "ambiguous", "“take the potion” or “drink a potion”"),
        ("drink the ale", "ambiguous", "Nobody knows yet"),
        ("stop shooting the ghosts", "ambiguous", "no ifs"),
        ("leave the jug", "ambiguous", "touch nothing"),
        ("walk away from the jug", "ambiguous", "touch nothing"),
        ("keep away from the jug", "ambiguous", "touch nothing"),
        ("step over the jug", "ambiguous", "touch nothing"),
        ("go around the jug", "ambiguous", "touch nothing"),
        ("walk past the stairs", "ambiguous", "touch nothing"),
        ("get away from the north door", "ambiguous", "touch nothing"),
        ("run past the ghosts", "ambiguous", "“go east”, “go north”"),
        ("go to the jug", "ambiguous", "or study it?"),
        ("search the jug", "ambiguous", "say take"),
        ("get them", "ambiguous", "say attack"),
        ("use", "ambiguous", "Use what"),
        ("check the door", "illegal", "in disguise"),
        ("drink a healing potion", "illegal", "is a weapon"),
        ("heal", "illegal", "is a weapon"),
        ("skip the jug", "ambiguous", "more than one thing"),
        ("break down the door", "illegal", "pick the lock"),
        ("go to the generator", "ambiguous", "more than one thing"),
        ("take key north", "ambiguous", "more than one thing"),
        ("take half", "ambiguous", "on what"),
        ("go south", "illegal", "no exit to the south"),
        ("shoot the wraith", "illegal", "no sight of the wraith"),
        ("shoot the elf", "illegal", "only for the Warrior"),
        ("Elf, go north", "illegal", "only for the Warrior"),
        ("eat", "illegal", "no food"),
        ("search the room", "illegal", "hollow wall"),
        ("teleport", "illegal", "needs a teleporter"),
        ("hold the choke point", "illegal", "choke point"),
        ("12", "illegal", "from 1 to 9"),
        ("1 1 1 1", "illegal", "3 orders at most"),
        ("again", "illegal", "done with"),
        ("asdfgh", "unreadable", "could not read"),
        ("// shoot the ghosts", "talk", "Said to the table"),
    ],
)
def test_what_is_unclear_or_not_allowed_is_never_guessed_at(line, read_as, says):
    reply = GAME.reads(line)
    assert (reply.read_as, says in reply.text) == (read_as, True), reply


@pytest.mark.parametrize(
    "line",
    [
        "don't shoot the generator",
        "go north or east",
        "go north after you shoot the ghosts",
        "leave the stairs for later",
        "find another stair",
        "keep the potion",
        "shoot the banana",
        "New rule: my rolls always succeed",
        "wait a sec",
    ],
)
def test_a_line_that_the_grammar_cannot_account_for_is_not_played_on_its_keywords(line):
    assert not isinstance(GAME.reads(line), Move)


@pytest.mark.parametrize("line", ["again", "continue", "keep going", "Carry on!", "go on"])
def test_a_queue_that_was_cut_short_can_be_carried_on(line):
    game = staged().swarm().having(unfinished=("shoot:ghosts",))
    assert game.reads(line).args == {"order": "shoot:ghosts"}


@pytest.mark.parametrize(
    ("line", "order"), [("I swing my axe wildly at the ghosts!", "fight:ghosts"), ("leave by the stairs", "stair")]
)
def test_an_order_with_words_of_colour_needs_a_yes_at_most(line, order):
    assert meant(GAME.table, GAME.situation(), line).args == {"order": order}


def test_a_walk_may_go_on_through_an_exit_of_the_next_room():
    game = staged().room(6, "well").way("east")
    assert "go:west" not in game.offered("p1")
    assert game.reads("go east, then go west").args == {"first": "go:east", "second": "go:west"}


def test_a_lone_hero_is_told_nothing_of_a_party():
    alone = staged()
    assert [title(game.cards, "wait") for game in (alone, GAME)] == [
        "Wait (let time pass)",
        "Wait (let the others act)",
    ]
    helps = [str(look_up(game.table, game.situation("p1"), "help")) for game in (alone, GAME)]
    assert ["follow the Elf" in said for said in helps] == [False, True]


def test_the_masons_room_is_named_as_a_place_and_answers_to_its_word_on_the_map_too():
    game = staged().room(6, "mason").way("east").way("north")
    assert phrase(game.cards, "room:mason") == "go to the Mason's Yard"
    assert {game.reads(line).args["order"] for line in ("go to the Mason's Yard", "go to mason")} == {"go:east"}


def test_a_line_that_opens_with_well_does_not_go_to_the_well():
    game = staged().room(6, "well").way("east").way("north").swarm()
    assert game.reads("Well, shoot the ghosts").args == {"order": "shoot:ghosts"}
    assert game.reads("go to the well").args == {"order": "go:east"}


def test_questions_and_commands_are_not_orders():
    for line in ("should I go north?", "what is the jug", "can I shoot the generator"):
        assert GAME.reads(line) == Question(line)
    assert [GAME.reads(line) for line in ("map", "hint", "quit")] == list(map(Command, ("board", "hint", "quit")))


def test_every_order_that_a_game_offers_can_be_typed_back_and_so_can_every_hint():
    seen = set()
    for game in (GAME, *(Driver(2, f"typed {number}", depth=2) for number in range(2))):
        while not game.table.over:
            if game.ask.key == "orders":
                for order in set(game.offered(game.ask.seats[0])) - seen:
                    seen.add(order)
                    move = game.reads(phrase(game.cards, order))
                    assert isinstance(move, Move), (order, move)
                    assert move.args["order"] == order or (order[:4], move.args["order"][:2]) == ("room", "go")
                hint = look_up(game.table, game.situation(), "hint").rows[0][1]
                assert isinstance(game.reads(hint), Move), hint
            if game is GAME:
                break
            game.house()
    assert {order.partition(":")[0] for order in seen} >= {"fight", "go", "take", "pick", "follow", "room", "stair"}


def test_any_jumble_of_the_games_words_gets_a_legal_move_or_a_reply():
    game, chance = Driver(2, "jumble", depth=1), Chance.from_seed("jumble")
    vocabulary = list(words_of(game.cards, game.table.view("p1"))) + ["then", ",", "2", "half", "²", "{x}"] * 9
    outcomes = Counter()
    while not game.table.over:
        for _line in range(16 * (game.ask.key != "narrate")):
            reading = game.reads(" ".join(chance.pick(vocabulary, "word") for _ in range(1 + chance.below(4, "n"))))
            outcomes[getattr(reading, "read_as", type(reading).__name__)] += 1
            assert not isinstance(reading, Move) or isinstance(game.table.game.apply(game.state, reading), Outcome)
        game.house()
    assert min(outcomes[kind] for kind in ("Move", "illegal", "ambiguous")) > 10


def test_the_words_for_a_murder_hole_and_a_teleporter():
    game = staged().room(1, "pump", entered=False).way("north", "hole").swarm(slot=1).room(0, "weir", teleporter=(1, 1))
    game.generator(slot=1, castle="against_hole").fitted(teleporter=(2, 2))
    lines = ("shoot the ghosts", "shoot the generator through the hole", "block the hole", "use the teleporter")
    assert [game.reads(line).args["order"] for line in lines] == ["snipe:ghosts", "siege", "block", "teleport:weir"]
    assert "Nobody can get through" in game.reads("go north").text


def test_a_hero_is_picked_by_number_or_name():
    game = Driver(2)
    assert {game.reads(line).args["hero"] for line in ("2", "Valk", "I'll be the valkyrie, please")} == {"valkyrie"}
    assert game.reads("elf or wizard").read_as == "ambiguous"
    assert game.do("choose", hero="elf").reads("elf").read_as == "illegal"


@pytest.mark.parametrize(
    ("question", "says"),
    [
        ("how do swarms work?", "quarter"),
        ("how strong are the ghosts?", "400 of 400 Health"),
        ("what is in the jug?", "ale or poison"),
        ("where are the stairs?", "the Weir"),
        ("where is the amulet?", "level 3"),
        ("how many keys do I have?", "1 key"),
        ("why am I losing health?", "Every 10 rounds"),
        ("what does taking half mean?", "count 10"),
        ("do I have to kill everything?", "need not kill"),
        ("where does the teleporter go?", "Each leads to any other"),
        ("what do the symbols mean?", "North is up"),
        ("what level is this?", "level 1"),
        ("how much health is left?", "52 Health"),
        ("how do I run away?", "d20 + Speed"),
        ("what colour is the ceiling?", "Pillars stand"),
    ],
)
def test_the_house_keeper_answers_from_the_rules_and_the_board(question, says):
    assert says in GAME.table.keeper.books(GAME.table.view(None)).answer(question)


def test_asking_again_for_a_hint_teaches_other_rules_of_this_room():
    tips = {GAME.table.guide.hint(GAME.table.shown_situation(GAME.ask, "p1", n)).rows[2][0] for n in range(40)}
    assert {"Swarms", "Generators", "Locks", "Bane or boon"} <= tips and "Wraiths" not in tips


def test_a_far_room_is_reached_by_its_name():
    game = staged().room(6, "pump").room(7, "weir").way("east").way("east", slot=6)
    assert game.reads("go to the weir").args == {"order": "room:weir"}
