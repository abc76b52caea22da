"""The numbered things to pick at each ask."""

from gm.games.antiquarian import names
from gm.kit import MenuItem, _, capital
from rules.antiquarian import pools
from rules.antiquarian.bot import Turn, picking
from rules.antiquarian.context import SIDES, Context
from rules.antiquarian.harm import WAYS_TO_RESIST, resistance_dice
from rules.antiquarian.stats import PERSONALITY_POINT, ROLE_POINTS
from rules.antiquarian.view import Idea, View
from rules.kernel.decision import Decision
from rules.kernel.shapes import One
from rules.kernel.slots import fill


def menu(context: Context, turn: Turn) -> list[MenuItem]:
    match turn.ask.key:
        case "act":
            return _things_to_do(turn)
        case "harm":
            return _ways_to_resist(turn)
        case "character":
            return _characters(context, turn)
        case "role" | "personality" | "research" | "blunder" | "prize" | "lead" | "frame" | "complication":
            option = turn.options[0]
            shape = option.shapes[0]
            assert isinstance(shape, One)
            return [
                MenuItem(Decision(option.kind, {shape.name: value}), *_described(context, turn, value, title))
                for value, title in shape.choices
            ]
    return []


def ability_labels(view: View, seat: str) -> dict[str, str]:
    newcomer = view.facing.newcomer if view.facing else ""
    showdown = view.facing and view.facing.prize_in_reach
    return {
        "recover": names.recoveries().get(view.heroes[seat].role or "", ""),
        "outgun": _("Draw the more dangerous weapon, and just win"),
        "modern": _("Solve it the modern way"),
        "stumble": _("Stumble on a clue"),
        "old_friend": _("Recognise {name} from the old days", name=newcomer),
        "tale": _("Tell the tale of the Peril"),
        "produce": _("Produce a hidden tool or weapon"),
        "wonder": _("Ask the Keeper about this ancient thing"),
        "grab": _("Just take the Prize")
        if showdown
        else _("Help yourself to something from {name}", name=newcomer or _("them")),
    }


def _things_to_do(turn: Turn) -> list[MenuItem]:
    view = turn.view
    # Going back to an old place is legal and seldom wanted, so it is typed by name.
    wanted = [idea for idea in view.ideas if idea.attempt.aim != "travel" or idea.attempt.target == view.lead]
    items = [_roll(idea) for idea in wanted]
    costs = {
        "recover": _("gets all your composure back"),
        "tale": _("free; +1 die against it"),
        "old_friend": _("1 composure; +1 die in this scene"),
        "wonder": _("1 composure; +1 die"),
        "produce": _("1 composure; +1 die in this scene"),
    }
    for kind, label in ability_labels(view, turn.seat).items():
        if turn.offers(kind):
            items.append(MenuItem(Decision(kind), label, costs.get(kind, _("1 composure; no roll"))))
    return items


def _ways_to_resist(turn: Turn) -> list[MenuItem]:
    harm, hero = turn.view.harm, turn.view.heroes[turn.seat]
    assert harm
    ways = {way: group for way, group in ({"resist": harm.resist} | WAYS_TO_RESIST).items() if turn.offers(way)}
    return [
        MenuItem(Decision(way), names.ways_to_resist()[group], f"{names.groups()[group]}, {names.dice(dice)}")
        for way, group in ways.items()
        for dice in [resistance_dice(hero, group)]
    ]


def _roll(idea: Idea) -> MenuItem:
    attempt, dice = idea.attempt, names.dice(pools.size(idea.pool))
    if attempt.stat is None:
        return MenuItem(picking(idea), _("Travel to {place}", place=idea.title), dice)
    note = f"{names.stats()[attempt.stat]}, {dice}"
    note = _("a key; {note}", note=note) if attempt.aim == "key" else note
    return MenuItem(picking(idea), idea.title or names.aims()[attempt.aim], note)


def _characters(context: Context, turn: Turn) -> list[MenuItem]:
    items = []
    for card in map(context.cards.ready_made.__getitem__, turn.choices("ready", "character")):
        best = names.stat_line({stat: points for stat, points in card.stats.items() if points > 1})
        title = f"{card.name}, {names.character(card.personality, card.role)}"
        items.append(MenuItem(Decision("ready", {"character": card.id}), title, best))
    items.append(MenuItem(Decision("build"), _("Make your own"), _("a few short questions")))
    return [*items, MenuItem(Decision("retire"), _("Bring in nobody"))] if turn.offers("retire") else items


def _described(context: Context, turn: Turn, value: str, title: str) -> tuple[str, str]:
    match turn.ask.key:
        case "role":
            groups = [names.groups()[group] for role, some in ROLE_POINTS.items() if role == value for group in some]
            points = " + ".join(groups) or _("any one stat, twice")
            return names.roles()[value], f"{points}; {names.gifts()[value]}"
        case "personality":
            (stat,) = (stat for personality, stat in PERSONALITY_POINT.items() if personality == value)
            return names.personalities()[value], f"+1 {names.stats()[stat]}; {names.gifts()[value]}"
        case "research":
            return f"{capital(names.fields()[value])}: {names.studies()[value]}", ""
        case "blunder":
            return (_("Find a key"), "") if value == "key" else (_("Gain an edge"), _("+1 die on the next roll"))
        case "prize":
            return capital(title), fill(context.cards.prizes[value].legend, turn.view.slots | {"prize": title})
        case "frame":
            return title, fill(context.cards.scenes[value].text, turn.view.slots)
        case "complication" if value in SIDES:
            return _("Let {side} make a move", side=names.sides()[value]), ""
        case "complication":
            card = context.cards.complications.get(value)
            return title, names.costs()[card.effect if card else "trap"]
    return title, ""
