"""Fakes and helpers for testing programs that use Tablekeeper. This is the public Python surface."""

from gm.models.interface import ModelError, Request
from gm.models.real_model import RealCallBlocked
from gm.testing.conformance import check_game
from gm.testing.fakes import InventingModel, ScriptedModel, block_real_calls
from gm.testing.playing import play_game
from gm.testing.stub_server import StubReply, StubServer

__all__ = [
    "InventingModel",
    "ModelError",
    "RealCallBlocked",
    "Request",
    "ScriptedModel",
    "StubReply",
    "StubServer",
    "block_real_calls",
    "check_game",
    "play_game",
]
