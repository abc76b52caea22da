import json
from itertools import cycle, islice
from pathlib import Path

from tests.chat.chatting import IMPERSONATE, Chat, download, marker
from tests.chat.conftest import house, mine  # noqa: F401
from tests.cli.command import last_record, tablekeeper
from tests.discord.guild import controls, guild_with_the_bot, in_a_loop, story
from tests.polish.polish import ASIDES, ROUND, not_polish

WHOLE_GAME = list(islice(cycle(ROUND), 200))


def test_the_check_for_english_finds_one_word():
    assert not_polish("Zagrywasz „Pęknięte lusterko”. Na k20 wypada 6.") == []
    assert not_polish("Zagrywasz the „Pęknięte lusterko” and Strażnik rolled.") == ["and", "rolled", "the"]


def test_a_whole_game_in_the_terminal_has_no_english_in_it():
    """It is left part-way and resumed, and then its tale is exported and its record replayed."""
    options = ["--language", "polski", "--seed", "zupa", "-o", "challenges=tak"]
    first = tablekeeper("play", *options, lines=[*ASIDES, *ROUND, "wyjdz"])
    rest = tablekeeper("play", "--resume", "last", lines=WHOLE_GAME)
    tale, record = tablekeeper("export", "last", "--story").stdout, last_record()

    assert (record["status"], record["language"], first.stderr + rest.stderr) == ("over", "pl", "")
    assert "Zapisano" in first.stdout
    assert "Zachowaj opowieść" in rest.stdout
    assert {"struck", "corrected", "appealed", "passed", "answer", "fate"} <= {e["type"] for e in record["events"]}
    assert not_polish(first.stdout + rest.stdout + tale, [*ASIDES, *ROUND, "wyjdz"]) == []
    Path("record.json").write_text(json.dumps(record))
    assert "worded differently" not in tablekeeper("replay", "record.json", "--keeper").stdout


def test_a_crowd_with_every_module_has_no_english_in_it():
    options = ["-o", "scoring", "-o", "not_so_simple", "-o", "permanent_keeper=nie", "-o", "challenges"]
    lines = ["pomoc", "auto"] * 150
    played = tablekeeper("play", "--language", "pl_PL", "--seed", "zupa", "--bots", 5, *options, lines=lines).stdout
    assert "daje zwycięstwo" in played or "dają zwycięstwo" in played
    assert not_polish(played, lines) == []


def test_a_whole_game_in_a_chat_has_no_english_in_it(mine):  # noqa: F811
    chat = Chat(mine)
    for line in ("po polsku", "zasady", "start jako Żaneta bez pająków, seed=zupa", *ASIDES, ROUND[0]):
        chat.say(line)
    retold, rewound = chat.regenerate(), chat.edit(ROUND[3], back=2)
    assert "Opowiedziane na nowo" in retold
    assert "Gra cofa się" in rewound
    assert "zostaje poza opowieścią" in chat.say("1 Nasyłam na nich pajaka")
    carried = Chat(mine).say(f"wznów {marker(chat.say('zapisz'))}")
    suggested = chat.ask([*chat.history, IMPERSONATE])
    for line in WHOLE_GAME:
        if "**Koniec.**" in chat.say(line):
            break
    tale = download(mine, chat.say("opowiesc")).text
    record = download(mine, chat.say("protokół")).json()
    assert (record["status"], record["players"][0]["name"]) == ("over", "Żaneta")
    assert chat.say("nowa gra").endswith("żeby zacząć.**")

    said = {role: [m["content"] for m in chat.history if m["role"] == role] for role in ("user", "assistant")}
    assert not_polish("\n".join([*said["assistant"], retold, carried, suggested, tale]), said["user"]) == []


def test_rest_refuses_in_the_tables_language_and_in_no_other_tables(mine):  # noqa: F811
    polish, english = mine.table(language="pl"), mine.table()
    for _each_thread in range(6):
        assert polish[1].send("PATCH", "", {"status": "paused"}).json()["detail"] == "Potrzebny jest token gospodarza."
        assert polish[1].send("POST", "/strikes", {"seq": 9999}).json()["detail"].startswith("Wykreślić można")
        assert english[1].send("GET", "/record").json()["detail"].startswith("The record reveals")
        assert mine.send("GET", "/v1/tables/none").json()["detail"].startswith("There is no table")
    ask = polish[1].ask()
    assert not_polish(" ".join([ask["text"], *(option["label"] for option in ask["options"])])) == []


@in_a_loop
async def test_a_discord_thread_and_its_buttons_are_in_polish(tmp_path):
    async with guild_with_the_bot(f"sqlite:///{tmp_path}/discord.db") as guild:
        ola = guild.person("Ola")
        started = await ola.actor.slash(guild.channel, "start", options="po polsku z botem")
        ola.thread = thread = guild.channel.threads[-1]
        await ola.press("Zaczynamy")
        await ola.press("Graj")
        form = (await ola.press("Zagraj kartę")).modal
        await ola.press("Podpowiedź")
        await ola.slash("act", text=ROUND[0])
        await ola.told("join")
        await ola.told("end")

        seen = thread.history(viewer=ola.actor)
        shown = [thread.name, started.response.content, story(thread), form["title"], *(m.content for m in seen)]
        shown += [control.label for message in seen for control in controls(message)]
        shown += [field["label"] for field in form["components"]]
        assert not_polish("\n".join(shown), ["Ola", *ROUND]) == []
