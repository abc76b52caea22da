"""What a table knows of its campaign, for its players and for a model."""

from collections.abc import Iterator

from gm.base.language import _
from gm.story.display import Sheet
from gm.table import seasons
from gm.table.table import Table
from rules.kernel.episodes import Episode
from rules.kernel.seating import KEEPER
from rules.kernel.series import left_open


def episode_of(table: Table) -> Episode | None:
    """As it stands now, without what has crossed a line since."""
    episode: Episode | None = table.position.state.flow.episode
    return episode


def earlier_games(table: Table) -> Sheet | None:
    episode = episode_of(table)
    told = [text for text in (episode.recaps if episode else ()) if text]
    told = told or [memory.text for memory in table.memories if memory.kind == "ending"][-1:]
    rows = [(_("Last time"), text) for text in told[-1:]] + [(_("Before that"), text) for text in told[-2:-1]]
    return Sheet(_("Previously"), tuple(rows)) if rows else None


def sheet(table: Table, seat: str | None) -> Sheet:
    if not (episode := episode_of(table)):
        return earlier_games(table) or Sheet(_("Campaign"), (("", _("This game is in no campaign.")),))
    earlier = earlier_games(table)
    secrets = [(_("For the Keeper alone"), text) for text in table.founding.secrets if seat == KEEPER]
    return Sheet(episode.campaign, (*(earlier.rows if earlier else ()), *rows(table), *secrets))


def rows(table: Table) -> Iterator[tuple[str, str]]:
    if not (episode := episode_of(table)):
        return
    if season := episode.season:
        told = {"game": season.game, "length": season.length, "clock": season.clock, "of": season.size}
        stands = _("This is game {game} of {length}, and the clock stands at {clock} of {of}.", **told)
        yield _("The adversary"), f"{season.adversary}. {season.about} {stands}"
    yield from [(_("This time"), seasons.heading(episode.heading))] if episode.heading else ()
    yield from ((seasons.kinds()[each.kind], each.text) for each in left_open(table.position.state, ()) if each.text)
    for seat in table.game.seats:
        if (hero := episode.hero_in(seat)) and (marks := [each for each in hero.marks if each.text]):
            yield seat.name, " ".join(seasons.mark(each.kind, each.name, each.text) for each in marks)
    yield from ((_("The organiser's note"), text) for text in episode.notes if text)
