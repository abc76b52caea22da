"""Buttons and menus. Each says in its id all that it does, so it works after a restart with nothing remembered."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from discord import ButtonStyle, SelectOption, ui

from api.discord.text import clipped
from gm.base.language import _
from gm.base.text import one_line
from gm.play import Offer
from rules.kernel.shapes import Choice, Flag, One

Verb = Literal[
    "join",
    "leave",
    "begin",
    "hand",
    "recap",
    "strike",
    "type",
    "hint",
    "help",
    "auto",
    "form",
    "move",
    "end",
    "forget",
    "yes",
    "no",
]

MOST_CHOICES = 25
_ROWS = 5
_BUTTONS_IN_A_ROW = 5
_LONGEST_LABEL = 80
_EASY_LABEL = 45
_LONGEST_CHOICE = 100
_PREFIX = "tk"


class Action(NamedTuple):
    verb: Verb
    ask: str = ""
    kind: str = ""
    # Tells apart menus that would otherwise have one id.
    part: str = ""

    @property
    def id(self) -> str:
        return ":".join((_PREFIX, self.verb, self.ask, self.part, self.kind))

    @classmethod
    def of(cls, custom_id: str) -> "Action | None":
        """The kind comes last, since it may have colons of its own."""
        match custom_id.split(":", 4):
            case [prefix, verb, ask, part, kind] if prefix == _PREFIX:
                return cls._make((verb, ask, kind, part))
        return None


def for_a_lobby() -> ui.View:
    return buttons(
        (Action("join"), _("Join"), ButtonStyle.primary),
        (Action("begin"), _("Begin"), ButtonStyle.success),
        (Action("leave"), _("Leave"), ButtonStyle.secondary),
    )


def for_the_thread() -> ui.View:
    """The same for every seat and at every turn: what a seat may do would tell what it holds."""
    return buttons(
        (Action("hand"), _("Play"), ButtonStyle.primary),
        (Action("type"), _("Type…"), ButtonStyle.secondary),
        (Action("recap"), _("Recap"), ButtonStyle.secondary),
        (Action("strike"), _("Strike that"), ButtonStyle.secondary),
    )


def for_a_query() -> ui.View:
    return buttons((Action("yes"), _("yes"), ButtonStyle.primary), (Action("no"), _("no"), ButtonStyle.secondary))


def buttons(*wanted: tuple[Action, str, ButtonStyle]) -> ui.View:
    return _view([[ui.Button(custom_id=action.id, label=label, style=style) for action, label, style in wanted]])


def for_offers(offers: Sequence[Offer]) -> ui.View:
    """A lone choice gets a menu while there are rows to spare. Anything else gets a button, and a form if need be."""
    rows: list[list[ui.Item[ui.View]]] = []
    pressed = list(offers)
    bare = [offer for offer in offers if not offer.option.shapes and offer.ask == offers[0].ask]
    # A phone cuts a long button short, and its end is where the cost is.
    if len(bare) > _BUTTONS_IN_A_ROW or any(len(offer.label) > _EASY_LABEL for offer in bare):
        choices = [Choice(offer.option.kind, offer.label) for offer in bare]
        rows += [[menu] for menu in _menus(replace(bare[0], label=_("Choose…")), "", choices)]
        pressed = [offer for offer in pressed if offer not in bare]
    for offer in offers:
        shapes = [shape for shape in offer.option.shapes if not (isinstance(shape, Flag) and shape.optional)]
        lone = shapes[0] if len(shapes) == 1 and isinstance(shapes[0], One) and not shapes[0].optional else None
        menus = _menus(offer, offer.option.kind, lone.choices) if lone else []
        if menus and len(rows) + len(menus) + len(_in_rows(pressed)) < _ROWS:
            rows += [[menu] for menu in menus]
            # Its yes-or-no extras still need the form.
            pressed = [other for other in pressed if other is not offer or len(offer.option.shapes) > 1]
    rows += [[_button(offer, first=offer is offers[0] and not rows) for offer in row] for row in _in_rows(pressed)]
    ask = offers[0].ask if offers else ""
    always = {Action("type"): _("Type…"), Action("help"): _("Help")}
    always |= {Action("hint"): _("Hint"), Action("auto", ask): _("Play for me")} if offers else {}
    return _view(
        [*rows[: _ROWS - 1], [ui.Button(custom_id=action.id, label=label) for action, label in always.items()]]
    )


def select_options(offer: Offer, choices: Iterable[Choice]) -> list[SelectOption]:
    options = []
    for choice in choices:
        title = one_line(choice.title or offer.title_of(choice.value))
        # A long title says what it is, and then what it costs or gives.
        split = re.fullmatch(r"(.{3,80}?)(?:: |\. | (?=\())(.+)", title) if len(title) > 30 else None
        label, more = split.groups() if split else (title, "")
        description = clipped(more, _LONGEST_CHOICE) if more else None
        options.append(SelectOption(label=clipped(label, _LONGEST_CHOICE), value=choice.value, description=description))
    return options


def _menus(offer: Offer, kind: str, choices: Sequence[Choice]) -> list[ui.Item[ui.View]]:
    """With no kind, each choice is one."""
    return [
        ui.Select(
            custom_id=Action("move", offer.ask, kind, str(at)).id,
            placeholder=clipped(offer.label, _LONGEST_CHOICE),
            options=select_options(offer, choices[at : at + MOST_CHOICES]),
        )
        for at in range(0, len(choices), MOST_CHOICES)
    ]


def _button(offer: Offer, *, first: bool) -> ui.Item[ui.View]:
    return ui.Button(
        custom_id=Action("form" if offer.option.shapes else "move", offer.ask, offer.option.kind).id,
        label=clipped(offer.label, _LONGEST_LABEL),
        style=ButtonStyle.primary if first else ButtonStyle.secondary,
    )


def _in_rows(offers: Sequence[Offer]) -> list[Sequence[Offer]]:
    return [offers[at : at + _BUTTONS_IN_A_ROW] for at in range(0, len(offers), _BUTTONS_IN_A_ROW)]


def _view(rows: Sequence[Sequence[ui.Item[ui.View]]]) -> ui.View:
    view = ui.View(timeout=None)
    for number, row in enumerate(rows):
        for item in row:
            item.row = number
            view.add_item(item)
    # The library would otherwise keep every view for good, to call back.
    view.stop()
    return view
