"""Takes a move back: in company until dice are rolled or a secret is shown, and alone at any time."""

from collections.abc import Iterable, Sequence
from typing import Any

from gm.base.codec import dumped
from gm.base.errors import Conflict
from gm.base.language import _
from gm.keeper.retelling import Stretch, just_before
from gm.story.events import ToldEvent
from gm.table.asides import Redealt, Withdrawn
from gm.table.history import PlayedMove
from gm.table.table import Table
from rules.kernel.asks import Refusal
from rules.kernel.seating import KEEPER

# Each keeps a whole state, and a record must stay within what `import` will read.
MOST_WITHDRAWALS = 200
_OTHER_DEALS = ("one", "two", "three", "four")


def withdrawal(table: Table, seat: str, past: Stretch, *, past_dice: bool) -> Withdrawn:
    """`past` is the table's whole history. Raises Conflict, with the reason, if the move must stand."""
    earlier = [event for event in past.events if event.type == Withdrawn.type and event.seq <= table.position.seq]
    gone = {step for event in earlier for step in event.data["steps"]}
    standing = {n: move for n, move in enumerate(past.moves[: table.position.step], 1) if n not in gone}
    step = max((n for n, move in standing.items() if move.seat == seat and _is_its_players(table, move)), default=0)
    events = [event for event in past.events if event.step >= step and event.seq <= table.position.seq]
    _check(table, step, events)
    played, later = standing[step], [move for n, move in standing.items() if n > step]
    before = _before(table, step, standing, earlier, past)
    alone = sum(chair.played_by == "person" for chair in table.arrangement.chairs) == 1
    seen = _shows_something(table, before, played, later)
    if seen and not (alone and past_dice):
        way_out = " " + _("To rewind all the same, type undo.") if alone else ""
        raise Conflict(
            "wrong_status", _("Dice have been rolled or a secret shown since, so that move stands.") + way_out
        )
    # Other seats' answers to the same ask outlast it.
    kept = {
        n: move
        for n, move in standing.items()
        if n > step and not seen and move.ask == played.ask and move.seat != seat
    }
    state = _after(table, before, kept.values())
    # No ask's id may come round again, or a late answer to one would be taken for an answer to another.
    state.flow.asks_opened = table.position.state.flow.asks_opened
    since = min((event.seq for event in events), default=table.position.seq + 1) - 1
    return Withdrawn(seat, tuple(n for n in standing if n >= step and n not in kept), since, dumped(state), seen)


def _before(
    table: Table, step: int, standing: dict[int, PlayedMove], earlier: Sequence[ToldEvent], past: Stretch
) -> Any:
    """The state before a move, without any earlier one that has been withdrawn since."""
    start = step
    for event in reversed(earlier):
        start = min(start, event.data["steps"][0]) if event.step >= start else start
    between = [move for n, move in standing.items() if start <= n < step]
    return _after(table, just_before(table, start, past).position.state, between)


def _is_its_players(table: Table, move: PlayedMove) -> bool:
    return table.arrangement.chair(move.seat).played_by == "person"


def _check(table: Table, step: int, events: Sequence[ToldEvent]) -> None:
    if table.over:
        why = _("The game is over.")
    elif not step or any(event.type == Redealt.type for event in events):
        why = _("You have no move to take back.")
    elif table.arrangement.held:
        why = _("The Keeper is still telling what came of it.")
    elif table.arrangement.untold:
        why = _("The Keeper is still telling a passage afresh.")
    elif table.arrangement.withdrawals >= MOST_WITHDRAWALS:
        why = _("A table can take back {n} moves, and this one has.", n=MOST_WITHDRAWALS)
    else:
        return
    raise Conflict("wrong_status", why)


def _shows_something(table: Table, before: Any, played: PlayedMove, later: Sequence[PlayedMove]) -> bool:
    """A move shows a secret if it would have come out differently, had the hidden things lain otherwise."""
    game = table.game
    if before.chance != table.position.state.chance:
        return True
    if any(move.ask != played.ask and move.seat not in (KEEPER, played.seat) for move in later):
        return True

    def seen_from(state: Any) -> object:
        for move in (played, *(each for each in later if each.seat in (KEEPER, played.seat))):
            if isinstance(outcome := game.apply(state, move.move), Refusal):
                break
            state = outcome.state
        return game.view(state, played.seat)

    return any(seen_from(game.redeal(before, played.seat, seed)) != seen_from(before) for seed in _OTHER_DEALS)


def _after(table: Table, state: Any, moves: Iterable[PlayedMove]) -> Any:
    for move in moves:
        if isinstance(outcome := table.game.apply(state, move.move), Refusal):
            name = table.arrangement.chair(move.seat).name
            raise Conflict("wrong_status", _("{name} has built on that move, so it stands.", name=name))
        state = outcome.state
    return state
