"""The house Keeper's words, which are the pack's."""

from collections.abc import Sequence

from gm.kit import Boundaries, _, fresh, shortened
from rules.dark_rituals.bot.reflexes import Turn
from rules.dark_rituals.context import LONGEST_PASSAGE, Context
from rules.kernel.slots import SLOT, fill


class House:
    def __init__(self, context: Context, boundaries: Boundaries) -> None:
        self.context = context
        self.boundaries = boundaries

    def passage(self, turn: Turn) -> str:
        """One that the table has not heard lately, and that keeps clear of its lines and veils."""
        slots = {name: turn.ask.data.get(name, "") for name in ("who", "by")}
        welcome = [line for line in self._lines(turn) if not self.boundaries.touched_by(fill(line, slots))]
        if not welcome:
            return _("The moment passes without a word.") if turn.ask.key == "narrate" else _("We shall see.")
        heard = [line for line in welcome if any(max(SLOT.split(line), key=len) in text for text in turn.view.told)]
        return shortened(fill(fresh(welcome, turn.chance, heard), slots), LONGEST_PASSAGE)

    def _lines(self, turn: Turn) -> Sequence[str]:
        data, story, field = turn.ask.data, self.context.pack.story, self.context.fields[turn.view.encounter]
        if turn.ask.key == "taunt":
            return story.voices[turn.view.figure(turn.view.speaker or "").card.id].lines[data["mood"]]
        if data["beat"] == "won":
            return [field.recast(force.won) for force in field.encounter.forces if force.id == data["card"]]
        if data["beat"] == "delivered":
            return [field.recast(each.delivered) for each in field.encounter.treasures if each.id == data["card"]]
        return story.beats[data["beat"]]
