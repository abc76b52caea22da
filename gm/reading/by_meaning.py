"""Understands a line with no language model: by the encoder, or until that has arrived, by its words."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple, cast

from gm.base.text import words
from gm.kit.arguments import after_phrase
from gm.kit.common_words import ayes, hedges
from gm.kit.menus import MenuItem
from gm.reading import kinds
from gm.reading.evidence import MOST_COMPARED, Encode, Evidence, Weighing
from gm.reading.listening import Listening
from gm.reading.understanding import LineKind, Understanding

Weights = Mapping[str, float]
Shares = list[tuple[float, MenuItem]]


class Weighed(NamedTuple):
    kinds: dict[str, float]
    # If it is a move, the likeliest first.
    moves: Shares
    # That the first of them is what was meant.
    sureness: float


# To be played at once, a move must be this sure: with the encoder, and by words alone.
SURE_ENOUGH = {True: 0.9, False: 0.94}
# It must also be this far ahead of the other moves.
_CLEAR_SHARE = 0.8
# A line that is less likely than this to be a move is not even asked about.
WORTH_A_QUERY = 0.3
# A kind with few lines to learn from is believed when the line alone says so.
_PLAIN_BY_ITSELF = 0.6
_RARE = ("unclear", "wish", "undo", "hint", "recap", "happened", "quit")
# A name or a telling may sound like anything, and costs nothing.
_SURELY_NO_TELLING = 0.75
# These change something, so a doubtful one is only talk.
_NEEDS_TO_BE_LIKELY = {"wish": 0.5, "undo": 0.5, "quit": 0.5}
_WORTH_A_MENTION = 0.1
_SURELY_NO_QUESTION = 0.9
_SURELY_AN_ANSWER = 0.95
# Just after an objection, a withdrawal is likely and costs nothing.
_WITHDRAWS = 0.15
# An answer costs nothing either: alone, to what may be talk; and to what sounds like asking, though it names a move.
_MAY_ASK, _ASKS = 0.25, 0.75
# Below this, no move is worth the time that it takes to compare.
_HOPELESS = 0.003
_WORDS_IN_COMMON = 3
_BRACKETED = ("()", "[]", "{}", "<>")


def understand(at: Listening, line: str, encode: Encode | None) -> Understanding:
    if not words(line):
        return Understanding("unclear")
    meaning = encode(line) if encode else None
    odds, actions = (kinds.odds_of(head, line, meaning) for head in ("kinds", "actions"))
    weighing = Weighing(at, line, odds, actions, encode)
    understood = decided(weighing, weighed(weighing, moves_for(weighing), _weights("meaning" if encode else "words")))
    if understood.kind != "question":
        return understood
    topics = kinds.odds_of("topics", line, meaning)
    topic = max(kinds.TOPICS, key=topics.__getitem__)
    if topic != "option" or not at.situation:
        return Understanding("question", topic=topic)
    weighing = Weighing(at, line)
    scored = [(weighing.in_common(item), item) for item in weighing.shortlist(MOST_COMPARED)]
    best = max((score for score, _item in scored), default=0)
    about = tuple(item for score, item in scored if score > max(0.5, best - 0.5))
    return Understanding("question", about, topic=topic, hindrance=weighing.hindrance)


def moves_for(weighing: Weighing) -> list[MenuItem]:
    """Brackets round a whole line put it outside the game."""
    at, line, odds = weighing.at, weighing.line, weighing.odds
    if not at.situation or line[:1] + line[-1:] in _BRACKETED:
        return []
    told = [each for each in at.turn.options if each is at.plain_option or each.kind in at.grammar.deeds]
    own = list(filter(None, map(weighing.own_words, told)))
    hopeless = sum(odds[kind] for kind in (*kinds.MOVES, "yes", "no")) < _HOPELESS
    return own if hopeless else [*weighing.shortlist(MOST_COMPARED), *own]


def weighed(weighing: Weighing, items: Sequence[MenuItem], weights: Weights) -> Weighed:
    moves, best = moves_weighed(weighing, items, weights)
    evidence = weighing.for_kinds(moves[0][0] if moves else 0, best)
    odds = dict(zip(evidence, _softmax(_scores(list(evidence.values()), weights)), strict=True))
    sureness = _softmax(_scores([weighing.for_being_sure(odds["move"], moves), {}], weights))[0] if moves else 0
    return Weighed(odds, moves, sureness)


def moves_weighed(weighing: Weighing, items: Sequence[MenuItem], weights: Weights) -> tuple[Shares, float]:
    """The likeliest first; and the best score, which says how well the line fits any."""
    if not items:
        return [], 0
    scores = _scores(weighing.for_moves(items), weights)
    shares = sorted(zip(_softmax(scores), items, strict=False), key=lambda share: -share[0])
    return _pooled(weighing, shares), max(scores[:-1]) - scores[-1]


def decided(weighing: Weighing, found: Weighed) -> Understanding:
    at, odds, moves = weighing.at, found.kinds, found.moves
    by_itself = max(weighing.odds, key=weighing.odds.__getitem__)
    plain = weighing.odds[by_itself] > _PLAIN_BY_ITSELF
    if at.pending and at.pending.needs == "confirmation" and (answer := _answer(weighing, by_itself, moves)):
        return answer
    if at.situation and (answer := _yes_or_no_to_the_rules(weighing, by_itself, found)):
        return answer
    if at.situation and at.turn.ask.key in at.grammar.setbacks and weighing.odds["undo"] > _WITHDRAWS:
        return Understanding("undo")
    kind = max((kind for kind in odds if kind != "move"), key=odds.__getitem__)
    kind = (
        by_itself if plain and by_itself in _RARE else "talk" if odds[kind] < _NEEDS_TO_BE_LIKELY.get(kind, 0) else kind
    )
    asks = weighing.line.endswith("?")
    if kind == "talk" and not at.others and (asks or weighing.odds["question"] > _MAY_ASK):
        kind = "question"
    wants_help = (plain and by_itself == "hint") or weighing.odds["question"] + weighing.odds["hint"] > _ASKS
    if moves and (own := _any_words_will_do(weighing)):
        doubtful = weighing.odds[kind] > _SURELY_NO_TELLING and kind not in ("speech", "yes", "no")
        if not doubtful or kind == "talk":
            return Understanding("move", (own,), sure=not doubtful, may_be_talk=doubtful)
    elif (
        (moves or not at.situation)
        and not wants_help
        and not (asks and odds["move"] < _SURELY_NO_QUESTION)
        and _may_be_a_move(weighing, odds["move"], kind)
    ):
        return _a_move(weighing, found)
    # Kept in case its player insists that it was a move.
    told = [item for _share, item in moves if weighing.is_in_own_words(item)]
    named = [item for _share, item in moves[:1] if weighing.in_common(item) > 0 and odds["move"] > _WORTH_A_MENTION / 2]
    return Understanding(cast("LineKind", kind), (*told, *named)[:1], may_be_a_move=odds["move"] > _WORTH_A_MENTION / 2)


def _answer(weighing: Weighing, likeliest: str, moves: Shares) -> Understanding | None:
    """To our query. A yes with a few words after it is still one, unless they hedge, ask or set a condition."""
    guess, rest = weighing.queried, after_phrase(weighing.line, ayes())
    plainly = likeliest if weighing.odds[likeliest] > _PLAIN_BY_ITSELF else None
    if plainly == "no":
        others = [item for _share, item in moves if item.decision != guess.decision and weighing.names(item)]
        return Understanding("move", tuple(others)) if others else Understanding("no")
    if plainly != "yes" and (rest is None or "?" in rest or {*words(rest)} & {*hedges()}):
        return None
    if weighing.sets_a_condition:
        return Understanding("move") if plainly == "yes" else None
    if plainly == "yes" or (len(words(rest or "")) <= 4 and weighing.odds["yes"] >= _WORTH_A_MENTION):
        return Understanding("yes")
    # It starts as a yes does, and may be chatter. The query stands, so that a plainer one can follow.
    return Understanding("move", (guess,), may_be_talk=True) if likeliest == "talk" else None


def _yes_or_no_to_the_rules(weighing: Weighing, likeliest: str, found: Weighed) -> Understanding | None:
    """A line that opens with a yes or a no is first of all that answer."""
    surely = likeliest in ("yes", "no") and weighing.odds[likeliest] > _SURELY_AN_ANSWER
    yes = likeliest == "yes" if surely else weighing.opens_with
    # "Yeah, never mind."
    yes = None if yes and likeliest in ("no", "undo") else yes
    meant = [] if yes is None or weighing.line.endswith("?") else weighing.at.kinds_meant_by(yes)
    answers = [
        item for _share, item in found.moves if item.decision.kind in meant and not (surely and item.decision.args)
    ]
    if not answers or (len(answers) > 1 and surely):
        return None
    agreed = answers[0] == found.moves[0][1]
    return Understanding("move", (answers[0],), sure=agreed and found.sureness > 0.5) if surely or not agreed else None


def _a_move(weighing: Weighing, found: Weighed) -> Understanding:
    odds, moves, sureness = found
    may_be_talk, named = (
        odds["talk"] > _WORTH_A_MENTION,
        [item for _share, item in moves if weighing.in_common(item) > 0.5],
    )
    likely = [item for place, (share, item) in enumerate(moves) if share >= _WORTH_A_MENTION * (1 + place)]
    if weighing.changes_its_mind:
        likely = [item for _share, item in moves if weighing.names(item)] or likely
        return Understanding("move", tuple(likely), may_be_talk=may_be_talk)
    if likely and weighing.only_shuns and not weighing.is_in_own_words(likely[0]):
        return Understanding("move", tuple(item for item in likely if item not in named))
    clear = sureness >= SURE_ENOUGH[weighing.encode is not None] and moves[0][0] >= _CLEAR_SHARE
    # Where any deed may be told, a listed move must be named as well as meant.
    if moves and weighing.at.takes_own_words and not weighing.is_in_own_words(moves[0][1]):
        clear = clear and weighing.names(moves[0][1])
    if clear and not weighing.puzzles_the_grammar and not weighing.line.endswith("?"):
        return Understanding("move", tuple(likely), sure=True)
    if likely and likely[0] in named and sureness >= 0.5:
        return Understanding("move", tuple(likely), may_be_talk=may_be_talk)
    # Beside a reason why not, a guess that the line does nothing to bear out is only noise.
    borne_out = likely and (not weighing.hindrance or likely[0] in named or moves[0][0] >= _CLEAR_SHARE)
    hindrance = weighing.hindrance if weighing.is_mostly_known else ""
    guesses = likely if borne_out or not hindrance else ()
    return Understanding("move", tuple(guesses), hindrance=hindrance, may_be_talk=may_be_talk)


def _may_be_a_move(weighing: Weighing, odds: float, otherwise: str) -> bool:
    """A line that starts with a number is never just passed over."""
    numbered = weighing.line[:1].isdigit() and weighing.at.situation is not None and otherwise == "talk"
    # Alone, the reason why something cannot be done is more use than being taken for chatter.
    hindered = not weighing.at.others and otherwise == "talk" and odds > _WORTH_A_MENTION and weighing.hindrance
    return bool(numbered or hindered) or odds >= (0.5 if otherwise in _RARE else WORTH_A_QUERY)


def _pooled(weighing: Weighing, shares: Shares) -> Shares:
    """A deed that may be one from the list is as well played in the player's own words, which the Keeper rules on."""
    at = weighing.at
    own = [
        each
        for each in shares
        if weighing.is_in_own_words(each[1]) and at.option(each[1].decision.kind) is at.plain_option
    ]
    listed = [
        each for each in shares if each[1].decision.kind in at.grammar.deeds and not weighing.is_in_own_words(each[1])
    ]
    if not (own and listed) or weighing.odds["deed"] < weighing.odds["order"]:
        return shares
    pool = sum(share for share, _item in own + listed)
    plainly_listed = listed[0][0] > own[0][0] and weighing.in_common(listed[0][1]) >= _WORDS_IN_COMMON
    best = listed[0][1] if plainly_listed else own[0][1]
    return sorted([(pool, best), *(each for each in shares if each not in own + listed)], key=lambda share: -share[0])


@cache
def _weights(name: str) -> Weights:
    names, weights = (kinds.layers()[f"choice.{name}.{part}"] for part in ("names", "weights"))
    return dict(zip(map(str, names), map(float, weights), strict=True))


def _scores(alternatives: Sequence[Evidence], weights: Weights) -> list[float]:
    return [sum(weights.get(name, 0) * value for name, value in evidence.items()) for evidence in alternatives]


def _softmax(scores: Sequence[float]) -> list[float]:
    odds = [math.exp(score - max(scores)) for score in scores]
    return [each / sum(odds) for each in odds]


def _any_words_will_do(weighing: Weighing) -> MenuItem | None:
    """The table has asked for a name or a telling, or for the words to go with a card that has been picked."""
    at = weighing.at
    after_a_pick = at.pending is not None and at.pending.needs == "words"
    return weighing.own_words() if after_a_pick or at.takes_any_words else None
