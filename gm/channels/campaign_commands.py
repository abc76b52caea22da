"""A campaign's page, and its organiser's tools, for frontends that have only words."""

from collections.abc import Iterator

from gm import server
from gm.base.errors import Forbidden, Invalid
from gm.base.language import _, listed, phrases
from gm.base.text import folded, one_line
from gm.kit.common_words import yes_or_no
from gm.server import MemberChange, RequestContext, SeasonChange
from gm.server.campaign_schemas import Campaign, Kept
from gm.story.display import Sheet, Shown
from gm.table import seasons

# Of the chronicle, and of the cast.
_MOST_SHOWN = 8


def carry_out(context: RequestContext, campaign_id: str, line: str, *, organiser: bool = True, you: str = "") -> Shown:
    """With no words, it shows the campaign. `you` is the name of the member who typed them."""
    typed, _space, rest = one_line(line).partition(" ")
    verb = next((verb for verb, ways in _verbs().items() if folded(typed.rstrip(":")) in ways), None)
    campaign, (first, _space, text) = server.read_campaign(context, campaign_id), rest.partition(" ")
    if not typed:
        return Sheet(campaign.name, tuple(_rows(campaign, organiser=organiser)))
    if verb and not (organiser or (verb == "retire" and not rest)):
        raise Forbidden("host_needed", _("Only the campaign's organiser may do that."))
    match verb:
        case "note" | "secret":
            return _("Noted, as {id}.", id=server.add_note(context, campaign_id, rest, secret=verb == "secret").id)
        case "edit":
            server.edit_memory(context, campaign_id, first.rstrip(":"), text=text)
        case "close":
            server.edit_memory(context, campaign_id, rest, gone=True)
        case "forget":
            server.forget_memory(context, campaign_id, rest)
        case "retire":
            server.change_member(context, campaign_id, _hero_of(campaign, rest or you), MemberChange(retire=True))
        case "length" if rest.isdecimal():
            server.change_campaign(context, campaign_id, season=SeasonChange(length=int(rest[:4])))
        case "growth" if yes_or_no(rest) is not None:
            server.change_campaign(context, campaign_id, season=SeasonChange(growth=yes_or_no(rest)))
        case "adversary":
            name, _colon, about = rest.partition(":")
            server.change_campaign(context, campaign_id, season=SeasonChange(adversary=(name, about)))
        case _:
            raise Invalid("bad_option", _("I could not make that out. {ways}", ways=_ways()))
    return _("Done. It holds from the next game.")


def is_a_command(line: str) -> bool:
    typed = folded(line.partition(" ")[0].rstrip(":"))
    return not typed or any(typed in ways for ways in _verbs().values())


def _verbs() -> dict[str, tuple[str, ...]]:
    return {
        "note": phrases(_("note")),
        "secret": phrases(_("secret")),
        "edit": phrases(_("edit")),
        "close": phrases(_("close")),
        "forget": phrases(_("forget")),
        "retire": phrases(_("retire")),
        "length": phrases(_("length")),
        "growth": phrases(_("growth")),
        "adversary": phrases(_("adversary")),
    }


def _ways() -> str:
    return _(
        "After the command, put: note TEXT; secret TEXT; edit 1.3 TEXT; close 1.3; forget 1.3; retire NAME; length 6; "
        "growth no; or adversary NAME: who they are."
    )


def _hero_of(campaign: Campaign, name: str) -> str:
    playing = [each for each in campaign.members if each.hero]
    for member in playing:
        if folded(member.name) == folded(name) or (not name and len(playing) == 1):
            return member.id
    names = listed(each.name for each in playing) if playing else _("nobody")
    raise Invalid("bad_name", _("Name a member who has a hero: {names}.", names=names))


def _rows(campaign: Campaign, *, organiser: bool) -> Iterator[tuple[str, str]]:
    def numbered(label: str, kept: Kept) -> tuple[str, str]:
        return f"{label} ({kept.id})" if organiser else label, kept.text

    if season := campaign.season:
        told = {"number": season.number, "game": season.game, "length": season.length}
        yield _("Season {number}", **told), _("Next is game {game} of {length}.", **told)
        if season.adversary:
            clock = _("The clock stands at {clock} of {size}.", clock=season.clock, size=season.size)
            yield season.adversary, f"{season.about} {clock}".strip()
        yield from [(_("Next time"), season.heading)] if season.heading else ()
    yield from (numbered(_("Game {n}", n=each.tale), each) for each in campaign.chronicle[-_MOST_SHOWN:])
    yield from (numbered(seasons.kinds()[each.kind], each) for each in campaign.threads if not each.gone)
    for member in campaign.members:
        if hero := member.hero:
            yield f"{member.name}: {hero.title}", hero.text
            yield from (numbered(f"{seasons.kinds()[each.kind]} {each.name}".strip(), each) for each in hero.marks)
    yield from (numbered(each.name, each) for each in campaign.cast[:_MOST_SHOWN])
    labels = {"note": _("Note"), "secret": _("For the Keeper alone")}
    yield from (numbered(labels[each.kind], each) for each in campaign.notes if organiser or each.kind == "note")
    yield from [(_("To change it"), _ways())] if organiser else ()
