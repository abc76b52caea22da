"""Answers a question about the board, the odds or a cost. A model would garble these, so none is asked."""

from collections.abc import Sequence

from gm.base.language import _
from gm.kit.books import Topic
from gm.kit.readings import Question
from gm.models.encoders.loader import shared_encoders
from gm.reading.listening import Listening
from gm.story.display import Sheet, Shown
from gm.story.ledger.entries import named_in

_MOST_OPTIONS = 5
# Below this, the nearest rule is as often the wrong one.
_NEAR_ENOUGH = 0.4


def answer(at: Listening, question: Question, *, has_model: bool) -> Shown:
    """For its asker alone, since it may tell of their hand. Nothing, if the Keeper is to answer for all to hear."""
    of_the_story = question.topic != "option" and named_in(at.table.ledger(None), question.text)
    if of_the_story or at.table.line_crossed(question.text):
        return ""
    wording = at.table.wording_at(at.turn.ask) if at.situation else at.table.wording
    board = wording.board(at.table.view(at.seat), at.situation)
    in_the_books = at.books.look_up(question.text)
    match question.topic:
        case "option" if question.hindrance and not question.about:
            return question.hindrance
        case "option" if priced := [item for item in question.about if item.text]:
            rows = [(item.title, item.text) for item in priced[:_MOST_OPTIONS]]
            more = "" if in_the_books in [f"{title}: {text}." for title, text in rows] else in_the_books
            rows += [("", text) for text in (question.hindrance, more) if text]
            return Sheet(_("As things stand"), tuple(rows))
        case "symbols" if board.chart:
            colours = _("Where there is colour, foes are red, your own side is blue, and things to take are gold.")
            return " ".join(filter(None, [board.chart.legend, colours]))
        case "holdings" if not in_the_books:
            shows_a_hand = board.cards and not board.listed
            return board if shows_a_hand else at.books.stock("holdings") or board
        case "scene" | "goal" if not (has_model or in_the_books):
            return at.books.stock(question.topic) or ""
        case "rule" if not in_the_books and (rule := _nearest_rule(at.books.rules, question.text)):
            return Sheet(_("The nearest rule"), ((rule.title, rule.text),))
    return ""


def _nearest_rule(rules: Sequence[Topic], question: str) -> Topic | None:
    if not (rules and (encoders := shared_encoders().loaded())):
        return None
    asked = encoders.encode(question).whole
    nearness, rule = max((float(asked @ encoders.encode(f"{r.title}. {r.text}").whole), r) for r in rules if r.in_play)
    return rule if nearness >= _NEAR_ENOUGH else None
