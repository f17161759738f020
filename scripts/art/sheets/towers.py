"""Co-op's towers, anchored on the deck that they stand on, and what they fire."""

import numpy as np

from art.kit.picture import Picture, blank, coordinates, middle, oval
from art.kit.sheet import Sheet
from art.world import towers, walls
from art.world.lathe import RED, WHITE
from art.world.paint import WORLD, add_standing, fill
from art.world.snowwork import damaged
from art.world.towers import CLOCKWORK, DIRECTIONS, PLAIN

_DECK = towers.WIDTH // 2 + 1, towers.GROUND + 1


def draw() -> Sheet:
    sheet = Sheet(WORLD, tight=True, share_repeats=True)
    for damage in range(3):
        add_standing(sheet, f"base_{damage}", [damaged(walls.tower_base(), damage, 1)], 9)
    for tower, (model, branches) in towers.MODELS.items():
        for version in (PLAIN, CLOCKWORK, *branches):
            for pose, fired in (("", False), ("_fired", True)):
                frames = [towers.turned(model, way, version, fired) for way in range(DIRECTIONS)]
                sheet.add(_name(tower, version) + pose, frames, _DECK)
    for version in (PLAIN, CLOCKWORK, "lullaby", "hearth_song"):
        name = _name("organ", version)
        sheet.add(name, towers.organ(version, None), _DECK)
        sheet.add(f"{name}_fired", [towers.organ(version, beat) for beat in range(3)], _DECK, 5)
    _add_shots(sheet)
    return sheet


def _name(tower: str, version: str) -> str:
    return f"{tower}_{version}" if version else tower


def _add_shots(sheet: Sheet) -> None:
    pointed = {
        "icicle": towers.icicle(20, 2.2),
        "icicle_frost": towers.icicle(26, 3.6, towers.BLUE),
        "heart_icicle": towers.icicle(26, 3.4, "1Ppq"),
    }
    for name, profile in pointed.items():
        frames = [towers.shot(profile, way) for way in range(DIRECTIONS)]
        sheet.add(name, frames, middle(frames[0]))
    round_ones = {
        "ball": towers.bauble(4.2, WHITE, ""),
        "ball_heavy": towers.bauble(8, WHITE, ""),
        "bauble": towers.bauble(4.6, towers.GREEN, "1YYy"),
        "bauble_frost": towers.bauble(4.6, towers.PURPLE, "1122"),
        "heart_bauble": towers.bauble(6.5, "PPpq", RED),
    }
    for name, picture in round_ones.items():
        sheet.add(name, picture, middle(picture))
    sheet.add("glass", [_shard(size) for size in (3, 3, 2, 1)], (4, 4), 10)
    sheet.add("wind", [_curl(frame / 5) for frame in range(6)], (7, 7), 14)


def _shard(size: int) -> Picture:
    shard = blank(9, 9)
    xs, ys = coordinates(shard)
    fill(shard, np.abs(xs - 4) + np.abs(ys - 4) <= size, "1Lly", np.digitize(xs + ys, [7, 9, 11]))
    return shard


def _curl(age: float) -> Picture:
    """A puff of blown snow that swells and thins to a crescent."""
    curl, size = blank(15, 15), 2.5 + age * 4.5
    hollow = oval(curl, 7 + np.cos(age * 7) * 2, 7 + np.sin(age * 7) * 2, size * age + 0.1, size)
    fill(curl, oval(curl, 7, 7, size, size) & ~hollow, "j1", oval(curl, 6, 6, size, size))
    return curl
