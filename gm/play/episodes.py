"""What a campaign hands on to a new table. It is bounded, so records and prompts do not grow with the campaign."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, get_args
from zlib import crc32

from sqlalchemy import Connection

from content import seasons as written
from gm.base.text import folded
from gm.catalog.founding import Player
from gm.kit.parts import Kit
from gm.store import campaigns, members
from gm.store.campaigns import Campaign, Remembered, SeasonState
from gm.store.members import Member
from gm.story.care import Boundaries
from rules.kernel.episodes import Episode, Hero, Mark, MarkKind, Season, Thread, ThreadKind
from rules.kernel.memory import Memory
from rules.kernel.slots import fill

MOST_MEMBERS = 40
MOST_NOTES = 20
# Of each kind, for one hero.
MOST_MARKS = 2
TALES_RECALLED = 3
_OLDER_RECALLED = 24
_THREADS_RECALLED = 5
_MARKS_READ = 600
_KEEPSAKE_LINES = 3


class Brought(NamedTuple):
    """The arguments for `new_table` that a campaign decides."""

    players: Sequence[Player]
    memories: Sequence[Memory] = ()
    episode: Episode | None = None
    secret_notes: Sequence[str] = ()


@dataclass(frozen=True)
class Inheritance:
    campaign: Campaign
    memories: list[Memory]
    members: list[Member]
    recaps: list[Remembered]
    threads: list[Remembered]
    marks: list[Remembered]
    notes: list[Remembered]

    def for_a_game(self, kit: Kit, language: str, players: Sequence[Player], *, own_world: bool) -> Brought:
        campaign, state = self.campaign, self.campaign.season or SeasonState()
        if not (series := kit.rules.series):
            return Brought(players, self.memories)
        seated = [self._with_their_hero(player) for player in players]
        by_name = {member.id: each for each in seated if (member := members.named(self.members, each.name))}
        # Whoever claims an open seat may be any of them.
        coming = [each for each in self.members if each.id in by_name or any(player.open for player in players)]
        adversary = self._adversary(kit.rules.id, language, own_world) if state.length else None
        season = season_of(state, adversary) if adversary else None
        heading = state.heading if season and series.tells_a_story else None
        threads = self._threads(state)
        episode = Episode(
            campaign=campaign.name,
            number=campaign.tales + 1,
            recaps=tuple(each.memory.text for each in self.recaps),
            heroes=tuple(self._hero(member, kit.rules.id, by_name.get(member.id)) for member in coming),
            threads=threads,
            notes=tuple(each.memory.text for each in self.notes if each.memory.kind == "note"),
            season=season,
            heading=heading,
            growth=state.growth,
            script=_script(language, campaign.tales, threads)
            | (_seasons_script(adversary, season) if adversary and season else {}),
        )
        secret = [each.memory.text for each in self.notes if each.memory.kind == "secret"]
        return Brought(seated, self.memories, episode, secret)

    def _with_their_hero(self, player: Player) -> Player:
        member = members.named(self.members, player.name) if player.played_by == "person" else None
        return replace(player, about=member.hero.description) if member and member.hero and not player.about else player

    def _hero(self, member: Member, game: str, seat: Player | None) -> Hero:
        """Someone new inherits the last keepsake."""
        hero = member.hero if member.hero and (not seat or seat.about == member.hero.description) else None
        theirs = [each.memory for each in self.marks if each.memory.card.startswith(f"{member.id}.")]
        own = [each for each in theirs if each.card == member.owner_of_marks() and hero is member.hero]
        own += [] if any(each.kind == "keepsake" for each in own) else [m for m in theirs if m.kind == "keepsake"][-1:]
        heading = self.campaign.season.heading if self.campaign.season else None
        own = [each for each in own if not (each.kind == "scar" and heading and heading.purpose == "rest")]
        marks = tuple(
            Mark(kind, each.name, each.text) for kind in get_args(MarkKind) for each in own if kind == each.kind
        )
        if not hero:
            return Hero(f"@{member.name}", marks=marks)
        picks = hero.picks.get(game, {})
        return Hero(f"@{member.name}", hero.description, hero.title, hero.text, picks, marks, len(hero.tales))

    def _threads(self, state: SeasonState) -> tuple[Thread, ...]:
        """The one that was sought out comes first, or else the oldest that was not put off last time."""
        gone = {folded(each.name) for each in self.memories if each.gone}
        threads = [
            Thread(kind, each.memory.name, each.memory.text, each.id)
            for each in self.threads
            for kind in get_args(ThreadKind)
            if kind == each.memory.kind and folded(each.memory.name) not in gone
        ]
        sought = state.heading.who if state.heading else ""
        return tuple(sorted(threads, key=lambda each: (each.who != sought, each.id == state.thread)))

    def _adversary(self, game: str, language: str, own_world: bool) -> written.Adversary:
        state, known = self.campaign.season or SeasonState(), written.adversaries(language)
        touches = Boundaries(self.campaign.care).touched_by
        fitting = [each for each in known.values() if game in each.games and not own_world]
        anywhere = [each for each in known.values() if not each.games and each.id != written.OWN]
        if state.adversary:
            script = next((each for each in fitting + anywhere if each.id == state.script), known[written.OWN])
            return replace(script, name=state.adversary, about=state.about)
        met = [script for script, _name, _ending in state.earlier]
        welcome = [each for each in fitting + anywhere if not touches(f"{each.name}. {each.about}")] or anywhere
        salt = f"{self.campaign.name} {state.number}"
        return min(welcome, key=lambda each: (met.count(each.id), not each.games, crc32(f"{salt} {each.id}".encode())))


def inheritance(db: Connection, campaign: Campaign) -> Inheritance:
    return Inheritance(
        campaign,
        campaigns.recalled(db, campaign.id, TALES_RECALLED, _OLDER_RECALLED),
        members.of(db, campaign.id),
        campaigns.latest(db, campaign.id, ["recap"], TALES_RECALLED),
        campaigns.latest(db, campaign.id, get_args(ThreadKind), _THREADS_RECALLED),
        campaigns.latest(db, campaign.id, get_args(MarkKind), _MARKS_READ),
        campaigns.latest(db, campaign.id, ["note", "secret"], MOST_NOTES),
    )


def season_of(state: SeasonState, adversary: written.Adversary | None = None) -> Season:
    """As its next game finds it."""
    who = (adversary.name, adversary.about, adversary.id) if adversary else (state.adversary, state.about, state.script)
    season = Season(state.number, min(state.played + 1, state.length), state.length, state.clock, *who)
    return replace(season, clock=min(season.clock, season.size))


def _seasons_script(adversary: written.Adversary, season: Season) -> dict[str, str]:
    later = adversary.openings[season.standing]
    opening = adversary.last[season.standing] if season.is_last else later[season.game % len(later)]
    script = {"opening": adversary.first if season.game == 1 else opening}
    script["sign"] = "".join(adversary.signs[season.game - 1 : season.game])
    if season.is_last:
        script |= {
            "confrontation": adversary.confrontation,
            **{str(how): text for how, text in adversary.endings.items()},
        }
    return {key: fill(text, {"name": season.adversary}) for key, text in script.items()}


def _script(language: str, played: int, threads: Sequence[Thread]) -> dict[str, str]:
    """Each game takes the next of each list, so that none comes round early."""
    lines = written.threads(language)

    def taken(some: Sequence[str], at: int) -> str:
        return some[at % len(some)]

    script = {f"keepsake {n}": taken(lines.keepsakes, played * _KEEPSAKE_LINES + n) for n in range(_KEEPSAKE_LINES)}
    script |= {
        "rivals lose": taken(lines.rematch["defeat"], played),
        "rivals win": taken(lines.rematch["victory"], played),
    }
    for thread in threads[:1]:
        scenes = lines.scenes[thread.kind]
        script |= {key: fill(text, {"who": thread.who}) for key, text in vars(scenes[played % len(scenes)]).items()}
    return script
