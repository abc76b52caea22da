"""The house Keeper answers questions from the rules, the cards and the map. It invents nothing."""

from gm.base.language import _
from gm.games.dark_rituals import board, names, rulebook
from gm.kit.house import PLAIN_ENGLISH, mentions
from gm.kit.phrasing import capital
from gm.kit.topics import topic_for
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
    field = context.fields.get(view.encounter)
    return [(field.names[n], _("Must {goal}.", goal=names.goal(field, n))) for n in (0, 1)] if field else []


def known_answer(context: Context, view: View, question: str) -> str | None:
    field = context.fields.get(view.encounter)

    def named(*ways: str) -> bool:
        return PLAIN_ENGLISH.find(ways, question) is not None

    for spell in context.castable.values():
        if named(spell.name.removeprefix("The ")):
            return f"{spell.name}, {names.card_in_full(context, spell.id, feud=not field or field.feud)}"
    topic = topic_for(rulebook.core() + rulebook.finer_points(), question, PLAIN_ENGLISH)
    figures, treasures = (view.scene.figures, view.scene.treasures) if view.scene else ((), ())
    told = []
    for character in context.pack.characters:
        alike = [each for each in figures if each.card.id == character.id]
        if named(character.name, *(each.tag for each in alike)):
            card = alike[0].card if alike else character
            told += [f"{card.name}: {card.text} {names.profile(context, card)}"]
            told += [_("{name} is {where}.", name=each.name, where=whereabouts(each)) for each in alike]
    for each in (each for each in treasures if named(each.tag, each.name.split()[-1])):
        where = {"name": each.name, "at": each.at, "goal": each.goal}
        told.append(capital(_("{name} is in {at}, and scores in {goal}.", **where)))
    if field and mentions(_("win|goal|objective|aim|point of|supposed to"), question):
        told += [f"{name}: {goal}" for name, goal in goals(context, view)]
    elif (
        view.sides
        and mentions(_("how much|how many"), question)
        and mentions(_("have|left|got"), question)
        and not told
    ):
        told += [board.stores(view, side) for side in (0, 1)]
    elif topic:
        told.append(topic.text)
    return " ".join(told[:8]) or None


def no_answer() -> str:
    return _("I can answer about a rule, a character or a card, by name. Type rules for the rules, or hint for a move.")
