"""A key's own packs: sent, written in the editor, or drafted from a premise."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from hashlib import sha256
from json import dumps
from secrets import token_hex

from content.faults import PackError
from content.own.folders import LARGEST_PACK
from content.own.writing import as_one_file
from gm.base import background
from gm.base.errors import Conflict, Invalid, NotFound, TooFast
from gm.base.language import _
from gm.base.text import one_line
from gm.catalog.founding import checked_premise
from gm.catalog.games import kit_for
from gm.catalog.installation import installed, is_a_library_id, library_id
from gm.catalog.own_pack import OwnPack
from gm.catalog.pack_report import showing_through
from gm.catalog.packs import pack_from
from gm.catalog.uploads import document_from
from gm.drafting import Wanted
from gm.server import schemas
from gm.server.context import RequestContext
from gm.store import library
from gm.store.library import Flaw, Shelved
from gm.table.world import NO_MODEL, why_undrafted
from rules.kernel.shapes import Json

MOST_PACKS = 100
MOST_DRAFTS_KEPT = 100
MOST_DRAFTING = 8
_MOST_FAULTS = 200


def add_pack(context: RequestContext, game: str | None, document: Json, files: Mapping[str, bytes]) -> schemas.OwnPack:
    owner = context.owner()
    if sum(each.kept for each in library.owned_by(context.db, [owner])) >= MOST_PACKS:
        raise Conflict("too_many_packs", _("A key may have {n} packs. Delete one first.", n=MOST_PACKS))
    if files:
        document = background.beforehand("upload", partial(document_from, files, game))
        game = document["game"]
    game = kit_for(game or str(document.get("game", ""))[:100]).rules.id
    document = {"game": game} | document
    pack = with_its_check(Shelved(library_id(token_hex()), owner, game, "faulty"), document)
    library.add(context.db, pack, document)
    return shown(pack)


def start_draft(context: RequestContext, wanted: Wanted, secret: str = "", asked_in: str = "") -> schemas.OwnPack:
    """The same `secret` finds the same draft again."""
    owner, pack_id = context.owner(), library_id(secret or token_hex())
    if earlier := library.find(context.db, pack_id):
        return shown(earlier)
    if not (premise := checked_premise(wanted.premise)):
        raise Invalid("bad_option", _("A premise needs some words."))
    pack = Shelved(pack_id, owner, kit_for(wanted.game).rules.id, "drafting", kept=False, asked_in=asked_in)
    pack = _to_be_drafted(context, pack, replace(wanted, game=pack.game, premise=premise))
    passing = [each.id for each in library.owned_by(context.db, [owner]) if not each.kept]
    library.remove(context.db, passing[MOST_DRAFTS_KEPT - 1 :])
    library.add(context.db, pack, {})
    return shown(pack)


def list_packs(context: RequestContext) -> schemas.OwnPacks:
    return schemas.OwnPacks(packs=[shown(each) for each in library.owned_by(context.db, context.owners())])


def read_pack(context: RequestContext, pack_id: str) -> schemas.OwnPack:
    return shown(theirs(context, pack_id))


def read_document(context: RequestContext, pack_id: str) -> Json:
    return library.document(context.db, theirs(context, pack_id, or_shared=True).id)


def pack_file(context: RequestContext, pack_id: str) -> str:
    return as_one_file(read_document(context, pack_id))


def change_pack(
    context: RequestContext,
    pack_id: str,
    *,
    document: Json | None = None,
    version: int | None = None,
    change: str | None = None,
    shared: bool | None = None,
) -> schemas.OwnPack:
    pack = theirs(context, pack_id)
    if version not in (None, pack.version):
        raise Conflict("pack_changed", _("This pack has been changed elsewhere. Load it again before you save."))
    if change:
        if not pack.wanted or pack.kept:
            raise Conflict("not_a_draft", _("Only a draft that nobody has edited or shared can be drafted again."))
        pack, document = _to_be_drafted(context, pack, pack.wanted.changed(change)), {}
    elif document is not None:
        document = document | {"game": pack.game}
        pack = with_its_check(replace(pack, kept=True), document)
    if shared is not None:
        pack = replace(pack, shared=shared, kept=True)
    library.save(context.db, pack, document)
    return shown(pack)


def delete_pack(context: RequestContext, pack_id: str) -> None:
    library.remove(context.db, [theirs(context, pack_id).id])


def theirs(context: RequestContext, pack_id: str, *, or_shared: bool = False) -> Shelved:
    owners, pack = context.owners(), library.find(context.db, pack_id, lock=context.writes)
    if pack and (pack.owner in owners or (or_shared and pack.shared)):
        return pack
    raise NotFound("no_such_pack", _("You have no pack with that id."))


def playable(context: RequestContext, name: str | None, game: str) -> tuple[OwnPack | None, Shelved | None]:
    """An installed pack, or one from the library. No pack is the game's own, or a draft that came to nothing."""
    if not (name and is_a_library_id(name)):
        return installed().pack(name, kit_for(game)), None
    shelved = library.find(context.db, name)
    if not (shelved and shelved.game == game and (shelved.shared or shelved.owner in context.owners())):
        raise Invalid("no_such_pack", _("You have no pack with that id for this game."))
    if shelved.status == "drafting":
        raise Conflict(
            "still_drafting", _("The Keeper is still writing that world: {n}% so far.", n=shelved.progress.percent)
        )
    if shelved.status == "undrafted":
        return None, shelved
    pack = _built(library.document(context.db, name))
    if isinstance(pack, PackError):
        raise Invalid("bad_pack", _("That pack has problems: {problems}.", problems=pack))
    return pack, shelved


