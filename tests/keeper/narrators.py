"""A scripted capable model, which reads every line as one kind and tells what a test has it tell."""

import json
import re

from gm.testing import ScriptedModel
from gm.testing.fakes import invent

SOUND = {"verdict": "sound", "own_character": False, "fact": 0, "helped": False, "challenge": False, "reason": ""}


def with_notes(prose, *ledger, lever=None):
    return f"{prose}\n[notes]\n{json.dumps({'ledger': ledger, 'lever': lever})}"


def tells_a_deed(request):
    return request.question == "shared/tell" and "\nThe deed: " in request.after_the_story


def later_parts(request):
    """Something for each part of an outline but the first."""
    marks = re.findall(r"^\[part \d+\]$", request.after_the_story, re.MULTILINE)[1:]
    return "".join(f"\n{mark}\nRain {len(request.user)} falls on hill {n}." for n, mark in enumerate(marks))


def narrator(*tellings, kind="speech"):
    """Its prose is the `tellings` in turn, and after them invented."""
    left = list(tellings)

    def answer(request):
        if request.question == "shared/read":
            return {"kind": kind}
        if request.question == "dark_amulet/judge":
            return SOUND
        return left.pop(0) if left and request.schema is None else invent(request.user, request.schema)

    return ScriptedModel(answer)
