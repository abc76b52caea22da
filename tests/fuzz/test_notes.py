"""Whatever a model writes after its story, only sound notes come of it."""

import json
from copy import deepcopy
from functools import cache

from hypothesis import given

from gm.keeper.notes import notes_in, staging_in
from tests.antiquarian.driver import at_play
from tests.fuzz.mutating import CHANCES, examples, is_fit_to_show, spoil_within, spoiled_text, without_hanging

TOLD = "Mr Tallow, the toll keeper, drops the brass lantern."
NOTES = {
    "ledger": [
        {"name": "Mr Tallow", "kind": "person", "text": "Keeps the toll.", "gone": False, "also": "the toll keeper"},
        {"name": "the brass lantern", "kind": "thing", "text": "It is broken.", "gone": True, "also": ""},
    ],
    "scene": {"title": "The Toll", "goal": "get past the bar", "ways": ["Pay", "Duck", "Argue"]},
}


@cache
def table():
    return at_play().table


def test_the_notes_that_are_spoiled_are_sound_ones():
    assert len(notes_in(json.dumps(NOTES), table(), TOLD)) == 2
    assert staging_in(json.dumps(NOTES), table())


@examples(300)
@given(CHANCES)
def test_spoiled_notes_are_fit_to_show_or_passed_over(chance):
    spoil_within(chance, notes := deepcopy(NOTES))
    written = chance.choice((json.dumps(notes), spoiled_text(chance, json.dumps(NOTES))))
    with without_hanging():
        entries, staging = notes_in(written, table(), TOLD), staging_in(written, table()) or {}
    assert all(is_fit_to_show(entry.name + entry.text + entry.also) for entry in entries)
    assert is_fit_to_show("".join([staging.get("title", ""), staging.get("goal", ""), *staging.get("ways", ())]))
