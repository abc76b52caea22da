"""Making characters, and everything that they can do."""

from dataclasses import replace

import pytest

from rules.antiquarian.stats import KNACKS, PERSONALITIES, ROLES
from tests.antiquarian.driver import Driver, at_play


def building(role, personality):
    return Driver().until("character").do("build").do("role", role=role).do("personality", personality=personality)


def test_a_ready_made_character_takes_one_step_and_no_two_players_are_offered_the_same():
    game = Driver(6).until("character")
    offers = [game.situation(seat).choices("ready", "character") for seat in game.ask.seats]
    assert len({card for offer in offers for card in offer}) == 12
    for seat, offer in zip(game.ask.seats, offers, strict=True):
        game.do("ready", seat, character=offer[0])
    assert (game.ask.key, len(game.all("character"))) == ("lead", 6)


def test_no_stat_exceeds_three_with_role_and_personality_included():
    game = building("infiltrator", "grasping").do("talents", stat="espionage")
    assert game.hero().stats == {"espionage": 3}
    for points, fault in [
        ({"espionage": 1, "biff": 3, "books": 2}, "no_room"),
        ({"biff": 3}, "wrong_total"),
        ({"biff": True}, "no_room"),
    ]:
        assert game.attempt("points", points=points).data["fault"] == fault
    assert game.do("points", points={"biff": 3, "books": 3}).hero().stats == {"biff": 3, "espionage": 3, "books": 3}


@pytest.mark.parametrize(
    ("role", "legal", "illegal"),
    [
        ("scoundrel", {"action": "bang", "adventure": "running"}, {"action": "bang", "adventure": "books"}),
        ("scholar", {"stats": ["magic", "books"]}, {"stats": ["books", "books"]}),
        ("blunderer", {"stats": ["running", "strength"]}, {"stats": ["running", "biff"]}),
        ("veteran", {"stats": ["biff", "bang"]}, {"stats": ["biff"]}),
        ("warden", {"action": "biff", "mystery": "magic"}, {"action": "biff"}),
    ],
)
def test_each_role_gives_its_own_points(role, legal, illegal):
    game = building(role, "slippery")
    assert game.attempt("talents", **illegal).code == "bad_argument"
    assert sum(game.do("talents", **legal).hero().stats.values()) == 3


def test_each_personality_gives_its_own_point():
    given = [stat for personality in PERSONALITIES for stat in building("veteran", personality).hero().stats]
    assert given == ["running", "magic", "espionage", "biff", "bang", "negotiations"]


def test_no_rival_is_a_copy_of_a_players_character():
    game = at_play()
    leader = game.cards.factions[game.state.sides["rivals"].card].leader
    shown = game.be(role=leader.role, personality=leader.personality).table.view(None).opponents["rivals"].leader
    assert (shown.role == leader.role, shown.personality == leader.personality) == (True, False)


@pytest.mark.parametrize("role", ROLES)
def test_a_knack_adds_a_die_only_for_a_role_that_has_one(role):
    game = at_play().be(role=role).do("act", text="I do it my way.")
    refusal = game.attempt("roll", aim="overcome", stat="books", risk="injury", knack=True)
    assert game.pool() == {"books": 1, KNACKS[role]: 1} if role in KNACKS else refusal.code == "bad_argument"


def test_a_scholars_field_adds_a_die_to_a_scenes_own_way():
    game = at_play().facing(lambda card: card.field == "art").be(role="scholar", research="art")
    assert sum("research" in idea.pool for idea in game.situation().view.ideas) == 1
    assert not any("research" in idea.pool for idea in game.be(research="nature").situation().view.ideas)


def test_a_scoundrel_just_wins_against_the_outgunned():
    assert "outgun" not in at_play().be(role="scoundrel").fighting(lambda foe: not foe.outgunned).kinds()
    game = at_play().be(role="scoundrel").fighting(lambda foe: foe.outgunned).do("outgun")
    assert (game.last("resource")["status"], game.hero().composure, game.all("roll")) == ("lost", 5, [])


