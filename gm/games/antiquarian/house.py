"""The house Keeper: it runs the whole adventure from the pack, and speaks for both factions."""

from collections.abc import Iterable, Sequence
from typing import Any

from gm.games.antiquarian import any_deed
from gm.games.antiquarian.house_ruling import HouseRuling, deed
from gm.kit import Boundaries, Retelling, _, fresh, gone_in, welcome
from rules.antiquarian import bot
from rules.antiquarian.bot import SideTurn, Turn
from rules.antiquarian.context import KEEPER, SIDES, Context
from rules.antiquarian.inventing import INVENT
from rules.antiquarian.staging import card_as_staged
from rules.antiquarian.view import View
from rules.kernel.decision import Decision, Situation
from rules.kernel.ledger import Entry
from rules.kernel.shapes import One
from rules.kernel.slots import fill


class House:
    def __init__(self, context: Context, boundaries: Boundaries) -> None:
        self.context = context
        self.boundaries = boundaries
        self.lines = context.pack.house
        self.ruling = HouseRuling(context)
        self.adventurer = bot.Adventurer(context)

    def decide(self, turn: Situation[Any]) -> Decision:
        if turn.seat in SIDES:
            return self._for_a_faction(turn)
        if turn.seat != KEEPER:
            return self.adventurer.decide(turn)
        if turn.ask.key == "rule" and (gone := self.gone(turn)):
            return Decision(
                "refuse", {"text": _("That cannot be: {name} is out of the story. What else?", name=gone.name)}
            )
        if turn.ask.key == "rule":
            return self.with_words(turn, self.ruling.rule(turn))
        if turn.ask.key == INVENT:
            return Decision(
                "place", {"name": _("Kars"), "text": _("Snow lies on black stone, and every door is shut.")}
            )
        if turn.ask.key == "narrate":
            return Decision("tell", {"text": self._narration(turn)})
        return Decision(turn.options[0].kind, {"card": self.welcome_cards(turn)[0]})

    def gone(self, turn: Turn) -> Entry | None:
        """Someone or something that the deed calls on, and that is no longer there."""
        return gone_in(turn.ledger, deed(turn.view), turn.view.facing.scene.text if turn.view.facing else "")

    def with_words(self, turn: Turn, ruled: Decision) -> Decision:
        if ruled.kind == "allow" and turn.view.lead and not turn.view.facing:
            return Decision("allow", {"text": _("So you do. The road is waiting, whenever you are ready to travel.")})
        lines = {"allow": self.lines.allowed, "refuse": self.lines.overreach}.get(ruled.kind)
        return Decision(ruled.kind, {"text": self._fresh(turn, lines)}) if lines else ruled

    def welcome_cards(self, turn: Turn) -> list[str]:
        """Those on offer that touch no line or veil, unless that would leave none. They were drawn in this order."""
        shape, cards = turn.options[0].shapes[0], self.context.cards
        assert isinstance(shape, One)

        def touches(card: str, title: str) -> bool:
            whole = cards.scenes.get(card) or cards.prizes.get(card) or cards.traps.get(card)
            return self.boundaries.touched_by(" ".join(_prose(whole)) if whole else title)

        offered = [choice.value for choice in shape.choices]
        return [card for card, title in shape.choices if not (self.boundaries and touches(card, title))] or offered

    def retelling(self, retelling: Retelling) -> str:
        then = retelling.then
        if (retelling.type, then.ask.key) == ("narration", "narrate"):
            return self._narration(then)
        if (retelling.type, then.ask.key) == ("speech", "speak"):
            return str(self._for_a_faction(then).args["text"])
        facing = retelling.now.facing
        if retelling.type == "scene" and facing and facing.scene.card in then.choices("frame", "card"):
            # Its card was withheld when it was struck, and now shows another's face.
            text = fill(self.context.cards.scenes[facing.scene.card].text, retelling.now.slots)
            if not self.boundaries.touched_by(text):
                return text
        return {
            "scene": _("The story does not dwell on the look of it. Picture it as you like."),
            "prize": _("It is very old and very much wanted, and the story leaves it at that."),
            "leading_question": _("What brought you into this line of work?"),
        }.get(retelling.type, _("The story passes over that, and goes on."))

    def _narration(self, turn: Turn) -> str:
        view = turn.view
        assert view.attempt
        attempt = view.attempt.attempt
        if turn.ask.data["beat"] == "wonder":
            return self._answer(turn, attempt.text)
        assert attempt.band
        if attempt.stat is None:
            journeys = self.context.pack.trouble.travel.to[self.context.cards.locale_of[attempt.target]]
            return self._fresh(turn, getattr(journeys, attempt.band))
        outcome, scripted = "lost" if attempt.band == "failure" else "won", self._scripted(view)
        if scripted and not self.boundaries.touched_by(text := fill(getattr(scripted, outcome), view.slots)):
            return text
        if attempt.text and not attempt.stakes and attempt.aim not in self.lines.by_aim:
            # No capable model has read this deed, so its stat is a guess, and that stat's lines may not fit it.
            return self._fresh(turn, getattr(any_deed, outcome)())
        by_aim = {str(aim): outcomes for aim, outcomes in self.lines.by_aim.items()}
        return self._fresh(turn, getattr(by_aim.get(attempt.aim) or self.lines.by_stat[attempt.stat], outcome))

    def _answer(self, turn: Turn, question: str) -> str:
        """Whichever true thing that it knows of this scene, or of the Prize, has most to do with the question."""
        view, stemmer = turn.view, self.ruling.stemmer
        assert view.prize and view.facing and view.attempt
        card, stats = card_as_staged(self.context, view.facing.scene), view.heroes[view.attempt.attempt.seat].stats
        ways, insight = (
            sorted(card.ways, key=lambda way: -stats.get(way.stat, 0)),
            self._fresh(turn, self.lines.wonders),
        )
        known = [
            _("{insight} So this is what to do here: {do}.", insight=insight, do=way.do.rstrip(".")) for way in ways
        ]
        known += [_("The Prize sits on a trap. Find that first, and it can be lifted quietly.")] * (
            card.kind == "vault"
        )
        known += self.context.cards.prizes[view.prize.card].lore[view.prize.lore_told :][:1]
        known = welcome([fill(text, view.slots) for text in known], self.boundaries) or [insight]
        return max(known, key=lambda text: len(stemmer.content(text) & stemmer.content(question)))

    def _scripted(self, view: View) -> object:
        """The card that has its own words for how this goes."""
        assert view.attempt
        attempt = view.attempt.attempt
        if attempt.aim == "key":
            return self.context.cards.keys[attempt.target]
        if attempt.aim == "betray" and attempt.target:
            return self.context.pack.trouble.treachery[int(attempt.target) - 1]
        if attempt.aim != "overcome" or not view.facing:
            return None
        if attempt.target:
            return card_as_staged(self.context, view.facing.scene).ways[int(attempt.target) - 1]
        way = self.ruling.way_meant(view, attempt.text)
        return way if way and way.stat == attempt.stat and not any(way.lost in told for told in view.recent) else None

    def _for_a_faction(self, turn: SideTurn) -> Decision:
        if turn.ask.key == "scheme":
            return bot.scheme(turn)
        if turn.ask.key == "consider":
            return bot.consider(turn)
        view, beat = turn.view, turn.ask.data["beat"]
        speeches = self.context.cards.factions[view.itself.card].speeches
        lines = getattr(speeches, "other" if beat == "reply" else beat)
        return Decision("say", {"text": self._pick(turn, lines, [heard.text for heard in view.heard])})

    def _fresh(self, turn: Turn, lines: Sequence[str]) -> str:
        return self._pick(turn, lines, turn.view.recent)

    def _pick(self, turn: Situation[Any], lines: Sequence[str], told: Sequence[str]) -> str:
        filled = [fill(line, turn.view.slots) for line in lines]
        return fresh(welcome(filled, self.boundaries) or filled, turn.chance, told)


def _prose(card: object) -> Iterable[str]:
    for value in vars(card).values():
        for part in value if isinstance(value, tuple) else (value,):
            yield from [part] if isinstance(part, str) else _prose(part) if hasattr(part, "__dict__") else ()
