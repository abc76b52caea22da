"""Words for the events of a roll, from its offer to its outcome."""

from gm.games.antiquarian import names
from gm.games.antiquarian.event_words import Words, faces, mechanic
from gm.kit import Passage, _
from rules.kernel.shapes import Json


class RollWords(Words):
    def ruling(self, data: Json) -> Passage:
        return Passage("bookkeeping", _("The Keeper ruled on it."))

    def complication(self, data: Json) -> Passage:
        # A trap or a faction's move announces itself.
        plain = data["card"] in self.context.cards.complications
        return Passage("mechanic" if plain else "bookkeeping", _("A complication follows."))

    def offer(self, data: Json) -> Passage:
        aim, size = data["aim"], _size(data)
        doing = names.aims()[aim]
        if aim == "travel":
            doing = _("Travel to {place}", place=data["title"])
        elif aim == "trick":
            doing = _("Trick {side}", side=names.sides()[data["side"]])
        elif data["title"]:
            doing = data["title"]
        lines = [_("A roll to {goal}.", **data) if data["goal"] else f"{self._name(data)}: {doing}."]
        pool = _("{pool}: {dice}", pool=names.pool(data["pool"]), dice=names.dice(size))
        if aim == "travel":
            lines.append(_("{pool}. You will arrive whatever you roll; a better roll costs less time.", pool=pool))
        else:
            odds = _("{pool}, {chance} to succeed.", pool=pool, chance=names.chance(size))
            lines.append(f"{odds} {self._stakes(data)}".strip())
        if data["pool"][0][0] == "rattled":
            lines.append(_("You could think again, and get your composure back first: it is on your list."))
        if bargain := data["bargain"]:
            lines.append(
                _(
                    "A devil's bargain: {text} (+1 die; the price is {price}.)",
                    text=bargain["text"],
                    price=names.prices()[bargain["price"]],
                )
            )
        return mechanic("\n".join(lines))

    def _stakes(self, data: Json) -> str:
        if data["aim"] in ("key", "betray"):
            risked = _("a trap") if data["aim"] == "key" else _("giving the party an edge")
        else:
            risked = names.risks()[data["risk"]]
        return f"{_('Failure means {risk}.', risk=risked)} {data['stakes']}"

    def rethought(self, data: Json) -> Passage:
        return mechanic(_("{name} thought better of it.", name=self._name(data)))

    def called(self, data: Json) -> Passage:
        return mechanic(_("{name} called for help.", name=self._name(data)))

    def answered_call(self, data: Json) -> Passage:
        if not data["helper"]:
            return mechanic(_("Nobody could spare a hand."))
        return mechanic(_("{name} offered a hand: +1 die.", name=self._name({"seat": data["helper"]})))

    def passed(self, data: Json) -> Passage:
        return mechanic(_("{name} passed the spotlight on.", name=self._name(data)))

    def roll(self, data: Json) -> Passage:
        outcomes = {
            "failure": _("Failure."),
            "complication": _("Success, with a complication."),
            "success": _("Success."),
            "style": _("Success with style!"),
        }
        if data["aim"] == "travel":
            outcomes = {
                "failure": _("A wretched journey."),
                "complication": _("A slow journey."),
                "success": _("A good journey."),
                "style": _("A flying journey!"),
            }
        rolled = _(
            "{name} rolled {faces} ({pool})", name=self._name(data), faces=faces(data), pool=names.pool(data["pool"])
        )
        return Passage("dice", f"{rolled}{'' if _size(data) else _(', and kept the lower')}.\n{outcomes[data['band']]}")

    def turncoat(self, data: Json) -> Passage:
        outcome = _("It came to nothing.") if data["failed"] else _("It helped them.")
        return Passage(
            "dice", _("{name} rolled {faces} for the rivals.", name=data["name"], faces=faces(data)) + "\n" + outcome
        )

    def reeling(self, data: Json) -> Passage:
        return mechanic(_("One more success will finish this."))


def _size(data: Json) -> int:
    return max(0, sum(int(dice) for _why, dice in data["pool"]))
