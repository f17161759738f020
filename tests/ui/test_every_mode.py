"""What no mode may do to an evening."""

import pyglet
import pytest

from snowcastle.keeping.replaying import check_replay, open_replay
from snowcastle.keeping.resuming import resumable_runs
from snowcastle.rules.defender.messages import BuildTower, Leave, StartWave
from snowcastle.setups import MODE_PACKAGES
from snowcastle.storage.profile import load_profile
from snowcastle.storage.settings import RightKeys
from snowcastle.ui.mishaps import Apology, run_through_errors
from snowcastle.ui.modes import entry_of
from tests.ui.fake_pads import DirectInputDevice

every_mode = pytest.mark.parametrize("mode", MODE_PACKAGES)


def play_a_little(desk, mode, **options):
    """Starts the clock, and has a person do something."""
    screen = desk.play(mode, **options)
    if MODE_PACKAGES[mode] == "defender":
        screen.run.send(BuildTower("arrow", screen.game.state.tiles[1].at, 0))
        screen.run.send(StartWave())
    desk.hold("d")
    desk.wait(1)
    desk.release("d")
    desk.wait(0.2)
    assert screen.game.seconds > 1
    return screen


@every_mode
def test_closing_the_window_saves_the_run_and_continue_resumes_it(desk, mode):
    state = play_a_little(desk, mode).game.state
    desk.restart()

    desk.click_on("Continue")
    desk.app.inputs.key_pressed(ord("g"))

    assert desk.screen.game.state == state


@every_mode
def test_a_stall_does_not_fast_forward(desk, mode):
    game = play_a_little(desk, mode).game
    before = game.seconds

    desk.app.update(3.0)
    desk.app.update(1 / 60)

    assert 0 < game.seconds - before < 0.14


@every_mode
def test_losing_focus_pauses_unless_that_is_switched_off(desk, mode):
    game = play_a_little(desk, mode).game

    desk.focus(False)
    paused_at = game.seconds
    desk.wait(1)
    assert desk.sees("Paused")
    assert game.seconds == paused_at

    desk.app.change_settings(pause_on_focus_loss=False)
    desk.focus(True)
    desk.click_on("Resume")
    desk.focus(False)
    desk.wait(1)
    assert game.seconds > paused_at + 0.9


def test_minimising_pauses_even_if_the_window_keeps_the_focus(desk):
    screen = desk.play("continuous")

    desk.app.window.on_hide()
    desk.wait(0.1)

    assert screen.paused


@every_mode
def test_what_a_person_played_replays_exactly(desk, mode, tmp_path):
    replay = tmp_path / "evening.toml"
    state = play_a_little(desk, mode, record=replay).game.state
    desk.app.open_launcher()
    check_replay(replay)

    playback, options, _ = open_replay(replay)
    entry_of(MODE_PACKAGES[mode]).play(desk.app, playback, options)
    desk.hold("a")
    desk.wait_until(lambda: desk.sees("End of the replay"), seconds=3)

    assert desk.screen.game.state == state


@pytest.mark.parametrize("rate", [30, 144])
def test_the_game_runs_at_the_same_pace_at_any_frame_rate(desk, rate):
    game = desk.play("continuous").game
    before = game.seconds

    for _ in range(2 * rate):
        desk.app.update(1 / rate)

    assert game.seconds - before == pytest.approx(2, abs=0.02)


def test_an_unexpected_error_saves_the_run_reports_it_and_goes_back_to_the_launcher(
    desk, home, capsys
):
    screen = play_a_little(desk, "continuous")
    screen.draw = lambda: 1 / 0

    def quit_once_told(_):
        if isinstance(desk.screen.top, Apology) and desk.screen.top.age > 0:
            desk.app.quit()

    pyglet.clock.schedule_interval(quit_once_told, 0.05)
    status = run_through_errors(desk.app, lambda: None)
    pyglet.clock.unschedule(quit_once_told)

    (report,) = (home / "crashes").glob("*.txt")
    assert status == 1
    assert "ZeroDivisionError" in report.read_text()
    assert str(report) in capsys.readouterr().err
    assert str(report) in desk.screen.top.message
    check_replay(report.with_suffix(".replay.toml"))
    assert resumable_runs()[0].resume()[0].game.state == screen.game.state


class PowerCut(BaseException):
    pass


@pytest.mark.parametrize("cut", ["before paying", "after paying"])
def test_a_crash_while_banking_neither_loses_the_ore_nor_pays_it_twice(desk, cut):
    screen = play_a_little(desk, "continuous")
    screen.game.state.ore["gems"], screen.game.state.escape_open = 7, True
    pay = screen.on_finished

    def crash():
        if cut == "after paying":
            pay()
        raise PowerCut

    screen.on_finished, screen.leave = crash, lambda: None
    screen.run.send(Leave())
    with pytest.raises(PowerCut):
        desk.wait(0.1)
    screen.run.slot.release()  # as the operating system would
    desk.restart()

    desk.click_on("Continue")
    desk.tap("Return")

    assert load_profile().bank["gems"] == 7
    assert resumable_runs() == []


@every_mode
def test_an_unplugged_pad_holds_the_game(desk, mode):
    pad = desk.plug_in_pad()
    game = play_a_little(desk, mode).game
    pad.tap("left")

    pad.unplug()
    held_at = game.seconds
    desk.wait(1)

    assert desk.screen.paused
    assert game.seconds == held_at


def test_the_arrows_steer_the_unplugged_dialog_and_only_the_named_key_takes_the_seat(desk):
    desk.app.change_settings(right_keys=RightKeys(use="j"))
    pad = desk.plug_in_pad()
    screen = desk.play("coop")
    pad.unplug()

    desk.tap("g")  # the partner, still digging
    desk.wait(1)
    desk.tap("Down")
    assert screen.top.menu.current.label == "Save and leave"
    assert desk.sees("press J")

    desk.tap("j")
    assert screen.devices[1] is desk.app.inputs.right_keys
    assert not screen.paused


def test_when_the_wrong_twin_is_reported_unplugged_its_next_press_sets_that_right(desk):
    blamed, _ = (desk.pad_manager.plug_in(DirectInputDevice) for _ in range(2))
    screen = desk.play("coop")
    blamed.unplug()
    assert screen.lost_seats() == [0]

    blamed.tap("a")
    assert screen.lost_seats() == [1]

    desk.tap("l")
    blamed.tilt(1, 0)
    assert not screen.paused
    assert screen.devices[0].move[0] > 0.9
