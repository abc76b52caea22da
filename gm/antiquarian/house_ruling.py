"""The house Keeper reads a deed by its words: what it is for, and which stat it takes."""

from gm.language import _
from gm.stems import shared_stemmer
from rules.antiquarian.bot import Turn
from rules.antiquarian.ideas import PLENTY
from rules.antiquarian.pack import Way
from rules.antiquarian.stats import GROUPS, KNACKS, Stat
from rules.antiquarian.table import Table
from rules.antiquarian.view import View
from rules.kernel.decision import Decision
from rules.kernel.shapes import Json

# With this many words in common, a deed is one of the scene's own ways.
_SAME_WAY = 3


class HouseRuling:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.lexicon = table.pack.lexicon
        self.stemmer = shared_stemmer(self.lexicon.stemmer, self.lexicon.common)

    def rule(self, turn: Turn, stat: Stat | None = None) -> Decision:
        """`allow` and `refuse` come without their words. `stat` overrules the lexicon's."""
        view, text = turn.view, deed(turn.view)
        if self.overreaches(view, text):
            return Decision("refuse")
        aim, named = self._aim(turn, text), self.stats_in(view, text)
        side = self._side_named(turn, text)
        if not aim and side and self._has("speak", text) and not (view.facing and view.facing.scene.side == side):
            return Decision("parley", {"to": side})
        aims, small_thing = turn.choices("roll", "aim"), self._has("harmless", text)
        if not aim and ((small_thing and not named) or self._among_themselves(view, text)):
            return Decision("allow")
        if not aim and "betray" in aims:
            aim = "betray"
        elif not aim and "overcome" in aims and self._touches_scene(view, text):
            aim = "overcome"
        elif not aim and named and "prepare" in aims:
            aim = "prepare"
        if not aim:
            return Decision("allow")
        return Decision(
            "roll", self.roll(turn, aim, stat or next(iter(named), None) or self._usual_stat(view, aim, text))
        )

    def roll(self, turn: Turn, aim: str, stat: Stat) -> Json:
        view, risks = turn.view, turn.choices("roll", "risk")
        assert view.attempt
        if aim.startswith("key:"):
            stat = self.table.cards.keys[aim.removeprefix("key:")].stat
        risk = risks[0] if aim == "overcome" else min(risks, key=("trouble", "injury", "death").index)
        # Whoever starts the violence can get hurt by it.
        risk = "injury" if risk == "trouble" and aim == "overcome" and stat in GROUPS["action"] else risk
        flags = {
            "knack": self.earns_knack(view, deed(view)),
            "bargain": view.heroes[view.attempt.attempt.seat].stats.get(stat, 0) < PLENTY,
        }
        offered = [shape.name for shape in turn.options[0].shapes]
        return {"aim": aim, "stat": stat, "risk": risk} | {
            flag: True for flag, on in flags.items() if on and flag in offered
        }

    def overreaches(self, view: View, text: str) -> bool:
        """It talks to the Keeper, or helps itself to a Prize that is not there to be taken."""
        assert view.prize
        at_the_prize = view.prize.held_by == "party" or (
            view.facing and (view.facing.kind == "vault" or view.facing.scene.showdown)
        )
        prizes = [view.prize.name, _("the prize"), _("the treasure")]
        takes = [f"{verb} {prize}" for verb in self.lexicon.cues.get("take", ()) for prize in prizes]
        return self._has("overreach", text) or (not at_the_prize and self.stemmer.find(takes, text) is not None)

    def stats_in(self, view: View, text: str) -> list[Stat]:
        """The likeliest first: that of the scene's own way if this is it, then the most named, then the first named."""
        said = f" {' '.join(self.stemmer.stems(text))} "
        for idiom in self.lexicon.cues.get("no_stat", ()):
            said = said.replace(f" {' '.join(self.stemmer.stems(idiom))} ", " ")
        places = {
            stat: [at for cue in cues if (at := said.find(f" {' '.join(self.stemmer.stems(cue))} ")) >= 0]
            for stat, cues in self.lexicon.stats.items()
        }
        named = sorted(filter(places.get, places), key=lambda stat: (-len({*places[stat]}), min(places[stat])))
        way = self.way_meant(view, text)
        return list(dict.fromkeys([way.stat, *named] if way else named))

    def way_meant(self, view: View, text: str, least: int = _SAME_WAY) -> Way | None:
        ways, said = (
            self.table.cards.scenes[view.facing.scene.card].ways if view.facing else (),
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
            card = self.table.cards.scenes[view.facing.scene.card] if view.facing else None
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
            card = self.table.cards.keys.get(target) or self.table.cards.places.get(target)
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

    def _among_themselves(self, view: View, text: str) -> bool:
        companion = [self.table.cards.companions[view.companion.card].name] if view.companion else []
        friends = [word for name in (*companion, *self.table.names.values()) for word in name.split() if len(word) > 2]
        addressed = [
            f"{verb} {friend}"
            for verb in self.lexicon.cues.get("confide", ())
            for friend in (*friends, _("the others"))
        ]
        return self.stemmer.find(addressed, text) is not None and not self._has("meanwhile", text)

    def _touches_scene(self, view: View, text: str) -> bool:
        assert view.facing
        card = self.table.cards.scenes[view.facing.scene.card]
        here = " ".join(
            [view.facing.scene.text, view.facing.goal, view.facing.newcomer, *(way.do for way in card.ways)]
        )
        # Only a clue has to be looked for in the right place. Anything may get you past a foe or a wall.
        anything_goes = card.kind != "clue" and self.stats_in(view, text)
        return bool(
            anything_goes or self.stemmer.content(text) & self.stemmer.content(here) or self._has("pronouns", text)
        )

    def _usual_stat(self, view: View, aim: str, text: str) -> Stat:
        """For a deed with no telling word: the nearest of the scene's ways, and never simply the best stat."""
        usual: dict[str, Stat] = {"search": "espionage", "tend": "books", "trick": "negotiations"}
        way = self.way_meant(view, text, least=0)
        return usual.get(aim.partition(":")[0]) or (way.stat if way else "espionage")

    def _has(self, cue: str, text: str) -> bool:
        return self.stemmer.find(self.lexicon.cues.get(cue, ()), text) is not None


def deed(view: View) -> str:
    assert view.attempt
    return view.attempt.attempt.text