@pytest.mark.parametrize(("role", "beaten"), [("scoundrel", True), ("veteran", False)])
def test_a_crowd_is_one_foe_to_a_scoundrel(role, beaten):
    game = at_play().be(role=role).fighting(lambda foe: foe.kind == "goons").rule().roll(6)
    assert (bool(game.all("resource")), bool(game.all("reeling"))) == (beaten, not beaten)


def test_a_scholar_solves_an_ancient_problem_the_modern_way():
    assert "modern" not in at_play().be(role="scholar").facing(lambda card: not card.modern).kinds()
    game = at_play().be(role="scholar").facing(lambda card: card.modern and card.kind == "clue").do("modern")
    assert (game.state.investigation, game.hero().composure) == (1, 5)


def test_a_blunderer_stumbles_on_a_clue_as_often_as_they_pay_and_gains_from_a_failure():
    game = at_play().do("stumble")
    assert (game.state.investigation, game.hero().composure, "stumble" in game.kinds()) == (1, 5, True)
    game.rule("books", risk="trouble").roll(1).do("blunder", gain="key")
    assert (len(game.state.keys), game.hero().composure) == (1, 4)


def test_a_veteran_gets_the_spotlight_after_a_trap_and_a_die_for_being_first():
    game = at_play(3).be("p3", role="veteran").spring(lambda trap: not trap.death).do("accept")
    assert (game.ask.seats, game.rule().pool()) == (("p3",), {"biff": 1, "first_after_trap": 1})
    assert "first_after_trap" not in game.do("rethink").do("pass").be(role="veteran", injuries=()).rule().pool()


def test_a_veteran_declares_an_old_friendship():
    game = (
        at_play().be(role="veteran").facing(lambda card: card.stranger).do("old_friend", text="We were in the cavalry.")
    )
    assert (game.hero().composure, "old_friend" in game.kinds(), game.rule().pool()) == (
        5,
        False,
        {"biff": 1, "friend": 1},
    )
    assert game.state.facts[-1].text.endswith("We were in the cavalry.")


def test_a_warden_knows_the_peril_before_it_wakes():
    game = at_play().be(role="warden")
    assert "peril" not in game.table.view("p1").opponents
    peril = game.do("tale").cards.factions[game.state.sides["peril"].card]
    assert (game.table.view("p1").opponents["peril"].name, game.hero().composure) == (peril.name, 6)
    assert game.fighting(side="peril").rule().pool() == {"biff": 1, "foretold": 1}


def test_an_infiltrator_has_a_tool_hidden():
    game = at_play().be(role="infiltrator").rule().roll(1, 6, tool=True)
    assert (dict(game.last("roll")["pool"]), game.hero().composure) == ({"biff": 1, "tool": 1}, 5)


def test_the_curious_get_an_answer_about_something_ancient():
    assert "wonder" not in at_play().be(personality="curious").facing(lambda card: not card.modern).kinds()
    game = at_play(start="city").be(personality="curious").do("wonder", text="Who made it?").do("tell", text="Bees.")
    assert (game.last("narration")["beat"], game.state.edge, game.hero().composure) == ("wonder", 1, 5)


def test_the_grasping_take_the_prize_once_it_is_within_reach():
    game = at_play(start="city").be(personality="grasping").having(depths=0, scenes=())
    game.state.change_prize(held_by="rivals")
    game.run("turn").until("act").rule().roll(6).do("grab")
    assert (game.state.prize.held_by, game.hero().composure) == ("party", 5)


def test_a_romantic_takes_a_harm_in_anothers_place():
    game = (
        at_play(2)
        .be("p2", personality="romantic")
        .spring(lambda trap: not trap.death)
        .do("shield", "p2")
        .do("accept", "p2")
    )
    assert [(len(game.hero(seat).injuries), game.hero(seat).composure) for seat in ("p1", "p2")] == [(0, 6), (1, 5)]


