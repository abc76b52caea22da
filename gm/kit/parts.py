"""What a game supplies besides its rules, so that every frontend can run it. docs/adding-a-game.md builds one.

Each part is made from the game's context, `C`, and works on its views, `V`. Only abstract methods need be written.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple

from typing_extensions import TypeVar

from content.loader import PackFormat
from gm.base.language import _, foreign_name
from gm.base.text import sentences
from gm.kit.asking import Asker
from gm.kit.books import Books, Person
from gm.kit.data_types import DataTypes
from gm.kit.drafting import Drafting, Reskin
from gm.kit.forecasts import Forecast, Glossary
from gm.kit.menus import MenuItem, by_key
from gm.kit.outline import LeverWords, Outline
from gm.kit.phrasing import capital
from gm.kit.vocabulary import Vocabulary
from gm.models.interface import ModelCaller
from gm.story.care import Boundaries
from gm.story.display import Board, Chart, Passage, Sheet
from gm.story.events import ToldEvent
from prompts.shared.questions import Deed, Part
from rules.kernel.asks import Ask, Event, Option
from rules.kernel.characters import OwnCharacter
from rules.kernel.decision import Decision, Situation
from rules.kernel.episodes import Chronicle
from rules.kernel.game import AnyGame
from rules.kernel.ledger import Entry
from rules.kernel.memory import Memory
from rules.kernel.shapes import Json, One, sample_args

C = TypeVar("C", default=Any)
V = TypeVar("V", default=Any)

Known = Callable[[], Sequence[Entry]]
# A move, a reply that says what is wrong, or None to read the line as usual.
Read = Decision | str | None


class HelpRow(NamedTuple):
    """How to type one option, and what it does."""

    typed: str
    meaning: str


class Trait(NamedTuple):
    """Something that a described character can be given, or the heading that it goes under."""

    title: str
    # What sort of person it suits.
    meaning: str = ""


class Lesson(NamedTuple):
    """One thing for a new player to know, and what to try. It is shown until they next move."""

    key: str
    text: str
    # The guide ends with it.
    last: bool = False


class Generated(NamedTuple):
    """One try at new cards: how it fared, and the cards by deck if they were kept."""

    report: str
    cards: Mapping[str, Sequence[Json]]


@dataclass(frozen=True)
class Retelling:
    """A struck passage: its event's type, the decision that first told it, and what a spectator knows now."""

    type: str
    then: Situation[Any]
    now: Any


class Wording(ABC, Generic[C, V]):
    """What players are shown."""

    def __init__(self, context: C) -> None:
        self.context = context

    @abstractmethod
    def event(self, event: Event) -> Passage: ...

    @abstractmethod
    def board(self, view: V, turn: Situation[V] | None) -> Board: ...

    @abstractmethod
    def question(self, turn: Situation[V]) -> str:
        """The ask, for a frontend that shows its options as controls."""

    def menu(self, turn: Situation[V]) -> Sequence[MenuItem]:
        """What can be picked by number or by name. As it stands, each option, and each choice of one that is a pick."""
        items = []
        for option in turn.options:
            match option.shapes:
                case ():
                    items.append(MenuItem(Decision(option.kind), self.label(turn, option)))
                case (One() as shape,):
                    label = self.label(turn, option)
                    items += [
                        MenuItem(
                            Decision(option.kind, {shape.name: value}), f"{label}: {title or self.argument(value)}"
                        )
                        for value, title in shape.choices
                    ]
        return items

    def on_the_map(self, turn: Situation[V]) -> Sequence[MenuItem]:
        """Every move that a press on the board could make, whether or not the menu has room for it."""
        return ()

    def forecast(self, turn: Situation[V], option: Option, ticked: tuple[str, ...]) -> Forecast | None:
        return None

    def glossary(self, view: V) -> Glossary:
        """Words for the keys in a view, so that a page needs none of its own."""
        return {}

    def ask(self, turn: Situation[V]) -> str:
        """The ask, with how to type an answer."""
        return self.question(turn)

    def label(self, turn: Situation[V], option: Option) -> str:
        """Short enough for a button."""
        return _from_key(option.kind)

    def argument(self, name: str) -> str:
        """The title of an argument, or of a choice that is a key."""
        return _from_key(name)

    def trait(self, key: str) -> Trait:
        """For each argument and choice of the game's `Casting`."""
        return Trait(_from_key(key))

    def usage(self, turn: Situation[V]) -> list[HelpRow]:
        listed = [HelpRow(key, item.in_full) for key, item in by_key(self.menu(turn)).items()]
        return listed or [HelpRow(option.kind.replace("_", " "), self.label(turn, option)) for option in turn.options]

    def nameless(self, seat: str) -> str:
        """What to call a seat that has no name."""
        return _("The Keeper")

    def waiting(self, ask: Ask, seat: str) -> str:
        """What the table is waiting for while software decides."""
        return _("The Keeper is deciding")


