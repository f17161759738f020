"""What the function that draws one toy works with."""

from dataclasses import dataclass

from snowcastle.render import colours
from snowcastle.render.canvas import MARKS
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop.state import Toy
from snowcastle.rules.coop.toys import base
from snowcastle.rules.coop.world import BEAT, CoopWorld

_GLOW = 0.6


@dataclass(frozen=True)
class ToyCanvas:
    world: WorldCanvas
    game: CoopWorld
    toy: Toy
    lag: float
    attended: bool
    """A hero is near enough to want to see what it would hit."""

    @property
    def now(self) -> float:
        return self.game.now - self.lag

    @property
    def is_ready(self) -> bool:
        return self.game.now >= self.toy.ready_at

    def place(self, number: int) -> Point:
        return base.place(self.toy, number)

    def is_held(self, number: int) -> bool:
        return base.is_held(self.game, self.toy, number)

    def eased(self) -> Point:
        """Of a part that the rules move once a beat: on its way there from where it was."""
        toy = self.toy
        share = min(1, max(0, self.now - toy.held_at.get(0, 0)) / BEAT)
        x, y = toy.came_from or (toy.x, toy.y)
        return round(x + (toy.x - x) * share), round(y + (toy.y - y) * share)

    def part(
        self,
        name: str,
        at: Point,
        frame: int | None = None,
        flip: bool = False,
        depth: float | None = None,
        alpha: float = 1,
    ) -> None:
        """Without a frame, its animation runs."""
        animation = self.world.sprites[f"toys/{self.toy.kind}.{name}"]
        frames = animation.frames
        shown = animation.at(self.now) if frame is None else frames[frame % len(frames)]
        x, y = round(at[0]), round(at[1])
        self.world.sprite(shown, x, y, flip=flip, glow=_GLOW, depth=depth, alpha=alpha)

    def beam(
        self, start: Point, end: Point, inks: tuple[colours.Colour, ...], depth: float
    ) -> None:
        """A pixel thick for each colour."""
        steep = abs(end[1] - start[1]) > abs(end[0] - start[0])
        for row, ink in enumerate(inks):
            dx, dy = (row, 0) if steep else (0, row)
            self.world.line(
                (start[0] + dx, start[1] + dy), (end[0] + dx, end[1] + dy), ink, depth=depth
            )

    def outline(self, corners: list[Point], ink: colours.Colour = colours.GOLD) -> None:
        """Of the ground that it would hit."""
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            self.beam(start, end, (ink, ink, colours.INDIGO), MARKS)

    def reach(self, at: Point, radius: float, alpha: float = 0.7) -> None:
        self.world.ring(
            round(at[0]), round(at[1]), radius, radius, colours.GOLD, alpha, depth=MARKS
        )