def with_its_check(shelved: Shelved, document: Json) -> Shelved:
    pack, shelved = _built(document), replace(shelved, version=shelved.version + 1, undrafted="")
    if isinstance(pack, OwnPack):
        shelved = replace(shelved, title=pack.title, about=pack.about, language=pack.language)
        ours = background.beforehand(pack.pinned.hash, partial(showing_through, pack))
        return replace(shelved, status="ready", faults=(), showing_through=tuple(ours))
    faults = tuple(
        Flaw(each.source.file if each.source else "", ": ".join(filter(None, (each.subject, each.cause))), each.fix)
        for each in pack.faults[:_MOST_FAULTS]
    )
    return replace(shelved, status="faulty", faults=faults, title=one_line(str(document.get("title", "")))[:60])


def _built(document: Json) -> OwnPack | PackError:
    try:
        text = dumps(document, ensure_ascii=False, allow_nan=False)
        too_large = len(text.encode()) > LARGEST_PACK
    except ValueError:
        raise Invalid("bad_pack", _("The pack holds something that is neither text nor a number.")) from None
    if too_large:
        raise Invalid("bad_pack", _("A pack may have {n:,} bytes.", n=LARGEST_PACK))

    def build() -> OwnPack | PackError:
        try:
            return pack_from(document, installed().folders)
        except PackError as error:
            return error

    return background.beforehand(sha256(text.encode()).digest(), build)


def _to_be_drafted(context: RequestContext, pack: Shelved, wanted: Wanted) -> Shelved:
    others = (each for each in library.owned_by(context.db, [pack.owner]) if each.id != pack.id)
    if sum(each.status == "drafting" for each in others) >= MOST_DRAFTING:
        raise TooFast("too_many_drafts", _("The Keeper is already writing {n} worlds for you.", n=MOST_DRAFTING), 30)
    context.touched.add(pack.id)
    return Shelved(
        pack.id,
        pack.owner,
        pack.game,
        "drafting" if context.may_draft else "undrafted",
        pack.version + 1,
        language=wanted.language,
        kept=False,
        wanted=wanted,
        undrafted="" if context.may_draft else NO_MODEL,
        asked_in=pack.asked_in,
    )


def shown(pack: Shelved) -> schemas.OwnPack:
    drafting, progress = pack.status == "drafting", pack.progress
    return schemas.OwnPack(
        id=pack.id,
        game=pack.game,
        status=pack.status,
        version=pack.version,
        title=pack.title or progress.title,
        about=progress.pitch if not pack.kept and pack.status != "undrafted" else pack.about,
        language=pack.language,
        premise=pack.wanted.premise if pack.wanted else None,
        percent=progress.percent if drafting else None,
        undrafted=why_undrafted(pack.undrafted) if pack.undrafted else None,
        faults=[schemas.PackFault(**vars(each)) for each in pack.faults],
        showing_through=list(pack.showing_through),
        shared=pack.shared,
    )
