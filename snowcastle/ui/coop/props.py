"""The trees, houses and lanterns that stand on a map. There are many, so they are columns."""

from collections.abc import Sequence

import numpy as np

from snowcastle.render.canvas import GROUND
from snowcastle.render.loops import Loops
from snowcastle.render.quads import frame_table_of
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.coop.maps import Prop
from snowcastle.ui.coop.occlusion import opacities

_TALL = 44
"""Only a taller prop can hide anyone."""
_GLOW, _GLOW_BY_A_LAMP = 0.15, 0.35


class Props:
    def __init__(self, world: WorldCanvas, props: Sequence[Prop]) -> None:
        self._world, sprites = world, world.sprites
        self._lit = [prop for prop in props if prop.light]
        names = [f"scenery/{prop.sprite}" for prop in props]
        self._places = np.array([prop.at for prop in props])
        casting = [prop for prop in props if f"scenery/{prop.sprite}_shadow" in sprites]
        shadows = [sprites[f"scenery/{prop.sprite}_shadow"].frames[0] for prop in casting]
        self._shadows = frame_table_of(tuple(shadows or [sprites.solid])), np.arange(len(shadows))
        self._shadow_places = np.reshape([prop.at for prop in casting], (-1, 2)).T
        bodies = [sprites[name].frames[0] for name in names]
        anchors = np.array([(frame.anchor_x, frame.anchor_y) for frame in bodies])
        anchors[anchors[:, 1] <= _TALL, 1] = 0
        self._covers = np.hstack([self._places, anchors])

        # A layer is a prop's body or, after all the bodies, its lamps.
        lamps = [number for number, name in enumerate(names) if f"{name}_glow" in sprites]
        lamp_names = [f"{names[number]}_glow" for number in lamps]
        self._layers = Loops([sprites[name] for name in names + lamp_names])
        self._owners = np.array([*range(len(props)), *lamps])
        self._xs, self._ys = self._places[self._owners].T
        self._delays = (self._xs + self._ys) % 7
        by_a_lamp = [bool(prop.light) or number in lamps for number, prop in enumerate(props)]
        self._glows = np.append(np.where(by_a_lamp, _GLOW_BY_A_LAMP, _GLOW), np.ones(len(lamps)))

    def draw(self, seconds: float, lamplight: float, feet: np.ndarray) -> None:
        world, count = self._world, len(self._places)
        world.many(*self._shadows, *self._shadow_places, depth=GROUND)
        alphas = opacities(self._covers, feet)[self._owners]
        alphas[count:] *= lamplight
        frames = self._layers.at(seconds + self._delays)
        world.many(
            self._layers.frame_table, frames, self._xs, self._ys, alpha=alphas, glow=self._glows
        )
        for prop in self._lit:
            x, y = prop.at
            world.lamp(x, y + prop.radius * 0.7, prop.light * 1.15, 0.92 * lamplight, flicker=0.08)
