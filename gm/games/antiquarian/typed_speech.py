"""Reads what is said to a faction, and the deals that are put to it."""

import re

from gm.games.antiquarian import names
from gm.kit import _, after_phrase, phrases, proper_part, words
from rules.antiquarian.bot import Turn
from rules.antiquarian.context import PERIL, RIVALS
from rules.kernel.decision import Decision


def read(turn: Turn, line: str) -> Decision | str | None:
    """'Ask Vane ...' and 'Vane, ...'. 'I tell Vane ...' may be a trick, so the Keeper rules on that."""
    sides = turn.choices("talk", "to")
    if (terms := after_phrase(line, phrases(_("deal|deals|bargain|offer|make a deal|offer a deal")))) is not None:
        known = {*(word for some in _deal_words().values() for word in some), *phrases(_("a|the|with|to|rivals|peril"))}
        if {*words(terms)} <= known:
            named = [side for side, word in ((RIVALS, _("rivals")), (PERIL, _("peril"))) if word in words(terms)]
            return _deal_in(turn, named or sides, terms) or _deals_open(turn)
    asked = after_phrase(line, phrases(_("say to|talk to|speak to|ask|shout at|wire|talk")))
    for side in sides:
        rest = after_phrase(line if asked is None else asked, _ways_to_address(turn, side))
        if rest is not None and (asked is not None or re.match(r"\s*[,:]", rest)):
            return (
                _said(turn, side, line if asked is None else trimmed(rest))
                if words(rest)
                else _("What do you say? Start with their name and a comma.")
            )
    return None


def to_a_faction(turn: Turn, line: str, text: str, companion: str) -> Decision | None:
    """Speech reaches the one that it names, or else the one that is here, unless it is for the companion."""
    sides, said, facing = turn.choices("talk", "to"), {*words(line)}, turn.view.facing
    named = [side for side in sides if any({*words(way)} <= said for way in _ways_to_address(turn, side))]
    here = [facing.scene.side] if facing and facing.scene.side in sides and not said & {*words(companion)} else []
    return next((Decision("talk", {"to": side, "text": text}) for side in (*named, *here)), None)


def trimmed(rest: str) -> str:
    return rest.lstrip(" :,.-").strip()


def _ways_to_address(turn: Turn, side: str) -> list[str]:
    opponent = turn.view.opponents[side]
    whole = [opponent.leader.name, opponent.name, names.sides()[side]]
    # "Miss" alone could be anyone.
    parts = [word for word in words(opponent.leader.name) if len(word) > 3 and proper_part(word.capitalize())]
    return [*whole, *(name.removeprefix(_("the ")) for name in whole), *parts]


def _said(turn: Turn, side: str, text: str) -> Decision | str:
    """Words that offer one of the rules' deals are that offer. Vaguer ones are shown what could be offered."""
    said = {*words(text)}
    offers = re.search(_(r"\b(trade|swap|exchange|truce|offer|(ll|will|can) (show|give|share|tell))\b"), text.lower())
    refuses = said & {*phrases(_("no|not|never|won't|wont|don't|dont|nothing"))}
    bargaining = offers and not refuses
    if bargaining and (deal := _deal_in(turn, [side], text)):
        return Decision(deal.kind, deal.args | {"text": text})
    if said & {*phrases(_("deal|truce|bribe"))} and turn.offers("offer") and not refuses:
        return _deals_open(turn)
    return Decision("talk", {"to": side, "text": text})


def _deal_words() -> dict[str, tuple[str, ...]]:
    return {
        "truce": phrases(_("truce|key")),
        "notes": phrases(_("notes|clue|clues|information")),
        "passage": phrases(_("passage|aside")),
    }


def _deal_in(turn: Turn, sides: list[str], text: str) -> Decision | None:
    for offer in turn.choices("offer", "deal"):
        side, deal = offer.split(":")
        if side in sides and {*words(text)} & {*_deal_words()[deal]}:
            return Decision("offer", {"deal": offer})
    return None


def _deals_open(turn: Turn) -> str:
    lines = [
        _(
            "offer {deal} {side}: {terms}.",
            deal=_deal_words()[deal][0],
            side=names.sides()[side].split()[-1].lower(),
            terms=names.deal(deal),
        )
        for side, deal in (offer.split(":") for offer in turn.choices("offer", "deal"))
    ]
    if turn.view.heroes[turn.seat].traitor:
        return _("A traitor cannot speak for the party.")
    if not lines:
        return _("You have no deal to offer just now. Each can be put only once.")
    return "\n".join([_("Only these deals bind them. You could type:"), *lines])
