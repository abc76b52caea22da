"""A line from code for everything that the rules do, with its arithmetic."""

from gm.games.unbroken import menus, sheets, terms
from gm.games.unbroken.changes import clauses, left
from gm.kit import Passage, _, capital, listed
from rules.kernel.asks import Event
from rules.kernel.shapes import Json
from rules.unbroken import numbers
from rules.unbroken.context import Context, blow_on
from rules.unbroken.deals import Deal


class Events:
    def __init__(self, context: Context) -> None:
        self.context = context

    def passage(self, event: Event) -> Passage:
        data = event.data
        match event.type:
            case "story" | "narration":
                return Passage("story", data["text"])
            case "speech":
                return Passage("speech", f"{self._monster_name(data)}\n{data['text']}")
            case "said":
                return Passage("speech", _("You say") + f"\n{data['text']}")
            case "premise":
                return Passage("scene", "\n".join([_("Left for dead"), data["text"], _primer(data["difficulty"])]))
            case "level":
                return self._level(data)
            case "monster":
                return self._monster(data)
            case "roll":
                return self._roll(data)
            case "tally":
                return _tally(data)
            case "drawn":
                cards = listed(self.context.encounters[card].name for card in data["cards"])
                if data["committed"]:
                    return Passage("mechanic", _("There is no turning back: {card}.", card=cards))
                return Passage("bookkeeping", _("You find {cards}.", cards=cards))
        return Passage("mechanic", self._line(event.type, data))

    def _line(self, event: str, data: Json) -> str:
        context = self.context
        match event:
            case "character":
                name, abilities = (
                    context.characters[data["character"]].name,
                    sheets.abilities(context, data["character"]),
                )
                return _("{name}. Abilities: {abilities}", name=name, abilities=abilities)
            case "deal":
                return self._deal(data)
            case "unpaid":
                card = context.encounters[data["card"]]
                lost = _(
                    "You cannot pay {cost}, and lose {n} time for nothing.", cost=terms.goods(card.cost), n=card.time
                )
                return f"{lost} {left(data)}"
            case "weakness":
                weakness = context.monsters[data["monster"]].weakness
                does = terms.action(context, weakness)
                return _("You spot a weakness, to use once in battle. {name}: {does}.", name=weakness.name, does=does)
            case "confronted":
                return _("Time has run out. You are ambushed!") if data["ambushed"] else _("You go to meet it.")
            case "ambush":
                return self._ambush(data)
            case "blow":
                nothing = _("Your skill makes nothing of it.") if data["ignored"] else _("It comes to nothing.")
                changes = terms.sentence(clauses(self.context, data))
                return f"{changes} {left(data)}" if changes else nothing
            case "bled":
                changes = terms.sentence(clauses(self.context, data))
                return f"{context.conditions[data['cause']].name}. {changes} {left(data)}"
            case "stunned":
                return _("{monster} misses a turn.", monster=self._monster_name(data))
            case "recovered":
                return _("You are no longer {name}.", name=context.conditions[data["condition"]].name)
            case "reward":
                return _(
                    "{name}: slain. You take {goods}.", name=self._monster_name(data), goods=terms.goods(data["gained"])
                )
            case "learned":
                skill = context.skills[data["skill"]]
                return _("You learn {name}: {does}.", name=skill.name, does=terms.skill(context, skill))
            case "ate":
                return self._meal(data)
        return {
            "killed": _("That takes more effort than you have left."),
            "exhausted": _("You have not the effort for one more move."),
            "starved": _("Hunger takes more effort than you have left."),
        }[data["ending"]]

    def _monster_name(self, data: Json) -> str:
        return capital(self.context.monsters[data["monster"]].name)

    def _level(self, data: Json) -> Passage:
        name = self.context.pack.levels[data["level"] - 1].name
        heading = _("Level {n} of {levels}: {place}", n=data["level"], levels=numbers.LEVELS, place=name)
        told = _(
            "You have {time} time and {uses}. After the monster you will need {food} food.",
            time=data["time"],
            uses=terms.uses(data["uses"]),
            food=data["food"],
        )
        cards = map(self.context.conditions.__getitem__, data["conditions"])
        burdens = [_("You are {name}: {does}.", name=card.name, does=terms.traits(card.traits)) for card in cards]
        return Passage("scene", f"{heading}\n{' '.join([told, *burdens])}")

    def _monster(self, data: Json) -> Passage:
        card = self.context.monsters[data["monster"]]
        past = {
            "killer": _("It has killed one of your company before, and it knows the smell."),
            "slain": _("One like it was killed here once. The mine has grown another."),
        }
        stakes = sheets.in_a_line(sheets.stakes(self.context, card))
        lines = [
            _("{name} (rolled {face})", name=self._monster_name(data), face=data["face"]),
            " ".join(filter(None, [data["text"], past.get(data["before"])])),
            f"{sheets.build(card, data['health'], data['armour'])} {stakes}",
        ]
        return Passage("problem", "\n".join(lines))

    def _ambush(self, data: Json) -> str:
        if data["foiled"]:
            return _("You heard it coming, and its ambush does nothing.")
        blow = self.context.monsters[data["monster"]].ambush
        return f"{blow.name}! {blow.text}" if blow else _("This one lays no ambush, but it is too late for tricks.")

    def _roll(self, data: Json) -> Passage:
        blow, rolled, face = blow_on(self.context.monsters[data["monster"]], data["face"]), data["rolled"], data["face"]
        sum_ = f"{rolled} {data['modifier']:+} = {rolled + data['modifier']}" if data["modifier"] else str(rolled)
        sum_ += _(", which counts as {face}", face=face) if rolled + data["modifier"] != face else ""
        if data["dice"]["faces"]:
            first = _("Rolled {sum} for {monster}.", monster=self.context.monsters[data["monster"]].name, sum=sum_)
        else:
            first = _("Its roll becomes {sum}.", sum=sum_)
        if data.get("again"):
            name = self.context.conditions[blow.effect.condition].name
            return Passage(
                "dice", first + "\n" + _("{name} is already in store for you, so it rolls again.", name=name)
            )
        return Passage("dice", f"{first}\n{blow.name}.\n{blow.text}")

    def _deal(self, data: Json) -> str:
        deal = Deal(data["verb"], data["subject"], data["name"], data["paid"])
        if deal.verb == "supply":
            return terms.sentence(clauses(self.context, data))
        paid = [terms.price(deal.cost, use=deal.verb == "ability")] if deal.cost or deal.verb == "ability" else []
        said = "; ".join([*paid, *clauses(self.context, data)]) or _("used")
        return f"{menus.title(deal)}: {said}. {left(data)}"

    def _meal(self, data: Json) -> str:
        parts = [_("you eat {eaten} of the {needed} food that you need", **data)]
        sums = [f"+{data['fed']}"] if data["fed"] else []
        sums += [_("-{hunger} for hunger", **data)] if data["hunger"] else []
        parts += [_("small effort {sums}", sums=", ".join(sums))] if sums else []
        return terms.sentence([*parts, *clauses(self.context, data)]) + " " + left(data)


def _primer(difficulty: str) -> str:
    how = _(
        "Effort is both your life and what you pay with. On each level, explore for supplies and make a weapon, "
        "then face the monster before time runs out. Type a number or say what you do; hint suggests a move."
    )
    more = {"easy": _("On easy, you start with a skill and a supply."), "hard": _("On hard, monsters strike first.")}
    return " ".join(filter(None, [how, more.get(difficulty)]))


def _tally(data: Json) -> Passage:
    if not data["won"]:
        return Passage("scene", _("Broken") + "\n" + _("You fell on level {level} of {n}.", n=numbers.LEVELS, **data))
    names = terms.resources()
    sums = [f"{n} {names[resource]} ({n * numbers.POINTS[resource]})" for resource, n in data["held"].items()]
    carried = " + ".join(sums) or _("nothing but your life")
    told = _("You carry out {carried}. Score: {score}. Rank: {rank}.", carried=carried, **data)
    return Passage("scene", _("Daylight") + "\n" + told)
