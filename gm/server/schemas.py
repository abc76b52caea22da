"""What callers are sent. Every `text` is plain text, except where it is said to be Markdown."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from gm.story.display import Tone
from gm.table.history import Status
from rules.kernel.ledger import EntryKind
from rules.kernel.seats import PlayedBy

Id = Annotated[str, Field(examples=["k7mq2xpa"])]
SeatId = Annotated[str, Field(examples=["p1"])]
Name = Annotated[str, Field(examples=["Ada"])]
Secret = Annotated[str, Field(examples=["tk_EXAMPLE"])]
Data = dict[str, Any]
_IN_DETAIL = Field(exclude_if=lambda value: value is None)


class Answer(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True, serialize_by_alias=True, validate_by_name=True)


class Offer(Answer):
    id: str = Field(examples=["bedtime"])
    title: str = Field(examples=["Bedtime"])
    about: str


class Pack(Offer):
    credit: str
    language: str = Field(examples=["en"])


class Game(Answer):
    id: str = Field(examples=["dark-amulet"])
    title: str = Field(examples=["The Dark Amulet"])
    pitch: str
    """Why someone might want to play it."""
    credit: str
    """Whose rules these are."""
    min_players: int = Field(examples=[1])
    max_players: int = Field(examples=[12])
    roles: list[str] = Field(examples=[["solver", "keeper"]])
    """A seat takes the first unless it names another. The Keeper takes any that nobody does."""
    options: Data = Field(
        examples=[{"type": "object", "properties": {"scoring": {"type": "boolean", "default": False}}}]
    )
    """The JSON Schema of a table's `options`. A default of null depends on who is at the table."""
    packs: list[Pack]
    """Our other worlds, and those that this server's operator has installed. Your own are at `/v1/packs`."""
    voices: list[Offer]
    """The manners that a model can narrate in, besides its usual one."""


class Games(Answer):
    games: list[Game]


class Care(Answer):
    lines: list[str] = Field(examples=[["spiders"]])
    """Never in the story."""
    veils: list[str] = Field(examples=[["drowning"]])
    """May happen, but are never described."""


class Understood(Answer):
    topic: str = Field(examples=["kids getting hurt"])
    subjects: list[str] = Field(examples=[["children"]])
    text: str = Field(examples=["“kids getting hurt” is taken to mean: children and babies."])


class Explains(Answer):
    understood: list[Understood] = []
    """How each line and veil in this request was understood. Show it only to whoever set them."""


class Seat(Answer):
    id: SeatId
    name: Name
    role: str = Field(examples=["solver"])
    played_by: PlayedBy
    open: bool = Field(examples=[False])
    """It waits for someone to claim it. Once play has begun, a stand-in plays it meanwhile."""
    stand_in: bool = Field(examples=[False])
    """Its player is away, and the Keeper plays it until they move, send a message or say that they are back."""


class SeatWithToken(Seat):
    token: Secret | None
    """Shown this once. Null for a Keeper's, a bot's or an open seat, and when the seat's token has not changed."""


class Invitation(Answer):
    id: Id
    seat: SeatId | None
    """Null admits one person to each open seat, or anyone to watch."""
    spectator: bool = Field(examples=[False])
    expires_at: datetime


class NewInvitation(Invitation):
    code: Secret
    """For `POST /v1/invitations/claim`. Shown this once."""
    url: str = Field(examples=["https://keeper.example/#invitation=tk_EXAMPLE"])
    """The code is in its fragment, which servers never see or log."""


class Invitations(Answer):
    invitations: list[Invitation]


class NewTable(Explains):
    id: Id
    status: Status
    seed_hash: str
    """SHA-256 of the seed, which is revealed when the game ends."""
    host_token: Secret
    """Manages the table, and sees what a spectator sees. Shown this once."""
    seats: list[SeatWithToken]
    """The players in the order given, and the seats that the Keeper took."""
    invitation: NewInvitation | None
    """To the open seats, if there are any."""


class Claim(Explains):
    table: Id
    seat: Seat | None
    """Null for a spectator."""
    token: Secret
    member_token: Secret | None = None
    """For someone who is new to the table's campaign: their lasting link to it."""


