"""The band. An instrument plays a frequency for some seconds, and may ring on after them."""

from collections.abc import Callable

import numpy as np

from audio.synth import (
    PULSE,
    REED,
    ROUND,
    SAW,
    SINE,
    SQUARE,
    TRIANGLE,
    Sound,
    Timbre,
    envelope,
    glide,
    in_turn,
    mix,
    noise,
    oscillate,
    times,
    wobble,
)

Instrument = Callable[[float, float], Sound]


def tone(
    timbre: Timbre,
    seconds: float,
    *pitches: float,
    attack: float = 0.004,
    decay: float = 3,
    warble: float = 0,
) -> Sound:
    """One note that glides through `pitches`, in hertz."""
    frequency = glide(seconds, pitches) * wobble(seconds, 22, warble)
    return oscillate(timbre, frequency) * envelope(seconds, attack, decay)


def hiss(
    seconds: float, *centres: float, width: float = 900, attack: float = 0.003, decay: float = 4
) -> Sound:
    """Noise that glides through `centres`, in hertz."""
    return noise(glide(seconds, centres), width) * envelope(seconds, attack, decay)


def _sung(timbre: Timbre, hz: float, seconds: float, attack: float) -> Sound:
    """A held note whose vibrato grows as a singer's does."""
    seconds += 0.03
    vibrato = (wobble(seconds, 5.5, 0.007) - 1) * np.clip(times(seconds) * 3 - 0.5, 0, 1)
    return oscillate(timbre, hz * (1 + vibrato)) * envelope(seconds, attack, 0.6, 0.06)


def flute(hz: float, seconds: float) -> Sound:
    return _sung((1, 0.2, 0.14, 0.03, 0.03), hz, seconds, 0.03)


def clarinet(hz: float, seconds: float) -> Sound:
    return _sung(SQUARE, hz, seconds, 0.015)


def trumpet(hz: float, seconds: float) -> Sound:
    return 1.1 * _sung(PULSE, hz, seconds, 0.008)


def horn(hz: float, seconds: float) -> Sound:
    return _sung(SAW, hz, seconds, 0.025)


def bell(hz: float, seconds: float) -> Sound:
    ring = seconds + 0.2
    return mix(
        1.3 * tone(SINE, ring, hz, attack=0.002),
        0.35 * tone(SINE, ring * 0.7, hz * 2, attack=0.002, decay=4),
        0.25 * tone(SINE, ring * 0.4, hz * 4, attack=0.002, decay=5),
    )


def harp(hz: float, seconds: float) -> Sound:
    ring = seconds + 0.12
    return mix(tone(TRIANGLE, ring, hz), 0.5 * tone(PULSE, ring * 0.6, hz, decay=5))


def blip(hz: float, seconds: float) -> Sound:
    return tone(REED, seconds + 0.02, hz, decay=2.5)


def strings(hz: float, seconds: float) -> Sound:
    seconds += 0.1
    pair = mix(*(oscillate(ROUND, glide(seconds, [hz * detune])) for detune in (0.998, 1.002)))
    return 0.6 * pair * envelope(seconds, 0.12, 0.3, 0.18)


def bass(hz: float, seconds: float) -> Sound:
    # The overtones carry the line on speakers too small for the fundamental.
    return 1.2 * oscillate(ROUND, glide(seconds, [hz])) * envelope(seconds, 0.006, 1.1, 0.04)


def tuba(hz: float, seconds: float) -> Sound:
    return oscillate(PULSE, glide(seconds, [hz])) * envelope(seconds, 0.01, 1.2, 0.04)


def sleigh_bells() -> Sound:
    jingle = mix(
        0.5 * hiss(0.11, 6_800, width=900),
        *(0.12 * tone(SINE, 0.12, hz, attack=0.001) for hz in (5_274, 6_272, 7_040)),
    )
    return in_turn(0.018, 0.6 * jingle, jingle)


DRUMS: dict[str, Sound] = {
    "K": 1.5 * tone(SINE, 0.16, 170, 62, 50, 45, attack=0.002),
    "S": mix(1.1 * hiss(0.14, 2_200, width=2_000), 0.5 * tone(TRIANGLE, 0.08, 240, 170)),
    "b": 0.5 * hiss(0.13, 3_000, width=1_800, attack=0.02),
    "h": 0.6 * hiss(0.04, 7_000, width=1_500),
    "j": 0.8 * sleigh_bells(),
    "w": 0.5 * tone(SINE, 0.05, 1_000, 880, attack=0.001, decay=5),
    "T": tone(TRIANGLE, 0.2, 190, 115, 100),
}
"""Kick, snare, brush, hat, jingle, woodblock and tom."""
