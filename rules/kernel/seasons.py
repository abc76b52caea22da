"""The steps that make a game one of a season: its adversary, an old thread, keepsakes, and where to go next."""

from collections.abc import Sequence
from typing import ClassVar, Generic, get_args

from rules.kernel.asks import Move, Option, Wait
from rules.kernel.chronicling import CHRONICLE, WriteChronicle
from rules.kernel.episodes import STEPS, Heading, Purpose, Result, SeasonEnding, Standing
from rules.kernel.seats import Seat
from rules.kernel.series import INTERLUDE, KEEPSAKE, Series, in_a_campaign, left_open, note
from rules.kernel.shapes import Choice, One, Text
from rules.kernel.steps import AskStep, C, Frame, Play, S, Step
from rules.kernel.values import fields_of

OPEN, CLOSE = "season_opens", "season_closes"
# The keys of its asks.
THREAD, FACE, HEADING = "old_thread", "face_the_adversary", "where_next"
_RECKON, _OFFER = "season_reckoning", "season_headings"
_WORDS = Text("text", 400, optional=True)
# By the last game's result and the players' standing before it, each counted from 0.
_ENDINGS: tuple[SeasonEnding, ...] = (*get_args(SeasonEnding), "triumph")


class Seasons(Generic[C, S]):
    def __init__(self, series: Series[C, S], seats: Sequence[Seat]) -> None:
        self._series, self._seats = series, {seat.id: seat for seat in seats}

    def steps(self) -> dict[str, Step[C, S]]:
        return {
            OPEN: self._open,
            INTERLUDE: self._interlude,
            KEEPSAKE: self._keepsake,
            THREAD: _OldThread(self._series),
            CLOSE: self._close,
            FACE: _Face(self._series),
            _RECKON: self._reckon,
            CHRONICLE: WriteChronicle(self._series),
            _OFFER: self._offer_headings,
            HEADING: _WhereNext(self._series),
        }

    def _open(self, play: Play[C, S], frame: Frame) -> None:
        episode = in_a_campaign(play.state)[0]
        if season := episode.season:
            _tell(play, "season", "opening", game=season.game, length=season.length, adversary=season.adversary)
            if season.game > 1:
                _show_the_clock(play, season.clock, [])

    def _interlude(self, play: Play[C, S], frame: Frame) -> None:
        number = in_a_campaign(play.state)[1].interludes
        note(play.state, interludes=number + 1)
        if number == 0:
            self._set_out(play)
        elif not self._bring_back(play) and number == 2:
            _tell(play, "season_sign", "sign")

    def _set_out(self, play: Play[C, S]) -> None:
        episode = in_a_campaign(play.state)[0]
        reasons: list[str] = [episode.heading.purpose] if episode.heading else []
        reasons += [episode.season.standing] if episode.season and episode.season.is_last else []
        for why in reasons:
            if why in ("rest", "ahead"):
                play.tell("season_help", why=why)
                self._series.help_all(play)
            elif why in ("hunt", "behind"):
                play.tell("season_burden", why=why)
                self._series.hinder(play)

    def _bring_back(self, play: Play[C, S]) -> bool:
        episode, legacy = in_a_campaign(play.state)
        if legacy.thread != "waiting" or not (episode.threads and self._series.tells_a_story):
            return False
        thread = episode.threads[0]
        if not (thread.who and thread.text):
            return False
        note(play.state, thread="back")
        play.tell("thread_returns", kind=thread.kind, who=thread.who, owed=thread.text, text=_line(play, "scene"))
        # There is nothing left to pay with once the game has ended.
        sought = episode.heading is not None and episode.heading.who == thread.who
        play.then(Frame(THREAD, {"kind": thread.kind, "who": thread.who, "free": sought or legacy.closing}))
        return True

    def _keepsake(self, play: Play[C, S], frame: Frame) -> None:
        (episode, legacy), seat = in_a_campaign(play.state), frame.data["seat"]
        hero = episode.hero_in(self._seats[seat])
        keepsakes = [mark for mark in hero.marks if mark.kind == "keepsake" and mark.name] if hero else []
        left = keepsakes[legacy.helped.count(seat) :]
        if episode.growth and left and len(legacy.helped) < self._series.most_helps:
            note(play.state, helped=(*legacy.helped, seat))
            play.tell("keepsake", seat=seat, name=left[0].name, text=_line(play, f"keepsake {len(legacy.helped)}"))
            self._series.help(play, seat)

    def _close(self, play: Play[C, S], frame: Frame) -> None:
        season = in_a_campaign(play.state)[0].season
        note(play.state, closing=True)
        play.state.flow.offers = []
        play.then(Frame(CLOSE, frame.data))
        if self._bring_back(play):
            return
        play.cancel(CLOSE)
        met = season is not None and season.is_last and self._series.tells_a_story
        if season and met:
            _tell(play, "confrontation", "confrontation", adversary=season.adversary)
        play.then(*[FACE] * met, Frame(_RECKON, frame.data), CHRONICLE, _OFFER)

    def _reckon(self, play: Play[C, S], frame: Frame) -> None:
        (episode, legacy), result = in_a_campaign(play.state), frame.data["result"]
        if not (season := episode.season):
            return
        if season.is_last:
            ending = _ENDINGS[get_args(Result).index(result) + get_args(Standing).index(season.standing)]
            note(play.state, ending=ending)
            _tell(play, "season_ends", ending, ending=ending, adversary=season.adversary)
            return
        purpose = episode.heading.purpose if episode.heading and self._series.tells_a_story else None
        changes = {result: STEPS[result], "settled": -(legacy.thread == "settled"), "rest": int(purpose == "rest")}
        changes |= {"hunt": 1 if result == "bad" else -1} if purpose == "hunt" else {}
        note(play.state, clock=(clock := min(max(season.clock + sum(changes.values()), 0), season.size)))
        _show_the_clock(play, clock, [{"for": why, "value": value} for why, value in changes.items() if value])

    def _offer_headings(self, play: Play[C, S], frame: Frame) -> None:
        episode, legacy = in_a_campaign(play.state)
        if not (episode.season and self._series.tells_a_story) or episode.season.is_last:
            return
        older = [each for each in left_open(play.state, legacy.chronicle.closed) if each.who]
        threads = [*legacy.chronicle.threads, *older]
        wanted: list[tuple[Purpose, str]] = [("hunt", episode.season.adversary)]
        wanted += [("thread", threads[0].who)] if threads else []
        places = play.state.chance.shuffled(self._series.places(play.context, play.state), "heading")
        places += [Choice("")] * 3
        headings = tuple(Heading(why, *places[n], who) for n, (why, who) in enumerate([*wanted, ("rest", "")]))
        note(play.state, headings=headings)
        play.then(Frame(HEADING, {"headings": list(map(fields_of, headings))}))


