"""Tower Defender's towers, board and enemies."""

from audio.effects import LOUD, SOFT, cue, effect
from audio.foley import (
    AH,
    EE,
    EH,
    OO,
    boom,
    clink,
    crunch,
    cry,
    jingle,
    knock,
    pop,
    sparkle,
    thump,
    whoosh,
)
from audio.instruments import DRUMS, bell, blip, clarinet, harp, hiss, horn, tone, trumpet
from audio.synth import PULSE, ROUND, SAW, SINE, Sound, after, in_turn, mix


@effect(SOFT)
def tower_arrow() -> Sound:
    return mix(tone(PULSE, 0.08, 480, 330, decay=5), 0.7 * whoosh(0.1, 3_200, 1_900))


@effect(SOFT)
def tower_cannon() -> Sound:
    return mix(1.5 * thump(0.22, 115), hiss(0.12, 800, 400, width=450))


@effect(SOFT)
def tower_shotgun() -> Sound:
    return in_turn(
        0.016, *(hiss(0.1, hz, hz / 2, width=800) for hz in (1_300, 2_400, 1_800)), 0.4 * knock(300)
    )


@effect(SOFT)
def tower_flame() -> Sound:
    return mix(
        hiss(0.3, 350, 900, 500, width=450, attack=0.06, decay=2), 0.25 * crunch(0.26, 3_200)
    )


@effect(SOFT)
def tower_slow() -> Sound:
    return mix(
        tone(SINE, 0.34, 880, 440, 330, attack=0.03, warble=0.03),
        0.4 * tone(SINE, 0.3, 1_320, 660, 495, attack=0.03),
    )


@effect(SOFT)
def tower_tesla() -> Sound:
    return mix(
        tone(SAW, 0.17, 900, 300, 1_100, 240, 700, warble=0.25, decay=2), 0.5 * crunch(0.15, 4_500)
    )


@effect()
def explosion() -> Sound:
    return mix(boom(0.36, 82), 0.5 * crunch(0.25, 1_800, 700))


@effect(SOFT)
def card_pick() -> Sound:
    return mix(whoosh(0.07, 2_000, 4_200), after(0.04, 0.5 * pop(480)))


@effect(SOFT)
def tile_turn() -> Sound:
    return in_turn(0.035, 0.6 * knock(700), knock(930))


@effect()
def tile_place() -> Sound:
    return in_turn(
        0.075, 0.7 * knock(440), mix(knock(294), 0.4 * thump(0.12, 150)), 0.3 * knock(587)
    )


@effect()
def mine() -> Sound:
    return in_turn(
        0.13, mix(clink(0.12, 1_400), knock(350)), mix(clink(0.2, 1_480), 0.7 * crunch(0.14, 1_200))
    )


@effect(SOFT)
def ore() -> Sound:
    return jingle(bell, 0.045, "D6 A5 E6")


@effect()
def lure() -> Sound:
    return in_turn(
        0.16,
        tone(SINE, 0.13, 800, 1_300, attack=0.03, decay=0.5),
        tone(SINE, 0.26, 900, 1_400, 1_000, attack=0.03, decay=1, warble=0.02),
    )


@effect()
def camp() -> Sound:
    return mix(
        in_turn(0.1, knock(196), knock(262), DRUMS["T"]),
        after(0.2, cry(0.2, (300, 430), (EH, AH), growl=0.5)),
    )


@effect(SOFT)
def goblin_defeat() -> Sound:
    return cry(0.15, (380, 420, 210), (AH, EH, OO), growl=0.5)


@effect(SOFT)
def flyer_defeat() -> Sound:
    return mix(
        cry(0.18, (1_500, 1_700, 800), (EE, EH)), 0.7 * in_turn(0.05, *[hiss(0.04, 900)] * 4)
    )


@effect()
def cart_defeat() -> Sound:
    return mix(
        0.6 * crunch(0.2, 1_200), in_turn(0.055, *(knock(hz) for hz in (230, 410, 300, 520, 260)))
    )


