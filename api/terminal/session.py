"""One sitting at a table: the Keeper plays until a person is needed, and then that person does."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from dataclasses import astuple, replace
from typing import Any

from api.terminal.terminal import Terminal
from gm.base.errors import Conflict, Invalid
from gm.base.language import _
from gm.base.text import folded, one_line
from gm.keeper.duties import Duty, ToAnswer, ToPlay, ToRetell
from gm.kit.readings import Command, Correction, Question, Reply, Strike, UnfinishedLine
from gm.play.runner import Runner
from gm.reading.lookups import look_up
from gm.reading.reader import read
from gm.story.care import Care
from gm.story.events import ToldEvent
from gm.table import table_wording
from gm.table.asides import Asked
from gm.table.care.agreeing import agreeing
from gm.table.care.explaining import explained
from gm.table.corrections import correction
from gm.table.table import Table
from rules.kernel.asks import Ask, Move, Refusal
from rules.kernel.decision import Situation


class Audience:
    """The people who share a screen. What is secret to one of them waits for their turn."""

    def __init__(self, table: Table, terminal: Terminal) -> None:
        self.people = {chair.seat: chair.name for chair in table.arrangement.chairs if chair.played_by == "person"}
        self._terminal = terminal
        self._secrets: defaultdict[str, list[str]] = defaultdict(list)

    def show(self, events: Iterable[ToldEvent]) -> None:
        for event in events:
            if event.tone == "bookkeeping":
                continue
            knowing = [seat for seat in self.people if event.visible_to(seat)]
            if event.seats is None or (knowing and len(knowing) == len(self.people)):
                self._terminal.event(event)
            else:
                for seat in knowing:
                    self._secrets[seat].append(event.text)

    def secrets_for(self, seat: str) -> list[str]:
        return self._secrets.pop(seat, [])


class Session:
    def __init__(
        self,
        runner: Runner,
        terminal: Terminal,
        audience: Audience,
        loop: asyncio.Runner,
        progress: Callable[[], str | None],
    ) -> None:
        self.runner = runner
        self.table = runner.table
        self.terminal = terminal
        self.audience = audience
        # Input is read outside the event loop, where Ctrl-C interrupts it at once.
        self._loop = loop
        self._progress = progress
        self._draft: UnfinishedLine | None = None
        self._next_speaker: str | None = None
        self._hints_given = 0

    def play(self) -> None:
        """Returns when the game is over. Raises EOFError if the players leave first."""
        while (duty := self.runner.owed()) or not self.table.over:
            if duty:
                self._perform(duty)
            else:
                self._hear_a_line(self.table.asks()[0])

    def _hear_a_line(self, ask: Ask) -> None:
        people = self.audience.people
        waiting = [seat for seat in ask.seats if seat in people]
        seat = self._next_speaker if self._next_speaker in waiting else waiting[0]
        situation = self.table.situation(ask, seat, self._hints_given)
        wording = self.table.wording
        question = " ".join([*self.audience.secrets_for(seat), wording.ask(situation)])
        if ask.contested and len(waiting) > 1:
            question += " " + _("Anyone may speak up, as “Name: ...”.")
        board = wording.board(situation.view, situation)
        board = replace(board, notes=(*board.notes, *filter(None, [self._progress()])))
        typed = self.terminal.ask(board, question, people[seat] if len(people) > 1 else "")

        speaker, line = self._speaker(typed)
        self._next_speaker = speaker or seat
        if speaker and speaker not in waiting:
            self.terminal.echo(typed)
            self.terminal.say(
                _("The table is waiting for {waited}, not {name}.", waited=people[seat], name=people[speaker])
            )
        elif not speaker or line:
            self._act_on(
                typed, line, self.table.situation(ask, speaker) if speaker else situation, [] if speaker else waiting
            )

    def _act_on(self, typed: str, line: str, situation: Situation[Any], speaks_for: list[str]) -> None:
        match reading := read(self.table, situation, line, self._draft):
            case Move():
                self._draft = None
                # On a shared screen, one "no" with no name on it is everyone's.
                declines = any(option.kind == reading.kind and option.declines for option in situation.options)
                for seat in speaks_for if declines and speaks_for else [reading.seat]:
                    self._submit(Move(seat, reading.ask, reading.kind, reading.args))
            case Question() | Correction() | Strike() | Care():
                try:
                    self._note(situation.seat, reading)
                except (Conflict, Invalid) as why:
                    if why.code == "moved_on":
                        raise
                    self.terminal.say(str(why))
            case Command(name="quit"):
                raise EOFError
            case Command(name="stand_in"):
                self._perform(ToPlay(situation.ask, situation.seat))
            case Command(name=name):
                assert name not in ("quit", "stand_in")
                self._hints_given += name == "hint"
                self.terminal.echo(typed)
                self.terminal.show(look_up(self.table, situation, name))
            case Reply() if reading.text:
                self._draft = reading.draft or self._draft
                self.terminal.echo(typed)
                self.terminal.say(reading.text)

    def _submit(self, move: Move) -> None:
        self._next_speaker = None
        outcome = self.runner.submit(move)
        if isinstance(outcome, Refusal):
            self.terminal.say(table_wording.refusal(outcome))
        else:
            self.audience.show(outcome)

    def _note(self, seat: str, reading: Question | Correction | Strike | Care) -> None:
        runner = self.runner
        match reading:
            case Strike():
                self.audience.show(runner.strike(reading.holding))
            case Care():
                self.audience.show(runner.note(*agreeing(self.table, self.table.arrangement.care.joined(reading))))
                self.terminal.say(" ".join(each.text for each in explained(reading, self.table)))
            case Question() | Correction() if crossed := self.table.line_crossed(" ".join(astuple(reading))):
                self.terminal.say(table_wording.refusal(crossed))
            case Question():
                self.audience.show(runner.note(Asked(seat, reading.text)))
            case Correction():
                self.audience.show(runner.note(correction(self.table.ledger(seat), seat, reading.text, reading.name)))

    def _perform(self, duty: Duty) -> None:
        match duty:
            case ToPlay(ask, seat):
                what, consults = self.table.wording.waiting(ask, seat), self.table.seat(seat).played_by != "bot"
            case ToAnswer():
                what, consults = _("The Keeper is answering"), True
            case ToRetell():
                what, consults = _("The Keeper is telling it afresh"), True
        with self._waiting(what, consults=consults) as release:
            events = self._loop.run(self.runner.perform(duty, release))
        self.audience.show(events)

    def _waiting(self, what: str, *, consults: bool) -> Any:
        if consults and self.runner.models.gateway:
            return self.terminal.waiting(what)
        # A first ruling waits for the embedded judge to load, which can take seconds.
        return self.terminal.busy(what) if consults and self.table.kit.uses_encoder else nullcontext()

    def _speaker(self, typed: str) -> tuple[str | None, str]:
        """Splits 'Ada: ...' into Ada's seat and what she said."""
        for seat, name in self.audience.people.items() if len(self.audience.people) > 1 else ():
            named, colon, line = typed.partition(":")
            if colon and folded(one_line(named)) == folded(name):
                return seat, line.strip()
        return None, typed
