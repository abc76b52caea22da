from pathlib import Path

import pytest

from gm.testing import conformance
from rules.dark_rituals.choices import legal_orders
from rules.dark_rituals.game import DarkRituals
from rules.kernel.asks import Move
from tests.dark_rituals.driver import FIRST_FORCE, Driver

TABLES = {
    "demon in a feud": (2, {"encounter": "red-vs-white", "swap": "pekka:nithe, condemned:thrall", "bampf": True}),
    "golus": (1, {"encounter": "harrowmere", "swap": "haborym:golus", "champions": True, "bampf": True}),
}


class Lively(DarkRituals):
    """Random play mostly passes. This mostly acts, and prefers what is not a Move, so that it meets every rule."""

    def random_move(self, state, ask, seat, chance):
        orders = legal_orders(self.context, state) if ask.key == "order" and chance.below(8, "lively") else []
        if not orders:
            return super().random_move(state, ask, seat, chance)
        verb = chance.pick(sorted({order.verb for order in orders}), "verb")
        order = chance.pick([order for order in orders if order.verb == verb], "order")
        return Move(seat, ask.id, "order", {"order": order.written(self.context.fields[state.encounter])})


def lively(name):
    players, options = TABLES[name]
    table = Driver(players, **options).table
    return Lively(table.pack.content, table.founding.players, options)


@pytest.mark.parametrize("check", conformance.CHECKS)
def test_conformance(check):
    check(Driver().table.game, check.__name__)


@pytest.mark.parametrize("check", conformance.CHECKS)
@pytest.mark.parametrize("name", TABLES)
def test_conformance_in_the_thick_of_it(name, check):
    check(lively(name), f"{name} {check.__name__}")


@pytest.mark.parametrize("name", TABLES)
def test_stamina_is_conserved_and_every_event_has_words(name):
    game = lively(name)
    wording = Driver().table.kit.wording(game.context)
    for seed in range(2):
        for state, _move, events in conformance.random_play(game, f"stamina {seed}"):
            assert all(wording.event(event).text for event in events)
            for force, side in enumerate(game.view(state, None).sides):
                locked = sum(curse.locked for curse in side.curses)
                dealt = game.context.fields[state.encounter].encounter.forces[force].stamina
                assert side.ready + side.exhausted + side.lost + locked == dealt
                assert min(side.ready, side.exhausted) >= 0


@pytest.mark.parametrize(("encounter", "strength"), [("stolen-treasures", "adept"), ("harrowmere", "novice")])
def test_golden_playthrough(encounter, strength, golden):
    game = Driver(seed="golden", encounter=encounter, side=FIRST_FORCE[encounter], strength=strength).until(None)
    lines = [f"{event.step:>3} {event.type}: {event.text}".replace("\n", "\n      ") for event in game.events]
    golden(Path(__file__).parent.parent / "golden" / f"dark-rituals-{encounter}.txt", "\n".join(lines) + "\n")
