import pytest

from snowcastle.bots.lanes import new_bot
from snowcastle.bots.lanes.plans import PLANS
from snowcastle.rules.arena.messages import HeroHurt
from snowcastle.rules.lanes import stalls
from snowcastle.rules.lanes.messages import Bought, Buy, HeroDied, Join, Refused
from snowcastle.runs.run import Run
from tests.rules.helpers import of
from tests.rules.lanes.scenes import CONTENT, Scene


def play(scene, name, seconds):
    run = Run(scene.game, {0: new_bot(name, scene.game, 0)})
    return [event for _ in range(round(seconds * 60)) for event in run.tick()]


@pytest.mark.parametrize("name", [name for name in PLANS if name != "statue"])
def test_a_bot_shops_and_guards_its_hearth_with_legal_commands(name):
    scene = Scene()
    scene.buy(1, "creeps", "gingerbread", times=6)
    events = play(scene, name, 89)
    assert of(Bought, events)
    assert of(Refused, events) + [each for each in of(HeroDied, events) if each.seat == 0] == []
    assert scene.players[0].stats.kills == 14


@pytest.mark.parametrize(("name", "family"), [("greedy", "biter"), ("rusher", "spitter")])
def test_a_plan_sends_its_own_family_of_enemies(name, family):
    scene = Scene()
    play(scene, name, 5)
    assert {CONTENT.creeps[kind].family for kind in scene.teams[0].army} == {family}


@pytest.mark.parametrize(("name", "gears_up"), [("safe", True), ("greedy", False)])
def test_the_safe_bot_arms_itself_against_a_wave_that_the_greedy_one_risks(name, gears_up):
    scene = Scene()
    scene.teams[1].army = {"snowman_small": 15, "gingerbread": 15}
    scene.players[0].kit.weapon = "rifle"
    play(scene, name, 5)
    assert bool(scene.players[0].stats.spent_on_items) == gears_up


@pytest.mark.parametrize(
    ("sent", "weapon"), [("golem", "rifle"), ("snowman_big", "shotgun"), ("snowman", "avalanche")]
)
def test_a_bot_picks_the_weapon_that_answers_the_rivals_army(sent, weapon):
    scene = Scene()
    scene.teams[1].army, scene.players[0].gold = {sent: 8}, 1200
    play(scene, "skilled", 5)
    assert scene.hero().weapon == weapon


@pytest.mark.parametrize(("mittens", "first"), [("bare", "mittens"), ("leather", "ice_balls")])
def test_an_outgunned_bot_buys_ice_balls_only_once_lasting_gear_is_dear(mittens, first):
    scene = Scene()
    player = scene.players[0]
    scene.teams[1].army, player.gold = {"papa_gnome": 30}, 2000
    player.kit.weapon, player.kit.mittens = "launcher", mittens
    scene.teams[0].tomes = {"damage": 4, "recharge": 4}
    scene.hero().max_health = 1250
    assert of(Bought, play(scene, "skilled", 2))[0].ware == first


@pytest.mark.parametrize(("x", "heavy_lane"), [(-110, 2), (110, 0)])
def test_a_bot_sends_its_heaviest_kind_where_the_rival_is_not_and_the_next_far_from_it(
    x, heavy_lane
):
    scene = Scene()
    scene.teams[0].army = {"golem": 2, "gnome": 3, "snowman": 1}
    scene.players[0].gold = 0
    scene.put(1, x, 200)
    scene.target(0, 60, team=1)
    play(scene, "statue", 29)  # it aims only while it is at the stalls
    assert scene.teams[0].aims.items() >= {"golem": heavy_lane, "gnome": 2 - heavy_lane}.items()


def test_a_skilled_bot_dodges_icicles_that_the_statue_takes():
    hits = {}
    for name in ("skilled", "statue"):
        scene = Scene()
        scene.players[0].gold, scene.teams[1].charge = 0, 1.0
        scene.send(Buy(1, "tomes", "icicles"))
        hits[name] = len(of(HeroHurt, play(scene, name, 6)))
    assert hits["skilled"] <= 1 < 3 <= hits["statue"]


def test_the_statue_shops_and_throws_and_never_steers():
    scene = Scene()
    events = play(scene, "statue", 50)
    assert of(Bought, events)
    assert scene.players[0].stats.kills == 1
    assert stalls.in_market(scene.game, 0)


def test_a_bot_leaves_the_aims_to_a_person_on_its_team():
    scene = Scene(2, 2)
    scene.send(Join(2))
    scene.teams[0].army = {"golem": 2, "gnome": 2}
    play(scene, "skilled", 5)
    assert scene.teams[0].aims == {}


def test_a_bot_walks_to_the_stalls_before_it_buys():
    scene = Scene()
    scene.put(0, -96, 50)
    assert not of(Bought, play(scene, "skilled", 2))
    assert of(Bought, play(scene, "skilled", 4))


def test_the_idle_bot_does_nothing():
    scene = Scene()
    play(scene, "idle", 45)
    assert (scene.players[0].gold, scene.players[0].stats.kills) == (210, 0)


def test_a_bot_lets_go_of_a_seat_that_a_person_has_taken():
    scene = Scene()
    scene.send(Join(0))
    assert play(scene, "skilled", 3) == []
