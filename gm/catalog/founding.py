"""Opens a new table from what its host asked for."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from content.faults import PackError
from content.loader import PinnedPack, built_in
from gm.base.errors import Invalid, TablekeeperError
from gm.base.language import ENGLISH, _, language_code, phrases, speaking
from gm.base.text import folded, one_line
from gm.catalog.games import kit_for
from gm.catalog.voices import Voice
from gm.kit.parts import Kit
from gm.story.care import Care
from gm.story.care.boundaries import Boundaries, welcome_part
from gm.table.asides import LONGEST_NAME, check_name
from gm.table.care.agreeing import at_the_founding
from gm.table.history import LONGEST_PREMISE, LONGEST_STYLE, Founding
from gm.table.table import Table
from gm.table.world import NO_MODEL
from rules.kernel.characters import LONGEST_ABOUT
from rules.kernel.episodes import Episode
from rules.kernel.memory import Memory
from rules.kernel.seats import PlayedBy, Seat
from rules.kernel.shapes import Flag, Json, Number

LONGEST_SEED = 200

# No look-alike characters, since people copy these by eye.
ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


@dataclass(frozen=True)
class Player:
    """A seat to fill. Software or an open seat with no name is given one by the game."""

    name: str = ""
    played_by: PlayedBy = "person"
    role: str | None = None
    open: bool = False
    about: str = ""


def new_table(
    game: str,
    players: Sequence[Player],
    options: Mapping[str, object] | None = None,
    *,
    seed: str | None = None,
    language: str = ENGLISH,
    care: Care | None = None,
    deadline_seconds: int | None = None,
    memories: Sequence[Memory] = (),
    pack: PinnedPack | None = None,
    voice: Voice | None = None,
    style: str | None = None,
    premise: str | None = None,
    undrafted: str = NO_MODEL,
    episode: Episode | None = None,
    secret_notes: Sequence[str] = (),
) -> Table:
    """With a `premise` and no pack, `undrafted` is why there is none."""
    kit = kit_for(game)
    if voice:
        offered = {setting.shape.name for setting in kit.rules.settings}
        options = {name: value for name, value in voice.options.items() if name in offered} | dict(options or {})
        with speaking(language_code(language)):
            ours = {"blood": _("blood"), "corpses": _("corpses"), "torture": _("torture")}
        care = (care or Care()).with_more(*([ours.get(t, t) for t in topics] for topics in (voice.lines, voice.veils)))
    if seed is not None and not 0 < len(seed := one_line(seed)) <= LONGEST_SEED:
        raise Invalid("bad_seed", _("A seed must have 1 to {longest} characters.", longest=LONGEST_SEED))
    if len(style := one_line(style or "")) > LONGEST_STYLE:
        raise Invalid("bad_option", _("A style may have {longest} characters.", longest=LONGEST_STYLE))
    language, care = language_code(language), care or Care()
    premise, undrafted = checked_premise(premise or ""), undrafted if premise and not pack else ""
    pack = pack or built_in_pack(kit, language, plain=bool(premise and kit.pack_format.plain))
    founding = Founding(
        id=new_id(),
        game=kit.rules.id,
        rules_version=kit.rules.rules_version,
        seed=secrets.token_hex(16) if seed is None else seed,
        seed_chosen=seed is not None,
        players=seated(kit, players),
        options=dict(options or {}),
        language=language,
        open_seats=tuple(f"p{number}" for number, player in enumerate(players, 1) if player.open),
        care=care,
        withheld=at_the_founding(kit, pack, language, care, memories, episode),
        deadline_seconds=deadline_seconds,
        memories=tuple(memories),
        manner=voice.manner if voice else "",
        style=style,
        premise=welcome_part(premise, Boundaries(care)),
        undrafted=undrafted,
        episode=episode,
        secrets=tuple(secret_notes),
    )
    return Table(kit, founding, pack)


def checked_premise(premise: str) -> str:
    if len(premise := one_line(premise)) > LONGEST_PREMISE:
        raise Invalid("bad_option", _("A premise may have {longest:,} characters.", longest=LONGEST_PREMISE))
    return premise


def checked_about(about: str) -> str:
    if len(about := one_line(about)) > LONGEST_ABOUT:
        raise Invalid(
            "bad_option", _("A character's description may have {longest:,} characters.", longest=LONGEST_ABOUT)
        )
    return about


def new_id() -> str:
    return "".join(secrets.choice(ID_LETTERS) for _letter in range(8))


def built_in_pack(kit: Kit, language: str = ENGLISH, *, plain: bool = False) -> PinnedPack:
    try:
        return built_in(kit.rules.id, kit.pack_format, language, plain=plain)
    except PackError as error:
        raise TablekeeperError(_("The pack for {game} is damaged: {error}.", game=kit.rules.id, error=error)) from None


def check_player_count(kit: Kit, count: int) -> None:
    most = kit.rules.max_players
    if not 1 <= count <= most:
        many = _("1 to {most} players", most=most) if most > 1 else _("one player")
        message = _("{game} is for {many}, not {n}.", game=kit.title(), many=many, n=count)
        raise Invalid("wrong_player_count", message)


def seated(kit: Kit, players: Sequence[Player]) -> tuple[Seat, ...]:
    check_player_count(kit, len(players))
    seats: list[Seat] = []
    for number, player in enumerate(players, 1):
        name, role = one_line(player.name), folded(player.role or kit.rules.roles[0]).strip()
        check_name(name, [seat.name for seat in seats])
        if player.played_by == "person" and not (name or player.open):
            raise Invalid("bad_name", _("A player's name must have 1 to {longest} characters.", longest=LONGEST_NAME))
        if player.open and player.played_by != "person":
            raise Invalid("bad_seat", _("An open seat is for a person, so it cannot be played by software."))
        if role not in kit.rules.roles:
            roles = ", ".join(kit.rules.roles)
            message = _("There is no role '{role}'. The roles are: {roles}.", role=role, roles=roles)
            raise Invalid("no_such_role", message)
        seats.append(Seat(f"p{number}", name, role, player.played_by, checked_about(player.about)))
    return tuple(seats)


def typed_options(kit: Kit, typed: Iterable[str]) -> Json:
    """Reads `name=value` pairs. A value that fits no shape is left for the rules to refuse by name."""
    shapes = {setting.shape.name: setting.shape for setting in kit.rules.settings}
    truth = dict.fromkeys(phrases(_("true|yes|on|1")), True) | dict.fromkeys(phrases(_("false|no|off|0")), False)
    options: Json = {}
    for pair in typed:
        name, equals, value = (part.strip() for part in folded(one_line(pair)).partition("="))
        name = name.replace("-", "_").replace(" ", "_")
        if isinstance(shapes.get(name), Flag):
            options[name] = truth.get(value, value) if equals else True
        elif isinstance(shapes.get(name), Number) and value.isdecimal():
            options[name] = int(value[:12])
        else:
            options[name] = value
    return options
