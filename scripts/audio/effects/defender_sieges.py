"""Tower Defender's later enemies with their abilities, and the branches of its towers."""

from audio.effects import SOFT, effect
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
from audio.instruments import bell, hiss, horn, tone
from audio.synth import PULSE, ROUND, SAW, SINE, Sound, after, in_turn, mix


@effect(SOFT)
def ironclad_defeat() -> Sound:
    return in_turn(0.07, clink(0.16, 520), 0.7 * clink(0.12, 690), 0.5 * clink(0.12, 440))


@effect(SOFT)
def clay_defeat() -> Sound:
    return mix(thump(0.2, 95), crunch(0.3, 800, 450))


@effect(SOFT)
def shaman_defeat() -> Sound:
    return mix(cry(0.26, (520, 480, 260), (OH, OO)), 0.5 * in_turn(0.04, *[knock(1_100)] * 4))


@effect(SOFT)
def sapper_defeat() -> Sound:
    return mix(cry(0.1, (600, 760), (EH, EE)), after(0.09, crunch(0.18, 1_700, 900)))


@effect(SOFT)
def mole_defeat() -> Sound:
    return in_turn(0.08, cry(0.07, (1_100, 1_400), (EE,)), cry(0.12, (1_250, 700), (EE, EH)))


@effect(SOFT)
def slime_defeat() -> Sound:
    return mix(tone(SINE, 0.16, 420, 160, warble=0.2), 0.5 * hiss(0.1, 900, 500))


@effect(SOFT)
def wyvern_defeat() -> Sound:
    return mix(cry(0.36, (700, 900, 330), (EE, AH, OH), growl=0.7), 0.5 * whoosh(0.35, 900, 400))


@effect(SOFT)
def td_heal() -> Sound:
    return jingle(bell, 0.06, "E5 G#5 B5")


@effect()
def td_stun() -> Sound:
    return mix(crunch(0.14, 1_500), after(0.06, 0.6 * tone(SINE, 0.3, 900, 600, warble=0.12)))


@effect(SOFT)
def td_burrow() -> Sound:
    return in_turn(0.07, *(hiss(0.06, hz, width=400) for hz in (900, 700, 520, 400)))


@effect()
def td_enrage() -> Sound:
    return mix(cry(0.6, (110, 170, 150), (OH, AH, AH), growl=0.9), 0.6 * thump(0.3, 70))


@effect()
def td_summon() -> Sound:
    return jingle(horn, 0.09, "A3 A3 E4 - -")


@effect()
def td_blink() -> Sound:
    return mix(tone(SINE, 0.2, 300, 2_200, decay=1), after(0.16, sparkle("B6 F6 B5")))


@effect(SOFT)
def td_split() -> Sound:
    return in_turn(0.05, pop(240), pop(330), pop(440))


@effect(SOFT)
def tower_sniper() -> Sound:
    return mix(hiss(0.05, 4_200, width=1_500), tone(PULSE, 0.2, 1_300, 260, decay=6))


@effect(SOFT)
def tower_repeater() -> Sound:
    return in_turn(0.045, *[tone(PULSE, 0.04, 620, 460, decay=5)] * 2)


@effect(SOFT)
def tower_mortar() -> Sound:
    return mix(1.5 * thump(0.25, 85), after(0.06, 0.2 * tone(SINE, 0.3, 700, 1_500, attack=0.1)))


@effect(SOFT)
def tower_breaker() -> Sound:
    return mix(thump(0.16, 130), 0.6 * clink(0.18, 380))


@effect(SOFT)
def tower_inferno() -> Sound:
    return mix(hiss(0.36, 250, 600, 300, width=300, attack=0.05, decay=2), 0.5 * thump(0.3, 75))


@effect(SOFT)
def tower_wildfire() -> Sound:
    return mix(whoosh(0.25, 700, 1_600), 0.6 * crunch(0.28, 3_600, 2_400))


@effect(SOFT)
def tower_slugger() -> Sound:
    return mix(boom(0.18, 140), after(0.14, 0.4 * knock(820)))


@effect(SOFT)
def tower_blunderbuss() -> Sound:
    return mix(
        tone(ROUND, 0.12, 190, 140), hiss(0.2, 1_500, 700, width=1_000), 0.3 * clink(0.2, 2_100)
    )


@effect(SOFT)
def tower_blizzard() -> Sound:
    return mix(whoosh(0.45, 1_100, 2_300, 1_400), 0.2 * clink(0.3, 1_760))


@effect(SOFT)
def tower_hex_totem() -> Sound:
    return mix(*(tone(SINE, 0.36, hz, hz * 0.94, attack=0.05, warble=0.04) for hz in (311, 440)))


@effect(SOFT)
def tower_storm() -> Sound:
    return mix(tone(SAW, 0.26, 1_200, 400, 1_400, 300, warble=0.3), 0.7 * hiss(0.3, 400, 200))


@effect()
def tower_thunderbolt() -> Sound:
    return mix(crunch(0.1, 5_000, 2_500), after(0.04, boom(0.45, 70)))
