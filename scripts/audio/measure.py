"""What can be known of a sound without ears."""

import numpy as np

from audio.loudness import decibels, loudness_over_time
from audio.notation import LETTERS, hertz, pitch_of
from audio.score import Score, tune
from audio.synth import RATE, Sound

SEAM_SECONDS = 0.05
TUNE_RANGE = np.arange(pitch_of("C4"), pitch_of("C7"))


def peak(sound: Sound) -> float:
    return decibels(np.abs(sound).max() ** 2)


def seam_step(sound: Sound) -> float:
    """The jump from a loop's end to its start, over the largest nearby. Above 1, it clicks."""
    near = round(SEAM_SECONDS * RATE)
    largest = max(np.abs(np.diff(part)).max() for part in (sound[-near:], sound[:near]))
    return float(abs(sound[0] - sound[-1]) / largest)


def closing_peak(sound: Sound) -> float:
    """Of a piece's last moment, in decibels."""
    return peak(sound[-round(SEAM_SECONDS * RATE) :])


def loudness_range(sound: Sound) -> float:
    """Decibels between a piece's quietest and loudest four seconds."""
    power = loudness_over_time(sound, 4)
    return decibels(power.max()) - decibels(power.min())


def spectrogram(sound: Sound, size: int) -> Sound:
    """Power by moment and frequency, in frames of `size` samples that overlap by half."""
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(sound, size // 2), size)[:: size // 2]
    return np.asarray(np.abs(np.fft.rfft(frames * np.hanning(size))) ** 2)


def _power_by_pitch(power: Sound) -> Sound:
    """Gathers a spectrum into the semitones of `TUNE_RANGE`."""
    edges = [hertz(pitch - 0.5) for pitch in (*TUNE_RANGE, TUNE_RANGE[-1] + 1)]
    frequencies = np.linspace(0, RATE / 2, len(power))
    return np.asarray(np.histogram(frequencies, edges, weights=power)[0], np.float64)


def share_in_key(sound: Sound, transpose: int) -> float:
    """How much of the power lies on the white keys, moved up by `transpose`."""
    power = _power_by_pitch(spectrogram(sound, 4_096).sum(axis=0))
    in_key = np.isin((TUNE_RANGE - transpose) % 12, list(LETTERS.values()))
    return float(power[in_key].sum() / power.sum())


def share_of_tune_on_top(sound: Sound, score: Score) -> float:
    """How many of the tune's written notes are the strongest pitch while they last."""
    on_top = []
    bar = 0
    for section in score.sections:
        for note in tune(section):
            start = bar + note.start
            first, last = (round(score.seconds_at(b) * RATE) for b in (start, start + note.length))
            power = np.abs(np.fft.rfft(sound[first:last] * np.hanning(last - first))) ** 2
            strongest = TUNE_RANGE[_power_by_pitch(power).argmax()]
            on_top.append(strongest == note.pitch + score.transpose)
        bar += section.sheet.bars
    return float(np.mean(on_top))
