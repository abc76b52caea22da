"""The guided start, which lasts two rounds."""

from collections.abc import Iterator

from gm.games.dark_rituals import names
from gm.kit import Lesson, _
from rules.dark_rituals.bot.reflexes import Turn
from rules.dark_rituals.context import Context

_ROUNDS = 2


def lessons(context: Context, turn: Turn) -> Iterator[Lesson]:
    key, view = turn.ask.key, turn.view
    if view.round > _ROUNDS:
        text = _("Those are the basics. Type hint for a few good plans, or ask about any character or card.")
        yield Lesson("end", text, last=True)
    elif key == "order":
        yield from _ordering(context, turn)
    elif key in (texts := _one_offs()):
        yield Lesson(key, texts[key])


def _one_offs() -> dict[str, str]:
    return {
        "encounter": _("The first Encounter on the list is the one to learn on."),
        "side": _("The sides are evenly matched. Take the first."),
        "muster": _("Each place takes one of its own kind. Those past the first few wait in Reserve, to be Summoned."),
        "defence": _(
            "You are hit. Defending costs Stamina, and each Block cancels a Hit. Always defend a Witch or a Hero."
        ),
        "luck": _("Three Ingredients buy a reroll. Save them for a roll that would decide a fight."),
        "discard": _("Your hand is refilled to three. Discard what needs more Aura than you have."),
    }


def _ordering(context: Context, turn: Turn) -> Iterator[Lesson]:
    view, field = turn.view, context.fields[turn.view.encounter]
    assert view.you is not None
    side, steps = view.sides[view.you], view.draft.split()
    verbs = {step.split()[1] for step in turn.choices("order", "order") if " " in step}
    if len(steps) > 1:
        yield Lesson("where", _("Areas are named by column and row. Pick one that is nearer to what you are after."))
    elif steps or view.active:
        if "take" in verbs:
            yield Lesson("take", _("Your Treasure is here. Pick it up, and then carry it to where it scores."))
        if "attack" in verbs:
            yield Lesson("attack", _("An enemy is in reach. Each Hit that is not blocked is a Wound. Attack."))
        if view.active:
            yield Lesson(
                "second", _("A character has two Actions. Take another, or stop, and the other side has a turn.")
            )
        yield Lesson(
            "what", _("Each Action shows its cost in Stamina, which your whole side shares. Start with a Move.")
        )
        if "summon" in verbs:
            yield Lesson("summon", _("A Witch can Summon from your Reserve, or cast a card from your hand."))
    else:
        goal = names.goal(field, view.you)
        yield Lesson("who", _("To win, you must {goal}. Sides take turns to use one character. Pick one.", goal=goal))
        if side.ready <= side.exhausted:
            yield Lesson(
                "stamina", _("Only half of your spent Stamina comes back each round. Keep some to defend, and pass.")
            )
        if side.legion:
            yield Lesson("aura", _("Each enemy that you defeat gives a Soul and 1 Aura. Aura unlocks stronger cards."))
        yield Lesson("burning", _("A Witch with no health left burns, until another stands with her and saves her."))
        yield Lesson(
            "herbs", _("Gather Botanicals for Ingredients. They buy rerolls, and Heroes brew spells with them.")
        )
        yield Lesson("words", _("Each character acts once a round. You can also give a whole order in words."))
