from collections import Counter

import pytest

from snowcastle.rules.arena.messages import EnemyKilled, EnemySpawned
from snowcastle.rules.engine.schedule import WaveCleared, WaveStarted
from snowcastle.rules.lanes import forecast
from snowcastle.rules.lanes.messages import CreepArrived, CreepsOnSale, IncomePaid
from tests.rules.helpers import of
from tests.rules.lanes.scenes import KINDS, STRIP, Scene


def sent(events, sender):
    return [each for each in of(CreepArrived, events) if each.sender == sender]


def test_waves_come_every_thirty_seconds_even_if_the_last_is_still_alive():
    scene = Scene()
    assert scene.wait_for(WaveStarted) == pytest.approx(30, abs=0.02)
    assert scene.wait_for(WaveStarted) == 30
    assert [running.number for running in scene.state.schedule.running] == [1, 2]


def test_income_is_paid_before_the_enemies_come():
    names = [type(event) for event in Scene().next_wave()]
    assert names[1:4] == [WaveStarted, IncomePaid, IncomePaid]
    assert CreepArrived in names


def test_every_member_gets_sixty_and_a_share_of_what_the_teams_enemies_earn():
    scene = Scene(2, 2)
    assert [player.gold for player in scene.players] == [150] * 4
    scene.buy(0, "creeps", "gingerbread", times=4)
    scene.next_wave()
    assert [player.gold for player in scene.players] == [216, 210, 216, 210]


def test_bought_enemies_march_on_the_rival_in_every_later_wave():
    scene = Scene()
    scene.buy(0, "creeps", "snowman_small", times=2)
    for _ in range(2):
        arrivals = sent(scene.next_wave(), 0)
        assert [(each.enemy, each.team) for each in arrivals] == [("snowman_small", 1)] * 2


def test_enemies_come_out_at_the_tops_of_the_lanes_evenly():
    scene = Scene()
    scene.buy(0, "creeps", "gingerbread", times=7)
    scene.buy(0, "creeps", "snowman_small", times=4)
    scene.skip_to(29.9)
    lanes = Counter()
    for _ in range(16 * 60):
        for arrival in of(CreepArrived, scene.send()):
            enemy = scene.teams[arrival.team].arena.enemies[arrival.id]
            assert enemy.y < STRIP.sentry_line
            lanes[arrival.team, STRIP.lane_at(enemy.x)] += 1
    assert [lanes[1, lane] for lane in range(3)] == [4, 4, 4]


def test_an_army_is_dealt_evenly_among_the_living_rivals():
    scene = Scene(4, 1)
    scene.buy(0, "creeps", "gingerbread", times=7)
    scene.buy(0, "creeps", "snowman_small", times=5)
    assert Counter(each.team for each in sent(scene.next_wave(), 0)) == {1: 4, 2: 4, 3: 4}
    scene.topple(2)
    assert Counter(each.team for each in sent(scene.next_wave(), 0)) == {1: 6, 3: 6}


def test_an_odd_enemy_visits_the_rivals_in_turn():
    scene = Scene(3, 1)
    scene.buy(0, "creeps", "gingerbread")
    assert {sent(scene.next_wave(), 0)[0].team for _ in range(2)} == {1, 2}


def test_no_two_enemies_share_an_id_across_teams():
    scene = Scene(4, 2)
    ids = [each.id for _ in range(2) for each in of(EnemySpawned, scene.next_wave())]
    assert len(set(ids)) == len(ids) == 16


@pytest.mark.parametrize(
    ("minute", "kind", "strength"),
    [
        (0.5, "gingerbread", 1),
        (3, "gnome", 1),
        (6, "golem", 1),
        (9, "papa_gnome", 1),
        (9.5, "papa_gnome", 1.3),
        (11, "papa_gnome", 1.3**4),
    ],
)
def test_each_player_faces_one_free_enemy_of_the_newest_tier(minute, kind, strength):
    scene = Scene(2, 3)
    scene.skip_to(minute * 60 - 1)
    events = scene.next_wave()
    assert Counter(each.team for each in sent(events, None)) == {0: 3, 1: 3}
    for enemy in scene.teams[0].arena.enemies.values():
        assert enemy.kind in (kind, "gnome"), "Papa Gnome spills them"
        assert enemy.max_health == pytest.approx(KINDS[enemy.kind].health * strength)
        assert enemy.damage == pytest.approx(KINDS[enemy.kind].damage * strength)


def test_new_enemies_are_announced_as_they_go_on_sale():
    scene = Scene()
    scene.skip_to(179)
    assert of(CreepsOnSale, scene.next_wave()) == [CreepsOnSale(("gnome", "snowman"))]
    assert not of(CreepsOnSale, scene.next_wave())


def test_the_forecast_is_what_comes():
    scene = Scene(3, 2)
    scene.buy(1, "creeps", "gingerbread", times=5)
    scene.buy(2, "creeps", "snowman_small", times=3)
    scene.buy(2, "tomes", "menace")
    expected = forecast.forecast(scene.game, scene.teams[0]).enemies
    health = sum(each.number * each.health for each in forecast.work(scene.game, scene.teams[0]))
    scene.next_wave()
    enemies = scene.teams[0].arena.enemies.values()
    assert Counter(enemy.kind for enemy in enemies) == expected
    assert sum(enemy.max_health for enemy in enemies) == pytest.approx(health)


def test_a_wave_is_cleared_once_every_team_has_killed_its_share():
    scene = Scene()
    scene.next_wave()
    for seat in (0, 1):
        (enemy,) = scene.teams[seat].arena.enemies.values()
        scene.game.arenas[seat].physics.place(enemy, -96, 60)
        scene.put(seat, -96, 130)
        events = scene.hold(seat, throw=True) + scene.play(4)
        assert of(EnemyKilled, events)
        assert bool(of(WaveCleared, events)) == (seat == 1)
