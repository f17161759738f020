import base64
import json
import os
import re
import zlib

import pytest

from snowcastle.runs.options import MODE_PACKAGES


@pytest.mark.parametrize("mode", MODE_PACKAGES)
def test_a_recording_ends_in_the_recorded_state(snowcastle, tmp_path, mode):
    replay = tmp_path / "soirée.toml"
    recording = snowcastle("simulate", mode, "--max-seconds", 130, "--json", "--record", replay)
    (run,) = recording.json_lines()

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
