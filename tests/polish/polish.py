"""A Polish table, and a way to tell that its words are Polish."""

import re
from functools import cache

from content import seasons
from content.care.subjects import subjects_in
from gm.base.catalogues import catalogue
from gm.base.codec import dumped
from gm.base.language import speaking
from gm.base.text import words
from gm.catalog.founding import Player, built_in_pack, new_table
from gm.catalog.games import kit_for
from gm.tools.translating import DOMAINS
from tests.dark_amulet.driver import Driver

DEEDS = [
    "1 Wiążę linę z prześcieradeł i przechodzimy górą",
    "spiewam kolysanke, az wszystko zasypia, i przemykamy bokiem",
    "2: kopiemy łyżkami tunel i wychodzimy po drugiej stronie",
    "p Mówię, co o tym sądzę, tak długo, aż droga jest wolna",
    "3 Przebrałam się za szafę, żeby nas przenieśli",
]
# Whichever of these the table is not waiting for is refused, and changes nothing.
ROUND = [line for deed in DEEDS for line in (deed, "obstaje", "gotowe")]

ASIDES = [
    *("pomoc", "podpowiedź", "zasady", "streszczenie", "fakty", "drużyna", "karty", "stol", "kronika", "pomc"),
    *("kto jest ze mną?", "jak dzialaja premie", "czy mogę tu zostać?", "kim jest Kunegunda?", "// zaraz wracam"),
    *("cofnij", "rzucam k20", "9 skaczę", "wątpię", "2", "xd", "popraw: latarnia zginęła", "kronika", "wykreśl to"),
    *("p jakoś to będzie", "odwołanie", "pas", "auto"),
]

# Ids, commands and addresses are the same in every language.
_NOT_WORDS = re.compile(r"tablekeeper .*|--model|\w+=[\w /]+|tk-[\w-]+|http\S+|(?:Stół|stole) \w{8}\b|\b\w*\d\w*")
_NOT_PROSE = ("id", "kind", "form", "cases", "genre", "language", "stemmer")


class PolishDriver(Driver):
    def __init__(self, *names, seed="zupa", **options):
        self.table = new_table(self.game, [Player(name) for name in names or ["Ty"]], options, seed=seed, language="pl")
        self.events = list(self.table.opening)

    def house(self):
        with speaking("pl"):
            return super().house()


def not_polish(text, typed=()):
    """The words that are in no Polish card or message, and that nobody typed. Any English is among them."""
    return sorted(set(words(_NOT_WORDS.sub("", text))) - _vocabulary() - set(words(" ".join(typed))))


def _prose(part):
    if isinstance(part, dict):
        return _prose([value for key, value in part.items() if key not in _NOT_PROSE])
    return [text for each in part for text in _prose(each)] if isinstance(part, list) else [str(part)]


@cache
def _vocabulary():
    pack = built_in_pack(kit_for("dark-amulet"), "pl").data
    # Lists of what can be typed are never shown, and some keep English words.
    translated = [texts for domain in DOMAINS for texts in catalogue("pl", domain).messages.values()]
    messages = [text for texts in translated for text in texts if "|" not in text and text != "the "]
    messages += [subject.title for subject in subjects_in("pl").subjects.values()]
    messages += _prose([*map(dumped, seasons.adversaries("pl").values()), dumped(seasons.threads("pl"))])
    return {word for text in (*_prose(pack), *messages) for word in words(re.sub(r"\{[^}]*\}|`[^`]*`", " ", text))}
