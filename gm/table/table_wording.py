"""Words for what any table can say, whatever its game."""

from gm.base.language import _
from gm.models.interface import NO_CREDIT, OVER_BUDGET
from gm.story.display import Passage
from rules.kernel.asks import Event, Refusal
from rules.kernel.shapes import Json


def event(event: Event) -> Passage | None:
    data = event.data
    match event.type:
        case "opened":
            start = data["seed_hash"][:16]
            if data["seed_chosen"]:
                return Passage("notice", _("This table's seed was chosen by hand. Its hash starts {hash}.", hash=start))
            return Passage("notice", _("The dice are sealed under a hash that starts {hash}.", hash=start))
        case "ended":
            return Passage("notice", _("The game is over. Its seed was {seed}.", seed=data["seed"]))
        case "fallback":
            return Passage("notice", fallback(data["reason"]))
    return None


def model_trouble(reason: str) -> str:
    return {
        "unreachable": _("The model could not be reached"),
        "timed_out": _("The model took too long"),
        "rate_limited": _("The model's provider is limiting requests"),
        "server_error": _("The model's server failed"),
        "dropped": _("The model broke off"),
        "unauthorised": _("The model's provider wants a valid key"),
        "not_found": _("The model's name was not recognised"),
        "rejected": _("The model's provider rejected the request"),
        "resting": _("The model is being left to recover"),
        "busy": _("The model was busy with other tables"),
        "over_budget": _("The budget for the model is spent"),
        "no_credit": _("The account at the model's provider has no credit left"),
        "blocked": _("The model's provider blocked that for its content"),
        "cut_off": _("The model ran out of room"),
        "too_long": _("That was too long for the model's prompt"),
        "silent": _("The model said nothing"),
        "unusable": _("The model's answer was unusable"),
        "parts_missing": _("The model broke off"),
        "stopped": _("The model strayed from what happened"),
    }.get(reason, _("The model failed"))


def refusal(refused: Refusal) -> str:
    data = refused.data
    match refused.code:
        case "game_over":
            return _("The game is over.")
        case "not_started":
            return _("The game has not started.")
        case "paused":
            return _("The game is paused.")
        case "abandoned":
            return _("The game has been abandoned.")
        case "ask_closed":
            return _("That question has already been settled.")
        case "not_asked":
            return _("It is not your turn to answer that.")
        case "not_offered":
            return _("That is not possible now. The options are: {kinds}.", kinds=", ".join(data["kinds"]))
        case "bad_argument" | "bad_option":
            return _fault(data)
        case "crosses_a_line":
            return _("This table has agreed to leave “{line}” out of the story. Please put it another way.", **data)
        case "too_many_players":
            return _("This game seats at most {most} players.", most=data["most"])
        case "role_taken":
            return _("Only one player can be the {role}.", role=data["role"])
    return refused.code


def fallback(reason: str) -> str:
    if reason == "no_encoder":
        return _("The embedded judge is not ready, so simple checks ruled.")
    if reason == OVER_BUDGET:
        return _("The budget for the model is spent, so the house Keeper plays for as long as it is.")
    if reason == NO_CREDIT:
        return _("{trouble}, so the house Keeper plays until it has.", trouble=model_trouble(reason))
    return _("{trouble}, so the house Keeper stepped in.", trouble=model_trouble(reason))


def _fault(data: Json) -> str:
    name = data["argument"]
    match data["fault"]:
        case "not_a_choice":
            return _("'{name}' must be one of: {choices}.", name=name, choices=", ".join(data["choices"]))
        case "unknown":
            return _("There is no '{name}'. The choices are: {known}.", name=name, known=", ".join(data["known"]))
        case "too_long":
            return _("That is {length} characters, and the limit is {longest}. Please shorten it.", **data)
        case "wrong_count":
            return _("'{argument}' needs from {least} to {most} choices.", **data)
        case "no_room":
            return _("'{choice}' can take a whole number of points, from 0 to {most}.", **data)
        case "wrong_total":
            return _("That adds up to {spent}, and it must add up to {total}.", **data)
        case "out_of_range":
            return _("'{argument}' must be a whole number from {least} to {most}.", **data)
    return {
        "missing": _("'{name}' is missing.", name=name),
        "repeated": _("'{name}' names the same choice twice.", name=name),
        "no_text": _("'{name}' needs some text.", name=name),
        "unprintable": _("'{name}' must be one line, with no control characters.", name=name),
        "not_yes_or_no": _("'{name}' must be true or false.", name=name),
    }[data["fault"]]