class _ForThePlayers(AskStep[C, S]):
    def __init__(self, series: Series[C, S]) -> None:
        self._series = series

    def seats(self, context: C, state: S, frame: Frame) -> Sequence[str]:
        return self._series.players(context, state)


class _OldThread(_ForThePlayers[C, S]):
    wait: ClassVar[Wait] = Wait.FIRST

    def options(self, context: C, state: S, frame: Frame, seat: str) -> Sequence[Option]:
        return [Option("settle", (_WORDS,)), Option("put_off", (_WORDS,))]

    def answer(self, play: Play[C, S], frame: Frame, move: Move) -> None:
        settled, who = move.kind == "settle", frame.data["who"]
        note(play.state, thread="settled" if settled else "put_off", answered_by=move.seat)
        play.voice("thread_answered", seat=move.seat, who=who, settled=settled, text=move.args.get("text", ""))
        _tell(play, "thread_outcome", "settled" if settled else "left", who=who, settled=settled)
        if settled and not frame.data["free"]:
            play.tell("season_burden", why="settled")
            self._series.hinder(play)


class _Face(_ForThePlayers[C, S]):
    def options(self, context: C, state: S, frame: Frame, seat: str) -> Sequence[Option]:
        return [Option("face", (Text(_WORDS.name, _WORDS.longest),)), Option("skip")]

    def answer(self, play: Play[C, S], frame: Frame, move: Move) -> None:
        if move.kind == "face":
            play.voice("faced", seat=move.seat, text=move.args["text"])


class _WhereNext(_ForThePlayers[C, S]):
    """The most votes win, and a tie goes to the first that was cast."""

    def options(self, context: C, state: S, frame: Frame, seat: str) -> Sequence[Option]:
        purposes = tuple(Choice(each.purpose) for each in in_a_campaign(state)[1].headings)
        return [Option("go", (One("heading", purposes),)), Option("abstain")]

    def answer(self, play: Play[C, S], frame: Frame, move: Move) -> None:
        if move.kind == "go":
            note(play.state, votes=(*in_a_campaign(play.state)[1].votes, move.args["heading"]))

    def close(self, play: Play[C, S], frame: Frame) -> None:
        legacy = in_a_campaign(play.state)[1]
        if legacy.votes:
            purpose = max(legacy.votes, key=legacy.votes.count)
            heading = next(each for each in legacy.headings if each.purpose == purpose)
            note(play.state, heading=heading)
            play.tell("heading_chosen", **fields_of(heading), votes=legacy.votes.count(purpose), of=len(legacy.votes))


def _line(play: Play[C, S], key: str) -> str:
    return in_a_campaign(play.state)[0].script.get(key, "")


def _tell(play: Play[C, S], event: str, key: str, **data: object) -> None:
    if (text := _line(play, key)) or data:
        play.tell(event, **data, text=text)


def _show_the_clock(play: Play[C, S], clock: int, changes: list[dict[str, object]]) -> None:
    season = in_a_campaign(play.state)[0].season
    assert season
    play.tell("season_clock", adversary=season.adversary, clock=clock, of=season.size, changes=changes)
