"""Campaigns in the terminal, in chat and on Discord."""

import json
from pathlib import Path

from tests.chat.chatting import Chat
from tests.cli.command import tablekeeper
from tests.discord.guild import guild_with_the_bot, in_a_loop, public


def test_a_campaign_is_played_kept_and_moved_from_the_terminal():
    play = ("play", "dark-amulet", "--model", "house", "--campaign", "Sundays", "--seed")
    first = tablekeeper(*play, "one", lines=["auto"] * 80).stdout
    assert "Where do you go next?" in first
    tablekeeper("campaign", "Sundays", "edit", "9.9", "Nothing.", status=2)
    tablekeeper("campaign", "Sundays", "note", "Salt is money here.")
    shown = tablekeeper("campaign", "sundays").stdout
    assert "Next is game 2 of 4" in shown and "Salt is money here." in shown
    assert "Game 2 of 4" in tablekeeper(*play, "two", lines=["quit"]).stdout

    Path("sundays.json").write_text(tablekeeper("export", "Sundays").stdout)
    assert len(json.loads(Path("sundays.json").read_text())["tables"]) == 2
    elsewhere = ("--db", "sqlite:///elsewhere.db")
    tablekeeper("import", "sundays.json", *elsewhere)
    assert tablekeeper("campaign", "Sundays", *elsewhere).stdout == tablekeeper("campaign", "Sundays").stdout


def test_a_chat_names_its_campaign_and_changes_it_without_a_move(server):
    chat = Chat(server)
    assert "Game 1 of 4" in chat.begin("seed=tavern campaign=Mondays").last
    assert "Noted" in chat.say("campaign note Salt is money here.")
    other = Chat(server)
    other.begin("campaign=mondays")
    assert "Salt is money here." in other.say("campaign")


@in_a_loop
async def test_discord_mentions_only_whoever_asked_and_keeps_notes_for_moderators(database):
    async with guild_with_the_bot(database) as guild:
        thread, [ada, ben] = await guild.game("Ada", "Ben")
        for person in (ada, ben):
            assert "organiser" in await person.told("campaign", change="note Ada is queen.")
        await ada.slash("notify")
        await guild.until(lambda: any("It is your turn" in each.content for each in public(thread)))
        (mention,) = [each.content for each in public(thread) if "It is your turn" in each.content]
        assert mention == f"<@{ada.actor.id}> It is your turn in The Dark Amulet."

        moderator = guild.person("Mod", roles=[guild.moderators])
        await moderator.actor.slash(guild.channel, "campaign", change="secret The ferryman lies.")
        for person, may_know in ((moderator, True), (ben, False)):
            shown = await person.actor.slash(guild.channel, "campaign")
            text = "".join(each.content for each in (shown.response, *shown.followups))
            assert "Season 1" in text and ("ferryman" in text) == may_know
