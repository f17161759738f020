"""Nothing is out of reach of a device, hidden by a panel, or lost to a rebound key."""

from dataclasses import replace

import pytest

from snowcastle.rules.defender.hexes import CASTLE, Hex
from snowcastle.rules.defender.messages import CastleHit, ObjectiveMet, ZoneEntered
from snowcastle.rules.defender.state import CASTLE_PIECE, Tile, no_ore
from snowcastle.storage.defender_content import load_content
from snowcastle.storage.settings import LeftKeys, RightKeys
from snowcastle.ui.defender.board.projection import pixels
from snowcastle.ui.defender.play import cards
from snowcastle.ui.defender.play.hud.hand import HEIGHT
from snowcastle.ui.defender.play.hud.readouts import BAR_HEIGHT, ORE_WIDTH
from snowcastle.ui.defender.play.pages import help as help_page
from tests.ui.defender.scenes import FAR, NEAR, ROAD_END, begin, build, hex_spot, on_hud, skip

BRIEFING = ("Goblin ×13: 15 health, 12 gold", "pays 5 Iron Ore", "Gems: 4 from this run")


def test_the_briefing_gives_the_keys_and_the_pad_what_the_tooltips_give_the_mouse(desk):
    begin(desk, ore=no_ore() | {"gems": 4})
    desk.tap("i")
    assert all(map(desk.sees, BRIEFING))
    desk.tap("i")
    assert not desk.screen.overlays
    pad = desk.plug_in_pad()
    pad.tap("start")
    while desk.screen.top.menu.current.label != "Briefing":
        pad.tap("down")
    pad.tap("a")
    assert all(map(desk.sees, BRIEFING))


def test_hotkeys_make_way_for_rebound_movement_keys(desk):
    left = LeftKeys(up="e", left="s", down="d", right="f", throw="a", menu="w")
    right = RightKeys(up="i", left="j", down="k", right="l", throw="n", use="m", slide="u")
    desk.app.inputs.configure(replace(desk.app.settings, left_keys=left, right_keys=right))
    screen = begin(desk)
    shown = {
        what: [key.label for key in keys] for what, _, keys, _ in help_page.rows(desk.app.inputs)
    }
    assert (shown["Change card"], shown["Speed"], shown["Briefing"]) == (["Q", "W"], ["A"], ["Y"])
    assert shown["Take a card"][-1] == "O"
    desk.tap("e", "f", "l")
    assert (screen.builder.planner.held, screen.speed) == (None, 1)
    desk.tap("w", "a")
    assert (screen.builder.planner.held.name, screen.speed) == ("straight", 2)
    desk.tap("o")
    assert screen.builder.planner.held.name == "lure"


def test_space_bound_to_panning_only_pans(desk):
    desk.app.inputs.configure(replace(desk.app.settings, left_keys=LeftKeys(down="space")))
    screen = begin(desk)
    desk.tap("Up", "Down", "space")
    assert (screen.builder.planner.held, screen.speed) == (None, 1)
    desk.tap("s")
    assert screen.speed == 0


def test_the_board_slides_out_from_under_the_open_shop_and_back(desk):
    begin(desk)
    before = hex_spot(desk, FAR)
    desk.tap("u")
    desk.wait(1)
    assert hex_spot(desk, FAR)[0] < desk.find("Swift Towers")[0] - 90 < before[0]
    desk.tap("u")
    desk.wait(1)
    assert hex_spot(desk, FAR) == pytest.approx(before)


def test_a_tile_laid_at_the_foot_of_the_screen_comes_clear_of_the_hand(desk):
    screen = begin(desk)
    screen.lookout.pan(0, hex_spot(desk, ROAD_END)[1] - 272)
    desk.wait(0.1)
    desk.drag(desk.find("Straight"), hex_spot(desk, ROAD_END))
    desk.wait(1)
    assert hex_spot(desk, ROAD_END)[1] + 40 < desk.app.hud.height - HEIGHT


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


