import json
import random

import pytest

from gm.catalog.games import all_kits
from gm.testing import InventingModel
from tests.databases import sql
from tests.discord.guild import controls, ended, guild_with_the_bot, in_a_loop, play_to_the_end, public, story


@in_a_loop
async def test_three_people_play_a_whole_game_and_the_channel_remembers_it(database):
    async with guild_with_the_bot(database, InventingModel()) as guild:
        thread, people = await guild.game("Ada", "Ben", "Cleo")
        record = await play_to_the_end(thread, people, random.Random(1))

        assert record["status"] == "over"
        assert {move["seat"] for move in record["moves"] if move["by"] == "person"} == {"p1", "p2", "p3"}
        for passage in (event for event in record["events"] if event["type"] == "narration"):
            assert story(thread).count(passage["text"]) == 1
        assert not any(map(controls, public(thread))), "no button outlives the game"
        assert guild.env.bot.intents.value == 1, "guilds, and nothing else"

        (recap,) = (event["data"]["text"] for event in record["events"] if event["type"] == "chronicled")
        assert recap in await people[1].told("campaign")
        sequel, _ = await guild.game(*people)
        elsewhere, _ = await guild.game(*people, channel=guild.env.guild.create_text_channel("other"))
        assert recap in story(sequel).partition("Previously")[2][:600]
        assert "Previously" not in story(elsewhere)

        assert not (await people[0].actor.slash(sequel, "campaign")).response.components
        owner = guild.person("Mod", roles=[guild.moderators])
        asked = await owner.actor.slash(guild.channel, "campaign")
        await owner.actor.click(
            (asked.followups or [asked.response])[-1], label="Delete this channel's games and memories"
        )
        kept = await owner.actor.slash(guild.channel, "campaign")
        assert recap in kept.response.content, "the sequel is still being played"
        asked = await owner.actor.slash(sequel, "end")
        await owner.actor.click(asked.response or asked.followups[-1], label="End the game")
        asked = await owner.actor.slash(guild.channel, "campaign")
        await owner.actor.click(
            (asked.followups or [asked.response])[-1], label="Delete this channel's games and memories"
        )
        assert recap not in (await owner.actor.slash(guild.channel, "campaign")).response.content


@pytest.mark.parametrize("kit", all_kits(), ids=lambda kit: kit.rules.id)
@in_a_loop
async def test_every_game_is_played_by_its_controls_alone(db, kit):
    """The simulation refuses any message, menu or form that is past one of Discord's limits."""
    async with guild_with_the_bot(db) as guild:
        thread, [ada] = await guild.game("Ada", game=kit.rules.id)
        chance, presses = random.Random(2), 0
        while presses < 25 and not ended(thread):
            await ada.use(chance.choice(await ada.offers()), chance)
            presses += 1
        played = [json.loads(body)["by"] for (body,) in sql(db, "SELECT body FROM moves")]
        assert played.count("person") == presses
        assert len(ada.private()) <= 1, "old panels are cleared away"
