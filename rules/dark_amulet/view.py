"""What one seat may know."""

from rules.dark_amulet.characters import character_of
from rules.dark_amulet.context import Context
from rules.dark_amulet.faces import Card
from rules.dark_amulet.state import Addition, Attempt, Fact, Fate, Part, Problem, Proposal, State
from rules.kernel.values import transient

# After this many sound proposals in a row have been passed over, their author should go first.
PATIENCE = 3


@transient
class PlayerView:
    seat: str
    name: str
    character: Card
    cards_in_hand: int
    challenges: int
    criticals: int
    times_chosen: int
    last_chosen: int
    favour: int
    head_start: int
    # How many of their sound proposals in a row have not been chosen.
    passed_over: int


@transient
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

    def fair_choices(self) -> list[Proposal]:
        """Sound proposals before unsound ones, and among those, anyone whose patience has run out."""
        sound = [proposal for proposal in self.proposals if proposal.sound or proposal.in_doubt]
        waits = [max(self.player(seat).passed_over for seat in proposal.seats) for proposal in sound]
        if sound and max(waits) >= PATIENCE:
            return [proposal for proposal, wait in zip(sound, waits, strict=True) if wait == max(waits)]
        return sound or list(self.proposals)

    def player(self, seat: str) -> PlayerView:
        return next(player for player in self.players if player.seat == seat)

    def proposal_of(self, seat: str) -> Proposal:
        return next(proposal for proposal in self.proposals if proposal.seat == seat)

    def earlier_facts(self) -> list[Fact]:
        """Those that predate the Problem at hand."""
        return [fact for fact in self.facts if fact.problem <= self.defeated]

    def on_this_problem(self, kind: str) -> list[Fact]:
        return [fact for fact in self.facts if fact.problem > self.defeated and fact.kind == kind]


def build_view(context: Context, state: State, seat: str | None) -> View:
    cards, faces, holder = context.cards, context.faces, context.holder(state.turn)
    hand = [faces.solutions[card] for card in state.players[seat].hand] if seat in state.players else ()
    drawn = [_problem_card(context, card) for card in state.drawn] if seat == holder else ()
    players = [
        PlayerView(
            each,
            context.names[each],
            character_of(context, state, each),
            len(player.hand),
            player.challenges,
            player.criticals,
            player.times_chosen,
            player.last_chosen,
            player.favour,
            player.head_start,
            player.passed_over,
        )
        for each, player in state.players.items()
    ]
    return View(
        seat,
        tuple(hand),
        tuple(drawn),
        tuple(players),
        holder,
        faces.places[state.curse],
        tuple([faces.places[place] for place in state.route]),
        state.beaten,
        state.under_finale,
        Card(state.challenge, cards.challenges[state.challenge].text) if state.challenge else None,
        state.problem,
        state.proposals,
        state.additions,
        state.doubt_spent,
        state.attempt,
        state.facts,
        state.finale,
        state.fates,
    )


def _problem_card(context: Context, key: str) -> Card:
    card = context.cards.problems[key]
    return Card(key, card.text, card.category)
