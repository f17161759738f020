from snowcastle.rules.lanes.waves import might
from snowcastle.ui.kit import quads
from snowcastle.ui.lanes.field.menace import draw_menace
from tests.ui.drawn import Drawn
from tests.ui.lanes.scenes import match


def skulls(desk, game, team):
    desk.app.world.take()
    draw_menace(desk.app.world, game, game.state.teams[team], lag=0)
    return Drawn(desk.app.world).rows("lanes/menace")


def test_only_the_creeps_that_a_tome_toughened_bear_a_skull(desk):
    game = match(desk)
    arena = game.arenas[1]
    arena.spawn(-50, "gnome", (-90, 90), toughness=might(game, 0, 1))
    assert not skulls(desk, game, 1)

    game.state.teams[0].tomes["menace"] = 1
    sent = arena.spawn(-51, "gnome", (0, 90), toughness=might(game, 0, 1))
    game.state.schedule.waves_started = 21
    assert might(game, None, 20) > 1
    arena.spawn(-52, "gnome", (90, 90), toughness=might(game, None, 20))
    (skull,) = skulls(desk, game, 1)
    assert abs(skull[quads.X] - sent.x) < 8
    assert not skulls(desk, game, 0)

    sent.doing = "hide"
    assert not skulls(desk, game, 1)


def test_a_horde_bears_only_a_few_skulls(desk):
    game = match(desk)
    game.state.teams[0].tomes["menace"] = 1
    for index in range(30):
        game.arenas[1].spawn(-50 - index, "gnome", (0, 40 + index), toughness=might(game, 0, 1))
    assert len(skulls(desk, game, 1)) == 9
