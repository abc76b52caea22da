"""Words for the events that tell the story."""

from gm.games.antiquarian import names
from gm.games.antiquarian.event_words import Words, mechanic
from gm.kit import Passage, _, capital, listed, ngettext
from rules.antiquarian import pace
from rules.antiquarian.context import COMPANION, RIVALS
from rules.kernel.shapes import Json


class StoryWords(Words):
    def story(self, data: Json) -> Passage:
        return self.narration(data)

    def prize(self, data: Json) -> Passage:
        return Passage("scene", _("The Prize: {name}", **data) + "\n" + data["text"])

    def character(self, data: Json) -> Passage:
        card, kind = self.context.cards.ready_made.get(data["card"]), names.character(data["personality"], data["role"])
        title = _(
            "{name}: {character}", name=self._name(data), character=f"{data['name']}, {kind}" if data["name"] else kind
        )
        lines = [card.text] if card else []
        field = _("; studies {field}", field=names.fields()[data["research"]]) if data["research"] else ""
        lines.append(names.stat_line(data["stats"]) + field + ".")
        lines += [
            f"{names.character(part, part)}: {names.gifts()[part]}." for part in (data["role"], data["personality"])
        ]
        return Passage("problem", "\n".join([title, *lines]))

    def retired(self, data: Json) -> Passage:
        return mechanic(_("{name} brought in nobody new.", name=self._name(data)))

    def leading_question(self, data: Json) -> Passage:
        return Passage("speech", _("The Keeper asked {name}", name=self._within(data)) + "\n" + data["text"])

    def backstory(self, data: Json) -> Passage:
        return Passage("speech", f"{self._name(data)}\n{data['text']}")

    deed = backstory

    def spoke(self, data: Json) -> Passage:
        return Passage(
            "speech",
            _("{name}, to {side}", name=self._name(data), side=names.sides()[data["to"]]) + "\n" + data["text"],
        )

    def speech(self, data: Json) -> Passage:
        return Passage("speech", f"{capital(data['leader'])}\n{data['text']}")

    def start(self, data: Json) -> Passage:
        where = names.whereabouts()[data["locale"]]
        return Passage(
            "dice",
            _("Rolled {face} for the start.\nThe story opens {where}.", face=data["dice"]["faces"][0], where=where),
        )

    def arrival(self, data: Json) -> Passage:
        return Passage("scene", f"{capital(names.locales()[data['locale']])}: {data['name']}\n{data['text']}")

    def companion(self, data: Json) -> Passage:
        return Passage("speech", _("With you is {name}", **data) + "\n" + data["text"])

    def faction(self, data: Json) -> Passage:
        if data["side"] != RIVALS:
            title, goal = _("The Peril wakes: {name}", **data), _("It means to {goal}.", **data)
        else:
            title = _("Your old rivals: {name}", **data) if data.get("again") else _("Your rivals: {name}", **data)
            goal = _("They mean to {goal}.", **data)
        return Passage("scene", _with_its_goal(title, data, goal))

    def scene(self, data: Json) -> Passage:
        title = _("{title}, again", **data) if data["again"] else data["title"]
        return Passage("problem", _with_its_goal(title, data, _("You are trying to {goal}.", **data)))

    def resumed_scene(self, data: Json) -> Passage:
        return mechanic(_("Back to the matter in hand: {title}.", **data))

    def revealed(self, data: Json) -> Passage:
        return mechanic(
            _(
                "You can now travel to {place}, {where}.",
                place=data["place"],
                where=names.whereabouts()[data["locale"]],
            ),
        )

    def deeper(self, data: Json) -> Passage:
        if data["left"]:
            return mechanic(_("The clues lead deeper. {n} more will bring you to the Prize.", n=pace.CLUES))
        return mechanic(_("You know where the Prize lies."))

    def prize_moved(self, data: Json) -> Passage:
        text = {
            ("vault", "party"): _("You have {name}!", **data),
            ("rivals", "party"): _("You have wrested {name} from the rivals, and their clock is empty.", **data),
            ("vault", "rivals"): _(
                "The rivals have taken {name}. When their clock fills again, they get away.", **data
            ),
            ("party", "rivals"): _(
                "The rivals have snatched {name} from you. Get it back before their clock fills again.", **data
            ),
            ("rivals", "gone"): _("The rivals have got away with {name}.", **data),
        }[data["was"], data["to"]]
        return mechanic(text)

    def leaving(self, data: Json) -> Passage:
        return Passage(
            "scene", _("The way out") + "\n" + _("{n} scenes lie between you and daylight.", n=data["escapes"])
        )

    def refuge(self, data: Json) -> Passage:
        return mechanic(_("They also show a way to {place}. You can fall back there, and return.", **data))

    def invented(self, data: Json) -> Passage:
        if data["what"] == "place":
            return mechanic(_("The clues point to {name}.", **data))
        side = capital(names.sides()[data["what"]])
        return Passage("scene", _("{side}, in truth: {name}", side=side, name=data["name"]) + f"\n{data['text']}")

    def invention_kept(self, data: Json) -> Passage:
        return Passage("notice", _("{name} will come into the story in its turn.", name=capital(data["name"])))

    def lost_heart(self, data: Json) -> Passage:
        return mechanic(_("{name} wanted to give up the Prize, and go home.", name=self._name(data)))

    def stayed(self, data: Json) -> Passage:
        return mechanic(_("{name} would not hear of leaving, so the hunt goes on.", name=self._name(data)))

    def turned_back(self, data: Json) -> Passage:
        return mechanic(_("{name} gave up on the Prize, and turned for home.", name=self._name(data)))

    def escaped(self, data: Json) -> Passage:
        return Passage("bookkeeping", _("The way out: {done} of {of}.", **data))

    def city_falling(self, data: Json) -> Passage:
        more = _(" From here on, every failure risks death.") if data["deadly"] else ""
        return mechanic(_("The Lost City is falling, and nobody will ever return to it.") + more)

    def fortune(self, data: Json) -> Passage:
        outcome = _("Someone's loyalty is about to break.") if data["failed"] else _("Everyone stays loyal.")
        return Passage(
            "dice", _("You got here first, so a fortune die: {face}.", face=data["dice"]["faces"][0]) + "\n" + outcome
        )

    def wavering(self, data: Json) -> Passage:
        return mechanic(_("{name} wavered.", name=self._name(data)))

    def traitor(self, data: Json) -> Passage:
        if data["seat"] == COMPANION:
            return mechanic(_("{name} turned traitor, and will roll for the rivals whenever they move.", **data))
        text = _(
            "{name} turned traitor: their successes now move the rivals' clock, and they win if the rivals do.",
            name=self._name(data),
        )
        return mechanic(text)

    def plan_learned(self, data: Json) -> Passage:
        return Passage("speech", _("The rivals' secret plan, for your eyes only") + "\n" + data["text"])

    def ending(self, data: Json) -> Passage:
        titles = {
            "triumph": _("The end: {prize} is yours", **data),
            "rivals": _("The end: the rivals have {prize}", **data),
            "left": _("The end: {prize} stays lost", **data),
            "peril": _("The end: the Peril has its way"),
            "wiped_out": _("The end: nobody came back"),
        }
        return Passage("scene", titles[data["ending"]])

    def tally(self, data: Json) -> Passage:
        rolls = data["rolls"] + data["resistance_rolls"]
        parts = [ngettext("{n} roll", "{n} rolls", rolls)]
        parts += [ngettext("{n} funeral", "{n} funerals", data["deaths"])] if data["deaths"] else []
        parts += [_("one Peril destroyed")] if data["peril_destroyed"] else []
        parts += [_("one Lost City lost for good")] if data["city_destroyed"] else []
        text = _("All told: {tally}.", tally=listed(parts))
        if winners := [self._name({"seat": seat}) for seat in data["traitors"] if seat in data["winners"]]:
            text += " " + _("{names} won, on the rivals' side.", names=listed(winners))
        return mechanic(text)


def _with_its_goal(title: str, data: Json, goal: str) -> str:
    return f"{title}\n{data['text']}" + (f"\n{goal}" if data["goal"] else "")
