"""What a long run brings: sieges, relics, branches, terrain, and the tools for a large board."""

from snowcastle.rules.defender import relics
from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.messages import BuildTower
from snowcastle.rules.defender.state import Feature, Siege, Sieges
from snowcastle.ui.defender.board.projection import middle_of
from snowcastle.ui.defender.play.pages.heat_map import HeatMap
from tests.ui.defender.scenes import FAR, NEAR, ROAD_END, begin, build, hex_spot, skip, slot_spot
from tests.window.drawn import Drawn


def on_the_board(driver):
    driver.app.world.take()
    driver.screen.draw()
    driver.app.hud.take()
    return Drawn(driver.app.world)


def test_a_siege_is_announced_and_puts_the_bonus_at_stake(driver):
    screen = begin(driver, lives=9999, max_lives=9999, escape_open=True, sieges=Sieges(survived=1))
    state, rules = screen.game.state, screen.game.content.rules.sieges
    assert driver.sees("Bonus +4 ore")
    state.tick = round((rules.first_seconds - rules.warning_seconds) * 60) - 60
    state.next_spawn_seconds = state.tick / 60
    skip(driver, 40, until=lambda: state.sieges.coming)
    assert driver.sees(screen.game.content.sieges[state.sieges.coming.name].title)
    skip(driver, 70, until=lambda: state.sieges.current)
    driver.click_on("Escape")
    assert driver.sees("you forfeit the bonus of 4 ore")
    assert driver.sees("Bonus +4 at stake")


def test_a_relic_waits_for_a_free_hand_can_be_put_off_and_is_then_listed(driver):
    screen = begin(driver)
    state = screen.game.state
    driver.click_on("Straight")
    relics.earn(screen.game.world)
    driver.wait(1.5)
    assert not screen.overlays
    driver.tap("Escape")
    driver.wait(1)
    driver.tap("Return")
    assert (bool(screen.overlays), state.relics) == (True, [])
    driver.wait(0.6)
    driver.click_on("Decide later")
    driver.wait(2)
    assert not screen.overlays
    driver.click_on("Choose a relic")
    driver.wait(0.7)
    name = state.offer[1]
    driver.click_on(screen.game.content.relics[name].title)
    assert state.relics == [name]
    assert driver.heard("relic_chosen")
    screen.perform("relics", 0)
    driver.wait(0.1)
    assert driver.sees(screen.game.content.relics[name].about)


def test_a_tower_at_the_top_level_branches_and_looks_it(driver):
    state = begin(driver, gold=9999).game.state
    build(driver, "Arrow", FAR)
    driver.click(*slot_spot(driver, FAR))
    for _ in range(3):
        driver.click_on("Upgrade: ")
    assert driver.sees("Repeater")
    driver.click_on("Sniper: ")
    assert state.towers[0].branch == "sniper"
    assert driver.sees("Add a star")
    assert "defender_branches/sniper" in on_the_board(driver)


def test_a_lake_refuses_a_road_and_takes_a_dealt_bridge(driver):
    state = begin(
        driver, patches=[], terrain=[Feature(ROAD_END, "lake")], dealt=["bridge"]
    ).game.state
    driver.drag(driver.find("Straight"), hex_spot(driver, ROAD_END))
    assert driver.sees("Only a Bridge can cross a lake")
    driver.click_on("Rare")
    driver.drag(driver.find("×"), hex_spot(driver, ROAD_END))
    assert (state.tiles[-1].piece, state.dealt) == ("bridge", [])


def test_a_lone_tower_stands_on_its_energized_tile(driver):
    at = Hex(2, -1)
    state = begin(driver, energized=[at]).game.state
    build(driver, "Cannon", at)
    assert state.towers[0].at == at
    driver.look()
    assert abs(driver.screen.scene._towers.bodies[0].real - middle_of(at)[0]) < 1


def test_replacing_a_tile_with_towers_asks_first(driver):
    state = begin(driver).game.state
    build(driver, "Cannon", FAR)
    for answer, towers in (("Keep it", 1), ("Replace", 0)):
        driver.tap("2")
        driver.click(*hex_spot(driver, FAR))
        driver.click_on(answer)
        assert len(state.towers) == towers


def test_a_drag_fills_slots_and_the_stamp_copies_their_towers(driver):
    state = begin(driver).game.state
    driver.tap("x")
    driver.move_mouse(*slot_spot(driver, NEAR))
    driver.mouse_button(True)
    for slot in ((NEAR, 1), (FAR, 0), (FAR, 1)):
        driver.move_mouse(*slot_spot(driver, *slot))
    driver.mouse_button(False)
    assert len(state.towers) == 4
    driver.tap("j")
    driver.click(*hex_spot(driver, ROAD_END))
    assert [tower.kind for tower in state.towers if tower.at == ROAD_END] == ["cannon"] * 2


def test_the_whole_map_explains_a_place_and_goes_there(driver):
    far_off = Hex(3, 6)
    screen = begin(driver, terrain=[Feature(far_off, "ruin")])
    driver.tap("k", *["Down"] * 6)
    assert driver.sees("Lay a road here to find a relic")
    driver.tap("Return")
    driver.wait(0.5)
    assert screen.session.camera.shows(*middle_of(far_off))


def test_the_reach_overlay_marks_walked_tiles_and_idle_towers(driver):
    begin(driver)
    build(driver, "Arrow", NEAR)
    skip(driver, 3)
    assert "defender/asleep" not in on_the_board(driver)
    driver.tap("o")
    drawn = on_the_board(driver)
    assert "defender/asleep" in drawn
    assert "defender_hexes/reach" in drawn


def test_a_pad_cannot_start_a_wave_or_take_a_cooling_piece_by_a_slip(driver):
    pad = driver.plug_in_pad()
    screen = begin(driver, "battlefield", piece_ready_at={"straight": 9999})
    pad.tap("x")
    assert screen.game.state.phase == "build"
    pad.tap("a")
    assert screen.team[0].planner.held.name == "curve"


def test_the_next_siege_shows_while_the_last_is_still_on(driver):
    both = Sieges(current=Siege(1, "iron_march", 0), coming=Siege(2, "slime_tide", 1800))
    begin(driver, sieges=both)
    assert driver.sees("The Iron March")
    assert driver.sees("in 0:30 The Slime Tide")
    driver.tap("i")
    assert driver.sees("Siege 2: The Slime Tide")


def test_a_banner_hangs_under_both_sieges_bars(driver):
    both = Sieges(current=Siege(1, "iron_march", 0), coming=Siege(2, "slime_tide", 1800))
    screen = begin(driver, sieges=both)
    screen.session.camera.look_at(0, -200)
    driver.wait(0.5)
    screen.session.notices.banner("defender/siege", "Siege 2 is coming", "", (255, 255, 255))
    driver.wait(0.3)
    countdown = driver.find("in 0:")[1]
    assert countdown + 20 < driver.find("Siege 2 is coming")[1] < countdown + 40


def test_the_heat_map_holds_a_far_lone_tower(driver):
    at = Hex(6, -7)
    screen = begin(driver, energized=[at])
    screen.session.order(BuildTower("arrow", at, 0))
    driver.wait(0.1)
    _, y = HeatMap(driver.app.hud, screen.game.world)._chart.place(*middle_of(at))
    assert y > 0
