"""What one viewer is shown of a table. All of it is built from that viewer's own view."""

from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, Literal

from sqlalchemy import Connection, Row

from gm.base.codec import dumped
from gm.base.errors import NotFound, TablekeeperError
from gm.base.language import _, pgettext, speaking
from gm.catalog.games import all_kits
from gm.catalog.installation import installed
from gm.kit.parts import Kit
from gm.play.open_table import OpenTable
from gm.play.screen import Offer, Screen
from gm.reading.looking_back import digest
from gm.reading.lookups import look_up_while_waiting
from gm.server import details, feed, schemas
from gm.server.context import Access, RequestContext
from gm.store import history, tables
from gm.story import markdown
from gm.story.care import Care
from gm.story.display import Board, Sheet
from gm.table import aside_wording, table_status
from gm.table.table import Table
from rules.kernel.chance import seed_hash
from rules.kernel.decision import Situation
from rules.kernel.shapes import object_schema

Reference = Literal["rules", "recap", "characters", "facts", "campaign"]


def list_games() -> schemas.Games:
    return schemas.Games(games=[describe_game(kit) for kit in all_kits()])


def language_of(context: RequestContext, table_id: str) -> str | None:
    """It takes no token, since a browser asks for a table's page before it can show one."""
    try:
        row = tables.row(context.db, table_id)
        return tables.founding_of(row).language
    except (NotFound, ValueError):
        return None


def read_table(context: RequestContext, table_id: str, *, detail: bool = False) -> schemas.TableState:
    opened, access = context.table(table_id, "watch")
    shown = state(opened, access, detail=detail)
    if trouble := feed.trouble(context, opened.row):
        shown.trouble, shown.view.text = trouble, f"{shown.view.text}\n\n**{markdown.escaped(trouble)}**"
    return shown


def state(opened: OpenTable, access: Access, *, detail: bool = False) -> schemas.TableState:
    table, hosting = opened.table, opened.hosting
    founding, now = table.founding, table.arrangement
    deadline = moment(hosting.deadline.at) if hosting.deadline else None
    defaults = {setting.shape.name: setting.default for setting in table.kit.rules.settings}
    with speaking(founding.language):
        screen = Screen(table, access.seat)
        shown = schemas.TableState(
            id=table.id,
            game=founding.game,
            status=table.status,
            version=hosting.counts[access.viewer].version,
            seq=hosting.counts[access.viewer].seq,
            seed_hash=seed_hash(founding.seed),
            seed_chosen=founding.seed_chosen,
            you=access.seat,
            host=access.host,
            seats=[seat(table, chair.seat) for chair in now.chairs],
            view=view_of(table, screen),
            asks=[_ask(table, screen, situation, deadline) for situation in screen.situations],
            waiting_for=_waited_for(table),
            deadline=deadline,
            result=table.result,
            options=defaults | founding.options,
            language=founding.language,
            care=care(now.care),
            deadline_seconds=now.deadline_seconds,
            campaign=opened.row.campaign_id,
            parent=hosting.parent,
            rewound=now.rewound,
            strikeable=sorted(history.own_seq(opened.db, table.id, access.viewer, each.seq) for each in now.tellings),
        )
        if detail:
            details.add(shown, table, screen)
        return shown


def seat(table: Table, seat_id: str) -> schemas.Seat:
    chair = table.arrangement.chair(seat_id)
    return schemas.Seat(
        id=seat_id,
        name=table_status.name_of(table, chair),
        role=table.seat(seat_id).role,
        played_by=chair.played_by,
        open=chair.open,
        stand_in=chair.stand_in,
    )


def seat_with_token(table: Table, seat_id: str, token: str | None) -> schemas.SeatWithToken:
    return schemas.SeatWithToken(**dict(seat(table, seat_id)), token=token)


def read_facts(context: RequestContext, table_id: str) -> schemas.Facts:
    opened, access = context.table(table_id, "watch")
    table = opened.table
    with speaking(table.founding.language):
        rows = table.guide.facts(table.view(access.seat)).rows if table.arrangement.started else ()
    ledger = [
        schemas.LedgerEntry(
            name=entry.name,
            kind=entry.kind,
            status="gone" if entry.gone else "present",
            text=entry.text,
            seq=history.own_seq(context.db, table_id, access.viewer, entry.seq),
            known_by=None if entry.seats is None else list(entry.seats),
            corrected=entry.corrected,
        )
        for entry in table.ledger(access.seat)
    ]
    return schemas.Facts(facts=[schemas.Row(label=label, text=text) for label, text in rows], ledger=ledger)


def read_reference(context: RequestContext, table_id: str, name: Reference) -> schemas.Sheet:
    opened, access = context.table(table_id, "watch")
    with speaking(opened.table.founding.language):
        found = look_up_while_waiting(opened.table, access.seat, name)
    assert isinstance(found, Sheet)
    return sheet(found)


