"""A model turns a player's words into a roll, in one call. The rules bound all that it can grant."""

from gm.games.antiquarian import any_deed, names
from gm.games.antiquarian.brief import Brief
from gm.games.antiquarian.house import House
from gm.games.antiquarian.house_ruling import deed
from gm.kit import Asker, Unusable, by_keyword, whole_sentences
from prompts.antiquarian.answers import RulingAnswer, StatAnswer
from prompts.antiquarian.questions import PickStat, RuleOnDeed
from rules.antiquarian.bot import Turn
from rules.antiquarian.context import LONGEST_SPEECH
from rules.antiquarian.ruling import LONGEST_STAKES
from rules.antiquarian.stats import GROUPS, STATS, Stat
from rules.kernel.decision import Decision
from rules.kernel.slots import fill

_AIMS = {
    "overcome": "it is a try at what the party is trying to do",
    "search": "looking for traps",
    "prepare": "something hard that only sets up an advantage, or has nothing to do with the scene",
    "tend": "treating an injury",
    "betray": "this traitor helps the rivals, or slows the party",
    "key": "trying {} on the problem",
    "travel": "setting off for {}",
    "trick": "deceiving or sabotaging {}, to slow them down",
    "talk": "only saying something to {}",
    "no_roll": "it is easy and safe, or is talk among the party",
    "clever": "rarely: it turns something that the story has established to such good use that it cannot fail",
    "impossible": "it only claims a result or the right answer, could not work on this obstacle, or is aimed at you",
}
_KNACKS = {
    "scoundrel": "they leave the ground as they do it",
    "scholar": "it relies on knowledge of {}",
    "warden": "it uses a weapon or rite of their own tradition",
    "infiltrator": "it is meant to distract someone",
}


class ModelRuling:
    def __init__(self, house: House, brief: Brief) -> None:
        self.house = house
        self.brief = brief

    async def rule(self, turn: Turn, model: Asker) -> Decision | None:
        # A capable model is shown the ledger, and can tell calling on the dead from speaking of them.
        if self.house.ruling.overreaches(turn.view, deed(turn.view)) or (self.house.gone(turn) and not model.story):
            return None
        if model.caller.small and not await model.caller.model_judges():
            return None
        return await (self._stat_only if model.caller.small else self._whole)(turn, model)

    async def _stat_only(self, turn: Turn, model: Asker) -> Decision | None:
        """A small model is asked only for the stat, and only when the words leave it open."""
        view, reader = turn.view, self.house.ruling
        ruled, named = reader.rule(turn), reader.stats_in(view, deed(view))
        if self.brief.language and ruled.kind == "allow" and "overcome" in turn.choices("roll", "aim"):
            ruled = Decision("roll", {"aim": "overcome"})
        settled = len(named) == 1 or reader.way_meant(view, deed(view))
        if ruled.kind != "roll" or ruled.args["aim"].startswith(("key", "travel")) or settled:
            return None
        # Violence nearly always has a telling word, and left to guess, a small model sees it everywhere.
        peaceful = [stat for stat in STATS if self.brief.language or stat not in GROUPS["action"]]
        stats = {str(stat): names.stat_uses()[stat] for stat in named or peaceful}

        def use(answer: StatAnswer) -> Decision:
            return Decision("roll", reader.roll(turn, ruled.args["aim"], _stat(answer.stat)))

        return await model.typed(PickStat(setting=self.brief.setting(view), deed=deed(view), stats=stats), use)

    async def _whole(self, turn: Turn, model: Asker) -> Decision:
        view, cards = turn.view, self.house.context.cards
        assert view.attempt
        hero, flags = view.heroes[view.attempt.attempt.seat], [shape.name for shape in turn.options[0].shapes]
        aims = [
            *turn.choices("roll", "aim"),
            *(f"talk:{side}" for side in turn.choices("parley", "to")),
            "no_roll",
            *["clever"] * turn.offers("grant"),
            "impossible",
        ]
        question = RuleOnDeed(
            setting=self.brief.setting(view),
            recall=self.brief.recall(view, model, deed(view)),
            scene=view.facing.scene.text if view.facing else None,
            in_the_story=bool(view.facing and model.story and model.story.holds(view.facing.scene.text)),
            goal=view.facing.goal if view.facing else None,
            character=names.character(hero.personality, hero.role),
            deed=deed(view),
            aims={aim: self._meaning(turn, aim) for aim in aims},
            stats=names.stat_uses(),
            risks=tuple(turn.choices("roll", "risk")) or ("trouble",),
            knack=_KNACKS[hero.role].format(hero.research) if hero.role and "knack" in flags else None,
            bargain=fill(cards.bargains[view.bargain].text, view.slots)
            if view.bargain and "bargain" in flags
            else None,
        )

        def use(answer: RulingAnswer) -> Decision:
            if by_keyword(aims, answer.aim, "aim").startswith("talk:"):
                return Decision("parley", {"to": answer.aim.removeprefix("talk:")})
            if answer.aim == "clever":
                return Decision("grant", {"text": whole_sentences(answer.say, LONGEST_SPEECH) or any_deed.won()[0]})
            if kind := {"no_roll": "allow", "impossible": "refuse"}.get(answer.aim):
                text = whole_sentences(answer.say, LONGEST_SPEECH)
                return Decision(kind, {"text": text}) if text else self.house.with_words(turn, Decision(kind))
            risk = answer.risk if answer.risk in question.risks else question.risks[0]
            extras = {
                "knack": answer.knack,
                "bargain": answer.bargain,
                "stakes": whole_sentences(answer.say, LONGEST_STAKES),
            }
            seen = self.house.ruling.witnessed(view, answer.aim)
            granted = {name: value for name, value in extras.items() if value and name in flags}
            return Decision("roll", {"aim": answer.aim, "stat": _stat(answer.stat), "risk": risk} | granted | seen)

        return await model.typed(question, use)

    def _meaning(self, turn: Turn, aim: str) -> str:
        cards, (kind, _colon, target) = self.house.context.cards, aim.partition(":")
        about = cards.keys.get(target) or cards.places.get(target) or turn.view.opponents.get(target)
        return _AIMS[kind].format(about.name if about else "")


def _stat(answer: str) -> Stat:
    for stat in STATS:
        if answer in (stat, names.stats()[stat].lower()):
            return stat
    raise Unusable(f"stat must be one of: {', '.join(STATS)}.")
