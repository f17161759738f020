import pytest

from snowcastle.runs.run import Playback
from snowcastle.storage.codec import digest
from snowcastle.storage.paths import replays_folder


def play_and_leave(driver, mode):
    screen = driver.play(mode)
    driver.tap("Return", "d")
    while screen.game.seconds < 11:
        screen.run.tick()
    driver.app.open_launcher()
    driver.wait(0.5)
    return screen.game.state


def test_the_launcher_offers_no_replays_before_there_is_one(driver):
    assert not driver.sees("Replays")


@pytest.mark.parametrize(
    ("mode", "game"),
    [("lanes", "Lane Wars"), ("continuous", "Tower Defender"), ("coop", "Snowcastle")],
)
def test_a_run_that_was_played_can_be_watched_from_the_launcher(driver, mode, game):
    played = play_and_leave(driver, mode)
    driver.click_on("Replays")
    assert driver.sees("0:11")
    driver.click_on(game)
    driver.wait(0.5)
    assert isinstance(driver.screen.run, Playback)
    assert driver.sees("Replay")
    driver.wait(12)
    assert driver.sees("End of the replay")
    assert digest(driver.screen.game.state) == digest(played)


def test_a_renamed_replay_goes_by_its_name_and_a_broken_one_says_why(driver):
    play_and_leave(driver, "lanes")
    (recent,) = replays_folder().glob("*.toml")
    recent.rename(recent.with_name("Our best.toml"))
    recent.with_name("Torn.toml").write_text("steps = ")
    driver.click_on("Replays")
    driver.click_on("Torn")
    assert driver.sees("Torn.toml")
    driver.click_on("Our best")
    assert isinstance(driver.screen.run, Playback)


def test_the_line_that_turns_a_long_list_stays_where_it_is(driver):
    replays_folder().mkdir(parents=True)
    for number in range(9):
        (replays_folder() / f"Game {number}.toml").touch()
    driver.app.open_launcher()
    driver.click_on("Replays")
    driver.wait(0.2)
    place = driver.find("More")

    driver.click(*place)
    assert driver.sees("3-9 of 9")
    assert driver.find("More") == place
    driver.tap("Right")
    assert driver.sees("1-7 of 9")
