import pytest

from gm.base.language import speaking
from gm.base.text import unaccented
from gm.catalog.games import all_kits, kit_for
from gm.channels.chat.lobby import Sent, plan_for, set_up_in
from gm.kit.readings import Command, Correction, Question, Reply, Strike
from gm.reading.languages import language_shown
from gm.reading.reader import read
from rules.kernel.asks import Move
from tests.meaning import meant
from tests.polish.polish import PolishDriver


@pytest.fixture(scope="module")
def solving():
    return PolishDriver().until("propose")


def reading(game, line):
    with speaking("pl"):
        return read(game.table, game.situation(), line)


def as_people_type(line):
    return (line, unaccented(line), line.upper())


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("podpowiedź", "hint"),
        ("daj mi jakąś podpowiedź, proszę", "hint"),
        ("utknęłam", "hint"),
        ("stół", "table"),
        ("pokaż moje karty", "board"),
        ("wykreśl to", "strike"),
        ("kończę na dziś", "quit"),
        ("koniec", "quit"),
        ("hint", "hint"),
        ("show me my cards", "board"),
    ],
)
def test_commands_work_without_accents_and_in_english(solving, line, command):
    assert {reading(solving, typed) for typed in as_people_type(line)} == {
        Strike() if command == "strike" else Command(command)
    }


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("czy ta lina wytrzyma", Question),
        ("jak działają premie", Question),
        ("gdzie jest klucz", Question),
        ("sprostowanie: łódź nie zatonęła", Correction),
        ("ja pierdzielę", Reply),
        ("no dobra to ja spadam", Reply),
        ("co tam, wskakuję do rzeki i płynę", Move),
        ("pasuję", Move),
        ("pass", Move),
        ("Do dziury wrzucam kamień", Move),
        ("Kiedy wszyscy śpią, wymykam się tyłem", Move),
        ("Co sił w nogach biegnę naokoło", Move),
        ("2 pies wyprowadza nas z lasu", Move),
    ],
)
def test_questions_are_told_from_deeds(solving, line, kind):
    with speaking("pl"):
        typing = meant if kind is Move else read
        assert {type(typing(solving.table, solving.situation(), typed)) for typed in as_people_type(line)} == {kind}


def test_a_card_or_the_character_may_be_named_in_words(solving):
    assert reading(solving, "biorę kartę 2 i płacę mu").args["card"] == solving.state.players["p1"].hand[1]
    assert reading(solving, "gram postacią i płacę mu").args["as_character"]


def test_a_deed_keeps_its_words(solving):
    args = reading(solving, "p 2 to mój żywioł, więc płynę").args
    assert args == {
        "as_character": True,
        "card": solving.state.players["p1"].hand[1],
        "text": "to mój żywioł, więc płynę",
    }


@pytest.mark.parametrize(("name", "inflected"), [("Ada", "Ady"), ("Łukasz", "Lukasza"), ("Marek", "Marka")])
def test_a_player_is_known_by_an_inflected_name(name, inflected):
    game = PolishDriver(name, "Ola", "Jan").until("propose").play("Rzucam linę.", "p1").play("Kopię dół.", "p3")
    move = reading(game, f"dodaj do {inflected} 1 a ja trzymam drzwi")
    assert (move.kind, move.args["to"]) == ("add", "p1")


def test_the_word_that_leaves_a_game_only_ends_the_finale():
    assert reading(PolishDriver().until("encore"), "koniec").kind == "finish"


@pytest.mark.parametrize(
    ("line", "language"),
    [("language: pl", "pl"), ("Cześć!", "pl"), ("chce zagrac po polsku", "pl"), ("English", "en"), ("Hello", None)],
)
def test_a_chats_first_line_can_show_its_language(line, language):
    assert language_shown(line) == language


@pytest.mark.parametrize(
    ("line", "players", "language", "lines"),
    [
        ("zaczynamy", ["Ty"], "pl", ()),
        ("gramy z dwoma botami jako Łucja", ["Łucja", "", ""], "pl", ()),
        ("start bez pająków i węży", ["Ty"], "pl", ("pająków i węży",)),
        ("start as Ada with a bot, language=en", ["Ada", ""], "en", ()),
    ],
)
def test_a_game_is_set_up_in_polish(line, players, language, lines):
    with speaking("pl"):
        plan = plan_for(kit_for("dark-amulet"), set_up_in(line), Sent())
    assert ([player.name for player in plan.players], plan.language, plan.care.lines) == (players, language, lines)


@pytest.mark.parametrize("kit", all_kits(), ids=lambda kit: kit.rules.id)
def test_every_games_english_verbs_work_at_a_polish_table(kit):
    grammar = type("Driver", (PolishDriver,), {"game": kit.rules.id})().table.grammar
    english = grammar.verbs()
    with speaking("pl"):
        assert [way for kind, ways in english.items() for way in ways if way not in grammar.verbs()[kind]] == []
