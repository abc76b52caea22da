"""The registration of Project: Amulet."""

from content.project_amulet import FORMAT
from gm.games.project_amulet.data_types import DATA_TYPES
from gm.games.project_amulet.drafting import DRAFTING
from gm.games.project_amulet.grammar import ProjectAmuletGrammar
from gm.games.project_amulet.guide import ProjectAmuletGuide
from gm.games.project_amulet.keeper import ProjectAmuletKeeper
from gm.games.project_amulet.memories import chronicle
from gm.games.project_amulet.outline import OUTLINE, lever_words
from gm.games.project_amulet.wording import ProjectAmuletWording, settings_help
from gm.kit import Kit, _
from rules.project_amulet.game import ProjectAmulet
from rules.project_amulet.state import State

KIT = Kit(
    rules=ProjectAmulet,
    state_type=State,
    data_types=DATA_TYPES,
    drafting=DRAFTING,
    pack_format=FORMAT,
    title=lambda: _("Project: Amulet"),
    credit=lambda: _("Rules: Project: Amulet, by GMMichael. Heroes, swarms, tables and prose: Tablekeeper."),
    pitch=lambda: _(
        "An arcade dungeon race for up to four heroes. Smash the generators, outrun the swarms, mind the chests with "
        "teeth, and get to the Amulet three levels down before the countdown wears you away."
    ),
    wording=ProjectAmuletWording,
    guide=ProjectAmuletGuide,
    grammar=ProjectAmuletGrammar,
    keeper=ProjectAmuletKeeper,
    passages={"narration": ("beat",)},
    chronicle=chronicle,
    outline=OUTLINE,
    levers=lever_words,
    settings_help=settings_help,
    rulings=("ruse",),
    spare_cards=(
        "monsters.swarms",
        "monsters.bosses",
        "levels.dungeon",
        "levels.dungeon.rooms",
        "levels.treasure.rooms",
    ),
)
