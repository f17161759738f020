"""Records what a player would hear in a scene, through SDL's disk driver, and measures it."""

import os
import tempfile
from pathlib import Path

import numpy as np

from audio import loudness, sound_files
from audio.synth import RATE, Sound
from benchmark.frames import FRAME, open_app, open_scene
from snowcastle.system.audio import sounds_in

_WARNING, _FRAMES_A_WARNING = "warning", 300
_FRAMES_A_PICTURE = 120
_FULL_SCALE = 32_767
_LONGEST_DELAY = RATE // 4


def record_scene(name: str, seconds: int) -> dict[str, float]:
    """With every volume at its highest, and a warning every five seconds."""
    mix, warned_at = _record(name, seconds)
    warning, mono = sound_files.read(sounds_in("cues")[_WARNING]), mix.mean(axis=1)
    margins = [_margin(warning, mono[at : at + len(warning) + _LONGEST_DELAY]) for at in warned_at]
    return {
        "loudness": loudness.music_loudness(mono),
        "peak": loudness.decibels(np.abs(mix).max() ** 2),
        "clipped": int((np.abs(mix) >= 1).sum()),
        "least_margin": min(margins),
        "median_margin": float(np.median(margins)),
    }


def _record(name: str, seconds: int) -> tuple[Sound, list[int]]:
    """SDL writes into a small pipe, which keeps it in step with the game on any machine."""
    import fcntl

    with tempfile.TemporaryDirectory() as folder:
        os.mkfifo(path := Path(folder, "speakers"))
        reader = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
        os.set_blocking(reader, True)
        fcntl.fcntl(reader, fcntl.F_SETPIPE_SZ, 4096)
        os.environ.update(
            SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(path), SDL_DISKAUDIODELAY="0"
        )
        app = open_app()
    app.change_settings(master_volume=1, music_volume=1, effects_volume=1)
    scene, screen = open_scene(app, name)
    raw, warned_at = bytearray(), []
    for frame in range(round(seconds / FRAME)):
        scene.top_up(frame)
        if frame % _FRAMES_A_WARNING == _FRAMES_A_WARNING // 2:
            app.audio.play(_WARNING)
            warned_at.append(len(raw) // 4)
        app.update(FRAME)
        if frame % _FRAMES_A_PICTURE == 0:
            app.draw()
        while missing := 4 * round((frame + 1) * FRAME * RATE) - len(raw):
            raw += os.read(reader, missing)
        screen.overlays.clear()  # such as a new enemy's card
        if screen.game.outcome:
            raise RuntimeError(f"the {name} scene has ended")
    os.close(reader)
    app.shut_down()
    return np.frombuffer(raw, np.int16).reshape(-1, 2) / _FULL_SCALE, warned_at


def _margin(warning: Sound, mix: Sound) -> float:
    """Decibels by which the warning tops all else, in a third of an octave at its main note."""
    start = int(np.correlate(mix, warning).argmax())
    mix = mix[start : start + len(warning)]
    heard = warning * (mix @ warning) / (warning @ warning)
    own, others = (np.abs(np.fft.rfft(each)) ** 2 for each in (heard, mix - heard))
    note = own.argmax()
    band = slice(round(note / 2 ** (1 / 6)), round(note * 2 ** (1 / 6)))
    return loudness.decibels(own[band].sum() / others[band].sum())
