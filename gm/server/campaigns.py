"""Starts, reads, changes and deletes campaigns."""

from dataclasses import dataclass, replace
from typing import Any, get_args

from gm.base.errors import Conflict, Forbidden, Invalid, NotFound
from gm.base.language import _
from gm.base.text import folded, one_line
from gm.catalog.founding import new_id
from gm.play.campaigns import MOST_TABLES, checked_name, for_a_new_table, new_campaign
from gm.play.episodes import Inheritance, season_of
from gm.play.handing_on import caught_up
from gm.server import campaign_schemas as schemas
from gm.server import caring, showing
from gm.server.context import RequestContext
from gm.server.schemas import CampaignSummary
from gm.store import campaigns, members, served, tables
from gm.store.campaigns import Campaign, Remembered, SeasonState
from gm.store.members import Member
from gm.store.tokens import Grant
from gm.story.care import Care
from gm.table import seasons
from rules.kernel.chronicling import LONGEST_NAME, LONGEST_TEXT
from rules.kernel.episodes import MarkKind, ThreadKind
from rules.kernel.memory import GameMemoryKind

LONGEST_SEASON = 12


@dataclass(frozen=True)
class SeasonChange:
    length: int | None = None
    growth: bool | None = None
    # A name, and who they are. With no name, the next game picks one of ours.
    adversary: tuple[str, str] | None = None

    def applied(self, state: SeasonState) -> SeasonState:
        if self.length is not None and self.length not in (0, *range(2, LONGEST_SEASON + 1)):
            raise Invalid("bad_option", _("A season has 2 to {n} games, or 0 for none.", n=LONGEST_SEASON))
        changes: dict[str, Any] = {"length": self.length, "growth": self.growth}
        if self.adversary:
            name, about = map(one_line, self.adversary)
            if len(name) > LONGEST_NAME or len(about) > LONGEST_TEXT:
                message = _(
                    "An adversary's name may have {name} characters, and what is said of them {text}.",
                    name=LONGEST_NAME,
                    text=LONGEST_TEXT,
                )
                raise Invalid("bad_option", message)
            changes |= {"adversary": name, "about": about, "script": state.script * (name == state.adversary)}
        return replace(state, **{name: value for name, value in changes.items() if value is not None})


def start_campaign(
    context: RequestContext, name: str, care: Care, season: SeasonChange | None = None
) -> schemas.NewCampaign:
    campaign = new_campaign(context.db, new_id(), context.owner(), name, care)
    campaigns.save(context.db, replace(campaign, season=(season or SeasonChange()).applied(SeasonState())))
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
        found = [reached(context, context.grant.campaign_id, members_too=True)][offset:]
    else:
        found = [] if context.grant else campaigns.owned_by(context.db, context.owners(), offset, most)
    return schemas.Campaigns(campaigns=list(map(summary, found)))


def read_campaign(context: RequestContext, campaign_id: str) -> schemas.Campaign:
    return _whole(context, reached(context, campaign_id, members_too=True))


def change_campaign(
    context: RequestContext,
    campaign_id: str,
    name: str | None = None,
    care: Care | None = None,
    drop_unlisted: bool = False,
    season: SeasonChange | None = None,
) -> schemas.ChangedCampaign:
    campaign = reached(context, campaign_id)
    agreed = campaign.care.listed if drop_unlisted else campaign.care
    campaign = replace(
        campaign,
        name=campaign.name if name is None else checked_name(name),
        care=agreed.relisted(care) if care else agreed,
        season=(season or SeasonChange()).applied(campaign.season or SeasonState()),
    )
    campaigns.save(context.db, campaign)
    return schemas.ChangedCampaign(
        **dict(_whole(context, campaign)), understood=caring.understood(None, care or Care())
    )


def delete_campaign(context: RequestContext, campaign_id: str, *, confirmed: bool = False) -> None:
    reached(context, campaign_id, with_its_tables=True)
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
    return for_a_new_table(context.db, campaign)


