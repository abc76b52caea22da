"""Which language a page comes in, and a language that is added with files."""

import re

import httpx
import pytest

from api.rest.languages import best_of
from api.web import wording
from gm.base.catalogues import installed
from gm.tools.translating import ROOT, template
from tests.polish.test_other_languages import put

MADE_UP = """
msgid "Choose a game"
msgstr "<i>Zul</i> 'ek'"

msgid "Your tables"
msgstr "Vell {nowhere}"
"""


@pytest.mark.parametrize(
    ("accepted", "best"),
    [
        ("pl-PL,pl;q=0.9,en;q=0.8", "pl"),
        ("en-US,pl;q=0.9", "en"),
        ("de, en;q=0.2, PL ; Q=0.7", "pl"),
        ("pl;q=0", "en"),
        ("pt-br", "pt_BR"),
        ("*", "en"),
        (",;q=,pl;q=x,../pl", "en"),
    ],
)
def test_the_best_language_for_a_header(accepted, best):
    assert best_of(["pl", "pt_BR"], accepted) == best


def test_the_games_come_in_the_accepted_language(site):
    for accepted, title in (("pl", "Mroczny Amulet"), ("de", "The Dark Amulet")):
        games = httpx.get(f"{site.url}/v1/games", headers={"Accept-Language": accepted}).json()["games"]
        assert games[0]["title"] == title


def test_the_extractor_finds_every_message():
    """It can miss one that is among another's arguments, and then no test would ask for its Polish."""
    sources = "".join(
        path.read_text("utf-8") for path in (ROOT / "api/web").rglob("*.*") if path.suffix in (".js", ".html", ".py")
    )
    written = {text for _quote, text in re.findall(r"""\b(?:_|ngettext)\(\s*(["'])(.*?)\1""", sources)}
    found = {each.id[0] if each.pluralizable else each.id for each in template("pages", everything=True)}
    assert len(written) > 150
    assert written - found == set()


def test_a_language_is_added_with_files_and_stays_text(site, request):
    for cached in (installed, wording.languages):
        cached.cache_clear()
        request.addfinalizer(cached.cache_clear)
    put("qab", "tablekeeper.po", "")
    put("qab", "pages.po", MADE_UP)
    page = httpx.get(site.url, headers={"Accept-Language": "qab"}).text
    assert '<html lang="qab">' in page
    assert "&lt;i&gt;Zul&lt;/i&gt; &#39;ek&#39;" in page
    assert "<i>" not in page
    assert "'ek'" not in page
    assert "Your tables" in page
    assert '<button lang="qab" aria-pressed="true">qab</button>' in page
