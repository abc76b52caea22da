"""The registration of Antiquarian Adventures."""

from content.antiquarian import FORMAT
from gm.games.antiquarian.chronicle import chronicle
from gm.games.antiquarian.data_types import DATA_TYPES
from gm.games.antiquarian.drafting import DRAFTING
from gm.games.antiquarian.grammar import AntiquarianGrammar
from gm.games.antiquarian.guide import AntiquarianGuide
from gm.games.antiquarian.keeper import AntiquarianKeeper
from gm.games.antiquarian.outline import OUTLINE, lever_words
from gm.games.antiquarian.wording import AntiquarianWording, settings_help
from gm.kit import Kit, _
from rules.antiquarian.game import Antiquarian
from rules.antiquarian.state import State

KIT = Kit(
    rules=Antiquarian,
    state_type=State,
    data_types=DATA_TYPES,
    drafting=DRAFTING,
    pack_format=FORMAT,
    title=lambda: _("Antiquarian Adventures"),
    credit=lambda: _("Rules: Antiquarian Adventures, by Ashton McAllan. Tables, characters and prose: Tablekeeper."),
    pitch=lambda: _(
        "A pulp treasure hunt in the 1930s. Race some thoroughly unsuitable rivals across the world for a lost marvel. "
        "Say what you do, in your own words, and roll for it."
    ),
    wording=AntiquarianWording,
    guide=AntiquarianGuide,
    grammar=AntiquarianGrammar,
    keeper=AntiquarianKeeper,
    passages={
        "story": (),
        "narration": ("beat",),
        "prize": ("name",),
        "leading_question": ("seat",),
        "arrival": ("name", "locale"),
        "faction": ("side", "name", "goal", "again"),
        "scene": ("kind", "title", "goal", "again"),
        "speech": ("side", "leader"),
    },
    chronicle=chronicle,
    rulings=("rule",),
    outline=OUTLINE,
    levers=lever_words,
    settings_help=settings_help,
    spare_cards=(
        *(
            f"{region}.{deck}"
            for region in ("home", "abroad", "wilderness", "cities")
            for deck in ("places", "places.scenes", "anywhere")
        ),
        *("prizes", "rivals", "perils", "people.ready_made", "people.companions", "people.questions"),
        *("trouble.traps", "trouble.keys", "trouble.complications", "trouble.bargains", "trouble.hauntings"),
    ),
    replaced_when_struck=("scene",),
)
