"""What people type, and what they are shown."""

from typing import get_args

import jsonschema
import pytest

from gm.catalog.founding import Player
from gm.kit.readings import Command, Lookup, Question, Reply
from gm.reading.lookups import look_up
from gm.story import markdown
from rules.kernel.shapes import One, Some, object_schema
from tests.dark_rituals.driver import Driver, battle, hunt

THREE = ("henbane", "mandrake", "wolfsbane")


def skirmish():
    """Skriga and Condemned 1 are in B2, with Ikrek next door in C2. Condemned 2 stands over the Rock."""
    game = battle().place(skriga="B2", condemned1="B2", ikrek="C2", condemned2="B3", barbarous1="B2")
    return game.having(0, hand=("portal", "goad", "wounded-heart"))


SKIRMISH = skirmish()


@pytest.mark.parametrize(
    ("line", "order"),
    [
        ("2", "pekka"),
        (" #2. ", "pekka"),
        ("option 2", "pekka"),
        ("Pekka", "pekka"),
        ("PÉKKA!", "pekka"),
        ("use pek", "pekka"),
        ("co2", "condemned2"),
        ("Condemned 2", "condemned2"),
        ("pekka b1", "pekka move B1"),
        ("Pekka to B1", "pekka move B1"),
        ("move pekka to b 1", "pekka move B1"),
        ("I want Pekka to go to B1, please", "pekka move B1"),
        ("send pekka home", "pekka move A2"),
        ("Pekka: move to B1, then gather Botanicals", "pekka move B1; pekka gather"),
        ("pekka walks to the herbs and picks them", "pekka move B1; pekka gather"),
        ("pekka move b1 gather", "pekka move B1; pekka gather"),
        ("pekka to c1", "pekka move B1; pekka move C1"),
        ("move pekka towards d1", "pekka move B1"),
        ("pekka right", "pekka move B1"),
        ("move Pekka one square south", "pekka move A2"),
        ("Skriga, attack Ikrek!", "skriga attack ikrek"),
        ("tell co1 to attack the barbarous", "condemned1 attack barbarous1"),
        ("use portal on ikrek with skriga", "skriga cast portal ikrek"),
        ("co2 picks up the rock and runs east", "condemned2 take rock; condemned2 move C3"),
        ("pekka move", "pekka move"),
        ("Skriga attacks Ikrek", "skriga attack ikrek"),
        ("skirga atack ikrek", "skriga attack ikrek"),
        ("attack ikrek", "skriga attack ikrek"),
        ("shoot the witch", "skriga attack ikrek"),
        ("hit the barbarous with co1", "condemned1 attack barbarous1"),
        ("have condemned 1 kill ba1", "condemned1 attack barbarous1"),
        ("the condemned in b2 attacks", "condemned1 attack barbarous1"),
        ("skriga attack ikrek twice", "skriga attack ikrek; skriga attack ikrek"),
        ("co1 evade to c2 and attack ikrek", "condemned1 move C2; condemned1 attack ikrek"),
        ("co1 go to ikrek; hit her", "condemned1 move C2; condemned1 attack ikrek"),
        ("pick up the rock", "condemned2 take rock"),
        ("co2 grab rock then carry it to ikrek", "condemned2 take rock; condemned2 move C2"),
        ("gather", "condemned2 gather"),
        ("pick the herbs", "condemned2 gather"),
        ("skriga summon a draugr", "skriga summon draugr1 A2"),
        ("pekka summons condemned at home", "pekka summon condemned3 A2"),
        ("pekka summon", "pekka summon"),
        ("skriga cast portal", "skriga cast portal"),
        ("skriga casts Portal on Ikrek", "skriga cast portal ikrek"),
        ("skriga portal ikrek to e2", "skriga cast portal ikrek E2"),
        ("cast the wounded heart on ikrek", "skriga cast wounded-heart ikrek"),
        ("pekka teleport to c1", "pekka cast crow-step C1"),
        ("cast hoarfrost on barbarous", "skriga cast hoarfrost barbarous1"),
        ("skriga goad co2 to c3", "skriga cast goad condemned2 C3"),
    ],
)
def test_plain_words_become_an_order(line, order):
    assert SKIRMISH.reading(line).args == {"order": order}


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("condemned", "Which one? Condemned 1, Condemned 2"),
        ("attack barbarous", "Who should do that"),
        ("summon draugr", "Skriga, Pekka"),
        ("ikrek", "not yours to command"),
        ("don't attack ikrek", "cannot tell which"),
        ("skriga ikrek", "Say what to do"),
        ("pekka and skriga attack", "One character acts at a time"),
        ("skriga go north", "cannot get there"),
        ("pekka to e3", "One Move reaches B1 and A2"),
        ("pekka to c1 and attack", "more Actions than are left"),
        ("pekka attack hagatha", "could type: Pekka: attack Barbarous 1"),
        ("co2 attack hagatha", "An Attack needs an enemy"),
        ("pekka move b1 and attack hagatha", "Nothing was done"),
        ("draugr attack", "must be Summoned first"),
        ("skriga cast witchfire", "not in your hand"),
        ("skriga pick up the rock", "A Minion picks up"),
        ("99", "Pick from 1 to 4"),
        ("done", "type pass"),
        ("back", "type undo"),
        ("defend", "Reaction"),
    ],
)
def test_an_unclear_or_impossible_order_is_answered_and_never_guessed(line, reply):
    reading = SKIRMISH.reading(line)
    assert isinstance(reading, Reply) and reply in reading.text


