"""The suite that every game passes. Each of CHECKS takes a game that has been seated, and a seed."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any

from gm.base.codec import codec, dumped
from gm.catalog.founding import Player, new_table
from gm.catalog.games import kit_for
from gm.keeper.answering import books_of
from gm.keeper.keeper import decide_alone
from gm.kit.parts import Retelling
from gm.table.asides import ASIDES
from gm.table.history import PlayedMove
from gm.table.table import Table
from rules.kernel.asks import Event, Move, Refusal
from rules.kernel.chance import Chance
from rules.kernel.decision import Situation
from rules.kernel.game import AnyGame
from rules.kernel.shapes import first_fault, sample_args

MOST_MOVES = 5000
THE_TABLES_OWN_EVENTS = {*ASIDES, "opened", "recap", "fallback", "resealed", "taken_back", "ended"}


def check_game(game: str, options: Mapping[str, object] | None = None, *, seeds: int = 10) -> None:
    """Runs it all, for one player and for the most. The failed check is in the traceback, and its seed in a note."""
    for players in dict.fromkeys([1, kit_for(game).rules.max_players]):
        for seed in map(str, range(seeds)):
            table = new_table(game, [Player(f"Player {n + 1}") for n in range(players)], options, seed=seed)
            try:
                for check in CHECKS:
                    check(table.game, seed)
                the_kit_serves_every_ask(table)
            except Exception as error:
                error.add_note(f"With {players} players and the seed {seed}.")
                raise


def random_play(game: AnyGame, seed: str) -> Iterator[tuple[Any, Move | None, list[Event]]]:
    """Yields each state of a random game, with the move that was made from it and that move's events."""
    chance = Chance.from_seed(seed, "conformance")
    state = game.setup(seed).state
    for _ in range(MOST_MOVES):
        if not game.asks(state):
            yield state, None, []
            return
        ask = chance.pick(game.asks(state), "ask")
        move = game.random_move(state, ask, chance.pick(ask.seats, "seat"), chance)
        outcome = game.apply(state, move)
        assert not isinstance(outcome, Refusal), (move, outcome)
        assert not THE_TABLES_OWN_EVENTS & {event.type for event in outcome.events}
        yield state, move, outcome.events
        state = outcome.state
    raise AssertionError(f"no end after {MOST_MOVES} moves")


def random_play_ends_with_a_result(game: AnyGame, seed: str) -> None:
    *playing, (last, _, _) = random_play(game, seed)
    assert playing
    assert all(game.result(state) is None for state, _, _ in playing)
    assert game.result(last) is not None
    assert (move := playing[-1][1]) and game.apply(last, move) == Refusal("game_over")


def the_same_seed_and_moves_give_the_same_events(game: AnyGame, seed: str) -> None:
    assert game.setup(seed) == game.setup(seed)
    assert list(random_play(game, seed)) == list(random_play(game, seed))


def saving_and_loading_changes_nothing(game: AnyGame, seed: str) -> None:
    for state, move, _ in random_play(game, seed):
        saved = codec(type(state))
        loaded = saved.validate_json(saved.dump_json(state))
        assert loaded == state
        assert move is None or game.apply(loaded, move) == game.apply(state, move)


def a_copy_is_whole_and_its_own(game: AnyGame, seed: str) -> None:
    for state, _, _ in random_play(game, seed):
        copy = state.copy()
        assert copy == state
        assert not set(_mutable_parts(copy)) & set(_mutable_parts(state))


def every_offered_option_is_legal(game: AnyGame, seed: str) -> None:
    chance = Chance.from_seed(seed, "options")
    for state, _, _ in random_play(game, seed):
        before = dumped(state)
        for ask in game.asks(state):
            for seat in ask.seats:
                options = game.options(state, ask, seat)
                assert options
                assert len({option.kind for option in options}) == len(options)
                for option in options:
                    move = Move(seat, ask.id, option.kind, sample_args(option.shapes, chance))
                    assert not isinstance(game.apply(state, move), Refusal), move
        assert dumped(state) == before


def illegal_moves_change_nothing(game: AnyGame, seed: str) -> None:
    previous: Move | None = None
    for state, move, _ in random_play(game, seed):
        if move is None:
            return
        before = dumped(state)
        nonsense: list[object] = [None, {"a": 1}, [[]]]
        wrong = [
            replace(move, ask="no such ask"),
            replace(move, seat="nobody"),
            replace(move, kind="cheat"),
            replace(move, args=move.args | {"extra": 1}),
            *(replace(move, args=move.args | {name: value}) for name in move.args for value in nonsense),
            *([previous] if previous else []),
        ]
        assert all(isinstance(game.apply(state, each), Refusal) for each in wrong)
        assert dumped(state) == before
        previous = move


