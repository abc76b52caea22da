"""What a capable model needs to know, to tell Antiquarian Adventures from its cards."""

from collections.abc import Sequence

from gm.games.antiquarian import names
from gm.kit import Deed, LeverWords, Outline, ToldEvent, _
from rules.antiquarian.context import Context
from rules.antiquarian.view import View
from rules.kernel.asks import Event
from rules.kernel.slots import fill


def _is_a_draft(event: Event) -> bool:
    """What a faction says to a player is its own, from what it alone knows. So is an answer that was paid for."""
    if event.type == "narration":
        return bool(event.data["beat"] == "allow" or (event.data["beat"] == "outcome" and event.data["by"] == "house"))
    if event.type in ("speech", "scene"):
        return bool(event.data["by"] == "house")
    return event.type in ("story", "arrival", "faction")


OUTLINE = Outline(_is_a_draft, length="70 to 140 words for each part, and up to twice that for the ending")


def lever_words() -> LeverWords:
    return LeverWords(_("The party's next roll has a die more."))


def job(context: Context, view: View, draft: Event) -> str:
    if draft.type == "scene" and view.facing:
        ways = "; ".join(fill(way.do, view.slots) for way in context.cards.scenes[view.facing.scene.card].ways)
        return (
            "Make this scene happen because of what they have just done, what the rivals are doing, or a character's "
            "past. Put someone in it who wants something, best of all someone they have met, and show what is at risk. "
            f"Keep what these offers need, without listing them: {ways}. Do not solve it."
        )
    if draft.data.get("beat") == "allow":
        return "Their deed needs no roll, and wins nothing that the rules count. Make it worth doing all the same."
    if view.ending:
        return "This is the ending. Build it from what these people did and said, and pay off what was planted."
    if view.harm:
        return "Stop as the harm threatens: they may yet resist it."
    if draft.type == "arrival":
        return "Tell the journey's end and the place."
    return "Answer whatever they said with the deed, and let it leave a mark." if draft.type == "narration" else ""


def stage(view: View) -> str:
    if view.ending:
        return ""
    if view.leaving:
        return "This is the last reel. Draw the threads together, and start no new ones."
    if len(view.route) == 1 and view.rolls < 6:
        return (
            "The hunt is young. Make something of the characters' pasts, and plant what could matter in the Lost City."
        )
    return "The race is on. Give the rivals a face and a grudge, make it personal, and let something earlier come back."


def state(context: Context, view: View) -> list[str]:
    keys = [context.cards.keys[key].name for key in view.keys]
    holder = {"vault": "where it was hidden", "party": "with the party", "rivals": "with the rivals", "gone": "gone"}
    rows = [f"The Prize is {holder[view.prize.held_by]}."] if view.prize else []
    rows += [f"The party carries: {', '.join(keys)}."] if keys else []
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
