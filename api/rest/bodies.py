"""What callers send."""

from base64 import b64decode
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from gm.catalog import Player
from gm.reading import LONGEST_LINE
from gm.server import USUAL_LIFE, SeasonChange
from gm.story import LONGEST_TOPIC, Care
from gm.table import LONGEST_CORRECTION, LONGEST_DEADLINE, LONGEST_PREMISE, LONGEST_STYLE, Seconds
from rules.kernel.characters import LONGEST_ABOUT, LONGEST_TEXT, LONGEST_TITLE
from rules.kernel.episodes import ThreadKind
from rules.kernel.seats import PlayedBy

LARGEST_NUMBER = 2**31 - 1


def _is_base64(text: str) -> str:
    b64decode(text, validate=True)
    return text


Short = Annotated[str, Field(max_length=200)]
Seq = Annotated[int, Field(ge=1, le=LARGEST_NUMBER)]
About = Annotated[str, Field(max_length=LONGEST_ABOUT)]
Premise = Annotated[str, Field(max_length=LONGEST_PREMISE)]
# Strict models take no text for bytes.
Base64 = Annotated[str, AfterValidator(_is_base64), Field(json_schema_extra={"contentEncoding": "base64"})]
Topics = Annotated[list[Annotated[str, Field(max_length=LONGEST_TOPIC)]], Field(max_length=50)]


def _with_examples(*examples: dict[str, Any]) -> ConfigDict:
    return ConfigDict(json_schema_extra={"examples": list(examples)})


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True)


class CareWanted(Body):
    """Topics of a few words each, and 400 characters in all. They go into every prompt."""

    model_config = _with_examples({"lines": ["spiders"], "veils": ["drowning"]})

    lines: Topics = []
    """Never in the story."""
    veils: Topics = []
    """May happen, but are never described."""

    def tidied(self) -> Care:
        return Care().with_more(self.lines, self.veils)


class SeatWanted(Body):
    name: Short = ""
    """Up to 40 characters. A person needs one; the game names the others."""
    played_by: PlayedBy = "person"
    """A `keeper` seat is played by the model, and a `bot` needs none."""
    role: Short | None = None
    """One of the game's `roles`."""
    open: bool = False
    """Keep it for whoever claims an invitation. The table waits in its lobby until then."""
    about: About | None = None
    """Its character, in free words. The Keeper makes a legal one of it, which its player keeps or changes."""

    def player(self) -> Player:
        return Player(self.name, self.played_by, self.role, self.open, self.about or "")


class TableWanted(Body):
    model_config = _with_examples(
        {"game": "dark-amulet", "seats": [{"name": "Ada"}]},
        {
            "game": "dark-amulet",
            "seats": [{"name": "Ada"}, {"open": True}, {"open": True}, {"played_by": "bot"}],
            "options": {"violence": "heroic"},
            "care": {"lines": ["spiders"]},
            "deadline_seconds": 86400,
        },
    )

    game: Short
    seats: list[SeatWanted] = Field(min_length=1, max_length=50)
    options: dict[str, Any] | None = None
    """As `GET /v1/games` describes them. The level of violence is one."""
    language: Short | None = None
    """Such as `pl`. A model narrates in it, and so do the cards and the house Keeper where they are translated."""
    pack: Short | None = None
    """The `id` of one of the game's `packs`, or of your own. Left out, it is the standard one."""
    premise: Premise | None = None
    """A world of your own. The answer waits while a pack is drafted. To show progress, use `POST /v1/packs` first."""
    voice: Short | None = None
    """The `id` of one of the game's `voices`, or `usual`."""
    style: Annotated[str, Field(max_length=LONGEST_STYLE)] | None = None
    """The length, tone and pace that a model is to narrate with, in your own words."""
    seed: Short | None = None
    """The same seed gives the same deal. Everyone is told that it was chosen."""
    campaign: Short | None = None
    """The id of a campaign that was started with the same key."""
    care: CareWanted = CareWanted()
    deadline_seconds: Seconds | None = None
    """How long each decision may take before a stand-in makes it, up to 30 days."""


