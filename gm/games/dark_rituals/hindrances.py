"""Why an order cannot be carried out, in terms of the rule that stops it."""

from gm.games.dark_rituals import names
from gm.games.dark_rituals.order_words import OrderWords
from gm.games.dark_rituals.wishes import Wish
from gm.kit import _, listed
from rules.dark_rituals import movement
from rules.dark_rituals.choices import at_any_price, ready_figures
from rules.dark_rituals.context import Context
from rules.dark_rituals.field import NOBODY, Figure
from rules.dark_rituals.ordering import draft_of
from rules.dark_rituals.state import State


def hindrance(context: Context, state: State, wish: Wish) -> str:
    field = context.fields[state.encounter]
    ready, chosen = ready_figures(field, state), draft_of(field, state).split()[:1]
    actors = [each for each in ready if (each.index in wish.actor if wish.actor else not chosen or [each.id] == chosen)]
    if wish.actor and not actors:
        named = [field.figures[int(each)] for each in sorted(wish.actor)]
        return _unready(state, next((each for each in named if each.side == state.turn), named[0]), field.figures)
    enemies, stamina = movement.enemies_of(field, state, state.turn), state.sides[state.turn].ready
    possible = [order for each in actors for order in at_any_price(context, state, each, enemies)]
    if dear := [order.cost for order in possible if wish.fits(order) or wish.only_names_someone]:
        return _("That costs {cost} Stamina, and you have {n}.", cost=min(dear), n=stamina)
    cards = sorted(str(card) for each in wish.things if each.sort == "card" for card in each.values)
    if cards:
        return _uncast(context, state, cards[0], actors)
    if not wish.verbs and not any(each.sort in ("area", "way") or each.link for each in wish.things):
        return _("Say what to do as well, such as attack, move or pick up.")
    who = actors[0].name if len(actors) == 1 else _("Nobody")
    if not wish.verbs or "move" in wish.verbs:
        moves = [field.areas[order.area] for order in possible if order.verb in ("move", "ride")]
        if len(actors) == 1 and moves:
            return _("{who} cannot get there now. One Move reaches {areas}.", who=who, areas=listed(moves))
        if len(actors) == 1 and state.stands(actors[0].index) and actors[0].index != state.rider:
            return _("{who} cannot leave: only the Agile can Evade an Agile enemy.", who=who)
    alike = [order for order in possible if order.verb in wish.verbs and order.cost <= stamina]
    if alike:
        instead = dict.fromkeys(OrderWords(context, state).whole(order) for order in alike[:4])
        return _("That is not possible. You could type: {orders}.", orders="; ".join(instead))
    return " ".join(filter(None, [_("That is not possible now."), *(_needs().get(str(v), "") for v in wish.verbs)]))


def _needs() -> dict[str, str]:
    return {
        "attack": _("An Attack needs an enemy in the same Area, or within range around any walls."),
        "summon": _("A Witch Summons, from the Reserve. A Minion may only when no Witch of its side stands."),
        "take": _("A Minion picks up its own side's Treasure, from the Area that it is in."),
        "gather": _("Botanicals are gathered in an Area marked %."),
        "save": _("A Witch saves a burning Witch in her own Area."),
        "cast": _("Only Witches and Heroes cast, and a spell needs a target in range."),
        "brew": _("A Hero brews with one Ingredient, up to Alchemy 4."),
        "bampf": _("Bampf must be in play and unspent, and needs Aura 5 or Alchemy 4."),
    }


def _unready(state: State, figure: Figure, figures: tuple[Figure, ...]) -> str:
    name = figure.name
    if figure.side != state.turn:
        return _("{name} is not yours to command. To attack, type: attack {name}.", name=name)
    if state.at[figure.index] < 0:
        return _("{name} is not on the map, and must be Summoned first.", name=name)
    if state.active not in (NOBODY, figure.index):
        return _("{other} is still acting. Type done to stop there.", other=figures[state.active].name)
    if state.down[figure.index] and figure.burns:
        return _("{name} is burning, and must be saved first.", name=name)
    if not figure.card.speed:
        return _("{name} is too frightened to act.", name=name)
    return _("{name} cannot act again this round.", name=name)


def _uncast(context: Context, state: State, card: str, actors: list[Figure]) -> str:
    side, name = state.sides[state.turn], names.card_name(context, card)
    casters = [each for each in actors if each.card.kind in ("witch", "hero")]
    if not casters:
        return _("Only a Witch or a Hero casts, and none that could is ready.")
    if card not in (*side.hand, *side.plagues, *(each.card.spell for each in casters)):
        return _("{name} is not in your hand.", name=name)
    rule = names.card_in_full(context, card, feud=context.fields[state.encounter].feud)
    return _("{name} cannot be cast like that now. It is {rule}", name=name, rule=rule)
