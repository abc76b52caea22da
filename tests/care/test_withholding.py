"""What crosses a line is never dealt or told, and the game is still whole."""

import asyncio
import os
import re
from contextlib import closing
from dataclasses import replace

import pytest

from benchmarks.care.watching import Labels, played
from content.care import files
from content.care.passages import cards, passages
from content.care.subjects import subjects_in
from gm.base.errors import Invalid, TablekeeperError
from gm.catalog.founding import Player, new_table
from gm.catalog.packs import load_pack
from gm.models.encoders import loader
from gm.records.replay import verify
from gm.store.store import Store
from gm.story.care import Care
from gm.story.care.withholding import Withholding, faced
from gm.table.asides import CareAgreed, Withheld
from gm.table.care.agreeing import agreeing, catching_up
from gm.tools.simulation import play_software
from tests.positions import GAMES
from tests.runner import Runner

# Something that each game is full of.
FULL_OF = {
    "dark-amulet": "birds",
    "antiquarian": "death",
    "unbroken": "darkness",
    "project-amulet": "death",
    "dark-rituals": "fire",
}
SHORT = {"dark-rituals": {"strength": "novice"}, "project-amulet": {"depth": 1}}


def crossed(game, subject, shown):
    return [passage.path for passage in Labels(game, files.read(f"tags/{game}")).crossings(subject, shown)]


def play_on(runner, moves=10_000):
    async def play():
        events = []
        while (duty := runner.owed()) and runner.table.position.step < moves:
            events += await runner.perform(duty)
        return events

    return asyncio.run(play())


@pytest.fixture
def kept():
    """Starts a stored game in which the Keeper plays every seat."""
    with closing(Store("sqlite://")) as store:

        def start(game, seats=1, **more):
            table = new_table(game, [Player(played_by="keeper")] * seats, SHORT.get(game), **{"seed": "s0"} | more)
            store.add(table)
            return Runner(table, store)

        yield start


def verifies(runner):
    return asyncio.run(verify(runner.store.record(runner.table.id), rerun_keeper=True)).table.position


@pytest.mark.parametrize("game", GAMES)
def test_a_subject_that_a_game_is_full_of_is_gone_from_the_start_or_from_mid_game(game):
    subject, seed = FULL_OF[game], "full3" if game == "unbroken" else "full"
    assert crossed(game, subject, played(game, seed, Care())[1])
    for from_step in (0, 9):
        table, shown = played(game, seed, Care((subject,)), from_step)
        assert (table.over, crossed(game, subject, shown)) == (True, [])


@pytest.mark.parametrize(
    ("game", "care", "seats", "seed", "words"),
    [
        ("dark-amulet", Care(("spiders",)), 3, "c4f8fe54884215732eb842b0dff3575f", "spider"),
        ("dark-amulet", Care(veils=("weaver",)), 3, "c4f8fe54884215732eb842b0dff3575f", "weaver"),
        ("dark-amulet", Care(("children",)), 3, "s0", "child"),
        ("antiquarian", Care(("snakes",)), 3, "s0", "snake|cobra"),
        ("project-amulet", Care(("rats",)), 1, "s3", r"\brats?\b"),
        ("unbroken", Care(("rats",)), 1, "s0", r"\brats?\b"),
    ],
)
def test_games_that_used_to_cross_their_line(kept, game, care, seats, seed, words):
    def told(runner):
        return " ".join(event.text for event in runner.table.opening + play_on(runner) if event.type != "care")

    assert re.search(words, told(kept(game, seats, seed=seed)), re.IGNORECASE)
    careful = kept(game, seats, seed=seed, care=care)
    assert not re.search(words, told(careful), re.IGNORECASE)
    assert verifies(careful) == careful.table.position


