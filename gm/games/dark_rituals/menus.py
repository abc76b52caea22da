"""The numbered choices of each ask. The board lists them, a typed number picks one, and menus take their titles."""

from collections.abc import Sequence
from dataclasses import replace

from gm.games.dark_rituals import names
from gm.games.dark_rituals.order_words import OrderWords
from gm.kit import MenuItem, _, ngettext, shortened
from rules.dark_rituals.bot.reflexes import Turn, reroll_gains
from rules.dark_rituals.choices import legal_orders
from rules.dark_rituals.context import Context
from rules.dark_rituals.demons import calls
from rules.dark_rituals.game import DarkRituals
from rules.dark_rituals.numbers import LUCK_INGREDIENTS, MOUNT_COSTS
from rules.dark_rituals.opening import on_offer
from rules.dark_rituals.ordering import branches, next_steps
from rules.dark_rituals.rounds import card_of
from rules.dark_rituals.state import State
from rules.kernel.asks import Option
from rules.kernel.decision import Decision
from rules.kernel.shapes import Choice, One, Shape, Some

# Discord's limit for an entry in a menu.
_LONGEST_TITLE = 100


def as_seen(turn: Turn) -> State:
    """The rules' own helpers work on a state, and this one has only what the seat knows."""
    assert turn.redeal
    state: State = turn.redeal("as seen")
    return state


def menu(context: Context, turn: Turn) -> list[MenuItem]:
    key, view = turn.ask.key, turn.view
    match key:
        case "encounter":
            played = {card: _("; played before") for card in context.seen}
            return [
                MenuItem(Decision(key, {key: each.id}), each.name, each.summary + played.get(each.id, ""))
                for each in on_offer(context)
            ]
        case "side":
            field = context.fields[view.encounter]
            leaders = [", ".join(f.name for f in side if f.card.kind in ("witch", "hero")) for side in field.sides]
            forces = list(enumerate(field.encounter.forces))
            printed = [MenuItem(Decision(key, {key: force.id}), field.names[n], leaders[n]) for n, force in forces]
            return printed + [
                MenuItem(Decision(key, {key: force.id, "build": True}), _("Build Force {n}", n=n + 1), field.titles[n])
                for n, force in (forces if context.may_build and not context.build else ())
            ]
        case "muster":
            cards = [context.characters[who] for who in turn.choices("enlist", "who")]
            picks = [MenuItem(Decision("enlist", {"who": c.id}), c.name, names.profile(context, c)) for c in cards]
            return [*picks, *_bare(turn)]
        case "bampf":
            state = as_seen(turn)
            words, orders = OrderWords(context, state), calls(context, state, turn.ask.data["side"])
            return [MenuItem(Decision(key, {"order": path}), words.whole(order)) for path, order in orders.items()]
        case "order":
            state = as_seen(turn)
            words, steps = OrderWords(context, state), next_steps(context, state).items()
            return [words.item(path, orders) for path, orders in steps]
        case "discard" | "stack_deck":
            return [_card(context, turn, choice) for choice in _several(turn).choices]
        case "remount":
            jockeys = map(view.figure, turn.choices("mount", "who"))
            costs = [(each, names.stamina(MOUNT_COSTS[each.card.kind])) for each in jockeys]
            items = [MenuItem(Decision("mount", {"who": each.id}), each.name, cost) for each, cost in costs]
            return [*items, MenuItem(Decision("decline"), label(turn, "decline"))]
        case "luck":
            dice = [die for die, gain in reroll_gains(view).items() if gain > 0] or [_likeliest_die(turn)]
            title = ngettext("Use Luck on die {dice}", "Use Luck on dice {dice}", len(dice), dice=", ".join(dice))
            luck = MenuItem(Decision("luck", {"dice": dice}), title, _("{n} Ingredients", n=LUCK_INGREDIENTS))
            return [luck, *_bare(turn)]
    return _bare(turn)


