"""What the Keeper adds to the ledger, and the lever that it pulls, along with its words."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from gm.base.language import ENGLISH, _
from gm.base.text import one_line, shortened
from gm.kit.asking import Unusable, json_in
from gm.models.interface import ModelCaller, ModelError
from gm.story.care.rewording import strings_in
from gm.story.ledger.entries import key, named_in
from gm.story.ledger.noting import LONGEST_NAME, LONGEST_TEXT, at_stake
from gm.story.sentence_stream import SentenceStream
from gm.table.history import PlayedMove
from gm.table.table import Table
from prompts.shared.questions import Lever, Note
from rules.kernel.ledger import Entry
from rules.kernel.levers import LEVERS, LONGEST_REASON
from rules.kernel.seating import KEEPER
from rules.kernel.shapes import Json, One

MOST_NOTES = 8


def lever_inputs(table: Table) -> dict[str, Any]:
    """For a question that may be answered with a lever."""
    ready = table.levers_ready()
    choices = (c for option in ready for shape in option.shapes if isinstance(shape, One) for c in shape.choices)
    return {"levers": tuple(option.kind for option in ready), "players": tuple(dict.fromkeys(map(tuple, choices)))}


def notes_in(written: str, table: Table, told: str) -> tuple[Entry, ...]:
    """Those that can be believed. `told` is the passage, with the players' words that it answers."""
    listed = _parsed(written).get("ledger")
    found = {key(entry.name): entry for entry in _checked(listed if isinstance(listed, list) else [], table, told)}
    return tuple(found.values())[:MOST_NOTES]


def staging_in(written: str, table: Table) -> Json | None:
    """Its own words for the scene that it has just set, if the game will have them."""
    given = _parsed(written).get("scene")
    if not isinstance(given, dict):
        return None
    staging = {key: _tidied(value) for key, value in given.items()}
    fits = table.game.restage(table.position.state.copy(), staging)
    return staging if fits and not table.line_crossed(" ".join(strings_in(staging))) else None


def _tidied(value: object) -> object:
    if isinstance(value, list):
        return list(map(_tidied, value))
    return one_line(value).rstrip(".") if isinstance(value, str) else value


def lever_in(answer: str, table: Table) -> PlayedMove | None:
    """`answer` is all that a model wrote. A lever that is not ready is passed over."""
    stream = SentenceStream()
    list(stream.feed(answer))
    try:
        lever = Lever.model_validate(_parsed(stream.notes or "").get("lever"))
    except ValidationError:
        return None
    option = next((each for each in table.levers_ready() if each.kind == lever.kind), None)
    text = shortened(one_line(lever.text), LONGEST_REASON)
    if not (option and text and isinstance(who := option.shapes[0], One)) or table.line_crossed(text):
        return None
    seats = [seat for seat, name in who.choices if lever.player in (seat, name.lower()) or len(who.choices) == 1]
    return PlayedMove(KEEPER, LEVERS.id, lever.kind, {"to": seats[0], "text": text}, "model") if seats else None


async def losses_in(deed: str, table: Table, caller: ModelCaller) -> tuple[Entry, ...]:
    """With no capable model, the encoder says what a deed has been the end of. With no encoder, nothing is lost."""
    ledger = table.ledger(None)
    named = [entry for entry in at_stake(deed, ledger) if _may_be_lost(entry, table)]
    if named and table.founding.language == ENGLISH:
        with suppress(ModelError):
            found = await caller.embedded({"task": "losses", "text": deed, "names": [each.name for each in named]})
            return tuple(entry for entry in named if found and entry.name in found.get("gone", ()))
    return ()


def _checked(listed: Sequence[object], table: Table, told: str) -> Iterator[Entry]:
    ledger, players = table.ledger(None), [chair.name for chair in table.arrangement.chairs]
    for item in listed:
        try:
            note = Note.model_validate(item)
        except ValidationError:
            continue
        name, also = one_line(note.name), one_line(note.also)[:LONGEST_NAME]
        entry = Entry(name, note.kind, shortened(one_line(note.text), LONGEST_TEXT), note.gone, noted=True, also=also)
        names = {key(name), key(also)} - {()}
        known = next((each for each in ledger if key(each.name) == key(name)), None)
        known = known or next((each for each in ledger if each.noted and key(each.name) in names), None)
        if known:
            # It has come by a name, perhaps, and is still the same one.
            other = name if key(name) != key(known.name) else also or known.also
            entry = replace(entry, name=known.name, also=other, gone=entry.gone or (known.gone and not known.noted))
        is_nobodys = key(name) not in ((), key(_("The Keeper")), *map(key, players))
        welcome = len(name) <= LONGEST_NAME and entry.text and not table.line_crossed(f"{name} {also} {entry.text}")
        # Nothing is gone, or new, on the strength of a passage that does not speak of it.
        shown = named_in([entry], told) or set(key(name)) & set(key(told)) or (known and entry.gone == known.gone)
        if is_nobodys and welcome and shown and (not entry.gone or _may_be_lost(entry, table)):
            yield entry


def _may_be_lost(entry: Entry, table: Table) -> bool:
    """What the rules brought in, and keep count of, is theirs to take out."""
    theirs = [each for each in table.arrangement.ledger if not (each.noted or each.corrected)]
    return table.kit.story_may_lose or not named_in(theirs, entry.name)


def _parsed(written: str) -> dict[str, Any]:
    try:
        return json_in(written)
    except Unusable:
        return {}
