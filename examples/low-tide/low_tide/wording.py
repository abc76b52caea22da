"""All that players read."""

from gm.kit import Board, Guide, Meter, Passage, Sheet, Wording, _, as_cards
from low_tide.rules import FLOOD
from low_tide.state import Context, View
from rules.kernel import Event, Situation


class LowTideWording(Wording[Context, View]):
    def event(self, event: Event) -> Passage:
        data, names = event.data, self.context.names
        match event.type:
            case "dig":
                return Passage("mechanic", _("{name} dug.", name=names[data["seat"]]))
            case "run":
                return Passage("mechanic", _("{name} ran for the dunes.", name=names[data["seat"]]))
            case "found":
                return Passage("mechanic", _("You found {name}.", name=self.context.finds[data["find"]].name))
            case "tide":
                return Passage("dice", _("The tide rose by {die}, to {tide}.", **data))
            case "tally":
                scores = ", ".join(f"{names[seat]} {score}" for seat, score in data["scores"].items())
                return Passage("mechanic", _("The sacks are worth: {scores}.", scores=scores))
        return Passage("story", data["text"])

    def board(self, view: View, turn: Situation[View] | None) -> Board:
        sack = tuple(_("In your sack: {name}, worth {worth}.", **vars(find)) for find in view.sack)
        cards = as_cards(self.menu(turn) if turn else ())
        return Board(_("The wreck"), None, sack, cards, (Meter(_("Tide"), view.tide, FLOOD, good=False),))

    def question(self, turn: Situation[View]) -> str:
        return _("Tell how it ends.") if turn.offers("tell") else _("Will you dig, or run?")


class LowTideGuide(Guide[Context, View]):
    def rules(self) -> Sheet:
        how = _(
            "Each round, dig up a find that only you can see, or run for the dunes with your sack. Then the tide rises "
            "by a die. At {flood}, anyone still digging loses everything. The richest sack wins.",
            flood=FLOOD,
        )
        return Sheet(_("The rules"), ((_("Dig or run"), how),))

    def standing(self, view: View) -> Sheet:
        return Sheet(_("Finds carried"), tuple((self.context.names[seat], str(n)) for seat, n in view.carrying.items()))
