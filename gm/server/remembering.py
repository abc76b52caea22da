"""An organiser adds to what a campaign remembers, corrects it, or has it forget."""

from typing import Any, Literal, get_args

from gm.base.errors import Conflict, Invalid, NotFound
from gm.base.language import _
from gm.base.text import one_line, sentences
from gm.play.episodes import MOST_NOTES
from gm.server.campaign_schemas import Kept
from gm.server.campaigns import kept, reached
from gm.server.context import RequestContext
from gm.store import campaigns
from gm.store.campaigns import Remembered
from gm.story.ledger.entries import from_memories, key, named_in
from rules.kernel.chronicling import LONGEST_NAME, LONGEST_RECAP
from rules.kernel.episodes import MarkKind, ThreadKind
from rules.kernel.memory import Memory

LONGEST_NOTE = 500


def add_note(context: RequestContext, campaign_id: str, text: str, *, secret: bool = False) -> Kept:
    campaign = reached(context, campaign_id)
    if len(campaigns.latest(context.db, campaign_id, ["note", "secret"], MOST_NOTES)) == MOST_NOTES:
        raise Conflict("too_many_notes", _("A campaign may have {n} notes. Forget one first.", n=MOST_NOTES))
    kind: Literal["secret", "note"] = "secret" if secret else "note"
    note = Memory(kind, "", _checked(text, LONGEST_NOTE), "")
    return kept(*campaigns.remember(context.db, campaign_id, None, campaign.tales, [note]))


def add_thread(context: RequestContext, campaign_id: str, kind: ThreadKind, who: str, text: str) -> Kept:
    campaign = reached(context, campaign_id)
    thread = Memory(kind, _checked(who, LONGEST_NAME), _checked(text, LONGEST_NOTE), "")
    return kept(*campaigns.remember(context.db, campaign_id, None, campaign.tales, [thread]))


def edit_memory(
    context: RequestContext,
    campaign_id: str,
    memory_id: str,
    name: str | None = None,
    text: str | None = None,
    gone: bool | None = None,
) -> Kept:
    found = _found(context, campaign_id, memory_id)
    if gone and found.memory.kind in ("recap", "note", "secret"):
        raise Invalid("cannot_close", _("A note or an entry in the chronicle cannot be closed. Forget it instead."))
    changes: dict[str, Any] = {} if gone is None else {"gone": gone}
    if name is not None:
        changes["name"] = _checked(name, LONGEST_NAME)
    if text is not None:
        changes["text"] = _checked(
            text, LONGEST_RECAP if found.memory.kind == "recap" else max(LONGEST_NOTE, len(found.memory.text))
        )
    campaigns.amend(context.db, campaign_id, found, **changes)
    return kept(found).model_copy(update=changes)


def forget_memory(context: RequestContext, campaign_id: str, memory_id: str) -> None:
    """With the last memory of someone or something go its threads and marks, and the chronicle's sentences on it."""
    campaigns.forget(context.db, campaign_id, found := _found(context, campaign_id, memory_id))
    rest, entries = campaigns.remembered(context.db, campaign_id), from_memories([found.memory])
    if not entries or any(
        (each.memory.kind, each.memory.name) == (found.memory.kind, found.memory.name) for each in rest
    ):
        return
    for each in rest:
        memory = each.memory
        if memory.kind in (*get_args(ThreadKind), *get_args(MarkKind)) and key(memory.name) == key(found.memory.name):
            campaigns.forget(context.db, campaign_id, each)
        elif memory.kind == "recap" and named_in(entries, memory.text):
            text = " ".join(sentence for sentence in sentences(memory.text) if not named_in(entries, sentence))
            campaigns.amend(context.db, campaign_id, each, text=text or "…")


def _found(context: RequestContext, campaign_id: str, memory_id: str) -> Remembered:
    reached(context, campaign_id)
    for each in campaigns.remembered(context.db, campaign_id):
        if each.id == memory_id:
            return each
    raise NotFound("no_such_memory", _("This campaign has no such memory."))


def _checked(text: str, longest: int) -> str:
    if not 0 < len(text := one_line(text)) <= longest:
        raise Invalid("bad_text", _("That must have 1 to {longest:,} characters.", longest=longest))
    return text
