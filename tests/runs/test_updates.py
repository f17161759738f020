"""What an update of the game does to runs that were saved or recorded before it."""

import base64
import re
import shutil
import zlib

import pytest

from snowcastle.runs.options import RunOptions
from snowcastle.runs.replay import check_replay, open_replay
from snowcastle.runs.resume import resumable_runs
from snowcastle.runs.simulate import simulate
from snowcastle.storage import notices
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.level_reading import read_level
from snowcastle.storage.migrations import HISTORIES
from snowcastle.storage.migrations.history import History, Step
from snowcastle.storage.profile import load_profile
from tests.storage.other_content import edited_content, rebalanced
from tests.storage.test_sample_runs import RUNS, resumed
from tests.storage.test_samples import V1

LATE = V1 / "runs"


def setting(key, value):
    return lambda _, text: re.sub(rf"(?m)^{key} = .*", f"{key} = {value}", text)


def renaming(old, new):
    return lambda _, text: re.sub(rf'(?m)(?<=^\[){old}(?=[].])|(?<=enemy = "){old}(?=")', new, text)


@pytest.mark.parametrize("seconds", [25, 35])
def test_a_run_keeps_its_ore_and_its_enemies_when_the_pulse_changes(home, seconds):
    with edited_content(setting("pulse_seconds", seconds)):
        run = resumed(home, LATE / "continuous-late.toml")
        schedule = run.game.state.schedule
        assert run.game.state.ore["iron"] == 6

        while run.game.wave < 15:
            run.tick()

    assert schedule.running[-1].wave.unspawned > 10


def test_levels_above_a_lowered_limit_come_down_to_it(home):
    with edited_content(setting("max_level", 1)):
        state = resumed(home, LATE / "continuous-late.toml").game.state

    assert (state.upgrades["swift_towers"], state.lab["gold_reserve"]) == (1, 1)


def test_a_name_that_is_gone_is_refused_on_loading_and_not_in_mid_wave(home):
    (home / "runs").mkdir(parents=True)
    shutil.copy(LATE / "coop-grace.toml", home / "runs")

    with edited_content(renaming("golem", "giant")):
        assert resumable_runs() == []

    assert 'there is no enemy called "golem"' in notices.oldest()


def test_the_table_of_renamed_content_brings_a_save_along(home, monkeypatch):
    monkeypatch.setitem(HISTORIES["coop"].renamed, "enemy", {"golem": "giant"})

    with edited_content(renaming("golem", "giant")):
        state = resumed(home, LATE / "coop-late.toml").game.state

    assert "giant" in {enemy.kind for enemy in state.arena.enemies.values()}
    assert "golem" not in [*state.met, *state.checkpoint.met]


def test_the_table_also_brings_a_players_level_and_lab_along(home, tmp_path, monkeypatch):
    monkeypatch.setitem(HISTORIES["coop"].renamed, "enemy", {"elf": "gnome"})
    monkeypatch.setitem(HISTORIES["continuous"].renamed, "Lab upgrade", {"coil": "tesla"})
    level, profile = tmp_path / "level.toml", tmp_path / "profile.toml"
    level.write_text('name = "A"\n[[waves]]\nsubwaves = [{groups = [{enemy = "Elf", count = 1}]}]')
    profile.write_text("version = 1\nlab.coil = 1")

    assert read_level(level).waves[0].subwaves[0].groups[0].enemy == "gnome"
    assert load_profile(profile).lab == {"tesla": 1}


@pytest.mark.parametrize("sample", RUNS, ids=lambda path: path.stem)
def test_a_broken_old_save_gets_a_notice_and_no_traceback(home, sample):
    (home / "runs").mkdir(parents=True)
    head = sample.read_text("utf-8").partition("[state]")[0]
    (home / "runs" / sample.name).write_text(f"{head}[state]\nteams = 3\n# end\n", "utf-8")

    assert resumable_runs() == []
    assert "is damaged" in notices.oldest()


def test_recorded_commands_pass_through_each_later_step():
    history = History(
        [
            Step(print, lambda name, fields: [] if name == "Gone" else [(name, fields)] * 2),
            Step(print, lambda name, fields: [(name.lower(), fields)]),
        ],
        {},
    )

    assert history.upgrade_command(("Buy", {}), 1) == [("buy", {})] * 2
    assert history.upgrade_command(("Gone", {}), 1) == []
    assert history.upgrade_command(("Gone", {}), 2) == [("gone", {})]


def test_a_replay_knows_when_the_numbers_have_changed_since(tmp_path):
    path = tmp_path / "run.toml"
    simulate(RunOptions("continuous", bots=("skilled",), record=path), max_seconds=10)
    assert not open_replay(path)[0].source.other_rules

    with edited_content(rebalanced), pytest.raises(UnusableFile, match="may now play out differ"):
        check_replay(path)


def test_an_old_replay_plays_on_past_a_command_that_no_longer_exists(tmp_path):
    path, text = tmp_path / "old.toml", (V1 / "replays" / "battlefield.toml").read_text("utf-8")
    packed = base64.b64encode(zlib.compress(b'[0, "Teleport", {}]\n[1, "StartWave", {}]\n'))
    path.write_text(re.sub("commands = .*", f'commands = "{packed.decode()}"', text), "utf-8")
    playback, _, _ = open_replay(path)

    for _ in range(3):
        playback.tick()

    assert (playback.fault, playback.game.wave) == (None, 1)
