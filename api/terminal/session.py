"""A game at a terminal: the Keeper plays until a person is needed, and then that person does."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, asynccontextmanager, contextmanager, nullcontext
from dataclasses import replace

from api.terminal.audience import Audience
from gm.base.errors import Conflict, Invalid
from gm.base.language import _
from gm.base.text import folded, one_line
from gm.models import AvailableModels
from gm.play import Duty, Intent, LocalTable, Retrying, Screen, Store, ToAnswer, ToPlay, ToRetell
from gm.table import PlayedMove, Table

Release = Callable[[str], None]


class Session(LocalTable):
    def __init__(
        self,
        store: Store,
        table: Table,
        models: AvailableModels,
        retrying: Retrying,
        audience: Audience,
        progress: Callable[[], str | None],
    ) -> None:
        super().__init__(store, table, models, retrying)
        self._audience, self._terminal = audience, audience.terminal
        self._progress = progress
        self._next_speaker: str | None = None

    def play(self, loop: asyncio.Runner) -> None:
        """Returns when the game is over. Raises EOFError if the players leave first."""
        loop.run(self.run())
        while not self.table.over:
            # Input is read outside the event loop, where Ctrl-C interrupts it at once.
            with self._reading_ahead(loop.get_loop()) if self._models.have_a_slow_reader else nullcontext():
                seat, typed = self._ask()
            loop.run(self._hear(seat, typed))
            loop.run(self.run())

    @contextmanager
    def _reading_ahead(self, loop: asyncio.AbstractEventLoop) -> Iterator[None]:
        """Lends the idle event loop to a thread."""
        task = loop.create_task(self.read_ahead(self.table))
        with ThreadPoolExecutor(1) as thread:
            thread.submit(loop.run_until_complete, task)
            try:
                yield
            finally:
                loop.call_soon_threadsafe(task.cancel)

    async def settled(self, table: Table) -> None:
        shown_until, self.table = self.table.position.seq, table
        if table.position.seq > shown_until:
            self._audience.show(await self.events_after(shown_until))

    @asynccontextmanager
    async def working(self, table: Table, duty: Duty) -> AsyncIterator[Release | None]:
        if isinstance(duty, ToPlay):
            what, consults = (
                table.wording_at(duty.ask).waiting(duty.ask, duty.seat),
                table.seat(duty.seat).played_by != "bot",
            )
        else:
            doing = {ToAnswer: _("The Keeper is answering"), ToRetell: _("The Keeper is telling it afresh")}
            what, consults = doing.get(type(duty), _("The Keeper is telling it")), True
        with self._waiting(what) if consults else nullcontext() as release:
            yield release

    def _waiting(self, what: str) -> AbstractContextManager[Release | None]:
        if self._models.gateway:
            return self._terminal.waiting(what)
        # A first ruling waits for the embedded judge to load, which can take seconds.
        return self._terminal.busy(what)

    def _ask(self) -> tuple[str, str]:
        """Returns the seat that was asked, and what was typed."""
        people, ask, waiting = self._audience.people, self.table.asks()[0], self._waited_for()
        seat = self._next_speaker if self._next_speaker in waiting else waiting[0]
        board, question = Screen(self.table, seat).prompt(typed=True)
        question = " ".join([*self._audience.secrets_for(seat), question])
        if ask.contested and len(waiting) > 1:
            question += " " + _("Anyone may speak up, as “Name: ...”.")
        board = replace(board, notes=(*board.notes, *filter(None, [self._progress()])))
        return seat, self._terminal.ask(board, question, people[seat] if len(people) > 1 else "")

    async def _hear(self, asked: str, typed: str) -> None:
        speaker, line = self._speaker(typed)
        self._next_speaker = speaker or asked
        if not speaker or line:
            with self._terminal.busy(_("The Keeper is deciding")) if self._models.gateway else nullcontext():
                intent = await self.interpret(speaker or asked, line)
            if intent.quits:
                raise EOFError
            try:
                await self._carry_out(intent, typed, for_everyone=not speaker)
            except (Conflict, Invalid) as refused:
                self._terminal.say(str(refused))

    async def _carry_out(self, intent: Intent, typed: str, *, for_everyone: bool) -> None:
        move = intent.deed
        if isinstance(move, PlayedMove):
            self._next_speaker = None
            if isinstance(intent.reply, str) and intent.reply:
                self._terminal.say(intent.reply)
            # On a shared screen, one "no" with no name on it is everyone's.
            for seat in self._waited_for() if for_everyone and self._declines(move) else [move.seat]:
                await self.commit(replace(intent, seat=seat, deed=replace(move, seat=seat)))
        elif (reply := (await self.commit(intent)).reply) and typed.strip():
            if move is None:
                self._terminal.echo(typed)
            if isinstance(reply, str):
                self._terminal.say(reply)
            else:
                self._terminal.show(reply)

    def _declines(self, move: PlayedMove) -> bool:
        required = Screen(self.table, move.seat).required
        options = required.options if required and required.ask.id == move.ask and move.by == "person" else ()
        return any(option.kind == move.kind and option.declines for option in options)

    def _waited_for(self) -> list[str]:
        return [seat for seat in self.table.asks()[0].seats if seat in self._audience.people]

    def _speaker(self, typed: str) -> tuple[str | None, str]:
        """Splits 'Ada: ...' into Ada's seat and what she said."""
        for seat, name in self._audience.people.items() if len(self._audience.people) > 1 else ():
            named, colon, line = typed.partition(":")
            if colon and folded(one_line(named)) == folded(name):
                return seat, line.strip()
        return None, typed
