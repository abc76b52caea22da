"""The slash commands."""

from functools import partial

import discord
from discord import ButtonStyle, Interaction, app_commands
from discord.app_commands import Choice, Range, describe

from api.discord import controls
from api.discord.controls import Action
from api.discord.interactions import InteractionHandler, channel_id_of
from gm.base.language import _
from gm.catalog import DEFAULT_GAME, all_kits, kit_for
from gm.channels import rooms
from gm.reading import LONGEST_LINE, ways_to_set_up
from gm.story import LONGEST_TOPIC, Care
from gm.table import duration

_DEADLINES = (120, 600, 3600, 24 * 3600, 7 * 24 * 3600)

Line = Range[str, 1, LONGEST_LINE]
Topic = Range[str, 1, LONGEST_TOPIC]


def add_commands(tree: app_commands.CommandTree, handler: InteractionHandler) -> None:
    games = [Choice(name=kit.title(), value=kit.rules.id) for kit in all_kits()]
    deadlines = [Choice(name=_("none"), value=0), *(Choice(name=duration(each), value=each) for each in _DEADLINES)]

    @tree.command(description=_("Open a game in a new thread."))
    @describe(
        options=_("Such as: with 2 bots, without spiders. /options lists them."),
        deadline=_("For each decision, before a stand-in makes it. A day, unless you play alone."),
        premise=_("A world of your own, in a sentence or more."),
        about=_("Your character, in your own words."),
    )
    @app_commands.choices(game=games)
    @app_commands.choices(deadline=deadlines)
    async def start(
        interaction: Interaction,
        game: str = DEFAULT_GAME,
        options: Line = "",
        deadline: int | None = None,
        premise: Line = "",
        about: Line = "",
    ) -> None:
        await handler.start(interaction, game, options, deadline, premise, about)

    @tree.command(description=_("Before the game begins, give it a world of your own, or change the one it has."))
    async def premise(interaction: Interaction, text: Line) -> None:
        await handler.do(interaction, partial(rooms.change_premise, text=text), typed=text)

    @tree.command(description=_("List the ways to set a game up."))
    @app_commands.choices(game=games)
    async def options(interaction: Interaction, game: str = DEFAULT_GAME) -> None:
        await handler.look(interaction, lambda _context, _who: ways_to_set_up(kit_for(game)))

    @tree.command(description=_("Join this thread's game, or take over a bot's seat in it."))
    @describe(role=_("A side or a part, if the game has several."), about=_("Your character, in your own words."))
    async def join(interaction: Interaction, role: Topic | None = None, about: Line = "") -> None:
        await handler.do(interaction, partial(rooms.join, role=role, about=about), typed=about)

    @tree.command(description=_("Play a move in your own words, or ask the Keeper something."))
    @describe(text=_("A move, a question, or a command such as help, hint or rules."))
    async def act(interaction: Interaction, text: Line) -> None:
        await handler.say(interaction, text)

    @tree.command(description=_("See your hand or sheet, and what you can do. Only you will see it."))
    async def hand(interaction: Interaction) -> None:
        await handler.hand(interaction)

    @tree.command(description=_("Read the story so far."))
    async def recap(interaction: Interaction) -> None:
        await handler.look(interaction, partial(rooms.look_up, name="recap"))

    @tree.command(description=_("Read this game's rules."))
    async def rules(interaction: Interaction) -> None:
        await handler.look(interaction, rooms.rules)

    @tree.command(description=_("Pause the game, and its deadline."))
    async def pause(interaction: Interaction) -> None:
        await handler.do(interaction, partial(rooms.set_status, status="paused"))

    @tree.command(description=_("Go on with a paused game."))
    async def resume(interaction: Interaction) -> None:
        await handler.do(interaction, partial(rooms.set_status, status="playing"))

    @tree.command(description=_("End the game for good, and get its tale and record."))
    async def end(interaction: Interaction) -> None:
        await handler.confirm_the_end(interaction)

    @tree.command(description=_("Have a stand-in play a seat until its player acts again."))
    @describe(player=_("You, unless you started the game and name someone else."))
    async def away(interaction: Interaction, player: discord.Member | None = None) -> None:
        await handler.do(interaction, partial(rooms.send_away, user=str((player or interaction.user).id)))

    @tree.command(description=_("Give up your seat. The Keeper plays it until someone joins."))
    async def leave(interaction: Interaction) -> None:
        await handler.do(interaction, rooms.leave)

    @tree.command(description=_("Keep something out of the story. Nobody is told who asked."))
    @describe(topic=_("Such as: spiders"), veil=_("It may happen, but is never described."))
    async def care(interaction: Interaction, topic: Topic, veil: bool = False) -> None:
        await handler.do(interaction, partial(rooms.add_care, more=Care(veils=(topic,)) if veil else Care((topic,))))

    @tree.command(description=_("See this channel's campaign: its season, story, threads and heroes. Or change it."))
    @describe(change=_("Such as: retire. Whoever can manage threads can also: note TEXT, forget 1.3, length 6."))
    async def campaign(interaction: Interaction, change: Line = "") -> None:
        forget = partial(
            controls.buttons, (Action("forget"), _("Delete this channel's games and memories"), ButtonStyle.danger)
        )
        view = forget if interaction.permissions.manage_threads and not change else None
        work = partial(rooms.campaign, channel=channel_id_of(interaction), line=change)
        await handler.in_a_channel(interaction, work, view, typed=change)

    @tree.command(description=_("Be mentioned when it is your turn in this channel's games, or stop that."))
    async def notify(interaction: Interaction, on: bool = True) -> None:
        await handler.in_a_channel(interaction, partial(rooms.notify, channel=channel_id_of(interaction), wanted=on))
