import pytest

from gm.base.catalogues import BUILT_IN, catalogue, placeholders
from gm.base.language import TO_YOU, _, language_code, speaking
from gm.table.aside_wording import duration
from gm.tools.translating import DOMAINS, template

ADVICE = "run `tablekeeper translate pl --into gm/locales`, and translate these"


def names_in(*texts):
    return {mark.partition(":")[0] for text in texts for mark in placeholders(text)}


@pytest.mark.parametrize("domain", DOMAINS)
def test_every_message_that_a_player_can_meet_has_polish_with_the_same_placeholders(domain):
    polish, missing, unlike = catalogue("pl", domain).messages, [], []
    wanted = [message for message in template(domain, everything=False) if message.id]
    for message in wanted:
        english = message.id if message.pluralizable else (message.id,)
        if not (texts := polish.get((message.context, english[0]))):
            missing.append(message.id)
        elif names_in(*texts) != names_in(*english) - ({"name"} if message.context == TO_YOU else set()):
            unlike.append(message.id)
    assert wanted
    assert (missing, unlike) == ([], []), ADVICE


def test_nothing_has_to_be_compiled():
    assert {path.suffix for path in BUILT_IN.rglob("*.*")} == {".po", ".toml"}


@pytest.mark.parametrize(
    ("n", "said"), [(1, "1 minuta"), (2, "2 minuty"), (5, "5 minut"), (12, "12 minut"), (22, "22 minuty")]
)
def test_plurals(n, said):
    with speaking("pl"):
        assert duration(60 * n) == said


@pytest.mark.parametrize("typed", ["pl", "PL", " Polish ", "polski", "po polsku", "pl-PL", "pl_PL"])
def test_each_name_for_polish_finds_its_catalogue(typed):
    with speaking(language_code(typed)):
        assert _("The Keeper") == "Strażnik"