@pytest.mark.parametrize("game", GAMES)
def test_with_every_subject_ruled_out_the_numbers_stand_and_the_game_can_be_played(game):
    everything = [subject.words[0] for subject in subjects_in("en").subjects.values()]
    for some in (everything[:30], everything[30:]):
        table = new_table(game, [Player(played_by="bot")], SHORT.get(game), seed="all", care=Care().with_more(some))
        first, second = table.pack.data, faced(table.pack.data, table.arrangement.withheld)
        assert set(passages(first)) != set(passages(second))
        for one, other in zip(cards(first), cards(second), strict=True):
            assert all(other.data[key] == value for key, value in one.data.items() if str(value).isdecimal())
        play_software(table)
        assert table.over


@pytest.mark.parametrize("game", GAMES)
def test_lines_and_strikes_in_mid_game_are_retold_stored_and_replayed(kept, game):
    runner = kept(game)
    play_on(runner, 8)
    runner.note(*agreeing(runner.table, Care((FULL_OF[game],))))
    play_on(runner, 36)
    runner.strike()
    runner.note(*agreeing(runner.table, Care((FULL_OF[game], "blood"))))
    play_on(runner, 40)
    assert not runner.table.arrangement.untold
    assert verifies(runner) == runner.table.position == runner.store.load(runner.table.id).position


def test_the_curse_that_is_being_fought_takes_another_face_and_the_table_is_told(kept):
    runner = kept("dark-amulet")
    play_on(runner, 3)
    before = runner.table.view(None)
    told = runner.note(*agreeing(runner.table, Care((before.curse.title.split()[-1],))))
    after = runner.table.view(None)
    assert after.curse.id == before.curse.id and after.curse.title != before.curse.title
    assert after.curse.title in next(event.text for event in told if event.type == "recast")
    assert before.curse.title not in repr(after)


def test_striking_a_scene_replaces_it(kept):
    runner = kept("antiquarian")
    while not (before := runner.table.view(None).facing):
        play_on(runner, runner.table.position.step + 1)
    runner.strike()
    retold = asyncio.run(runner.perform(runner.owed()))[0]
    after = runner.table.view(None).facing
    assert after.title != before.title and after.goal != before.goal and after.kind == before.kind
    assert (retold.data["title"], retold.data["text"]) == (after.title, after.scene.text)
    assert before.scene.text not in repr(runner.table.view(None))
    play_on(runner)
    assert verifies(runner) == runner.table.position


def test_an_epilogue_can_be_struck_and_is_in_no_memory(kept):
    runner = kept("dark-amulet")
    fate = next(event for event in play_on(runner) if event.type == "fate")
    first_words = fate.data["text"][:30]
    assert first_words in repr(runner.table.guide.memories(runner.table.view(None)))
    runner.strike(first_words)
    assert first_words not in repr(runner.table.guide.memories(runner.table.view(None)))
    assert verifies(runner) == runner.table.position


def test_a_recap_leaves_out_what_crosses_a_later_line(kept):
    first = kept("dark-amulet")
    play_on(first)
    memories = [replace(each, tale=1) for each in first.table.guide.memories(first.table.view(None))]
    ending = next(each for each in memories if each.kind == "ending")
    memories[memories.index(ending)] = replace(ending, text="Your shadow stays behind.")

    def recap(care):
        return next(
            e.text for e in kept("dark-amulet", memories=memories, care=care).table.opening if e.type == "recap"
        )

    assert "shadow" in recap(Care())
    assert "shadow" not in recap(Care(("shadows",)))


def test_a_line_that_an_earlier_release_stored_is_caught_up_with(kept):
    runner = kept("unbroken")
    runner.note(CareAgreed(("rats",), ()))
    assert not runner.table.arrangement.withheld.texts
    runner.gather()
    assert runner.table.arrangement.withheld.texts and not catching_up(runner.table)


@pytest.mark.parametrize("texts", [{"monsters.bonepicker.health": "1"}, {"monsters.bonepicker.id": "x"}, {"no": "x"}])
def test_a_record_can_withhold_nothing_but_words(kept, texts):
    with pytest.raises(Invalid, match="does not fit its pack"):
        kept("unbroken").note(Withheld(Care(), Withholding(texts=texts)))


