"""Reads how a game is to be set up, from words such as `as Ada with 2 bots, violence=heroic, without spiders`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from gm.base.errors import Invalid
from gm.base.language import ENGLISH, _, language_code, phrases, speaking, spoken
from gm.base.patterns import as_written, pattern
from gm.base.text import folded, one_line, shortened, unaccented, words
from gm.catalog.founding import Player, new_table, typed_options
from gm.catalog.installation import installed, is_a_library_id
from gm.catalog.voices import USUAL
from gm.kit.parts import Kit
from gm.reading.languages import language_shown
from gm.story.care import Care
from gm.story.display import Sheet
from rules.kernel.shapes import Flag, Json, Number, One, Shape

_FREE_TEXT = ("premise", "about")
_OWN_KEYS = (
    "name",
    "role",
    "bots",
    "companions",
    "language",
    "seed",
    "line",
    "veil",
    "pack",
    "voice",
    "style",
    "campaign",
    *_FREE_TEXT,
)
_KEY_AND_VALUE = re.compile(r"([\w-]+) ?= ?([\"“„][^\"”]*[\"”]|[^\s,;]+)")
# Each pattern, in the order in which they are tried, and the key that it gives.
_CLAUSES = {
    "bots": "bots",
    "companions": "companions",
    "without": "line",
    "in_a_language": "language",
    "as_someone": "name",
}


@dataclass(frozen=True)
class SetUp:
    name: str
    role: str | None
    bots: int
    companions: int
    options: Json
    language: str
    seed: str | None
    care: Care
    pack: str | None = None
    voice: str | None = None
    style: str | None = None
    premise: str | None = None
    about: str = ""
    # By its name.
    campaign: str = ""

    def software(self) -> list[Player]:
        return [Player(played_by="keeper")] * self.companions + [Player(played_by="bot")] * self.bots


def read_set_up(kit: Kit, typed: str) -> SetUp:
    """Raises Invalid for anything that it would have to guess at. The game is in the language of the words."""
    with speaking(language_shown(typed) or spoken()):
        return _read(kit, typed)


def _read(kit: Kit, typed: str) -> SetUp:
    pairs, rest = _pairs(kit, one_line(typed))
    fillers = (*phrases(_("with|and|please|the|a|new|game|of|playing|now")), *words(kit.title()))
    if left := [word for word in words(rest) if word not in fillers]:
        message = _("I could not make out “{words}” as a way to set the game up.", words=shortened(" ".join(left), 80))
        raise Invalid("bad_option", f"{message} {_('To describe your character, end with about: and a few words.')}")
    own = {key: value for key, value in pairs if key in _OWN_KEYS}
    pack = None if is_a_library_id(own.get("pack", "")) else installed().pack(own.get("pack"), kit)
    installed().voice(own.get("voice"), kit)
    return SetUp(
        name=own.get("name", ""),
        role=own.get("role"),
        bots=_count(own.get("bots", "0")),
        companions=_count(own.get("companions", "0")),
        options=typed_options(kit, [f"{key}={value}" for key, value in pairs if key not in _OWN_KEYS]),
        language=language_code(own.get("language", pack.language if pack and spoken() == ENGLISH else spoken())),
        seed=own.get("seed"),
        care=Care().with_more(_all("line", pairs), _all("veil", pairs)),
        pack=own.get("pack"),
        voice=own.get("voice"),
        style=own.get("style"),
        premise=own.get("premise"),
        about=own.get("about", ""),
        campaign=own.get("campaign", ""),
    )


def rules_of(kit: Kit) -> Sheet:
    """For before there is a table. They are worded for one player, with the usual options."""
    return new_table(kit.rules.id, [Player(_("You"))], language=spoken()).guide.rules()


def ways_to_set_up(kit: Kit) -> Sheet:
    meanings, rules = kit.settings_help(), kit.rules
    rows = [
        (f"{each.shape.name}={_values(each.shape, each.default)}", meanings[each.shape.name]) for each in rules.settings
    ]
    if len(rules.roles) > 1:
        rows.append(("role=" + " / ".join(rules.roles), _("Your part. The Keeper takes any that nobody does.")))
    if rules.max_players > 1:
        rows.append((_("with 2 bots, with 1 companion"), _("More players. The Keeper's model plays a companion.")))
    rows += [(f"pack={name}", pack.about or pack.title) for name, pack in installed().packs(kit).items()]
    rows.append(
        ("voice=" + " / ".join([USUAL, *installed().voices_for(kit)]), _("The manner that a model narrates in."))
    )
    rows += [
        (_("premise: a heist in a drowned Venice"), _("A world of your own. It runs to the end, so put it last.")),
        (_("about: a smuggler with a debt"), _("Your own character, likewise.")),
        (
            "style=" + _('"short and scary"'),
            _("The length, tone and pace that you want of a model."),
        ),
        (_("campaign=Thursdays"), _("In a chat: your hero and your story carry on from one game to the next.")),
        (_("without spiders"), _("A line: it is left out of the story. With veil=drowning, it is never described.")),
        (_("in Polish"), _("The language to play in. Most games have it only from a model.")),
        (_("seed=anything"), _("The same seed gives the same deal.")),
    ]
    return Sheet(_("Options"), tuple(rows))


def _pairs(kit: Kit, typed: str) -> tuple[list[tuple[str, str]], str]:
    """Each clause as a key and its value, and the words that belong to none."""
    pairs: list[tuple[str, str]] = []
    roles = {tuple(words(role)): role for role in kit.rules.roles}
    roles |= {tuple(words(way)): role for role in kit.rules.roles if role == "keeper" for way in phrases(_("keeper"))}

    def take(key: str, value: str) -> str:
        pairs.append((folded(key), value.strip('"“„” ') if value[-1:] in '"”' else value.rstrip(".! ")))
        return ";"

    def part(said: str) -> tuple[str, str]:
        role = roles.get(tuple(word for word in words(said) if word not in phrases(_("the|a"))))
        return ("role", role) if role else ("name", said)

    typed, *labelled = _labels().split(typed)
    for label, text in zip(labelled[::2], labelled[1::2], strict=True):
        pairs.append(("about" if folded(label) in ("about", folded(_("about"))) else "premise", text.strip(" ;,")))
    typed = _KEY_AND_VALUE.sub(lambda found: take(found[1], found[2]), typed)
    for clause, key in _CLAUSES.items():
        kept, at = [], 0
        for found in pattern(clause, re.IGNORECASE).finditer(unaccented(typed)):
            said = as_written(found, typed, "value")
            kept += [typed[at : found.start()], take(*part(said)) if key == "name" else take(key, said)]
            at = found.end()
        typed = "".join([*kept, typed[at:]])
    return pairs, typed


def opens_with_a_label(line: str) -> bool:
    """Such a line sets a game up, with or without a word to start it."""
    return _labels().match(line) is not None


def _labels() -> re.Pattern[str]:
    return re.compile(rf"\b({'|'.join(map(re.escape, (*_FREE_TEXT, _('premise'), _('about'))))}) ?:", re.IGNORECASE)


def _all(key: str, pairs: Sequence[tuple[str, str]]) -> list[str]:
    return [value for named, value in pairs if named == key]


def _count(typed: str) -> int:
    for language in (spoken(), ENGLISH):
        with speaking(language):
            # Translators: the numbers from 0 to 9, in order. Each may have several words, with spaces between.
            numbers = _("no|one a|two|three|four|five|six|seven|eight|nine").split("|")
        for count, ways in enumerate(numbers):
            if folded(typed) in words(ways):
                return count
    if typed.isdecimal() and len(typed) <= 2:
        return int(typed)
    raise Invalid("bad_option", _("How many? Give a number, as in: with 2 bots."))


def _values(shape: Shape, default: object) -> str:
    """The default comes first."""
    match shape:
        case One():
            return " / ".join(sorted((choice.value for choice in shape.choices), key=lambda value: value != default))
        case Number():
            return _("{least} to {most}", least=shape.least, most=shape.most)
        case Flag():
            return _("yes / no") if default else _("no / yes")
    return "…"
