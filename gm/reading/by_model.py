"""Has a model say what a line is. It picks among this seat's options, and writes none of the move's words."""

import json

from gm.base.language import foreign_name
from gm.base.text import one_line, shortened
from gm.kit.asking import Asker, Unusable, by_number
from gm.kit.menus import MenuItem
from gm.models.interface import ModelCaller, Request
from gm.reading import candidates
from gm.reading.evidence import Weighing
from gm.reading.listening import Listening
from gm.reading.understanding import Understanding
from gm.table.history import PlayedMove
from prompts.question import Recalled
from prompts.quoting import quote
from prompts.render import Style
from prompts.shared.questions import Offered, ReadingAnswer, ReadLine, Ruling
from prompts.story import Story
from prompts.tokens import estimate_tokens
from rules.kernel.asks import Option
from rules.kernel.decision import Decision
from rules.kernel.shapes import Flag, Json, One, Text, first_fault, object_schema

_MOST_LISTED = {True: 12, False: 80}
# In a longer list, the moves go without their costs.
_MOST_PRICED = 20
_LONGEST_HINDRANCE = 200
_PASSAGES_RECALLED = 4
# Of a prompt. A longer question is put by itself, so that the reading has room.
_FOR_A_RULING = 0.3


async def understand(
    at: Listening, line: str, caller: ModelCaller, ruling: Request | None = None, story: Story | None = None
) -> Understanding:
    """`ruling` is the Keeper's question about the line as a deed, for the same call to answer. Raises ModelError."""
    asker, question, choices = await _asking(at, line, caller, ruling, story)

    def use(answer: ReadingAnswer) -> Understanding:
        wanted = answer.options if choices and answer.kind in ("move", "question") else []
        chosen = [by_number(choices, number, "each of options") for number in wanted]
        if answer.kind != "move":
            about = tuple(each for each in chosen if isinstance(each, MenuItem))
            return Understanding(answer.kind, about, topic=answer.topic, hindrance=_hindrance(at, line, answer.topic))
        moves = [each if isinstance(each, MenuItem) else _filled(at, each, line, answer.details) for each in chosen]
        # What was written with the Keeper's question in view could tell of the Keeper's secrets.
        why = "" if question.ruling else shortened(one_line(answer.why_not), _LONGEST_HINDRANCE)
        return Understanding("move", _as_one(at, moves), answer.sure and not why, hindrance=why)

    return await asker.typed(question, use)


async def request_for(at: Listening, line: str, caller: ModelCaller, ruling: Request | None, story: Story) -> Request:
    asker, question, _choices = await _asking(at, line, caller, ruling, story)
    return await asker.request_for(question)


async def _asking(
    at: Listening, line: str, caller: ModelCaller, ruling: Request | None, story: Story | None
) -> tuple[Asker, ReadLine, list[MenuItem | Option]]:
    if ruling and estimate_tokens(ruling.after_the_story) > await caller.prompt_budget() * _FOR_A_RULING:
        ruling = None
    table, language = at.table, foreign_name(at.table.founding.language)
    # With the Keeper's own language, its prompt starts as the Keeper's do.
    style = Style(language if story else None, own_world=table.has_its_own_world)
    asker = Asker(caller, boundaries=table.arrangement.boundaries, style=style, story=story)
    items = Weighing(at, line).shortlist(_MOST_LISTED[caller.small], guesses=False) if at.situation else []
    open_ended = _open_ended(at, items) if at.situation else []
    # A small model's prompt has room only for the usual ways to answer.
    open_ended = [
        each for each in open_ended if each.kind in at.grammar.deeds or each is open_ended[0] or not caller.small
    ]
    board = table.wording.board(table.view(at.seat), None) if table.arrangement.started else None
    pending = at.pending if at.pending and at.pending.needs != "insistence" else None
    question = ReadLine(
        game=table.kit.title(),
        violence=table.violence,
        language=language,
        player=table.arrangement.chair(at.seat).name,
        others=tuple(at.others),
        people=tuple(person.name for person in at.books.people),
        recall=() if caller.small or story or not board else _recalled(at),
        board=tuple(row for row in (board.heading(), *board.notes) if not (story and row in story.state))
        if board
        else (),
        chart=(*board.chart.lines(), board.chart.legend) if board and board.chart and not caller.small else (),
        asked=table.wording_at(at.turn.ask).question(at.turn) if at.situation else None,
        options=(
            *(_listed(at, item, priced=len(items) <= _MOST_PRICED) for item in items),
            *(_with_its_schema(at, each) for each in open_ended),
        ),
        queried=pending.line if pending and pending.needs == "confirmation" else None,
        picked=pending.line if pending and pending.needs == "words" else None,
        terms=at.terms is not None,
        line=line,
        # The line is given once, and last, so that all before it can be read while it is being typed.
        ruling=Ruling(ruling.system, ruling.after_the_story.strip().replace(quote(line), "[their line]"), ruling.schema)
        if ruling and ruling.schema
        else None,
    )
    return asker, question, [*items, *open_ended]


