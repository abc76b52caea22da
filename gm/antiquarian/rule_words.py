"""Words for the events that keep the books. They are in the past tense, which suits "You" as well as a name."""

from gm.antiquarian import names
from gm.antiquarian.story_words import Words
from gm.display import Passage
from gm.language import _, listed, ngettext
from gm.phrasing import capital
from rules.antiquarian import pace
from rules.antiquarian.table import COMPANION, RIVALS, SIDES
from rules.kernel.shapes import Json


def _mechanic(text: str) -> Passage:
    return Passage("mechanic", text)


def _faces(data: Json) -> str:
    return ", ".join(map(str, data["dice"]["faces"]))


def _size(data: Json) -> int:
    return max(0, sum(int(dice) for _why, dice in data["pool"]))


def _steps(moved: Json) -> str:
    if not moved["steps"]:
        return _("the clock of {side} was held at {clock} of {of}", **moved)
    return _("{side} +{steps}, now {clock} of {of}", **moved) + (
        _(" ({held} held back)", **moved) if moved["held"] else ""
    )


class RuleWords(Words):
    def ruling(self, data: Json) -> Passage:
        return Passage("bookkeeping", _("The Keeper ruled on it."))

    def complication(self, data: Json) -> Passage:
        # A trap or a faction's move announces itself.
        plain = data["card"] in self.table.cards.complications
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
            prices = {
                "clock": _("{n} steps on the clocks", n=pace.TICKS["devils_bargain"][0]),
                "composure": _("1 composure"),
                "key": _("that key"),
                "trap": _("setting off a trap"),
            }
            lines.append(
                _(
                    "A devil's bargain: {text} (+1 die; the price is {price}.)",
                    text=bargain["text"],
                    price=prices[bargain["price"]],
                )
            )
        return _mechanic("\n".join(lines))

    def _stakes(self, data: Json) -> str:
        if data["aim"] in ("key", "betray"):
            risked = _("a trap") if data["aim"] == "key" else _("giving the party an edge")
        else:
            risked = names.risks()[data["risk"]]
        return f"{_('Failure means {risk}.', risk=risked)} {data['stakes']}"

    def rethought(self, data: Json) -> Passage:
        return _mechanic(_("{name} thought better of it.", name=self._name(data)))

    def called(self, data: Json) -> Passage:
        return _mechanic(_("{name} called for help.", name=self._name(data)))

    def answered_call(self, data: Json) -> Passage:
        if not data["helper"]:
            return _mechanic(_("Nobody could spare a hand."))
        return _mechanic(_("{name} offered a hand: +1 die.", name=self._name({"seat": data["helper"]})))

    def passed(self, data: Json) -> Passage:
        return _mechanic(_("{name} passed the spotlight on.", name=self._name(data)))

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
            "{name} rolled {faces} ({pool})", name=self._name(data), faces=_faces(data), pool=names.pool(data["pool"])
        )
        return Passage("dice", f"{rolled}{'' if _size(data) else _(', and kept the lower')}.\n{outcomes[data['band']]}")

    def turncoat(self, data: Json) -> Passage:
        outcome = _("It came to nothing.") if data["failed"] else _("It helped them.")
        return Passage(
            "dice", _("{name} rolled {faces} for the rivals.", name=data["name"], faces=_faces(data)) + "\n" + outcome
        )

    def reeling(self, data: Json) -> Passage:
        return _mechanic(_("One more success will finish this."))

    def investigation(self, data: Json) -> Passage:
        return _mechanic(
            _("A clue! That is {clock} of {of}.", **data)
            if data["change"] > 0
            else _("A clue was false. That leaves {clock} of {of}.", **data)
        )

    def clocks(self, data: Json) -> Passage:
        causes = {
            "failure": _("The failure cost time"),
            "complication": _("That cost time"),
            "gave_up": _("With nobody there to act, time passed"),
            "devils_bargain": _("The bargain fell due"),
            "deal": _("As agreed"),
            "treachery": _("Treachery"),
            "treachery_complication": _("Treachery"),
            "turncoat": _("Treachery"),
        }
        cause = (
            _("The journey took time")
            if data["why"].startswith("travel")
            else causes.get(data["why"], _("They gained ground"))
        )
        moved = [_steps(each | {"side": names.sides()[each["side"]]}) for each in data["moved"]]
        return _mechanic(f"{cause}: {'; '.join(moved)}.")

    def stalled(self, data: Json) -> Passage:
        return _mechanic(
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
        return _mechanic(text + (_(" Their next full clock wins them the Prize.") if data["locale"] == "city" else ""))

    def edge(self, data: Json) -> Passage:
        return _mechanic(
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
        return _mechanic(changes[data["change"]])

    def trap(self, data: Json) -> Passage:
        return _mechanic(_("{name} set off a trap: {trap}.", name=self._name(data), trap=data["name"]))

    def trap_found(self, data: Json) -> Passage:
        return _mechanic(_("You found {name}, and will avoid the next trap here.", **data))

    def trap_avoided(self, data: Json) -> Passage:
        return _mechanic(_("That would have set off {name}, but you knew where it was.", **data))

    def threat(self, data: Json) -> Passage:
        name, what = self._within(data), data["what"]
        threats = {
            "injury": _("This would leave {name} with {what}.", name=name, what=what),
            "death": _("Death threatens {name}: unless you resist, {what}.", name=name, what=what),
            "capture": _("This would leave {name} a prisoner.", name=name),
            "theft": _("They are about to take {what} from {name}.", name=name, what=what),
        }
        if data["seat"] == COMPANION:
            return _mechanic(_("You would get clear, but {name} is right behind you.", name=name))
        return _mechanic(threats[data["kind"]])

    def resistance(self, data: Json) -> Passage:
        pool = _("{group}: {dice}", group=names.groups()[data["group"]], dice=names.dice(data["pool"]))
        rolled = _("{name} rolled {faces} to resist ({pool}).", name=self._name(data), faces=_faces(data), pool=pool)
        outcome = _("It would cost {cost} composure.", **data) if data["cost"] else _("It cost nothing.")
        outcome = (
            outcome if data["affordable"] else _("It would cost {cost} composure, which is more than is left.", **data)
        )
        return Passage("dice", f"{rolled}\n{outcome}")

    def resisted(self, data: Json) -> Passage:
        name = self._name(data)
        outcomes = {"death": _("{name} cheated death.", name=name), "theft": _("{name} held on to it.", name=name)}
        return _mechanic(outcomes.get(data["kind"], _("{name} got clear.", name=name)))

    def no_worse(self, data: Json) -> Passage:
        return _mechanic(
            _("{name} already had {injury}, and it got no worse.", name=self._name(data), injury=data["injury"])
        )

    def injured(self, data: Json) -> Passage:
        stats = listed(names.stats()[stat] for stat in data["impedes"])
        return _mechanic(
            _(
                "{name} came away with {injury}: -1 die with {stats}.",
                name=self._name(data),
                injury=data["injury"],
                stats=stats,
            )
        )

    def healed(self, data: Json) -> Passage:
        return _mechanic(_("{name} got over {injury}.", name=self._name(data), injury=data["injury"]))

    def captured(self, data: Json) -> Passage:
        return _mechanic(_("{name} got captured, and it will take time to get free.", name=self._name(data)))

    def rejoined(self, data: Json) -> Passage:
        return _mechanic(_("{name} got back into the story.", name=self._name(data)))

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
            "inspire": _("{name} found the words to keep {other} loyal", name=name, other=other),
            "shield": _("{name} stepped in front of {other}", name=name, other=other),
            "snatch": _("{name} sighed, and snatched {other} clear", name=name, other=other),
        }
        return _mechanic(
            _("{deed}: -{cost} composure, {left} left.", deed=deeds[data["why"]], cost=data["cost"], left=data["left"])
        )

    def rattled(self, data: Json) -> Passage:
        way = names.recoveries()[data["role"]].lower()
        return _mechanic(
            _("With no composure, there are no dice and no resisting. To get it all back: {way}.", way=way)
        )

    def recovering(self, data: Json) -> Passage:
        return _mechanic(f"{self._name(data)}: {names.recoveries()[data['role']]}.")

    def recovered(self, data: Json) -> Passage:
        return _mechanic(
            _("{name} got back all {composure} composure.", name=self._name(data), composure=data["composure"])
        )

    def old_friend(self, data: Json) -> Passage:
        return _mechanic(_("You and {name} go back a long way: +1 die in this scene, and on the next journey.", **data))

    def foretold(self, data: Json) -> Passage:
        return _mechanic(
            _("{who} told the tale of {name}: +1 die against it, if it wakes.", who=self._name(data), name=data["name"])
        )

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
        return _mechanic(moves[data["move"]])

    def resource(self, data: Json) -> Passage:
        name = capital(data["name"])
        changes = {
            "lost": _("{name}: out of the story.", name=name),
            "committed": _("{name}: spent on the race.", name=name),
            "ready": _("{name}: back in the story.", name=name),
        }
        whose = _("The rivals have") if data["side"] == RIVALS else _("The Peril has")
        left = ngettext("{whose} {n} resource left.", "{whose} {n} resources left.", data["left"], whose=whose)
        return _mechanic(f"{changes[data['status']]} {left}")

    def deal_offered(self, data: Json) -> Passage:
        to = _("you") if data["seat"] in SIDES else names.sides()[data["side"]]
        return _mechanic(
            _(
                "{name} offered {to} a deal: {terms}.",
                name=self._name(data),
                to=to,
                terms=names.deal(data["deal"], data["key"]),
            )
        )

    def deal_answered(self, data: Json) -> Passage:
        name = self._name(data)
        return _mechanic(_("{name} agreed.", name=name) if data["agreed"] else _("{name} refused.", name=name))
