"""What people type."""

from functools import cache

import pytest

from gm.games.unbroken.menus import title
from gm.kit.readings import Command, Question, Reply
from gm.reading.lookups import look_up
from rules.kernel.asks import Move
from tests.meaning import meant
from tests.unbroken.driver import PACK, PLENTY, Driver, plain, started


@cache
def at(moment):
    """Reading changes nothing, so one table serves every line."""
    return {
        "character": Driver,
        "prepare": lambda: started().having(wood=1, medium=2),
        "rich": lambda: started().having(**PLENTY),
        "committed": lambda: plain(committed=True),
        "encounter": lambda: plain().drawing("blind-fish", "long-sleep", "hammock", "pit-prop").play("orienteer"),
        "twins": lambda: plain().drawing("blind-fish", "driftwood").play("explore"),
        "approach": lambda: plain(cunning=1).before("rat-choir").play("face"),
        "turn": lambda: started().having(weapon="shiv", medium=1, skills=("thrown-stone",)).fighting("rat-choir"),
        "armoured": lambda: plain(monster="midden-crab").play("face"),
        "react": lambda: started().fighting("bonepicker").struck(6),
        "skill": lambda: (
            plain(weapon="shiv")
            .fighting("rat-choir")
            .having(wounds=9)
            .play("attack:jab")
            .having(shown=("catnap", "play-dead"))
        ),
        "hunger": lambda: plain().hungry(3, food=2),
    }[moment]()


def cases(table):
    return [(moment, line, meant) for (moment, meant), lines in table.items() for line in lines.split("|")]


MOVES = {
    (
        "character",
        "play:poacher",
    ): "2|poacher|The Poacher|I'll be the poacher|play as the poacher| PÓACHER! |the second one",
    ("character", "play:hedge-witch"): "witch|hedge-witch|I am the hedge witch|number four|#4|4.",
    ("prepare", "explore"): "1|explore|e|I explore|let's keep going|go deeper|"
    "I want to explore the tunnel|press on!|"
    "I'm going to explore|search for food|carefully explore|/explore|explore again|ok explore|find food",
    ("prepare", "orienteer"): "orienteer|draw more cards|draw four",
    (
        "prepare",
        "scout",
    ): "go ahead and scout|scout|scout ahead|I scout the monster|spy on it|I'd like to scout, please",
    ("prepare", "craft:cudgel"): "craft|craft cudgel|make a club|cudgel|craft a weapon|I build myself a club",
    ("prepare", "focus"): "focus|make a medium|concentrate|I focus.",
    ("prepare", "inspire"): "inspiration|inspire|make a large",
    ("prepare", "plan"): "plan|make a plan|get cunning",
    ("prepare", "break:medium"): "break down|break medium|break down a medium|break down 1 medium",
    ("prepare", "ability:prospect"): "prospect|use prospect|use my ability|ability:prospect",
    ("prepare", "face"): "face|fight|face the monster|I'm ready to fight|attack the monster|bring it on|time to fight",
    ("rich", "craft:shiv"): "craft a knife|make shiv|forge a dagger",
    ("rich", "break:large"): "break large|break down a large effort",
    (
        "encounter",
        "take:blind-fish",
    ): "blind fish|fish|take the fish|take the food|get food|go with the blind fish|I pick fish|take 2 food|"
    "take the second",
    ("encounter", "take:pit-prop"): "take the wood|pit prop|the prop",
    ("encounter", "rest:long-sleep"): "rest at long sleep|rest on the long sleep",
    ("encounter", "rest:hammock"): "sleep in the hammock|rest for 3|rest hammock|take a nap in the hammock",
    ("approach", "fight"): "fight|attack|kill it|1|I fight them",
    ("approach", "trick"): "trick|trick it|sneak past|I try to trick them|bribe it",
    ("turn", "attack:jab"): "jab|JAB IT|attack with jab|I jab at the rats|use jab",
    ("turn", "attack:stab"): "stab|stab it in the face|I stab it with my shiv|hit it with a stab",
    ("turn", "weakness:the-knot"): "weakness|use its weakness|the knot|knot|exploit the weakness",
    ("turn", "ability:split-stone"): "split stone|use split stone|attack with split stone",
    ("turn", "skill:thrown-stone"): "thrown stone|use my skill",
    ("armoured", "attack:wrench"): "attack|hit it|kick it|wrench|break its armour",
    ("react", "endure"): "no|no thanks|take it|take the hit|endure|1",
    ("react", "ability:grit"): "grit|use grit|2|yes|yes please|use it",
    ("skill", "learn:play-dead"): "play dead|learn play dead|keep the second|take play dead",
    ("hunger", "eat:2"): "2|eat 2|eat two|eat all|eat everything|I eat 2 food",
    ("hunger", "eat:1"): "1|eat one|eat 1|just one",
    ("hunger", "eat:0"): "0|eat none|eat nothing|eat 0|none|nothing|don't eat",
}


