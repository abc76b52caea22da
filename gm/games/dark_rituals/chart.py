"""Draws the map. A wall is a solid line, a Blockade is #, and an open edge is blank."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from gm.kit import Chart, Ink, Stroke, _
from rules.dark_rituals.context import EITHER
from rules.dark_rituals.game import DarkRituals
from rules.dark_rituals.ground import COLUMNS
from rules.dark_rituals.pack import Pack
from rules.dark_rituals.view import FigureView, Scene, View
from rules.kernel.seats import Seat

WIDTH = 10

Line = list[Stroke]


def chart(view: View) -> Chart:
    scene = view.scene
    assert scene
    plan, near = scene.map, view.you or 0
    columns = COLUMNS[: plan.columns]
    walls, blockades = _edges(plan.walls), _edges(scene.blockades)

    def between(one: str, other: str, wall: str, size: int) -> Stroke:
        ends = frozenset((one, other))
        return Stroke("#" * size, "prize") if ends in blockades else Stroke((wall if ends in walls else " ") * size)

    def rim(left: str, right: str) -> Line:
        top = left == "┌"
        return [Stroke(f" {left}{'─'.join((c if top else '').center(WIDTH, '─') for c in columns)}{right}", "faint")]

    rows = [rim("┌", "┐")]
    for row in range(1, plan.rows + 1):
        cells = [_wrapped(_contents(scene, f"{column}{row}", near)) for column in columns]
        for depth in range(max(map(len, cells))):
            line = [Stroke(f"{' ' if depth else row}│", "faint")]
            for column, beyond, cell in zip(columns, [*columns[1:], ""], cells, strict=True):
                line += _padded(cell[depth] if depth < len(cell) else [])
                line.append(between(f"{column}{row}", f"{beyond}{row}", "┃", 1) if beyond else Stroke("│", "faint"))
            rows.append(line)
        if row < plan.rows:
            line = [Stroke(" │", "faint")]
            for column in columns:
                corner = Stroke("│" if column == columns[-1] else "+", "faint")
                line += [between(f"{column}{row}", f"{column}{row + 1}", "━", WIDTH), corner]
            rows.append(line)
    return Chart(tuple(map(tuple, [*rows, rim("└", "┘")])), _legend(view, scene))


def maps_of(pack: Pack) -> Iterator[tuple[str, Chart]]:
    """Each Encounter as it starts, and then any map that none uses."""
    for encounter in pack.encounters:
        options = {"encounter": encounter.id, "side": encounter.forces[0].id}
        game = DarkRituals(pack, [Seat("p1", "", EITHER)], options)
        view = game.view(game.setup("map").state, None)
        yield encounter.name, chart(view)
    for plan in pack.maps:
        if all(encounter.map != plan.id for encounter in pack.encounters):
            yield plan.name, chart(replace(view, scene=Scene(plan, plan.blockades, plan.botanicals, (), ())))


def _edges(written: Iterable[str]) -> set[frozenset[str]]:
    return {frozenset(each.split("-")) for each in written}


def _contents(scene: Scene, area: str, near: int) -> list[Stroke]:
    marks = [Stroke("()", "way")] * (area in scene.map.circles) + [Stroke("%", "way")] * (area in scene.botanicals)
    marks += [Stroke(each.name[:WIDTH], "faint") for each in scene.map.landmarks if each.at == area]
    marks += [Stroke(each.tag, "prize") for each in scene.treasures if each.at == area and not each.carrier]
    return marks + [_token(scene, each, near) for each in scene.figures if each.at == area]


def _token(scene: Scene, figure: FigureView, near: int) -> Stroke:
    if figure.side is None:
        return Stroke(f"<{figure.tag.upper()}>", "prize")
    ink: Ink = "friend" if figure.side == near else "foe"
    carries = any(each.carrier == figure.id for each in scene.treasures)
    mark = "!" if figure.down else "*" if carries else "^" if figure.riding else ""
    return Stroke((figure.tag.upper() if figure.side == near else figure.tag.lower()) + mark, ink)


def _wrapped(marks: list[Stroke]) -> list[Line]:
    lines: list[Line] = [[]]
    for mark in marks:
        if lines[-1] and sum(len(each.text) + 1 for each in lines[-1]) + len(mark.text) > WIDTH:
            lines.append([])
        lines[-1].append(mark)
    return lines


def _padded(marks: Line) -> Line:
    spaced = [Stroke(f" {text}" if at else text, ink) for at, (text, ink) in enumerate(marks)]
    spare = WIDTH - sum(len(each.text) for each in spaced)
    return [Stroke(" " * (spare // 2)), *spaced, Stroke(" " * (spare - spare // 2))]


def _legend(view: View, scene: Scene) -> str:
    shown, near, parts = [each for each in scene.figures if each.at], view.you or 0, []
    for side in (near, 1 - near, None):
        cast = {
            (each.tag.lower() if side == 1 - near else each.tag.upper()).rstrip("123456789"): each.card.name
            for each in shown
            if each.side == side
        }
        owner = _("Loose") if side is None else _("Yours") if side == view.you else _("Theirs")
        if side is not None and view.you is None and view.sides:
            owner = view.sides[side].name
        parts += [f"{owner}: {', '.join(f'{tag} {name}' for tag, name in cast.items())}."] if cast else []
    signs = {
        _("() Circle"): scene.map.circles,
        _("% Botanicals"): scene.botanicals,
        _("━ wall"): scene.map.walls,
        _("# Blockade"): scene.blockades,
        _("* carrying"): any(each.carrier for each in scene.treasures),
        _("! burning or stunned"): any(each.down for each in shown),
        _("^ riding"): any(each.riding for each in shown),
    }
    return " ".join([*parts, ", ".join(sign for sign, used in signs.items() if used) + "."])
