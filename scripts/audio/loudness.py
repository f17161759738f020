"""Measures loudness, and brings sounds to a level."""

import numpy as np

from audio.synth import RATE, Sound

MUSIC_LEVEL = -23
CEILING = 0.8
EFFECT_WINDOW = 0.1
EDGE_SAMPLES = 32


def decibels(power: float) -> float:
    return float(10 * np.log10(power + 1e-12))


def _high_pass(sound: Sound, hertz: float, treble_boost: float = 0) -> Sound:
    size = 1 << (len(sound) + RATE // 10).bit_length()
    frequency = np.fft.rfftfreq(size, 1 / RATE)
    gain = frequency**2 / (frequency**2 + hertz**2)
    gain *= 1 + treble_boost * frequency**2 / (frequency**2 + 1_500**2)
    return np.asarray(np.fft.irfft(np.fft.rfft(sound, size) * gain)[: len(sound)], np.float64)


def loudness_over_time(sound: Sound, window: float) -> Sound:
    """The power in a sliding window of seconds, weighted roughly as the ear hears it."""
    count = round(window * RATE)
    power = np.pad(_high_pass(sound, 100, treble_boost=0.6) ** 2, (1, max(0, count - len(sound))))
    total = np.cumsum(power)
    return (total[count:] - total[:-count]) / count


def effect_loudness(sound: Sound) -> float:
    """Of the loudest tenth of a second, in decibels below full scale."""
    return decibels(loudness_over_time(sound, EFFECT_WINDOW).max())


def music_loudness(sound: Sound) -> float:
    """Of the whole piece, in decibels below full scale."""
    return decibels(loudness_over_time(sound, len(sound) / RATE).max())


def amplified(sound: Sound, gain_decibels: float, loops: bool = False) -> Sound:
    """Rounds off stray peaks and removes any offset. Unless it loops, it starts and ends on 0."""
    limited = CEILING * np.tanh(sound * 10 ** (gain_decibels / 20) / CEILING)
    if loops:
        return np.asarray(limited - limited.mean())
    position = np.arange(len(sound))
    closed = limited * np.minimum(np.minimum(position, position[::-1]) / EDGE_SAMPLES, 1)
    taper = np.hanning(len(sound))
    return np.asarray(closed - taper * closed.sum() / taper.sum())
