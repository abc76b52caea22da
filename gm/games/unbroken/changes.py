"""Words for what an effect did, and for what is left afterwards."""

from collections.abc import Callable, Iterator

from gm.games.unbroken import terms
from gm.kit import _, listed, ngettext
from rules.kernel.shapes import Json
from rules.unbroken.context import Context


def clauses(context: Context, data: Json) -> Iterator[str]:
    counted: dict[str, Callable[[int], str]] = {
        "uses": lambda n: _("get {goods}", goods=terms.uses(n)),
        "breaks": lambda n: _("break {n} armour", n=n),
        "wounds": terms.wounds,
        "trap_breaks": lambda n: _("the monster will start with {n} armour broken", n=n),
        "trap_wounds": lambda n: _("the monster will start with {wounds}", wounds=terms.wounds(n)),
        "stun": lambda n: ngettext("it will miss {n} turn", "it will miss {n} turns", n),
        "healed": lambda n: _("it heals {n}", n=n),
        "mended": lambda n: _("it mends {n} armour", n=n),
    }
    if "gained" in data:
        yield _("get {goods}", goods=terms.goods(data["gained"]))
    if "lost" in data:
        yield _("you lose {goods}", goods=terms.goods(data["lost"]))
    if "broke_down" in data:
        yield _("{effort} is broken down to pay", effort=terms.goods(data["broke_down"]))
    yield from (words(data[change]) for change, words in counted.items() if change in data)
    if "commit" in data:
        yield _("you are committed to the next card")
    if "cured" in data:
        yield _("you are no longer {names}", names=listed(context.conditions[name].name for name in data["cured"]))
    if name := data.get("condition") or data.get("pending"):
        card = context.conditions[name]
        told = {"name": card.name, "does": terms.condition(card)}
        yield _("you are {name} ({does})", **told) if card.rounds else _("you will be {name} ({does})", **told)
    if name := data.get("lengthened"):
        yield _("{name} now lasts {rounds}", name=context.conditions[name].name, rounds=terms.rounds(data["rounds"]))


def left(data: Json) -> str:
    if "time" in data:
        return _("Left: {small} small, {time} time.", **data)
    yours = _("Left: {small} small.", **data)
    if not data.get("health") or not data.keys() & {"wounds", "breaks", "healed", "mended"}:
        return yours
    its = (
        _("It has {health} health, {armour} armour.", **data)
        if data["armour"]
        else _("It has {health} health.", **data)
    )
    return f"{yours} {its}"
