"""Sensible play for an adventurer, and for a faction."""

from rules.antiquarian import pace, pools
from rules.antiquarian.acting import PICKED_BY
from rules.antiquarian.context import PERIL, RIVALS, ROAD, Context
from rules.antiquarian.dice import odds
from rules.antiquarian.harm import WAYS_TO_RESIST, resistance_dice
from rules.antiquarian.orders import ORDERS
from rules.antiquarian.state import Orders
from rules.antiquarian.view import Idea, SideView, View
from rules.kernel.decision import Decision, Situation
from rules.kernel.shapes import sample_args
from rules.kernel.slots import fill

Turn = Situation[View]
SideTurn = Situation[SideView]

# Composure that is kept back, since it is the most that cheating death can cost.
RESERVE = 2
# With the Peril's clock this full and the Prize still far off, it is time to go.
DOOMED = 9


def picking(idea: Idea) -> Decision:
    kind, argument = PICKED_BY[idea.attempt.aim]
    return Decision(kind, {argument: idea.attempt.target} if argument else {})


class Adventurer:
    def __init__(self, context: Context) -> None:
        self.context = context

    def decide(self, turn: Turn) -> Decision:
        view = turn.view
        hero, harm = view.heroes[turn.seat], view.harm
        spare, deadly = hero.composure - RESERVE, harm is not None and harm.kind == "death"
        if view.orders and (ordered := _by_order(turn, view.orders, deadly)):
            return ordered
        match turn.ask.key:
            case "character" if len(view.fallen) > 1 and all(each.status != "active" for each in view.heroes.values()):
                return Decision("retire")
            case "name":
                return Decision("skip")
            case "backstory":
                answer = self.context.cards.questions[hero.question_card].answer
                return Decision("answer", {"text": fill(answer, view.slots)})
            case "act":
                return self._act(turn, spare)
            case "confirm":
                return self._confirm(turn)
            case "help" | "blunder" if spare < 2:
                return Decision("decline")
            case "intervene" if not (harm and (spare > 1 or (deadly and (turn.offers("snatch") or spare > 0)))):
                return Decision("decline")
            case "harm" if harm:
                ways = {"resist": harm.resist} | WAYS_TO_RESIST
                best = max(filter(turn.offers, ways), key=lambda way: resistance_dice(hero, ways[way]))
                return Decision("weasel" if deadly and turn.offers("weasel") else best)
            case "vote":
                return Decision("go" if _doomed(view) else "stay")
            case "inspire" if "from" in turn.ask.data and _doomed(view):
                return Decision("decline")
            case "pay" if harm and harm.kind in ("clock", "setback") and harm.cost > min(1, spare - 1):
                return Decision("accept")
            case "pay" if harm and not (deadly or harm.cost < spare or harm.cost == hero.composure):
                return Decision("accept")
            case "consider":
                behind = view.opponents[turn.ask.data["side"]].clock < pace.CLOCKS[turn.ask.data["side"]] // 2
                return Decision("agree" if behind == (turn.ask.data["deal"] != "truce") else "decline")
        option = turn.options[0]
        return Decision(option.kind, sample_args(option.shapes, turn.chance))

    def best_idea(self, turn: Turn) -> Idea:
        view = turn.view
        onward = [idea for idea in view.ideas if idea.attempt.aim in ("overcome", "key", "betray")]
        onward = onward or [idea for idea in view.ideas if idea.attempt.target == view.lead]
        # A key that does not fit springs a trap.
        return min(
            turn.chance.shuffled(onward, "idea"),
            key=lambda idea: (odds(pools.size(idea.pool))["failure"], idea.attempt.aim == "key"),
        )

    def _act(self, turn: Turn, spare: int) -> Decision:
        view, best = turn.view, self.best_idea(turn)
        if turn.offers("leave") and _doomed(view):
            return Decision("leave")
        worth_it = ["recover", "tale"]
        worth_it += ["grab"] if view.facing and view.facing.prize_in_reach else []
        worth_it += ["outgun", "modern", "stumble"] if spare > 0 else []
        worth_it += ["old_friend", "wonder", "grab", "produce"] if spare > 1 and pools.size(best.pool) < 2 else []
        return next((Decision(kind) for kind in worth_it if turn.offers(kind)), picking(best))

    def _confirm(self, turn: Turn) -> Decision:
        view = turn.view
        assert view.attempt
        dice, attempt = pools.size(view.attempt.pool), view.attempt.attempt
        wanted = 3 if attempt.risk == "death" else 2 if attempt.stat else 1
        if dice < wanted and turn.offers("call"):
            return Decision("call")
        price = self.context.cards.bargains[view.bargain].price if view.bargain else None
        spare = view.heroes[turn.seat].composure - RESERVE
        willing = {
            "companion": True,
            "tool": spare > 0,
            "bargain": price == "key" or (price == "composure" and spare > 1),
        }
        extras = [shape.name for shape in turn.options[0].shapes if willing[shape.name]]
        return Decision("roll", dict.fromkeys(extras[: max(0, wanted - dice)], True))


def _doomed(view: View) -> bool:
    peril = view.opponents.get(PERIL)
    return bool(peril and peril.clock >= DOOMED and view.depths)


def _by_order(turn: Turn, orders: Orders, deadly: bool) -> Decision | None:
    """None where they leave it to good sense."""
    key, first = turn.ask.key, Decision(turn.options[0].kind)
    if key == "act" and orders.intents:
        return Decision("act", {"text": orders.intents[0]})
    if key in ("harm", "pay") and orders.resist in ("always", "deadly"):
        return first if deadly or orders.resist == "always" else Decision("accept")
    if key in ("help", "intervene", "inspire") and orders.help in ("always", "never"):
        return first if orders.help == "always" else Decision("decline")
    return Decision("when_to_help", {"when": orders.help}) if key == ORDERS else None


def scheme(turn: SideTurn) -> Decision:
    """Races when it is behind, interferes when it is not, and never makes the same move twice running."""
    view = turn.view
    behind = view.you == RIVALS and ROAD.index(view.itself.locale) < ROAD.index(view.party_locale or "home")
    weights = {
        "press_on": 3,
        "commit": 4 if behind or view.you == PERIL else 2,
        "ambush": 3 if behind else 4,
        "steal": 2,
        "bargain": 2,
        "spring": min(6, 2 * len(view.moves) + 2 * (view.you == PERIL)),
    }
    options = [option for option in turn.options if (option.kind,) != view.moves[-1:]] or list(turn.options)
    option = turn.chance.pick([each for each in options for _ in range(weights[each.kind])] or options, "scheme")
    return Decision(option.kind, sample_args(option.shapes, turn.chance))


def consider(turn: SideTurn) -> Decision:
    """It gives up time only when it has some in hand, and likes any deal that moves its clock."""
    view = turn.view
    level = view.you == PERIL or ROAD.index(view.itself.locale) >= ROAD.index(view.party_locale or "home")
    willing = level and view.prize_held_by != "party" if turn.ask.data["deal"] == "truce" else True
    return Decision("agree" if willing else "decline")
