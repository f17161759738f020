"""The trees, plants and litter that the painter sets down, and its palette."""

import functools
from dataclasses import dataclass

import numpy as np

from snowcastle.render.raster import Picture
from snowcastle.render.sprites import Pixels, read_sheet


@dataclass(frozen=True)
class Stamps:
    palette: Pixels
    """RGBA for each key."""
    shade: Picture
    """For each key, the next darker one."""
    pictures: dict[str, list[Picture]]

    def pick(self, rng: np.random.Generator, name: str) -> Picture:
        choices = self.pictures[name]
        return choices[rng.integers(len(choices))]


@functools.cache
def stamps() -> Stamps:
    """The sheet's "palette" has a pixel for each key, by which its colours turn back into keys."""
    pixels, animations = read_sheet("map_stamps")
    u, v, width, *_ = animations["palette"].frames[0]
    palette, packed = pixels[v, u : u + width], pixels.view(np.uint32)[..., 0]
    colours, first_keys = np.unique(packed[v, u : u + width], return_index=True)
    page = first_keys.astype(np.uint8)[np.searchsorted(colours, packed)]
    pictures = {
        name: [page[v : v + height, u : u + width] for u, v, width, height, *_ in each.frames]
        for name, each in animations.items()
    }
    return Stamps(palette, pictures["shade"][0][0], pictures)
