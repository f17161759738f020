"""The couple's tune: a leap of a sixth and a sigh, three times, each a little higher."""

from audio.notation import LeadSheet

LOVE_THEME = LeadSheet("""
    C     | G4 -  E5 -  -  F5 E5 C5
    G     | D5 -  -  G5 B4 -  -  .
    Dm    | A4 -  F5 -  -  G5 F5 D5
    Am    | E5 -  -  A5 C5 -  -  .
    F     | C5 -  A5 -  -  B5 C6 A5
    Em Am | G5 -  -  E5 C5 -  D5 E5
    Dm G  | F5 -  A4 -  B4 -  D5 -
    C     | C5 -  -  -  -  -  .  .
""")
