"""All wording passes through gettext, in the language of the table being served."""

import gettext
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache

from gm.base.catalogues import ENGLISH as ENGLISH
from gm.base.catalogues import catalogue, installed
from gm.base.errors import Invalid
from gm.base.text import folded

# The context of a message's second translation, which is said to the player and not about them.
TO_YOU = "to you"

_language: ContextVar[str] = ContextVar("language", default=ENGLISH)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def speak(language: str) -> None:
    """For when the language is learned part-way. It lasts until the `speaking` block around it ends."""
    _language.set(language)


def spoken() -> str:
    return _language.get()


def _(message: str, /, **values: object) -> str:
    return _translations(_language.get()).gettext(message).format(**values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For English that another language must put in more than one way."""
    return _translations(_language.get()).pgettext(context, message).format(**values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    return _translations(_language.get()).ngettext(one, many, n).format(n=n, **values)


def about(name: str, message: str, /, **values: object) -> str:
    """What `{name}` did. English has one verb for "You" and for "Ada", where most languages need two."""
    if name == _("You") and (TO_YOU, message) in catalogue(_language.get()).messages:
        return pgettext(TO_YOU, message, name=name, **values)
    return _(message, name=name, **values)


def is_translation(text: str) -> bool:
    return catalogue(_language.get()).english_of(text) is not None


def quoted(text: str) -> str:
    return _("“{text}”", text=text)


def phrases(listed: str) -> tuple[str, ...]:
    """Things that people type, which translators give as one message: `help|commands`. The first is the one shown.

    A translation adds to the English, and works without its accents too. With `-do` it takes an English word away.
    """
    return _phrases(listed, _language.get())


def listed(items: Iterable[str]) -> str:
    *others, last = items
    return _("{others} and {last}", others=", ".join(others), last=last) if others else last


def language_code(typed: str) -> str:
    """Accepts `pl`, `PL`, `pt-BR`, `Polish` and, for a language that has a catalogue, `polski`."""
    if (name := folded(typed.strip())) == ENGLISH or name in installed():
        return name
    from babel import Locale, UnknownLocaleError  # Slow to import, and most tables never need it.

    by_name = {folded(english): code for code, english in Locale(ENGLISH).languages.items()}
    try:
        return str(Locale.parse(by_name.get(name, typed.strip().replace("-", "_"))))
    except (ValueError, UnknownLocaleError):
        if own := next((code for code in installed() if name in names_of(code)), None):
            return own
        message = _("'{typed}' is not a known language. Try a code such as en or pl.", typed=typed)
        raise Invalid("no_such_language", message) from None


def names_of(code: str) -> tuple[str, ...]:
    """What its own speakers call it."""
    with speaking(code):
        return tuple(map(folded, pgettext("the names of this language, in itself", "english|in english").split("|")))


@lru_cache(256)
def foreign_name(code: str) -> str | None:
    """The language's English name, for prompts; None for English itself."""
    if code.split("_")[0] == ENGLISH:
        return None
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(code).get_display_name(ENGLISH) or code
    except (ValueError, UnknownLocaleError):
        return names_of(code)[0] if names_of(code) != names_of(ENGLISH) else code


@cache
def _translations(language: str) -> gettext.NullTranslations:
    return catalogue(language).translations


@lru_cache(4096)
def _phrases(listed: str, language: str) -> tuple[str, ...]:
    ways = listed.split("|")
    if (english := catalogue(language).english_of(listed)) is None:
        return tuple(ways)
    own = [way.strip() for way in ways if not way.startswith("-")]
    kept = [way for way in english.split("|") if f"-{way}" not in ways]
    return tuple(dict.fromkeys(filter(None, [*own, *map(folded, own), *kept])))
