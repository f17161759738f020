"""The view keeps what matters in sight, and out from under the HUD."""

import pytest

from snowcastle.rules.defender.hexes import CASTLE, Hex
from snowcastle.rules.defender.state import CASTLE_PIECE, Tile
from snowcastle.ui.defender.board.projection import pixels
from snowcastle.ui.defender.play.hud.hand import HEIGHT
from snowcastle.ui.defender.play.hud.readouts import BAR_HEIGHT
from tests.ui.defender.scenes import FAR, NEAR, ROAD_END, begin, hex_spot, on_hud


def test_the_board_slides_out_from_under_the_open_shop_and_back(driver):
    begin(driver)
    before = hex_spot(driver, FAR)
    driver.tap("u")
    driver.wait(1)
    assert hex_spot(driver, FAR)[0] < driver.find("Swift Towers")[0] - 90 < before[0]
    driver.tap("u")
    driver.wait(1)
    assert hex_spot(driver, FAR) == pytest.approx(before)


def test_a_tile_laid_at_the_foot_of_the_screen_comes_clear_of_the_hand(driver):
    screen = begin(driver)
    screen.session.camera.pan(0, hex_spot(driver, ROAD_END)[1] - 272)
    driver.wait(0.1)
    driver.drag(driver.find("Straight"), hex_spot(driver, ROAD_END))
    driver.wait(1)
    assert hex_spot(driver, ROAD_END)[1] + 40 < driver.app.hud.height - HEIGHT


def test_a_run_whose_road_outgrows_the_view_opens_with_its_far_end_in_sight(driver):
    south = [Tile(Hex(1, row), "straight", (1, 4)) for row in range(1, 10)]
    start = [Tile(CASTLE, CASTLE_PIECE, (5,)), Tile(NEAR, "curve", (2, 4))]
    screen = begin(driver, "battlefield", tiles=start + south)
    _, y = on_hud(driver, pixels(*screen.game.world.board.spawn_points[0].place))
    assert BAR_HEIGHT < y < driver.app.hud.height - HEIGHT