class TableChanges(Body):
    """What is left out stays as it is."""

    model_config = _with_examples({"status": "paused"}, {"status": "playing", "deadline_seconds": 120})

    status: Literal["playing", "paused", "abandoned"] | None = None
    """`playing` starts or resumes. Stand-ins play any seats that are still open. `abandoned` is for good."""
    deadline_seconds: Seconds | None = None
    """Null removes the deadline."""
    care: CareWanted | None = None
    """Replaces the lines and veils that are listed."""
    drop_unlisted: bool = False
    """Lifts the lines and veils that hold without being listed. Their players are not told, so ask the group first."""


class Move(Body):
    model_config = _with_examples(
        {"ask": "2", "kind": "play", "args": {"card": "bedsheets", "text": "I tied the sheets into a rope."}}
    )

    ask: Short
    """The `id` of one of your `asks`, so that a late or repeated move is refused."""
    kind: Short
    """The `kind` of one of its `options`."""
    args: dict[str, Any] = {}
    """As that option's `schema` describes them."""


class Message(Body):
    model_config = _with_examples({"text": "2 I tied the sheets into a rope"}, {"text": "Who is with us?"})

    text: str = Field(max_length=LONGEST_LINE)
    """A move, a question, table talk, or a command such as `help`."""
    ask: Short | None = None
    """If given, the message is refused once that ask has closed."""


class Strike(Body):
    model_config = _with_examples({}, {"care": {"lines": ["spiders"]}})

    seq: Seq | None = None
    """One of the last five passages, by your own numbering. Left out, it is the last."""
    care: CareWanted = CareWanted()
    """Lines and veils to add before it is retold."""


class Correction(Body):
    model_config = _with_examples({"name": "the lantern", "text": "We fished it out again.", "gone": False})

    text: Annotated[str, Field(min_length=1, max_length=LONGEST_CORRECTION)]
    name: Short = ""
    """What it is about. Left out, it is read from the text, and so is `gone`."""
    gone: bool | None = None


class BranchPoint(Body):
    model_config = _with_examples({"seq": 9})

    seq: Seq
    """One of your events. To play a move again, give the `seq` that the table had before you made it."""


class InvitationWanted(Body):
    model_config = _with_examples({}, {"spectator": True})

    seat: Short | None = None
    """One open seat. Left out, the invitation admits one person to each."""
    spectator: bool = False
    expires_in: int = Field(default=USUAL_LIFE, ge=1, le=LONGEST_DEADLINE)
    """Seconds."""


class InvitationHeld(Body):
    model_config = _with_examples({"code": "tk_EXAMPLE"})

    code: str = Field(max_length=500)
    """An invitation's `code`, or its whole `url`."""

    @property
    def bare_code(self) -> str:
        return self.code.strip().rpartition("invitation=")[2]


class ClaimWanted(InvitationHeld):
    model_config = _with_examples({"code": "tk_EXAMPLE", "name": "Ben", "care": {"veils": ["drowning"]}})

    name: Short = ""
    """Left out, the seat keeps the name that it has."""
    about: About = ""
    """Your character, in free words. It counts only before the game has begun."""
    care: CareWanted = CareWanted()
    """Lines and veils to add. A spectator's are ignored."""


class InvitationLink(Body):
    model_config = _with_examples({"url": "https://keeper.example/#invitation=tk_EXAMPLE"})

    url: str = Field(min_length=1, max_length=400)


class SeatChanges(Body):
    model_config = _with_examples({"stand_in": True}, {"played_by": "keeper"}, {"played_by": "person", "name": "Cleo"})

    stand_in: bool | None = None
    """Its player steps away, or comes back. They keep their token."""
    played_by: PlayedBy | None = None
    """Hands the seat over, which revokes its token. For `person`, the answer holds a new one."""
    open: Literal[True] | None = None
    """Frees the seat for an invitation, which revokes its token."""
    name: Short | None = None
    """Of the person who takes it."""


class AdversaryWanted(Body):
    name: Short
    """With none, the season's next game picks one of ours."""
    about: Annotated[str, Field(max_length=1000)] = ""


class _SeasonWanted(Body):
    season_length: Annotated[int, Field(ge=0, le=100)] | None = None
    """Games in a season: 2 to 12, or 0 for no seasons. It starts as 4."""
    growth: bool | None = None
    """Whether keepsakes help. They do unless this is false."""
    adversary: AdversaryWanted | None = None
    """One of your own, for the present season."""

    def season(self) -> SeasonChange:
        named = (self.adversary.name, self.adversary.about) if self.adversary else None
        return SeasonChange(self.season_length, self.growth, named)


