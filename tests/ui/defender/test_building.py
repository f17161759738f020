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
from tests.ui.drawn import Drawn


def test_a_piece_is_picked_turned_and_laid_with_two_clicks(desk):
    screen = begin(desk)
    desk.click_on("Curve")
    desk.move_mouse(*hex_spot(desk, ROAD_END))
    assert screen.builder.planner.layout("curve") == (0, 2)
    desk.click(*hex_spot(desk, ROAD_END), button=5)
    desk.click(*hex_spot(desk, ROAD_END))
    assert screen.game.world.board.tile(ROAD_END).edges == (2, 4)
    assert screen.game.state.gold == 950
    assert desk.sees("15s")
    assert all(desk.heard(sound) for sound in ("card_pick", "tile_turn", "tile_place"))


def test_a_ghost_says_why_it_is_refused_and_a_drop_there_costs_nothing(desk):
    screen = begin(desk)
    desk.drag(desk.find("Straight"), hex_spot(desk, Hex(2, -1)))
    assert desk.sees("It must join a road")
    assert desk.heard("menu_refuse")
    desk.move_mouse(*hex_spot(desk, Hex(0, 0)))
    assert desk.sees("The castle cannot be replaced")
    assert (len(screen.game.state.tiles), screen.game.state.gold) == (3, 1000)
    desk.click(*hex_spot(desk, FAR), button=3)
    assert screen.builder.planner.held is None


def test_a_tower_held_where_there_is_no_slot_shows_as_its_icon(desk):
    screen = begin(desk)
    desk.click_on("Towers")
    desk.click_on("Arrow")
    desk.move_mouse(*hex_spot(desk, Hex(2, -1)))
    screen.draw()
    desk.app.hud.take()
    assert "defender_towers/arrow_icon" in Drawn(desk.app.world)


def test_a_card_dropped_on_the_hud_is_not_played_on_the_board_behind_it(desk):
    screen = begin(desk)
    screen.lookout.pan(0, hex_spot(desk, ROAD_END)[1] - desk.find("Camp")[1])
    screen.lookout.pan(hex_spot(desk, ROAD_END)[0] - desk.find("Camp")[0], 0)
    desk.drag(desk.find("Straight"), desk.find("Camp"))
    assert screen.builder.planner.at == ROAD_END
    assert len(screen.game.state.tiles) == 3


def test_the_ghost_warns_of_a_refund_and_of_a_new_zone(desk):
    screen = begin(desk)
    build(desk, "Cannon", FAR)
    desk.tap("2")
    desk.move_mouse(*hex_spot(desk, FAR))
    assert desk.sees("100 gold back")
    desk.tap("1")
    desk.click(*hex_spot(desk, ROAD_END))
    desk.tap("2", "Right", "Down")
    assert screen.builder.planner.at == Hex(4, 0)
    assert desk.sees("Zone 2: a boss")
    desk.tap("Return")
    desk.wait(0.2)
    assert desk.sees("Its boss comes next wave")


def test_the_tower_panel_upgrades_retargets_and_sells(desk):
    state = begin(desk).game.state
    build(desk, "Arrow", FAR)
    skip(desk, 12)
    desk.click(*slot_spot(desk, FAR))
    tower = state.towers[0]
    assert tower.damage > 0
    assert desk.sees(f"Dealt {tower.damage:.0f} · Kills {tower.kills}")
    assert desk.sees("Damage 5 → 8")
    desk.click_on("Upgrade: 120")
    desk.click_on("Target: First")
    assert (tower.level, tower.targeting) == (2, "last")
    desk.click_on("Sell: +110")
    assert not state.towers
    assert not desk.sees("Target")


def test_only_unlocked_towers_are_in_the_build_menu(desk):
    state = begin(desk).game.state
    desk.click(*slot_spot(desk, NEAR))
    assert desk.sees("Cannon")
    assert "Tesla" not in desk.words()
    desk.tap("Escape", "n")
    assert desk.sees("Unlock the Tesla tower in the Lab")

    state = begin(desk, holdings=ALL_TOWERS).game.state
    build(desk, "Tesla", NEAR)
    assert state.towers[0].kind == "tesla"


def test_a_mine_is_built_from_its_ore_and_counts_down(desk):
    screen = begin(desk, patches=[Patch(FAR, "gems")])
    desk.click(*on_hud(desk, ore_place(screen.game.world, FAR)))
    desk.click_on("Mine")
    skip(desk, 29)
    desk.wait(1.5)
    assert screen.game.state.ore["gems"] == 1
    assert "+1" in desk.words()
    assert desk.heard("ore")


def test_building_while_paused_passes_no_time_and_can_be_undone(desk):
    state = begin(desk).game.state
    desk.tap("space")
    paused_at = state.tick
    desk.tap("z", "Return", "l", "Return")
    assert (len(state.towers), state.tiles[2].lure, state.gold) == (1, True, 825)
    desk.click_on("Undo")
    desk.tap("BackSpace")
    assert (state.tick, state.gold) == (paused_at, 1000)


def test_a_pad_steps_from_hex_to_hex_and_then_from_slot_to_slot(desk):
    planner = begin(desk).builder.planner
    pad = desk.plug_in_pad()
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


def test_a_tower_on_an_energized_tile_is_overcharged_with_a_fanfare(desk):
    begin(desk, energized=[FAR])
    desk.click(*slot_spot(desk, FAR))
    assert desk.sees("Damage 7.5 · Range 9.6")
    desk.click_on("Arrow")
    assert desk.heard("power_up")


def test_a_panel_closes_when_its_tile_is_taken_back(desk):
    state = begin(desk, "battlefield").game.state
    desk.tap("1", "Return")
    desk.click(*slot_spot(desk, ROAD_END))
    assert desk.sees("Cannon")
    desk.click_on("Undo")
    assert len(state.tiles) == 3
    assert not desk.sees("Cannon")


def test_a_piece_turns_away_from_a_new_zone_by_itself(desk):
    tiles = [
        Tile(CASTLE, CASTLE_PIECE, (5,)),
        Tile(NEAR, "straight", (2, 5)),
        Tile(FAR, "curve", (0, 2)),
    ]
    begin(desk, tiles=tiles)
    desk.tap("2", "Return")
    world = desk.screen.game.world
    assert len(world.state.tiles) == 4
    assert [at.ring for at in world.board.frontier] == [3]


def test_a_piece_taken_on_a_laid_tile_goes_to_the_roads_end_until_it_is_moved_back(desk):
    planner = begin(desk).builder.planner
    desk.tap("Up", "Down")
    planner.at = FAR
    desk.tap("2")
    assert planner.at == ROAD_END
    planner.at = FAR
    desk.tap("4")
    assert planner.at == FAR
