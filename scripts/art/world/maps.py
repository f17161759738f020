"""Bakes a map's ground and forest from its TOML, with the touches that make each place its own."""

import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageFilter

from art.kit.picture import Field, Mask, Picture, stand
from art.kit.sheet import Sheet
from art.world import forest
from art.world.ground import CLEARING, Ground
from art.world.litter import strew
from art.world.paint import PROPS, WORLD

MAPS = Path(__file__).resolve().parents[3] / "resources" / "content" / "coop" / "maps"
TRAIL_HALF_WIDTH = 30
LITTER_CLUMPS = 190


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

    def road(self, half_width: float, *points: tuple[float, float]) -> Mask:
        road: Mask = self.distance_to(points) + self.ragged * 0.6 < half_width
        return road

    def ellipse(self, x: float, y: float, rx: float, ry: float) -> Mask:
        wobble = self.ragged / min(rx, ry) * 0.7
        inside: Mask = np.hypot((self.xs - x) / rx, (self.ys - y) / ry) + wobble < 1
        return inside

    def finish(self, drifts: int, litter: str, snowy: float, bare_share: float) -> Picture:
        outside = self._outside()
        self.tone += np.digitize(outside + self.noise(50, 9) * 16 + self.checker * 2, [-46, -8])
        depth = outside * (0.55 + 0.45 * (self._to_trail / 70).clip(0, 1))
        bays = self.noise(90, 70).clip(-0.3) * 22
        open_ground = (outside < bays - 2) | (self._to_trail < TRAIL_HALF_WIDTH) | self.ice
        self.scatter(drifts, 110)
        strew(self, litter, LITTER_CLUMPS)
        return forest.plant(self, open_ground, depth, snowy, bare_share)

    def flood(self) -> None:
        """Lays the map's ice, with reeds along its shore."""
        self.freeze(self.ice)
        shore = np.argwhere(np.roll(self.ice, -3, axis=0) & ~self.ice)
        for y, x in self.rng.permutation(shore)[: 2 + len(shore) // 130]:
            stand(self.marks, PROPS["reeds"], x, y + 3)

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
    return sheet
