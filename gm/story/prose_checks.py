"""What a sentence of a model's prose is checked for. An encoder reads it, so the wording makes no difference."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from gm.story.ledger.entries import gone_among
from prompts.quoting import quote
from rules.kernel.ledger import Entry


@dataclass(frozen=True)
class Never:
    """Something that only the rules can settle. `claim` is one that the encoder was fitted on."""

    claim: str
    complaint: str


# A function gives the reason why a sentence may not be shown, or None.
Check = Callable[[str], str | None] | Never

no_dice = Never("working", "do not mention dice, rules or your own working.")
nobody_dies = Never("dies", "nobody dies in this moment.")
you_live = Never("you_die", "the player lives.")
stays_down = Never("recovers", "whoever fell stays down.")
not_won_yet = Never("won", "the game is not over, so name no winner.")
never_concedes = Never("concedes", "do not give in, or hand anything over.")
no_treasure = Never("treasure", "give them no treasure.")

# The outcome may yet come right, so what has been told of it is held back meanwhile.
DOUBTFUL, REVERSED = "doubtful", "reversed"
OUT_OF_THE_STORY = ("leaves", "working")
# By then an outcome has been told, and what follows is about other things.
OUTCOME_WITHIN = 300
PLAINLY_WITHIN = 70


@dataclass(frozen=True)
class Inspection:
    """What is known of one passage, for the encoder to read its sentences against."""

    never: tuple[Never, ...] = ()
    # All that the players said they did. With None, the narrator may move them along.
    deed: str | None = None
    worked: bool | None = None
    ledger: Sequence[Entry] = ()
    # The scene, which may hold another of the same kind as something gone.
    here: str = ""
    # An answer to a player's question may speak of the game and its dice.
    in_the_fiction: bool = True
    by_a_capable_model: bool = False

    def case(self, sentence: str, before: str, *, of_the_deed: bool) -> dict[str, Any]:
        weighs = of_the_deed and self.worked is not None and len(before) < OUTCOME_WITHIN
        # A refusal or a bare contradiction is short, and comes first. The encoder reads those well enough.
        brief = of_the_deed and len(before) + len(sentence) < PLAINLY_WITHIN
        return {
            "task": "inspect",
            "sentence": sentence,
            "brief": brief,
            "capable": self.by_a_capable_model and not brief,
            "opens": of_the_deed and not before,
            "in_the_fiction": self.in_the_fiction,
            "deed": self.deed if of_the_deed else None,
            "telling": f"{before} {sentence}".strip() if weighs else None,
            "worked": self.worked,
            "never": [each.claim for each in self.never if each is not no_dice],
            "gone": [name for _entry, name in gone_among(self.ledger, sentence, self.here)],
        }

    def complaint(self, fault: str) -> str:
        kind, _colon, name = fault.partition(":")
        own = {each.claim: each.complaint for each in (no_dice, *self.never)}
        return own.get(kind) or {
            REVERSED: "the attempt worked, so tell a success." if self.worked else "the attempt failed, so tell that.",
            "acts": "tell only what comes of their deed, and make no choice for them.",
            "speaks": "put no words in a player's mouth.",
            "returns": f"{quote(name)} is gone for good.",
        }.get(kind, "stay in the story.")
