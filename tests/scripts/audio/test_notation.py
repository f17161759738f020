import pytest

from audio.instruments import flute
from audio.notation import LeadSheet, Step, hertz, pitch_of, steps
from audio.score import BASS, Part, Section, accompaniment


def test_notes_have_their_concert_pitch():
    assert hertz(pitch_of("A4")) == 440
    assert hertz(pitch_of("C4")) == pytest.approx(261.63, abs=0.01)
    assert pitch_of("G#4") == pitch_of("A4") - 1


def test_a_note_is_held_across_the_bar_line_until_a_rest():
    assert steps(["C5 . E5 -", "- . - G5"]) == [
        Step("C5", 0, 0.25),
        Step("E5", 0.5, 0.75),
        Step("G5", 1.75, 0.25),
    ]


def test_a_bar_that_is_a_step_short_is_refused():
    with pytest.raises(ValueError, match="same number of steps"):
        LeadSheet("C | C5 - E5 -\nG | D5 - B4")


def test_a_part_follows_a_change_of_chord_within_the_bar():
    section = Section(LeadSheet("Am G | . . . ."), (flute,), (Part(flute, BASS, 1, "1 3 1 3"),))

    played = [note.pitch for note in accompaniment(section, transpose=0)]

    assert played == [pitch_of(note) for note in ("A2", "C3", "G2", "B2")]


def test_a_duet_sings_a_note_of_the_chord_at_least_a_third_below():
    section = Section(LeadSheet("C | E5 D5 C5 ."), (flute,), (), duet=flute)

    sung = [note.pitch for note in accompaniment(section, transpose=0)]

    assert sung == [pitch_of(note) for note in ("C5", "G4", "G4")]
