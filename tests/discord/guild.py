"""A simulated Discord server with the real bot in it, and people who know only what they see there."""

import asyncio
import json
import re
from contextlib import AsyncExitStack, asynccontextmanager
from functools import wraps

import simcord
from discord import Intents, Permissions

from api.discord.bot import Bot
from gm.records.record import parse_record
from gm.records.replay import verify
from gm.server.service import open_service
from gm.settings import Settings

SENTENCE = "I tied it to a long pole and levered us all over the top."
SELECT, TEXT = 3, 4
ALWAYS_THERE = ("type", "help", "hint", "auto")


def in_a_loop(test):
    @wraps(test)
    def run(*arguments, **fixtures):
        asyncio.run(test(*arguments, **fixtures))

    return run


class Guild:
    def __init__(self, database, model):
        self._settings, self._model = Settings(db=database, model="house"), model
        self._life = AsyncExitStack()

    async def new_bot(self):
        self.service = await self._life.enter_async_context(open_service(self._settings, self._model, ""))
        return Bot(self.service)

    async def make_rounds(self):
        """Only a task that starts once the simulation is attached can answer an interaction in it."""
        await self._life.enter_async_context(self.env.bot.making_rounds())

    async def stop(self):
        await self._life.aclose()

    async def restart(self, database=None):
        await self.stop()
        self._settings = self._settings.model_copy(update={"db": database or self._settings.db})
        await self.env.restart_bot(await self.new_bot())
        await self.make_rounds()

    def person(self, name, **more):
        return Person(self, self.env.guild.add_member(self.env.create_user(name), **more))

    async def gather(self, *names, channel=None, **start):
        """The first starts a game, and the rest join. Returns its thread, and the people."""
        channel, people = (
            channel or self.channel,
            [each if isinstance(each, Person) else self.person(each) for each in names],
        )
        started = await people[0].actor.slash(channel, "start", **{"options": "seed=guild"} | start)
        assert "Your table is in" in started.response.content
        thread = channel.threads[-1]
        for person in people:
            person.thread = thread
        for person in people[1:]:
            await person.press("Join")
        return thread, people

    async def game(self, *names, **start):
        thread, people = await self.gather(*names, **start)
        await people[0].press("Begin")
        return thread, people

    async def until(self, check):
        for _try in range(1200):
            if found := check():
                return found
            await asyncio.sleep(0.05)
        raise AssertionError("it never happened")


@asynccontextmanager
async def guild_with_the_bot(database, model=None):
    guild = Guild(database, model)
    try:
        # With no privileged intent approved, a bot that asked for one could not connect.
        async with simcord.run(await guild.new_bot(), settle_timeout=60, approved_intents=Intents.default()) as env:
            guild.env, guild.channel = env, env.create_guild().create_text_channel("games")
            guild.moderators = env.guild.create_role("Mods", permissions=Permissions(manage_threads=True))
            await guild.make_rounds()
            yield guild
    finally:
        await guild.stop()


class Person:
    def __init__(self, guild, actor):
        self.guild, self.actor, self.thread = guild, actor, None

    def private(self):
        return [message for message in self.thread.history(viewer=self.actor) if message.flags.ephemeral]

    def panel(self):
        return next((message for message in reversed(self.private()) if controls(message)), None)

    async def slash(self, name, **options):
        result = await self.actor.slash(self.thread, name, **options)
        assert result.ephemeral
        return result

    async def told(self, name, **options):
        return (await self.slash(name, **options)).response.content

    async def press(self, label):
        seen = reversed(self.thread.history(viewer=self.actor))
        message = next(each for each in seen if any(getattr(c, "label", None) == label for c in controls(each)))
        return await self.actor.click(message, label=label)

    async def use(self, control, chance):
        """As someone would who knows no game."""
        panel = self.panel()
        if hasattr(control, "options"):
            return await self.actor.select(panel, [chance.choice(control.options).value], custom_id=control.custom_id)
        pressed = await self.actor.click(panel, custom_id=control.custom_id)
        return await self.actor.submit_modal(pressed, filling(pressed.modal, chance)) if pressed.modal else pressed

    async def offers(self):
        if not self.panel():
            await self.press("Play")
        return [each for each in controls(self.panel()) if each.custom_id.split(":")[1] not in ALWAYS_THERE]


def controls(message):
    return [control for row in message.components for control in row.children]


def filling(form, chance):
    values = {}
    for label in form["components"]:
        field = label["component"]
        if field["type"] == SELECT and field.get("required"):
            picked = chance.sample(field["options"], field["min_values"])
            values[field["custom_id"]] = [option["value"] for option in picked]
        elif field["type"] == TEXT and field.get("required", True):
            number = re.match(r"A number from (\d+)", label.get("description", ""))
            values[field["custom_id"]] = field.get("value") or (
                number[1] if number else SENTENCE[: field["max_length"]]
            )
    return values


def public(thread):
    return [message for message in thread.history() if not message.flags.ephemeral]


def story(thread):
    return "\n".join(message.content for message in public(thread))


def ended(thread):
    return bool(public(thread)[-1].attachments)


async def play_to_the_end(thread, people, chance, pick=lambda offers: offers[0]):
    for _round in range(2000):
        if ended(thread):
            return await verified(thread)
        foot = public(thread)[-1].content
        person = next(person for person in people if person.actor.name in foot.rpartition("Waiting for")[2])
        await person.use(pick(await person.offers()), chance)
    raise AssertionError(story(thread)[-3000:])


async def verified(thread):
    tale, record = [(await attachment.read()).decode() for attachment in public(thread)[-1].attachments]
    assert tale.startswith("# ")
    await verify(parse_record(record, "record"), rerun_keeper=True)
    return json.loads(record)
