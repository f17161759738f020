import math

from snowcastle.rules.coop.castle import pieces
from snowcastle.rules.coop.towers import riding
from snowcastle.runs.coop import new_run
from snowcastle.runs.options import RunOptions
from snowcastle.ui.coop.riders import rider_poses


def test_a_gunner_sits_behind_the_cannon_whichever_way_it_points():
    game = new_run(RunOptions("coop")).game
    base = pieces.place(game, "cannon", (4, 3))
    assert rider_poses(game) == {}

    riding.mount(game, game.hero(1), base)
    game.state.towers[base.id].aim = 0
    assert rider_poses(game)[1].x < base.x

    game.state.towers[base.id].aim = math.pi
    assert rider_poses(game)[1].x > base.x
