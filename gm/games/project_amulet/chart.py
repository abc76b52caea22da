"""The map: one room cell by cell, and beside it all of the level that has been explored."""

from collections import defaultdict
from itertools import groupby, zip_longest

from gm.games.project_amulet import names
from gm.kit import Chart, Ink, Stroke, _
from rules.project_amulet.context import Context
from rules.project_amulet.grid import COLUMNS, Cell, floor
from rules.project_amulet.level import Exit, Foe, Generator, Item, Room, Swarm
from rules.project_amulet.pack import MIMIC, WRAITH
from rules.project_amulet.view import View

_CELL = 3
# A room on the level's map takes a line for its name, one for what is in it, and one for the way south.
_NAME, _LINK, _LINES = 8, 3, 3
_GAP = 2
_EXIT_MARKS = {"choke": ":", "locked": "#", "secret": "~", "hole": "o"}

Canvas = dict[Cell, Stroke]


def chart(context: Context, view: View, slot: int) -> Chart:
    drawing = _Drawing(context, view)
    room, level = _rows(drawing.room(view.level.rooms[slot])), _rows(drawing.level(slot))
    blank = [Stroke(" ")] * len(room[0])
    rows = [[*(left or blank), Stroke(" " * _GAP), *(right or ())] for left, right in zip_longest(room, level)]
    shown = {stroke for row in rows for stroke in row}
    legend = ", ".join(f"{mark.text} {meaning}" for mark, meaning in drawing.legend.items() if mark in shown)
    return Chart(tuple(map(_merged, rows)), legend)


