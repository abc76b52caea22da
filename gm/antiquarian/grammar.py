"""How people type the moves of Antiquarian Adventures."""

import re
from collections.abc import Callable, Mapping

from gm.antiquarian import names, typed_stats
from gm.antiquarian.menus import Item, menu
from gm.language import _, phrases
from gm.reading.arguments import after_phrase
from gm.text import words
from rules.antiquarian.bot import Turn
from rules.antiquarian.table import RIVALS, Table
from rules.antiquarian.view import View
from rules.kernel.decision import Decision
from rules.kernel.shapes import Json, One, Text

Read = Decision | str | None

_NUMBER = re.compile(r"[#(\[]?(\d{1,3})[)\]]?(?:[\s:.,-]+|$)(.*)")
# What a plain yes means, and a plain no, at each ask that takes them.
_YES_OR_NO = {
    "harm": ("resist", "accept"),
    "pay": ("pay", "accept"),
    "help": ("help", "decline"),
    "inspire": ("inspire", "decline"),
    "consider": ("agree", "decline"),
}


def _yes() -> tuple[str, ...]:
    return phrases(_("yes|y|yeah|yep|yup|ok|okay|sure|fine|go|do it|go for it|go ahead|of course|absolutely|let's go"))


def _no() -> tuple[str, ...]:
    return phrases(_("no|n|nope|nah|no thanks|never|not now|no way"))


class AntiquarianGrammar:
    numbered: frozenset[str] = frozenset()

    def __init__(self, table: Table) -> None:
        self.table = table

    def read_first(self, turn: Turn, line: str) -> Read:
        if line.startswith(("//", "?")):
            return None
        own: dict[str, Callable[[Turn, str], Read]] = {
            "act": self._action,
            "confirm": _confirmation,
            "talents": typed_stats.talents,
            "points": typed_stats.points,
            "rule": typed_stats.ruling,
            "prize": _invention,
        }
        return _picked(menu(self.table, turn), turn, line) or own.get(turn.ask.key, self._yes_or_no)(turn, line)

    def verbs(self) -> Mapping[str, tuple[str, ...]]:
        return {
            "build": phrases(_("build|make|make my own|my own|create|custom|make your own|own")),
            "retire": phrases(_("retire|nobody|no one|no")),
            "skip": phrases(_("skip|pass")),
            "pass": phrases(_("pass|i pass")),
            "leave": phrases(_("give up|leave|i give up|we give up|go home|leave the city|turn back")),
            "search": phrases(_("traps|look for traps|check for traps|search for traps")),
            "tend": phrases(_("tend|heal|first aid")),
            "recover": phrases(_("recover")),
            "outgun": phrases(_("outgun")),
            "modern": phrases(_("modern")),
            "stumble": phrases(_("stumble")),
            "grab": phrases(_("grab")),
            "tale": phrases(_("tale")),
            "wonder": phrases(_("wonder")),
            "old_friend": phrases(_("friend|old friend")),
            "resist": phrases(_("resist|i resist|dodge")),
            "accept": phrases(_("accept|take it|let it happen|i'll take it")),
            "weasel": phrases(_("slip|slip away|weasel")),
            "pay": phrases(_("pay|pay it|i'll pay")),
            "agree": phrases(_("agree|deal|accept|agreed")),
            "decline": phrases(_("decline|refuse|no deal|pass")),
            "allow": phrases(_("allow")),
            "refuse": phrases(_("refuse")),
            # These are read by `read_first`, and would otherwise take a sentence that starts with their name.
            **dict.fromkeys(("act", "try", "talk", "offer", "travel", "use_key", "roll", "answer", "tell"), ()),
        }

    def marks(self) -> Mapping[str, tuple[str, ...]]:
        return {}

    def plain_kind(self, turn: Turn) -> str | None:
        return next((kind for kind in ("act", "answer", "tell") if turn.offers(kind)), None)

    def guess(self, turn: Turn, shape: One, args: Json) -> str | None:
        return shape.choices[0].value if shape.name == "to" else None

    def why_not(self, kind: str, view: View) -> str | None:
        if kind == "pass" and view.route:
            return _("There is nobody to pass to, or everyone else already has.")
        if kind == "leave":
            return _("You can give up the Prize only in the Lost City, and not in the middle of a fight.")
        if kind == "recover":
            return _("Composure comes back only once it is all gone.")
        abilities = ("outgun", "modern", "stumble", "grab", "tale", "wonder", "old_friend")
        return (
            _("An ability is on the list whenever you can use it. Type sheet to see yours.")
            if kind in abilities
            else None
        )

    def _yes_or_no(self, turn: Turn, line: str) -> Read:
        kinds = [option.kind for option in turn.options]
        yes, no = (
            (kinds[0], "decline")
            if turn.ask.key in ("intervene", "blunder")
            else _YES_OR_NO.get(turn.ask.key, ("", ""))
        )
        if no and _is(line, _no()):
            return Decision(no)
        if yes and _is(line, (*_yes(), yes)):
            return menu(self.table, turn)[0].decision if yes == "blunder" else Decision(yes)
        # Saying how you resist is resisting.
        tells_how = turn.ask.key == "harm" and re.match(
            _(r"i (?!don|won|accept|take|let)\w+ \w[^?]*$"), line, re.IGNORECASE
        )
        return Decision("resist") if tells_how else None

    def _action(self, turn: Turn, line: str) -> Read:
        for kind in ("old_friend", "wonder", "tale"):
            rest = after_phrase(line, self.verbs()[kind])
            if rest is not None and turn.offers(kind) and re.match(r"\s*(:|$)", rest):
                return Decision(kind, {"text": _trimmed(rest)} if words(rest) else {})
        # Anywhere else these are questions. Here, looking closely is how clues are found.
        looks = after_phrase(line, phrases(_("examine|inspect|look at|search")))
        if looks is not None and len(words(looks)) > 1 and "?" not in line and not _is(line, self.verbs()["search"]):
            return Decision("act", {"text": line})
        return self._travel(turn, line) or _deal(turn, line) or _speech(turn, line)

    def _travel(self, turn: Turn, line: str) -> Read:
        rest = after_phrase(line, phrases(_("travel|travel to|travel back to|go back to|onward|onwards|move on")))
        if rest is None and not turn.view.facing and _is(line, _yes()):
            rest = ""
        if rest is None:
            return None
        known = turn.choices("travel", "place")
        named = [place for place in known if {*words(rest)} - {"the"} & {*words(self.table.cards.places[place].name)}]
        if place := next(iter(named), None if words(rest) else turn.view.lead):
            return (
                Decision("travel", {"place": place})
                if place in known
                else _("You cannot travel in the middle of a fight.")
            )
        if words(rest):
            return None
        return _("Three clues will show you where to go next. {ask}", ask=_("What do you do?"))


