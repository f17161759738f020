"""What the heroes do, alone and together."""

from audio.effects import FAINT, LOUD, SOFT, cue, effect
from audio.foley import OH, OO, boom, clink, crunch, cry, jingle, knock, pop, sparkle, thump, whoosh
from audio.instruments import bell, flute, harp, hiss, strings, tone
from audio.synth import PULSE, REED, ROUND, SINE, TRIANGLE, Sound, after, in_turn, mix


@effect(FAINT)
def step() -> Sound:
    return crunch(0.06, 1_300, 900)


@effect(SOFT)
def throw() -> Sound:
    return mix(whoosh(0.13, 700, 2_200), 0.2 * tone(SINE, 0.1, 420, 800, attack=0.03))


@effect()
def shotgun() -> Sound:
    return mix(
        thump(0.14, 150), 1.4 * hiss(0.2, 2_200, 700, width=1_400), after(0.2, 0.3 * knock(700))
    )


@effect()
def rifle() -> Sound:
    return mix(tone(PULSE, 0.2, 1_700, 620, 330, decay=5), hiss(0.07, 3_500, width=1_500))


@effect()
def bonk() -> Sound:
    return mix(clink(0.2, 410), tone(SINE, 0.16, 520, 260, warble=0.05))


@effect(SOFT)
def swap() -> Sound:
    return in_turn(0.06, knock(560), 0.6 * clink(0.08, 1_250))


@effect(SOFT)
def dig() -> Sound:
    return mix(0.3 * thump(0.08, 130), crunch(0.16, 800, 2_000))


@effect()
def slide() -> Sound:
    return mix(
        whoosh(0.38, 1_400, 3_000, 1_800), 0.25 * tone(SINE, 0.3, 450, 850, 760, attack=0.05)
    )


@effect()
def hero_hurt() -> Sound:
    return mix(0.6 * thump(0.08, 170), cry(0.17, (520, 470, 300), (OH, OO)))


@cue()
def freeze() -> Sound:
    return mix(crunch(0.4, 4_800, 2_000), jingle(bell, 0.06, "A6 E6 D6 A5 E5 -"))


@cue()
def thaw() -> Sound:
    return mix(
        in_turn(0.06, pop(400), pop(560), pop(480)), after(0.15, jingle(flute, 0.07, "E5 G5 C6 -"))
    )


@cue()
def respawn() -> Sound:
    return mix(
        tone(TRIANGLE, 0.3, 196, 784, attack=0.1, decay=1, warble=0.05),
        after(0.24, sparkle("G5 C6 G6")),
    )


@effect()
def mount() -> Sound:
    return in_turn(0.07, knock(260), knock(350), 0.6 * clink(0.12, 700))


@effect(SOFT)
def dismount() -> Sound:
    return in_turn(0.08, 0.6 * clink(0.07, 620), knock(250), 0.6 * crunch(0.06, 1_100))


@effect()
def load() -> Sound:
    return mix(tone(ROUND, 0.13, 170, 420, decay=1), after(0.12, knock(480)))


@effect()
def cannon() -> Sound:
    return mix(boom(0.35, 95), 0.6 * pop(220))


@effect(LOUD)
def heart_shell() -> Sound:
    return mix(boom(0.35, 110), after(0.03, jingle(bell, 0.06, "C6 E6+A6")))


@effect()
def pull_up() -> Sound:
    return mix(0.5 * tone(REED, 0.16, 200, 480, attack=0.08, decay=0), after(0.16, 1.5 * pop(520)))


@cue()
def hug() -> Sound:
    return mix(
        0.5 * jingle(strings, 0.55, "C4+G4"),
        jingle(flute, 0.11, "G4 E5+C5 - - -"),
        after(0.25, sparkle("E6 G6")),
    )


@effect(SOFT)
def toss() -> Sound:
    return tone(TRIANGLE, 0.24, 390, 800, 940, attack=0.02, decay=1.5)


@effect()
def catch() -> Sound:
    return mix(crunch(0.06, 900), after(0.03, jingle(harp, 0.05, "D5 A5")))


@cue()
def ping() -> Sound:
    return in_turn(0.14, jingle(bell, 0.06, "A6"), 0.4 * jingle(bell, 0.06, "A6"))


@effect()
def shatter() -> Sound:
    return mix(
        hiss(0.18, 4_500, width=2_000),
        0.5 * thump(0.08, 220),
        0.6 * in_turn(0.03, *(clink(0.16, hz) for hz in (2_100, 2_900, 1_650, 2_500, 3_300))),
    )


@cue()
def love_full() -> Sound:
    return jingle(bell, 0.08, "G5 E6 - F6 E6 C6+G6 -")


@cue(LOUD)
def heartburst() -> Sound:
    return mix(
        0.8 * whoosh(0.45, 400, 4_000),
        0.6 * jingle(harp, 0.04, "C4 E4 G4 C5 E5 G5 C6"),
        after(0.28, mix(1.5 * boom(0.7, 65), 0.6 * jingle(strings, 0.8, "C4+G4+E5+C6"))),
        after(0.55, sparkle("G6 E6 C7 A6 G6 . E6 . C7 - -")),
    )


@effect(SOFT)
def roll() -> Sound:
    return mix(hiss(0.32, 260, width=160, attack=0.1, decay=1), 0.3 * crunch(0.3, 750))


@effect()
def bowl() -> Sound:
    return mix(
        thump(0.2, 100), 0.7 * in_turn(0.04, *(knock(hz) for hz in (620, 840, 540, 960, 720)))
    )


@cue()
def snow_delivered() -> Sound:
    return mix(
        crunch(0.3, 1_500, 500), thump(0.2, 110), after(0.12, jingle(harp, 0.06, "G4 A4 C5 E5"))
    )


@cue()
def gift() -> Sound:
    return mix(0.7 * crunch(0.12, 3_800), after(0.08, jingle(bell, 0.08, "E5 A5 G5 C6+E6 - -")))
