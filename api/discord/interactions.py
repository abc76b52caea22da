"""Carries out an interaction: acknowledges it at once, does it once, and answers its sender alone."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Final

import discord
from discord import ButtonStyle, Interaction
from pydantic import BaseModel

from api.discord import controls, forms, panels, text
from api.discord.controls import Action
from api.discord.panels import Panels
from api.discord.publisher import ThreadPublisher
from gm.base.errors import Conflict, Invalid, Refused
from gm.base.language import ENGLISH, _, speak
from gm.catalog import kit_for
from gm.channels import rooms
from gm.channels.rooms import Speaker
from gm.play import Intent, StoreFailed
from gm.server import DISCORD_OWNER, Caller, GameService, Idempotent, RequestContext
from gm.story import Shown, markdown

_ALREADY_ACKNOWLEDGED = 40060
_LAPSED = 10062
_A_WEEK_IN_MINUTES: Final = 10080

Work = Callable[[RequestContext, Speaker], Shown]

log = logging.getLogger("tablekeeper")


class _Answer(BaseModel):
    markdown: str
    # It asks whether to play a guess.
    queries: bool = False


class InteractionHandler:
    def __init__(self, client: discord.Client, service: GameService) -> None:
        self._service, self._caller = service, Caller(None, DISCORD_OWNER)
        self._panels = Panels(service, self._caller)
        self.publisher = ThreadPublisher(client, service, self._caller, self._panels.refresh)
        service.notices.senders["discord"] = self.publisher.mention

    async def start(
        self, interaction: Interaction, game: str, options: str, deadline_seconds: int | None, premise: str, about: str
    ) -> None:
        async with self._attending(interaction):
            await _defer(interaction)
            channel, host = channel_of(interaction), _speaker(interaction)
            if not isinstance(channel, discord.TextChannel):
                raise Invalid("no_threads", _("A game needs a thread. Use /start in a server's text channel."))
            planning = partial(rooms.planned, host, str(channel.id), game, options, deadline_seconds, premise, about)
            room = await self._service.read(self._caller, lambda _context: planning())
            speak(room.set_up.language)
            thread = await channel.create_thread(
                name=text.clipped(_("{game}, with {host}", game=kit_for(game).title(), host=room.members[0].name), 100),
                type=discord.ChannelType.public_thread,
                auto_archive_duration=_A_WEEK_IN_MINUTES,
            )
            await self._service.write(
                self._caller, lambda context: rooms.open_room(context, replace(room, id=str(thread.id)))
            )
            try:
                await self.publisher.follow(str(thread.id))
            except discord.Forbidden:
                await self._service.write(self._caller, lambda context: rooms.close_room(context, str(thread.id)))
                raise
            await panels.answer(interaction, _("Your table is in {thread}. Press Begin there.", thread=thread.mention))

    async def do(self, interaction: Interaction, work: Work, *, typed: str = "", in_place: bool = False) -> None:
        """`in_place` is for a control on the player's own panel, which its answer replaces."""
        answered = partial(_answered, work=work, who=_speaker(interaction))
        await self._once(
            interaction, lambda once: self._service.write_once(self._caller, once, answered), typed, in_place
        )

    async def say(self, interaction: Interaction, line: str, ask_id: str | None = None) -> None:
        who = _speaker(interaction)

        def carry_out(context: RequestContext, intent: Intent) -> _Answer:
            answer = _answered(context, partial(rooms.carry_out, intent=intent), who)
            return _Answer(markdown=answer.markdown, queries=intent.queries)

        arrived = partial(rooms.typed_in, who=who, text=line, ask_id=ask_id)
        hear = partial(self._service.hear, self._caller, arrived=arrived, carry_out=carry_out)
        await self._once(interaction, hear, line, ask_id is not None)

    async def _once(
        self,
        interaction: Interaction,
        write: Callable[[Idempotent[_Answer]], Awaitable[_Answer]],
        typed: str,
        in_place: bool,
    ) -> None:
        async with self._attending(interaction, typed):
            await _defer(interaction, in_place=in_place)
            await self._speak_as_the_room(interaction)
            answer = await write(Idempotent(str(interaction.id), DISCORD_OWNER, "interaction", "", _Answer))
            if answer.markdown:
                await panels.answer(interaction, answer.markdown, controls.for_a_query() if answer.queries else None)
            else:
                await self._panels.hold(interaction, _("*Played.*"))
            await self.publisher.catch_up(str(interaction.channel_id))

    async def look(
        self, interaction: Interaction, work: Work, view: Callable[[], discord.ui.View] | None = None
    ) -> None:
        async with self._attending(interaction):
            await _defer(interaction)
            await self._speak_as_the_room(interaction)
            answer = await self._service.read(self._caller, partial(_answered, work=work, who=_speaker(interaction)))
            await panels.answer(interaction, answer.markdown, view() if view else None)

    async def in_a_channel(
        self, interaction: Interaction, work: Work, view: Callable[[], discord.ui.View] | None = None, typed: str = ""
    ) -> None:
        """For what is done to a channel's campaign, from the channel or from any of its threads."""
        async with self._attending(interaction, typed):
            await _defer(interaction)
            await self._speak_as_the_room(interaction)
            once = Idempotent(str(interaction.id), DISCORD_OWNER, "interaction", "", _Answer)
            answered = partial(_answered, work=work, who=_speaker(interaction))
            answer = await self._service.write_once(self._caller, once, answered)
            await panels.answer(interaction, answer.markdown, view() if view else None)

    async def hand(self, interaction: Interaction) -> None:
        async with self._attending(interaction):
            await _defer(interaction)
            await self._speak_as_the_room(interaction)
            if panel := await self._panels.of(interaction):
                await self._panels.show(interaction, panel)
                return
            raise Conflict("seat_needed", _("You have no hand here yet. /join takes a seat, and Begin deals."))

    async def confirm_the_end(self, interaction: Interaction) -> None:
        def view() -> discord.ui.View:
            return controls.buttons((Action("end"), _("End the game"), ButtonStyle.danger))

        await self.look(interaction, lambda _context, _who: _("This cannot be undone. For a break, use /pause."), view)

    async def control_used(self, interaction: Interaction, action: Action) -> None:
        filled = forms.filled_in(interaction.data or {})
        pressed = interaction.type is discord.InteractionType.component
        match action.verb:
            case "form":
                await self._open_form(interaction, action)
            case "type" if pressed:
                async with self._attending(interaction):
                    await self._speak_as_the_room(interaction)
                    await interaction.response.send_modal(forms.for_a_line())
            case "type":
                await self.say(interaction, str(filled.get(forms.LINE, "")))
            case "move":
                kind = action.kind or filled[forms.MENU][0]
                move = partial(rooms.move, ask_id=action.ask, kind=kind, filled=partial(forms.arguments, filled))
                typed = " ".join(value for value in filled.values() if isinstance(value, str))
                await self.do(interaction, move, typed=typed, in_place=pressed)
            case "yes" | "no":
                await self.say(interaction, _("yes") if action.verb == "yes" else _("no"))
            case "auto":
                await self.say(interaction, _("auto"), action.ask)
            case "hint" | "help" | "strike":
                await self.say(
                    interaction, {"hint": _("hint"), "help": _("help"), "strike": _("strike that")}[action.verb]
                )
            case "hand":
                await self.hand(interaction)
            case "recap":
                await self.look(interaction, partial(rooms.look_up, name="recap"))
            case "join":
                await self.do(interaction, partial(rooms.join, role=None))
            case "leave" | "begin":
                await self.do(interaction, rooms.leave if action.verb == "leave" else rooms.begin)
            case "end":
                await self.do(interaction, partial(rooms.set_status, status="abandoned"), in_place=True)
            case "forget":
                forget = partial(rooms.forget_campaign, channel=channel_id_of(interaction))
                await self.do(interaction, forget, in_place=True)

    async def _open_form(self, interaction: Interaction, action: Action) -> None:
        """A form must be the first response, so this alone reads before it acknowledges."""
        async with self._attending(interaction):
            await self._speak_as_the_room(interaction)
            panel = await self._panels.of(interaction)
            for offer in panel.offers if panel else ():
                if (offer.ask, offer.option.kind) == (action.ask, action.kind):
                    await interaction.response.send_modal(forms.for_an_offer(offer))
                    return
            raise Conflict("ask_closed", _("That question has already been settled."))

    async def _speak_as_the_room(self, interaction: Interaction) -> None:
        """Each interaction has a task of its own, so this lasts for just that one."""
        room = await self._service.read(
            self._caller, lambda context: rooms.room_if_any(context, str(interaction.channel_id))
        )
        speak(room.set_up.language if room else ENGLISH)

    @asynccontextmanager
    async def _attending(self, interaction: Interaction, typed: str = "") -> AsyncIterator[None]:
        try:
            yield
            return
        except Refused as refused:
            why = str(refused)
        except StoreFailed as failure:
            failure.log()
            why = failure.in_public
        except discord.Forbidden:
            why = _("I need to be allowed to view this channel, create public threads, and send messages in them.")
        except Exception as error:
            # A second delivery of one interaction ends here, at its acknowledgement.
            if getattr(error, "code", None) in (_ALREADY_ACKNOWLEDGED, _LAPSED):
                return
            log.exception("interaction failed")
            why = _("Something went wrong, and has been logged.")
        # A form is gone once it has been sent, and so would its words be.
        kept = "\n\n" + _("You wrote: {typed}", typed=text.escaped(typed)) if len(typed) > 20 else ""
        with suppress(discord.HTTPException):
            if not interaction.response.is_done():
                await _defer(interaction)
            replaces_nothing = interaction.response.type is discord.InteractionResponseType.deferred_channel_message
            await (panels.answer if replaces_nothing else panels.add)(interaction, text.escaped(why) + kept)


def channel_of(interaction: Interaction) -> object:
    channel = interaction.channel
    return channel.parent if isinstance(channel, discord.Thread) else channel


def channel_id_of(interaction: Interaction) -> str:
    channel = interaction.channel
    return str(channel.parent_id if isinstance(channel, discord.Thread) else interaction.channel_id)


async def _defer(interaction: Interaction, *, in_place: bool = False) -> None:
    await interaction.response.defer(ephemeral=True, thinking=not in_place)


def _speaker(interaction: Interaction) -> Speaker:
    user = interaction.user
    return Speaker(str(interaction.channel_id), str(user.id), user.display_name, interaction.permissions.manage_threads)


def _answered(context: RequestContext, work: Work, who: Speaker) -> _Answer:
    return _Answer(markdown=markdown.shown(work(context, who), text.escaped))
