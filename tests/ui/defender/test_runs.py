"""The course of a run in the window: its clock, shop, view and ending."""

import pytest

from snowcastle.rules.defender.messages import CastleHit
from snowcastle.rules.defender.state import no_ore
from snowcastle.storage.profile import load_profile
from tests.ui.defender.scenes import FAR, NEAR, begin, build, hex_spot, skip


def test_a_battlefield_wave_leads_to_the_shop_the_build_timer_and_the_exit(desk):
    state = begin(desk, "battlefield", ore=no_ore() | {"iron": 7}).game.state
    for at in (NEAR, FAR):
        build(desk, "Cannon", at)
    desk.click_on("Start Wave")
    desk.click_on("Exit Run")
    assert desk.sees("You can leave between waves")
    skip(desk, until=lambda: state.phase == "shop")
    desk.wait(1.5)
    stopped_at = state.tick
    desk.click_on("Swift Towers")
    assert (state.upgrades, state.tick) == ({"swift_towers": 1}, stopped_at)
    desk.click_on("Next Wave")
    desk.wait(1.1)
    assert desk.sees("Build 0:29")
    assert desk.sees("Start Now")
    desk.click_on("Exit Run")
    assert desk.sees("you bank 2 Iron Ore")
    desk.click_on("Exit Run")
    assert load_profile().bank["iron"] == 2


def test_the_shop_opened_by_its_button_does_not_pause(desk):
    state = begin(desk).game.state
    desk.click_on("Upgrades")
    opened_at = state.tick
    desk.wait(1)
    assert state.tick == pytest.approx(opened_at + 60, abs=1)
    assert desk.sees("10/10")
    assert not desk.sees("Next Wave")
    desk.tap("Escape")
    assert not desk.screen.overlays


def test_the_speeds_are_one_two_and_three_ticks_a_frame(desk):
    state, paces = begin(desk).game.state, []
    for _ in range(3):
        before = state.tick
        desk.wait(0.5)
        paces.append(round((state.tick - before) / 30))
        desk.tap("f")
    assert paces == [1, 2, 3]


def test_the_view_zooms_in_whole_steps_about_the_mouse_and_pans_by_dragging(desk):
    begin(desk)
    spot, scales = hex_spot(desk, FAR), []
    for wheel in (4, 5, 5):
        desk.click(*spot, button=wheel)
        desk.wait(1)
        scales.append(desk.app.world.camera.scale)
        assert hex_spot(desk, FAR) == pytest.approx(spot, abs=1)
    assert scales == [3, 2, 1]
    desk.drag((300, 100), (260, 120))
    assert hex_spot(desk, FAR) == pytest.approx((spot[0] - 40, spot[1] + 20), abs=2)


def test_an_energy_spike_is_announced(desk):
    begin(desk, lives=99, max_lives=99)
    skip(desk, 89.2)
    desk.wait(1)
    assert desk.sees("Energy Spike Detected! New Energized Tiles Available")
    assert desk.heard("energy_spike")


def test_a_fallen_castle_banks_nothing_and_its_seed_can_be_played_again(desk):
    begin(desk, lives=1, seed=4242, ore=no_ore() | {"gems": 9})
    skip(desk)
    desk.wait(3)
    assert all(desk.sees(words) for words in ("has fallen", "Ore lost", "-9", "Heat map", "4242"))
    assert load_profile().bank == no_ore()
    desk.click_on("Play this seed again")
    assert (desk.screen.game.state.seed, desk.screen.game.outcome) == (4242, None)


def test_a_watcher_cannot_build(desk):
    screen = desk.play("battlefield", bots=("idle",))
    desk.tap("z", "Return")
    assert desk.sees("only watching")
    assert not screen.game.state.towers


@pytest.mark.parametrize("cheats", [False, True])
def test_the_cheat_key_opens_the_escape_only_with_cheats(desk, cheats):
    state = begin(desk, cheats=cheats).game.state
    desk.tap("F9")
    assert state.escape_open == cheats


def test_clearing_the_last_wave_is_a_victory_that_the_player_may_take(desk):
    screen = begin(desk, "battlefield", lives=500, max_lives=500)
    screen.game.state.schedule.waves_started = 14
    desk.tap("t")
    skip(desk, until=lambda: screen.game.state.phase == "shop")
    desk.wait(1.5)
    assert desk.sees("Exit as the winner")
    desk.tap("Right", "Return", "Down", "Return")
    desk.wait(2.5)
    assert desk.sees("Heat map")
    assert load_profile().records["battlefield_normal"].victories == 1


def test_the_castle_is_seen_to_fall_before_a_press_can_cut_the_finale_short(desk):
    begin(desk, lives=1)
    skip(desk)
    desk.tap("Return")
    desk.wait(1.2)
    assert not desk.sees("Heat map")
    desk.tap("Return")
    assert desk.sees("Heat map")


def test_a_cosy_loss_says_why_only_part_of_the_ore_is_banked(desk):
    screen = begin(desk, difficulty="cosy", lives=1)
    screen.game.state.ore["iron"] = 4
    skip(desk)
    desk.wait(2.5)
    assert desk.sees("+2")
    assert desk.sees("The rest fell with the castle")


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


def test_the_next_waves_countdown_keeps_up_at_triple_speed(desk):
    screen = begin(desk)
    desk.tap("f", "f")
    for _ in range(4):
        desk.wait(0.3)
        assert screen.announcer.preview.starts_in == pytest.approx(30 - screen.game.seconds)


def test_the_shop_tells_one_who_has_no_ore_how_to_get_some(desk):
    state = begin(desk, "battlefield").game.state
    desk.click_on("Start Wave")
    skip(desk, until=lambda: state.phase == "shop")
    desk.wait(1.5)
    assert desk.sees("build a mine")
