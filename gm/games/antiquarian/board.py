"""The clocks, the character sheets and the things to pick."""

from gm.games.antiquarian import names
from gm.games.antiquarian.menus import menu
from gm.kit import Board, Card, Gloss, Glossary, Meter, Sheet, _, as_cards, capital, listed
from rules.antiquarian import pace
from rules.antiquarian.bot import Turn
from rules.antiquarian.context import PERIL, RIVALS, Context
from rules.antiquarian.harm import resistance_dice
from rules.antiquarian.state import Hero
from rules.antiquarian.stats import COMPOSURE, GROUPS
from rules.antiquarian.view import View
from rules.kernel.shapes import One, Some, Spread


def board(context: Context, view: View, turn: Turn | None) -> Board:
    cards = as_cards(menu(context, turn) if turn else ())
    if not view.locale:
        return Board(_("The party gathers"), None, (), tuple(cards or _stat_cards(view, turn)), listed=True)
    place = f"{capital(context.cards.places[view.route[-1]].name)} ({names.locales()[view.locale]})"
    notes = _notes(context, view) if not turn or turn.ask.key == "act" else []
    return Board(place, None, tuple(notes), tuple(cards or _stat_cards(view, turn)), tuple(_meters(view)), listed=True)


def sheets(context: Context, view: View) -> Sheet:
    """Your own in full, and a line for everyone else."""
    rows = []
    for seat, hero in sorted(view.heroes.items(), key=lambda entry: entry[0] != view.you):
        if hero.status == "active":
            rows += _sheet(context, view, seat) if seat == view.you else [(context.names[seat], summary(context, hero))]
    if companion := view.companion:
        card = context.cards.companions[companion.card]
        state = _("a traitor") if companion.traitor else _("composure {n}; helps for 1", n=companion.composure)
        rows.append((card.name, _("Your companion: {state}.", state=state)))
    rows += [(title(hero), _("Dead.")) for hero in view.fallen]
    return Sheet(_("The party"), tuple(rows))


def glossary(context: Context, view: View) -> Glossary:
    words = {stat: Gloss(name, names.stat_uses()[stat]) for stat, name in names.stats().items()}
    for seat, hero in view.heroes.items():
        words[seat] = Gloss(context.names[seat], names.character(hero.personality, hero.role))
        words |= {card: Gloss(capital(context.cards.injuries[card].name)) for card in hero.injuries}
    if view.companion:
        words["companion"] = Gloss(context.cards.companions[view.companion.card].name)
    return words


def title(hero: Hero) -> str:
    return ", ".join(filter(None, [hero.name, names.character(hero.personality, hero.role)]))


def summary(context: Context, hero: Hero) -> str:
    parts = [title(hero), _("Composure {n}", n=hero.composure), names.stat_line(hero.stats)]
    parts += [capital(listed(context.cards.injuries[card].name for card in hero.injuries))] if hero.injuries else []
    parts += [_("A traitor")] if hero.traitor else []
    return ". ".join(parts) + "."


def _sheet(context: Context, view: View, seat: str) -> list[tuple[str, str]]:
    hero = view.heroes[seat]
    assert hero.role and hero.personality
    rows = [(context.names[seat], title(hero) + (_(" (a traitor)") if hero.traitor else ""))]
    for group, stats in GROUPS.items():
        points = ", ".join(f"{names.stats()[stat]} {hero.stats.get(stat, 0)}" for stat in stats)
        rows.append(
            (
                names.groups()[group],
                _("{points} (resists with {dice})", points=points, dice=names.dice(resistance_dice(hero, group))),
            )
        )
    way_back = names.recoveries()[hero.role].lower()
    rows.append(
        (_("Composure"), _("{n} of {of}. At 0, to get it back: {way}.", n=hero.composure, of=COMPOSURE, way=way_back))
    )
    rows += [
        (names.character(part, part), capital(names.gifts()[part]) + ".") for part in (hero.role, hero.personality)
    ]
    rows += [(_("Field"), capital(names.fields()[hero.research]))] if hero.research else []
    for injury in map(context.cards.injuries.__getitem__, hero.injuries):
        stats_hit = listed(names.stats()[stat] for stat in injury.impedes)
        rows.append((_("Injury"), _("{injury}: -1 die with {stats}.", injury=capital(injury.name), stats=stats_hit)))
    rows += [
        (_("Past"), f"{hero.question} “{fact.text}”") for fact in view.facts if (fact.kind, fact.seat) == ("past", seat)
    ][-1:]
    return rows


def _meters(view: View) -> list[Meter]:
    if view.leaving:
        meters = [Meter(_("Way out"), min(view.escapes, pace.ESCAPES), pace.ESCAPES, True)]
    else:
        found = view.lead or (view.locale == "city" and not view.depths)
        meters = [Meter(_("Clues"), pace.CLUES if found else view.investigation, pace.CLUES, True)]
    held_by = view.prize.held_by if view.prize else "vault"
    for name, side in view.opponents.items():
        if side.active and side.leader.status != "lost" and not (name == RIVALS and held_by == "gone"):
            notes = (
                []
                if name == PERIL
                else [_("with the Prize") if held_by == "rivals" else names.whereabouts()[side.locale]]
            )
            notes += [_("held for {n}", n=side.stalled)] if side.stalled else []
            meters.append(
                Meter(_("Rivals") if name == RIVALS else _("Peril"), side.clock, side.length, False, ", ".join(notes))
            )
    if (hero := view.heroes.get(view.you or "")) and hero.status == "active":
        meters.append(Meter(_("Composure"), hero.composure, COMPOSURE, True))
    return meters


def _notes(context: Context, view: View) -> list[str]:
    hero, notes = view.heroes.get(view.you or ""), []
    if view.facing and not (hero and hero.traitor):
        notes.append(
            _("Goal: {goal}. Failure means {risk}.", goal=view.facing.goal, risk=names.risks()[view.facing.danger])
        )
    # On the board, because a shared terminal wipes that with the prompt.
    notes += [_("The rivals' plan: {plan}", plan=view.learned)] if view.learned else []
    if hero and hero.injuries:
        notes.append(
            _("Injuries: {injuries}.", injuries=listed(context.cards.injuries[card].name for card in hero.injuries))
        )
    return notes


def _stat_cards(view: View, turn: Turn | None) -> list[Card]:
    """While points are being placed: each stat that could take one, under the word to type for it."""
    if not turn or turn.ask.key not in ("talents", "points"):
        return []
    stats = [
        c.value for shape in turn.options[0].shapes if isinstance(shape, One | Some | Spread) for c in shape.choices
    ]
    has = {str(stat): points for stat, points in view.heroes[turn.seat].stats.items()}
    return [Card(stat, f"{names.stats()[stat]} {has.get(stat, 0)}", names.stat_uses()[stat]) for stat in stats]
