from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm.kit.asking import Unusable, parse_answer
from prompts.dark_amulet.answers import ChoiceAnswer, RulingAnswer


@pytest.mark.parametrize(
    "text",
    [
        '{"choice": 2}',
        'Sure!\n```json\n{"choice": 2}\n```\nEnjoy.',
        "{'Choice': 'Solution 2',}",
        '<think>{"choice": 1}</think>{"choice": 2}',
        '{"choice": 1} no wait</think>{"choice": 2',
    ],
)
def test_answers_are_repaired_locally(text):
    assert parse_answer(text, ChoiceAnswer).choice == 2


@pytest.mark.parametrize(
    "text",
    [
        "",
        "It is sound.",
        '{"verdict": "sou',
        '{"verdict": "sound", "own_char',
        "{" * 5000,
        "{" + "(" * 5000,
        '<think>{"a": 1}',
    ],
)
def test_a_meaning_is_never_made_up(text):
    with pytest.raises(Unusable):
        parse_answer(text, RulingAnswer)


def test_text_that_trips_the_repairer_is_only_unusable():
    with pytest.raises(Unusable):
        parse_answer('{“```json2\\x2```json((“#"a"', RulingAnswer)


@given(st.lists(st.sampled_from([*'{}[]()":,\\ 2', "choice", "null", "1e999", "/*", "\n"]), max_size=30).map("".join))
def test_any_answer_is_parsed_or_called_unusable(text):
    with suppress(Unusable):
        assert isinstance(parse_answer(text, ChoiceAnswer).choice, int)
