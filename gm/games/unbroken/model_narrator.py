"""A model tells a moment, or speaks as the monster. What happened is settled first, and handed to it as fact."""

from gm.games.unbroken.house import House
from gm.kit import Asker, Check, never_concedes, no_treasure, nobody_dies, not_won_yet, spoken_by, stays_down, you_live
from prompts.unbroken.questions import AnswerQuestion, Narrate, Retort, Setting, Speak
from rules.unbroken.bot import Turn
from rules.unbroken.effects import all_effort
from rules.unbroken.telling import SPOKEN
from rules.unbroken.view import View

# Leaves room for the house Keeper to finish a passage that the model breaks off.
LONGEST_TELLING = 420
LONGEST_SPEECH = 220
# What each moment's telling may not say.
_CHECKS: dict[str, tuple[Check, ...]] = {
    "slain": (you_live, not_won_yet, stays_down),
    "death": (not_won_yet, stays_down),
    "escape": (you_live,),
}
_OTHERWISE = (nobody_dies, you_live, not_won_yet)
_RECALLED = 4
_SPENT, _TIRED = 4, 10


class ModelNarrator:
    def __init__(self, house: House) -> None:
        self.house = house
        self.context = house.context

    async def tell(self, turn: Turn, model: Asker) -> str:
        return await (self._speak if turn.ask.data["beat"] in SPOKEN else self._narrate)(turn, model)

    async def _narrate(self, turn: Turn, model: Asker) -> str:
        view, beat = turn.view, turn.ask.data["beat"]
        question = Narrate(
            setting=self._setting(view),
            recall=model.recalling(view.story.recent[-_RECALLED:]),
            beat="starved" if view.run.ending == "starved" else beat,
            monster=view.foe.name if view.foe else "",
            weapon=view.weapon.name.lower(),
            deed=view.story.deed,
            state=_state(view),
            written=self.house.tell(turn),
        )
        checks = (no_treasure, *_CHECKS.get(beat, _OTHERWISE))
        return await model.prose(question, LONGEST_TELLING, checks=checks, already_told=view.story.recent)

    async def _speak(self, turn: Turn, model: Asker) -> str:
        view, beat, small = turn.view, turn.ask.data["beat"], model.caller.small
        monster, unwelcome = self.context.monsters[view.run.monster], self.house.boundaries.touched_by
        question = (Retort if small else Speak)(
            setting=self._setting(view),
            recall=model.recalling(view.story.recent[-_RECALLED:]),
            monster=monster.name,
            look="" if small or unwelcome(monster.text) else monster.text,
            manner=monster.voice.manner,
            samples=tuple(line for line in (monster.voice.meet, *monster.voice.replies) if not unwelcome(line)),
            beat=beat,
            said=view.story.said if beat == "reply" else "",
            killed_before=monster.id in view.story.killers,
        )
        told = [*view.story.recent, view.story.said]
        # A speech is shown under its speaker's name, so it cannot be streamed as story.
        text = await model.prose(question, LONGEST_SPEECH, checks=[never_concedes], already_told=told, aloud=False)
        return spoken_by(monster.name, text)

    async def answer(self, view: View, question: str, model: Asker) -> str:
        look = self.context.monsters[view.foe.id].text if view.foe and view.run.phase != "aftermath" else ""
        asked = AnswerQuestion(
            setting=self._setting(view),
            recall=model.recalling(view.story.recent[-_RECALLED:]),
            monster=look if not self.house.boundaries.touched_by(look) else "",
            question=question,
        )
        return await model.prose(asked, LONGEST_TELLING, checks=(no_treasure, *_OTHERWISE), already_told=[question])

    def _setting(self, view: View) -> Setting:
        assert view.character
        return Setting(self.context.pack.house.premise, view.character.name, view.place)


def _state(view: View) -> str:
    effort = all_effort(view.run)
    return "barely standing" if effort <= _SPENT else "tired" if effort <= _TIRED else "still strong"
