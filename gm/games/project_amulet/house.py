"""The house Keeper tells each moment from the pack's own lines."""

from collections.abc import Sequence

from gm.kit import Boundaries, fresh, quoted_in, shortened, welcome
from rules.kernel.decision import Decision
from rules.project_amulet import bot
from rules.project_amulet.bot import Turn
from rules.project_amulet.context import LONGEST_PASSAGE, Context
from rules.project_amulet.level import Generator
from rules.project_amulet.pack import AMULET
from rules.project_amulet.puppeteer import choose_prey, rule_on_ruse


class House:
    def __init__(self, context: Context, boundaries: Boundaries) -> None:
        self.context = context
        self.boundaries = boundaries

    def decide(self, turn: Turn) -> Decision:
        if turn.ask.key == "narrate":
            return Decision("tell", {"text": self.telling(turn)})
        if turn.ask.key == "ruse":
            return rule_on_ruse(self.context, turn)
        return choose_prey(turn) if turn.ask.key == "hunt" else bot.decide(self.context, turn)

    def telling(self, turn: Turn, entrance: str = "") -> str:
        """`entrance` takes the place of the pack's line for the first foe in a new room."""
        material = self._arrival(turn, entrance) if turn.ask.data["beat"] in ("level", "room") else self._material(turn)
        told = " ".join(filter(None, (self._line(turn, lines) for lines in material)))
        discreet = self.context.pack.house.discreet
        return shortened(told, LONGEST_PASSAGE) or self._line(turn, discreet) or discreet[-1]

    def _line(self, turn: Turn, lines: Sequence[str]) -> str:
        """One that has not been heard lately, if there is one. Nothing, if none is welcome."""
        lines = welcome(lines, self.boundaries)
        return fresh(lines, turn.chance, quoted_in(turn.view.recent, lines)) if lines else ""

    def _material(self, turn: Turn) -> list[Sequence[str]]:
        """A passage takes one line from each."""
        context, house, moment = self.context, self.context.pack.house, turn.ask.data
        match moment["beat"]:
            case "beaten":
                return [context.monsters[moment["foe"]].beaten]
            case "mimic":
                return [context.monsters[moment["foe"]].appears]
            case "failing" | "rises" | "falls" as beat:
                return [getattr(context.heroes[moment["hero"]], beat)]
        return [{"amulet": house.amulet_taken, "won": house.won, "lost": house.lost}[moment["beat"]]]

    def _arrival(self, turn: Turn, entrance: str) -> list[Sequence[str]]:
        context, house, level = self.context, self.context.pack.house, turn.view.level
        room = level.rooms[turn.ask.data["room"]]
        material: list[Sequence[str]] = []
        if not turn.view.round:
            material.append(house.openings if context.last_level else house.endless_openings)
        if turn.ask.data["beat"] == "level":
            material.append([context.strata[level.stratum].arrival])
        material.append([context.rooms[room.card].text])
        for place, foe in enumerate(level.foes(room.slot)):
            card = context.pack.monsters.generator if isinstance(foe, Generator) else context.monsters[foe.card]
            material.append([entrance] if entrance and not place else card.appears)
        if any(item.known == AMULET for item in room.items):
            return [*material, house.amulet_seen]
        return [*material, house.stairs] if room.stair else material
