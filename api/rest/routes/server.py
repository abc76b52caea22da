"""The server itself, and the games that it runs."""

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST
from pydantic import BaseModel, Field

from api.rest import metrics
from api.rest.dependencies import Public, WithKey
from api.rest.problems import documented, problem
from gm import server
from gm.base.language import _
from gm.server import schemas

router = APIRouter(tags=["Server"])


class Health(BaseModel):
    status: str = Field(examples=["ok"])


@router.get("/healthz", response_model=Health, summary="Check that it is ready")
async def check_health(client: Public) -> Health | Response:
    """200 while the database can be read and written, and the server is not stopping."""
    if client.service.closing:
        return problem(503, "stopping", _("The server is stopping."))
    await client.service.health.check()
    return Health(status="ok")


@router.get("/v1/games", summary="List the games")
async def list_games() -> schemas.Games:
    return server.list_games()


@router.get(
    "/metrics",
    response_class=Response,
    responses={200: {"content": {"text/plain": {}}}} | documented(401),
    summary="Read Prometheus metrics",
)
async def read_metrics(client: WithKey) -> Response:
    """Takes an API key, if the server has any."""
    client.caller.must_hold_a_key()
    return Response(metrics.exposition(), media_type=CONTENT_TYPE_LATEST)
