"""A model tells a moment, or speaks as the monster. What happened is settled first, and handed to it as fact."""

from gm.keeper.asking import Consultant
from gm.unbroken.house import House
from gm.unbroken.prose_checks import checks
from prompts.question import ProseQuestion, Recalled
from prompts.unbroken.questions import AnswerQuestion, Narrate, Setting, Speak
from rules.unbroken.bot import Turn
from rules.unbroken.effects import all_effort
from rules.unbroken.telling import SPOKEN
from rules.unbroken.view import View

# Leaves room for the house Keeper to finish a passage that the model breaks off.
LONGEST_TELLING = 420
_RECALLED = 4
_SPENT, _TIRED = 4, 10


class Narrator:
    def __init__(self, house: House, language: str | None) -> None:
        self.house = house
        self.table = house.table
        self.language = language

    async def tell(self, turn: Turn, model: Consultant) -> str:
        view, beat = turn.view, turn.ask.data["beat"]
        written = self.house.tell(turn)
        monster = self.table.monsters.get(view.run.monster)
        question: ProseQuestion
        if beat in SPOKEN:
            assert monster
            question = Speak(
                setting=self._setting(view),
                recall=self._recall(view, model),
                monster=monster.name,
                look=monster.text,
                manner=monster.voice.manner,
                sample=written,
                beat=beat,
                said=view.story.said if beat == "reply" else "",
                killed_before=monster.id in view.story.killers,
            )
        else:
            present = monster if beat != "escape" and view.run.ending != "starved" else None
            question = Narrate(
                setting=self._setting(view),
                recall=self._recall(view, model),
                beat="starved" if view.run.ending == "starved" else beat,
                monster=present.name if present else "",
                weapon=view.weapon.name.lower(),
                deed=view.story.deed if beat == "slain" else "",
                state=_state(view),
                written=written,
            )
        told = [*view.story.recent, view.story.said]
        # A speech is shown under its speaker's name, so it cannot be streamed as story.
        aloud = beat not in SPOKEN
        text = await model.prose(question, LONGEST_TELLING, checks=checks(beat), already_told=told, aloud=aloud)
        return text if aloud else text.replace('"', "").replace("“", "").replace("”", "")

    async def answer(self, view: View, question: str, model: Consultant) -> str:
        look = self.table.monsters[view.foe.id].text if view.foe and view.run.phase != "aftermath" else ""
        asked = AnswerQuestion(
            setting=self._setting(view),
            recall=self._recall(view, model),
            monster=look if not self.house.boundaries.touched_by(look) else "",
            question=question,
        )
        return await model.prose(asked, LONGEST_TELLING, checks=checks("answer"), already_told=[question])

    def _setting(self, view: View) -> Setting:
        assert view.character
        return Setting(self.table.pack.house.premise, view.character.name, view.place, self.language)

    def _recall(self, view: View, model: Consultant) -> tuple[Recalled, ...]:
        """A small model retells whatever it is shown."""
        recent = () if model.caller.small else view.story.recent[-_RECALLED:]
        return tuple(Recalled(order, text) for order, text in reversed(list(enumerate(recent))))


def _state(view: View) -> str:
    effort = all_effort(view.run)
    return "barely standing" if effort <= _SPENT else "tired" if effort <= _TIRED else "still strong"
