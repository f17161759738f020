"""Reads and writes sounds as 16-bit mono WAV files."""

import wave
from pathlib import Path

import numpy as np

from audio.synth import RATE, Sound

FULL_SCALE = 32_767


def write(path: Path, sound: Sound) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(np.round(sound * FULL_SCALE).astype(np.int16).tobytes())


def read(path: Path) -> Sound:
    with wave.open(str(path)) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), np.int16)
    return samples.astype(np.float64) / FULL_SCALE
