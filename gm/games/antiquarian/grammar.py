"""How people type the moves of Antiquarian Adventures."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import ClassVar

from gm.games.antiquarian import order_words, typed_inventions, typed_speech, typed_stats
from gm.games.antiquarian.house_ruling import HouseRuling
from gm.games.antiquarian.menus import menu
from gm.games.antiquarian.typed_consent import confirmation
from gm.games.antiquarian.typed_picks import picked_with_words
from gm.kit import Grammar, Read, _, after_phrase, ayes, command_in, is_just, phrases, words
from rules.antiquarian.bot import Turn
from rules.antiquarian.context import Context
from rules.antiquarian.inventing import INVENT
from rules.antiquarian.orders import ORDERS
from rules.antiquarian.view import View
from rules.kernel.decision import Decision
from rules.kernel.shapes import Json, One


class AntiquarianGrammar(Grammar[Context, View]):
    deeds = frozenset({"act", "rethink", "try"})
    never_guessed = frozenset({ORDERS, INVENT})
    yes_and_no: ClassVar = {
        "confirm": ("roll", "rethink"),
        "harm": ("resist", "accept"),
        "pay": ("pay", "accept"),
        "help": ("help", "decline"),
        "inspire": ("inspire", "decline"),
        "vote": ("go", "stay"),
        "consider": ("agree", "decline"),
        "intervene": ("snatch|shield", "decline"),
        "blunder": ("blunder", "decline"),
    }

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.ruling = HouseRuling(context)

    def read(self, turn: Turn, line: str) -> Read:
        own: dict[str, Callable[[Turn, str], Read]] = {
            "act": self._action,
            "confirm": partial(confirmation, self._companion(turn.view)),
            "talents": typed_stats.talents,
            "points": typed_stats.points,
            "rule": typed_stats.ruling,
            "prize": _invention,
            ORDERS: order_words.read,
        }
        picked = typed_inventions.read(turn, line) or picked_with_words(menu(self.context, turn), turn, line)
        return picked or (own[turn.ask.key](turn, line) if turn.ask.key in own else None)

    def verbs(self) -> Mapping[str, tuple[str, ...]]:
        return {
            "build": phrases(_("build|make|make own|own|create|custom|make own character|create character")),
            "retire": phrases(_("retire|nobody|no one")),
            "skip": phrases(_("skip|pass")),
            "pass": phrases(_("pass|i pass")),
            "leave": phrases(_("abandon the prize|abandon prize|give up the prize|leave without the prize")),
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
            "resist": phrases(_("resist|i resist")),
            "lockpick": phrases(_("tool")),
            "produce": phrases(_("tool")),
            "grant": phrases(_("grant")),
            "accept": phrases(
                _("accept|take it|let it happen|take the hit|i will take the hit|i do not resist|i don't resist")
            ),
            "weasel": phrases(_("slip|slip away|weasel")),
            "pay": phrases(_("pay|pay it|i'll pay")),
            "agree": phrases(_("agree|deal|accept|agreed")),
            "decline": phrases(_("decline|refuse|no deal|pass")),
            "rethink": phrases(_("rethink|cancel|undo|back|go back|think again|never mind|nevermind|take it back")),
            "forget": phrases(_("forget my intents")),
            **dict.fromkeys(("intend", "when_to_resist", "when_to_help"), ()),
            "allow": phrases(_("allow")),
            "refuse": phrases(_("refuse")),
            # These are read by `read`, and would otherwise take a sentence that starts with their name.
            **dict.fromkeys((*typed_inventions.verbs(), "own"), ()),
            **dict.fromkeys(("act", "try", "talk", "offer", "travel", "use_key", "roll", "answer", "tell", "name"), ()),
        }

    def speech(self, turn: Turn, line: str, words: str) -> Decision | None:
        return typed_speech.to_a_faction(turn, line, words, self._companion(turn.view))

    def plain_kind(self, turn: Turn) -> str | None:
        return next((kind for kind in ("act", "rethink", "answer", "tell", "name") if turn.offers(kind)), None)

    def guess(self, turn: Turn, shape: One, args: Json) -> str | None:
        return shape.choices[0].value if shape.name == "to" else None

    def why_not(self, kind: str, view: View) -> str | None:
        if kind == "pass" and view.route:
            return _("There is nobody to pass to, or everyone else already has.")
        if kind == "leave":
            return _(
                "You can give up the Prize only in the Lost City, once in a scene, and not in the middle of a fight."
            )
        if kind == "recover":
            return _("Composure comes back only once it is all gone.")
        abilities = ("outgun", "modern", "stumble", "grab", "tale", "wonder", "old_friend", "produce")
        return (
            _("An ability is on the list whenever you can use it. Type sheet to see yours.")
            if kind in abilities
            else None
        )

    def _action(self, turn: Turn, line: str) -> Read:
        for kind in ("old_friend", "wonder", "tale", "produce"):
            rest = after_phrase(line, self.verbs()[kind])
            if rest is not None and turn.offers(kind) and re.match(r"\s*(:|$)", rest):
                return Decision(kind, {"text": typed_speech.trimmed(rest)} if words(rest) else {})
        if len(words(line)) == 1 and self.ruling.stats_in(turn.view, line) and not self._is_a_verb_or_command(line):
            return Decision("act", {"text": line})
        return self._travel(turn, line) or typed_speech.read(turn, line) or self._among_friends(turn, line)

    def _is_a_verb_or_command(self, line: str) -> bool:
        taken = [
            *(verb for verbs in self.verbs().values() for verb in verbs),
            *phrases(_("say|ask|talk|offer|bargain")),
        ]
        return is_just(line, tuple(taken)) or command_in(line) is not None

    def _among_friends(self, turn: Turn, line: str) -> Read:
        if is_just(line, phrases(_("give up|i give up|we give up|leave|go home|turn back"))):
            way_out = (
                _(" To walk away from the Prize for good, type abandon the prize.") if turn.offers("leave") else ""
            )
            return _("Stuck? Pick a number, or type hint.") + way_out
        helped = after_phrase(line, phrases(_("i help|help|i assist"))) or ""
        if any(words(helped) == words(name) for seat, name in self.context.names.items() if name and seat != turn.seat):
            return _("You can help when they are about to roll, and call for it. Type pass to hand the spotlight on.")
        return None

    def _companion(self, view: View) -> str:
        return self.context.cards.companions[view.companion.card].name if view.companion else ""

    def _travel(self, turn: Turn, line: str) -> Read:
        rest = after_phrase(line, phrases(_("travel|travel to|travel back to|go back to|onward|onwards|move on")))
        if rest is None and not turn.view.facing and is_just(line, (*ayes(), *phrases(_("lets go|leave|set off")))):
            rest = ""
        if rest is None:
            return None
        known = turn.choices("travel", "place")
        named = [place for place in known if {*words(rest)} - {"the"} & {*words(self.context.cards.places[place].name)}]
        if place := next(iter(named), None if words(rest) else turn.view.lead):
            return (
                Decision("travel", {"place": place})
                if place in known
                else _("You cannot travel in the middle of a fight.")
            )
        if words(rest):
            return None
        return _("Three clues will show you where to go next. {ask}", ask=_("What do you do?"))


def _invention(turn: Turn, line: str) -> Read:
    name, colon, legend = line.partition(":")
    return Decision("invent", {"name": name.strip(), "text": legend.strip()}) if colon and words(name) else None
