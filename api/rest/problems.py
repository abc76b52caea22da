"""Every error, with a `code` that never changes: as `application/problem+json`, or as OpenAI's clients expect."""

import json
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send

from gm.base.errors import Conflict, Forbidden, Invalid, NotFound, Refused, TooFast, Unauthorised
from gm.base.language import _
from gm.base.text import shortened
from gm.play import StoreFailed

MEDIA_TYPE = "application/problem+json"
_MOST_FAULTS_SHOWN = 5

_STATUSES = {Unauthorised: 401, Forbidden: 403, NotFound: 404, Conflict: 409, Invalid: 422, TooFast: 429}
_ADVICE = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}
_MEANINGS = {
    401: "No token or key, or one that is not known.",
    403: "The token does not allow this, or the request's Host or Origin is not allowed.",
    404: "There is no such thing.",
    409: "It cannot be done now: the ask has closed, say, or the game is paused. Read the table again.",
    413: "The body is too large, or nested too deeply.",
    415: "The body is not `application/json`.",
    422: "It is malformed or against the rules, or its Idempotency-Key was used with another body.",
    429: "Too fast, or too many open streams. Wait for `Retry-After` seconds.",
    503: "The database is away or full, or the server is stopping. Try again, with the same Idempotency-Key.",
}

CODES = {
    401: "key_needed operator_needed token_needed unknown_token",
    403: "host_needed host_not_allowed key_needed operator_needed origin_not_allowed seat_needed "
    "wrong_campaign wrong_table",
    404: "no_such_campaign no_such_invitation no_such_member no_such_memory no_such_pack no_such_route no_such_seat "
    "no_such_table no_such_webhook",
    409: "abandoned ask_closed game_over games_in_play no_open_seat nobody_seated not_a_person not_asked not_solo "
    "not_started not_strikeable not_yours_then "
    "nothing_to_play paused record_sealed seat_open table_full too_many_branches too_many_invitations "
    "not_a_draft pack_changed still_drafting too_many_members too_many_notes too_many_packs too_many_webhooks "
    "too_many_spectators too_many_tables wrong_status",
    413: "too_deep too_large",
    415: "not_json",
    422: "bad_argument bad_correction bad_invitation bad_name bad_option bad_seat bad_seed cannot_close crosses_a_line "
    "bad_address bad_card bad_month bad_pack idempotency_key_reused incomplete no_such_provider not_saved "
    "malformed name_taken no_such_campaign no_such_event no_such_game no_such_language no_such_pack no_such_role "
    "bad_export bad_keys bad_text no_such_voice not_offered private_address "
    "role_taken too_many_players too_much_care wrong_player_count",
    429: "too_fast too_many_drafts too_many_streams",
    503: "database_failed database_full stopping",
}

# The last two are not served, and a client that is set to the wrong kind of API should be able to show why.
_OPENAI_PATHS = ("/v1/chat", "/v1/models", "/v1/completions", "/v1/responses")
_OPENAI_TYPES = {401: "authentication_error", 403: "permission_error", 429: "rate_limit_error"}
_TEXT = {"type": "string"}
OPENAI_ERROR = {
    "type": "object",
    "required": ["error"],
    "properties": {
        "error": {
            "type": "object",
            "required": ["message", "type", "code"],
            "properties": {"message": _TEXT, "type": _TEXT, "code": _TEXT},
        }
    },
}


class Problem(BaseModel):
    type: str = Field(examples=["about:blank"])
    title: str = Field(examples=["Conflict"])
    status: int = Field(examples=[409])
    code: str = Field(examples=["ask_closed"], description="For programs. It never changes.")
    detail: str = Field(examples=["That question has already been settled."], description="For people. Plain text.")


class _Refusal(Response):
    """It takes its shape from the route, since it can be made before any route is known."""

    def __init__(self, status: int, code: str, detail: str, headers: Mapping[str, str]) -> None:
        body = {"type": "about:blank", "title": HTTPStatus(status).phrase, "status": status, "code": code}
        super().__init__(json.dumps(body | {"detail": detail}), status, headers, MEDIA_TYPE)
        self._parts = code, detail, headers

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not speaks_openai(scope):
            await super().__call__(scope, receive, send)
            return
        code, detail, headers = self._parts
        status = 400 if code == "malformed" else self.status_code
        kind = _OPENAI_TYPES.get(status, "invalid_request_error" if status < 500 else "server_error")
        error = {"message": detail, "type": kind, "param": None, "code": "invalid_api_key" if status == 401 else code}
        await JSONResponse({"error": error}, status, headers)(scope, receive, send)


def speaks_openai(scope: Scope) -> bool:
    return bool(scope["path"].startswith(_OPENAI_PATHS))


def problem(status: int, code: str, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    # It may quote the caller, whose text need not be valid Unicode.
    detail = shortened(detail.encode(errors="replace").decode(), 1000)
    return _Refusal(status, code, detail, _ADVICE.get(status, {}) | dict(headers or {}))


def documented_for_openai(*statuses: int) -> dict[int | str, dict[str, Any]]:
    content = {"application/json": {"schema": {"$ref": "#/components/schemas/OpenAIError"}}}
    return {status: {"description": HTTPStatus(status).phrase, "content": content} for status in statuses}


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    codes = {status: ", ".join(f"`{code}`" for code in CODES[status].split()) for status in statuses}
    return {
        status: {"description": f"{_MEANINGS[status]} Codes: {codes[status]}.", "content": content}
        for status in statuses
    }


def refusal(refused: Refused) -> Response:
    status = next((status for kind, status in _STATUSES.items() if isinstance(refused, kind)), 500)
    headers = {"Retry-After": str(refused.retry_after)} if isinstance(refused, TooFast) else {}
    return problem(status, refused.code, str(refused), headers)


def answer_errors_as_problems(app: FastAPI) -> None:
    @app.exception_handler(Refused)
    async def refused(request: Request, error: Refused) -> Response:
        return refusal(error)

    @app.exception_handler(StoreFailed)
    async def store_failed(request: Request, error: StoreFailed) -> Response:
        error.log()
        return problem(503, error.code, error.in_public)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        faults = [f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}." for fault in error.errors()]
        return problem(422, "malformed", " ".join(faults[:_MOST_FAULTS_SHOWN]))

    @app.exception_handler(HTTPException)
    async def no_route(request: Request, error: HTTPException) -> Response:
        code = {404: "no_such_route", 405: "wrong_method"}.get(error.status_code, "malformed")
        return problem(
            error.status_code, code, _("{detail}. The routes are at /docs.", detail=error.detail), error.headers
        )