class CampaignWanted(_SeasonWanted):
    model_config = _with_examples({"name": "Thursdays", "care": {"lines": ["spiders"]}, "season_length": 4})

    name: Short
    care: CareWanted = CareWanted()


class CampaignChanges(_SeasonWanted):
    model_config = _with_examples({"name": "Fridays"})

    name: Short | None = None
    care: CareWanted | None = None
    """Replaces the lines and veils that new tables start with."""
    drop_unlisted: bool = False
    """Lifts the lines and veils that hold without being listed. Their players are not told, so ask the group first."""


class MemberWanted(Body):
    model_config = _with_examples({"name": "Ada"})

    name: Short


class MemberChanges(Body):
    model_config = _with_examples({"away": True}, {"retire": True})

    name: Short | None = None
    away: bool | None = None
    """They are sitting out, so the web page leaves them out of the next game."""
    retire: bool = False
    """Their next game starts a new hero, who inherits a keepsake."""
    title: Annotated[str, Field(max_length=LONGEST_TITLE)] | None = None
    text: Annotated[str, Field(max_length=LONGEST_TEXT)] | None = None
    """This and `title` are their hero's."""


class NoteWanted(Body):
    model_config = _with_examples({"text": "The ferryman is Ada's uncle."})

    text: Annotated[str, Field(max_length=LONGEST_LINE)]
    secret: bool = False
    """For the Keeper alone."""


class ThreadWanted(Body):
    model_config = _with_examples({"kind": "promise", "name": "Tavrin", "text": "You promised Tavrin a house."})

    kind: ThreadKind
    name: Short
    text: Annotated[str, Field(max_length=LONGEST_LINE)]


class MemoryChanges(Body):
    model_config = _with_examples({"text": "Tavrin is a drover no longer."})

    name: Short | None = None
    text: Annotated[str, Field(max_length=LONGEST_LINE)] | None = None
    gone: bool | None = None
    """For a thread, whether it is closed."""


class PushKeys(Body):
    p256dh: Short
    auth: Short


class WebhookWanted(Body):
    model_config = _with_examples({"url": "https://example.com/hooks/tablekeeper"})

    url: Annotated[str, Field(max_length=2000)]
    keys: PushKeys | None = None
    """For browser push: those of its subscription, whose `endpoint` is then the `url`."""


class PackWanted(Body):
    """From a `premise`, from `files`, or from a `document`. With none of them, it starts empty."""

    model_config = _with_examples(
        {"game": "antiquarian", "premise": "A heist in a drowned Venice"},
        {"game": "dark-amulet", "document": {"title": "Ours", "problems": ["Wolves"]}},
    )

    game: Short | None = None
    """It can be left out where the files or the document name it."""
    premise: Premise | None = None
    party: Annotated[list[About], Field(min_length=1, max_length=12)] = [""]
    """With a premise: an entry for each player, which is their `about` if they have one."""
    language: Short | None = None
    care: CareWanted = CareWanted()
    files: dict[Short, Base64] = {}
    """By name: a folder's files, a zip of them, or one YAML file. They may hold 5 MB in all."""
    document: dict[str, Any] = {}
    """The keys of `pack.yaml`, and beside them each part by the name of its file."""


class PackChanges(Body):
    model_config = _with_examples({"shared": True}, {"change": "Make it winter"})

    document: dict[str, Any] | None = None
    """It is stored even if it has faults."""
    version: Annotated[int, Field(ge=0, le=LARGEST_NUMBER)] | None = None
    """The one that you edited, so that nobody else's changes are lost."""
    change: Premise | None = None
    """Drafts it again, with this change to its premise."""
    shared: bool | None = None
    """Lets anyone with a key and its id play it and download it."""


class CardSent(Body):
    model_config = _with_examples({"name": "ada.json", "file": "eyJuYW1lIjoiQWRhIiwiZGVzY3JpcHRpb24iOiJBIHBpbG90In0="})

    name: Short = "The file"
    file: Base64
    """A character card, as PNG or JSON, or a lorebook. Up to 12 MB."""
