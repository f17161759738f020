import math

from snowcastle.rules.coop.castle import pieces
from snowcastle.rules.coop.state import Climb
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


def test_a_climber_goes_up_the_wall_and_comes_down_on_the_landing():
    game = new_run(RunOptions("coop")).game
    hero, poses = game.hero(0), []
    for progress in (0, 0.6, 1):
        game.state.players[0].climb = Climb((hero.x + 48, hero.y), progress)
        poses.append(rider_poses(game)[0])
    assert [pose.height for pose in poses] == [0, 20, 0]
    assert poses[0].x == hero.x < poses[1].x < poses[2].x == hero.x + 48
