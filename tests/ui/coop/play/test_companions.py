import itertools
import math

import pytest

from snowcastle.render import quads
from snowcastle.rules.arena import combat
from snowcastle.rules.coop import waves
from snowcastle.rules.coop.messages import Buy, RetryWave
from tests.rules.coop.scenes import SHOP
from tests.ui.coop.play.scenes import Scene, show
from tests.window.drawn import Drawn


@pytest.fixture
def scene(driver):
    scene = Scene()
    scene.send(*(Buy(0, name) for name in SHOP.pets))
    show(driver, scene)
    for _ in range(8):
        drawn(driver)
        driver.wait(0.1)
    return scene


def drawn(driver):
    driver.screen.draw()
    driver.app.hud.take()
    return Drawn(driver.app.world)


def all_pets_show(driver, pose):
    picture = drawn(driver)
    return all(f"friends/{name}.{pose}" in picture for name in SHOP.pets)


def test_a_pet_faces_where_it_runs_and_does_its_trick(driver, scene):
    ways = ((0, ""), (-math.pi / 2, "_up"), (math.pi / 2, "_down"))
    for (activity, pose), (facing, side) in itertools.product(
        (("walk", "move"), ("trick", "attack")), ways
    ):
        for pet in scene.state.pets.values():
            pet.activity, pet.facing = activity, facing
        assert all_pets_show(driver, pose + side)


def test_pets_bought_together_sit_side_by_side(driver, scene):
    picture = drawn(driver)
    rows = [picture.rows(f"friends/{name}.idle_down")[0] for name in SHOP.pets]

    lefts = sorted(row[quads.X] for row in rows)

    assert min(right - left for left, right in itertools.pairwise(lefts)) > 12


def test_pets_flinch_with_their_owner_and_lie_down_until_they_are_thawed(driver, scene):
    waves.start(scene.game)
    owner = scene.game.hero(0)
    combat.hurt_hero(scene.game.arena, owner, 1e9)
    driver.wait(0.1)
    assert all_pets_show(driver, "hurt_down")

    driver.wait(1)
    assert all_pets_show(driver, "defeat")

    combat.heal_hero(owner, 10)
    assert not all_pets_show(driver, "defeat")


def test_the_whole_family_slumps_when_the_game_is_lost_and_gets_up_to_try_again(driver, scene):
    waves.start(scene.game)
    scene.state.outcome = "lost"
    driver.wait(0.5)
    assert all_pets_show(driver, "defeat")
    assert driver.screen.stage.pookie("defeat") in drawn(driver)
    assert f"look/{driver.screen.stage.arena_view.looks[0]} defeat down plain" in drawn(driver)

    scene.send(RetryWave())
    driver.wait(0.1)
    assert f"look/{driver.screen.stage.arena_view.looks[0]} defeat down plain" not in drawn(driver)
