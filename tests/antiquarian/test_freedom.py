"""A failure never does the thing, a player picks how to resist, and people may invent."""

from dataclasses import replace

import pytest

from gm.catalog.founding import Player, new_table
from gm.catalog.installation import installed
from gm.reading.lookups import look_up
from gm.reading.reader import read
from gm.table.history import PlayedMove
from rules.antiquarian import pace
from tests.antiquarian.driver import Driver, at_play
from tests.antiquarian.test_race import at_a_crossroads, holding_the_prize


def at_the_vault(players=1):
    return at_play(players, "city").having(depths=0, scenes=()).run("turn").until("act")


def failing_the_scene(game):
    scene, seat = game.state.scene, game.ask.seats[0]
    game.having(scenes=(replace(scene, losses=pace.FAILURES_IN_A_SCENE - 1),), edge=0)
    return game.be(seat, stats={"biff": 1}).rule().roll(1).until("act")


def complicated(effect):
    game = at_play()
    card = next(card for card in game.table.game.context.cards.complications.values() if card.effect == effect)
    game.having(keys=(next(iter(game.cards.keys)),)).run("complication", cards=[card.id], seat="p1")
    return game if game.ask.key == "harm" else game.do("complicate", card=card.id)


def invent(game, line):
    """As a person in the Keeper's seat would type it."""
    ask = next(ask for ask in game.table.asks() if ask.key == "invent")
    move = read(game.table, game.table.situation(ask, "keeper"), line)
    change = game.table.work_out(PlayedMove("keeper", ask.id, move.kind, move.args))
    game.table.position = change.position
    game.events += change.events
    return game


def test_failing_at_the_vault_leaves_the_prize_in_it():
    game = failing_the_scene(at_the_vault())
    assert (game.state.prize.held_by, game.state.leaving) == (at_the_vault().state.prize.held_by, False)


def test_failing_on_the_way_out_is_no_step_nearer():
    game = holding_the_prize(1)
    before = game.state.escapes
    assert failing_the_scene(game).state.escapes == before


def test_failing_against_the_perils_leader_is_no_triumph():
    game = holding_the_prize(1).side("peril", active=True).having(escapes=pace.ESCAPES - 1, scenes=())
    game.run("turn").until("act")
    assert (game.state.scene.side, game.state.scene.resource) == ("peril", None)
    assert (failing_the_scene(game).state.escapes, game.table.over) == (pace.ESCAPES - 1, False)


@pytest.mark.parametrize("effect", ["clock", "setback", "drop_key", "injury"])
def test_every_complication_with_a_cost_can_be_resisted(effect):
    game = complicated(effect)
    before = game.clock(), game.state.edge, game.state.keys, game.hero().injuries
    game.load_dice("resist", 6, 6).do("resist")
    assert (game.clock(), game.state.edge, game.state.keys, game.hero().injuries) == before


def test_how_a_player_resists_picks_the_dice():
    game = complicated("clock").be(stats={"biff": 1, "swordplay": 1, "bang": 1})
    game.do("withstand" if "withstand" in game.kinds() else "resist")
    assert len(game.last("resistance")["dice"]["faces"]) == 3


def test_a_party_can_retreat_from_the_city_and_return():
    game = at_play(1, "city").having(investigation=3).run("turn").until("act").having(keys=())
    city, depths = game.state.route[-1], game.state.depths
    game.do("travel", place=game.state.refuge).roll(6).until("act").having(scenes=game.state.scenes[:1])
    assert game.state.route[-1] != city == game.state.lead
    assert game.state.depths == depths


def test_the_grasping_can_take_the_prize_from_its_vault():
    game = at_the_vault().be(personality="grasping").do("grab")
    assert (game.state.prize.held_by, game.hero().composure) == ("party", 5)


def test_one_player_cannot_give_up_the_prize_for_all():
    assert not at_play(2, "city").do("leave").do("decline").do("stay").state.gave_up
    assert not at_play(2, "city").do("leave").do("inspire").state.gave_up
    assert at_play(2, "city").do("leave").do("decline").do("go").state.gave_up


def test_a_clever_idea_that_is_granted_wins_the_scene_once_in_a_place():
    game = (
        at_play().facing(lambda card: card.kind == "clue").telling("I read the label.").do("grant", text="So you do.")
    )
    assert game.state.investigation == 1
    assert "grant" not in game.until("act").telling("And again.").kinds()


