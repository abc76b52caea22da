"""Where a race stands after events that older rules caused. Events hold no map, so its level begins again."""

from collections.abc import Sequence

from rules.kernel.asks import Event
from rules.kernel.shapes import Json
from rules.kernel.steps import Frame
from rules.project_amulet import descent
from rules.project_amulet.state import Hero, Play


def catch_up(play: Play, events: Sequence[Event]) -> None:
    state, depth = play.state, play.state.level.depth
    for event in events:
        data, hero = event.data, state.heroes.get(event.data.get("seat", ""))
        match event.type:
            case "level":
                depth = data["depth"]
            case "countdown":
                for each in state.heroes.values():
                    each.health = max(1, each.health - 1)
            case "life" | "fell":
                state.lives, state.lives_earned = data["lives"], state.lives_earned + (event.type == "life")
            case "destroyed" if hero:
                hero.gold += data["gold"]
                state.slain += (data["foe"],) * (data["foe"] in play.context.bosses)
            case "tally":
                state.ending = data["ending"]
        state.round = data.get("round", state.round)
        for part in [data, *data.get("parts", ())] if hero else ():
            assert hero
            _follow(play, hero, part)
    for hero in state.heroes.values():
        hero.status = "standing" if hero.health else "fallen"
    state.amulet, state.moments, state.flow.stack = "unseen", (), [Frame("advance")]
    descent.begin_level(play, depth, treasure=False)
    state.moments = ()


def _follow(play: Play, hero: Hero, part: Json) -> None:
    hero.health = part.get("health", hero.health)
    find = play.context.finds[part["find"]] if part.get("part") == "take" else None
    effect = find.effect if find else ""
    hero.gold += find.amount if find and effect in ("gold", "amulet") else 0
    hero.keys += (effect == "key") - (part.get("part") == "unlock")
    hero.potions += (effect == "potion") - (part.get("part") == "potion")
