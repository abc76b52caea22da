"""Words for each ask."""

from collections.abc import Sequence

from gm.games.dark_amulet.board import board
from gm.games.dark_amulet.events import EventWords
from gm.kit import Board, Forecast, HelpRow, MenuItem, Passage, Prospect, Wording, _, listed, pgettext
from rules.dark_amulet.bot import Turn
from rules.dark_amulet.context import Context
from rules.dark_amulet.resolving import BONUS, DIE, SUCCESS
from rules.dark_amulet.view import View
from rules.kernel.asks import Ask, Event, Option


class AmuletWording(Wording[Context, View]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._events = EventWords(context)

    def event(self, event: Event) -> Passage:
        return self._events(event)

    def question(self, turn: Turn) -> str:
        view = turn.view
        match turn.ask.key:
            case "propose" if not turn.offers("play"):
                return _("In a crowd only four may propose, and this time you are not among them. Add to a Solution.")
            case "propose":
                return _("How did you get past? Pick a card, and tell it as something done.")
            case "consent":
                helpers = listed(self.context.names[a.part.seat] for a in view.additions if a.to == turn.seat)
                return _("Let {helpers} add to your Solution?", helpers=helpers)
            case "rule" | "award":
                name = self.context.names[turn.ask.data.get("seat") or view.proposals[0].seat]
                return _("Rule on the Solution from {name}, and award any bonuses that it earns.", name=name)
            case "dispute":
                return _("Your Problem met an objection. Will you tell it afresh?")
            case "rule_on_problem":
                return _("Does the Problem itself meet the Challenge?")
            case "choose" if len(view.proposals) == 1:
                return _("Does that Solution make sense?")
            case "choose":
                return _("Which Solution becomes true?")
            case "objection" if turn.offers("explain"):
                return _("How would that work?")
            case "objection":
                return _("Your Solution met an objection. What will you do about it?")
            case "doubt":
                return _("Is it not so simple? Anyone may call for a test, or you can let it stand.")
            case "reward":
                return _("A critical! Take a card from under the Finale, or draw a fresh one.")
            case "encore":
                return _("Will you add another stroke?")
        return self.ask(turn)

    def menu(self, turn: Turn) -> Sequence[MenuItem]:
        """A card is picked together with its words, so only a reward is picked from a list."""
        return super().menu(turn) if turn.ask.key == "reward" else ()

    def forecast(self, turn: Turn, option: Option, ticked: tuple[str, ...]) -> Forecast | None:
        """Only a lone Solver knows beforehand that there will be a test."""
        if option.kind != "play" or not self.context.lone_solver:
            return None
        favour = turn.view.player(turn.seat).favour
        passes = (DIE - SUCCESS + 1 + favour) / DIE
        gain = _("each +2 adds {chance:.0%}", chance=BONUS / DIE)
        works = Prospect(_("It works"), passes, "good", gain)
        return Forecast(prospects=[works, Prospect(_("It fails"), 1 - passes, "bad", _("-1 to your Epilogue"))])

    def label(self, turn: Turn, option: Option) -> str:
        return {
            "set": _("Set the Problem"),
            "play": _("Play a card"),
            "add": _("Add to a Solution"),
            "pass": _("Pass, and fail the test") if self.context.lone_solver else _("Pass, and swap your hand"),
            "dispute": _("Object that the Problem goes against the story"),
            "amend": _("Tell it afresh"),
            "uphold": _("It stands"),
            "welcome": _("Join forces"),
            "refuse": _("Turn them down"),
            "accept": _("Accept"),
            "object": _("Object"),
            "choose": _("Choose it"),
            "explain": _("Say how"),
            "reword": _("Reword it"),
            "insist": _("Insist, at -4 to a test"),
            "appeal": _("Appeal, once"),
            "doubt": _("That's not so simple!"),
            "let_stand": _("Let it stand"),
            "lift": _("Lift a setback for everyone"),
            "draw": _("Draw a fresh card"),
            "tell": _("Tell it"),
            "skip": _("Skip"),
            "finish": _("Add no more"),
        }[option.kind]

    def argument(self, name: str) -> str:
        return {
            "card": _("Card"),
            "text": _("In your own words"),
            "as_character": _("Play your Character, spending the card face down"),
            "tell_effect": _("If it works, I tell what comes of it"),
            "to": _("Whose Solution"),
            "seats": _("Whom to turn down, if not everyone"),
            "own_character": _("They acted in person (+2)"),
            "fact": _("The earlier fact that it uses (+2)"),
            "ally": _("An ally helped (+2)"),
            "challenge": _("It meets the Challenge"),
            "proposal": _("Whose Solution"),
            "verdict": _("What is wrong with it"),
            "reason": _("Why, and what to change"),
            "vague": _("Too vague"),
            "unrelated": _("Unrelated to the Problem"),
            "contradicts": _("Against the story"),
            "unsure": _("Unsure: ask how"),
        }[name]

    def ask(self, turn: Turn) -> str:
        view = turn.view
        match turn.ask.key:
            case "set_problem":
                return _("Pick a card, and tell why the party cannot go on.")
            case "dispute":
                return _("Your Problem met an objection. Tell it afresh, or type uphold.")
            case "propose":
                return self._call_for_solutions(turn)
            case "consent":
                helpers = listed(self.context.names[a.part.seat] for a in view.additions if a.to == turn.seat)
                return _("Let {helpers} add to your Solution? (yes or no)", helpers=helpers)
            case "rule" | "award":
                name = self.context.names[turn.ask.data.get("seat") or view.proposals[0].seat]
                return _(
                    "Rule on the Solution from {name}. Type accept, adding any of character, fact, ally and challenge "
                    "that it earns; or object, and say why.",
                    name=name,
                )
            case "rule_on_problem":
                return _("Does the Problem itself meet the Challenge? (accept challenge, or just accept)")
            case "choose" if len(view.proposals) == 1:
                return _("Does that Solution make sense? (yes, or object and say why)")
            case "choose":
                return _("Which Solution becomes true? Type its number.")
            case "objection" if turn.offers("explain"):
                return _("Say how, in a few words. It costs nothing.")
            case "objection":
                return self._ways_to_answer(turn) + (
                    _(" If the ruling is wrong, appeal.") if turn.offers("appeal") else ""
                )
            case "doubt":
                return _("Is it not so simple? Type doubt to call for a test, or no to let it stand.")
            case "reward":
                return _("A critical! Type lift to take a card from under the Finale, or draw for a fresh one.")
            case "narrate" if turn.ask.data["beat"] == "failure":
                tried = view.attempt and view.attempt.proposal
                return _("Tell how it went wrong, or skip.") if tried else _("Tell how things get worse, or skip.")
            case "narrate":
                return _("Tell what happens, or skip.")
            case "finale":
                return _("Play a card, and tell your part in undoing the Curse.")
            case "encore":
                return _("Add another stroke, or type done.")
        return _("Answer in a sentence, or skip.")

    def usage(self, turn: Turn) -> list[HelpRow]:
        ways = {
            "set": [HelpRow(_("2 A rockfall has closed the road"), _("set a Problem from card 2"))],
            "play": [
                HelpRow(_("2 I tied the sheets into a rope"), _("play card 2, and tell what you did")),
                HelpRow(_("I tied the sheets into a rope"), _("the same, with the closest card in your hand")),
            ],
            "add": [HelpRow(_("add NAME 2 and I held the door"), _("add card 2 to that player's Solution"))],
            "pass": [
                HelpRow(
                    pgettext("a Dark Amulet move", "pass"),
                    _("swap your hand (a failed test)") if self.context.lone_solver else _("swap your hand"),
                )
            ],
            "dispute": [HelpRow(_("object: we burnt that bridge"), _("say that the Problem goes against the story"))],
            "amend": [HelpRow(_("a sentence or two"), _("tell it"))],
            "uphold": [HelpRow(_("uphold"), _("let it stand"))],
            "welcome": [HelpRow(pgettext("a Dark Amulet move", "yes"), _("make it one Solution"))],
            "refuse": [HelpRow(_("no, or refuse NAME"), _("turn down everyone, or one player"))],
            "accept": [
                HelpRow(_("accept"), _("it is sound, with no bonus")),
                HelpRow(_("accept character ally"), _("+2 for acting in person, and +2 for help")),
                HelpRow(_("accept fact 3 challenge"), _("+2 for using fact 3 (see facts), and it meets the Challenge")),
            ],
            "object": [HelpRow(_("object vague: say how"), _("object (vague, unrelated or contradicts), and say why"))],
            "choose": [HelpRow(_("1, or a player's name"), _("choose that Solution"))],
            "explain": [HelpRow(_("a few words"), _("say how it would work, at no cost"))],
            "reword": [HelpRow(_("a new sentence"), _("reword it, at no cost"))],
            "insist": [HelpRow(_("insist"), _("keep it as it is, at -4 to a test"))],
            "appeal": [HelpRow(_("appeal"), _("have it looked at again, with the benefit of any doubt"))],
            "doubt": [HelpRow(_("doubt"), _("call for a test"))],
            "let_stand": [HelpRow(pgettext("a Dark Amulet move", "no"), _("let it stand"))],
            "lift": [HelpRow(_("lift"), _("+1 for you, and one -1 fewer for everyone"))],
            "draw": [HelpRow(_("draw"), _("+1 for you"))],
            "tell": [HelpRow(_("a sentence or two"), _("tell it"))],
            "skip": [HelpRow(_("skip"), _("say nothing"))],
            "finish": [HelpRow(pgettext("a Dark Amulet move", "done"), _("add no more"))],
        }
        if turn.ask.key == "propose":
            ways["play"].append(HelpRow(_("2 my telling: I cut the rope"), _("if it works, you tell what comes of it")))
        if self.context.modules.characters:
            ways["play"].append(HelpRow(_("c 3 I knew this from work"), _("play your Character, spending card 3")))
        return [usage for option in turn.options for usage in ways[option.kind]]

    def waiting(self, ask: Ask, seat: str) -> str:
        name = self.context.names[seat] or _("The Keeper")
        return {
            "set_problem": _("The Keeper is setting a Problem"),
            "rule": _("The Keeper is judging the Solution"),
            "award": _("The Keeper is weighing the bonuses"),
            "choose": _("The Keeper is choosing a Solution"),
            "narrate": _("The Keeper is telling what happens"),
        }.get(ask.key, _("Finding the words for {name}", name=_("you") if name == _("You") else name))

    def board(self, view: View, turn: Turn | None) -> Board:
        return board(self.context, view, turn)

    def _call_for_solutions(self, turn: Turn) -> str:
        if not turn.offers("play"):
            why = _("In a crowd only four may propose, and this time you are not among them.")
            return f"{why} " + (_("Add to one (add NAME 2 ...), or pass.") if turn.offers("pass") else _("Add to one."))
        if turn.offers("add"):
            return _("What did you do? Tell your own Solution, or add to one (add NAME 2 ...).")
        if turn.view.defeated == 0 and not turn.view.attempt:
            return _("How did you get past? Pick a card's number and tell it, or type hint.")
        return _("What did you do?")

    def _ways_to_answer(self, turn: Turn) -> str:
        if not turn.offers("pass"):
            return _("Yours was chosen, but reword it first, or insist on it as it is.")
        if turn.offers("reword"):
            return _("Reword it at no cost, insist at -4, or pass.")
        return _("Type insist to roll it at -4, or pass.")


def settings_help() -> dict[str, str]:
    return {
        "permanent_keeper": _("One Keeper sets every Problem. Without it, the Amulet passes from player to player."),
        "companion": _("On your own, you and a companion take turns to set Problems for each other."),
        "characters": _("A player may play their Character in place of a card."),
        "combined": _("Players may add to one another's Solutions. Left out, it is on unless there is a lone Solver."),
        "challenges": _("Each turn has a Challenge, which a Solution can meet for a better Epilogue."),
        "not_so_simple": _("A chosen Solution can be doubted and tested. Left out, it is on for a lone Solver only."),
        "not_so_simple_limit": _("Whether a doubt can be raised once for each Location, or once for each Problem."),
        "scoring": _("Whoever is chosen most often wins, and has a better Epilogue."),
        "proposers": _("With six or more players, the four who propose: the next in turn, or the first to speak."),
        "violence": _("How much violence the story may show. It goes into every prompt."),
    }
