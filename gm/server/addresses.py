"""Keeps the addresses that players supply from reaching the server's own network."""

import asyncio
import socket
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Any

import httpx

from gm.base.errors import Invalid
from gm.base.language import _

_GLOBAL_V6 = ip_network("2000::/3")
_NAT64 = ip_network("64:ff9b::/96")


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv6Address):
        carried = IPv4Address(int(address) % 2**32) if address in _NAT64 else address.ipv4_mapped or address.sixtofour
        return is_public(carried) if carried else address in _GLOBAL_V6 and address.is_global
    return address.is_global and not address.is_multicast


def checked_url(text: str, *, may_be_private: bool) -> httpx.URL:
    """By how it is written, with no look-up. `pinned` checks where a name leads, each time that it is used."""
    try:
        url = httpx.URL(text.strip())
        host = url.raw_host.decode().rstrip(".")
    except (httpx.InvalidURL, ValueError):
        url, host = httpx.URL(), ""
    if (
        url.scheme not in ("http", "https")
        or not host
        or "%" in host
        or url.userinfo
        or not 0 < (url.port or 1) < 2**16
    ):
        raise Invalid(
            "bad_address", _("Give a whole address that starts with https://, with no name or password in it.")
        )
    # This reads every way of writing a number, such as 0x7f.1, and asks no name server.
    with suppress(socket.gaierror, UnicodeError):
        _first_of(socket.getaddrinfo(host, None, flags=socket.AI_NUMERICHOST), may_be_private)
        return url
    if not may_be_private and ("." not in host or host.endswith((".localhost", ".local", ".internal"))):
        raise _private()
    return url


async def pinned(url: httpx.URL, *, may_be_private: bool) -> httpx.URL:
    """With an address in place of its host, so that the name cannot lead elsewhere a moment later."""
    found = await asyncio.get_running_loop().getaddrinfo(url.raw_host.decode(), None, type=socket.SOCK_STREAM)
    return url.copy_with(host=_first_of(found, may_be_private))


def _first_of(found: Sequence[tuple[Any, ...]], may_be_private: bool) -> str:
    addresses = sorted((ip_address(each[4][0]) for each in found), key=lambda each: each.version)
    if not (may_be_private or all(map(is_public, addresses))):
        raise _private()
    return str(addresses[0])


def _private() -> Invalid:
    return Invalid("private_address", _("That address is private, and this server's operator has not allowed those."))
