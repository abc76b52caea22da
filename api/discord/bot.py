"""The client. It reads no messages, so it needs no privileged intent."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord
from discord import app_commands

from api.discord.commands import add_commands
from api.discord.controls import Action
from api.discord.interactions import InteractionHandler
from gm.server import GameService

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    create_public_threads=True,
    send_messages_in_threads=True,
    attach_files=True,
)


class Bot(discord.Client):
    def __init__(self, service: GameService) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none(), max_messages=None
        )
        self.tree = app_commands.CommandTree(self, allowed_contexts=app_commands.AppCommandContext(guild=True))
        self._desk = InteractionHandler(self, service)
        add_commands(self.tree, self._desk)

    @asynccontextmanager
    async def making_rounds(self) -> AsyncIterator[None]:
        rounds = asyncio.create_task(self._desk.publisher.make_rounds())
        try:
            yield
        finally:
            rounds.cancel()
            with suppress(asyncio.CancelledError):
                await rounds

    async def setup_hook(self) -> None:
        await self.tree.sync()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if action := Action.of(str(dict(interaction.data or {}).get("custom_id", ""))):
            await self._desk.control_used(interaction, action)
