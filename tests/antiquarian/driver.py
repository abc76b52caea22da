"""Steers a game of Antiquarian Adventures."""

from dataclasses import replace

from gm.reading.reader import read
from gm.table.telling import told
from rules.antiquarian.state import Scene
from rules.kernel.asks import Move
from rules.kernel.steps import Frame, Play
from tests.driver import GameDriver
from tests.meaning import meant

PLAIN = {
    "role": "blunderer",
    "personality": "hopeful",
    "stats": {"biff": 1, "running": 1, "books": 1},
    "research": None,
}


class Driver(GameDriver):
    game = "antiquarian"

    @property
    def cards(self):
        return self.table.game.context.cards

    def hero(self, seat="p1"):
        return self.state.heroes[seat]

    def clock(self, side="rivals"):
        return self.state.sides[side].clock

    def be(self, seat="p1", **changes):
        self.state.change_hero(seat, **changes)
        return self

    def side(self, side, **changes):
        self.state.change_side(side, **changes)
        return self

    def having(self, **changes):
        for name, value in changes.items():
            setattr(self.state, name, value)
        return self

    def facing(self, check, side=None, resource=None):
        """Swaps the scene for the first card that passes."""
        card = next(card for card in self.cards.scenes.values() if check(card))
        return self.having(scenes=(Scene(card.id, card.text, side, resource),))

    def fighting(self, check=lambda resource: True, side="rivals"):
        """Against the first resource that passes, of whichever faction has one."""
        pack = self.table.game.context.pack
        factions = pack.rivals if side == "rivals" else pack.perils
        faction, number = next((f, n) for f in factions for n, each in enumerate(f.resources) if check(each))
        self.side(side, card=faction.id, plan=faction.plans[0].id, active=True)
        return self.facing(lambda card: card is faction.resources[number].scene, side, number)

    def run(self, step, **data):
        """Interrupts the open ask with a step."""
        flow = self.state.flow
        flow.stack[-1:] = [Frame(step, data)]
        outcome = self.table.game._settle(Play(self.table.game.context, self.state))
        self.events += told(self.table, outcome.events, self.table.position)
        return self

    def rule(self, stat="biff", aim="overcome", risk=None, text="I do a deed.", **more):
        self.do("act", text=text)
        return self.do("roll", aim=aim, stat=stat, risk=risk or self.situation().choices("roll", "risk")[0], **more)

    def roll(self, *faces, **extras):
        """Confirms, and goes past the narration."""
        self.load_dice("action", 6, *faces).do("roll", **extras)
        assert self.last("roll")["dice"]["faces"] == list(faces)
        return self.do("skip")

    def resist(self, *faces):
        return self.load_dice("resist", 6, *faces).do("resist")

    def spring(self, check=lambda trap: True, seat="p1", deadly=True):
        return self.run(
            "spring_trap", card=next(t.id for t in self.cards.traps.values() if check(t)), seat=seat, deadly=deadly
        )

    def pool(self):
        return dict(self.last("offer")["pool"])

    def reading(self, line):
        return read(self.table, self.situation(), line)

    def type(self, *lines):
        for line in lines:
            move = meant(self.table, self.situation(), line)
            assert isinstance(move, Move), (line, move)
            self.do(move.kind, **move.args)
        return self

    def telling(self, deed):
        """As a form sends it, with no reading."""
        return self.do("act", text=deed)

    def without_companion(self):
        return self.having(companion=replace(self.state.companion, composure=0, traitor=True))


def at_play(players=1, start="home", seed="seed", **options):
    """At the first turn, with plain characters, and the first seat in the spotlight."""
    game = Driver(players, seed, start=start, **options).until("act")
    for seat in game.state.heroes:
        game.be(seat, **PLAIN)
    return game