def read_digest(context: RequestContext, table_id: str) -> schemas.Sheet:
    access = context.access(table_id, "play")
    with speaking(tables.founding_of(access.row).language):
        return sheet(digest(history.since_a_person_moved(context.db, table_id, access.seat), access.viewer))


def sheet(shown: Sheet) -> schemas.Sheet:
    return schemas.Sheet(title=shown.title, rows=[schemas.Row(label=label, text=text) for label, text in shown.rows])


def _waited_for(table: Table) -> list[str]:
    now, asks = table.arrangement, table.asks()
    return list(asks[0].seats) if asks else [chair.seat for chair in now.chairs if chair.open and now.phase == "lobby"]


def summary(db: Connection, row: Row[Any]) -> schemas.TableSummary:
    players, rewound, waiting = list[str](), False, list[schemas.Seat]()
    # One damaged table must not hide the rest.
    with suppress(ValueError, TablekeeperError):
        now = tables.arrangement_of(row)
        players, rewound = [chair.name for chair in now.chairs if chair.name], now.rewound
        if row.status in ("lobby", "playing"):
            table = tables.load(db, tables.row(db, row.id))
            waiting = [seat(table, each) for each in _waited_for(table)]
    return schemas.TableSummary(
        id=row.id,
        game=row.game,
        status=row.status,
        players=players,
        waiting_for=[each.id for each in waiting],
        waiting_for_names=[each.name for each in waiting],
        campaign=row.campaign_id,
        rewound=rewound,
        created_at=moment(row.created_at) if row.created_at else tables.in_utc(row.updated_at),
        updated_at=tables.in_utc(row.updated_at),
    )


def care(agreed: Care) -> schemas.Care:
    return schemas.Care(lines=list(agreed.listed.lines), veils=list(agreed.listed.veils))


def moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def describe_game(kit: Kit) -> schemas.Game:
    rules, meanings = kit.rules, kit.settings_help()
    options = object_schema(
        [setting.shape for setting in rules.settings], lambda key: key.replace("_", " ").capitalize()
    )
    for setting in rules.settings:
        field = options["properties"][setting.shape.name]
        field |= {"default": setting.default, "description": meanings[setting.shape.name]}
        if setting.default is None:
            field["type"] = [field["type"], "null"]
    return schemas.Game(
        id=rules.id,
        title=kit.title(),
        pitch=kit.pitch(),
        credit=kit.credit(),
        min_players=1,
        max_players=rules.max_players,
        roles=list(rules.roles),
        options=options,
        packs=[
            schemas.Pack(id=name, title=pack.title, about=pack.about, credit=pack.credit, language=pack.language)
            for name, pack in installed().packs(kit).items()
        ],
        voices=[
            schemas.Offer(id=name, title=voice.title, about=voice.about)
            for name, voice in installed().voices_for(kit).items()
        ],
    )


def view_of(table: Table, screen: Screen) -> schemas.View:
    now, status = table.arrangement, f"*{markdown.escaped(screen.status)}*"
    if not now.started:
        kinds = {"person": _("here"), "keeper": _("played by the Keeper"), "bot": _("played by a bot")}
        rows = [
            (table_status.name_of(table, chair), pgettext("a seat", "open") if chair.open else kinds[chair.played_by])
            for chair in now.chairs
        ]
        agreed = markdown.escaped(aside_wording.care(now.care.listed.lines, now.care.listed.veils))
        return schemas.View(
            text=f"{markdown.sheet(Sheet(table.kit.title(), tuple(rows)))}\n\n{agreed}\n\n{status}", data={}
        )
    board = screen.board
    parts = [markdown.sheet(table.guide.standing(screen.view)), markdown.board(board), status]
    return schemas.View(text="\n\n".join(parts), data=dumped(screen.view), board=_board(board, screen.lesson))


def _board(board: Board, lesson: str) -> schemas.Board:
    return schemas.Board(
        heading=board.heading(),
        meters=[schemas.Meter(**meter._asdict()) for meter in board.meters],
        cards=[schemas.Card(**card._asdict()) for card in board.cards],
        listed=board.listed,
        notes=list(board.notes),
        chart=board.chart.lines() if board.chart else [],
        lesson=lesson,
        legend=board.chart.legend if board.chart else "",
    )


def _ask(table: Table, screen: Screen, situation: Situation[Any], deadline: datetime | None) -> schemas.Ask:
    return schemas.Ask(
        id=situation.ask.id,
        text=table.wording_at(situation.ask).question(situation),
        required=situation.ask.required,
        deadline=deadline if situation.ask.required else None,
        options=list(map(_option, screen.offers(situation))),
    )


def _option(offer: Offer) -> schemas.Option:
    schema = object_schema(offer.option.shapes, offer.title_of)
    return schemas.Option(kind=offer.option.kind, label=offer.label, schema=schema, example=offer.example())
