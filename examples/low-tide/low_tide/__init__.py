from pathlib import Path

from gm.kit import Kit, PackFormat
from low_tide.keeper import LowTideKeeper
from low_tide.rules import LowTide
from low_tide.state import Pack, State
from low_tide.wording import LowTideGuide, LowTideWording

KIT = Kit(
    rules=LowTide,
    state_type=State,
    pack_format=PackFormat(Pack, folder=Path(__file__).with_name("pack")),
    templates=Path(__file__).with_name("templates"),
    title=lambda: "Low Tide",
    credit=lambda: "Rules, cards and prose: Tablekeeper.",
    pitch=lambda: "A wreck lies on the sands, and the tide has turned. Dig for as long as you dare.",
    wording=LowTideWording,
    guide=LowTideGuide,
    keeper=LowTideKeeper,
    passages={"narration": ("beat",)},
)
