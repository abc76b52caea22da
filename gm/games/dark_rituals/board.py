"""The map, the two sides' stores, and the things to pick."""

from dataclasses import replace

from gm.games.dark_rituals import names
from gm.games.dark_rituals.chart import chart
from gm.games.dark_rituals.menus import menu
from gm.kit import Board, Gloss, Glossary, Meter, _, as_cards
from rules.dark_rituals.bot.reflexes import Turn
from rules.dark_rituals.context import Context
from rules.dark_rituals.view import FigureView, View


def board(context: Context, view: View, turn: Turn | None) -> Board:
    """A Reaction is asked with no map, so that the dice which led to it stay on the screen."""
    cards = as_cards(menu(context, turn) if turn else ())
    if not view.scene:
        return Board(_("Dark Rituals"), None, (), cards, listed=True)
    if not view.sides:
        return Board(view.scene.map.name, None, (), cards, listed=True)
    place = _("{map}, round {n} of {of}", map=view.scene.map.name, n=view.round, of=view.rounds)
    if turn and turn.ask.key != "order":
        return Board(place, None, (stores(view, view.you or 0),), cards, listed=True)
    if turn and view.draft:
        drawn = replace(chart(view), legend="")
        return Board(place, None, (stores(view, view.turn),), cards, listed=True, chart=drawn)
    return Board(place, None, tuple(_notes(context, view)), cards, _meters(view), listed=True, chart=chart(view))


def glossary(context: Context, view: View) -> Glossary:
    if not view.scene:
        return {}
    words = {
        "circle": Gloss(_("A Summoning Circle"), _("Witches bring their Reserves here.")),
        "botanicals": Gloss(_("Botanicals"), _("Gather them for Ingredients.")),
        "blockade": Gloss(_("A Blockade"), _("It stops movement until it is broken.")),
    }
    for each in view.scene.figures:
        words[each.id] = Gloss(f"{each.name} ({health(each)})", names.profile(context, each.card))
    for treasure in view.scene.treasures:
        told = {"side": view.sides[treasure.side].name if view.sides else "", "area": treasure.goal}
        words[f"treasure {treasure.id}"] = Gloss(treasure.name, _("{side}: it scores in {area}.", **told))
    return words


def stores(view: View, number: int) -> str:
    return f"{owner(view, number)}: {holdings(view, number)}"


def owner(view: View, number: int) -> str:
    return _("You") if number == view.you else view.sides[number].name


def holdings(view: View, number: int) -> str:
    side = view.sides[number]
    parts = [_("Stamina {n}", n=side.ready)]
    counts = {
        _("{n} exhausted", n=side.exhausted): side.exhausted,
        _("{n} locked", n=(locked := sum(curse.locked for curse in side.curses))): locked,
    }
    parts[0] += f" ({spent})" if (spent := ", ".join(told for told, n in counts.items() if n)) else ""
    parts += [_("Aura {n}", n=side.aura), _("Souls {n}", n=side.souls)] if side.souls else []
    parts += [_("Ingredients {n}", n=len(side.ingredients))] if side.ingredients else []
    parts += [_("passed")] if side.passed else []
    return ", ".join(parts) + "."


def health(figure: FigureView) -> str:
    return f"{figure.card.health - figure.wounds}/{figure.card.health}"


def _meters(view: View) -> tuple[Meter, ...]:
    assert view.scene
    meters = []
    for number, side in enumerate(view.sides):
        witches = [each for each in view.scene.figures if each.card.kind == "witch"]
        score = (side.tokens, side.tokens_needed) if side.legion else (sum(w.down for w in witches), len(witches))
        meters.append(Meter(side.name, min(score), score[1], number == (view.you or 0)))
    return tuple(meters)


def _notes(context: Context, view: View) -> list[str]:
    assert view.scene
    near = view.you or 0
    notes = [stores(view, near), stores(view, 1 - near)]
    if hurt := [f"{each.name} {health(each)}" for each in view.scene.figures if each.wounds]:
        notes.append(_("Health: {hurt}.", hurt=", ".join(hurt)))
    if view.you is not None and (held := view.hand + view.sides[view.you].plagues):
        notes.append(_("Hand: {cards}.", cards=", ".join(names.card_name(context, card) for card in held)))
    if view.control and (mount := next((each for each in view.scene.figures if "mount" in each.card.traits), None)):
        notes.append(f"{mount.name}: {names.demon_card(context.demon_cards[view.control])}.")
    return notes
