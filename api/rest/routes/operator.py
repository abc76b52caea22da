"""For whoever runs the server: its model, its spending, and all that it holds."""

import asyncio
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, BinaryIO

from fastapi import APIRouter, Depends, Query
from fastapi.responses import StreamingResponse
from pydantic import Field, StringConstraints

from api.rest.bodies import Body
from api.rest.dependencies import Client, Limit, Offset, WithKey
from api.rest.problems import documented
from gm import server
from gm.server import schemas

router = APIRouter(prefix="/v1", tags=["Operator"], responses=documented(401))
_SQLITE = "application/vnd.sqlite3"
_CHUNK = 1 << 20

# As it can be sent in a header or an address. What is pasted often has a space at its end.
Plain = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000, pattern=r"^\s*[!-~]*\s*$")]


class WantedModel(Body):
    provider: Plain = Field(examples=["ollama"])
    """One of those that are listed, or `house`."""
    model: Plain = Field(default="", examples=["qwen3:14b"])
    """As that provider names it."""
    address: Plain | None = None
    key: Plain | None = Field(default=None, repr=False)
    """Leave it out to keep the stored one. That is used only with the provider and address that it was given for."""

    def wanted(self) -> server.Wanted:
        return server.Wanted(self.provider, self.model, self.address, self.key)


async def _the_operator(client: WithKey) -> Client:
    client.caller.must_operate()
    return client


Operator = Annotated[Client, Depends(_the_operator)]


@router.get("/usage", summary="Read what has been spent")
async def read_usage(
    client: WithKey, month: Annotated[str | None, Query(description="Only this one, as 2026-01.")] = None
) -> schemas.Usage:
    """The operator sees all of it, with deleted tables. Any other key sees its own tables'."""
    cap = client.service.settings.monthly_cost_budget
    return await client.read(lambda context: server.read_usage(context, month, cap))


@router.get("/operator/keeper", summary="See who the Keeper is")
async def read_keeper(client: Operator) -> schemas.Keeper:
    return await client.service.connector.keeper()


@router.post("/operator/keeper", summary="Connect a model")
async def connect_model(client: Operator, body: WantedModel) -> schemas.Keeper:
    """It takes over at each table's next move."""
    return await client.service.connector.save(body.wanted())


@router.post("/operator/keeper/test", summary="Play a turn with a model")
async def test_model(client: Operator, body: WantedModel) -> schemas.ModelTest:
    """Nothing is saved. Its few calls are booked."""
    return await client.service.connector.test(body.wanted())


@router.post("/operator/keeper/models", summary="List the models of a server of your own")
async def list_served_models(client: Operator, body: WantedModel) -> schemas.ModelNames:
    return await client.service.connector.names(body.wanted())


@router.get("/operator/holdings", summary="List everyone's tables and campaigns")
async def list_holdings(client: Operator, offset: Offset = 0, limit: Limit = 100) -> schemas.Holdings:
    return await client.read(lambda context: server.list_holdings(context, offset, limit))


@router.get(
    "/operator/backup",
    response_class=StreamingResponse,
    responses={200: {"content": {_SQLITE: {}}}},
    summary="Download a whole backup",
)
async def download_backup(client: Operator) -> StreamingResponse:
    """For `tablekeeper restore`. It has every seed and hand, and no provider's key."""
    # The open file outlasts its folder, so nothing is left behind however the download ends.
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        await asyncio.to_thread(server.write_backup, client.service.store, file := Path(folder) / "backup")
        size, backup = file.stat().st_size, file.open("rb")
    name = f"tablekeeper-{datetime.now(UTC):%Y-%m-%d}.db"
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Content-Length": str(size)}
    return StreamingResponse(_chunks_of(backup), headers=headers, media_type=_SQLITE)


def _chunks_of(file: BinaryIO) -> Iterator[bytes]:
    with file:
        while chunk := file.read(_CHUNK):
            yield chunk
