"""The guided start, which lasts the first level."""

from collections.abc import Iterator

from gm.kit import Lesson, _
from rules.project_amulet.bot import Turn


def lessons(turn: Turn) -> Iterator[Lesson]:
    level = turn.view.level
    if turn.ask.key == "hero":
        yield Lesson("hero", _("Pick a hero. The first on the list is the most forgiving."))
    elif level.depth > 1 or level.closes:
        text = _("You know all that you need. Deeper levels have worse in them. Type hint whenever you want advice.")
        yield Lesson("end", text, last=True)
    elif turn.ask.key == "orders":
        yield from (_in_danger if level.hunters(turn.view.heroes[turn.seat].room) else _at_leisure)(turn)


def _in_danger(turn: Turn) -> Iterator[Lesson]:
    hero, verbs = turn.view.heroes[turn.seat], _verbs(turn)
    if hero.swarmed:
        yield Lesson(
            "swarmed", _("You lost a contest by 8, and are swarmed. Fight until it lets go, or drink a potion.")
        )
    yield Lesson(
        "fight",
        _("Monsters! An attack with no odds beside it always lands. Pick it, and it is kept up for three actions."),
    )
    if "potion" in verbs:
        yield Lesson("potion", _("A potion hits every foe here with no contest. Save it for a big swarm or a wraith."))
    if verbs & {"talk", "hide"}:
        yield Lesson("ruse", _("You need not fight. Try talk, hide or scare: win the contest, and you can walk past."))
    yield Lesson("run", _("A swarm gets quicker each round that you stay. If it is too big, run for an exit early."))


def _at_leisure(turn: Turn) -> Iterator[Lesson]:
    verbs = _verbs(turn)
    if not turn.view.round:
        yield Lesson(
            "walk", _("You are the capital letter on the map. Somewhere on this level is a Stair. Pick an exit.")
        )
    if "study" in verbs:
        yield Lesson("study", _("A jug, a chest or a sigil may be a trap. Study it before you take it."))
    if verbs & {"take", "loot"}:
        yield Lesson("loot", _("Food heals, keys open locks, and gold earns spare lives. Take what is here."))
    if "shoot" in verbs:
        yield Lesson("generator", _("A generator keeps making monsters. Shoot it, or leave before it does."))
    if "stair" in verbs:
        yield Lesson("stair", _("You have found the Stair. It gives 10 Health, and leads down. Take it when you like."))
    if verbs & {"pick", "search"}:
        yield Lesson("lock", _("A lock takes a key or some time. A hollow wall may have a hoard behind it."))
    if turn.view.round:
        yield Lesson(
            "clock", _("Every 10 actions costs you 1 Health, so keep moving. You can queue up to three orders.")
        )


def _verbs(turn: Turn) -> set[str]:
    return {order.partition(":")[0] for order in turn.choices("order", "order")}
