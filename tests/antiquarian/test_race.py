"""Clues, travel, clocks, traps, treachery and endings."""

from collections import Counter

import pytest

from rules.antiquarian import pace
from tests.antiquarian.driver import at_play


def at_a_crossroads(players=1, start="home", seed="seed"):
    return at_play(players, start, seed).having(investigation=3).run("turn").having(keys=())


def before_the_city(players=1):
    games = (at_a_crossroads(players, "wilderness", str(seed)) for seed in range(20))
    return next(game for game in games if game.last("revealed")["locale"] == "city")


def travel(game, face=6):
    return game.do("travel", place=game.state.lead).roll(face)


def holding_the_prize(players=2):
    """Out of the vault with style, so nothing has woken."""
    game = at_play(players, "city").having(depths=0, scenes=()).run("turn").until("act")
    return game.be(stats={"biff": 2}).rule().roll(6, 6).having(edge=0).until("act")


def test_travel_goes_only_to_a_place_that_three_clues_have_revealed():
    game = at_play().having(investigation=2)
    assert "travel" not in game.kinds()
    game.rule().roll(6)
    assert (game.state.investigation, game.situation().choices("travel", "place")) == (0, [game.state.lead])
    assert travel(game.having(keys=())).until("act").situation().choices("travel", "place") == [game.state.route[0]]


@pytest.mark.parametrize(
    ("start", "likely", "possible"),
    [
        ("home", "abroad", {"wilderness"}),
        ("abroad", "wilderness", {"city", "home"}),
        ("wilderness", "city", {"abroad", "home"}),
    ],
)
def test_what_is_revealed_follows_the_likely_next_list(start, likely, possible):
    game = at_play(start=start)
    for _clock in range(120):
        game.having(investigation=3, lead=None, detoured=False).run("turn")
    revealed = Counter(data["locale"] for data in game.all("revealed"))
    assert (set(revealed), revealed[likely] > 80) == ({likely, *possible}, True)


@pytest.mark.parametrize(("face", "steps"), [(6, 2), (4, 3), (1, 4)])
def test_travel_always_arrives_and_costs_time_and_gives_the_rivals_a_move(face, steps):
    game = travel(at_a_crossroads(), face)
    assert (len(game.state.route), game.clock(), game.ask.key, game.ask.seats) == (2, steps, "scheme", ("rivals",))


def test_travel_dice_come_from_the_packs_table():
    game = at_a_crossroads().side("rivals", locale="abroad").having(friend=True)
    game.having(keys=(next(key.id for key in game.cards.keys.values() if key.guides),)).be(injuries=("injury-ribs",))
    assert game.do("travel", place=game.state.lead).pool() == {
        "luck": 1,
        "key": 1,
        "friend": 1,
        "tracks": 1,
        "injured": -1,
    }


def test_a_failure_moves_the_rivals_and_moves_the_peril_only_once_it_is_awake():
    for awake in (False, True):
        game = at_play().be(role="veteran").side("peril", active=awake).rule(risk="trouble").roll(3)
        assert (game.clock(), game.clock("peril"), game.ask.key) == (2, 2 * awake, "complication")


def test_a_clean_success_moves_no_clock_and_a_four_brings_a_complication():
    assert (at_play().rule().roll(6).ask.key, at_play().rule().roll(4).ask.key) == ("frame", "complication")
    assert at_play().rule().roll(6).clock() == 0


def test_two_failures_lose_the_clue_and_the_story_moves_on():
    game = at_play().be(role="veteran")
    scene = game.state.scene.card
    for _failure in range(2):
        game.until("act").having(scenes=game.state.scenes[:1], edge=0, after_trap=False).be(injuries=())
        game.rule(risk="injury").roll(1).do("accept")
    assert (game.until("act").state.scene.card != scene, game.state.investigation) == (True, 0)


def test_a_full_rivals_clock_moves_them_one_locale_on_and_empties():
    game = at_play().side("rivals", clock=8).run("advance", why="commit", sides=["rivals"])
    assert (game.state.sides["rivals"].locale, game.clock()) == ("abroad", 0)


def test_rivals_in_the_city_take_the_prize_wake_the_peril_and_then_get_away():
    game = at_play().side("rivals", clock=8, locale="city").run("advance", why="failure", sides=["rivals"])
    assert (game.state.prize.held_by, game.state.sides["peril"].active) == ("rivals", True)
    game.side("rivals", clock=8).run("advance", why="failure", sides=["rivals"])
    assert game.table.game.result(game.state)["winners"] == ["rivals"]


def test_rivals_can_snatch_the_prize_on_the_way_out_and_be_made_to_give_it_back():
    game = holding_the_prize().side("rivals", clock=8, locale="city").run("advance", why="failure", sides=["rivals"])
    game.having(scenes=()).run("turn").until("act")
    assert (game.state.prize.held_by, game.state.scene.showdown) == ("rivals", True)
    game.be(stats={"biff": 1}).rule().roll(6).rule().roll(6)
    assert game.state.prize.held_by == "party"


@pytest.mark.parametrize(("start", "clocks"), [("city", 2), ("wilderness", 1)])
def test_a_party_that_starts_in_the_city_needs_two_full_clocks(start, clocks):
    game = at_play(start="city") if start == "city" else travel(before_the_city()).until("act")
    kinds = [
        game.having(investigation=3, scenes=()).run("turn").until("act").last("scene")["kind"] for _ in range(clocks)
    ]
    assert kinds == ["clue", "vault"][-clocks:]
    assert bool(game.all("fortune")) == (start != "city")


