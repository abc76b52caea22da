"""What callers are sent about campaigns and notices."""

from typing import Literal

from pydantic import Field

from gm.server.schemas import Answer, CampaignSummary, Data, Explains, Id, Name, Secret, TableSummary
from rules.kernel.episodes import SeasonEnding, Standing
from rules.kernel.memory import GameMemoryKind, MemoryKind


class Memory(Answer):
    id: str = Field(examples=["1.3"])
    table: Id
    kind: GameMemoryKind
    name: str = Field(examples=["Tavrin"])
    text: str = Field(examples=["Tavrin, a drover, swings down to join you."])
    gone: bool = False


class Kept(Answer):
    """Like a memory, it can be edited or forgotten by its `id`."""

    id: str = Field(examples=["1.14"])
    kind: MemoryKind = Field(examples=["debt"])
    tale: int = Field(examples=[1])
    """Which of the campaign's games it is from."""
    name: str = Field(examples=["Tavrin"])
    text: str = Field(examples=["Tavrin left the Wading Town to help you."])
    gone: bool = False
    """For a thread, it is closed."""


class Hero(Answer):
    title: str = Field(examples=["Smuggler"])
    text: str
    tales: list[int]
    """The games that they were in."""
    marks: list[Kept]
    """Keepsakes, scars and bonds."""


class Member(Answer):
    id: Id
    name: Name
    """A seat with this name is theirs."""
    away: bool
    has_a_link: bool
    hero: Hero | None
    former_heroes: list[Hero]


class MemberWithLink(Member):
    token: Secret
    """It plays their seat at every table of the campaign, and reads the campaign. Shown this once."""
    url: str = Field(examples=["http://127.0.0.1:8000/campaigns/k7mq2xpa#member=tk_EXAMPLE"])


class PastSeason(Answer):
    adversary: str
    ending: SeasonEnding


class Season(Answer):
    number: int = Field(examples=[1])
    game: int = Field(examples=[2])
    """The next to be played."""
    length: int = Field(examples=[4])
    adversary: str | None = Field(examples=["Dame Cuckoo"])
    """Null until its first game is opened."""
    about: str
    clock: int = Field(examples=[2])
    size: int = Field(examples=[9])
    standing: Standing
    heading: str | None
    """Where the players chose to go next."""
    earlier: list[PastSeason]


class NewCampaign(CampaignSummary, Explains):
    token: Secret
    """The organiser's: it manages the campaign, and is a host at its tables. Shown this once."""


class ImportedCampaign(NewCampaign):
    left_out: list[Id]
    """The tables that came with no record, since they were still in play."""


class Campaigns(Answer):
    campaigns: list[CampaignSummary]


class Campaign(CampaignSummary):
    memories: list[Memory]
    tables: list[TableSummary]
    season: Season | None = None
    growth: bool = True
    members: list[Member] = Field(default=[])
    chronicle: list[Kept] = Field(default=[])
    """A short story of each game."""
    cast: list[Kept] = Field(default=[])
    """The last word on each person, the latest first."""
    threads: list[Kept] = Field(default=[])
    notes: list[Kept] = Field(default=[])
    """Only the organiser is sent those of kind `secret`."""
    you: Id | None = None
    """With a member's token, their id."""
    waiting_for_you: list[Id] = Field(default=[])
    """The tables that they hold up."""


class ChangedCampaign(Campaign, Explains):
    pass


class ExportedTable(Answer):
    id: Id
    story: str
    """Markdown."""
    record: Data | None
    """Null while its seed must stay secret."""


class CampaignExport(Answer):
    campaign: Campaign
    tables: list[ExportedTable]
    stored: Data | None = None
    """The season, members and memories as they are kept, for an import."""


class Subscription(Answer):
    id: Id
    channel: Literal["webhook", "push", "discord"]
    url: str = Field(examples=["https://example.com/hooks/tablekeeper"])


class NewSubscription(Subscription):
    secret: str | None = Field(examples=["whsec_EXAMPLE"])
    """For checking a webhook's signatures. Shown this once."""


class Subscriptions(Answer):
    webhooks: list[Subscription]


class PushKey(Answer):
    key: str
    """A browser's `applicationServerKey`, in base64url."""
