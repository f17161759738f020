"""Building by daylight, in G: an easy swing, a daydream, then the love theme."""

from audio.instruments import bass, bell, clarinet, flute, harp, strings
from audio.notation import LeadSheet
from audio.score import BASS, TENOR, Part, Score, Section
from audio.scores.love_theme import LOVE_THEME

POTTERING = LeadSheet("""
    C      | E5 .  G5 E5 D5 C5 D5 -
    Am     | E5 -  C5 -  A4 -  .  .
    F      | A4 .  C5 A4 F5 -  E5 C5
    G      | D5 -  -  -  .  .  G4 .
    C      | E5 .  G5 E5 D5 C5 D5 E5
    F      | A5 -  F5 -  C5 -  .  A4
    Dm G   | D5 -  F5 E5 D5 -  B4 -
    C      | C5 -  -  -  .  .  .  .
""")

DAYDREAM = LeadSheet("""
    Fmaj7  | A5 -  -  G5 E5 -  C5 -
    Em7    | G5 -  -  E5 D5 -  B4 -
    Dm7    | F5 -  -  E5 D5 -  A4 C5
    C      | E5 -  -  -  -  -  .  .
    Fmaj7  | A5 -  -  G5 E5 -  C6 -
    Em7 Am | B5 -  G5 -  A5 -  E5 -
    Dm7    | F5 -  E5 -  D5 -  C5 -
    G      | D5 -  -  -  -  -  .  .
""")

STROLL = Part(bass, BASS, 0.6, "1 - - . 5 - . 1")
STRUM = Part(harp, TENOR, 0.27, ". . 357 . . . 357 .")
RIPPLE = Part(harp, TENOR, 0.36, "1 5 8 5 3 5 8 5")
GLOW = Part(strings, TENOR, 0.2, "357 357")

SCORE = Score(
    tempo=96,
    transpose=-5,
    swing=0.1,
    sections=(
        Section(POTTERING, (clarinet,), (STROLL, STRUM), drums="K . b w . . b ."),
        Section(DAYDREAM, (bell,), (STROLL, RIPPLE, GLOW), drums=". j . j"),
        Section(LOVE_THEME, (flute,), (STROLL, RIPPLE), drums="K . bj . K h bj .", duet=bell),
    ),
)
