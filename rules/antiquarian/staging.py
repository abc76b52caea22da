"""Lets the Keeper put a scene of its own in a card's place, so that the story can follow from what the party did."""

from dataclasses import replace

from rules.antiquarian import pack as cards
from rules.antiquarian.context import Context
from rules.antiquarian.inventions import plain_ways
from rules.antiquarian.state import Scene, Staging, State
from rules.kernel.shapes import Json

LONGEST_TITLE, LONGEST_LINE = 60, 140


def may_be_restaged(context: Context, scene: Scene) -> bool:
    """A foe and the vault are the same whatever has happened."""
    return context.cards.scenes[scene.card].kind in ("clue", "obstacle", "escape")


def restage(context: Context, state: State, words: Json) -> bool:
    if not (state.scene and may_be_restaged(context, state.scene) and set(words) == {"title", "goal", "ways"}):
        return False
    title, goal, ways = words["title"], words["goal"], words["ways"]
    if not (isinstance(ways, list) and len(ways) == len(context.cards.scenes[state.scene.card].ways)):
        return False
    if not (_fits(title, LONGEST_TITLE) and all(_fits(line, LONGEST_LINE) for line in (goal, *ways))):
        return False
    state.scenes = (*state.scenes[:-1], replace(state.scene, staging=Staging(title, goal, tuple(ways))))
    return True


def card_as_staged(context: Context, scene: Scene) -> cards.Scene:
    """Each ask looks at its scene a dozen times, so the last is kept."""
    key, last = (scene.card, scene.staging), context.last_staged
    if not last or last[0] != key:
        last = context.last_staged = key, _staged(context, *key)
    return last[1]


def _staged(context: Context, card_id: str, own: Staging | None) -> cards.Scene:
    card, house = context.cards.scenes[card_id], context.pack.house
    if not own:
        return card
    plain = plain_ways(house, [way.stat for way in card.ways])
    ways = (
        tuple(replace(way, do=do, knack=was.knack) for way, was, do in zip(plain, card.ways, own.ways, strict=False))
        or plain
    )
    won, modern = house.any_clue if card.kind == "clue" else house.any_win, card.modern and house.any_modern_way
    return replace(
        card, title=own.title, goal=own.goal, ways=ways, won=won, lost="", shut="", modern=modern, stranger=""
    )


def _fits(text: object, longest: int) -> bool:
    """Braces would be taken for a pack's slots."""
    return isinstance(text, str) and 0 < len(text) <= longest and not {*"{}"} & {*text}
