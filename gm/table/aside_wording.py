"""Words for what happens at a table besides moves."""

from collections.abc import Sequence
from datetime import timedelta

from gm.base.language import _, about, listed, ngettext
from gm.story.display import Passage
from gm.table import table_wording
from gm.table.arrangement import Arrangement
from rules.kernel.asks import Event
from rules.kernel.shapes import Json

_ENDINGS_RECALLED = 2


def event(event: Event, arrangement: Arrangement) -> Passage | None:
    data = event.data

    def name(seat: str) -> str:
        return arrangement.chair(seat).name or _("The Keeper")

    match event.type:
        case "talk":
            return Passage("speech", about(name(data["seat"]), "{name} said") + "\n" + data["text"])
        case "question" if data.get("spoken"):
            return Passage("speech", about(name(data["seat"]), "{name} said") + "\n" + data["text"])
        case "wish":
            return Passage("speech", about(name(data["seat"]), "{name} asked") + "\n" + data["text"])
        case "withdrawn":
            return Passage("bookkeeping", _("The game goes back to before move {n}.", n=data["steps"][0]))
        case "taken_back":
            text = about(name(data["seat"]), "{name} took the last move back.")
            text += " " + _("The table is rewound, and keeps its dice.") if data["past_dice"] else ""
        case "question":
            return Passage("speech", about(name(data["seat"]), "{name} asked") + "\n" + data["text"])
        case "answer" if data.get("speaker"):
            return Passage("speech", f"{data['speaker']}\n{data['text']}")
        case "narrator" | "narrated" | "summarised":
            return Passage("bookkeeping", _("The Keeper keeps the story."))
        case "answer":
            return Passage("story", data["text"])
        case "recap":
            endings = [memory["text"] for memory in data["memories"] if memory["kind"] == "ending"]
            told = data.get("text") or " ".join(endings[-_ENDINGS_RECALLED:])
            return Passage("scene", f"{_('Previously')}\n{told}") if told else Passage("bookkeeping", _("Previously"))
        case "voice":
            return Passage("bookkeeping", _("The Keeper takes its manner from a character card."))
        case "struck" if data.get("why"):
            return Passage("bookkeeping", _("A passage will be told another way."))
        case "struck" if not data.get("retold", True):
            text = _("Someone struck a passage. It is no longer part of the story.")
        case "guided":
            return Passage("bookkeeping", _("The guide is on.") if data["on"] else _("The guide is off."))
        case "withheld":
            return Passage("bookkeeping", _("What the table would rather not meet is set aside."))
        case "redealt":
            return Passage("bookkeeping", _("The new seed is {seed}.", seed=data["seed"]))
        case "resealed":
            text = _resealed(data["seed_hash"][:16], data["seat"] and name(data["seat"]))
        case "recast":
            text = _(
                "The story changes to keep clear of that. From here on, it has {names}.", names=listed(data["names"])
            )
        case "struck":
            text = _("Someone struck a passage. It is no longer part of the story, and will be told afresh.")
        case "corrected":
            heading = about(name(data["seat"]), "{name} corrected the ledger, on {entry}", entry=data["name"])
            return Passage("speech", f"{heading}{_(' (gone)') if data['gone'] else ''}\n{data['text']}")
        case "care":
            text = care(data["lines"], data["veils"])
        case "started":
            text = _("The game begins.")
        case "paused":
            text = _("The game is paused, and so is any deadline.")
        case "resumed":
            text = _("The game goes on.")
        case "abandoned":
            text = _("The game has been abandoned.")
        case "row_lost":
            text = _("Something that happened here was lost from the database.")
        case "deadline_set":
            text = deadline(data["seconds"])
        case "branched":
            text = _("This table was rewound from table {parent}, and keeps its dice.", parent=data["parent"])
        case "stand_in":
            names = listed(map(name, data["seats"])) if data["seats"] else ""
            text = _("A stand-in plays for {names} until they are back.", names=names)
            text = _("Time ran out. {stand_in}", stand_in=text) if data["late"] else text
        case "returned":
            text = about(name(data["seat"]), "{name} came back.")
        case "seat_taken":
            text = _seat_taken(data, arrangement.started)
        case "seat_opened" if not arrangement.chair(data["seat"]).name:
            text = _("The Keeper's seat is open for someone to claim.")
        case "seat_opened":
            text = _("The seat of {name} is open for someone to claim.", name=name(data["seat"]))
        case "seat_handed_over" if data["to"] == "bot":
            text = _("A bot took over the seat of {name}.", name=name(data["seat"]))
        case "seat_handed_over" if not arrangement.chair(data["seat"]).name:
            text = _("The Keeper took its own seat back.")
        case "seat_handed_over":
            text = _("The Keeper took over the seat of {name}.", name=name(data["seat"]))
        case "token_reissued":
            text = _("The host issued a new token for {name}. The old one no longer works.", name=name(data["seat"]))
        case _:
            return None
    return Passage("notice", text)


def with_fallback(passage: Passage, data: Json) -> Passage:
    """A move's fallback is an event of its own. An answer's or a retelling's is told along with it."""
    if not data.get("fallback") or data.get("told_before"):
        return passage
    return passage._replace(text=f"{passage.text} ({table_wording.fallback(data['fallback'])})")


def care(lines: Sequence[str], veils: Sequence[str]) -> str:
    agreed = [_("Left out of the story: {topics}.", topics="; ".join(lines))] if lines else []
    agreed += [_("Kept off the page: {topics}.", topics="; ".join(veils))] if veils else []
    return " ".join(agreed) or _("There are no lines or veils.")


def duration(seconds: int) -> str:
    """In the largest unit that says it exactly."""
    length = timedelta(seconds=seconds)
    if not length.seconds:
        return ngettext("{n} day", "{n} days", length.days)
    if seconds % 3600 == 0:
        return ngettext("{n} hour", "{n} hours", seconds // 3600)
    if seconds % 60 == 0:
        return ngettext("{n} minute", "{n} minutes", seconds // 60)
    return ngettext("{n} second", "{n} seconds", seconds)


def deadline(seconds: int | None) -> str:
    if seconds is None:
        return _("There is no deadline now.")
    return _("Each decision may take {time}, and then a stand-in makes it.", time=duration(seconds))


def _seat_taken(data: Json, started: bool) -> str:
    name, was = data["name"], data["was"]
    if not was:
        return _("{name} took the Keeper's seat.", name=name or _("A person"))
    if not started:
        return _("{name} joined the table.", name=name)
    return _("A person now plays {name}.", name=name) if name == was else _("{name} took over from {was}.", **data)


def _resealed(hash_start: str, name: str | None) -> str:
    sealed = _("The dice are sealed anew, under a hash that starts {hash}.", hash=hash_start)
    return _("Any hidden cards of {name} are dealt afresh. {sealed}", name=name, sealed=sealed) if name else sealed
