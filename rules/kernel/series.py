"""What a game supplies to be played in a campaign's seasons, and where it lets them in."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic

from rules.kernel.episodes import Episode, Legacy, Result, Thread
from rules.kernel.shapes import Choice, Json
from rules.kernel.steps import C, Frame, Play, S, State

INTERLUDE, KEEPSAKE = "season_interlude", "season_keepsake"


class Series(ABC, Generic[C, S]):
    # Threads come back in it, the adversary is met, and its players choose where to go next.
    tells_a_story: ClassVar[bool] = False
    # How often keepsakes may help in one game, between all of its heroes.
    most_helps: ClassVar[int] = 1

    @abstractmethod
    def players(self, context: C, state: S) -> Sequence[str]: ...

    @abstractmethod
    def result(self, result: Json) -> Result: ...

    @abstractmethod
    def help(self, play: Play[C, S], seat: str) -> None: ...

    def help_all(self, play: Play[C, S]) -> None:
        for seat in self.players(play.context, play.state):
            self.help(play, seat)

    def hinder(self, play: Play[C, S]) -> None:
        """The whole party."""

    def prepare(self, context: C, state: S, episode: Episode) -> None:
        """Changes a fresh deal, in place."""

    def places(self, context: C, state: S) -> Sequence[Choice]:
        """Where a later game could start."""
        return ()


def interlude(state: State) -> list[Frame]:
    """For a story game: once its players are ready, and between the stages of their journey."""
    return [Frame(INTERLUDE)] if state.flow.episode else []


def hard_moment(state: State, *seats: str) -> list[Frame]:
    """When a keepsake would be welcome."""
    return [Frame(KEEPSAKE, {"seat": seat}) for seat in seats] if state.flow.episode else []


def left_open(state: State, closed: Sequence[str]) -> list[Thread]:
    """The threads that this game has neither settled nor closed."""
    episode, legacy = state.flow.episode, state.flow.legacy
    threads = episode.threads[legacy.thread == "settled" :] if episode and legacy else ()
    return [each for each in threads if each.id not in closed]


def in_a_campaign(state: State) -> tuple[Episode, Legacy]:
    assert state.flow.episode and state.flow.legacy
    return state.flow.episode, state.flow.legacy


def note(state: State, **changes: Any) -> None:
    state.flow.legacy = replace(in_a_campaign(state)[1], **changes)
