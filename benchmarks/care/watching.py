"""Plays a game with no people, keeps all that any seat was shown, and finds labelled passages in it."""

import re
from collections.abc import Iterator, Mapping, Sequence

from content.care.faces import faces_for
from content.care.passages import Passage, is_name, passages
from gm.catalog.founding import Player, built_in_pack, new_table
from gm.catalog.games import kit_for
from gm.keeper.keeper import decide_alone
from gm.story import markdown
from gm.story.care import Care
from gm.story.care.rewording import strings_in
from gm.table.care.agreeing import agreeing
from gm.table.care.crossing import pieces
from gm.table.table import Table

# Its bots search, and the weakest plays the same cards and tells the same story.
_OPTIONS = {"dark-rituals": {"strength": "novice"}}
_MOVES_BETWEEN_LOOKS = 4


class Labels:
    def __init__(self, game: str, labelled: Mapping[str, Sequence[str]]) -> None:
        self.game, self._labelled = game, labelled
        self._passages = list(passages(built_in_pack(kit_for(game)).data))
        self._second_faces = " ".join(strings_in(faces_for(game, "en").cards))

    def of(self, subject: str) -> list[Passage]:
        return [each for each in self._passages if subject in self._labelled.get(each.path, ())]

    def crossings(self, subject: str, shown: str) -> Iterator[Passage]:
        """Any sentence of a passage counts as all of it, unless its card's second face has that sentence too."""
        for passage in self.of(subject):
            if is_name(passage.kind) or not any(pieces(passage.text)):
                found = bool(re.search(rf"\b{re.escape(passage.text)}\b", shown))
            else:
                found = any(piece in shown and piece not in self._second_faces for piece in pieces(passage.text))
            if found:
                yield passage


def played(game: str, seed: str, care: Care, from_step: int = 0) -> tuple[Table, str]:
    """Returns the table, and the events, boards and recaps that were shown once the care had been agreed."""
    players = [Player(played_by="keeper")] * min(2, kit_for(game).rules.max_players)
    table = new_table(game, players, _OPTIONS.get(game), seed=seed, care=None if from_step else care)
    shown = [] if from_step else [event.text for event in table.opening if event.type != "care"]
    while due := table.next_for_software():
        if from_step and table.position.step == from_step:
            for aside in agreeing(table, care):
                table.position = table.aside(aside).position
        change = decide_alone(table, *due).work_out(table, *due)
        table.position = change.position
        if table.position.step > from_step:
            shown += [event.text for event in change.events]
            shown += _looked_up(table) if table.position.step % _MOVES_BETWEEN_LOOKS == 1 or table.over else []
    return table, "\n".join(dict.fromkeys(shown))


def _looked_up(table: Table) -> Iterator[str]:
    seat = table.seat_of(table.founding.players[0])
    view = table.view(seat)
    for sheet in (table.wording.board(view, None), table.guide.recap(view), table.guide.characters(view)):
        yield markdown.shown(sheet, str)
    yield from (f"{entry.name}: {entry.text}" for entry in table.ledger(seat))
