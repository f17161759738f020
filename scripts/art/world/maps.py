"""Bakes a map's ground and forest from its TOML, with the touches that make each place its own."""

import tomllib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageFilter

from art.kit.picture import Field, Mask, Picture, Point, stand
from art.kit.sheet import Sheet
from art.world import forest, nightlights, plants, relief
from art.world.floors import paces
from art.world.ground import CLEARING, Ground
from art.world.litter import strew
from art.world.paint import PROPS, WORLD
from art.world.trees import pine

MAPS = Path(__file__).resolve().parents[3] / "resources" / "content" / "coop" / "maps"
TRAIL_HALF_WIDTH = 30
LITTER_CLUMPS = 150
DARKEST_SNOW = 8
FOREST_SHADES = 130
"""What is left of a palette of 256, beside the world's own colours and the glow of the lights."""
TREE_HEIGHTS = {"pine_a": 72, "pine_b": 60, "pine_c": 84, "pine_d": 40, "tree": 58}


class Site(Ground):
    def __init__(self, name: str) -> None:
        super().__init__(sum(name.encode()))
        self._plan: dict[str, Any] = tomllib.loads((MAPS / f"{name}.toml").read_text("utf-8"))
        self.ragged = self.noise(9, 5) * 2.5 + self.noise(40, 30) * 3
        self._to_trail = np.min(
            [self._trail(**way) for way in self._plan["approaches"].values()], axis=0
        )
        self.ice = self._ice()
        self.undulate()
        self.tread(self._to_trail + self.ragged * 1.5 < 15 + self._outside().clip(-90, 0) * 0.2)

    def road(self, half_width: float, *points: Point) -> Mask:
        road: Mask = self.distance_to(points) + self.ragged * min(0.6, half_width / 12) < half_width
        return road

    def ellipse(self, x: float, y: float, rx: float, ry: float) -> Mask:
        wobble = self.ragged / min(rx, ry) * 0.7
        inside: Mask = np.hypot((self.xs - x) / rx, (self.ys - y) / ry) + wobble < 1
        return inside

    def patches(self, *ovals: tuple[float, float, float, float]) -> Mask:
        """Ellipses, with bays and headlands."""
        away = [np.hypot((self.xs - x) / rx, (self.ys - y) / ry) for x, y, rx, ry in ovals]
        inside: Mask = np.min(away, axis=0) + self.noise(20, 9) * 0.3 + self.noise(6, 4) * 0.07 < 1
        return inside

    def places_of(self, *sprites: str) -> list[tuple[int, int]]:
        """Of the props whose names start so."""
        props = self._plan["props"]
        return [tuple(each["at"]) for each in props if each["sprite"].startswith(sprites)]

    def round_props(self, across: float, *sprites: str) -> Mask:
        """The ground at their feet."""
        places = self.places_of(*sprites)
        return self.patches(*((x, y + 7, across, across / 2.6) for x, y in places))

    def outskirts(self) -> Mask:
        """Patches along the edge of the forest."""
        reach = (self._outside() + 70) / 70 + self.noise(52, 24) + self.noise(12, 6) * 0.22
        patches: Mask = (reach > 1.3) & (np.abs(self._outside() + 25) < 55)
        patches &= self._to_trail > TRAIL_HALF_WIDTH
        return patches

    def place(self, kind: str, x: int, y: int) -> None:
        thing = plants.plant_of(self.rng, kind)
        plants.set_down(self, thing, x + self.origin[0], y + self.origin[1])

    def line_with(self, kind: str, path: Sequence[Point], stride: float) -> None:
        for x, y in paces(path, stride):
            self.place(kind, x, y)

    def heap_snow(self, depth: float, spacing: int, slant: float) -> None:
        """It lies level round the castle, where people build, and deeper further out."""
        away = np.hypot(self.xs / 300, (self.ys - 10) / 200)
        relief.dunes(self, ((away - 0.3) * 2).clip(0, 1) * depth, spacing, slant)
        for x, y in self.places_of(""):
            relief.mound(self, x, y, self.rng.uniform(11, 16))
        self.tone += (
            np.digitize(away + self.noise(70, 16) * 0.1 + self.checker * 0.015, [0.6, 1]) - 1
        )

    def finish(self, litter: str, snowy: float, bare_share: float) -> Picture:
        outside = self._outside()
        relief.darken(self, self._tree_shadows() & ~self.ice)
        self.tone += np.digitize(outside + self.noise(50, 9) * 16 + self.checker * 2, [-46, -8])
        self.tone = self.tone.clip(None, DARKEST_SNOW)
        depth = outside * (0.55 + 0.45 * (self._to_trail / 70).clip(0, 1))
        bays = self.noise(90, 70).clip(-0.3) * 22
        open_ground = (outside < bays - 2) | (self._to_trail < TRAIL_HALF_WIDTH) | self.ice
        self.scatter(0, 110)
        strew(self, litter, LITTER_CLUMPS)
        return forest.plant(self, open_ground, depth, snowy, bare_share, most_shades=FOREST_SHADES)

    def flood(self) -> None:
        """Lays the map's ice, with reeds along its shore."""
        self.freeze(self.ice)
        shore = np.argwhere(np.roll(self.ice, -3, axis=0) & ~self.ice)
        for y, x in self.rng.permutation(shore)[: 2 + len(shore) // 130]:
            stand(self.marks, PROPS["reeds"], x, y + 3)

    def _tree_shadows(self) -> Mask:
        """Of the trees in the clearing, and of the tall ones along its sunny sides."""
        trees = [(at, tall) for name, tall in TREE_HEIGHTS.items() for at in self.places_of(name)]
        edge = [(-CLEARING[0], CLEARING[1]), (-CLEARING[0], -CLEARING[1]), (420, -CLEARING[1])]
        trees += [((x - 20, y), int(self.rng.integers(70, 170))) for x, y in paces(edge, 52)]
        shadows = np.zeros_like(self.taken)
        for seed, ((x, y), height) in enumerate(trees):
            tree = pine(height, seed, min(0.33, 26 / height))
            relief.long_shadow(shadows, tree, x + self.origin[0], y + self.origin[1])
        return shadows

    def _outside(self) -> Field:
        """How far beyond the edge of the clearing each pixel is; negative within."""
        dx, dy = np.abs(self.xs) - CLEARING[0] + 60, np.abs(self.ys) - CLEARING[1] + 60
        beyond: Field = np.hypot(dx.clip(0), dy.clip(0)) + np.maximum(dx, dy).clip(None, 0) - 60
        return beyond

    def _trail(self, start: list[float], entry: list[float]) -> Field:
        step = np.subtract(entry, start) / np.hypot(*np.subtract(entry, start))
        return self.distance_to([tuple(start - step * 200), tuple(entry + step * 90)])

    def _ice(self) -> Mask:
        ice = np.zeros(self.tone.shape, bool)
        for pond in self._plan.get("ice", []):
            ice |= self.ellipse(*pond["centre"], *pond["radii"])
        # Blurred, so that the shore has no sharp corner where two ellipses meet.
        soft = Image.fromarray(ice * np.uint8(255)).filter(ImageFilter.GaussianBlur(9))
        shore: Mask = np.array(soft) + self.ragged * 5 > 124
        return shore


def bake(name: str, dress: Callable[[Site], Picture]) -> Sheet:
    site = Site(name)
    sheet = Sheet(WORLD)
    sheet.add("ground", dress(site), site.origin)
    tiles = nightlights.tiles_of(nightlights.glow_of(site))
    for number, (tile, left, top) in enumerate(tiles):
        sheet.add(f"lights{number}", tile, (site.origin[0] - left, site.origin[1] - top))
    return sheet
