"""Every card is played through the rules, and does what its data says."""

from collections import Counter

import pytest

from rules.unbroken.context import blow_on
from tests.unbroken.driver import PACK, PLENTY, Driver, ids, plain, started

# It has armour and health to spare, and does nothing on a 1.
DUMMY = "iron-abbess"


def moved(game, before):
    return {resource: n - before[resource] for resource, n in game.stock.items() if n != before[resource]}


def net(gain, cost):
    total = Counter(gain)
    total.subtract(cost)
    return {resource: n for resource, n in total.items() if n}


def test_the_pack_is_whole():
    counts = [len(cards) for cards in (PACK.monsters, PACK.encounters, PACK.characters, PACK.skills, PACK.weapons)]
    assert (*counts, len(PACK.conditions)) == (48, 176, 4, 24, 7, 10)
    assert len({repr((card.time, card.cost, card.effect)) for card in PACK.encounters}) == 176


def test_every_card_fits_on_a_button_even_with_a_warning():
    travelling = [plain(**PLENTY, time=1).play("explore").having(shown=ids(PACK.encounters))]
    travelling += [plain(**PLENTY, time=1, weapon=weapon.id, skills=tuple(ids(PACK.skills))) for weapon in PACK.weapons]
    fights = [plain(**PLENTY).before(monster.id).play("face") for monster in PACK.monsters]
    fights += [plain(**PLENTY).fighting(monster.id) for monster in PACK.monsters]
    learning = Driver(difficulty="easy").play("play:poacher").having(shown=ids(PACK.skills))
    for game in (*travelling, *fights, learning):
        turn = game.situation()
        labels = [game.table.wording.label(turn, option) for option in turn.options]
        assert [label for label in labels if len(label) > 80 or label.endswith("...")] == []


def test_every_condition_can_be_caught():
    effects = [blow.effect for monster in PACK.monsters for blow in monster.blows]
    assert {effect.condition for effect in effects} - {""} == set(ids(PACK.conditions))


def check_action(game, kind, cost, effect):
    """In a fight with the dummy, or while travelling."""
    before, uses, had = dict(game.stock), game.run.uses, dict(game.run.conditions)
    broken, wounds = game.run.broken, game.run.wounds
    game.rolling(1).play(kind)
    assert moved(game, before) == net(effect.gain, cost)
    assert game.run.uses == uses + effect.uses - kind.startswith("ability")
    assert (game.run.broken - broken, game.run.wounds - wounds) == (effect.breaks, effect.wounds + effect.pierce)
    assert game.run.stunned + len(game.all("stunned")) == effect.stun
    assert game.run.committed == effect.commit
    assert bool(game.all("weakness")) == effect.reveal
    gained = {effect.condition: 2} if effect.condition else {}
    assert game.run.conditions == ({} if effect.cure else had | gained)


@pytest.mark.parametrize("card", PACK.encounters, ids=ids(PACK.encounters))
def test_encounter(card):
    game = plain(conditions={"shaken": 0}, **PLENTY).drawing(card.id).having(skills=())
    check_action(game.play("explore"), f"take:{card.id}", card.cost | {"time": card.time}, card.effect)
    assert card.text in game.lines()


def facing_the_dummy(game, effect):
    """With just enough armour for the effect to break."""
    return game.fighting(DUMMY).having(broken=game.cards.monsters[DUMMY].armour - effect.breaks - bool(effect.pierce))


ATTACKS = [(weapon, attack) for weapon in PACK.weapons for attack in weapon.attacks]


@pytest.mark.parametrize(("weapon", "attack"), ATTACKS, ids=[attack.id for _weapon, attack in ATTACKS])
def test_attack(weapon, attack):
    game = facing_the_dummy(plain(weapon=weapon.id, **PLENTY), attack.effect)
    check_action(game, f"attack:{attack.id}", attack.cost, attack.effect)