class Guide(ABC, Generic[C, V]):
    """What players can look up."""

    # It has `lessons`, and so is offered to newcomers.
    teaches = False
    # The types of the events whose last roll a tale picks out.
    turning_points: tuple[str, ...] = ()

    def __init__(self, context: C) -> None:
        self.context = context

    @abstractmethod
    def rules(self) -> Sheet: ...

    @abstractmethod
    def standing(self, view: V) -> Sheet:
        """What someone who has just looked in needs to know, besides the board."""

    def recap(self, view: V) -> Sheet:
        return self.standing(view)

    def facts(self, view: V) -> Sheet:
        return self.standing(view)

    def characters(self, view: V) -> Sheet:
        return self.standing(view)

    def cast(self, view: V) -> list[tuple[str, str]]:
        """Whom a tale is about: a name, and a line with no numbers in it."""
        return [(name, "".join(sentences(text)[:1])) for name, text in self.characters(view).rows]

    def hint(self, turn: Situation[V]) -> Sheet:
        """With no rows, the player is shown what they can type."""
        return Sheet("", ())

    def lessons(self, turn: Situation[V]) -> Iterable[Lesson]:
        """Those that bear on this decision, the most pressing first."""
        return ()

    def example(self, turn: Situation[V], option: Option) -> Json:
        """Legal arguments, which should make sense as play."""
        return sample_args(option.shapes, turn.chance)

    def memories(self, view: V) -> list[Memory]:
        """What a campaign keeps of a finished game. It must quote no passage, since those can still be struck."""
        return []

    def chronicle(self, view: V) -> Chronicle:
        """The house Keeper's short story of a finished game, with the threads and the marks that it leaves."""
        return Chronicle(" ".join(memory.text for memory in self.memories(view) if memory.kind == "ending"))

    def hero(self, view: V, seat: str, own: OwnCharacter | None) -> OwnCharacter | None:
        """Who that seat is at the end, so that they can return. None if they cannot. `own` is who was described."""
        return own


class Grammar(Generic[C, V]):
    """How people type this game's moves. As it stands, a move is typed as its kind and then its arguments."""

    # Arguments whose choices are shown, and picked, by number.
    numbered: frozenset[str] = frozenset()
    # Kinds of option whose text may well be a question, as in "object vague: how?".
    may_ask: frozenset[str] = frozenset()
    # Kinds of option that are a deed in the story, whose words must be told from chatter. Other text may be anything.
    deeds: frozenset[str] = frozenset()
    # Kinds of option that only say something to someone in the story. `speech` makes them.
    talks: frozenset[str] = frozenset({"talk"})
    # The keys of the asks that follow a move which was turned down. There, people often say that it was no move.
    setbacks: frozenset[str] = frozenset()
    # The keys of optional asks that take only what is typed exactly, and never a guess at free words.
    never_guessed: frozenset[str] = frozenset()
    # By the key of an ask, the kinds of option that a yes means, and those that a no means, as `snatch|shield`.
    yes_and_no: ClassVar[Mapping[str, tuple[str, str]]] = {}

    def __init__(self, context: C) -> None:
        self.context = context

    def read(self, turn: Situation[V], line: str) -> Read:
        """For what only this game understands. With a `vocabulary`, it is believed only if that has every word."""
        return None

    def vocabulary(self, turn: Situation[V]) -> Vocabulary | None:
        """The game's words for its orders, and for what they can be aimed at."""
        return None

    def unlisted(self, turn: Situation[V]) -> Sequence[MenuItem]:
        """Whole moves that can be typed, whether or not the menu has room for them."""
        return ()

    def speech(self, turn: Situation[V], line: str, words: str) -> Decision | None:
        """The move that says these words, if the rules have one for whoever the line is aimed at."""
        return None

    def several(self, turn: Situation[V], picked: Sequence[Decision]) -> Decision | str:
        """One move for several picks from the menu, or a reply."""
        return _("It is one move at a time. Pick one.")

    def verbs(self) -> Mapping[str, tuple[str, ...]]:
        """Phrases that name each kind of option."""
        return {}

    def marks(self) -> Mapping[str, tuple[str, ...]]:
        """Phrases that set each flag, introduce an optional argument or name a keyed choice."""
        return {}

    def plain_kind(self, turn: Situation[V]) -> str | None:
        """The option meant by a line with no verb."""
        return "tell" if turn.offers("tell") else None

    def guess(self, turn: Situation[V], shape: One, args: Json) -> str | None:
        """A choice that was left out, where leaving it out is natural."""
        return None

    def why_not(self, kind: str, view: V) -> str | None:
        """Why a kind of move is not on offer, if there is more to say than 'not now'."""
        return None


