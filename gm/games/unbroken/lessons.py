"""The guided start, which lasts the first level."""

from collections.abc import Iterator

from gm.kit import Lesson, _
from rules.unbroken.bot import Turn


def lessons(turn: Turn) -> Iterator[Lesson]:
    key, run = turn.ask.key, turn.view.run
    if run.level > 1:
        text = _(
            "The next monster is far tougher, so find wood or metal for a weapon. Focus makes medium effort, for big "
            "blows, and Plan makes cunning, for tricks. Type hint whenever you want advice."
        )
        yield Lesson("end", text, last=True)
    elif key == "prepare":
        yield from _preparing(turn)
    elif key == "turn":
        yield from _fighting(turn)
    elif key == "encounter":
        if any(deal.effect.commit for deal in turn.view.deals):
            yield Lesson("commit", _("A card that commits you makes you take the next one unseen, whatever it costs."))
        yield Lesson(
            "card", _("Take a card that gives wood, metal or food. If neither is worth its price, rest on one.")
        )
        yield Lesson(
            "rest", _("Resting gives as much small effort as the card's time. Long cards are the best to rest on.")
        )
    elif key in (texts := _one_offs()):
        yield Lesson(key, texts[key])


def _one_offs() -> dict[str, str]:
    return {
        "character": _("Any of these can get out. Pick whoever you like the sound of."),
        "approach": _("A trick skips the fight, and its reward. Fight, unless your effort is nearly gone."),
        "react": _("The monster has rolled, and the blow has not landed. Spend a reaction on a big one."),
        "skill": _("A kill earns a skill, which you keep. Pick either."),
        "hunger": _("Now you must eat. Food gives effort, and going without costs it. Eat if you can."),
    }


def _preparing(turn: Turn) -> Iterator[Lesson]:
    run, verbs = turn.view.run, {deal.verb for deal in turn.view.deals if not deal.barred}
    if run.stock["time"] <= 2 and "face" in verbs:
        yield Lesson("face", _("Time is nearly out, and at 0 the monster ambushes you. Pick Face the monster."))
    if "craft" in verbs:
        yield Lesson("craft", _("You have enough to make a weapon. It saves more effort than it costs, so craft it."))
    yield Lesson(
        "explore",
        _("Small effort is both your life and your money. A monster comes when time runs out, so get ready: Explore."),
    )
    if "scout" in verbs:
        yield Lesson(
            "scout", _("Scout shows which monster is waiting, and gives you its weakness to use once. Try it.")
        )
    yield Lesson("gather", _("Keep exploring while you have time. You want a weapon, and 1 food for afterwards."))


def _fighting(turn: Turn) -> Iterator[Lesson]:
    verbs = {deal.verb for deal in turn.view.deals if not deal.barred}
    if turn.view.foe and turn.view.foe.armour_left:
        yield Lesson("armour", _("Its armour stops wounds. Break that first, or use something that ignores it."))
    if "weakness" in verbs:
        yield Lesson("weakness", _("You scouted, so its weakness is on your list. It is your best blow: use it."))
    yield Lesson("attack", _("Your attacks never miss, but each costs effort, and then the monster rolls. Attack."))
    yield Lesson("table", _("Type facts to see what each face of the monster's die does. It takes no turn."))