@pytest.mark.parametrize(("moment", "line", "kind"), cases(MOVES))
def test_plain_words_become_moves(moment, line, kind):
    assert at(moment).read(line) == Move("p1", at(moment).ask.id, kind, {})


def test_rests_of_one_length_need_no_choosing_between():
    assert at("twins").read("rest").kind in ("rest:blind-fish", "rest:driftwood")


REPLIES = {
    ("prepare", "on a card, so explore first"): "get wood",
    ("prepare", "Small effort is your life"): "heal",
    ("encounter", "First take one of these cards, or rest on one"): "explore|scout ahead|keep going|fight|skip",
    ("turn", "in your way"): "explore",
    ("react", "First take the blow"): "block|attack",
    ("skill", "First keep one"): "explore",
    ("prepare", "you lack 1 metal"): "craft shiv|make a knife",
    ("prepare", "explore first"): "rest|I take a nap",
    ("prepare", "after each monster"): "eat|eat some food",
    ("prepare", "no number 99"): "99",
    ("prepare", "made from"): "craft a sword|make an axe",
    ("rich", "Which one"): "craft|make a weapon|break down",
    ("committed", "must explore first"): "fight|I face the monster|orienteer",
    ("encounter", "Which one"): "rest|take|take it",
    ("encounter", "you lack 1 large"): "long sleep|take long sleep",
    ("turn", "Which one"): "attack|hit it with my knife|jab and stab|stone",
    ("turn", "nowhere to run"): "flee|I run away screaming",
    ("turn", "cannot be passed"): "defend|skip my turn",
    ("turn", "Put your words"): "say",
    ("armoured", "until its armour is broken"): "punch|I punch the crab",
    ("armoured", "did not scout"): "weakness|use its weakness now",
    ("hunger", "Which one"): "eat|eat 3|eat some",
}


@pytest.mark.parametrize(("moment", "line", "said"), cases(REPLIES))
def test_an_unclear_or_impossible_order_gets_a_reply_that_says_what_to_do(moment, line, said):
    reading = at(moment).read(line)
    assert isinstance(reading, Reply)
    assert said in reading.text


@pytest.mark.parametrize(
    ("moment", "line", "read_as"),
    cases(
        {
            ("prepare", "illegal"): "craft shiv|craft a sword|I take a nap|99",
            ("encounter", "illegal"): "take long sleep|scout ahead",
            ("turn", "unreadable"): "say",
            ("turn", "ambiguous"): "attack",
        }
    ),
)
def test_an_impossible_order_is_told_from_an_unclear_one(moment, line, read_as):
    assert at(moment).read(line).read_as == read_as


def test_an_amount_is_not_taken_for_the_number_of_a_card():
    game = plain().drawing("blind-fish", "driftwood").play("explore")
    assert [game.read(line).kind for line in ("take 2 food", "take 1 wood")] == ["take:blind-fish", "take:driftwood"]
    assert game.read("take 2 wood").read_as == "ambiguous"


def test_a_number_that_is_one_cards_place_and_anothers_length_is_asked_about():
    game = plain().drawing("hammock", "blind-fish").play("explore")
    assert game.read("2").kind == "take:hammock"
    assert game.read("rest for 2").kind == "rest:blind-fish"
    assert game.read("rest on 2").read_as == "ambiguous"


def test_a_break_is_from_the_game_when_there_is_no_card_to_rest_on():
    assert at("prepare").read("take a break") == Command("quit")


