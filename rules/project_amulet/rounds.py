"""Runs rounds, one action by everyone, until somebody has something to decide."""

from rules.kernel.steps import Frame
from rules.project_amulet import deeds, descent, dungeon, harm, ruses
from rules.project_amulet.acts import MOVES, Act, next_act
from rules.project_amulet.hunting import choice_of_prey
from rules.project_amulet.orders import LONGEST_QUEUE
from rules.project_amulet.state import Hero, Play
from rules.project_amulet.telling import narrations

# No walk across a level is this long, but following someone could be.
LONGEST_ERRAND = 40

_KEPT_UP = frozenset({"melee", "shot", "idle"})


def advance(play: Play, frame: Frame) -> None:
    state = play.state
    while not (state.moments or state.ending):
        standing = state.standing()
        if not standing or (state.level.closes and state.round >= state.level.closes):
            descent.leave_level(play)
            continue
        acts = [(hero, act) for hero in standing if (act := next_act(play.context, state, hero))]
        if len(acts) < len(standing):
            play.then("orders", "advance")
            return
        if choice := ruses.ruling_wanted(play, [hero for hero, act in acts if act.ruse]) or choice_of_prey(play):
            play.then(choice, "advance")
            return
        _play_round(play, acts)
    play.then(*narrations(state), "tally" if state.ending else "advance")


def _play_round(play: Play, acts: list[tuple[Hero, Act]]) -> None:
    """Everyone's action was settled before any is carried out."""
    state = play.state
    state.round += 1
    for hero, act in acts:
        hero.actions += 1
        # A walk through cleared rooms takes none of a queue's three actions.
        hero.spent += bool((act.final and act.kind in _KEPT_UP) or hero.trapped or state.level.hunters(hero.room))
        _take_post(play, hero, act)
        if act.room:
            _finish_order(hero, act)
            deeds.teleport(play, hero, act.room)
    dungeon.close_in(play)
    for hero, act in acts:
        if act.room:
            deeds.perform(play, hero, Act("idle"))
            continue
        queue = hero.queue or hero.unfinished
        done = deeds.perform(play, hero, act)
        if act.final and (done or act.kind not in MOVES):
            _finish_order(hero, act)
            # It was cut short by its own last action, which is not left over.
            hero.unfinished = queue[1:] if hero.halt and act.kind not in _KEPT_UP else hero.unfinished
        if hero.spent >= LONGEST_QUEUE or hero.actions >= LONGEST_ERRAND:
            hero.stop()
    dungeon.stir(play)
    harm.count_the_fallen(play)


def _take_post(play: Play, hero: Hero, act: Act) -> None:
    """A post is kept until its hero sets off. Of two who reach for it together, the first has it."""
    if act.kind in MOVES or act.room:
        hero.post = ""
    elif act.post and all(other.post != act.post for other in play.state.heroes_in(hero.room)):
        hero.post = act.post
        play.tell("posted", seat=hero.seat, hero=hero.card, post=act.post)
    elif act.post == "hole" and hero.post != "hole":
        act.kind = "idle"


def _finish_order(hero: Hero, act: Act) -> None:
    if len(hero.queue) > 1 or act.kind not in _KEPT_UP:
        hero.queue = hero.queue[1:]
