"""Two players on any mix of devices. The gamepads are SDL's virtual ones."""

import pytest

from snowcastle.rules.defender.state import no_ore
from snowcastle.storage.profile import load_profile
from tests.ui.defender.scenes import FAR, NEAR, ROAD_END, begin, hex_spot, skip, slot_spot


def two_pads(driver, mode="continuous", **changes):
    one, two = driver.plug_in_pad(), driver.plug_in_pad("playstation")
    one.tap("down")
    screen = begin(driver, mode, **changes)
    two.tap("a")
    return screen, one, two


def mouse_and_pad(driver, **changes):
    screen = begin(driver, **changes)
    driver.move_mouse(*hex_spot(driver, NEAR))
    pad = driver.plug_in_pad()
    pad.tap("a")
    return screen, pad


def choose_on_wheel(pad, builder, title):
    pad.tap("y")
    places = {each.label: complex(*each.box.centre) for each in builder.panel.options()}
    way = places[title] - sum(places.values()) / len(places)
    pad.tilt(0.9 * way.real / abs(way), 0.9 * way.imag / abs(way))
    builder.session.app.update(1 / 60)
    pad.tilt(0, 0)
    assert builder.panel.chooser.current.label == title
    pad.tap("a")


def test_two_gamepads_build_at_the_same_moment_and_escape_together(driver):
    screen, one, two = two_pads(driver, escape_open=True, ore=no_ore() | {"gems": 3})
    state = screen.game.state
    assert state.player_count == 2
    one.tap("righttrigger")
    two.tap("rightshoulder")
    assert [each.planner.held.name for each in screen.team] == ["arrow", "straight"]
    one.hold("a")
    two.hold("a")
    driver.wait(1 / 60)
    assert (len(state.towers), state.tiles[-1].at, state.gold) == (1, ROAD_END, 850)
    one.release("a")
    two.release("a")
    driver.wait(0.1)

    choose_on_wheel(one, screen.team[0], "Escape")
    assert driver.sees(f"{screen.session.name_of(0)} is leaving with the ore")
    two.tap("b")
    driver.wait(3.5)
    assert state.outcome is None
    choose_on_wheel(two, screen.team[1], "Escape")
    one.tap("a")
    assert state.outcome is None  # that press was meant for the board
    driver.wait(0.6)
    one.tap("a")
    assert (state.outcome, load_profile().bank["gems"]) == ("escaped", 3)


def test_a_mouse_and_a_gamepad_build_at_the_same_moment_and_escape_together(driver):
    screen, pad = mouse_and_pad(driver, escape_open=True)
    state = screen.game.state
    driver.tap("space")
    driver.click_on("Curve")
    pad.tap("righttrigger", "rightshoulder")
    driver.move_mouse(*hex_spot(driver, ROAD_END))
    pad.hold("a")
    driver.mouse_button(True)
    assert {(each.what, each.player) for each in state.purchases} == {("piece", 0), ("tower", 1)}
    pad.release("a")
    driver.mouse_button(False)

    driver.click_on("Undo")
    assert (len(state.tiles), [tower.kind for tower in state.towers]) == (3, ["cannon"])

    driver.click_on("Escape")
    pad.tap("b")
    assert (state.proposal, screen.speed) == (None, 0)
    driver.click_on("Escape")
    driver.wait(2.5)
    assert state.outcome is None
    driver.wait(0.7)
    assert state.outcome == "escaped"


def test_the_view_never_moves_while_the_mouse_is_placing(driver):
    screen, pad = mouse_and_pad(driver)
    driver.click_on("Straight")
    before = hex_spot(driver, FAR)
    pad.tap(*["right"] * 6, "rightstick")
    pad.tilt(1, 0, "right")
    driver.wait(0.5)
    pad.tilt(0, 0, "right")
    assert hex_spot(driver, FAR) == pytest.approx(before, abs=0.5)
    driver.click(*before, button=3)
    pad.tap(*["right"] * 3)
    driver.wait(0.5)
    assert hex_spot(driver, FAR) != pytest.approx(before, abs=5)
    assert all(screen.session.camera.shows(*each.planner.place) for each in screen.team)


