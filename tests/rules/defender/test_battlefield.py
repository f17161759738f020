from collections import Counter

import pytest

from snowcastle.rules.defender import forecast
from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.messages import (
    BonusPaid,
    BuyUpgrade,
    CastleHit,
    CloseShop,
    EnemyKilled,
    Leave,
    PlaceLure,
    ShopOpened,
    StartWave,
    TilesEnergized,
    VictoryWon,
)
from snowcastle.rules.engine import SubwaveStarted, WaveCleared, WaveStarted
from tests.rules.defender.scenes import RICH, SITE, Scene


def figures(scene, enemy, source):
    """The count, health, speed and bounty of those that came."""
    came = scene.spawned(enemy, source)
    bounty = {event.id: event.gold for event in scene.events(EnemyKilled)}
    (alike,) = {(round(one.health, 6), round(one.speed, 6), bounty[one.id]) for one in came}
    return len(came), *alike


@pytest.mark.parametrize(
    ("wave", "goblins", "flyers", "carts"),
    [
        (1, (5, 10, 2.0, 10), None, None),
        (2, (7, 15, 2.1, 12), None, None),
        (3, (9, 20, 2.2, 14), (1, 20, 2.86, 15), (1, 40, 1.32, 12)),
        (5, (13, 30, 2.4, 18), (2, 30, 3.12, 15), (1, 60, 1.44, 12)),
        (6, (15, 35, 2.5, 20), (2, 35, 3.25, 15), (2, 70, 1.5, 12)),
        (15, (33, 80, 3.4, 38), (7, 80, 4.42, 15), (5, 160, 2.04, 12)),
    ],
)
def test_what_each_wave_brings(wave, goblins, flyers, carts):
    scene = Scene()
    scene.fight_wave(wave)
    for enemy, expected in [("goblin", goblins), ("flyer", flyers), ("cart", carts)]:
        assert (figures(scene, enemy, "wave") if scene.spawned(enemy) else None) == expected
    assert [event.subwave for event in scene.events(SubwaveStarted)] == [1, 2][: 1 + bool(flyers)]


def test_every_spawn_point_gets_the_full_count():
    scene = Scene()
    scene.lay("fork", (3, 0), (0, 2, 4))
    scene.fight_wave(3)
    places = Counter(event.place for event in scene.spawned(source="wave"))
    assert list(places.values()) == [11, 11]


@pytest.mark.parametrize(("difficulty", "count", "gold"), [("cosy", 7, 16), ("hard", 10, 10)])
def test_difficulty_changes_numbers_and_bounties(difficulty, count, gold):
    scene = Scene(difficulty=difficulty)
    scene.fight_wave(2)
    assert figures(scene, "goblin", "wave") == (count, 15, 2.1, gold)


def test_a_cart_spills_three_quick_weak_goblins():
    scene = Scene()
    scene.fight_wave(3)
    assert figures(scene, "goblin", "cart") == (3, 10, 2.42, 14)


def test_a_goblin_walks_2_units_a_second_and_takes_one_life():
    scene = Scene()
    assert scene.world.board.spawn_points[0].length == 92.5
    scene.step(StartWave())
    scene.run_until(CastleHit)
    assert scene.game.seconds == pytest.approx(46.25, abs=0.05)
    assert (scene.state.lives, scene.state.gold) == (RICH - 1, RICH)


@pytest.mark.parametrize(("wave", "bonus"), [(1, 50), (2, 60), (7, 110)])
def test_the_bonus_and_the_shop_come_3_seconds_after_a_clear(wave, bonus):
    scene = Scene()
    scene.fight_wave(wave)
    assert scene.state.gold - RICH == bonus + sum(kill.gold for kill in scene.events(EnemyKilled))
    assert scene.times(BonusPaid) == scene.times(ShopOpened)
    assert scene.times(ShopOpened)[0] - scene.times(WaveCleared)[0] == pytest.approx(3, abs=0.02)


def test_the_shop_stops_the_clock_and_then_the_build_phase_lasts_30_seconds():
    scene = Scene()
    scene.run(40)
    assert not scene.events(WaveStarted)
    scene.fight_wave()
    opened = scene.game.seconds
    scene.run(40)
    assert scene.game.seconds == opened
    scene.do(CloseShop())
    assert scene.run_until(WaveStarted).wave == 2
    assert scene.game.seconds - opened == pytest.approx(30, abs=0.02)


