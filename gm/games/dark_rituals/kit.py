"""The registration of Dark Rituals."""

from content.dark_rituals.checks import FORMAT
from gm.games.dark_rituals.chart import maps_of
from gm.games.dark_rituals.data_types import DATA_TYPES
from gm.games.dark_rituals.drafting import DRAFTING
from gm.games.dark_rituals.generating import generate
from gm.games.dark_rituals.grammar import RitualsGrammar
from gm.games.dark_rituals.guide import RitualsGuide
from gm.games.dark_rituals.keeper import RitualsKeeper
from gm.games.dark_rituals.memories import chronicle
from gm.games.dark_rituals.menus import titled
from gm.games.dark_rituals.outline import OUTLINE, lever_words
from gm.games.dark_rituals.wording import RitualsWording, settings_help
from gm.kit import Kit, _
from rules.dark_rituals.game import DarkRituals
from rules.dark_rituals.state import State

KIT = Kit(
    rules=DarkRituals,
    state_type=State,
    data_types=DATA_TYPES,
    drafting=DRAFTING,
    pack_format=FORMAT,
    title=lambda: _("Dark Rituals"),
    credit=lambda: _(
        "Expansion rules: Dark Rituals: Malleus Maleficarum, by Dark Gate Games. Core rules, maps, numbers and prose: "
        "Tablekeeper. This does not referee the boxed game."
    ),
    pitch=lambda: _(
        "Two covens fall out over very little, and settle it with armies. Or lead four Heroes to save a village. A "
        "skirmish in which the Keeper plays to win, and tells you so."
    ),
    wording=RitualsWording,
    guide=RitualsGuide,
    grammar=RitualsGrammar,
    keeper=RitualsKeeper,
    passages={"narration": ("beat",), "taunt": ("who",)},
    chronicle=chronicle,
    outline=OUTLINE,
    levers=lever_words,
    settings_help=settings_help,
    searches=("order",),
    titled=titled,
    maps=maps_of,
    generate=generate,
)