@pytest.mark.parametrize("weapon", PACK.weapons[1:], ids=ids(PACK.weapons[1:]))
def test_crafting(weapon):
    for base in PACK.weapons:
        game = plain(weapon=base.id, **PLENTY)
        assert (f"craft:{weapon.id}" in game.kinds()) == (base.id in weapon.made_from)
    game = plain(weapon=weapon.made_from[0], **PLENTY)
    before = dict(game.stock)
    assert (game.play(f"craft:{weapon.id}").run.weapon, moved(game, before)) == (weapon.id, net({}, weapon.cost))


TALENTS = [(character.id, "ability", each) for character in PACK.characters for each in character.abilities]
TALENTS += [("quarrier", "skill", skill) for skill in PACK.skills if skill.effect]
ACTIONS = [talent for talent in TALENTS if talent[2].when != "reaction"]


def able(character, verb, card):
    game = started(character).having(**PLENTY)
    return game.having(skills=(card.id,), uses=0) if verb == "skill" else game


@pytest.mark.parametrize(("character", "verb", "card"), ACTIONS, ids=[card.id for *_, card in ACTIONS])
def test_ability_or_skill(character, verb, card):
    kind = f"{verb}:{card.id}"
    travelling = able(character, verb, card).having(conditions={"shaken": 0})
    fighting = facing_the_dummy(able(character, verb, card), card.effect)
    for game, when in ((travelling, "travel"), (fighting, "combat")):
        assert (kind in game.kinds()) == (card.when in (when, "general"))
        if kind in game.kinds():
            check_action(game, kind, card.cost, card.effect)
            assert kind not in game.kinds()


REACTIONS = [talent for talent in TALENTS if talent[2].when == "reaction"]


@pytest.mark.parametrize(("character", "verb", "card"), REACTIONS, ids=[card.id for *_, card in REACTIONS])
def test_reaction(character, verb, card):
    """The giant's 6 takes 7 small effort, its 4 takes 5, and its 2 nothing."""
    game = able(character, verb, card).fighting("toll-giant").struck(6, 4).play(f"{verb}:{card.id}")
    assert 30 - game.stock["small"] == {"grit": 4, "brace": 4, "slip": 5, "hex": 0, "play-dead": 1}[card.id]
    assert game.struck(6).ask.key == "turn"


def test_a_spent_skill_comes_back_on_the_next_level():
    game = plain(skills=("second-wind",), food=1).play("skill:second-wind").fighting("midden-crab").winning()
    assert "skill:second-wind" in game.play("eat:1").kinds()


def on_level_two(game):
    """Conditions are cleared by the climb, unless they were pending."""
    return game.having(pending=tuple(game.run.conditions)).hungry(1).play("eat:1")


def ambushed(game, monster):
    return game.before(monster).having(time=1).drawing("clean-water").play("explore", "rest:clean-water")


# For each trait, something that it should change, and by how much for each point.
PROBES = {
    "attack_cost": (lambda g: g.fighting("pit-pony").rolling(1).play("attack:punch").stock["small"], -1),
    "weapon_wounds": (lambda g: g.fighting("pit-pony").rolling(1).play("attack:haymaker").run.wounds, 1),
    "bleed": (lambda g: g.fighting("pit-pony").struck(1).stock["small"], -1),
    "monster_roll": (lambda g: g.fighting("pit-pony").struck(2).last("roll")["face"], 1),
    "monster_health": (lambda g: g.fighting(DUMMY).table.view("p1").foe.health_left, 1),
    "monster_armour": (lambda g: g.fighting(DUMMY).table.view("p1").foe.armour_left, 1),
    "cards": (lambda g: len(g.play("explore").run.shown), 1),
    "rest": (lambda g: g.drawing("hammock").play("explore", "rest:hammock").stock["small"], 1),
    "meal": (lambda g: g.hungry(1).play("eat:1").stock["small"], 1),
    "appetite": (lambda g: g.hungry(2).play("eat:0").last("ate")["needed"], 1),
    "uses": (lambda g: on_level_two(g).run.uses, 1),
    "time": (lambda g: on_level_two(g).stock["time"], 1),
    "focus_cost": (lambda g: g.play("focus").stock["small"], -1),
    "ignore_ambush": (lambda g: ambushed(g, "rat-choir").stock["small"], 4),
    "ignore_theft": (lambda g: g.fighting("bonepicker").struck(5).stock["food"], 1),
    "ignore_conditions": (lambda g: len(g.fighting("leech-wife").struck(6).run.conditions), -1),
    "ignore_recovery": (lambda g: g.fighting("spore-monk").having(wounds=1).struck(1).run.wounds, 1),
}
PASSIVES = [card for card in (*PACK.skills, *PACK.conditions) if card.traits]


