"""A teasing polka in F. Two rivals snatch the tune from each other, and finish it together."""

from audio.instruments import bass, blip, clarinet, flute, harp, horn, strings, trumpet, tuba
from audio.notation import LeadSheet
from audio.score import ALTO, BASS, TENOR, Part, Score, Section

DARE = LeadSheet("""
    C     | G4 G4 .  E4 G4 .  C5 .
    C     | B4 C5 D5 C5 G4 -  .  .
    F     | A4 A4 .  F4 A4 .  C5 .
    G     | D5 C5 B4 A4 G4 -  .  .
    C     | G4 G4 .  E4 G4 .  E5 .
    Am    | D5 E5 C5 .  A4 -  .  .
    Dm G  | F4 A4 D5 .  B4 G4 D5 .
    C     | C5 .  G4 .  C5 -  .  .
""")

SCHEMING = LeadSheet("""
    Am    | A4 -  -  C5 -  -  E5 -
    Em    | D5 B4 .  G4 -  -  .  .
    F     | A4 -  -  C5 -  -  F5 -
    C     | E5 C5 .  G4 -  -  .  .
    Dm    | F4 .  A4 .  D5 -  C5 D5
    Am    | E5 .  C5 .  A4 -  G4 A4
    F     | C5 .  A4 .  F5 -  E5 C5
    G     | D5 -  B4 -  G4 .  .  .
""")

ONE_BETTER = LeadSheet("""
    F     | C4 -  A4 -  -  B4 A4 F4
    C     | G4 .  G4 .  E4 -  .  .
    G     | D4 -  B4 -  -  C5 B4 G4
    Dm    | A4 .  A4 .  F4 -  .  .
    Am    | E4 -  C5 -  -  D5 C5 A4
    Em    | B4 .  B4 .  G4 -  .  .
    F     | A4 C5 F5 .  A4 C5 F5 .
    G7    | G5 .  F5 .  D5 .  B4 .
""")

OOM = Part(tuba, BASS, 0.8, "1 . 5 . 1 . 5 .")
SNEAK = Part(bass, BASS, 0.75, "1 - . 1 . 8 5 .")
PAH = Part(harp, TENOR, 0.22, ". 358 . 358 . 358 . 358")
TWINKLE = Part(blip, ALTO, 0.3, "1 5 8 5 3 5 8 5 1 5 8 5 3 5 8 5")
GLOW = Part(strings, TENOR, 0.2, "135")

POLKA = "K h S h K h S h"
FILL = "K . w w S . w . K . S S T T S ."

SCORE = Score(
    tempo=128,
    transpose=5,
    sections=(
        Section(DARE, (trumpet, clarinet), (OOM, PAH), POLKA, FILL),
        Section(SCHEMING, (flute, horn), (SNEAK, TWINKLE), "K w S K h w S h", FILL),
        Section(ONE_BETTER, (clarinet, trumpet), (SNEAK, PAH, GLOW), "K j b j K j b j", FILL),
        Section(DARE, (trumpet,), (OOM, PAH, TWINKLE), "K j S j K j S j", duet=clarinet),
    ),
)
