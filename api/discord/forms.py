"""Forms, built from an option's shapes, and the arguments that a filled one gives."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from discord import TextStyle, ui

from api.discord.controls import MOST_CHOICES, Action, select_options
from api.discord.text import clipped
from gm.base.errors import Invalid
from gm.base.language import _
from gm.base.text import words
from gm.play import Offer
from gm.reading import LONGEST_LINE
from rules.kernel.asks import Option
from rules.kernel.shapes import Choice, Flag, Json, Number, One, Shape, Some, Spread, Text, keyed, titled

# What a form or a menu sent, by field.
Filled = Mapping[str, str | list[str]]

LINE = "line"
# No argument can have these names.
MENU = "-menu"
_FLAGS = "-flags"
_MOST_FIELDS = 5
_LONGEST_TITLE = 45
_LONGEST_HINT = 100


def for_a_line() -> ui.Modal:
    field = ui.TextInput[ui.Modal](custom_id=LINE, style=TextStyle.paragraph, max_length=LONGEST_LINE)
    return _form(
        Action("type"), _("In your own words"), [ui.Label(text=_("A move, a question or a command"), component=field)]
    )


def for_an_offer(offer: Offer) -> ui.Modal:
    shapes = offer.option.shapes
    flags = keyed(shape.name for shape in shapes if isinstance(shape, Flag))
    fields = [shape for shape in shapes if not isinstance(shape, Flag)]
    fields += [Some(_FLAGS, flags, 0, len(flags), optional=True)] if flags else []
    # What has no room can still be typed.
    kept = sorted(fields, key=lambda shape: shape.optional)[:_MOST_FIELDS]
    example = offer.example()
    labels = [_field(offer, shape, example.get(shape.name)) for shape in kept]
    return _form(Action("move", offer.ask, offer.option.kind), offer.label, labels)


def filled_in(data: Mapping[str, Any]) -> Filled:
    fields = [row.get("component") or row["components"][0] for row in data.get("components", ())]
    sent = {field["custom_id"]: field.get("values", field.get("value")) for field in fields}
    return {name: value for name, value in (sent | {MENU: data.get("values")}).items() if value}


def arguments(filled: Filled, option: Option, title_of: Callable[[str], str]) -> Json:
    """Whatever does not fit is passed on, for the rules to refuse by name."""
    args: Json = {}
    for shape in (titled(shape, title_of) for shape in option.shapes):
        if isinstance(shape, Flag):
            args |= (
                {shape.name: True}
                if shape.name in filled.get(_FLAGS, ())
                else {}
                if shape.optional
                else {shape.name: False}
            )
        elif value := filled.get(shape.name) or filled.get(MENU):
            args[shape.name] = _typed(shape, value) if isinstance(value, str) else _picked(shape, value)
        elif isinstance(shape, Some) and not shape.optional:
            args[shape.name] = []
    return args


def _form(action: Action, title: str, fields: Sequence["ui.Label[ui.Modal]"]) -> ui.Modal:
    form = ui.Modal(title=clipped(title, _LONGEST_TITLE), custom_id=action.id, timeout=None)
    for field in fields:
        form.add_item(field)
    form.stop()
    return form


def _field(offer: Offer, shape: One | Some | Number | Text | Spread, example: Any) -> "ui.Label[ui.Modal]":
    title = clipped(_("Any of these") if shape.name == _FLAGS else offer.title_of(shape.name), _LONGEST_TITLE)
    if isinstance(shape, One | Some) and len(shape.choices) <= MOST_CHOICES:
        least, most = (shape.least, min(shape.most, len(shape.choices))) if isinstance(shape, Some) else (1, 1)
        required = bool(least) and not shape.optional
        options = select_options(offer, shape.choices)
        options[0].default = required and len(options) == 1
        menu = ui.Select[ui.Modal](
            custom_id=shape.name, options=options, min_values=least * required, max_values=most, required=required
        )
        return ui.Label(text=title, component=menu)
    box = ui.TextInput[ui.Modal](custom_id=shape.name, required=not shape.optional)
    if isinstance(shape, Text):
        box.style, box.max_length = TextStyle.paragraph, min(shape.longest, 4000)
        box.placeholder = clipped(example, _LONGEST_HINT) if example else None
        return ui.Label(text=title, component=box)
    if isinstance(shape, Spread):
        # Every name is there, so only the numbers need changing.
        points = (
            f"{choice.title or offer.title_of(choice.value)}: {(example or {}).get(choice.value, 0)}"
            for choice in shape.choices
        )
        box.style, box.default = TextStyle.paragraph, "\n".join(points)
    return ui.Label(text=title, description=clipped(_how_to_type(offer, shape), _LONGEST_HINT), component=box)


def _how_to_type(offer: Offer, shape: One | Some | Number | Spread) -> str:
    if isinstance(shape, Number):
        return _("A number from {least} to {most}", least=shape.least, most=shape.most)
    if isinstance(shape, Spread):
        return _("{total} in all, and at most {most} in one", total=shape.total, most=max(shape.room))
    names = [choice.title or offer.title_of(choice.value) for choice in shape.choices]
    return _("By name or number, with commas between: {names}", names=", ".join(names))


def _picked(shape: Shape, values: list[str]) -> object:
    return values if isinstance(shape, Some) else values[0]


def _typed(shape: Shape, text: str) -> object:
    match shape:
        case Number():
            return int(text) if re.fullmatch(r"\s*-?\d{1,9}\s*", text) else text
        case One():
            return _named(shape.choices, text)
        case Some():
            return [_named(shape.choices, part) for part in text.split(",") if part.strip()]
        case Spread():
            pairs = re.findall(r"([^\d,]*[^\W\d])\W*(\d{1,3})", text)
            return {_named(shape.choices, name): int(points) for name, points in pairs if int(points)}
    return text


def _named(choices: Sequence[Choice], typed: str) -> str:
    said = words(typed)
    names = [
        (choice.value, [[str(n)], words(choice.value), words(choice.title)]) for n, choice in enumerate(choices, 1)
    ]
    exact = [value for value, ways in names if said in ways]
    found = exact or [value for value, ways in names if said and any(set(said) <= set(way) for way in ways[1:])]
    if not exact and len(found) != 1:
        raise Invalid("bad_argument", _("“{typed}” does not name just one of the choices.", typed=typed.strip()))
    return found[0]
