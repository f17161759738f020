"""Laying pieces and working towers, mines and lures."""

from snowcastle.rules.defender.hexes import CASTLE, Hex
from snowcastle.rules.defender.state import CASTLE_PIECE, Patch, Tile
from snowcastle.ui.defender.board.sites import ore_place
from tests.ui.defender.scenes import (
    ALL_TOWERS,
    FAR,
    NEAR,
    ROAD_END,
    begin,
    build,
    hex_spot,
    on_hud,
    skip,
    slot_spot,
)
from tests.window.drawn import Drawn


def test_a_piece_is_picked_turned_and_laid_with_two_clicks(driver):
    screen = begin(driver)
    driver.click_on("Curve")
    driver.move_mouse(*hex_spot(driver, ROAD_END))
    assert screen.team[0].planner.layout("curve") == (0, 2)
    driver.click(*hex_spot(driver, ROAD_END), button=5)
    driver.click(*hex_spot(driver, ROAD_END))
    assert screen.game.world.board.tile(ROAD_END).edges == (2, 4)
    assert screen.game.state.gold == 950
    assert driver.sees("15s")
    assert all(driver.heard(sound) for sound in ("card_pick", "tile_turn", "tile_place"))


def test_a_ghost_says_why_it_is_refused_and_a_drop_there_costs_nothing(driver):
    screen = begin(driver)
    driver.drag(driver.find("Straight"), hex_spot(driver, Hex(2, -1)))
    assert driver.sees("It must join a road")
    assert driver.heard("menu_refuse")
    driver.move_mouse(*hex_spot(driver, Hex(0, 0)))
    assert driver.sees("The castle cannot be replaced")
    assert (len(screen.game.state.tiles), screen.game.state.gold) == (3, 1000)
    driver.click(*hex_spot(driver, FAR), button=3)
    assert screen.team[0].planner.held is None


def test_a_tower_held_where_there_is_no_slot_shows_as_its_icon(driver):
    screen = begin(driver)
    driver.click_on("Towers")
    driver.click_on("Arrow")
    driver.move_mouse(*hex_spot(driver, Hex(2, -1)))
    screen.draw()
    driver.app.hud.take()
    assert "defender_towers/arrow_icon" in Drawn(driver.app.world)


def test_a_card_dropped_on_the_hud_is_not_played_on_the_board_behind_it(driver):
    screen = begin(driver)
    screen.session.camera.pan(0, hex_spot(driver, ROAD_END)[1] - driver.find("Camp")[1])
    screen.session.camera.pan(hex_spot(driver, ROAD_END)[0] - driver.find("Camp")[0], 0)
    driver.drag(driver.find("Straight"), driver.find("Camp"))
    assert screen.team[0].planner.at == ROAD_END
    assert len(screen.game.state.tiles) == 3


def test_the_ghost_warns_of_a_refund_and_of_a_new_zone(driver):
    screen = begin(driver)
    build(driver, "Cannon", FAR)
    driver.tap("2")
    driver.move_mouse(*hex_spot(driver, FAR))
    assert driver.sees("100 gold back")
    driver.tap("1")
    driver.click(*hex_spot(driver, ROAD_END))
    driver.tap("2", "Right", "Down")
    assert screen.team[0].planner.at == Hex(4, 0)
    assert driver.sees("Zone 2: a boss")
    driver.tap("Return")
    driver.wait(0.2)
    assert driver.sees("Its boss comes next wave")


def test_the_tower_panel_upgrades_retargets_and_sells(driver):
    state = begin(driver).game.state
    build(driver, "Arrow", FAR)
    skip(driver, 12)
    driver.click(*slot_spot(driver, FAR))
    tower = state.towers[0]
    assert tower.damage > 0
    assert driver.sees(f"Dealt {tower.damage:.0f} · Kills {tower.kills}")
    assert driver.sees("Damage 5 → 8")
    driver.click_on("Upgrade: 120")
    driver.click_on("Target: First")
    assert (tower.level, tower.targeting) == (2, "last")
    driver.click_on("Sell: +110")
    assert not state.towers
    assert not driver.sees("Target")


