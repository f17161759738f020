"""A piece for each of the campaign's four bosses."""

from audio.instruments import (
    bass,
    bell,
    blip,
    clarinet,
    flute,
    harp,
    horn,
    strings,
    trumpet,
    tuba,
)
from audio.notation import LeadSheet
from audio.score import ALTO, BASS, TENOR, Part, Score, Section
from audio.scores.boss import BLIZZARD, DEFIANCE, DRIVE, FILL, GLOOM, RUN, STABS, STOMP

PARADE = LeadSheet("""
    Am    | E5 .  E5 E5 A5 .  E5 .
    Am    | C5 .  E5 .  A4 -  .  .
    Dm    | F5 .  F5 F5 A5 .  F5 .
    Em    | E5 .  G5 .  B4 -  .  .
    Am    | E5 .  E5 E5 A5 .  C6 .
    F     | C6 B5 A5 .  F5 .  A5 .
    Em    | G5 .  E5 .  B4 C5 D5 B4
    Am    | A4 .  E5 .  A5 -  .  .
""")
CLOCKWORK = LeadSheet("""
    C     | G5 E5 G5 E5 C6 .  G5 .
    G     | B5 G5 B5 G5 D6 .  B5 .
    Am    | C6 A5 C6 A5 E6 .  C6 .
    Em    | B5 .  G5 .  E5 -  .  .
    F     | A5 F5 A5 F5 C6 .  A5 .
    Dm    | A5 F5 D5 F5 A5 .  D6 .
    Em    | B5 .  B5 B5 G5 .  B5 .
    E     | E6 -  B5 -  E5 -  .  .
""")
_OOMPAH = Part(tuba, BASS, 0.85, "1 . 5 . 1 . 5 .")
_TICKING = Part(blip, TENOR, 0.32, ". 35 . 35 . 35 35 35")
_DRILL = "K . S S K . S . K . S S S S S ."

NUTCRACKER = Score(
    tempo=126,
    transpose=-2,
    sections=(
        Section(PARADE, (trumpet,), (_OOMPAH, _TICKING), _DRILL),
        Section(CLOCKWORK, (flute,), (_OOMPAH, _TICKING), "Kw w w w Sw w w w", FILL),
        Section(PARADE, (trumpet, clarinet), (DRIVE, _TICKING, GLOOM), _DRILL, duet=horn),
        Section(CLOCKWORK, (trumpet,), (_OOMPAH, BLIZZARD), _DRILL, FILL, duet=horn),
    ),
)

PROWL = LeadSheet("""
    Am    | A4 .  C5 .  E5 -  D5 E5
    Am    | .  A5 -  E5 C5 .  .  .
    Dm    | D5 .  F5 .  A5 -  G5 A5
    Dm    | .  D6 -  A5 F5 .  .  .
    F     | C6 -  .  A5 .  F5 A5 .
    Em    | B5 -  .  G5 .  E5 G5 .
    Dm Em | F5 .  D5 .  E5 .  B4 .
    Am    | C5 B4 A4 -  .  .  E5 .
""")
POUNCE = LeadSheet("""
    Dm    | A5 -  -  -  F5 A5 D6 -
    Am    | C6 -  -  A5 .  E5 .  .
    G     | B5 -  -  -  G5 B5 D6 -
    C     | E6 -  -  C6 .  G5 .  .
    F     | A5 C6 A5 F5 .  F5 A5 .
    Dm    | F5 A5 F5 D5 .  D5 F5 .
    Em    | E5 .  G5 .  B5 .  E6 .
    E     | B5 -  -  -  E5 -  .  .
""")
_PADDING = Part(bass, BASS, 0.9, "1 3 5 3")
_WHISKERS = Part(harp, TENOR, 0.34, ". . 135 . . 135 . .")

CAT = Score(
    tempo=152,
    transpose=-7,
    swing=0.16,
    sections=(
        Section(PROWL, (clarinet,), (_PADDING, _WHISKERS), "K . b h K . b h"),
        Section(PROWL, (clarinet, flute), (_PADDING, _WHISKERS, GLOOM), "K . S h K h S h"),
        Section(POUNCE, (trumpet,), (_PADDING, STABS), RUN, FILL),
        Section(PROWL, (flute,), (_PADDING, _WHISKERS), "Kw . b w K w b w", duet=clarinet),
        Section(POUNCE, (trumpet, clarinet), (DRIVE, STABS), RUN, FILL, duet=horn),
    ),
)

