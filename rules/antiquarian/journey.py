"""Clues, the places that they point to, and getting there."""

from rules.antiquarian import inventing, keys, pace, telling
from rules.antiquarian.clocks import start_leaving, tick
from rules.antiquarian.context import PERIL, RIVALS, ROAD, Context
from rules.antiquarian.pack import Locale
from rules.antiquarian.state import Play, State, investigating, locale_now
from rules.kernel.steps import Frame


def gain_clue(play: Play) -> None:
    state = play.state
    if investigating(play.context, state) and state.investigation < pace.CLUES:
        state.investigation += 1
        play.tell("investigation", clock=state.investigation, of=pace.CLUES, change=1)


def follow_clues(play: Play) -> None:
    """The investigation clock is full."""
    context, state = play.context, play.state
    state.investigation, state.obstacles, state.scenes = 0, 0, ()
    tell_lore(play)
    if len(keys.unfound(context, state)) == len(context.cards.keys):
        keys.find(play)
    here = locale_now(context, state)
    if here == "city":
        state.depths -= 1
        play.tell("deeper", left=state.depths)
        if not (state.refuge or context.cards.road):
            state.refuge = a_place_in(play, state.chance.pick(ROAD[:-1], "refuge"))
            play.tell("refuge", place=context.cards.places[state.refuge].name)
        return
    state.lead = _next_on_the_road(context, state) if context.cards.road else _next_by_chance(play, here)
    place = context.cards.places[state.lead]
    telling.story(play, place.lead)
    play.tell("revealed", place=place.name, locale=context.cards.locale_of[place.id])


def _next_on_the_road(context: Context, state: State) -> str:
    road = context.cards.road
    return road[min(road.index(state.route[0]) + len(set(state.route)), len(road) - 1)]


def _next_by_chance(play: Play, here: Locale) -> str:
    state, weights = play.state, pace.LIKELY_NEXT[here]
    onward = {locale: weight for locale, weight in weights.items() if ROAD.index(locale) > ROAD.index(here)}
    locale = telling.weighted(state, onward if state.detoured else weights, "locale")
    state.detoured |= locale not in onward
    return a_place_in(play, locale)


def a_place_in(play: Play, locale: Locale) -> str:
    places = play.context.cards.regions[locale].places
    return inventing.own_place(play.state, locale) or telling.draw(play.context, play.state, places, "place").id


def tell_lore(play: Play, *, all_of_it: bool = False) -> None:
    """The Prize's fate pays off the last of its story, so a short road must catch up."""
    state = play.state
    assert state.prize
    told = state.prize.lore_told
    for text in play.context.cards.prizes[state.prize.card].lore[told : None if all_of_it else told + 1]:
        telling.establish(state, "lore", telling.story(play, text))
        state.change_prize(lore_told=state.prize.lore_told + 1)


def destinations(context: Context, state: State) -> list[str]:
    """Anywhere that has been revealed, the newest first. The last way out of the Lost City is on foot."""
    if state.leaving or any(scene.side for scene in state.scenes):
        return []
    known = dict.fromkeys([*filter(None, [state.lead, state.refuge]), *reversed(state.route)])
    return [place for place in known if place != state.route[-1]]


def travel(play: Play) -> None:
    context, state = play.context, play.state
    assert state.attempt and state.attempt.band
    place, band = state.attempt.target, state.attempt.band
    first_to_the_city = context.cards.locale_of[place] == "city" and place not in state.route
    if retreating := locale_now(context, state) == "city":
        if band == "failure" and state.sides[PERIL].active:
            # The retreat springs a trap, and once the Peril is awake that brings the City down.
            start_leaving(play)
            state.scenes = ()
            play.then(Frame("trap", {"seat": state.attempt.seat}))
            return
        state.lead = state.route[-1]
    state.scenes, state.spent, state.friend, state.trap_found = (), (), False, None
    steps = [tick(f"travel_{band}"), Frame("arrive", {"place": place, "rested": band in ("success", "style")})]
    # Whatever the lost time lets the rivals do in the City, a party that has retreated is not there for it.
    steps = steps[::-1] if retreating else steps
    play.then(*steps, *(["fortune"] if first_to_the_city else []), Frame("scheme", {"side": RIVALS}))


def arrive_after_travel(play: Play, frame: Frame) -> None:
    arrive(play, frame.data["place"])
    for seat in play.state.living() if frame.data["rested"] else ():
        heal(play, seat)


def arrive(play: Play, place: str) -> None:
    context, state = play.context, play.state
    state.route += (place,)
    if state.lead == place:
        state.lead = None
    card = context.cards.places[place]
    text = telling.filled(context, state, card.arrival)
    play.tell("arrival", name=card.name, locale=locale_now(context, state), text=text)
    telling.remember(state, text)


def heal(play: Play, seat: str) -> None:
    if injuries := play.state.heroes[seat].injuries:
        play.state.change_hero(seat, injuries=injuries[1:])
        play.tell("healed", seat=seat, injury=play.context.cards.injuries[injuries[0]].name)
