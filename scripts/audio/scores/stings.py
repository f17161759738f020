"""The love theme's opening as a fanfare, and as a lullaby that asks for one more try."""

from audio.instruments import bass, bell, flute, harp, strings, trumpet
from audio.notation import LeadSheet
from audio.score import ALTO, BASS, TENOR, Part, Score, Section

FANFARE = LeadSheet("""
    C     | G4 G4 E5 -  -  F5 E5 C5
    F G   | A5 -  F5 A5 B5 -  G5 B5
    C     | C6 -  -  -  -  -  .  .
""")

LULLABY = LeadSheet("""
    Am Dm | E4 -  C5 -  D5 C5 A4 F4
    E Am  | B4 -  G#4 - A4 -  -  .
""")

FLOURISH = Part(bell, ALTO, 0.14, "1 3 5 8 1 3 5 8 1 3 5 8 1 3 5 8")
ROOTS = Part(bass, BASS, 0.7, "1 1")
GLOW = Part(strings, TENOR, 0.24, "135 135")

VICTORY = Score(
    tempo=160,
    sections=(
        Section(FANFARE, (trumpet,), (ROOTS, FLOURISH), "K j S j K j S S", "KSj j j .", duet=harp),
    ),
)
DEFEAT = Score(tempo=100, sections=(Section(LULLABY, (flute,), (ROOTS, GLOW), duet=bell),))
