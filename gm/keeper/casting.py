"""Proposes a character from a description: by a capable model, or else by what each choice means."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from gm.base.language import ENGLISH, _
from gm.base.text import one_line, shortened, word_starts
from gm.kit.asking import Asker, Unusable
from gm.kit.phrasing import capital
from gm.models.interface import ModelCaller, ModelError
from gm.story.care.boundaries import welcome_part
from gm.table import table_wording
from gm.table.table import Table
from prompts.shared.questions import Cast, CastAnswer, Pick
from rules.kernel.asks import Option, Refusal
from rules.kernel.casting import CAST
from rules.kernel.characters import LONGEST_TEXT, LONGEST_TITLE
from rules.kernel.decision import Decision, Situation
from rules.kernel.shapes import Json, One, Some, first_fault

Ranking = Callable[[One | Some], Sequence[str]]


def by_its_words(table: Table, turn: Situation[Any]) -> Decision:
    if turn.ask.key != CAST:
        return Decision("keep")
    said = word_starts(_described(table, turn))

    def ranked(shape: One | Some) -> list[str]:
        meanings = _meanings(table, shape)
        return sorted(meanings, key=lambda value: -len(said & word_starts(meanings[value])))

    return _proposal(table, turn, ranked)


async def by_its_meaning(table: Table, turn: Situation[Any], caller: ModelCaller) -> Decision | None:
    if turn.ask.key != CAST or table.founding.language != ENGLISH or not (shapes := _picks(turn.options[0])):
        return None
    meanings = {value: text for shape in shapes for value, text in _meanings(table, shape).items()}
    with suppress(ModelError):
        if found := await caller.embedded({"task": "nearest", "text": _described(table, turn), "among": meanings}):
            nearest = list(found["nearest"])
            return _proposal(table, turn, lambda shape: sorted(_meanings(table, shape), key=nearest.index))
    return None


async def by_a_model(table: Table, turn: Situation[Any], model: Asker) -> Decision | None:
    if turn.ask.key != CAST or model.caller.small:
        return None
    data, (option,), boundaries = turn.ask.data, turn.options, table.arrangement.boundaries
    question = Cast(
        game=table.kit.title(),
        violence=table.violence,
        about=welcome_part(data["about"], boundaries),
        change=data.get("change", ""),
        named=any(shape.name == "name" for shape in option.shapes),
        picks=tuple(
            Pick(shape.name, _meanings(table, shape), shape.most if isinstance(shape, Some) else 0)
            for shape in _picks(option)
        ),
    )

    def use(answer: CastAnswer) -> Decision:
        given = {name: one_line(value) if isinstance(value, str) else value for name, value in answer}
        args = {shape.name: given[shape.name] for shape in option.shapes if given.get(shape.name)}
        args["text"] = shortened(args.get("text", ""), LONGEST_TEXT)
        if fault := first_fault(option.shapes, args):
            raise Unusable(table_wording.refusal(Refusal("bad_argument", fault)))
        return Decision(CAST, args)

    return await model.typed(question, use)


def example(table: Table, turn: Situation[Any], option: Option) -> Json:
    if option.kind == CAST:
        return by_its_words(table, turn).args
    return {"text": _("A traveller who is far from home.")} if option.kind == "describe" else {}


def _proposal(table: Table, turn: Situation[Any], ranked: Ranking) -> Decision:
    """With no model the words are the player's own, and the title is taken from them."""
    text = _described(table, turn) or _("A stranger")
    # A card begins with its own name, which is shown beside the title.
    name = next(seat.name for seat in table.founding.players if seat.id == turn.ask.data["seat"])
    unnamed = text[len(name) :].lstrip(" ,:") or text if text.startswith((f"{name} ", f"{name},")) else text
    title = shortened(_what_they_are(unnamed), LONGEST_TITLE)
    picks = {
        shape.name: list(ranked(shape)[: shape.most]) if isinstance(shape, Some) else ranked(shape)[0]
        for shape in _picks(turn.options[0])
    }
    return Decision(CAST, {"title": capital(title), "text": capital(shortened(text, LONGEST_TEXT)), **picks})


def _what_they_are(text: str) -> str:
    """From the first "a" to the end of its clause, or else the first clause."""
    start = re.search(r"^the |\ban? ", text, re.IGNORECASE)
    first, *_rest = re.split(r"[,.;:(]", text)
    rest = text[start.end() :] if start and (start.start() < len(first) or first.count(" ") < 2) else first
    return re.split(r"[,.;:(]", rest)[0].strip() or text


def _described(table: Table, turn: Situation[Any]) -> str:
    return welcome_part(turn.ask.data.get("change") or turn.ask.data["about"], table.arrangement.boundaries)


def _picks(option: Option) -> list[One | Some]:
    return [shape for shape in option.shapes if isinstance(shape, One | Some)]


def _meanings(table: Table, shape: One | Some) -> dict[str, str]:
    return {choice.value: ": ".join(table.wording.trait(choice.value)) for choice in shape.choices}
