"""Before a game. Nothing is dealt or stored here, so a client's probe leaves nothing behind."""

import re
from dataclasses import dataclass, replace

from gm.base.language import _, phrases, speaking
from gm.base.patterns import pattern
from gm.base.text import one_line, shortened, unaccented, words
from gm.catalog.founding import Player
from gm.channels.chat import page
from gm.kit.commands import command_in
from gm.kit.parts import Kit
from gm.kit.readings import Command
from gm.reading.kinds import sounds_like_a_question
from gm.reading.languages import language_shown
from gm.reading.setting_up import opens_with_a_label, read_set_up, rules_of, ways_to_set_up
from gm.server.opening import Plan
from gm.server.schemas import OwnPack
from gm.story import markdown
from gm.story.display import Sheet
from gm.table.history import LONGEST_PREMISE
from rules.kernel.characters import LONGEST_ABOUT

_LONGEST_OFFERED = 140


@dataclass(frozen=True)
class Sent:
    """What the frontend says of its card, of the player and of the world."""

    card_name: str = ""
    card: str = ""
    player_name: str = ""
    persona: str = ""
    world: str = ""


def welcome(kit: Kit, sent: Sent) -> str:
    example = _("start as Ada with 2 bots") if kit.rules.max_players > 1 else _("start as Ada")
    return _(
        "# {title}\n\n{pitch}\n\n*{credit}*\n\n"
        "Code keeps the cards and rolls the dice, so they cannot be talked round. The mark above each reply is how "
        "this chat finds its game: leave it in, and keep it to yourself.\n\n"
        "- `{example}`, or `options` for more\n- `premise:` and a world of your own, or `about:` and your character\n"
        "- `rules`\n- `resume` and a mark from another chat, to carry on here\n\n"
        "{offer}**Type `start` to begin.**",
        offer=_offer(kit, sent),
        title=page.escaped(kit.title()),
        pitch=page.escaped(kit.pitch()),
        credit=page.escaped(kit.credit()),
        example=example,
    )


def asks_to_start(line: str) -> bool:
    line = one_line(line).strip("`*\"“„'/")
    return bool(pattern("asks_to_start", re.IGNORECASE).match(unaccented(line))) or opens_with_a_label(line)


def set_up_in(line: str) -> str | None:
    """The words that say how. None if the line does not ask to start."""
    # It may have been copied with the marks around it.
    line = re.sub(r"^[`*\"“„']+(.*?)[`*\"”']+$", r"\1", one_line(line)).removeprefix("/")
    if any(words(line) == words(way) for way in phrases(_("yes|y|ok|okay|sure|go|ready|i'm ready|let's go|lets go"))):
        return ""
    opening = pattern("asks_to_start", re.IGNORECASE).match(unaccented(line))
    return line[opening.end() :] if opening else line if opens_with_a_label(line) else None


def plan_for(kit: Kit, set_up: str, sent: Sent) -> Plan:
    """Raises Invalid if it cannot be followed."""
    set_up, with_the_card = re.subn(re.escape(_("with my card")), ";", set_up, count=1, flags=re.IGNORECASE)
    wanted, sent = read_set_up(kit, set_up), sent if with_the_card else Sent()
    with speaking(wanted.language):
        name, about = (
            wanted.name or sent.player_name or _("You"),
            wanted.about or shortened(sent.persona, LONGEST_ABOUT),
        )
    beside = (
        [Player(sent.card_name, "keeper", about=shortened(sent.card, LONGEST_ABOUT))]
        if _seats_a_card(kit, sent)
        else []
    )
    plan = Plan.of(kit.rules.id, [Player(name, role=wanted.role, about=about), *beside, *wanted.software()], wanted)
    return replace(plan, premise=shortened(one_line(f"{wanted.premise or ''} {sent.world}"), LONGEST_PREMISE))


def is_a_command(line: str) -> bool:
    return _asks_for_options(line) or bool(command_in(line)) or not words(line)


def draft_ended(pack: OwnPack) -> str:
    if pack.status == "ready":
        return _(
            "**Type `start` to begin, or say what to change.** To play this world again, use `pack={id}`.", id=pack.id
        )
    return _("{why}. **Type `start` to play in your world all the same,** or say what to change.", why=pack.undrafted)


def _offer(kit: Kit, sent: Sent) -> str:
    rows = (
        (sent.card_name, sent.card if _seats_a_card(kit, sent) else ""),
        (_("Your character"), sent.persona),
        (_("The world"), sent.world),
    )
    if not (shown := tuple((label, shortened(text, _LONGEST_OFFERED)) for label, text in rows if text)):
        return ""
    sheet = markdown.sheet(Sheet(_("Your frontend has sent these"), shown), page.escaped)
    return _("{sheet}\n\nTo play with them, type `start with my card`.\n\n", sheet=sheet)


def _seats_a_card(kit: Kit, sent: Sent) -> bool:
    return bool(sent.card) and kit.rules.max_players > 1


def _asks_for_options(line: str) -> bool:
    return words(line) in map(words, phrases(_("options|settings|set up|setup")))


def answer(kit: Kit, line: str, sent: Sent) -> str:
    """For a line that starts nothing."""
    if _asks_for_options(line):
        return reminder(markdown.sheet(ways_to_set_up(kit), page.escaped))
    command = command_in(line)
    if command == Command("rules") or (not command and sounds_like_a_question(line)):
        return reminder(markdown.sheet(rules_of(kit), page.escaped))
    return welcome(kit, sent) if command or language_shown(line) else reminder(_("No game has begun yet."))


def reminder(said: str) -> str:
    return _("{said}\n\n**Type `start` to begin,** with any `options` after it.", said=said)
