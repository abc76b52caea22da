"""Puts a Solution to the embedded judge, and turns what it finds into a ruling."""

from typing import Any

from gm.games.dark_amulet.house import House, under_ruling
from gm.games.dark_amulet.house_judge import Objection
from gm.kit import ModelCaller, _, named_in, sentences, shortened
from rules.dark_amulet.bot import Turn
from rules.dark_amulet.state import Fact
from rules.kernel.decision import Decision
from rules.kernel.shapes import Json

# The judge reads a sentence in about 10 ms, and remembers it.
MOST_FACTS = 12
# What stays true. An old Problem, by now, is not.
_LASTING = ("ally", "detail", "solution", "outcome", "memory")
_NAMED = ("ally", "detail")


async def rule(house: House, turn: Turn, caller: ModelCaller) -> Decision | None:
    view, proposal = turn.view, under_ruling(turn)
    assert view.problem
    facts, awards = _facts(house, turn), house.awards.awards(view, proposal)
    card = house.context.cards.challenges[view.challenge.id] if view.challenge else None
    case = {
        "problem": " ".join([view.problem.text, *(fact.text for fact in view.on_this_problem("setback")[-1:])]),
        "facts": [text for text, _fact in facts],
        "solution": proposal.text,
        # An ally or a keepsake is only there to be used.
        "safe": [at for at, (_text, fact) in enumerate(facts) if fact and fact.kind in _NAMED],
        "appeal": proposal.appealed,
        "explained": "unsure" not in turn.choices("object", "verdict"),
        # What the words alone show, which the judge weighs with the rest.
        "in_person": "own_character" in awards,
        "challenge": card.id if card and not card.form else None,
        "cued": "challenge" in awards,
    }
    found = await caller.embedded(case)
    if found is None:
        return None
    objection = house.judge.against_the_record(view, house.judge.story_of(proposal.text), turn.ledger)
    return house.ruling(turn, objection or _objection(found, facts), _awards(turn, found, facts, awards))


def _facts(house: House, turn: Turn) -> list[tuple[str, Fact | None]]:
    """Sentences that share most words with the Solution, and then the latest. A correction overrules the story."""
    corrected = [entry for entry in turn.ledger if entry.corrected]
    told: list[tuple[str, Fact | None]] = [
        (sentence, fact)
        for fact in turn.view.earlier_facts()
        for sentence in (sentences(fact.text) if fact.kind == "outcome" else [fact.text])
        if fact.kind in _LASTING and not named_in(corrected, sentence)
    ]
    told += [(entry.text, None) for entry in corrected]
    content = house.judge.stemmer.content
    said = content(under_ruling(turn).text)
    return sorted(told, key=lambda each: len(said & content(each[0])))[-MOST_FACTS:]


def _objection(found: dict[str, Any], facts: list[tuple[str, Fact | None]]) -> Objection | None:
    match found.get("verdict"):
        case "unsure":
            return Objection("unsure", _question(found, facts))
        case "vague":
            return Objection(
                "vague", _("I cannot see how that was done. Name what you used or did, and how it turned out.")
            )
        case "unrelated":
            return Objection("unrelated", _("I cannot see what that does about this Problem. Say how it got you past."))
        case "contradicts" if found.get("denies") in range(len(facts)):
            fact = shortened(facts[found["denies"]][0], 180)
            return Objection(
                "contradicts",
                _("That seems to go against this: “{fact}” Work round it, or use something else.", fact=fact),
            )
        case "contradicts":
            return Objection("contradicts", _("The Problem is real, and cannot be unsaid. Tell how you beat it."))
    return None


def _question(found: dict[str, Any], facts: list[tuple[str, Fact | None]]) -> str:
    if found.get("denies") in range(len(facts)):
        return _("How does that square with this? “{fact}”", fact=shortened(facts[found["denies"]][0], 180))
    if found.get("fault") == "vague":
        return _("I like the spirit of it. What exactly did you do?")
    return _("Go on. How does that get you past?")


def _awards(turn: Turn, found: dict[str, Any], facts: list[tuple[str, Fact | None]], by_words: Json) -> Json:
    """A keepsake or an ally that is named is always noticed. Any other fact must be used, and not just echoed."""
    used = facts[found["uses"]][1] if found.get("uses") in range(len(facts)) else None
    likely = [fact for at, (_text, fact) in enumerate(facts) if fact and at in found.get("may_use", ())]
    named = [fact for fact in turn.view.earlier_facts() if fact.kind in _NAMED]
    cited = next((fact.id for fact in (*named, *likely) if fact.id == by_words.get("fact")), None)
    awards = by_words | {"own_character": found.get("own_character"), "fact": cited}
    if used and used.kind == "ally":
        awards["ally"] = True
    elif used:
        awards["fact"] = cited or used.id
    if turn.view.challenge and found.get("challenge"):
        awards.setdefault("challenge", under_ruling(turn).seat)
    return {name: value for name, value in awards.items() if value}
