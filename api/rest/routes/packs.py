"""A key's own packs, and the character cards that players bring."""

import asyncio
from base64 import b64decode
from contextlib import aclosing, suppress
from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Response

from api.rest import bodies
from api.rest.dependencies import IdempotencyKey, WithKey
from api.rest.large_bodies import TakesLargeBodies
from api.rest.problems import documented
from content.own.schemas import game_schema
from gm import server
from gm.base.errors import Invalid
from gm.base.language import ENGLISH, _, language_code
from gm.base.text import one_line
from gm.catalog import kit_for
from gm.drafting import Wanted, read_card
from gm.server import schemas

router = APIRouter(prefix="/v1", tags=["Packs"], responses=documented(401, 404, 409), route_class=TakesLargeBodies)

PackId = Annotated[str, Path(description="The pack's id.")]


@router.post("/packs", status_code=201, summary="Draft, upload or start a pack")
async def add_pack(client: WithKey, wanted: bodies.PackWanted, key: IdempotencyKey = None) -> schemas.OwnPack:
    """It belongs to your key, and can be played as soon as it is `ready`. A draft is written after this answers."""
    if sum(map(bool, (wanted.premise, wanted.files, wanted.document))) > 1:
        raise Invalid("bad_pack", _("Send only one of premise, files and document."))
    files = {name: b64decode(text) for name, text in wanted.files.items()}

    def add(context: server.RequestContext) -> schemas.OwnPack:
        if wanted.premise is None:
            return server.add_pack(context, wanted.game, wanted.document, files)
        language, party = language_code(wanted.language or ENGLISH), tuple(map(one_line, wanted.party))
        return server.start_draft(
            context, Wanted(wanted.game or "", wanted.premise, language, wanted.care.tidied(), party)
        )

    return await client.write_once(key, schemas.OwnPack, add)


@router.get("/packs", summary="List your packs")
async def list_packs(client: WithKey) -> schemas.OwnPacks:
    """The latest changed first. Of drafts that were never edited or shared, only the last 100 are kept."""
    return await client.read(server.list_packs)


@router.get("/packs/{pack}", summary="Read a pack's status and faults")
async def read_pack(
    client: WithKey,
    pack: PackId,
    wait: Annotated[float, Query(ge=0, allow_inf_nan=False, description="Seconds to wait for a draft to get on.")] = 0,
) -> schemas.OwnPack:
    first = latest = await client.read(lambda context: server.read_pack(context, pack))
    with client.holding_a_connection(pack), suppress(TimeoutError):
        async with (
            asyncio.timeout(min(wait, 60)),
            aclosing(server.watch_draft(client.service, client.caller, pack)) as looks,
        ):
            async for latest in looks:
                if latest != first:
                    break
    return latest


@router.patch("/packs/{pack}", summary="Save, share or redraft a pack")
async def change_pack(client: WithKey, pack: PackId, changes: bodies.PackChanges) -> schemas.OwnPack:
    """Tables that were opened with it keep what they began with."""
    return await client.write(lambda context: server.change_pack(context, pack, **dict(changes)))


@router.delete("/packs/{pack}", status_code=204, response_class=Response, summary="Delete a pack")
async def delete_pack(client: WithKey, pack: PackId) -> None:
    await client.write(lambda context: server.delete_pack(context, pack))


@router.get("/packs/{pack}/document", summary="Read a pack's cards")
async def read_pack_document(client: WithKey, pack: PackId) -> dict[str, Any]:
    return await client.read(lambda context: server.read_document(context, pack))


@router.get(
    "/packs/{pack}/file",
    response_class=Response,
    responses={200: {"content": {"application/yaml": {}}}},
    summary="Download a pack",
)
async def download_pack(client: WithKey, pack: PackId) -> Response:
    """One YAML file, which `--pack` plays and `POST /v1/packs` takes."""
    return Response(await client.read(lambda context: server.pack_file(context, pack)), media_type="application/yaml")


@router.get("/games/{game}/pack-schema", summary="Read the JSON Schema of a game's packs")
def read_pack_schema(game: str) -> dict[str, Any]:
    return game_schema(kit_for(game[:100]).pack_format)


@router.post("/character-cards", summary="Read a character card or a lorebook")
def read_character_card(client: WithKey, sent: bodies.CardSent, key: IdempotencyKey = None) -> schemas.CharacterCard:
    """Nothing is stored. What the card tells a model to do is left out."""
    client.caller.must_hold_a_key()
    return schemas.CharacterCard(**vars(read_card(b64decode(sent.file), one_line(sent.name))))