def test_the_rule_that_stops_an_order_is_named():
    assert "costs 6 Stamina, and you have 4" in battle().having(0, ready=4).reading("skriga summon draugr").text
    assert "Agile" in battle().place(ravenous1="A1").reading("pekka to b1").text
    assert "burning" in battle().knock_down("pekka").reading("pekka").text
    assert "Pekka is still acting" in battle().order("pekka move B1").reading("skriga to a1").text
    assert "needs Aura 1" in battle().having(0, hand=("witchfire",)).reading("cast witchfire").text


def test_a_spell_falls_on_your_own_only_if_you_name_them():
    game = battle().place(condemned2="C3")
    assert "one of your own" in game.reading("cast hoarfrost").text
    assert game.type("cast hoarfrost on co1").wounds("condemned1") == 1


def test_against_tells_a_spells_victim_from_its_target():
    game = skirmish().having(0, hand=("frenzy",))
    order = game.reading("skriga cast red mist on ba1 against co1").args["order"]
    assert order == "skriga cast frenzy barbarous1 condemned1"


def test_a_carrier_can_be_named_by_what_it_carries():
    game = battle().place(condemned1="B3", condemned2="B3", hagatha="B3").order("condemned2 take rock").then("done")
    assert game.reading("kill the condemned carrying the rock").args == {"order": "hagatha attack condemned2"}


def test_a_short_answer_follows_on_from_the_order_so_far():
    game = skirmish().type("skriga").type("portal").type("ikrek")
    assert game.table.wording.question(game.situation()) == "Where?"
    assert game.type("e2").where("ikrek") == "E2"
    assert skirmish().type("pekka").type("b1").where("pekka") == "B1"
    assert skirmish().type("pekka").type("summon").type("draugr").where("draugr1") == "A2"
    assert skirmish().type("pekka").type("move").type("skriga attack ikrek").last("attacked")["who"] == "Skriga"
    assert isinstance(skirmish().type("pekka").reading("attack ikrek"), Reply)


@pytest.mark.parametrize("line", ["can skriga attack ikrek?", "what does portal do", "should I move pekka to b1"])
def test_a_question_is_no_order(line):
    assert isinstance(SKIRMISH.reading(line), Question)


def test_commands_and_talk_are_left_alone():
    assert [SKIRMISH.reading(line) for line in ("hint", "my cards", "save")] == [
        *map(Command, ("hint", "board", "quit"))
    ]
    assert {SKIRMISH.reading(line).read_as for line in ("// attack ikrek", "hmm ok", "lol")} == {"talk"}


def test_reactions_take_everyday_answers():
    game = battle(defend="ask").place(ikrek="A2").having(0, ingredients=THREE).dice((0, 1, 2))
    game.order("condemned1 attack ikrek")
    lines = {"yes": ["1"], "1": ["1"], "reroll 1 and 2": ["1", "2"], "luck on all": ["1", "2", "3"]}
    assert {line: game.reading(line).args["dice"] for line in lines} == lines
    assert [game.reading(line).kind for line in ("", "no", "Never")] == ["decline", "decline", "never_luck"]
    assert isinstance(game.reading("reroll 7"), Reply)
    game.type("no")
    kinds = {"Y": "defend", "I'll block": "defend", "take it": "endure", "don't defend": "endure", "3": "always_defend"}
    assert {line: game.reading(line).kind for line in kinds} == kinds