def _is(line: str, ways: tuple[str, ...]) -> bool:
    said = [word for word in words(line) if word not in phrases(_("please"))]
    return any(said == words(way) for way in ways)


def _trimmed(rest: str) -> str:
    return rest.lstrip(" :,.-").strip()


def _picked(items: list[Item], turn: Turn, line: str) -> Read:
    """By number, or by the words of one item's title."""
    if not items:
        return None
    rest = after_phrase(line, phrases(_("option|number|try|do|pick|take|i'll take|i'll try|i pick|let's do|let's try")))
    numbered = _NUMBER.fullmatch((line if rest is None else rest).strip())
    if not numbered:
        said = {*words(line)} - {*phrases(_("the|a|i|i'll|be|am|i'm|take|pick|want|to|play|please"))}
        exact = turn.ask.key == "act"
        named = [
            item
            for item in items
            if said and (words(line) == words(item.title) if exact else said <= {*words(item.title)})
        ]
        return named[0].decision if len(named) == 1 else None
    number, more = int(numbered[1]), "" if _is(numbered[2], ("", *_yes())) else numbered[2]
    in_range = 1 <= number <= len(items)
    if turn.ask.key == "act" and len(words(more)) > 2 and not (in_range and _takes_words(turn, items[number - 1])):
        # Words of their own beat the number, which may only be a count: "2 of us lift it".
        return Decision("act", {"text": line if more.startswith(_("of ")) or not in_range else more})
    if not in_range:
        return _("There is no number {number} here. Pick from 1 to {most}.", number=number, most=len(items))
    decision = items[number - 1].decision
    return (
        Decision(decision.kind, decision.args | {"text": more})
        if more and _takes_words(turn, items[number - 1])
        else decision
    )


