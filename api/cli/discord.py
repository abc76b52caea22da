"""`discord`."""

import asyncio
import logging.config
import signal
from contextlib import suppress
from importlib.util import find_spec

from api.rest import logs
from gm.base.errors import TablekeeperError, pip_install
from gm.base.language import _
from gm.models import find_model, who_keeps
from gm.server import Start, open_service
from gm.settings import Settings


def run_bot(settings: Settings) -> None:
    if find_spec("discord") is None:
        raise TablekeeperError(_("The bot needs discord.py. Run: {command}", command=pip_install("discord.py")))
    token = (settings.discord_token or "").strip("\"'").removeprefix("Bot ")
    if not (token and token.isascii() and token.isprintable()):
        message = _("Set TABLEKEEPER_DISCORD_TOKEN to the token on your application's Bot page in Discord's portal.")
        raise TablekeeperError(message)
    logging.config.dictConfig(logs.CONFIG)
    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(_run(settings, token))


async def _run(settings: Settings, token: str) -> None:
    import aiohttp
    import discord

    from api.discord.bot import PERMISSIONS, Bot

    # It has no use for voice, so the lack of a library for that is no news.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    model, running = find_model(settings), asyncio.current_task()
    assert running
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, running.cancel)
    async with (
        open_service(settings, model, settings.public_url or "", Start("", settings.names_a_model)) as service,
        Bot(service) as bot,
        bot.making_rounds(),
    ):
        try:
            await bot.login(token)
        except discord.LoginFailure:
            raise TablekeeperError(_("Discord refused TABLEKEEPER_DISCORD_TOKEN. Reset it on the Bot page.")) from None
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            raise TablekeeperError(_("Discord could not be reached: {error}.", error=error)) from None
        assert bot.application_id
        invitation = discord.utils.oauth_url(bot.application_id, permissions=PERMISSIONS)
        print(who_keeps(model))
        print(_("To add the bot to a server, open {url}", url=invitation), flush=True)
        await bot.connect()
