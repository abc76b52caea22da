"""Cards for what people at the table make up. Each is built from its id, which holds their words."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar, cast

from rules.antiquarian import pack as cards
from rules.antiquarian.pack import House, Lines
from rules.antiquarian.stats import Stat

T = TypeVar("T")

# No pack's id can start so.
_OWN, _APART = "*", "|"
_VAULT = "vault"
_TO_DO: dict[Stat, str] = {
    "biff": "Settle it with your fists",
    "swordplay": "Draw a blade on it",
    "bang": "Bring gunpowder into it",
    "running": "Be quicker than it is",
    "strength": "Put your back into it",
    "negotiations": "Talk your way through",
    "magic": "Try something uncanny",
    "espionage": "Do it where nobody is looking",
    "books": "Remember what you have read",
}
_RESOURCES = ("the second in command", "the expert", "the hired hands", "the heavy equipment")
_KINDS = ("character", "character", "goons", "equipment")
_WAYS: tuple[tuple[Stat, ...], ...] = (
    ("swordplay", "negotiations", "espionage"),
    ("biff", "books", "negotiations"),
    ("biff", "running", "bang"),
    ("bang", "strength", "espionage"),
    ("swordplay", "magic", "running"),
)


class Shelf(dict[str, T]):
    """A pack's cards by id, which also finds an invented one."""

    def __init__(self, printed: Mapping[str, T], build: Callable[..., T]) -> None:
        super().__init__(printed)
        self._build = build

    def __missing__(self, key: str) -> T:
        if not is_invented(key):
            raise KeyError(key)
        return self._build(key, *key.split(_APART)[1:])

    def get(self, key: str, default: Any = None, /) -> Any:
        return self[key] if key in self or is_invented(key) else default


def id_for(*words: str) -> str:
    """Braces would be taken for a pack's slots."""
    return _OWN + "".join(_APART + (each.translate(dict.fromkeys(map(ord, "{}|"))).strip() or "?") for each in words)


def is_invented(card: str) -> bool:
    return card.partition(_APART)[0] == _OWN


def plain_ways(house: House, stats: Sequence[Stat]) -> tuple[cards.Way, ...]:
    return tuple(
        cards.Way(do=_TO_DO[stat], stat=stat, won=house.by_stat[stat].won[0], lost=house.by_stat[stat].lost[0])
        for stat in stats
    )


def place(house: House, id: str, locale: str, name: str, text: str, _stop: str) -> cards.City:
    return cards.City(
        id=id,
        name=name,
        lead=f"Laid side by side, the clues all say the same thing: {name}.",
        arrival=text,
        scenes=(scene(house, id_for(_VAULT, name), _VAULT, name),) if locale == "city" else (),
        fall=f"A long crack runs through {name}, and then all of it begins to come down.",
        daylight=f"You come out into the open air, with {name} behind you.",
    )


def bargain(id: str, price: str, text: str) -> cards.DevilsBargain:
    return cards.DevilsBargain(id=id, where=(), price=cast("Any", price), text=text)


def faction(house: House, id: str, name: str, leader: str, goal: str, *named: str) -> cards.Faction:
    resources = tuple(
        cards.Resource(
            id=f"{n}",
            name=each,
            kind=cast("Any", _KINDS[n]),
            scene=scene(house, id_for(str(n), each), str(n), each),
            committed=f"They spend {each} on getting ahead.",
            outgunned=n == 1,
        )
        for n, each in enumerate([*named, *_RESOURCES[len(named) :]])
    )
    speeches: dict[str, Lines] = {
        "press_on": ("Do carry on. We shall be there first.",),
        "ambush": ("Stop them.",),
        "steal": ("You have something that I want.",),
        "bargain": ("We need not be enemies for the whole of today.",),
        "accept": ("Very well. You have my word, for what that is worth to you.",),
        "refuse": ("I think not.",),
        "threatened": ("That has been said to me before, by people who are not here now.",),
        "questioned": ("You will know when it is too late to matter.",),
        "flattered": ("How true. It changes nothing.",),
        "other": ("I have heard you. Was there anything else?",),
    }
    fight = scene(house, id_for("4", leader), "4", leader)
    return cards.Faction(
        id=id,
        name=name,
        goal=goal,
        leader=cards.Leader(name=leader, text=f"the will behind {name}.", voice="Sure of winning.", scene=fight),
        entrance=f"Now you have {name} to reckon with.",
        resources=resources,
        plans=(secret_plan(id_for()),),
        speeches=cards.Speeches(**speeches),
        advances=(f"There are signs that {name} have been this way.",),
        victory=f"It all goes the way that {leader} meant it to.",
        defeat=f"That is the end of the hopes of {leader}.",
        legend=f"The old tales tell of {name}, and of what it wants: {goal}.",
        weakness=f"They agree that it stands or falls with {leader}.",
    )


def secret_plan(id: str) -> cards.Plan:
    sprung = "They have been saving something for just this moment."
    return cards.Plan(id=id, effect="surge", secret="They are keeping a surprise in hand.", sprung=sprung)


def scene(house: House, id: str, number: str, name: str) -> cards.Scene:
    """A city's vault, or the fight with one of a faction."""
    if number == _VAULT:
        text = f"At the very heart of {name} lies {{prize}}, and it has not been left unguarded."
        ways, won = plain_ways(house, ("espionage", "books", "strength")), "Nothing stands between you and it now."
        goal = "get at {prize}"
        return cards.Scene(
            id=id, kind="vault", title="The Vault", text=text, goal=goal, danger="injury", ways=ways, won=won
        )
    return cards.Scene(
        id=id,
        kind="foe",
        title=name[:1].upper() + name[1:],
        text=f"Between you and where you want to be: {name}.",
        goal=f"get the better of {name}",
        danger="injury",
        ways=plain_ways(house, _WAYS[int(number)]),
        won=f"You will have no more trouble from {name}.",
        lost=f"You get away from {name}, and that is the most that can be said.",
    )
