"""Whatever a model answers, the Keeper makes a legal move, and says so when the house stepped in."""

import asyncio
import json
import random
from itertools import product

import pytest
from hypothesis import given, note

from gm.base.codec import dumped
from gm.base.language import speaking
from gm.keeper.answering import answer
from gm.keeper.keeper import decide
from gm.models.gateway import LONGEST_ANSWER
from gm.records.record import parse_record
from gm.records.replay import verify
from gm.story.sentence_stream import SentenceStream
from gm.testing import ScriptedModel, play_game
from gm.testing.fakes import invent
from tests.fuzz.mutating import CHANCES, examples, is_fit_to_show, spoil_within, spoiled_text, without_hanging
from tests.fuzz.test_lines import TABLES, assert_told_fitly
from tests.positions import GAMES, consulting, errand

PROSE = [
    'The gate groans. "Who goes there?" asks Dr. Moss, and you say nothing... It is 3.5 miles to St. Ives!',
    "**The Keeper:** You succeed, and roll a 20.\n\n- First, the rope.\n- *Then* the well.\n\nYou: I run",
    "<think>They want a failure.</think> Alas, the old ferryman drowns, and you find a tin crown called Bess.",
    "Brama skrzypi. „Kto idzie?” — pyta św. Łucja. Udaje wam się, m.in. dzięki linie, a stary przewoźnik ginie.",
]
WRAPPINGS = ["{}", "{}", "{}", "```json\n{}\n```", "Here you are: {} Enjoy!", "<think>{{}}</think>{}", "[{0}, {0}]"]


def erratic(chance, small):
    """Its answers start out right, and are then spoiled in their values, their syntax or both."""

    def reply(request):
        vocabulary, longest = request.user.split(), chance.choice((3000, 3000, 3000, LONGEST_ANSWER))
        prose = spoiled_text(chance, chance.choice([*PROSE, invent(request.user, None)]), vocabulary, longest)
        if request.schema is None:
            return prose
        fields = request.schema["properties"]
        given = {name: _plausible(chance, field, prose, vocabulary) for name, field in fields.items()}
        if chance.random() < 0.5:
            spoil_within(chance, given)
        text = chance.choice(WRAPPINGS).format(json.dumps(given))
        return spoiled_text(chance, text, vocabulary, longest) if chance.random() < 0.4 else text

    return ScriptedModel(reply, small=small)


def _plausible(chance, field, prose, vocabulary):
    kinds = {"string": [prose, prose, chance.choice(vocabulary)], "boolean": [True, False], "array": [[], [prose]]}
    return chance.choice(field.get("enum") or kinds.get(field["type"], range(4)))


@pytest.mark.parametrize(("game", "language"), TABLES)
@examples(30)
@given(chance=CHANCES)
def test_any_answer_ends_in_a_legal_move(game, language, chance):
    (turn, _requests), shown = chance.choice(consulting(game, language)), []
    table, before = turn.table, dumped(turn.table.position.state)
    caller = errand(erratic(chance, small=chance.random() < 0.3))
    note(repr(turn))
    with speaking(language), without_hanging():
        decided = asyncio.run(decide(*turn, caller, shown.append))
        change = decided.work_out(*turn)
        said = asyncio.run(answer(table, "What is that smell?", caller)).text
    assert_told_fitly(change)
    assert said and all(map(is_fit_to_show, [said, *shown]))
    assert (change.events[0].type == "fallback") == bool(decided.fallback)
    assert all(sentence in " ".join(event.text for event in change.events) for sentence in shown), "it was taken back"
    assert dumped(table.position.state) == before


def test_a_whole_game_of_such_answers_is_stored_and_replays(long_run):
    for game, seed in product(GAMES, "abcdefgh") if long_run else [("dark-amulet", "a")]:
        options = {"strength": "novice"} if game == "dark-rituals" else {}
        record = play_game(game, erratic(random.Random(seed), small=False), seed=seed, options=options)
        assert {move["by"] for move in record["moves"]} >= {"model", "house"}
        assert asyncio.run(verify(parse_record(json.dumps(record), "record"), rerun_keeper=True)).table.over


@pytest.mark.parametrize("piece", [". A", " a", " ,"])
def test_a_sentence_that_never_ends_is_searched_once(piece):
    stream = SentenceStream()
    with without_hanging():
        assert not [each for text in ['"Stop', *[piece] * (LONGEST_ANSWER // len(piece))] for each in stream.feed(text)]