def pieces_are_conserved(game: AnyGame, seed: str) -> None:
    pieces = Counter(game.pieces(game.setup(seed).state))
    assert pieces
    for state, _, _ in random_play(game, seed):
        now = Counter(game.pieces(state))
        assert now == pieces, f"lost: {list(pieces - now)}; made: {list(now - pieces)}"


def a_redeal_leaves_what_a_seat_knows_as_it_was(game: AnyGame, seed: str) -> None:
    viewers = [None, *(seat.id for seat in game.seats)]
    for number, (state, _, _) in enumerate(random_play(game, seed)):
        seat = viewers[number % len(viewers)]
        other = game.redeal(state, seat, "another seed")
        assert other.chance != state.chance
        assert game.view(other, seat) == game.view(state, seat), f"the view of {seat} shows what mix_hidden moves"
        assert game.asks(other) == game.asks(state)
        for ask in game.asks(state):
            assert seat is None or game.options(other, ask, seat) == game.options(state, ask, seat)
        assert Counter(game.pieces(other)) == Counter(game.pieces(state))
        # Nothing of the hidden deal survives: two states that look alike are redealt alike.
        assert game.redeal(other, seat, "a third") == game.redeal(state, seat, "a third")


CHECKS = [
    random_play_ends_with_a_result,
    the_same_seed_and_moves_give_the_same_events,
    saving_and_loading_changes_nothing,
    a_copy_is_whole_and_its_own,
    every_offered_option_is_legal,
    illegal_moves_change_nothing,
    pieces_are_conserved,
    a_redeal_leaves_what_a_seat_knows_as_it_was,
]


def the_kit_serves_every_ask(table: Table) -> None:
    """Takes a new table. The house plays it out, and each ask is put to the kit as a frontend would put it."""
    assert table.guide.rules().rows
    settings = {setting.shape.name for setting in table.game.settings}
    assert set(table.kit.settings_help()) == settings, f"the kit's settings_help must explain just these: {settings}"
    for key, meanings in table.grammar.yes_and_no.items():
        assert isinstance(meanings, tuple) and len(meanings) == 2, f"yes_and_no['{key}'] must be (yes, no)"
    while not table.over:
        assert table.position.step < MOST_MOVES
        ask = table.asks()[0]
        seat = ask.seats[0]
        turn = table.situation(ask, seat)
        assert table.wording_at(ask).waiting(ask, seat)
        if seat not in table.game.software_only:
            _a_person_could_answer(table, turn)
        change = decide_alone(table, ask, seat).work_out(table, ask, seat)
        table.position = change.position
        for event in change.events:
            assert event.text
            if event.type in table.kit.passages:
                assert table.keeper.house_retelling(Retelling(event.type, turn, table.view(None)))
    assert books_of(table).answer("How do I win?")
    assert all(memory.game == table.game.id for memory in table.guide.memories(table.view(None)))


def _a_person_could_answer(table: Table, turn: Situation[Any]) -> None:
    wording, guide = table.wording, table.guide
    assert all([wording.question(turn), wording.ask(turn), wording.usage(turn)])
    assert wording.board(turn.view, turn).place
    assert all(sheet(turn.view).title for sheet in (guide.standing, guide.recap, guide.facts, guide.characters))
    for item in wording.menu(turn):
        option = next(option for option in turn.options if option.kind == item.decision.kind)
        fault = first_fault(option.shapes, item.decision.args)
        # A pick may be only part of a move, as one of two cards is.
        assert not fault or fault["fault"] == "wrong_count", f"the menu's '{item.title}' is not legal: {fault}"
    for option in turn.options:
        assert wording.label(turn, option)
        assert all(wording.argument(shape.name) for shape in option.shapes)
        example = PlayedMove(turn.seat, turn.ask.id, option.kind, guide.example(turn, option))
        assert not isinstance(table.work_out(example), Refusal), example


def _mutable_parts(value: Any) -> Iterator[int]:
    if is_dataclass(value) and not vars(type(value))["__dataclass_params__"].frozen:
        parts = [getattr(value, field.name) for field in fields(value)]
    elif isinstance(value, list | dict):
        parts = list(value.values()) if isinstance(value, dict) else value
    else:
        return
    yield id(value)
    for part in parts:
        yield from _mutable_parts(part)
