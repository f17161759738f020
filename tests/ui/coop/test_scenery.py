import pytest

from snowcastle.render import quads
from snowcastle.render.canvas import GROUND
from snowcastle.render.colours import INK
from snowcastle.rules.coop.maps import lay_out
from snowcastle.storage.coop_content import load_content
from snowcastle.ui.coop.map_looks import look_named, shared_looks
from snowcastle.ui.coop.scenery import Scenery
from tests.ui.coop.scenes import quiet_game
from tests.window.drawn import Drawn

PLANS = load_content().maps
MAPS = {name: lay_out(PLANS, name) for name in PLANS}


def draw(world, game, scenery=None):
    (scenery or Scenery(game.state.level, game.map)).draw(world, game.state)


@pytest.mark.parametrize("name", MAPS)
def test_fairy_lights_hang_between_real_posts(name):
    posts = {prop.at for prop in MAPS[name].props}
    assert {end for string in look_named(name).strings for end in string} <= posts


def glow_rows(world):
    rows = world.take()
    return rows[(rows[:, quads.DEPTH] == GROUND) & (rows[:, quads.GLOW] == 1)]


def test_a_map_with_its_keep_off_centre_fills_the_widest_view(driver):
    app, game = driver.app, quiet_game(map="parade")
    draw(app.world, game)
    x, y = game.map.middle
    pixels = app.renderer.photograph(app.world, x - 960, y - 380, 1920, 760)[..., :3]
    assert (pixels == INK).all(axis=2).mean() < 0.02


def test_dusk_falls_slowly_in_a_wave_and_lights_the_lamps(driver):
    world, game = driver.app.world, quiet_game()
    scenery = Scenery(game.state.level, game.map)
    brightness, lamplight = [], []
    for seconds, in_wave in ((1, False), (1, True), (9, True), (9, False)):
        scenery.update(seconds, in_wave)
        world.lamps.clear()
        draw(world, game, scenery)
        brightness.append(sum(world.lighting.ambient))
        lamplight.append(sum(lamp.power for lamp in world.lamps))
    assert brightness[0] == brightness[3] > brightness[1] > brightness[2]
    assert lamplight[0] == lamplight[3] == 0 < lamplight[1] < lamplight[2]


def test_a_level_with_limited_sight_is_dark_on_any_map(driver):
    draw(driver.app.world, quiet_game(sight=100))
    assert driver.app.world.lighting == shared_looks().night.day


def test_a_lantern_makes_way_for_a_building(driver):
    def lanterns(game):
        draw(driver.app.world, game)
        return len(Drawn(driver.app.world).rows("scenery/lantern"))

    assert lanterns(quiet_game(("wall", (2, 4)))) == lanterns(quiet_game()) - 1


def test_a_house_turns_see_through_while_a_hero_is_behind_it(driver):
    game = quiet_game(map="village")
    x, y = next(prop.at for prop in game.map.props if prop.sprite == "house_a")
    faintest = []
    for game.hero(0).x, game.hero(0).y in ((x, y + 36), (x, y - 36)):
        draw(driver.app.world, game)
        faintest.append(
            min(row[quads.ALPHA] for row in Drawn(driver.app.world).rows("scenery/house_a"))
        )
    assert faintest[0] == 1
    assert faintest[1] < 0.7


@pytest.mark.parametrize("name", MAPS)
def test_christmas_trees_stand_only_where_something_blocks_the_way(name):
    blockers = {prop.at for prop in MAPS[name].props if prop.radius}
    assert set(look_named(name).festive) <= blockers


def test_the_lights_on_the_ground_come_on_once_and_then_never_change(driver):
    world, game = driver.app.world, quiet_game()
    scenery, alphas = Scenery(game.state.level, game.map), []
    for seconds in (0, 1.5, 1.5):
        scenery.update(seconds, in_wave=True)
        draw(world, game, scenery)
        alphas.append({row[quads.ALPHA] for row in glow_rows(world)})
    assert alphas == [set(), {1}, {1}]
