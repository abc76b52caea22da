"""What comes of understanding a line. Nothing is spent on a guess: it is put to the player, and a yes plays it."""

import re
from dataclasses import replace

from gm.base.language import _
from gm.kit.readings import Command, Question, Reading, Reply, Speech, UnfinishedLine, Wish, Withdrawal
from gm.reading.listening import Listening
from gm.reading.understanding import Understanding
from gm.table import table_status
from rules.kernel.asks import Move
from rules.kernel.decision import Decision

QUOTED = re.compile(r"[\"“„]([^\"“”„]+)[\"”]")


def outcome(at: Listening, line: str, understood: Understanding) -> Reading:
    match understood.kind:
        case "move" if at.situation:
            return _move(at, line, understood)
        case "move":
            late = _("There is nothing for you to play now. {why}", why=table_status.waiting(at.table))
            # What may be advice to whoever's turn it is reaches them. A numbered card is a move sent too soon.
            advice = at.others and not line[:1].isdigit()
            return Reply("talk", late, passed_on=line) if advice else Reply("illegal", late)
        case "yes" | "no" if at.pending and at.pending.needs == "confirmation":
            return answered(at, yes=understood.kind == "yes")
        case "yes" | "no" if terms := at.terms:
            return Move(at.seat, terms.id, "take" if understood.kind == "yes" else "refuse")
        case "speech":
            return speech(at, line, " ".join(QUOTED.findall(line)) or line)
        case "question":
            return Question(line, understood.topic, understood.moves, understood.hindrance)
        case "wish":
            return Wish(line)
        case "undo":
            return Withdrawal(past_dice=False)
        case "hint" | "recap" | "happened" | "quit":
            return Command(understood.kind)
        case "unclear":
            ask = at.ask() if at.situation else table_status.waiting(at.table)
            return Reply("unreadable", _("I could not read that. {ask} Type help for examples.", ask=ask))
    said = talk(at, line)
    if not understood.moves:
        return said
    text = _("{talk} If that was your move, type play.", talk=said.text) if understood.may_be_a_move else said.text
    return replace(said, text=text, draft=_holding(at.hanging(line, "insistence"), understood.moves[0].decision))


def talk(at: Listening, line: str) -> Reply:
    text = _("Said to the table.") if at.others else _("Take your time. Nothing moves until you do.")
    return Reply("talk", text, passed_on=line)


def speech(at: Listening, line: str, said: str) -> Reading:
    """What is meant for another player must not reach a foe's ears."""
    if at.names_another_player(line) and not at.books.addressed_in(line):
        return talk(at, line)
    move = at.grammar.speech(at.turn, line, said) if at.situation else None
    return at.checked(move) if move else Speech(line)


def answered(at: Listening, *, yes: bool) -> Reading:
    pending = at.pending
    assert pending
    if yes and at.option(pending.kind):
        return at.checked(Decision(pending.kind, pending.args))
    return Reply("talk", _("Nothing is played. {ask}", ask=at.ask()), passed_on=pending.line * pending.unheard)


def _move(at: Listening, line: str, understood: Understanding) -> Reading:
    passed_on = line * understood.may_be_talk
    if not understood.moves:
        why = understood.hindrance or _("I cannot tell which of your choices that is.")
        return Reply("illegal" if understood.hindrance else "ambiguous", f"{why} {at.ask()}", passed_on=passed_on)
    best, *others = understood.moves
    reading = at.checked(best.decision)
    if understood.sure or not isinstance(reading, Move):
        return reading
    parts = [
        understood.hindrance,
        _("Shall I play this? {move}. Say yes, or tell me what you meant.", move=best.in_full),
        *(_("It might also be: {move}.", move=other.in_full) for other in others[:1]),
    ]
    held = replace(_holding(at.hanging(line, "confirmation"), best.decision), unheard=not passed_on)
    return Reply("ambiguous", " ".join(filter(None, parts)), held, passed_on)


def _holding(hanging: UnfinishedLine, guess: Decision) -> UnfinishedLine:
    return replace(hanging, kind=guess.kind, args=guess.args)
