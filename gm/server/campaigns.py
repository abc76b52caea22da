"""A group's tables, and the memory that they share."""

from dataclasses import replace

from gm.base.codec import dumped
from gm.base.errors import Conflict, Forbidden, Invalid, NotFound
from gm.base.language import _
from gm.catalog.founding import new_id
from gm.play.campaigns import MOST_TABLES, Inheritance, checked_name, inheritance, new_campaign
from gm.server import caring, feed, schemas, showing
from gm.server.context import RequestContext
from gm.store import campaigns, history, served, tables
from gm.store.campaigns import Campaign, Remembered
from gm.store.tokens import Grant
from gm.story.care import Care


def start_campaign(context: RequestContext, name: str, care: Care) -> schemas.NewCampaign:
    campaign = new_campaign(context.db, new_id(), context.owner(), name, care)
    context.about = campaign.id
    return schemas.NewCampaign(
        **dict(summary(campaign)),
        token=context.issue(Grant("campaign", campaign_id=campaign.id)),
        understood=caring.understood(None, care),
    )


def list_campaigns(context: RequestContext, offset: int, most: int) -> schemas.Campaigns:
    if context.caller.secret:
        context.known()
    if context.grant and context.grant.campaign_id:
        found = [_theirs(context, context.grant.campaign_id)][offset:]
    else:
        found = [] if context.grant else campaigns.owned_by(context.db, context.owners(), offset, most)
    return schemas.Campaigns(campaigns=list(map(summary, found)))


def read_campaign(context: RequestContext, campaign_id: str) -> schemas.Campaign:
    return _whole(context, _theirs(context, campaign_id))


def change_campaign(
    context: RequestContext, campaign_id: str, name: str | None, care: Care | None, drop_unlisted: bool
) -> schemas.ChangedCampaign:
    campaign = _theirs(context, campaign_id, lock=True)
    agreed = campaign.care.listed if drop_unlisted else campaign.care
    agreed = agreed.relisted(care) if care else agreed
    campaign = replace(campaign, name=campaign.name if name is None else checked_name(name), care=agreed)
    campaigns.save(context.db, campaign)
    return schemas.ChangedCampaign(
        **dict(_whole(context, campaign)), understood=caring.understood(None, care or Care())
    )


def export_campaign(context: RequestContext, campaign_id: str, *, whole: bool = False) -> schemas.CampaignExport:
    """`whole` is for whoever holds the database, from whom no seed can be kept."""
    campaign, exported = read_campaign(context, campaign_id), []
    for row in (tables.row(context.db, table.id) for table in campaign.tables):
        sealed = not whole and served.family_can_be_played(context.db, row.family)
        record = None if sealed else dumped(history.record(context.db, row))
        exported.append(schemas.ExportedTable(id=row.id, story=feed.story_of(context.db, row), record=record))
    return schemas.CampaignExport(campaign=campaign, tables=exported)


def forget_memory(context: RequestContext, campaign_id: str, memory_id: str) -> None:
    _theirs(context, campaign_id)
    found = next((each for each in campaigns.remembered(context.db, campaign_id) if _id_of(each) == memory_id), None)
    if found is None:
        raise NotFound("no_such_memory", _("This campaign has no such memory."))
    campaigns.forget(context.db, campaign_id, found.memory.tale, found.number)


def delete_campaign(context: RequestContext, campaign_id: str, *, confirmed: bool = False) -> None:
    _theirs(context, campaign_id)
    # A game that is ending locks its table and then its campaign, so this does too. Then no more can join.
    served.lock_campaigns_tables(context.db, campaign_id)
    campaigns.find(context.db, campaign_id, lock=True)
    if not confirmed and (in_play := served.playable_in_campaign(context.db, campaign_id)):
        message = _("It has games in play, which would be deleted too: {tables}.", tables=", ".join(in_play[:10]))
        raise Conflict("games_in_play", message + " " + _("End them first, or confirm that they may go."))
    for table_id in served.lock_campaigns_tables(context.db, campaign_id):
        tables.remove(context.db, table_id)
        context.touched.add(table_id)
    campaigns.remove(context.db, campaign_id)


def inherited(context: RequestContext, campaign_id: str) -> Inheritance:
    campaign = campaigns.find(context.db, campaign_id, lock=True)
    if campaign is None or campaign.owner not in context.owners():
        raise Invalid("no_such_campaign", _("You have no campaign with that id. `POST /v1/campaigns` starts one."))
    return inheritance(context.db, campaign)


def _theirs(context: RequestContext, campaign_id: str, *, lock: bool = False) -> Campaign:
    if not context.caller.secret:
        context.known()
    campaign = campaigns.find(context.db, campaign_id, lock=lock)
    if campaign is None:
        raise NotFound("no_such_campaign", _("There is no campaign with that id."))
    context.known()
    if not context.caller.owns(campaign.owner) and not (context.grant and context.grant.campaign_id == campaign_id):
        raise Forbidden("wrong_campaign", _("That takes the campaign's own token, or the key that started it."))
    return campaign


def summary(campaign: Campaign) -> schemas.CampaignSummary:
    return schemas.CampaignSummary(
        id=campaign.id,
        name=campaign.name,
        care=showing.care(campaign.care),
        tales=campaign.tales,
        created_at=showing.moment(campaign.created_at),
    )


def _whole(context: RequestContext, campaign: Campaign) -> schemas.Campaign:
    memories = [
        schemas.Memory(
            id=_id_of(each), table=each.table_id, kind=each.memory.kind, name=each.memory.name, text=each.memory.text
        )
        for each in campaigns.remembered(context.db, campaign.id)
    ]
    rows = served.listed(context.db, 0, MOST_TABLES, ("campaign_id", [campaign.id]))
    tables = [showing.summary(context.db, row) for row in rows]
    return schemas.Campaign(**dict(summary(campaign)), memories=memories, tables=tables)


def _id_of(remembered: Remembered) -> str:
    return f"{remembered.memory.tale}.{remembered.number}"
