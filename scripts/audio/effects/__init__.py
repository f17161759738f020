"""A recipe is a function named after its sound, marked `@effect` or `@cue`, in any module here."""

import importlib
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass

from audio.synth import Sound

# Loudness in decibels. The more often a sound is heard, the softer it is.
FAINT, SOFT, PLAIN, LOUD = -29, -23, -19, -16

Maker = Callable[[], Sound]


@dataclass(frozen=True)
class Recipe:
    folder: str
    level: int
    make: Maker


_recipes: dict[str, Recipe] = {}


def _register(folder: str, level: int) -> Callable[[Maker], Maker]:
    def register(make: Maker) -> Maker:
        # A trailing underscore lets a sound share its name with a builtin.
        _recipes[make.__name__.rstrip("_")] = Recipe(folder, level, make)
        return make

    return register


def effect(level: int = PLAIN) -> Callable[[Maker], Maker]:
    """A sound of the world: it varies in pitch, and is dropped in a crowd."""
    return _register("effects", level)


def cue(level: int = PLAIN) -> Callable[[Maker], Maker]:
    """A message to the players: it stays in tune, and no crowd of effects displaces it."""
    return _register("cues", level)


def recipes() -> dict[str, Recipe]:
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
    return _recipes
