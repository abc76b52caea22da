"""A group's campaigns."""

from typing import Annotated

from fastapi import APIRouter, Path, Response

from api.rest import bodies
from api.rest.dependencies import IdempotencyKey, Limit, Offset, WithKey, WithToken
from api.rest.large_bodies import TakesLargeBodies
from api.rest.problems import documented
from gm import server

router = APIRouter(
    prefix="/v1/campaigns", tags=["Campaigns"], responses=documented(401, 404, 409), route_class=TakesLargeBodies
)

CampaignId = Annotated[str, Path(description="The campaign's id.")]


@router.post("", status_code=201, summary="Start a campaign")
async def start_campaign(
    client: WithKey, wanted: bodies.CampaignWanted, key: IdempotencyKey = None
) -> server.NewCampaign:
    """Takes an API key, if the server has any. Give its `id` as `campaign` when you open a table.

    Its games make up seasons. Heroes return, old threads come back, and each game opens with the story of the last.
    """
    care, season = wanted.care.tidied(), wanted.season()
    return await client.write_once(
        key, server.NewCampaign, lambda context: server.start_campaign(context, wanted.name, care, season)
    )


@router.get("", summary="List your campaigns")
async def list_campaigns(client: WithKey, offset: Offset = 0, limit: Limit = 100) -> server.Campaigns:
    """Newest first."""
    return await client.read(lambda context: server.list_campaigns(context, offset, limit))


@router.post("/import", status_code=201, summary="Import a campaign")
async def import_campaign(
    client: WithKey, export: server.CampaignExport, key: IdempotencyKey = None
) -> server.ImportedCampaign:
    """Takes what `…/export` gave, up to 64 MB, and makes a copy with new ids. Every record must verify."""
    await client.read(lambda context: context.owner())
    checked = await server.on_a_spare_thread(lambda: server.checked_export(export))
    return await client.write_once(
        key, server.ImportedCampaign, lambda context: server.import_campaign(context, checked)
    )


@router.get("/{campaign}", summary="Read a campaign")
async def read_campaign(client: WithToken, campaign: CampaignId) -> server.Campaign:
    """A member's token may do this. The routes below take the campaign's token, or the key that started it."""
    return await client.read(lambda context: server.read_campaign(context, campaign))


@router.patch("/{campaign}", summary="Change its name, care or season")
async def change_campaign(
    client: WithToken, campaign: CampaignId, changes: bodies.CampaignChanges
) -> server.ChangedCampaign:
    care, season = changes.care.tidied() if changes.care else None, changes.season()
    return await client.write(
        lambda context: server.change_campaign(context, campaign, changes.name, care, changes.drop_unlisted, season)
    )


@router.get("/{campaign}/export", summary="Export a campaign")
async def export_campaign(client: WithToken, campaign: CampaignId) -> server.CampaignExport:
    """All that it holds: its season, members and memories, each table's tale, and the record of each that has ended."""
    return await client.read(lambda context: server.export_campaign(context, campaign))


@router.delete("/{campaign}", status_code=204, response_class=Response, summary="Delete a campaign")
async def delete_campaign(client: WithToken, campaign: CampaignId, confirm: bool = False) -> None:
    """With all of its tables. While any can still be played, that takes `confirm=true`."""
    await client.write(lambda context: server.delete_campaign(context, campaign, confirmed=confirm))


@router.post("/{campaign}/notes", status_code=201, summary="Add a note")
async def add_note(
    client: WithToken, campaign: CampaignId, note: bodies.NoteWanted, key: IdempotencyKey = None
) -> server.Kept:
    """Something that is true in its world. Like every change to its memory, it holds for tables opened from now on."""
    return await client.write_once(
        key, server.Kept, lambda context: server.add_note(context, campaign, note.text, secret=note.secret)
    )


@router.post("/{campaign}/threads", status_code=201, summary="Add a thread")
async def add_thread(
    client: WithToken, campaign: CampaignId, thread: bodies.ThreadWanted, key: IdempotencyKey = None
) -> server.Kept:
    return await client.write_once(
        key, server.Kept, lambda context: server.add_thread(context, campaign, thread.kind, thread.name, thread.text)
    )


@router.patch("/{campaign}/memories/{memory}", summary="Edit one thing")
async def edit_memory(
    client: WithToken, campaign: CampaignId, memory: str, changes: bodies.MemoryChanges
) -> server.Kept:
    """A memory, recap, thread, note, keepsake, scar or bond."""
    return await client.write(lambda context: server.edit_memory(context, campaign, memory, **dict(changes)))


@router.delete("/{campaign}/memories/{memory}", status_code=204, response_class=Response, summary="Forget one thing")
async def forget_memory(client: WithToken, campaign: CampaignId, memory: str) -> None:
    """Tables that are opened from now on will not know of it."""
    await client.write(lambda context: server.forget_memory(context, campaign, memory))


@router.post("/{campaign}/members", status_code=201, summary="Add a member")
async def add_member(
    client: WithToken, campaign: CampaignId, wanted: bodies.MemberWanted, key: IdempotencyKey = None
) -> server.MemberWithLink:
    """Anyone who sits at one of its tables becomes a member too, by their name."""
    return await client.write_once(
        key, server.MemberWithLink, lambda context: server.add_member(context, campaign, wanted.name)
    )


@router.patch("/{campaign}/members/{member}", summary="Change a member or their hero")
async def change_member(
    client: WithToken, campaign: CampaignId, member: str, changes: bodies.MemberChanges
) -> server.Member:
    """Their own token may do this, except to change their name."""
    change = server.MemberChange(**dict(changes))
    return await client.write(lambda context: server.change_member(context, campaign, member, change))


@router.post("/{campaign}/members/{member}/link", status_code=201, summary="Make a member a new link")
async def new_member_link(
    client: WithToken, campaign: CampaignId, member: str, key: IdempotencyKey = None
) -> server.MemberWithLink:
    """The old one stops working, and so do its notices. Any hidden cards that they hold are dealt afresh."""
    return await client.write_once(
        key, server.MemberWithLink, lambda context: server.new_link(context, campaign, member)
    )


@router.delete("/{campaign}/members/{member}", status_code=204, response_class=Response, summary="Remove a member")
async def remove_member(client: WithToken, campaign: CampaignId, member: str) -> None:
    await client.write(lambda context: server.remove_member(context, campaign, member))
