"""The shapes of a language's sentences, as regular expressions from its `patterns.toml`.

They are matched against text without accents, so that a line works however it was typed.
"""

import logging
import re
import tomllib
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from gm.base.catalogues import BUILT_IN, ENGLISH, files_of
from gm.base.language import spoken
from gm.base.text import unaccented

FILE_NAME = "patterns.toml"

_REFERENCE = re.compile(r"\$\{(\w+)\}")

log = logging.getLogger("tablekeeper")


def pattern(name: str, flags: int = 0) -> re.Pattern[str]:
    return _compiled(spoken(), name, flags)


def alternatives(name: str) -> list[re.Pattern[str]]:
    """A list's entries, one by one. They ignore case."""
    return _alternatives(spoken(), name)


def stemmer_name() -> str:
    return str(_entries(spoken()).get("stemmer", "english"))


def stemming(language: str) -> list[tuple[re.Pattern[str], str]]:
    return _replacements(language, "stemming", unaccented)


def dictionary_forms() -> list[tuple[re.Pattern[str], str]]:
    return _replacements(spoken(), "dictionary_forms", str)


@lru_cache(256)
def _replacements(language: str, name: str, spelt: Callable[[str], str]) -> list[tuple[re.Pattern[str], str]]:
    try:
        rules = [(re.compile(spelt(old)), spelt(new)) for old, new in _entries(language).get(name, ())]
        for ending, replacement in rules:
            ending.sub(replacement, "")
    except (re.error, TypeError, ValueError, AttributeError, IndexError) as error:
        log.warning("The %s for %s cannot be used: %s", name, language, error)
        return []
    return rules


def as_written(found: re.Match[str], text: str, group: int | str = 0) -> str:
    """A part of a match in `unaccented(text)`, with its accents back."""
    return text[slice(*found.span(group))] if found[group] else ""


@lru_cache(2048)
def _compiled(language: str, name: str, flags: int) -> re.Pattern[str]:
    try:
        return _checked(name, _source(language, name), flags)
    except (re.error, KeyError, TypeError, RecursionError) as error:
        log.warning("The pattern '%s' for %s cannot be used: %s", name, language, error)
        return _compiled(ENGLISH, name, flags)


@lru_cache(256)
def _alternatives(language: str, name: str) -> list[re.Pattern[str]]:
    try:
        return [_checked(name, _expanded(language, name, each), re.IGNORECASE) for each in _listed(language, name)]
    except (re.error, KeyError, TypeError, RecursionError) as error:
        log.warning("The patterns '%s' for %s cannot be used: %s", name, language, error)
        return _alternatives(ENGLISH, name)


def _checked(name: str, source: str, flags: int) -> re.Pattern[str]:
    compiled = re.compile(source, flags)
    if missing := set(re.findall(r"\(\?P<(\w+)>", _source(ENGLISH, name))) - set(compiled.groupindex):
        raise re.error(f"it needs a group named {min(missing)}")
    return compiled


def _source(language: str, name: str) -> str:
    return "|".join(_expanded(language, name, each) for each in _listed(language, name)) or "(?!)"


def _listed(language: str, name: str) -> list[str]:
    entry = _entries(language)[name] if name in _entries(language) else _entries(ENGLISH)[name]
    return [entry] if isinstance(entry, str) else list(entry)


def _expanded(language: str, name: str, source: str) -> str:
    def meant(reference: re.Match[str]) -> str:
        return f"(?:{_source(ENGLISH, name) if reference[1] == 'english' else _source(language, reference[1])})"

    return _REFERENCE.sub(meant, unaccented(source))


@cache
def _entries(language: str) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    for path in [BUILT_IN / ENGLISH / FILE_NAME] if language == ENGLISH else files_of(language, FILE_NAME):
        try:
            entries |= tomllib.loads(path.read_text("utf-8-sig"))
        except (OSError, ValueError) as error:
            log.warning("%s cannot be read: %s", path, error)
    return entries
