"""The data of a game: what is fixed, what changes, and what a seat may know."""

from dataclasses import dataclass

from rules import kernel
from rules.kernel import Deck


@dataclass(frozen=True)
class Find:
    id: str
    name: str
    worth: int


@dataclass(frozen=True)
class House:
    rivals: tuple[str, ...]
    dry: tuple[str, ...]
    caught: tuple[str, ...]


@dataclass(frozen=True)
class Pack:
    finds: tuple[Find, ...]
    house: House


@dataclass(frozen=True)
class Context:
    house: House
    finds: dict[str, Find]
    names: dict[str, str]


@dataclass(slots=True)
class State(kernel.State):
    sand: Deck
    sacks: dict[str, list[str]]
    digging: tuple[str, ...]
    tide: int = 0


@dataclass(frozen=True)
class View:
    tide: int
    digging: tuple[str, ...]
    carrying: dict[str, int]
    sack: tuple[Find, ...]
