import pytest

from tests.project_amulet.driver import HERE, staged

WIN = (20, 1)


def test_nothing_happens_until_everyone_has_declared_and_then_actions_alternate():
    game = staged("warrior", "elf").swarm().dice(contest=WIN * 6).order("fight:ghosts")
    assert (game.state.round, game.all("action"), game.ask.seats) == (0, [], ("p2",))
    game.order("shoot:ghosts", "fight:ghosts", seat="p2")
    assert [(data["round"], data["seat"], data["parts"][-1]["part"]) for data in game.all("action")] == [
        *((1, "p1", "melee"), (1, "p2", "shot")),
        *((2, "p1", "melee"), (2, "p2", "melee")),
        *((3, "p1", "melee"), (3, "p2", "melee")),
    ]


def test_everyones_queue_stops_when_someone_is_swarmed():
    game = staged("warrior", "wizard").swarm().dice(contest=[*WIN, *WIN, 1, 20, *WIN])
    game.order("fight:ghosts").order("shoot:ghosts", seat="p2")
    assert (game.state.round, game.ask.seats, game.hero("p2").halt) == (2, ("p1", "p2"), "swarmed")


def test_a_queue_stops_when_its_target_dies_and_the_rest_can_be_taken_up_again():
    game = staged().way("north").generator().dice(attack=[8])
    game.level.generators[HERE].health = 8
    game.order("shoot:generator", "go:north")
    assert (game.state.round, game.hero().cell, game.level.generators) == (1, (2, 2), {})
    assert game.reads("again").args == {"order": "go:north"}


def test_a_queue_stops_when_a_new_threat_shows():
    game = staged().item("mimic", (2, 1)).item("gold").dice(boon=[2]).order("take:chest", "take:gold")
    assert (game.state.round, game.hero().halt, game.hero().gold) == (1, "threat", 0)


def test_a_hero_whose_queue_has_run_out_is_asked_alone_while_the_others_keep_theirs():
    game = staged("warrior", "elf").way("north").once("wait").order("go:north", seat="p2")
    assert (game.state.round, game.ask.seats, game.hero("p2").queue) == (1, ("p1",), ("go:north",))


def corridor():
    return staged().room(6, "pump").room(7, "weir", stair=(2, 2)).way("east").way("east", slot=6)


def test_a_walk_through_cleared_rooms_is_one_order_that_costs_every_step():
    game = corridor().order("room:weir")
    assert (game.hero().room, game.state.round, len(game.all("ordered"))) == (7, 2 + 1 + 2 + 1, 1)


def test_a_walk_stops_at_a_room_with_monsters_and_goes_round_it_if_it_can():
    assert corridor().swarm(slot=6).order("room:weir").hero().room == 6
    game = corridor().swarm(slot=6).room(1, "baths").room(2, "mill").room(3, "well")
    game.way("north").way("east", slot=1).way("east", slot=2).way("south", slot=3).order("room:weir")
    assert [part["room"] for part in game.parts("enter")] == ["baths", "mill", "well", "weir"]


def test_in_danger_a_walk_lasts_three_actions_like_any_queue():
    game = staged().way("north").swarm().dice(contest=[10, 9] * 3).order("go:north")
    assert (game.state.round, game.hero().cell) == (3, (2, 2))


def test_the_countdown_takes_1_from_everyone_every_10_actions_whatever_their_armor():
    game = staged("valkyrie", "elf")
    before = [hero.health for hero in game.state.heroes.values()]
    lost = []
    for _round in range(20):
        game.once("wait").once("wait", seat="p2")
        lost.append([was - hero.health for was, hero in zip(before, game.state.heroes.values(), strict=True)])
    assert lost == [[0, 0]] * 9 + [[1, 1]] * 10 + [[2, 2]]


def test_two_heroes_who_follow_each_other_still_use_up_time():
    game = staged("warrior", "elf").order("follow:elf").order("follow:warrior", seat="p2")
    assert (game.state.round, game.ask.seats) == (1, ("p1", "p2"))


def test_of_two_who_reach_for_one_thing_only_one_has_it():
    game = staged("warrior", "elf").item("key").order("take:key").order("take:key", seat="p2")
    assert (game.hero().keys, game.hero("p2").keys, len(game.parts("too_late", "p2"))) == (1, 0, 1)


@pytest.mark.parametrize(
    ("foe", "allowed"),
    [("barbarians", ["warrior", "elf", "wizard"]), ("wraith", ["elf", "wizard"]), ("rats", ["warrior", "wizard"])],
)
def test_the_keeper_picks_the_prey_within_each_monsters_tactics(foe, allowed):
    game = staged("warrior", "elf", "wizard").having(cell=(4, 4), health=20).having("p3", health=20)
    (game.monster if foe == "wraith" else game.swarm)(foe).dice(contest=WIN * 3)
    for seat in ("p1", "p2", "p3"):
        game.do("queue", seat, first=f"fight:{foe}", second="stop")
    assert (game.ask.seats, game.situation().choices("hunt", "prey")) == (("keeper",), allowed)
    game.do("hunt", prey="wizard")
    assert [len(game.parts("contest", seat)) for seat in ("p1", "p2", "p3")] == [0, 0, 1]


def test_a_mimic_goes_for_whoever_touched_it_or_the_next_nearest():
    game = staged("warrior", "elf", "wizard").item("mimic").having("p3", cell=(4, 4)).dice(boon=[2])
    game.order("take:chest").once("wait", seat="p2").once("wait", seat="p3")
    for seat in ("p1", "p2", "p3"):
        game.do("order", seat, order="fight:mimic")
    assert game.situation().choices("hunt", "prey") == ["warrior", "elf"]
