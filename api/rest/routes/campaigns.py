"""A group's campaigns."""

from typing import Annotated

from fastapi import APIRouter, Path, Response

from api.rest import bodies
from api.rest.dependencies import IdempotencyKey, Limit, Offset, WithKey, WithToken
from api.rest.problems import documented
from gm import server
from gm.server import schemas

router = APIRouter(prefix="/v1/campaigns", tags=["Campaigns"], responses=documented(401, 404))

CampaignId = Annotated[str, Path(description="The campaign's id.")]


@router.post("", status_code=201, summary="Start a campaign")
async def start_campaign(
    client: WithKey, wanted: bodies.CampaignWanted, key: IdempotencyKey = None
) -> schemas.NewCampaign:
    """Takes an API key, if the server has any. Give its `id` as `campaign` when you open a table.

    It remembers the people, places and ending of each game that is finished. Later games open with a recap, and bring
    some of them back.
    """
    care = wanted.care.tidied()
    return await client.write_once(
        key, schemas.NewCampaign, lambda context: server.start_campaign(context, wanted.name, care)
    )


@router.get("", summary="List your campaigns")
async def list_campaigns(client: WithKey, offset: Offset = 0, limit: Limit = 100) -> schemas.Campaigns:
    """Newest first."""
    return await client.read(lambda context: server.list_campaigns(context, offset, limit))


@router.get("/{campaign}", summary="Read a campaign")
async def read_campaign(client: WithToken, campaign: CampaignId) -> schemas.Campaign:
    """Its memories and tables. This and the routes below take its token, or the key that started it."""
    return await client.read(lambda context: server.read_campaign(context, campaign))


@router.patch("/{campaign}", summary="Change its name or care")
async def change_campaign(
    client: WithToken, campaign: CampaignId, changes: bodies.CampaignChanges
) -> schemas.ChangedCampaign:
    care = changes.care.tidied() if changes.care else None
    return await client.write(
        lambda context: server.change_campaign(context, campaign, changes.name, care, changes.drop_unlisted)
    )


@router.get("/{campaign}/export", summary="Export a campaign")
async def export_campaign(client: WithToken, campaign: CampaignId) -> schemas.CampaignExport:
    """All that it holds: its memories, each table's tale, and the record of each that has ended."""
    return await client.read(lambda context: server.export_campaign(context, campaign))


@router.delete("/{campaign}/memories/{memory}", status_code=204, response_class=Response, summary="Forget one thing")
async def forget_memory(client: WithToken, campaign: CampaignId, memory: str) -> None:
    """Tables that are opened from now on will not know of it."""
    await client.write(lambda context: server.forget_memory(context, campaign, memory))


@router.delete("/{campaign}", status_code=204, response_class=Response, summary="Delete a campaign")
async def delete_campaign(client: WithToken, campaign: CampaignId, confirm: bool = False) -> None:
    """With all of its tables. While any can still be played, that takes `confirm=true`."""
    await client.write(lambda context: server.delete_campaign(context, campaign, confirmed=confirm))
