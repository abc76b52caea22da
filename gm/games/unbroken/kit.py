"""The registration of Unbroken."""

from content.unbroken import FORMAT
from gm.games.unbroken.data_types import DATA_TYPES
from gm.games.unbroken.drafting import DRAFTING
from gm.games.unbroken.grammar import UnbrokenGrammar
from gm.games.unbroken.guide import UnbrokenGuide
from gm.games.unbroken.keeper import UnbrokenKeeper
from gm.games.unbroken.memories import chronicle
from gm.games.unbroken.outline import OUTLINE, lever_words
from gm.games.unbroken.wording import UnbrokenWording, settings_help
from gm.kit import Kit, _
from rules.unbroken.game import Unbroken
from rules.unbroken.state import State

KIT = Kit(
    rules=Unbroken,
    state_type=State,
    data_types=DATA_TYPES,
    drafting=DRAFTING,
    pack_format=FORMAT,
    title=lambda: _("Unbroken"),
    credit=lambda: _("Rules: Unbroken, by Artem Safarov. Monsters, cards, setting and prose: Tablekeeper."),
    pitch=lambda: _(
        "You wake at the bottom of a salt mine with empty hands, and four monsters between you and the daylight. "
        "Effort is both your life and your only coin. Scavenge, craft and fight your way up."
    ),
    wording=UnbrokenWording,
    guide=UnbrokenGuide,
    grammar=UnbrokenGrammar,
    keeper=UnbrokenKeeper,
    passages={
        "story": (),
        "narration": ("beat", "monster"),
        "speech": ("beat", "monster"),
        "monster": ("monster", "face", "health", "armour", "before"),
    },
    chronicle=chronicle,
    outline=OUTLINE,
    levers=lever_words,
    settings_help=settings_help,
)
