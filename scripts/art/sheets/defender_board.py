"""What stands, flies and flashes on Tower Defender's board."""

import numpy as np

from art.defender import effects, markers, scenery
from art.defender.brush import rimmed
from art.defender.castle import FLUTTERS, GATE, castle, ruin
from art.defender.effects import ICONS
from art.defender.palette import PALETTE
from art.defender.scenery import PARTS, shadowed
from art.kit.picture import middle, swaps
from art.kit.sheet import Sheet

LONGEST_RANGE = 72


def draw() -> Sheet:
    sheet = Sheet(PALETTE, tight=True)
    for damage in range(3):
        sheet.add(f"castle_{damage}", [castle(n, damage) for n in range(FLUTTERS)], GATE, fps=6)
    sheet.add("castle_ruin", ruin(), GATE)
    for ore in scenery.ORES:
        sheet.add(ore, PARTS[ore])
        sheet.add(f"mine_{ore}", scenery.mine(ore), fps=3)
    sheet.add("dust_cloud", effects.dust_cloud(), (32, 32), fps=11)
    sheet.add("lure", shadowed(PARTS["lure"]))
    sheet.add("flames", effects.flames(), fps=10)
    sheet.add("fire_patch", effects.fire_patch(), (8, 11), fps=10)
    sheet.add("aura", effects.aura(), (20, 18), fps=10)
    for radius in range(4, LONGEST_RANGE + 1):
        sheet.add(f"range_{radius}", effects.ring(radius), middle(effects.ring(radius)))
    centred = {
        "slot": [PARTS["slot"]],
        "slot_far": [swaps("wT vF uE tE")[PARTS["slot"]]],
        "slot_cursor": markers.slot_cursor(),
        "spawn": markers.spawn_pins(),
        "clock": markers.clock_rings(),
        "health": markers.health_bars(8, 1),
        "boss_health": markers.health_bars(28, 2),
        "arrow": effects.arrows(),
        "pellets": effects.streaks(((2.4, "h"), (1.7, "y"), (1.2, "w")), 8),
        "flame": effects.streaks(((4.2, "Q"), (3.4, "o"), (2.6, "y"), (1.6, "w")), 12),
        "shell": [effects.cannonball()],
        "burst": effects.burst(),
        "firework": effects.firework(),
        "muzzle": effects.star("OyYw", 6),
        "spark": effects.star("hyw", 5),
        "zap": effects.star("Pxw", 7),
        "glint": effects.star("yw", 4),
        "puff": effects.puff(),
        "coin": effects.spinning_coin(),
        "flake": [ICONS["flake"]],
        "bolt": effects.bolts(),
        "step": [rimmed(np.pad(effects.dot(1.3, "w"), 1), "#")],
        "pointer": [ICONS["down"]],
        "lamplight": [effects.lamplight()],
        "shadow": [effects.dot(2.3, "_")],
    }
    for name, frames in centred.items():
        sheet.add(name, frames, middle(frames[0]), fps=8 if name == "slot_cursor" else 18)
    return sheet
