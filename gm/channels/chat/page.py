"""A reply's Markdown, written for the ways in which chat frontends read it."""

import re

from gm.base.language import _, quoted
from gm.base.text import one_line
from gm.play.screen import Screen
from gm.story import markdown
from gm.story.display import Passage
from gm.story.events import ToldEvent
from gm.table.table import Table

_GAP = "\u200b"
# No one escape serves every frontend. SillyTavern still reads `\<b>` and `\_x\_`; Open WebUI takes `\[x\]` for
# maths, and shows an entity as it is spelled. So a space of no width breaks them up, and reading drops it again.
_UNESCAPABLE = {
    "\\\\": f"\\\\{_GAP}",
    "\\<": f"<{_GAP}",
    "\\[": f"[{_GAP}",
    "\\]": f"]{_GAP}",
    "\\&": f"&{_GAP}",
    "\\_": "＿",
    "$": f"{_GAP}${_GAP}",
    "{": f"{{{_GAP}",
}
_MARK = re.compile(r"(?<=[^\W_])\\(_)(?=[^\W_])|\\.|[${]")
_LABELLED = re.compile(r"^(?=[^\W\d][^:\n]{0,40}:)", re.MULTILINE)
# The player can see what they sent.
_GOES_WITHOUT_SAYING = ("question", "talk", "struck")


def escaped(text: str) -> str:
    """An underscore inside a word is safe as it is."""
    return _MARK.sub(lambda found: found[1] or _UNESCAPABLE.get(found[0], found[0]), markdown.escaped(text))


def block(text: str) -> str:
    """SillyTavern drops all that follows a line that starts with the user's name and a colon. An indent hides it."""
    return "\n\n" + _LABELLED.sub(" ", text) if text else ""


def event(told: ToldEvent, typed: str) -> str:
    if told.tone == "bookkeeping" or told.type in _GOES_WITHOUT_SAYING:
        return ""
    if told.type == "branched":
        return _("*The game is rewound to this message, and keeps the same dice.*")
    heading, _break, said = told.text.partition("\n")
    if told.tone == "speech" and told.data.get("by") == "person" and said and said in one_line(typed):
        # All that is news is how it was taken, such as which card it played.
        return markdown.in_play(Passage("mechanic", f"{heading}."), escaped) if quoted("")[:1] in heading else ""
    return markdown.in_play(Passage(told.tone, told.text), escaped)


def what_next(table: Table, seat: str) -> str:
    """The board, and then the question, last of all."""
    if not table.playable:
        ended = _("**The end.**") if table.over else _("**This game has been ended.**")
        return _("{ended} Type `story` for the tale, `record` to check every roll, or `new game`.", ended=ended)
    board, question = Screen(table, seat).prompt(typed=True)
    return f"---\n\n{markdown.board(board, escaped)}\n\n**{escaped(question)}**"
