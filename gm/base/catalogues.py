"""Finds each language's folder, and reads its .po files as they are, so that there is nothing to compile."""

import gettext
import logging
import re
from collections.abc import Iterator, Sequence
from functools import cache
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING

from platformdirs import user_config_path

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

ENGLISH = "en"
MESSAGES = "tablekeeper"
BUILT_IN = Path(__file__).parents[1] / "locales"

_CODE = re.compile(r"[a-z]{2,3}(_[A-Za-z0-9]{2,8}){0,3}")

log = logging.getLogger("tablekeeper")


def own_folder() -> Path:
    return user_config_path("tablekeeper") / "languages"


def files_of(language: str, name: str) -> list[Path]:
    """Later ones overrule earlier: `pl` comes before `pl_PL`, and ours before the user's own."""
    codes = dict.fromkeys([language.split("_")[0], language] if _CODE.fullmatch(language) else [])
    return [path for code in codes for root in (BUILT_IN, own_folder()) if (path := root / code / name).exists()]


@cache
def installed() -> tuple[str, ...]:
    codes = {path.parent.name for root in (BUILT_IN, own_folder()) for path in root.glob(f"*/{MESSAGES}.po")}
    return tuple(sorted(filter(_CODE.fullmatch, codes - {ENGLISH})))


class Catalogue:
    """What cannot be used is left out with a warning, and its English is shown."""

    def __init__(self, paths: Sequence[Path]) -> None:
        # Each translation, by its context and its English. One with plurals has a text for each form.
        self.messages: dict[tuple[str | None, str], tuple[str, ...]] = {}
        self._english: dict[str, str] = {}
        self.translations = gettext.NullTranslations()
        for path in paths:
            try:
                translations = self._read(path)
            except Exception as error:  # Babel has no one kind of error for a damaged file.
                log.warning("%s cannot be read: %s", path, error)
            else:
                translations.add_fallback(self.translations)
                self.translations = translations

    def english_of(self, translation: str) -> str | None:
        return self._english.get(translation)

    def _read(self, path: Path) -> gettext.NullTranslations:
        from babel.messages.mofile import write_mo

        catalog = read_po(path)
        catalog.fuzzy = False
        for message in [message for message in catalog if message.id]:
            source, texts = _each(message.id)[0], _each(message.string or "")
            if fault := fault_in(message):
                log.warning("%s, line %s: %s", path, message.lineno, fault)
            if fault or message.fuzzy or not is_translated(message):
                catalog.delete(source, message.context)
            else:
                self.messages[message.context, source] = texts
                # Two lists of phrases may be given one translation, and neither may lose its English.
                self._english[texts[0]] = "|".join(filter(None, [self._english.get(texts[0]), source]))
        compiled = BytesIO()
        write_mo(compiled, catalog)
        translations = gettext.GNUTranslations(BytesIO(compiled.getvalue()))
        # A rule for plurals is code of a kind, and may divide by nought.
        for n in range(200):
            translations.plural(n)  # type: ignore[attr-defined]
        return translations


@cache
def catalogue(language: str, domain: str = MESSAGES) -> Catalogue:
    return Catalogue([] if language == ENGLISH else files_of(language, f"{domain}.po"))


def read_po(path: Path) -> "Catalog":
    from babel.messages import pofile  # Slow to import, and English never needs it.

    return pofile.read_po(BytesIO(path.read_bytes().removeprefix(b"\xef\xbb\xbf")), abort_invalid=True)


def is_translated(message: "Message") -> bool:
    return all(_each(message.string or ""))


def fault_in(message: "Message") -> str | None:
    """A translation may use only its English's placeholders, so it can neither fail nor reach an attribute."""
    allowed = {mark for text in _each(message.id) for mark in placeholders(text)}
    allowed |= {"n"} if message.pluralizable else set()
    allowed |= {mark.partition(":")[0] for mark in allowed}
    try:
        used = {mark for text in _each(message.string or "") for mark in placeholders(text)}
    except ValueError:
        return "a { or } is unpaired"
    return next((f"the English has no {{{mark}}}" for mark in sorted(used - allowed)), None)


def placeholders(text: str) -> Iterator[str]:
    for _text, name, spec, conversion in Formatter().parse(text):
        if name is not None:
            yield name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "")


def _each(texts: str | Sequence[str]) -> tuple[str, ...]:
    return (texts,) if isinstance(texts, str) else tuple(texts)
