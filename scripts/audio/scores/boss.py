"""A pompous march in E minor, a chase, and the love theme holding out in the minor."""

from audio.instruments import blip, clarinet, flute, horn, strings, trumpet, tuba
from audio.notation import LeadSheet
from audio.score import ALTO, BASS, TENOR, Part, Score, Section

STOMP = LeadSheet("""
    Am    | A4 .  A4 .  E5 -  D5 C5
    Am    | B4 C5 A4 .  .  .  E4 .
    F     | A4 .  A4 .  F5 -  E5 D5
    E     | E5 F5 E5 .  B4 .  G#4 .
    Am    | A4 .  A4 .  E5 -  D5 C5
    Dm    | D5 E5 F5 .  A5 -  F5 D5
    E     | E5 .  B4 .  G#4 - B4 .
    Am    | A4 -  -  .  E5 .  A4 .
""")

CHASE = LeadSheet("""
    Dm    | A5 -  -  F5 D5 F5 A5 -
    Am    | C6 -  -  A5 E5 -  -  -
    Dm    | A5 -  -  F5 D5 F5 A5 C6
    E     | B5 -  -  G#5 E5 - -  -
    F     | C6 -  A5 C6 -  A5 F5 A5
    Dm    | D6 -  A5 D6 -  A5 F5 A5
    E     | B5 -  G#5 - E5 -  G#5 -
    E7    | B5 -  -  -  -  -  .  .
""")

DEFIANCE = LeadSheet("""
    Am    | E5 -  C6 -  -  D6 C6 A5
    Em    | B5 -  -  E6 G5 -  -  .
    Dm    | D5 -  A5 -  -  B5 A5 F5
    Am    | A5 -  -  C6 E5 -  -  .
    F     | F5 -  C6 -  -  D6 C6 A5
    Dm    | D6 -  -  A5 F5 -  G5 A5
    E     | B5 -  E5 -  G#5 - B5 -
    Am    | A5 -  -  -  -  -  .  .
""")

BOOTS = Part(tuba, BASS, 0.85, "1 . 5 . 1 . 5 1")
DRIVE = Part(tuba, BASS, 0.7, "1 1 8 1 1 8 1 5")
STABS = Part(blip, TENOR, 0.36, ". 135 . 135 . 135 . 135")
BLIZZARD = Part(blip, ALTO, 0.3, "8 5 3 1 8 5 3 1 8 5 3 1 3 5 8 5")
GLOOM = Part(strings, TENOR, 0.22, "135")

MARCH = "K . T . S . . T K . T T S . h ."
RUN = "K h S K h K S h"
FILL = "S . S S T . T T S S T T K . K ."

SCORE = Score(
    tempo=160,
    transpose=-5,
    sections=(
        Section(STOMP, (horn,), (BOOTS, STABS, GLOOM), MARCH),
        Section(STOMP, (trumpet,), (DRIVE, STABS), RUN, FILL, duet=horn),
        Section(CHASE, (clarinet,), (DRIVE, BLIZZARD), RUN, FILL),
        Section(DEFIANCE, (flute,), (BOOTS, BLIZZARD, GLOOM), "Kj j j j Sj j j Kj", FILL),
        Section(CHASE, (trumpet,), (DRIVE, BLIZZARD), RUN, duet=horn),
    ),
)