@pytest.fixture
def own_pack(tmp_path):
    def load(problems, subjects=""):
        (tmp_path / "mine").mkdir(exist_ok=True)
        for name, text in {"pack": "game: dark-amulet", "problems": problems, "subjects": subjects}.items():
            (tmp_path / "mine" / f"{name}.yaml").write_text(text)
        return load_pack(tmp_path / "mine", {}).pinned

    return load


def withheld_from(pack, line):
    return new_table("dark-amulet", [Player("Ada")], pack=pack, care=Care((line,))).arrangement.withheld


def test_a_pack_of_ones_own_keeps_our_tags_and_may_add_its_own(own_pack):
    cards_ = "- {id: legs, text: Too many legs}\n- {id: pet, text: The pet tarantula}\n- {id: tax, text: A tax form}"
    withheld = withheld_from(own_pack(cards_, "problems.legs: [spiders]"), "spiders")
    assert {"legs", "pet"} == set(withheld.cards) - set(withheld_from(None, "spiders").cards)
    assert withheld.by_words_alone
    with pytest.raises(TablekeeperError, match=r"(?s)subjects.yaml, line 1.*'problems.legs'.*line 2.*'spiders'"):
        own_pack(cards_, "problems.lgs: [rats]\nproblems.pet: [spidres]")


@pytest.mark.skipif("TEST_ENCODER" not in os.environ, reason="TEST_ENCODER names no folder")
def test_the_encoder_reads_untagged_cards_as_soon_as_it_arrives(own_pack, kept, monkeypatch):
    pack = own_pack("- {id: sea, text: The sea closes over your head}\n- {id: tax, text: A tax form}")
    runner = kept("dark-amulet", pack=pack, care=Care(("drowning",)))
    before = set(runner.table.arrangement.withheld.cards)
    monkeypatch.setattr(loader, "_shared", loader.EncoderLoader(os.environ["TEST_ENCODER"]))
    runner.gather()
    assert set(runner.table.arrangement.withheld.cards) - before == {"sea"}


def test_a_card_that_changes_face_twice_is_announced_once_and_its_facts_follow_it(kept):
    runner = kept("dark-amulet", seed="pt1")
    play_on(runner, 1)
    runner.strike(runner.table.view(None).route[0].title)
    play_on(runner, 1)
    told = runner.note(*agreeing(runner.table, Care((runner.table.view(None).route[0].title.split()[-1],))))
    view = runner.table.view(None)
    place = runner.table.game.context.cards.places[view.route[0].id]
    assert next(event.data["names"] for event in told if event.type == "recast") == [place.name]
    assert [fact.text for fact in view.facts if fact.kind == "ally"] == [place.ally.text]


def test_a_fact_keeps_its_name_and_its_harmless_sentences(kept):
    runner = kept("dark-amulet", seed="tavern")
    runner.note(*agreeing(runner.table, Care(veils=("fathers and daughters",))))
    curse = runner.table.view(None).facts[0].text
    assert curse.startswith(f"{runner.table.view(None).curse.title}: ") and "…" not in curse and "daughter" not in curse


def test_a_name_is_ruled_out_whatever_else_its_line_says_and_the_table_hears_who_came_instead(kept):
    runner = kept("antiquarian")
    while not (companion := runner.table.view(None).companion):
        play_on(runner, runner.table.position.step + 1)
    name = runner.table.game.context.cards.companions[companion.card].name
    told = runner.note(*agreeing(runner.table, Care((f"{name} is my ex, can we drop her",))))
    instead = runner.table.game.context.cards.companions[companion.card].name
    assert instead != name and instead in next(event.text for event in told if event.type == "recast")


def test_a_find_in_the_dungeon_goes_by_its_other_name():
    assert re.search(r"\bale\b", played("project-amulet", "jugs", Care())[1])
    assert not re.search(r"\bale\b", played("project-amulet", "jugs", Care(("alcohol",)))[1])
