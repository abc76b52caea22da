"""Forces that players build, and Encounters that are generated."""

from pathlib import Path

from gm.table.history import PlayedMove
from gm.testing import conformance
from rules.dark_rituals.ordering import next_names, next_steps
from tests.cli.command import tablekeeper
from tests.dark_rituals.driver import Driver, battle, hunt


def cast(game, side):
    return [each.card.id for each in game.field.sides[side]]


def test_a_force_is_built_one_place_at_a_time_and_played_to_the_end():
    game = Driver(encounter="stolen-treasures", strength="novice").past_the_keeper()
    game.do("side", side="skriga", build=True)
    offered = game.situation().choices("enlist", "who")
    assert offered[0] == "skriga" and "madra" in offered and not {"ikrek", "wolgar"} & {*offered}
    game.do("enlist", who="madra").do("ready")
    assert cast(game, 0)[0] == "madra"
    assert game.until(None).result()["why"]


def test_golus_can_stand_in_between_witches():
    assert "golus" in cast(battle(swap="pekka:golus"), 0)


def test_someone_who_is_there_already_changes_places():
    game = battle(swap="skriga:ikrek")
    assert (cast(game, 0)[0], cast(game, 1)[0]) == ("ikrek", "skriga")


def test_both_copies_of_a_card_can_be_discarded():
    game = battle().having(0, hand=("goad", "portal", "goad")).then("pass").then("pass")
    assert game.reading("1 3").args == {"cards": ["goad", "goad#2"]}
    assert game.attempt("discard", cards=["goad", "goad#2"]) is None
    assert game.all("discarded")[-1]["cards"] == ["goad", "goad"]


def test_bampf_stands_open_on_the_enemys_turn_and_holds_nothing_up():
    game = hunt(0, bampf=True).having(1, aura=5)
    game.order(game.orders("odile move")[0])
    own, offer = game.table.asks()
    assert (own.seats, offer.seats, offer.required) == (("p1",), ("p2",), False)
    move = PlayedMove("p2", offer.id, "bampf", {"order": "bampf voskor D2"})
    game.table.position = game.table.work_out(move).position
    assert game.where("voskor") == "D2"


def test_a_generated_encounter_is_a_pack_that_passes_its_check():
    said = tablekeeper("pack", "generate", "dark-rituals", "made", "--count", "1", "--games", "2", "--seed", "c").stdout
    assert "kept" in said and list(Path("made").glob("*.yaml"))
    assert "has no problems" in tablekeeper("pack", "check", "made", "--games", "0").stdout


def test_the_quick_list_of_next_steps_is_the_whole_one():
    game = Driver(2, encounter="harrowmere", side="heroes", bampf=True).table.game
    for state, _move, _events in conformance.random_play(game, "steps"):
        if state.flow.stack and state.flow.stack[-1].step == "order":
            assert next_names(game.context, state) == list(next_steps(game.context, state))
