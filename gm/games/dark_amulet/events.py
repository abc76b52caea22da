"""Words for each event. They are in the past tense, so that they suit "You" as well as a name."""

from gm.kit import (
    Passage,
    WordsByEvent,
    _,
    about,
    closest_sentence,
    listed,
    ngettext,
    pgettext,
    quoted,
    seat_name,
    shortened,
    word_starts,
)
from rules.dark_amulet.context import KEEPER, PROBLEMS, Context
from rules.dark_amulet.resolving import CRITICAL, SUCCESS
from rules.kernel.shapes import Json


class EventWords(WordsByEvent[Context]):
    def prologue(self, data: Json) -> Passage:
        return Passage("story", data["text"])

    def modules(self, data: Json) -> Passage:
        names = {
            "permanent_keeper": _("a Permanent Keeper"),
            "characters": _("Characters as Solutions"),
            "combined": _("Combined Solutions"),
            "challenges": _("Challenges"),
            "not_so_simple": _("That's Not So Simple"),
            "scoring": _("Scoring"),
        }
        because = {
            "permanent_keeper": _("{module} (on, since a player keeps)", module=names["permanent_keeper"]),
            "combined": _("{module} (required for six or more)", module=names["combined"]),
            "not_so_simple": _("{module} (required for a lone Solver)", module=names["not_so_simple"]),
        }
        playing = [because[key] if key in data["switched_on"] else names[key] for key in names if data["modules"][key]]
        return Passage("notice", _("Playing with {modules}.", modules=listed(playing or [_("the basic rules")])))

    def character(self, data: Json) -> Passage:
        return _speech(_("{name}, the {character}", name=self._name(data["seat"]), character=data["name"]), data)

    def curse(self, data: Json) -> Passage:
        return Passage("scene", _("The Living Curse: {name}", **data) + "\n" + data["text"])

    def arrival(self, data: Json) -> Passage:
        title = _("Location {stage} of {of}: {name}", **data)
        gifts = "" if "by" in data else f"\n{data['ally']} {data['detail']}"
        return Passage("scene", f"{title}\n{data['text']}{gifts}")

    def thread(self, data: Json) -> Passage:
        return Passage("story", data["text"])

    secret = thread

    def turn(self, data: Json) -> Passage:
        if self.context.amulet_passes:
            return Passage("mechanic", about(self._name(data["holder"]), "{name} took the Amulet."))
        return Passage("bookkeeping", _("Turn {number} of {of}.", **data))

    def challenge(self, data: Json) -> Passage:
        return Passage("mechanic", _("This turn's Challenge: {text}.", **data))

    def challenge_met(self, data: Json) -> Passage:
        return Passage("mechanic", about(self._name(data["seat"]), "{name} met the Challenge: Epilogue +1."))

    def challenge_missed(self, data: Json) -> Passage:
        return Passage("mechanic", _("The Challenge went unmet: Epilogue -1{whose}.", whose=self._for_everyone()))

    def problem(self, data: Json) -> Passage:
        title = data.get("title") or _("Problem {number} of {of}", number=data["number"], of=PROBLEMS)
        # A card is only a spark, and its title would mislead above a Problem that has strayed from it.
        strayed = data["by"] == "model" or "replaces" in data or "amended" in data
        return Passage("problem", (title if strayed else f"{title}: {data['card']}") + "\n" + data["text"])

    def disputed(self, data: Json) -> Passage:
        return _speech(about(self._name(data["seat"]), "{name} objected to the Problem"), data)

    def upheld(self, data: Json) -> Passage:
        heading = _("The Problem stands")
        return _speech(heading, data) if data["text"] else Passage("mechanic", f"{heading}.")

    def drew(self, data: Json) -> Passage:
        return Passage("bookkeeping", _("You drew {cards}.", cards=listed(map(quoted, data["cards"]))))

    def laid_face_down(self, data: Json) -> Passage:
        return Passage("mechanic", _("You laid “{card}” face down.", **data))

    def proposal(self, data: Json) -> Passage:
        return _speech(about(self._name(data["seat"]), "{name} played {card}", card=_face(data)), data)

    stroke = proposal

    def addition(self, data: Json) -> Passage:
        name, to = self._name(data["seat"]), self._names([data["to"]])
        return _speech(about(name, "{name} offered {to} a hand, with {card}", to=to, card=_face(data)), data)

    def consent(self, data: Json) -> Passage:
        name, lines = self._name(data["seat"]), []
        if data["welcomed"]:
            lines.append(about(name, "{name} joined forces with {others}.", others=self._names(data["welcomed"])))
        if data["refused"]:
            lines.append(about(name, "{name} turned down {others}.", others=self._names(data["refused"])))
        return Passage("mechanic", " ".join(lines))

    def passed(self, data: Json) -> Passage:
        return Passage("mechanic", about(self._name(data["seat"]), "{name} passed, and drew a new hand."))

    def all_passed(self, data: Json) -> Passage:
        if data["last_call"]:
            return Passage("mechanic", _("Everyone passed again. This time, nobody may."))
        return Passage("mechanic", _("Everyone passed, and the Problem is still there."))

    def ruling(self, data: Json) -> Passage:
        name, solver = self._name(data["seat"]), self._names([data["solver"]])
        if data["verdict"] == "sound":
            return Passage("bookkeeping", about(name, "{name} found the Solution from {solver} sound.", solver=solver))
        if data["verdict"] == "unsure":
            whom = "" if self.context.lone_solver else _(" about the Solution from {solver}", solver=solver)
            heading = about(name, "{name} asked{whom}", whom=whom)
            return Passage("speech", f"{heading}\n{data['reason']}")
        fault = {"vague": _("too vague"), "unrelated": _("unrelated"), "contradicts": _("against the story")}
        whose = "" if self.context.lone_solver else _(" to the Solution from {solver}", solver=solver)
        heading = about(name, "{name} objected{whose} ({fault})", whose=whose, fault=fault[data["verdict"]])
        return Passage("speech", f"{heading}\n{data['reason']}")

    def awards(self, data: Json) -> Passage:
        return Passage("bookkeeping", _("The Keeper weighed the bonuses."))

    def chosen(self, data: Json) -> Passage:
        name, solvers = self._name(data["seat"]), self._names(data["solvers"])
        text = about(name, "{name} chose the Solution from {solvers}.", solvers=solvers)
        if data["called_back"]:
            text += " " + _("It built on the story so far.")
        elif data["waited_longest"]:
            text += " " + _("Nobody had waited longer.")
        return Passage("mechanic", text)

    def reworded(self, data: Json) -> Passage:
        return _speech(about(self._name(data["seat"]), "{name} reworded it"), data)

    def explained(self, data: Json) -> Passage:
        heading = about(self._name(data["seat"]), "{name} explained")
        return Passage("speech", f"{heading}\n{data['text']}")

    def appealed(self, data: Json) -> Passage:
        return Passage("mechanic", about(self._name(data["seat"]), "{name} appealed."))

    def appeal_heard(self, data: Json) -> Passage:
        return Passage(
            "mechanic", _("The appeal succeeded: it is sound.") if data["upheld"] else _("The objection stands.")
        )

    def insisted(self, data: Json) -> Passage:
        return Passage("mechanic", about(self._name(data["seat"]), "{name} insisted."))

    def doubted(self, data: Json) -> Passage:
        return Passage("speech", self._name(data["seat"]) + "\n" + _("That's not so simple!"))

    def test(self, data: Json) -> Passage:
        dice = data["dice"]
        outcome = {
            "failure": _("Failure: it needed {n}.", n=SUCCESS),
            "success": _("Success."),
            "critical": _("Critical success: {n} or more!", n=CRITICAL),
        }[data["band"]]
        start = _("Rolled {face} on a d{sides}", face=dice["faces"][0], sides=dice["sides"])
        lines = [_arithmetic(start, dice["modifiers"], dice["total"]), outcome]
        # A model may have meant something that was told, and is no fact of the rules'. Then it names the nearest.
        if data["fact"] and word_starts(data["fact"]) & word_starts(data["solution"]):
            lines.append(
                _("Called back: “{fact}”", fact=shortened(closest_sentence(data["fact"], data["solution"]), 160))
            )
        return Passage("dice", "\n".join(lines))

    def failed(self, data: Json) -> Passage:
        cost = _("The Problem stays: Epilogue -1{whose}.", whose=self._for_everyone())
        return Passage("mechanic", _("A pass is a failed test. {cost}", cost=cost) if data["passed"] else cost)

    def solved(self, data: Json) -> Passage:
        return Passage("mechanic", _("Problem {defeated} of {of} is beaten.", **data))

    def reward(self, data: Json) -> Passage:
        name = self._name(data["seat"])
        if data["lifted"]:
            return Passage("mechanic", about(name, "{name} earned Epilogue +1, and lifted an earlier -1 too."))
        return Passage("mechanic", about(name, "{name} earned Epilogue +1."))

    def narration(self, data: Json) -> Passage:
        if "replaces" in data or data.get("seat", KEEPER) == KEEPER:
            return Passage("story", data["text"])
        if data["beat"] == "success":
            return _speech(about(self._name(data["seat"]), "{name} told what came of it"), data)
        return _speech(about(self._name(data["seat"]), "{name} told what went wrong"), data)

    def finale(self, data: Json) -> Passage:
        scene = "" if "by" in data else f"{data['scene']}\n"
        return Passage("scene", f"{_('The Finale')}\n{scene}{data['text']}")

    def curse_undone(self, data: Json) -> Passage:
        return Passage("mechanic", _("{name} is undone.", **data))

    def winners(self, data: Json) -> Passage:
        text = ngettext(
            "Chosen {n} time, and so winning Epilogue +3: {names}.",
            "Chosen {n} times, and so winning Epilogue +3: {names}.",
            data["times"],
            names=self._names(data["seats"]),
        )
        return Passage("mechanic", text)

    def epilogue(self, data: Json) -> Passage:
        return Passage("scene", _("The Epilogue"))

    def fate(self, data: Json) -> Passage:
        start = about(self._name(data["seat"]), "{name} drew {number}", number=data["number"])
        title = _arithmetic(start, data["modifiers"], data["total"]).removesuffix(".")
        title += _(", which was taken, so {n}", n=data["moved_to"]) if "moved_to" in data else ""
        return Passage("problem", f"{title}\n{data['text']} {data['question']}")

    def last_word(self, data: Json) -> Passage:
        return _speech(self._name(data["seat"]), data)

    def _name(self, seat: str) -> str:
        return next(seat_name(each) for each in self.context.seats if each.id == seat)

    def _names(self, seats: list[str]) -> str:
        """For the middle of a sentence, where the solo player's "You" needs no capital."""
        return listed(
            pgettext("whose idea it is", "you") if name == _("You") else name for name in map(self._name, seats)
        )

    def _for_everyone(self) -> str:
        return _(" for everyone") if len(self.context.players) > 1 else ""


def _speech(heading: str, data: Json) -> Passage:
    return Passage("speech", f"{heading}\n{data['text']}")


def _face(data: Json) -> str:
    return _("the {face}", **data) if data["as_character"] else quoted(data["face"])


def _arithmetic(start: str, modifiers: list[Json], total: int) -> str:
    reasons = {
        "own_character": _("own character"),
        "fact": _("earlier fact"),
        "helped": _("help"),
        "favour": _("the Keeper's favour"),
        "unsound": _("unsound"),
        "challenges": _("Challenges"),
        "criticals": _("criticals"),
        "head_start": _("a head start"),
        "under_finale": _("setbacks"),
        "top_solver": _("winner"),
    }
    changes = "".join(f", {change['value']:+} {reasons[change['for']]}" for change in modifiers)
    return f"{start}{changes} = {total}." if changes else f"{start}."
