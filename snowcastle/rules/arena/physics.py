"""The pymunk space. It is rebuilt from state, and writes positions and velocities back to it."""

import math
from dataclasses import dataclass
from typing import Any

import pymunk
import pymunk.batch

from snowcastle.rules.arena.state import Enemy, Mover, Snowball, Structure
from snowcastle.rules.arena.terrain import Box, Terrain, boxes_over
from snowcastle.rules.engine.game import TICK

HERO, ENEMY, PET, ROLLER, _FEET, _BALL, _LOB, _SOLID, _GATE, _FENCE, _BUILT, _FLYER, _BURROWER = (
    1 << bit for bit in range(13)
)
_MEETS = {
    HERO: ENEMY | ROLLER | _SOLID | _FENCE,
    ENEMY: HERO | ENEMY | _BALL | _SOLID | _GATE,
    PET: _SOLID | _FENCE,
    ROLLER: HERO | _SOLID | _FENCE,
}
_SNOWBALL_TYPE = 1

FEET_RADIUS = 10.0
"""However big an enemy is, this much of it meets walls, so that it fits any gap in the grid."""
RUSH_GRIP = 6000.0
_TOP_SPEED = 420.0
"""A shove never gives more, so that nothing crosses half a cell in one tick."""
_FENCE_THICKNESS = 400.0

_MOTION = pymunk.batch.BodyFields.POSITION | pymunk.batch.BodyFields.VELOCITY

Touch = tuple[Snowball, Mover | Structure]


@dataclass(slots=True)
class _Rig:
    body: pymunk.Body
    shapes: list[pymunk.Shape]
    legs: pymunk.PivotJoint | None = None
    """Drags the body towards the velocity of a body outside the space, with a limited force."""
    wish: tuple[float, float] = (0.0, 0.0)
    grip: float = 0.0
    ground_filters: list[pymunk.ShapeFilter] | None = None


