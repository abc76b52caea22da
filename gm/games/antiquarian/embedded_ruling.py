"""Puts a deed to the embedded judge, which says what stat it takes and whether it could work on this obstacle."""

from gm.games.antiquarian import names
from gm.games.antiquarian.house import House
from gm.games.antiquarian.house_ruling import deed
from gm.kit import ModelCaller, _, listed
from rules.antiquarian.bot import Turn
from rules.antiquarian.pack import Scene
from rules.antiquarian.staging import card_as_staged
from rules.antiquarian.stats import GROUPS, STATS
from rules.kernel.decision import Decision
from rules.kernel.shapes import Json


async def rule(house: House, turn: Turn, caller: ModelCaller) -> Decision | None:
    """What a deed is for is read from its words. Only a try at the obstacle itself is judged."""
    view, by_words = turn.view, house.decide(turn)
    if (
        not (view.facing and view.attempt)
        or by_words.args.get("aim") != "overcome"
        or house.ruling.way_meant(view, deed(view))
    ):
        return None
    card, goal = card_as_staged(house.context, view.facing.scene), view.facing.goal
    scene, hero = view.facing.scene, view.heroes[view.attempt.attempt.seat]
    # A listed way serves once, so whoever comes back to a stat must make a case for it.
    tried = hero.last_stat if scene.wins or scene.losses else None
    found = await caller.embedded(as_a_case(card, f"{goal}. {scene.text}", deed(view), tried))
    if found is None or found.get("stat") not in range(len(STATS)):
        return None
    fitting = listed(dict.fromkeys(names.stats()[way.stat] for way in card.ways))
    match found.get("verdict"):
        case "sound":
            return Decision("roll", house.ruling.roll(turn, "overcome", STATS[found["stat"]]))
        case "unsure":
            text = _("How would that help you {goal}? Tell it again, with how.", goal=goal)
        case "vague":
            text = _("That gives the dice nothing to go on. What do you actually do, to {goal}?", goal=goal)
        case _:
            text = _(
                "I do not see how that helps you {goal}. What would serve here: {stats}.",
                goal=goal,
                stats=fitting,
            )
    return Decision("refuse", {"text": text})


def as_a_case(card: Scene, obstacle: str, told: str, tried: str | None = None) -> Json:
    ways = [(way.do, STATS.index(way.stat)) for way in card.ways]
    stats, foe = {way.stat for way in card.ways}, card.kind == "foe"
    # A foe that can be fought in one way can be fought in any.
    stats |= set(GROUPS["action"]) if foe and stats & set(GROUPS["action"]) else set()
    suits = [number for number, stat in enumerate(STATS) if stat in stats and stat != tried]
    return {"problem": obstacle, "solution": told, "ways": ways, "foe": foe, "suits": suits}