def test_only_unlocked_towers_are_in_the_build_menu(driver):
    state = begin(driver).game.state
    driver.click(*slot_spot(driver, NEAR))
    assert driver.sees("Cannon")
    assert "Tesla" not in driver.words()
    driver.tap("Escape", "n")
    assert driver.sees("Unlock the Tesla tower in the Lab")

    state = begin(driver, holdings=ALL_TOWERS).game.state
    build(driver, "Tesla", NEAR)
    assert state.towers[0].kind == "tesla"


def test_a_mine_is_built_from_its_ore_and_counts_down(driver):
    screen = begin(driver, patches=[Patch(FAR, "gems")])
    driver.click(*on_hud(driver, ore_place(screen.game.world, FAR)))
    driver.click_on("Mine")
    skip(driver, 29)
    driver.wait(1.5)
    assert screen.game.state.ore["gems"] == 1
    assert "+1" in driver.words()
    assert driver.heard("ore")


def test_building_while_paused_passes_no_time_and_can_be_undone(driver):
    state = begin(driver).game.state
    driver.tap("space")
    paused_at = state.tick
    driver.tap("z", "Return", "l", "Return")
    assert (len(state.towers), state.tiles[2].lure, state.gold) == (1, True, 825)
    driver.click_on("Undo")
    driver.tap("BackSpace")
    assert (state.tick, state.gold) == (paused_at, 1000)


def test_a_pad_steps_from_hex_to_hex_and_then_from_slot_to_slot(driver):
    planner = begin(driver).team[0].planner
    pad = driver.plug_in_pad()
    pad.tap("left", "right")
    assert (planner.at, planner.slot) == (ROAD_END, None)
    pad.tap("left", "a")
    assert (planner.at, planner.slot) == (FAR, 0)
    pad.tap("left")
    assert (planner.at, planner.slot) == (NEAR, 1)
    pad.tap("b", "rightshoulder", "rightshoulder")
    assert (planner.slot, planner.held.name) == (None, "curve")
    before = planner.layout("curve")
    pad.tap("x")
    assert planner.layout("curve") != before


def test_a_tower_on_an_energized_tile_is_overcharged_with_a_fanfare(driver):
    begin(driver, energized=[FAR])
    driver.click(*slot_spot(driver, FAR))
    assert driver.sees("Damage 7.5 · Range 9.6")
    driver.click_on("Arrow")
    assert driver.heard("power_up")


def test_a_panel_closes_when_its_tile_is_taken_back(driver):
    state = begin(driver, "battlefield").game.state
    driver.tap("1", "Return")
    driver.click(*slot_spot(driver, ROAD_END))
    assert driver.sees("Cannon")
    driver.click_on("Undo")
    assert len(state.tiles) == 3
    assert not driver.sees("Cannon")


def test_a_piece_turns_away_from_a_new_zone_by_itself(driver):
    tiles = [
        Tile(CASTLE, CASTLE_PIECE, (5,)),
        Tile(NEAR, "straight", (2, 5)),
        Tile(FAR, "curve", (0, 2)),
    ]
    begin(driver, tiles=tiles)
    driver.tap("2", "Return")
    world = driver.screen.game.world
    assert len(world.state.tiles) == 4
    assert [at.ring for at in world.board.frontier] == [3]


def test_a_piece_taken_on_a_laid_tile_goes_to_the_roads_end_until_it_is_moved_back(driver):
    planner = begin(driver).team[0].planner
    driver.tap("Up", "Down")
    planner.at = FAR
    driver.tap("2")
    assert planner.at == ROAD_END
    planner.at = FAR
    driver.tap("4")
    assert planner.at == FAR
