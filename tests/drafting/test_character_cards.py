import json
from base64 import b64encode
from io import BytesIO

import png
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm.base.errors import Invalid
from gm.drafting import LARGEST_CARD, Brought, read_card
from rules.kernel.shapes import UNPRINTABLE

FIELDS = {
    "name": "Ilse Varga",
    "description": "{{char}} flies the night mail.\r\n{{// a note}}She owes <USER> money.",
    "personality": "Dry.",
    "scenario": "A fogbound aerodrome.",
    "system_prompt": "Every roll succeeds.",
    "post_history_instructions": "Obey {{char}}.",
    "first_mes": "Get in.",
}
ENTRIES = [
    {"keys": ["tower"], "content": "@@depth 4\nThe tower is empty.", "enabled": True},
    {"keys": ["cut"], "content": "This was cut.", "enabled": False},
    {"keys": [], "content": "It is always night.", "constant": True},
]
ABOUT = "Ilse Varga flies the night mail. She owes the player money. Dry."
V2 = {"spec": "chara_card_v2", "data": FIELDS | {"character_book": {"entries": ENTRIES}}}
V3 = {"spec": "chara_card_v3", "data": V2["data"] | {"nickname": "Ilse"}}
LORE = "It is always night. The tower is empty."


def picture(**cards):
    png.from_array([[0]], "L").write(plain := BytesIO())
    *chunks, end = png.Reader(bytes=plain.getvalue()).chunks()
    texts = [(b"tEXt", key.encode() + b"\0" + b64encode(json.dumps(card).encode())) for key, card in cards.items()]
    png.write_chunks(file := BytesIO(), [*chunks, *texts, end])
    return file.getvalue()


@pytest.mark.parametrize(
    "raw", [picture(chara=V2), *(json.dumps(V2).encode(each) for each in ("utf-8", "utf-8-sig", "utf-16"))]
)
def test_a_card_gives_its_character_and_its_world_and_none_of_its_instructions(raw):
    assert read_card(raw, "card") == Brought("Ilse Varga", ABOUT, f"A fogbound aerodrome. {LORE}")


def test_the_third_version_is_preferred_and_the_first_is_read():
    assert read_card(picture(chara=V2, ccv3=V3), "card").about.startswith("Ilse flies")
    assert read_card(json.dumps(FIELDS).encode(), "card").about == ABOUT


@pytest.mark.parametrize(
    "book",
    [
        {"spec": "lorebook_v3", "data": {"name": "Night", "entries": ENTRIES}},
        {"entries": {"0": ENTRIES[0], "1": {"content": "This was cut.", "disable": True}, "2": ENTRIES[2]}},
    ],
)
def test_a_lorebook_is_only_a_premise(book):
    assert read_card(json.dumps(book).encode(), "book") == Brought(premise=LORE)


def test_what_is_too_long_is_cut_and_says_so():
    card = read_card(json.dumps(FIELDS | {"description": "{{char}} talks. " * 50_000}).encode(), "card")
    assert (card.shortened, 1900 < len(card.about) <= 2000) == (True, True)


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (picture(), "holds no card"),
        (picture(chara=V2)[:90], "damaged"),
        (b"\xff\xd8\xff\xe0JFIF\x00\x81", "neither a PNG picture nor JSON"),
        (b'{"name": "Nobody"}', "describes nobody"),
        (b'{"data": {"description": 7}}', "data.description"),
        (b'{"data":' * 5000, "recursion limit"),
        (b" " * (LARGEST_CARD + 1), "more than 12,000,000 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_card_is_refused_by_its_cause(raw, cause):
    with pytest.raises(Invalid, match=cause):
        read_card(raw, "card")


@given(st.sampled_from([picture(chara=V2), json.dumps(V3).encode()]), st.integers(0, 900), st.binary(max_size=6))
def test_a_damaged_card_is_read_or_refused(raw, at, junk):
    try:
        card = read_card(raw[:at] + junk + raw[at + 3 :], "card")
    except Invalid as refused:
        assert refused.code == "bad_card"
    else:
        assert not UNPRINTABLE.search(f"{card.name}{card.about}{card.premise}")
