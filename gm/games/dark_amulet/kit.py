"""The Dark Amulet's registration."""

from content.dark_amulet import FORMAT
from gm.games.dark_amulet.chronicle import chronicle
from gm.games.dark_amulet.data_types import DATA_TYPES
from gm.games.dark_amulet.drafting import DRAFTING
from gm.games.dark_amulet.grammar import AmuletGrammar
from gm.games.dark_amulet.guide import AmuletGuide
from gm.games.dark_amulet.keeper import AmuletKeeper
from gm.games.dark_amulet.outline import OUTLINE, lever_words
from gm.games.dark_amulet.wording import AmuletWording, settings_help
from gm.kit import Kit, _
from rules.dark_amulet.game import DarkAmulet
from rules.dark_amulet.state import State

KIT = Kit(
    rules=DarkAmulet,
    state_type=State,
    data_types=DATA_TYPES,
    drafting=DRAFTING,
    pack_format=FORMAT,
    title=lambda: _("The Dark Amulet"),
    credit=lambda: _("Rules: Mroczny Amulet, published by Wydawnictwo Gindi. Cards and prose: Tablekeeper."),
    pitch=lambda: _(
        "A fairy tale. A living curse has lifted its head, and nine Problems stand between you and the way home. "
        "Play a card, tell how it got you past, and see what the Keeper and the dice make of it."
    ),
    wording=AmuletWording,
    guide=AmuletGuide,
    grammar=AmuletGrammar,
    keeper=AmuletKeeper,
    passages={"problem": ("number",), "narration": ("beat",)},
    chronicle=chronicle,
    outline=OUTLINE,
    levers=lever_words,
    story_may_lose=True,
    rulings=("rule", "award", "rule_on_problem", "choose"),
    settings_help=settings_help,
    spare_cards=("solutions", "problems", "challenges", "characters", "locations", "curses"),
)
