"""Models that write packs, and slips for them to make."""

import json
import re

from gm.testing import ScriptedModel
from gm.testing.fakes import invent

PITCH = "The lagoon has risen, and one vault is still dry. You mean to rob it."


def place(name):
    ally = {"name": f"{name} Pilot", "text": f"{name} Pilot, who knows the tides, comes along."}
    return {
        "name": name,
        "arrival": f"Green water laps at {name}.",
        "ally": ally,
        "detail": {"text": "You find an oar."},
    }


def venice(**changed):
    curse = place("The Flood") | {"secrets": ["The Doge opened the gates.", "The vault is a prison."]}
    return {
        "title": "Drowned Venice",
        "setting": PITCH,
        "story": {"world": "Venice", "prologue": "The bells ring under water."},
        "curses": [curse],
        "locations": [place("The Rialto"), place("The Arsenal")],
        "problems": [
            {"text": f"Lock number {n}", "scene": f"Lock number {n} is shut against you."} for n in range(1, 10)
        ],
        "solutions": [f"A diving bell of size {n}" for n in range(40)],
        "characters": [f"Gondolier {letter}" for letter in "ABCDEF"],
        "speakers": [{"name": f"{name} Pilot"} for name in ("The Flood", "The Rialto", "The Arsenal")],
    } | changed


def renamed(request):
    """Answers a request for new words with numbered ones."""
    rows = json.loads("{" + ",".join(re.findall(r'(?m)^"[\w.]+": \{.*\}$', request.user)) + "}")
    numbers = iter(range(10_000))

    def new(field, old):
        letters = "".join("bcdfghjklm"[int(digit)] for digit in str(next(numbers)))
        if field.endswith(("id", "mark")):
            return f"r{letters}" if field.endswith("id") else old
        return f"Zed {letters}" if field.endswith(("name", "title", "plural")) else f"Zed {letters} drifts past."

    return {"title": "Zed", "setting": PITCH} | {
        card: {k: new(k, v) for k, v in row.items()} for card, row in rows.items()
    }


class Author(ScriptedModel):
    """Gives its drafts in order, and invents the answer to anything else."""

    def __init__(self, *drafts):
        self.drafts, left = [], list(drafts or [venice()])

        def answer(request):
            if request.question != "drafting/draft":
                return invent(request.user, request.schema)
            self.drafts.append(request)
            draft = left.pop(0) if left[1:] else left[0]
            return draft(request) if callable(draft) else draft

        super().__init__(answer)
