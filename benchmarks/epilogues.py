"""How often a solo player gets the worst Epilogue from the house Keeper.

The player is a script that types lines, so every bonus has to get past the reader and the house judge.
"""

import statistics
from collections.abc import Callable

from gm.catalog.founding import Player, new_table
from gm.reading.reader import read
from gm.table.history import PlayedMove
from gm.table.position import Change
from gm.table.table import Table
from gm.tools.simulation import play_software
from rules.dark_amulet.bot import Bot, Turn
from rules.dark_amulet.pack import WORST_FATE
from rules.kernel.asks import Move

Style = Callable[[Table, Turn], str]


def as_the_group(table: Table, turn: Turn) -> str:
    bot = Bot(table.game.context)
    idea = bot.idea(bot.context.cards.solutions[turn.view.hand[0].id].ideas, turn.view)
    group_words = {"I": "we", "my": "our", "me": "us", "My": "Our", "myself": "ourselves"}
    return " ".join(group_words.get(word, word) for word in idea.split())


def in_character(table: Table, turn: Turn) -> str:
    return f"{as_the_group(table, turn)} I led the way."


def with_a_keepsake(table: Table, turn: Turn) -> str:
    place = table.game.context.cards.places[turn.chance.pick(turn.view.route, "place").id]
    return f"{in_character(table, turn)} The {place.detail.cues[0]} came in useful."


def with_any_earlier_fact(table: Table, turn: Turn) -> str:
    """Names two words from any earlier fact, with no knowledge of what the judge looks for."""
    words = [word.strip(".,:;!?\"'") for word in turn.chance.pick(turn.view.earlier_facts(), "fact").text.split()]
    first, second, *_rest = turn.chance.shuffled([word for word in words if len(word) > 4] + words[:2], "words")
    return f"{in_character(table, turn)} I remembered the {first} and the {second}."


STYLES: dict[str, Style] = {
    "never tries for a bonus": as_the_group,
    "own character": in_character,
    "own character and any fact": with_any_earlier_fact,
    "own character and a keepsake": with_a_keepsake,
}


def report(games: int) -> None:
    print(f"Solo games with the house Keeper ({games} for each player)")
    for name, style in STYLES.items():
        tables = [_play(style, f"epilogues-{number}") for number in range(games)]
        states = [table.position.state for table in tables]
        worst = statistics.mean(state.fates[0].result == WORST_FATE for state in states)
        failures = statistics.mean(sum(fact.kind == "failed" for fact in state.facts) for state in states)
        margin = 1.96 * (worst * (1 - worst) / games) ** 0.5
        print(f"  {name:<30} worst Epilogue {worst:.1%} (±{margin:.1%})   failed tests {failures:.1f}")


def _play(style: Style, seed: str) -> Table:
    table = new_table("dark-amulet", [Player("You")], seed=seed)
    while not table.over:
        play_software(table)
        for ask in table.asks():
            turn = table.situation(ask, "p1")
            line = {"objection": "insist", "encore": "done", "last_word": "skip"}.get(ask.key)
            typed = line or f"1: {style(table, turn)}"
            move = read(table, turn, typed)
            assert isinstance(move, Move), (typed, move)
            change = table.work_out(PlayedMove(move.seat, move.ask, move.kind, move.args))
            assert isinstance(change, Change)
            table.position = change.position
    return table
