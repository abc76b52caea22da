"""What a game supplies besides its rules, so that every frontend can run it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from content.loader import PackFormat
from gm.care import Boundaries
from gm.display import Board, Chart, Passage, Sheet
from gm.history import ToldEvent
from gm.keeper.asking import Consultant
from gm.models.interface import Caller
from rules.kernel.asks import Ask, Event, Option
from rules.kernel.decision import Decision, Situation
from rules.kernel.game import AnyGame
from rules.kernel.ledger import Entry
from rules.kernel.memory import Memory
from rules.kernel.shapes import Json, One

Known = Callable[[], Sequence[Entry]]


class Usage(NamedTuple):
    """How to type one option, and what it does."""

    typed: str
    meaning: str


@dataclass(frozen=True)
class Retelling:
    """A struck passage: its event's type, the decision that first told it, and what a spectator knows now."""

    type: str
    then: Situation[Any]
    now: Any


class Wording(Protocol):
    def event(self, event: Event) -> Passage: ...

    def question(self, situation: Situation[Any]) -> str:
        """The ask, for a frontend that shows its options as controls."""

    def ask(self, situation: Situation[Any]) -> str:
        """The ask, with how to type an answer."""

    def label(self, situation: Situation[Any], option: Option) -> str:
        """Short enough for a button."""

    def argument(self, name: str) -> str:
        """The title of an argument, or of a choice that is a key."""

    def usage(self, situation: Situation[Any]) -> list[Usage]: ...

    def nameless(self, seat: str) -> str:
        """What to call a seat that has no name, such as the Keeper's."""

    def waiting(self, ask: Ask, seat: str) -> str:
        """What the table is waiting for while software decides."""

    def board(self, view: Any, situation: Situation[Any] | None) -> Board: ...


class Guide(Protocol):
    def rules(self) -> Sheet: ...

    def recap(self, view: Any) -> Sheet: ...

    def facts(self, view: Any) -> Sheet: ...

    def characters(self, view: Any) -> Sheet: ...

    def hint(self, situation: Situation[Any]) -> Sheet: ...

    def standing(self, view: Any) -> Sheet:
        """What someone who has just looked in needs to know, besides the board."""

    def example(self, situation: Situation[Any], option: Option) -> Json:
        """Legal arguments that make sense as play."""

    def memories(self, view: Any) -> list[Memory]:
        """What a campaign keeps of a finished game. It must quote no passage, since those can still be struck."""


class Grammar(Protocol):
    """How people type this game's moves."""

    # Arguments whose choices are shown, and picked, by number.
    numbered: frozenset[str]

    def read_first(self, situation: Situation[Any], line: str) -> Decision | str | None:
        """For what only this game understands: a move, a reply that says what is wrong, or None to read it as usual."""

    def verbs(self) -> Mapping[str, tuple[str, ...]]:
        """Phrases that name each kind of option."""

    def marks(self) -> Mapping[str, tuple[str, ...]]:
        """Phrases that set each flag, introduce an optional argument or name a keyed choice."""

    def plain_kind(self, situation: Situation[Any]) -> str | None:
        """The option meant by a line with no verb."""

    def guess(self, situation: Situation[Any], shape: One, args: Json) -> str | None:
        """A choice that was left out, where leaving it out is natural."""

    def why_not(self, kind: str, view: Any) -> str | None:
        """Why a kind of move is not on offer, if there is more to say than 'not now'."""


class GameKeeper(Protocol):
    def bot(self, situation: Situation[Any]) -> Decision: ...

    def house(self, situation: Situation[Any]) -> Decision: ...

    async def consult(self, situation: Situation[Any], model: Consultant) -> Decision | None:
        """None for a routine decision that is not worth a model call."""

    async def consult_embedded(self, situation: Situation[Any], caller: Caller) -> Decision | None:
        """The house Keeper's decision, with the embedded judge's help. None where that has nothing to add."""

    def house_retelling(self, retelling: Retelling) -> str: ...

    async def consult_retelling(self, retelling: Retelling, model: Consultant) -> str | None: ...

    def house_answer(self, view: Any, question: str) -> str: ...

    async def consult_on(self, view: Any, question: str, model: Consultant) -> str | None:
        """None for a question that the house Keeper answers better."""


@dataclass(frozen=True)
class Kit:
    rules: type[AnyGame]
    state_type: type[Any]
    pack_format: PackFormat
    title: Callable[[], str]
    credit: Callable[[], str]
    wording: Callable[[Any], Wording]
    guide: Callable[[Any], Guide]
    grammar: Callable[[Any], Grammar]
    # Takes the game, the table's language and what the table wants kept out of its story.
    keeper: Callable[[Any, str, Boundaries], GameKeeper]
    # The types of event whose `text` can be struck, each with the data that its retelling keeps.
    passages: Mapping[str, tuple[str, ...]]
    # What an event adds to the ledger, given the game, its state after that move, and the ledger so far.
    chronicle: Callable[[Any, Any, ToldEvent, Known], Iterable[Entry]]
    # What each setting does.
    settings_help: Callable[[], Mapping[str, str]]
    # Whether its Keeper ever needs the embedded judge, which is a large download.
    uses_encoder: bool = False
    # Why someone might want to play it, in two or three sentences.
    pitch: Callable[[], str] = str
    # A situation's options, with titles for those choices whose wording depends on the moment, such as a cost.
    titled: Callable[[Any, Situation[Any]], Sequence[Option]] | None = None
    # Each map of a pack's content under its name, for `pack check` to draw.
    maps: Callable[[Any], Iterable[tuple[str, Chart]]] | None = None
