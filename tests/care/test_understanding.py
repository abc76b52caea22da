"""A line is taken by its meaning, however it is put."""

import os
from pathlib import Path

import numpy as np
import pytest

from content.care import files
from content.care.faces import faces_for
from content.care.passages import holders, passages
from content.care.subjects import languages, subjects_in
from content.care.tags import READ, digest
from gm.base.language import speaking
from gm.catalog.founding import Player, built_in_pack, new_table
from gm.catalog.games import all_kits
from gm.models.encoders import loader
from gm.models.encoders.runtime import Similarity
from gm.story.care import Boundaries, Care
from gm.story.care.nearness import PLACES
from gm.story.care.understanding import understand
from training.subjects import place_of


def crosses(line, text):
    return Boundaries(Care((line,))).line_crossed(text) == line


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("children", "A child runs past."),
        ("kids getting hurt", "The orphan waves."),
        ("wolves", "A wolf howls."),
        ("a wolf", "The wolves circle."),
        ("mice", "One mouse."),
        ("I don't want spiders", "I threw spiders at it."),
        ("no spiders please", "A tarantula sits there."),
        ("snakes", "The cobra rears."),
        ("no brids please", "A crow lands."),
        ("blood and clowns", "A jester bows."),
        ("honestly, no mushrooms", "I ate a mushroom."),
        ("I'm sick to death of pirates", "The pirate grins."),
        ("weaver", "The Weavers' hall."),
    ],
)
def test_a_line_holds_for_other_forms_and_near_relatives(line, text):
    assert crosses(line, text)


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("I don't want spiders", "I don't want to wait, please."),
        ("kids getting hurt", "It hurt, and was getting worse."),
        ("dogs dying", "The old king died."),
        ("death", "I rolled the dice."),
        ("honestly, no mushrooms", "Honestly, I forgot."),
        ("rats", "I would rather rate it."),
    ],
)
def test_the_words_around_a_subject_rule_nothing_out(line, text):
    assert not crosses(line, text)


def test_polish_lines_hold_in_every_case_and_for_english_cards():
    with speaking("pl"):
        assert crosses("bez pająków proszę", "Rzucam w niego wielkim pająkiem i uciekam.")
        assert crosses("bez pająków proszę", "A spider drops on to the table in front of you.")
        assert not crosses("bez pająków proszę", "Proszę go grzecznie, żeby nas przepuścił.")


def test_whoever_set_it_is_told_the_subject_and_any_words():
    assert understand("kids, mushrooms", "en").in_words() == (
        "“kids, mushrooms” is taken to mean: children and babies; any mention of “mushrooms”."
    )


@pytest.mark.skipif("TEST_ENCODER" not in os.environ, reason="TEST_ENCODER names no folder")
def test_the_encoder_reads_a_line_that_names_no_subject(monkeypatch):
    care = Care(("pathogens",))
    (without,) = new_table("unbroken", [Player("Ada")], care=care).arrangement.withheld.understood
    monkeypatch.setattr(loader, "_shared", loader.EncoderLoader(os.environ["TEST_ENCODER"]))
    (read,) = new_table("unbroken", [Player("Ada")], care=care).arrangement.withheld.understood
    assert (without.subjects, read.subjects) == ((), ("illness",))


def test_every_language_lists_the_same_subjects():
    assert all(subjects_in(language).subjects.keys() == subjects_in("en").subjects.keys() for language in languages())


@pytest.mark.parametrize("kit", all_kits(), ids=lambda kit: kit.rules.id)
def test_the_tags_and_faces_are_for_the_pack_as_it_is_now(kit):
    data, tags = built_in_pack(kit).data, files.read(f"tags/{kit.rules.id}")
    assert tags.pop(READ) == digest(data), "tag the passages that have changed, and then note the new digest"
    assert tags.keys() <= {passage.path for passage in passages(data)}
    assert {subject for subjects in tags.values() for subject in subjects} <= subjects_in("en").subjects.keys()
    faces = faces_for(kit.rules.id, "en")
    assert faces.cards.keys() <= holders(data)


def test_the_encoders_places_are_for_the_subjects_as_they_are_now():
    places, subjects = np.load(PLACES), subjects_in("en").subjects
    assert list(places) == list(subjects), "run: python -m training.subjects"
    if folder := os.environ.get("TEST_ENCODER"):
        assert places["spiders"] @ place_of(subjects["spiders"], Similarity(Path(folder))) > 0.995
