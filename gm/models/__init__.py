"""The one way to a language model."""

from gm.models.available import AvailableModels
from gm.models.budget import limits_in
from gm.models.calls import Call
from gm.models.discovery import HOUSE, find_model, how_to_connect, settled_on, who_keeps
from gm.models.encoders.loader import EncoderLoader
from gm.models.interface import Model

__all__ = [
    "HOUSE",
    "AvailableModels",
    "Call",
    "EncoderLoader",
    "Model",
    "find_model",
    "how_to_connect",
    "limits_in",
    "settled_on",
    "who_keeps",
]
