"""Blows that land, and building, buying and mending."""

from audio.effects import FAINT, LOUD, SOFT, cue, effect
from audio.foley import boom, clink, crunch, jingle, knock, sparkle, thump
from audio.instruments import bell, blip, clarinet, harp, hiss, horn, tone
from audio.synth import REED, SINE, TRIANGLE, Sound, after, in_turn, mix


@effect(SOFT)
def hit() -> Sound:
    return mix(thump(0.08, 240), hiss(0.08, 1_700, 900))


@effect(FAINT)
def splat() -> Sound:
    return hiss(0.11, 1_200, 450, width=600)


@effect(SOFT)
def shield() -> Sound:
    return mix(clink(0.18, 930), 0.5 * knock(460))


@effect(SOFT)
def bite() -> Sound:
    return in_turn(0.06, mix(knock(720), crunch(0.04, 2_600)), crunch(0.05, 1_900))


@effect()
def castle_hit() -> Sound:
    return mix(0.7 * thump(0.2, 105), 0.6 * crunch(0.2, 900, 450), 0.6 * clink(0.45, 294))


@effect(SOFT)
def building_hit() -> Sound:
    return mix(knock(220), 0.6 * crunch(0.11, 1_100, 700))


@effect()
def crumble() -> Sound:
    return mix(
        crunch(0.45, 1_700, 400), 0.6 * in_turn(0.1, knock(330), knock(240), thump(0.2, 110))
    )


@effect(SOFT)
def spikes() -> Sound:
    return in_turn(0.035, hiss(0.04, 3_800), 0.6 * clink(0.08, 1_750), 0.6 * clink(0.1, 2_200))


@effect(SOFT)
def ice_slip() -> Sound:
    return tone(SINE, 0.25, 900, 1_600, 1_100, 1_900, attack=0.02, decay=1.5, warble=0.03)


@effect()
def build() -> Sound:
    return in_turn(
        0.08, mix(thump(0.09, 150), crunch(0.06, 900)), knock(392), jingle(harp, 0.08, "G5")
    )


@effect()
def sell() -> Sound:
    return mix(
        tone(TRIANGLE, 0.12, 600, 250),
        after(0.09, 0.7 * in_turn(0.05, clink(0.1, 1_976), clink(0.1, 1_568), clink(0.16, 1_319))),
    )


@effect()
def repair() -> Sound:
    return in_turn(0.1, knock(520), knock(520), mix(knock(660), sparkle("E6")))


@cue()
def upgrade() -> Sound:
    return mix(knock(330), jingle(blip, 0.045, "C5 G5 D5 A5 E5 C6 - -"))


@effect(SOFT)
def firework() -> Sound:
    return mix(boom(0.22, 130), after(0.14, 0.45 * crunch(0.42, 5_200, 3_400)))


@cue(LOUD)
def castle_grow() -> Sound:
    return mix(
        0.7 * crunch(0.55, 350, 1_500),
        jingle(horn, 0.13, "C4 G4 A4+C4 C5+E4+G4 - - -"),
        after(0.5, sparkle("C6 G6 C7")),
    )


@cue()
def buy() -> Sound:
    return mix(knock(600), 0.5 * crunch(0.06, 4_000), after(0.07, jingle(bell, 0.1, "C6+G6")))


@effect(SOFT)
def coin() -> Sound:
    return in_turn(0.03, 0.6 * clink(0.06, 1_319), 0.5 * clink(0.06, 1_760), clink(0.16, 2_093))


@effect()
def wrap() -> Sound:
    return mix(
        in_turn(0.1, crunch(0.1, 3_000), crunch(0.1, 3_800)),
        after(0.18, 0.6 * jingle(clarinet, 0.08, "D5 G#4 -")),
    )


@effect()
def unwrap() -> Sound:
    return mix(crunch(0.18, 1_800, 5_000), after(0.14, jingle(bell, 0.05, "G5 D6")))


@effect(FAINT)
def gate() -> Sound:
    return mix(
        0.5 * tone(REED, 0.18, 210, 330, 280, attack=0.04, decay=1, warble=0.06),
        after(0.17, knock(200)),
    )


@effect(SOFT)
def radar() -> Sound:
    return in_turn(0.16, *(strength * tone(SINE, 0.22, 1_175, 1_150) for strength in (1, 0.35)))
