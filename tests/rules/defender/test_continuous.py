import numpy as np
import pytest

from snowcastle.rules.defender import forecast, ore, queries
from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.messages import (
    BuildMine,
    BuildTower,
    EnemyKilled,
    EnemySpawned,
    EscapeOpened,
    Hold,
    Leave,
    ObjectiveMet,
    OpenEscape,
    PlaceLure,
    PlacePiece,
    SkipGuide,
    TilesEnergized,
)
from snowcastle.rules.engine import WaveStarted
from tests.rules.defender.scenes import CONTENT, SITE, STRAIGHT, Scene
from tests.rules.helpers import saved_and_loaded


@pytest.fixture(scope="module")
def long_run():
    """Ten minutes with no towers, and two ways in."""
    scene = Scene("continuous")
    scene.lay("fork", (3, 0), (0, 2, 4))
    scene.run(600)
    return scene


def spawns(scene, start, end):
    return [
        (moment, event)
        for moment, event in scene.log
        if isinstance(event, EnemySpawned) and start <= moment < end
    ]


@pytest.mark.parametrize(
    ("moment", "gap"), [(0, 1.99), (120, 1.15), (180, 0.72), (240, 0.3), (500, 0.3)]
)
def test_the_gap_between_spawns_shrinks_for_four_minutes(long_run, moment, gap):
    (first, _), (second, _), *_ = spawns(long_run, moment, moment + 5)
    assert second - first == pytest.approx(gap, abs=0.025)


def test_health_grows_by_its_base_each_minute_and_speed_each_five(long_run):
    bases = {"goblin": (10, 2.0), "flyer": (10, 2.6), "cart": (20, 1.2)}
    for moment, event in spawns(long_run, 0, 600):
        health, speed = bases[event.enemy]
        assert event.health == pytest.approx(health * (1 + moment / 60))
        assert event.speed == pytest.approx(speed * (1 + moment / 300))


@pytest.mark.parametrize(
    ("start", "end", "flyers", "carts"), [(0, 30, 0, 0), (30, 300, 0.25, 0), (300, 600, 0.25, 0.15)]
)
def test_flyers_begin_at_30_seconds_and_carts_at_5_minutes(long_run, start, end, flyers, carts):
    kinds = [event.enemy for _, event in spawns(long_run, start, end)]
    shares = [kinds.count(kind) / len(kinds) for kind in ("flyer", "cart")]
    assert shares == pytest.approx([flyers, carts], rel=0.15)


def test_one_clock_serves_all_spawn_points_at_random(long_run):
    places = [event.place for _, event in spawns(long_run, 300, 600)]
    assert len(places) == 1000
    assert places.count(places[0]) == pytest.approx(500, abs=50)


def test_a_pulse_passes_every_30_seconds_and_every_third_brings_energy(long_run):
    assert np.diff(long_run.times(WaveStarted)) == pytest.approx(30, abs=0.02)
    assert long_run.game.wave == 21
    assert long_run.times(TilesEnergized) == [90, 180, 270, 360, 450, 540]


def test_the_pulse_drives_bounties_lures_camps_and_bosses():
    scene = Scene("continuous", road=3)
    scene.skip_to(60)
    scene.lay("camp", (4, 0))
    scene.do(PlaceLure(SITE))
    scene.run(29.9)
    scene.slay_all()
    assert {kill.gold for kill in scene.events(EnemyKilled)} == {14, 15}
    assert {event.source for event in scene.spawned()} == {"wave"}
    scene.run(10)
    assert [len(scene.spawned(source=each)) for each in ("lure", "camp", "boss")] == [7, 6, 1]
    (boss,) = scene.spawned("boss")
    assert (boss.health, boss.speed) == pytest.approx((375, 1.716), rel=0.001)


def test_hard_spawns_half_as_often_again():
    scene = Scene("continuous", difficulty="hard")
    scene.skip_to(240)
    scene.run(29.9)
    assert len(scene.spawned()) == 150


