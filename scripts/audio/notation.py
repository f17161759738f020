"""Reads notes, chords and lead sheets.

A lead sheet has one bar a line: its chords, a bar line, then its tune. The steps of a bar share
it equally. `-` holds the step before and `.` is a rest:

    Dm G | F5 -  A4 -  B4 -  D5 .
"""

from collections.abc import Sequence
from dataclasses import dataclass

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
}


@dataclass(frozen=True)
class Step:
    """A symbol and when it sounds, in bars."""

    symbol: str
    start: float
    length: float


@dataclass(frozen=True)
class Chord:
    root: int
    intervals: tuple[int, ...]

    def __contains__(self, pitch: int) -> bool:
        return (pitch - self.root) % 12 in self.intervals


def pitch_of(note: str) -> int:
    """The MIDI number of a note such as "G#4"."""
    return LETTERS[note[0]] + note.count("#") + 12 * (int(note[-1]) + 1)


def hertz(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def chord_of(symbol: str) -> Chord:
    return Chord(LETTERS[symbol[0]], QUALITIES[symbol[1:]])


def steps(bars: Sequence[str]) -> list[Step]:
    found: list[Step] = []
    for number, bar in enumerate(bars):
        symbols = bar.split()
        length = 1 / len(symbols)
        for index, symbol in enumerate(symbols):
            if symbol == "-":
                held = found.pop()
                found.append(Step(held.symbol, held.start, held.length + length))
            else:
                found.append(Step(symbol, number + index * length, length))
    return [step for step in found if step.symbol != "."]


class LeadSheet:
    def __init__(self, text: str) -> None:
        chords, tune = zip(*(line.split("|") for line in text.strip().splitlines()), strict=True)
        if len({len(bar.split()) for bar in tune}) > 1:
            raise ValueError(f"Every bar needs the same number of steps:{text}")
        self.bars = len(tune)
        self.tune = steps(tune)
        self._chords = [[chord_of(symbol) for symbol in bar.split()] for bar in chords]

    def chord_at(self, bar: float) -> Chord:
        chords = self._chords[int(bar)]
        return chords[int(bar % 1 * len(chords))]
