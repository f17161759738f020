"""The keep and all that the couple can build. A building is anchored on its cell's middle."""

from itertools import combinations
from pathlib import Path

import numpy as np

from art.kit.picture import Picture, middle, outline, read_grids, stand
from art.kit.sheet import Sheet
from art.world import groundwork, keep, machines, walls
from art.world.paint import TRIMMINGS, WORLD, WORLD_INK, add_cropped, add_standing
from art.world.snowwork import damaged, heap

DAMAGE_LEVELS = range(3)
FALLEN = 3


def draw() -> Sheet:
    sheet = Sheet(WORLD, tight=True)
    _add_keeps(sheet)
    _add_walls(sheet)
    _add_machines(sheet)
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
        for name, gate, depth in (("gate", walls.gate, 8), ("side_gate", walls.side_gate, 14)):
            frames = [walls.splintered(gate(opening), damage) for opening in openings]
            add_standing(sheet, f"{name}_{damage}", frames, depth)
    carpet = walls.runner()
    sheet.add("runner", carpet, middle(carpet))
    add_standing(sheet, "joint", [walls.joint()], 6)


def _add_machines(sheet: Sheet) -> None:
    for name, automatic in (("cannon", False), ("auto_cannon", True)):
        for pose, recoil in (("", 0), ("_recoil", 3)):
            frames = [machines.cannon(way, automatic, recoil) for way in range(machines.DIRECTIONS)]
            add_standing(sheet, name + pose, [frame[:-3] for frame in frames], 8)
    add_standing(sheet, "radar", [machines.radar(n) for n in range(machines.RADAR_FRAMES)], 6, 6)


def _add_groundwork(sheet: Sheet) -> None:
    glints = [groundwork.ice_patch(frame) for frame in range(groundwork.GLINT_FRAMES)]
    sheet.add("ice_patch", glints, (14, 13), fps=6)
    sheet.add("spikes", [groundwork.spikes(sunk) for sunk in (0, 2, 4)], (14, 19))
    sheet.add("dug", [groundwork.dug(depth) for depth in (1, 2, 3)], (15, 13))
    sheet.add("cell", groundwork.cell_marker(), (12, 12))
    add_standing(sheet, "wrapped", [groundwork.present(24, 20)], 9)
    add_standing(sheet, "wrapped_flat", [groundwork.present(24, 8, "Vv8")], 9)
    add_standing(sheet, "rubble", [outline(heap([4, 3, 5, 2.5, 3], 9, 3), "6")], 9)
    sheet.add("refused", TRIMMINGS["cross"], (5, 5))
    for damage in (1, 2):
        sheet.add(f"smoke_{damage}", [groundwork.smoke(damage + 1, n / 8) for n in range(8)])


def _add_icons(sheet: Sheet) -> None:
    icons = read_grids(Path(keep.__file__).with_name("icons.txt"), WORLD_INK)
    icons["repair"] = _badged(icons["wall"], TRIMMINGS["trowel"])
    icons["keep"] = _badged(icons["keep"], TRIMMINGS["up_arrow"])
    for name, icon in icons.items():
        sheet.add(f"icon_{name}", icon, middle(icon))


def _badged(icon: Picture, badge: Picture) -> Picture:
    padded = np.pad(icon, ((3, 0), (0, 2)))
    stand(padded, badge, padded.shape[1] - (badge.shape[1] + 1) // 2, len(badge))
    return padded
