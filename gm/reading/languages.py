"""Tells which language someone wants to play in, before there is a table to say."""

from gm.base.catalogues import installed
from gm.base.language import ENGLISH, foreign_name, names_of, pgettext, speaking
from gm.base.text import words


def language_named(line: str) -> str | None:
    """For a line that is nothing but a language: `language: pl`, `in Polish`, `po polsku`."""
    said = words(line)
    for code in (ENGLISH, *installed()):
        names = map(words, (code, foreign_name(code) or "", *names_of(code)))
        if any(name and said in (name, ["in", *name], ["language", *name]) for name in names):
            return code
    return None


def language_shown(line: str) -> str | None:
    """Also for a line that asks for it in passing, or that only its speakers would write."""
    if named := language_named(line):
        return named
    said = f" {' '.join(words(line))} "
    for code in installed():
        with speaking(code):
            signs = pgettext("signs of this language in a chat's first lines", "hello|let's play")
        if signs != "hello|let's play" and any(f" {' '.join(words(sign))} " in said for sign in signs.split("|")):
            return code
    return None
