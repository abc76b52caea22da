from collections import Counter
from hashlib import blake2b

import pytest

from rules.kernel.chance import Chance, seed_hash
from rules.kernel.deck import Deck


def test_rolls_follow_the_documented_recipe():
    key = blake2b(b"table\0abc", digest_size=16, person=b"tablekeeper").hexdigest().encode()
    words = [int.from_bytes(blake2b(b"test\0%d" % n, key=key, digest_size=8).digest(), "big") for n in range(5)]
    assert Chance.from_seed("abc").roll(5, 20, "test") == [word % 20 + 1 for word in words]
    assert seed_hash("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_one_purpose_never_disturbs_another():
    busy, quiet = Chance.from_seed("seed"), Chance.from_seed("seed")
    busy.shuffled(range(50), "cards")
    assert busy.roll(10, 20, "test") == quiet.roll(10, 20, "test")


def test_a_d20_is_fair():
    counts = Counter(face for seed in range(20) for face in Chance.from_seed(str(seed)).roll(1000, 20, "test"))
    assert sorted(counts) == list(range(1, 21))
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 43.8  # chi-squared, 19 degrees, p = 0.001


def test_a_range_that_does_not_divide_the_word_is_unbiased():
    # A bare remainder would put half of these in the first third.
    chance, third = Chance.from_seed("seed"), 1 << 62
    assert 900 < sum(chance.below(3 * third, "x") < third for _ in range(3000)) < 1100


def test_every_order_of_a_shuffle_is_as_likely():
    chance = Chance.from_seed("seed")
    counts = Counter(tuple(chance.shuffled("abc", "x")) for _ in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())


def test_a_billion_dice_are_refused_with_the_limit():
    with pytest.raises(ValueError, match="limit is 1000"):
        Chance.from_seed("seed").roll(10**9, 6, "x")


def test_an_empty_deck_is_rebuilt_from_its_discards():
    deck = Deck("cards", ["a"], face_up=["b"], face_down=["c"], out_of_play=["d"])
    first, *rest = deck.draw(Chance.from_seed("seed"), 5)
    assert (first, sorted(rest), deck.cards()) == ("a", ["b", "c"], ["d"])
