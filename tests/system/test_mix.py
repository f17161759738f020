"""What comes out of the speakers, as SDL's disk driver records it."""

import sys
import time

import numpy as np
import pytest

from snowcastle.system.audio import Audio
from snowcastle.system.mixer import RATE, Mixer

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="this recording needs Linux")


@pytest.fixture
def speakers(tmp_path, monkeypatch):
    """A file, written many times faster than it would be heard."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(path := tmp_path / "mix.raw"))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "1")
    return path


def heard(speakers, seconds, meanwhile=lambda: None):
    """That many seconds, from the first sound on."""
    for _ in range(3000):
        meanwhile()
        raw = speakers.read_bytes() if speakers.exists() else b""
        mix = np.frombuffer(raw, np.int16, len(raw) // 4 * 2).reshape(-1, 2).astype(float)
        sounding = np.flatnonzero(mix.any(axis=1))
        if len(sounding) and len(mix) - sounding[0] >= seconds * RATE:
            return mix[sounding[0] :][: round(seconds * RATE)]
        time.sleep(0.01)
    pytest.fail("Nothing was heard.")


def test_a_sound_on_the_left_of_the_screen_comes_from_the_left(speakers, driver):
    world, audio = driver.app.world, driver.app.audio
    audio.close()
    audio.connect()

    audio.play("hit", world.pan_of(world.view[0]))

    left, right = np.abs(heard(speakers, 0.1)).sum(axis=0)
    assert left > 2 * right


def test_a_loop_repeats_without_losing_or_gaining_a_sample(speakers):
    mixer, ramp = Mixer(), np.arange(1, 1001, dtype=np.int16)
    try:
        mixer.start(np.column_stack([ramp, ramp]), 1, loops=True)
        mix = heard(speakers, 0.5)
    finally:
        mixer.close()

    assert mix[:, 0].tolist() == np.resize(ramp, len(mix)).tolist()


def test_the_music_moves_to_another_device_when_its_own_is_lost(speakers, monkeypatch):
    monkeypatch.setenv("SDL_DISKAUDIOFILE", "/dev/full")  # it opens, and then fails like a headset
    audio = Audio()
    audio.connect()
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(speakers))
    audio.music("wave")
    try:
        mix = heard(speakers, 1, meanwhile=lambda: audio.update(0.5))
    finally:
        audio.close()

    assert np.abs(mix).max() > 1000
