"""With a capable model, the pack's prose is held back as an outline, and told in one passage when play next pauses."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from gm.base.errors import Conflict
from gm.base.language import _
from gm.table import seasons, telling
from gm.table.arrangement import Arrangement, Held, Telling
from gm.table.asides import Narrated
from gm.table.history import PlayedMove
from rules.kernel.asks import Ask, Event
from rules.kernel.seating import KEEPER
from rules.kernel.shapes import Json

# It stands in front of the rules' own ask, so that nobody is asked about what they have not heard.
TELLING = Ask("telling", "telling", (KEEPER,), True, False, {})
NO_DRAFT = "…"
_MOST_WORDED_PICKS = 4


@dataclass
class Section:
    """What is held from one title to the next. The first has none."""

    events: list[Held] = field(default_factory=list)

    @property
    def drafts(self) -> list[Held]:
        return [each for each in self.events if each.role == "draft"]

    @property
    def is_told(self) -> bool:
        return any(each.role != "other" for each in self.events)

    @property
    def first_draft(self) -> str:
        """If it keeps its place. Were a faction's speech replaced, the faction would remember the whole telling."""
        first = next(iter(self.drafts), None)
        return str(first.data.get("text", "")) if first and (first.titled or first.type == "narration") else ""


@dataclass(frozen=True)
class Released:
    event: Event
    # For the Keeper's own words: the move that first called for them, and what they took the place of.
    step: int
    draft: str = ""
    # The drafts that are never shown, though the ledger must still know of them.
    absorbed: tuple[Event, ...] = ()
    # The card's own title and the like, where the model's have taken their place.
    unstaged: Json = field(default_factory=dict)

    def to_be_retold(self, passage: Telling) -> Telling:
        kept = {key: self.unstaged.get(key, value) for key, value in passage.kept.items()}
        return replace(passage, step=self.step, draft=self.draft, kept=kept)


def sorted_out(
    table: telling.Teller, events: list[Event], now: Arrangement, step: int
) -> tuple[list[Event], tuple[Held, ...]]:
    """Those to show at once, and all that are then held. Dice and counts wait only behind a title."""
    outline, shown, held = table.kit.outline, [], list(now.held)
    if not (outline and (now.narrated or held)):
        return events, now.held
    for event in events:
        public = event.seats is None
        drafted = public and event.data.get("by") != "person" and (event.type in seasons.JOBS or outline.drafts(event))
        titled = public and bool(drafted or held) and telling.worded(table, event, now).tone in ("scene", "problem")
        if drafted or titled or (public and any(each.titled for each in held)) or (held and event.type == "ended"):
            held.append(Held(step, event.type, event.data, "draft" if drafted else "other", titled))
        else:
            shown.append(event)
        if public and outline.cue(event):
            held.append(Held(step, event.type, event.data, "cue"))
    return shown, tuple(held)


def with_the_words_of(played: PlayedMove, now: Arrangement) -> Arrangement:
    if played.line in played.args.values():
        return now
    return replace(now, worded_picks=(*now.worded_picks, (played.seat, played.line))[-_MOST_WORDED_PICKS:])


def sections(held: Sequence[Held]) -> list[Section]:
    found = [Section()]
    for each in held:
        found += [Section()] * each.titled
        found[-1].events.append(each)
    return found


def parts(held: Sequence[Held]) -> list[Section]:
    return [section for section in sections(held) if section.is_told]


def released(held: Sequence[Held], narrated: Narrated) -> Iterator[Released]:
    """Raises Conflict if it is not a telling of these."""
    if narrated.drafts != tuple(each.first_draft for each in parts(held)) or len(narrated.parts) > len(narrated.drafts):
        raise Conflict("not_asked", _("There is nothing to tell."))
    texts = narrated.texts
    for section in sections(held):
        text = texts.pop(0) if section.is_told and texts else None
        first = next(iter(section.drafts or [each for each in section.events if each.role == "cue"]), None)
        for each in section.events:
            if text is not None and each is first:
                told = _in_its_own_words(each, section, text)
                yield _staged(told, narrated.staging) if narrated.staging and not texts else told
            elif each.role == "other" or (text is None and each.role == "draft"):
                yield Released(Event(each.type, each.data), each.step)


def _in_its_own_words(first: Held, section: Section, text: str) -> Released:
    kept = (
        first if first.titled or first.type == "narration" else replace(first, type="narration", data={"beat": "told"})
    )
    draft = " ".join(str(each.data.get("text", "")) for each in section.drafts)
    absorbed = tuple(Event(each.type, each.data) for each in section.drafts if each is not kept)
    return Released(
        Event(kept.type, kept.data | {"text": text, "by": "model"}), first.step, draft or NO_DRAFT, absorbed
    )


def _staged(told: Released, staging: Json) -> Released:
    data = told.event.data
    own = {key: words for key, words in staging.items() if isinstance(words, str)}
    return replace(told, event=replace(told.event, data=data | own), unstaged={key: data.get(key) for key in own})