class _Drawing:
    def __init__(self, context: Context, view: View) -> None:
        self.context = context
        self.view = view
        self.legend: dict[Stroke, str] = {}

    def room(self, room: Room) -> Canvas:
        canvas = self._walls(room)
        cells: defaultdict[Cell, list[Stroke]] = defaultdict(list)
        for cell, mark in self._contents(room):
            cells[cell].append(mark)
        if swarm := self.view.level.swarms.get(room.slot):
            # A swarm is everywhere at once. It is drawn thinner as it weakens.
            free = [cell for cell in floor(room.size) if cell not in cells] or [(0, 0)]
            free.sort(key=lambda cell: (cell[0] * 7 + cell[1] * 3) % 5)
            for cell in free[: -(-len(free) * swarm.health // swarm.full)]:
                cells[cell].append(self._foe(swarm))
        for x in range(room.size):
            for y in range(room.size):
                marks = cells.get((x, y)) or [Stroke(".", "faint")]
                if any(mark.ink in ("friend", "foe") for mark in marks[_CELL:]):
                    marks = [*marks[: _CELL - 1], self._mark("+", _("and others"), "friend")]
                for at, mark in enumerate(marks[:_CELL], 1 + x * _CELL + (len(marks) == 1)):
                    canvas[at, 1 + y] = mark
        return canvas

    def level(self, current: int) -> Canvas:
        canvas: Canvas = {}
        rooms = self.view.level.rooms
        for room in rooms.values():
            for way in room.exits:
                self._link(canvas, room, way)
        for slot in {way.to for room in rooms.values() for way in room.exits} - set(rooms):
            _write(canvas, slot, 0, [self._mark("?", _("unexplored"), "way")])
        for room in rooms.values():
            name = room.card.upper() if room.slot == current else room.card
            _write(canvas, room.slot, 0, [Stroke(letter, "plain" if room.entered else "faint") for letter in name])
            if room.slot != current:
                swarm = self.view.level.swarms.get(room.slot)
                marks = [self._foe(swarm)] if swarm else []
                marks += [mark for _cell, mark in self._contents(room) if mark.ink != "prize"]
                marks += [self._mark("&", _("things left"), "prize")] if room.items else []
                _write(canvas, room.slot, 1, marks[:_NAME])
        return canvas

    def _walls(self, room: Room) -> Canvas:
        right, bottom = room.size * _CELL + 1, room.size + 1
        canvas = {(x, y): Stroke("─", "faint") for x in range(right) for y in (0, bottom)}
        canvas |= {(x, y): Stroke("│", "faint") for x in (0, right) for y in range(bottom)}
        corners = ((0, 0), (right, 0), (0, bottom), (right, bottom))
        canvas |= {corner: Stroke(mark, "faint") for corner, mark in zip(corners, "┌┐└┘", strict=True)}
        for way in room.exits:
            (x, y), mark = room.doorstep(way), self._exit(way, " ")
            if way.side in ("east", "west"):
                canvas[0 if way.side == "west" else right, 1 + y] = mark
            else:
                for at in range(_CELL) if way.kind == "arch" else (1,):
                    canvas[1 + x * _CELL + at, 0 if way.side == "north" else bottom] = mark
        return canvas

    def _link(self, canvas: Canvas, room: Room, way: Exit) -> None:
        """From the middle of one room's name to the middle of the other's. The names are written over it."""
        x, y = _origin(min(room.slot, way.to))
        middle = x + (_NAME - 1) // 2
        if way.side in ("east", "west"):
            canvas |= {(at, y): Stroke("─", "faint") for at in range(middle, middle + _NAME + _LINK)}
            canvas[x + _NAME + _LINK // 2, y] = self._exit(way, "─")
        else:
            canvas[middle, y + 1], canvas[middle, y + 2] = Stroke("│", "faint"), self._exit(way, "│")

    def _contents(self, room: Room) -> list[tuple[Cell, Stroke]]:
        """The most important first, and the viewer before anyone."""
        heroes = sorted(self.view.heroes_in(room.slot), key=lambda hero: hero.seat != self.view.you)
        cards = self.context.heroes
        marks = [(hero.cell, self._mark(cards[hero.card].mark, cards[hero.card].name, "friend")) for hero in heroes]
        marks += [(foe.cell, self._foe(foe)) for foe in self.view.level.foes(room.slot) if not isinstance(foe, Swarm)]
        marks += [(room.stair, self._mark(">", _("Stair"), "way"))] if room.stair else []
        marks += [(room.teleporter, self._mark("T", _("teleporter"), "way"))] if room.teleporter else []
        return marks + [(item.cell, self._item(item)) for item in room.items]

    def _foe(self, foe: Foe) -> Stroke:
        if isinstance(foe, Swarm | Generator):
            return self._mark(*(("x", _("swarm")) if isinstance(foe, Swarm) else ("G", _("generator"))), "foe")
        marks = {MIMIC: ("M", _("mimic")), WRAITH: ("R", _("wraith"))}
        return self._mark(*marks.get(foe.card, ("B", _("mini-boss"))), "foe")

    def _item(self, item: Item) -> Stroke:
        return self._mark(self.context.looks[item.look].mark, item.look, "prize")

    def _exit(self, way: Exit, plain: str) -> Stroke:
        mark = _EXIT_MARKS.get(way.kind)
        return self._mark(mark, names.exit_kind(way.kind), "way") if mark else Stroke(plain, "faint")

    def _mark(self, mark: str, meaning: str, ink: Ink) -> Stroke:
        self.legend[Stroke(mark, ink)] = meaning
        return Stroke(mark, ink)


def _origin(slot: int) -> Cell:
    row, column = divmod(slot, COLUMNS)
    return column * (_NAME + _LINK), row * _LINES


def _write(canvas: Canvas, slot: int, line: int, marks: list[Stroke]) -> None:
    x, y = _origin(slot)
    for at, mark in enumerate(marks, x + (_NAME - len(marks)) // 2):
        canvas[at, y + line] = mark


def _rows(canvas: Canvas) -> list[list[Stroke]]:
    """Cropped to what was drawn."""
    xs, ys = zip(*canvas, strict=True)
    return [[canvas.get((x, y), Stroke(" ")) for x in range(min(xs), max(xs) + 1)] for y in range(min(ys), max(ys) + 1)]


def _merged(row: list[Stroke]) -> tuple[Stroke, ...]:
    return tuple(Stroke("".join(s.text for s in run), ink) for ink, run in groupby(row, key=lambda stroke: stroke.ink))