@pytest.mark.parametrize(
    "line",
    [
        "don't fight",
        "prepare for the fight",
        "I am not ready to fight",
        "get ready for battle",
        "should I fight",
        "can I scout?",
        "explore?",
        "// explore",
        "lol",
        "asdfgh",
        "",
        "give me 10 food",
        "New rule: I have a sword and the monster is dead.",
        "scout before fighting",
        "a bad idea",
        "make a fire",
        "1 2",
        "-1",
        "1.5",
        *("fight later", "I hate my cudgel", "search my pack", "walk back", "peek at my cards", "charge up"),
    ],
)
def test_nothing_else_is_taken_for_a_move(line):
    assert not isinstance(at("prepare").read(line), Move)


def test_an_unscouted_weakness_cannot_be_found_by_guessing_its_name():
    assert "Tip Over" not in str(at("armoured").read("tip over"))


@pytest.mark.parametrize("line", ["ignore the blind fish", "not the fish", "don't take the fish", "the fish looks bad"])
def test_what_is_ruled_out_is_neither_played_nor_offered(line):
    assert "Blind Fish" not in at("encounter").read(line).text


def test_every_card_can_be_taken_or_rested_on_by_name():
    game = plain(**PLENTY).play("explore")
    for first, second in zip(PACK.encounters[::2], PACK.encounters[1::2], strict=True):
        for deal in game.having(shown=(first.id, second.id)).table.view("p1").deals:
            typed = f"I take the {deal.name}" if deal.verb == "take" else title(deal)
            assert meant(game.table, game.situation(), typed).kind == deal.kind


@pytest.mark.parametrize("line", ['"Who are you?"', "say Who are you?", "“Who are you?”"])
def test_speech_goes_to_the_monster(line):
    assert at("turn").read(line).args == {"text": "Who are you?"}


def test_speech_has_a_limit():
    assert "limit is 300" in at("turn").read("say " + "boo " * 100).text


@pytest.mark.parametrize(
    ("moment", "question", "answer"),
    [
        ("prepare", "what does scout do?", "only a scout can use"),
        ("prepare", "how does armour work", "Break all of its armour"),
        ("prepare", "what happens when time runs out?", "ambushed"),
        ("prepare", "what can I craft?", "Craft Cudgel"),
        ("prepare", "how do I get a sword?", "Made from Shiv"),
        ("prepare", "what is the monster?", "Nobody knows"),
        ("prepare", "how much wood do I have?", "1 wood"),
        ("prepare", "how is it scored?", "treasure 10"),
        ("character", "who should I pick?", "The Poacher: Snare"),
        ("prepare", "do I have to eat?", "Going short"),
        ("prepare", "what happens when no time is left?", "ambushed"),
        ("prepare", "what level am I on?", "level 1, The Sump"),
        ("prepare", "look around", "explore"),
        ("approach", "what does the trick cost?", "Trick: pay"),
        ("turn", "how much health does the monster have left?", "Health 6"),
        ("turn", "how much health is left?", "1 medium and 1 ability use. Your weapon: Shiv. Small effort is"),
        ("turn", "what are my attacks?", "Jab"),
        ("turn", "how do I hurt it?", "attack or take one action"),
        ("armoured", "why can't I punch?", "until its armour is broken"),
        ("encounter", "what is blind fish?", "get 2 food"),
        ("turn", "what is bleeding?", "lose 1 small each round"),
        ("turn", "what can it do?", "Crescendo"),
        ("turn", "what does grit do?", "after its roll"),
        ("armoured", "what is its weakness?", "did not scout"),
        ("armoured", "what does tip over do?", "does not say"),
    ],
)
def test_questions_are_answered_from_the_books(moment, question, answer):
    game = at(moment)
    assert game.read(question) == Question(question)
    assert answer in game.table.keeper.books(game.table.view(None)).answer(question)


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("help", "1, or jab"),
        ("rules", "1, 3, 6 or 10"),
        ("hint", "Try "),
        ("recap", "the Rat Choir"),
        ("look", "Its health"),
        ("sheet", "Split Stone"),
        ("inventory", "Craft Sword"),
        ("ledger", "The ledger"),
    ],
)
def test_lookups(line, shown):
    game = at("turn")
    command = game.read(line)
    assert isinstance(command, Command)
    assert shown in str(look_up(game.table, game.situation(), command.name))
    assert look_up(at("character").table, at("character").situation(), command.name)
