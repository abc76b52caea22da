import os

import pytest

from tests.cli.command import WHOLE_GAME, ends_shows_its_fallbacks_and_replays, tablekeeper


@pytest.mark.real_model
@pytest.mark.usefixtures("own_servers")
def test_a_whole_game_against_a_real_model_that_is_bad_at_everything(long_run):
    model = ("--model", "ollama_chat/smollm2:135m", "--api-base", os.environ["TEST_OLLAMA_URL"])
    # One level of the dungeon takes a third of the calls that the fairy tale does.
    game, lines = (["dark-amulet"], WHOLE_GAME) if long_run else (["project-amulet", "-o", "depth=1"], ["auto"] * 300)
    played = tablekeeper("play", *game, *model, "--seed", "real", lines=["what is in the way?", *lines])
    record = ends_shows_its_fallbacks_and_replays(played)
    assert any(move["by"] == "model" for move in record["moves"])
    assert 0 < max(call["prompt_tokens"] for call in record["calls"] if not call["tokens_estimated"]) <= 1000
