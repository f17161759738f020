"""Who gets which hero on Continue, and what a full disk does to the end of a run."""

import pytest

from snowcastle.rules.defender.messages import Leave
from snowcastle.runs.resume import resumable_runs
from snowcastle.storage.paths import replay_paths, run_paths
from snowcastle.storage.profile import PROFILE_FORMAT, load_profile, update_profile
from tests.storage.test_safe_files import failing_disk


def save_with(driver, mode, *devices):
    screen = driver.play(mode)
    if mode == "lanes":
        driver.tap("l")
        screen.game.state.warm_up_ends_at = 0
    screen.devices.update(enumerate(devices))
    driver.wait(0.2)
    screen.run.touched = True
    driver.app.open_launcher()


def resume(driver):
    driver.click_on("Continue")
    driver.tap("Return")
    return driver.screen


@pytest.mark.parametrize("mode", ["coop", "lanes"])
def test_each_gets_their_own_keys_back_though_a_pad_lies_idle(driver, mode):
    left, right = driver.app.inputs.devices
    save_with(driver, mode, right, left)
    driver.plug_in_pad()

    screen = resume(driver)

    assert screen.devices == {0: right, 1: left}
    assert screen.paused
    assert all(map(driver.sees, ["Who is who", "Rosie", "Right keys", "Theo", "Left keys"]))


def test_pads_find_their_seats_in_whatever_order_they_are_plugged_in(driver):
    pads = [driver.plug_in_pad(model) for model in ("xbox", "playstation")]
    save_with(driver, "coop", *driver.app.inputs.pads)
    for pad in pads:
        pad.unplug()
    for model in ("playstation", "xbox"):
        driver.plug_in_pad(model)

    screen = resume(driver)

    assert [screen.devices[seat].family for seat in (0, 1)] == ["xbox", "playstation"]


@pytest.mark.parametrize("order", [1, -1])
def test_identical_pads_keep_their_order_when_a_third_pad_stays_off(driver, order):
    pads, inputs = [driver.plug_in_pad(m) for m in ("nintendo", "xbox", "xbox")], driver.app.inputs
    save_with(driver, "coop", *inputs.pads[1:][::order])
    for pad in pads:
        pad.unplug()
    driver.plug_in_pad()
    driver.plug_in_pad()

    screen = resume(driver)

    assert [screen.devices[seat].number for seat in (0, 1)] == [1, 2][::order]


def test_an_unplugged_pads_owner_is_told_their_own_button_and_no_key(driver):
    first, second = driver.plug_in_pad(), driver.plug_in_pad("playstation")
    driver.play("coop")
    first.tap("x")

    second.unplug()
    assert driver.sees("Theo, plug in a gamepad and press Cross.")
    driver.plug_in_pad("nintendo")
    assert driver.sees("Theo, press A on your gamepad.")


@pytest.mark.parametrize("taker", ["keys", "another pad", "bot"])
def test_a_missing_pads_seat_goes_to_another_device_or_the_bot(driver, taker):
    pad, inputs = driver.plug_in_pad(), driver.app.inputs
    save_with(driver, "coop", inputs.left_keys, *inputs.pads)
    pad.unplug()
    screen = resume(driver)
    assert driver.sees("Theo, plug in a gamepad")
    assert not driver.sees("Play on")

    if taker == "bot":
        driver.click_on("Let the bot play")
    elif taker == "keys":
        driver.tap("l")
    else:
        driver.plug_in_pad("nintendo").tap("start")
    assert screen.paused
    driver.click_on("Play on")

    assert not screen.paused
    assert screen.devices[0] is inputs.left_keys
    assert screen.devices.get(1) is {"bot": None, "keys": inputs.right_keys}.get(
        taker, inputs.devices[-1]
    )
    assert list(screen.run.bots) == [1] * (taker == "bot")


def test_the_two_can_swap_controls_and_the_next_save_remembers(driver):
    left, right = driver.app.inputs.devices
    save_with(driver, "coop", left, right)
    resume(driver)

    driver.tap("Down", "Right")
    driver.click_on("Save and leave")

    assert resume(driver).devices == {0: right, 1: left}


def test_a_look_at_a_saved_run_leaves_no_replay(driver):
    run = driver.play("continuous").run
    run.touched = True
    for _ in range(11 * 60):
        run.tick()
    driver.app.open_launcher()
    (played,) = replay_paths()
    played.unlink()

    run = resume(driver).run
    for _ in range(11 * 60):
        run.tick()
    driver.app.open_launcher()

    assert replay_paths() == []


def escape(driver):
    screen = driver.play("continuous")
    screen.game.state.ore["gems"], screen.game.state.escape_open = 25, True
    screen.run.touched = True
    screen.autosave.save_now()
    return lambda: (screen.run.send(Leave()), driver.wait(3))


def test_ore_that_a_full_disk_refused_is_banked_on_quitting(driver, home, monkeypatch):
    finish = escape(driver)
    with failing_disk(monkeypatch):
        finish()
        driver.app.open_launcher()
        assert (len(run_paths()), resumable_runs()) == (1, [])
        driver.click_on("Quit")
        assert driver.sees("Quit anyway")
        assert not driver.app.closed

    driver.restart()

    assert PROFILE_FORMAT.read(home / "profile.toml").bank["gems"] == 25
    assert run_paths() == []


def test_the_ending_says_banked_only_once_it_is(driver, monkeypatch):
    finish = escape(driver)
    with failing_disk(monkeypatch):
        finish()
        assert driver.sees("Ore not saved yet")
        assert not driver.sees("Ore banked")

    driver.wait(6)

    assert driver.sees("Ore banked")


def test_the_ending_of_a_run_that_another_window_was_paid_for_says_so(driver):
    finish = escape(driver)
    run_id = driver.screen.game.state.run_id
    update_profile(lambda profile: profile.banked_runs.append(run_id))

    finish()

    assert driver.sees("Already banked")
    assert not driver.sees("+25")
    assert load_profile().bank["gems"] == 0
