"""The board that goes with an ask: the track, the cards and some reminders."""

from gm.kit import Board, Card, Track, _, listed, shortened
from rules.dark_amulet.bot import Turn
from rules.dark_amulet.context import PROBLEMS, PROBLEMS_PER_LOCATION, Context
from rules.dark_amulet.view import View


def board(context: Context, view: View, turn: Turn | None) -> Board:
    track = Track(
        view.defeated + bool(view.attempt and view.attempt.band != "failure"), PROBLEMS, PROBLEMS_PER_LOCATION
    )
    return Board(view.route[-1].title, track, tuple(_notes(context, view, turn)), tuple(_cards(context, view, turn)))


def _notes(context: Context, view: View, turn: Turn | None) -> list[str]:
    notes = []
    if view.challenge:
        notes.append(_("Challenge: {text}", text=view.challenge.title))
    solving = turn is not None and turn.ask.key in ("propose", "objection")
    if solving and context.modules.not_so_simple:
        allies = [context.cards.places[fact.place].ally.name for fact in view.facts if fact.kind == "ally"]
        notes.append(_("+2 each: act yourself (“I”), use an earlier fact, get help ({who})", who=", ".join(allies)))
    if view.you in context.players and not view.fates:
        player = view.player(view.you or "")
        if standing := player.challenges + player.criticals + player.head_start - view.under_finale:
            notes.append(_("Your Epilogue so far: {standing:+}", standing=standing))
        if player.favour:
            notes.append(_("The Keeper's favour: {n:+} on your next test", n=player.favour))
    if solving and not (view.defeated or view.attempt or context.players[1:]) and context.modules.permanent_keeper:
        notes.append(_("To set half of the Problems yourself, start a game with the option companion."))
    if context.modules.scoring:
        notes.append(_("Times chosen: {counts}", counts=", ".join(f"{p.name} {p.times_chosen}" for p in view.players)))
    return notes


def _cards(context: Context, view: View, turn: Turn | None) -> list[Card]:
    if view.drawn:
        return [Card(str(n), card.title, card.text) for n, card in enumerate(view.drawn, 1)]
    if turn and turn.ask.key == "choose":
        return [_proposal(context, view, n, seat) for n, seat in enumerate(turn.choices("choose", "proposal"), 1)]
    if (turn and not (turn.offers("play") or turn.offers("add"))) or view.you not in context.players or view.fates:
        return []
    character = view.player(view.you or "").character
    hand = [Card(str(n), card.title) for n, card in enumerate(view.hand, 1)]
    return [*hand, Card(_("c"), character.title, _("your Character"))] if context.modules.characters else hand


def _proposal(context: Context, view: View, number: int, seat: str) -> Card:
    proposal = view.proposal_of(seat)
    waits = [view.player(other.seat).last_chosen for other in view.proposals]
    names = listed(context.names[seat] for seat in proposal.seats)
    if not context.amulet_passes and view.fair_choices() == [proposal]:
        names = _("{names} (the fair choice)", names=names)
    elif view.player(seat).last_chosen == min(waits) < max(waits):
        names = _("{names} (has waited longest)", names=names)
    return Card(str(number), names, shortened(proposal.text, 110))
