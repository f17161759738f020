"""A clearing in the forest. Art pixels from the centre of the keep, y down."""

from dataclasses import dataclass

from snowcastle.rules.arena.terrain import Box, Disc, Ellipse, Point, Terrain

CLEARING = Box(-480, -270, 480, 270)
FOREST = Box(-720, -500, 720, 500)


@dataclass(frozen=True, slots=True)
class Approach:
    """Enemies appear at `start` and walk to `entry` before they do anything else."""

    start: Point
    entry: Point

    def __post_init__(self) -> None:
        if not FOREST.contains(*self.start, margin=-30):
            raise ValueError("start must lie within 690 across and 470 down from the keep")
        if not CLEARING.contains(*self.entry):
            raise ValueError("entry must lie within 480 across and 270 down from the keep")


@dataclass(frozen=True, slots=True)
class Prop:
    sprite: str
    at: Point
    radius: float = 0.0
    """With a radius it blocks walking."""
    light: float = 0.0
    """How far it shines."""


@dataclass(frozen=True, slots=True)
class Map:
    approaches: dict[str, Approach]
    ice: tuple[Ellipse, ...] = ()
    props: tuple[Prop, ...] = ()

    def terrain(self) -> Terrain:
        posts = tuple(Disc(*prop.at, prop.radius) for prop in self.props if prop.radius)
        return Terrain(field=CLEARING, world=FOREST, posts=posts, ice=self.ice)
