import random
import time
from dataclasses import replace

from api.discord import publisher
from gm.base.codec import codec
from gm.play.open_table import Hosting
from tests.databases import everything_in, sql
from tests.discord.guild import SENTENCE, filling, guild_with_the_bot, in_a_loop, public, story, verified

CHANCE = random.Random(0)


def hand(text):
    return [line.partition("** ")[2] for line in text.splitlines() if line[:5] in ("- **1", "- **2", "- **3")]


@in_a_loop
async def test_a_hand_is_shown_to_its_holder_alone(db):
    async with guild_with_the_bot(db) as guild:
        thread, (ada, ben) = await guild.game("Ada", "Ben")
        hers, his = hand(await ada.told("hand")), hand(await ben.told("hand"))
        await ada.press("Hint")
        watcher = guild.person("Wat")
        watcher.thread = thread

        assert len(hers) == len(his) == 3
        assert "no hand" in await watcher.told("hand")
        assert "watching" in await watcher.told("act", text=f"1 {SENTENCE}")
        assert "The Curse" in await watcher.told("recap")
        for other in (ben, watcher):
            seen = " ".join(message.content for message in thread.history(viewer=other.actor))
            assert [card for card in hers if card in seen] == []


@in_a_loop
async def test_buttons_forms_and_games_survive_a_restart(database):
    async with guild_with_the_bot(database) as guild:
        thread, (ada, ben) = await guild.gather("Ada", "Ben")
        await guild.restart()
        await ben.press("Begin")
        await ada.press("Play")
        await ben.press("Play")
        form = await ada.press("Play a card")
        told = story(thread)
        await guild.restart()

        assert story(thread) == told
        await ada.actor.submit_modal(form, filling(form.modal, CHANCE))
        await ben.press("Pass, and swap your hand")
        assert story(thread).count(SENTENCE) == 1
        assert "Ben passed" in story(thread)


@in_a_loop
async def test_what_discord_would_not_take_is_posted_later_and_once(db, monkeypatch):
    monkeypatch.setattr(publisher, "ROUND_SECONDS", 0.05)
    async with guild_with_the_bot(db) as guild:
        thread, [ada] = await guild.game("Ada")
        guild.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
        await ada.slash("act", text=f"1 {SENTENCE}")
        assert SENTENCE not in story(thread)
        guild.env.backend.faults.clear()
        await guild.restart()
        await guild.until(lambda: "Rolled" in story(thread) and "Waiting for Ada" in public(thread)[-1].content)
        assert story(thread).count(SENTENCE) == story(thread).count("Waiting for") == 1


@in_a_loop
async def test_a_repeated_interaction_and_a_double_click_count_once(db):
    async with guild_with_the_bot(db) as guild:
        thread, [ada] = await guild.game("Ada")
        bot, delivered = guild.env.bot, []
        parse = bot._connection.parsers["INTERACTION_CREATE"]

        def twice(payload):
            delivered.append(payload)
            parse(payload)
            parse(payload)

        bot._connection.parsers["INTERACTION_CREATE"] = twice
        await ada.slash("act", text=f"1 {SENTENCE}")
        bot._connection.parsers["INTERACTION_CREATE"] = parse
        assert len(delivered) == 1
        assert story(thread).count(SENTENCE) == 1

        forms = [await ada.press("Play a card") for _click in range(2)]
        await guild.restart()  # Or it would have cleared the stale panel away.
        filled = filling(forms[0].modal, CHANCE) | {"text": "I sang to it until it fell asleep, and we crept by."}
        answers = [await ada.actor.submit_modal(form, filled) for form in forms]
        assert story(thread).count("I sang to it") == 1
        assert "already been settled" in answers[1].response.content
        assert "I sang to it" in answers[1].response.content, "the words are not lost"


@in_a_loop
async def test_nobody_is_pinged_and_markup_stays_text(db):
    async with guild_with_the_bot(db) as guild:
        thread, (ada, ben) = await guild.game("@everyone `x`", "Ben")
        await ada.slash(
            "act", text=f"1 I called @here and {ben.actor.mention} to **[pull](https://x.example)** the rope"
        )

        assert "@\u200bhere and \\<@\u200b" in story(thread)
        assert r"\*\*\[pull\](https\://x.example)\*\*" in story(thread)
        assert "@\u200beveryone \\`x\\`" in story(thread)
        sent = [each.json for each in guild.env.http_requests if each.json and "content" in each.json]
        assert len(sent) > 5
        assert all(body["allowed_mentions"] == {"parse": []} for body in sent)


