"""What a model is told of the game: the scene, and the facts that matter now."""

from dataclasses import dataclass

from gm.kit import Asker, Stemmer, shortened
from prompts.dark_amulet.questions import Said, Scene
from prompts.question import Recalled
from prompts.quoting import quote
from rules.dark_amulet.context import Context
from rules.dark_amulet.faces import OWN, Card
from rules.dark_amulet.state import Fact, Part
from rules.dark_amulet.view import View

# How many facts, and how much of each. On a laptop, every hundred tokens of a small model's prompt take seconds.
_SMALL_RECALL = (3, 170)
_LONGEST_FOR_A_LARGE_MODEL = 240


@dataclass(frozen=True)
class Brief:
    context: Context
    stemmer: Stemmer
    # None is English.
    language: str | None
    # Whether the table speaks another language than its cards do.
    foreign: bool = False

    def scene(self, view: View) -> Scene:
        return Scene(
            party=tuple(_called(player.character) for player in view.players),
            curse=view.curse.title,
            curse_text=view.curse.text,
            place=view.route[-1].title,
            place_text=view.route[-1].text,
            violence=self.context.modules.violence,
            world=self.context.pack.story.world,
            genre=self.context.pack.story.genre,
            language=self.language,
        )

    def recall(self, view: View, model: Asker, about: str = "", *, most: int = 6) -> tuple[Recalled, ...]:
        """What shares words with `about`, then who and what is at hand, then the latest. A large model gets `most`."""
        if model.story and model.story.lines:
            return ()
        topic = self.stemmer.content(about)

        def rank(fact: Fact) -> tuple[int, bool, int]:
            lasting = fact.kind in ("ally", "detail")
            shared = len(topic & self.stemmer.content(fact.text))
            return (
                min(shared + lasting, 3) if shared else 0,
                lasting and fact.place == view.route[-1].id,
                fact_number(fact),
            )

        most, longest = _SMALL_RECALL if model.caller.small else (most, _LONGEST_FOR_A_LARGE_MODEL)
        facts = sorted(view.earlier_facts(), key=rank, reverse=True)[:most]
        return tuple(Recalled(fact_number(fact), shortened(fact.text, longest), fact.kind) for fact in facts)


def citable(view: View, model: Asker) -> tuple[Recalled, ...]:
    """The facts that have no number in the story as it is shown. The latest first, since the last may not fit."""
    shown = {line.label for line in model.story.lines} if model.story else set()
    # The story shows these too, in other words, and they earn no bonus that its own lines do not.
    needless = ("curse", "place") if shown else ()
    unshown = (f for f in view.earlier_facts() if f"fact {fact_number(f)}" not in shown and f.kind not in needless)
    return tuple(Recalled(fact_number(fact), fact.text, fact.kind) for fact in unshown)[::-1]


def problem_now(view: View) -> str:
    assert view.problem
    return " ".join([view.problem.text, *(fact.text for fact in view.on_this_problem("setback")[-1:])])


def said(view: View, parts: tuple[Part, ...]) -> tuple[Said, ...]:
    return tuple(Said(_called(view.player(part.seat).character), part.text) for part in parts)


def fact_number(fact: Fact) -> int:
    return int(fact.id.removeprefix("f"))


def _called(character: Card) -> str:
    """A player's own words are quoted."""
    return quote(character.title) if character.id == OWN else character.title
