import shutil

import pytest

from snowcastle.runs.playback import Playback
from snowcastle.storage.codec import digest
from snowcastle.storage.paths import replay_paths, replays_folder
from tests.storage.test_samples import V1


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
    [
        ("lanes", "2 teams of 1 · Rosie"),
        ("continuous", "Continuous · Rosie"),
        ("coop", "First Snow · Rosie and Theo"),
    ],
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


def watch(driver, mode="continuous", seconds=70, **options):
    run = driver.play(mode, **options).run
    run.game.state.lives = run.game.state.max_lives = 500
    run.recording = None
    run.record()
    while run.game.seconds < seconds:
        run.tick()
    driver.app.open_launcher()
    driver.click_on("Replays")
    driver.tap("Return")
    return run.game.state


def arrive(driver):
    driver.wait_until(lambda: hasattr(driver.screen, "run"))
    return driver.screen.run


def test_a_replay_can_be_sped_up_and_skipped_through_and_still_ends_as_recorded(driver):
    played = watch(driver)
    driver.tap("Up", "Up")
    before = driver.screen.game.seconds
    driver.wait(1)
    assert driver.screen.game.seconds - before == pytest.approx(4, abs=0.1)

    driver.tap("Right")
    assert 34 < arrive(driver).game.seconds < 40
    driver.tap("Left")
    assert 4 < arrive(driver).game.seconds < 12
    assert driver.sees("4×")
    x, y = driver.find("/ 1:10")
    driver.click(x - 40, y)
    assert arrive(driver).game.seconds > 60

    driver.wait_until(lambda: driver.sees("End of the replay"))
    assert digest(driver.screen.game.state) == digest(played)
    driver.click_on("Keep this replay")
    assert [path.name[:5] for path in replay_paths()] == ["kept-"]


def test_the_list_gives_names_level_and_result_and_keeps_and_deletes(driver, pseudo_language):
    run = driver.play("coop").run
    while run.game.seconds < 11:
        run.tick()
    run.game.state.outcome = "lost"
    driver.app.open_launcher()
    driver.click_on("Replays")
    assert driver.sees("First Snow · Rosie and Theo Lost · 0:11")

    driver.click_on("Keep a replay")
    driver.tap("Return")
    assert driver.sees("Rosie and Theo Kept · Lost")
    assert not driver.sees("Keep a replay")
    driver.click_on("Delete a replay")
    driver.tap("Return", "Down", "Return")
    assert replay_paths() == []


def test_an_old_replay_says_so_and_one_that_the_rules_trip_over_just_ends(driver):
    shutil.copytree(V1 / "replays", replays_folder())
    driver.app.open_launcher()
    driver.click_on("Replays")
    assert driver.sees("may now play out differently")
    driver.click_on("coop")
    driver.wait(0.5)
    assert driver.sees("may now play out differently")

    driver.screen.game.step = lambda _: {}["golem"]
    driver.wait(0.5)

    assert driver.sees("It cannot be played any further.")
    driver.click_on("Watch again")
    assert arrive(driver).fault is None
