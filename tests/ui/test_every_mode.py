"""What no mode may do to an evening."""

import pyglet
import pytest

from snowcastle.rules.defender.messages import BuildTower, Leave, StartWave
from snowcastle.rules.lanes.messages import SetReady
from snowcastle.runs.options import MODE_PACKAGES
from snowcastle.runs.replay import check_replay, open_replay
from snowcastle.runs.resume import resumable_runs
from snowcastle.storage.profile import load_profile
from snowcastle.storage.settings import RightKeys
from snowcastle.ui.crash_handler import CrashDialog, run_through_errors
from snowcastle.ui.modes import entry_of
from tests.window.pseudo_language import english

every_mode = pytest.mark.parametrize("mode", MODE_PACKAGES)


def play_a_little(driver, mode, **options):
    """Starts the clock, and has a person do something."""
    screen = driver.play(mode, **options)
    if MODE_PACKAGES[mode] == "defender":
        screen.run.send(BuildTower("arrow", screen.game.state.tiles[1].at, 0))
        screen.run.send(StartWave())
    if mode == "lanes":
        screen.run.send(SetReady(0))
    driver.hold("d")
    driver.wait(1)
    driver.release("d")
    driver.wait(0.2)
    assert screen.game.seconds > 1
    return screen


@every_mode
def test_closing_the_window_saves_the_run_and_continue_resumes_it(driver, mode):
    state = play_a_little(driver, mode).game.state
    driver.restart()

    driver.click_on("Continue")
    driver.tap("Return")
    driver.wait(1)

    assert driver.sees("Who is who")
    assert driver.screen.game.state == state
    driver.tap("Return")
    assert not driver.screen.paused


@every_mode
def test_a_stall_does_not_fast_forward(driver, mode):
    game = play_a_little(driver, mode).game
    before = game.seconds

    driver.app.update(3.0)
    driver.app.update(1 / 60)

    assert 0 < game.seconds - before < 0.14


@every_mode
def test_losing_focus_pauses_unless_that_is_switched_off(driver, mode):
    game = play_a_little(driver, mode).game

    driver.focus(False)
    paused_at = game.seconds
    driver.wait(1)
    assert driver.sees("Paused")
    assert game.seconds == paused_at

    driver.app.change_settings(pause_on_focus_loss=False)
    driver.focus(True)
    driver.click_on("Resume")
    driver.focus(False)
    driver.wait(1)
    assert game.seconds > paused_at + 0.9


def test_minimising_pauses_even_if_the_window_keeps_the_focus(driver):
    screen = driver.play("continuous")

    driver.app.window.on_hide()
    driver.wait(0.1)

    assert screen.paused


@every_mode
def test_what_a_person_played_replays_exactly(driver, mode, tmp_path):
    replay = tmp_path / "evening.toml"
    state = play_a_little(driver, mode, record=replay).game.state
    driver.app.open_launcher()
    check_replay(replay)

    playback, options, _ = open_replay(replay)
    entry_of(MODE_PACKAGES[mode]).play(driver.app, playback, options)
    driver.hold("a")
    driver.wait_until(lambda: driver.sees("End of the replay"), seconds=3)

    assert driver.screen.game.state == state


@pytest.mark.parametrize("rate", [30, 144])
def test_the_game_runs_at_the_same_pace_at_any_frame_rate(driver, rate):
    game = driver.play("continuous").game
    before = game.seconds

    for _ in range(2 * rate):
        driver.app.update(1 / rate)

    assert game.seconds - before == pytest.approx(2, abs=0.02)


def test_an_unexpected_error_saves_the_run_reports_it_and_goes_back_to_the_launcher(
    driver, home, capsys
):
    screen = play_a_little(driver, "continuous")
    screen.draw = lambda: 1 / 0

    def quit_once_told(_):
        if isinstance(driver.screen.top, CrashDialog) and driver.screen.top.age > 0:
            driver.app.quit()

    pyglet.clock.schedule_interval(quit_once_told, 0.05)
    status = run_through_errors(driver.app, lambda: None)
    pyglet.clock.unschedule(quit_once_told)

    (report,) = (home / "crashes").glob("*.txt")
    assert status == 1
    assert "ZeroDivisionError" in report.read_text()
    assert str(report) in capsys.readouterr().err
    assert str(report) in driver.screen.top.message
    check_replay(report.with_suffix(".replay.toml"))
    assert resumable_runs()[0].resume()[0].game.state == screen.game.state


class PowerCut(BaseException):
    pass


@pytest.mark.parametrize("cut", ["before paying", "after paying"])
def test_a_crash_while_banking_neither_loses_the_ore_nor_pays_it_twice(driver, cut):
    screen = play_a_little(driver, "continuous")
    screen.game.state.ore["gems"], screen.game.state.escape_open = 7, True
    pay = screen.on_finished

    def crash():
        if cut == "after paying":
            pay()
        raise PowerCut

    screen.on_finished, screen.leave = crash, lambda: None
    screen.run.send(Leave())
    with pytest.raises(PowerCut):
        driver.wait(0.1)
    screen.run.slot.release()  # as the operating system would
    driver.restart()

    driver.click_on("Continue")
    driver.tap("Return")

    assert load_profile().bank["gems"] == 7
    assert resumable_runs() == []


@every_mode
def test_an_unplugged_pad_holds_the_game(driver, mode):
    pad = driver.plug_in_pad()
    game = play_a_little(driver, mode).game
    pad.tap("left")

    pad.unplug()
    held_at = game.seconds
    driver.wait(1)

    assert driver.screen.paused
    assert game.seconds == held_at


def test_the_arrows_steer_the_unplugged_dialog_and_only_the_named_key_takes_the_seat(driver):
    driver.app.change_settings(right_keys=RightKeys(use="j"))
    pad = driver.plug_in_pad()
    screen = driver.play("coop")
    pad.unplug()

    driver.tap("g")  # the partner, still digging
    driver.wait(1)
    driver.tap("Down")
    assert english(screen.top.menu.current.label) == "Save and leave"
    assert driver.sees("press J")

    driver.tap("j")
    assert screen.devices[1] is driver.app.inputs.right_keys
    assert not screen.paused


def test_of_two_identical_pads_only_the_unplugged_one_loses_its_seat(driver):
    first, second = driver.plug_in_pad(), driver.plug_in_pad()
    screen = driver.play("coop")
    second.unplug()
    assert screen.lost_seats() == [1]

    driver.plug_in_pad().tap("a")
    first.tilt(1, 0)
    assert not screen.paused
    assert screen.devices[0].move[0] > 0.9
