"""The world that a table plays in, if it is not ours."""

from content.loader import SETTING, PinnedPack
from gm.base.language import _
from gm.base.text import shortened
from gm.story.display import Passage
from gm.table import table_wording
from gm.table.history import Founding
from rules.kernel.asks import Event
from rules.kernel.shapes import Json

WORLD = "own_world"
NO_MODEL = "no_model"
# The model's pack still had faults when its calls were used up.
FAULTY = "faulty"
_LONGEST_SHOWN = 200


def announcement(founding: Founding, pack: PinnedPack) -> list[Event]:
    if setting := pack.data.get(SETTING):
        return [Event(WORLD, {"title": setting["title"], "text": setting["text"], "undrafted": ""})]
    premise = shortened(founding.premise, _LONGEST_SHOWN)
    return [Event(WORLD, {"title": "", "text": premise, "undrafted": founding.undrafted})] if premise else []


def passage(data: Json, *, has_a_plain_pack: bool) -> Passage:
    if not data["undrafted"]:
        return Passage("scene", f"{data['title'] or _('Your world')}\n{data['text']}")
    cards = _("The cards belong to no setting") if has_a_plain_pack else _("The cards are our usual ones")
    told = _(
        "{why}, so no pack was written for “{premise}”. {cards}, and any model that narrates is told your premise.",
        why=why_undrafted(data["undrafted"]),
        premise=data["text"].removesuffix("."),
        cards=cards,
    )
    return Passage("notice", told)


def why_undrafted(reason: str) -> str:
    own = {NO_MODEL: _("There is no capable model here"), FAULTY: _("The model's draft did not pass the checks")}
    return own.get(reason) or table_wording.model_trouble(reason)
