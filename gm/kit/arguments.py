"""Reads an option's arguments from the front of a line. Whatever is left is its text."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

from gm.base.language import _, phrases
from gm.base.patterns import pattern
from gm.base.stems import spoken_stemmer
from gm.base.text import folded, unaccented, words
from gm.kit.parts import Grammar
from rules.kernel.asks import Option
from rules.kernel.shapes import Choice, Flag, Json, Number, One, Shape, Some, Text

_WORD = re.compile(r"[^\w\"“„']*([^\W_]+(?:['’][^\W_]+)?)")
_NUMBER = re.compile(r"[\s#(\[,:]*(\d{1,6})(?![\w%]|[.,:]\d)[)\]]?")
_LONGEST_PRONOUN = 2
_BREAK = re.compile(r"\s*(?:[:.,;)!]|[-–—]+(?=\s)|$)")


class NoSuchChoice(Exception):
    def __init__(self, number: int, most: int) -> None:
        self.number = number
        self.most = most


class NumberOrWords(Exception):
    """'2 ropes got us down' may be card 2, or two ropes."""

    def __init__(self, number: int) -> None:
        self.number = number


def after_phrase(text: str, ways: Iterable[str]) -> str | None:
    """The rest of the text, if it starts with one of these phrases. The longest wins."""
    for way in sorted(map(words, ways), key=len, reverse=True):
        at = 0
        for word in way:
            found = _WORD.match(text, at)
            if not found or folded(found[1]) != word:
                break
            at = found.end()
        else:
            if way:
                return text[at:]
    return None


def at_break(rest: str) -> bool:
    """Whether the words that went before stand apart from what follows."""
    return bool(_BREAK.match(rest))


class Arguments:
    def __init__(self, option: Option, grammar: Grammar, text: str, *, after_a_verb: bool = False) -> None:
        self.args: Json = {}
        self.rest = text
        self.text_shape = next((shape for shape in option.shapes if isinstance(shape, Text)), None)
        self._grammar = grammar
        self._marks = grammar.marks()
        self._after_a_verb = after_a_verb
        # Optional choices that were named with no value, as in "accept fact".
        self.hinted: set[str] = set()
        while any(shape.name not in self.args and self._take(shape) for shape in option.shapes) or self._skip_filler():
            pass
        self._take_from_the_end(option)
        self.picked = bool(self.args)
        # The text is plainly the move's own.
        self.set_apart = self.picked or self.rest.lstrip().startswith(":")
        self.rest = re.sub(r"^(?:[\s:.,;)!]|[-–—]+(?=\s))+", "", self.rest).strip()
        if self.text_shape and words(self.rest):
            if self.picked:
                self.rest = _without(pattern("leads_to_the_deed"), self.rest)
            elif len(option.shapes) == 1:
                self.rest = _without(pattern("stray_number", re.IGNORECASE), self.rest)
            self.args[self.text_shape.name] = self.rest

    def _take(self, shape: Shape) -> bool:
        marked = after_phrase(self.rest, self._marks.get(shape.name, ()))
        found: tuple[Any, str] | None = None
        if isinstance(shape, Flag):
            found = (True, marked) if marked is not None and self._is_mark(marked) else None
        elif isinstance(shape, Number):
            number = _NUMBER.match(text := self.rest if marked is None else marked)
            found = (int(number[1]), text[number.end() :]) if number else None
        elif isinstance(shape, Some):
            found = self._several(shape)
        elif isinstance(shape, One) and marked is not None:
            found = self._choice(shape, marked)
            if not found and shape.optional and not self.text_shape:
                self.hinted.add(shape.name)
                self.rest = marked
                return True
        elif isinstance(shape, One) and not shape.optional:
            found = self._choice(shape, self.rest)
        if found:
            self.args[shape.name], self.rest = found
        return found is not None

    def _take_from_the_end(self, option: Option) -> None:
        """'We climb over it (card 3)'."""
        for shape in option.shapes:
            if isinstance(shape, One) and shape.name in self._grammar.numbered and shape.name not in self.args:
                marks = "|".join(map(re.escape, self._marks.get(shape.name, (shape.name,))))
                if found := re.search(rf"\s*[,(]\s*(?:{marks}) (\d{{1,6}})[).\s]*$", self.rest, re.IGNORECASE):
                    value, _rest = self._numbered(shape.choices, int(found[1]), "", bare=False) or ("", "")
                    self.args[shape.name], self.rest = value, self.rest[: found.start()]

    def _skip_filler(self) -> bool:
        """Where there is no text to keep, people wrap their arguments in small words: 'ok, +2 for his character'."""
        fillers = phrases(_("2|a|an|the|and|plus|for|with|his|her|their|earlier|bonus|that's|thats|good|sure|please"))
        rest = None if self.text_shape else after_phrase(self.rest, fillers)
        self.rest = self.rest if rest is None else rest
        return rest is not None

    def _is_mark(self, rest: str) -> bool:
        """'me: ...' and 'me 2 ...' set a flag, as does 'play my character'. 'Me and Pell ran' is a sentence."""
        mark = words(self.rest[: len(self.rest) - len(rest)])
        spelt_out = self._after_a_verb and len(mark[-1]) > _LONGEST_PRONOUN
        return not self.text_shape or len(mark[0]) == 1 or spelt_out or bool(re.match(r"\s*(:|$|\d)", rest))

    def _several(self, shape: Some) -> tuple[list[str], str] | None:
        values, rest = [], self.rest
        while found := self._choice(shape, after_phrase(rest, phrases(_("and"))) or rest):
            values.append(found[0])
            rest = found[1]
        return (values, rest) if values else None

    def _choice(self, shape: One | Some, text: str) -> tuple[str, str] | None:
        numbered = shape.name in self._grammar.numbered
        if numbered and (number := _NUMBER.match(text)):
            return self._numbered(shape.choices, int(number[1]), text[number.end() :], bare=text is self.rest)
        for choice in sorted(shape.choices, key=lambda choice: -len(choice.title)):
            rest = after_phrase(text, [choice.title] if choice.title else self._marks.get(choice.value, [choice.value]))
            # A card's words may well be how the sentence itself begins.
            if rest is not None and not (numbered and self.text_shape and not re.match(r"\s*(:|$)", rest)):
                return choice.value, rest
        return None if self.text_shape and numbered else _misspelt_name(shape.choices, text)

    def _numbered(self, choices: tuple[Choice, ...], number: int, rest: str, *, bare: bool) -> tuple[str, str] | None:
        following = words(rest)[:1]
        counts_something = bare and self.text_shape and not at_break(rest) and following and _is_counted(following[0])
        if not 1 <= number <= len(choices):
            if counts_something:
                return None
            raise NoSuchChoice(number, len(choices))
        if counts_something and number > 1:
            raise NumberOrWords(number)
        return choices[number - 1].value, rest


def _misspelt_name(choices: tuple[Choice, ...], text: str) -> tuple[str, str] | None:
    names = {folded(choice.title): choice.value for choice in choices if len(words(choice.title)) == 1}
    word = _WORD.match(text)
    close = get_close_matches(folded(word[1]), names, 2, 0.85) if word else []
    if word and not close and pattern("name_ending").search(said := folded(word[1])):
        close = [name for name in names if _uninflected(name) == _uninflected(said)]
    return (names[close[0]], text[word.end() :]) if word and len(close) == 1 else None


def _uninflected(name: str) -> tuple[str, ...]:
    return spoken_stemmer().stems(pattern("name_ending").sub("", name))


def _is_counted(word: str) -> bool:
    return pattern("counted").fullmatch(word) is not None


def _without(opening: re.Pattern[str], text: str) -> str:
    found = opening.match(unaccented(text))
    return text[found.end() :] if found else text
