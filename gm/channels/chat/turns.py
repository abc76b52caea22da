"""Takes one message of a chat: finds its point in a game, and commits whatever it changes."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from gm.base.errors import Conflict, Forbidden, Invalid, NotFound
from gm.base.language import ENGLISH, _, phrases, speak, speaking, spoken
from gm.base.text import one_line
from gm.catalog.games import kit_for
from gm.catalog.installation import library_id
from gm.channels import campaign_commands
from gm.channels.chat import downloads, lobby, markers, own_line, page
from gm.channels.chat.requests import Request, request_in
from gm.drafting import Wanted
from gm.kit.arguments import after_phrase
from gm.play.commit import commit, typed_at
from gm.play.interpret import Intent, Typed
from gm.play.open_table import OpenTable
from gm.reading.exact import read_exactly
from gm.reading.languages import language_shown
from gm.reading.listening import Listening
from gm.reading.reader import LONGEST_LINE
from gm.reading.setting_up import opens_with_a_label
from gm.records.rewinding import rewound
from gm.server import library, opening
from gm.server.context import Caller, RequestContext
from gm.server.service import GameService
from gm.store import bookmarks, history, receipts, tables
from gm.store import library as stored_library
from gm.store.bookmarks import Bookmark, ChatTurn
from gm.store.library import Shelved
from gm.store.tokens import hashed
from gm.story import markdown
from gm.story.display import Board, Shown
from gm.table.asides import Struck, VoiceSet
from gm.table.care.explaining import explained
from gm.table.table import Table
from rules.kernel.asks import Move

_MOST_READ = 12


@dataclass(frozen=True)
class Said:
    model: str
    # The last in the history, and all that the player has sent since.
    marker: str | None
    lines: tuple[str, ...]
    # Makes any new lobby's marker.
    secret: str
    voice: str = ""
    # What the player is shown to have sent before that marker.
    history: tuple[str, ...] = ()
    short_of_room: bool = False
    # A client is trying again, as against a person asking for another telling.
    retried: bool = False
    sent: lobby.Sent = field(default_factory=lobby.Sent)


@dataclass(frozen=True)
class ChatReply:
    """How a reply begins. If its marker has a bookmark, the table's events and its question follow."""

    marker: str
    note: str = ""
    typed: str = ""
    language: str = ENGLISH
    # The pack whose drafting it goes on to tell of.
    draft: str = ""


class _ToInterpret(NamedTuple):
    typed: Typed
    owner: str


async def take(service: GameService, caller: Caller, said: Said) -> ChatReply:
    """Most messages are a line to play. That is found out first, and the line is interpreted with no lock held."""
    taken = await service.write(caller, partial(_take, said=said, intent=None))
    if isinstance(taken, _ToInterpret):
        taken = await service.write(caller, partial(_take, said=said, intent=await service.interpret(*taken)))
    assert isinstance(taken, ChatReply)
    return taken


def _take(context: RequestContext, said: Said, intent: Intent | None) -> ChatReply | _ToInterpret:
    with speaking(ENGLISH):
        taken = _Taking(context, said).reply(intent)
        return replace(taken, language=spoken()) if isinstance(taken, ChatReply) else taken


def table_at(context: RequestContext, mark: Bookmark) -> Table:
    """To look at, as it stood at that reply."""
    row = tables.row(context.db, mark.table_id)
    table = tables.load(context.db, row)
    return rewound(table, history.record(context.db, row), mark.left_at) if mark.left_at else table


