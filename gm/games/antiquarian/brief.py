"""What the Keeper's model is told of the game. It all comes from the party's view, which holds no secret plan."""

from dataclasses import dataclass

from gm.games.antiquarian import names
from gm.kit import Asker, Stemmer, shortened
from prompts.antiquarian.questions import Setting
from prompts.question import Recalled
from rules.antiquarian.context import PERIL, RIVALS, Context
from rules.antiquarian.view import View

# How many passages, and how much of each. On a laptop, every hundred tokens of a small model's prompt take seconds.
_SMALL_RECALL = (1, 170)
_LARGE_RECALL = (14, 400)
_LATEST = 3


@dataclass(frozen=True)
class Brief:
    context: Context
    stemmer: Stemmer
    # None is English.
    language: str | None

    def setting(self, view: View) -> Setting:
        rivals, peril = view.opponents.get(RIVALS), view.opponents.get(PERIL)
        party = [
            names.character(hero.personality, hero.role) for hero in view.heroes.values() if hero.status == "active"
        ]
        companion = view.companion if view.companion and not view.companion.traitor else None
        return Setting(
            party=tuple(party),
            companion=self.context.cards.companions[companion.card].name if companion else "",
            prize=view.prize.name if view.prize else "",
            rivals=f"{rivals.name}, led by {rivals.leader.name}" if rivals else "",
            peril=f"{peril.name}, led by {peril.leader.name}" if peril and peril.active else "",
            place=view.slots["place"],
            violence=self.context.violence,
        )

    def recall(self, view: View, model: Asker, about: str = "") -> tuple[Recalled, ...]:
        """What shares words with `about`, then the last few passages, then the rest from the latest back."""
        if model.story and model.story.lines:
            return ()
        topic, small = self.stemmer.content(about), model.caller.small
        known = [(fact.text, str(fact.kind)) for fact in view.facts if fact.text not in view.recent]
        known += [(text, "") for text in view.recent]
        shared = [len(topic & self.stemmer.content(text)) for text, _kind in known]

        def rank(at: int) -> tuple[int, bool, bool, int]:
            return (
                min(shared[at], 3) if shared[at] > 1 else 0,
                at >= len(known) - _LATEST,
                known[at][1] in ("prize", "past"),
                at,
            )

        most, longest = _SMALL_RECALL if small else _LARGE_RECALL
        # A small model retells whatever it is shown, so it is shown only what bears on the matter.
        ranked = sorted((at for at in range(len(known)) if shared[at] or not small), key=rank, reverse=True)[:most]
        return tuple(Recalled(at, shortened(known[at][0], longest), known[at][1]) for at in ranked)
