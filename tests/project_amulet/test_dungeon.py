import pytest

from rules.project_amulet.level import Monster
from tests.project_amulet.driver import HERE, staged

WIN = (20, 1)


def waited(game, rounds):
    for _round in range(rounds):
        game.once("wait")
    return game


@pytest.mark.parametrize(("d4", "change"), [(1, 5), (2, -5), (3, -5), (4, -5)])
def test_poison_is_ale_on_a_1(d4, change):
    game = staged().item("poison").having(health=20).dice(boon=[d4]).order("take:jug")
    assert game.hero().health == 20 + change


def test_poison_is_what_a_12_on_the_contents_table_brings():
    assert staged().cards.pack.tables.dungeon.contents[12] == ("poison",)


def test_one_mimic_in_four_is_treasure_and_the_rest_have_speed_6_for_their_first_attack():
    lucky = staged().item("mimic").dice(boon=[1]).order("take:chest")
    assert (lucky.level.monsters, lucky.hero().gold) == ([], lucky.cards.finds["treasure"].amount)
    game = staged().item("mimic").dice(boon=[2], attack=[1]).order("take:chest").once("fight:mimic")
    assert [part["theirs"][1] for part in game.parts("contest")] == [6, 2]
    assert game.level.monsters[0].full == 10


def test_a_thing_can_be_studied_once_and_a_queue_will_not_take_what_proves_a_bane():
    game = staged().item("poison").dice(contest=WIN).order("study:jug", "take:jug")
    assert (game.parts("take"), game.offered()[0]) == ([], "take:poison")
    game = staged().item("ale").dice(contest=WIN).order("study:jug", "take:jug")
    assert game.parts("take")[0]["find"] == "ale"
    game = staged().item("poison").dice(contest=[1, 20]).order("study:jug")
    assert game.offered() == ["take:jug", "wait"]


def test_a_trap_hurts_and_holds_until_a_contest_is_won():
    game = staged().item("snare").item("gold", (0, 0)).dice(boon=[3], harm=[4], contest=[1, 20, *WIN])
    assert game.order("take:sigil", "take:gold").hero().trapped == "snare"
    game.order("take:gold")
    assert ([part["free"] for part in game.parts("struggle")], game.hero().gold) == ([False, True], 50)


def test_a_ward_melts_the_rooms_locks_and_adds_armor():
    game = staged().item("ward").way("north", "locked", lock=2).order("take:sigil")
    assert "go:north" in game.offered()
    assert game.swarm().dice(contest=[5, 10]).once("fight:ghosts").parts("hurt")[0]["armor"] == 2


def test_a_thirteenth_key_or_potion_cannot_be_picked_up_and_nothing_can_be_handed_over():
    game = staged("warrior", "elf").item("key").item("potion").item("food").having(keys=6, potions=5)
    game.order("loot").order("wait", seat="p2")
    assert (game.hero().keys + game.hero().potions, [item.look for item in game.level.rooms[HERE].items]) == (
        12,
        ["potion"],
    )
    assert "no more" in game.reads("take the potion", "p1").text
    assert "handed over" in game.reads("give a key to the elf", "p1").text


def entered(game, *, size, exits, types=(), before=5):
    """Walks north into a new room, with enough rooms behind for a Stair to be found."""
    for slot, card in list(zip((8, 9, 10, 11), ("pump", "weir", "mill", "well"), strict=True))[: before - 1]:
        game.room(slot, card)
    plan = game.cards.pack.tables.dungeon
    faces = [plan.sizes.index(size), 0, plan.exits.index(exits), *map(plan.exit_types.index, types)]
    game.way("north").having(cell=(2, 0))
    return game.way("west").dice(layout=[face + 1 for face in faces]).order("go:north").level.rooms[1]


def test_a_level_3_lock_has_6_health_and_anyone_can_pick_it():
    game = staged(depth=3, levels=4)
    (door,) = [way for way in entered(game, size=3, exits=2, types=["locked"]).exits if way.kind == "locked"]
    game.level.swarms, game.level.monsters = {}, []
    game.dice(lock=[4, 1, 1]).order(f"pick:{door.side}")
    assert (door.lock, [part["left"] for part in game.parts("pick")], game.hero().room) == (6, [2, 1, 0], door.to)


def test_a_key_opens_one_lock_for_good():
    game = staged().room(1, "pump", entered=False).way("north", "locked", lock=6).having(keys=1).order("unlock:north")
    assert (game.hero().keys, game.hero().room, game.offered()[0]) == (0, 1, "go:south")


def test_a_secret_door_is_found_by_a_contest_and_hides_a_hoard():
    game = staged()
    (wall,) = [way for way in entered(game, size=3, exits=2, types=["secret"]).exits if way.kind == "secret"]
    game.level.swarms, game.level.monsters = {}, []
    game.dice(contest=[1, 20, *WIN], contents=[1], layout=[1, 1, 1, 1]).order(f"search:{wall.side}")
    assert [part["found"] for part in game.parts("search")] == [False, True]
    assert [item.look for item in game.level.rooms[wall.to].items] == ["chest", "food"]


@pytest.mark.parametrize(
    ("size", "types", "boss"),
    [(5, ["stair"], True), (4, ["stair"], False), (5, ["stair", "arch"], False), (5, ["arch"], False)],
)
def test_two_exits_a_stair_and_size_5_bring_a_mini_boss(size, types, boss):
    game = staged()
    room = entered(game, size=size, exits=len(types) + 1, types=types)
    assert (room.size, room.stair is not None) == (size, "stair" in types)
    assert any(monster.card in game.cards.bosses for monster in game.level.monsters) == boss


