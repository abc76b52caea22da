"""A player is dealt what they have not seen, with no campaign."""

import pytest

from benchmarks.freshness import DECKS, repeats
from tests.databases import sql
from tests.rest.servers import in_a_thread

DATABASE = "sqlite:///fresh.db"


def begun(server, name="Ada", **more):
    table = server.table([{"name": name}], **{"seed": None} | more)
    table[1].ask()
    return table


def test_a_second_game_remembers_the_first_and_its_record_verifies():
    with in_a_thread(DATABASE) as server:
        first = begun(server)
        curse, place = (first[1].events(kind)[0]["data"]["name"] for kind in ("curse", "arrival"))
        assert first.verified().get("seen", []) == []
        second = begun(server, " ada")
        assert curse != second[1].events("curse")[0]["data"]["name"]
        assert place != second[1].events("arrival")[0]["data"]["name"]
        assert len(second.verified()["seen"]) == 3


def test_another_player_and_a_chosen_seed_start_from_nothing_and_a_deleted_table_is_forgotten():
    with in_a_thread(DATABASE) as server:
        first = begun(server)
        others = [begun(server, "Ben"), begun(server, seed="chosen")]
        assert [table.verified().get("seen", []) for table in others] == [[], []]
        for table in (first, *others):
            table.host.ok("DELETE", "")
    assert sql(DATABASE, "SELECT * FROM seen") == []


@pytest.mark.parametrize("game", DECKS)
def test_at_most_half_of_a_fifth_game_has_been_seen(game):
    old, whole = repeats(game, 1, remembering=True)["everything"]
    assert 2 * old <= whole > 0
