"""The pages, and the files that they load."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from api.rest.dependencies import Client, Public
from api.rest.languages import best_of
from api.rest.origins import is_from_this_machine
from api.web import wording
from content.loader import translation
from gm import server
from gm.base.errors import Invalid
from gm.base.language import ENGLISH, speaking, spoken
from gm.base.text import is_id, printable, simple_name
from gm.catalog import Kit, game_ids, installed, kit_for
from gm.play import StoreFailed
from gm.server import Tale

HERE = Path(__file__).parent
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
LANGUAGE_COOKIE = "tablekeeper-language"

_HEADERS = {
    "Content-Security-Policy": POLICY,
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
    "Vary": "Accept-Language, Cookie",
}

router = APIRouter(include_in_schema=False)


class _Static(StaticFiles):
    def file_response(self, *arguments: Any, **more: Any) -> Response:
        response = super().file_response(*arguments, **more)
        # Modules import one another by name, so after an upgrade none may be stale.
        response.headers["Cache-Control"] = "no-cache"
        # Windows takes types from its registry, where this one is often wrong, and a browser then refuses the module.
        if str(arguments[0]).endswith(".js"):
            response.headers["Content-Type"] = "text/javascript; charset=utf-8"
        return response


# Only these are compressed. An answer that holds a token and a caller's words would give the token away by its length.
STATIC = GZipMiddleware(_Static(directory=HERE / "static"), compresslevel=6)


@router.get("/")
async def home(request: Request) -> HTMLResponse:
    with speaking(_readers_language(request)):
        return _page(request, "home", games=server.list_games().games)


@router.get("/operator")
async def operator(request: Request) -> HTMLResponse:
    with speaking(_readers_language(request)):
        return _page(request, "operator", games=[], titles={each.id: each.title for each in server.list_games().games})


@router.get("/packs")
async def packs(request: Request) -> HTMLResponse:
    with speaking(_readers_language(request)):
        return _page(request, "packs", games=[], titles={each.id: each.title for each in server.list_games().games})


@router.get("/packs/{pack}")
async def pack_editor(request: Request, pack: str) -> HTMLResponse:
    with speaking(_readers_language(request)):
        return _page(request, "editor", games=[], pack=pack) if is_id(pack) else _lost(request)


@router.get("/campaigns/{campaign}")
async def campaign(request: Request, campaign: str) -> HTMLResponse:
    with speaking(_readers_language(request)):
        games = server.list_games().games
        return _page(request, "campaign", games=games, campaign=campaign) if is_id(campaign) else _lost(request)


@router.get("/play/{game}")
async def set_up(request: Request, game: str) -> HTMLResponse:
    with speaking(_readers_language(request)):
        if not (kit := _kit(game)):
            return _lost(request)
        shown, voice = server.describe_game(kit), None
        with suppress(Invalid):
            voice = installed().voice(None, kit)
        offered = dict.fromkeys([*wording.languages(), *(pack.language for pack in shown.packs)])
        return _page(
            request, "set_up", games=[shown], game=shown, offered=offered, voice=voice and simple_name(voice.name)
        )


@router.get("/play/{game}/{table}")
async def table(client: Public, game: str, table: str) -> HTMLResponse:
    return await _at_a_table(client, "table", game, table)


@router.get("/play/{game}/{table}/replay")
async def replay(client: Public, game: str, table: str) -> HTMLResponse:
    return await _at_a_table(client, "replay", game, table)


def tale_page(tale: Tale) -> HTMLResponse:
    """It is saved and opened away from the server, so its style is in it and it has no script."""
    look = _look(tale.game, "css")
    styles = [each.read_text("utf-8") for each in (HERE / "static/tale.css", *([HERE / look[1:]] if look else []))]
    with speaking(tale.language):
        page = _templates().get_template("tale.html").render(tale=tale, styles=styles)
    return HTMLResponse(page, headers={"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'"})


async def _at_a_table(client: Client, name: str, game_id: str, table_id: str) -> HTMLResponse:
    kit, told_in = _kit(game_id) if is_id(table_id) else None, None
    # With the database away the page must still come, since it is the page that keeps trying.
    with suppress(StoreFailed):
        told_in = await client.read(lambda context: server.language_of(context, table_id), brief=True) if kit else None
    with speaking(best_of(wording.languages(), told_in) if told_in else _readers_language(client.request)):
        if not kit:
            return _lost(client.request)
        game = {"id": game_id, "title": kit.title()}
        return _page(client.request, name, games=[game], game=game, table=table_id, told_in=told_in or spoken())


def _readers_language(request: Request) -> str:
    """The switch's, and else the browser's."""
    wishes = request.cookies.get(LANGUAGE_COOKIE, ""), request.headers.get("accept-language", "")
    return best_of(wording.languages(), ",".join(wishes))


def _kit(game_id: str) -> Kit | None:
    return kit_for(game_id) if game_id in game_ids() else None


def _lost(request: Request) -> HTMLResponse:
    return _page(request, "lost", status=404, games=[])


def _page(request: Request, name: str, status: int = 200, **inputs: object) -> HTMLResponse:
    inputs |= {"base": request.app.state.base, "language": spoken(), "messages": wording.for_the_browser(spoken())}
    has_a_model = request.app.state.service.connector.has_a_model
    inputs |= {"has_a_model": has_a_model, "unconnected": is_from_this_machine(request.headers) and not has_a_model}
    return HTMLResponse(_templates().get_template(f"{name}.html").render(inputs), status, _HEADERS)


def _is_translated(game: str, language: str) -> bool:
    return language.partition("_")[0] == ENGLISH or bool(translation(kit_for(game).pack_format.home(game), language))


def _look(game: str, kind: str, base: str = "") -> str:
    """A game may bring its own colours, emblem and board. With none it is still playable."""
    path = f"static/games/{game}.{kind}"
    return f"{base}/{path}" if (HERE / path).is_file() else ""


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(HERE / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {"look": _look, "is_translated": _is_translated, "languages": wording.languages}
    templates.globals |= {"_": wording.gettext, "ngettext": wording.ngettext, "pgettext": wording.pgettext}
    templates.filters |= {"printable": printable, "own_name": wording.own_name, "tag": wording.tag}
    templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return templates
