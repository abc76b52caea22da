"""Words for a campaign's season at a table, and for typing at its asks. They are the same in every game."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from gm.base.language import _, about, listed, ngettext, phrases
from gm.base.text import words
from gm.kit.common_words import yes_or_no
from gm.kit.menus import MenuItem, as_cards
from gm.kit.outline import LeverWords
from gm.kit.parts import Grammar, HelpRow, Read, Wording
from gm.kit.phrasing import capital
from gm.story.display import Board, Passage
from gm.table.arrangement import Arrangement
from rules.kernel.asks import Ask, Event, Option
from rules.kernel.casting import RETURNED
from rules.kernel.chronicling import CHRONICLE
from rules.kernel.decision import Decision, Situation
from rules.kernel.episodes import Heading
from rules.kernel.seasons import FACE, HEADING, THREAD
from rules.kernel.shapes import Choice, Json, One

# What a capable model is to make of each passage that it tells in its own words.
JOBS = {
    "season": "Open the game with this, as what is going on behind it. Tie it to what they did in the last game.",
    "season_sign": "Let the campaign's adversary be felt in this story, as the outline has it, and start nothing else.",
    "thread_returns": (
        "This one is back from an earlier game. Say what passed between them, in its particulars, and let them speak. "
        "The outline is only a spark: make it their own business. End on the choice, to see to it now or put it off."
    ),
    "thread_outcome": "Tell how their answer lands, in the terms of the scene as you told it.",
    "confrontation": "The season's adversary is met at last. Gather what the earlier games left, and let them speak.",
    "season_ends": "End the season as the outline has it, through what each of them has just done. Pay off old ties.",
}
EVENTS = (
    *JOBS,
    *(RETURNED, "season_clock", "season_help", "season_burden", "keepsake"),
    *("thread_answered", "faced", "chronicled", "heading_chosen"),
)


def is_a_seasons(ask: Ask) -> bool:
    return ask.key in (THREAD, FACE, HEADING, CHRONICLE)


def kinds() -> dict[str, str]:
    return {
        "debt": _("A debt"),
        "promise": _("A promise"),
        "grudge": _("A grudge"),
        "spared": _("A spared foe"),
        "keepsake": _("Keepsake"),
        "scar": _("Scar"),
        "bond": _("Bond"),
    }


def endings() -> dict[str, str]:
    return {"triumph": _("a triumph"), "costly": _("dearly won"), "escape": _("an escape"), "defeat": _("a defeat")}


def mark(kind: str, name: str, text: str) -> str:
    return f"{kinds()[kind]}: {f'{name}. ' if name else ''}{text}"


def heading(to: Heading) -> str:
    why = {
        "hunt": _("on the trail of {who}", who=to.who),
        "thread": _("to seek out {who}", who=to.who),
        "rest": _("to rest and mend"),
    }[to.purpose]
    return f"{to.place}, {why}" if to.place else capital(why)


def _price(to: Heading) -> str:
    return {
        "hunt": _("a harder start; the clock gains a step less, or one more if you fail"),
        "thread": _("that thread comes back, and costs nothing to settle"),
        "rest": _("an easier start, and scars heal; the clock gains a step"),
    }[to.purpose]


def event(event: Event, now: Arrangement, words: LeverWords) -> Passage:
    data = event.data
    name, text = now.chair(data["seat"]).name if "seat" in data else "", data.get("text", "")
    match event.type:
        case "season":
            return _titled("scene", _("Game {game} of {length}: {adversary}", **data), text)
        case "thread_returns":
            owed = "" if data.get("by") == "model" else data["owed"]
            return _titled("scene", f"{kinds()[data['kind']]}: {data['who']}", owed, text)
        case "confrontation":
            return _titled("scene", _("Face to face: {adversary}", **data), text)
        case "season_ends":
            return _titled("scene", _("The season's end: {ending}", ending=endings()[data["ending"]]), text)
        case "season_sign" | "thread_outcome":
            return Passage("story", text or "…")
        case "keepsake":
            return _titled("speech", _("From an earlier game: {name}", **data), f"{text} {words.favour}".strip())
        case "faced" | "thread_answered" if text:
            return Passage("speech", f"{name}\n{text}")
        case "thread_answered":
            chose = about(name, "{name} chose to settle it.") if data["settled"] else about(name, "{name} put it off.")
            return Passage("mechanic", chose)
        case "season_help":
            why = _("You are rested.") if data["why"] == "rest" else _("You are ahead of your adversary.")
            return Passage("mechanic", f"{why} {words.head_start or words.favour}")
        case "season_burden":
            whys = {"hunt": _("The hunt is hard."), "behind": _("Your adversary is ahead of you.")}
            return Passage("mechanic", f"{whys.get(data['why']) or _('That thread is closed.')} {words.burden}".strip())
        case "season_clock":
            return Passage("mechanic", _clock(data))
        case "heading_chosen":
            to = heading(Heading(data["purpose"], data["card"], data["place"], data["who"]))
            return Passage("mechanic", _("Next time: {heading}.", heading=to))
        case "chronicled":
            return _carried_away(data, now)
    title = ngettext(
        "{name}: {title}, after {n} game",
        "{name}: {title}, after {n} games",
        data["games"],
        name=name,
        title=data["title"],
    )
    return _titled("speech", title, text, *(mark(**each) for each in data["marks"]))


def _titled(tone: Any, title: str, *lines: str) -> Passage:
    return Passage(tone, "\n".join([title, *(list(filter(None, lines)) or ["…"])]))


def _clock(data: Json) -> str:
    whys = {
        "good": _("a game that went well"),
        "mixed": _("a mixed result"),
        "bad": _("a game that went badly"),
        "settled": _("a thread settled"),
        "hunt": _("the hunt"),
        "rest": _("your rest"),
    }
    changes = [_("{n:+} for {why}", n=each["value"], why=whys[each["for"]]) for each in data["changes"]]
    stands = _("The clock of {adversary} stands at {clock} of {of}", **data)
    return f"{stands}: {listed(changes)}." if changes else f"{stands}."


def _carried_away(data: Json, now: Arrangement) -> Passage:
    lines = [f"{now.chair(m['seat']).name}. {mark(m['kind'], m['name'], m['text'])}" for m in data["marks"]]
    lines += [f"{kinds()[each['kind']]}: {each['text']}" for each in data["threads"]]
    if not lines:
        return Passage("bookkeeping", _("The Keeper writes the chronicle."))
    return _titled("speech", _("What stays with you"), *lines)


def titled(turn: Situation[Any]) -> Sequence[Option]:
    if turn.ask.key != HEADING:
        return turn.options
    headings = (Heading(**each) for each in turn.ask.data["headings"])
    choices = tuple(Choice(each.purpose, f"{heading(each)} ({_price(each)})") for each in headings)
    return [replace(turn.options[0], shapes=(One("heading", choices),)), *turn.options[1:]]


class SeasonWording(Wording[Wording, Any]):
    def event(self, event: Event) -> Passage:
        return self.context.event(event)

    def board(self, view: Any, turn: Situation[Any] | None) -> Board:
        cards = as_cards(self.menu(turn)) if turn else ()
        return replace(self.context.board(view, None), cards=tuple(cards), listed=True, notes=(), chart=None)

    def question(self, turn: Situation[Any]) -> str:
        if turn.ask.key == THREAD and turn.ask.data["free"]:
            return _("Will you settle it now? That closes the thread, and holds your adversary back.")
        return {
            THREAD: _("Will you settle it now? That sets this game back a little, and your adversary too."),
            FACE: _("What do you do?"),
            HEADING: _("Where do you go next?"),
            CHRONICLE: _("What should be remembered?"),
        }[turn.ask.key]

    def ask(self, turn: Situation[Any]) -> str:
        how = {THREAD: _("Type a number, with your own words after it if you like."), FACE: _("(a sentence, or skip)")}
        return f"{self.question(turn)} {how.get(turn.ask.key) or _('Type a number.')}"

    def menu(self, turn: Situation[Any]) -> Sequence[MenuItem]:
        match turn.options[0].shapes:
            case (One(choices=choices),):
                return [MenuItem(Decision("go", {"heading": value}), title) for value, title in choices]
        return [
            MenuItem(Decision(each.kind), self.label(turn, each)) for each in turn.options if turn.ask.key == THREAD
        ]

    def label(self, turn: Situation[Any], option: Option) -> str:
        return {
            "settle": _("Settle it"),
            "put_off": _("Put it off"),
            "face": _("Do it"),
            "skip": _("Skip"),
            "go": _("Go there"),
            "abstain": _("Let the others choose"),
            CHRONICLE: _("Write it"),
        }[option.kind]

    def argument(self, name: str) -> str:
        return {"text": _("In your own words"), "heading": _("Where to")}.get(name, name)

    def usage(self, turn: Situation[Any]) -> list[HelpRow]:
        return [HelpRow(_("now"), self.ask(turn))]

    def waiting(self, ask: Ask, seat: str) -> str:
        return _("The Keeper is writing the chronicle") if ask.key == CHRONICLE else super().waiting(ask, seat)


class SeasonGrammar(Grammar[None, Any]):
    yes_and_no: ClassVar = {THREAD: ("settle", "put_off")}

    def read(self, turn: Situation[Any], line: str) -> Read:
        """A number, or a yes or a no, may have the player's own words after it."""
        first, *rest = re.split(r"[\s,.:;!]+", line, maxsplit=1)
        settles = {"1": True, "2": False}.get(first, yes_or_no(first) if line[len(first) :][:1].strip() else None)
        if turn.ask.key != THREAD or settles is None or not words(said := "".join(rest)):
            return None
        return Decision("settle" if settles else "put_off", {"text": said})

    def verbs(self) -> Mapping[str, tuple[str, ...]]:
        return {
            "settle": phrases(_("settle|settle it")),
            "put_off": phrases(_("put it off|later")),
            "skip": phrases(_("skip|pass")),
            "abstain": phrases(_("skip|pass")),
            "face": (),
        }

    def plain_kind(self, turn: Situation[Any]) -> str | None:
        return "face" if turn.offers("face") else None
