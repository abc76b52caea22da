"""What lies between the fights: the start, rewards, hunger, the climb to the next level, and the score."""

from rules.kernel.casting import Casting, casting
from rules.kernel.characters import OwnCharacter
from rules.kernel.shapes import Json, One, Shape, keyed
from rules.kernel.steps import Frame
from rules.unbroken import effects, numbers, telling
from rules.unbroken.choosing import ask_unless_forced, finish
from rules.unbroken.context import Context, Play
from rules.unbroken.deals import Deal
from rules.unbroken.state import State


def begin(play: Play, frame: Frame) -> None:
    context, run = play.context, play.state.run
    run.stock["small"] = numbers.HARD_EFFORT if context.difficulty == "hard" else numbers.EFFORT
    run.stock["time"] = context.pack.levels[0].time
    play.tell("premise", text=context.pack.house.premise, difficulty=context.difficulty)
    play.then(
        *casting(context.seats),
        "character",
        *(["draw_skills", "supply"] if context.difficulty == "easy" else []),
        "arrive",
    )


def became(play: Play, deal: Deal) -> None:
    play.state.run.character = deal.subject
    play.tell("character", character=deal.subject)
    telling.story(play, play.context.characters[deal.subject].text)


class UnbrokenCasting(Casting[Context, State]):
    """They take the abilities of one of the pack's characters."""

    def shapes(self, context: Context, state: State, seat: str) -> tuple[Shape, ...]:
        return (One("character", keyed(context.characters)),)

    def settle(self, play: Play, seat: str, character: OwnCharacter | None) -> None:
        if character:
            play.state.run.character = character.picks["character"]
            play.tell("character", character=play.state.run.character)
            play.cancel("character")


def arrive(play: Play, frame: Frame) -> None:
    context, run = play.context, play.state.run
    traits = context.traits(run)
    run.uses = max(0, run.level + traits["uses"])
    run.stock["time"] = max(0, run.stock["time"] + traits["time"])
    play.tell(
        "level",
        level=run.level,
        time=run.stock["time"],
        uses=run.uses,
        food=context.food_needed(run),
        conditions=[*run.conditions],
    )
    play.then(telling.narrate("arrive"), "travel")


def reward(play: Play, frame: Frame) -> None:
    run = play.state.run
    spoils = play.context.monsters[run.monster].reward
    effects.gain(run, spoils)
    play.tell("reward", monster=run.monster, gained=spoils)
    play.then(*(["draw_skills"] if run.level < numbers.LEVELS else []), "mealtime")


def draw_skills(play: Play, frame: Frame) -> None:
    state = play.state
    state.run.shown = tuple(state.skills.draw(state.chance, numbers.SKILLS_DRAWN))
    play.then("skill")


def learned(play: Play, deal: Deal) -> None:
    run = play.state.run
    play.state.skills.face_up += [card for card in run.shown if card != deal.subject]
    run.skills, run.shown = (*run.skills, deal.subject), ()
    play.tell("learned", skill=deal.subject)
    if play.context.skills[deal.subject].traits:
        telling.story(play, play.context.skills[deal.subject].text)


def mealtime(play: Play, frame: Frame) -> None:
    ask_unless_forced(play, "hunger", ate)


def ate(play: Play, deal: Deal) -> None:
    context, run = play.context, play.state.run
    eaten, fed, hunger = int(deal.subject), deal.effect.gain.get("small", 0), deal.cost.get("small", 0)
    effects.pay(run, {"food": eaten})
    effects.gain(run, deal.effect.gain)
    changes = effects.exact(run, hunger)
    needed = context.food_needed(run)
    play.tell("ate", eaten=eaten, needed=needed, fed=fed, hunger=hunger, **changes, small=run.stock["small"])
    if "short" in changes:
        finish(play, "starved")
    elif run.level == numbers.LEVELS:
        finish(play, "escaped")
    else:
        play.then("climb")


def climb(play: Play, frame: Frame) -> None:
    run = play.state.run
    run.level, run.phase = run.level + 1, "travel"
    run.conditions, run.pending, run.spent = dict.fromkeys(run.pending, 0), (), ()
    run.monster, run.scouted, run.bloodied = "", False, False
    run.broken = run.wounds = run.stunned = run.round = run.talks = 0
    play.then("arrive")


def tally(play: Play, frame: Frame) -> None:
    stock = play.state.run.stock
    held = {resource: stock[resource] for resource in numbers.POINTS if stock[resource]}
    play.tell("tally", **result(play.context, play.state), held=held)


def result(context: Context, state: State) -> Json:
    run = state.run
    won = run.ending == "escaped"
    score = numbers.score(run.stock) if won else None
    return {
        "ending": run.ending,
        "won": won,
        "level": run.level,
        "character": run.character,
        "difficulty": context.difficulty,
        "score": score,
        "rank": None if score is None else context.pack.house.ranks[numbers.rank(score)],
        "rounds": state.rounds,
    }
