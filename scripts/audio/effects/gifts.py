"""Gifts at work. They are heard often, so they are short and quiet."""

from audio.effects import FAINT, SOFT, cue, effect
from audio.foley import jingle, knock, sparkle, thump, whoosh
from audio.instruments import bell, flute, harp, strings
from audio.synth import Sound, after, in_turn, mix


@effect(FAINT)
def gift_chime() -> Sound:
    return jingle(bell, 0.06, "A5 E6 -")


@effect(FAINT)
def gift_warmth() -> Sound:
    return jingle(harp, 0.07, "E4 G4 C5 -")


@effect(FAINT)
def gift_whirr() -> Sound:
    ticks = in_turn(0.035, *(knock(hz) for hz in (900, 1_050, 1_200, 1_400)))
    return mix(ticks, after(0.14, 0.6 * jingle(bell, 0.06, "G6 -")))


@effect(SOFT)
def gift_whistle() -> Sound:
    return jingle(flute, 0.07, "G5 C6 . E6 -")


@effect()
def gift_burst() -> Sound:
    return mix(thump(0.18, 120), whoosh(0.2, 2_000, 600), after(0.05, 0.5 * sparkle("E6 G6 C7")))


@cue()
def gift_duo() -> Sound:
    return mix(
        jingle(bell, 0.09, "C5+E5 D5+G5 E5+A5 G5+C6 C6+E6 - - -"),
        after(0.27, 0.6 * jingle(strings, 0.7, "C4+G4+E5")),
    )
