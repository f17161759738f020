"""Lane Wars' markets, sentries and hearths."""

from audio.effects import LOUD, SOFT, cue, effect
from audio.foley import boom, clink, crunch, jingle, knock, pop, sparkle, thump, whoosh
from audio.instruments import blip, clarinet, harp, hiss, horn, strings, tone, tuba
from audio.synth import SAW, SQUARE, Sound, after, in_turn, mix


@cue()
def income() -> Sound:
    return mix(
        0.5 * in_turn(0.045, *(clink(0.1, hz) for hz in (1_319, 1_760, 1_568, 2_093, 1_760))),
        after(0.2, jingle(harp, 0.1, "C5+A5")),
    )


@effect()
def send_creep() -> Sound:
    return mix(jingle(tuba, 0.08, "C3 G3 C4"), after(0.14, 0.8 * whoosh(0.2, 700, 2_400)))


@cue()
def tome() -> Sound:
    return mix(
        in_turn(0.07, whoosh(0.08, 2_800), whoosh(0.08, 3_400)),
        after(0.12, 0.4 * jingle(strings, 0.35, "F4+C5+G5")),
        after(0.2, sparkle("A5 C6 G6")),
    )


@effect()
def item() -> Sound:
    return mix(knock(310), 0.5 * crunch(0.08, 2_200), after(0.07, jingle(blip, 0.05, "A5 D6 -")))


@cue()
def sentry_warning() -> Sound:
    return in_turn(0.11, *(tone(SQUARE, 0.08, hz, decay=1) for hz in (988, 1_109, 1_245, 1_397)))


@effect(LOUD)
def sentry_zap() -> Sound:
    return mix(
        tone(SAW, 0.3, 2_200, 500, 140, warble=0.15),
        0.6 * clink(0.25, 2_400),
        hiss(0.2, 5_000, 2_000),
    )


@effect(SOFT)
def land_mine_set() -> Sound:
    return mix(crunch(0.08, 700), after(0.11, 0.5 * jingle(blip, 0.04, "E6 . E6")))


@effect(LOUD)
def land_mine() -> Sound:
    return mix(
        0.6 * knock(1_600),
        after(0.05, mix(1.3 * boom(0.42, 88), hiss(0.3, 3_000, 900, width=1_500))),
    )


@effect()
def capsule() -> Sound:
    return mix(
        pop(350), after(0.04, whoosh(0.5, 5_500, 2_200)), after(0.08, sparkle("C7 G6 D6 A5"))
    )


@effect()
def hearth_hit() -> Sound:
    return mix(
        0.6 * thump(0.15, 135), 0.6 * clink(0.3, 440), after(0.03, 0.7 * crunch(0.25, 3_600))
    )


@cue(LOUD)
def hearth_out() -> Sound:
    return mix(
        boom(0.5, 70),
        0.6 * hiss(1, 4_500, 1_500, attack=0.1, decay=3),
        after(0.15, 0.6 * jingle(clarinet, 0.16, "A4 F4 D4 - -")),
    )


@effect(SOFT)
def creep_heal() -> Sound:
    return mix(0.5 * crunch(0.07, 1_400), after(0.04, jingle(harp, 0.06, "E5 G5 B5")))


@effect(SOFT)
def gold_melt() -> Sound:
    return mix(pop(620), after(0.03, 0.4 * hiss(0.16, 4_200, 2_400)))


@cue(SOFT)
def wave_sighted() -> Sound:
    return jingle(horn, 0.14, "D4 A4 -")


@cue()
def blow_charged() -> Sound:
    return mix(whoosh(0.3, 600, 3_200), after(0.2, sparkle("D6 A6 D7")))


@cue(LOUD)
def blow_warning() -> Sound:
    return mix(jingle(horn, 0.17, "G4 C#4 G4 C#4"), 0.5 * thump(0.2, 110))


@effect(LOUD)
def blizzard_blow() -> Sound:
    return mix(whoosh(0.9, 500, 1_700, 700), 0.5 * hiss(0.9, 2_400, 3_600, attack=0.2, decay=2))


@effect()
def icicles_blow() -> Sound:
    return in_turn(0.06, *(clink(0.14, hz) for hz in (3_136, 2_637, 2_349, 1_976, 1_568)))


@effect()
def icy_lane_blow() -> Sound:
    return mix(
        crunch(0.3, 4_200, 2_600), after(0.08, 0.6 * tone(SAW, 0.4, 1_500, 420, warble=0.04))
    )
