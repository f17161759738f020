"""Menus, joining, and the announcements that every mode shares."""

from audio.effects import LOUD, SOFT, cue, effect
from audio.foley import boom, crunch, jingle, knock, pop, whoosh
from audio.instruments import (
    DRUMS,
    bell,
    clarinet,
    flute,
    harp,
    hiss,
    horn,
    sleigh_bells,
    tone,
    trumpet,
)
from audio.synth import SQUARE, TRIANGLE, Sound, after, in_turn, mix


@cue(SOFT)
def menu_move() -> Sound:
    return tone(TRIANGLE, 0.06, 784)


@cue()
def menu_confirm() -> Sound:
    return jingle(harp, 0.06, "G5 C6")


@cue(SOFT)
def menu_back() -> Sound:
    return jingle(harp, 0.06, "E5 A4")


@cue()
def menu_refuse() -> Sound:
    return in_turn(0.1, tone(SQUARE, 0.08, 220, decay=1), tone(SQUARE, 0.13, 185, 175))


@cue(SOFT)
def menu_open() -> Sound:
    return mix(0.5 * whoosh(0.12, 900, 2_400), jingle(harp, 0.035, "C5 D5 G5"))


@effect(SOFT)
def type_() -> Sound:
    return mix(knock(880), 0.4 * hiss(0.03, 4_000))


@effect(SOFT)
def erase() -> Sound:
    return mix(hiss(0.09, 2_400, 1_100, width=500), 0.5 * tone(TRIANGLE, 0.08, 520, 330))


@cue()
def join() -> Sound:
    return mix(pop(330), after(0.04, jingle(harp, 0.06, "C5 G5 E6")))


@cue()
def leave() -> Sound:
    return jingle(flute, 0.07, "G5 D5 G4 -")


@cue()
def ready() -> Sound:
    return jingle(trumpet, 0.06, "E5 . A5+E5 -")


@cue(SOFT)
def pause() -> Sound:
    return jingle(bell, 0.08, "A5 D5")


@cue()
def shutter() -> Sound:
    return mix(
        knock(1_500), 0.6 * hiss(0.05, 4_500), after(0.09, mix(knock(950), crunch(0.07, 3_000)))
    )


@cue()
def star() -> Sound:
    return mix(jingle(bell, 0.05, "G5 D6 G6 - -"), 0.2 * whoosh(0.3, 4_000, 7_000))


@cue(SOFT)
def toast() -> Sound:
    return jingle(bell, 0.08, "E6 G6")


@cue()
def countdown() -> Sound:
    return tone(SQUARE, 0.14, 523.3, decay=2)


@cue()
def go() -> Sound:
    return jingle(clarinet, 0.35, "C6+G5")


@cue(LOUD)
def wave_start() -> Sound:
    return mix(jingle(horn, 0.09, "A3 . A3 D4 E4+A4 - - - -"), in_turn(0.18, *[DRUMS["T"]] * 3))


@cue(LOUD)
def wave_clear() -> Sound:
    return mix(jingle(trumpet, 0.08, "G4 C5 D5 E5 . D5 G5+E5 - - -"), after(0.48, sleigh_bells()))


@cue(LOUD)
def boss_arrives() -> Sound:
    return mix(
        jingle(horn, 0.16, "E3+B3 - F3+C4 - E3+B3+E4 - - -"), in_turn(0.32, *[boom(0.4, 70)] * 3)
    )


@cue()
def warning() -> Sound:
    return jingle(clarinet, 0.09, "A5 E5 A5 E5")
