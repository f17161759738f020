"""The love theme as a waltz in C: a music box alone, a turn on the ice, then two voices."""

from audio.instruments import bass, bell, clarinet, flute, harp, strings
from audio.notation import LeadSheet
from audio.score import BASS, TENOR, Part, Score, Section

WALTZ = LeadSheet("""
    C     | G4 -  E5 -  -  F5
    C     | E5 -  -  -  C5 -
    G     | D5 -  -  -  G5 -
    G     | B4 -  -  -  .  .
    Dm    | A4 -  F5 -  -  G5
    Dm    | F5 -  -  -  D5 -
    Am    | E5 -  -  -  A5 -
    Am    | C5 -  -  -  .  .
    F     | C5 -  A5 -  -  B5
    F     | C6 -  -  -  A5 -
    Em    | G5 -  -  -  E5 -
    Am    | C5 -  D5 -  E5 -
    Dm    | F5 -  -  -  A4 -
    G7    | B4 -  -  -  D5 -
    C     | C5 -  -  -  -  -
    C     | -  -  .  .  .  .
""")

SKATING = LeadSheet("""
    Am    | E5 .  A5 G5 E5 .
    Em    | G5 -  -  -  B4 -
    F     | C5 .  F5 E5 C5 .
    C     | E5 -  -  -  G4 -
    Dm    | A4 B4 D5 E5 F5 -
    Am    | E5 -  C5 -  A4 -
    Dm7   | F5 -  E5 -  C5 -
    G     | D5 -  -  -  .  .
    Am    | E5 .  A5 G5 E5 .
    Em    | B5 -  -  -  G5 -
    F     | A5 .  C6 B5 A5 .
    C     | G5 -  -  -  E5 -
    Dm    | F5 G5 A5 -  F5 -
    Am    | E5 -  C5 -  E5 -
    G     | D5 -  -  -  -  -
    G7    | F5 -  D5 -  B4 -
""")

OOM = Part(bass, BASS, 0.6, "1 - .")
PAH_PAH = Part(harp, TENOR, 0.3, ". 358 358")
RIPPLE = Part(harp, TENOR, 0.4, "1 5 8 5 3 5")
GLOW = Part(strings, TENOR, 0.2, "357")

SCORE = Score(
    tempo=144,
    beats=3,
    sections=(
        Section(WALTZ, (bell,), (OOM, RIPPLE, GLOW), drums=". j ."),
        Section(SKATING, (clarinet, flute), (OOM, PAH_PAH), drums="K b b", fill="K . j j j j"),
        Section(WALTZ, (flute,), (OOM, RIPPLE), drums="K j j", duet=clarinet),
    ),
)