def test_the_first_trap_in_the_city_wakes_the_peril_and_one_elsewhere_does_not():
    awake = [
        at_play(2, start).spring().do("resist").until("act").state.sides["peril"].active
        for start in ("city", "wilderness")
    ]
    assert awake == [True, False]


def test_only_a_trap_on_the_way_out_with_the_peril_awake_destroys_the_city():
    harmless = {"check": lambda trap: not trap.death}
    assert not at_play(2, "city").side("peril", active=True).spring(**harmless).do("accept").state.city_falling
    game = holding_the_prize().spring(**harmless).do("accept")
    assert (game.state.sides["peril"].active, game.state.city_falling) == (True, False)
    assert game.be(injuries=()).spring(**harmless).do("accept").state.city_falling


def test_a_successful_search_means_that_there_is_a_trap_and_it_is_then_avoided():
    game = at_play(2).rule("books", "search").roll(6)
    assert game.last("trap_found")["name"] == game.spring(deadly=False).last("trap_avoided")["name"]
    assert not game.all("threat")
    assert not at_play(2).rule("books", "search").roll(1).all("trap_found")


@pytest.mark.parametrize(("face", "clues", "traps"), [(6, 1, 0), (1, 0, 1)])
def test_only_the_roll_says_whether_a_key_fits(face, clues, traps):
    game = at_play(2).be(role="veteran", stats={})
    key = next(iter(game.cards.keys))
    game.having(keys=(key,)).do("use_key", key=key).roll(face)
    assert (game.state.investigation, len(game.all("trap")), game.state.keys) == (clues, traps, (key,))
    assert "use_key" not in game.until("act").kinds()


@pytest.mark.parametrize(("face", "turns"), [(3, True), (4, False)])
def test_getting_there_first_may_turn_the_lowest_composure(face, turns):
    game = before_the_city(3).be("p2", composure=2).load_dice("fortune", 6, face)
    for seat in game.state.heroes:
        game.be(seat, personality="weary")
    travel(game)
    assert [seat for seat, hero in game.state.heroes.items() if hero.traitor] == ["p2"] * turns


def test_a_tie_for_the_lowest_is_settled_by_lot():
    wavering = {
        at_play(2, "city", str(seed)).load_dice("fortune", 6, 1).run("fortune").last("wavering")["seat"]
        for seed in range(10)
    }
    assert wavering == {"p1", "p2"}


def test_there_is_no_fortune_die_if_the_rivals_are_there_already():
    assert not travel(before_the_city(2).side("rivals", locale="city", stalled=9).having(edge=-1)).all("fortune")


@pytest.mark.parametrize(("answer", "turns"), [("inspire", False), ("decline", True)])
def test_it_is_the_companion_who_turns_unless_someone_hopeful_speaks_up(answer, turns):
    game = travel(before_the_city().be(composure=1).load_dice("fortune", 6, 1)).do(answer)
    assert (game.state.companion.traitor, game.hero().traitor, game.hero().composure) == (turns, False, int(turns))


def test_a_traitor_learns_the_plan_moves_the_rivals_clock_and_wins_with_them():
    game = at_play(2, "city").run("turn_traitor", seat="p1")
    secret = game.last("plan_learned")["text"]
    assert [game.table.view(seat).learned for seat in ("p1", "p2", "keeper", None)] == [secret, None, None, None]
    assert [event.seats for event in game.events if secret in event.text] == [("p1",)]
    assert game.rule(aim="betray").roll(6).clock() == pace.TICKS["treachery"][0]
    assert game.run("end", ending="rivals").table.game.result(game.state)["winners"] == ["rivals", "p1"]


def ending_of(game):
    assert game.table.over
    return game.table.game.result(game.state)["ending"]


def get_out(game):
    while not game.table.over:
        game.until("act").be(game.ask.seats[0], stats={"biff": 1}).rule().roll(6)
    return game


def test_the_game_ends_when_the_party_is_out_with_the_prize_or_without_it():
    assert ending_of(get_out(holding_the_prize())) == "triumph"
    assert ending_of(get_out(at_play(2, "city").do("leave").do("decline").do("go"))) == "left"


def test_the_perils_leader_bars_the_way_out_and_can_be_destroyed():
    game = get_out(holding_the_prize().side("peril", active=True))
    assert (game.last("scene")["kind"], game.last("tally")["peril_destroyed"]) == ("foe", True)


def test_the_game_ends_when_the_perils_clock_fills():
    game = at_play(start="city").side("peril", active=True, clock=pace.CLOCKS["peril"] - 1)
    assert ending_of(game.run("advance", why="failure", sides=["rivals", "peril"])) == "peril"


def test_the_game_ends_when_nobody_is_left():
    assert ending_of(at_play().spring(lambda trap: trap.death).do("accept").do("retire")) == "wiped_out"


def test_running_away_wins_neither_the_vault_nor_the_way_out():
    vault = at_play(start="city").having(depths=0, scenes=()).run("turn").until("act")
    for game in (vault, holding_the_prize(1)):
        before = (game.state.scene, game.state.prize, game.state.escapes)
        game.be(role="warden", composure=0).do("recover")
        assert (game.state.scene, game.state.prize, game.state.escapes, game.clock()) == (*before, 2)


def test_nothing_follows_the_last_step_out():
    game = holding_the_prize().having(escapes=pace.ESCAPES - 1).side("rivals", clock=8, locale="city")
    assert ending_of(game.be(game.ask.seats[0], stats={"biff": 1}).rule().roll(4)) == "triumph"


def test_no_ruling_can_kill_at_home():
    game = at_play().facing(lambda card: card.danger == "injury").do("act", text="I leap.")
    assert game.situation().choices("roll", "risk") == ["injury", "trouble"]
