"""Words for the events that befall a character: harm, and the composure spent on it or on an ability."""

from gm.games.antiquarian import names
from gm.games.antiquarian.event_words import Words, faces, mechanic
from gm.kit import Passage, _, listed
from rules.antiquarian.context import COMPANION
from rules.kernel.shapes import Json


class HarmWords(Words):
    def threat(self, data: Json) -> Passage:
        name, what = self._within(data), data["what"]
        threats = {
            "injury": _("This would leave {name} with {what}.", name=name, what=what),
            "death": _("Death threatens {name}: unless you resist, {what}.", name=name, what=what),
            "capture": _("This would leave {name} a prisoner.", name=name),
            "theft": _("They are about to take {what} from {name}.", name=name, what=what),
            "clock": _("This would cost {name} time, and move the clocks.", name=name),
            "setback": _("This would cost {name} a die on the next roll.", name=name),
            "drop_key": _("This would lose {name} {what}.", name=name, what=what),
        }
        if data["seat"] == COMPANION:
            return mechanic(_("You would get clear, but {name} is right behind you.", name=name))
        return mechanic(threats[data["kind"]])

    def resistance(self, data: Json) -> Passage:
        pool = _("{group}: {dice}", group=names.groups()[data["group"]], dice=names.dice(data["pool"]))
        rolled = _("{name} rolled {faces} to resist ({pool}).", name=self._name(data), faces=faces(data), pool=pool)
        outcome = _("It would cost {cost} composure.", **data) if data["cost"] else _("It cost nothing.")
        outcome = (
            outcome if data["affordable"] else _("It would cost {cost} composure, which is more than is left.", **data)
        )
        return Passage("dice", f"{rolled}\n{outcome}")

    def resisted(self, data: Json) -> Passage:
        name = self._name(data)
        outcomes = {"death": _("{name} cheated death.", name=name), "theft": _("{name} held on to it.", name=name)}
        outcomes |= dict.fromkeys(("clock", "setback"), _("{name} made light of it.", name=name))
        outcomes["drop_key"] = outcomes["theft"]
        return mechanic(outcomes.get(data["kind"], _("{name} got clear.", name=name)))

    def no_worse(self, data: Json) -> Passage:
        return mechanic(
            _("{name} already had {injury}, and it got no worse.", name=self._name(data), injury=data["injury"])
        )

    def injured(self, data: Json) -> Passage:
        stats = listed(names.stats()[stat] for stat in data["impedes"])
        return mechanic(
            _(
                "{name} came away with {injury}: -1 die with {stats}.",
                name=self._name(data),
                injury=data["injury"],
                stats=stats,
            )
        )

    def healed(self, data: Json) -> Passage:
        return mechanic(_("{name} got over {injury}.", name=self._name(data), injury=data["injury"]))

    def captured(self, data: Json) -> Passage:
        return mechanic(_("{name} got captured, and it will take time to get free.", name=self._name(data)))

    def rejoined(self, data: Json) -> Passage:
        return mechanic(_("{name} got back into the story.", name=self._name(data)))

    def died(self, data: Json) -> Passage:
        who = data["name"] or _("The {character}", character=names.character(data["personality"], data["role"]))
        return Passage("scene", _("{who} is dead", who=who))

    def composure(self, data: Json) -> Passage:
        name, other = self._name(data), self._within(data["other"]) if "other" in data else ""
        deeds = {
            "help": _("{name} helped", name=name),
            "resist": _("{name} resisted", name=name),
            "hurt": _("{name} got hurt", name=name),
            "devils_bargain": _("{name} took the bargain", name=name),
            "tool": _("{name} produced a hidden tool", name=name),
            "outgun": _("{name} drew the more dangerous weapon, and simply won", name=name),
            "modern": _("{name} did it the modern way", name=name),
            "stumble": _("{name} tripped over something important", name=name),
            "blunder": _("{name} succeeded at something else entirely", name=name),
            "old_friend": _("{name} recognised a face", name=name),
            "wonder": _("{name} had to know", name=name),
            "grab": _("{name} simply took it", name=name),
            "weasel": _("{name} turned out to be standing somewhere else", name=name),
            "inspire": _("{name} found the words to keep {other} on side", name=name, other=other),
            "shield": _("{name} stepped in front of {other}", name=name, other=other),
            "snatch": _("{name} sighed, and snatched {other} clear", name=name, other=other),
        }
        return mechanic(
            _("{deed}: -{cost} composure, {left} left.", deed=deeds[data["why"]], cost=data["cost"], left=data["left"])
        )

    def rattled(self, data: Json) -> Passage:
        way = names.recoveries()[data["role"]].lower()
        return mechanic(_("With no composure, there are no dice and no resisting. To get it all back: {way}.", way=way))

    def recovering(self, data: Json) -> Passage:
        return mechanic(f"{self._name(data)}: {names.recoveries()[data['role']]}.")

    def recovered(self, data: Json) -> Passage:
        return mechanic(
            _("{name} got back all {composure} composure.", name=self._name(data), composure=data["composure"])
        )

    def old_friend(self, data: Json) -> Passage:
        return mechanic(_("You and {name} go back a long way: +1 die in this scene, and on the next journey.", **data))

    def equipped(self, data: Json) -> Passage:
        return mechanic(_("{name} had just the thing: +1 die for the rest of this scene.", name=self._name(data)))

    def foretold(self, data: Json) -> Passage:
        return mechanic(
            _("{who} told the tale of {name}: +1 die against it, if it wakes.", who=self._name(data), name=data["name"])
        )
