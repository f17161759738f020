"""One thing that Use could do."""

from collections.abc import Callable
from dataclasses import dataclass

from snowcastle.rules.arena.state import Hero, Structure
from snowcastle.rules.arena.terrain import Point

WHOLE = 1 - 1e-9
"""A sum of shares that reaches this has reached 1."""


@dataclass(frozen=True, slots=True)
class UseOption:
    action: str
    x: float
    y: float
    """Where the thing that it is done to is."""
    act: Callable[[float], None]
    """Does it. Held work is given the seconds of one beat."""
    target: int = 0
    """That thing's seat or id."""
    progress: float = 0.0
    held: bool = False
    """It goes on for as long as Use is down."""
    urgency: int = 0
    """The highest wins. From 2 up it does no harm, so the hero need not face it."""
    edge: Point | None = None
    """The part of a large thing that the hero would face."""
    label: str = ""
    """From a content table, for an action that the screen has no word for."""


def structure_option(
    action: str,
    hero: Hero,
    structure: Structure,
    act: Callable[[float], None],
    progress: float = 0.0,
    held: bool = False,
    urgency: int = 0,
) -> UseOption:
    x, y, edge = structure.x, structure.y, structure.box.nearest(hero.x, hero.y)
    return UseOption(action, x, y, act, structure.id, progress, held, urgency, edge)
