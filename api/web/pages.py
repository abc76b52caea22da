"""The pages, and the files that they load."""

from functools import cache
from pathlib import Path
from typing import Any

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from gm.hosting import answers, showing
from gm.hosting.feed import Tale
from gm.text import is_id, printable

HERE = Path(__file__).parent
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)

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


STATIC = _Static(directory=HERE / "static")


@router.get("/")
async def home() -> HTMLResponse:
    return _page("home", games=showing.games().games)


@router.get("/play/{game}")
async def set_up(game: str) -> HTMLResponse:
    return _for_a_game("set_up", game)


@router.get("/play/{game}/{table}")
async def table(game: str, table: str) -> HTMLResponse:
    return _for_a_game("table", game, table)


@router.get("/play/{game}/{table}/replay")
async def replay(game: str, table: str) -> HTMLResponse:
    return _for_a_game("replay", game, table)


def tale_page(tale: Tale) -> HTMLResponse:
    """It is saved and opened away from the server, so its style is in it and it has no script."""
    look = _look(tale.game, "css")
    styles = [HERE / "static/tale.css", *([HERE / look.lstrip("/")] if look else [])]
    page = _templates().get_template("tale.html").render(tale=tale, styles=[each.read_text("utf-8") for each in styles])
    return HTMLResponse(page, headers={"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'"})


def _for_a_game(name: str, game_id: str, table_id: str | None = None) -> HTMLResponse:
    game: answers.Game | None = next((game for game in showing.games().games if game.id == game_id), None)
    if game is None or not (table_id is None or is_id(table_id)):
        return _page("lost", status=404, games=[])
    return _page(name, games=[game], game=game, table=table_id)


def _page(name: str, status: int = 200, **inputs: object) -> HTMLResponse:
    headers = {"Content-Security-Policy": POLICY, "Referrer-Policy": "no-referrer", "Cache-Control": "no-cache"}
    return HTMLResponse(_templates().get_template(f"{name}.html").render(inputs), status, headers)


def _look(game: str, kind: str) -> str:
    """A game may bring its own colours, emblem and board. With none it is still playable."""
    path = f"static/games/{game}.{kind}"
    return f"/{path}" if (HERE / path).is_file() else ""


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(HERE / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals["look"] = _look
    templates.filters["printable"] = printable
    return templates
