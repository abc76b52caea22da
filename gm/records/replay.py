"""Verifies a record: by its moves and its events' types and data, never by their wording."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from content.faults import PackError
from content.loader import pin
from gm.base.codec import dumped
from gm.base.errors import Refused, TablekeeperError
from gm.base.language import _, language_code, speaking
from gm.base.text import is_id, shortened
from gm.catalog.founding import Player, seated
from gm.catalog.games import kit_for
from gm.keeper import early_ruling, keeper
from gm.keeper.answering import answer
from gm.keeper.briefing import is_capable, story_of
from gm.keeper.early_ruling import RulingGiven
from gm.keeper.narrating import narrate
from gm.keeper.notes import lever_in
from gm.keeper.retelling import Stretch, retell
from gm.keeper.withdrawing import withdrawal
from gm.models.interface import EMBEDDED, READING, ModelError, Request
from gm.models.recorded import RecordedCaller
from gm.reading import by_model
from gm.reading.by_model import as_a_deed
from gm.reading.listening import Listening
from gm.reading.outcomes import outcome
from gm.records.differences import Differs, canonical, read_aside
from gm.records.record import Record
from gm.records.upgrading import SYMPTOMS, upgraded
from gm.story.care.rewording import strings_in
from gm.story.events import ToldEvent
from gm.table import table_wording
from gm.table.arrangement import Chair
from gm.table.asides import Answer, Aside, Branched, Narrated, Retold, Struck, Withdrawn, Withheld
from gm.table.carrying import position_after
from gm.table.history import Carried, Moment, PlayedMove
from gm.table.position import Change, Position
from gm.table.redaction import without_struck
from gm.table.table import Table
from rules.kernel.asks import Refusal
from rules.kernel.chance import seed_hash
from rules.kernel.levers import LEVERS
from rules.kernel.shapes import UNPRINTABLE


@dataclass
class Verified:
    table: Table
    # Worded afresh from what was verified. A record's own wording proves nothing, and is never shown.
    events: list[ToldEvent] = field(default_factory=list)
    keeper_moves: int = 0
    keeper_calls: int = 0
    reworded_events: int = 0
    reworded_prompts: int = 0
    # The prompts as they would be today, with the story in full.
    requests: list[Request] = field(default_factory=list)


async def verify(record: Record, *, rerun_keeper: bool = False) -> Verified:
    """Raises Differs at the first step that does not follow from the seed and the moves before it.

    A stretch that only older rules allowed is taken on trust, and `founding.carried` of the result says so.
    """
    table = _dealt_again(record)
    if record.rules_version < table.kit.rules.rules_version:
        table = Table(table.kit, upgraded(table, record.moves, record.events)[0], table.pack)
    replay = _Replay(record, table, rerun_keeper)
    try:
        with speaking(record.language):
            await replay.run()
    except Differs as differs:
        differs.verified_so_far = replay.verified.events
        differs.older |= record.rules_version < replay.table.kit.rules.rules_version
        raise
    return replay.verified


class _Replay:
    def __init__(self, record: Record, table: Table, rerun_keeper: bool) -> None:
        self.record = record
        self.rerun_keeper = rerun_keeper
        self.table = table
        self.verified = Verified(self.table)
        self.unread = deque(record.events)
        self._calls_used: set[int] = set()
        self.positions: dict[Moment, Position] = {self.table.position.moment: self.table.position}

    async def run(self) -> None:
        record, table = self.record, self.table
        if seed_hash(record.seed) != record.seed_hash:
            raise Differs(0, _("the seed does not match the hash that was published."))
        self._compare(0, table.opening)
        await self._asides()
        while (step := table.position.step + 1) <= len(record.moves):
            played = record.moves[step - 1]
            change = table.work_out(played)
            if isinstance(change, Refusal):
                raise Differs(step, _("the rules refuse its move. {why}", why=table_wording.refusal(change)))
            if not _may_move(table.arrangement.chair(played.seat), played):
                raise Differs(step, _("its seat is not played by a {by}.", by=played.by))
            if not _are_lines(list(map(dumped, played.notes))):
                raise Differs(step, _("its notes are malformed."))
            if self.rerun_keeper and played.by == "model" and played.ask == LEVERS.id:
                self._pull_again(step, played)
            elif self.rerun_keeper and played.by != "person":
                await self._decide_again(step, played)
            elif self.rerun_keeper and played.line:
                await self._read_again(step, played)
            self._take(change)
            await self._asides()
        step = table.position.step
        if self.unread:
            raise Differs(step + 1, _("no move leads to the event '{type}'.", type=self.unread[0].type))
        if record.status != table.status:
            raise Differs(step, _("the record says that the game is '{status}', and it is not.", status=record.status))

    def _take(self, change: Change) -> None:
        self._compare(change.position.step, change.events)
        self.table.position = self.positions[change.position.moment] = change.position

    def _compare(self, step: int, expected: Sequence[ToldEvent]) -> None:
        for ours in expected:
            theirs = self.unread.popleft() if self.unread else None
            if theirs is None or (theirs.seq, theirs.step, theirs.type) != (ours.seq, ours.step, ours.type):
                raise Differs(step, _("event {seq} should be '{type}', and is missing.", seq=ours.seq, type=ours.type))
            recorded, recomputed = theirs.data | {"seen_by": theirs.seats}, ours.data | {"seen_by": ours.seats}
            for key in recomputed | recorded:
                if canonical(recorded.get(key)) != canonical(recomputed.get(key)):
                    what = _(
                        "event {seq} ('{type}') records {key} as {recorded}, but the rules give {recomputed}.",
                        seq=ours.seq,
                        type=ours.type,
                        key=key,
                        recorded=shortened(canonical(recorded.get(key)), 200),
                        recomputed=shortened(canonical(recomputed.get(key)), 200),
                    )
                    raise Differs(step, what)
            self.verified.reworded_events += theirs.text != ours.text
            self.verified.events.append(ours)

    async def _asides(self) -> None:
        while aside := self._next_aside():
            step = self.table.position.step
            self._check(step, aside, self.unread[0].seq)
            if isinstance(aside, Withdrawn) and aside != self._withdrawal(aside):
                raise Differs(step, _("event {seq} goes back to a game that never was.", seq=self.unread[0].seq))
            try:
                change = self.table.aside(aside)
            except Refused as why:
                raise Differs(step, _("event {seq} cannot be. {why}", seq=self.unread[0].seq, why=why)) from None
            if self.rerun_keeper and isinstance(aside, Answer | Retold | Narrated):
                await self._tell_again(step, aside)
            self._take(change)

    def _next_aside(self) -> Aside | None:
        if (carried := self.table.founding.carried) and self.table.position.moment == carried.since:
            self._take_on_trust(carried)
        here = self.unread and self.unread[0].step == self.table.position.step
        return read_aside(self.unread[0]) if here else None

    def _take_on_trust(self, carried: Carried) -> None:
        (first, seq), (last, until) = carried.since, carried.until
        events, table = self.record.events[seq:until], self.table
        steps = [first, *(event.step for event in events), last, len(self.record.moves)]
        in_order = steps == sorted(steps) and [event.seq for event in events] == list(range(seq + 1, until + 1))
        if not (in_order and carried.since < carried.until and carried.rules_version < table.founding.rules_version):
            raise Differs(first, _("what it keeps from older rules is malformed."))
        for event in events:
            self.unread.popleft()
            if aside := read_aside(event):
                self._check(event.step, aside, event.seq)
            if not _are_lines(event.text.split("\n")):
                raise Differs(event.step, _("event {seq} is malformed.", seq=event.seq))
            self.verified.events.append(event)
        try:
            table.position = self.positions[carried.until] = position_after(table, carried)
            for seat in table.game.seats:
                table.put_to(seat.id)
            table.wording.board(table.view(None), None)
        except SYMPTOMS:
            raise Differs(last, _("what it keeps from older rules is malformed.")) from None

    def _check(self, step: int, aside: Aside, seq: int) -> None:
        """What a table would never have let by, and could pass off as a line of mechanics or use to hide one."""
        told = self.verified.events
        # A telling's drafts are checked against what was held, and may have paragraphs.
        said = dumped(aside) | ({"drafts": ()} if isinstance(aside, Narrated) else {})
        if isinstance(aside, Answer) and not aside.speaker:
            said["text"] = aside.text.split("\n")
        if not isinstance(aside, Withheld | Branched | Withdrawn) and not _are_lines(said):
            raise Differs(step, _("event {seq} is malformed.", seq=seq))
        if isinstance(aside, Branched) and not is_id(aside.parent):
            raise Differs(step, _("event {seq} is malformed.", seq=seq))
        if isinstance(aside, Struck) and not (0 < aside.replaces <= len(told) and told[aside.replaces - 1].is_story):
            raise Differs(step, _("event {seq} strikes what is no passage of the story.", seq=seq))

    def _withdrawal(self, recorded: Withdrawn) -> Withdrawn | None:
        try:
            past = Stretch(self.record.moves, self.verified.events)
            return withdrawal(self.table, recorded.seat, past, past_dice=recorded.past_dice)
        except Refused:
            return None

    async def _read_again(self, step: int, played: PlayedMove) -> None:
        then, caller = self._as_seen(step, played.decided_at), self._caller(step, "model", None, played.calls)
        asked = next((each for each in then.put_to(played.seat) if each.ask.id == played.ask), None)
        if not (asked and isinstance(caller, RecordedCaller) and played.calls):
            raise Differs(step, _("it was decided before it was asked for."))
        at, ruling = Listening(then, played.seat, asked), None
        if early_ruling.ruling_in(self.record.calls[played.calls[-1] - 1].answer) and (
            deed := as_a_deed(at, played.line)
        ):
            ruling = await early_ruling.question_about(then, deed)
        try:
            story = story_of(then) if is_capable(caller) else None
            again = outcome(at, played.line, await by_model.understand(at, played.line, caller, ruling, story))
        except ModelError:
            again = None
        self._agree(step, again == played.move, caller)

    async def _tell_again(self, step: int, told: Answer | Retold | Narrated) -> None:
        then, now = self._as_seen(step, told.decided_at), self.table.arrangement
        caller = self._caller(step, told.by, told.fallback, told.calls)
        again: Answer | Retold | Narrated
        if isinstance(told, Answer):
            seat, question = told.question(now)
            again = await answer(then, question, caller, speaker=seat if seat in now.speakers else None)
        elif isinstance(told, Retold):
            again = await retell(then, told.gap(now), self._past, caller)
        else:
            again = await narrate(then, caller)
        self._agree(step, (_words_of(again), again.notes) == (_words_of(told), told.notes), caller)

    def _pull_again(self, step: int, played: PlayedMove) -> None:
        calls = [self.record.calls[n - 1] for n in played.calls if 1 <= n <= len(self.record.calls)]
        written = next((call.answer for call in reversed(calls) if call.model != EMBEDDED), "")
        again = lever_in(written, self.table)
        self._agree(step, again is not None and again.move == played.move, None)
        self.verified.keeper_moves += 1

    async def _past(self, step: int) -> Stretch:
        return Stretch(self.record.moves, self.verified.events)

    async def _decide_again(self, step: int, played: PlayedMove) -> None:
        then = self._as_seen(step, played.decided_at)
        ask = next((ask for ask in then.asks() if ask.id == played.ask and played.seat in ask.seats), None)
        if ask is None:
            raise Differs(step, _("it was decided before it was asked for."))
        caller: RecordedCaller | RulingGiven | None = self._caller(step, played.by, played.fallback, played.calls)
        if played.calls and (call := self.record.calls[played.calls[0] - 1]).question == READING:
            caller = RulingGiven(call.answer)
        again = await keeper.decide(then, ask, played.seat, caller)
        same = (again.decision.kind, again.decision.args, again.by) == (played.kind, played.args, played.by)
        same &= again.notes == played.notes
        self._agree(step, same, caller)
        self.verified.keeper_moves += 1

    def _as_seen(self, step: int, moment: Moment | None) -> Table:
        if moment is not None and moment not in self.positions:
            raise Differs(step, _("it was decided at a moment that never was."))
        then = self.table if moment is None else self.table.at(self.positions[moment])
        return (
            then.having_shown(without_struck(self.verified.events[: then.position.seq])) if self.record.calls else then
        )

    def _caller(self, step: int, by: str, fallback: str | None, numbers: Sequence[int]) -> RecordedCaller | None:
        if by != "model" and not (fallback or numbers):
            return None
        if not all(1 <= number <= len(self.record.calls) for number in numbers):
            raise Differs(step, _("a model call that it names is missing."))
        # One call may both read a line and rule on it.
        self._calls_used.update(numbers)
        self.verified.keeper_calls = len(self._calls_used)
        return RecordedCaller([self.record.calls[number - 1] for number in numbers], fallback)

    def _agree(self, step: int, same: bool, caller: RecordedCaller | RulingGiven | None) -> None:
        if not same:
            older = self.record.keeper_version < keeper.KEEPER_VERSION
            raise Differs(step, _("the Keeper, given the recorded calls, decides something else."), older=older)
        self.verified.reworded_prompts += caller.reworded_prompts if caller else 0
        self.verified.requests += caller.requests if isinstance(caller, RecordedCaller) else []


def _words_of(told: Answer | Retold | Narrated) -> object:
    return (told.parts, told.staging) if isinstance(told, Narrated) else told.text


def _are_lines(value: object) -> bool:
    return not any(map(UNPRINTABLE.search, strings_in(value)))


def _may_move(chair: Chair, played: PlayedMove) -> bool:
    """The Keeper may stand in for a person. Nobody else moves for another."""
    allowed = {"person": ("person", "model", "house"), "keeper": ("model", "house"), "bot": ("bot",)}
    return played.by in allowed[chair.played_by]


def _dealt_again(record: Record) -> Table:
    kit = kit_for(record.game)
    if record.rules_version > kit.rules.rules_version:
        raise TablekeeperError(_("The record was played under newer rules. Upgrade Tablekeeper to replay it."))
    if record.rules_version < 0 or language_code(record.language) != record.language:
        raise TablekeeperError(_("The record's rules version or language is malformed."))
    players = [
        Player(seat.name, seat.played_by, seat.role, seat.id in record.open_seats, seat.about)
        for seat in record.players
    ]
    if seated(kit, players) != record.players or not set(record.open_seats) <= {seat.id for seat in record.players}:
        raise TablekeeperError(_("The record's seats are malformed."))
    recalled = [*map(dumped, record.memories), dumped(record.episode), *record.secrets, *record.seen]
    if not _are_lines([record.seed, record.style, record.premise, *record.care.topics, *recalled]):
        raise TablekeeperError(_("The record's seed, care or memories are malformed."))
    try:
        return Table(kit, record.founding, pin(record.pack, kit.pack_format))
    except PackError as error:
        raise TablekeeperError(_("The record's pack is damaged: {error}.", error=error)) from None
