"""All wording passes through gettext, in the language of the table being served."""

import gettext
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from gm.errors import Invalid

ENGLISH = "en"

_language: ContextVar[str] = ContextVar("language", default=ENGLISH)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def _(message: str, /, **values: object) -> str:
    return _catalogue(_language.get()).gettext(message).format(**values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    return _catalogue(_language.get()).ngettext(one, many, n).format(n=n, **values)


def phrases(listed: str) -> tuple[str, ...]:
    """Things that people type, which translators give as one message: `help|commands`."""
    return tuple(listed.split("|"))


def listed(items: Iterable[str]) -> str:
    *others, last = items
    return _("{others} and {last}", others=", ".join(others), last=last) if others else last


def language_code(typed: str) -> str:
    """Accepts `pl`, `PL`, `pt-BR` and `Polish`."""
    if typed.strip().lower() == ENGLISH:
        return ENGLISH
    from babel import Locale, UnknownLocaleError  # Slow to import, and most tables never need it.

    by_name = {name.lower(): code for code, name in Locale(ENGLISH).languages.items()}
    try:
        return str(Locale.parse(by_name.get(typed.strip().lower(), typed.strip().replace("-", "_"))))
    except (ValueError, UnknownLocaleError):
        message = _("'{typed}' is not a known language. Try a code such as en or pl.", typed=typed)
        raise Invalid("no_such_language", message) from None


def foreign_name(code: str) -> str | None:
    """The language's English name, for prompts; None for English itself."""
    if code.split("_")[0] == ENGLISH:
        return None
    from babel import Locale

    return Locale.parse(code).get_display_name(ENGLISH)


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    return gettext.translation("tablekeeper", Path(__file__).parent / "locales", [language], fallback=True)
