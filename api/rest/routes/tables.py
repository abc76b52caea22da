"""Opening, reading, managing and keeping a table."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Response
from pydantic import StringConstraints

from api.rest import bodies
from api.rest.dependencies import IdempotencyKey, Limit, Offset, TableId, WithKey, WithToken
from api.rest.problems import documented
from gm import server
from gm.records import Record
from gm.server import schemas
from gm.table import DeadlineSet, Status

Slug = Annotated[str, StringConstraints(pattern=r"^[a-zA-Z0-9_-]{1,100}$")]

router = APIRouter(prefix="/v1/tables", tags=["Tables"], responses=documented(401, 404, 409))


@router.post("", status_code=201, summary="Open a table")
async def open_table(client: WithKey, wanted: bodies.TableWanted, key: IdempotencyKey = None) -> schemas.NewTable:
    """Takes an API key, if the server has any. With no `open` seat, play starts at once.

    Keep the tokens: they are not shown again.
    """
    plan = server.Plan(
        game=wanted.game,
        players=[seat.player() for seat in wanted.seats],
        options=wanted.options or {},
        language=wanted.language,
        seed=wanted.seed,
        campaign=wanted.campaign,
        care=wanted.care.tidied(),
        deadline_seconds=wanted.deadline_seconds,
        pack=wanted.pack,
        voice=wanted.voice,
        style=wanted.style,
        premise=wanted.premise,
    )
    once = await client.once(key, schemas.NewTable)
    plan = await server.with_its_world(client.service, client.caller, plan, once)
    return await client.service.write_once(client.caller, once, lambda context: server.open_table(context, plan))


@router.get("", summary="List your tables")
async def list_tables(
    client: WithKey,
    offset: Offset = 0,
    limit: Limit = 100,
    game: Annotated[tuple[Slug, ...], Query(max_length=20)] = (),
    status: Annotated[tuple[Status, ...], Query(max_length=20)] = (),
    campaign: Annotated[tuple[Slug, ...], Query(max_length=20)] = (),
) -> schemas.Tables:
    """Newest first: those that were opened with your key, your campaign's, or the one that your token is for.

    Repeat a filter to allow several values.
    """
    wanted = server.TableFilter(game, status, campaign)
    return await client.read(lambda context: server.list_tables(context, offset, limit, wanted))


@router.get("/{id}", summary="Read a table")
async def read_table(
    client: WithToken,
    table: TableId,
    after: Annotated[int | None, Query(description="With `wait`: the last `version` that you saw.")] = None,
    wait: Annotated[float, Query(ge=0, allow_inf_nan=False, description="Seconds. Over 60 counts as 60.")] = 0,
    detail: Annotated[
        bool, Query(description="Adds each ask's picks and forecasts, and the board's glossary.")
    ] = False,
) -> schemas.TableState:
    """As your token may see it. With `after` and `wait`, it answers once the version is higher or the time is up."""
    if after is None or not wait:
        return await client.read(lambda context: server.read_table(context, table, detail=detail), brief=True)
    with client.holding_a_connection(table):
        return await server.state_after(client.service, client.caller, table, after, wait, detail=detail)


@router.patch("/{id}", summary="Start, pause, resume or abandon")
async def change_table(client: WithToken, table: TableId, changes: bodies.TableChanges) -> schemas.ChangedTable:
    """For the host. It also sets the deadline, which starts afresh when it is changed or the game is resumed."""
    change = server.TableChange(
        changes.status,
        DeadlineSet(changes.deadline_seconds) if "deadline_seconds" in changes.model_fields_set else None,
        changes.care.tidied() if changes.care else None,
        changes.drop_unlisted,
    )
    return await client.write(lambda context: server.change_table(context, table, change))


@router.delete("/{id}", status_code=204, response_class=Response, summary="Delete a table")
async def delete_table(client: WithToken, table: TableId) -> None:
    """For the host. Its story, tokens and model calls go, and what its campaign remembers of it. Branches stay."""
    await client.write(lambda context: server.delete_table(context, table))


@router.post("/{id}/branches", status_code=201, summary="Branch a solo table")
async def branch_table(
    client: WithToken, table: TableId, point: bodies.BranchPoint, key: IdempotencyKey = None
) -> schemas.NewTable:
    """A new table, with new tokens, that stands as this one did at an earlier point. This one is not changed.

    The branch keeps the same dice, is marked `rewound`, and adds nothing to a campaign's memory.
    """
    return await client.write_once(
        key, schemas.NewTable, lambda context: server.branch_table(context, table, point.seq)
    )


@router.get("/{id}/facts", summary="Read the facts")
async def read_facts(client: WithToken, table: TableId) -> schemas.Facts:
    """What the story has established, and a move can call back to."""
    return await client.read(lambda context: server.read_facts(context, table))


@router.get("/{id}/sheets/{name}", summary="Look something up")
async def read_sheet(client: WithToken, table: TableId, name: server.Reference) -> schemas.Sheet:
    """The rules, the story so far, the characters, the facts or its campaign, as your token may know them."""
    return await client.read(lambda context: server.read_reference(context, table, name))


@router.get("/{id}/digest", summary="Read what you missed")
async def read_digest(client: WithToken, table: TableId) -> schemas.Sheet:
    """All that has happened since your seat's last move, cut down if it is long."""
    return await client.read(lambda context: server.read_digest(context, table))


@router.get(
    "/{id}/story",
    response_class=Response,
    responses={200: {"content": {"text/markdown": {"example": "# The Dark Amulet"}, "text/html": {}}}},
    summary="Read the tale",
)
async def read_story(client: WithToken, table: TableId) -> Response:
    """The public story so far, as Markdown. With `Accept: text/html`, as one page that stands alone and prints well."""
    if client.request.headers.get("accept", "").startswith("text/html"):
        tale = await client.read(lambda context: server.table_tale(context, table))
        page: Response = client.request.app.state.tale_page(tale)
        return page
    return Response(await client.read(lambda context: server.table_story(context, table)), media_type="text/markdown")


@router.get("/{id}/record", summary="Download the record")
async def read_record(client: WithToken, table: TableId) -> Record:
    """The seed, and every move, event and model call, for `tablekeeper replay` to verify.

    It holds all secrets and struck words, so it is 409 while this table, or one that shares its seed, can be played.
    """
    return await client.read(lambda context: server.table_record(context, table))


@router.get("/{id}/replay", summary="Check a finished game, and step through it")
async def read_replay(client: WithToken, table: TableId) -> schemas.Replay:
    """Verifies the record, as `tablekeeper replay` does. It is 409 for as long as the record is."""
    record = await client.read(lambda context: server.table_record(context, table))
    return await server.on_a_spare_thread(lambda: server.replay(record))


@router.get("/{id}/replay/{step}", summary="See a finished game as it stood")
async def read_replay_step(client: WithToken, table: TableId, step: Annotated[int, Path(ge=0)]) -> schemas.View:
    return await client.read(lambda context: server.view_at(context, table, step))
