"""The pages' own words, from `pages.po`: for the templates, and for the modules in the browser."""

from functools import cache

from gm.base.catalogues import ENGLISH, Catalogue, catalogue, installed
from gm.base.language import foreign_name, spoken

DOMAIN = "pages"
# From 100 on, a count takes the form that its last two digits do. words.js counts on it.
_COUNTS = range(200)


@cache
def languages() -> tuple[str, ...]:
    """Those that the pages can be read in."""
    return ENGLISH, *(code for code in installed() if catalogue(code, DOMAIN).messages)


@cache
def own_name(code: str) -> str:
    from babel import Locale, UnknownLocaleError  # Slow to import.

    try:
        return (Locale.parse(code).display_name or code).capitalize()
    except (ValueError, UnknownLocaleError):
        return foreign_name(code) or code


def tag(code: str) -> str:
    return code.replace("_", "-")


def gettext(message: str, /, **values: object) -> str:
    """Plain text, which a template escapes. Jinja's own gettext would trust a translation as markup."""
    return _catalogue().translations.gettext(message).format(**values)


def ngettext(one: str, many: str, n: int, /) -> str:
    return _catalogue().translations.ngettext(one, many, n).format(n=n)


def pgettext(context: str, text: str, /) -> str:
    """It has no placeholders, so it can be tried on a name that a game or an operator gave."""
    return _catalogue().translations.pgettext(context, text)


@cache
def for_the_browser(language: str) -> dict[str, str | list[str]]:
    """A message with plurals is its forms, and then which of them each count takes, so that no rule is run there."""
    found = catalogue(language, DOMAIN)
    messages: dict[str, str | list[str]] = {}
    for (context, english), forms in found.messages.items():
        key = f"{context}|{english}" if context else english
        if len(forms) == 1:
            messages[key] = forms[0]
        else:
            said = (found.translations.ngettext(english, english, n) for n in _COUNTS)
            messages[key] = [*forms, "".join(str(forms.index(each) if each in forms else 0) for each in said)]
    return messages


def _catalogue() -> Catalogue:
    return catalogue(spoken(), DOMAIN)