@in_a_loop
async def test_pausing_and_ending(db):
    async with guild_with_the_bot(db) as guild:
        thread, (ada, ben) = await guild.game("Ada", "Ben")
        await ben.slash("pause")
        assert public(thread)[-1].content.endswith("The game is paused.")
        assert "paused" in await ada.told("act", text=f"1 {SENTENCE}")
        await ada.slash("resume")
        await ada.slash("act", text=f"1 {SENTENCE}")

        await ben.slash("end")
        assert "Only whoever started" in (await ben.press("End the game")).followups[0].content
        await ada.slash("end")
        await ada.press("End the game")
        record = await verified(thread)
        assert record["status"] == "abandoned"
        assert [move["seat"] for move in record["moves"] if move["by"] == "person"] == ["p1"]


@in_a_loop
async def test_a_struck_passage_leaves_the_thread_and_a_line_is_kept(db):
    async with guild_with_the_bot(db) as guild:
        thread, (ada, ben) = await guild.gather("Ada", "Ben")
        await ben.slash("care", topic="spiders")
        await ada.press("Begin")
        problem = story(thread).partition("### Problem 1")[2].split("\n\n")[1].partition("\n")[0]
        await ben.press("Strike that")

        assert problem not in story(thread)
        assert story(thread).count("### Problem 1") == 1
        assert "Left out of the story: spiders" in story(thread)
        assert "leave “spiders” out" in await ada.told("act", text="1 I threw a spider at it and ran past")


@in_a_loop
async def test_a_silent_player_gets_a_stand_in_with_nobody_pressing_anything(db, monkeypatch):
    monkeypatch.setattr(publisher, "ROUND_SECONDS", 0.05)
    async with guild_with_the_bot(db) as guild:
        thread, (ada, ben) = await guild.game("Ada", "Ben", deadline=120)
        await ada.slash("act", text=f"1 {SENTENCE}")
        hosting = codec(Hosting).validate_json(sql(db, "SELECT hosting FROM tables")[0][0])
        assert 60 < hosting.deadline.at - time.time() <= 120
        overdue = codec(Hosting).dump_json(replace(hosting, deadline=replace(hosting.deadline, at=1.0))).decode()
        sql(db, f"UPDATE tables SET hosting = '{overdue}', due_at = 1.0")

        await guild.until(lambda: "Problem 2" in story(thread) and ada.panel())
        assert "Time ran out. A stand-in plays for Ben" in story(thread)
        await ben.slash("act", text="// back")
        assert "Ben came back" in story(thread)


@in_a_loop
async def test_seats_change_hands(db):
    async with guild_with_the_bot(db) as guild:
        thread, (ada, ben) = await guild.game("Ada", "ada", options="with 1 bot, seed=guild")
        assert "ada 2, the" in story(thread), "namesakes are told apart"
        cleo, dev = guild.person("Cleo"), guild.person("Dev")
        cleo.thread = dev.thread = thread
        await cleo.slash("join")
        assert "No seat is free" in await dev.told("join")
        assert "Only whoever started" in await cleo.told("away", player=ada.actor)
        await ben.slash("leave")
        await cleo.slash("leave")
        await cleo.slash("join")
        await dev.slash("join")

        assert "A person now plays Cleo" in story(thread), "she is given her own seat back"
        assert "Dev took over from ada 2" in story(thread)
        assert hand(await dev.told("hand"))
        assert "no hand" in await ben.told("hand")


@in_a_loop
async def test_mistakes_are_named_and_leave_nothing_behind(db):
    async with guild_with_the_bot(db) as guild:
        ada, channel = guild.person("Ada").actor, guild.channel
        barred = guild.env.guild.create_text_channel("barred")
        guild.env.inject_error("POST", f"/channels/{barred.id}/threads", status=403, code=50013)
        for where, command, options, cause in (
            (channel, "start", {"options": "violence=lots"}, "'violence' must be one of"),
            (channel, "start", {"options": "as quickly as possible, thanks"}, "could not make out"),
            (channel, "act", {"text": "hint"}, "no game here"),
            (barred, "start", {}, "create public threads"),
        ):
            assert cause in (await ada.slash(where, command, **options)).response.content
        assert channel.threads == []
        assert "Ada" not in everything_in(db)


