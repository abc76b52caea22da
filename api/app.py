"""Puts the server together."""

import asyncio
import json
import os
import re
import signal
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import cache
from importlib.metadata import version
from importlib.resources import files
from types import FrameType
from typing import Any

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi_offline import FastAPIOffline

from api.chat import routes as chat
from api.process import collect_garbage_seldom, make_room
from api.rest.base_path import BasePath, base_path
from api.rest.gate import Gate
from api.rest.languages import AcceptedLanguage
from api.rest.origins import Origins
from api.rest.plan import PLAN_VARIABLE, Plan
from api.rest.problems import OPENAI_ERROR, Problem, answer_errors_as_problems, documented
from api.rest.routes import campaigns, operator, packs, play, seats, server, tables, webhooks
from api.rest.throttle import Throttle
from api.web import pages
from gm.models import Model, find_model
from gm.server import add_the_games, open_service, schemas


def for_a_worker() -> FastAPI:
    plan = Plan.model_validate_json(os.environ[PLAN_VARIABLE])
    # `serve` has seen to the schema. A replacement that could not start during an outage would stop the whole server.
    app = build(plan, find_model(plan.settings), migrated=True)
    make_room(plan.settings.max_streams)
    collect_garbage_seldom()
    return app


def build(plan: Plan, model: Model | None, *, migrated: bool = False) -> FastAPI:
    settings = plan.settings

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with open_service(settings, model, plan.public_url, plan.start, migrated=migrated) as app.state.service:
            _also_on_a_signal_to_stop(app.state.service.start_closing)
            yield

    app = FastAPIOffline(
        title="Tablekeeper",
        version=version("tablekeeper"),
        description=(files("api.rest") / "introduction.md").read_text(encoding="utf-8"),
        redoc_url=None,
        static_url="/docs/assets",
        # The redirect would leave out the path that a proxy serves it beneath.
        redirect_slashes=not base_path(plan.public_url),
        lifespan=lifespan,
        responses=documented(403, 413, 415, 422, 429, 503),
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.owners, app.state.tale_page = plan.owners, pages.tale_page
    app.state.public, app.state.base = bool(settings.public_url or settings.allowed_hosts), base_path(plan.public_url)
    app.state.throttle = Throttle(settings.rate_limit, settings.max_streams)
    for routes in (tables, play, seats, campaigns, webhooks, packs, chat, server, operator, pages):
        app.include_router(routes.router)
    app.mount("/static", pages.STATIC)
    answer_errors_as_problems(app)
    _complete_the_description(app)

    origins = Origins.of(settings, keyless=not plan.owners)
    app.add_middleware(Gate, origins=origins, throttle=app.state.throttle, owners=plan.owners)
    app.add_middleware(AcceptedLanguage)
    app.add_middleware(
        CORSMiddleware,
        allow_origins=sorted(origins.pages),
        allow_methods=["GET", "POST", "PATCH", "DELETE"],
        allow_headers=["Authorization", "Idempotency-Key", "Last-Event-ID", "Cache-Control"],
        expose_headers=["Retry-After"],
    )
    app.add_middleware(BasePath, base=app.state.base)
    return app


def _complete_the_description(app: FastAPI) -> None:
    generate = app.openapi

    @cache
    def openapi() -> dict[str, Any]:
        document = generate()
        document["components"]["schemas"]["Problem"] = Problem.model_json_schema()
        document["components"]["schemas"]["OpenAIError"] = OPENAI_ERROR
        # Where a record's type has the same name as an answer's, pydantic tells them apart by their modules.
        text = re.sub(r"\bgm__server__\w*?schemas__", "", json.dumps(document))
        document = dict(json.loads(re.sub(r"\b(?:gm|rules)__\w+__", "Recorded", text)))
        described = document["components"]["schemas"]
        described |= {frame.__name__: frame.model_json_schema() for frame in (schemas.Delta, schemas.Version)}
        add_the_games(described)
        return document

    app.openapi = openapi  # type: ignore[method-assign]


def _also_on_a_signal_to_stop(callback: Callable[[], None]) -> None:
    """uvicorn tells an app to stop only once every request has ended, and a stream never does by itself."""
    if threading.current_thread() is not threading.main_thread():
        return
    loop, servers = (
        asyncio.get_running_loop(),
        {stop: signal.getsignal(stop) for stop in (signal.SIGINT, signal.SIGTERM)},
    )

    def both(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(callback)
        if callable(handler := servers[signal.Signals(number)]):
            handler(number, frame)

    for stop in servers:
        signal.signal(stop, both)
