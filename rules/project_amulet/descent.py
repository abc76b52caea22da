"""Picking heroes, going down a level, and the end of the game."""

from collections.abc import Sequence

from rules.kernel.asks import Move, Option
from rules.kernel.casting import Casting, casting
from rules.kernel.characters import OwnCharacter
from rules.kernel.deck import dealable, freshest
from rules.kernel.series import hard_moment
from rules.kernel.shapes import Json, One, Shape, keyed
from rules.kernel.steps import AskStep, Frame
from rules.project_amulet import deeds, furnishing, layout
from rules.project_amulet.context import Context
from rules.project_amulet.grid import SLOTS, centre
from rules.project_amulet.level import Level
from rules.project_amulet.pack import Ending
from rules.project_amulet.state import Hero, Play, State
from rules.project_amulet.telling import mark


def welcome(play: Play, frame: Frame) -> None:
    play.tell("welcome", levels=play.context.last_level, lives=play.state.lives)
    play.then(*casting(play.context.seats))


class ChooseHero(AskStep[Context, State]):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return [seat for seat in context.players if seat not in state.heroes]

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        return (Option("choose", (One("hero", keyed(state.unchosen)),)),)

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        _take(play, move.seat, move.args["hero"])

    def close(self, play: Play, frame: Frame) -> None:
        set_out(play, frame)

    def contested(self, context: Context, state: State) -> bool:
        """People pick before bots do."""
        return True


class HeroCasting(Casting[Context, State]):
    """They take the scores of one of the pack's heroes."""

    def shapes(self, context: Context, state: State, seat: str) -> tuple[Shape, ...]:
        spoken_for = [each.picks["hero"] for each in state.flow.cast if each.seat != seat]
        return (One("hero", keyed(card for card in state.unchosen if card not in spoken_for)),)

    def settle(self, play: Play, seat: str, character: OwnCharacter | None) -> None:
        if character:
            _take(play, seat, character.picks["hero"])
        if len(play.state.heroes) == len(play.context.players):
            play.cancel("hero")
            play.then("set_out")


def set_out(play: Play, frame: Frame) -> None:
    play.state.heroes = {seat: play.state.heroes[seat] for seat in play.context.players}
    begin_level(play, 1, treasure=False)


def _take(play: Play, seat: str, hero: str) -> None:
    play.state.unchosen.remove(hero)
    play.state.heroes[seat] = Hero(seat, hero, play.context.heroes[hero].health)
    play.tell("chosen", seat=seat, hero=hero)


def leave_level(play: Play) -> None:
    """Nobody is left standing on it, or a treasure level's time has run out."""
    state, level = play.state, play.state.level
    if all(hero.status == "fallen" for hero in state.heroes.values()):
        _end(play, "lost")
    elif level.closes:
        if state.standing():
            play.tell("thrown_out")
        begin_level(play, level.depth + 1, treasure=False)
    elif level.depth == play.context.last_level:
        _end(play, "won")
    elif _lucky_stair(play):
        begin_level(play, level.depth, treasure=True)
    else:
        begin_level(play, level.depth + 1, treasure=False)


def tally(play: Play, frame: Frame) -> None:
    play.tell("tally", **result(play.state))


def result(state: State) -> Json:
    scores = [{"seat": hero.seat, "hero": hero.card, "gold": hero.gold} for hero in state.heroes.values()]
    gold = sum(hero.gold for hero in state.heroes.values())
    return {"ending": state.ending, "depth": state.level.depth, "rounds": state.round, "gold": gold, "scores": scores}


def _end(play: Play, ending: Ending) -> None:
    play.state.ending = ending
    mark(play.state, ending, next(iter(play.state.heroes.values())).room)


def _lucky_stair(play: Play) -> bool:
    found = len(play.state.level.stairs())
    if found < 2:
        return False
    sides = found + found % 2
    (roll,) = play.state.chance.roll(1, sides, "stair")
    play.tell("stair_luck", found=found, sides=sides, roll=roll)
    return roll == 1


def begin_level(play: Play, depth: int, *, treasure: bool) -> None:
    context, state = play.context, play.state
    state.room_cards += [room.card for room in state.level.rooms.values()]
    state.disguises = {}
    if treasure:
        state.level = Level(depth, context.pack.levels.treasure.id, state.round + context.pack.tables.treasure_actions)
    else:
        state.level = Level(depth, _next_stratum(play))
    state.level.kinds = furnishing.kinds_for_a_level(play)
    slot = state.chance.below(SLOTS, "layout")
    layout.open_first_room(play, slot)
    room = state.level.rooms[slot]
    state.flow.meet(state.level.stratum, room.card)
    play.tell("level", depth=depth, stratum=state.level.stratum, treasure=treasure)
    for seat, hero in state.heroes.items():
        if hero.status == "fallen":
            hero.health = deeds.STAIR_HEALTH
            play.tell("carried", seat=seat, hero=hero.card, health=hero.health)
        cell = centre(room.size)
        state.heroes[seat] = Hero(
            seat,
            hero.card,
            hero.health,
            "standing",
            slot,
            cell,
            hero.keys,
            hero.potions,
            hero.gold,
            passing=hero.passing,
        )
    mark(state, "level", slot)
    if depth > 1:
        play.then(*hard_moment(state, *sorted(state.heroes, key=lambda seat: state.heroes[seat].health)))


def _next_stratum(play: Play) -> str:
    """None comes round again until the others have."""
    context, state = play.context, play.state
    strata = [stratum.id for stratum in dealable(context.pack.levels.dungeon, context.withheld)]
    unseen = [stratum for stratum in strata if stratum not in state.strata_seen]
    stratum = (
        state.chance.pick(freshest(unseen, context.seen), "stratum")
        if unseen
        else min(strata, key=state.strata_seen.index)
    )
    state.strata_seen = (*(other for other in state.strata_seen if other != stratum), stratum)
    return stratum
