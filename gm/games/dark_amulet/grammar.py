"""How people type The Dark Amulet's moves."""

from collections.abc import Mapping
from typing import ClassVar

from gm.games.dark_amulet.house import under_ruling
from gm.kit import Grammar, _, phrases, shared_stemmer
from rules.dark_amulet.bot import Turn
from rules.dark_amulet.context import Context
from rules.dark_amulet.view import View
from rules.kernel.shapes import Choice, Json, One


class AmuletGrammar(Grammar[Context, View]):
    numbered = frozenset({"card", "proposal", "fact"})
    deeds = frozenset({"play", "add", "reword"})
    setbacks = frozenset({"objection"})
    may_ask = frozenset({"object", "dispute"})
    yes_and_no: ClassVar = {
        "consent": ("welcome", "refuse"),
        "rule": ("accept", ""),
        "award": ("accept", ""),
        "rule_on_problem": ("accept", ""),
        "choose": ("choose", ""),
        "doubt": ("doubt", "let_stand"),
        "encore": ("", "finish"),
    }

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.stemmer = shared_stemmer(context.pack.lexicon.stemmer, context.pack.lexicon.common)

    def verbs(self) -> Mapping[str, tuple[str, ...]]:
        content = phrases(_("i'm done|im done|i am done|i'm good|im good|no i'm good|no im good|no i'm done|no more"))
        return {
            "set": phrases(_("set|play|use")),
            "play": phrases(_("play|i play|use|propose")),
            "add": phrases(_("add|join|combine")),
            "pass": phrases(_("pass|i pass|we pass|i'll pass|pass turn|pass my turn")),
            "dispute": phrases(_("object|i object")),
            "amend": phrases(_("amend")),
            "uphold": phrases(_("uphold")),
            "welcome": phrases(_("welcome|agree|i agree")),
            "refuse": phrases(_("refuse")),
            "accept": phrases(_("accept|sound")),
            "object": phrases(_("object|i object|no")),
            "choose": phrases(_("choose|i choose|pick|accept")),
            "explain": phrases(_("explain")),
            "reword": phrases(_("reword")),
            "insist": phrases(_("insist|i insist|we insist|keep it|roll|roll it|roll anyway")),
            "appeal": phrases(_("appeal|i appeal|appeal it|look again|second opinion")),
            "doubt": phrases(_("doubt|not so simple|that's not so simple|thats not so simple|test|roll")),
            "let_stand": phrases(_("let it stand|pass|skip|go on")),
            "lift": phrases(_("lift|lift it")),
            "draw": phrases(_("draw|draw one")),
            "tell": phrases(_("tell")),
            "skip": phrases(_("skip|pass")),
            "finish": (*phrases(_("done|finish|finished|pass|skip|enough|that's all|thats all")), *content),
        }

    def marks(self) -> Mapping[str, tuple[str, ...]]:
        return {
            "as_character": phrases(_("c|me|char|character|my character")),
            "card": phrases(_("card|number|using card|with card|playing card")),
            "to": phrases(_("to|with")),
            "own_character": phrases(_("character|own character")),
            "fact": phrases(_("fact|callback")),
            "ally": phrases(_("ally|help|helped")),
            "challenge": phrases(_("challenge")),
            "vague": phrases(_("vague")),
            "tell_effect": phrases(_("my telling")),
            "unrelated": phrases(_("unrelated")),
            "unsure": phrases(_("unsure")),
            "contradicts": phrases(_("contradicts|contradiction")),
        }

    def plain_kind(self, turn: Turn) -> str | None:
        plainest = ("set", "amend", "play", "add", "explain", "reword", "tell", "choose")
        return next((kind for kind in plainest if turn.offers(kind)), None)

    def guess(self, turn: Turn, shape: One, args: Json) -> str | None:
        """A card is only a spark, so a sentence with no number spends the closest card, or else the oldest."""
        if shape.name == "verdict":
            return "vague"
        if shape.name == "fact":
            return self._closest(shape, under_ruling(turn).text)
        if shape.name != "card" or not ("text" in args or args.get("as_character")):
            return None
        return self._closest(shape, args.get("text", ""))

    def _closest(self, shape: One, text: str) -> str:
        def closeness(choice: Choice) -> tuple[int, int]:
            every_word = set(self.stemmer.stems(text)) & set(self.stemmer.stems(choice.title))
            return len(every_word - self.stemmer.common), sum(len(stem) > 3 for stem in every_word)

        return max(shape.choices, key=closeness).value

    def why_not(self, kind: str, view: View) -> str | None:
        modules = self.context.modules
        if kind == "doubt" and self.context.lone_solver:
            return _("Every Solution is tested at this table, and the dice roll by themselves.")
        if kind == "doubt" and not modules.not_so_simple:
            return _("That's Not So Simple is not in play at this table.")
        if kind == "doubt" and view.doubt_spent:
            limit = _("Location") if modules.not_so_simple_limit == "location" else _("Problem")
            return _("A test may be called once in each {limit}, and that call has been used.", limit=limit)
        if kind == "pass" and view.problem is None and view.route and not view.drawn:
            return _("Nobody passes in the Finale. It cannot fail, so any idea will do.")
        if kind == "add" and not view.proposals:
            return _("There is no Solution to add to yet.")
        if kind == "insist":
            return _("There is no objection to insist against.")
        if kind == "appeal":
            return _("An objection can be appealed once.")
        if kind == "reword":
            return _("A Solution can be reworded once, after an objection.")
        return None
