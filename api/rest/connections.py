"""Hangs up on a client that has stopped reading, or has vanished, whatever it was being sent."""

import asyncio
import socket
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol


class Connection(HttpToolsProtocol):
    """Closing a socket waits for what is unsent, however long. Only the kernel knows if any of it is being taken."""

    def __init__(self, *arguments: Any, seconds_to_read: float, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        self._milliseconds_to_read = round(seconds_to_read * 1000)

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # Linux alone has it. Elsewhere a stream's own timeout frees its place, and its socket waits for the client.
        if option := getattr(socket, "TCP_USER_TIMEOUT", None):
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, option, self._milliseconds_to_read)