def test_the_weary_snatch_someone_clear_even_of_death():
    game = at_play(2).be("p2", personality="weary").spring(lambda trap: trap.death).do("snatch", "p2")
    assert (game.ask.key, game.hero().injuries, game.hero("p2").composure) == ("act", (), 5)


def test_a_lone_player_can_save_their_companion():
    games = (at_play(seed=str(seed)).be(personality="weary").spring(deadly=False) for seed in range(30))
    game = next(game for game in games if game.ask.key == "intervene")
    assert game.do("snatch").state.companion.composure == 6


@pytest.mark.parametrize(("kind", "can"), [("character", True), ("equipment", False)])
def test_the_slippery_slip_away_from_anything_with_a_mind(kind, can):
    game = at_play(2).be(personality="slippery").fighting(lambda foe: foe.kind == kind).rule(risk="injury").roll(1)
    assert ("weasel" in game.kinds()) == can
    if can:
        assert (game.do("weasel").hero().injuries, game.hero().away, game.hero().composure) == ((), True, 5)


def test_with_no_composure_there_are_no_dice_no_abilities_and_no_resisting():
    game = at_play().be(composure=0, stats={"biff": 3})
    assert "stumble" not in game.kinds()
    assert game.rule(risk="injury").attempt("roll", companion=True).code == "bad_argument"
    game.roll(6, 1)
    assert (game.last("roll")["band"], game.all("resistance"), len(game.all("threat")), len(game.hero().injuries)) == (
        "failure",
        [],
        1,
        1,
    )


@pytest.mark.parametrize("role", ROLES)
def test_each_roles_way_back_restores_all_six_at_a_price(role):
    assert "recover" not in at_play(2).be(role=role, composure=1).kinds()
    game = at_play(2).be(role=role, composure=0).do("recover")
    price = {"scholar": game.ask.key == "frame", "blunderer": bool(game.all("threat"))}.get(role, game.hero().away)
    assert (game.hero().composure, price) == (6, True)


def test_a_lone_player_who_runs_away_loses_the_scene_and_time():
    game = at_play().be(role="scoundrel", composure=0)
    scene = game.state.scene
    game.do("recover").until("act")
    assert (game.state.scene != scene, game.clock(), game.state.investigation) == (True, 2, 0)


def test_death_is_offered_first_and_resisting_it_leaves_an_injury():
    game = at_play(2).spring(lambda trap: trap.death and trap.resist == "adventure")
    assert (game.last("threat")["kind"], game.hero().status) == ("death", "active")
    assert (len(game.resist(5).do("pay").hero().injuries), game.hero().status) == (1, "active")


def test_nobody_pays_composure_that_they_lack_and_the_dead_may_be_replaced():
    game = at_play(2).be(composure=1).spring(lambda trap: trap.death and trap.resist == "adventure").resist(2)
    assert (game.last("died")["seat"], game.ask.key, game.ask.seats) == ("p1", "character", ("p1",))
    assert (game.until("act").hero().composure, game.hero().card != game.state.fallen[0].card) == (6, True)


@pytest.mark.parametrize("options", [{"deaths": False}, {"violence": "low"}])
def test_a_table_can_do_without_death(options):
    game = at_play(2, start="city", **options).facing(lambda card: card.danger == "death").do("act", text="I leap.")
    assert "death" not in game.situation().choices("roll", "risk")
    assert game.spring(lambda trap: trap.death).last("threat")["kind"] == "injury"


def test_the_spotlight_goes_round_and_the_last_cannot_pass():
    game = at_play(3)
    assert game.do("pass", "p1").do("pass", "p2").attempt("pass", "p3").code == "not_offered"
    assert game.do("talk", "p3", to="rivals", text="Boo.").until("act").ask.seats == ("p1",)


def test_a_companion_helps_until_their_composure_is_gone():
    game = at_play()
    game.having(companion=replace(game.state.companion, composure=1)).rule().roll(6, 1, companion=True)
    assert game.until("act").rule().attempt("roll", companion=True).code == "bad_argument"
