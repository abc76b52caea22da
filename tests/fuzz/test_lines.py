"""Whatever is typed, at whatever ask, is a legal move or gets a reply. Nothing changes until a move is made."""

import asyncio
import json
from contextlib import suppress
from functools import cache
from itertools import product
from typing import get_args

import pytest
from hypothesis import given, note

from gm.base.codec import dumped
from gm.base.errors import Refused, TablekeeperError
from gm.base.language import speaking
from gm.catalog.founding import Player, new_table
from gm.catalog.games import kit_for
from gm.keeper.answering import answer
from gm.keeper.keeper import decide_alone
from gm.kit.readings import Command, Correction, Lookup, Question, Reply, Speech, Strike, Wish, Withdrawal
from gm.reading.listening import Listening
from gm.reading.lookups import look_up
from gm.reading.reader import hear, read
from gm.reading.setting_up import read_set_up, ways_to_set_up
from gm.story.care import Care
from gm.table.asides import Asked
from gm.table.corrections import correction
from gm.table.history import PlayedMove
from gm.table.table import Change
from rules.kernel.asks import Move
from tests.fuzz.mutating import CHANCES, examples, is_fit_to_show, spoiled_text, without_hanging
from tests.positions import GAMES, turns

TABLES = [(game, "en") for game in GAMES] + [("dark-amulet", "pl")]
ANYWHERE = [
    *("help", "hint", "rules", "recap", "facts", "sheet", "look", "ledger", "table", "auto", "strike that", "play"),
    *("yes", "no", "", "// back in five", "where are we?", "how does that work", "roll 3d6+1", "undo", "ask"),
    *("correct: the lantern is not lost", "correct Gaffer Dunn: he is dead", "I burn the map, then we run. Is it far?"),
    *('I say "let us pass" to Ben and give him the 2 keys', "We met a mole called Gaffer Dunn, and he died."),
    *("pomoc", "podpowiedź", "gdzie jesteśmy?", "popraw: latarnia nie zginęła", "Spaliłam mapę, a potem uciekliśmy."),
]
LINES_AT_A_TURN = 8


@cache
def at_the_keyboard(game, language):
    """Each turn that a person could have, with lines that they might really type there, and the words in them."""
    found = []
    for turn in turns(game, language):
        if turn.seat not in turn.table.game.software_only:
            with speaking(language):
                lines = [line for line in _likely_lines(turn) if isinstance(line, str)]
            found.append((turn, lines, [word for line in lines for word in line.split()]))
    return found


def _likely_lines(turn):
    table, situation = turn.table, turn.situation
    verbs, marks = table.grammar.verbs(), table.grammar.marks()
    yield from (usage.typed for usage in table.wording.usage(situation))
    yield from (cell for row in table.guide.hint(situation).rows for cell in row)
    yield from (text for card in table.wording.board(situation.view, situation).cards for text in card[:2])
    yield from (ways[0] for ways in (*verbs.values(), *marks.values()) if ways)
    for option in situation.options:
        args = table.guide.example(situation, option)
        yield from args.values()
        for verb in verbs.get(option.kind, (option.kind,))[:3]:
            yield " ".join([verb, *map(str, args.values())])
        for shape in option.shapes:
            yield from (text for choice in getattr(shape, "choices", ())[:8] for text in choice if text)


def assert_told_fitly(change):
    assert isinstance(change, Change), change
    assert all(is_fit_to_show(event.text) for event in change.events)
    json.dumps([dumped(event) for event in change.events], ensure_ascii=False).encode()