class Option(Answer):
    kind: str = Field(examples=["play"])
    label: str = Field(examples=["Play a card"])
    args_schema: Data = Field(alias="schema", examples=[{"type": "object", "required": ["card", "text"]}])
    """The JSON Schema of `args`, with a `title` for each argument, and each choice as a `const` with a `title`."""
    example: Data = Field(examples=[{"card": "bedsheets", "text": "I tied the sheets into a rope."}])
    """Complete, legal `args`."""


class Pick(Answer):
    """A whole move, or in Dark Rituals a step towards one, in words."""

    kind: str = Field(examples=["order"])
    args: Data = Field(examples=[{"order": "pekka attack ikrek"}])
    title: str = Field(examples=["Attack Ikrek"])
    text: str
    """What it costs and gives."""
    key: str
    """What a message picks it by. Empty if it is not on the numbered list."""
    odds: str
    """A few characters to draw beside its target."""
    risky: bool
    """It would do its own player serious harm."""


class Prospect(Answer):
    title: str = Field(examples=["Failure"])
    chance: float = Field(examples=[0.25])
    mood: Literal["good", "mixed", "bad"]
    text: str


class Forecast(Answer):
    """What an option is likely to bring, with exactly these of its flags set."""

    kind: str = Field(examples=["roll"])
    ticked: list[str] = Field(examples=[["companion"]])
    question: str
    """If not empty, it replaces the ask's text."""
    prospects: list[Prospect]
    costs: list[str]
    """What is paid whatever the dice show."""
    picks: list[Pick]
    """Those whose terms are then different."""


class Ask(Answer):
    id: str = Field(examples=["2"])
    text: str = Field(examples=["How did you get past? Pick a card, and tell it as something done."])
    required: bool
    """One that is not required holds nothing up."""
    deadline: datetime | None
    """When a stand-in will answer instead."""
    options: list[Option]
    picks: Annotated[list[Pick] | None, _IN_DETAIL] = None
    """With `detail`."""
    forecasts: Annotated[list[Forecast] | None, _IN_DETAIL] = None
    """With `detail`."""


class Row(Answer):
    label: str = Field(examples=["3 ally"])
    text: str = Field(examples=["Tavrin, a drover, swings down to join you."])


class Sheet(Answer):
    title: str = Field(examples=["Where things stand"])
    rows: list[Row]


class Card(Answer):
    key: str = Field(examples=["1"])
    """What a message picks it by."""
    title: str = Field(examples=["Bedsheets"])
    text: str


class Meter(Answer):
    label: str = Field(examples=["Clues"])
    filled: int
    length: int
    good: bool
    """The players want it full."""
    note: str


class Board(Answer):
    heading: str = Field(examples=["The Wading Town, 0 of 9 done"])
    meters: list[Meter]
    cards: list[Card]
    listed: bool
    """The cards are lines to read down, and not a hand."""
    notes: list[str]
    chart: list[str]
    """The lines of a map, for a font of fixed width."""
    legend: str
    lesson: Annotated[str, Field(exclude_if=lambda lesson: not lesson)] = ""
    """The guide's word on this decision. It is also the last of the notes."""
    glossary: Annotated[dict[str, Row] | None, _IN_DETAIL] = None
    """With `detail`: the name and meaning of what the view's data has keys for."""


class View(Answer):
    text: str = Field(examples=["### The Wading Town, 0 of 9 done"])
    """Markdown, in which all that players and models wrote is escaped."""
    data: Data = Field(examples=[{"hand": [{"id": "bedsheets", "title": "Bedsheets"}]}])
    """The game's own. Empty until play begins."""
    board: Board | None = None
    """What any game has to draw, in one shape. Null until play begins."""


class TableSummary(Answer):
    id: Id
    game: str = Field(examples=["dark-amulet"])
    status: Status
    players: list[Name]
    waiting_for: list[SeatId]
    """As in the table's state."""
    waiting_for_names: list[Name]
    campaign: Id | None
    rewound: bool = Field(examples=[False])
    created_at: datetime
    updated_at: datetime


class Invited(Answer):
    table: TableSummary
    spectator: bool
    seated: list[Name]
    """The people who have a seat already."""


class Spectators(Answer):
    count: int
    """How many have claimed an invitation to watch."""


class Tables(Answer):
    tables: list[TableSummary]


