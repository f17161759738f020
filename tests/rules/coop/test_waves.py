from collections import Counter

import pytest

from snowcastle.rules.arena.messages import EnemySpawned
from snowcastle.rules.coop import queries
from snowcastle.rules.coop.messages import (
    Build,
    Buy,
    CoinsEarned,
    EnemyIntroduced,
    Refund,
    RetryWave,
    SetDifficulty,
)
from tests.rules.coop.scenes import CONTENT, Scene, wave_of
from tests.rules.helpers import of


def lose(scene):
    scene.topple_keep()
    scene.wait_for(lambda: scene.game.outcome == "lost")


def test_the_opening_grace_waits_for_both_to_hold_heart():
    scene = Scene()
    scene.hold(0, heart=True)
    scene.play(100)
    assert scene.game.wave == 0
    assert not of(CoinsEarned, scene.hold_hearts())
    assert scene.game.wave == 1


def test_later_graces_run_out_and_cutting_one_short_pays():
    scene = Scene(wave_of(), wave_of(), wave_of())
    scene.hold_hearts()
    scene.beat_wave()
    assert scene.wait_for(lambda: scene.game.wave == 2) == pytest.approx(20, abs=0.05)
    scene.beat_wave()
    assert [coins.reason for coins in of(CoinsEarned, scene.hold_hearts())] == ["early"]


def test_enemies_drop_coins_into_the_shared_purse_and_are_introduced_once():
    scene = Scene(wave_of("gnome", 3), coins=0)
    events = scene.hold_hearts() + scene.beat_wave()
    assert scene.state.coins == 3 * CONTENT.enemies["gnome"].bounty
    assert of(EnemyIntroduced, events) == [EnemyIntroduced("gnome")]


def test_the_preview_says_who_comes_from_where():
    scene = Scene(wave_of("golem", 2, approach="west"))
    (arrival,) = queries.preview(scene.game)
    assert (arrival.approach, arrival.enemies) == ("west", {"golem": 2})
    scene.hold_hearts()
    scene.play(3)
    assert [enemy.x < -480 for enemy in scene.state.arena.enemies.values()] == [True, True]


def test_papas_gnomes_hold_the_wave_up():
    scene = Scene(wave_of("papa_gnome"))
    spawns = of(EnemySpawned, scene.hold_hearts() + scene.play(12))
    assert Counter(spawn.source for spawn in spawns) == {"wave": 1, "boss": 3}
    assert scene.state.schedule.enemies_left == 4
    assert queries.boss(scene.game).kind == "papa_gnome"


def test_a_retry_returns_to_an_untimed_grace_in_which_purchases_can_still_be_undone():
    scene = Scene(wave_of(), wave_of("golem", 3))
    scene.hold_hearts()
    scene.beat_wave()
    scene.send(Build(0, "wall", (5, 0)), Buy(0, "bear"))
    before = scene.state.coins, queries.preview(scene.game), scene.game.keep.health
    for _ in range(2):
        scene.hold_hearts()
        scene.game.arena.remove_structure(scene.game.building_at((5, 0)))
        lose(scene)
        scene.send(RetryWave())
        scene.play(25)
        assert (scene.state.coins, queries.preview(scene.game), scene.game.keep.health) == before
    assert (scene.game.outcome, scene.game.wave, scene.state.arena.enemies) == (None, 1, {})
    assert scene.game.refusal(Refund(0, "bear")) is None


def test_a_retry_does_not_repeat_the_press_that_started_the_wave():
    scene = Scene()
    scene.hold_hearts()
    lose(scene)
    events = scene.send(RetryWave()) + scene.play(2)
    assert [type(event).__name__ for event in events] == ["WaveRetried"]


def test_difficulty_changes_only_between_waves_and_outlasts_a_retry():
    scene = Scene(wave_of(), difficulty="hard")
    (hard,) = of(EnemySpawned, scene.hold_hearts())
    assert scene.game.refusal(SetDifficulty("cosy"))
    lose(scene)
    scene.send(SetDifficulty("cosy"), RetryWave())
    (cosy,) = of(EnemySpawned, scene.hold_hearts())
    assert cosy.health < CONTENT.arena.enemies["snowman"].health < hard.health


def test_the_easiest_difficulty_that_a_wave_was_played_on_is_remembered():
    scene = Scene(wave_of(), wave_of(), wave_of())
    for difficulty, easiest in (("hard", "hard"), ("cosy", "cosy"), ("normal", "cosy")):
        scene.send(SetDifficulty(difficulty))
        scene.hold_hearts()
        scene.beat_wave()
        assert scene.state.easiest == easiest


@pytest.mark.parametrize(
    ("retried", "battered", "hearts"), [(0, 0, 3), (1, 0, 2), (0, 1, 2), (1, 1, 1)]
)
def test_a_won_level_earns_one_to_three_hearts(retried, battered, hearts):
    scene = Scene(wave_of())
    scene.hold_hearts()
    if retried:
        lose(scene)
        scene.send(RetryWave())
        scene.hold_hearts()
    if battered:
        scene.enemy("golem", 85, 0, strength=4)
        scene.play(2.5)
    assert queries.hearts(scene.game) == 0
    scene.beat_wave()
    assert (scene.game.outcome, queries.hearts(scene.game)) == ("won", hearts)


def test_endless_goes_on_and_grows():
    scene, health = Scene(wave_of(), endless=True), []
    for _ in range(5):
        spawns = of(EnemySpawned, scene.hold_hearts() + scene.beat_wave())
        health.append(sum(spawn.health for spawn in spawns))
    assert scene.game.outcome is None
    assert health[0] < health[2] < health[4]
    assert any(scene.game.content.enemies[name].boss for name in scene.state.met)
