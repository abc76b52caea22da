"""Makes a pack, or a character's description, from what a player brings."""

from gm.drafting.character_cards import LARGEST_CARD, Brought, read_card
from gm.drafting.drafter import Drafted, Progress, Report, Wanted, draft

__all__ = ["LARGEST_CARD", "Brought", "Drafted", "Progress", "Report", "Wanted", "draft", "read_card"]
