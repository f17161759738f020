"""The keep, walls, courtyards, traps and icons. A building is anchored on its cell's middle."""

from itertools import combinations
from pathlib import Path

import numpy as np

from art.kit.picture import Picture, middle, read_grids, stand
from art.kit.sheet import Sheet
from art.world import groundwork, keep, paving, walls
from art.world.paint import TRIMMINGS, WORLD, WORLD_INK, add_cropped, add_standing
from art.world.snowwork import damaged

DAMAGE_LEVELS = range(3)
FALLEN = 3


def draw() -> Sheet:
    sheet = Sheet(WORLD, tight=True)
    _add_keeps(sheet)
    _add_walls(sheet)
    _add_courtyards(sheet)
    _add_traps(sheet)
    _add_groundwork(sheet)
    _add_icons(sheet)
    return sheet


def _add_keeps(sheet: Sheet) -> None:
    depth = keep.HEIGHT - keep.FOOT
    for stage, plan in enumerate(keep.stages(), 1):
        for damage in (*DAMAGE_LEVELS, FALLEN):
            picture = plan.fallen() if damage == FALLEN else damaged(plan.finished(), damage, stage)
            name = f"keep{stage}_{damage}"
            add_standing(sheet, name, [picture], depth, lamps=not damage, shadow_apart=True)
        flags = [WORLD.rgba(plan.flags(frame)) for frame in range(keep.FLAG_FRAMES)]
        add_cropped(sheet, f"keep{stage}_flags", flags, (keep.MIDDLE, keep.FOOT))
    rail = keep.balcony_rail()[:7]
    sheet.add("balcony", rail, (rail.shape[1] // 2, 4))


def _add_walls(sheet: Sheet) -> None:
    openings = np.linspace(0, 1, walls.GATE_FRAMES)
    for damage in DAMAGE_LEVELS:
        for count in range(5):
            for joins in map("".join, combinations(walls.SIDES, count)):
                piece = walls.wall(joins, damage)
                add_cropped(sheet, f"wall_{joins}_{damage}", [piece], (walls.MIDDLE, walls.MIDDLE))
        add_standing(
            sheet, f"turret_{damage}", [damaged(walls.turret(), damage, 1)], 11, lamps=not damage
        )
        for name, gate, depth in (("gate", walls.gate, 8), ("gate_side", walls.side_gate, 15)):
            frames = [walls.splintered(gate(opening), damage) for opening in openings]
            add_standing(sheet, f"{name}_{damage}", frames, depth)
    roof = walls.turret_roof()
    sheet.add("turret_roof", roof, (roof.shape[1] // 2, len(roof) + 14))
    carpet = walls.runner()
    sheet.add("gate_side_mat", carpet, middle(carpet))
    add_standing(sheet, "joint", [walls.joint()], 6)


def _add_courtyards(sheet: Sheet) -> None:
    for name, ramp in (("", paving.WARM), ("_dark", paving.COLD)):
        sheet.add(f"paving{name}", paving.flagstones(ramp), (0, 0))
        mosaic = paving.mosaic(ramp)
        sheet.add(f"mosaic{name}", mosaic, middle(mosaic))
    sheet.add("swept", [paving.swept(depth) for depth in (1, 2, 3)], (15, 13))
    sheet.add("drift", [paving.drift(seed) for seed in range(4)], (10, 5))
    sheet.add("garland", [paving.bulbs(beat) for beat in range(2)], (12, 0))
    for name in ("lantern", "planter", "snow_pair", "parcels"):
        add_standing(sheet, name, [TRIMMINGS[name]], lamps=name == "lantern", shadow=False)
    sheet.add("wall_heart", TRIMMINGS["heart"], middle(TRIMMINGS["heart"]))


def _add_traps(sheet: Sheet) -> None:
    glints = [groundwork.ice_patch(frame) for frame in range(groundwork.GLINT_FRAMES)]
    sheet.add("ice_patch", glints, (14, 13), fps=6)
    sheet.add("spikes", groundwork.spikes(), (14, 19))
    sheet.add("spikes_spent", groundwork.spikes(4), (14, 19))
    add_standing(sheet, "holly_hedge", [groundwork.holly_hedge(0)], 11)
    add_standing(sheet, "holly_hedge_spent", [groundwork.holly_hedge(n) for n in (-1, 1)], 11, 10)
    add_standing(sheet, "firework", [groundwork.firework(n) for n in range(6)], 7, lamps=False)
    add_standing(sheet, "firework_spent", [groundwork.firework(None)], 7)
    dish = [groundwork.radar(frame) for frame in range(groundwork.RADAR_FRAMES)]
    add_standing(sheet, "radar", dish, 6, 6, lamps=False)
    for damage in DAMAGE_LEVELS:
        add_standing(sheet, f"barricade_{damage}", [groundwork.barricade(damage)], 9)
        add_standing(sheet, f"biscuit_{damage}", [groundwork.biscuit(damage)], 8, shadow=False)


def _add_groundwork(sheet: Sheet) -> None:
    sheet.add("dug", [groundwork.dug(depth) for depth in (1, 2, 3)], (15, 13))
    sheet.add("cell", groundwork.cell_marker(), (12, 12))
    add_standing(sheet, "wrapped", [groundwork.present(24, 20)], 9)
    add_standing(sheet, "wrapped_flat", [groundwork.present(24, 8, "Vv8")], 9)
    for size in (1, 2):
        sheet.add(f"rubble_{size}", walls.ruin(size), middle(walls.ruin(size)))
    for name in ("note", "mug", "pause", "paw", "bell", "trowel"):
        sheet.add(name, TRIMMINGS[name], middle(TRIMMINGS[name]))
    sheet.add("refused", TRIMMINGS["cross"], (5, 5))
    for damage in (1, 2):
        sheet.add(f"smoke_{damage}", [groundwork.smoke(damage + 1, n / 8) for n in range(8)])


def _add_icons(sheet: Sheet) -> None:
    """A grid named "tower:branch" is the badge that the branch adds to its tower's icon."""
    icons = read_grids(Path(keep.__file__).with_name("icons.txt"), WORLD_INK)
    icons["repair"] = _badged(icons["wall"], TRIMMINGS["trowel"])
    icons["keep"] = _badged(icons["keep"], TRIMMINGS["up_arrow"])
    for name in [name for name in icons if ":" in name]:
        tower, _, branch = name.partition(":")
        icons[branch] = _badged(icons[tower], icons.pop(name))
        icons.setdefault(f"auto_{tower}", _badged(icons[tower], TRIMMINGS["wind_key"]))
    for name, icon in icons.items():
        sheet.add(f"icon_{name}", icon, middle(icon))


def _badged(icon: Picture, badge: Picture) -> Picture:
    padded = np.pad(icon, ((3, 0), (0, 2)))
    stand(padded, badge, padded.shape[1] - (badge.shape[1] + 1) // 2, len(badge))
    return padded
