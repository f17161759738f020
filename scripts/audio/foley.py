"""The gestures from which effects are put together: thumps, crunches, jingles and voices."""

import numpy as np

from audio.instruments import Instrument, bell, hiss, tone
from audio.notation import hertz, pitch_of, steps
from audio.synth import (
    HIGHEST_OVERTONE,
    ROUND,
    SINE,
    TRIANGLE,
    Sound,
    after,
    envelope,
    glide,
    in_turn,
    mix,
    phase,
    seeded,
    wobble,
)

# A vowel is the frequency that the mouth favours.
OO, OH, AH, EH, EE = 380, 620, 1_050, 1_800, 2_700


def jingle(instrument: Instrument, step: float, notes: str) -> Sound:
    """A bar of tune at `step` seconds a step. Notes joined by `+` sound together."""
    seconds = step * len(notes.split())
    return mix(
        *(
            after(each.start * seconds, instrument(hertz(pitch_of(note)), each.length * seconds))
            for each in steps([notes])
            for note in each.symbol.split("+")
        )
    )


def sparkle(notes: str) -> Sound:
    return 0.4 * jingle(bell, 0.035, notes)


def thump(seconds: float, hz: float) -> Sound:
    return tone(ROUND, seconds, hz * 2.2, hz, hz * 0.75, hz * 0.65, attack=0.002, decay=4)


def knock(hz: float) -> Sound:
    """Wood."""
    return mix(
        tone(TRIANGLE, 0.07, hz * 1.15, hz, hz, attack=0.001, decay=5),
        0.4 * tone(SINE, 0.04, hz * 2.7, attack=0.001, decay=5),
        0.3 * hiss(0.025, hz * 4),
    )


def clink(seconds: float, hz: float) -> Sound:
    """Metal or ice, whose overtones are out of tune with each other."""
    return mix(
        *(
            strength * tone(SINE, seconds, hz * ratio, attack=0.001, decay=3 + ratio)
            for ratio, strength in ((1, 1), (1.51, 0.35), (2.76, 0.4), (4.1, 0.15))
        )
    )


def pop(hz: float) -> Sound:
    return tone(SINE, 0.06, hz, hz * 2.4, decay=2)


def crunch(seconds: float, *centres: float) -> Sound:
    """Snow or biscuit giving way, a grain at a time."""
    spacing = 0.014
    pitches = glide(seconds, centres)
    count = round(seconds / spacing)
    scatter = seeded(count, centres[0]).uniform(0.6, 1.4, (count, 2))
    grains = []
    for index, (strength, detune) in enumerate(scatter):
        hz = pitches[index * len(pitches) // count] * detune
        grains.append(strength**2 * (1 - index / count) * hiss(0.03, hz, width=hz * 0.6))
    return in_turn(spacing, *grains)


def whoosh(seconds: float, *centres: float) -> Sound:
    return hiss(seconds, *centres, width=min(centres) * 0.7, attack=seconds * 0.35, decay=3)


def boom(seconds: float, hz: float) -> Sound:
    return mix(thump(seconds, hz), 1.3 * hiss(seconds, hz * 9, hz * 3, hz * 2, width=hz * 5))


def cry(
    seconds: float, pitches: tuple[float, ...], vowels: tuple[float, ...], growl: float = 0
) -> Sound:
    """A creature's voice, gliding through `pitches` while its mouth moves through `vowels`."""
    frequency = glide(seconds, pitches) * wobble(seconds, 9, 0.012)
    harmonics = np.arange(1, int(HIGHEST_OVERTONE / frequency.max()) + 1)[:, None]
    octaves_off = np.log2(harmonics * frequency / glide(seconds, vowels))
    strengths = np.exp(-((octaves_off / 0.55) ** 2)) + 0.5 / harmonics**2
    strengths /= np.linalg.norm(strengths, axis=0)
    voice = (strengths * np.sin(2 * np.pi * harmonics * phase(frequency))).sum(axis=0)
    return np.asarray(voice * wobble(seconds, 31, growl) * envelope(seconds, 0.012, 1, seconds / 3))
