"""A model tells a moment, or speaks as the monster. What happened is settled first, and handed to it as fact."""

from gm.games.unbroken.house import House
from gm.games.unbroken.prose_checks import checks, in_character
from gm.kit import Asker, only_speech
from prompts.unbroken.questions import AnswerQuestion, Narrate, Retort, Setting, Speak
from rules.unbroken.bot import Turn
from rules.unbroken.effects import all_effort
from rules.unbroken.telling import SPOKEN
from rules.unbroken.view import View

# Leaves room for the house Keeper to finish a passage that the model breaks off.
LONGEST_TELLING = 420
LONGEST_SPEECH = 220
_UNQUOTED = str.maketrans("", "", '"“”')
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
        return await model.prose(question, LONGEST_TELLING, checks=checks(beat), already_told=view.story.recent)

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
        assert view.character
        rules = (*checks(beat), only_speech(monster.name), in_character(monster.name, view.character.name))
        told = [*view.story.recent, view.story.said]
        # A speech is shown under its speaker's name, so it cannot be streamed as story.
        text = await model.prose(question, LONGEST_SPEECH, checks=rules, already_told=told, aloud=False)
        return text.translate(_UNQUOTED)

    async def answer(self, view: View, question: str, model: Asker) -> str:
        look = self.context.monsters[view.foe.id].text if view.foe and view.run.phase != "aftermath" else ""
        asked = AnswerQuestion(
            setting=self._setting(view),
            recall=model.recalling(view.story.recent[-_RECALLED:]),
            monster=look if not self.house.boundaries.touched_by(look) else "",
            question=question,
        )
        return await model.prose(asked, LONGEST_TELLING, checks=checks("answer"), already_told=[question])

    def _setting(self, view: View) -> Setting:
        assert view.character
        return Setting(self.context.pack.house.premise, view.character.name, view.place)


def _state(view: View) -> str:
    effort = all_effort(view.run)
    return "barely standing" if effort <= _SPENT else "tired" if effort <= _TIRED else "still strong"
