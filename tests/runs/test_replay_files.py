"""Which replays stay, and that each one that is written can be read."""

import pytest

from snowcastle.rules.arena.messages import Steer
from snowcastle.rules.arena.state import HeroInput
from snowcastle.runs.modes import setup_of
from snowcastle.runs.options import RunOptions
from snowcastle.runs.replay import (
    check_replay,
    listed_replays,
    open_replay,
    write_recent_replay,
    write_replay,
)
from snowcastle.storage import replay_folder, replays
from snowcastle.storage.paths import replays_folder

OPTIONS = RunOptions("coop")


@pytest.fixture
def run():
    run = setup_of("coop").new_run(OPTIONS)
    run.record()
    replays_folder().mkdir(parents=True)
    return run


def record(run, count):
    for _ in range(count):
        run.tick()
        write_recent_replay(run, OPTIONS)


def recent_lengths():
    return [open_replay(path)[0].steps for path in replay_folder.recent_replays()]


@pytest.mark.parametrize("name", ["{} best ever", "{} (copy)", "{} - Copy", "{} 2", "recent-win"])
def test_a_replay_with_any_other_name_stays_and_takes_no_recent_ones_place(run, name):
    record(run, 1)
    (first,) = replays_folder().iterdir()
    named = first.rename(first.with_stem(name.format(first.stem)))

    record(run, 11)

    assert named.exists()
    assert len(list(replays_folder().iterdir())) == 11


def test_the_last_ten_stay_though_others_are_dated_in_the_future(run):
    for day in range(10, 20):
        (replays_folder() / f"recent-2999-01-{day}-120000-coop.toml").touch()

    record(run, 12)

    assert recent_lengths() == list(range(3, 13))


def test_a_kept_replay_stays_and_a_macos_twin_is_no_replay(run):
    record(run, 1)
    kept = replay_folder.keep(*replay_folder.recent_replays())
    kept.with_name(f"._{kept.name}").write_bytes(b"\0\5\x16\7")

    record(run, 11)

    listed = listed_replays()
    assert (len(listed), listed[-1].path, replay_folder.is_kept(kept)) == (11, kept, True)


def test_a_replay_with_windows_line_ends_is_listed_and_checks(run):
    record(run, 1)
    (path,) = replays_folder().iterdir()
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))

    assert listed_replays()[0].about.title == run.game.state.level.name
    assert "end in the recorded state" in check_replay(path)


def wiggle(run, tick):
    for seat in (0, 1):
        sticks = [(tick * prime + seat) ** 2 % 61 / 32 - 1 for prime in (3, 5, 7, 11)]
        run.send(Steer(seat, HeroInput(*sticks)))


@pytest.mark.parametrize(
    ("limit", "value"),
    [("MAX_STEPS", 100), ("MAX_UNPACKED_BYTES", replays._SPARE_BYTES + 30_000)],
)
def test_a_recording_that_reaches_a_limit_ends_there_and_checks(
    run, tmp_path, monkeypatch, limit, value
):
    monkeypatch.setattr(replays, limit, value)
    for tick in range(200):
        wiggle(run, tick)
        run.tick()

    write_replay(run, OPTIONS, tmp_path / "long.toml")

    assert 50 < open_replay(tmp_path / "long.toml")[0].steps <= 100
    assert "end in the recorded state" in check_replay(tmp_path / "long.toml")


def test_a_recording_stops_before_its_file_would_be_too_large(run, tmp_path, monkeypatch):
    monkeypatch.setattr(replays, "_SPARE_BYTES", 150_000)
    monkeypatch.setattr(replays, "MAX_BYTES", 200_000)
    dice = run.game.state.dice
    for _ in range(200):
        for _ in range(50):
            run.send(Steer(0, HeroInput(*(dice.fraction() for _ in range(4)))))
        run.tick()

    write_replay(run, OPTIONS, tmp_path / "long.toml")

    assert 10 < open_replay(tmp_path / "long.toml")[0].steps < 200


def test_more_commands_than_a_replay_takes_in_a_tick_wait_for_the_next(run, tmp_path):
    for tick in range(700):
        wiggle(run, tick)
    while run.has_waiting:
        run.tick()

    write_replay(run, OPTIONS, tmp_path / "busy.toml")

    assert "end in the recorded state" in check_replay(tmp_path / "busy.toml")