@pytest.mark.parametrize("card", PASSIVES, ids=ids(PASSIVES))
def test_trait(card):
    holding = {"skills": (card.id,)} if card in PACK.skills else {"conditions": {card.id: card.rounds}}
    for trait, amount in card.traits.items():
        probe, each = PROBES[trait]
        assert probe(plain(**PLENTY, **holding)) - probe(plain(**PLENTY)) == amount * each


def test_an_ignored_blow_does_not_fall_back_on_its_alternative():
    assert plain(skills=("tight-fist",)).fighting("bonepicker").struck(5).stock["small"] == 13


def check_blow(game, before, effect, *, hurt):
    lose = effect.lose
    if game.run.level == 4 and "time" in lose:
        lose = {"small": lose["time"]}
    assert moved(game, before) == net({}, lose)
    assert [*game.run.conditions, *game.run.pending] == [effect.condition] * bool(effect.condition)
    if hurt:
        assert (2 - game.run.wounds, 1 - game.run.broken) == (min(effect.heal, 2), min(effect.mend, 1))


@pytest.mark.parametrize("monster", PACK.monsters, ids=ids(PACK.monsters))
class TestMonster:
    def test_each_face_and_each_alternative(self, monster):
        for face in range(1, 7):
            effect = blow_on(monster, face).effect
            game = plain(**PLENTY).fighting(monster.id).having(wounds=2, broken=1, bloodied=True)
            before = dict(game.stock)
            check_blow(game.struck(face), before, effect, hurt=True)
            if effect.otherwise:
                game = plain(small=30).fighting(monster.id).having(time=0)
                before = dict(game.stock)
                check_blow(game.struck(face), before, effect.otherwise, hurt=False)

    def test_ambush(self, monster):
        before = dict(plain(**PLENTY).having(small=31).fighting(monster.id).stock)
        game = ambushed(plain(**PLENTY), monster.id)
        assert game.ask.key == "turn"
        if monster.ambush:
            check_blow(game, before, monster.ambush.effect, hurt=False)
        else:
            assert game.stock == before

    def test_weakness_reward_and_trick(self, monster):
        game, weakness = plain(**PLENTY).fighting(monster.id), monster.weakness
        before = dict(game.stock)
        dealt = game.do(f"weakness:{weakness.id}").last("deal")
        assert dealt["paid"] == weakness.cost
        assert dealt["health"] + dealt["armour"] == (
            monster.health + monster.armour - weakness.effect.wounds - weakness.effect.pierce - weakness.effect.breaks
        )
        assert game.told().deal(f"weakness:{weakness.id}").barred == "spent"

        game = plain(**PLENTY).fighting(monster.id)
        assert moved(game.winning(), before) == monster.reward
        assert monster.slain in game.lines()

        game = plain(**PLENTY | {"metal": 9}).before(monster.id).play("face").having(food=9)
        before = dict(game.stock)
        assert ("trick" in game.kinds()) == bool(monster.trick)
        if monster.trick:
            assert moved(game.play("trick"), before) == net({}, monster.trick.cost)