def act_on(turn, reading):
    """As a frontend would, on a copy of the table."""
    table = turn.table.at(turn.table.position)
    match reading:
        case Move():
            assert_told_fitly(change := table.work_out(PlayedMove(turn.seat, reading.ask, reading.kind, reading.args)))
            table.position = change.position
            # The house Keeper reads a player's words too, to rule on them and to tell what came of them.
            for _move in range(3 * ("text" in reading.args)):
                for ask in table.asks()[:1]:
                    assert_told_fitly(
                        change := decide_alone(table, ask, ask.seats[0]).work_out(table, ask, ask.seats[0])
                    )
                    table.position = change.position
        case Wish() | Withdrawal() | Strike() | Care():
            pass
        case Question() | Speech():
            with suppress(Refused):
                assert_told_fitly(table.aside(Asked(turn.seat, reading.text)))
            said = asyncio.run(answer(table, reading.text, None)).text
            assert said and is_fit_to_show(said)
        case Correction():
            with suppress(Refused):
                assert_told_fitly(
                    table.aside(correction(table.ledger(turn.seat), turn.seat, reading.text, reading.name))
                )
        case Command():
            assert reading.name not in get_args(Lookup) or look_up(table, turn.situation, reading.name)
        case _:
            assert isinstance(reading, Reply) and is_fit_to_show(reading.text)


@pytest.mark.parametrize(("game", "language"), TABLES)
@examples(20)
@given(chance=CHANCES)
def test_any_line_is_a_legal_move_or_gets_a_reply(game, language, chance):
    turn, lines, vocabulary = chance.choice(at_the_keyboard(game, language))
    table, before, draft = turn.table, dumped(turn.table.position.state), None
    for _line in range(LINES_AT_A_TURN):
        line = spoiled_text(chance, chance.choice(chance.choice((lines, lines, ANYWHERE))), vocabulary)
        note(f"{turn} {line!a}")
        with speaking(language), without_hanging():
            reading = read(table, turn.situation, line, draft)
            act_on(turn, reading)
            assert not isinstance(asyncio.run(hear([Listening(table, turn.seat)], line, None)).reading, Move)
        if isinstance(reading, Reply):
            assert reading.text or not any(map(str.isalnum, line.replace("\x1b[2J", ""))), "it was met with silence"
            draft = reading.draft or draft
    assert dumped(table.position.state) == before


@pytest.mark.parametrize(("game", "language"), TABLES)
@examples(6)
@given(chance=CHANCES)
def test_a_carelessly_sent_line_reads_like_a_clean_one(game, language, chance):
    turn, lines, _vocabulary = chance.choice(at_the_keyboard(game, language))
    for line in chance.choices(lines, k=LINES_AT_A_TURN):
        careless = "\ufeff \t" + line.replace(" ", chance.choice(("  ", "\xa0", " \t"))) + " \r\n"
        with speaking(language):
            clean, found, shouted = (read(turn.table, turn.situation, each) for each in (line, careless, line.upper()))
        assert found == clean, (turn, line)
        if isinstance(clean, Move):
            assert getattr(shouted, "kind", shouted) == clean.kind, (turn, line)


@pytest.mark.parametrize(("game", "times"), [("unbroken", 1), ("project-amulet", 3)])
def test_a_line_that_unfolds_into_thousands_of_words_is_no_hang(game, times):
    last_of_each = {turn.ask.key: turn for turn, _lines, _words in at_the_keyboard(game, "en")}
    with without_hanging():
        for turn, ligatures in product(last_of_each.values(), range(1990, 1990 + times)):
            assert isinstance(read(turn.table, turn.situation, "take" + "ﷺ" * ligatures), Reply | Move)


@pytest.mark.parametrize("game", GAMES)
@examples(20)
@given(chance=CHANCES)
def test_any_way_of_setting_up_opens_a_table_or_is_refused(game, chance):
    kit = kit_for(game)
    clauses = ["as Ada", "as the keeper", "role=keeper", *(typed for typed, _meaning in ways_to_set_up(kit).rows)]
    clauses = [clause.partition(" / ")[0].partition(" to ")[0] for clause in clauses]
    typed = spoiled_text(chance, ", ".join(chance.sample(clauses, chance.randint(1, 3))), clauses)
    note(ascii(typed))
    with without_hanging():
        try:
            wanted = read_set_up(kit, typed)
            players = [Player(wanted.name or "You", role=wanted.role), *wanted.software()]
            table = new_table(
                game, players, wanted.options, seed=wanted.seed, language=wanted.language, care=wanted.care
            )
        except TablekeeperError as refusal:
            assert str(refusal) and is_fit_to_show(str(refusal))
        else:
            assert table.asks() and all(is_fit_to_show(event.text) for event in table.opening)
