"""Playing at a table, and following it."""

from typing import Annotated

from fastapi import APIRouter, Header, Query, Response

from api.rest import bodies
from api.rest.bodies import LARGEST_NUMBER
from api.rest.dependencies import IdempotencyKey, TableId, WithToken
from api.rest.problems import documented
from api.rest.streams import EXAMPLE, MEDIA_TYPE, EventStream, framed
from gm import server
from gm.server import schemas
from gm.story import Care

router = APIRouter(prefix="/v1/tables/{id}", tags=["Play"], responses=documented(401, 404, 409))


@router.post("/moves", summary="Make a move")
async def make_move(
    client: WithToken, table: TableId, move: bodies.Move, key: IdempotencyKey = None
) -> schemas.Changed:
    """Answers once the move is committed. What the Keeper does about it follows in the table's events."""
    return await client.write_once(
        key,
        schemas.Changed,
        lambda context: server.make_move(context, table, move.ask, move.kind, move.args),
        brief=True,
    )


@router.post("/messages", summary="Say something")
async def send_message(
    client: WithToken, table: TableId, message: bodies.Message, key: IdempotencyKey = None
) -> schemas.Heard:
    """Reads a typed line, in your turn or out of it.

    A question for the Keeper is heard by the whole table, and this waits up to two minutes for its answer. Table talk,
    and anything that starts with `//`, is passed on to the other people. Commands such as `help` are private.
    """
    once = await client.once(key, schemas.Heard)
    with client.holding_a_connection(table):
        return await server.send_message(client.service, client.caller, once, table, message.text, message.ask)


@router.post("/previews", summary="See how a line would be read")
async def preview_message(client: WithToken, table: TableId, message: bodies.Message) -> schemas.Preview:
    """It changes nothing, costs nothing, and nobody else sees it. It is a POST only so that the line is in no URL."""
    return await server.preview_message(client.service, client.caller, table, message.text, message.ask)


@router.get(
    "/events",
    response_model=schemas.Events,
    responses={
        200: {"content": {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/StreamFrame"}, "example": EXAMPLE}}}
    },
    summary="Read or stream events",
)
async def read_events(
    client: WithToken,
    table: TableId,
    after: Annotated[int, Query(ge=0, le=LARGEST_NUMBER, description="The last `seq` that you have.")] = 0,
    limit: Annotated[int, Query(ge=1, description="Over 1,000 counts as 1,000. A stream ignores it.")] = 1000,
    versions: Annotated[bool, Query(description="A stream also sends `version` whenever that has risen.")] = False,
    last_event_id: Annotated[
        int | None,
        Header(alias="Last-Event-ID", ge=0, le=LARGEST_NUMBER, description="For a stream. It beats `after`."),
    ] = None,
) -> schemas.Events | Response:
    """With `Accept: text/event-stream`, a stream that resumes from `Last-Event-ID` with no gap or repeat.

    In a stream, an event's `id` is its `seq`, its `event` is its `type`, and its `data` is the event as JSON.

    While a model writes, unnumbered `narration.delta` (or `answer.delta`) events carry `{"type", "text", "restart"}`.
    Add each `text` to the last, first clearing them if `restart` is true, until the stored event replaces them all.
    After reconnecting, clear them too: the passage so far is sent again.

    The stream closes when the game has ended, the token is revoked or the server stops.
    """
    if MEDIA_TYPE not in client.request.headers.get("accept", "").lower():
        page = await client.read(
            lambda context: server.events_page(context, table, after, min(limit, server.LONGEST_PAGE))
        )
        return schemas.Events(events=page.events)
    # Once a stream has begun, it is too late to answer 401.
    await client.read(lambda context: context.access(table, "watch"), brief=True)
    batches = server.stream_events(
        client.service, client.caller, table, after if last_event_id is None else last_event_id, versions=versions
    )
    return EventStream(framed(batches), client.holding_a_connection(table))


@router.post("/strikes", summary="Strike a passage")
async def strike_passage(
    client: WithToken, table: TableId, strike: bodies.Strike | None = None, key: IdempotencyKey = None
) -> schemas.Agreed:
    """Any player, or the host, takes a passage out of the story. No reason is needed, and nobody learns who it was.

    A `struck` event follows at once, with `data.replaces`. One of the Keeper's latest passages is then told afresh.
    A card that the passage came from shows another face from then on. No number or roll changes.
    """
    seq, care = (strike.seq, strike.care.tidied()) if strike else (None, Care())
    return await client.write_once(
        key, schemas.Agreed, lambda context: server.strike_passage(context, table, seq, care)
    )


@router.post("/care", summary="Add lines and veils")
async def add_care(
    client: WithToken, table: TableId, wanted: bodies.CareWanted, key: IdempotencyKey = None
) -> schemas.Agreed:
    """Any player, or the host, may add to them at any time, and nobody learns who it was. Only the host removes any."""
    care = wanted.tidied()
    return await client.write_once(key, schemas.Agreed, lambda context: server.add_care(context, table, care))


@router.post("/facts", summary="Correct the ledger")
async def correct_ledger(
    client: WithToken, table: TableId, wanted: bodies.Correction, key: IdempotencyKey = None
) -> schemas.Changed:
    """Any player may. The table is told, the Keeper goes by it from then on, and it earns no bonus."""
    return await client.write_once(
        key,
        schemas.Changed,
        lambda context: server.correct_ledger(context, table, wanted.text, wanted.name, wanted.gone),
    )
