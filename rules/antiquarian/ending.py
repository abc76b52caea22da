"""How it all comes out."""

from rules.antiquarian import journey, telling
from rules.antiquarian.context import PERIL, RIVALS, Context
from rules.antiquarian.state import Play, State, locale_now
from rules.kernel.shapes import Json
from rules.kernel.steps import Frame


def end(play: Play, frame: Frame) -> None:
    context, state, ending = play.context, play.state, frame.data["ending"]
    assert state.prize
    state.flow.stack.clear()
    state.ending, state.scenes, state.attempt, state.harm = ending, (), None, None
    prize, peril_side = context.cards.prizes[state.prize.card], state.sides[PERIL]
    rivals, peril = (context.cards.factions[state.sides[side].card] for side in (RIVALS, PERIL))
    play.tell("ending", ending=ending, prize=state.prize.name)
    if ending == "peril":
        telling.story(play, peril.victory)
    elif ending == "wiped_out":
        telling.story(play, telling.line(state, context.pack.house.wiped_out))
    else:
        got_out = locale_now(context, state) == "city" and bool(state.party())
        if got_out and not state.city_falling:
            telling.story(play, context.cards.cities[state.route[-1]].daylight)
        if got_out and peril_side.active and not peril_side.beaten:
            telling.story(play, peril.defeat)
        journey.tell_lore(play, all_of_it=True)
        met = state.flow.episode and any(memory.card == rivals.id for memory in state.past)
        rematch = state.flow.episode.script if state.flow.episode and met else {}
        defeat, victory = rematch.get("rivals lose") or rivals.defeat, rematch.get("rivals win") or rivals.victory
        fates = {"triumph": (defeat, prize.kept), "left": (defeat, prize.left), "rivals": (prize.taken, victory)}
        for text in fates[ending]:
            telling.story(play, text)
    play.tell("tally", **result(context, state))


def result(context: Context, state: State) -> Json:
    traitors = [seat for seat, hero in state.heroes.items() if hero.traitor]
    winners = {
        "triumph": [seat for seat in context.players if seat not in traitors],
        "rivals": [RIVALS, *traitors],
        "peril": [PERIL],
    }
    return {
        "ending": state.ending,
        "winners": winners.get(state.ending or "", []),
        "traitors": traitors,
        "deaths": len(state.fallen),
        "city_destroyed": state.city_falling,
        "peril_destroyed": state.sides[PERIL].beaten,
        "rolls": state.rolls,
        "resistance_rolls": state.resistances,
    }
