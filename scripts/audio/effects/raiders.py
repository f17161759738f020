"""The enemies that the campaign adds after its first two levels, and its bosses."""

from audio.effects import FAINT, LOUD, SOFT, cue, effect
from audio.foley import (
    AH,
    EE,
    EH,
    OH,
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
from audio.instruments import bell, harp, hiss, tone, trumpet
from audio.synth import REED, SAW, SINE, TRIANGLE, Sound, after, in_turn, mix, wobble


def _rattle(step: float, *pitches: float) -> Sound:
    return in_turn(step, *map(knock, pitches))


def _chains(step: float, *pitches: float) -> Sound:
    return in_turn(step, *(clink(0.12, hz) for hz in pitches))


@effect(SOFT)
def nutcracker_bite() -> Sound:
    return mix(_rattle(0.05, 520, 380), after(0.06, 0.6 * crunch(0.08, 2_600)))


@effect()
def nutcracker_defeat() -> Sound:
    return mix(_rattle(0.055, 700, 520, 610, 420, 480, 330), after(0.2, 0.4 * clink(0.2, 900)))


@effect()
def pickpocket_rummage() -> Sound:
    return mix(_chains(0.11, 2_100, 1_750, 2_300, 1_900), 0.5 * crunch(0.4, 1_500))


@cue()
def pickpocket_steal() -> Sound:
    laugh = in_turn(0.09, *(cry(0.07, (hz, hz * 0.9), (EH, EE)) for hz in (700, 660, 620)))
    return mix(2 * sparkle("E7 C7 A6 E6"), after(0.16, laugh))


@cue()
def pickpocket_escape() -> Sound:
    return jingle(trumpet, 0.13, "G4 E4 A4 G4 - E4 -")


@effect()
def pickpocket_defeat() -> Sound:
    return mix(cry(0.24, (620, 840, 380), (EH, AH, OO)), after(0.2, thump(0.1, 190)))


@effect(SOFT)
def bat_squeak() -> Sound:
    return in_turn(0.07, *[tone(TRIANGLE, 0.05, 2_300, 3_100, 2_500)] * 2)


@effect()
def bat_defeat() -> Sound:
    return mix(tone(TRIANGLE, 0.32, 2_800, 2_200, 700, warble=0.08), after(0.3, thump(0.08, 240)))


@effect(SOFT)
def fruitcake_thud() -> Sound:
    return mix(thump(0.16, 105), 0.4 * crunch(0.08, 500))


@effect()
def fruitcake_split() -> Sound:
    return mix(crunch(0.18, 900, 400), after(0.1, in_turn(0.08, pop(220), pop(300))))


@effect(SOFT)
def fruitcake_crumble() -> Sound:
    return mix(crunch(0.13, 1_700, 900), 0.5 * pop(480))


@effect()
def mole_dig() -> Sound:
    return in_turn(0.13, *(crunch(0.11, hz, hz * 0.6) for hz in (900, 760, 640, 520, 420)))


@effect()
def mole_pop() -> Sound:
    return mix(boom(0.2, 110), after(0.03, pop(260)), after(0.1, 0.5 * cry(0.1, (420, 560), (AH,))))


@effect(SOFT)
def mole_scratch() -> Sound:
    return in_turn(0.06, *(hiss(0.05, hz, hz * 0.6) for hz in (3_000, 2_500, 3_300)))


@effect()
def mole_faint() -> Sound:
    return mix(cry(0.25, (460, 500, 240), (EE, OH, OO)), after(0.2, 0.6 * clink(0.2, 620)))


@effect(FAINT)
def imp_sizzle() -> Sound:
    return mix(hiss(0.35, 5_200, 4_000, width=1_800, attack=0.03), 0.6 * crunch(0.25, 3_600))


@effect(SOFT)
def imp_cackle() -> Sound:
    return in_turn(0.06, *(cry(0.05, (hz,), (AH, EH), growl=0.6) for hz in (520, 600, 560, 680)))


@effect()
def imp_defeat() -> Sound:
    return mix(hiss(0.45, 5_000, 900, width=1_200), after(0.1, _rattle(0.06, 300, 240, 270)))


@effect()
def jack_crank() -> Sound:
    tune = jingle(bell, 0.14, "C6 C6 D6 D6 E6 G6 E6 -")
    return mix(tune, 0.25 * _rattle(0.07, *[1_500] * 15))


@effect(LOUD)
def jack_spring() -> Sound:
    return mix(pop(380), tone(TRIANGLE, 0.45, 160, 520, 620, warble=0.2, decay=2))


@effect(SOFT)
def jack_punch() -> Sound:
    return mix(tone(TRIANGLE, 0.14, 260, 420, warble=0.2), after(0.07, thump(0.09, 180)))


@effect()
def jack_defeat() -> Sound:
    return mix(tone(TRIANGLE, 0.45, 560, 130, warble=0.22), after(0.25, _rattle(0.07, 420, 310)))


@effect()
def caroller_sing() -> Sound:
    notes = (0.2, 392), (0.2, 428), (0.2, 505), (0.45, 478)
    return in_turn(0.22, *(cry(seconds, (hz, hz * 0.97), (EH, AH, AH)) for seconds, hz in notes))


@effect(SOFT)
def caroller_heal() -> Sound:
    return jingle(harp, 0.06, "C5 F#5 A#5 C#6+G5 - -")


@effect()
def caroller_defeat() -> Sound:
    return mix(cry(0.36, (440, 470, 880, 300), (AH, EE, OO)), after(0.34, knock(260)))


@effect(SOFT)
def twins_bicker() -> Sound:
    return in_turn(0.1, cry(0.1, (520, 440), (EH, AH)), cry(0.12, (640, 720), (AH, EH)))


@effect()
def twins_untangle() -> Sound:
    return mix(0.6 * whoosh(0.16, 900, 2_400), sparkle("G5+B5 D6 G6+B6"))


@effect()
def twins_defeat() -> Sound:
    wails = in_turn(0.09, cry(0.3, (560, 300), (AH, OO)), cry(0.3, (700, 370), (AH, OO)))
    return mix(wails, after(0.25, 0.5 * in_turn(0.05, pop(900), pop(1_200), pop(1_050))))


@effect(LOUD)
def boss_land() -> Sound:
    return mix(1.3 * boom(0.45, 70), crunch(0.25, 1_200, 500))


@effect()
def boss_leap() -> Sound:
    return whoosh(0.45, 300, 1_300, 700)


@effect(LOUD)
def boss_whirl() -> Sound:
    return in_turn(0.12, *(whoosh(0.2, hz, hz * 2.4) for hz in (400, 480, 560)))


@effect()
def boss_hurl() -> Sound:
    return mix(thump(0.12, 130), after(0.05, 0.5 * tone(SINE, 0.6, 700, 1_500, 1_300, decay=2)))


@cue()
def boss_prop() -> Sound:
    return jingle(bell, 0.08, "G5 D6 - -")


@cue(SOFT)
def boss_close() -> Sound:
    return mix(_rattle(0.07, 330, 220), 0.5 * tone(REED, 0.2, 220, 165))


@cue(LOUD)
def boss_enrage() -> Sound:
    return in_turn(0.28, *[tone(SAW, 0.24, 147, 196, decay=0.5)] * 2)


@cue()
def king_ratchet() -> Sound:
    return _rattle(0.075, *range(500, 1_100, 50))


@effect(LOUD)
def king_chomp() -> Sound:
    return mix(_rattle(0.06, 260, 170), after(0.06, mix(boom(0.3, 85), crunch(0.2, 2_400, 900))))


@effect(LOUD)
def king_charge() -> Sound:
    return mix(in_turn(0.09, *[thump(0.1, 95)] * 7), 0.7 * whoosh(0.65, 300, 900))


@cue(LOUD)
def king_fanfare() -> Sound:
    return jingle(trumpet, 0.1, "A4 . A4 A4 E5+C5 - - -")


@cue(LOUD)
def king_jam() -> Sound:
    return mix(clink(0.35, 420), after(0.08, _rattle(0.05, 900, 760, 620, 480, 340)))


@cue(LOUD)
def king_defeat() -> Sound:
    running_down = mix(*(after(n * n * 0.012, knock(900 - 70 * n)) for n in range(9)))
    return mix(running_down, after(0.8, mix(boom(0.45, 70), sparkle("C6 E6 G6 C7"))))


@cue()
def cat_growl() -> Sound:
    return cry(0.8, (130, 170, 150, 230), (OO, AH, OH, EH), growl=0.7)


@effect(LOUD)
def cat_swipe() -> Sound:
    return mix(in_turn(0.04, *[whoosh(0.14, 3_600, 1_100)] * 3), after(0.1, thump(0.15, 100)))


@cue()
def cat_cough() -> Sound:
    return in_turn(
        0.22, *(cry(0.13, (hz, hz * 0.7), (AH, EH), growl=0.9) for hz in (190, 210, 260))
    )


@cue(LOUD - 2)
def cat_purr() -> Sound:
    purr = cry(0.9, (70, 82, 68), (OO, OH, OO), growl=1)
    return mix(
        boom(0.3, 80), after(0.1, 0.6 * cry(0.25, (380, 560, 500), (OO, EH))), after(0.2, purr)
    )


@cue(LOUD)
def cat_yowl() -> Sound:
    return cry(0.9, (260, 470, 440, 220), (EE, AH, AH, OO), growl=0.3)


@cue(LOUD)
def cat_defeat() -> Sound:
    mews = (cry(0.26, (hz, hz * 1.4, hz), (EE, AH, OO)) for hz in (190, 380, 760))
    return mix(in_turn(0.28, *mews), after(0.85, sparkle("C6 E6 G6 C7")))


@cue()
def krampus_chains() -> Sound:
    return _chains(0.07, 1_150, 870, 1_320, 990, 1_480, 1_090, 1_600, 1_250, 1_750)


@effect(LOUD)
def krampus_lash() -> Sound:
    return mix(
        whoosh(0.15, 700, 2_600), after(0.1, mix(boom(0.35, 72), _chains(0.04, 900, 1_300, 760)))
    )


@cue(LOUD)
def krampus_roar() -> Sound:
    return mix(cry(0.9, (85, 125, 110, 62), (OH, AH, AH, OO), growl=0.9), 0.3 * clink(0.6, 310))


@cue(LOUD)
def krampus_dazzled() -> Sound:
    return mix(
        1.5 * sparkle("A5 E6 A6"), after(0.08, cry(0.5, (150, 280, 210), (AH, EE), growl=0.6))
    )


@cue(LOUD)
def krampus_defeat() -> Sound:
    fall = mix(boom(0.5, 60), 0.5 * _chains(0.06, 1_200, 950, 1_050, 700), sparkle("C6 E6 G6 C7"))
    return mix(cry(0.8, (160, 130, 52), (AH, OH, OO), growl=0.8), after(0.7, fall))


@cue(LOUD)
def papa_teased() -> Sound:
    raspberry = tone(REED, 0.3, 190, 150) * wobble(0.3, 28, 0.9)
    return mix(raspberry, after(0.3, cry(0.35, (130, 210, 190), (OH, AH), growl=0.6)))
