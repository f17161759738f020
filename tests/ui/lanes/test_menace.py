import pytest

from snowcastle.render import quads
from snowcastle.rules.lanes.armies import strength
from snowcastle.ui.lanes.field.menace import draw_menace
from tests.ui.lanes.scenes import match
from tests.window.drawn import Drawn

pytestmark = pytest.mark.usefixtures("pseudo_language")


def skulls(driver, game, team):
    driver.app.world.take()
    draw_menace(driver.app.world, game, game.state.teams[team], lag=0)
    return Drawn(driver.app.world).rows("lanes/menace")


def test_only_the_enemies_that_a_tome_toughened_bear_a_skull(driver):
    game = match(driver)
    arena = game.arenas[1]
    arena.spawn(-50, "gnome", (-90, 90), toughness=strength(game, 0, 1))
    assert not skulls(driver, game, 1)

    game.state.teams[0].tomes["menace"] = 1
    sent = arena.spawn(-51, "gnome", (0, 90), toughness=strength(game, 0, 1))
    arena.spawn(-53, "gnome", (90, 120), toughness=game.content.rules.waves.aimed_strength)
    game.state.schedule.waves_started = 21
    assert strength(game, None, 20) > 1
    arena.spawn(-52, "gnome", (90, 90), toughness=strength(game, None, 20))
    (skull,) = skulls(driver, game, 1)
    assert abs(skull[quads.X] - sent.x) < 8
    assert not skulls(driver, game, 0)

    sent.activity = "hide"
    assert not skulls(driver, game, 1)


def test_a_horde_bears_only_a_few_skulls(driver):
    game = match(driver)
    game.state.teams[0].tomes["menace"] = 1
    for index in range(30):
        game.arenas[1].spawn(-50 - index, "gnome", (0, 40 + index), toughness=strength(game, 0, 1))
    assert len(skulls(driver, game, 1)) == 9
