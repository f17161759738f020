"""Reads and writes mono sounds: effects as 16-bit WAV, and music as Ogg Vorbis."""

import io
from pathlib import Path

import numpy as np
import soundfile

from audio.synth import RATE, Sound


def write(path: Path, sound: Sound) -> None:
    """A file that would sound the same is left alone, as each Ogg file gets a random serial."""
    encoded = io.BytesIO()
    with soundfile.SoundFile(encoded, "w", RATE, channels=1, format=path.suffix[1:]) as file:
        # A second at a time, because a long write overflows the Vorbis encoder's stack.
        for start in range(0, len(sound), RATE):
            file.write(np.round(sound[start : start + RATE] * 32_767).astype(np.int16))
    encoded.seek(0)
    if not (path.exists() and np.array_equal(read(path), read(encoded))):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(encoded.getvalue())


def read(file: Path | io.BytesIO) -> Sound:
    return np.asarray(soundfile.read(file)[0], np.float64)
