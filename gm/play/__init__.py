"""The one way to play a table, for every frontend and test."""

from gm.keeper.duties import Duty, ToAnswer, ToPlay, ToRetell
from gm.play.campaigns import at_the_terminal
from gm.play.interpret import Intent
from gm.play.judge_chooser import JudgeChooser
from gm.play.local import LocalTable, dealt_for_its_players, save_new
from gm.play.premises import draft_pack, may_draft
from gm.play.screen import Offer, Screen
from gm.store.account import SavedAccount
from gm.store.failures import StoreFailed
from gm.store.retrying import NO_RETRIES, Retrying
from gm.store.store import Store

__all__ = [
    "NO_RETRIES",
    "Duty",
    "Intent",
    "JudgeChooser",
    "LocalTable",
    "Offer",
    "Retrying",
    "SavedAccount",
    "Screen",
    "Store",
    "StoreFailed",
    "ToAnswer",
    "ToPlay",
    "ToRetell",
    "at_the_terminal",
    "dealt_for_its_players",
    "draft_pack",
    "may_draft",
    "save_new",
]
