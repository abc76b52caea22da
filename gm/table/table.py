"""One game in progress, in memory: it turns moves and asides into worded, numbered events."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from content.care.passages import cards
from content.loader import SETTING, PinnedPack
from gm.base.codec import codec, dumped
from gm.base.errors import Invalid
from gm.base.language import _, speaking
from gm.kit.parts import GameKeeper, Grammar, Guide, Kit, Lesson, Wording
from gm.story.care.rewording import reworded
from gm.story.care.withholding import Withholding, faced, faced_content
from gm.story.events import ToldEvent
from gm.story.ledger import entries
from gm.table import casting, guiding, levers, outline, seasons, table_wording, telling, world
from gm.table.arrangement import Arrangement, Chair
from gm.table.asides import (
    Answer,
    Aside,
    CareAgreed,
    DeadlineSet,
    Narrated,
    Recast,
    Redealt,
    Retold,
    SeatOpened,
    SeatTaken,
    Started,
    Struck,
    Withdrawn,
    Withheld,
)
from gm.table.history import Founding, PlayedMove, Status
from gm.table.position import Change, Position
from rules.kernel.asks import Ask, Event, Move, Option, Refusal
from rules.kernel.chance import Chance, seed_hash
from rules.kernel.chronicling import CHRONICLE
from rules.kernel.decision import Situation
from rules.kernel.episodes import Episode
from rules.kernel.game import AnyGame
from rules.kernel.ledger import Entry
from rules.kernel.levers import LEVERS
from rules.kernel.memory import Memory
from rules.kernel.seating import KEEPER
from rules.kernel.seats import Seat, SetupRefused, with_defaults
from rules.kernel.shapes import Json, Text

_CLOSED_BY = {"lobby": "not_started", "paused": "paused", "abandoned": "abandoned"}


class Table:
    # Its events since the last summary, as they are shown now. They are fetched only for a capable model.
    shown: Sequence[ToldEvent] = ()
    # It was stored under older rules, and its new founding has yet to be saved.
    upgraded = False

    def __init__(self, kit: Kit, founding: Founding, pack: PinnedPack, position: Position | None = None) -> None:
        """With no position the game is dealt, and `opening` holds its first events."""
        self.kit = kit
        self.founding = founding
        self.pack = pack
        self._seat_game(founding.players, position.arrangement.withheld if position else founding.withheld)
        self.opening: list[ToldEvent] = []
        if position is None:
            self._position = Position(None, 0, 0, self.first_arrangement())
            state, events = self._opening()
            events = [] if founding.carried and founding.carried.since == (0, 0) else events
            self.opening = telling.told(self, events, self._position)
            position = telling.noting(self, replace(self._position, state=state, seq=len(events)), self.opening)
        self._position = position
        self._rename()

    @property
    def position(self) -> Position:
        return self._position

    @position.setter
    def position(self, position: Position) -> None:
        before, self._position = self.arrangement, position
        if position.arrangement.withheld is not before.withheld:
            self._seat_game(self._players(), position.arrangement.withheld)
        elif position.arrangement.chairs is not before.chairs:
            self._rename()
        if position.arrangement.care is not before.care or position.arrangement.struck is not before.struck:
            vars(self).pop("keeper", None)

    def at(self, position: Position) -> "Table":
        """The same table at another point, leaving this one where it is."""
        other = copy(self)
        other.position = position
        return other

    def having_shown(self, events: Sequence[ToldEvent]) -> "Table":
        other = copy(self)
        other.shown = [event for event in events if self.arrangement.chapter.until < event.seq <= self.position.seq]
        return other

    def wording_at(self, ask: Ask) -> Wording:
        if casting.is_casting(ask):
            return casting.CastingWording(self.wording)
        if seasons.is_a_seasons(ask):
            return seasons.SeasonWording(self.wording)
        return levers.LeverWording(self.kit.levers(), self.wording) if levers.is_a_levers(ask) else self.wording

    def grammar_at(self, ask: Ask) -> Grammar:
        if casting.is_casting(ask):
            return casting.CastingGrammar(self.wording)
        if seasons.is_a_seasons(ask):
            return seasons.SeasonGrammar(None)
        return levers.LeverGrammar(None) if levers.is_a_levers(ask) else self.grammar

    @cached_property
    def wording(self) -> Wording:
        return self.kit.wording(self.game.context)

    @cached_property
    def keeper(self) -> GameKeeper:
        return self.kit.keeper(self.game.context, self.founding.language, self.arrangement.boundaries)

    @cached_property
    def guide(self) -> Guide:
        return self.kit.guide(self.game.context)

    @cached_property
    def grammar(self) -> Grammar:
        return self.kit.grammar(self.game.context)

    @property
    def id(self) -> str:
        return self.founding.id

    @property
    def arrangement(self) -> Arrangement:
        return self._position.arrangement

    @property
    def status(self) -> Status:
        return self.arrangement.phase if self.game.asks(self.position.state) or self.arrangement.held else "over"

    @property
    def over(self) -> bool:
        return self.status == "over"

    @property
    def result(self) -> Json | None:
        carried = self.founding.carried
        return ((carried and carried.result) or self.game.result(self.position.state)) if self.over else None

    @property
    def playable(self) -> bool:
        return self.status not in ("over", "abandoned")

    @property
    def memories(self) -> tuple[Memory, ...]:
        """Its campaign's, without those that cross a line."""
        withheld = self.arrangement.withheld.memories
        return tuple(memory for place, memory in enumerate(self.founding.memories) if place not in withheld)

    @property
    def has_its_own_world(self) -> bool:
        return bool(self.founding.premise) or SETTING in self.pack.data

    @property
    def violence(self) -> str | None:
        """How much the story may show, in a game that has that setting."""
        return with_defaults(self.game.settings, self.founding.options).get("violence")

    def line_crossed(self, text: str) -> Refusal | None:
        """For what a person sends. It is no rule of the game, so `work_out`, `aside` and a replay leave it alone."""
        with speaking(self.founding.language):
            line = (boundaries := self.arrangement.boundaries).line_crossed(text)
            if line and line in boundaries.care.unlisted:
                line = boundaries.meaning_of(line).named_for(text, self.founding.language)
        return Refusal("crosses_a_line", {"line": line}) if line else None

    def seat(self, seat: str) -> Seat:
        """As it is played now, which may not be how it began."""
        chair = self.arrangement.chair(seat)
        founded = next(each for each in self.game.seats if each.id == seat)
        return replace(founded, name=chair.name, played_by=chair.played_by)

    def asks(self) -> list[Ask]:
        """Those that can be answered now."""
        if self.arrangement.phase != "playing":
            return []
        asks = self.game.asks(self.position.state)
        return [outline.TELLING] if self.arrangement.held and not (asks and self._is_the_keepers(asks[0])) else asks

    def view(self, seat: str | None) -> Any:
        return self.game.view(self.position.state, seat)

    def ledger(self, seat: str | None) -> tuple[Entry, ...]:
        """A seat that does not hear the table knows none of it."""
        return () if seat in self.game.software_only else entries.current(self.arrangement.ledger, seat)

    def situation(self, ask: Ask, seat: str, variation: int = 0) -> Situation[Any]:
        return self._situation(ask, seat, Chance.from_seed(self.founding.seed, f"seat {seat} ask {ask.id} {variation}"))

    def shown_situation(self, ask: Ask, seat: str, variation: int = 0) -> Situation[Any]:
        """For examples and hints, whose choices must owe nothing to the secret seed."""
        return self._situation(ask, seat, Chance.from_seed("shown", f"seat {seat} ask {ask.id} {variation}"))

    def put_to(self, seat: str | None, variation: int = 0) -> list[Situation[Any]]:
        """All that a seat may answer now, as it is shown them. A required ask comes first."""
        asks = [ask for ask in self.asks() if seat in ask.seats and ask.key not in (outline.TELLING.key, CHRONICLE)]
        asks += [LEVERS] if seat == KEEPER and self.levers_ready() else []
        return [self.shown_situation(ask, seat, variation) for ask in asks if seat]

    def lesson(self, seat: str) -> Lesson | None:
        """For the decision that the seat is being waited for."""
        now = self.arrangement
        if not (self.guide.teaches and (seat in now.guided or guiding.is_owed_the_offer(now, seat, self.founding))):
            return None
        asked = [ask for ask in self.asks()[:1] if seat in ask.seats and self.wording_at(ask) is self.wording]
        if not asked or seat == KEEPER:
            return None
        turn = self.shown_situation(asked[0], seat)
        return guiding.lesson_for(self.guide, now, turn)

    def levers_ready(self) -> Sequence[Option]:
        playing = self.arrangement.phase == "playing"
        return self.game.options(self.position.state, LEVERS, KEEPER) if playing else ()

    def next_for_software(self) -> tuple[Ask, str] | None:
        """The next seat that the Keeper, a bot or a stand-in should answer for."""
        now = self.arrangement
        for ask in self.asks()[:1]:
            if ask is outline.TELLING:
                break
            for seat in ask.seats:
                if ask.key == CHRONICLE or self.game.has_orders(self.position.state, ask, seat):
                    return ask, seat
            chairs = [now.chair(seat) for seat in ask.seats]
            people = [chair for chair in chairs if chair.played_by == "person"]
            software = [chair for chair in chairs if chair.played_by != "person"]
            # In a race, people go first.
            if software and not (ask.contested and people):
                return ask, software[0].seat
            # A stand-in goes last, which leaves its player time to come back and answer.
            if not any(chair.present for chair in people) and not self._waits_for_the_absent(ask):
                return ask, people[0].seat
        return None

    def line_crossed_by(self, move: Move) -> Refusal | None:
        ask = next((ask for ask in (*self.asks(), LEVERS) if ask.id == move.ask), None)
        options = self.game.options(self.position.state, ask, move.seat) if ask else ()
        shapes = [shape for option in options if option.kind == move.kind for shape in option.shapes]
        said = " ".join(str(move.args.get(shape.name, "")) for shape in shapes if isinstance(shape, Text))
        return self.line_crossed(said)

    def work_out(self, played: PlayedMove) -> Change | Refusal:
        now = self.position
        if now.arrangement.phase != "playing":
            return Refusal(_CLOSED_BY[now.arrangement.phase])
        outcome = self.game.apply(now.state, played.move)
        if isinstance(outcome, Refusal):
            return outcome
        events = [replace(e, data=e.data | {"by": played.by}) if e.voiced else e for e in outcome.events]
        if played.fallback and not played.told_before:
            events.insert(0, Event("fallback", {"reason": played.fallback, "by": played.by}))
        if not self.game.asks(outcome.state):
            events.append(Event("ended", {"seed": self.founding.seed, "result": self.game.result(outcome.state)}))
        events, held = outline.sorted_out(self, events, now.arrangement, now.step + 1)
        told = telling.told(self, events, replace(now, step=now.step + 1))
        arrangement = now.arrangement.having_told(*telling.passages(self, told))
        arrangement = replace(arrangement, held=held) if held else arrangement
        if now.arrangement.chair(played.seat).played_by == "person" and (lesson := self.lesson(played.seat)):
            arrangement = guiding.having_taught(arrangement, played.seat, lesson)
        if played.line and all(each.seats is None for each in outcome.events):
            arrangement = outline.with_the_words_of(played, arrangement)
        after = telling.noting(self, Position(outcome.state, now.step + 1, now.seq + len(told), arrangement), told)
        return Change(self._with_notes(after, played.notes, told), played, told)

    def aside(self, aside: Aside) -> Change:
        """Raises Refused if it cannot happen now."""
        now = self.position
        if isinstance(aside, SeatOpened | SeatTaken) and aside.seat in self.game.software_only:
            raise Invalid("bad_seat", _("That seat must know less than a spectator, so only software can play it."))
        after = replace(now, arrangement=aside.applied(now.arrangement, now.seq + 1))
        events = [Event(aside.type, dumped(aside), () if aside.hidden else None)]
        match aside:
            case Narrated():
                return self._narrated(aside, after, events)
            case Started():
                # Again, since lines may have been set in the lobby.
                state, dealt = self.deal()
                after, events = replace(after, state=state), events + dealt
            case Withheld():
                self._content(aside.withheld)
                after = replace(after, state=self.with_other_words(now.state, aside.reworded))
            case Redealt():
                after = replace(after, state=self.game.deal_afresh(now.state, aside.keeping, aside.seed))
                events.append(Event("resealed", {"seed_hash": seed_hash(aside.seed), "seat": aside.seat}))
            case Withdrawn():
                after = replace(after, state=codec(self.kit.state_type).validate_python(aside.state))
                events.append(Event("taken_back", {"seat": aside.seat, "past_dice": aside.past_dice}))
            case Recast():
                events = [Event(aside.type, dumped(aside) | {"names": self._names_of(aside.cards)})]
            case Struck(retold=True):
                after = telling.reworded(self, after, aside.telling(now.arrangement), after.arrangement.untold[-1].text)
            case Retold():
                gap = aside.gap(now.arrangement)
                after = telling.reworded(self, after, gap, aside.text)
                events = [Event(gap.type, gap.kept | dumped(aside))]
        told = telling.told(self, events, after)
        after = telling.noting(self, replace(after, seq=now.seq + len(events)), told)
        return Change(
            self._with_notes(after, aside.notes if isinstance(aside, Answer | Retold) else (), told), None, told
        )

    def first_arrangement(self) -> Arrangement:
        founding = self.founding
        waited_for = {self.seat_of(player) for player in founding.players if player.id in founding.open_seats}
        chairs = tuple(
            Chair(seat.id, seat.name, seat.played_by, seat.id in waited_for, about=seat.about)
            for seat in self.game.seats
        )
        phase: Any = "lobby" if waited_for else "playing"
        return Arrangement(
            phase, not waited_for, chairs, founding.care, founding.deadline_seconds, withheld=founding.withheld
        )

    def deal(self) -> tuple[Any, list[Event]]:
        memories, episode = self.memories, self.founding.episode
        if episode and (unwelcome := self.arrangement.withheld.of_the_episode):
            blanks = dict.fromkeys((text for at, text in enumerate(episode.passages()) if at in unwelcome), "")
            episode = codec(Episode).validate_python(reworded(dumped(episode), blanks))
        state, events = self.game.setup(self.founding.seed, memories, episode)
        recap = {"text": episode.recaps[-1]} if episode and episode.recaps and episode.recaps[-1] else {}
        previously = Event("recap", {"memories": list(map(dumped, memories)), **recap})
        return state, [previously, *events] if memories or recap else events

    def with_other_words(self, state: Any, changes: Mapping[str, str]) -> Any:
        return codec(self.kit.state_type).validate_python(reworded(dumped(state), changes)) if changes else state

    def seat_of(self, player: Seat) -> str:
        """A game may give a role's seat an id of its own, as with a game master's."""
        founded = {each.id for each in self.founding.players}
        same = (seat.id for seat in self.game.seats if (seat.id, seat.role) == (player.id, player.role))
        by_role = (seat.id for seat in self.game.seats if seat.role == player.role and seat.id not in founded)
        return next(same, None) or next(by_role)

    def _narrated(self, aside: Narrated, after: Position, events: list[Event]) -> Change:
        held, state = self.arrangement.held, after.state.copy()
        released = list(outline.released(held, aside))
        if aside.fallback and not aside.told_before:
            events.append(Event("fallback", {"reason": aside.fallback, "by": "house"}))
        told = telling.told(self, [*events, *(each.event for each in released)], after)
        aside.reword(self.game, state)
        origins = dict(zip((event.seq for event in told[len(events) :]), released, strict=True))
        passages = [origins[each.seq].to_be_retold(each) for each in telling.passages(self, told)]
        after = Position(state, after.step, told[-1].seq, after.arrangement.having_told(*passages))
        for seq, each in origins.items():
            unshown = telling.told(self, list(each.absorbed), after)
            after = telling.chronicled(self, after, [replace(event, seq=seq) for event in unshown])
        return Change(self._with_notes(telling.noting(self, after, told), aside.notes, told), None, told)

    def _with_notes(self, position: Position, notes: Sequence[Entry], told: Sequence[ToldEvent]) -> Position:
        if not notes:
            return position
        with speaking(self.founding.language):
            return telling.with_notes(position, notes, told)

    def _is_the_keepers(self, ask: Ask) -> bool:
        """Its own decisions, and the opposition's, are part of what it is about to tell."""
        if ask.key == CHRONICLE:
            return False
        own = all(seat == KEEPER or seat in self.game.software_only for seat in ask.seats)
        return own and all(self.arrangement.chair(seat).played_by != "person" for seat in ask.seats)

    def _content(self, withheld: Withholding) -> Any:
        """With its other faces. A record may hold anything, so they are checked."""
        try:
            return faced_content(self.pack, self.kit.pack_format, withheld)
        except (ValueError, LookupError, TypeError, AttributeError):
            raise Invalid("bad_record", _("What it sets aside does not fit its pack.")) from None

    def _names_of(self, paths: tuple[str, ...]) -> list[str]:
        shown = {card.path: card.data.get("name") for card in cards(faced(self.pack.data, self.arrangement.withheld))}
        if not paths or not all(map(shown.get, paths)):
            raise Invalid("bad_record", _("What it sets aside does not fit its pack."))
        return [shown[path] for path in paths]

    def _seat_game(self, players: tuple[Seat, ...], withheld: Withholding) -> None:
        try:
            self.game: AnyGame = self.kit.rules(self._content(withheld), players, self.founding.options)
            self.game.withhold(frozenset(withheld.cards))
            self.game.prefer_unseen(self.founding.seen)
        except SetupRefused as refused:
            raise Invalid(refused.refusal.code, table_wording.refusal(refused.refusal)) from None
        for derived in ("wording", "keeper", "guide", "grammar"):
            vars(self).pop(derived, None)

    def _rename(self) -> None:
        """Names are only wording, so a game can be seated again under new ones at any point."""
        names = {chair.seat: (chair.name, chair.about) for chair in self.arrangement.chairs}
        if any((seat.name, seat.about) != names[seat.id] for seat in self.game.seats):
            self._seat_game(self._players(), self.arrangement.withheld)

    def _players(self) -> tuple[Seat, ...]:
        seated = ((each, self.arrangement.chair(self.seat_of(each))) for each in self.founding.players)
        return tuple(replace(each, name=chair.name, about=chair.about) for each, chair in seated)

    def _opening(self) -> tuple[Any, list[Event]]:
        """A lobby is dealt at once, and shown its deal when it starts."""
        founding, (state, dealt) = self.founding, self.deal()
        sealed = {"seed_hash": seed_hash(founding.seed), "seed_chosen": founding.seed_chosen, "pack": self.pack.hash}
        care = founding.care.listed
        agreed: list[Aside] = [CareAgreed(care.lines, care.veils)] if care.topics else []
        agreed += [DeadlineSet(founding.deadline_seconds)] if founding.deadline_seconds else []
        events = [Event("opened", sealed), *(Event(aside.type, dumped(aside)) for aside in agreed)]
        events += world.announcement(founding, self.pack)
        return state, events if founding.open_seats else events + dealt

    def _situation(self, ask: Ask, seat: str, chance: Chance) -> Situation[Any]:
        options = self.game.options(self.position.state, ask, seat)
        redeal = partial(self.game.redeal, self.position.state, seat)
        situation = Situation(seat, ask, options, self.view(seat), chance, self.ledger(seat), redeal)
        if seasons.is_a_seasons(ask):
            with speaking(self.founding.language):
                return replace(situation, options=seasons.titled(situation))
        if not self.kit.titled or levers.is_a_levers(ask) or casting.is_casting(ask):
            return situation
        with speaking(self.founding.language):
            return replace(situation, options=self.kit.titled(self.game, situation))

    def _waits_for_the_absent(self, ask: Ask) -> bool:
        """With nobody left to hold up, stand-ins keep to the deadline, and do not race through the rest of the game."""
        now = self.arrangement
        return bool(now.deadline_seconds) and now.overdue != ask.id and not any(chair.present for chair in now.chairs)
