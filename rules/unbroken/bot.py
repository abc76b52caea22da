"""A survivor who weighs each choice one move ahead, from the view alone. Its picks are also the hints."""

from rules.kernel.decision import Situation
from rules.unbroken import effects
from rules.unbroken.appraisal import LAST_CARD, Appraiser
from rules.unbroken.choosing import settle
from rules.unbroken.context import Context, blow_on
from rules.unbroken.deals import Deal, cards_drawn, open_deals
from rules.unbroken.forecast import priced, prices
from rules.unbroken.numbers import FACES, LEVELS, ORIENTEER_CARDS, hunger, mean
from rules.unbroken.state import Run
from rules.unbroken.view import View

Turn = Situation[View]

_BLOWS = ("attack", "weakness", "ability", "skill")
_DEATH = -1000.0
_WORTH_DOING = 0.05
_EACH_EXTRA_CARD = 0.25
_A_SKILL_FOR_A_LEVEL = 3.0
# Knowing the monster lets the rest of the level be spent on the right things.
_FOREKNOWLEDGE_FOR_EACH_TIME = 0.2
# With this little time the next card may bring the fight, so effort is made ready first.
_NEARLY_OUT = 3


class Survivor:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.appraiser = Appraiser(context)

    def choose(self, turn: Turn) -> Deal:
        run, deals = turn.view.run, [deal for deal in turn.view.deals if not deal.barred]
        match turn.ask.key:
            case "character":
                return turn.chance.pick(deals, "character")
            case "skill":
                return max(deals, key=lambda deal: self.appraiser.skill(self.context.skills[deal.subject]))
            case "prepare":
                return self._prepare(run, deals)
            case "approach":
                return max(deals, key=lambda deal: self._approach(run, deal))
            case "turn":
                hopeless = [deal for deal in deals if deal.verb == "yield"]
                return max(hopeless or deals, key=lambda deal: self._in_battle(run, deal))
            case "react":
                return max(deals, key=lambda deal: self._reaction(run, deal))
            case "hunger":
                return max(deals, key=lambda deal: self._meal(run, deal))
        return max(deals, key=lambda deal: self._worth_after(run, deal))

    def risk_of_ambush(self, run: Run, cards: int) -> float:
        """The chance that every card drawn takes all the time that is left, going by the whole deck."""
        deck = self.context.pack.encounters
        return float((sum(card.time >= run.stock["time"] for card in deck) / len(deck)) ** cards)

    def _prepare(self, run: Run, deals: list[Deal]) -> Deal:
        by_verb = {deal.verb: deal for deal in deals}
        onward = {"explore": self._exploring(run, 0), "face": 0.0}
        if "orienteer" in by_verb and run.stock["small"] > 2:
            onward["orienteer"] = self._exploring(run, ORIENTEER_CARDS) - 1
        way = max((deal for deal in deals if deal.verb in onward), key=lambda deal: onward[deal.verb])
        fight_is_near = way.verb == "face" or run.stock["time"] <= _NEARLY_OUT
        chores = [
            deal
            for deal in deals
            if deal.verb not in ("explore", "orienteer", "face", "break")
            and (fight_is_near or deal.verb not in ("focus", "inspire"))
        ]
        now = self.appraiser.worth(run)
        gains = [self._crafting(run, c) if c.verb == "craft" else self._worth_after(run, c) - now for c in chores]
        return chores[gains.index(max(gains))] if gains and max(gains) > _WORTH_DOING else way

    def _crafting(self, run: Run, deal: Deal) -> float:
        """Without hope, or a weapon that could be made would always seem as good as one that has been."""
        return self.appraiser.worth(self._after(run, deal), hopeful=False) - self.appraiser.worth(run, hopeful=False)

    def _exploring(self, run: Run, extra: int) -> float:
        risk = self.risk_of_ambush(run, cards_drawn(self.context, run) + extra)
        safely = prices(run.level)["time"] * min(2, run.stock["time"] - 1) + _EACH_EXTRA_CARD * extra
        return (1 - risk) * safely + risk * (LAST_CARD - self.appraiser.ambush(run))

    def _worth_after(self, run: Run, deal: Deal) -> float:
        after = self._after(run, deal)
        if not deal.effect.reveal or run.monster:
            return self.appraiser.worth(after)
        worths = []
        for monster in self.context.lairs[run.level]:
            after.monster, after.scouted = monster.id, True
            worths.append(self.appraiser.worth(after))
        return mean(worths) + _FOREKNOWLEDGE_FOR_EACH_TIME * after.stock["time"]

    def _approach(self, run: Run, deal: Deal) -> float:
        after = self._after(run, deal)
        if deal.verb == "trick":
            after.phase = "aftermath"
            fed = min(after.stock["food"], needed := self.context.food_needed(run))
            return _DEATH if hunger(needed - fed) > effects.all_effort(after) + fed else self.appraiser.worth(after)
        spoils = priced(self.context.monsters[run.monster].reward, run.level)
        spoils += _A_SKILL_FOR_A_LEVEL * (LEVELS - run.level)
        effort = priced({size: run.stock[size] for size in ("small", "medium", "large")}, run.level)
        odds = min(1.0, max(0.0, 0.5 + (effort - self.appraiser.fight(run)) / 6))
        return self.appraiser.worth(after) + spoils - 40 * (1 - odds)

    def _in_battle(self, run: Run, deal: Deal) -> float:
        after = self._after(run, deal)
        if deal.verb == "break":
            # It takes no turn, so it is as good as the best blow that it pays for.
            blows = [
                each
                for each in open_deals(self.context, after, "turn")
                if each.verb in _BLOWS and effects.helps(self.context, after, each.effect)
            ]
            return max((self._in_battle(after, blow) for blow in blows), default=_DEATH) - _WORTH_DOING
        threat = self.appraiser.forecast.duel(after, self.context.monsters[run.monster]).threat
        if not self.context.health_left(after):
            return self.appraiser.worth(after) - threat + _WORTH_DOING
        spent_out = not after.stunned and effects.all_effort(after) < threat
        # Of two equal plans, the one that hits hardest now.
        return self.appraiser.worth(after) - threat - (10 if spent_out else 0) + 0.001 * (after.wounds + after.broken)

    def _reaction(self, run: Run, deal: Deal) -> float:
        reaction, paid = deal.effect, self._after(run, deal)
        if reaction.block:
            return self.appraiser.worth(paid)
        faces = range(1, FACES + 1) if reaction.reroll else [max(1, run.face - reaction.lower)]
        return mean(self._struck(paid, face, reaction.soften) for face in faces)

    def _struck(self, run: Run, face: int, softened: int) -> float:
        after = run.copy()
        effect = effects.landing(self.context, after, blow_on(self.context.monsters[run.monster], face).effect)
        return (
            _DEATH if "short" in effects.suffer(self.context, after, effect, softened) else self.appraiser.worth(after)
        )

    def _meal(self, run: Run, deal: Deal) -> float:
        if deal.fatal:
            return _DEATH
        if run.level == LEVELS:
            # Food that is not eaten scores, and small effort does not.
            return -int(deal.subject) if deal.cost.get("small", 0) <= run.stock["small"] else -100 + int(deal.subject)
        return priced(deal.effect.gain, run.level) - priced(deal.cost, run.level) + 0.7 * int(deal.subject)

    def _after(self, run: Run, deal: Deal) -> Run:
        after = run.copy()
        settle(self.context, after, deal)
        return after
