"""What questions about Project: Amulet are answered from."""

from collections.abc import Iterator

from gm.games.project_amulet import board, names
from gm.games.project_amulet.rulebook import basics, particulars
from gm.kit import Books, Boundaries, Topic, _, asks_for, capital, listed, person, phrases, stock, thing
from rules.project_amulet.context import Context
from rules.project_amulet.level import Generator
from rules.project_amulet.view import View


def books(context: Context, view: View, boundaries: Boundaries) -> Books:
    rules, things = [*basics(context), *particulars()], list(_creatures(context, view))
    if not view.level.rooms:
        return Books(
            rules, things, otherwise=_("Pick a hero, and see. Type sheet to compare them, or rules to read the rules.")
        )
    here = scene(context, view, boundaries)
    party = [f"{names.hero(context, hero.card)}: {board.condition(hero)}." for hero in view.heroes.values()]
    held = " ".join([*party, _("You have {lives} and {n} gold.", lives=names.lives(view.lives), n=view.gold)])
    facts = [
        stock("scene", here, *phrases(_("what is here|what's here|exits|this room"))),
        stock("level", _("This is level {n}.", n=view.level.depth)),
        stock("holdings", held, *phrases(_("my health|health is left"))),
        Topic("", held, phrases(_("do i have|have i got|do we have")), needs=phrases(_("how much|how many"))),
        *_whereabouts(context, view),
    ]
    bots = [seat.id for seat in context.seats if seat.played_by != "person"]
    talkers = [names.foe(context, foe.card) for foe in view.level.hunters(board.in_focus(view))]
    talkers += [context.heroes[hero.card].name for hero in view.heroes_in(board.in_focus(view)) if hero.seat in bots]
    people = [person(name, "", context.pack.speakers) for name in talkers]
    return Books(
        rules, things, facts, people=people, otherwise=_("The dungeon shows you only this. {scene}", scene=here)
    )


def scene(context: Context, view: View, boundaries: Boundaries) -> str:
    level = view.level
    room = level.rooms[board.in_focus(view)]
    here = [names.foe(context, foe.card) for foe in level.foes(room.slot)]
    here += [names.thing(context, item.known or item.look) for item in room.items]
    here += [_("a Stair")] * (room.stair is not None) + [_("a teleporter")] * (room.teleporter is not None)
    exits = [f"{names.side(way.side)} ({names.exit_kind(way.kind)})" for way in room.exits]
    said = [scenery(context, room.card, boundaries), *([_("Here: {things}.", things=listed(here))] if here else [])]
    return " ".join([*said, *([_("Exits: {exits}.", exits=listed(exits))] if exits else [])])


def scenery(context: Context, card: str, boundaries: Boundaries) -> str:
    """Only its name, if the pack's words for it have been struck or touch a line or veil."""
    text = context.rooms[card].text
    return _("This is {room}.", room=names.room(card)) if boundaries.touched_by(text) else text


def _whereabouts(context: Context, view: View) -> Iterator[Topic]:
    rooms, where = view.level.rooms.values(), (*asks_for("where"), *asks_for("level"))
    sought = {
        _("stair|way down|way out"): [room for room in rooms if room.stair],
        _("is the teleporter|a teleporter"): [room for room in rooms if room.teleporter],
        **{look: [room for room in rooms if any(item.look == look for item in room.items)] for look in context.looks},
        **{hero.card: [view.level.rooms[hero.room]] for hero in view.standing()},
    }
    for cues, found in sought.items():
        among = _("In {rooms}.", rooms=listed(names.room(room.card) for room in found)) if found else ""
        yield Topic("", among or _("You know of none on this level. Explore."), phrases(cues), needs=where)
    if view.amulet != "seen":
        unseen = _("It lies on level {n}.", n=view.last_level) if view.last_level else _("There is none to find.")
        text = _("You have it. Make for the Stair.") if view.amulet == "held" else unseen
        yield Topic("", text, phrases(_("amulet")), needs=where)


def _creatures(context: Context, view: View) -> Iterator[Topic]:
    for hero in context.heroes.values():
        yield thing(f"{hero.name}: {names.hero_scores(hero)}. {hero.text}", hero.name)
    for monster in context.monsters.values():
        told = {"scores": names.monster_scores(monster), "prey": names.tactic(monster)}
        yield thing(_("{name}: {scores}; after {prey}.", name=capital(monster.name), **told), monster.id)
    for foe in reversed(view.level.foes(board.in_focus(view)) if view.level.rooms else []):
        card = context.pack.monsters.generator if isinstance(foe, Generator) else context.monsters[foe.card]
        yield thing(board.foe_note(context, view, foe), foe.card, *card.called, *phrases(_("they|them|monsters|enemy")))
