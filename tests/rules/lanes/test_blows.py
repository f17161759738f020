import pytest

from snowcastle.rules.arena import combat
from snowcastle.rules.arena.messages import HeroHurt, Thrown
from snowcastle.rules.lanes.messages import (
    Aim,
    BlowBegan,
    BlowCharged,
    BlowFired,
    Buy,
    ThrowCapsule,
)
from tests.rules.helpers import of
from tests.rules.lanes.scenes import CONTENT, Scene

BLOWS = CONTENT.blows.kinds


def kill(scene, seat=0, kind="gnome"):
    combat.hurt_enemy(scene.game.arenas[seat], scene.enemy(kind, 96, 60, seat), 1e6, "hand", seat)
    return scene.send()


def fire(scene, blow):
    """From the second team's stalls."""
    scene.teams[1].charge = 1.0
    (fired,) = of(BlowFired, scene.send(Buy(1, "tomes", blow)))
    return fired


def test_only_kills_from_the_front_charge_a_blow_and_firing_spends_it():
    scene = Scene()
    kill(scene)
    assert (scene.teams[0].charge, scene.why_not(Buy(0, "tomes", "icicles"))) == (0, "not_charged")
    scene.put(0, 0, 80)
    assert of(BlowCharged, [event for _ in range(8) for event in kill(scene)]) == [BlowCharged(0)]
    assert scene.why_not(Buy(0, "tomes", "icicles")) == "not_at_stalls"
    scene.put(0, 0, 228)
    assert of(BlowFired, scene.send(Buy(0, "tomes", "icicles")))
    assert (scene.teams[0].charge, scene.players[0].gold) == (0, 150)


@pytest.mark.parametrize("behind_in", ["hearth", "income"])
def test_it_charges_twice_as_fast_for_a_team_that_is_far_behind(behind_in):
    scene = Scene()
    if behind_in == "hearth":
        scene.teams[0].hearth.health = 1000
    else:
        scene.teams[1].army = {"golem": 5}
    for seat in (0, 1):
        scene.put(seat, 0, 80)
        kill(scene, seat)
    assert scene.teams[0].charge == pytest.approx(2 * scene.teams[1].charge)


def test_a_blow_strikes_the_rival_that_leads():
    scene = Scene(3, 1)
    scene.teams[0].hearth.health -= 1
    assert fire(scene, "icicles").target == 2


@pytest.mark.parametrize("blow", BLOWS)
def test_a_blow_does_nothing_until_its_warning_is_over_and_then_ends(blow):
    scene = Scene()
    fire(scene, blow)
    assert not of(HeroHurt, scene.play(BLOWS[blow].warning_seconds - 0.1))
    assert len(of(BlowBegan, scene.play(BLOWS[blow].seconds + 1.2))) == 1
    assert scene.teams[0].hazards == []


@pytest.mark.parametrize(("x", "caught"), [(96, True), (20, False)])
def test_a_blizzard_finds_the_rivals_lane_and_stops_the_throws_of_whoever_stays(x, caught):
    scene = Scene()
    scene.put(0, 96, 80)
    assert fire(scene, "blizzard").lane == 2
    scene.put(0, x, 80)
    scene.hold(0, throw=True)
    scene.wait_for(BlowBegan)
    events = scene.play(3)
    assert (bool(of(HeroHurt, events)), bool(of(Thrown, events))) == (caught, not caught)


@pytest.mark.parametrize("moving", [False, True])
def test_icicles_hit_only_a_hero_who_stands_still(moving):
    scene = Scene()
    scene.put(0, -120, 165)
    fire(scene, "icicles")
    scene.wait_for(BlowBegan)
    events = scene.hold(0, move_x=float(moving)) + scene.play(2.6)
    assert len(of(HeroHurt, events)) == (0 if moving else 3)


def test_creeps_race_down_the_aimed_icy_lane_until_a_capsule_breaks_it():
    scene = Scene()
    scene.buy(0, "items", "capsule")
    scene.send(Aim(1, "icy_lane", 0))
    fire(scene, "icy_lane")
    scene.wait_for(BlowBegan)
    racing, walking = scene.enemy("golem", -96, 30), scene.enemy("golem", 96, 30)
    scene.play(3)
    assert racing.y - 30 > 1.7 * (walking.y - 30)
    scene.put(0, -125, 230)
    scene.send(ThrowCapsule(0))
    assert (racing.speed, scene.game.arenas[0].icy_cells) == (walking.speed, set())
