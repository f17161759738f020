"""The course of a run in the window: its clock, shop, view and ending."""

import pytest

from snowcastle.rules.defender.messages import CastleHit
from snowcastle.rules.defender.state import no_ore
from snowcastle.storage.profile import load_profile
from tests.ui.defender.scenes import FAR, NEAR, begin, build, hex_spot, skip


def test_a_battlefield_wave_leads_to_the_shop_the_build_timer_and_the_exit(driver):
    state = begin(driver, "battlefield", ore=no_ore() | {"iron": 7}).game.state
    for at in (NEAR, FAR):
        build(driver, "Cannon", at)
    driver.click_on("Start Wave")
    driver.click_on("Exit Run")
    assert driver.sees("You can leave between waves")
    skip(driver, until=lambda: state.phase == "shop")
    driver.wait(1.5)
    stopped_at = state.tick
    driver.click_on("Swift Towers")
    assert (state.upgrades, state.tick) == ({"swift_towers": 1}, stopped_at)
    driver.click_on("Next Wave")
    driver.wait(1.1)
    assert driver.sees("Build 0:29")
    assert driver.sees("Start Now")
    driver.click_on("Exit Run")
    assert driver.sees("you bank 2 Iron Ore")
    driver.click_on("Exit Run")
    assert load_profile().bank["iron"] == 2


def test_the_shop_opened_by_its_button_does_not_pause(driver):
    state = begin(driver).game.state
    driver.click_on("Upgrades")
    opened_at = state.tick
    driver.wait(1)
    assert state.tick == pytest.approx(opened_at + 60, abs=1)
    assert driver.sees("10/10")
    assert not driver.sees("Next Wave")
    driver.tap("Escape")
    assert not driver.screen.overlays


def test_the_speeds_are_one_two_and_three_ticks_a_frame(driver):
    state, paces = begin(driver).game.state, []
    for _ in range(3):
        before = state.tick
        driver.wait(0.5)
        paces.append(round((state.tick - before) / 30))
        driver.tap("f")
    assert paces == [1, 2, 3]


def test_the_view_zooms_in_whole_steps_about_the_mouse_and_pans_by_dragging(driver):
    begin(driver)
    spot, scales = hex_spot(driver, FAR), []
    for wheel in (4, 5, 5):
        driver.click(*spot, button=wheel)
        driver.wait(1)
        scales.append(driver.app.world.camera.scale)
        assert hex_spot(driver, FAR) == pytest.approx(spot, abs=1)
    assert scales == [3, 2, 1]
    driver.drag((300, 100), (260, 120))
    assert hex_spot(driver, FAR) == pytest.approx((spot[0] - 40, spot[1] + 20), abs=2)


def test_an_energy_spike_is_announced(driver):
    begin(driver, lives=99, max_lives=99)
    skip(driver, 89.2)
    driver.wait(1)
    assert driver.sees("Energy Spike Detected! New Energized Tiles Available")
    assert driver.heard("energy_spike")


def test_a_fallen_castle_banks_nothing_and_its_seed_can_be_played_again(driver):
    begin(driver, lives=1, seed=4242, ore=no_ore() | {"gems": 9})
    skip(driver)
    driver.wait(3)
    assert all(driver.sees(words) for words in ("has fallen", "Ore lost", "-9", "Heat map", "4242"))
    assert load_profile().bank == no_ore()
    driver.click_on("Play this seed again")
    assert (driver.screen.game.state.seed, driver.screen.game.outcome) == (4242, None)


def test_a_watcher_cannot_build(driver):
    screen = driver.play("battlefield", bots=("idle",))
    driver.tap("z", "Return")
    assert driver.sees("only watching")
    assert not screen.game.state.towers


@pytest.mark.parametrize("cheats", [False, True])
def test_the_cheat_key_opens_the_escape_only_with_cheats(driver, cheats):
    state = begin(driver, cheats=cheats).game.state
    driver.tap("F9")
    assert state.escape_open == cheats


def test_clearing_the_last_wave_is_a_victory_that_the_player_may_take(driver):
    screen = begin(driver, "battlefield", lives=500, max_lives=500)
    screen.game.state.schedule.waves_started = 14
    driver.tap("t")
    skip(driver, until=lambda: screen.game.state.phase == "shop")
    driver.wait(2)
    assert driver.sees("Choose a relic")
    driver.tap("Return")
    driver.wait(0.2)
    assert driver.sees("Exit as the winner")
    driver.tap("Right", "Return", "Down", "Return")
    driver.wait(2.5)
    assert driver.sees("Heat map")
    assert load_profile().records["battlefield_normal"].victories == 1


def test_the_castle_is_seen_to_fall_before_a_press_can_cut_the_finale_short(driver):
    begin(driver, lives=1)
    skip(driver)
    driver.tap("Return")
    driver.wait(1.2)
    assert not driver.sees("Heat map")
    driver.tap("Return")
    assert driver.sees("Heat map")


def test_a_cosy_loss_says_why_only_part_of_the_ore_is_banked(driver):
    screen = begin(driver, difficulty="cosy", lives=1)
    screen.game.state.ore["iron"] = 4
    skip(driver)
    driver.wait(2.5)
    assert driver.sees("+2")
    assert driver.sees("The rest fell with the castle")


def test_an_enemy_winds_up_before_its_blow_shakes_the_castle(driver):
    screen = begin(driver)
    castle = screen.scene._castle
    screen.on_events([CastleHit(1, "goblin", 9, "goblin")])
    driver.wait(0.1)
    assert castle._flash == 0
    driver.wait(0.15)
    assert castle._flash > 0


def test_the_heat_map_writes_the_kills_on_their_tile(driver):
    state = begin(driver, lives=1).game.state
    build(driver, "Cannon", FAR)
    skip(driver)
    driver.wait(2.5)
    most = str(max(tile.kills for tile in state.tiles))
    assert most != "0"
    assert driver.words()[: driver.words().index("Kills on a tile: 0")].count(most) == 1


def test_the_next_waves_countdown_keeps_up_at_triple_speed(driver):
    screen = begin(driver)
    driver.tap("f", "f")
    for _ in range(4):
        driver.wait(0.3)
        assert screen.session.announcer.preview.starts_in == pytest.approx(30 - screen.game.seconds)


def test_the_shop_tells_one_who_has_no_ore_how_to_get_some(driver):
    state = begin(driver, "battlefield").game.state
    driver.click_on("Start Wave")
    skip(driver, until=lambda: state.phase == "shop")
    driver.wait(1.5)
    assert driver.sees("build a mine")
