import shutil
from collections import Counter

import pytest

from content.dark_amulet import FORMAT
from content.loader import BUILT_IN, built_in, load_folder
from content.yaml_text import PackError, read_yaml
from rules.dark_amulet.table import LONGEST_PASSAGE
from rules.kernel.slots import fill

PINNED = built_in("dark-amulet", FORMAT)
PACK = PINNED.content


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(BUILT_IN / "dark-amulet", tmp_path / "pack")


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


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows_give_the_same_pack(folder, encoding):
    for path in folder.iterdir():
        path.write_text(path.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert load_folder(folder, FORMAT).hash == PINNED.hash


def test_values_stay_text(tmp_path):
    (tmp_path / "a.yaml").write_text("[No, 1.10, '12:30', null]")
    assert read_yaml(tmp_path / "a.yaml") == ["No", "1.10", "12:30", "null"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{way}", "{road}", "nothing fills {road}"),
        ("kind: being", "kind: beast", "problems.0.kind"),
        ("kind: being", "kind: being\n  kind: being", "line 5: the key 'kind' appears twice"),
        ("kind: being", "kind: being\n  colour: red", "problems.0.colour"),
        ("kind: being", "kind: *other", "aliases"),
        ("kind: being", "kind: " + "[" * 50, "nested deeper"),
        ("id: face-on-the-poster", "id: knight-never-relieved", "used twice"),
    ],
    ids=range(7),
)
def test_a_broken_pack_is_refused_with_the_cause(folder, old, new, message):
    path = folder / "problems.yaml"
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    with pytest.raises(PackError) as raised:
        load_folder(folder, FORMAT)
    assert message in str(raised.value)
