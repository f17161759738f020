"""A small synthesiser. A sound is an array of samples, so `0.5 * sound` is half as strong."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

RATE = 22_050
# Overtones stop short of half the rate, so that none folds back out of tune.
HIGHEST_OVERTONE = 9_000
TABLE_SIZE = 2_048

Sound = NDArray[np.float64]
Timbre = tuple[float, ...]
"""The strength of each harmonic, from the fundamental up."""


def _pulse(duty: float) -> Timbre:
    """A chip's pulse wave with its edges rounded off."""
    return tuple(float(np.sin(np.pi * k * duty) / k / (1 + (k / 9) ** 2)) for k in range(1, 33))


SINE: Timbre = (1,)
TRIANGLE: Timbre = (1, 0, -1 / 9, 0, 1 / 25, 0, -1 / 49)
ROUND: Timbre = (1, 0.45, 0.25, 0.1, 0.06, 0.03)
SQUARE = _pulse(0.5)
PULSE = _pulse(0.25)
REED = _pulse(0.125)
SAW: Timbre = tuple(1 / k / (1 + (k / 12) ** 2) for k in range(1, 41))


def times(seconds: float) -> Sound:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def glide(seconds: float, pitches: Sequence[float]) -> Sound:
    """A frequency that passes through evenly spaced `pitches`, in hertz."""
    stops = np.linspace(0, seconds, len(pitches))
    return np.asarray(np.exp(np.interp(times(seconds), stops, np.log(pitches))))


def wobble(seconds: float, hertz: float, depth: float) -> Sound:
    """A factor that swings about 1: vibrato on a frequency, tremolo on a sound."""
    return 1 + depth * np.sin(2 * np.pi * hertz * times(seconds))


def envelope(seconds: float, attack: float, decay: float, release: float = 0.02) -> Sound:
    """Rises for `attack` seconds, falls by `decay` nepers overall, and closes to nothing."""
    t = times(seconds)
    edges = np.minimum(t / attack, 1) * np.minimum((seconds - t) / release, 1)
    falling = np.exp(-decay * np.maximum(t - attack, 0) / seconds)
    return np.asarray(np.sin(edges * np.pi / 2) ** 2 * falling)


def phase(frequency: Sound) -> Sound:
    """Cycles completed by each sample."""
    return np.cumsum(frequency) / RATE


@cache
def _wavetable(timbre: Timbre) -> Sound:
    angles = np.outer(np.linspace(0, 2 * np.pi, TABLE_SIZE), np.arange(1, len(timbre) + 1))
    return np.asarray(np.sin(angles) @ np.array(timbre) / np.linalg.norm(timbre))


def oscillate(timbre: Timbre, frequency: Sound) -> Sound:
    harmonics = int(HIGHEST_OVERTONE / frequency.max())
    if harmonics == 0:
        return np.zeros_like(frequency)
    table = _wavetable(timbre[:harmonics])
    return np.asarray(np.interp(phase(frequency) % 1, np.linspace(0, 1, TABLE_SIZE), table))


def seeded(count: int, hertz: float) -> np.random.RandomState:
    # Unlike numpy's newer generators, this one gives the same numbers in every release.
    return np.random.RandomState([count, round(hertz)])


def noise(centre: Sound, width: float) -> Sound:
    """A band of noise whose centre may move. The same band always gives the same samples."""
    count = len(centre)
    real, imaginary = seeded(count, centre[0]).normal(size=(2, count))
    band = np.exp(-((np.fft.fftfreq(count, 1 / RATE) / width) ** 2))
    rumble = np.fft.ifft((real + 1j * imaginary) * band)
    shifted = (rumble * np.exp(2j * np.pi * phase(centre))).real
    return np.asarray(0.5 * shifted / shifted.std())


def mix(*sounds: Sound) -> Sound:
    total = np.zeros(max(map(len, sounds)))
    for sound in sounds:
        total[: len(sound)] += sound
    return total


def after(seconds: float, sound: Sound) -> Sound:
    return np.concatenate([np.zeros(round(seconds * RATE)), sound])


def in_turn(step: float, *sounds: Sound) -> Sound:
    """Starts one sound every `step` seconds."""
    return mix(*(after(index * step, sound) for index, sound in enumerate(sounds)))


def reverb(sound: Sound, seconds: float, amount: float) -> Sound:
    """Adds the soft, dark tail of a snowy clearing."""
    tail = noise(glide(seconds, [900]), 2_400) * envelope(seconds, 0.03, 6)
    length = len(sound) + len(tail)
    size = 1 << length.bit_length()
    wet = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(tail / np.linalg.norm(tail), size))
    return mix(sound, amount * wet[:length])
