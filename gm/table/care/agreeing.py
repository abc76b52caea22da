"""The asides by which a table takes on other lines and veils, or strikes a passage."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from content.care.passages import Passage, cards, passages
from content.loader import PinnedPack
from gm.base import background
from gm.base.codec import dumped
from gm.base.errors import Conflict
from gm.base.language import _
from gm.base.text import folded
from gm.kit.parts import Kit
from gm.story.care.boundaries import distinctive_sentences
from gm.story.care.encoder import has_an_encoder
from gm.story.care.rewording import rewordings, strings_in
from gm.story.care.topics import Care
from gm.story.care.withholding import Withholding, faced
from gm.story.events import ToldEvent
from gm.table.asides import Aside, CareAgreed, Recast, Struck, Withheld
from gm.table.care.choosing import choose
from gm.table.care.crossing import Crossing, pieces
from gm.table.table import Table
from rules.kernel.episodes import Episode
from rules.kernel.memory import Memory
from rules.kernel.shapes import Json


def at_the_founding(
    kit: Kit, pack: PinnedPack, language: str, care: Care, memories: Sequence[Memory], episode: Episode | None
) -> Withholding:
    def work_out() -> Withholding:
        return choose(kit, pack, Crossing(kit, pack, language, care), memories, episode, Withholding())

    key = pack.hash, language, care, tuple(memories), tuple(episode.passages() if episode else ())
    return background.beforehand(key, work_out) if care.topics else Withholding()


def agreeing(table: Table, care: Care) -> list[Aside]:
    """If only unlisted topics change, nobody sees any of them."""
    now = table.arrangement
    listed = [CareAgreed(care.listed.lines, care.listed.veils)] if care.listed != now.care.listed else []
    return [*listed, *_withholding(table, care, aloud=bool(listed))] if care != now.care else []


def catching_up(table: Table) -> list[Aside]:
    """For lines that an earlier release took by their letters, or that were set before the encoder had arrived."""
    now = table.arrangement
    understood = {each.topic for each in now.withheld.understood} == set(now.care.topics)
    if understood and not (now.withheld.by_words_alone and has_an_encoder()):
        return []
    return _withholding(table, now.care, aloud=False)


def striking(table: Table, passage: ToldEvent) -> list[Aside]:
    """One of the Keeper's latest is told afresh. What came from a card takes the card with it."""
    now = table.arrangement
    retold = any(telling.seq == passage.seq for telling in now.tellings)
    if not retold and not passage.is_story:
        raise Conflict("not_strikeable", _("Only a passage of the story can be struck, and each only once."))
    if not retold and passage.data.get("by") == "person" and passage.seq > now.last_told and table.asks():
        raise Conflict("not_strikeable", _("A player's words can be struck once the Keeper has answered them."))
    struck = Struck(passage.seq, retold=retold)
    if retold and passage.type not in table.kit.replaced_when_struck:
        return [struck]
    return [struck, *_withholding(table.at(table.aside(struck).position), now.care, aloud=True, struck=passage)]


def striking_the_latest(table: Table, shown: Sequence[ToldEvent], holding: str = "") -> list[Aside]:
    """The latest passage that holds these words. With none to look for, it is never a player's own."""
    being_retold = [gap.seq for gap in table.arrangement.untold]
    for event in reversed(shown):
        if event.seq in being_retold and not holding:
            # A second strike, so soon, is for the same passage.
            return []
        the_keepers = event.tone != "speech" or event.type == "speech"
        if event.is_story and (folded(holding) in folded(event.text) if holding else the_keepers):
            return striking(table, event)
    if holding:
        raise Conflict("not_strikeable", _("No passage of the story has those words."))
    raise Conflict("not_strikeable", _("The Keeper has told nothing yet that could be struck."))


def _withholding(table: Table, care: Care, *, aloud: bool, struck: ToldEvent | None = None) -> list[Aside]:
    key = table.founding.seed, table.position.moment, care, struck and struck.seq
    return background.beforehand(key, partial(_worked_out, table.at(table.position), care, aloud, struck))


def _worked_out(table: Table, care: Care, aloud: bool, struck: ToldEvent | None) -> list[Aside]:
    now, earlier = table.arrangement, table.arrangement.withheld
    before = faced(table.pack.data, earlier)
    if struck:
        earlier = replace(earlier, struck=tuple(dict.fromkeys([*earlier.struck, *_sources(table, struck)])))
    crossing = Crossing(table.kit, table.pack, table.founding.language, care, earlier.struck)
    in_view = _cards_seen(table, before, None)
    in_play = in_view.union(*(_cards_seen(table, before, seat.id) for seat in table.game.seats))
    withheld = choose(
        table.kit, table.pack, crossing, table.founding.memories, table.founding.episode, earlier, in_play
    )
    if not now.started:
        return [Withheld(care, withheld)]

    own_words = struck.passage if struck and struck.seq not in [gap.seq for gap in now.untold] else ""
    unwelcome = distinctive_sentences(own_words)

    def crosses(text: str) -> bool:
        return crossing.in_the_story(text) or any(sentence in text for sentence in unwelcome)

    after = faced(table.pack.data, withheld)
    recent = [[telling.text, telling.kept] for telling in now.tellings + now.untold]
    recent += [[each.data] for each in now.held]
    kept = set(strings_in([dumped(table.position.state), recent])) - {chair.name for chair in now.chairs}
    reworded = rewordings(kept, _told_from(before, set(earlier.cards) - in_play), after, crosses)
    forgotten = tuple(entry.name for entry in now.ledger if crosses(entry.name) or crosses(entry.text))
    change = Withheld(care, withheld, reworded, forgotten, own_words)
    if not aloud:
        return [change]
    spoilt = [each for each in now.tellings if not reworded.keys().isdisjoint(strings_in([each.text, each.kept]))]
    names = {card.path: card.data.get("name") for card in cards(before) if card.data["id"] in in_view}
    recast = tuple(c.path for c in cards(after) if names.get(c.path) not in (None, c.data.get("name")))
    return [*(Struck(telling.seq, "line") for telling in spoilt), change, *([Recast(recast)] if recast else [])]


def _cards_seen(table: Table, shown: Json, seat: str | None) -> set[str]:
    """Their ids. A view may give only a card's name, which undealt cards may have borrowed too."""
    if not table.arrangement.started:
        return set()
    asked = [ask.data for ask in table.game.asks(table.position.state)] if seat else []
    seen, undealt = set(strings_in([dumped(table.view(seat)), asked])), table.arrangement.withheld.cards
    named = (card.data["id"] for card in cards(shown) if card.data.get("name") in seen)
    return {card.data["id"] for card in cards(shown)} & seen | set(named).difference(undealt)


def _told_from(shown: Json, undealt: set[str]) -> list[Passage]:
    """Without the cards that lent their faces or borrowed them, and never came into play."""
    never_told = tuple(f"{card.path}." for card in cards(shown) if card.data["id"] in undealt)
    return [passage for passage in passages(shown) if not passage.path.startswith(never_told)]


def _sources(table: Table, struck: ToldEvent) -> list[str]:
    """The paths of the pack's passages that it was told from."""
    title, told = struck.data.get("title"), struck.passage
    shown = passages(faced(table.pack.data, table.arrangement.withheld))
    return [each.path for each in shown if each.text == title or any(piece in told for piece in pieces(each.text))]
