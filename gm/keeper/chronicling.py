"""Writes a finished game's chronicle: by a capable model, from the whole story, or else from the game's facts."""

from dataclasses import replace
from typing import Any, get_args

from gm.base.language import _
from gm.base.text import one_line, sentences, shortened
from gm.kit.asking import Asker, Unusable
from gm.story.ledger.entries import gone_among, key
from gm.table import seasons
from gm.table.table import Table
from prompts.shared.questions import ChronicleAnswer, WriteChronicle
from rules.kernel.chronicling import CHRONICLE, LONGEST_NAME, LONGEST_RECAP, LONGEST_TEXT, NEW_THREADS, as_arguments
from rules.kernel.decision import Decision, Situation
from rules.kernel.episodes import Chronicle, Mark, MarkKind, Thread, ThreadKind
from rules.kernel.series import in_a_campaign, left_open


def from_the_facts(table: Table) -> Chronicle:
    written, flow = table.guide.chronicle(table.view(None)), table.position.state.flow
    more = []
    if flow.legacy and flow.legacy.thread in ("settled", "put_off"):
        who, settled = flow.episode.threads[0].who, flow.legacy.thread == "settled"
        more.append(
            _("Old business with {who} was put right.", who=who)
            if settled
            else _("Old business with {who} had to wait.", who=who)
        )
    if flow.legacy and flow.legacy.ending:
        told = {"who": flow.episode.season.adversary, "ending": seasons.endings()[flow.legacy.ending]}
        more.append(_("The long struggle with {who} came to its end: {ending}.", **told))
    return _tidied(table, replace(written, text=" ".join([written.text, *more])))


def by_the_house(table: Table) -> Decision:
    return Decision(CHRONICLE, as_arguments(from_the_facts(table)))


async def by_a_model(table: Table, turn: Situation[Any], model: Asker) -> Decision | None:
    if not (model.story and table.game.series):
        return None
    state, series = table.position.state, table.game.series
    episode, legacy = in_a_campaign(state)
    names = {seat: table.arrangement.chair(seat).name for seat in series.players(table.game.context, state)}
    threads = {each.id: each.text for each in episode.threads[legacy.thread != "waiting" :] if each.text}
    question = WriteChronicle(game=table.kit.title(), violence=table.violence, players=names, threads=threads)

    def use(answer: ChronicleAnswer) -> Decision:
        new = [Thread(each.kind, each.who, each.text) for each in answer.threads if each.kind in get_args(ThreadKind)]
        marks = {
            seat: tuple(
                Mark(m.kind, m.name, m.text) for m in answer.marks if m.player == seat and m.kind in get_args(MarkKind)
            )
            for seat in names
        }
        closed = tuple(each for each in threads if each in answer.closed)
        written = _tidied(table, Chronicle(answer.recap, tuple(new), marks, closed))
        if not written.text:
            raise Unusable("The recap is missing.")
        # The next game must have something to bring back.
        if not (written.threads or left_open(table.position.state, written.closed)):
            written = replace(written, threads=from_the_facts(table).threads)
        return Decision(CHRONICLE, as_arguments(written))

    return await model.typed(question, use)


def _tidied(table: Table, written: Chronicle) -> Chronicle:
    """Within its limits, and with nothing that was struck, crosses a line, is gone or is kept already."""
    touches, ledger = table.arrangement.boundaries.touched_by, table.ledger(None)
    still_open = {key(each.who) for each in left_open(table.position.state, written.closed)}

    def welcome(name: str, text: str) -> bool:
        return not (touches(f"{name}. {text}") or gone_among(ledger, name))

    def cut(text: str, longest: int) -> str:
        return shortened(one_line(text), longest)

    threads = tuple(
        Thread(each.kind, cut(each.who, LONGEST_NAME), cut(each.text, LONGEST_TEXT))
        for each in written.threads
        if welcome(each.who, each.text) and key(each.who) not in still_open
    )
    marks = {
        seat: tuple(
            Mark(m.kind, cut(m.name, LONGEST_NAME), cut(m.text, LONGEST_TEXT)) for m in some if welcome(m.name, m.text)
        )
        for seat, some in written.marks.items()
    }
    text = " ".join(each for each in sentences(one_line(written.text)) if not touches(each))
    return Chronicle(cut(text, LONGEST_RECAP), threads[:NEW_THREADS], marks, written.closed)
