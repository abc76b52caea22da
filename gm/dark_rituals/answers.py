"""The house Keeper answers questions from the rules, the cards and the map. It invents nothing."""

from gm.dark_rituals import board, names, rulebook
from gm.language import _, phrases
from gm.stems import shared_stemmer
from gm.topics import topic_for
from rules.dark_rituals.table import Table
from rules.dark_rituals.view import FigureView, View


def whereabouts(figure: FigureView) -> str:
    if not figure.at:
        return _("in the Reserve")
    down = _("stunned") if figure.card.kind == "hero" else _("burning")
    state = down if figure.down else _("health {health}", health=board.health(figure))
    alchemy = _(", Alchemy {n}", n=figure.alchemy) if figure.alchemy else ""
    return _("in {area}, {state}", area=figure.at, state=state) + alchemy


def goals(table: Table, view: View) -> list[tuple[str, str]]:
    field = table.fields.get(view.encounter)
    return [(field.names[n], _("Must {goal}.", goal=names.goal(field, n))) for n in (0, 1)] if field else []


def known_answer(table: Table, view: View, question: str) -> str | None:
    stemmer, field = shared_stemmer("english", ()), table.fields.get(view.encounter)

    def asks(*ways: str) -> bool:
        return stemmer.find(ways, question) is not None

    for spell in table.castable.values():
        if asks(spell.name.removeprefix("The ")):
            return f"{spell.name}, {names.card_in_full(table, spell.id, feud=not field or field.feud)}"
    topic = topic_for(rulebook.core() + rulebook.finer_points(), question, stemmer)
    figures, treasures = (view.scene.figures, view.scene.treasures) if view.scene else ((), ())
    told = []
    for character in table.pack.characters:
        alike = [each for each in figures if each.card.id == character.id]
        if asks(character.name, *(each.tag for each in alike)):
            card = alike[0].card if alike else character
            told += [f"{card.name}: {card.text} {names.profile(table, card)}"]
            told += [_("{name} is {where}.", name=each.name, where=whereabouts(each)) for each in alike]
    for each in (each for each in treasures if asks(each.tag, each.name.split()[-1])):
        where = {"name": each.name, "at": each.at, "goal": each.goal}
        told.append(names.capital(_("{name} is in {at}, and scores in {goal}.", **where)))
    if field and asks(*phrases(_("win|goal|objective|aim|point of|supposed to"))):
        told += [f"{name}: {goal}" for name, goal in goals(table, view)]
    elif view.sides and asks(*phrases(_("how much|how many"))) and asks(*phrases(_("have|left|got"))) and not told:
        told += [board.stores(view, side) for side in (0, 1)]
    elif topic:
        told.append(topic.text)
    return " ".join(told[:8]) or None


def no_answer() -> str:
    return _("I can answer about a rule, a character or a card, by name. Type rules for the rules, or hint for a move.")