HOOVES = LeadSheet("""
    Am    | A4 -  -  E5 -  -
    F     | F5 -  E5 C5 -  A4
    Dm    | D5 -  -  A5 -  -
    Em    | G5 -  F5 E5 -  B4
    Am    | C5 -  E5 A5 -  -
    F     | C6 -  A5 F5 -  A5
    Em    | B5 -  G5 E5 -  B4
    Am    | A4 -  -  -  .  .
""")
LANTERN = LeadSheet("""
    F     | A5 C6 A5 F5 -  -
    C     | G5 C6 G5 E5 -  -
    Dm    | F5 A5 F5 D5 -  F5
    Am    | E5 -  -  A5 -  -
    F     | A5 C6 A5 F5 -  A5
    Dm    | D6 -  A5 F5 -  D5
    Em    | E5 G5 B5 E6 -  -
    E     | B5 -  -  E5 -  .
""")
_TRAMP = Part(tuba, BASS, 0.9, "1 . 1 5 . 1")
_TOLL = Part(bell, TENOR, 0.3, "1 - - 5 - -")
_WIND = Part(strings, TENOR, 0.24, "135")
_SPARKS = Part(harp, ALTO, 0.26, "1 5 8 5 3 5")

KRAMPUS = Score(
    tempo=152,
    beats=3,
    transpose=-8,
    sections=(
        Section(HOOVES, (horn,), (_TRAMP, _TOLL, _WIND), "K . T Kj . T"),
        Section(HOOVES, (trumpet,), (_TRAMP, _TOLL), "K T T Sj T T", duet=horn),
        Section(LANTERN, (flute,), (_TRAMP, _SPARKS, _WIND), "Kj . j S . j"),
        Section(HOOVES, (clarinet, horn), (_TRAMP, _SPARKS), "K T T Sj T T"),
        Section(LANTERN, (trumpet,), (_TRAMP, _TOLL, _WIND), "K h T S h T", duet=horn),
        Section(HOOVES, (trumpet,), (_TRAMP, _SPARKS, _WIND), "K T T Sj T T", duet=horn),
        Section(LANTERN, (clarinet,), (_TRAMP, _TOLL), "K h T S h T", "S S T T K K"),
    ),
)

LAST_RIDE = LeadSheet("""
    Am    | A5 A5 .  E5 A5 .  C6 B5
    G     | B5 B5 .  G5 D5 .  G5 -
    F     | A5 A5 .  F5 A5 .  C6 D6
    Em    | E6 -  B5 -  G5 -  E5 .
    Am    | A5 A5 .  E5 A5 .  C6 E6
    Dm    | D6 -  A5 F5 D5 F5 A5 D6
    F G   | C6 -  A5 -  D6 -  B5 -
    Am    | C6 B5 A5 -  -  -  .  .
""")
TOGETHER = LeadSheet("""
    C     | E5 -  C6 -  -  D6 C6 G5
    G     | B5 -  -  D6 G5 -  -  .
    Am    | E5 -  C6 -  -  D6 E6 C6
    F     | C6 -  -  A5 F5 -  -  .
    Dm    | F5 -  D6 -  -  E6 D6 A5
    C     | C6 -  -  G5 E5 -  G5 C6
    G     | D6 -  B5 -  G5 -  B5 D6
    E     | E6 -  -  -  B5 -  .  .
""")
_SLEIGH = "Kj j Sj Kj j Kj Sj j"

FINALE = Score(
    tempo=176,
    transpose=-3,
    sections=(
        Section(LAST_RIDE, (trumpet,), (DRIVE, STABS), _SLEIGH, FILL),
        Section(STOMP, (horn,), (DRIVE, BLIZZARD, GLOOM), RUN),
        Section(LAST_RIDE, (clarinet, trumpet), (DRIVE, BLIZZARD), _SLEIGH, FILL, duet=horn),
        Section(DEFIANCE, (flute,), (DRIVE, STABS, GLOOM), RUN, FILL),
        Section(TOGETHER, (trumpet,), (DRIVE, BLIZZARD, GLOOM), _SLEIGH, duet=horn),
        Section(TOGETHER, (flute, trumpet), (DRIVE, STABS), RUN, FILL, duet=horn),
    ),
)
