import base64
import json
import os
import re
import zlib

import pytest

from snowcastle.setups import MODE_PACKAGES


def lines(answer):
    assert (answer.status, answer.err) == (0, "")
    return [json.loads(line) for line in answer.out.splitlines()]


@pytest.mark.parametrize("mode", MODE_PACKAGES)
def test_many_runs_come_in_seed_order_and_each_equals_that_seed_alone(snowcastle, home, mode):
    short = ("simulate", mode, "--max-seconds", 40, "--json")

    many = lines(snowcastle(*short, "--seed", 7, "--runs", 3))

    assert [(run["mode"], run["seed"], run["outcome"]) for run in many] == [
        (mode, seed, "timeout") for seed in (7, 8, 9)
    ]
    assert len({run["digest"] for run in many}) == 3
    assert lines(snowcastle(*short, "--seed", 8)) == [many[1]]
    assert not home.exists()


@pytest.mark.parametrize("mode", MODE_PACKAGES)
def test_events_carry_their_promised_fields_and_precede_the_result(snowcastle, mode):
    *events, result = lines(snowcastle("simulate", mode, "--max-seconds", 120, "--events"))

    first = {event["event"]: event for event in reversed(events)}
    assert first["WaveStarted"]["wave"] == 1
    assert (first["SubwaveStarted"]["wave"], first["SubwaveStarted"]["subwave"]) == (1, 1)
    assert {"id", "enemy", "health", "speed", "source"} <= set(first["EnemySpawned"])
    spawned = [event["id"] for event in events if event["event"] == "EnemySpawned"]
    assert len(set(spawned)) == len(spawned)
    assert first["EnemyKilled"]["id"] in spawned
    assert [event["t"] for event in events] == sorted(event["t"] for event in events)
    assert result["seconds"] == pytest.approx(120, abs=0.02)


def test_many_runs_end_with_a_summary(snowcastle):
    answer = snowcastle("simulate", "battlefield", "--bot", "idle", "--runs", 2)

    assert answer.status == 0
    assert re.search(r"lost +2 +100% +\d+:\d\d$", answer.out)


@pytest.mark.parametrize(
    "call",
    [
        "simulate chess",
        "simulate coop --bot genius",
        "simulate coop --bot idle,idle,idle",
        "simulate coop --runs 0",
        "simulate coop --max-seconds nan",
        "simulate coop --max-seconds 1e999",
        "simulate coop --difficulty brutal",
        "simulate coop --teams many",
        "replay",
    ],
)
def test_a_wrong_call_exits_with_2(snowcastle, call):
    answer = snowcastle(*call.split())

    assert (answer.status, answer.out) == (2, "")
    assert answer.err


@pytest.mark.parametrize(
    "call", ["check", "replay --check", "simulate coop --level", "simulate continuous --profile"]
)
def test_a_missing_file_exits_with_1_and_a_sentence(snowcastle, tmp_path, call):
    missing = tmp_path / "nowhere.toml"

    answer = snowcastle(*call.split(), missing)

    assert (answer.status, answer.out) == (1, "")
    assert answer.err == f"{missing}: cannot be read (No such file or directory).\n"


@pytest.mark.parametrize(
    ("mode", "flag", "value"),
    [
        ("coop", "--profile", "profile.toml"),
        ("lanes", "--profile", "profile.toml"),
        ("battlefield", "--escape-at", 1),
        ("continuous", "--teams", "3x2"),
    ],
)
def test_an_option_of_another_mode_is_mentioned_and_changes_nothing(snowcastle, mode, flag, value):
    plain = ("simulate", mode, "--max-seconds", 2, "--json")

    answer = snowcastle(*plain, flag, value)

    assert (answer.status, answer.out) == (0, snowcastle(*plain).out)
    assert answer.err.startswith(f"{flag} is ignored")


def test_check_passes_all_bundled_content(snowcastle):
    assert snowcastle("check") == (0, "All bundled content and levels are fine.\n", "")


def test_saves_prints_one_object_even_beside_a_damaged_file(snowcastle, home):
    (home / "runs").mkdir(parents=True)
    (home / "profile.toml").write_text("version = 1\n[bank]\niron = 12\n[lab]\ngold_reserve = 2")
    (home / "runs" / "coop-1.toml").write_text("")

    answer = snowcastle("saves", "--json")

    stored = json.loads(answer.out)
    assert (stored["folder"], stored["runs"]) == (str(home), [])
    assert stored["bank"] == {"iron": 12, "gems": 0, "florpus": 0, "adamantite": 0}
    assert stored["lab"]["gold_reserve"] == 2
    assert "coop-1.toml is damaged" in answer.err
    assert "iron 12" in snowcastle("saves").out


@pytest.mark.parametrize("mode", MODE_PACKAGES)
def test_a_recording_ends_in_the_recorded_state(snowcastle, tmp_path, mode):
    replay = tmp_path / "soirée.toml"
    (run,) = lines(snowcastle("simulate", mode, "--max-seconds", 130, "--json", "--record", replay))

    answer = snowcastle("replay", replay, "--check")

    assert answer.status == 0
    assert run["digest"] in answer.out


START_WAVE = b'[0, "StartWave", {}]\n'


def packed(text):
    return base64.b64encode(zlib.compress(text, 1)).decode()


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("steps", "599", "not the recorded"),
        ("commands", f'"{packed(b"")}"', "not the recorded"),
        ("steps", "-1", "steps: should be greater"),
        ("steps", "1_000_000_000_000", "steps: should be less"),
        ("commands", '"not base64"', "cannot read"),
        ("commands", f'"{packed(json.dumps([0, "Teleport", {}]).encode())}"', "cannot read"),
        ("commands", f'"{packed(START_WAVE * 100_000)}"', "1000 commands in one step"),
        ("commands", f'"{packed(b" " * 1_000_000 + START_WAVE)}"', "cannot read"),
        ("commands", f'"{packed(START_WAVE.replace(b"0", b"Infinity"))}"', "outside its 600 steps"),
        ("mode", '"continous"', 'Did you mean "continuous"'),
    ],
    ids=lambda value: value[:24],
)
def test_an_altered_replay_is_refused(snowcastle, tmp_path, key, value, cause):
    replay = tmp_path / "run.toml"
    snowcastle("simulate", "continuous", "--max-seconds", 10, "--record", replay)
    replay.write_text(re.sub(rf"(?m)^{key} = .*", f"{key} = {value}", replay.read_text(), count=1))

    answer = snowcastle("replay", replay, "--check")

    assert answer.status == 1
    assert cause in answer.err


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_a_recording_never_replaces_a_pipe_or_a_device(snowcastle, tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)

    answer = snowcastle("simulate", "continuous", "--max-seconds", 1, "--record", pipe)

    assert (answer.status, pipe.is_fifo()) == (1, True)
    assert "not an ordinary file" in answer.err


@pytest.mark.parametrize("target", ["x" * 300, "a file/run.toml"], ids=["long", "under a file"])
def test_a_recording_that_cannot_be_written_gets_a_sentence(snowcastle, tmp_path, target):
    (tmp_path / "a file").touch()

    answer = snowcastle("simulate", "continuous", "--max-seconds", 0, "--record", tmp_path / target)

    assert answer.status == 1
    assert "cannot be written" in answer.err
