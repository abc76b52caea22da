import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm.story.narration_checks import checks_for
from gm.story.passages import PassageGate


def gated(*pieces, beat="success", told=()):
    gate = PassageGate(most_sentences=3, longest=200, checks=checks_for(beat), already_told=told)
    if all(gate.feed(piece) for piece in pieces):
        gate.finish()
    return gate


@pytest.mark.parametrize(
    ("answer", "shown"),
    [
        ("One falls. Two fall. Three fall. Four fall.", "One falls. Two fall. Three fall."),
        ("The gate opens. You step thr", "The gate opens."),
        ("<think>Plan it. Carefully.</think>The gate opens.", "The gate opens."),
        ("Okay, the user wants a gate. Make it short.</think>\nThe gate opens.", "The gate opens."),
        ("<think>It never stops. Thinking.", ""),
        ("Sure! Here is the narration:\n\n# Gate\nNarrator: The **gate** opens.", "The gate opens."),
        ('"Halt. Who goes there?" she cries. It opens. It opens.', '"Halt. Who goes there?" she cries. It opens.'),
        ("The gate \x1b[31mopens\x07.", "The gate opens ."),
        ('{"narration": "The gate opens."}', ""),
        ("I'm sorry, but I can't help with that.", ""),
    ],
)
def test_what_is_shown(answer, shown):
    assert gated(answer).text == shown


def test_a_sentence_is_released_before_the_answer_ends():
    heard = []
    PassageGate(most_sentences=3, longest=200, release=heard.append).feed("The gate opens. You")
    assert heard == ["The gate opens."]


def test_what_has_been_told_is_not_told_again():
    assert gated("A troll blocks the bridge. He yawns.", told=["A troll blocks the bridge."]).text == "He yawns."


@pytest.mark.parametrize(
    ("beat", "sentence"),
    [
        ("failure", "You succeed, and the troll bows."),
        ("failure", "Without a sound, you slip past the guard."),
        ("failure", "No one stops you and your plan works perfectly."),
        ("failure", "Luckily, it works."),
        ("failure", "The troll lets you pass."),
        ("success", "Alas, your plan fails."),
        ("success", "You roll a 17."),
        ("success", "I pick up my bag and sign the contract."),
    ],
)
def test_a_sentence_against_the_dice_or_in_the_players_voice_stops_the_passage(beat, sentence):
    gate = gated(f"The troll looks up. {sentence} Birds sing.", beat=beat)
    assert (gate.text, bool(gate.fault)) == ("The troll looks up.", True)


@pytest.mark.parametrize(
    "sentence",
    [
        "You do not succeed.",
        "It almost works.",
        "Success slips through your fingers.",
        "Sure enough, it breaks.",
        '"I have seen better," she says.',
    ],
)
def test_an_honest_failure_passes(sentence):
    assert gated(sentence, beat="failure").text == sentence


PARTS = ["Gate opens", "you go", ".", "!", '"', " ", " ", "\n", "<think>", "</think>", "Okay", "{", "It fails", "。"]


@given(st.lists(st.sampled_from(PARTS), max_size=25).map("".join), st.integers(1, 7))
def test_the_result_does_not_depend_on_how_the_stream_was_cut(answer, size):
    whole, cut = gated(answer), gated(*(answer[at : at + size] for at in range(0, len(answer), size)))
    assert (cut.text, cut.fault) == (whole.text, whole.fault)