class _Taking:
    def __init__(self, context: RequestContext, said: Said) -> None:
        self.context, self.db, self.said = context, context.db, said
        self.owner, self.kit = context.owner(), kit_for(said.model)
        earlier = self._find(said.marker) if said.marker and not markers.is_a_lobby(said.marker) else None
        known = {*earlier.turn.beside} - {*own_line.marks_of(said.history)} if earlier else set()
        lines = own_line.without_the_frontends(said.lines, known) if earlier else [self._line_in_a_lobby()]
        # A second message after one that was played may be advice on how to regenerate it, and no move.
        first = self._find(self._marker_for(lines[0])) if len(lines) > 1 else None
        self.advised = first is not None and first.turn.since is not None
        self.line = lines[0 if self.advised else -1]
        self.in_doubt = len({*lines}) > 1 and first is None
        self.beside = own_line.to_remember(said.lines, known, "" if self.in_doubt else self.line)
        self.marker = self._marker_for(self.line)

    def reply(self, intent: Intent | None) -> ChatReply | _ToInterpret:
        last = self.said.marker
        if last is None or markers.is_a_lobby(last):
            speak(language_shown(self.line[:LONGEST_LINE]) or markers.language_of(last or ""))
        # However it is put, a line with a marker in it must never become part of a story.
        if carried := markers.all_in(self.line):
            return self._carry_in(carried[0])
        if last is None:
            return self._in_a_lobby(lobby.welcome(self.kit, self.said.sent))
        if markers.is_a_lobby(last):
            return self._start()
        mark, request = self._locked(last), request_in(self.line[:LONGEST_LINE])
        if mark and self.in_doubt:
            return self._ask_again(mark)
        if request and mark and self._is_the_games_own_word(mark):
            request = None
        if request == "new" or (mark and mark.turn.model != self.said.model):
            kept = _("*Your last game is kept. To go back to it, type* `resume {marker}`", marker=last) if mark else ""
            return self._in_a_lobby(f"{kept}\n\n{lobby.welcome(self.kit, self.said.sent)}".strip())
        if mark is None:
            return self._not_found()
        if request == "again":
            self.marker, self.line = last, ""
            return self._again(mark)
        if request:
            return self._grant(request, mark)
        if repeated := self._find(self.marker):
            return self._again(repeated)
        if not mark.told:
            missed = _("*The last reply was cut off before its question, so that was not played. Here it is, whole.*")
            return self._leave(mark, ChatTurn(self.said.model, mark.turn.since, missed, mark.turn.unfinished))
        if (said := self._to_the_campaign(mark)) is not None:
            return self._leave(mark, replace(mark.turn, since=None, note=said))
        if intent is None:
            opened = self._opened(mark)
            # The table's own unfinished line may be left from a message that has since been edited away.
            typed = replace(typed_at(opened, mark.seat, self.line), unfinished=mark.turn.unfinished)
            return _ToInterpret(replace(typed, table=table_at(self.context, mark)), opened.row.owner)
        try:
            with self.db.begin_nested():
                return self._carry_out(mark, intent)
        except (Conflict, Invalid) as refused:
            full = _("This game has no room for another branch. Type `forget branches` to delete all but this one.")
            note = full if refused.code == "too_many_branches" else page.escaped(str(refused))
            return self._leave(mark, replace(mark.turn, since=None, note=note))

    def _to_the_campaign(self, mark: Bookmark) -> str | None:
        """None unless the line is the word "campaign", with or without a command after it."""
        rest = after_phrase(one_line(self.line[:LONGEST_LINE]), phrases(_("campaign")))
        if rest is None or not campaign_commands.is_a_command(rest := rest.strip(" :")):
            return None
        if not (campaign_id := tables.row(self.db, mark.table_id).campaign_id):
            return None
        # A server with no keys takes any key, so what was sent is no token to be looked up.
        context = replace(self.context, caller=replace(self.context.caller, owner=self.context.owner()))
        try:
            return markdown.shown(campaign_commands.carry_out(context, campaign_id, rest), page.escaped)
        except (Conflict, Forbidden, Invalid, NotFound) as refused:
            return page.escaped(str(refused))

    def _line_in_a_lobby(self) -> str:
        """Whichever paragraph starts a game or names one, or else the last message."""
        for paragraph in reversed(
            [each for text in self.said.lines for each in own_line.paragraphs(text)][-_MOST_READ:]
        ):
            if markers.all_in(paragraph) or lobby.asks_to_start(paragraph[:LONGEST_LINE]):
                return paragraph
        return own_line.without_the_frontends(self.said.lines, ())[0 if self.said.marker else -1]

    def _ask_again(self, mark: Bookmark) -> ChatReply:
        """The next history will show which of them was the player's."""
        self.marker = self._marker_for("\n".join(["in doubt", *self.said.lines]))
        two = _("*That came as two messages, and one may be your frontend's. Nothing was played: send yours again.*")
        return self._leave(mark, replace(mark.turn, since=None if mark.told else mark.turn.since, note=two))

    def _is_the_games_own_word(self, mark: Bookmark) -> bool:
        """A game may have a move called `save` or `tale`. That any word would do as a name does not count."""
        table = table_at(self.context, mark)
        readings = [
            read_exactly(Listening(table, mark.seat, each), one_line(self.line)) for each in table.put_to(mark.seat)
        ]
        moves = [reading for reading in readings if isinstance(reading, Move)]
        return any(one_line(self.line) not in move.args.values() for move in moves)

    def _start(self) -> ChatReply:
        if len(self.line) > LONGEST_LINE:
            return self._in_a_lobby(lobby.answer(self.kit, "", self.said.sent))
        draft, set_up = self._draft(), lobby.set_up_in(self.line)
        try:
            if set_up is None and draft and draft.wanted and not lobby.is_a_command(self.line):
                return self._start_a_draft(draft.wanted.changed(self.line), draft.asked_in)
            if set_up is None:
                return self._in_a_lobby(lobby.answer(self.kit, self.line, self.said.sent))
            plan = lobby.plan_for(self.kit, set_up, self.said.sent)
            if plan.needs_a_draft and self.context.may_draft:
                return self._start_a_draft(opening.wanted_for(self.context, plan), set_up)
            if draft and not plan.pack:
                before, after = (
                    (draft.asked_in, set_up) if opens_with_a_label(set_up.strip()) else (set_up, draft.asked_in)
                )
                plan = replace(lobby.plan_for(self.kit, f"{before}; {after}", self.said.sent), pack=draft.id)
                if draft.status == "drafting":
                    return ChatReply(self.said.marker or "", draft=draft.id)
            # There is no table to lock yet, and a twin of this request must wait for it all the same.
            receipts.take(self.db, hashed(f"start {self.marker}"), "", "")
            if repeated := self._locked(self.marker):
                return self._again(repeated)
            opened = opening.found(self.context, plan)
        except (Conflict, Invalid) as refused:
            return self._in_a_lobby(lobby.reminder(page.escaped(str(refused))))
        self._save_with_the_voice(opened)
        table = opened.table
        speak(table.founding.language)
        turn = ChatTurn(self.said.model, 0, page.escaped(" ".join(each.text for each in explained(plan.care, table))))
        return self._leave(Bookmark(table.id, table.seat_of(table.founding.players[0]), turn))

    def _draft(self) -> Shelved | None:
        """A lobby's marker is all that there is to find it by."""
        found = stored_library.find(self.db, library_id(self.said.marker)) if self.said.marker else None
        return found if found and found.game == self.kit.rules.id and found.owner == self.owner else None

    def _start_a_draft(self, wanted: Wanted, set_up: str) -> ChatReply:
        marker = markers.for_a_lobby(self.marker, spoken())
        pack = library.start_draft(self.context, wanted, marker, set_up)
        return ChatReply(marker, _("*The Keeper is writing your world. This takes a minute or two.*"), draft=pack.id)

    def _carry_in(self, carried: str) -> ChatReply:
        mark = self._locked(carried)
        if mark is None:
            return self._not_found()
        if not mark.left_at:
            self._save_with_the_voice(self._opened(mark))
        table = table_at(self.context, mark)
        standing = markdown.sheet(table.guide.standing(table.view(mark.seat)), page.escaped)
        note = f"# {page.escaped(table.kit.title())}\n\n{standing}"
        return self._leave(mark, ChatTurn(self.said.model, None if mark.told else mark.turn.since, note))

    def _carry_out(self, mark: Bookmark, intent: Intent) -> ChatReply:
        opened = self._opened(mark)
        since = mark.left_at[1] if mark.left_at else opened.table.position.seq
        if mark.left_at:
            opened = opening.branch_at(self.context, opened, mark.left_at)
        table, unfinished, seat = opened.table, opened.hosting.unfinished, mark.seat
        unfinished.clear()
        unfinished.update({seat: mark.turn.unfinished} if mark.turn.unfinished else {})
        before = table.position.moment
        note = self._as_a_note(commit(opened, intent).reply, table, seat)
        moved = table.position.moment != before
        if moved:
            bookmarks.leave_behind(self.db, table.id, before)
        self.context.save(opened)
        turn = ChatTurn(self.said.model, since if moved or mark.left_at else None, note, unfinished.get(seat))
        return self._leave(Bookmark(table.id, seat, turn))

    def _as_a_note(self, shown: Shown, table: Table, seat: str) -> str:
        """Every reply ends with the board and the question, so the note need not have them too."""
        if isinstance(shown, Board):
            return ""
        for situation in table.put_to(seat) if isinstance(shown, str) else ():
            shown = str(shown).replace(table.wording_at(situation.ask).ask(situation), "")
        return markdown.shown(shown, page.escaped)

    def _again(self, mark: Bookmark) -> ChatReply:
        """The outcome stands. If it is the latest and has been heard, its narration is told afresh."""
        if self.said.retried or not mark.told or mark.turn.since is None:
            return ChatReply(self.marker, mark.turn.note, self.line)
        if not mark.left_at and not (opened := self._opened(mark)).table.arrangement.untold:
            told = history.between(self.db, mark.table_id, mark.turn.since, opened.table.position.seq)
            # What a player narrated themselves stays in their words.
            ours = {e.seq for e, _shown in told if e.type == "narration" and e.data.get("by") in ("model", "house")}
            for telling in opened.table.arrangement.tellings:
                if telling.seq in ours:
                    opened.note(Struck(telling.seq, "regenerated"))
            self.context.save(opened)
        again = _("*Told again. The cards and dice stand: to try something else, edit your message.*")
        if self.advised:
            again = _("*This is the reply to your earlier message, told again. Your last one was not played.*")
        return ChatReply(self.marker, f"{again}\n\n{mark.turn.note}".strip(), self.line)

    def _grant(self, request: Request, mark: Bookmark) -> ChatReply:
        """Its note holds a marker or a link, so it is made afresh each time and never stored."""
        row, turn = tables.row(self.db, mark.table_id), replace(mark.turn, note="")
        if request == "story":
            note = downloads.story(self.context, row, self.marker, mark.left_at, short_of_room=self.said.short_of_room)
        elif request == "record":
            note = downloads.record(self.context, row, self.marker)
        elif request == "prune":
            downloads.delete_the_others(self.context, row)
            note = _("This game's other branches are deleted. Send your line again.")
        elif request == "end":
            downloads.end_family(self.context, row)
            note, mark = "", replace(mark, left_at=None)
        else:
            note = _("Every move is saved. To carry on in another chat, send:\n\n`resume {marker}`", marker=self.marker)
        return replace(self._leave(mark, replace(turn, since=None) if mark.told else turn), note=note)

    def _leave(self, mark: Bookmark, turn: ChatTurn | None = None) -> ChatReply:
        mark = replace(mark, turn=replace(turn or mark.turn, beside=self.beside), told=False)
        bookmarks.add(self.db, self.marker, mark)
        return ChatReply(self.marker, mark.turn.note, self.line)

    def _save_with_the_voice(self, opened: OpenTable) -> None:
        if self.said.voice and self.said.voice != opened.table.arrangement.voice and opened.table.playable:
            opened.note(VoiceSet(self.said.voice))
        self.context.save(opened)

    def _not_found(self) -> ChatReply:
        lost = _("No game here has that mark. It may be mistyped, deleted, or from another server or API key.")
        if self.said.marker is None or markers.is_a_lobby(self.said.marker):
            return self._in_a_lobby(lobby.reminder(lost))
        # A new marker would bury the one that the right key or server could still find.
        return ChatReply("", _("{lost} Nothing was played. For a fresh start, type `new game`.", lost=lost))

    def _in_a_lobby(self, note: str) -> ChatReply:
        same = self.said.marker if self._draft() else None
        return ChatReply(same or markers.for_a_lobby(self.said.secret, spoken()), note)

    def _marker_for(self, line: str) -> str:
        return markers.after(
            self.said.marker or self.said.secret, self.owner, self.said.model, line[: LONGEST_LINE + 1]
        )

    def _find(self, marker: str) -> Bookmark | None:
        return bookmarks.find(self.db, marker, self.context.owners())

    def _locked(self, marker: str) -> Bookmark | None:
        """Read again once its table is locked, since another request may just have moved on from it."""
        if mark := self._find(marker):
            self.context.about = mark.table_id
            speak(tables.founding_of(tables.row(self.db, mark.table_id, lock=True)).language)
        return mark and self._find(marker)

    def _opened(self, mark: Bookmark) -> OpenTable:
        return OpenTable.load(self.db, tables.row(self.db, mark.table_id, lock=True))
