"""Turns lead sheets and their arrangements into sound."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from audio.instruments import DRUMS, Instrument
from audio.notation import Chord, LeadSheet, hertz, pitch_of, steps
from audio.synth import RATE, Sound, envelope, reverb

BASS = pitch_of("F2")
TENOR = pitch_of("F3")
ALTO = pitch_of("C4")

DUET_GAIN = 0.42
DRUM_GAIN = 0.7
ECHO_BEATS = 0.75
ECHO_GAIN = 0.18
# In a piece that plays once, the band sits out the end of the last bar.
CLOSING_REST_BARS = 0.45
RINGING_SECONDS = 4


@dataclass(frozen=True)
class Part:
    """One bar of accompaniment, fitted to each chord in turn.

    1, 3, 5 and 8 are the chord's root, third, fifth and octave, and 7 is its top note. Digits
    written together sound together. The root lies in the octave above `register`.
    """

    instrument: Instrument
    register: int
    gain: float
    pattern: str


@dataclass(frozen=True)
class Section:
    sheet: LeadSheet
    leads: tuple[Instrument, ...]
    """They take the tune in turn, two bars each."""
    parts: tuple[Part, ...]
    drums: str = "."
    """One bar, in the letters of `DRUMS`."""
    fill: str | None = None
    """Replaces the drums in the last bar."""
    duet: Instrument | None = None
    """Shadows the tune on the chord's nearest note a third or more below."""


@dataclass(frozen=True)
class Note:
    instrument: Instrument
    pitch: int
    start: float
    length: float
    gain: float


@dataclass(frozen=True)
class Score:
    """Written on the white keys, and sounding `transpose` semitones higher."""

    tempo: int
    sections: tuple[Section, ...]
    beats: int = 4
    transpose: int = 0
    swing: float = 0
    """How much of a beat each off-beat comes late."""

    @property
    def bars(self) -> int:
        return sum(section.sheet.bars for section in self.sections)

    def seconds_at(self, bar: float) -> float:
        beat, within = divmod(bar * self.beats, 1)
        swung = float(np.interp(within, [0, 0.5, 1], [0, 0.5 + self.swing, 1]))
        return (beat + swung) * 60 / self.tempo


def tune(section: Section) -> Iterator[Note]:
    for step in section.sheet.tune:
        lead = section.leads[int(step.start // 2) % len(section.leads)]
        # Leaning on the downbeat is most of what makes a tune sound phrased.
        gain = 1 if step.start % 1 == 0 else 0.85
        yield Note(lead, pitch_of(step.symbol), step.start, step.length, gain)


def accompaniment(section: Section, transpose: int) -> Iterator[Note]:
    sheet = section.sheet
    for part in section.parts:
        for step in steps([part.pattern] * sheet.bars):
            for degree in step.symbol:
                pitch = _voice(sheet.chord_at(step.start), degree, part.register - transpose)
                yield Note(part.instrument, pitch, step.start, step.length, part.gain)
    if section.duet:
        for note in tune(section):
            chord = sheet.chord_at(note.start)
            pitch = next(p for p in range(note.pitch - 3, 0, -1) if p in chord)
            yield Note(section.duet, pitch, note.start, note.length, DUET_GAIN * note.gain)


def _voice(chord: Chord, degree: str, register: int) -> int:
    root = register + (chord.root - register) % 12
    third, fifth, top = chord.intervals[1], chord.intervals[2], chord.intervals[-1]
    return root + {"1": 0, "3": third, "5": fifth, "7": top, "8": 12}[degree]


@cache
def _played(instrument: Instrument, pitch: int, seconds: float) -> Sound:
    return instrument(hertz(pitch), seconds)


def render(score: Score, loops: bool = False) -> Sound:
    """What rings on past the end of a loop is heard at its start."""
    seconds = score.seconds_at(score.bars)
    length, rest_bars = round(seconds * RATE), 0 if loops else CLOSING_REST_BARS
    lead, band = np.zeros((2, length + RINGING_SECONDS * RATE))

    def place(bus: Sound, bar: float, sound: Sound) -> None:
        if bar < score.bars - rest_bars:
            room = bus[round(score.seconds_at(bar) * RATE) :][: len(sound)]
            room += sound[: len(room)]

    def play(bus: Sound, first_bar: int, note: Note) -> None:
        start = first_bar + note.start
        end = min(start + note.length, score.bars - rest_bars / 2)
        held = round(score.seconds_at(end) - score.seconds_at(start), 3)
        if held > 0:
            sound = _played(note.instrument, note.pitch + score.transpose, held)
            place(bus, start, note.gain * sound)

    bar = 0
    for section in score.sections:
        for note in tune(section):
            play(lead, bar, note)
        for note in accompaniment(section, score.transpose):
            play(band, bar, note)
        groove = [section.drums] * (section.sheet.bars - 1) + [section.fill or section.drums]
        for step in steps(groove):
            for letter in step.symbol:
                place(band, bar + step.start, DRUM_GAIN * DRUMS[letter])
        bar += section.sheet.bars

    delay = round(ECHO_BEATS * 60 / score.tempo * RATE)
    lead[delay:] += ECHO_GAIN * lead[:-delay]
    piece, ringing = np.split(reverb(lead + band, 1.3, 0.17), [length])
    if not loops:
        return piece * envelope(seconds, 0.002, 0, 0.4)
    piece[: len(ringing)] += ringing[:length]
    return piece