def test_two_share_a_keyboard_with_their_hero_keys_and_one_drops_out(driver):
    screen = begin(driver)
    state = screen.game.state
    driver.tap("p", "a", "g", "g", "g", "k", "l")
    assert (state.player_count, [t.at for t in state.towers]) == (2, [FAR])
    assert state.tiles[-1].at == ROAD_END
    driver.tap("o")
    assert driver.heard("ping")
    driver.tap("Escape")
    driver.click_on(f"{screen.session.name_of(1)} drops out")
    assert state.player_count == 1


def test_a_mouse_joins_a_player_who_is_on_a_gamepad(driver):
    pad = driver.plug_in_pad()
    pad.tap("down")
    screen = begin(driver)
    pad.tap("start")
    driver.click_on("Add a player")
    driver.click_on("Mouse and keyboard")
    driver.click(*slot_spot(driver, NEAR))
    assert (screen.team[0].panel, screen.team[0].controls.pad.number) == (None, 1)
    driver.click_on("Cannon")
    assert len(screen.game.state.towers) == 1


def test_the_other_can_object_to_a_wave_and_to_leaving_from_the_shop(driver):
    screen, one, two = two_pads(driver, "battlefield", lives=99, max_lives=99)
    state = screen.game.state
    choose_on_wheel(one, screen.team[0], "Start Wave")
    two.tap("b")
    driver.wait(3.2)
    assert state.phase == "build"
    choose_on_wheel(one, screen.team[0], "Start Wave")
    skip(driver, until=lambda: state.phase == "shop")
    driver.wait(1.5)
    one.tap("right", "a")
    assert driver.sees("is leaving")
    two.tap("b")
    driver.wait(3.2)
    assert (state.outcome, driver.sees("Next Wave")) == (None, True)


def test_an_unplugged_partner_can_be_dropped(driver):
    screen, _, two = two_pads(driver)
    two.unplug()
    driver.wait(0.2)
    driver.click_on(f"{screen.session.name_of(1)} drops out")
    driver.wait(0.3)
    assert not screen.team.is_pair
    assert screen.lost_seats() == []


def test_a_saved_run_gives_both_their_gamepads_back(driver):
    _, one, two = two_pads(driver)
    one.tap("righttrigger", "a", "start")
    driver.click_on("Save and leave")
    driver.wait(0.5)
    driver.click_on("Continue")
    driver.wait(0.5)
    driver.click_on("Continuous")
    one.tap("a")
    driver.wait(0.5)
    two.tap("rightshoulder")
    assert [bool(each.planner.held) for each in driver.screen.team] == [False, True]


def toasts_and_panels(driver):
    driver.look()
    panels = [builder.panel.box for builder in driver.screen.team if builder.panel]
    return driver.screen.session.notices._toast_boxes, panels


def test_a_toast_stands_beside_the_upgrades_panel(driver):
    screen, _, _ = two_pads(driver)
    screen.perform("shop", 0)
    screen.team[0].panel.corner = 3, 100
    driver.wait(0.3)
    (toast,), (panel,) = toasts_and_panels(driver)
    assert driver.sees("Gold, lives and ore are shared.")
    assert not toast.overlaps(panel)
    assert not any(toast.overlaps(builder.cursor_box) for builder in screen.team)


def test_a_toast_with_no_room_waits_until_a_panel_closes(driver):
    screen, _, _ = two_pads(driver)
    for builder, left in zip(screen.team, (3, 300), strict=True):
        screen.perform("shop", builder.number)
        builder.panel.corner = left, 100
    driver.wait(0.1)
    assert not driver.sees("Gold, lives and ore are shared.")
    driver.wait(6)
    screen.perform("shop", 0)
    driver.wait(0.1)
    driver.look()
    driver.wait(0.3)
    assert driver.sees("Gold, lives and ore are shared.")
