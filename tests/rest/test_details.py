"""What a page is given besides the state: previews of a line, picks, forecasts and a glossary."""

import pytest

from tests.chat.chatting import DEED
from tests.positions import GAMES


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (DEED, "move"),
        ("say Good evening", "speech"),
        ("? who is here", "question"),
        ("// tea", "talk"),
        ("hint", "command"),
        ("9 I jump", "unclear"),
    ],
)
def test_a_preview_says_how_a_line_would_be_read_and_changes_nothing(server, text, kind):
    ada = server.table()[1]
    before = ada.until(lambda state: state["asks"])
    assert ada.post("/previews", {"text": text})["read_as"] == kind
    assert ada.get()["version"] == before["version"]


def test_only_a_player_has_previews_or_picks(server):
    table = server.table(game="unbroken")
    assert "picks" not in table[1].ask()
    assert table.host.refusal("POST", "/previews", {"text": "1"})[0] == 403
    assert table.host.get(detail=True)["asks"] == []


@pytest.mark.parametrize("game", GAMES[1:])
def test_every_pick_is_a_move_that_is_taken_and_every_forecast_adds_up(server, game):
    ada = server.table(game=game, options={"strength": "novice"} if game == "dark-rituals" else {})[1]
    picked = 0
    for _ in range(8):
        ada.ask()
        ask = ada.get(detail=True)["asks"][0]
        for forecast in (each for each in ask["forecasts"] if each["prospects"]):
            assert sum(each["chance"] for each in forecast["prospects"]) == pytest.approx(1)
        if ask["picks"]:
            pick, picked = ask["picks"][picked % len(ask["picks"])], picked + 1
            ada.post("/moves", {"ask": ask["id"], "kind": pick["kind"], "args": pick["args"]})
        else:
            ada.move()
    assert picked > 2
