"""One game in progress, in memory: it turns moves into worded, numbered events."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from content.loader import PinnedPack
from gm import table_wording
from gm.codec import dumped
from gm.errors import TablekeeperError
from gm.history import Answer, Asked, Founding, PlayedMove, ToldEvent
from gm.kit import GameKeeper, Grammar, Guide, Kit
from gm.language import speaking
from rules.kernel.asks import Ask, Event, Refusal
from rules.kernel.chance import Chance, seed_hash
from rules.kernel.decision import Situation
from rules.kernel.seats import Seat, SetupRefused


@dataclass(frozen=True)
class Position:
    """Where a table stands: the state, and how many moves and events led there."""

    state: Any
    step: int
    seq: int


@dataclass(frozen=True)
class Change:
    """Something that has been worked out, and takes effect once it is saved."""

    position: Position
    move: PlayedMove | None
    events: list[ToldEvent]


class Table:
    def __init__(self, kit: Kit, founding: Founding, pack: PinnedPack, position: Position | None = None) -> None:
        """With no position the game is dealt, and `opening` holds its first events."""
        self.kit = kit
        self.founding = founding
        self.pack = pack
        try:
            self.game = kit.rules(pack.content, founding.players, founding.options)
        except SetupRefused as refused:
            raise TablekeeperError(table_wording.refusal(refused.refusal)) from None
        self.wording = kit.wording(self.game)
        self.opening: list[ToldEvent] = []
        if position is None:
            state, events = self.game.setup(founding.seed)
            sealed = {"seed_hash": seed_hash(founding.seed), "seed_chosen": founding.seed_chosen, "pack": pack.hash}
            self.opening = self._told([Event("opened", sealed), *events], 0, 0)
            position = Position(state, 0, len(self.opening))
        self.position = position

    @cached_property
    def keeper(self) -> GameKeeper:
        return self.kit.keeper(self.game, self.founding.language)

    @cached_property
    def guide(self) -> Guide:
        return self.kit.guide(self.game)

    @cached_property
    def grammar(self) -> Grammar:
        return self.kit.grammar(self.game)

    @property
    def id(self) -> str:
        return self.founding.id

    def status_at(self, position: Position) -> Literal["playing", "over"]:
        return "playing" if self.game.asks(position.state) else "over"

    @property
    def over(self) -> bool:
        return self.status_at(self.position) == "over"

    def seat(self, seat: str) -> Seat:
        return next(each for each in self.game.seats if each.id == seat)

    def asks(self) -> list[Ask]:
        return self.game.asks(self.position.state)

    def view(self, seat: str | None) -> Any:
        return self.game.view(self.position.state, seat)

    def situation(self, ask: Ask, seat: str, variation: int = 0) -> Situation[Any]:
        chance = Chance.from_seed(self.founding.seed, f"seat {seat} ask {ask.id} {variation}")
        return Situation(seat, ask, self.game.options(self.position.state, ask, seat), self.view(seat), chance)

    def next_for_software(self) -> tuple[Ask, str] | None:
        """The next seat that the Keeper or a bot should answer for. In a race, people go first."""
        for ask in self.asks():
            software = [seat for seat in ask.seats if self.seat(seat).played_by != "person"]
            if ask.required and software and not (ask.contested and len(software) < len(ask.seats)):
                return ask, software[0]
        return None

    def work_out(self, played: PlayedMove) -> Change | Refusal:
        outcome = self.game.apply(self.position.state, played.move)
        if isinstance(outcome, Refusal):
            return outcome
        events = [replace(e, data=e.data | {"by": played.by}) if e.voiced else e for e in outcome.events]
        if played.fallback:
            events.insert(0, Event("fallback", {"reason": played.fallback, "by": played.by}))
        if not self.game.asks(outcome.state):
            events.append(Event("ended", {"seed": self.founding.seed, "result": self.game.result(outcome.state)}))
        step, seq = self.position.step + 1, self.position.seq
        return Change(Position(outcome.state, step, seq + len(events)), played, self._told(events, step, seq))

    def aside(self, said: Asked | Answer) -> Change:
        now, event = self.position, Event("question" if isinstance(said, Asked) else "answer", dumped(said))
        return Change(replace(now, seq=now.seq + 1), None, self._told([event], now.step, now.seq))

    def _told(self, events: list[Event], step: int, last_seq: int) -> list[ToldEvent]:
        told = []
        with speaking(self.founding.language):
            for seq, event in enumerate(events, last_seq + 1):
                tone, text = table_wording.event(event, self.game.seats) or self.wording.event(event)
                told.append(ToldEvent(seq, step, event.type, event.data, event.seats, text, tone))
        return told
