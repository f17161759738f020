import math

from snowcastle.rules.coop import building, cannons
from snowcastle.setups import RunOptions
from snowcastle.setups.coop import new_run
from snowcastle.ui.coop.gunners import saddles


def test_a_gunner_sits_behind_the_cannon_whichever_way_it_points():
    game = new_run(RunOptions("coop")).game
    base = building.place(game, "cannon", (4, 3))
    assert saddles(game.state) == {}

    cannons.mount(game, game.hero(1), base.id)
    game.state.cannons[base.id].aim = 0
    assert saddles(game.state)[1].x < base.x

    game.state.cannons[base.id].aim = math.pi
    assert saddles(game.state)[1].x > base.x
