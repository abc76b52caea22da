"""Seats a party and its Keeper."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rules.kernel.seats import Seat, SetupRefused

# The id of the game master's seat, and its role.
KEEPER = "keeper"
KEEPERS_SEAT = Seat(KEEPER, "", KEEPER, "keeper")


def with_a_keeper(
    players: Sequence[Seat], spare_names: Iterable[str], or_else: Sequence[Seat] = ()
) -> tuple[Seat, ...]:
    """The party, each with a name, and then the Keeper. `or_else` is the party when the only player keeps."""
    keepers = [replace(seat, id=KEEPER) for seat in players if seat.role == KEEPER]
    if len(keepers) > 1:
        raise SetupRefused("role_taken", role=KEEPER)
    party = [seat for seat in players if seat.role != KEEPER] or or_else
    taken = {seat.name.casefold() for seat in players}
    spare = (name for name in spare_names if name.casefold() not in taken)
    named = [seat if seat.name else replace(seat, name=next(spare, seat.id)) for seat in party]
    return (*named, *(keepers or [KEEPERS_SEAT]))
