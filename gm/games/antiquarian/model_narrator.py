"""A model invents, frames and narrates, for the Keeper's seat."""

from gm.games.antiquarian import names
from gm.games.antiquarian.brief import Brief
from gm.games.antiquarian.house import House
from gm.games.antiquarian.menus import menu
from gm.kit import Asker, Check, Unusable, by_number, no_treasure, one_line, whole_sentences, words
from prompts.antiquarian import questions
from prompts.antiquarian.answers import PrizeAnswer
from prompts.voice import as_you
from rules.antiquarian.bot import Turn
from rules.antiquarian.context import LONGEST_NAME, LONGEST_SPEECH
from rules.antiquarian.view import View
from rules.kernel.decision import Decision
from rules.kernel.slots import fill, mid_sentence

# Leaves room for the house Keeper to finish a passage that the model breaks off.
LONGEST_TELLING = 450
LONGEST_SCENE = 700
_OPENINGS = {"failure": ("But", "Just then", "Too late"), "success": ("At once", "With that", "Sure enough")}


class ModelNarrator:
    def __init__(self, house: House, brief: Brief) -> None:
        self.house = house
        self.brief = brief
        self.cards = house.context.cards

    async def prize(self, turn: Turn, model: Asker) -> Decision | None:
        if not model.authored.isdisjoint(turn.choices("prize", "card")):
            return None
        sparks = tuple(self.cards.prizes[card].name for card in turn.choices("prize", "card"))

        def use(answer: PrizeAnswer) -> Decision:
            name, legend = (
                mid_sentence(one_line(answer.name).strip(' ."*')),
                whole_sentences(answer.legend, LONGEST_SCENE),
            )
            if not (legend and words(name) and len(name) <= LONGEST_NAME):
                raise Unusable(f"give a name of at most {LONGEST_NAME} letters, and a legend in complete sentences.")
            return Decision("invent", {"name": name, "text": legend})

        return await model.typed(questions.InventPrize(setting=self.brief.setting(turn.view), sparks=sparks), use)

    async def lead(self, turn: Turn, model: Asker) -> Decision | None:
        view, card = turn.view, self.house.welcome_cards(turn)[0]
        if card in model.authored:
            return None
        hero, sample = view.heroes[turn.ask.data["seat"]], fill(self.cards.questions[card].text, view.slots)
        about = self.cards.ready_made[hero.card].text if hero.card else hero.described
        question = questions.AskLeadingQuestion(
            setting=self.brief.setting(view),
            recall=self.brief.recall(view, model),
            character=f"{names.character(hero.personality, hero.role)}. {about}".strip(),
            sample=sample,
        )
        asked = [other.question for other in view.heroes.values()]
        text = await model.prose(question, LONGEST_SPEECH, already_told=asked, aloud=False)
        return Decision("lead", {"card": card, "text": text})

    async def frame(self, turn: Turn, model: Asker, chosen: str = "") -> Decision:
        view, card = turn.view, self.cards.scenes[chosen or self.house.welcome_cards(turn)[0]]
        question = questions.FrameScene(
            setting=self.brief.setting(view),
            recall=self.brief.recall(view, model, card.text),
            scene=fill(card.text, view.slots),
            goal=fill(card.goal, view.slots),
            ways=tuple(fill(way.do, view.slots) for way in card.ways),
        )
        checks = keeps_the_prize(view)
        text = await model.prose(question, LONGEST_SCENE, checks=checks, already_told=view.recent, aloud=False)
        return Decision("frame", {"card": card.id, "text": text})

    async def complication(self, turn: Turn, model: Asker) -> Decision:
        welcome = self.house.welcome_cards(turn)
        items = [item for item in menu(self.house.context, turn) if item.decision.args["card"] in welcome]
        question = questions.PickComplication(
            setting=self.brief.setting(turn.view),
            recall=self.brief.recall(turn.view, model)[:3],
            choices=tuple(item.title for item in items),
        )
        return await model.typed(question, lambda answer: by_number(items, answer.choice, "choice").decision)

    async def narrate(self, turn: Turn, model: Asker) -> Decision | None:
        """Only a deed in a player's own words. What the table suggested has its outcome written, and needs no wait."""
        view = turn.view
        assert view.attempt
        attempt, scene = view.attempt.attempt, view.facing.scene.text if view.facing else None
        setting, recall = self.brief.setting(view), self.brief.recall(view, model, attempt.text)
        told = [*view.recent, scene or "", as_you(attempt.text)]
        if (not attempt.text and not self.brief.language) or attempt.aim == "travel":
            return None
        if turn.ask.data["beat"] == "wonder":
            asked = questions.AnswerQuestion(
                setting=setting, recall=recall, scene=scene, rule=None, question=attempt.text or "?", insight=True
            )
            text = await model.prose(asked, LONGEST_TELLING, checks=keeps_the_prize(view), already_told=told)
            return Decision("tell", {"text": text})
        assert attempt.band
        beat, led = (
            "failure" if attempt.band == "failure" else "success",
            model.caller.small and not self.brief.language,
        )
        done = attempt.text or view.attempt.title or names.aims()[attempt.aim]
        question = questions.NarrateDeed(
            setting=setting,
            recall=() if led else recall,
            scene=scene,
            deed=done if self.brief.language else as_you(done),
            band=attempt.band,
            opening=turn.chance.pick(_OPENINGS[beat], "opening") if led else None,
        )
        text = await model.prose(
            question,
            LONGEST_TELLING,
            checks=keeps_the_prize(view),
            deed=done,
            worked=beat == "success",
            already_told=told,
        )
        return Decision("tell", {"text": text})


def keeps_the_prize(view: View) -> list[Check]:
    return [] if view.prize and view.prize.held_by == "party" else [no_treasure]