def test_the_note_at_the_keys_cursor_does_not_stay_for_ever(desk):
    begin(desk)
    desk.tap("Up", "Down")
    assert desk.sees("Lay a road here")
    desk.wait(4)
    assert not desk.sees("Lay a road here")


def test_the_pause_menus_hints_do_not_lie_on_the_hands(desk):
    begin(desk)
    desk.tap("Up")
    assert desk.sees("Select")
    desk.tap("Escape")
    assert not desk.sees("Select")


def test_an_enemy_winds_up_before_its_blow_shakes_the_castle(desk):
    screen = begin(desk)
    castle = screen.scene._castle
    screen.on_events([CastleHit(1, "goblin", 9)])
    desk.wait(0.1)
    assert castle._flash == 0
    desk.wait(0.15)
    assert castle._flash > 0


def test_the_heat_map_writes_the_kills_on_their_tile(desk):
    state = begin(desk, lives=1).game.state
    build(desk, "Cannon", FAR)
    skip(desk)
    desk.wait(2.5)
    most = str(max(tile.kills for tile in state.tiles))
    assert most != "0"
    assert desk.words()[: desk.words().index("Kills on a tile: 0")].count(most) == 1


def test_a_seventh_tower_has_a_hotkey():
    content = load_content()
    towers = content.towers | {"mortar": content.towers["cannon"]}
    keys = [
        card.key for tab in cards.deal(replace(content, towers=towers)).values() for card in tab
    ]
    assert None not in keys
    assert len(set(keys)) == len(keys)


def test_news_that_comes_at_once_is_shown_in_turn(desk):
    begin(desk).on_events([ZoneEntered(2), ObjectiveMet("expand")])
    desk.wait(1)
    assert desk.sees("Zone 2")
    desk.wait(2)
    assert desk.sees("Objective met!")


def test_the_note_under_a_resting_mouse_goes_and_a_nudge_brings_it_back(desk):
    begin(desk)
    x, y = hex_spot(desk, ROAD_END)
    desk.move_mouse(x, y)
    desk.wait(4.1)
    assert not desk.sees("Lay a road here")
    desk.move_mouse(x + 1, y)
    assert desk.sees("Lay a road here")


def test_a_piece_taken_on_a_laid_tile_goes_to_the_roads_end_until_it_is_moved_back(desk):
    planner = begin(desk).builder.planner
    desk.tap("Up", "Down")
    planner.at = FAR
    desk.tap("2")
    assert planner.at == ROAD_END
    planner.at = FAR
    desk.tap("4")
    assert planner.at == FAR


def test_the_next_waves_countdown_keeps_up_at_triple_speed(desk):
    screen = begin(desk)
    desk.tap("f", "f")
    for _ in range(4):
        desk.wait(0.3)
        assert screen.announcer.preview.starts_in == pytest.approx(30 - screen.game.seconds)


def test_a_note_near_the_top_leaves_the_lives_and_gold_in_sight(desk):
    begin(desk)
    desk.tap("1")
    desk.move_mouse(*hex_spot(desk, CASTLE))
    assert desk.find("castle cannot be replaced")[1] > BAR_HEIGHT + 8


def test_a_note_near_the_right_edge_leaves_the_ore_and_the_orders_in_sight(desk):
    begin(desk)
    desk.tap("1")
    column = desk.app.hud.width - ORE_WIDTH - 3
    desk.move_mouse(column - 4, 70)
    assert desk.sees("It must join")
    assert next(box for text, box in desk.app.hud.texts if "It must join" in text).right < column


def test_a_run_whose_road_outgrows_the_view_opens_with_its_far_end_in_sight(desk):
    south = [Tile(Hex(1, row), "straight", (1, 4)) for row in range(1, 10)]
    start = [Tile(CASTLE, CASTLE_PIECE, (5,)), Tile(NEAR, "curve", (2, 4))]
    screen = begin(desk, "battlefield", tiles=start + south)
    _, y = on_hud(desk, pixels(*screen.game.world.board.spawn_points[0].place))
    assert BAR_HEIGHT < y < desk.app.hud.height - HEIGHT
