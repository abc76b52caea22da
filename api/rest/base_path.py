"""Serves beneath the path in the public address, whether or not the proxy takes that path off."""

from urllib.parse import quote, unquote, urlsplit

from starlette.types import ASGIApp, Receive, Scope, Send

OUR_PATHS = ("v1", "play", "static", "docs", "operator", "healthz", "metrics", "openapi.json")
# FastAPI's own pages find one another by the root path. A mount would go astray with one.
_DESCRIBE_THE_API = ("/docs", "/openapi.json")


def base_path(public_url: str | None) -> str:
    """With no slash at its end, so the root's is empty."""
    return quote(unquote(urlsplit(public_url or "").path.rstrip("/")))


class BasePath:
    def __init__(self, app: ASGIApp, base: str) -> None:
        self._app, self._base = app, unquote(base)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and self._base:
            path = scope["path"]
            if path == self._base or path.startswith(f"{self._base}/"):
                path = path.removeprefix(self._base) or "/"
            scope = {**scope, "path": path, "root_path": self._base if path in _DESCRIBE_THE_API else ""}
        await self._app(scope, receive, send)
