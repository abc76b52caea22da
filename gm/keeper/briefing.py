"""What a model is told of a table. All of it is what a spectator may know."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from content.loader import SETTING
from gm.base.language import foreign_name
from gm.base.text import one_line, shortened
from gm.catalog.authorship import authored
from gm.kit.asking import Asker
from gm.models.interface import ModelCaller
from gm.story.care.boundaries import welcome_part
from gm.story.events import ToldEvent
from gm.story.ledger import entries
from gm.story.passages import Release
from gm.table import campaign_sheet, levers
from gm.table.story_so_far import public_story
from gm.table.table import Table
from prompts.render import Style
from prompts.shared.questions import Present
from prompts.story import Line, Premise, Story
from rules.kernel.ledger import Entry

# A row of the state that is as long as this, and is in the story word for word, need not be said again.
_WORTH_LEAVING_OUT = 60
# Of a premise, and of the characters between them, by whether the model is capable. They are in every telling's prompt.
_LONGEST_OWN_WORDS = {True: 2400, False: 240}


def is_capable(caller: ModelCaller | None) -> bool:
    return caller is not None and caller.has_model and not caller.small


def asker_for(
    table: Table, caller: ModelCaller, release: Release | None, seat: str | None = None, *, gently: bool = False
) -> Asker:
    """For a seat, or else for the table as a whole."""
    now, founding = table.arrangement, table.founding
    wishes = tuple(filter(None, (founding.style, *now.wishes)))
    longest = _LONGEST_OWN_WORDS[is_capable(caller)]
    world = " ".join(filter(None, (table.pack.data.get(SETTING, {}).get("text"), founding.premise)))
    cast = [
        (now.chair(each.seat).name, f"{each.title}. {each.text} {each.about}")
        for each in table.position.state.flow.cast
    ]
    style = Style(
        foreign_name(founding.language),
        founding.manner,
        now.voice,
        wishes,
        table.has_its_own_world,
        shortened(welcome_part(world, now.boundaries), longest),
        tuple(
            (name, shortened(welcome_part(about, now.boundaries), longest // (len(cast) + 1))) for name, about in cast
        ),
    )
    hears = is_capable(caller) and now.started and seat not in table.game.software_only
    story = story_of(table) if hears else None
    return Asker(
        caller,
        release,
        now.boundaries,
        gently,
        table.ledger(seat),
        style,
        story,
        now.narrated,
        authored(founding.game, table.pack),
    )


def story_of(table: Table) -> Story:
    now, view = table.arrangement, table.view(None)
    lines = tuple(lines_of(table, table.keeper.labels(view)))
    earlier = [entry for entry in now.ledger if entry.seq <= now.chapter.until]
    told = " ".join([*(line.text for line in lines), *(str(each.data.get("text")) for each in now.held)])
    rows = (
        row for row in _state(table, view) if len(row) < _WORTH_LEAVING_OUT or row[-_WORTH_LEAVING_OUT:] not in told
    )
    return Story(
        Premise(table.founding.game.replace("-", "_"), table.keeper.premise(view)) if table.kit.outline else None,
        now.chapter.summary,
        entries.current(earlier, None),
        lines,
        tuple(dict.fromkeys(filter(None, rows))),
        levers.effects(table.kit.levers()) if table.game.levers else {},
    )


def lines_of(table: Table, labels: Mapping[str, str]) -> list[Line]:
    noted = defaultdict[int, list[Entry]](list)
    for entry in table.arrangement.ledger:
        noted[entry.seq] += [entry] * entry.noted
    crosses, lines = table.arrangement.boundaries.line_crossed, []
    for event in public_story(table.shown):
        if event.tone != "notice" and not crosses(text := _in_a_line(event)):
            who: Any = "Rules" if not event.is_story else "Speech" if event.tone == "speech" else "Keeper"
            label = labels.get(event.data.get("text", ""), "")
            lines.append(Line(event.seq, who, text, label, tuple(noted[event.seq])))
    return lines


def people_of(table: Table) -> tuple[Present, ...]:
    gone = [entry for entry in table.ledger(None) if entry.gone]
    touches = table.arrangement.boundaries.touched_by

    def welcome(*texts: str) -> Sequence[str]:
        return ["" if touches(text) else text for text in texts]

    return tuple(
        Present(name, *welcome(about, voice.manner if voice else "", voice.wants if voice else ""))
        for name, about, voice, _more in table.keeper.books(table.view(None)).people
        if not entries.gone_among(gone, name)
    )


def _in_a_line(event: ToldEvent) -> str:
    has_a_heading = event.is_story and event.tone != "story"
    return one_line(event.text.replace("\n", ": ", 1) if has_a_heading else event.text)


def _state(table: Table, view: Any) -> list[str]:
    board = table.wording.board(view, None)
    standing = [f"{label}: {text}" if label else text for label, text in table.guide.standing(view).rows]
    own = table.keeper.state(view, [board.heading(), board.readings(), *board.notes, *standing])
    earlier = campaign_sheet.episode_of(table)
    rows = [
        *(("An earlier game", text) for text in (earlier.recaps[-3:-1] if earlier else ())),
        *campaign_sheet.rows(table),
    ]
    return [*map(one_line, [*own, *(f"{label}: {text}" for label, text in rows if text)])]
