"""Pictures of events and boards. Text is wrapped in `Text`, so nobody's words are ever read as markup."""

from collections.abc import Sequence

from rich import box
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.panel import Panel
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from gm.base.text import printable
from gm.story import Board, Card, Chart, Ink, Meter, Sheet, ToldEvent, Track

ACCENT = "magenta"
NARROWEST_CARD = 18
_INKS: dict[Ink, str] = {
    "plain": "",
    "faint": "dim",
    "friend": "bold cyan",
    "foe": "bold red",
    "prize": "yellow",
    "way": "green",
}


def text(words: str, style: str = "") -> Text:
    return Text(printable(words), style)


def story(words: str) -> Text:
    return text(words.replace("\n", "\n\n"))


def title(name: str, notes: Sequence[str]) -> RenderableType:
    banner = Rule(text(f"◆ {name.upper()} ◆", f"bold {ACCENT}"), characters="━", style=ACCENT)
    return Group(banner, *(text(note, "dim") for note in notes))


def event(told: ToldEvent, width: int) -> RenderableType:
    first, _break, rest = told.text.partition("\n")
    match told.tone:
        case "scene":
            heading = (
                Rule(text(first, f"bold {ACCENT}"), style=ACCENT) if len(first) + 6 < width else text(first, "bold")
            )
            return Group(heading, story(rest)) if rest else heading
        case "problem" if len(first) + 8 < width:
            return Panel(text(rest), title=text(first, "bold yellow"), title_align="left", border_style="yellow")
        case "problem":
            return Panel(Group(text(first, "bold yellow"), text(rest)), border_style="yellow")
        case "speech":
            return Group(text(first, "bold cyan"), Padding(text(rest, "italic"), (0, 0, 0, 2), expand=False))
        case "dice":
            return _dice(told.data.get("dice", {}).get("faces", []), first, rest)
        case "mechanic":
            return _beside(text("▸", "green"), text(told.text, "green"))
        case "story":
            return story(told.text)
    return text(told.text, "dim")


def sheet(reference: Sheet) -> RenderableType:
    rows = Table.grid(padding=(0, 2))
    rows.add_column(max_width=32)
    rows.add_column(ratio=1)
    for label, words in reference.rows:
        rows.add_row(text(label, "cyan"), text(words))
    return Panel(rows, title=text(reference.title, "bold"), title_align="left", border_style="dim")


def board(shown: Board, width: int) -> RenderableType:
    heading = Text.assemble(text(shown.place, "bold"), "  ", _track(shown.track) if shown.track else "")
    meters = [Columns(map(_meter, shown.meters), padding=(0, 3))] if shown.meters else []
    cards = _cards(shown.cards, 0 if shown.listed else width)
    chart = _chart(shown.chart) if shown.chart else []
    return Group(heading, *chart, *meters, *cards, *(text(note, "dim") for note in shown.notes))


def _chart(chart: Chart) -> list[Text]:
    """A row that is too wide is cut, since wrapping it would scramble the rest."""
    rows = [
        Text.assemble(*(text(stroke.text, _INKS[stroke.ink]) for stroke in row), no_wrap=True, overflow="ellipsis")
        for row in chart.rows
    ]
    return [*rows, text(chart.legend, "dim")] if chart.legend else rows


def _meter(meter: Meter) -> Text:
    marks = Text.assemble(
        ("●" * meter.filled, "green" if meter.good else "red"), ("○" * (meter.length - meter.filled), "dim")
    )
    return Text.assemble(text(meter.label), " ", marks, text(f" {meter.note}" if meter.note else "", "dim"))


def _track(track: Track) -> Text:
    marks = "●" * track.filled + "○" * (track.length - track.filled)
    return Text(" ".join(marks[at : at + track.group] for at in range(0, track.length, track.group)), ACCENT)


def _cards(cards: Sequence[Card], width: int) -> list[RenderableType]:
    if not cards:
        return []
    if len(cards) * NARROWEST_CARD > width:
        return [_beside(text(f"[{card.key}]", "bold cyan"), _face(card, " · ")) for card in cards]
    row = Table(box=box.ROUNDED, expand=True, border_style="cyan", show_header=False)
    for _card in cards:
        row.add_column(ratio=1, overflow="fold")
    row.add_row(*(Text.assemble(text(f"{card.key} ", "bold cyan"), _face(card, "\n")) for card in cards))
    return [row]


def _face(card: Card, gap: str) -> Text:
    return Text.assemble(text(card.title), text(gap + card.text if card.text else "", "dim"))


def _dice(faces: Sequence[int], arithmetic: str, rest: str) -> RenderableType:
    outcome, _break, notes = rest.partition("\n")
    words = [text(arithmetic), text(outcome, "bold"), *([text(notes, "dim")] if notes else [])]
    return _beside(*(Panel(text(f"{face:>2}", "bold"), box.HEAVY, width=6) for face in faces), Group(*words))


def _beside(*parts: RenderableType) -> Table:
    grid = Table.grid(padding=(0, 1))
    grid.add_row(*parts)
    return grid
