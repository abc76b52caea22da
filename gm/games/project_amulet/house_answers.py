"""The house Keeper answers questions from the rules and the board. It invents nothing."""

from gm.base.language import _, listed, phrases
from gm.games.project_amulet import board, names
from gm.games.project_amulet.rulebook import basics, particulars
from gm.kit.house import PLAIN_ENGLISH, mentions
from gm.kit.phrasing import capital
from gm.kit.topics import topic_for
from gm.story.care import Boundaries
from rules.project_amulet.context import Context
from rules.project_amulet.level import Generator
from rules.project_amulet.view import View


class HouseAnswers:
    def __init__(self, context: Context, boundaries: Boundaries) -> None:
        self.context = context
        self.boundaries = boundaries

    def answer(self, view: View, question: str) -> str:
        if known := self.from_the_books(view, question):
            return known
        if not view.level.rooms:
            return _("Pick a hero, and see. Type sheet to compare them, or rules to read the rules.")
        return _("The dungeon shows you only this. {scene}", scene=self.scene(view))

    def from_the_books(self, view: View, question: str) -> str | None:
        topic = topic_for([*basics(self.context), *particulars()], question, PLAIN_ENGLISH)
        place = self._whereabouts(view, question) if view.level.rooms else None
        if place:
            return place
        about = self._about_a_monster(view, question) or self._about_a_hero(view, question)
        return " ".join(filter(None, [about, topic.text if topic else ""])) or None

    def scene(self, view: View) -> str:
        level = view.level
        room = level.rooms[board.in_focus(view)]
        here = [names.foe(self.context, foe.card) for foe in level.foes(room.slot)]
        here += [names.thing(self.context, item.known or item.look) for item in room.items]
        here += [_("a Stair")] * (room.stair is not None) + [_("a teleporter")] * (room.teleporter is not None)
        exits = listed(f"{names.side(way.side)} ({names.exit_kind(way.kind)})" for way in room.exits)
        said = [self.scenery(room.card), *([_("Here: {things}.", things=listed(here))] if here else [])]
        return " ".join([*said, _("Exits: {exits}.", exits=exits)])

    def scenery(self, card: str) -> str:
        """Only its name, if the pack's words for it have been struck or touch a line or veil."""
        text = self.context.rooms[card].text
        return _("This is {room}.", room=names.room(card)) if self.boundaries.touched_by(text) else text

    def _whereabouts(self, view: View, question: str) -> str | None:
        if mentions(_("look around|what do i see|what do we see|what is here|what's here|exits|this room"), question):
            return self.scene(view)
        if mentions(_("what level|which level"), question) and not mentions(_("amulet"), question):
            return _("This is level {n}.", n=view.level.depth)
        of_the_rules = mentions(_("where does|come from"), question)
        if of_the_rules or not mentions(_("where|where's|which way|have we found"), question):
            return None
        rooms = view.level.rooms.values()
        if mentions(_("amulet"), question) and view.amulet != "seen":
            unseen = _("It lies on level {n}.", n=view.last_level) if view.last_level else _("There is none to find.")
            return _("You have it. Make for the Stair.") if view.amulet == "held" else unseen
        sought = {
            _("stair|way down|way out"): [room for room in rooms if room.stair],
            _("teleporter"): [room for room in rooms if room.teleporter],
            **{look: [r for r in rooms if any(item.look == look for item in r.items)] for look in self.context.looks},
            **{h.card: [view.level.rooms[h.room]] for h in view.standing()},
        }
        for cues, found in sought.items():
            if mentions(cues, question):
                where = listed(names.room(room.card) for room in found) if found else ""
                return _("In {rooms}.", rooms=where) if found else _("You know of none on this level. Explore.")
        return None

    def _about_a_monster(self, view: View, question: str) -> str | None:
        for foe in view.level.foes(board.in_focus(view)) if view.level.rooms else ():
            card = (
                self.context.pack.monsters.generator if isinstance(foe, Generator) else self.context.monsters[foe.card]
            )
            if PLAIN_ENGLISH.find((foe.card, *card.called, *phrases(_("they|them|monsters|enemy"))), question):
                return board.foe_note(self.context, view, foe)
        for monster in self.context.monsters.values():
            if PLAIN_ENGLISH.find([monster.id], question):
                told = {"scores": names.monster_scores(monster), "prey": names.tactic(monster)}
                return _("{name}: {scores}; after {prey}.", name=capital(monster.name), **told)
        return None

    def _about_a_hero(self, view: View, question: str) -> str | None:
        held = mentions(_("do i have|have i got|do we have|my health|am i carrying|health is left"), question)
        if view.level.rooms and held and not mentions(_("have to"), question):
            party = [
                f"{names.hero(self.context, hero.card)}: {board.condition(hero)}." for hero in view.heroes.values()
            ]
            return " ".join([*party, _("You have {lives} and {n} gold.", lives=names.lives(view.lives), n=view.gold)])
        cards = [card for card in self.context.heroes.values() if PLAIN_ENGLISH.find([card.name], question)]
        return " ".join(f"{card.name}: {names.hero_scores(card)}. {card.text}" for card in cards) or None