def test_the_last_stair_is_guarded_and_opens_only_to_the_amulet():
    game = staged(levels=1)
    entered(game, size=3, exits=2, types=["stair"])
    assert (game.level.monsters.pop().card in game.cards.bosses, "stair" in game.offered()) == (True, False)
    game.order("take:amulet").order("stair")
    assert game.table.game.result(game.state)["ending"] == "won"


def test_a_stair_gives_10_and_the_party_goes_down_together_with_its_fallen():
    game = (
        staged("warrior", "elf", "wizard")
        .fitted(stair=(1, 1))
        .having(health=20)
        .having("p3", status="fallen", health=0)
    )
    game.state.flow.stack[-1] = game.state.flow.opened(game.state.flow.stack[-1], ["p1", "p2"])
    game.order("stair").once("wait", seat="p2")
    assert (game.hero().health, game.level.depth, game.ask.seats) == (30, 1, ("p2",))
    game.order("stair", seat="p2")
    assert (game.level.depth, game.hero("p3").health, game.ask.seats) == (2, 10, ("p1", "p2", "p3"))


def three_stairs(roll):
    game = staged().fitted(stair=(1, 1)).room(0, "pump", stair=(0, 0)).room(1, "weir", stair=(0, 0))
    return game.dice(stair=[roll]).order("stair")


def test_three_stairs_make_a_d4_and_a_1_is_the_treasure_level():
    assert three_stairs(1).last("stair_luck") == {"found": 3, "sides": 4, "roll": 1}
    assert [(game.level.stratum == "vaults", game.level.depth) for game in map(three_stairs, (1, 4))] == [
        (True, 1),
        (False, 2),
    ]
    assert not staged().fitted(stair=(1, 1)).order("stair").all("stair_luck")


def test_a_treasure_level_throws_the_party_out_when_its_time_is_up():
    game = three_stairs(1)
    assert waited(game, game.cards.pack.tables.treasure_actions - 1).level.stratum == "vaults"
    assert (waited(game, 1).level.depth, game.level.closes, len(game.all("thrown_out"))) == (2, None, 1)


def test_gold_earns_a_life_and_the_next_costs_more():
    game = staged(lives=0).item("gold")
    game.having(gold=game.cards.gold_for_a_life - 1).order("take:gold")
    assert (game.state.lives, game.table.view(None).next_life_at) == (1, 3 * game.cards.gold_for_a_life)


def test_a_generator_adds_one_monster_every_10_rounds_and_never_past_full():
    game = staged().room(0, "pump").swarm(health=10, slot=0, full=14).generator(slot=0)
    healths = [waited(game, rounds).level.swarms[0].health for rounds in (9, 1, 9, 1, 10)]
    assert (game.cards.monsters["ghosts"].health, healths) == (3, [10, 13, 13, 14, 14])


def test_a_walled_generator_can_only_be_shot():
    game = staged().generator(castle="walled").having(potions=1)
    assert game.offered() == ["shoot:generator", "wait"]


def gallery(*heroes, **generator):
    game = staged(*heroes).room(1, "pump", entered=False).way("north", "hole").swarm(health=10, slot=1, full=40)
    return game.generator(slot=1, faces=HERE, **generator) if generator else game


def test_one_hero_at_a_time_can_shoot_through_a_murder_hole_in_safety():
    game = gallery("elf", "wizard").dice(attack=[6]).having(cell=(2, 0)).having("p2", cell=(2, 0))
    game.order("snipe:ghosts").order("snipe:ghosts", seat="p2")
    assert (game.level.swarms[1].health, game.parts("contest"), game.parts("shot", "p2")) == (4, [], [])
    assert (game.ask.seats, game.offered("p2")) == (("p2",), ["wait", "follow:elf"])


@pytest.mark.parametrize(("castle", "can"), [("against_hole", True), ("in_range", True), ("out_of_range", False)])
def test_a_generator_beyond_a_hole_can_be_shot_if_it_is_in_range(castle, can):
    assert ("siege" in gallery(castle=castle).offered()) == can


def test_a_generator_against_a_hole_breeds_into_the_heroes_room_unless_someone_blocks_it():
    assert waited(gallery(castle="against_hole"), 10).level.swarms[HERE].health == 3
    game = gallery("elf", castle="against_hole").having(cell=(2, 0))
    for _queue in range(4):
        game.order("block")
    assert (HERE in game.level.swarms, game.level.swarms[1].health) == (False, 13)
    assert game.swarm().once("block").parts("contest")[0]["own"][1] == 0


def test_a_wraith_drifts_after_heroes_but_one_behind_a_murder_hole_fools_it():
    game = waited(staged().room(1, "pump").way("north").monster("wraith", slot=1), 6)
    assert (game.level.monsters[0].room, game.last("drifted")["side"]) == (HERE, "north")
    game = gallery().room(2, "weir").way("east", slot=1).monster("wraith", (0, 0), slot=1)
    assert waited(game, 18).level.monsters == [Monster("wraith", 1, (1, 2), 100, 100)]


def test_swarms_grow_with_depth_and_with_the_party():
    def full(*heroes, depth):
        game = staged(*heroes, depth=depth, levels=9).generator().dice(contest=WIN * 9)
        game.level.generators[HERE].due = 1
        for seat in game.ask.seats:
            game.once("wait", seat=seat)
        return game.level.swarms[HERE].full

    assert full("elf", depth=1) < full("elf", depth=3) < full("elf", "wizard", depth=3)
