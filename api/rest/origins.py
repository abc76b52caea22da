"""Keeps web pages from driving a server that trusts its own machine."""

from dataclasses import dataclass
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers

from gm.base.errors import Forbidden
from gm.base.language import _
from gm.settings import Settings

_PROXY_HEADERS = frozenset({"forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip"})


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def is_from_this_machine(headers: Headers) -> bool:
    """A proxy on this machine makes everyone look local, so anything that it has touched is not."""
    return _names_loopback(headers.get("host", "")) and _PROXY_HEADERS.isdisjoint(headers.keys())


def origin_of(url: str) -> str:
    parts = urlsplit(url.strip().lower())
    usual_port = {"http": ":80", "https": ":443"}.get(parts.scheme, "")
    return f"{parts.scheme}://{parts.netloc.removesuffix(usual_port)}" if parts.netloc else url.strip()


@dataclass(frozen=True)
class Origins:
    # None is any: where a key is needed, a page gains nothing by pointing its own name at us.
    hosts: frozenset[str] | None
    pages: frozenset[str]

    @classmethod
    def of(cls, settings: Settings, *, keyless: bool) -> "Origins":
        public = [settings.public_url] if settings.public_url else []
        hosts = {_host_name(host.rpartition("://")[2]) for host in (*settings.allowed_hosts, *public)}
        pages = frozenset(map(origin_of, (*settings.cors_origins, *public)))
        return cls(frozenset(hosts) if keyless or settings.allowed_hosts else None, pages)

    def check(self, headers: Headers) -> None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if self.hosts is not None and not (_names_loopback(host) or _host_name(host) in self.hosts):
            message = _("This server does not answer to that Host. Add it to TABLEKEEPER_ALLOWED_HOSTS.")
            raise Forbidden("host_not_allowed", message)
        if origin is None or "*" in self.pages:
            return
        if origin.lower() not in (*self.pages, f"http://{host.lower()}", f"https://{host.lower()}"):
            message = _("Pages from that Origin may not call this server. Add it to TABLEKEEPER_CORS_ORIGINS.")
            raise Forbidden("origin_not_allowed", message)


@lru_cache(maxsize=16)
def _names_loopback(authority: str) -> bool:
    return is_loopback(_host_name(authority))


def _host_name(authority: str) -> str:
    try:
        return "" if "@" in authority else urlsplit(f"//{authority}").hostname or ""
    except ValueError:
        return ""