class GameKeeper(ABC, Generic[C, V]):
    """How software decides. Where a `consult` method gives None, or its model fails, the house Keeper decides."""

    def __init__(self, context: C, language: str, boundaries: Boundaries) -> None:
        self.context = context
        # Its English name, for prompts. None is English itself.
        self.language = foreign_name(language)
        # What the table wants kept out of its story.
        self.boundaries = boundaries

    @abstractmethod
    def house(self, turn: Situation[V]) -> Decision:
        """For any seat at any ask, with no model."""

    def bot(self, turn: Situation[V]) -> Decision:
        return self.house(turn)

    async def consult(self, turn: Situation[V], model: Asker) -> Decision | None:
        return None

    async def consult_embedded(self, turn: Situation[V], caller: ModelCaller) -> Decision | None:
        """The house Keeper's decision, with the embedded judge's help."""
        return None

    def house_retelling(self, retelling: Retelling) -> str:
        return str(self.house(retelling.then).args["text"])

    async def consult_retelling(self, retelling: Retelling, model: Asker) -> str | None:
        decision = await self.consult(retelling.then, model)
        return str(decision.args["text"]) if decision else None

    def books(self, view: V) -> Books:
        """What questions are answered from."""
        return Books()

    async def consult_on(self, view: V, question: str, model: Asker) -> str | None:
        """For a small model. A capable one is asked in the same way in every game."""
        return None

    def spoken_to(self, turn: Situation[V]) -> tuple[Person, str] | None:
        """If this ask is for someone's answer to a player: who, and what was said to them."""
        return None

    def deed_done(self, turn: Situation[V]) -> str:
        """If this ask is for the telling of a deed that worked: the player's words, which may have cost something."""
        return ""

    # The rest is for a game with an `outline`.

    def premise(self, view: V) -> Mapping[str, object]:
        """What `system.j2` is filled in from."""
        return {}

    def state(self, view: V, shown: Sequence[str]) -> Sequence[str]:
        """How things stand. `shown` are the rows of the board and of the guide's `standing`."""
        return shown

    def outline_of(self, view: V, draft: Event) -> str | None:
        """What to tell a draft from, where there is better than its own words."""
        return None

    def stage(self, view: V) -> str:
        """Where the game is in its arc, and what a telling should do about it."""
        return ""

    def job(self, view: V, draft: Event) -> str:
        """What play needs of the part of a telling that starts with this."""
        return ""

    def invention(self, view: V, draft: Event) -> Part | None:
        """The outline and the job, if the model may invent this scene. It is never asked of an author's card."""
        return None

    def card_in_play(self, view: V) -> str | None:
        """The id of the card that the scene at hand came from."""
        return None

    def deed(self, events: Sequence[ToldEvent]) -> Deed | None:
        """What a player tried in these events, and how the dice fell."""
        return None

    def labels(self, view: V) -> Mapping[str, str]:
        """What a ruling may cite passages as, by their words."""
        return {}


@dataclass(frozen=True)
class Kit:
    rules: type[AnyGame]
    state_type: type[Any]
    pack_format: PackFormat
    title: Callable[[], str]
    credit: Callable[[], str]
    wording: Callable[[Any], Wording]
    guide: Callable[[Any], Guide]
    keeper: Callable[[Any, str, Boundaries], GameKeeper]
    grammar: Callable[[Any], Grammar] = Grammar
    # The folder of its prompts, for a game in a package of its own.
    templates: Path | None = None
    # The types of event whose `text` can be struck, each with the data that its retelling keeps.
    passages: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # What an event adds to the ledger, given the game, its state after that move, and the ledger so far.
    chronicle: Callable[[Any, Any, ToldEvent, Known], Iterable[Entry]] = lambda *_event: ()
    # What each setting does.
    settings_help: Callable[[], Mapping[str, str]] = dict
    # The keys of the asks at which its bot searches, which takes too long for an event loop or a transaction.
    searches: tuple[str, ...] = ()
    # The keys of the asks at which the Keeper rules on a deed, which a cheaper model may be left to do.
    rulings: tuple[str, ...] = ()
    # Why someone might want to play it, in two or three sentences.
    pitch: Callable[[], str] = str
    # A situation's options, with titles for those choices whose wording depends on the moment, such as a cost.
    titled: Callable[[Any, Situation[Any]], Sequence[Option]] | None = None
    # Each map of a pack's content under its name, for `pack check` to draw.
    maps: Callable[[Any], Iterable[tuple[str, Chart]]] | None = None
    # The decks whose cards its rules can leave undealt, each by its place in a pack, such as `monsters.swarms`.
    spare_cards: tuple[str, ...] = ()
    # The types of passage that take their card with them when they are struck.
    replaced_when_struck: tuple[str, ...] = ()
    # With one, a capable model tells all that has happened in one passage, whenever play pauses.
    outline: Outline | None = None
    # Without them, the API describes its data only as objects.
    data_types: DataTypes | None = None
    # For a game whose rules have levers.
    levers: Callable[[], LeverWords] = LeverWords
    # Whether the story may kill or lose what the rules brought in. Where they keep count of it, only they can.
    story_may_lose: bool = False
    # New cards for a pack's content, from a seed, each tried in so many games by bots.
    generate: Callable[[Any, str, int], Iterator[Generated]] | None = None
    # How a model makes a pack for a premise.
    drafting: Drafting = field(default_factory=Reskin)


def _from_key(key: str) -> str:
    return capital(key.replace("_", " "))
