"""A model tells what the rules have already settled."""

from gm.games.dark_amulet.brief import Brief, problem_now, said
from gm.kit import Asker
from prompts.dark_amulet import questions
from prompts.question import ProseQuestion
from prompts.voice import as_you
from rules.dark_amulet.bot import Turn
from rules.dark_amulet.state import Part
from rules.dark_amulet.view import View
from rules.kernel.decision import Decision

# Leaves room for the house Keeper to finish a passage that the model breaks off.
LONGEST_TELLING = 650


async def narrate(turn: Turn, brief: Brief, model: Asker) -> Decision:
    view, beat = turn.view, turn.ask.data["beat"]
    question = {"epilogue": _epilogue, "finale": _finale}.get(beat, _outcome)(turn, brief, model)
    told = [fact.text for fact in view.facts] + [part.text for part in view.finale]
    told += [as_you(text) for text in told[-3:]]
    proposal = view.attempt.proposal if view.attempt else None
    deed = (proposal.text if proposal else "") if beat in ("success", "failure") else None
    worked = beat == "success" if deed else None
    text = await model.prose(question, LONGEST_TELLING, already_told=told, deed=deed, worked=worked)
    return Decision("tell", {"text": text})


def _outcome(turn: Turn, brief: Brief, model: Asker) -> ProseQuestion:
    view, beat = turn.view, turn.ask.data["beat"]
    assert view.attempt
    parts = _retold(view, view.attempt.proposal.parts if view.attempt.proposal else (), brief)
    scene, recall = brief.scene(view), brief.recall(view, model, " ".join(part.text for part in parts))
    needs_a_start = model.caller.small and not brief.language
    opening = turn.chance.pick(questions.OPENINGS[beat], "opening") if needs_a_start else None
    if beat == "failure":
        return questions.NarrateFailure(
            scene=scene, recall=recall, problem=problem_now(view), parts=parts, opening=opening
        )
    critical = view.attempt.band == "critical"
    return questions.NarrateSuccess(
        scene=scene, recall=recall, problem=problem_now(view), parts=parts, critical=critical, opening=opening
    )


def _finale(turn: Turn, brief: Brief, model: Asker) -> ProseQuestion:
    view = turn.view
    curse = brief.context.cards.curses[view.curse.id]
    # Twelve players may play three cards each. The first stroke and the last few carry the scene.
    strokes = _retold(view, view.finale[:1] + view.finale[1:][-5:], brief)
    recall = brief.recall(view, model, " ".join(stroke.text for stroke in strokes))
    return questions.NarrateFinale(
        scene=brief.scene(view), recall=recall, setting=curse.finale, strokes=strokes, ending=curse.undone
    )


def _epilogue(turn: Turn, brief: Brief, model: Asker) -> ProseQuestion:
    view, fate = turn.view, turn.view.fates[-1]
    entry = brief.context.cards.epilogues[fate.result]
    return questions.NarrateEpilogue(
        scene=brief.scene(view),
        recall=brief.recall(view, model, fate.answer),
        character=view.player(fate.seat).character.title,
        fate=entry.text,
        question=entry.question,
        answer=fate.answer if brief.language else as_you(fate.answer),
    )


def _retold(view: View, parts: tuple[Part, ...], brief: Brief) -> tuple[questions.Said, ...]:
    return tuple(part if brief.language else part._replace(text=as_you(part.text)) for part in said(view, parts))
