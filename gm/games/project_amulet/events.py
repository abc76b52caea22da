"""Words for each event."""

from collections import Counter

from gm.games.project_amulet import names, order_words
from gm.games.project_amulet.action_words import ActionWords
from gm.kit import Passage, WordsByEvent, _, capital, listed, ngettext
from rules.kernel.shapes import Json
from rules.project_amulet.context import Context
from rules.project_amulet.dungeon import COUNTDOWN


class EventWords(WordsByEvent[Context]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._actions = ActionWords(context)
        self._people = {seat.id for seat in context.seats if seat.played_by == "person"}

    def welcome(self, data: Json) -> Passage:
        goal = (
            ngettext(
                "Find the Amulet, and carry it out by the Stair.",
                "Race down {n} levels, take the Amulet from the last, and carry it out by the Stair.",
                data["levels"],
            )
            if data["levels"]
            else _("Go down as far as you can. There is no bottom.")
        )
        clock = _("Everyone loses 1 Health every {n} actions, so do not dawdle.", n=COUNTDOWN)
        lives = _("You have {lives}, and gold earns more.", lives=names.lives(data["lives"]))
        return Passage("scene", _("At the gate\n{goal} {clock} {lives}", goal=goal, clock=clock, lives=lives))

    def chosen(self, data: Json) -> Passage:
        card = self.context.heroes[data["hero"]]
        who = names.player(self.context, data["seat"], card.id)
        return Passage("mechanic", _("{who}: {scores}.", who=who, scores=names.hero_scores(card)))

    def level(self, data: Json) -> Passage:
        name = capital(self.context.strata[data["stratum"]].name)
        if data["treasure"]:
            actions = self.context.pack.tables.treasure_actions
            text = _("Treasure level: {name}\nYou have {n} actions to fill your pockets.", name=name, n=actions)
            return Passage("scene", text)
        return Passage("scene", _("Level {depth}: {name}", depth=data["depth"], name=name))

    def room(self, data: Json) -> Passage:
        looks = Counter(self.context.looks[look] for look in data["looks"])
        things = [f"{count} {look.plural}" if count > 1 else look.name for look, count in looks.items()]
        things += [_("a teleporter")] * data["teleporter"] + [_("a Stair")] * data["stair"]
        here = [*map(self._sighted, data["foes"]), *things]
        said = [capital(listed(here)) + "." if here else _("Nothing to fight, and nothing to take.")]
        if data["beyond"]:
            said.append(_("Through a murder hole: {foes}.", foes=listed(map(self._sighted, data["beyond"]))))
        if data["foes"] and (traits := names.room_traits(self.context.rooms[data["card"]])):
            said.append(_("In this room: {traits}.", traits=", ".join(traits)))
        title = capital(names.room(data["card"]))
        return Passage("problem" if data["foes"] else "scene", f"{title}\n{' '.join(said)}")

    def ordered(self, data: Json) -> Passage:
        """It shows people how their words were read. What a bot meant to do is soon plain from what it does."""
        orders = order_words.queue(self.context, data["orders"]) + (_(", taking half") if data["half"] else "")
        text = _("{hero}'s orders: {orders}.", hero=self._hero(data), orders=orders)
        return Passage("notice" if data["seat"] in self._people else "bookkeeping", text)

    def action(self, data: Json) -> Passage:
        only_walks = all(part["part"] == "enter" and not part["new"] for part in data["parts"])
        trailing = only_walks and data["seat"] not in self._people
        return Passage("bookkeeping" if trailing else "mechanic", self._actions.line(data))

    def idea(self, data: Json) -> Passage:
        return Passage("speech", f"{self._hero(data)}\n{data['text']}")

    def ruse_allowed(self, data: Json) -> Passage:
        told = {"hero": self._hero(data), "ruse": names.ruses()[data["ruse"]], "gain": names.gains()[data["gain"]]}
        terms = _("{hero}: {ruse}. A contest at {bonus:+}; on a win, {gain}.", bonus=data["bonus"], **told)
        return _mechanic(f"{data['text']} {terms}".strip())

    def ruse_refused(self, data: Json) -> Passage:
        why = data["text"] or _("That would be wasted on {foe}.", foe=self._foe(data))
        return _mechanic(_("{why} It costs no action.", why=why))

    def passing(self, data: Json) -> Passage:
        attack = names.passing_attacks()[data["attack"]]
        return Passage("notice", _("{hero}'s attack while moving: {attack}.", hero=self._hero(data), attack=attack))

    def first_in(self, data: Json) -> Passage:
        finds = [_("{gain:+} Health, making {health}", **data)] * bool(data["gain"])
        finds += [_("{gold} gold", **data)] * bool(data["gold"])
        return _mechanic(_("{hero} is first in: {finds}.", hero=self._hero(data), finds="; ".join(finds)))

    def regrew(self, data: Json) -> Passage:
        return _mechanic(_("Regrowth for {foe}: +{gain}, making {health}.", **data | {"foe": self._foe(data)}))

    def roused(self, data: Json) -> Passage:
        return _mechanic(_("The ruse has worn off. Look out for {foe}!", foe=self._foe(data)))

    def fled(self, data: Json) -> Passage:
        said = _("That is the last that you see of {foe}, running.", foe=self._foe(data))
        return _mechanic(
            _("{fled} So much for your {gold} gold.", fled=said, gold=data["gold"]) if data["gold"] else said
        )

    def hunts(self, data: Json) -> Passage:
        return _mechanic(_("The Keeper sets {foe} on the {hero}.", foe=self._foe(data), hero=self._hero(data)))

    def posted(self, data: Json) -> Passage:
        if data["post"] == "choke":
            return _mechanic(_("{hero} holds the choke point.", hero=self._hero(data)))
        return _mechanic(_("{hero} stands at the murder hole.", hero=self._hero(data)))

    def freed(self, data: Json) -> Passage:
        return _mechanic(_("{hero} is no longer swarmed.", hero=self._hero(data)))

    def destroyed(self, data: Json) -> Passage:
        said = _("That is the end of {foe}.", foe=self._foe(data))
        prize = _("{hero} gains {gold} gold.", hero=self._hero(data), gold=data["gold"])
        return _mechanic(f"{said} {prize}" if data["gold"] else said)

    def bred(self, data: Json) -> Passage:
        values = data | {"foe": self._foe(data)}
        if data["through"]:
            return _mechanic(_("A generator feeds {foe} through the murder hole: +{gain}, making {health}.", **values))
        return _mechanic(_("The generator adds to {foe}: +{gain} Health, making {health}.", **values))

    def drifted(self, data: Json) -> Passage:
        room, side = names.room(data["room"]), names.side(data["side"])
        return _mechanic(_("A wraith drifts into {room} from the {side}!", room=room, side=side))

    def countdown(self, data: Json) -> Passage:
        return _mechanic(_("Round {round}: the countdown takes 1 Health from everyone.", **data))

    def fell(self, data: Json) -> Passage:
        hero = self._hero(data)
        if data["health"]:
            text = _("{hero} falls, and spends a life to rise with {n} Health.", hero=hero, n=data["health"])
            return _mechanic(_("{rises} That leaves {lives}.", rises=text, lives=names.lives(data["lives"])))
        return _mechanic(_("{hero} falls, with no life to spare.", hero=hero))

    def carried(self, data: Json) -> Passage:
        return _mechanic(
            _("{hero} is carried down, and wakes with {n} Health.", hero=self._hero(data), n=data["health"])
        )

    def life(self, data: Json) -> Passage:
        return _mechanic(_("Your gold has earned another life: {lives}.", lives=names.lives(data["lives"])))

    def amulet(self, data: Json) -> Passage:
        return _mechanic(_("The {hero} has the Amulet! The last Stair is open.", hero=self._hero(data)))

    def stair_luck(self, data: Json) -> Passage:
        said = _("{found} Stairs were found, so a d{sides} is rolled: {roll}.", **data)
        return _mechanic(f"{said} " + (_("This is the lucky one!") if data["roll"] == 1 else _("It needed a 1.")))

    def thrown_out(self, data: Json) -> Passage:
        return _mechanic(_("Time is up. The floor tips you out, without the Stair's fresh air."))

    def tally(self, data: Json) -> Passage:
        title = _("Out, with the Amulet") if data["ending"] == "won" else _("Fallen on level {depth}", **data)
        total = _("{gold} gold, in {rounds} rounds.", **data)
        ranked = sorted(data["scores"], key=lambda score: -score["gold"])
        shares = ", ".join(
            f"{names.player(self.context, each['seat'], each['hero'])} {each['gold']}" for each in ranked
        )
        return Passage("scene", f"{title}\n{total}" + (f" {shares}." if ranked[1:] else ""))

    def _sighted(self, foe: Json) -> str:
        notes = [_("{n} Health", n=foe["health"]), *filter(None, [names.castle(foe["castle"])])]
        return f"{self._foe(foe)} ({', '.join(notes)})"

    def _hero(self, data: Json) -> str:
        return names.hero(self.context, data["hero"])

    def _foe(self, data: Json) -> str:
        return names.foe(self.context, data["foe"])


def _mechanic(text: str) -> Passage:
    return Passage("mechanic", text)
