"""Says, for whoever is connecting a model, what came of a real turn with it."""

from typing import NamedTuple

from gm.base.language import _
from gm.base.text import one_line, shortened
from gm.models.interface import NO_CREDIT, Model
from gm.models.ollama_model import OLLAMA
from gm.play.rehearsal import Rehearsal, cost_of_a_game
from gm.table import table_wording

# These are the model's own doing. It is connected, and the house Keeper covers for it.
_BLEMISHES = ("stopped", "parts_missing")
_LONGEST_DETAIL = 240


class Appraisal(NamedTuple):
    works: bool
    found: str
    fix: str = ""


def appraised(model: Model, played: Rehearsal) -> Appraisal:
    if played.failure and played.failure not in _BLEMISHES:
        trouble, detail = table_wording.model_trouble(played.failure), one_line(played.detail)
        found = f"{model.name}: {trouble}. {shortened(detail, _LONGEST_DETAIL)}".strip()
        return Appraisal(False, found, _fix_for(model, played.failure))
    found = _("{name} played a turn, and answered in {seconds:.1f} s.", name=model.name, seconds=played.seconds)
    return Appraisal(True, f"{found} {_cost(model)}")


def trusted_with(model: Model) -> str:
    if model.small:
        return _("It is small, so it is shown only the scene. It tells outcomes, and keeps no ledger or levers.")
    return _("It is shown the whole story. It tells everything, speaks for everyone, and keeps the ledger and levers.")


def _cost(model: Model) -> str:
    if not (dollars := cost_of_a_game(model)):
        return _("Its calls are booked as free.")
    return _("A game of The Dark Amulet should cost about ${dollars:.2f}.", dollars=max(dollars, 0.01))


def _fix_for(model: Model, reason: str) -> str:
    if model.name.startswith(OLLAMA) and reason == "not_found":
        return _("Run: ollama pull {name}", name=model.name.removeprefix(OLLAMA))
    return {
        "unreachable": _("Start the server (for Ollama: ollama serve), or correct its address."),
        "unauthorised": _("Give the provider's key: on the operator's page, or as a variable such as OPENAI_API_KEY."),
        "not_found": _("Check the model's name. The address of an OpenAI-compatible server usually ends in /v1."),
        "timed_out": _("Raise --timeout, or use a smaller model."),
        "rate_limited": _("Wait a little, or check the account's quota."),
        "over_budget": _("Choose a cheaper model, or raise the budget."),
        NO_CREDIT: _("Add credit to the account."),
        "unusable": _("Use a larger model."),
    }.get(reason, _("Check the model's name and the server's log, or play with --model house."))