@cue(LOUD)
def boss_defeat() -> Sound:
    return mix(
        in_turn(0.14, boom(0.3, 110), boom(0.3, 90), boom(0.5, 65)),
        after(0.42, 0.6 * jingle(trumpet, 0.08, "D5 G5 A5+D5 - - -")),
    )


@cue(LOUD)
def life_lost() -> Sound:
    return mix(thump(0.25, 90), jingle(clarinet, 0.1, "F4+B4 D4+G#4 - -"))


@cue(LOUD)
def energy_spike() -> Sound:
    return mix(
        tone(SAW, 0.5, 80, 160, 640, attack=0.3, decay=0, warble=0.1),
        after(0.42, mix(boom(0.3, 90), 2 * sparkle("D6 A6 D7 A6 -"))),
    )


@cue(LOUD)
def power_up() -> Sound:
    return mix(
        0.5 * tone(ROUND, 0.4, 131, 523, decay=0.5),
        jingle(blip, 0.04, "C5 D5 G5 A5 C6 D6 G6 A6"),
        after(0.32, jingle(bell, 0.25, "C6+G6")),
    )


@cue()
def zone() -> Sound:
    return mix(clink(0.8, 147), 0.5 * jingle(horn, 0.2, "D3+A3 D3+A3+E4 -"))


@cue()
def objective() -> Sound:
    return jingle(trumpet, 0.07, "D5 . D5 G5 . A5 D6+G5 - -")


@cue(LOUD)
def escape() -> Sound:
    return mix(
        whoosh(0.8, 300, 1_200, 5_000), jingle(harp, 0.06, "D4 G4 A4 D5 G5 A5 D6 G6+D6 - - - -")
    )


@cue()
def lab_purchase() -> Sound:
    return mix(
        0.7 * in_turn(0.05, *(pop(hz) for hz in (260, 390, 310, 470, 560))),
        after(0.27, jingle(bell, 0.07, "A5 D6+A6 -")),
    )


@cue()
def proposal() -> Sound:
    return jingle(clarinet, 0.09, "G4 D5 E5 -")


@cue()
def veto() -> Sound:
    return in_turn(0.11, knock(330), knock(247))


@cue()
def piece_dealt() -> Sound:
    return mix(whoosh(0.12, 1_500, 4_000), after(0.08, jingle(harp, 0.05, "G5 D6 -")))


@cue()
def relic_offer() -> Sound:
    return mix(0.6 * knock(180), after(0.08, jingle(harp, 0.06, "D5 F5 A5 C6 E6 - - -")))


@cue()
def relic_chosen() -> Sound:
    return mix(jingle(bell, 0.07, "A5 D6 F#6+A6 - -"), 0.4 * clink(0.5, 587))


@cue(LOUD)
def tower_branched() -> Sound:
    return mix(
        in_turn(0.12, clink(0.12, 900), clink(0.12, 900)),
        after(0.24, 0.7 * jingle(trumpet, 0.07, "G4 D5 G5+B5 - -")),
    )


@cue()
def siege_announced() -> Sound:
    return mix(jingle(horn, 0.22, "D3 A3 - D3+A3 - -"), 0.6 * in_turn(0.44, *[thump(0.3, 70)] * 3))


@cue(LOUD)
def siege_started() -> Sound:
    return mix(
        jingle(horn, 0.13, "D3+A3 D3+A3 D3+A3 F3+C4 - - - -"),
        in_turn(0.13, *(thump(0.2, hz) for hz in (80, 80, 80)), boom(0.6, 62)),
    )


@cue(LOUD)
def siege_survived() -> Sound:
    return mix(
        jingle(trumpet, 0.1, "A4 D5 F#5 A5+D5 - F#5 A5+D6 - - -"),
        after(0.6, sparkle("D6 F#6 A6 D7")),
    )


@cue(LOUD)
def breach() -> Sound:
    return mix(boom(0.7, 55), 0.7 * crunch(0.6, 900, 400), after(0.2, 0.5 * knock(150)))
