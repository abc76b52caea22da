"""Asides by which a capable model keeps the story."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import Field

from gm.base.errors import Conflict
from gm.base.language import _
from gm.table.arrangement import Arrangement, Chapter
from gm.table.asides.aside import Aside, only_from
from gm.table.history import By, Moment, Notes, ToldBefore
from rules.kernel.game import Game
from rules.kernel.shapes import Json


@dataclass(frozen=True)
class NarratorSet(Aside):
    type = "narrator"
    hidden = True
    narrated: bool

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        return replace(now, narrated=self.narrated)


@dataclass(frozen=True)
class Narrated(Aside):
    """Lets out all that was held. Its events follow it."""

    type = "narrated"
    hidden = True
    # The first draft in each part of the outline, which the game may have kept.
    drafts: tuple[str, ...]
    # The paragraphs of each part. The parts beyond these are told as they were drafted.
    parts: tuple[tuple[str, ...], ...]
    by: By
    fallback: str | None = None
    calls: tuple[int, ...] = ()
    decided_at: Moment | None = None
    told_before: ToldBefore = False
    notes: Notes = ()
    # The model's own words for the scene that its last part sets, in whatever shape the game takes them.
    staging: Annotated[Json | None, Field(exclude_if=lambda staging: not staging)] = None

    @property
    def texts(self) -> list[str]:
        return ["\n".join(paragraphs) for paragraphs in self.parts]

    def reword(self, game: Game[Any, Any, Any], state: Any) -> None:
        """In place. Raises Conflict if the game will not have its scene."""
        for draft, text in zip(self.drafts, self.texts, strict=False):
            if draft:
                game.replace_passage(state, draft, text)
        if self.staging and not game.restage(state, self.staging):
            raise Conflict("not_asked", _("There is nothing to tell."))

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        only_from(now, "playing")
        if not now.held:
            raise Conflict("not_asked", _("There is nothing to tell."))
        return replace(now, held=(), worded_picks=())


@dataclass(frozen=True)
class Summarised(Aside):
    type = "summarised"
    hidden = True
    until: int
    text: str
    by: By = "model"
    fallback: str | None = None
    calls: tuple[int, ...] = ()
    decided_at: Moment | None = None
    told_before: ToldBefore = False

    def applied(self, now: Arrangement, seq: int) -> Arrangement:
        if not now.chapter.until < self.until < seq:
            raise Conflict("not_asked", _("There is nothing to tell."))
        return replace(now, chapter=Chapter(self.until, self.text))
