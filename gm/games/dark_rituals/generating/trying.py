"""Has equal bots play an Encounter, and moves Stamina to the side that loses."""

from dataclasses import replace
from functools import partial

from rules.dark_rituals.bot.player import Bot
from rules.dark_rituals.context import EITHER
from rules.dark_rituals.game import DarkRituals
from rules.dark_rituals.pack import Encounter, Pack
from rules.kernel.asks import Move, Refusal
from rules.kernel.chance import Chance
from rules.kernel.decision import Decision, Situation
from rules.kernel.seats import Seat
from rules.kernel.shapes import Json

# Narrower than the 35 to 65% that is wanted, since a sample can flatter.
MARGIN = 0.08
MOST_AT_THE_LIMIT = 0.1
_HANDICAPS = 3
_STAMINA_MOVED = 2


def made_fair(pack: Pack, games: int) -> tuple[Encounter | None, float]:
    """Its first Encounter, if it can be made fair, and the share that the first side last won."""
    encounter, share = pack.encounters[0], 0.5
    for attempt in range(_HANDICAPS):
        share, dragged = _trial(replace(pack, encounters=(encounter,)), games, attempt)
        if dragged or abs(share - 0.5) <= MARGIN:
            return None if dragged else encounter, share
        (one, other), moved = encounter.forces, _STAMINA_MOVED if share < 0.5 else -_STAMINA_MOVED
        forces = replace(one, stamina=one.stamina + moved), replace(other, stamina=other.stamina - moved)
        encounter = replace(encounter, forces=forces)
    return None, share


def _trial(pack: Pack, games: int, attempt: int) -> tuple[float, bool]:
    """It stops as soon as the Encounter is plainly lopsided, or drags."""
    first, lead, at_the_limit, played = pack.encounters[0].forces[0].id, 0, 0, 0
    game = DarkRituals(pack, [Seat(seat, "", EITHER, "bot") for seat in ("p1", "p2")], {"side": first})
    while played < games and abs(lead) <= 2 * MARGIN * played + 1.5 * played**0.5:
        result, played = _play(game, f"trial {attempt} {played}"), played + 1
        lead += {first: 1, None: 0}.get(result["winner"], -1)
        at_the_limit += result["why"] == "limit"
        if at_the_limit > MOST_AT_THE_LIMIT * games:
            break
    return 0.5 + lead / played / 2, at_the_limit > MOST_AT_THE_LIMIT * games


def _play(game: DarkRituals, seed: str) -> Json:
    bot, state, chance = Bot(game.context, "adept"), game.setup(seed).state, Chance.from_seed(seed, "players")
    while asks := game.asks(state):
        ask, seat = asks[0], asks[0].seats[0]
        options, redeal = game.options(state, ask, seat), partial(game.redeal, state, seat)
        turn = Situation(seat, ask, options, game.view(state, seat), chance, (), redeal)
        decision = Decision("tell", {"text": "..."}) if turn.offers("tell") else bot.decide(turn)
        outcome = game.apply(state, Move(seat, ask.id, decision.kind, decision.args))
        assert not isinstance(outcome, Refusal)
        state = outcome.state
    return game.result(state) or {}
