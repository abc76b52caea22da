"""Names the true cause of a provider's error. The same status means different things to each."""

import os
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import TYPE_CHECKING

from gm.models.interface import NO_CREDIT, ModelError

if TYPE_CHECKING:
    import httpx

# The codes and sentences that providers document, in the order in which they are believed.
_BY_WHAT_IT_SAYS = {
    NO_CREDIT: r"insufficient_quota|credit balance is too low|insufficient (balance|credits)",
    "too_long": r"ContextWindowExceededError|exceeds the available context size|context length of only",
    "blocked": r"ContentPolicyViolationError|content_filter|requires moderation|\bflagged\b",
    "unauthorised": r"missing credentials|api[_ ]key.{0,40}(must be set|missing|not valid)|missing.{0,30}api[_ ]key",
    "not_found": r"Provider NOT provided|model .{1,80} not found",
}
_BY_STATUS = {400: "rejected", 401: "unauthorised", 402: NO_CREDIT, 403: "unauthorised", 404: "not_found"}
_BY_STATUS |= {408: "timed_out", 413: "rejected", 422: "rejected", 429: "rate_limited"}
_UNREACHABLE = r"ConnectError|connection error|cannot connect|connect call failed|connection attempts"
_SHORTEST_SECRET = 8


class ErrorStatus(Exception):
    """An answer with an error's status, in the shape of litellm's."""

    def __init__(self, said: str, response: "httpx.Response") -> None:
        super().__init__(said)
        self.response = response
        self.status_code = response.status_code


def translated(error: Exception, secrets: Iterable[str] = (), *, started: bool) -> ModelError:
    detail = _without(secrets, str(error))
    # OpenAI's code is kept apart from its message, on the error that litellm was handling.
    said = " ".join([type(error).__name__, detail, *(str(getattr(each, "code", "")) for each in _chain(error))])
    reason = next((name for name, words in _BY_WHAT_IT_SAYS.items() if re.search(words, said, re.IGNORECASE)), None)
    if started and reason != "blocked":
        return ModelError("dropped", detail)
    status = getattr(error, "status_code", None) or 0
    otherwise = "unreachable" if re.search(_UNREACHABLE, said, re.IGNORECASE) else "server_error"
    return ModelError(reason or _BY_STATUS.get(status, otherwise), detail, _retry_after(error, detail))


def _chain(error: BaseException | None) -> Iterable[BaseException]:
    for _depth in range(5):
        if error:
            yield error
            error = error.__context__


def _retry_after(error: Exception, detail: str) -> float | None:
    response_headers = getattr(getattr(error, "response", None), "headers", None)
    headers = getattr(error, "litellm_response_headers", None) or response_headers or {}
    # Gemini gives it in the body.
    in_the_body = re.search(r"retryDelay\W+([\d.]+)s", detail)
    value = in_the_body[1] if in_the_body else str(headers.get("retry-after", "")).strip()
    if re.fullmatch(r"\d{1,6}(\.\d+)?", value):
        return float(value)
    with suppress(ValueError):
        return max(0.0, parsedate_to_datetime(value).timestamp() - time.time())
    return None


def _without(secrets: Iterable[str], text: str) -> str:
    from_the_environment = (value for name, value in os.environ.items() if re.search("KEY|TOKEN|SECRET", name))
    for secret in (*secrets, *from_the_environment):
        if len(secret) >= _SHORTEST_SECRET:
            # An error about a bad header quotes it with its line breaks escaped.
            text = text.replace(secret, "[hidden]").replace(repr(secret)[1:-1], "[hidden]")
    return re.sub(r"//[^/@\s]+@", "//[hidden]@", text)
