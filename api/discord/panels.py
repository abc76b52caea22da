"""What one player alone is shown: their hand, their secrets and their controls."""

import asyncio
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

import discord

from api.discord import controls, text
from gm.channels.rooms import showing
from gm.channels.rooms.showing import Panel
from gm.server.context import Caller
from gm.server.service import Hall
from gm.story import markdown

# An interaction can be answered for 15 minutes.
LINE_SECONDS = 14 * 60

Message = discord.InteractionMessage | discord.WebhookMessage


@dataclass
class _Line:
    """The way to one player, for as long as their last interaction lasts. Without one, they press Play."""

    interaction: discord.Interaction
    until: float = field(default_factory=lambda: time.time() + LINE_SECONDS)
    messages: list[Message] = field(default_factory=list)
    # What those messages offer, and say.
    asks: frozenset[str] = frozenset()
    words: str = ""
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class Panels:
    def __init__(self, hall: Hall, caller: Caller) -> None:
        self._hall, self._caller = hall, caller
        self._lines: defaultdict[str, dict[str, _Line]] = defaultdict(dict)

    async def of(self, interaction: discord.Interaction) -> Panel | None:
        return await self._panel(str(interaction.channel_id), str(interaction.user.id))

    async def show(self, interaction: discord.Interaction, panel: Panel) -> None:
        """As the answer to an interaction that has been deferred."""
        words = _words(panel, with_chart=True)
        await self._keep(
            _Line(interaction, asks=panel.asks), await answer(interaction, words, controls.for_offers(panel.offers))
        )

    async def hold(self, interaction: discord.Interaction, words: str) -> None:
        """After a move. The next panel takes the place of these words."""
        await self._keep(_Line(interaction), await answer(interaction, words))

    async def refresh(self, room: str, last_public: int) -> None:
        """Brings each player's next choice to them, below whatever story has been told meanwhile."""
        self._forget_the_expired()
        for user, line in list(self._lines.get(room, {}).items()):
            # Discord may have let it lapse, or its player dismissed it. The thread's own buttons still work.
            with suppress(discord.HTTPException):
                async with line.turn:
                    await self._redraw(line, await self._panel(room, user), last_public)

    async def _redraw(self, line: _Line, panel: Panel | None, last_public: int) -> None:
        if not (panel and panel.offers):
            line.asks = frozenset()
            await _remove(line)
            return
        words, view = _words(panel, with_chart=not panel.chart_is_public), controls.for_offers(panel.offers)
        parts, shown = text.messages(words), f"{words} {view.to_components()}"
        if (panel.asks, shown) == (line.asks, line.words):
            return
        # One that is being filled in must not jump away from under its player.
        stays = line.messages and (panel.asks == line.asks or line.messages[0].id > last_public)
        line.asks, line.words = panel.asks, shown
        if stays and len(parts) == len(line.messages) == 1:
            with suppress(discord.NotFound):
                await line.messages[0].edit(content=parts[0], view=view)
                return
        await _remove(line)
        line.messages = await _follow_up(line.interaction, parts, view)

    async def _keep(self, line: _Line, messages: list[Message]) -> None:
        line.messages, lines = messages, self._lines[str(line.interaction.channel_id)]
        old, lines[str(line.interaction.user.id)] = lines.get(str(line.interaction.user.id)), line
        if old:
            async with old.turn:
                old.messages = [message for message in old.messages if message.id != messages[0].id]
                await _remove(old)

    async def _panel(self, room: str, user: str) -> Panel | None:
        return await self._hall.read(self._caller, partial(showing.panel, room_id=room, user=user))

    def _forget_the_expired(self) -> None:
        for room, lines in list(self._lines.items()):
            self._lines[room] = {user: line for user, line in lines.items() if line.until > time.time()}
            if not self._lines[room]:
                del self._lines[room]


async def answer(interaction: discord.Interaction, words: str, view: discord.ui.View | None = None) -> list[Message]:
    """To one that has been deferred as ephemeral, or as an update to an ephemeral message."""
    first, *rest = text.messages(words)
    original = await interaction.edit_original_response(content=first, view=None if rest else view)
    return [original, *await _follow_up(interaction, rest, view)]


async def add(interaction: discord.Interaction, words: str) -> None:
    """Leaves the message that was pressed as it is."""
    await _follow_up(interaction, text.messages(words), None)


async def _follow_up(interaction: discord.Interaction, parts: list[str], view: discord.ui.View | None) -> list[Message]:
    last = discord.utils.MISSING if view is None else view
    views = [last if number == len(parts) else discord.utils.MISSING for number in range(1, len(parts) + 1)]
    send = partial(interaction.followup.send, ephemeral=True, suppress_embeds=True, wait=True)
    return [await send(part, view=each) for part, each in zip(parts, views, strict=True)]


async def _remove(line: _Line) -> None:
    messages, line.messages = line.messages, []
    for message in messages:
        with suppress(discord.HTTPException):
            await message.delete()


def _words(panel: Panel, *, with_chart: bool) -> str:
    board = markdown.board(panel.board if with_chart else replace(panel.board, chart=None), text.escaped)
    return f"{text.told(panel.secrets)}\n\n{board}\n\n**{text.escaped(panel.question)}**".strip()
