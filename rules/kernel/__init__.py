"""What the rules of every game are built from. A game in a package of its own imports them from here."""

from rules.kernel.asks import Ask, Event, Move, Option, Refusal, Wait
from rules.kernel.chance import Chance
from rules.kernel.decision import Decision, Situation
from rules.kernel.deck import Deck, dealable, redeal_piles
from rules.kernel.game import Game
from rules.kernel.memory import Memory
from rules.kernel.seating import KEEPER, with_a_keeper
from rules.kernel.seats import Seat, Setting, SetupRefused, one_of, with_defaults
from rules.kernel.shapes import Choice, Flag, Json, Number, One, Some, Text
from rules.kernel.steps import AskStep, Flow, Frame, Play, State, Step
from rules.kernel.telling import Tell

__all__ = [
    "KEEPER",
    "Ask",
    "AskStep",
    "Chance",
    "Choice",
    "Decision",
    "Deck",
    "Event",
    "Flag",
    "Flow",
    "Frame",
    "Game",
    "Json",
    "Memory",
    "Move",
    "Number",
    "One",
    "Option",
    "Play",
    "Refusal",
    "Seat",
    "Setting",
    "SetupRefused",
    "Situation",
    "Some",
    "State",
    "Step",
    "Tell",
    "Text",
    "Wait",
    "dealable",
    "one_of",
    "redeal_piles",
    "with_a_keeper",
    "with_defaults",
]
