"""White ovals, rings and halos, to be tinted. Each becomes a sprite when it is first needed."""

import functools

from snowcastle.render import shapes
from snowcastle.render.sprites import Frame, Sprites


class Stamps:
    def __init__(self, sprites: Sprites) -> None:
        self._sprites = sprites
        self.oval = functools.cache(self._add_oval)
        self.ring = functools.cache(self._add_ring)
        self.halo = functools.cache(self._add_halo)

    def _add_oval(self, radius_x: int, radius_y: int) -> Frame:
        mask = shapes.oval_mask(radius_x, radius_y)
        return self._sprites.add_mask(f"oval {radius_x} {radius_y}", mask, (radius_x, radius_y))

    def _add_ring(self, radius_x: int, radius_y: int, thickness: int, part: float) -> Frame:
        name = f"ring {radius_x} {radius_y} {thickness} {part}"
        mask = shapes.ring_mask(radius_x, radius_y, thickness, part)
        return self._sprites.add_mask(name, mask, (radius_x, radius_y))

    def _add_halo(self, radius: int) -> Frame:
        return self._sprites.add_mask(f"halo {radius}", shapes.halo_steps(radius), (radius, radius))
