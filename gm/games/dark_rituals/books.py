"""What questions about Dark Rituals are answered from."""

from collections.abc import Iterator

from gm.games.dark_rituals import board, names, rulebook
from gm.kit import Books, Topic, _, capital, person, phrases, stock, thing
from rules.dark_rituals.context import Context
from rules.dark_rituals.view import FigureView, View


def whereabouts(figure: FigureView) -> str:
    if not figure.at:
        return _("in the Reserve")
    down = _("stunned") if figure.card.kind == "hero" else _("burning")
    state = down if figure.down else _("health {health}", health=board.health(figure))
    alchemy = _(", Alchemy {n}", n=figure.alchemy) if figure.alchemy else ""
    return _("in {area}, {state}", area=figure.at, state=state) + alchemy


def goals(context: Context, view: View) -> list[tuple[str, str]]:
    field = context.field_of(view.encounter)
    return [(field.names[n], _("Must {goal}.", goal=names.goal(field, n))) for n in (0, 1)] if field else []


def books(context: Context, view: View) -> Books:
    figures = view.scene.figures if view.scene else ()
    aims = " ".join(f"{name}: {goal}" for name, goal in goals(context, view))
    facts = [stock("goal", aims, *phrases(_("i win|we win|to win|goal|aim")))] if aims else []
    if view.sides:
        stores = " ".join(board.stores(view, side) for side in (0, 1))
        facts.append(Topic("", stores, phrases(_("i have|we have|left|got")), needs=phrases(_("how much|how many"))))
    named = (each for each in figures if each.at and each.card.kind != "minion")
    talkers = sorted(named, key=lambda each: each.card.kind not in ("witch", "demon"))
    return Books(
        rules=rulebook.core() + rulebook.finer_points(),
        things=list(_things(context, view)),
        facts=facts,
        people=[person(each.name, each.card.text, context.pack.speakers) for each in talkers],
        otherwise=_(
            "I can answer about a rule, a character or a card, by name. Type rules for the rules, or hint for a move."
        ),
    )


def _things(context: Context, view: View) -> Iterator[Topic]:
    field = context.field_of(view.encounter)
    figures, treasures = (view.scene.figures, view.scene.treasures) if view.scene else ((), ())
    for each in treasures:
        where = _("{name} is in {at}, and scores in {goal}.", name=each.name, at=each.at, goal=each.goal)
        yield thing(capital(where), each.tag, each.name.split()[-1])
    for character in context.pack.characters:
        alike = [each for each in figures if each.card.id == character.id]
        card = alike[0].card if alike else character
        told = [f"{card.name}: {card.text} {names.profile(context, card)}"]
        told += [_("{name} is {where}.", name=each.name, where=whereabouts(each)) for each in alike]
        yield thing(" ".join(told), character.name, *(each.tag for each in alike))
    for spell in context.castable.values():
        rule = names.card_in_full(context, spell.id, feud=not field or field.feud)
        yield thing(f"{spell.name}, {rule}", spell.name.removeprefix("The "))