def on_the_map(context: Context, turn: Turn) -> list[MenuItem]:
    """Every order, and every step on the way to one."""
    if turn.ask.key != "order":
        return []
    state = as_seen(turn)
    words, items, drafts = OrderWords(context, state), [], [("", legal_orders(context, state))]
    for draft, possible in drafts:
        for path, orders in branches(words.field, possible, draft).items():
            is_whole = len(orders) == 1 and " " in path
            items.append(words.item(orders[0].written(words.field) if is_whole else path, orders))
            drafts += [] if is_whole else [(path, orders)]
    return items


def _likeliest_die(turn: Turn) -> str:
    gains = reroll_gains(turn.view)
    return max(gains, key=gains.__getitem__)


def label(turn: Turn, kind: str) -> str:
    view = turn.view
    if kind == "defend" and view.clash:
        card = view.figure(view.clash.target).card
        return _("Defend with {dice}, for {cost}", dice=names.dice(card.defence), cost=names.stamina(card.defence_cost))
    if kind == "decline":
        declining = {"luck": _("Let the roll stand"), "dislodge": _("Deal the Wounds"), "remount": _("Stay on foot")}
        return declining[turn.ask.key]
    if kind == "order":
        return _("Choose what, or where") if view.draft or view.active else _("Choose who acts")
    return {
        "encounter": _("Choose an Encounter"),
        "side": _("Choose your side"),
        "enlist": _("Fill this place"),
        "ready": _("Keep the rest as they are"),
        "bampf": _("Play Bampf"),
        "back": _("Start the order again"),
        "done": _("No second Action"),
        "pass": _("Pass for the rest of the round"),
        "standing": _("Set a standing answer"),
        "endure": _("Take the Hits"),
        "always_defend": _("Defend, now and always"),
        "luck": _("Use Luck, for {n} Ingredients", n=LUCK_INGREDIENTS),
        "relentless": _("Reroll the blanks, for nothing"),
        "never_luck": _("Never ask about Luck"),
        "dislodge": _("Dislodge the Rider, for 1 Wound instead"),
        "mount": _("Jump on"),
        "stack": _("Add two cards to its deck"),
        "discard": _("Discard"),
        "keep": _("Keep the hand"),
        "always_keep": _("Keep the hand, now and always"),
        "tell": _("Tell it"),
    }[kind]


def titled(game: DarkRituals, turn: Turn) -> Sequence[Option]:
    if not any(isinstance(shape, One | Some) for option in turn.options for shape in option.shapes):
        return turn.options
    titles = names.standing_answers()
    if turn.ask.key == "luck" and (clash := turn.view.clash):
        faces = enumerate(clash.defence or clash.attack, 1)
        titles |= {str(n): _("Die {n}, which shows {face}", n=n, face=face) for n, face in faces}
    else:
        for item in menu(game.context, turn):
            for value in list(item.decision.args.values())[:1]:
                titles.setdefault(value if isinstance(value, str) else value[0], item.in_full)

    def with_titles(shape: Shape) -> Shape:
        if not isinstance(shape, One | Some):
            return shape
        choices = tuple(Choice(value, shortened(titles[value], _LONGEST_TITLE)) for value, _title in shape.choices)
        return replace(shape, choices=choices)

    return [replace(option, shapes=tuple(map(with_titles, option.shapes))) for option in turn.options]


def _bare(turn: Turn) -> list[MenuItem]:
    return [MenuItem(Decision(option.kind), label(turn, option.kind)) for option in turn.options if not option.shapes]


def _several(turn: Turn) -> Some:
    (shape,) = turn.options[0].shapes
    assert isinstance(shape, Some)
    return shape


def _card(context: Context, turn: Turn, choice: Choice) -> MenuItem:
    decision = Decision(turn.options[0].kind, {"cards": [choice.value]})
    if turn.ask.key == "stack_deck":
        card = context.demon_cards[choice.value]
        return MenuItem(decision, card.name, names.demon_card(card))
    text = names.card_in_full(context, card_of(choice.value), feud=context.fields[turn.view.encounter].feud)
    return MenuItem(decision, context.spells[card_of(choice.value)].name, text.removesuffix("."))