class TableState(Answer):
    id: Id
    game: str = Field(examples=["dark-amulet"])
    status: Status
    version: int = Field(examples=[2])
    """Rises whenever anything that you can see changes. Each viewer has their own."""
    seq: int = Field(examples=[9])
    """Of your latest event. Start a stream after it to follow on from this state."""
    seed_hash: str
    seed_chosen: bool = Field(examples=[False])
    """Whoever made the table chose the seed, and so could know every card and roll."""
    you: SeatId | None
    """Your seat. Null for a host or a spectator."""
    host: bool = Field(examples=[False])
    """You may manage the table."""
    seats: list[Seat]
    view: View
    asks: list[Ask]
    """Those that you may answer now, required ones first."""
    waiting_for: list[SeatId]
    """The seats that hold the game up: in a lobby, the open ones."""
    deadline: datetime | None
    """For those seats."""
    trouble: str | None = Field(default=None, examples=[None])
    """Why the Keeper cannot go on, for as long as it cannot. It also ends the view's text."""
    result: Data | None = Field(examples=[None])
    """The game's own, once it is over."""
    options: Data = Field(examples=[{"violence": "low"}])
    language: str = Field(examples=["en"])
    care: Care
    deadline_seconds: int | None = Field(examples=[86400])
    campaign: Id | None
    parent: Id | None = Field(examples=[None])
    """The table that this one was branched from."""
    rewound: bool = Field(examples=[False])
    """It is a branch, whose player may have seen its dice."""
    strikeable: list[int]
    """The `seq` of each passage that would be told afresh if it were struck. Any other story is only taken out."""


class ChangedTable(TableState, Explains):
    pass


class Event(Answer):
    seq: int = Field(examples=[10])
    """Counts your own events from 1, with no gaps."""
    game: str = Field(examples=["dark-amulet"])
    type: str = Field(examples=["narration"])
    text: str = Field(examples=["It works. The sentry sits down and unlaces her boots."])
    """Always enough to show the event by, whatever its type."""
    tone: Tone = Field(examples=["story"])
    """How to show it. A `scene`, `problem` or `speech` has a heading on its first line. `bookkeeping` can be hidden."""
    data: Data = Field(examples=[{"beat": "success", "by": "model"}])
    """`by` says who produced it. `replaces` is the `seq` of a struck event, which you should stop showing."""
    redacted: Annotated[bool, Field(exclude_if=lambda redacted: not redacted)] = False
    """It was struck, or was a secret of whoever had your seat before. None of its data is left."""


class Events(Answer):
    events: list[Event]


class Delta(Answer):
    """A piece of a passage that is still being written."""

    type: str
    text: str
    restart: bool
    """Throw away the pieces so far, and start again from this one."""


class Version(Answer):
    """The table has changed, perhaps with no event for you."""

    type: Literal["version"] = "version"
    version: int
    trouble: Annotated[str | None, Field(exclude_if=lambda trouble: not trouble)] = None
    """As in the table's state."""


class Changed(Answer):
    version: int = Field(examples=[3])
    events: list[Event]
    """Those that this request caused, and that you can see. They are in your stream as well."""


class Agreed(Changed, Explains):
    pass


class Heard(Changed):
    read_as: Literal["move", "question", "talk", "ambiguous", "unreadable", "illegal"]
    """Only `move` changes the game."""
    reply: str = Field(examples=["Rolled 14 on a d20."])
    """Markdown: what your move did, the answer to your question, or what to try instead."""
    note: str | Sheet | None = None
    """As plain text or rows, a reply that is not among the events."""
    answers: list[str] = []
    """If the reply asks whether to play a guess, the lines that answer it: a yes, and then a no."""


class Preview(Answer):
    read_as: Literal["move", "speech", "question", "talk", "command", "unclear"]
    """`speech` is said in the story, and `talk` to the other people."""
    text: str = Field(examples=["It spends “Bedsheets”."])
    """For a move, what it is or spends. For an unclear line, what would be said back."""
    certain: bool
    """Otherwise a model, which has not been asked, may read it another way."""
    kind: str | None = Field(examples=["pass"])
    """The option that the line names in so many words, if it does."""


class LedgerEntry(Answer):
    name: str = Field(examples=["Tavrin"])
    kind: EntryKind
    status: Literal["present", "gone"]
    text: str = Field(examples=["Tavrin, a drover, swings down to join you."])
    seq: int = Field(description="Your own number for the event that established it.")
    known_by: list[str] | None = Field(description="The seats that know it. Null is everyone.")
    corrected: bool


