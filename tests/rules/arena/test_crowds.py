import numpy as np
import pytest

from tests.rules.arena.scenes import CAST, Scene


def work(scene):
    """What the physics has to solve in a tick: each body, and each pair that touches."""
    enemies = scene.state.enemies.values()
    places = np.array([complex(each.x, each.y) for each in enemies])
    radii = np.array([CAST.enemies[each.kind].radius for each in enemies])
    touching = abs(places - places[:, None]) < radii + radii[:, None]
    return (touching.sum() + len(places)) // 2


def piled_up(kind, count):
    scene = Scene()
    for index in range(count):
        scene.enemy(kind, 300 + index % 7, index % 5)
    return scene


def most_work(kind, count):
    scene, samples = piled_up(kind, count), []
    for _ in range(12):
        samples.append(work(scene))
        scene.play(0.25)
    return max(samples)


@pytest.mark.parametrize("kind", ["golem", "gingerbread"])
def test_ten_times_the_enemies_on_one_spot_are_at_most_fifteen_times_the_work(kind):
    few, some, many = (most_work(kind, count) for count in (10, 100, 1000))
    assert some <= 15 * few
    assert many <= 15 * some


def test_all_who_had_to_wait_come_in_the_end():
    scene = piled_up("golem", 40)
    assert scene.state.waiting
    scene.wait_for(lambda: len(scene.state.enemies) == 40, 20)
    assert not scene.state.waiting