def reached(
    context: RequestContext, campaign_id: str, *, members_too: bool = False, with_its_tables: bool = False
) -> Campaign:
    """For its organiser. In a write it is locked."""
    if not context.caller.secret:
        context.known()
    campaign = campaigns.find(context.db, campaign_id)
    if campaign is None:
        raise NotFound("no_such_campaign", _("There is no campaign with that id."))
    context.known()
    grant, context.about = context.grant, campaign_id
    granted = grant and grant.campaign_id == campaign_id and (members_too or not grant.member)
    if not (context.caller.owns(campaign.owner) or granted):
        raise Forbidden("wrong_campaign", _("That takes the campaign's own token, or the key that started it."))
    if not context.writes:
        return campaign
    if with_its_tables:
        # A game that is ending locks its table and then its campaign, so this does too. Then no more can join.
        served.lock_campaigns_tables(context.db, campaign_id)
    return caught_up(context.db, campaigns.find(context.db, campaign_id, lock=True) or campaign)


def summary(campaign: Campaign) -> CampaignSummary:
    return CampaignSummary(
        id=campaign.id,
        name=campaign.name,
        care=showing.care(campaign.care),
        tales=campaign.tales,
        created_at=showing.moment(campaign.created_at),
    )


def kept(each: Remembered) -> schemas.Kept:
    memory = each.memory
    return schemas.Kept(
        id=each.id, kind=memory.kind, tale=memory.tale, name=memory.name, text=memory.text, gone=memory.gone
    )


def shown_member(member: Member, marks: list[Remembered], linked: set[str]) -> schemas.Member:
    heroes = [
        schemas.Hero(
            title=hero.title,
            text=hero.text,
            tales=list(hero.tales),
            marks=[kept(each) for each in marks if each.memory.card == member.owner_of_marks(at)],
        )
        for at, hero in enumerate(member.heroes)
    ]
    return schemas.Member(
        id=member.id,
        name=member.name,
        away=member.away,
        has_a_link=member.id in linked,
        hero=heroes.pop() if member.hero else None,
        former_heroes=heroes,
    )


def _whole(context: RequestContext, campaign: Campaign) -> schemas.Campaign:
    db, you = context.db, context.grant.member if context.grant else None
    remembered, state = campaigns.remembered(db, campaign.id), campaign.season or SeasonState()

    def of(*kinds: str) -> list[Remembered]:
        return [each for each in remembered if each.memory.kind in kinds]

    summaries = [showing.summary(db, row) for row in served.listed(db, 0, MOST_TABLES, ("campaign_id", [campaign.id]))]
    seats, linked = members.seats_of(db, you) if you else {}, members.with_links(db, campaign.id)
    marks = [each for each in of(*get_args(MarkKind)) if not each.memory.gone]
    cast = {folded(each.memory.name): each for each in of("person")}
    return schemas.Campaign(
        **dict(summary(campaign)),
        memories=[
            schemas.Memory.model_validate(dict(kept(each)) | {"table": each.table_id or ""})
            for each in of(*get_args(GameMemoryKind))
        ],
        tables=summaries,
        season=_season(state) if state.length else None,
        growth=state.growth,
        members=[shown_member(member, marks, linked) for member in members.of(db, campaign.id)],
        chronicle=list(map(kept, of("recap"))),
        cast=sorted(map(kept, cast.values()), key=lambda each: -each.tale),
        threads=list(map(kept, of(*get_args(ThreadKind)))),
        notes=list(map(kept, of("note") if you else of("note", "secret"))),
        you=you,
        waiting_for_you=[each.id for each in summaries if seats.get(each.id) in each.waiting_for],
    )


def _season(state: SeasonState) -> schemas.Season:
    season = season_of(state)
    return schemas.Season(
        number=season.number,
        game=season.game,
        length=season.length,
        adversary=season.adversary or None,
        about=season.about,
        clock=season.clock,
        size=season.size,
        standing=season.standing,
        heading=seasons.heading(state.heading) if state.heading else None,
        earlier=[schemas.PastSeason(adversary=name, ending=ending) for _script, name, ending in state.earlier],
    )
