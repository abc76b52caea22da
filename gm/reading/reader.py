"""Reads one line. Unreadable, illegal and ambiguous lines each get their own reply, saying what to try next."""

import re
from collections.abc import Callable
from typing import Any

from gm.base.errors import Invalid
from gm.base.language import _, phrases
from gm.base.patterns import pattern
from gm.base.text import folded, one_line, words
from gm.kit import intent
from gm.kit.arguments import Arguments, NoSuchChoice, NumberOrWords, after_phrase, at_break
from gm.kit.common_words import ayes, is_just, noes, yes_or_no
from gm.kit.menus import MenuItem, by_key
from gm.kit.parts import Read
from gm.kit.picks import by_part_of_title, by_whole_title, keys_in, no_such_number, which_one
from gm.kit.readings import Correction, Illegal, Question, Reading, Reply, Strike, UnfinishedLine, Unreadable
from gm.story.care import Care
from gm.table import table_wording
from gm.table.table import Table
from rules.kernel.asks import Move, Option, Refusal
from rules.kernel.decision import Decision, Situation
from rules.kernel.shapes import One, first_fault

LONGEST_LINE = 2000
LONGEST_QUESTION = 600


def read(table: Table, situation: Situation[Any], typed: str, draft: UnfinishedLine | None = None) -> Reading:
    if draft and (draft.ask, draft.seat) != (situation.ask.id, situation.seat):
        draft = None
    reading = _within_limits(typed, _Reader(table, situation, draft).read)
    crossed = table.line_crossed_by(reading) if isinstance(reading, Move) else None
    return Reply("illegal", table_wording.refusal(crossed)) if crossed else reading


def read_while_waiting(typed: str, why: str) -> Reading:
    """For a seat that has nothing to answer. A sentence may be a move sent too soon, so it is not taken for talk."""

    def reading(line: str) -> Reading:
        if command := intent.command_or_question(line):
            return command
        if not words(line):
            return Reply("unreadable", "")
        remark = intent.is_remark(line) and intent.how_questioning(line) == "no"
        if remark or intent.is_talk(line) or intent.is_chat(line):
            return Reply("talk", why)
        if line.startswith("?") or intent.how_questioning(line) == "wholly":
            return Question(line.lstrip("? "))
        return Reply("illegal", _("There is nothing for you to play now. {why} Start with // to just talk.", why=why))

    return _within_limits(typed, reading)


def _within_limits(typed: str, reader: Callable[[str], Reading]) -> Reading:
    if len(typed) > LONGEST_LINE:
        return Reply("illegal", _("That line is over {longest:,} characters. Please shorten it.", longest=LONGEST_LINE))
    line = one_line(typed)
    reading = _labelled(line) or reader(line)
    if isinstance(reading, Question) and len(reading.text) > LONGEST_QUESTION:
        return Reply(
            "illegal", _("A question may have {longest} characters. Please shorten it.", longest=LONGEST_QUESTION)
        )
    return reading


def _labelled(line: str) -> Reading | None:
    """A command that has words after a colon."""
    verbs = "|".join(map(re.escape, phrases(_("correct|correction"))))
    if correcting := re.fullmatch(rf"/?(?:{verbs})(?: ([^:]{{1,48}}))? ?: ?(.+)", line, re.IGNORECASE):
        return Correction(correcting[2], correcting[1] or "")
    label, _colon, rest = (part.strip() for part in line.partition(":"))
    try:
        if rest and is_just(label, phrases(_("line|new line|add line|add a line"))):
            return Care().with_more([rest])
        if rest and is_just(label, phrases(_("veil|new veil|add veil|add a veil"))):
            return Care().with_more(veils=[rest])
    except Invalid as too_long:
        return Reply("illegal", str(too_long))
    return Strike(rest.strip('"“”„')) if rest and is_just(label, intent.commands()[Strike()]) else None


