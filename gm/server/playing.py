"""What a player does at a served table: moves, typed lines and corrections."""

from functools import partial

from gm.base.language import _, speaking
from gm.kit.readings import Correction
from gm.play.act import sent_move
from gm.play.commit import commit, typed_at
from gm.play.interpret import Intent, Typed
from gm.play.previews import preview
from gm.server import feed, following, schemas, showing
from gm.server.context import Caller, RequestContext
from gm.server.idempotency import Idempotent
from gm.server.service import GameService
from gm.story import markdown
from gm.story.display import Passage, Sheet
from rules.kernel.shapes import Json


def make_move(context: RequestContext, table_id: str, ask: str, kind: str, args: Json) -> schemas.Changed:
    opened, access = context.table(table_id, "play")
    commit(opened, sent_move(access.viewer, ask, kind, args))
    return feed.saved_changes(context, opened, access)


def correct_ledger(context: RequestContext, table_id: str, text: str, name: str, gone: bool | None) -> schemas.Changed:
    opened, access = context.table(table_id, "play")
    commit(opened, Intent(access.viewer, "talk", Correction(text, name, gone)))
    return feed.saved_changes(context, opened, access)


async def send_message(
    service: GameService,
    caller: Caller,
    once: Idempotent[schemas.Heard] | None,
    table_id: str,
    text: str,
    ask: str | None,
) -> schemas.Heard:
    arrived = partial(_arrived, table_id=table_id, text=text, ask=ask)
    heard = await service.hear(caller, once, arrived, partial(_carry_out, table_id=table_id))
    if heard.read_as != "question" or heard.reply:
        return heard
    # The question is committed, so it is answered even if this caller or this worker goes away.
    answer = await following.answer_to(service, caller, table_id, heard.events[-1])
    version, will_follow = await service.read(caller, partial(_meanwhile, table_id=table_id))
    answered = schemas.Heard(
        version=version,
        events=heard.events + ([answer] if answer else []),
        read_as="question",
        reply=markdown.escaped(answer.text) if answer else will_follow,
    )
    if once is None:
        return answered

    def amend(context: RequestContext) -> schemas.Heard:
        context.about = table_id
        return once.amend(context, heard, answered)

    return await service.write(caller, amend)


async def preview_message(
    service: GameService, caller: Caller, table_id: str, text: str, ask: str | None
) -> schemas.Preview:
    typed = await service.read(caller, partial(_arrived, table_id=table_id, text=text, ask=ask), brief=True)
    read_as, said, exact, kind = await preview(typed)
    return schemas.Preview(read_as=read_as, text=said, certain=exact or not service.connector.has_a_model, kind=kind)


def _arrived(context: RequestContext, table_id: str, text: str, ask: str | None) -> Typed:
    opened, access = context.table(table_id, "play")
    return typed_at(opened, access.viewer, text, ask)


def _carry_out(context: RequestContext, intent: Intent, table_id: str) -> schemas.Heard:
    opened, access = context.table(table_id, "play")
    intent = commit(opened, intent)
    changed, said = feed.saved_changes(context, opened, access), intent.reply
    note = (
        (said or None)
        if isinstance(said, str)
        else showing.sheet(said if isinstance(said, Sheet) else said.as_a_sheet())
    )
    reply = "\n\n".join(filter(None, [markdown.shown(said), _as_reply(changed.events) * (intent.read_as == "move")]))
    with speaking(opened.table.founding.language):
        answers = [_("yes"), _("no")] if intent.queries else []
    return schemas.Heard(**dict(changed), read_as=intent.read_as, reply=reply, note=note, answers=answers)


def _as_reply(events: list[schemas.Event]) -> str:
    passages = [Passage(event.tone, event.text) for event in events if event.tone != "bookkeeping"]
    return "\n\n".join(block for passage in passages for block in markdown.passage_blocks(passage)) or _("Done.")


def _meanwhile(context: RequestContext, table_id: str) -> tuple[int, str]:
    opened, access = context.table(table_id, "play")
    return opened.hosting.counts[access.viewer].version, _("The Keeper's answer will follow in the table's events.")
