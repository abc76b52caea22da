"""The house Keeper reads a deed by its words: what it is for, and which stat it takes."""

import re

from gm.kit import _, phrases, shared_stemmer, words
from rules.antiquarian.bot import Turn
from rules.antiquarian.context import Context
from rules.antiquarian.ideas import PLENTY
from rules.antiquarian.pack import Way
from rules.antiquarian.staging import card_as_staged
from rules.antiquarian.stats import GROUPS, KNACKS, Stat
from rules.antiquarian.view import View
from rules.kernel.decision import Decision
from rules.kernel.shapes import Json

# With this many words in common, a deed is one of the scene's own ways.
_SAME_WAY = 3
_CLAUSE_BREAK = re.compile(r"[,;.!(]| (?:while|but|so|because|and then|meanwhile) ")


class HouseRuling:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.lexicon = context.pack.lexicon
        self.stemmer = shared_stemmer(self.lexicon.stemmer, self.lexicon.common)

    def rule(self, turn: Turn) -> Decision:
        """`allow` and `refuse` come without their words."""
        view, text = turn.view, deed(turn.view)
        if self.overreaches(view, text):
            return Decision("refuse")
        if self._among_themselves(view, text):
            return Decision("allow")
        aim, named, side = self._aim(turn, text), self.stats_in(view, text), self._side_addressed(turn, text)
        if not aim and side and not (view.facing and view.facing.scene.side == side):
            return Decision("parley", {"to": side})
        idle = not named and (self._has("harmless", text) or not self.stemmer.content(text))
        usual = (
            each
            for each in ("betray", "overcome", *(["prepare"] if named else []))
            if each in turn.choices("roll", "aim")
        )
        if not (aim := aim or (None if idle else next(usual, None))):
            return Decision("allow")
        return Decision("roll", self.roll(turn, aim, named[0] if named else self._usual_stat(view, aim)))

    def roll(self, turn: Turn, aim: str, stat: Stat) -> Json:
        view, risks = turn.view, turn.choices("roll", "risk")
        assert view.attempt
        if aim.startswith("key:"):
            stat = self.context.cards.keys[aim.removeprefix("key:")].stat
        risk = risks[0] if aim == "overcome" else min(risks, key=("trouble", "injury", "death").index)
        # Whoever starts the violence can get hurt by it.
        risk = "injury" if risk == "trouble" and aim == "overcome" and stat in GROUPS["action"] else risk
        flags = {
            "knack": self.earns_knack(view, deed(view)),
            "bargain": view.heroes[view.attempt.attempt.seat].stats.get(stat, 0) < PLENTY,
        }
        offered = [shape.name for shape in turn.options[0].shapes]
        granted: Json = {flag: True for flag, on in flags.items() if on and flag in offered}
        return {"aim": aim, "stat": stat, "risk": risk} | granted | self.witnessed(view, aim)

    def witnessed(self, view: View, aim: str) -> Json:
        watched = aim.startswith("trick") or (aim == "overcome" and view.facing and view.facing.scene.side)
        seen = self.seen_of(view, deed(view)) if watched else ""
        return {"seen": seen} if seen else {}

    def overreaches(self, view: View, text: str) -> bool:
        """It talks to the Keeper, or helps itself to a Prize that is not there to be taken."""
        assert view.prize
        at_the_prize = view.prize.held_by == "party" or (
            view.facing and (view.facing.kind == "vault" or view.facing.scene.showdown)
        )
        # A Prize called "the Key" must not make every key untouchable.
        named = (
            [view.prize.name, _("the {thing}", thing=view.prize.name.split()[-1])]
            if len(words(view.prize.name)) > 2
            else []
        )
        prizes = [_("the prize"), _("the treasure"), *named]
        cues = (*self.lexicon.cues.get("part_with", ()), *(() if at_the_prize else self.lexicon.cues.get("take", ())))
        # "The egg" may be one in the scene, and not the Dowager's.
        in_the_scene = view.facing and self.stemmer.find(
            [view.prize.name.split()[-1]], view.facing.scene.text.replace(view.prize.name, "")
        )
        claims = [f"{verb} {prize}" for verb in cues for prize in prizes[: 3 if in_the_scene else None]]
        return self._has("overreach", text) or self.stemmer.find(claims, text) is not None

    def stats_in(self, view: View, text: str) -> list[Stat]:
        """The likeliest first: that of the scene's own way if this is it, then the most named, then the first named."""
        said = f" {' '.join(self.stemmer.stems(self._what_is_done(text)))} "
        # A Prize may be a sword, or a book.
        for idiom in (*self.lexicon.cues.get("no_stat", ()), view.prize.name if view.prize else "-"):
            said = said.replace(self._padded(idiom), " ")
        weak, ranks = self.lexicon.cues.get("weak", ()), {}
        for stat, cues in self.lexicon.stats.items():
            if found := {at: 1 if cue in weak else 3 for cue in cues if (at := said.find(self._padded(cue))) >= 0}:
                ranks[stat] = (-sum(found.values()), min(found))
        named = sorted(ranks, key=ranks.__getitem__)
        way, near = self.way_meant(view, text), self.way_meant(view, text, _SAME_WAY - 1)
        way = way or (near if near and (near.stat in named or not named) else None)
        return list(dict.fromkeys([way.stat, *named] if way else named))

    def _what_is_done(self, text: str) -> str:
        """Without what the speaker will not do, and what they leave to others meanwhile."""
        clauses = [clause for clause in re.split(r"[,;.]| but ", text) if not self._has("negation", clause)]
        done = " ".join(clauses) or text
        mine = re.split(
            "|".join(rf"\b{re.escape(cue)}\b" for cue in self.lexicon.cues.get("while", ("\0",))), done.lower()
        )
        return mine[-1] if self._has("confide", mine[0]) else done

    def _padded(self, phrase: str) -> str:
        return f" {' '.join(self.stemmer.stems(phrase))} "

    def way_meant(self, view: View, text: str, least: int = _SAME_WAY) -> Way | None:
        ways, said = (
            card_as_staged(self.context, view.facing.scene).ways if view.facing else (),
            self.stemmer.content(text),
        )

        def shared(way: Way) -> int:
            own = self.stemmer.content(way.do)
            common = len(said & own)
            # Two words will do for a short way, if one of them is its verb.
            return common + (common > 1 and self.stemmer.stems(way.do)[0] in said)

        best = max(ways, key=shared, default=None)
        return best if best and shared(best) >= least else None

    def earns_knack(self, view: View, text: str) -> bool:
        assert view.attempt
        hero, way = view.heroes[view.attempt.attempt.seat], self.way_meant(view, text)
        if hero.research:
            card = self.context.cards.scenes[view.facing.scene.card] if view.facing else None
            learned = set(self.stats_in(view, text)[:1]) & set(GROUPS["mystery"])
            in_field = self.stemmer.find(self.lexicon.fields[hero.research], text) or (
                card and card.field == hero.research
            )
            return bool(learned and in_field)
        knack = KNACKS.get(hero.role or "veteran", "")
        return bool(knack) and bool(
            self.stemmer.find(self.lexicon.knacks.get(knack, ()), text) or (way and way.knack == knack)
        )

    def _aim(self, turn: Turn, text: str) -> str | None:
        """Any aim but the usual one, which must be plainly named."""
        view, said = turn.view, self.stemmer.content(text)
        if self.way_meant(view, text):
            return None
        for aim in turn.choices("roll", "aim"):
            kind, _colon, target = aim.partition(":")
            card = self.context.cards.keys.get(target) or self.context.cards.places.get(target)
            own = self.stemmer.content(card.name) if card else frozenset()
            fighting_them = view.facing is not None and view.facing.scene.side == target
            meant = {
                "key": len(own & said) >= min(2, len(own)) or (card and self.stemmer.stems(card.name)[-1] in said),
                "travel": self._has("travel", text) and (own & said or (target == view.lead and not view.facing)),
                "trick": self._has("trick", text) and self._side_named(turn, text) == target and not fighting_them,
            }
            if meant.get(kind, kind in ("search", "tend", "prepare") and self._has(kind, text)):
                return aim
        return None

    def _side_named(self, turn: Turn, text: str) -> str | None:
        said = self.stemmer.content(text)
        for side in turn.choices("parley", "to"):
            opponent = turn.view.opponents[side]
            if (
                self._has(side, text)
                or said & self.stemmer.content(opponent.leader.name)
                or self.stemmer.find([opponent.name], text)
            ):
                return side
        return None

    def _side_addressed(self, turn: Turn, text: str) -> str | None:
        """'I tell the rivals ...', and never 'I tell everyone that the rivals ...'."""
        said = words(text)
        verb = next((at for at, word in enumerate(said[:3]) if self._has("speak", word)), None)
        if verb is None or self._has("negation", " ".join(said[:verb])):
            return None
        whom = [word for word in said[verb + 1 :] if word not in phrases(_("to|at|the|out"))][:1]
        return self._side_named(turn, " ".join(whom))

    def seen_of(self, view: View, text: str) -> str:
        """What a faction could make out: the clause that holds the deed, and never what goes with it in private."""
        clauses = [clause.strip() for clause in _CLAUSE_BREAK.split(text)]
        shown = [clause for clause in clauses if not (self._has("private", clause) or self._has("planning", clause))]
        return next((clause for clause in shown if self._has("trick", clause) or self.stats_in(view, clause)), "")

    def _among_themselves(self, view: View, text: str) -> bool:
        companion = [self.context.cards.companions[view.companion.card].name] if view.companion else []
        friends = [
            word for name in (*companion, *self.context.names.values()) for word in name.split() if len(word) > 2
        ]
        addressed = [
            f"{verb} {friend}"
            for verb in self.lexicon.cues.get("confide", ())
            for friend in (*friends, _("the others"))
        ]
        by_name = any(text.casefold().startswith(f"{friend.casefold()},") for friend in friends)
        confided = by_name or self.stemmer.find(addressed, text) is not None or self._has("planning", text)
        first = _CLAUSE_BREAK.split(text)[0]
        acts_first = self.stats_in(view, first) and not self._has("confide", first) and not self._has("planning", first)
        return confided and not (self._has("meanwhile", text) or (acts_first and not by_name))

    def _usual_stat(self, view: View, aim: str) -> Stat:
        """With no telling word, it is a peaceful way of the scene's own, and no worse than picking it by number."""
        assert view.attempt
        usual: dict[str, Stat] = {"search": "espionage", "tend": "books", "trick": "negotiations"}
        ways = card_as_staged(self.context, view.facing.scene).ways if view.facing else ()
        stats, said = view.heroes[view.attempt.attempt.seat].stats, self.stemmer.content(deed(view))
        peaceful = [way for way in ways if way.stat not in GROUPS["action"]]
        nearest = max(
            peaceful, key=lambda way: (len(said & self.stemmer.content(way.do)), stats.get(way.stat, 0)), default=None
        )
        return usual.get(aim.partition(":")[0]) or (nearest.stat if nearest else "espionage")

    def _has(self, cue: str, text: str) -> bool:
        return self.stemmer.find(self.lexicon.cues.get(cue, ()), text) is not None


def deed(view: View) -> str:
    assert view.attempt
    return view.attempt.attempt.text
