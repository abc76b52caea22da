"""What one seat may know."""

from dataclasses import dataclass

from rules.dark_amulet.state import Addition, Attempt, Fact, Fate, Part, Problem, Proposal, State
from rules.dark_amulet.table import Table


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    title: str
    text: str = ""


@dataclass(frozen=True, slots=True)
class PlayerView:
    seat: str
    name: str
    character: Card
    cards_in_hand: int
    challenges: int
    criticals: int
    times_chosen: int
    last_chosen: int


@dataclass(frozen=True, slots=True)
class View:
    you: str | None
    hand: tuple[Card, ...]
    drawn: tuple[Card, ...]
    players: tuple[PlayerView, ...]
    holder: str
    curse: Card
    route: tuple[Card, ...]
    beaten: tuple[str, ...]
    under_finale: int
    challenge: Card | None
    problem: Problem | None
    proposals: tuple[Proposal, ...]
    additions: tuple[Addition, ...]
    doubt_spent: bool
    attempt: Attempt | None
    facts: tuple[Fact, ...]
    finale: tuple[Part, ...]
    fates: tuple[Fate, ...]

    @property
    def defeated(self) -> int:
        return len(self.beaten)

    def player(self, seat: str) -> PlayerView:
        return next(player for player in self.players if player.seat == seat)

    def proposal_of(self, seat: str) -> Proposal:
        return next(proposal for proposal in self.proposals if proposal.seat == seat)

    def earlier_facts(self) -> list[Fact]:
        """Those that predate the Problem at hand."""
        return [fact for fact in self.facts if fact.problem <= self.defeated]

    def on_this_problem(self, kind: str) -> list[Fact]:
        return [fact for fact in self.facts if fact.problem > self.defeated and fact.kind == kind]


def build_view(table: Table, state: State, seat: str | None) -> View:
    cards = table.cards
    holder = table.holder(state.turn)
    hand = state.players[seat].hand if seat in state.players else []
    drawn = [cards.problems[card] for card in state.drawn] if seat == holder else []
    curse = cards.curses[state.curse]
    return View(
        you=seat,
        hand=tuple(Card(card, cards.solutions[card].text) for card in hand),
        drawn=tuple(Card(card.id, card.text, card.category) for card in drawn),
        players=tuple(_player_view(table, state, player) for player in table.players),
        holder=holder,
        curse=Card(curse.id, curse.name, curse.text),
        route=tuple(Card(place, cards.places[place].name, cards.places[place].text) for place in state.route),
        beaten=state.beaten,
        under_finale=state.under_finale,
        challenge=Card(state.challenge, cards.challenges[state.challenge].text) if state.challenge else None,
        problem=state.problem,
        proposals=state.proposals,
        additions=state.additions,
        doubt_spent=state.doubt_spent,
        attempt=state.attempt,
        facts=state.facts,
        finale=state.finale,
        fates=state.fates,
    )


def _player_view(table: Table, state: State, seat: str) -> PlayerView:
    player = state.players[seat]
    character = table.cards.characters[player.character]
    return PlayerView(
        seat,
        table.names[seat],
        Card(character.id, character.name, character.text),
        len(player.hand),
        player.challenges,
        player.criticals,
        player.times_chosen,
        player.last_chosen,
    )
