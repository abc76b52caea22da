"""The registration of Low Tide."""

from content.loader import PackFormat
from gm.base.language import _
from gm.games.low_tide.keeper import LowTideKeeper
from gm.games.low_tide.wording import LowTideGuide, LowTideWording
from gm.kit.parts import Kit
from rules.low_tide.game import LowTide
from rules.low_tide.state import Pack, State

KIT = Kit(
    rules=LowTide,
    state_type=State,
    pack_format=PackFormat(Pack),
    title=lambda: _("Low Tide"),
    credit=lambda: _("Rules, cards and prose: Tablekeeper."),
    pitch=lambda: _("A wreck lies on the sands, and the tide has turned. Dig for as long as you dare."),
    wording=LowTideWording,
    guide=LowTideGuide,
    keeper=LowTideKeeper,
    passages={"narration": ("beat",)},
)