def test_cards_are_discarded_by_number_or_name():
    game = battle().having(0, hand=("portal", "goad", "crow-step")).then("pass").then("pass")
    for line in ("1 3", "discard portal and crow step", "3, Portal"):
        assert game.reading(line).args == {"cards": ["portal", "crow-step"]}
    assert [game.reading(line).kind for line in ("", "keep them", "always keep")] == ["keep", "keep", "always_keep"]


def test_golus_and_bampf_take_plain_words():
    game = hunt(1, swap="haborym:golus", bampf=True).having(1, aura=5).place(golus="E3")
    game.state.control = "one-mind"
    assert game.type("pekka climbs on golus and rides to e2").where("golus") == "E2"
    game.turn_of(1).type("bampf").type("Voskor").type("d2").type("hunger and spilt salt")
    assert game.last("stacked")["cards"] == ["hunger", "spilt-salt"]


@pytest.mark.parametrize(("encounter", "side", "rival"), [("2", "hagatha", 0), ("harrowmere", "I'll be the heroes", 1)])
def test_a_player_is_asked_for_an_encounter_and_a_side(encounter, side, rival):
    assert Driver().type(encounter).type(side).sides[rival].seat == "rival"


def test_a_role_picks_a_side_and_narrows_the_encounters():
    game = Driver([Player("Ada"), Player("Ben", role="heroes")]).do("encounter", encounter="harrowmere")
    assert (game.state.encounter, [side.seat for side in game.sides]) == ("harrowmere", ["p2", "p1"])
    offered = Driver([Player("Ada", role="skriga")]).situation().choices("encounter", "encounter")
    assert offered[:2] == ["stolen-treasures", "red-vs-white"] and "harrowmere" not in offered


def test_the_map_shows_walls_sides_and_what_is_carried():
    game = battle().place(condemned2="B3").order("condemned2 take rock").knock_down("hagatha")
    chart = game.table.wording.board(game.table.view("p1"), None).chart
    assert chart.lines() == [
        " ┌────A──────────B──────────C──────────D──────────E─────┐",
        "1│   PEK         %                  % Scroll     ba1    │",
        " │          +━━━━━━━━━━+          +          +          │",
        "2│() SKR CO1                ()                () ikr ra1│",
        " │          +          +          +━━━━━━━━━━+          │",
        "3│             % CO2*                  %         hag!   │",
        " └──────────────────────────────────────────────────────┘",
    ]
    assert "* carrying" in chart.legend and "Blockade" not in chart.legend


def test_a_client_that_sends_examples_finishes_and_all_that_it_is_shown_fits():
    game = Driver(2, "client", swap="condemned:thrall", bampf=True)
    table = game.table
    while not table.over:
        turn = table.shown_situation(game.ask, game.ask.seats[0], table.position.step)
        board = table.wording.board(turn.view, turn)
        assert len(markdown.board(board)) < 2000 and table.wording.ask(turn)
        assert not board.chart or max(map(len, board.chart.lines())) <= 60
        assert all(len(table.wording.label(turn, option)) <= 80 for option in turn.options)
        for shape in (s for option in turn.options for s in option.shapes if isinstance(s, One | Some)):
            assert len(shape.choices) <= 25 and all(0 < len(choice.title) <= 100 for choice in shape.choices)
        # Mostly the first option, since passing shows little.
        option = turn.options[0] if table.position.step % 5 else turn.chance.pick(turn.options, "option")
        example = table.guide.example(turn, option)
        if table.position.step % 9 == 0:
            jsonschema.Draft202012Validator(object_schema(option.shapes, table.wording.argument)).validate(example)
        if table.position.step % 15 == 0:
            assert all(look_up(table, turn, name) for name in get_args(Lookup))
        game.do(option.kind, **example)


def test_every_hint_can_be_typed_as_it_stands():
    game = Driver(2, "hints", encounter="stolen-treasures", side="skriga", strength="novice")
    while not game.table.over and game.state.round < 3:
        if game.ask.key == "order":
            hints = [text for _label, text in game.table.guide.hint(game.situation()).rows]
            assert not [(text, reading) for text in hints if isinstance(reading := game.reading(text), Reply)]
        game.house()
