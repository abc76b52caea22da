from collections import Counter

from content.dark_amulet import FORMAT
from content.loader import built_in
from rules.dark_amulet.context import LONGEST_PASSAGE
from rules.kernel.slots import fill

PINNED = built_in("dark-amulet", FORMAT)
PACK = PINNED.content


def test_the_decks_are_whole_and_no_card_repeats():
    counts = {"solutions": 110, "problems": 110, "challenges": 50, "characters": 14, "locations": 35, "curses": 21}
    assert {deck: len({card.text for card in getattr(PACK, deck)}) for deck in counts} == counts


def test_half_of_the_solutions_are_ten_or_less():
    numbers = Counter(card.number for card in PACK.solutions)
    assert sorted(numbers) == list(range(1, 21))
    assert sum(count for number, count in numbers.items() if number <= 10) == 55


def test_every_problem_can_be_set_in_every_location():
    for place in PACK.locations + PACK.curses:
        slots = place.scenery | {"ally": place.ally.name, "curse": "the Hush"}
        for card in PACK.problems:
            for text in (fill(text, slots) for text in (card.scene, card.overcome, *card.setbacks)):
                assert "{" not in text
                assert len(text) <= LONGEST_PASSAGE
                assert not text[0].islower(), text


def test_a_slot_is_capitalised_only_at_the_start_of_a_sentence_and_filled_once():
    assert fill("{a} saw {a}. {b}!", {"a": "the owl", "b": "{a}"}) == "The owl saw the owl. {a}!"