def test_a_hidden_tool_is_a_thing_that_helps_for_the_whole_scene():
    game = at_play().be(role="infiltrator").do("produce", text="a folding periscope")
    assert "a folding periscope" in game.hero().tools
    assert game.until("act").be("p1").rule().pool()["equipped"] == 1


def test_the_keeper_invents_the_next_place_and_the_rivals():
    game = invent(at_play(), "place Kars: snow on black stone")
    invent(game, "rivals the Linnaean Club: Sir Hob; to stuff it; a balloon, two porters")
    game.having(investigation=3).run("turn")
    assert game.last("revealed")["place"] == "Kars"
    assert game.table.view("p1").opponents["rivals"].name == "the Linnaean Club"
    game.until(None)


def test_an_invented_peril_is_secret_until_it_wakes():
    game = invent(at_play(), "peril the Salt Kings: Old Brine; to dry the sea")
    assert [event.seats for event in game.events if "Salt Kings" in event.text] == [("keeper",)]
    assert "Salt" not in repr(game.table.view("p1"))


def test_a_player_names_the_place_that_the_clues_point_to():
    game = at_a_crossroads().do("place", name="Kars", text="Snow on black stone.")
    assert game.do("travel", place=game.state.lead).roll(6).until("act").last("arrival")["name"] == "Kars"


def test_the_keeper_invents_a_complication_and_a_bargain():
    game = at_play().run("complication", cards=["rivals", "peril"], seat="p1")
    assert game.do("own", effect="setback", text="The goat eats the map.").do("accept").state.edge == -1
    game = at_play().rule(terms="The porter will remember your face.", price="clock").roll(6, 1, bargain=True)
    assert game.clock() >= pace.TICKS["devils_bargain"][0]


def test_an_invention_with_braces_is_only_words():
    game = Driver().until("act")
    invent(game, "place {prize} | {x}: {0.__class__}").having(investigation=3).run("turn").until(None)
    assert "<class" not in " ".join(event.text for event in game.events)


def test_a_party_whose_retreat_lets_the_rivals_take_the_prize_can_still_go_back_for_it():
    game = at_play(1, "city").having(investigation=3).run("turn").until("act").having(keys=())
    game.side("rivals", locale="city", clock=pace.CLOCKS["rivals"] - 1)
    game.do("travel", place=game.state.refuge).roll(6).until("act")
    assert game.state.prize.held_by == "rivals" and not game.state.leaving
    game.until(None)


@pytest.mark.parametrize("line", ["peril The Ninth Wave: to have its bell", "peril: The Ninth Wave: to have its bell"])
def test_an_invention_is_taken_as_people_type_it(line):
    assert invent(at_play(), line).last("invention_kept")["name"] == "The Ninth Wave"


def test_a_keepers_help_lists_inventions_and_a_late_invention_is_no_other_move():
    game = Driver([Player("Gwen", role="keeper"), Player("Ada")], start="home").until("frame")
    typed = " ".join(row[0] for row in look_up(game.table, game.situation(), "help").rows)
    assert "rivals NAME" in typed
    assert "cannot be made up" in game.reading("rivals The Club: Sir Hob; to win").text


def test_the_same_place_invented_twice_can_be_travelled_to():
    game = at_a_crossroads().do("place", name="Kars", text="Snow.")
    first = game.state.lead
    game.do("travel", place=first).roll(6).until("act")
    invent(game, "place Kars: Snow.").having(investigation=3, scenes=()).run("turn")
    assert game.state.lead.split("|")[2:] != first.split("|")[2:]


def test_a_roll_has_a_forecast_when_no_clock_is_left_to_move():
    game = at_play().side("rivals", active=False).rule()
    turn = game.situation()
    assert game.table.wording.forecast(turn, turn.options[0], ()).prospects[-1].text == "trouble"


def test_a_lead_that_is_renamed_before_the_roll_is_where_the_journey_goes():
    game = at_a_crossroads()
    invent(game.do("travel", place=game.state.lead), "place Kars: snow").roll(6).until("act")
    assert (game.last("arrival")["name"], game.state.lead) == ("Kars", None)


def test_a_place_can_be_invented_on_a_written_road():
    game = Driver()
    game.table = new_table(
        game.game, [Player("Ada")], seed="road", pack=installed().pack("last-post", game.table.kit).pinned
    )
    while not game.state.lead:
        game.house()
    assert invent(game, "place Kars: snow").until(None).table.over
