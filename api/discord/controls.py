"""Buttons and menus. Each says in its id all that it does, so it works after a restart with nothing remembered."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from discord import ButtonStyle, SelectOption, ui

from api.discord.text import clipped
from gm.language import _
from gm.rooms.showing import Offer
from gm.text import one_line
from rules.kernel.shapes import Choice, One

Verb = Literal[
    "join", "leave", "begin", "hand", "recap", "strike", "type", "hint", "help", "auto", "form", "move", "end", "forget"
]

MOST_CHOICES = 25
_ROWS = 5
_BUTTONS_IN_A_ROW = 5
_LONGEST_LABEL = 80
_LONGEST_CHOICE = 100
_PREFIX = "tk"


class Action(NamedTuple):
    verb: Verb
    ask: str = ""
    kind: str = ""
    # Tells apart the menus that one long list was split into.
    part: str = ""

    @property
    def id(self) -> str:
        return ":".join((_PREFIX, *self))

    @classmethod
    def of(cls, custom_id: str) -> "Action | None":
        prefix, *parts = custom_id.split(":")
        return cls._make(parts) if prefix == _PREFIX and len(parts) == len(cls._fields) else None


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


def buttons(*wanted: tuple[Action, str, ButtonStyle]) -> ui.View:
    return _view([[ui.Button(custom_id=action.id, label=label, style=style) for action, label, style in wanted]])


def for_offers(offers: Sequence[Offer]) -> ui.View:
    """A lone choice gets a menu while there are rows to spare. Anything else gets a button, and a form if need be."""
    rows: list[list[ui.Item[ui.View]]] = []
    pressed = list(offers)
    for offer in offers:
        menus = _menus(offer)
        if menus and len(rows) + len(menus) + len(_in_rows(pressed[1:])) < _ROWS:
            rows += [[menu] for menu in menus]
            pressed.remove(offer)
    rows += [[_button(offer, first=offer is offers[0]) for offer in row] for row in _in_rows(pressed)]
    ask = offers[0].ask if offers else ""
    always = {Action("type"): _("Type…"), Action("help"): _("Help")}
    always |= {Action("hint"): _("Hint"), Action("auto", ask): _("Play for me")} if offers else {}
    return _view(
        [*rows[: _ROWS - 1], [ui.Button(custom_id=action.id, label=label) for action, label in always.items()]]
    )


def select_options(offer: Offer, choices: Iterable[Choice]) -> list[SelectOption]:
    options = []
    for choice in choices:
        title = one_line(choice.title or offer.worded(choice.value))
        # A long title says what it is, and then what it costs or gives.
        split = re.fullmatch(r"(.{3,80}?)(?:: |\. | (?=\())(.+)", title) if len(title) > 50 else None
        label, more = split.groups() if split else (title, "")
        description = clipped(more, _LONGEST_CHOICE) if more else None
        options.append(SelectOption(label=clipped(label, _LONGEST_CHOICE), value=choice.value, description=description))
    return options


def _menus(offer: Offer) -> list[ui.Item[ui.View]]:
    match offer.option.shapes:
        case (One(choices=choices, optional=False),):
            return [
                ui.Select(
                    custom_id=Action("move", offer.ask, offer.option.kind, str(at)).id,
                    placeholder=clipped(offer.label, _LONGEST_CHOICE),
                    options=select_options(offer, choices[at : at + MOST_CHOICES]),
                )
                for at in range(0, len(choices), MOST_CHOICES)
            ]
    return []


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
