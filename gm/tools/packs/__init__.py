"""Packs of people's own: starting one, loading it, and trying it out."""

from gm.catalog.own_prompts import copy_templates
from gm.catalog.pack_report import decks_in, problems_in, showing_through
from gm.tools.packs.generating import generate_pack
from gm.tools.packs.prompt_trials import try_templates
from gm.tools.packs.starting import start_pack
from gm.tools.packs.trying import try_out

__all__ = [
    "copy_templates",
    "decks_in",
    "generate_pack",
    "problems_in",
    "showing_through",
    "start_pack",
    "try_out",
    "try_templates",
]
