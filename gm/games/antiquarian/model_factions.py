"""A model plays a faction, from that faction's own view and nothing else."""

from gm.games.antiquarian import names
from gm.games.antiquarian.house import House
from gm.kit import Asker, by_keyword, never_concedes, shortened, spoken_by
from prompts.antiquarian.factions import ChooseMove, Speak, Villain
from prompts.question import Recalled
from rules.antiquarian import pace
from rules.antiquarian.bot import SideTurn
from rules.antiquarian.context import LONGEST_PASSAGE, LONGEST_SPEECH, RIVALS, Context
from rules.antiquarian.view import SideView
from rules.kernel.decision import Decision
from rules.kernel.shapes import One
from rules.kernel.slots import fill

# By a small model.
_LONGEST_HEARD = 240
_DEALS = {
    "truce": f"you get one of their keys, and lose {pace.STALL} steps of progress",
    "notes": f"they get a clue, and you gain {pace.TICKS['deal'][0]} steps",
    "passage": f"you call off your attack, and gain {pace.TICKS['deal'][0]} steps",
}


class ModelFactions:
    def __init__(self, context: Context, house: House, language: str | None) -> None:
        self.context = context
        self.house = house
        self.language = language

    async def decide(self, turn: SideTurn, model: Asker) -> Decision | None:
        if turn.ask.key == "speak":
            return await self._speak(turn, model)
        view, moves = turn.view, self._moves(turn)
        if len(moves) == 1:
            return None
        question = ChooseMove(
            villain=self._villain(view),
            recall=_heard(view, 2 if model.caller.small else None),
            standing=self._standing(view),
            plan=fill(self.context.cards.plans[view.plan].secret, view.slots) if view.plan else None,
            moves={name: meaning for name, (meaning, _decision) in moves.items()},
        )
        return await model.typed(question, lambda answer: moves[by_keyword(moves, answer.move, "move")][1])

    def _moves(self, turn: SideTurn) -> dict[str, tuple[str, Decision]]:
        """Each under a keyword, with its meaning."""
        view = turn.view
        if turn.ask.key == "consider":
            terms = _DEALS[turn.ask.data["deal"]]
            return {
                "agree": (f"take the deal that they offer: {terms}", Decision("agree")),
                "decline": ("turn it down", Decision("decline")),
            }

        def steps(why: str) -> int:
            return pace.steps(why, view.you, len(self.context.players))

        meanings = {
            "press_on": f"gain {steps('press_on')} steps",
            "commit": f"use up {{}} to gain {steps('commit')} steps",
            "ambush": "send {} against them; you lose it if they win",
            "steal": "try to take one of their keys",
            "bargain": "offer a deal: {}",
            "spring": "carry out your secret plan, which works only once",
        }
        moves = {}
        # Models favour the top of a list, and repeat themselves. Neither should shape a villain.
        fresh = [option for option in turn.options if (option.kind,) != view.moves[-1:]] or list(turn.options)
        for option in turn.chance.shuffled(fresh, "moves"):
            shape = next((shape for shape in option.shapes if isinstance(shape, One)), None)
            choice = turn.chance.pick(shape.choices, "moves") if shape else None
            args = {shape.name: choice.value} if shape and choice else {}
            about = choice.title or _DEALS[choice.value] if choice else ""
            moves[option.kind] = (meanings[option.kind].format(about), Decision(option.kind, args))
        return moves

    def _standing(self, view: SideView) -> tuple[str, ...]:
        itself, where = view.itself, names.whereabouts()
        left = itself.length - itself.clock
        if view.you != RIVALS:
            progress = f"In {left} more steps you achieve your goal."
        else:
            then = (
                "get away with the treasure"
                if view.prize_held_by == RIVALS
                else "take the treasure"
                if itself.locale == "city"
                else "reach the next place"
            )
            progress = f"You are {where[itself.locale]}. In {left} more steps you {then}."
        party = ", ".join(names.character(*each) for each in view.party)
        holding = " They have the treasure." if view.prize_held_by == "party" else ""
        return progress, f"The party ({party}) is {where[view.party_locale or 'home']}.{holding}"

    async def _speak(self, turn: SideTurn, model: Asker) -> Decision | None:
        """A small model only answers what is said to it. The pack's taunts are better than its own."""
        view, beat = turn.view, turn.ask.data["beat"]
        if beat != "reply" and (model.outlines or (model.caller.small and not self.language)):
            return None
        sample = turn.chance.pick(self.context.cards.factions[view.itself.card].speeches.other, "sample")
        question = Speak(
            villain=self._villain(view),
            recall=() if model.caller.small else _heard(view, None)[beat == "reply" :],
            beat=beat,
            told=view.heard[-1].text if beat == "reply" else None,
            sample=fill(sample, view.slots),
            standing=() if model.caller.small else (*self._standing(view), view.scene),
        )
        told = [question.sample, *(heard.text for heard in view.heard)]
        text = await model.prose(
            question,
            LONGEST_SPEECH if model.caller.small else LONGEST_PASSAGE,
            checks=[never_concedes],
            already_told=told,
            aloud=False,
        )
        return Decision("say", {"text": spoken_by(view.itself.leader.name, text)})

    def _villain(self, view: SideView) -> Villain:
        card = self.context.cards.factions[view.itself.card]
        return Villain(
            leader=card.leader.name,
            about=fill(card.leader.text, view.slots),
            voice=card.leader.voice,
            faction=card.name,
            goal=view.itself.goal,
            prize=view.slots["prize"],
            violence=self.context.violence,
        )


def _heard(view: SideView, most: int | None) -> tuple[Recalled, ...]:
    """The latest first."""
    heard = [
        Recalled(at, each.text if most is None else shortened(each.text, _LONGEST_HEARD), each.kind)
        for at, each in enumerate(view.heard)
    ]
    return tuple(reversed(heard))[:most]
