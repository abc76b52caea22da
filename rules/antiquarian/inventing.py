"""The Keeper may make up a place or a faction at any time, and a player the place that their clues point to."""

from collections.abc import Sequence

from rules.antiquarian import inventions
from rules.antiquarian.context import KEEPER, LONGEST_NAME, LONGEST_SPEECH, PERIL, RIVALS, Context
from rules.antiquarian.pack import Locale
from rules.antiquarian.state import AskStep, Play, State
from rules.kernel.asks import Move, Option
from rules.kernel.shapes import Text
from rules.kernel.steps import Frame

INVENT = "invent"
LONGEST_GOAL = 140
PLACE = Option("place", (Text("name", LONGEST_NAME), Text("text", LONGEST_SPEECH)))
_FACTION = (
    Text("name", LONGEST_NAME),
    Text("leader", LONGEST_NAME),
    Text("goal", LONGEST_GOAL),
    Text("resources", 4 * LONGEST_NAME, optional=True),
)


def keep_open(state: State, number: int = 1) -> None:
    """It stands open all game, so it is numbered apart from the other asks."""
    if all(offer.step != INVENT for offer in state.flow.offers):
        state.flow.offers.append(Frame(INVENT, {"number": number}, f"{INVENT}-{number}", (KEEPER,)))


class Invent(AskStep):
    def options(self, context: Context, state: State, frame: Frame, seat: str) -> Sequence[Option]:
        free = [name for name in (RIVALS, PERIL) if not _has_shown_its_hand(state, name)]
        return [PLACE, *(Option(name, _FACTION) for name in free)]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        state, args = play.state, move.args
        keep_open(state, frame.data["number"] + 1)
        if move.kind == "place":
            invent_place(play, move)
            return
        named = [each.strip()[:LONGEST_NAME] for each in args.get("resources", "").split(",") if each.strip()][:4]
        card = inventions.id_for(args["name"], args["leader"], args["goal"], *named)
        state.change_side(move.kind, card=card, plan=inventions.id_for(), resources=("ready",) * 4)
        told = {"seat": move.seat, "what": move.kind, "name": args["name"], "text": f"{args['leader']}: {args['goal']}"}
        if state.sides[move.kind].active:
            play.voice("invented", **told)
        else:
            play.whisper([KEEPER], "invention_kept", what=move.kind, name=args["name"])


def invent_place(play: Play, move: Move) -> None:
    state, name, text = play.state, move.args["name"], move.args["text"]
    state.own_place = (name, text)
    if state.lead and state.lead not in state.route:
        was, state.lead = state.lead, own_place(state, play.context.cards.locale_of[state.lead])
        if state.attempt and state.attempt.target == was:
            state.change_attempt(target=state.lead)
        play.voice("invented", seat=move.seat, what="place", name=name, text="")
    else:
        play.whisper([KEEPER], "invention_kept", what="place", name=name)


def own_place(state: State, locale: Locale) -> str | None:
    """The one that was waiting for clues to point to it."""
    waiting, state.own_place = state.own_place, None
    # The same words twice are two places.
    return inventions.id_for(locale, *waiting, str(len(state.route))) if waiting else None


def _has_shown_its_hand(state: State, name: str) -> bool:
    side = state.sides[name]
    return bool(side.moves or side.foretold or side.heard) or any(scene.side == name for scene in state.scenes)
