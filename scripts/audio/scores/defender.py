"""A road song in A Dorian, steady enough to think over, that opens onto a wide view."""

from audio.instruments import bass, bell, blip, clarinet, flute, harp, strings, trumpet
from audio.notation import LeadSheet
from audio.score import ALTO, BASS, TENOR, Part, Score, Section

DAWN = LeadSheet("""
    Dm    | D5 -  -  -  A5 -  -  -
    G     | B5 -  -  -  G5 -  -  -
    Dm    | A5 -  -  -  F5 -  D5 -
    C     | E5 -  -  -  -  -  .  .
""")

ROAD = LeadSheet("""
    Dm    | D5 -  A4 D5 F5 -  E5 D5
    C     | E5 -  G5 -  C5 -  -  .
    Dm    | D5 -  A4 D5 F5 -  G5 A5
    G     | B5 -  G5 -  D5 -  -  .
    F     | C6 -  A5 F5 A5 -  G5 F5
    C     | G5 -  E5 C5 E5 -  F5 G5
    G Am  | D5 -  B4 D5 C5 -  E5 -
    Dm    | D5 -  -  -  -  -  .  .
""")

VIEW = LeadSheet("""
    F     | C5 -  A5 -  -  G5 F5 G5
    C     | E5 -  -  G5 C5 -  -  .
    G     | D5 -  B5 -  -  C6 B5 G5
    Am    | A5 -  -  -  E5 -  -  .
    F     | F5 G5 A5 -  C6 -  A5 -
    Em    | G5 -  B5 -  G5 -  E5 -
    G     | D5 E5 G5 -  B5 -  G5 -
    Am    | A5 -  -  -  -  -  .  .
""")

TRAMP = Part(bass, BASS, 0.7, "1 - . 1 5 - 1 .")
DRONE = Part(bass, BASS, 0.6, "1 - - 5")
LUTE = Part(harp, TENOR, 0.36, "1 5 8 5 3 5 8 5")
CLOCKWORK = Part(blip, ALTO, 0.26, "1 . 5 8 . 5 3 . 1 . 5 8 . 5 3 5")
GLOW = Part(strings, TENOR, 0.2, "135 135")

TABOR = "K . h h b . h . K . K h b . w w"
MARCH = "K . h h S . h . K . K h S . b b"
FILL = "K . h h S . h . T . T T S . S S"

SCORE = Score(
    tempo=112,
    transpose=-5,
    sections=(
        Section(DAWN, (bell,), (DRONE, LUTE, GLOW), "T . . w . . T ."),
        Section(ROAD, (clarinet,), (TRAMP, LUTE), TABOR, FILL),
        Section(VIEW, (flute,), (DRONE, CLOCKWORK, GLOW), "K . j . b . j K", FILL),
        Section(ROAD, (trumpet,), (TRAMP, CLOCKWORK), MARCH, duet=flute),
    ),
)
