"""The Dark Amulet as the kernel sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace

from rules.dark_amulet import ending, judging, proposing, resolving, threads, turn
from rules.dark_amulet.characters import AmuletCasting
from rules.dark_amulet.context import GAME, KEEPER, MOST_PLAYERS, SETTINGS, SOLVER, Context
from rules.dark_amulet.levers import AmuletLevers
from rules.dark_amulet.pack import Pack
from rules.dark_amulet.series import AmuletSeries
from rules.dark_amulet.state import Player, State
from rules.dark_amulet.view import View, build_view
from rules.kernel.chance import Chance
from rules.kernel.deck import Deck, dealable, fresh_cards, redeal_piles
from rules.kernel.game import Game
from rules.kernel.memory import Memory
from rules.kernel.seats import Seat
from rules.kernel.shapes import Json
from rules.kernel.steps import Flow, Frame, Step

STEPS: Mapping[str, Step[Context, State]] = {
    "prologue": turn.prologue,
    "begin_turn": turn.begin_turn,
    "set_problem": turn.SetProblem(),
    "rule_on_problem": turn.RuleOnProblem(),
    "attempt": proposing.attempt,
    "propose": proposing.Propose(),
    "dispute": turn.AnswerDispute(),
    "consent": proposing.Consent(),
    "gather": proposing.gather,
    "weigh": judging.weigh,
    "rule": judging.Rule(),
    "choose": judging.Choose(),
    "objection": judging.Objection(),
    "hear_appeal": judging.hear_appeal,
    "doubt": resolving.Doubt(),
    "award": judging.Award(),
    "resolve": resolving.resolve,
    "reward": resolving.Reward(),
    "narrate": resolving.Narrate(),
    "try_again": resolving.try_again,
    "end_turn": turn.end_turn,
    "begin_finale": ending.begin_finale,
    "finale": ending.Finale(),
    "encore": ending.Encore(),
    "begin_epilogue": ending.begin_epilogue,
    "fate": ending.fate,
    "last_word": ending.LastWord(),
}

LONGEST_TITLE = 60


class DarkAmulet(Game[Context, State, View]):
    id = GAME
    rules_version = 2
    max_players = MOST_PLAYERS
    roles = (SOLVER, KEEPER)
    settings = SETTINGS
    steps = STEPS
    levers = AmuletLevers()
    casting = AmuletCasting()
    series = AmuletSeries()

    def __init__(self, pack: Pack, players: Sequence[Seat], options: Mapping[str, object]) -> None:
        self.context = Context(pack, players, options)
        self.seats = self.context.seats

    def withhold(self, cards: frozenset[str]) -> None:
        self.context.withheld = cards

    def prefer_unseen(self, seen: tuple[str, ...]) -> None:
        self.context.seen = seen

    def deal(self, chance: Chance) -> State:
        context, pack = self.context, self.context.pack
        characters = chance.shuffled(context.cards.characters, "characters")
        # They are dealt from the end.
        characters.sort(key=lambda card: card not in context.withheld)
        return State(
            chance=chance,
            flow=Flow([Frame("prologue")]),
            solutions=Deck("solutions", list(context.cards.solutions)),
            problems=Deck("problems", list(context.cards.problems)),
            challenges=Deck("challenges", list(context.cards.challenges)),
            locations=Deck("locations", [card.id for card in pack.locations]),
            players={seat: Player(characters.pop(), []) for seat in context.players},
            curse=chance.pick(fresh_cards(dealable(pack.curses, context.withheld), context.seen), "curse").id,
            turn=chance.below(len(context.players), "first_player"),
        )

    def remember(self, state: State, past: Sequence[Memory]) -> None:
        threads.remember(self.context, state, past)

    def replace_passage(self, state: State, old: str, new: str) -> None:
        told = ("problem", "setback", "outcome")
        state.facts = tuple(replace(f, text=new) if f.kind in told and f.text == old else f for f in state.facts)
        if state.problem and state.problem.text == old:
            state.problem = replace(state.problem, text=new)

    def restage(self, state: State, words: Json) -> bool:
        """A Problem can be given a title, which no rule reads."""
        return set(words) == {"title"} and isinstance(words["title"], str) and 0 < len(words["title"]) <= LONGEST_TITLE

    def view(self, state: State, seat: str | None) -> View:
        return build_view(self.context, state, seat)

    def mix_hidden(self, state: State, seat: str | None, chance: Chance) -> None:
        self.mix_all_but(state, [seat] if seat else [], chance)

    def mix_all_but(self, state: State, seats: Sequence[str], chance: Chance) -> None:
        parts = [part for proposal in state.proposals for part in proposal.parts]
        parts += [addition.part for addition in state.additions]
        face_down = [state.players[part.seat].played for part in parts if part.as_character and part.seat not in seats]
        hands = [player.hand for other, player in state.players.items() if other not in seats]
        withheld = self.context.withheld
        redeal_piles([state.solutions.stock, state.solutions.face_down, *hands, *face_down], chance, withheld)
        if self.context.holder(state.turn) not in seats and self.context.pack.order != "written":
            redeal_piles([state.problems.stock, state.drawn], chance, withheld)

    def result(self, state: State) -> Json | None:
        if state.flow.stack:
            return None
        return {"fates": [asdict(fate) for fate in state.fates], "winners": ending.top_solvers(self.context, state)}

    def pieces(self, state: State) -> list[str]:
        held = [card for player in state.players.values() for card in player.hand + player.played]
        piles = {
            "solution": state.solutions.cards() + held,
            "problem": [
                *state.problems.cards(),
                *state.drawn,
                *state.beaten,
                *([state.problem.card] if state.problem else []),
            ],
            "challenge": state.challenges.cards() + ([state.challenge] if state.challenge else []),
            "location": state.locations.cards() + [place for place in state.route if place != state.curse],
        }
        return [f"{kind}:{card}" for kind, cards in piles.items() for card in cards]
