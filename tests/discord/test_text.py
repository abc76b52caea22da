import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from api.discord import controls, forms, text
from gm.base.errors import Invalid
from gm.play.screen import Offer
from gm.story.display import Passage
from rules.kernel.asks import Option
from rules.kernel.shapes import Choice, Flag, Number, One, Some, Spread, Text, first_fault
from tests.cli.command import tablekeeper

PIECES = st.sampled_from(["A short sentence. ", "word ", "𝔴𝔦𝔡𝔢 ", "*" * 700, "x" * 900, "\n", "Stop! " * 200])
PASSAGES = st.builds(
    Passage, st.sampled_from(["story", "speech", "mechanic"]), st.lists(PIECES, min_size=1, max_size=12).map("".join)
)
MANY = tuple(Choice(f"v{n}", f"Choice number {n}") for n in range(60))
STATS = (Choice("books", "Books"), Choice("running_away", "Running Away"))


def letters(markdown):
    return re.sub(r"[\s>*]", "", markdown)


@given(st.lists(PASSAGES, max_size=4))
def test_long_text_is_split_with_nothing_lost_and_no_escape_broken(passages):
    whole = text.told(passages)
    messages = text.messages(whole)
    assert all(0 < len(message.encode("utf-16-le")) <= 4000 for message in messages)
    assert letters("".join(messages)) == letters(whole)
    assert not any(message.rstrip("*").endswith("\\") and not message.endswith(("\\*", "\\**")) for message in messages)


def test_a_split_falls_between_sentences_and_keeps_a_heading_and_a_map_whole():
    told, chart = "The gate swings open. " * 88 + "So.", "```text\n" + "#...#\n\n" * 20 + "```"
    assert text.messages(f"{told}\n\n## Next\n\n{chart}") == [told, f"## Next\n\n{chart}"]
    first, second, _third = text.messages(f"> **Ada:** {told} {told}")
    assert first.endswith(("open.", "So."))
    assert second.startswith("> The gate")
    assert all(
        part.startswith("```text\n#") and part.endswith("#\n```")
        for part in text.messages("```text\n" + "#...#\n" * 500 + "```")
    )


def test_a_long_list_takes_several_menus_or_a_box_to_type_in():
    one = Offer("7", Option("pick", (One("it", MANY),)), "Pick", str)
    rows = controls.for_offers([one]).to_components()
    assert [len(row["components"][0].get("options", ())) for row in rows] == [25, 25, 10, 0]

    both = Option("pick", (One("it", MANY), Text("why", 50)))
    assert forms.arguments({"it": "choice NUMBER 41", "why": "So."}, both, str) == {"it": "v41", "why": "So."}
    with pytest.raises(Invalid, match="does not name just one"):
        forms.arguments({"it": "choice", "why": "So."}, both, str)


def test_many_kinds_share_a_menu_and_a_kind_may_hold_a_colon():
    offers = [Offer("7", Option(f"take:{n}"), f"Card {n}: pay 1 small effort; get 2 wood", str) for n in range(22)]
    menu = controls.for_offers(offers).to_components()[0]["components"][0]
    assert menu["options"][21] | {"default": False} == {
        "label": "Card 21",
        "value": "take:21",
        "description": "pay 1 small effort; get 2 wood",
        "default": False,
    }
    button = controls.for_offers(offers[:1]).to_components()[0]["components"][0]
    assert controls.Action.of(button["custom_id"]) == ("move", "7", "take:0", "")


def test_every_shape_has_a_field_and_is_read_back():
    shapes = (Some("some", STATS, 0, 2), Number("n", 1, 9), Spread("points", STATS, (3, 3), 4), Flag("a"), Flag("b"))
    form = forms.for_an_offer(Offer("7", Option("all", shapes), "All", str)).to_dict()
    fields = [label["component"]["custom_id"] for label in form["components"]]
    args = forms.arguments(
        dict(zip(fields[1:], [" 4 ", "books: 1, Running 3", ["b"]], strict=True)), Option("all", shapes), str
    )
    assert args == {"some": [], "n": 4, "points": {"books": 1, "running_away": 3}, "b": True}
    assert first_fault(shapes, args) is None


def test_the_command_names_the_missing_token():
    assert "Set TABLEKEEPER_DISCORD_TOKEN" in tablekeeper("discord", status=2).stderr
