"""The snowy modes' enemies, the pets and the Pookie."""

from audio.effects import LOUD, SOFT, cue, effect
from audio.foley import (
    AH,
    EE,
    EH,
    OH,
    OO,
    boom,
    crunch,
    cry,
    jingle,
    knock,
    pop,
    sparkle,
    thump,
    whoosh,
)
from audio.instruments import harp, hiss, sleigh_bells, tone
from audio.synth import PULSE, REED, SAW, SINE, TRIANGLE, Sound, after, in_turn, mix, wobble


@effect(SOFT)
def snowman_lob() -> Sound:
    return mix(0.7 * cry(0.11, (170, 240), (OO, OH)), after(0.04, whoosh(0.2, 450, 1_200)))


@effect()
def snowman_defeat() -> Sound:
    return mix(
        0.7 * crunch(0.28, 1_400, 450),
        in_turn(0.08, thump(0.1, 260), thump(0.1, 200), thump(0.14, 150)),
    )


@effect(SOFT)
def gnome_giggle() -> Sound:
    return in_turn(0.075, *(cry(0.06, (hz, hz * 1.12), (EE, EH)) for hz in (880, 990, 830, 740)))


@effect(SOFT)
def gnome_flee() -> Sound:
    return mix(
        cry(0.2, (800, 1_350), (EH, EE)), after(0.1, 0.4 * in_turn(0.045, *[knock(1_100)] * 4))
    )


@effect()
def gnome_defeat() -> Sound:
    return mix(pop(600), after(0.04, 0.7 * cry(0.22, (1_050, 950, 480), (EE, AH, OO))))


@effect()
def golem_windup() -> Sound:
    return mix(
        cry(0.9, (58, 66, 112), (OO, OH, AH), growl=0.6),
        0.6 * hiss(0.9, 250, 1_000, width=250, attack=0.75),
    )


@effect(LOUD)
def golem_smash() -> Sound:
    return mix(1.4 * boom(0.5, 62), crunch(0.35, 1_600, 500))


@effect(LOUD)
def golem_defeat() -> Sound:
    return mix(
        0.7 * cry(0.5, (105, 88, 50), (AH, OO), growl=0.5),
        after(0.28, mix(boom(0.4, 75), crunch(0.4, 1_100, 350))),
    )


@effect(SOFT)
def gingerbread_dive() -> Sound:
    return mix(0.6 * tone(SINE, 0.17, 1_500, 480, decay=0.5), after(0.15, crunch(0.1, 800)))


@effect(SOFT)
def gingerbread_rise() -> Sound:
    return mix(0.6 * crunch(0.06, 1_000), tone(TRIANGLE, 0.22, 330, 760, warble=0.12, decay=2))


@effect()
def gingerbread_defeat() -> Sound:
    return mix(
        knock(1_300),
        after(0.02, crunch(0.2, 3_400, 1_800)),
        after(0.05, 0.4 * tone(PULSE, 0.12, 1_200, 700)),
    )


@cue(LOUD)
def papa_laugh() -> Sound:
    return in_turn(
        0.2,
        *(
            cry(seconds, (hz, hz * 1.1, hz * 0.85), (AH, OH, OO), growl=0.25)
            for seconds, hz in ((0.15, 165), (0.15, 150), (0.36, 128))
        ),
    )


@cue()
def papa_windup() -> Sound:
    return tone(SAW, 0.7, 110, 150, 300, attack=0.3, decay=0) * wobble(0.7, 13, 0.6)


@effect(LOUD)
def papa_slam() -> Sound:
    return mix(
        boom(0.35, 78),
        tone(REED, 0.5, 147, 110, warble=0.08),
        in_turn(0.11, *[1.5 * sleigh_bells()] * 3),
    )


@effect()
def papa_spill() -> Sound:
    return in_turn(0.07, *(pop(hz) for hz in (300, 400, 350, 500, 440, 620)))


@cue(LOUD)
def papa_defeat() -> Sound:
    return mix(
        cry(0.8, (200, 215, 150, 70), (AH, OH, OO), growl=0.3),
        after(0.65, mix(1.3 * boom(0.5, 66), after(0.1, sparkle("C6 E6 G6 C7")))),
    )


@effect()
def fox_bark() -> Sound:
    return in_turn(
        0.14,
        cry(0.09, (620, 900, 560), (EH, AH), growl=0.3),
        cry(0.1, (680, 1_000, 600), (EH, AH), growl=0.3),
    )


@effect()
def bear_maul() -> Sound:
    return mix(
        cry(0.34, (95, 130, 80), (OH, AH, OO), growl=0.8), after(0.12, whoosh(0.14, 2_200, 800))
    )


@effect()
def kitty_hiss() -> Sound:
    return mix(
        cry(0.3, (620, 880, 820, 540), (EE, AH, OO)),
        after(0.2, hiss(0.26, 4_600, width=1_300, attack=0.04, decay=2)),
    )


@cue()
def pookie_cheer() -> Sound:
    return in_turn(0.13, cry(0.1, (784, 880), (OO, OH)), cry(0.26, (1_047, 1_400, 1_319), (EH, EE)))


@cue(SOFT)
def pookie_worry() -> Sound:
    return in_turn(0.18, cry(0.13, (880, 920), (AH, OH)), cry(0.28, (740, 700, 620), (OH, OO)))


@effect(SOFT)
def pookie_hide() -> Sound:
    return mix(cry(0.09, (1_200, 1_650), (EE,)), after(0.08, whoosh(0.14, 1_800, 600)))


@cue(LOUD)
def pookie_taken() -> Sound:
    return in_turn(
        0.24,
        cry(0.2, (900, 1_350), (AH, EE)),
        cry(0.55, (1_350, 1_280, 700), (EE, AH, OO)) * wobble(0.55, 11, 0.5),
    )


@cue(LOUD)
def pookie_rescued() -> Sound:
    return mix(jingle(harp, 0.07, "C5 E5 G5 A5 C6+E5 - - -"), after(0.3, 0.8 * pookie_cheer()))
