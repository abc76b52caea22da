"""The house Keeper answers questions from the cards and the rules. It invents nothing."""

from collections.abc import Iterator

from gm.base.language import _
from gm.games.unbroken import menus, sheets, terms
from gm.games.unbroken.rulebook import topics
from gm.kit.house import PLAIN_ENGLISH, mentions
from gm.kit.topics import topic_for
from rules.unbroken.context import Context
from rules.unbroken.view import View


class HouseAnswers:
    def __init__(self, context: Context) -> None:
        self.context = context

    def answer(self, view: View, question: str) -> str:
        if known := self.from_the_books(view, question):
            return known
        if view.run.phase == "travel" and mentions(_("look around|what do i see|what is here"), question):
            return _("{where} To see what it holds, explore.", where=self._where(view))
        return _("The dark does not say. Ask about a card, the monster or a rule, or type hint.")

    def from_the_books(self, view: View, question: str) -> str | None:
        named = [(len(name), text) for name, text in self._cards(view) if PLAIN_ENGLISH.find([name], question)]
        if named:
            return " ".join([max(named, key=lambda found: found[0])[1], *self._why_not(view, question)])
        if not view.character and mentions(_("who|which|character|best"), question):
            return sheets.in_a_line(sheets.survivor(self.context, view))
        if own_affairs := self._own_affairs(view, question):
            return own_affairs
        if mentions(_("can i craft|can i make|can i build|what weapons|which weapons"), question):
            return sheets.in_a_line(sheets.crafting(self.context, view.run.weapon)) or _(
                "Nothing better can be made from that."
            )
        own = _(
            "its weakness|its health|its armour|its armor|it do|does it have|its attacks|its die|its table|"
            "monster have|trick cost"
        )
        topic = topic_for(topics(self.context), question, PLAIN_ENGLISH)
        general = _("monster|enemy|foe|ahead|waiting")
        if view.foe and (mentions(own, question) or self._names_the_foe(view, question)):
            return self._foe(view)
        if topic:
            return topic.text
        if mentions(f"{general}|{own}", question):
            return self._foe(view) if view.foe else _("Nobody knows until you scout it or meet it. It is one of six.")
        return None

    def _own_affairs(self, view: View, question: str) -> str | None:
        if not view.character or mentions(_("have to|what happens|does it|monster"), question):
            return None
        if mentions(_("what level|which level"), question):
            return self._where(view)
        if mentions(_("my attacks|my weapon do"), question):
            return f"{view.weapon.name}: {terms.attacks(self.context, view.weapon)}."
        if not mentions(_("do i have|have i got|am i carrying|my pack|is left|have left"), question):
            return None
        held = [sheets.holdings(view)]
        # Once a fight starts, the time in stock belongs to the next level.
        held += [_("{n} time", n=view.run.stock["time"])] if view.run.phase == "travel" else []
        told = {"goods": ", ".join(held), "uses": terms.uses(view.run.uses), "weapon": view.weapon.name}
        said = [_("You have {goods} and {uses}. Your weapon: {weapon}.", **told)]
        if mentions(_("health|life|hp"), question):
            said.append(_("Small effort is your life."))
            said += [_("It has {n} health.", n=view.foe.health_left)] if view.foe and view.run.phase == "combat" else []
        return " ".join(said)

    def _where(self, view: View) -> str:
        return _("This is level {n}, {name}.", n=view.run.level, name=self.context.pack.levels[view.run.level - 1].name)

    def _why_not(self, view: View, question: str) -> list[str]:
        barred = [deal for deal in view.deals if deal.barred and PLAIN_ENGLISH.find([deal.name], question)]
        return [menus.why_barred(view, deal) for deal in barred] if mentions(_("why|can i"), question) else []

    def _foe(self, view: View) -> str:
        unknown = "" if view.run.scouted else " " + _("You did not scout it, so you know of no weakness.")
        return sheets.in_a_line(sheets.monster(self.context, view)) + unknown

    def _names_the_foe(self, view: View, question: str) -> bool:
        """'What can the crab do?' wants its sheet, and 'why is the crab angry?' does not."""
        assert view.foe
        wants_a_sheet = mentions(_("do|what is|what's|about|weakness|health|armour|armor|strong|stats"), question)
        return wants_a_sheet and mentions(view.foe.name.split()[-1], question)

    def _cards(self, view: View) -> Iterator[tuple[str, str]]:
        """What the survivor holds comes first, and so wins a tie."""
        context = self.context
        if view.foe and (weakness := view.foe.weakness):
            yield weakness.name, f"{weakness.name}: {terms.timed_action(context, weakness)}."
        for character in context.pack.characters:
            yield character.name.split()[-1], f"{character.name}: {sheets.abilities(context, character.id)}"
            for ability in character.abilities:
                yield ability.name, f"{ability.name}, {terms.timed_action(context, ability, use=True)}."
        for attack in view.weapon.attacks:
            yield attack.name, f"{attack.name}: {terms.action(context, attack)}."
        for weapon in context.pack.weapons:
            bases = _(" or ").join(context.weapons[base].name for base in weapon.made_from)
            made = _(" Made from {bases}: {price}.", bases=bases, price=terms.price(weapon.cost)) if bases else ""
            for name in (weapon.name, *weapon.called):
                yield name, f"{weapon.name}: {terms.attacks(context, weapon)}.{made}"
        for skill in context.pack.skills:
            yield skill.name, f"{skill.name}: {terms.skill(context, skill)}."
        for condition in context.pack.conditions:
            yield condition.name, f"{condition.name}: {terms.condition(condition)}."
        for card in (context.encounters[shown] for shown in view.run.shown if shown in context.encounters):
            price = terms.price({**card.cost, "time": card.time})
            yield card.name, f"{card.name}: {price}; {terms.effect(context, card.effect)}."
