"""Moving cards between decks, hands and the table."""

from collections.abc import Iterable

from rules.dark_amulet.characters import character_of
from rules.dark_amulet.context import HAND_SIZE, LONGEST_SOLUTION, PROBLEMS, PROBLEMS_DRAWN, Context
from rules.dark_amulet.state import Part, Play, State
from rules.kernel.asks import Move
from rules.kernel.shapes import Flag, One, Shape, Text

SOLUTION_TEXT = Text("text", LONGEST_SOLUTION)
_AS_CHARACTER = Flag("as_character")


def card_shapes(context: Context, state: State, seat: str) -> tuple[Shape, ...]:
    """The arguments of any move that plays a Solution card."""
    card = One("card", tuple([context.faces.solution_choices[card] for card in state.players[seat].hand]))
    return (card, _AS_CHARACTER, SOLUTION_TEXT) if context.modules.characters else (card, SOLUTION_TEXT)


def lay_card(play: Play, move: Move) -> Part:
    cards, player = play.context.cards, play.state.players[move.seat]
    card, as_character = move.args["card"], move.args.get("as_character", False)
    player.hand.remove(card)
    player.played.append(card)
    face = character_of(play.context, play.state, move.seat).title if as_character else cards.solutions[card].text
    if as_character:
        play.whisper([move.seat], "laid_face_down", seat=move.seat, card=cards.solutions[card].text)
    return Part(move.seat, face, move.args["text"], as_character)


def spend(state: State, parts: Iterable[Part]) -> None:
    for part in parts:
        pile = state.solutions.face_down if part.as_character else state.solutions.face_up
        pile.append(state.players[part.seat].played.pop())


def draw(play: Play, seat: str, count: int) -> None:
    if drawn := play.state.solutions.draw(play.state.chance, count, play.context.withheld):
        play.state.players[seat].hand += drawn
        play.whisper([seat], "drew", seat=seat, cards=[play.context.cards.solutions[card].text for card in drawn])


def top_up(play: Play, seat: str) -> None:
    if (missing := HAND_SIZE - len(play.state.players[seat].hand)) > 0:
        draw(play, seat, missing)


def pass_hand(play: Play, seat: str) -> None:
    player = play.state.players[seat]
    old_hand, player.hand = player.hand, []
    play.voice("passed", seat=seat)
    play.state.solutions.face_down += old_hand
    top_up(play, seat)


def take_marker(play: Play) -> None:
    """Sets a card aside to mark a bonus or penalty. The caller counts it, so it counts with no card too."""
    state = play.state
    deck = state.challenges if play.context.modules.challenges else state.problems
    still_needed = PROBLEMS - state.defeated + PROBLEMS_DRAWN
    if deck.drawable() > still_needed and (deck is state.challenges or play.context.pack.order != "written"):
        deck.out_of_play += deck.draw(state.chance)
