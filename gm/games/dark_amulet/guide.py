"""What a player can look up: the rules, a recap, the facts, a suggestion and an example of each move."""

from gm.games.dark_amulet.memories import chronicle_of, hero_of, memories_of
from gm.games.dark_amulet.rulebook import topics
from gm.kit import Guide, Sheet, _, about, quoted, sentences, shortened
from rules.dark_amulet.bot import Bot, Turn
from rules.dark_amulet.context import PROBLEMS, Context
from rules.dark_amulet.view import View
from rules.kernel.asks import Option
from rules.kernel.characters import OwnCharacter
from rules.kernel.episodes import Chronicle
from rules.kernel.memory import Memory
from rules.kernel.shapes import Json

_RECAP_LINE = 170


class AmuletGuide(Guide[Context, View]):
    turning_points = ("arrival", "finale")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.bot = Bot(context)

    def rules(self) -> Sheet:
        return Sheet(_("The rules"), tuple((t.title, t.text) for t in topics(self.context) if t.in_play))

    def recap(self, view: View) -> Sheet:
        rows = [(player.name, player.character.title) for player in view.players]
        for fact in view.facts:
            who = ", ".join(self.context.names[seat] for seat in fact.seats)
            now = fact.problem > view.defeated
            if fact.kind == "curse":
                rows.append((_("The Curse"), fact.text))
            elif fact.kind == "place":
                place = self.context.cards.places[fact.place]
                rows.append((_("Location"), f"{place.name}. {place.ally.text} {place.detail.text}"))
            elif fact.kind == "problem":
                label = _("Problem {n}", n=fact.problem)
                rows.append((label, fact.text if now else shortened(fact.text, _RECAP_LINE)))
            elif fact.kind == "solution":
                rows.append((_("  beaten"), f"{who}: {shortened(fact.text, _RECAP_LINE)}"))
            elif now and fact.kind in ("failed", "setback"):
                rows.append((_("  failed"), f"{who}: {fact.text}") if who else (_("  since then"), fact.text))
        return Sheet(_("The story so far: {n} of {of} Problems beaten", n=view.defeated, of=PROBLEMS), tuple(rows))

    def facts(self, view: View) -> Sheet:
        # Problems count too, but `recap` has those. The numbers are the ones that a ruling cites.
        kinds = {"ally": _("ally"), "detail": _("keepsake"), "outcome": _("outcome"), "solution": _("deed")}
        kinds["memory"] = _("long ago")
        rows = [
            (f"{n} {label}", shortened(" ".join(sentences(fact.text)[-2 * (kind == "outcome") :]), _RECAP_LINE))
            for kind, label in kinds.items()
            for n, fact in enumerate(view.earlier_facts(), 1)
            if fact.kind == kind
        ]
        return Sheet(_("Call back to these, or to anything else before this Problem"), tuple(rows))

    def characters(self, view: View) -> Sheet:
        return Sheet(_("The party"), tuple((p.name, f"{p.character.title}. {p.character.text}") for p in view.players))

    def standing(self, view: View) -> Sheet:
        def names(seats: tuple[str, ...]) -> str:
            return ", ".join(self.context.names[seat] for seat in seats)

        rows = [(_("The party"), "; ".join(f"{p.name}, {p.character.title}" for p in view.players))]
        rows.append((_("The Curse"), f"{view.curse.title}. {view.curse.text}."))
        if view.defeated < PROBLEMS:
            met = [
                fact.text for fact in view.facts if fact.kind in ("ally", "detail") and fact.place == view.route[-1].id
            ]
            rows.append((view.route[-1].title, " ".join(met)))
        if view.problem:
            rows.append((_("Problem {n}", n=view.problem.number), view.problem.text))
            rows += [(_("Since then"), fact.text) for fact in view.on_this_problem("setback")[-1:]]
            rows += [(names(proposal.seats), proposal.text) for proposal in view.proposals]
            rows += [(_("Objection"), p.ruling.reason) for p in view.proposals if p.ruling and not p.sound]
            rows += [(about(names((a.part.seat,)), "{name} offers"), a.part.text) for a in view.additions]
        elif view.defeated == PROBLEMS and not view.fates:
            rows.append((_("The Finale"), self.context.cards.curses[view.curse.id].finale))
            rows += [(names((part.seat,)), part.text) for part in view.finale]
        for fate in view.fates:
            entry = self.context.cards.epilogues[fate.result]
            answer = quoted(fate.answer) if fate.answer else ""
            rows.append((names((fate.seat,)), f"{entry.text} {entry.question} {answer}".strip()))
        return Sheet(_("Where things stand"), tuple(rows))

    def example(self, turn: Turn, option: Option) -> Json:
        view, cards = turn.view, self.context.cards
        objection = {"verdict": "vague", "reason": _("Say exactly what you did, and how it turned out.")}
        match option.kind:
            case "play" | "add":
                card = turn.chance.pick(view.hand, "example").id
                to = {"to": turn.choices("add", "to")[0]} if option.kind == "add" else {}
                return to | {"card": card, "text": self.bot.idea(cards.solutions[card].ideas, view)}
            case "dispute":
                return {"reason": _("That does not fit what happened before.")}
            case "amend":
                assert view.problem
                return {"text": view.problem.text} | self.bot.decide(turn).args
            case "explain":
                return {"text": _("It bought us a moment, and in that moment we slipped past.")}
            case "reword":
                return {"text": self.bot.idea(self.context.faces.behind(view.player(turn.seat).character).ideas, view)}
            case "object" if turn.ask.key == "choose":
                return self.bot.decide(turn).args | objection
            case "object":
                return objection
            case "tell" if turn.ask.key == "narrate":
                house = self.context.pack.house
                lines = house.still_stuck if turn.ask.data["beat"] == "failure" else house.way_open
                return {"text": turn.chance.pick(lines, "example")}
            case "set" | "choose" | "tell":
                return self.bot.decide(turn).args
        return {}

    def memories(self, view: View) -> list[Memory]:
        return memories_of(self.context, view)

    def chronicle(self, view: View) -> Chronicle:
        return chronicle_of(self.context, view)

    def hero(self, view: View, seat: str, own: OwnCharacter | None) -> OwnCharacter | None:
        return hero_of(view, seat, own)

    def hint(self, turn: Turn) -> Sheet:
        view, cards = turn.view, self.context.cards
        rows: list[tuple[str, str]] = []
        if turn.ask.key == "set_problem":
            number = turn.chance.below(len(view.drawn), "hint")
            scene = self.bot.in_place(cards.problems[view.drawn[number].id].scene, view)
            rows.append((_("With card {n}", n=number + 1), scene))
        elif turn.ask.key == "last_word":
            rows.append((_("You could say"), cards.epilogues[view.fates[-1].result].answer))
        elif turn.offers("reword"):
            ideas = self.context.faces.behind(view.player(turn.seat).character).ideas
            rows.append((_("You could say"), self.bot.idea(ideas, view)))
        elif turn.offers("play") or turn.offers("add"):
            number = turn.chance.below(len(view.hand), "hint")
            idea = self.bot.idea(cards.solutions[view.hand[number].id].ideas, view)
            rows += [(_("With card {n}", n=number + 1), idea), *self._ways_to_earn_more(turn)]
        return Sheet(_("A suggestion"), tuple(rows))

    def _ways_to_earn_more(self, turn: Turn) -> list[tuple[str, str]]:
        view = turn.view
        if view.problem is None:
            return []
        allies, details = ([fact.text for fact in view.facts if fact.kind == kind] for kind in ("ally", "detail"))
        rows = [
            (_("Call back to"), turn.chance.pick(details, "hint")),
            (_("Get help"), turn.chance.pick(allies, "hint")),
        ]
        if view.challenge:
            rows.append((_("The Challenge"), self.context.cards.challenges[view.challenge.id].example))
        return rows
