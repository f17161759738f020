import math

import pytest

from snowcastle.rules.coop.messages import Buy
from snowcastle.ui.coop.play.friends import draw_friends
from tests.rules.coop.scenes import SHOP
from tests.ui.coop.grounds import Drawn
from tests.ui.coop.play.sofa import Scene, show


@pytest.mark.parametrize(
    ("facing", "pose"), [(0, "run"), (-math.pi / 2, "run_up"), (math.pi / 2, "run_down")]
)
def test_a_pet_faces_where_it_runs(desk, facing, pose):
    scene = Scene()
    scene.send(*(Buy(0, name) for name in SHOP.pets))
    show(desk, scene)
    for pet in scene.state.pets.values():
        pet.doing, pet.facing = "walk", facing
    draw_friends(desk.screen.stage, lag=0)
    drawn = Drawn(desk.app.world)
    assert all(f"friends/{name}.{pose}" in drawn for name in SHOP.pets)