class _Reader:
    def __init__(self, table: Table, situation: Situation[Any], draft: UnfinishedLine | None) -> None:
        self.table = table
        self.situation = situation
        self.draft = draft
        self.grammar = table.grammar
        self.menu = by_key(table.wording.menu(situation))
        yes, no = self.grammar.yes_and_no.get(situation.ask.key, ("", ""))
        self.answers = {True: self._kinds(yes), False: self._kinds(no)}
        self.verbs = dict(self.grammar.verbs())
        for means, ways in ((True, ayes()), (False, noes())):
            self.verbs |= {kind: (*self.verbs.get(kind, (kind,)), *ways) for kind in self.answers[means]}

    def read(self, line: str) -> Reading:
        if self.draft and self.draft.needs == "confirmation":
            if is_just(line, phrases(_("play|play it|move"))):
                return self._as_move(self.draft.line, certain=True)
            if is_just(line, phrases(_("ask|question"))):
                return Question(self.draft.line)
        if line.startswith("//"):
            return _just_talk()
        if (keys := keys_in(line, list(self.menu))) and not self.menu and self._takes_a_number():
            line = " ".join(keys)
        own = self._picked(line, keys) or self.grammar.read_first(self.situation, line)
        if not (own or intent.command_in(line) or self._plain_option_takes_text() or "?" in line):
            own = self._the_one(by_part_of_title(line, list(self.menu.values())))
        if own is not None:
            return _grammars_reply(own) if isinstance(own, str) else self._checked(own)
        if command := intent.command_or_question(line):
            return command
        if not line:
            declining = next((option for option in self.situation.options if option.declines), None)
            return self._move(declining, {}) if declining else Reply("unreadable", "")
        if line.startswith("?") and words(line):
            return Question(line.lstrip("? "))
        return self._as_move(line.removeprefix("/"), certain=False)

    def _picked(self, line: str, keys: list[str]) -> Read:
        """From the menu, by number, by its whole title, or by a yes or a no."""
        if keys and self.menu:
            if wrong := [key for key in keys if key not in self.menu]:
                return no_such_number(wrong[0], list(self.menu))
            picked = [self.menu[key].decision for key in keys]
            return picked[0] if len(picked) == 1 else self.grammar.several(self.situation, picked)
        answer = yes_or_no(line)
        if answer is None:
            return self._the_one(by_whole_title(line, list(self.menu.values())))
        kinds = self.answers[answer]
        unlisted = (each for each in self.situation.options if each.kind in kinds and not first_fault(each.shapes, {}))
        listed = self._the_one([item for item in self.menu.values() if item.decision.kind in kinds])
        return listed or next((Decision(option.kind) for option in unlisted), None)

    def _the_one(self, meant: list[MenuItem]) -> Read:
        if len(meant) > 1:
            return which_one({key: item for key, item in self.menu.items() if item in meant})
        return meant[0].decision if meant else None

    def _kinds(self, listed: str) -> list[str]:
        """A kind may have its subject after a colon."""
        wanted = set(listed.split("|"))
        return [each.kind for each in self.situation.options if wanted & {each.kind, each.kind.partition(":")[0]}]

    def _takes_a_number(self) -> bool:
        return any(shape.name in self.grammar.numbered for each in self.situation.options for shape in each.shapes)

    def _as_move(self, line: str, *, certain: bool) -> Reading:
        try:
            found = self._by_verb(line) or (not certain and self._not_a_move(line)) or self._without_verb(line)
        except NoSuchChoice as wrong:
            if not certain and intent.how_questioning(line) == "wholly":
                return Question(line)
            return _grammars_reply(no_such_number(wrong.number, ["1", str(wrong.most)]))
        except NumberOrWords as unclear:
            message = _(
                "Is that {n} your pick, or part of the sentence? Start with “{n}:” to pick, or spell the number out.",
                n=unclear.number,
            )
            return Reply("ambiguous", message)
        option, parsed = found if isinstance(found, tuple) else (None, None)
        told = parsed.rest if parsed and words(parsed.rest) else line
        chat = isinstance(found, Reply) and found.read_as == "talk" and intent.is_chat(line)
        certain = certain or bool(option and parsed and option.kind in self.grammar.may_ask and parsed.set_apart)
        questioning = "no" if certain or chat else intent.how_questioning(told)
        if questioning == "wholly" or (questioning == "partly" and not parsed):
            return Question(line)
        if not (option and parsed):
            assert isinstance(found, Reply)
            return found
        if questioning == "partly":
            message = _("That could be a move or a question. Type play to play it as it is, or ask to ask it.")
            return Reply("ambiguous", message, self._draft(line, "confirmation"))
        return self._complete(option, parsed, line)

    def _by_verb(self, line: str) -> tuple[Option, Arguments] | None:
        """A verb counts only where it stands apart: 'pass' passes, and 'pass the rope up' is a sentence."""
        for option in self.situation.options:
            verbs = self.verbs.get(option.kind, (option.kind,))
            rest = after_phrase(line, verbs)
            if not option.shapes and any(words(verb) == intent.bare_wish(line) for verb in verbs):
                rest = ""
            if rest is None:
                continue
            parsed = Arguments(option, self.grammar, rest, after_a_verb=True)
            only_way_to_say_it = not self._plain_option_takes_text()
            if (parsed.picked or at_break(rest) or only_way_to_say_it) if parsed.text_shape else not words(parsed.rest):
                return option, parsed
        return None

    def _not_a_move(self, line: str) -> Reply | None:
        if intent.is_talk(line):
            return _just_talk()
        if is_just(line, phrases(_("undo|go back|take it back|reroll|redo|restart"))):
            return Reply("illegal", _("What is played stays played. {ask}", ask=self._ask()))
        if pattern("asks_for_a_roll").fullmatch(folded(line)):
            return Reply("illegal", _("The table rolls by itself, when the rules call for it. {ask}", ask=self._ask()))
        named = [kind for kind, verbs in self.verbs.items() if is_just(line, verbs) and not line[:1].isdigit()]
        if named:
            view = self.situation.view
            why = next(filter(None, (self.grammar.why_not(kind, view) for kind in named)), _("You cannot do that now."))
            return Reply("illegal", f"{why} {self._ask()}")
        if intent.is_remark(line) and self._plain_option_takes_text():
            message = _("I took that as table talk. If it was your move, type play.")
            return Reply("talk", message, self._draft(line, "confirmation"))
        if intent.is_chat(line):
            return Reply("talk", self._ask())
        if name := self._aimed_at(line):
            return Reply("illegal", _("You cannot do that with {name} now. {ask}", name=name, ask=self._ask()))
        return None

    def _without_verb(self, line: str) -> tuple[Option, Arguments] | Reply:
        option = self._plain_option()
        if option:
            if card := self._card_named(option, line):
                return Reply("ambiguous", _("Now tell it, in a sentence."), self._draft(card, "words"))
            parsed = Arguments(option, self.grammar, line)
            if self.draft and self.draft.needs == "words" and not parsed.picked and len(words(line)) > 1:
                return self._by_verb(joined := f"{self.draft.line}: {line}") or (
                    option,
                    Arguments(option, self.grammar, joined),
                )
            readable = parsed.picked or len(words(line)) > 1 or self._any_word_will_do(option, line)
            if parsed.text_shape and readable and not (parsed.rest and intent.is_gibberish(parsed.rest)):
                return option, parsed
            if not parsed.text_shape and parsed.picked and not words(parsed.rest):
                return option, parsed
        if len(words(line)) > 2 and not intent.is_gibberish(line):
            return Reply("illegal", _("This is not the moment for a sentence. {ask}", ask=self._ask()))
        if meant := self._near_miss(line):
            return Reply("unreadable", _("I could not read that. Did you mean {meant}?", meant=meant))
        return Reply("unreadable", _("I could not read that. {ask} Type help for examples.", ask=self._ask()))

    def _complete(self, option: Option, parsed: Arguments, line: str) -> Reading:
        args = parsed.args
        for shape in option.shapes:
            wanted = not shape.optional or shape.name in parsed.hinted
            if isinstance(shape, One) and wanted and shape.name not in args:
                only = shape.choices[0].value if len(shape.choices) == 1 else None
                if value := only or self.grammar.guess(self.situation, shape, args):
                    args[shape.name] = value
                else:
                    return Reply("ambiguous", self._which(option, shape))
        if parsed.text_shape and parsed.text_shape.name not in args:
            return Reply("ambiguous", _("Now tell it, in a sentence."), self._draft(line, "words"))
        return self._checked(Decision(option.kind, args))

    def _checked(self, decision: Decision) -> Reading:
        option = next(option for option in self.situation.options if option.kind == decision.kind)
        if fault := first_fault(option.shapes, decision.args):
            return Reply("illegal", table_wording.refusal(Refusal("bad_argument", fault)))
        return self._move(option, decision.args)

    def _aimed_at(self, line: str) -> str | None:
        """The player in 'add Ada 2 ...', which is a command even when it is not on offer."""
        rest = after_phrase(line, [verb for verbs in self.verbs.values() for verb in verbs if not verb.isdigit()])
        rest = after_phrase(rest, phrases(_("to|with"))) or rest if rest else ""
        for seat in self.table.game.seats:
            if (after := after_phrase(rest, [seat.name])) is not None and re.match(r"\s*(\d|:|$)", after):
                return seat.name
        return None

    def _card_named(self, option: Option, line: str) -> str | None:
        """The number of the one choice that a lone word stands in."""
        said = words(line)
        for shape in option.shapes if len(said) == 1 and len(said[0]) > 3 and self._plain_option_takes_text() else ():
            if isinstance(shape, One) and shape.name in self.grammar.numbered:
                numbers = [str(n) for n, choice in enumerate(shape.choices, 1) if said[0] in words(choice.title)]
                return numbers[0] if len(numbers) == 1 else None
        return None

    def _which(self, option: Option, shape: One) -> str:
        numbered = shape.name in self.grammar.numbered
        names = [f"{n} ({c.title})" if numbered else c.title or c.value for n, c in enumerate(shape.choices, 1)]
        verb = next(iter(self.verbs.get(option.kind, ())), option.kind)
        return _("Which one? Start with {verb} and one of: {names}.", verb=verb, names=", ".join(names))

    def _any_word_will_do(self, option: Option, line: str) -> bool:
        """One word can answer a question, where it could not tell a deed."""
        return len(option.shapes) == 1 and self.situation.offers("skip") and not self._near_miss(line)

    def _near_miss(self, line: str) -> str | None:
        usual = [verb for option in self.situation.options for verb in self.verbs.get(option.kind, (option.kind,))[:1]]
        return intent.near_miss(line, usual)

    def _plain_option(self) -> Option | None:
        kind = self.grammar.plain_kind(self.situation)
        return next((option for option in self.situation.options if option.kind == kind), None)

    def _plain_option_takes_text(self) -> bool:
        option = self._plain_option()
        return option is not None and Arguments(option, self.grammar, "").text_shape is not None

    def _move(self, option: Option, args: dict[str, Any]) -> Move:
        return Move(self.situation.seat, self.situation.ask.id, option.kind, args)

    def _draft(self, line: str, needs: Any) -> UnfinishedLine:
        return UnfinishedLine(self.situation.ask.id, self.situation.seat, line, needs)

    def _ask(self) -> str:
        return self.table.wording.ask(self.situation)


def _grammars_reply(text: str) -> Reply:
    if isinstance(text, Illegal):
        return Reply("illegal", str(text))
    return Reply("unreadable" if isinstance(text, Unreadable) else "ambiguous", str(text))


def _just_talk() -> Reply:
    return Reply("talk", _("Take your time. Nothing moves until you do."))
