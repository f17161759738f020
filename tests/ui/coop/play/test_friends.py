import itertools
import math

import pytest

from snowcastle.rules.arena import combat
from snowcastle.rules.coop import waves
from snowcastle.rules.coop.messages import Buy, RetryWave
from snowcastle.ui.kit import quads
from tests.rules.coop.scenes import SHOP
from tests.ui.coop.play.sofa import Scene, show
from tests.ui.drawn import Drawn


@pytest.fixture
def scene(desk):
    scene = Scene()
    scene.send(*(Buy(0, name) for name in SHOP.pets))
    show(desk, scene)
    for _ in range(8):
        drawn(desk)
        desk.wait(0.1)
    return scene


def drawn(desk):
    desk.screen.draw()
    desk.app.hud.take()
    return Drawn(desk.app.world)


def all_pets_show(desk, pose):
    picture = drawn(desk)
    return all(f"friends/{name}.{pose}" in picture for name in SHOP.pets)


def test_a_pet_faces_where_it_runs_and_does_its_trick(desk, scene):
    ways = ((0, ""), (-math.pi / 2, "_up"), (math.pi / 2, "_down"))
    for (doing, pose), (facing, side) in itertools.product(
        (("walk", "move"), ("trick", "attack")), ways
    ):
        for pet in scene.state.pets.values():
            pet.doing, pet.facing = doing, facing
        assert all_pets_show(desk, pose + side)


def test_pets_bought_together_sit_side_by_side(desk, scene):
    picture = drawn(desk)
    rows = [picture.rows(f"friends/{name}.idle_down")[0] for name in SHOP.pets]

    lefts = sorted(row[quads.X] for row in rows)

    assert min(right - left for left, right in itertools.pairwise(lefts)) > 12


def test_pets_flinch_with_their_owner_and_lie_down_until_they_are_thawed(desk, scene):
    waves.start(scene.game)
    owner = scene.game.hero(0)
    combat.hurt_hero(scene.game.arena, owner, 1e9)
    desk.wait(0.1)
    assert all_pets_show(desk, "hurt_down")

    desk.wait(1)
    assert all_pets_show(desk, "defeat")

    combat.heal_hero(owner, 10)
    assert not all_pets_show(desk, "defeat")


def test_the_whole_family_slumps_when_the_game_is_lost_and_gets_up_to_try_again(desk, scene):
    waves.start(scene.game)
    scene.state.outcome = "lost"
    desk.wait(0.5)
    assert all_pets_show(desk, "defeat")
    assert desk.screen.stage.pookie("defeat") in drawn(desk)
    assert f"look/{desk.screen.stage.arena_view.looks[0]} defeat down" in drawn(desk)

    scene.send(RetryWave())
    desk.wait(0.1)
    assert f"look/{desk.screen.stage.arena_view.looks[0]} defeat down" not in drawn(desk)
