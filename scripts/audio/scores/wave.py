"""A sleigh ride into battle, in A minor, that climbs to the love theme in C."""

from audio.instruments import bass, blip, clarinet, flute, harp, horn, strings, trumpet
from audio.notation import LeadSheet
from audio.score import ALTO, BASS, TENOR, Part, Score, Section
from audio.scores.love_theme import LOVE_THEME

CALL_TO_ARMS = LeadSheet("""
    Am    | A4 .  A4 C5 .  A4 E5 .
    Am    | .  .  .  .  D5 E5 D5 C5
    F     | A4 .  A4 C5 .  A4 F5 .
    G     | .  .  .  .  D5 -  B4 -
""")

SNOWBALLS = LeadSheet("""
    Am    | E5 -  .  E5 A5 -  G5 E5
    F     | F5 -  .  C5 -  -  A4 C5
    G     | D5 -  .  D5 G5 -  F5 D5
    C     | E5 -  -  -  .  .  C5 D5
    Am    | E5 -  .  E5 A5 -  B5 C6
    F     | A5 -  .  F5 -  -  C5 F5
    Dm E  | D5 F5 E5 D5 B4 -  G#4 B4
    Am    | A4 -  -  -  .  .  .  .
""")

RALLY = LeadSheet("""
    F     | A5 -  -  G5 -  -  F5 -
    G     | G5 -  -  D5 -  -  B4 -
    Em    | B4 -  -  E5 -  -  G5 -
    Am    | A5 -  -  E5 -  -  C5 -
    Dm    | D5 E5 F5 -  D5 E5 F5 -
    C     | E5 F5 G5 -  E5 F5 G5 -
    F     | F5 G5 A5 -  C6 -  A5 -
    G     | B5 -  -  G5 -  -  .  .
""")

GALLOP = Part(bass, BASS, 0.75, "1 1 8 1 1 1 8 5")
STRIDE = Part(bass, BASS, 0.7, "1 - - 1 - - 5 -")
STABS = Part(blip, TENOR, 0.3, ". 358 . 358 . 358 . 358")
FLURRY = Part(blip, ALTO, 0.3, "1 3 5 8 5 3 1 3 5 8 5 3 1 3 5 3")
GLOW = Part(strings, TENOR, 0.2, "135 135")

SLEIGH = "Kj j Sj j Kj Kj Sj j"
FILL = "K . j . S . j . S . S S T . T T"

SCORE = Score(
    tempo=144,
    sections=(
        Section(CALL_TO_ARMS, (horn,), (GALLOP, GLOW), "Kj j j j Kj j j j", FILL),
        Section(SNOWBALLS, (trumpet,), (GALLOP, STABS), "K h S h K Kh S h"),
        Section(SNOWBALLS, (clarinet,), (GALLOP, FLURRY), SLEIGH, FILL, duet=harp),
        Section(RALLY, (flute,), (STRIDE, FLURRY, GLOW), "K h h K S h K h", FILL),
        Section(LOVE_THEME, (trumpet,), (GALLOP, FLURRY), SLEIGH, duet=clarinet),
    ),
)
