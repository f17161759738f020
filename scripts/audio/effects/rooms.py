"""Co-op's courtyards, rooms, towers, traps and jobs."""

from audio.effects import FAINT, LOUD, SOFT, cue, effect
from audio.foley import EE, OO, boom, clink, crunch, cry, jingle, knock, pop, sparkle, thump, whoosh
from audio.instruments import bell, clarinet, flute, harp, hiss, horn, strings, tone
from audio.synth import REED, ROUND, SINE, TRIANGLE, Sound, after, in_turn, mix, reverb


@cue(LOUD)
def courtyard_closed() -> Sound:
    """Stones click down for as long as the paving spreads, and then the lanterns light."""
    stones = in_turn(0.075, *(knock(262 * 1.08**step) for step in range(10)))
    return mix(
        0.45 * stones,
        jingle(harp, 0.11, "C4 E4 G4 C5 E5 G5 C6"),
        after(0.77, mix(0.7 * jingle(strings, 0.2, "C4+G4+E5 - -"), sparkle("G6 C7 E7"))),
    )


@cue(LOUD)
def courtyard_breached() -> Sound:
    """The closing tune falls back down in the minor, and the wind gets in."""
    return mix(
        0.8 * boom(0.4, 70),
        after(0.08, jingle(horn, 0.13, "G4 D#4 C4 F#3+C4 - -")),
        after(0.2, 0.4 * whoosh(0.8, 500, 1_100, 400)),
    )


@effect()
def rebuilt() -> Sound:
    return in_turn(0.07, knock(330), knock(440), mix(thump(0.12, 140), jingle(harp, 0.06, "G5 C6")))


@effect(FAINT)
def melt() -> Sound:
    return mix(0.5 * hiss(0.25, 1_400, 500), in_turn(0.08, pop(700), pop(520), pop(400)))


@effect(SOFT)
def climbed() -> Sound:
    return in_turn(0.05, thump(0.1, 130), 0.7 * crunch(0.09, 1_100, 700))


@effect()
def till() -> Sound:
    return mix(knock(480), 0.4 * crunch(0.07, 3_200), after(0.08, jingle(bell, 0.07, "E6 A6+E6")))


@effect()
def pour() -> Sound:
    return mix(
        in_turn(0.05, *(pop(240 + 45 * step) for step in range(6))), after(0.3, clink(0.1, 1_500))
    )


@cue()
def sip() -> Sound:
    return mix(
        0.6 * hiss(0.16, 1_500, 3_200, width=500),
        after(0.18, jingle(flute, 0.09, "E5 G5 C6 -")),
    )


@cue(LOUD)
def bell_peal() -> Sound:
    strokes = (
        mix(clink(0.7, hz), 0.6 * tone(SINE, 0.7, hz / 2, decay=3)) for hz in (523, 392, 523)
    )
    return reverb(in_turn(0.28, *strokes), 0.3, 0.2)


@effect(FAINT)
def tinker() -> Sound:
    return in_turn(0.09, clink(0.05, 1_300), clink(0.08, 1_480))


@effect(FAINT)
def rustle() -> Sound:
    return in_turn(0.06, crunch(0.07, 3_600, 2_400), 0.7 * crunch(0.09, 2_800, 4_200))


@effect(LOUD)
def rockets() -> Sound:
    bangs = in_turn(0.15, boom(0.3, 95), 0.8 * boom(0.25, 130), 0.7 * boom(0.25, 160))
    return mix(
        bangs, 0.3 * tone(SINE, 0.3, 1_400, 3_000), after(0.3, 0.4 * crunch(0.6, 5_200, 3_000))
    )


@effect()
def twang() -> Sound:
    string = tone(TRIANGLE, 0.2, 220, 150, 140, attack=0.001, decay=4, warble=0.05)
    return mix(knock(260), string, 0.4 * hiss(0.12, 4_200, 2_400))


@effect()
def mortar_thoomp() -> Sound:
    return mix(
        tone(ROUND, 0.16, 110, 260, decay=3), 0.25 * after(0.08, tone(SINE, 0.3, 900, 1_700))
    )


@effect()
def bauble_burst() -> Sound:
    shards = in_turn(0.035, *(clink(0.09, hz) for hz in (2_350, 1_900, 2_800, 2_100)))
    return mix(boom(0.2, 110), 0.5 * shards)


@effect(FAINT)
def gust() -> Sound:
    return mix(whoosh(0.4, 700, 1_500, 900), 0.2 * tone(REED, 0.35, 90, 120, attack=0.08))


@effect(FAINT)
def hail() -> Sound:
    return mix(0.6 * gust(), crunch(0.35, 3_800, 2_800))


@effect(FAINT)
def suck() -> Sound:
    return gust()[::-1]


# An organ repeats all through a wave, in any key of the music, so each verse is one soft fifth.
@effect(FAINT)
def organ_carol() -> Sound:
    return jingle(clarinet, 0.14, "C4+G4 G4+C5 -")


@effect(FAINT)
def organ_lullaby() -> Sound:
    return jingle(flute, 0.25, "G4 C4 -")


@effect(FAINT)
def organ_hearth() -> Sound:
    return mix(jingle(strings, 0.2, "C4+G4 - -"), after(0.15, sparkle("C6 G6")))


@effect(SOFT)
def organ_duet() -> Sound:
    return mix(jingle(clarinet, 0.12, "C4+G4 - G4+C5 -"), jingle(flute, 0.12, "C5 G5 C6 -"))


@effect()
def hammering() -> Sound:
    return mix(in_turn(0.08, knock(300), knock(360), knock(450)), 0.5 * crunch(0.2, 800, 1_300))


@effect(SOFT)
def biscuit_toss() -> Sound:
    return mix(0.6 * whoosh(0.15, 900, 2_000), jingle(bell, 0.06, "A5 D6"))


@effect(SOFT)
def munch() -> Sound:
    return in_turn(0.11, crunch(0.07, 1_900), crunch(0.07, 1_500), cry(0.18, (330, 400), (OO, EE)))


@effect()
def pet_whistle() -> Sound:
    return in_turn(
        0.15,
        tone(SINE, 0.11, 1_400, 2_300, attack=0.01),
        tone(SINE, 0.22, 1_500, 1_300, 2_500, attack=0.01),
    )


@effect()
def bear_stomp() -> Sound:
    return mix(boom(0.35, 65), 0.5 * crunch(0.25, 700, 350))


@effect(SOFT)
def kitty_purr() -> Sound:
    return in_turn(0.3, *(cry(0.28, (hz, hz * 1.1, hz), (OO,), growl=0.9) for hz in (95, 110)))
