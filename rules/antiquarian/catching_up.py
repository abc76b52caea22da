"""Where a hunt stands after events that older rules caused. Play goes on from a fresh scene."""

from collections.abc import Sequence
from dataclasses import replace

from rules.antiquarian.context import COMPANION, PERIL, RIVALS
from rules.antiquarian.state import Hero, Play
from rules.kernel.asks import Event
from rules.kernel.shapes import Json
from rules.kernel.steps import Frame


def catch_up(play: Play, events: Sequence[Event]) -> None:
    state = play.state
    for event in events:
        _the_party(play, event.type, event.data)
        _the_race(play, event.type, event.data)
    state.heroes = {seat: Hero() if hero.status == "making" else hero for seat, hero in state.heroes.items()}
    state.scenes, state.attempt, state.harm = (), None, None
    state.flow.stack = [
        Frame("turn"),
        *[Frame("creation")] * any(h.status == "choosing" for h in state.heroes.values()),
    ]


def _the_party(play: Play, kind: str, data: Json) -> None:
    state, seat = play.state, data.get("seat", "")
    if seat == COMPANION and state.companion and kind in ("composure", "traitor"):
        changed = {"traitor": True} if kind == "traitor" else {"composure": data["left"]}
        state.companion = replace(state.companion, **changed)
    if seat not in state.heroes:
        return
    hero, injuries = state.heroes[seat], {card.name: card.id for card in play.context.pack.trouble.injuries}
    match kind:
        case "character":
            sheet = {name: data[name] for name in ("card", "name", "role", "personality", "stats", "research")}
            state.heroes[seat] = Hero("active", **sheet)
        case "composure" | "recovered":
            state.change_hero(seat, composure=data["left" if kind == "composure" else "composure"])
        case "injured" | "healed":
            others = tuple(each for each in hero.injuries if each != injuries[data["injury"]])
            state.change_hero(seat, injuries=others + (injuries[data["injury"]],) * (kind == "injured"))
        case "traitor":
            state.change_hero(seat, traitor=True)
        case "died":
            state.fallen, state.heroes[seat] = (*state.fallen, replace(hero, status="dead")), Hero()
        case "retired":
            state.change_hero(seat, status="dead")
        case "roll":
            state.rolls += 1


def _the_race(play: Play, kind: str, data: Json) -> None:
    state, cards = play.state, play.context.cards
    places = {card.name: card.id for card in cards.places.values()}
    match kind:
        case "revealed":
            state.lead, state.investigation, state.obstacles = places[data["place"]], 0, 0
        case "arrival":
            state.route, state.spent = (*state.route, places[data["name"]]), ()
            state.lead = None if state.lead == state.route[-1] else state.lead
        case "investigation":
            state.investigation = data["clock"]
        case "deeper":
            state.depths, state.investigation, state.obstacles = data["left"], 0, 0
        case "clocks":
            for moved in data["moved"]:
                state.change_side(moved["side"], clock=moved["clock"] % moved["of"])
        case "rivals_moved":
            state.change_side(RIVALS, locale=data["locale"])
        case "faction":
            state.change_side(data["side"], active=True)
        case "resource":
            side = state.sides[data["side"]]
            held = zip(cards.factions[side.card].resources, side.resources, strict=True)
            state.change_side(
                data["side"], resources=tuple(data["status"] if c.name == data["name"] else s for c, s in held)
            )
        case "key":
            key = next(card.id for card in cards.keys.values() if card.name == data["name"])
            piles = [
                tuple(each for each in pile if each != key) for pile in (state.keys, state.stolen_keys, state.lost_keys)
            ]
            piles[{"taken": 1, "lost": 2}.get(data["change"], 0)] += (key,)
            state.keys, state.stolen_keys, state.lost_keys = piles
        case "prize_moved":
            state.change_prize(held_by=data["to"])
        case "leaving" | "turned_back":
            state.leaving, state.investigation, state.gave_up = True, 0, state.gave_up or kind == "turned_back"
        case "escaped":
            state.escapes = data["done"]
        case "city_falling":
            state.city_falling = True
        case "tally":
            state.ending = data["ending"]
            state.change_side(PERIL, beaten=data["peril_destroyed"])