class Facts(Answer):
    facts: list[Row]
    ledger: list[LedgerEntry]


class CampaignSummary(Answer):
    id: Id
    name: str = Field(examples=["Thursdays"])
    care: Care
    """Every new table of the campaign starts with these."""
    tales: int = Field(examples=[1])
    """How many of its games have ended."""
    created_at: datetime


class ModelCall(Answer):
    question: str = Field(examples=["dark_amulet/success"])
    model: str = Field(examples=["ollama_chat/smollm2:1.7b"])
    system: str
    user: str
    answer: str
    error: str | None
    seconds: float


class Step(Answer):
    step: int
    """How many moves had been made. The deal is 0."""
    events: list[Event]
    """As a spectator saw them, but numbered as in the record."""
    calls: list[ModelCall]
    """Those behind the Keeper's part in it."""


class Replay(Answer):
    verifies: bool
    verdict: str = Field(examples=["Verified: the seed matches its hash."])
    seed: str
    steps: list[Step]
    """Those in which anything was told."""


class QrCode(Answer):
    rows: list[str] = Field(examples=[["1111111", "1000001"]])
    """1 is a dark square. Leave a light margin of four around them."""


class Used(Answer):
    name: str = Field(examples=["2026-01"])
    """A month, a model, or a table's id. Tests of a model have an empty id."""
    calls: int
    prompt_tokens: int
    answer_tokens: int
    cost: float
    """In US dollars."""


class Usage(Answer):
    months: list[Used]
    """In UTC, the latest first."""
    models: list[Used]
    """The dearest first."""
    tables: list[Used]
    this_month: float
    monthly_cap: float | None
    """For the whole server. Null unless you are its operator."""


class Provider(Answer):
    id: str = Field(examples=["ollama"])
    title: str = Field(examples=["Ollama"])
    address: str | None = Field(examples=["http://127.0.0.1:11434"])
    """The usual one, or an example. Null if it has only one."""
    takes_a_key: bool
    example: str = Field(examples=["qwen3:14b"])
    """Of a model's name."""


class Connected(Answer):
    provider: str = Field(examples=["ollama"])
    model: str = Field(examples=["qwen3:14b"])
    address: str | None
    has_a_key: bool
    """The key itself is never sent."""


class Keeper(Answer):
    model: str | None = Field(examples=["ollama_chat/qwen3:14b"])
    """Null is the house Keeper."""
    about: str
    ruling_model: str | None
    fallback_model: str | None
    connected: Connected | None
    """What was last saved here."""
    named_in_the_settings: bool
    """Then the settings' model comes back at the next start."""
    providers: list[Provider]


class ModelNames(Answer):
    models: list[str]


class ModelTest(Answer):
    works: bool
    found: str
    fix: str
    passage: str
    """What it told."""


class Holdings(Answer):
    tables: list[TableSummary]
    """Whoever's they are, those last played first."""
    campaigns: list[CampaignSummary]


class PackFault(Answer):
    path: str = Field(examples=["problems.3.scene"])
    """Where it is in the document, by keys and places from 0. Anything else is a pack that this one extends."""
    cause: str
    fix: str


class OwnPack(Answer):
    id: str = Field(examples=["own0123456789abcdef"])
    """Give it as a table's `pack`."""
    game: str = Field(examples=["dark-amulet"])
    status: Literal["drafting", "ready", "faulty", "undrafted"]
    """An `undrafted` one still opens a table, whose model is told the premise."""
    version: int
    title: str
    about: str
    """For a draft, its pitch, which comes well before the rest."""
    language: str = Field(examples=["en"])
    premise: str | None
    percent: int | None
    """How much has been drafted, while it is being."""
    undrafted: str | None
    """Why the draft came to nothing."""
    faults: list[PackFault]
    showing_through: list[str]
    """For a pack with a setting of its own, the parts that still tell of ours."""
    shared: bool


class OwnPacks(Answer):
    packs: list[OwnPack]


class CharacterCard(Answer):
    name: Name
    about: str
    """For a seat's `about`. A lorebook has none."""
    premise: str
    """Its scenario and lore."""
    shortened: bool
    """It held more than those may."""
