"""Playing from a chat frontend."""

import secrets
import time
from contextlib import ExitStack
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Header, Response
from pydantic import BaseModel, Field

from api.chat import responses
from api.chat.bodies import Completion
from api.chat.cards import sorted_out
from api.chat.chores import chore_in
from api.chat.conversation import Conversation
from api.rest.dependencies import Client, IdempotencyKey, Public, WithKey
from api.rest.large_bodies import TakesLargeBodies
from api.rest.problems import documented, documented_for_openai
from api.rest.streams import MEDIA_TYPE, EventStream
from gm.base.errors import Invalid, NotFound
from gm.catalog import Kit, all_kits, game_ids, kit_for
from gm.channels.chat import Said, derived, linked_record, linked_story, summarise, take, tell
from gm.server import RequestContext, on_a_spare_thread

router = APIRouter(prefix="/v1", tags=["Chat"], route_class=TakesLargeBodies)
_AS_OPENAI = documented_for_openai(400, 401, 403, 404, 413, 415, 422, 429, 503)


class Model(BaseModel):
    id: str = Field(examples=["dark-amulet"])
    object: Literal["model"] = "model"
    created: int = 0
    owned_by: str = "tablekeeper"
    name: str = Field(examples=["The Dark Amulet"])
    description: str


class Models(BaseModel):
    object: Literal["list"] = "list"
    data: list[Model]


class Ticket(BaseModel):
    """All that differs between two answers to one request, so that an Idempotency-Key can keep it."""

    secret: str
    created: int


@router.get("/models", responses=_AS_OPENAI, summary="List the games as models")
async def list_models(client: WithKey) -> Models:
    client.caller.must_hold_a_key()
    return Models(data=list(map(_as_a_model, all_kits())))


@router.get("/models/{model}", responses=_AS_OPENAI, summary="Read one model")
async def read_model(client: WithKey, model: str) -> Model:
    client.caller.must_hold_a_key()
    return _as_a_model(_kit(model))


@router.post(
    "/chat/completions",
    response_model=dict[str, Any],
    responses={200: {"content": {MEDIA_TYPE: {}}}} | _AS_OPENAI,
    summary="Play by chatting",
)
async def complete_chat(
    client: WithKey,
    request: Completion,
    key: IdempotencyKey = None,
    retries: Annotated[str, Header(alias="X-Stainless-Retry-Count", include_in_schema=False)] = "0",
) -> Response:
    """OpenAI's shapes. Send the history with our replies in it: the last one's marker finds the game.

    A line that is no legal move is answered in words, with 200. `max_tokens` and `stop` never cut a reply.
    """
    client.caller.must_hold_a_key()
    chat = await on_a_spare_thread(partial(Conversation.of, request.messages))
    with ExitStack() as stack:
        # Before the move, so that a server with no line to spare refuses it whole.
        stack.enter_context(client.holding_a_connection(chat.marker or secrets.token_hex(8)))
        ticket, repeated = await _ticket(client, key)
        pieces = await _reply(client, request, chat, ticket, retried=repeated or retries != "0")
        sent = sum(len(message.text) for message in request.messages)
        name = "chatcmpl-" + derived(ticket.secret, "id")
        envelope = responses.Envelope(name, ticket.created, request.model, sent)
        if not request.stream:
            return responses.Whole(responses.whole(envelope, pieces), stack.pop_all())
        usage = bool(request.stream_options and request.stream_options.include_usage)
        return EventStream(responses.chunks(envelope, pieces, usage=usage), stack.pop_all())


@router.get(
    "/tales/{code}/story.md",
    response_class=Response,
    responses={200: {"content": {"text/markdown": {}}}} | documented(404),
    summary="Download a chat's story",
)
async def download_story(client: Public, code: str) -> Response:
    """The link that `story` gives in a chat. It allows nothing but these two downloads."""
    return _download("story.md", "text/markdown", await client.read(partial(linked_story, code=code)))


@router.get(
    "/tales/{code}/record.json",
    response_model=dict[str, Any],
    responses=documented(404, 409),
    summary="Download a chat's record",
)
async def download_record(client: Public, code: str) -> Response:
    record = await client.read(lambda context: linked_record(context, code).to_json())
    return _download("record.json", "application/json", record)


async def _reply(
    client: Client, request: Completion, chat: Conversation, ticket: Ticket, *, retried: bool
) -> responses.Pieces:
    if chore := chore_in(request, chat):
        # LibreChat asks for titles under whatever model it was set up with.
        game = request.model if request.model in game_ids() else None
        return _at_once(chore.answer(await client.read(partial(summarise, game=game, marker=chore.marker))))
    said = Said(
        model=_kit(request.model).rules.id,
        marker=chat.marker,
        lines=chat.lines or ("",),
        secret=ticket.secret,
        voice=chat.voice(),
        history=chat.history,
        short_of_room=bool(request.max_tokens or request.max_completion_tokens),
        retried=retried,
        sent=sorted_out(chat.parts),
    )
    reply = await take(client.service, client.caller, said)
    return tell(client.service, client.caller, reply, live=bool(request.stream))


async def _ticket(client: Client, key: str | None) -> tuple[Ticket, bool]:
    """And whether it was issued before."""
    if not key:
        return Ticket(secret=secrets.token_hex(16), created=int(time.time())), False
    issued: list[Ticket] = []

    def issue(context: RequestContext) -> Ticket:
        issued.append(Ticket(secret=context.mint.secret(), created=int(time.time())))
        return issued[0]

    return await client.write_once(key, Ticket, issue), not issued


async def _at_once(text: str) -> responses.Pieces:
    yield text


def _kit(model: str) -> Kit:
    try:
        return kit_for(model[:100])
    except Invalid as unknown:
        raise NotFound("model_not_found", str(unknown)) from None


def _as_a_model(kit: Kit) -> Model:
    return Model(id=kit.rules.id, name=kit.title(), description=kit.pitch())


def _download(name: str, media_type: str, text: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Referrer-Policy": "no-referrer"}
    return Response(text, headers=headers, media_type=media_type)
