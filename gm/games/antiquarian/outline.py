"""What a capable model needs to know, to tell Antiquarian Adventures from its cards."""

from collections.abc import Sequence
from dataclasses import replace

from gm.games.antiquarian import names
from gm.kit import Deed, LeverWords, Outline, Part, ToldEvent, _
from rules.antiquarian.context import Context
from rules.antiquarian.staging import may_be_restaged
from rules.antiquarian.view import Facing, View
from rules.kernel.asks import Event
from rules.kernel.slots import fill


def _is_a_draft(event: Event) -> bool:
    """What a faction says to a player is its own, from what it alone knows. So is an answer that was paid for."""
    if event.type == "narration":
        return bool(
            event.data["beat"] in ("allow", "grant")
            or (event.data["beat"] == "outcome" and event.data["by"] == "house")
        )
    if event.type in ("speech", "scene"):
        return bool(event.data["by"] == "house")
    return event.type in ("story", "arrival", "faction")


def _cue(event: Event) -> str:
    """The last telling stopped as the harm threatened."""
    if event.type == "died":
        return "Tell their death, and what it does to those who knew them. Give it its moment, and start nothing new."
    stepped_in = event.type == "composure" and event.data["why"] in ("snatch", "weasel")
    if stepped_in or event.type in ("resisted", "injured", "captured"):
        return "Tell how the danger ended, as the rules have settled it, in 20 to 50 words. Start nothing new."
    return ""


def _spared(event: Event) -> Event | None:
    """The telling has a goal, or a complication, in its own words."""
    if event.type in ("scene", "faction") and event.data.get("by") == "model":
        return replace(event, data=event.data | {"goal": ""})
    return None if event.type == "complication" else event


OUTLINE = Outline(
    _is_a_draft,
    _cue,
    length="200 to 320 words in all, much of it talk, in short paragraphs; an arrival or the ending may take more",
    restaged="scene",
    beside_a_telling=_spared,
)
_PURPOSES = {
    "clue": "Winning it teaches them something that they want to know, which brings the Lost City nearer.",
    "obstacle": "It stands between them and what they meant to do next.",
    "escape": "It stands between them and the way out.",
}
_KNACKS = {"airborne": "through the air", "tradition": "by an old custom", "distraction": "by a distraction"}


def lever_words() -> LeverWords:
    return LeverWords(_("The party's next roll has a die more."))


def invention(context: Context, view: View, draft: Event) -> Part | None:
    """Shown so much as a card's title, a model drags it in, whatever the party has done."""
    if not (draft.type == "scene" and view.facing and may_be_restaged(context, view.facing.scene)):
        return None
    return Part(("The next scene, which is yours to invent.",), _invent(context, view.facing))


def _invent(context: Context, facing: Facing) -> str:
    ways = [
        " ".join(filter(None, [names.stat_uses()[way.stat], _KNACKS.get(way.knack or "")]))
        for way in context.cards.scenes[facing.scene.card].ways
    ]
    return (
        "Invent this scene yourself, by following their lead: it is the thing that they have just said they want, "
        "asked about or set in motion, and what makes that hard is somebody's own wish. "
        f"{_PURPOSES[facing.kind]} Stay with the people and the place that are in the story. It may well be the same "
        "conversation gone deeper. Make it unlike the last scene: a negotiation, a confession, a mystery, a favour or "
        "a choice between friends, and only now and then a chase. Set no countdown and lay out no props. "
        f"Failure means {facing.danger}. Leave it wide open, and hint at no answer. The ways below are for your notes "
        "alone, and may use anything that such a place would have. Add to your notes: "
        '"scene": {"title": a few words, "goal": words that complete "You are trying to ...", "ways": ['
        f"{len(ways)} orders of up to twelve words, each a thing to try here, which take in turn: "
        + "; ".join(f"({number}) {way}" for number, way in enumerate(ways, 1))
        + "]}."
    )


def job(context: Context, view: View, draft: Event) -> str:
    if draft.type == "scene" and view.facing:
        ways = "; ".join(fill(way.do, view.slots) for way in context.cards.scenes[view.facing.scene.card].ways)
        return (
            "Make this scene follow from what they have done, and let whoever is in it remember them. "
            f"Keep what these offers need, without listing them: {ways}. Do not solve it."
        )
    if draft.type == "story" and draft.data["text"] == context.pack.house.any_clue:
        return (
            "The clue is the fruit of their own idea, and could have come from no other. It answers a question of "
            "theirs about the Prize or the people around it, and names no place to go."
        )
    if draft.data.get("beat") == "allow":
        return "Their deed needs no roll, and wins nothing that the rules count. Make it worth doing all the same."
    if view.ending:
        return "This is the ending. Build it from what these people did and said, and pay off what was planted."
    if view.harm:
        return "Let the danger come of what they chose to do, by whatever means. Stop as it threatens: they may resist."
    if draft.type == "arrival":
        return "Tell the journey's end and the place."
    if draft.type == "narration":
        return "Play out their own deed, whatever method the outline assumes, and answer whatever they said with it."
    return "Whatever the outline springs on them, give it a cause in what they did or whom they crossed."


def stage(view: View) -> str:
    if view.ending:
        return ""
    if view.leaving:
        return "This is the last reel. Draw the threads together, and start no new ones."
    if len(view.route) == 1 and view.rolls < 6:
        return (
            "The hunt is young. Settle on one question, from a character's past, that the Lost City will answer, and "
            "on someone besides the companion who has a share in it and will turn up again."
        )
    return "The race is on. Make it personal. Keep to the people they know, and let something they did come back."


def state(context: Context, view: View) -> list[str]:
    keys = [context.cards.keys[key].name for key in view.keys]
    holder = {"vault": "where it was hidden", "party": "with the party", "rivals": "with the rivals", "gone": "gone"}
    rows = [f"The Prize is {holder[view.prize.held_by]}."] if view.prize else []
    rows += [f"The party carries: {', '.join(keys)}."] if keys else []
    rows += [f"Hidden on the Infiltrator: {tool}" for hero in view.heroes.values() for tool in hero.tools]
    rows += [f"{each.name or names.character(each.personality, each.role)} is dead." for each in view.fallen]
    return rows


def deed(events: Sequence[ToldEvent]) -> Deed | None:
    tried = ""
    for event in events:
        tried = event.data["text"] if event.type == "deed" else "" if event.type == "rethought" else tried
        tried = tried or (event.data["title"] if event.type == "offer" else "")
        if event.type == "roll" and event.data["aim"] != "travel" and tried:
            return Deed(tried, event.data["band"] != "failure")
    return None