def _takes_words(turn: Turn, item: Item) -> bool:
    return any(isinstance(shape, Text) for o in turn.options if o.kind == item.decision.kind for shape in o.shapes)


def _confirmation(turn: Turn, line: str) -> Read:
    if _is(line, (*_no(), *phrases(_("rethink|cancel|back|go back|wait|undo|think again|never mind|nevermind")))):
        return Decision("rethink")
    companion = phrases(_("help|companion|call"))
    extras = {"companion": companion, "bargain": phrases(_("bargain|deal|devil's|devils")), "tool": phrases(_("tool"))}
    small = phrases(_("roll|it|the|a|and|with|take|for|use|my|ask|get|dice|plus|i|i'll|accept|please|me"))
    known = {
        *small,
        *(word for way in _yes() for word in words(way)),
        *(word for some in extras.values() for word in some),
    }
    said = set(words(line))
    if not said <= known or (line and not said):
        return None
    wanted = [flag for flag, some in extras.items() if said & set(some)]
    if "companion" in wanted and turn.offers("call"):
        return Decision("call")
    offered = [shape.name for shape in turn.options[0].shapes]
    missing = {
        "companion": _("Nobody can help with this roll."),
        "bargain": _("No bargain is on offer for this roll."),
        "tool": _("You have no hidden tool for this roll."),
    }
    if lacking := [flag for flag in wanted if flag not in offered]:
        return _("{why} Type yes to roll, or no to think again.", why=missing[lacking[0]])
    return Decision("roll", dict.fromkeys(wanted, True))


def _invention(turn: Turn, line: str) -> Read:
    name, colon, legend = line.partition(":")
    return Decision("invent", {"name": name.strip(), "text": legend.strip()}) if colon and words(name) else None


def _deal(turn: Turn, line: str) -> Read:
    rest = after_phrase(line, phrases(_("deal|deals|bargain|offer|make a deal|offer a deal")))
    typed = {"truce": phrases(_("truce|key")), "notes": phrases(_("notes|clue")), "passage": phrases(_("passage"))}
    sides = {side: phrases(_("rivals") if side == RIVALS else _("peril")) for side in names.sides()}
    said, known = set(words(rest or "")), {word for some in (*typed.values(), *sides.values()) for word in some}
    if rest is None or not said <= {*known, *phrases(_("a|the|with|to"))}:
        return None
    deals = [deal.split(":") for deal in turn.choices("offer", "deal")]
    for side, deal in deals:
        if said & set(typed[deal]) and (said & set(sides[side]) or not said & {w for s in sides.values() for w in s}):
            return Decision("offer", {"deal": f"{side}:{deal}"})
    listing = [
        _("offer {deal} {side}: {terms}.", deal=typed[deal][0], side=sides[side][0], terms=names.deal(deal))
        for side, deal in deals
    ]
    return (
        "\n".join([_("You could type:"), *listing])
        if deals
        else _("You have no deal to offer just now. Each can be put only once.")
    )


def _speech(turn: Turn, line: str) -> Read:
    """'Say ...', 'ask Vane ...' and 'Vane, ...'. 'I tell Vane ...' may be a trick, so the Keeper rules on that."""
    sides = turn.choices("talk", "to")
    asked = after_phrase(line, phrases(_("say to|talk to|speak to|ask|shout at|wire|talk")))
    for side in sides:
        leader = turn.view.opponents[side].leader.name
        ways = [
            leader,
            *(word for word in words(leader) if len(word) > 3),
            names.sides()[side],
            names.sides()[side].split()[-1],
        ]
        rest = after_phrase(line if asked is None else asked, ways)
        if rest is not None and (asked is not None or re.match(r"\s*[,:]", rest)):
            if not words(rest):
                return _("What do you say? Start with say.")
            return Decision("talk", {"to": side, "text": line if asked is None else _trimmed(rest)})
    said = after_phrase(line, phrases(_("say")))
    if said is None or not words(said) or not sides or _is(said, phrases(_("that again"))):
        return None
    # With someone else in the scene, it is said to them.
    facing = turn.view.facing
    if facing and facing.newcomer and not facing.scene.side:
        return Decision("act", {"text": line})
    return Decision("talk", {"to": (facing and facing.scene.side) or sides[-1], "text": _trimmed(said)})
