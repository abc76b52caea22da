"""What questions about Unbroken are answered from."""

from collections.abc import Iterator

from gm.games.unbroken import menus, sheets, terms
from gm.games.unbroken.rulebook import topics
from gm.kit import Books, Person, Topic, _, person, phrases, stock, thing
from rules.kernel.speakers import Speaker
from rules.unbroken.context import Context
from rules.unbroken.view import View


def books(context: Context, view: View) -> Books:
    return Books(
        rules=topics(context),
        things=list(_cards(context, view)),
        facts=[*_the_survivor(context, view), *_the_monster(context, view)],
        people=[monster_of(context, view)] if view.foe and view.run.phase == "combat" else (),
        otherwise=_("The dark does not say. Ask about a card, the monster or a rule, or type hint."),
    )


def monster_of(context: Context, view: View) -> Person:
    card = context.monsters[view.run.monster]
    monster = person(card.name, "", context.pack.speakers)
    return monster._replace(
        voice=monster.voice or Speaker(card.name, manner=card.voice.manner), more={None: card.voice.replies}
    )


def _the_survivor(context: Context, view: View) -> Iterator[Topic]:
    run = view.run
    if not view.character:
        yield Topic("", sheets.in_a_line(sheets.survivor(context, view)), phrases(_("who|which|character|best")))
        return
    level = _("This is level {n}, {name}.", n=run.level, name=context.pack.levels[run.level - 1].name)
    yield stock("level", level)
    if run.phase == "travel":
        yield stock("scene", _("{where} To see what it holds, explore.", where=level))
    yield Topic("", f"{view.weapon.name}: {terms.attacks(context, view.weapon)}.", phrases(_("my attacks|my weapon")))
    craftable = sheets.in_a_line(sheets.crafting(context, run.weapon)) or _("Nothing better can be made from that.")
    yield Topic("", craftable, phrases(_("can i craft|can i make|can i build|what weapons|which weapons")))
    # Once a fight starts, the time in stock belongs to the next level.
    goods = [sheets.holdings(view), *([_("{n} time", n=run.stock["time"])] if run.phase == "travel" else [])]
    told = {"goods": ", ".join(goods), "uses": terms.uses(run.uses), "weapon": view.weapon.name}
    held = _("You have {goods} and {uses}. Your weapon: {weapon}.", **told)
    yield stock("holdings", held, *phrases(_("my pack")))
    mine = phrases(_("do i have|have i got|is left|i have left"))
    yield Topic("", held, mine, needs=phrases(_("how much|how many")))
    life = [held, _("Small effort is your life.")]
    life += [_("It has {n} health.", n=view.foe.health_left)] if view.foe and run.phase == "combat" else []
    yield Topic("", " ".join(life), mine, needs=phrases(_("much health|much life|many hp")))


def _the_monster(context: Context, view: View) -> Iterator[Topic]:
    own = _("its weakness|its health|its armour|its armor|can it do|it have|its attacks|its die|its table|trick cost")
    cues = (*phrases(own), *phrases(_("the monster|enemy|foe|ahead|waiting")))
    if not view.foe:
        yield Topic("", _("Nobody knows until you scout it or meet it. It is one of six."), cues)
        return
    unknown = "" if view.run.scouted else " " + _("You did not scout it, so you know of no weakness.")
    sheet = sheets.in_a_line(sheets.monster(context, view)) + unknown
    yield Topic("", sheet, cues)
    # "What can the crab do?" wants its sheet, and "why is the crab angry?" does not.
    wants_a_sheet = phrases(_("do|what is|what's|about|weakness|health|armour|armor|strong|stats"))
    yield Topic("", sheet, (view.foe.name.split()[-1],), needs=wants_a_sheet)


def _cards(context: Context, view: View) -> Iterator[Topic]:
    """What the survivor can use now comes last, and so wins a tie."""
    for card in (context.encounters[shown] for shown in view.run.shown if shown in context.encounters):
        price = terms.price({**card.cost, "time": card.time})
        yield thing(f"{card.name}: {price}; {terms.effect(context, card.effect)}.", card.name)
    for condition in context.pack.conditions:
        yield thing(f"{condition.name}: {terms.condition(condition)}.", condition.name)
    for skill in context.pack.skills:
        yield thing(f"{skill.name}: {terms.skill(context, skill)}.", skill.name)
    for weapon in context.pack.weapons:
        bases = _(" or ").join(context.weapons[base].name for base in weapon.made_from)
        made = _(" Made from {bases}: {price}.", bases=bases, price=terms.price(weapon.cost)) if bases else ""
        yield thing(f"{weapon.name}: {terms.attacks(context, weapon)}.{made}", weapon.name, *weapon.called)
    # A condition can change what an attack costs.
    ailing = [
        f"{each.name}: {terms.condition(each)}." for each in context.pack.conditions if each.id in view.run.conditions
    ]
    for attack in view.weapon.attacks:
        yield thing(" ".join([f"{attack.name}: {terms.action(context, attack)}.", *ailing]), attack.name)
    for character in context.pack.characters:
        yield thing(f"{character.name}: {sheets.abilities(context, character.id)}", character.name.split()[-1])
        for ability in character.abilities:
            yield thing(f"{ability.name}, {terms.timed_action(context, ability, use=True)}.", ability.name)
    if view.foe and (weakness := view.foe.weakness):
        yield thing(f"{weakness.name}: {terms.timed_action(context, weakness)}.", weakness.name)
    for deal in (deal for deal in view.deals if deal.barred and deal.name):
        yield Topic(deal.name, menus.why_barred(view, deal), (deal.name,), needs=phrases(_("why|can i")))