@in_a_loop
async def test_a_deleted_thread_ends_its_game(db):
    async with guild_with_the_bot(db) as guild:
        _thread, (ada, _ben) = await guild.game("Ada", "Ben")
        guild.env.inject_error("POST", "/channels/*/messages", status=404, code=10003, times=None)
        await ada.slash("away")
        assert sql(db, "SELECT status, rooms.pulse FROM tables JOIN rooms ON table_id = tables.id") == [
            ("abandoned", None)
        ]


@in_a_loop
async def test_in_a_locked_thread_the_table_rests_and_nothing_is_tried_again(db, caplog):
    async with guild_with_the_bot(db) as guild:
        _thread, (ada, _ben) = await guild.game("Ada", "Ben")
        guild.env.inject_error("POST", "/channels/*/messages", status=403, code=160005, times=None)
        await ada.slash("away")
        behind = "SELECT status, rooms.pulse < tables.pulse FROM tables JOIN rooms ON table_id = tables.id"
        assert (sql(db, behind), "could not post" in caplog.text) == ([("paused", False)], False)


@in_a_loop
async def test_an_archived_thread_is_reopened(db, caplog):
    async with guild_with_the_bot(db) as guild:
        thread, (ada, _ben) = await guild.game("Ada", "Ben")
        before = story(thread)
        guild.env.inject_error("POST", "/channels/*/messages", status=400, code=50083, times=1)
        await ada.slash("away")
        assert (story(thread) != before, "could not post" in caplog.text) == (True, False)
        assert sql(db, "SELECT status FROM tables") == [("playing",)]


@in_a_loop
async def test_nobody_is_left_with_a_game_that_runs_away_or_cannot_be_ended(db):
    async with guild_with_the_bot(db) as guild:
        thread, [ada] = await guild.gather("Ada", options="with 1 bot, seed=guild")
        ben, cleo = guild.person("Ben"), guild.person("Cleo")
        ben.thread = cleo.thread = thread
        for person, label in ((ada, "Leave"), (ben, "Join"), (ben, "Begin")):
            await person.press(label)
        assert "use /pause" in await ben.told("away")
        await cleo.slash("join")
        assert "Each decision may take 1 day" in story(thread)
        await ben.slash("end")
        await ben.press("End the game")
        assert (await verified(thread))["status"] == "abandoned"

        await guild.gather(ada)
        await ada.slash("end")
        await ada.press("End the game")
        assert "no game here" in (await ada.press("Begin")).response.content


@in_a_loop
async def test_a_thread_that_cannot_be_posted_in_is_reported(db):
    async with guild_with_the_bot(db) as guild:
        # For good, as a missing permission is. A single failure could be used up by one of the bot's rounds.
        guild.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=None)
        assert (
            "send messages in them" in (await guild.person("Ada").actor.slash(guild.channel, "start")).response.content
        )
        assert sql(db, "SELECT id FROM rooms") == []


@in_a_loop
async def test_a_guess_is_played_only_when_its_button_is_pressed(db):
    async with guild_with_the_bot(db) as guild:
        thread, (ada,) = await guild.game("Ada", game="unbroken")
        await ada.slash("act", text="1")
        before = story(thread)

        assert "Shall I play this?" in await ada.told("act", text="I sneak ahead to see what's waiting for me")
        assert story(thread) == before
        await ada.press("yes")
        assert story(thread) != before


@in_a_loop
async def test_what_a_player_has_seen_is_not_held_against_a_namesake_in_another_channel(database):
    async with guild_with_the_bot(database) as guild:
        for channel in (guild.channel, guild.env.guild.create_text_channel("other")):
            _thread, (ada,) = await guild.game("Ada", channel=channel)
            await ada.told("hand")
    assert len({player for (player,) in sql(database, "SELECT player FROM seen")}) == 2
