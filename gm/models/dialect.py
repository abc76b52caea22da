"""What one provider has been found to take, and how much room its model needs to think."""

from dataclasses import dataclass, replace
from typing import Any

from gm.models.interface import Format, Request

# Tokens beyond those that a question asks for, since reasoning counts against the cap. Each is tried in turn.
THINKING_ROOM = (0, 4000, 16_000)

_PLAINER: dict[Format, Format] = {"schema": "json", "json": "text"}


@dataclass(frozen=True)
class Dialect:
    format: Format = "schema"
    takes_temperature: bool = True
    may_stream: bool = True
    takes_effort: bool = True
    renames_the_cap: bool = False
    room: int = 0

    def of(self, request: Request) -> Request:
        return replace(
            request,
            format=self.format if request.schema else "text",
            temperature=request.temperature if self.takes_temperature else None,
            max_tokens=request.max_tokens + self.room,
            may_stream=self.may_stream,
            asks_for_low_effort=self.takes_effort,
            cap_is_called="max_completion_tokens" if self.renames_the_cap else "max_tokens",
        )

    def plainer(self, sent: Request, complaint: str) -> "Dialect | None":
        """After a rejection: without the parameter that it names, or else without the likeliest."""
        changes: list[tuple[bool, dict[str, Any]]] = [
            ("max_completion_tokens" in complaint and not self.renames_the_cap, {"renames_the_cap": True}),
            ("temperature" in complaint and sent.temperature is not None, {"takes_temperature": False}),
            ("stream" in complaint.replace("upstream", "") and sent.streamed, {"may_stream": False}),
            (("reasoning" in complaint or "think" in complaint) and self.takes_effort, {"takes_effort": False}),
            (sent.format in _PLAINER, {"format": _PLAINER.get(sent.format)}),
            (sent.temperature is not None, {"takes_temperature": False}),
        ]
        return next((replace(self, **change) for applies, change in changes if applies), None)

    def roomier(self) -> "Dialect | None":
        return next((replace(self, room=room) for room in THINKING_ROOM if room > self.room), None)
