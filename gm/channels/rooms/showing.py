"""What a room is shown, and what each member is shown alone."""

from dataclasses import dataclass, field, replace

from gm.base.language import _, listed, speaking, spoken
from gm.base.text import shortened
from gm.catalog.games import kit_for
from gm.channels.rooms.gathering import find
from gm.play.screen import Offer, Screen
from gm.server import feed, library
from gm.server.context import RequestContext
from gm.server.schemas import OwnPack
from gm.store import library as stored_library
from gm.store import rooms, served, tables
from gm.store.rooms import Batch, Posted, Room
from gm.story.display import Board, Passage, Sheet
from gm.story.events import ToldEvent
from gm.table import aside_wording
from gm.table.asides import Struck
from gm.table.history import Status

# How far back a panel looks for what only its seat was told.
_SECRETS_AMONG = 30
_MOST_SECRETS = 4


@dataclass(frozen=True)
class Bulletin:
    """All that the thread has yet to be told."""

    posted: Posted
    status: Status = "lobby"
    table_id: str | None = None
    pulse: int = 0
    seq: int = 0
    passages: tuple[Passage, ...] = ()
    # Earlier batches as they read now, after a strike.
    amended: tuple[tuple[Batch, tuple[Passage, ...]], ...] = ()
    # None while the Keeper is busy.
    foot: Board | Sheet | None = None
    language: str = field(default_factory=spoken)
    trouble: str | None = None


@dataclass(frozen=True)
class Panel:
    secrets: tuple[Passage, ...]
    board: Board
    # The thread shows the same one.
    chart_is_public: bool
    question: str
    offers: tuple[Offer, ...]

    @property
    def asks(self) -> frozenset[str]:
        return frozenset(offer.ask for offer in self.offers)


def bulletin(context: RequestContext, room_id: str) -> Bulletin:
    room, posted = find(context, room_id), rooms.posted(context.db, room_id)
    if room.table_id is None:
        draft = stored_library.find(context.db, room.set_up.pack or "")
        # A lobby that is left behind is posted again, with the draft's progress.
        pulse = rooms.NOTHING_POSTED if draft and draft.status == "drafting" else 0
        return Bulletin(posted, pulse=pulse, foot=_lobby(room, library.shown(draft) if draft else None))
    row = tables.row(context.db, room.table_id)
    events = feed.in_reading_order(context.db, row, None, posted.seq, row.seq)
    struck = min((event.data["replaces"] for event in events if event.type == Struck.type), default=row.seq + 1)
    amended = tuple(
        (batch, _passages(feed.in_reading_order(context.db, row, None, batch.after, batch.until)))
        for batch in posted.batches
        if batch.until >= struck
    )
    news = Bulletin(posted, row.status, row.id, row.pulse, row.seq, _passages(events), amended)
    if not feed.at_rest(row):
        return replace(news, trouble=feed.trouble(context, row))
    table = tables.load(context.db, row)
    with speaking(table.founding.language):
        screen = Screen(table, None)
        return replace(news, foot=replace(screen.board, cards=(), notes=(screen.status,)))


def panel(context: RequestContext, room_id: str, user: str) -> Panel | None:
    """None for someone with no seat."""
    room = find(context, room_id)
    member = room.member(user)
    if not (room.table_id and member and (seat := member.seat)):
        return None
    row = tables.row(context.db, room.table_id)
    table = tables.load(context.db, row)
    recent = feed.in_reading_order(context.db, row, seat, row.seq - _SECRETS_AMONG, row.seq)
    with speaking(table.founding.language):
        screen = Screen(table, seat)
        board, question = screen.prompt(typed=False)
        return Panel(
            secrets=_passages([event for event in recent if event.seats is not None])[-_MOST_SECRETS:],
            board=board,
            chart_is_public=board.chart == Screen(table, None).board.chart,
            question=question,
            offers=tuple(offer for situation in screen.situations for offer in screen.offers(situation)),
        )


def keepsakes(context: RequestContext, table_id: str) -> dict[str, str]:
    """By file name."""
    row = tables.row(context.db, table_id)
    sealed = served.family_can_be_played(context.db, row.family)
    record = {} if sealed else {f"{row.game}-{row.id}.json": feed.record_of(context.db, row).to_json()}
    return {f"{row.game}-{row.id}.md": feed.story_of(context.db, row)} | record


def _lobby(room: Room, draft: OwnPack | None) -> Sheet:
    kit, wanted = kit_for(room.game), room.set_up
    usual = kit.rules.roles[0]
    names = [each.name if each.role == usual else f"{each.name} ({each.role})" for each in room.members]
    rows = [
        *(
            _world(draft)
            if draft
            else [(_("The game"), kit.pitch()), (_("The world"), shortened(wanted.premise or "", 300))]
        ),
        (_("Players"), listed(names) if names else _("nobody yet")),
        (_("Bots and companions"), str(len(wanted.software()) or "")),
        (_("Options"), ", ".join(f"{name}={value}" for name, value in wanted.options.items())),
        (
            _("Lines and veils"),
            aside_wording.care(wanted.care.lines, wanted.care.veils) + _(" /care adds one, anonymously."),
        ),
        (_("Credit"), kit.credit()),
    ]
    return Sheet(kit.title(), tuple(row for row in rows if row[1]))


def _world(draft: OwnPack) -> list[tuple[str, str]]:
    if draft.status == "drafting":
        standing = _("The Keeper is writing it: {n}% so far.", n=(draft.percent or 0) // 10 * 10)
    elif draft.undrafted:
        standing = _("{why}. You can begin all the same.", why=draft.undrafted)
    else:
        standing = _("It is ready. To play it again, use pack={id}.", id=draft.id)
    return [(draft.title or _("The world"), draft.about), (_("Its pack"), f"{standing} {_('/premise changes it.')}")]


def _passages(events: list[ToldEvent]) -> tuple[Passage, ...]:
    return tuple(Passage(event.tone, event.text) for event in events if event.tone != "bookkeeping")
