import pytest

from snowcastle.runner import Playback
from snowcastle.storage.codec import digest
from snowcastle.storage.paths import replays_folder


def play_and_leave(desk, mode):
    screen = desk.play(mode)
    desk.tap("Return", "d")
    while screen.game.seconds < 11:
        screen.run.tick()
    desk.app.open_launcher()
    desk.wait(0.5)
    return screen.game.state


def test_the_launcher_offers_no_replays_before_there_is_one(desk):
    assert not desk.sees("Replays")


@pytest.mark.parametrize(
    ("mode", "game"),
    [("lanes", "Lane Wars"), ("continuous", "Tower Defender"), ("coop", "Snowcastle")],
)
def test_a_run_that_was_played_can_be_watched_from_the_launcher(desk, mode, game):
    played = play_and_leave(desk, mode)
    desk.click_on("Replays")
    assert desk.sees("0:11")
    desk.click_on(game)
    desk.wait(0.5)
    assert isinstance(desk.screen.run, Playback)
    assert desk.sees("Replay")
    desk.wait(12)
    assert desk.sees("End of the replay")
    assert digest(desk.screen.game.state) == digest(played)


def test_a_renamed_replay_goes_by_its_name_and_a_broken_one_says_why(desk):
    play_and_leave(desk, "lanes")
    (recent,) = replays_folder().glob("*.toml")
    recent.rename(recent.with_name("Our best.toml"))
    recent.with_name("Torn.toml").write_text("steps = ")
    desk.click_on("Replays")
    desk.click_on("Torn")
    assert desk.sees("Torn.toml")
    desk.click_on("Our best")
    assert isinstance(desk.screen.run, Playback)


def test_the_line_that_turns_a_long_list_stays_where_it_is(desk):
    replays_folder().mkdir(parents=True)
    for number in range(9):
        (replays_folder() / f"Game {number}.toml").touch()
    desk.app.open_launcher()
    desk.click_on("Replays")
    desk.wait(0.2)
    place = desk.find("More")

    desk.click(*place)
    assert desk.sees("3-9 of 9")
    assert desk.find("More") == place
    desk.tap("Right")
    assert desk.sees("1-7 of 9")
