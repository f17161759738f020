import pytest

from snowcastle.bots.lanes import new_bot
from snowcastle.bots.lanes.plans import PLANS
from snowcastle.rules.lanes.messages import Bought, HeroDied, Join, Refused
from snowcastle.runs.run import Run
from tests.rules.helpers import of
from tests.rules.lanes.scenes import CONTENT, Scene


def play(scene, name, seconds):
    run = Run(scene.game, {0: new_bot(name, scene.game, 0)})
    return [event for _ in range(round(seconds * 60)) for event in run.tick()]


@pytest.mark.parametrize("name", PLANS)
def test_a_bot_shops_and_guards_its_hearth_with_legal_commands(name):
    scene = Scene()
    scene.buy(1, "creeps", "gingerbread", times=6)
    events = play(scene, name, 85)
    assert of(Bought, events)
    assert of(Refused, events) + [each for each in of(HeroDied, events) if each.seat == 0] == []
    assert scene.players[0].stats.kills == 14


@pytest.mark.parametrize(("name", "family"), [("greedy", "biter"), ("rusher", "spitter")])
def test_a_plan_sends_its_own_family_of_enemies(name, family):
    scene = Scene()
    play(scene, name, 5)
    assert {CONTENT.creeps[kind].family for kind in scene.teams[0].army} == {family}


@pytest.mark.parametrize(("name", "weapon"), [("safe", "mittens"), ("greedy", "hand")])
def test_the_safe_bot_arms_itself_against_a_wave_that_the_greedy_one_risks(name, weapon):
    scene = Scene()
    scene.buy(1, "creeps", "snowman_small", times=10)
    play(scene, name, 5)
    assert scene.hero().weapon == weapon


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
