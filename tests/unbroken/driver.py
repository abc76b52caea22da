"""Steers a game of Unbroken to the moment that a test is about."""

from content.loader import built_in
from content.unbroken import FORMAT
from gm.reading.reader import read
from rules.kernel.steps import Frame
from tests.driver import GameDriver

PACK = built_in("unbroken", FORMAT).content
PLENTY = {"small": 30, "medium": 3, "large": 3, "cunning": 3, "food": 4, "wood": 3, "metal": 3, "treasure": 3}


def ids(cards):
    return [card.id for card in cards]


class Driver(GameDriver):
    game = "unbroken"

    @property
    def run(self):
        return self.state.run

    @property
    def stock(self):
        return self.run.stock

    @property
    def cards(self):
        return self.table.game.context

    def play(self, *kinds):
        """Each move, with whatever the Keeper then has to tell."""
        for kind in kinds:
            self.do(kind).told()
        return self

    def told(self):
        while not self.table.over and self.ask.key == "narrate":
            self.house()
        return self

    def having(self, **changes):
        for name, value in changes.items():
            if name in self.stock:
                self.stock[name] = value
            else:
                setattr(self.run, name, value)
        return self

    def drawing(self, *cards):
        """The next cards drawn are these."""
        self.state.encounters.stock = list(cards)
        return self

    def rolling(self, *faces):
        return self.load_dice("blow", 6, *faces)

    def before(self, monster):
        """On its level, with it scouted."""
        return self.having(level=self.cards.monsters[monster].level, monster=monster, scouted=True)

    def fighting(self, monster):
        self.before(monster).play("face")
        return self.play("fight") if not self.table.over and self.ask.key == "approach" else self

    def struck(self, *faces):
        """Spends a turn on a plan that is then undone, so that only the monster's roll changes anything."""
        self.having(small=self.stock["small"] + 4, cunning=self.stock["cunning"] - 1)
        return self.rolling(*faces).play("plan")

    def winning(self):
        """Kills the monster with one bare-handed punch that costs nothing, and takes no skill."""
        monster = self.cards.monsters[self.run.monster]
        self.having(weapon="hands", broken=monster.armour + 1, wounds=self.cards.health(self.run, monster) - 1)
        self.having(small=self.stock["small"] + self.deal("attack:punch").cost["small"])
        self.play("attack:punch")
        if not self.table.over and self.ask.key == "skill":
            self.having(shown=("tight-fist",)).play("learn:tight-fist")
        return self

    def hungry(self, level, **stock):
        self.having(level=level, phase="aftermath", monster=self.cards.lairs[level][0].id, **stock)
        self.state.flow.stack = [Frame("hunger", ask="meal", waiting=("p1",))]
        return self

    def deal(self, kind):
        return next(deal for deal in self.table.view("p1").deals if deal.kind == kind)

    def read(self, line):
        return read(self.table, self.situation(), line)

    def lines(self):
        return "\n".join(event.text for event in self.events)


def started(character="quarrier", seed="seed", **options):
    """At the first preparation step."""
    return Driver(seed=seed, **options).play(f"play:{character}")


def plain(**changes):
    """With no ability uses, so that nothing interrupts a monster's roll."""
    return started().having(**({"uses": 0} | changes))
