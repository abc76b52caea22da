"""Makes new Encounters, and keeps those that bots find fair."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from itertools import count

from content.dark_rituals.encounters import encounter_faults
from gm.games.dark_rituals.generating.drawing import draw
from gm.games.dark_rituals.generating.trying import made_fair
from gm.kit import Generated, _
from rules.dark_rituals.pack import Pack
from rules.kernel.chance import Chance


def generate(pack: Pack, seed: str, games: int) -> Iterator[Generated]:
    """Without end. Each comes with how it fared, and one that was not fair has no cards."""
    for number in count(1):
        encounter, plan = draw(
            pack, _("Encounter {n} of {seed}", n=number, seed=seed), Chance.from_seed(seed, f"encounter {number}")
        )
        drawn = replace(pack, maps=(plan,), encounters=(encounter,))
        if encounter_faults(drawn, encounter):
            continue
        fair, share = made_fair(drawn, games)
        told = {"name": encounter.name, "side": encounter.forces[0].name, "share": f"{share:.0%}"}
        if fair:
            cards = {"maps": [asdict(plan)], "encounters": [asdict(fair)]}
            yield Generated(_("{name}: kept. {side} won {share}.", **told), cards)
        else:
            yield Generated(_("{name}: dropped. {side} won {share}.", **told), {})
