"""The cases in the rulings, and what goes into a pool."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules.antiquarian import dice
from tests.antiquarian.driver import Driver, at_play


@pytest.mark.parametrize(
    ("pool", "of", "counts"),
    [(0, 36, (27, 8, 1, 0)), (1, 6, (3, 2, 1, 0)), (2, 36, (9, 16, 10, 1)), (3, 216, (27, 98, 75, 16))],
)
def test_the_odds_of_each_pool(pool, of, counts):
    bands = Counter(dice.band_of(list(faces), pool) for faces in product(range(1, 7), repeat=pool or 2))
    wanted = dict(zip(("failure", "complication", "success", "style"), counts, strict=True))
    assert (bands.total(), {band: bands[band] for band in wanted}) == (of, wanted)
    assert dice.odds(pool) == {band: Fraction(count, of) for band, count in wanted.items()}


def test_with_no_dice_two_sixes_are_not_style():
    assert at_play().rule("magic").roll(6, 6).last("roll")["band"] == "success"


@pytest.mark.parametrize(("face", "cost"), [(6, 0), (4, 1), (2, 2)])
def test_a_blow_is_resisted_with_a_die_for_each_stat_that_has_points(face, cost):
    game = at_play(2).be(stats={"biff": 3, "bang": 1}).rule("biff", risk="injury").roll(1, 1, 1).resist(face, 1)
    assert (game.last("resistance")["dice"]["faces"], game.last("resistance")["cost"]) == ([face, 1], cost)
    if cost:
        game.do("pay")
    assert (game.hero().composure, game.hero().injuries) == (6 - cost, ())


def test_an_injury_and_a_helper_cancel_and_the_helper_pays():
    game = at_play(2)
    game.be(injuries=(next(card.id for card in game.cards.injuries.values() if "books" in card.impedes),))
    game.rule("books").do("call").do("help", "p2").roll(6)
    assert dict(game.last("roll")["pool"]) == {"books": 1, "injury": -1, "help": 1}
    assert (game.hero().composure, game.hero("p2").composure) == (6, 5)


def test_an_injury_to_something_else_takes_no_die():
    game = at_play()
    game.be(injuries=(next(card.id for card in game.cards.injuries.values() if "books" not in card.impedes),))
    assert game.rule("books").pool() == {"books": 1}


@pytest.mark.parametrize(
    ("face", "locale"), list(enumerate(["home", "home", "home", "abroad", "wilderness", "city"], 1))
)
def test_the_starting_locale(face, locale):
    game = Driver().load_dice("start", 6, face).until("act")
    behind = {"home": "home", "abroad": "home", "wilderness": "abroad", "city": "wilderness"}[locale]
    assert (game.last("arrival")["locale"], game.state.sides["rivals"].locale) == (locale, behind)


def test_the_pool_is_shown_first_and_thinking_again_costs_and_rolls_nothing():
    game = at_play(2).rule("books").do("call").do("help", "p2")
    counters = dict(game.state.chance.counters)
    game.do("rethink")
    assert (game.pool(), game.all("roll"), game.state.chance.counters) == ({"books": 1}, [], counters)
    assert (game.ask.seats, game.hero("p2").composure) == (("p1",), 6)


@pytest.mark.parametrize("price", ["clock", "composure", "key", "trap"])
def test_a_devils_bargain_adds_a_die_and_is_paid_even_on_a_success(price):
    game = at_play(2)
    game.having(
        keys=(next(iter(game.cards.keys)),),
        bargain=next(b.id for b in game.cards.bargains.values() if b.price == price),
    )
    game.rule("books", bargain=True).roll(6, 1, bargain=True)
    paid = {
        "clock": game.clock() == 2,
        "composure": game.hero().composure == 5,
        "key": not game.state.keys,
        "trap": bool(game.all("trap")),
    }
    assert [name for name, has in paid.items() if has] == [price]


def test_a_bargain_that_was_not_offered_cannot_be_taken():
    assert at_play().rule("books").attempt("roll", bargain=True).code == "bad_argument"


def test_style_brings_a_key_on_a_clue_and_otherwise_an_edge_for_one_roll():
    assert len(at_play().be(stats={"books": 2}).rule("books").roll(6, 6).state.keys) == 1
    game = at_play().be(stats={"books": 2}).facing(lambda card: card.kind == "obstacle").rule("books").roll(6, 6)
    assert game.until("act").rule("books").pool() == {"books": 2, "edge": 1}
    assert game.roll(6, 1, 1).state.edge == 0


def test_the_same_stat_twice_loses_nothing():
    game = at_play().be(stats={"biff": 3}, last_stat="biff")
    game.facing(lambda card: all(way.stat != "biff" for way in card.ways))
    assert game.rule().pool() == {"biff": 3}
