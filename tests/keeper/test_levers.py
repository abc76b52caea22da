"""What the Keeper may grant: each is a legal move, rationed, recorded, and open to a person who keeps."""

import asyncio

import pytest

from gm.catalog.founding import Player, new_table
from gm.keeper import staging
from gm.play.screen import Screen
from gm.table.history import PlayedMove
from gm.table.position import Change
from rules.kernel.asks import Refusal
from rules.kernel.levers import LEVERS, TERMS
from tests.keeper.narrators import narrator, with_notes
from tests.positions import GAMES
from tests.reading.tables import DEED
from tests.runner import Runner

EDGE = {"kind": "edge", "player": "p1", "text": "She trusts you now."}
BARGAIN = {"kind": "bargain", "player": "p1", "text": "Your shadow, for her help."}


def pulled(table, kind, seat="keeper"):
    change = table.work_out(PlayedMove(seat, LEVERS.id, kind, {"to": "p1", "text": "Well thought of."}))
    if isinstance(change, Change):
        table.position = change.position
    return change


def ready_for(game, kind):
    table = new_table(game, [Player("Ada")], {"strength": "novice"} if game == "dark-rituals" else {}, seed="s2")
    while kind not in [option.kind for option in table.levers_ready()]:
        staging.house_plays(table)
    return table


@pytest.mark.parametrize("game", GAMES)
def test_a_favour_changes_the_game_once_and_only_the_keeper_can_grant_it(game):
    table = ready_for(game, "reward")
    before, asked = table.view("p1"), table.asks()
    assert pulled(table, "reward", "p1") == Refusal("not_asked")
    assert "Well thought of." in pulled(table, "reward").events[0].text
    assert table.view("p1") != before and table.asks() == asked
    assert isinstance(pulled(table, "reward"), Refusal) and isinstance(pulled(table, "edge"), Refusal)


@pytest.mark.parametrize("game", [game for game in GAMES if game != "antiquarian"])
def test_a_bargain_does_nothing_unless_it_is_taken_and_lapses_with_the_next_move(game):
    table = ready_for(game, "bargain")
    before = table.view("p1")
    pulled(table, "bargain")
    terms = table.asks()[-1]
    assert (terms.key, table.view("p1")) == (TERMS, before)
    assert "A bargain is on offer" in Screen(table, "p1").prompt(typed=True)[0].notes[-1]
    taken = table.work_out(PlayedMove("p1", terms.id, "take", {}))
    assert table.at(taken.position).view("p1") != before
    while "p1" not in table.asks()[0].seats:
        staging.house_plays(table)
    staging.house_plays(table)
    assert TERMS not in [ask.key for ask in table.asks()]


def test_a_conversation_earns_an_edge_on_the_next_test_and_asking_again_earns_nothing(at):
    game = at(
        "dark-amulet", "propose", model=narrator(*[with_notes(f"She nods {n} times.", lever=EDGE) for n in (1, 2)])
    )
    assert "It adds +2 to the next test." in game.told("say I am sorry about your captain.")
    assert "+2" not in game.told("say And again?")
    game.type(f"1 {DEED}")
    assert {"for": "favour", "value": 2} in game.events("test")[0].data["dice"]["modifiers"]
    assert game.view.player("p1").favour == 0
    game.verified()


@pytest.mark.parametrize(
    ("line", "kind", "favour"), [("deal", "talk", 6), ("no", "talk", 0), ("go on, then", "yes", 6)]
)
def test_a_bargain_is_answered_in_words(at, line, kind, favour):
    game = at("dark-amulet", "propose", model=narrator(with_notes("She smiles.", lever=BARGAIN), kind=kind))
    game.type("say Can we deal?")
    game.type(line)
    assert (game.view.player("p1").favour, game.view.under_finale) == (favour, int(bool(favour)))
    assert [ask.key for ask in game.table.asks()] == ["propose"]
    game.verified()


def test_a_cards_number_never_takes_a_bargain(at):
    game = at("dark-amulet", "propose", model=narrator(with_notes("She smiles.", lever=BARGAIN)))
    game.type("say Can we deal?")
    assert game.type("1").read_as != "move"


def test_a_person_who_keeps_types_a_lever(store):
    table = new_table("dark-amulet", [Player("Ada"), Player("Kim", role="keeper")], seed="s1")
    store.add(table)
    runner = Runner(table, store)
    runner.submit(
        table.game.random_move(table.position.state, table.asks()[0], "keeper", table.put_to("keeper")[0].chance)
    )
    (offers,) = [Screen(table, "keeper").offers(each) for each in table.put_to("keeper")]
    assert [(offer.label, set(offer.example())) for offer in offers[:1]] == [("Reward an idea", {"to", "text"})]
    intent = asyncio.run(runner.interpret("keeper", "reward Ada: that was lovely"))
    assert (intent.deed.kind, intent.deed.args) == ("reward", {"to": "p1", "text": "that was lovely"})
    assert asyncio.run(runner.interpret("keeper", "what a nice day")).read_as != "move"
