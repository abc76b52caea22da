"""Makes a description into a legal character: the Keeper proposes one, and its player has the last word."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Generic

from rules.kernel.asks import Move, Option
from rules.kernel.characters import LONGEST_ABOUT, LONGEST_TEXT, LONGEST_TITLE, OwnCharacter
from rules.kernel.seating import KEEPER
from rules.kernel.seats import Seat
from rules.kernel.shapes import Json, One, Shape, Some, Text, first_fault
from rules.kernel.steps import AskStep, C, Frame, Play, S, State
from rules.kernel.values import fields_of

# The keys of its asks, and the types of its events. They must be unlike any game's.
CAST, ADJUST = "make_character", "change_character"
PROPOSED, DROPPED = "own_character", "own_character_dropped"
WELCOME, RETURNED = "welcome_back", "hero_returns"
MOST_CHANGES = 8
_WORDS = (Text("title", LONGEST_TITLE), Text("text", LONGEST_TEXT))


class Casting(Generic[C, S]):
    """As it stands, for a game whose players have no numbers of their own."""

    def shapes(self, context: C, state: S, seat: str) -> tuple[Shape, ...]:
        """What there is to pick."""
        return ()

    def fits(self, context: C, state: S, seat: str, picks: Json) -> bool:
        """Whether a hero from an earlier game can be played as they were."""
        return first_fault(self.shapes(context, state, seat), picks) is None

    def settle(self, play: Play[C, S], seat: str, character: OwnCharacter | None) -> None:
        """None if its player would rather have one of the game's own."""


def casting(seats: Iterable[Seat]) -> list[Frame]:
    """The steps for those seats that were described."""
    described = [seat for seat in seats if seat.about and seat.id != KEEPER]
    casts = [Frame(CAST, {"seat": seat.id, "about": seat.about}) for seat in described]
    adjust = Frame(ADJUST, {"seats": [seat.id for seat in described], "changes": 0})
    return [Frame(WELCOME), *casts, adjust] if casts else []


def welcome_back(game: Casting[C, S], seats: Sequence[Seat], play: Play[C, S], frame: Frame) -> None:
    """A campaign's heroes are asked nothing, unless they are new to this game."""
    flow, back = play.state.flow, []
    for seat in seats:
        hero = flow.episode.hero_in(seat) if flow.episode else None
        if hero and hero.about and game.fits(play.context, play.state, seat.id, hero.picks):
            back.append(OwnCharacter(seat.id, hero.about, hero.title, hero.text, hero.picks))
            flow.cast += (back[-1],)
            marks = [fields_of(mark) for mark in hero.marks if mark.text]
            play.tell(RETURNED, seat=seat.id, title=hero.title, text=hero.text, games=hero.games, marks=marks)
    known = {own.seat for own in back}
    flow.stack = [_without(each, known) for each in flow.stack if each.step != CAST or each.data["seat"] not in known]
    for own in back:
        game.settle(play, own.seat, own)


def _without(frame: Frame, seats: set[str]) -> Frame:
    if frame.step != ADJUST:
        return frame
    return Frame(ADJUST, frame.data | {"seats": [seat for seat in frame.data["seats"] if seat not in seats]})


def own_character(state: State, seat: str) -> OwnCharacter | None:
    return next((each for each in state.flow.cast if each.seat == seat), None)


class Cast(AskStep[C, S]):
    def __init__(self, game: Casting[C, S]) -> None:
        self._game = game

    def seats(self, context: C, state: S, frame: Frame) -> Sequence[str]:
        return [KEEPER]

    def options(self, context: C, state: S, frame: Frame, seat: str) -> Sequence[Option]:
        return [Option(CAST, (*_WORDS, *self._game.shapes(context, state, frame.data["seat"])))]

    def answer(self, play: Play[C, S], frame: Frame, move: Move) -> None:
        about = " ".join(filter(None, (frame.data["about"], frame.data.get("change"))))[-LONGEST_ABOUT:]
        _propose(play, self._game, frame.data["seat"], about, move.args)


class Adjust(AskStep[C, S]):
    def __init__(self, game: Casting[C, S]) -> None:
        self._game = game

    def seats(self, context: C, state: S, frame: Frame) -> Sequence[str]:
        return list(frame.data["seats"])

    def options(self, context: C, state: S, frame: Frame, seat: str) -> Sequence[Option]:
        shapes = tuple(replace(each, optional=True) for each in (*_WORDS, *self._game.shapes(context, state, seat)))
        changes = [Option("describe", (Text("text", LONGEST_ABOUT),)), Option(ADJUST, shapes)]
        return [Option("keep"), *(changes if frame.data["changes"] < MOST_CHANGES else []), Option("others")]

    def answer(self, play: Play[C, S], frame: Frame, move: Move) -> None:
        seat, flow, own = move.seat, play.state.flow, own_character(play.state, move.seat)
        again = Frame(ADJUST, {"seats": [seat], "changes": frame.data["changes"] + 1})
        assert own
        if move.kind == "describe":
            play.then(Frame(CAST, {"seat": seat, "about": own.about, "change": move.args["text"]}), again)
        elif move.kind == ADJUST:
            _propose(play, self._game, seat, own.about, {"title": own.title, "text": own.text} | own.picks | move.args)
            play.then(again)
        elif move.kind == "keep":
            self._game.settle(play, seat, own)
        else:
            flow.cast = tuple(each for each in flow.cast if each.seat != seat)
            play.tell(DROPPED, seat=seat)
            self._game.settle(play, seat, None)


def _propose(play: Play[C, S], game: Casting[C, S], seat: str, about: str, args: Json) -> None:
    flow, picks = play.state.flow, {name: value for name, value in args.items() if name not in ("title", "text")}
    shown = {}
    for shape in game.shapes(play.context, play.state, seat):
        if isinstance(shape, One | Some) and shape.name in picks:
            shown[shape.name] = [picks[shape.name]] if isinstance(shape, One) else picks[shape.name]
    own = OwnCharacter(seat, about, args["title"], args["text"], picks)
    flow.cast = (*(each for each in flow.cast if each.seat != seat), own)
    play.voice(PROPOSED, seat=seat, title=own.title, text=own.text, picks=shown)