def test_leaving_and_shopping_wait_for_the_end_of_the_wave():
    scene = Scene()
    scene.state.ore["iron"] = 5
    scene.step(StartWave())
    assert "between waves" in scene.refusal(Leave())
    assert "between waves" in scene.refusal(BuyUpgrade("swift_towers"))
    scene.run_until(ShopOpened)
    scene.do(BuyUpgrade("swift_towers"), Leave())
    assert scene.game.outcome == "escaped"


def test_wave_15_is_a_victory_and_the_player_may_go_on():
    scene = Scene()
    scene.fight_wave(14)
    assert not scene.events(VictoryWon)
    scene.fight_wave()
    assert scene.events(VictoryWon)
    scene.fight_wave()
    scene.do(Leave())
    assert (scene.game.outcome, scene.game.wave) == ("won", 16)


@pytest.mark.parametrize(
    ("ring", "health", "speed", "bosses"),
    [
        (3, 10, 2.0, []),
        (4, 15, 2.2, [150]),
        (6, 15, 2.2, [150]),
        (7, 20, 2.4, [150, 200]),
        (9, 20, 2.4, [150, 200]),
        (10, 25, 2.6, [150, 200, 250]),
        (14, 25, 2.6, [150, 200, 250]),
    ],
)
def test_the_furthest_piece_sets_the_zone_and_each_zone_has_one_boss(ring, health, speed, bosses):
    scene = Scene()
    for q in range(3, ring + 1):
        scene.lay("straight", (q, 0))
    scene.fight_wave()
    assert figures(scene, "goblin", "wave") == (5, health, speed, 10)
    scene.fight_wave()
    assert [boss.health for boss in scene.spawned("boss")] == pytest.approx(bosses)


def test_a_boss_takes_the_longest_road_and_pays_200_gold_and_3_of_each_ore():
    scene = Scene(road=3)
    scene.lay("fork", SITE, (0, 2, 5))
    scene.lay("dead_end", (4, 0), (2,))
    scene.fight_wave(3)
    assert figures(scene, "boss", "boss") == (1, 300, 1.452, 200)
    assert scene.spawned("boss")[0].place == pytest.approx(Hex(4, 0).centre)
    assert scene.state.ore == {"iron": 3, "gems": 3, "florpus": 3, "adamantite": 3}


def test_a_camp_bursts_every_wave():
    scene = Scene()
    scene.lay("camp", SITE)
    scene.fight_wave()
    assert figures(scene, "goblin", "camp") == (3, 7, 1.7, 10)
    scene.fight_wave()
    assert len(scene.spawned(source="camp")) == 3 + 4


def test_a_lure_draws_once_for_double_gold():
    scene = Scene()
    assert "away from the castle" in scene.refusal(PlaceLure(Hex(0, 0)))
    assert scene.do(PlaceLure(SITE)) == -75
    assert "One lure at a time" in scene.refusal(PlaceLure(Hex(2, 0)))
    scene.fight_wave(2)
    scene.fight_wave()
    assert figures(scene, "goblin", "lure") == (5, 15, 2.1, 24)
    assert scene.spawned(source="lure")[0].place == pytest.approx(SITE.centre, abs=0.01)
    assert scene.refusal(PlaceLure(SITE)) is None


def test_risky_investment_speeds_enemies_and_raises_bounties():
    scene = Scene()
    scene.state.ore["florpus"] = 8
    scene.do(BuyUpgrade("risky_investment"), BuyUpgrade("risky_investment"))
    scene.fight_wave()
    assert figures(scene, "goblin", "wave") == (5, 10, 2.4, 14)


def test_the_preview_is_what_then_comes():
    scene = Scene(road=3)
    scene.lay("camp", (4, 0))
    scene.do(PlaceLure(SITE))
    scene.state.schedule.waves_started = 5
    promised = forecast.next_wave(scene.world).incoming
    scene.fight_wave()
    came = Counter((one.enemy, one.source, one.health) for one in scene.spawned())
    assert {(one.build.enemy, one.source, one.build.health): one.count for one in promised} == {
        key: count for key, count in came.items() if key[1] != "cart"
    }


def test_every_third_wave_charges_one_to_three_bare_hexes_near_the_road():
    counts = set()
    for seed in range(12):
        scene = Scene(seed=seed, ore={Hex(3, 0): "iron", Hex(2, 1): "gems"})
        scene.fight_wave(2)
        assert not scene.state.energized
        scene.fight_wave()
        (spike,) = scene.events(TilesEnergized)
        counts.add(len(spike.tiles))
        for at in spike.tiles:
            assert at not in [(0, 0), (1, 0), (2, 0), (3, 0), (2, 1)]
            assert min(at.steps_to(SITE), at.steps_to(Hex(2, 0))) <= 2
    assert counts == {1, 2, 3}