class Physics:
    def __init__(self, terrain: Terrain) -> None:
        self.space = pymunk.Space()
        self.space.iterations = 5
        self._rigs: dict[int, _Rig] = {}
        # A batch read includes the static body, whose place in it this stand-in takes.
        self._movers = {self.space.static_body.id: Mover(x=0, y=0)}
        self._owners: dict[pymunk.Shape, Any] = {}
        self._footprints: dict[int, pymunk.Shape] = {}
        self._buffer = pymunk.batch.Buffer()
        self._order: list[Mover] | None = None
        self._touches: list[Touch] = []
        self.space.add_wildcard_collision_handler(_SNOWBALL_TYPE).begin = self._note_touch
        self._lay_out(terrain)

    def add_walker(self, mover: Mover, layer: int, radius: float, mass: float, grip: float) -> None:
        body = self._new_body(mover, mass)
        shapes: list[pymunk.Shape] = [pymunk.Circle(body, radius)]
        meets = _MEETS[layer]
        if layer == ENEMY and radius > FEET_RADIUS:
            meets &= ~(_SOLID | _GATE)
            shapes.append(pymunk.Circle(body, FEET_RADIUS))
            shapes[1].filter = pymunk.ShapeFilter(categories=_FEET, mask=_SOLID | _GATE)
        shapes[0].filter = pymunk.ShapeFilter(categories=layer, mask=meets)
        legs = pymunk.PivotJoint(pymunk.Body(body_type=pymunk.Body.KINEMATIC), body, (0, 0), (0, 0))
        legs.max_bias = 0
        legs.max_force = mass * grip
        self._enter(mover, _Rig(body, shapes, legs, grip=grip))
        self.space.add(legs)

    def unlock_gates(self, enemy: Enemy) -> None:
        for shape in self._rigs[id(enemy)].shapes:
            shape.filter = shape.filter._replace(mask=shape.filter.mask & ~_GATE)

    def set_altitude(self, enemy: Enemy) -> None:
        """Off the ground it meets no walls, and no walkers but those at its own altitude."""
        rig = self._rigs[id(enemy)]
        filters = rig.ground_filters = rig.ground_filters or [each.filter for each in rig.shapes]
        if enemy.altitude != "ground":
            layer = _FLYER if enemy.altitude == "air" else _BURROWER
            body = pymunk.ShapeFilter(categories=layer, mask=layer | _BALL)
            filters = [body, pymunk.ShapeFilter(mask=0)][: len(filters)]
        for shape, shape_filter in zip(rig.shapes, filters, strict=True):
            shape.filter = shape_filter

    def enemies_touching(self, mover: Mover, radius: float) -> int:
        wanted = pymunk.ShapeFilter(categories=_BALL, mask=ENEMY | _FLYER | _BURROWER)
        return len(self.space.point_query((mover.x, mover.y), radius, wanted))

    def set_solid(self, hero: Mover, solid: bool) -> None:
        mask = _MEETS[HERO] if solid else 0
        self._rigs[id(hero)].shapes[0].filter = pymunk.ShapeFilter(categories=HERO, mask=mask)

    def add_snowball(self, ball: Snowball) -> None:
        body = self._new_body(ball, 1.0)
        # The shape trails over the whole of the last step, so no speed can skip a target.
        shape = pymunk.Segment(body, (-ball.vx * TICK, -ball.vy * TICK), (0, 0), ball.radius)
        shape.sensor = True
        shape.collision_type = _SNOWBALL_TYPE
        layer, meets = (_LOB, _BALL | _BUILT) if ball.hostile else (_BALL, ENEMY | _FLYER | _LOB)
        shape.filter = pymunk.ShapeFilter(categories=layer, mask=0 if ball.overhead else meets)
        self._enter(ball, _Rig(body, [shape]))

    def remove(self, mover: Mover) -> None:
        rig = self._rigs.pop(id(mover))
        if rig.legs:
            self.space.remove(rig.legs)
        self.space.remove(*rig.shapes, rig.body)
        del self._owners[rig.shapes[0]], self._movers[rig.body.id]
        self._order = None

    def add_structure(self, structure: Structure) -> None:
        if structure.blocks != "none":
            layer = _SOLID if structure.blocks == "all" else _GATE
            shape = self._add_box(structure.box, layer | _BUILT)
            self._footprints[structure.id] = shape
            self._owners[shape] = structure

    def remove_structure(self, structure: Structure) -> None:
        if shape := self._footprints.pop(structure.id, None):
            self.space.remove(shape)
            del self._owners[shape]

    def drive(self, mover: Mover, vx: float, vy: float, grip: float) -> None:
        """From now on the walker strives for this velocity, accelerating by `grip` at most."""
        rig = self._rigs[id(mover)]
        assert rig.legs
        if rig.wish != (vx, vy):
            rig.legs.a.velocity = rig.wish = (vx, vy)
        if rig.grip != grip:
            rig.grip = grip
            rig.legs.max_force = rig.body.mass * grip

    def shove(self, mover: Mover, angle: float, speed: float) -> None:
        vx, vy = mover.vx + math.cos(angle) * speed, mover.vy + math.sin(angle) * speed
        scale = _TOP_SPEED / max(_TOP_SPEED, math.hypot(vx, vy))
        vx, vy, body = vx * scale, vy * scale, self._rigs[id(mover)].body
        # A velocity set outright moves a body before walls get a say. A force does not.
        body.force += pymunk.Vec2d(vx - mover.vx, vy - mover.vy) * body.mass / TICK
        mover.vx, mover.vy = vx, vy

    def resize(self, mover: Mover, radius: float) -> None:
        shape = self._rigs[id(mover)].shapes[0]
        assert isinstance(shape, pymunk.Circle)
        shape.unsafe_set_radius(radius)

    def place(self, mover: Mover, x: float, y: float) -> None:
        body = self._rigs[id(mover)].body
        mover.x, mover.y = body.position = x, y
        mover.vx, mover.vy = body.velocity = body.force = 0.0, 0.0

    def step(self) -> list[Touch]:
        """Plays one tick, and returns what each snowball has begun to touch."""
        self._touches = []
        self.space.step(TICK)
        if self._order is None:
            ids = self._read(pymunk.batch.BodyFields.BODY_ID).int_buf()
            self._order = [self._movers[body_id] for body_id in memoryview(ids).cast("P")]
        numbers = iter(memoryview(self._read(_MOTION).float_buf()).cast("d").tolist())
        for mover, x, y, vx, vy in zip(self._order, numbers, numbers, numbers, numbers):  # noqa: B905
            mover.x = x
            mover.y = y
            mover.vx = vx
            mover.vy = vy
        return self._touches

    def _read(self, fields: pymunk.batch.BodyFields) -> pymunk.batch.Buffer:
        self._buffer.clear()
        pymunk.batch.get_space_bodies(self.space, fields, self._buffer)
        return self._buffer

    def _note_touch(self, arbiter: pymunk.Arbiter, space: pymunk.Space, data: object) -> bool:
        ball, other = arbiter.shapes
        self._touches.append((self._owners[ball], self._owners[other]))
        return False

    def _new_body(self, mover: Mover, mass: float) -> pymunk.Body:
        body = pymunk.Body(mass, math.inf)
        body.position = mover.x, mover.y
        body.velocity = mover.vx, mover.vy
        return body

    def _enter(self, mover: Mover, rig: _Rig) -> None:
        self.space.add(rig.body, *rig.shapes)
        self._rigs[id(mover)] = rig
        self._movers[rig.body.id] = self._owners[rig.shapes[0]] = mover
        self._order = None

    def _lay_out(self, terrain: Terrain) -> None:
        for wall in (*terrain.walls, *boxes_over(terrain.barrier_cells)):
            self._add_box(wall, _SOLID)
        for post in terrain.posts:
            shape = pymunk.Circle(self.space.static_body, post.radius, (post.x, post.y))
            shape.filter = pymunk.ShapeFilter(categories=_SOLID)
            self.space.add(shape)
        for inner, layer in ((terrain.field, _FENCE), (terrain.world, _SOLID)):
            outer = inner.grown(_FENCE_THICKNESS)
            self._add_box(Box(outer.left, outer.top, inner.left, outer.bottom), layer)
            self._add_box(Box(inner.right, outer.top, outer.right, outer.bottom), layer)
            self._add_box(Box(outer.left, outer.top, outer.right, inner.top), layer)
            self._add_box(Box(outer.left, inner.bottom, outer.right, outer.bottom), layer)

    def _add_box(self, box: Box, layer: int) -> pymunk.Shape:
        corners = [(x, y) for x in (box.left, box.right) for y in (box.top, box.bottom)]
        shape = pymunk.Poly(self.space.static_body, corners)
        shape.filter = pymunk.ShapeFilter(categories=layer)
        self.space.add(shape)
        return shape
