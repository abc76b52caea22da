"""How much of a lone player's fifth game they have met before, outside any campaign."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from gm.catalog.founding import Player, new_table
from gm.keeper.keeper import decide_alone
from gm.table.table import Table
from rules.kernel.deck import Card

GAMES_IN_A_ROW = 5


def _ids(cards: Iterable[Card]) -> set[str]:
    return {card.id for card in cards}


DECKS: dict[str, dict[str, Callable[[Any], Iterable[str]]]] = {
    "dark-amulet": {"Problems": lambda context: context.cards.problems},
    "antiquarian": {"scenes": lambda context: context.cards.scenes},
    "unbroken": {
        "encounters": lambda context: _ids(context.pack.encounters),
        "monsters": lambda context: _ids(context.pack.monsters),
    },
    "project-amulet": {
        "swarms": lambda context: _ids(context.pack.monsters.swarms),
        "mini-bosses": lambda context: context.bosses,
        "rooms": lambda context: context.rooms,
    },
    "dark-rituals": {"Encounters": lambda context: _ids(context.encounters)},
}


def played(game: str, seed: str, seen: tuple[str, ...]) -> Table:
    """By a bot. Dark Rituals has one card to meet, so it stops there, at the first on the list."""
    table = new_table(game, [Player(played_by="bot")], seed=seed)
    table = Table(table.kit, replace(table.founding, seen=seen), table.pack)
    while (due := table.next_for_software()) and not (game == "dark-rituals" and table.position.state.flow.met):
        table.position = decide_alone(table, *due).work_out(table, *due).position
    return table


def repeats(game: str, players: int, *, remembering: bool) -> dict[str, tuple[int, int]]:
    """For each deck, how many cards of the fifth games had been met before, and of how many."""
    counts = dict.fromkeys([*DECKS[game], "everything"], (0, 0))
    for player in range(players):
        seen: tuple[str, ...] = ()
        for number in range(GAMES_IN_A_ROW):
            table, earlier = played(game, f"fresh {player} {number}", seen if remembering else ()), set(seen)
            met = table.position.state.flow.met
            seen = (*(card for card in seen if card not in met), *met)
        for name, (old, whole) in counts.items():
            cards = set(met) & set(DECKS[game][name](table.game.context) if name in DECKS[game] else met)
            counts[name] = old + len(cards & earlier), whole + len(cards)
    return counts


def report(players: int) -> None:
    print(f"Already seen in the fifth game, of {players} players; and if the table did not remember. The target is 50%")
    for game in DECKS:
        ours, baseline = (repeats(game, players, remembering=each) for each in (True, False))
        for name, (old, whole) in ours.items():
            otherwise = baseline[name][0] / max(1, baseline[name][1])
            print(f"  {game:<15} {name:<12} {old / max(1, whole):.0%} of {whole}; {otherwise:.0%}", flush=True)
