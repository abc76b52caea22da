"""The house Keeper: it tells each moment from the pack, and stands in for the survivor with the bot."""

from collections.abc import Sequence

from gm.kit import Boundaries, _, fresh, welcome
from rules.kernel.decision import Decision
from rules.unbroken.bot import Survivor, Turn
from rules.unbroken.context import KEEPER, Context
from rules.unbroken.telling import SPOKEN


class House:
    def __init__(self, context: Context, boundaries: Boundaries) -> None:
        self.context = context
        self.boundaries = boundaries
        self.bot = Survivor(context)

    def decide(self, turn: Turn) -> Decision:
        return (
            Decision("tell", {"text": self.tell(turn)}) if turn.seat == KEEPER else Decision(self.bot.choose(turn).kind)
        )

    def tell(self, turn: Turn) -> str:
        lines = welcome(self.written(turn), self.boundaries)
        return fresh(lines, turn.chance, turn.view.story.recent) if lines else _discreetly(turn.ask.data["beat"])

    def written(self, turn: Turn) -> Sequence[str]:
        """The pack's ways to tell this moment."""
        pack, view, beat = self.context.pack, turn.view, turn.ask.data["beat"]
        level = pack.levels[view.run.level - 1]
        if beat == "arrive":
            return level.arrivals
        if beat == "escape":
            return [f"{line} {self.context.characters[view.run.character].escape}" for line in pack.house.escapes]
        if view.run.ending == "starved":
            return [level.starved]
        monster = self.context.monsters[view.run.monster]
        lines: dict[str, Sequence[str]] = {
            "meet": [monster.voice.meet],
            "bloodied": [monster.voice.bloodied],
            "reply": monster.voice.replies,
            "slain": [monster.slain],
            "tricked": [monster.trick.text] if monster.trick else [],
            "death": [monster.kills],
        }
        return lines[beat]


def _discreetly(beat: str) -> str:
    if beat in SPOKEN:
        return _("You will go no further.")
    return {
        "arrive": _("You climb, and go on in the dark."),
        "slain": _("It is over, and you are the one still standing."),
        "tricked": _("It looks the other way, and you are past."),
        "death": _("This is as far as you get."),
        "escape": _("You are out."),
    }[beat]
