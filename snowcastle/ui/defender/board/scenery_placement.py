"""Chooses a tile's scenery, and plants it where it hides no road, slot or mine."""

import functools
from dataclasses import dataclass

import numpy as np

from snowcastle.rules.defender.columns import Floats
from snowcastle.rules.defender.hexes import Layout
from snowcastle.rules.defender.shapes import MOST_SLOTS, road_lines, slots
from snowcastle.ui.defender.board.projection import ACROSS, DOWN


@dataclass(frozen=True)
class Prop:
    variants: int
    radius: float
    """The room that it needs around the middle of its picture."""
    feet: int
    """How far below that middle it stands."""


PROPS = {
    "pond": Prop(3, 20, 0),
    "wheat": Prop(3, 20, 0),
    "oak": Prop(6, 9, 9),
    "pine": Prop(6, 7.5, 10),
    "cottage": Prop(1, 9, 6),
    "tent": Prop(1, 8, 8),
    "totem": Prop(1, 6, 7),
    "campfire": Prop(1, 4, 4),
    "sheep": Prop(1, 4, 3),
    "rock": Prop(1, 4, 2),
    "bush": Prop(1, 4, 3),
    "flowers": Prop(3, 5, 5),
}
THEMES: dict[str, tuple[str, dict[str, int]]] = {
    "grove": ("oak", {"oak": 8, "pine": 1, "rock": 1, "bush": 1, "flowers": 2}),
    "copse": ("meadow", {"oak": 5, "pine": 2, "bush": 2, "flowers": 2}),
    "forest": ("pine", {"pine": 15, "rock": 1, "bush": 1}),
    "pasture": ("meadow", {"cottage": 1, "oak": 3, "sheep": 3, "flowers": 3}),
    "farm": ("meadow", {"wheat": 1, "cottage": 1, "oak": 2, "pine": 1, "flowers": 1}),
    "lake": ("oak", {"pond": 1, "oak": 3, "pine": 2, "rock": 1, "flowers": 2}),
}
"""The kind of grass, and how many of each prop."""
CAMP = ("pine", {"tent": 3, "totem": 1, "campfire": 1})

_SPOTS = np.mgrid[-56:57:3, -42:43:3].reshape(2, -1).T.astype(float)
_INSET = np.minimum(45 - abs(_SPOTS[:, 1]), (60 - abs(_SPOTS) @ (1, 2 / 3)) * 0.83)
_ROAD_ROOM, _TOWER_ROOM, _MINE_ROOM, _CASTLE_ROOM = 7, 14, 17, 40
_CLOCK_SPOTS, _CLOCK_RADIUS = ((0, -29), (21, -12), (-21, -12)), 10
_VERGE = 7
"""More room beside the road, where a crowd walks. Only flowers grow on it."""
_CROWDING = 0.45
"""Props may overlap each other, though nothing else."""


@functools.cache
def mine_spot(layout: Layout) -> tuple[int, int]:
    """The roomiest place on a tile, in pixels from its middle."""
    room = np.minimum(_room(layout, False, True), _INSET - 3)
    x, y = _SPOTS[room.argmax()]
    return int(x), int(y) + 8


@functools.cache
def landmark_spot(layout: Layout, ore: bool) -> tuple[int, int]:
    """The same for a rare tile's building, clear of a third slot and of any mine."""
    x, y = slots(layout, MOST_SLOTS)[-1]
    room = np.minimum(_room(layout, False, True), _gaps((x * ACROSS, y * DOWN - 6)) - _TOWER_ROOM)
    if ore:
        room = np.minimum(room, _gaps(mine_spot(layout)) - _MINE_ROOM)
    x, y = _SPOTS[np.minimum(room, _INSET - 3).argmax()]
    return int(x), int(y) + 8


@functools.cache
def clock_spot(layout: Layout) -> tuple[int, int]:
    """From the mine: above it, unless the clock would hide a road or a tower there."""
    room, mine = _room(layout, False, True), np.array(mine_spot(layout))

    def clearance(spot: tuple[int, int]) -> float:
        return float(min(_CLOCK_RADIUS, room[_gaps(mine + spot).argmin()]))

    return max(_CLOCK_SPOTS, key=clearance)


def plant(
    dice: np.random.Generator, wanted: dict[str, int], layout: Layout, ground: str, ore: bool
) -> list[tuple[str, int, int]]:
    """Names of sprites and where they stand, from back to front. `ground` names a special tile."""
    room = _room(layout, ground == "castle", ground == "road")
    verge = _from_road(layout, ground == "castle") - _ROAD_ROOM - _VERGE
    if ore:
        room = np.minimum(room, _gaps(np.subtract(mine_spot(layout), (0, 10))) - _MINE_ROOM)
    # Trees gather round one spot, so that a tile has a wood and a clearing, not an even orchard.
    heart = (0, 0) if ground == "camp" else dice.uniform(-40, 40, 2)
    planted = []
    for name, count in wanted.items():
        prop = PROPS[name]
        liking = dice.random(len(_SPOTS)) * 45 - _gaps(heart) * (
            prop.radius > 5 or ground == "camp"
        )
        allowed = prop.radius * (1 if prop.feet else 0.75) < _INSET - 1
        if prop.feet and name != "flowers":
            allowed &= verge >= prop.radius
        for _ in range(count):
            fits = allowed & (room >= prop.radius)
            if not fits.any():
                break
            spot = _SPOTS[np.where(fits, liking, -np.inf).argmax()]
            overlap = _CROWDING if name in ("oak", "pine") else 1.25
            room = np.minimum(room, _gaps(spot) - prop.radius * overlap)
            sprite = f"{name}_{dice.integers(prop.variants)}"
            planted.append((sprite, int(spot[0]), int(spot[1]) + prop.feet))
    if ground == "camp":
        planted += _palisade(layout)
    return sorted(planted, key=lambda entry: entry[2])


def _palisade(layout: Layout) -> list[tuple[str, int, int]]:
    road = _road(layout, False)
    turns = np.radians(np.arange(165, 375, 4.4))
    stakes = np.column_stack([np.cos(turns) * 41, np.sin(turns) * 33 - 1])
    clear = np.linalg.norm(stakes[:, None] - (0, 3) - road, axis=-1).min(1) > _ROAD_ROOM + 3
    return [("stake_0", round(x), round(y)) for x, y in stakes[clear]]


@functools.cache
def _room(layout: Layout, castle: bool, has_slots: bool) -> Floats:
    """How far each spot is from the nearest thing that must stay in sight."""
    room = _from_road(layout, castle) - _ROAD_ROOM
    if castle:
        return np.minimum(room, _gaps((-6, -18)) - _CASTLE_ROOM)
    for x, y in slots(layout) if has_slots else ():
        room = np.minimum(room, _gaps((x * ACROSS, y * DOWN - 6)) - _TOWER_ROOM)
    return room


@functools.cache
def _from_road(layout: Layout, castle: bool) -> Floats:
    road = _road(layout, castle)[::2] @ (1, 1j)
    gaps: Floats = abs(_SPOTS @ (1, 1j) - road[:, None]).min(0)
    return gaps


def _road(layout: Layout, castle: bool) -> Floats:
    return np.vstack(road_lines(layout, castle)) * (ACROSS, DOWN)


def _gaps(point: Floats | tuple[float, float]) -> Floats:
    gaps: Floats = np.hypot(_SPOTS[:, 0] - point[0], _SPOTS[:, 1] - point[1])
    return gaps
