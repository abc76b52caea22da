"""A capable model writes a pack, and the checker's faults go back to it."""

import json
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from content.faults import Fault, PackError
from gm.base.background import on_a_spare_thread
from gm.base.language import ENGLISH, _, foreign_name, speaking
from gm.base.text import one_line, shortened
from gm.catalog.games import kit_for
from gm.catalog.own_pack import OwnPack
from gm.catalog.packs import pack_from
from gm.drafting import patches
from gm.drafting.manuscripts import HEAD, Manuscript, manuscript_for
from gm.kit.asking import Asker
from gm.models.calls import Call
from gm.models.interface import CUT_OFF, ModelCaller, ModelError
from gm.story.care import Boundaries, Care
from gm.story.care.boundaries import welcome_part
from gm.table.history import LONGEST_PREMISE
from gm.table.world import FAULTY, NO_MODEL
from prompts.drafting.questions import Draft, Flaw
from prompts.quoting import quote
from prompts.render import Style
from rules.kernel.shapes import Json
from rules.kernel.slots import SLOT

MOST_REPAIRS = 2
_MOST_FLAWS = 60
_MOST_NAMES = 150
_LONGEST_SHOWN = 700
_LONGEST_ABOUT = 400
# Characters of the answer between two reports of progress.
_BETWEEN_REPORTS = 500


@dataclass(frozen=True)
class Wanted:
    game: str
    premise: str
    language: str = ENGLISH
    care: Care = Care()
    # Each player's description of their character, if they gave one.
    party: tuple[str, ...] = ("",)
    # Enough for many games, as against only what one needs.
    in_full: bool = False

    def changed(self, change: str) -> "Wanted":
        """The change has the last word, and so goes where no cut can reach it."""
        change = _("A change, which outweighs the rest: {change}", change=one_line(change))
        return replace(self, premise=shortened(f"{change} / {self.premise}", LONGEST_PREMISE))


class Progress(NamedTuple):
    percent: int = 0
    title: str = ""
    pitch: str = ""


class Drafted(NamedTuple):
    document: Json
    pack: OwnPack | None
    # Why there is no pack.
    undrafted: str = ""
    calls: tuple[Call, ...] = ()


Report = Callable[[Progress], Awaitable[None]]


async def draft(wanted: Wanted, caller: ModelCaller | None, report: Report) -> Drafted:
    if not (caller and caller.has_model) or caller.small:
        return Drafted({}, None, NO_MODEL)
    with speaking(wanted.language):
        kit = kit_for(wanted.game)
        manuscript = await on_a_spare_thread(
            lambda: manuscript_for(kit, wanted.language, len(wanted.party), in_full=wanted.in_full)
        )
        drafter, pack = _Drafter(wanted, manuscript, caller, report), None
        try:
            for batch in range(manuscript.batches):
                if not (pack := await drafter.batch(batch)):
                    return Drafted(manuscript.document, None, FAULTY)
        except ModelError as error:
            return Drafted(manuscript.document, None, error.reason)
    return Drafted(manuscript.document, pack)


class _Drafter:
    def __init__(self, wanted: Wanted, manuscript: Manuscript, caller: ModelCaller, report: Report) -> None:
        self._wanted, self._manuscript, self._report = wanted, manuscript, report
        self._boundaries, self._document = Boundaries(wanted.care), manuscript.document
        self._model = Asker(caller, boundaries=self._boundaries, style=Style(foreign_name(wanted.language)))
        self._percent = 0

    async def batch(self, batch: int) -> OwnPack | None:
        self._manuscript.begin(batch)
        pack, flaws = None, list[Flaw]()
        for _call in range(1 + MOST_REPAIRS):
            answer = await self._ask(batch, flaws)
            self._manuscript.take(await on_a_spare_thread(partial(patches.parsed, answer)))
            pack, flaws = await on_a_spare_thread(self._checked)
            if pack and not flaws and not self._manuscript.request():
                break
        # A passage that still crosses a line is withheld at the table, as in any pack.
        return pack if self._manuscript.will_do else None

    async def _ask(self, batch: int, flaws: Sequence[Flaw]) -> str:
        wanted, request, pieces = self._wanted, self._manuscript.request(), list[str]()
        question = Draft(
            game=kit_for(wanted.game).title(),
            premise=welcome_part(wanted.premise, self._boundaries),
            party=tuple(
                shortened(welcome_part(each, self._boundaries), _LONGEST_ABOUT) for each in wanted.party if each
            ),
            wanted=request.template if request else "",
            inputs=request.inputs if request else {},
            setting=str(self._document.get("setting", "")),
            names=tuple(dict.fromkeys(map(quote, self._manuscript.names())))[:_MOST_NAMES],
            flaws=tuple(flaws[:_MOST_FLAWS]),
        )
        unreported = 0

        async def listen(piece: str) -> bool:
            nonlocal unreported
            pieces.append(piece)
            if (unreported := unreported + len(piece)) >= _BETWEEN_REPORTS:
                unreported = 0
                await self._tell_of(patches.so_far("".join(pieces)), batch, len(request.keys) if request else 0)
            return True

        try:
            await self._model.document(question, listen)
        except ModelError as error:
            # What came before the break is kept, and the next call asks for the rest.
            if not pieces or error.reason not in (CUT_OFF, "dropped", "timed_out"):
                raise
        return "".join(pieces)

    async def _tell_of(self, answer: Json, batch: int, keys: int) -> None:
        done = max(len(answer.keys() - set(HEAD)) - 1, 0) / keys if keys else 1
        self._percent = max(self._percent, int(95 * (batch + min(done, 1)) / self._manuscript.batches))
        title, pitch = (one_line(str((answer | self._document).get(key, ""))) for key in HEAD)
        await self._report(Progress(self._percent, title[:60], welcome_part(pitch[:_LONGEST_SHOWN], self._boundaries)))

    def _checked(self) -> tuple[OwnPack | None, list[Flaw]]:
        lacking = [Flaw(key, "It is missing.", "") for key in HEAD if not self._document.get(key)]
        lacking += [
            Flaw(key, "Write names out here: nothing fills a slot.", quote(text))
            for key in HEAD
            if SLOT.search(text := str(self._document.get(key)))
        ]
        try:
            pack, flaws = pack_from(self._document, {}), list[Flaw]()
        except PackError as error:
            pack, flaws = None, list(map(self._flaw, error.faults))
        for path, text in patches.texts_in(self._document):
            if line := self._boundaries.line_crossed(text):
                flaws.append(Flaw(path, f"Leave {quote(line)} out of it.", quote(text)))
        return None if lacking else pack, lacking + flaws

    def _flaw(self, fault: Fault) -> Flaw:
        path = fault.source.file if fault.source else ""
        now = patches.value_at(self._document, path)
        shown = "" if now is None else json.dumps(now, ensure_ascii=False)[:_LONGEST_SHOWN]
        return Flaw(path if shown else fault.subject, f"{fault.subject}: {fault.cause}. {fault.fix}", shown)