def test_escape_opens_at_five_minutes_whatever_the_objective():
    scene = Scene("continuous", objective="slay")
    scene.skip_to(270)
    assert "until 5:00" in scene.refusal(Leave())
    scene.run_until(EscapeOpened)
    assert scene.game.seconds == 300
    scene.run(1)
    scene.do(Leave())
    assert (scene.game.outcome, sum(scene.game.report()["ore"].values())) == ("escaped", 0)


@pytest.mark.parametrize(
    ("objective", "done"),
    [("hold_out", 300), ("gather", 15), ("defeat", 250), ("expand", 12), ("slay", 1)],
)
def test_each_objective_opens_the_escape_and_pays_for_something_in_the_lab(objective, done):
    patches = {Hex(1, 0): "iron", Hex(2, 0): "gems"}
    scene = Scene("continuous", objective=objective, ore=patches)
    scene.do(*map(BuildMine, patches))
    for q in range(3, 15):
        scene.lay("straight", (q, 0))
    while not scene.events(ObjectiveMet):
        assert scene.refusal(Leave())
        scene.run(5)
        scene.slay_all()
    assert queries.objective_progress(scene.world).done == done
    scene.do(Leave())
    paid = ore.payout(CONTENT, scene.state)
    reward = {kind: paid[kind] - scene.state.ore[kind] for kind in paid}
    assert any(reward[upgrade.ore] >= upgrade.cost for upgrade in CONTENT.lab.values())


def test_the_cheat_needs_its_flag():
    scene = Scene("continuous")
    assert "--cheats" in scene.refusal(OpenEscape())
    scene.state.cheats = True
    scene.do(OpenEscape(), Leave())
    assert scene.game.outcome == "escaped"


def test_building_while_paused_moves_nothing():
    scene = Scene("continuous")
    scene.run(5)
    before = saved_and_loaded(scene.state)
    scene.step(BuildTower("arrow", SITE, 0), Hold())
    assert (scene.state.tick, scene.state.horde) == (300, before.horde)
    assert len(scene.state.towers) == 1


def test_the_guide_holds_the_clock_and_the_purse_until_two_towers_stand():
    scene = Scene("continuous")
    scene.state.guided = True
    scene.build("arrow")
    scene.run(5)
    assert scene.game.seconds == 0
    assert scene.refusal(PlacePiece("straight", Hex(3, 0), STRAIGHT)) == "Build 2 towers first."
    assert scene.refusal(SkipGuide()) is None
    scene.build("cannon", slot=1)
    scene.run(5)
    assert scene.game.seconds == 5


def test_the_air_warning_sounds_while_any_road_would_let_flyers_through():
    scene = Scene("continuous")
    scene.run(1)
    scene.build("cannon")
    assert forecast.weak_in_the_air(scene.world)
    scene.build("arrow", Hex(2, 0))
    assert not forecast.weak_in_the_air(scene.world)
    scene.lay("fork", SITE, (0, 2, 5))
    assert forecast.weak_in_the_air(scene.world)


def test_the_air_warning_returns_as_flyers_toughen():
    scene = Scene()
    assert not forecast.weak_in_the_air(scene.world)
    scene.build("arrow")
    scene.build("arrow", slot=1)
    scene.state.schedule.waves_started = 2
    assert not forecast.weak_in_the_air(scene.world)
    scene.state.schedule.waves_started = 8
    assert forecast.weak_in_the_air(scene.world)


def test_only_a_new_zone_is_warned_of():
    scene = Scene("continuous", road=3)
    assert queries.new_zone(scene.world, Hex(3, -1)) is None
    assert queries.new_zone(scene.world, Hex(4, 0)) == 2
    scene.lay("straight", (4, 0))
    assert queries.new_zone(scene.world, Hex(5, 0)) is None


def test_each_kill_is_counted_on_the_tile_where_it_happened():
    scene = Scene("continuous")
    scene.build("cannon", Hex(2, 0))
    scene.run(20)
    board = scene.world.board
    assert board.tile(SITE).kills == 0
    assert board.tile(Hex(2, 0)).kills == len(scene.events(EnemyKilled)) > 0
