"""The decisions that need no search."""

from rules.dark_rituals.context import Context
from rules.dark_rituals.numbers import ATTACK_DIE, DEFENCE_DIE
from rules.dark_rituals.view import View
from rules.kernel.decision import Decision, Situation
from rules.kernel.deck import freshest
from rules.kernel.shapes import Some

Turn = Situation[View]

# Wounds that a reroll must be expected to swing, to be worth three Ingredients.
_WORTH_LUCK = 1.2


def react(context: Context, turn: Turn) -> Decision:
    match turn.ask.key:
        case "encounter" | "side":
            key = turn.ask.key
            return Decision(key, {key: turn.chance.pick(freshest(turn.choices(key, key), context.seen), key)})
        case "muster":
            return Decision("ready")
        case "bampf":
            return Decision("bampf", {"order": turn.chance.pick(turn.choices("bampf", "order"), "bampf")})
        case "defence":
            return Decision("defend" if _worth_defending(turn.view) else "endure")
        case "luck":
            return _luck(turn)
        case "dislodge":
            return Decision("dislodge" if _worth_dislodging(turn.view) else "decline")
        case "remount":
            return Decision("mount", {"who": turn.choices("mount", "who")[0]})
        case "stack_deck":
            return _stack_deck(context, turn)
    return _discard(context, turn.view)


def _worth_defending(view: View) -> bool:
    """A Minion is let go when only the best of rolls could save it."""
    assert view.clash and view.scene
    target = view.figure(view.clash.target)
    carries = any(each.carrier == target.id for each in view.scene.treasures)
    needed = view.clash.hits - (target.card.health - target.wounds) + 1
    return target.card.kind not in ("minion", "creature") or carries or needed <= target.card.defence


def reroll_gains(view: View) -> dict[str, float]:
    """For each die of the latest roll, by its number: the Wounds that rolling it again should swing your way."""
    clash = view.clash
    assert clash
    faces, die = (clash.defence, DEFENCE_DIE) if clash.defence else (clash.attack, ATTACK_DIE)
    sign = 1 if (clash.attacking == view.you) != bool(clash.defence) else -1
    return {str(n): sign * (sum(die) / len(die) - face) for n, face in enumerate(faces, 1)}


def _luck(turn: Turn) -> Decision:
    if turn.offers("relentless"):
        return Decision("relentless")
    view, clash = turn.view, turn.view.clash
    assert clash
    target, gains = view.figure(clash.target), reroll_gains(view)
    dice = [n for n, gain in gains.items() if gain > 0]
    # Near the end of a character that matters, any swing is worth having.
    spare = target.card.health - target.wounds - (clash.hits - sum(clash.defence))
    stakes = 0.5 if target.card.kind in ("minion", "creature") else 2 if -1 <= spare <= 1 else 1
    worth_it = stakes * sum(gains[n] for n in dice) >= _WORTH_LUCK
    return Decision("luck", {"dice": dice}) if worth_it else Decision("decline")


def _worth_dislodging(view: View) -> bool:
    assert view.clash
    target, wounds = view.figure(view.clash.target), view.clash.hits - sum(view.clash.defence)
    return wounds <= 2 and wounds < target.card.health - target.wounds


def _stack_deck(context: Context, turn: Turn) -> Decision:
    (shape,) = turn.options[0].shapes
    assert isinstance(shape, Some) and turn.view.you is not None
    enemy = ("heroes", "serfs") if turn.view.sides[turn.view.you].legion else ("legion",)
    cards = [context.demon_cards[choice.value] for choice in shape.choices]
    cards.sort(key=lambda card: (card.prey not in enemy, -card.attacks, -card.move))
    return Decision("stack", {"cards": [card.id for card in cards[: shape.least]]})


def _discard(context: Context, view: View) -> Decision:
    """What the Aura will not soon allow, and any second copy."""
    assert view.you is not None
    aura = view.sides[view.you].aura
    cards = [c for c in dict.fromkeys(view.hand) if context.spells[c].needs > aura + 1 or view.hand.count(c) > 1]
    return Decision("discard", {"cards": cards}) if cards else Decision("keep")