def as_a_deed(at: Listening, line: str) -> PlayedMove | None:
    """The move that the line would be, if it told a deed in its own words."""
    own = Weighing(at, line).own_words()
    if not own or own.decision.kind not in at.grammar.deeds:
        return None
    return PlayedMove(at.seat, at.turn.ask.id, own.decision.kind, own.decision.args)


def _recalled(at: Listening) -> tuple[Recalled, ...]:
    """The latest passages, and then what the seat would be told on looking in. What does not fit is dropped."""
    story = [*dict.fromkeys(told.text for told in at.books.story)][:_PASSAGES_RECALLED]
    story = story or [each.text for each in reversed(at.table.arrangement.tellings)][:2]
    standing = at.table.guide.standing(at.table.view(at.seat)).rows
    now = [
        Recalled(place, f"{label}: {text}", "now") for place, (label, text) in enumerate(standing) if text not in story
    ]
    return (*(Recalled(-place - 1, text) for place, text in enumerate(story)), *now[::-1])


def _open_ended(at: Listening, items: list[MenuItem]) -> list[Option]:
    """The options that take words or several arguments, and so cannot be listed move by move."""
    whole = {each.kind for each in at.turn.options if not any(isinstance(shape, Flag) for shape in each.shapes)}
    listed = {item.decision.kind for item in items if item.decision.args}
    listed |= {item.decision.kind for item in items} & whole - at.grammar.deeds
    # A game that spells its moves out takes several of them in a row, and needs no other way to queue them.
    spelt_out = bool(at.grammar.unlisted(at.turn))
    unlisted = [each for each in at.turn.options if each.kind not in listed | at.grammar.talks]
    return [each for each in unlisted if not spelt_out or any(isinstance(shape, Text) for shape in each.shapes)]


def _listed(at: Listening, item: MenuItem, *, priced: bool) -> Offered:
    return Offered(
        item.in_full if priced else item.title,
        next((key for key, each in at.menu.items() if each.decision == item.decision), ""),
    )


def _with_its_schema(at: Listening, option: Option) -> Offered:
    wording = at.table.wording_at(at.turn.ask)
    details = [shape for shape in option.shapes if not isinstance(shape, Text)]
    fields = {name: _in_brief(field) for name, field in object_schema(details, wording.argument)["properties"].items()}
    schema = json.dumps(fields, ensure_ascii=False) if fields else ""
    return Offered(wording.label(at.turn, option), own_words=len(details) < len(option.shapes), schema=schema)


def _in_brief(field: Json) -> object:
    if "oneOf" in field:
        return {choice["const"]: choice["title"] for choice in field["oneOf"]}
    return f"true or false: {field['title']}" if field.get("type") == "boolean" else field


def _filled(at: Listening, option: Option, line: str, details: str) -> MenuItem:
    try:
        given = json.loads(details or "{}")
    except ValueError:
        given = None
    if not isinstance(given, dict):
        raise Unusable("details must be a JSON object, written as a string.")
    own = Weighing(at, line).own_words(option)
    args = dict(own.decision.args) if own else {}
    for shape in (shape for shape in option.shapes if not isinstance(shape, Text)):
        if given.get(shape.name) not in (None, False, ""):
            args[shape.name] = given[shape.name]
        elif isinstance(shape, One) and not shape.optional and shape.name not in args:
            args[shape.name] = at.grammar.guess(at.turn, shape, args) or shape.choices[0].value
    if (fault := first_fault(option.shapes, args)) and fault["fault"] != "too_long":
        raise Unusable(f"details does not fit that option, at {fault['argument']}.")
    return candidates.described(at, Decision(option.kind, args))


def _as_one(at: Listening, moves: list[MenuItem]) -> tuple[MenuItem, ...]:
    """Several in a row are one move where the game has a way to queue them. Elsewhere only the first is played."""
    if len(moves) > 1 and isinstance(joined := at.grammar.several(at.turn, [m.decision for m in moves]), Decision):
        return (MenuItem(joined, "; ".join(each.title for each in moves)),)
    return tuple(moves[:1])


def _hindrance(at: Listening, line: str, topic: str) -> str:
    return Weighing(at, line).hindrance if at.situation and topic == "option" else ""
