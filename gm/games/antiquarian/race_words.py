"""Words for the events that move the race: clues, clocks, keys, traps and the factions' moves."""

from gm.games.antiquarian import names
from gm.games.antiquarian.event_words import Words, mechanic
from gm.kit import Passage, _, capital, ngettext
from rules.antiquarian.context import RIVALS, SIDES
from rules.kernel.shapes import Json


class RaceWords(Words):
    def investigation(self, data: Json) -> Passage:
        return mechanic(
            _("A clue! That is {clock} of {of}.", **data)
            if data["change"] > 0
            else _("A clue was false. That leaves {clock} of {of}.", **data)
        )

    def clocks(self, data: Json) -> Passage:
        causes = {
            "failure": _("The failure cost time"),
            "complication": _("That cost time"),
            "long_way": _("The long way round took time"),
            "gave_up": _("With nobody there to act, time passed"),
            "devils_bargain": _("The bargain fell due"),
            "deal": _("As agreed"),
            "treachery": _("Treachery"),
            "treachery_complication": _("Treachery"),
            "turncoat": _("Treachery"),
            "season": _("It took time"),
        }
        cause = (
            _("The journey took time")
            if data["why"].startswith("travel")
            else causes.get(data["why"], _("They gained ground"))
        )
        moved = [_steps(each | {"side": names.sides()[each["side"]]}) for each in data["moved"]]
        return mechanic(f"{cause}: {'; '.join(moved)}.")

    def stalled(self, data: Json) -> Passage:
        return mechanic(
            _("The clock of {side} is held for its next {n} steps.", side=names.sides()[data["side"]], n=data["steps"])
        )

    def rivals_moved(self, data: Json) -> Passage:
        race = (
            _("level with you")
            if not data["ahead"]
            else _("ahead of you")
            if data["ahead"] > 0
            else _("still behind you")
        )
        text = _("The rivals are now {where}, {race}.", where=names.whereabouts()[data["locale"]], race=race)
        return mechanic(text + (_(" Their next full clock wins them the Prize.") if data["locale"] == "city" else ""))

    def edge(self, data: Json) -> Passage:
        return mechanic(
            _("An edge: +1 die on the party's next roll.")
            if data["change"] > 0
            else _("A setback: -1 die on the next roll.")
        )

    def key(self, data: Json) -> Passage:
        changes = {
            "found": _(
                "You have a key: {name}. Once in each place, try it on a clue for +1 die; "
                "if it does not fit, it springs a trap.",
                **data,
            ),
            "kept": _("You still have a key from the last expedition: {name}.", **data),
            "regained": _("You got a key back: {name}.", **data),
            "taken": _("The rivals now have {name}. Beat one of them to get it back.", **data),
            "lost": _("You no longer have {name}.", **data),
        }
        return mechanic(changes[data["change"]])

    def trap(self, data: Json) -> Passage:
        return mechanic(_("{name} set off a trap: {trap}.", name=self._name(data), trap=data["name"]))

    def trap_found(self, data: Json) -> Passage:
        return mechanic(_("You found {name}, and will avoid the next trap here.", **data))

    def trap_avoided(self, data: Json) -> Passage:
        return mechanic(_("That would have set off {name}, but you knew where it was.", **data))

    def scheme(self, data: Json) -> Passage:
        leader = capital(data["leader"])
        moves = {
            "press_on": _("{leader} pressed on.", leader=leader),
            "commit": _("{leader} threw something extra into the race.", leader=leader),
            "ambush": _("{leader} laid an ambush.", leader=leader),
            "steal": _("{leader} had a try for one of your keys.", leader=leader),
            "bargain": _("{leader} wanted to talk terms.", leader=leader),
            "spring": _("{leader} sprang a secret plan.", leader=leader),
        }
        return mechanic(moves[data["move"]])

    def resource(self, data: Json) -> Passage:
        name = capital(data["name"])
        changes = {
            "lost": _("{name}: out of the story.", name=name),
            "committed": _("{name}: spent on the race.", name=name),
            "ready": _("{name}: back in the story.", name=name),
        }
        whose = _("The rivals have") if data["side"] == RIVALS else _("The Peril has")
        left = ngettext("{whose} {n} resource left.", "{whose} {n} resources left.", data["left"], whose=whose)
        return mechanic(f"{changes[data['status']]} {left}")

    def deal_offered(self, data: Json) -> Passage:
        to = _("you") if data["seat"] in SIDES else names.sides()[data["side"]]
        return mechanic(
            _(
                "{name} offered {to} a deal: {terms}.",
                name=self._name(data),
                to=to,
                terms=names.deal(data["deal"], data["key"]),
            )
        )

    def deal_answered(self, data: Json) -> Passage:
        name = self._name(data)
        return mechanic(_("{name} agreed.", name=name) if data["agreed"] else _("{name} refused.", name=name))


def _steps(moved: Json) -> str:
    if not moved["steps"]:
        return _("the clock of {side} was held at {clock} of {of}", **moved)
    return _("{side} +{steps}, now {clock} of {of}", **moved) + (
        _(" ({held} held back)", **moved) if moved["held"] else ""
    )
