"""Turns palette keys into colours."""

from collections.abc import Mapping

import numpy as np

from art.kit.picture import Picture


class Palette:
    def __init__(self, ramps: Mapping[str, str]) -> None:
        """A ramp lists its colours from light to dark, each as a key and six hex digits."""
        self.colours = np.zeros((128, 4), np.uint8)
        for ramp in ramps.values():
            for entry in ramp.split():
                self.colours[ord(entry[0])] = [*bytes.fromhex(entry[1:]), 255]

    def rgba(self, picture: Picture) -> Picture:
        pixels = self.colours[picture]
        unknown = np.unique(picture[(picture > 0) & (pixels[..., 3] == 0)])
        if unknown.size:
            raise ValueError(f"not in the palette: {bytes(unknown).decode()}")
        return pixels
