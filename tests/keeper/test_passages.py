"""The gate that a model's prose goes through. What the encoder finds is scripted here, and tested in test_prose.py."""

import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm.base.text import sentences
from gm.story.passages import PassageGate
from gm.story.prose_checks import Inspection

FINDINGS = {"Okay": "leaves", "Sure": "leaves", "dice": "working", "You sign": "acts", "gives": "reversed"}


async def inspect(case):
    return next((fault for words, fault in FINDINGS.items() if words in case["sentence"]), None)


def gated(*pieces, finish=True, **how):
    gate = PassageGate(longest=400, inspection=Inspection((), "I push.", worked=False), inspect=inspect, **how)

    async def feed():
        if all([await gate.feed(piece) for piece in pieces]) and finish:
            await gate.finish()

    asyncio.run(feed())
    return gate


@pytest.mark.parametrize(
    ("answer", "shown"),
    [
        ("One falls. Two fall. Three fall. Four fall. Five!", "One falls. Two fall. Three fall. Four fall. Five!"),
        ("The gate opens. You step thr", "The gate opens."),
        ("<think>Plan it. [notes] Carefully.</think>The gate opens.", "The gate opens."),
        ("Okay, the user wants a gate. Make it short.</think>\nThe gate opens.", "The gate opens."),
        ("<think>It never stops. Thinking.", ""),
        ("Sure, here it is:\n\n# Gate\nNarrator: The **gate** opens.", "The gate opens."),
        ('"Halt. Who goes there?" she cries. No. No.', '"Halt. Who goes there?" she cries. No. No.'),
        ("“Put down that lamp, and the long ladder too, or I shall certainly tell your mother and mine.”", None),
        ("“But I never—”\nThe door slams.", "“But I never—” The door slams."),
        ("The gate \x1b[31mopens\x07.", "The gate opens ."),
        ('{"narration": "The gate opens."}', ""),
        ("It creaks. You sign it. It shuts.", "It creaks."),
    ],
)
def test_what_is_shown(answer, shown):
    assert gated(answer).text == (answer if shown is None else shown)


def test_a_title_ends_no_sentence():
    told, heard = "Mr. Pike bows to Mrs. Pike. Sgt. Bull does not.", []
    gated(told, release=heard.append)
    assert heard == sentences(told) == ["Mr. Pike bows to Mrs. Pike.", "Sgt. Bull does not."]


def test_a_sentence_is_released_before_the_answer_ends():
    heard = []
    gated("The gate holds. You", release=heard.append, finish=False)
    assert heard == ["The gate holds."]


def test_what_has_been_told_is_not_told_again():
    assert (
        gated("A troll blocks the bridge. He yawns.", already_told=["A troll blocks the bridge."]).text == "He yawns."
    )


def test_a_false_dawn_is_held_back_until_the_outcome_comes_right():
    heard = []
    gated("You lean. The gate gives. Then", release=heard.append, finish=False)
    assert heard == ["You lean."]
    turned = gated("You lean. The gate gives. Then it slams.")
    assert (turned.text, turned.fault) == ("You lean. The gate gives. Then it slams.", None)
    never = gated("You lean. The gate gives.")
    assert (never.text, never.fault) == ("You lean.", "the attempt failed, so tell that.")


def test_parts_and_paragraphs_are_kept_apart_and_notes_are_never_shown():
    heard, answer = [], '[part 1]\nIt holds.\n\nRain falls.\n[Part 2]\nA troll waits.\n[notes]\n{"ledger": []}'
    gate = gated(answer, parts=2, paragraphs=True, release=heard.append)
    assert (gate.parts, gate.notes.strip()) == (["It holds.\nRain falls.", "A troll waits."], '{"ledger": []}')
    assert heard == ["It holds.", "\nRain falls."]


def test_a_mark_too_many_loses_nothing():
    assert gated("It holds.\n[part 2]\nA troll.\n[part 3]\nHe yawns.", parts=2).parts == [
        "It holds.",
        "A troll. He yawns.",
    ]


PIECES = ["Gate gives", "you go", ".", "!", '"', " ", " ", "\n", "<think>", "</think>", "Okay", "{", "Mr", "。"]
PIECES += ["[part 2]", "[notes]"]


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join), st.integers(1, 7))
def test_the_result_does_not_depend_on_how_the_stream_was_cut(answer, size):
    whole = gated(answer, parts=2, paragraphs=True)
    cut = gated(*(answer[at : at + size] for at in range(0, len(answer), size)), parts=2, paragraphs=True)
    assert (cut.parts, cut.fault) == (whole.parts, whole.fault)
