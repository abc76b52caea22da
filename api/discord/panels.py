"""What one player alone is shown: their hand, their secrets and their controls."""

import asyncio
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

import discord

from api.discord import controls, text
from gm.channels import rooms
from gm.channels.rooms import Panel
from gm.server import Caller, GameService
from gm.story import markdown

# An interaction can be answered for 15 minutes.
CONTACT_SECONDS = 14 * 60

Message = discord.InteractionMessage | discord.WebhookMessage


@dataclass
class _Contact:
    """The way to one player, for as long as their last interaction lasts. Without one, they press Play."""

    interaction: discord.Interaction
    until: float = field(default_factory=lambda: time.time() + CONTACT_SECONDS)
    messages: list[Message] = field(default_factory=list)
    # What those messages offer, and say.
    asks: frozenset[str] = frozenset()
    words: str = ""
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class Panels:
    def __init__(self, service: GameService, caller: Caller) -> None:
        self._service, self._caller = service, caller
        self._contacts: defaultdict[str, dict[str, _Contact]] = defaultdict(dict)

    async def of(self, interaction: discord.Interaction) -> Panel | None:
        return await self._panel(str(interaction.channel_id), str(interaction.user.id))

    async def show(self, interaction: discord.Interaction, panel: Panel) -> None:
        """As the answer to an interaction that has been deferred."""
        words = _words(panel, with_chart=True)
        await self._keep(
            _Contact(interaction, asks=panel.asks), await answer(interaction, words, controls.for_offers(panel.offers))
        )

    async def hold(self, interaction: discord.Interaction, words: str) -> None:
        """After a move. The next panel takes the place of these words."""
        await self._keep(_Contact(interaction), await answer(interaction, words))

    async def refresh(self, room: str, last_public: int) -> None:
        """Brings each player's next choice to them, below whatever story has been told meanwhile."""
        self._forget_the_expired()
        for user, contact in list(self._contacts.get(room, {}).items()):
            # Discord may have let it lapse, or its player dismissed it. The thread's own buttons still work.
            with suppress(discord.HTTPException):
                async with contact.turn:
                    await self._redraw(contact, await self._panel(room, user), last_public)

    async def _redraw(self, contact: _Contact, panel: Panel | None, last_public: int) -> None:
        if not (panel and panel.offers):
            contact.asks = frozenset()
            await _remove(contact)
            return
        words, view = _words(panel, with_chart=not panel.chart_is_public), controls.for_offers(panel.offers)
        parts, shown = text.messages(words), f"{words} {view.to_components()}"
        if (panel.asks, shown) == (contact.asks, contact.words):
            return
        # One that is being filled in must not jump away from under its player.
        stays = contact.messages and (panel.asks == contact.asks or contact.messages[0].id > last_public)
        contact.asks, contact.words = panel.asks, shown
        if stays and len(parts) == len(contact.messages) == 1:
            with suppress(discord.NotFound):
                await contact.messages[0].edit(content=parts[0], view=view)
                return
        await _remove(contact)
        contact.messages = await _follow_up(contact.interaction, parts, view)

    async def _keep(self, contact: _Contact, messages: list[Message]) -> None:
        contact.messages, contacts = messages, self._contacts[str(contact.interaction.channel_id)]
        old, contacts[str(contact.interaction.user.id)] = contacts.get(str(contact.interaction.user.id)), contact
        if old:
            async with old.turn:
                old.messages = [message for message in old.messages if message.id != messages[0].id]
                await _remove(old)

    async def _panel(self, room: str, user: str) -> Panel | None:
        return await self._service.read(self._caller, partial(rooms.panel, room_id=room, user=user))

    def _forget_the_expired(self) -> None:
        for room, contacts in list(self._contacts.items()):
            self._contacts[room] = {user: contact for user, contact in contacts.items() if contact.until > time.time()}
            if not self._contacts[room]:
                del self._contacts[room]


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


async def _remove(contact: _Contact) -> None:
    messages, contact.messages = contact.messages, []
    for message in messages:
        with suppress(discord.HTTPException):
            await message.delete()


def _words(panel: Panel, *, with_chart: bool) -> str:
    board = markdown.board(panel.board if with_chart else replace(panel.board, chart=None), text.escaped)
    return f"{text.told(panel.secrets)}\n\n{board}\n\n**{text.escaped(panel.question)}**".strip()
