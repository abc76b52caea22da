"""Which of software's decisions go to a model, and which the house Keeper makes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from gm.games.project_amulet import board, names, order_words, outline
from gm.games.project_amulet.books import books, scene, scenery
from gm.games.project_amulet.house import House
from gm.games.project_amulet.moments import facts
from gm.games.project_amulet.prose_checks import invents_nothing, keeps_the_outcome, tells_of
from gm.kit import Asker, Books, Boundaries, GameKeeper, Retelling, _, by_keyword, one_line, shortened
from prompts.project_amulet.questions import (
    AnswerQuestion,
    IntroduceFoe,
    Narrate,
    PickPrey,
    PreyAnswer,
    RuleOnIdea,
    RulingAnswer,
    Setting,
)
from rules.kernel.asks import Event
from rules.kernel.decision import Decision
from rules.project_amulet.bot import Turn
from rules.project_amulet.context import KEEPER, Context
from rules.project_amulet.ruses import BEST, LONGEST_RULING, WORST
from rules.project_amulet.view import View

# Leaves room for the house Keeper to finish a passage that the model breaks off.
LONGEST_TELLING = 420
_LONGEST_ENTRANCE = 300
_RECALLED, _LONGEST_RECALL = 3, 300
_BONUSES = {"perfect": BEST, "good": BEST // 2, "fair": 0, "poor": WORST}


class ProjectAmuletKeeper(GameKeeper[Context, View]):
    def __init__(self, context: Context, language: str, boundaries: Boundaries) -> None:
        super().__init__(context, language, boundaries)
        self._house = House(context, boundaries)

    def house(self, turn: Turn) -> Decision:
        return self._house.decide(turn)

    async def consult(self, turn: Turn, model: Asker) -> Decision | None:
        """Besides rulings, only the Keeper's first decision after a set of orders."""
        if turn.ask.key == "ruse":
            return await self._rule(turn, model) if turn.ask.data["text"] and not model.caller.small else None
        if turn.seat != KEEPER or not turn.ask.data["first"]:
            return None
        if turn.ask.key == "hunt":
            return await self._pick_prey(turn, model)
        if model.outlines or not self._matters(turn, model):
            return None
        in_part = model.caller.small and not self.language and turn.ask.data["beat"] == "room"
        return Decision("tell", {"text": await (self._introduce if in_part else self._narrate)(turn, model)})

    async def consult_retelling(self, retelling: Retelling, model: Asker) -> str:
        return await self._narrate(retelling.then, model)

    def books(self, view: View) -> Books:
        return books(self.context, view, self.boundaries)

    async def consult_on(self, view: View, question: str, model: Asker) -> str | None:
        """Rules and numbers come from the books. A model is asked only about the scenery."""
        if not view.level.rooms or self.books(view).look_up(question):
            return None
        here = scene(self.context, view, self.boundaries)
        asked = AnswerQuestion(setting=self._setting(view), scene=here, question=question)
        checks = [invents_nothing(self.context, here)]
        return await model.prose(asked, LONGEST_TELLING, checks=checks, already_told=[question])

    def premise(self, view: View) -> Mapping[str, object]:
        return {"setting": Setting(party=(), endless=view.last_level is None, place="")}

    def state(self, view: View, shown: Sequence[str]) -> Sequence[str]:
        return [*shown, scene(self.context, view, self.boundaries)] if view.level.rooms else shown

    def stage(self, view: View) -> str:
        return outline.stage(view)

    def job(self, view: View, draft: Event) -> str:
        return outline.job(draft)

    def _matters(self, turn: Turn, model: Asker) -> bool:
        """The pack's line for a quiet room or a routed swarm is better than a small model's, and comes at once."""
        moment = turn.ask.data
        if self.language:
            return True
        if moment["beat"] == "beaten":
            return moment["foe"] in self.context.bosses
        if not model.caller.small:
            return True
        return bool(turn.view.level.hunters(moment["room"])) if moment["beat"] == "room" else moment["beat"] != "level"

    async def _narrate(self, turn: Turn, model: Asker) -> str:
        view, moment = turn.view, turn.ask.data
        arriving, happened = moment["beat"] in ("room", "level"), facts(self.context, view, moment)
        room = scenery(self.context, view.level.rooms[moment["room"]].card, self.boundaries) if arriving else None
        question = Narrate(
            setting=self._setting(view),
            recall=model.recalling([shortened(text, _LONGEST_RECALL) for text in view.recent[-_RECALLED:]]),
            scenery=room,
            facts=tuple(happened),
        )
        # The ledger has a mini-boss as gone before its fall is told.
        earlier = [entry for entry in model.ledger if entry.name not in " ".join(happened)]
        checks = (
            invents_nothing(self.context, " ".join([*happened, room or ""]), of_a_room=arriving),
            *keeps_the_outcome(moment["beat"]),
        )
        return await replace(model, ledger=tuple(earlier)).prose(
            question, LONGEST_TELLING, checks=checks, already_told=view.recent
        )

    async def _introduce(self, turn: Turn, model: Asker) -> str:
        """The model's sentence for the monsters, set into the pack's description of their room."""
        level, slot = turn.view.level, turn.ask.data["room"]
        card, room = self.context.monsters[level.hunters(slot)[0].card], names.room(level.rooms[slot].card)
        sample = turn.chance.pick(card.appears, "sample")
        question = IntroduceFoe(setting=self._setting(turn.view), room=room, foe=card.name, sample=sample)
        checks = (
            invents_nothing(self.context, f"{card.name} {sample}"),
            *keeps_the_outcome("room"),
            tells_of(card.id),
        )
        return self._house.telling(turn, await model.prose(question, _LONGEST_ENTRANCE, checks=checks, aloud=False))

    async def _rule(self, turn: Turn, model: Asker) -> Decision:
        card, gains = self.context.monsters[turn.ask.data["foe"]], turn.choices("contest", "gain")
        question = RuleOnIdea(
            setting=self._setting(turn.view),
            scene=scene(self.context, turn.view, self.boundaries),
            idea=turn.ask.data["text"],
            foe=card.name,
            tempted_by=card.tempted_by,
            deaf_to=card.deaf_to,
            gains={gain: names.gains()[gain] for gain in gains},
        )

        def use(answer: RulingAnswer) -> Decision:
            why = shortened(one_line(answer.why), LONGEST_RULING)
            said = {"text": why} if why and not self.boundaries.touched_by(why) else {}
            if (odds := by_keyword([*_BONUSES, "impossible"], answer.odds, "odds")) not in _BONUSES:
                return Decision("refuse", said)
            return Decision(
                "contest", {"bonus": _BONUSES[odds], "gain": by_keyword(gains, answer.gain, "gain"), **said}
            )

        return await model.typed(question, use)

    async def _pick_prey(self, turn: Turn, model: Asker) -> Decision:
        allowed = turn.choices("hunt", "prey")
        # Models favour the top of a list, which would always be the first player.
        heroes = turn.chance.shuffled([hero for hero in turn.view.standing() if hero.card in allowed], "prey")
        question = PickPrey(
            setting=self._setting(turn.view),
            foe=names.foe(self.context, turn.ask.data["foe"]),
            heroes={
                h.card: f"{board.condition(h)}; about to {order_words.queue(self.context, h.queue)}" for h in heroes
            },
        )

        def use(answer: PreyAnswer) -> Decision:
            return Decision("hunt", {"prey": by_keyword(allowed, answer.prey.removeprefix("the "), "prey")})

        return await model.typed(question, use)

    def _setting(self, view: View) -> Setting:
        party = tuple(_("the {hero}", hero=names.hero(self.context, hero.card)) for hero in view.heroes.values())
        place = self.context.strata[view.level.stratum].name
        return Setting(party=party, endless=view.last_level is None, place=place)
