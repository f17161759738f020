"""The toys that co-op's levels stand outside the walls."""

from audio.effects import FAINT, LOUD, SOFT, cue, effect
from audio.foley import boom, clink, crunch, jingle, knock, pop, sparkle, thump, whoosh
from audio.instruments import flute, hiss, horn, sleigh_bells, tone
from audio.synth import REED, SINE, Sound, after, in_turn, mix


@effect(FAINT)
def toy_scrape() -> Sound:
    return mix(hiss(0.16, 2_600, 4_200, width=900, attack=0.05), 0.4 * crunch(0.12, 2_200))


@effect(FAINT)
def toy_creak() -> Sound:
    return in_turn(0.028, *(knock(300 + step * 26) * (0.5 + step / 14) for step in range(7)))


@effect(FAINT)
def toy_ratchet() -> Sound:
    return in_turn(0.085, *(mix(0.5 * clink(0.05, hz), knock(hz / 3)) for hz in (1_500, 1_380) * 2))


@effect(SOFT)
def toy_chuff() -> Sound:
    return in_turn(0.2, hiss(0.14, 900, 500, width=700), 0.6 * hiss(0.12, 700, 450, width=600))


@effect()
def toy_crack() -> Sound:
    pings = (tone(SINE, 0.18, hz, hz / 4, decay=4) for hz in (3_200, 2_100, 2_700))
    return mix(0.6 * in_turn(0.07, *pings), crunch(0.25, 3_400, 1_800))


@effect(LOUD)
def toy_splash() -> Sound:
    bubbles = in_turn(0.07, *(0.5 * pop(hz) for hz in (320, 460, 280, 540, 400)))
    return mix(thump(0.2, 90), whoosh(0.55, 2_400, 1_100, 600), after(0.25, bubbles))


@effect(LOUD)
def toy_bang() -> Sound:
    hooter = 0.3 * tone(REED, 0.3, 440, 620, 590, attack=0.03, decay=1)
    return mix(
        hiss(0.05, 3_000, width=2_500),
        boom(0.4, 95),
        after(0.16, hooter),
        after(0.1, sparkle("C6 E6 G6 C7")),
    )


@effect(LOUD)
def toy_thud() -> Sound:
    return mix(boom(0.3, 70), in_turn(0.06, knock(190), 0.7 * knock(260), 0.5 * knock(340)))


@effect()
def toy_jingle() -> Sound:
    return mix(
        in_turn(0.11, sleigh_bells(), 0.7 * sleigh_bells(), sleigh_bells()), sparkle("G5 - C6")
    )


@effect()
def toy_fire() -> Sound:
    return mix(whoosh(0.6, 300, 900, 500), after(0.2, 0.4 * crunch(0.45, 3_000, 2_400)))


@cue()
def toy_whistle() -> Sound:
    return mix(
        jingle(flute, 0.13, "A5+C6+E6 . A5+C6+E6 - - -"), 0.25 * hiss(0.8, 3_000, width=1_500)
    )


@cue(LOUD)
def toy_horn() -> Sound:
    call = jingle(horn, 0.2, "F3 C4 - - -")
    return mix(call, after(0.75, 0.3 * call))


@cue(LOUD)
def toy_rumble() -> Sound:
    return mix(
        in_turn(0.22, boom(0.7, 60), boom(0.7, 52), 0.7 * boom(0.8, 46)),
        0.7 * crunch(1.1, 1_200, 400),
    )


@cue()
def toy_peal() -> Sound:
    return mix(clink(1.0, 392), 0.6 * clink(1.1, 196))


@cue(LOUD)
def toy_great_peal() -> Sound:
    return mix(clink(1.8, 262), clink(2.0, 131), 0.5 * clink(1.5, 392), 0.6 * thump(0.3, 80))
