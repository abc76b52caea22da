"""From the first word to the first scene: the Prize, the party, the place and the rivals."""

from collections.abc import Sequence

from rules.antiquarian import inventing, journey, keys, orders, telling
from rules.antiquarian.context import GAME, KEEPER, LONGEST_NAME, LONGEST_PASSAGE, RIVALS, ROAD, Context
from rules.antiquarian.pack import Locale
from rules.antiquarian.state import AskStep, Companion, Play, Prize, State
from rules.kernel.asks import Move, Option
from rules.kernel.series import interlude
from rules.kernel.shapes import Choice, One, Text
from rules.kernel.steps import Frame

PRIZES_DRAWN = 3
STARTS: dict[int, Locale] = {1: "home", 2: "home", 3: "home", 4: "abroad", 5: "wilderness", 6: "city"}


def prologue(play: Play, frame: Frame) -> None:
    context, state = play.context, play.state
    prizes = [card.id for card in telling.candidates(context, state, context.pack.prizes, PRIZES_DRAWN, "prize")]
    # Only a pack with one Prize can name it before it is chosen.
    only = context.cards.prizes[prizes[0]].name if len(prizes) == 1 else context.pack.house.any_prize.name
    play.tell("story", text=context.pack.house.opening.replace("{prize}", only))
    inventing.keep_open(state)
    play.then(Frame("prize", {"cards": prizes}), "creation", "set_out", *interlude(state), "turn")


class NamePrize(AskStep):
    def seats(self, context: Context, state: State, frame: Frame) -> Sequence[str]:
        return [KEEPER]

    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        cards = tuple(Choice(card, context.cards.prizes[card].name) for card in frame.data["cards"])
        invented = (Text("name", LONGEST_NAME), Text("text", LONGEST_PASSAGE))
        return [Option("prize", (One("card", cards),)), Option("invent", invented)]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        context, state = play.context, play.state
        card = context.cards.prizes[move.args["card"]] if move.kind == "prize" else context.pack.house.any_prize
        state.prize = Prize(card.id, move.args.get("name", card.name))
        text = move.args.get("text") or telling.filled(context, state, card.legend)
        state.flow.meet(card.id)
        telling.establish(state, "prize", text)
        play.voice("prize", name=state.prize.name, text=text)


def set_out(play: Play, frame: Frame) -> None:
    context, state = play.context, play.state
    assert state.prize
    if len(context.players) == 1:
        others = [card for card in context.pack.people.companions if card.name not in context.names.values()]
        card = telling.draw(context, state, others or context.pack.people.companions, "companion")
        state.companion = Companion(card.id)
        play.tell("companion", name=card.name, text=telling.filled(context, state, card.text))
    telling.establish(state, "clue", telling.story(play, context.cards.prizes[state.prize.card].first_clue))

    orders.begin(play)
    place = _first_place(play)
    locale = context.cards.locale_of[place]
    state.depths = 2 if locale == "city" else 1
    journey.arrive(play, place)

    ours = [memory for memory in state.past if memory.game == GAME]
    if kept := [memory.card for memory in ours if memory.kind == "thing" and memory.card in context.cards.keys]:
        keys.keep(play, kept[-1])
    state.change_side(RIVALS, active=True, locale=ROAD[max(0, ROAD.index(locale) - 1)])
    rivals = context.cards.factions[state.sides[RIVALS].card]
    state.flow.meet(*context.cards.factions.keys() & {rivals.id})
    play.tell(
        "faction",
        side=RIVALS,
        name=rivals.name,
        goal=telling.filled(context, state, rivals.goal),
        text=telling.entrance(context, state, rivals),
        again=any(memory.card == rivals.id for memory in ours),
    )


def _first_place(play: Play) -> str:
    context, state = play.context, play.state
    if road := context.cards.road:
        return next((place for place in road if context.cards.locale_of[place] == context.start), road[0])
    locale = next((locale for locale in ROAD if locale == context.start), None)
    chosen = episode.heading.card if (episode := state.flow.episode) and episode.heading else ""
    if locale is None and chosen in context.cards.places and chosen not in context.withheld:
        telling.see(state, chosen)
        return chosen
    if locale is None:
        (face,) = state.chance.roll(1, 6, "start")
        locale = STARTS[face]
        play.tell("start", dice={"faces": [face]}, locale=locale)
    return journey.a_place_in(play, locale)
