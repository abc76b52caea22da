"""Before a game. Nothing is dealt or stored here, so a client's probe leaves nothing behind."""

import re

from gm.base.language import _, phrases, speaking
from gm.base.patterns import pattern
from gm.base.text import one_line, unaccented, words
from gm.catalog.founding import Player
from gm.channels.chat import page
from gm.kit.commands import command_in
from gm.kit.parts import Kit
from gm.kit.readings import Command
from gm.reading.kinds import sounds_like_a_question
from gm.reading.languages import language_shown
from gm.reading.setting_up import read_set_up, rules_of, ways_to_set_up
from gm.server.opening import Plan
from gm.story import markdown


def welcome(kit: Kit) -> str:
    example = _("start as Ada with 2 bots") if kit.rules.max_players > 1 else _("start as Ada")
    return _(
        "# {title}\n\n{pitch}\n\n*{credit}*\n\n"
        "Code keeps the cards and rolls the dice, so they cannot be talked round. The mark above each reply is how "
        "this chat finds its game: leave it in, and keep it to yourself.\n\n"
        "- `{example}`, or `options` for more\n- `rules`\n- `resume` and a mark from another chat, to carry on here\n\n"
        "**Type `start` to begin.**",
        title=page.escaped(kit.title()),
        pitch=page.escaped(kit.pitch()),
        credit=page.escaped(kit.credit()),
        example=example,
    )


def asks_to_start(line: str) -> bool:
    return bool(pattern("asks_to_start", re.IGNORECASE).match(unaccented(one_line(line).strip("`*\"“„'/"))))


def plan_in(kit: Kit, line: str) -> Plan | None:
    """None if the line does not ask to start. Raises Invalid if it does, and cannot be followed."""
    # It may have been copied with the marks around it.
    line = re.sub(r"^[`*\"“„']+(.*?)[`*\"”']+$", r"\1", one_line(line))
    opening = pattern("asks_to_start", re.IGNORECASE).match(unaccented(line := line.removeprefix("/")))
    agreed = any(
        words(line) == words(way) for way in phrases(_("yes|y|ok|okay|sure|go|ready|i'm ready|let's go|lets go"))
    )
    if not (agreed or opening):
        return None
    wanted = read_set_up(kit, line[opening.end() :] if opening and not agreed else "")
    with speaking(wanted.language):
        players = [Player(wanted.name or _("You"), role=wanted.role), *wanted.software()]
    return Plan.of(kit.rules.id, players, wanted)


def answer(kit: Kit, line: str) -> str:
    """For a line that starts nothing."""
    if words(line) in map(words, phrases(_("options|settings|set up|setup"))):
        return reminder(markdown.sheet(ways_to_set_up(kit), page.escaped))
    command = command_in(line)
    if command == Command("rules") or (not command and sounds_like_a_question(line)):
        return reminder(markdown.sheet(rules_of(kit), page.escaped))
    return welcome(kit) if command or language_shown(line) else reminder(_("No game has begun yet."))


def reminder(said: str) -> str:
    return _("{said}\n\n**Type `start` to begin,** with any `options` after it.", said=said)
