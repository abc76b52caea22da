from collections import Counter
from pathlib import Path

import pytest

from benchmarks.escapes import DIFFICULTIES, play
from gm.games.unbroken.menus import LONGEST_LABEL
from gm.kit import by_key
from gm.testing import conformance
from rules.kernel.asks import Move
from rules.kernel.chance import Chance
from tests.unbroken.driver import Driver


@pytest.mark.parametrize("check", conformance.CHECKS)
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_conformance(difficulty, check):
    for number in range(2):
        check(Driver(difficulty=difficulty).table.game, f"{difficulty} {check.__name__} {number}")


@pytest.mark.parametrize("check", conformance.CHECKS)
def test_conformance_on_the_later_levels_which_random_play_seldom_reaches(check, monkeypatch):
    monkeypatch.setattr("rules.unbroken.numbers.EFFORT", 400)
    game = Driver().table.game
    check(game, "deep")
    assert max(state.run.level for state, _move, _events in conformance.random_play(game, "deep")) == 4


def test_the_bot_often_gets_out_and_random_play_does_not():
    won = {style: sum(play(style, "normal", f"test {n}")["won"] for n in range(30)) for style in ("bot", "random")}
    assert 5 <= won["bot"] <= 20
    assert won["random"] == 0


def test_every_ask_of_many_games_can_be_shown_and_answered_by_its_examples(monkeypatch):
    monkeypatch.setattr("rules.unbroken.numbers.EFFORT", 90)
    asked = Counter()
    for number in range(8):
        game, chance = Driver(seed=f"shown {number}", difficulty="easy"), Chance.from_seed(str(number))
        table = game.table
        while not table.over:
            turn = game.situation()
            asked[turn.ask.key] += 1
            labels = [table.wording.label(turn, option) for option in turn.options]
            assert len(set(labels)) == len(labels) <= 25
            assert all(len(label) <= LONGEST_LABEL and not label.endswith("...") for label in labels), labels
            board = table.wording.board(turn.view, turn)
            assert len(board.cards) == len([kind for kind in game.kinds() if kind not in ("talk", "tell")])
            assert not board.chart or max(map(len, board.chart.lines())) <= 60
            assert table.guide.hint(turn).rows
            for key, item in list(by_key(table.wording.menu(turn)).items())[:: 1 + number]:
                assert game.read(key) == Move("p1", turn.ask.id, item.decision.kind, {})
            option = chance.pick(turn.options, "option")
            game.do(option.kind, **table.guide.example(turn, option))
        assert table.guide.memories(table.view(None))[0].kind == "ending"
    assert len(asked) == 10


@pytest.mark.parametrize(("difficulty", "seed", "won"), [("normal", "w2", True), ("hard", "golden hard", False)])
def test_golden_playthrough(difficulty, seed, won, golden):
    game = Driver(seed=seed, difficulty=difficulty).until(None)
    assert game.last("tally")["won"] == won
    lines = [f"{event.step:>3} {event.type}: {event.text}".replace("\n", "\n      ") for event in game.events]
    golden(Path(__file__).parent.parent / "golden" / f"unbroken-{difficulty}.txt", "\n".join(lines) + "\n")
