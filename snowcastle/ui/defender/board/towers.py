"""Draws the towers, turning after their prey, and the slots that are still free."""

from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from snowcastle.render import colours
from snowcastle.render.canvas import GROUND, MARKS, OVERHEAD
from snowcastle.render.quads import frame_table_of
from snowcastle.render.sprites import Frame, Sprites
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.defender import queries
from snowcastle.rules.defender.enemy_arrays import EnemyArrays
from snowcastle.rules.defender.spatial_index import SpatialIndex
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.ui.defender import icons
from snowcastle.ui.defender.board.projection import pixels

AIMS = 16
_READY, _FIRING, _FAR = range(3)
_RECOIL_TICKS = 8
_TURN_RATE = 9.0
_SPIN_A_TICK = 0.04
_GLANCE_SECONDS = 0.2
_NOTICE = 1.5
"""A tower starts to turn towards an enemy that is this many times its range away."""
_HOP_SECONDS = 0.3
_LINK_SPACING, _LINK_HEIGHT, _STAR_PITCH = 14, 17, 5
_BODY = (-6j, -16j)
_PRECEDENCE = 20
"""A tower stays in front of the crowd that passes it."""


def portrait(sprites: Sprites, art: str, level: int = 1) -> Frame:
    """A branch has one look, whatever its level."""
    frames = sprites[art].frames
    return frames[(level - 1) * AIMS % len(frames) + 1]


def draw_link(canvas: WorldCanvas, stand: complex, road: complex, now: float) -> None:
    """Sparks that run from a lone tower to the place on the road that it fires from."""
    steps = np.arange(now * 40 % _LINK_SPACING, abs(road - stand), _LINK_SPACING)
    sparks = np.round(stand + steps * np.exp(1j * np.angle(road - stand)))
    dot = canvas.sprites["defender_board/step"].frames
    canvas.many(dot, 0, sparks.real, sparks.imag, tint=colours.GOLD, depth=MARKS + 6)
    x, y = round(road.real), round(road.imag)
    canvas.sprite("defender/rapid_fire", x, y - _LINK_HEIGHT, depth=OVERHEAD - 1)


class TowerView:
    def __init__(self, sprites: Sprites, world: DefenderWorld) -> None:
        self._world = world
        arts = [icons.tower_art(world.content, name) for name in world.content.all_towers]
        frames = tuple(
            frame
            for suffix in ("", "_firing", "_far")
            for art in arts
            for frame in sprites[art + suffix].frames
        )
        self._frame_table = frame_table_of(frames)
        *firsts, self._poses = accumulate((len(sprites[art].frames) for art in arts), initial=0)
        self._first_poses = dict(zip(world.content.all_towers, firsts, strict=True))
        self._aims = self._wishes = self._changed_at = np.zeros(0)
        self._standing: list[tuple[int, int, int, str | None]] = []
        self._board: object = None
        self._now = self._glance_at = 0.0
        self._survey()
        self._changed_at[:] = -_HOP_SECONDS

    def update(self, seconds: float) -> None:
        self._now += seconds
        turn = (self._wishes - self._aims + np.pi) % (2 * np.pi) - np.pi
        self._aims = self._aims + np.clip(turn, -_TURN_RATE * seconds, _TURN_RATE * seconds)

    def draw(self, canvas: WorldCanvas, enemies: EnemyArrays, far: bool) -> None:
        self._survey()
        slot = canvas.sprites["defender_board/slot_far" if far else "defender_board/slot"]
        canvas.many(slot.frames, 0, *self._free, depth=MARKS + 3)
        if not self._standing:
            return
        if self._now >= self._glance_at:
            self._glance_at = self._now + _GLANCE_SECONDS
            self._glance(enemies)
        tick = self._world.state.tick
        towers = self._world.state.towers
        rows = [(tower.fired_at or -99, tower.facing, tower.stunned_until) for tower in towers]
        fired_at, facing, stunned_until = np.array(rows).T
        firing = tick - fired_at < _RECOIL_TICKS
        self._aims[firing] = self._wishes[firing] = facing[firing]
        angle = np.where(self._spins, tick * _SPIN_A_TICK, self._aims)
        mood = _FAR if far else np.where(firing, _FIRING, _READY)
        pose = mood * self._poses + self._first_pose
        pose = pose + np.round(angle * AIMS / (2 * np.pi)) % AIMS
        fresh = np.maximum(0, 1 - (self._now - self._changed_at) / _HOP_SECONDS)
        hop = np.round(np.sin(fresh * np.pi) * 6)
        x, y = self._x, self._y
        canvas.many(self._frame_table, pose, x, y - hop, flash=fresh, depth=y + _PRECEDENCE)
        aura = canvas.sprites["defender_board/aura"].at(self._now)
        canvas.many([aura], 0, x[self._charged], y[self._charged], depth=MARKS + 4)
        for stand, road in self._links:
            draw_link(canvas, stand, road, self._now)
        if (stunned := stunned_until > tick).any():
            cap = canvas.sprites["defender_tiles/stun"].at(self._now)
            canvas.many([cap], 0, x[stunned], y[stunned] - 22, depth=OVERHEAD)
        if not far:
            star, (x, y) = canvas.sprites["defender/star_small"].frames, self._stars
            canvas.many(star, 0, x, y, depth=y + _PRECEDENCE)

    def draw_lamplight(self, canvas: WorldCanvas, dusk: float) -> None:
        """As part of the ground, which is kept as a picture, it costs next to nothing."""
        pool = canvas.sprites["defender_board/lamplight"].frames
        canvas.many(pool, 0, self._x, self._y, alpha=dusk, depth=GROUND)

    def _survey(self) -> None:
        """Works out what changes only when a tower or a tile does."""
        world = self._world
        standing = [(each.id, each.level, each.stars, each.branch) for each in world.state.towers]
        if standing == self._standing and world.board is self._board:
            return
        aims = {id_: aim for (id_, *_), aim in zip(self._standing, self._aims, strict=True)}
        changed_at = dict(zip(self._standing, self._changed_at, strict=True))
        self._standing, self._board = standing, world.board
        posts = [world.posts[id_] for id_, *_ in standing]
        self._aims = np.array([aims.get(post.tower.id, post.tower.facing) for post in posts], float)
        self._wishes = self._aims.copy()
        self._changed_at = np.array([changed_at.get(key, self._now) for key in standing], float)
        self._places = np.array([post.place for post in posts], complex)
        stands = np.array([post.stand for post in posts], complex)
        self._x, self._y = np.round(pixels(stands.real, stands.imag))
        self._links = [(_pixel(p.stand), _pixel(p.place)) for p in posts if p.stand != p.place]
        stars = [
            (x + (star - (post.tower.stars - 1) / 2) * _STAR_PITCH, y + 6)
            for post, x, y in zip(posts, self._x, self._y, strict=True)
            for star in range(post.tower.stars)
        ]
        self._stars = np.round(np.reshape(stars, (-1, 2)).T)
        self.bodies = np.add.outer(self._x + 1j * self._y, _BODY).ravel()
        """Pixels that a crowd should keep clear of."""
        self._reach = np.array([post.stats.range * _NOTICE for post in posts])
        self._spins = _flags([post.stats.kind.attack == "pulse" for post in posts])
        self._sees_flyers = _flags([post.stats.kind.hits_flyers for post in posts])
        self._charged = _flags([post.stats.overcharged for post in posts])
        self._first_pose = np.array(
            [
                self._first_poses[tower.branch]
                if tower.branch
                else self._first_poses[tower.kind] + (tower.level - 1) * AIMS
                for tower in world.state.towers
            ]
        )
        free = [world.slot_place(*slot) for slot in queries.free_slots(world)]
        self._free = np.round(pixels(*np.reshape(free, (-1, 2)).T))

    def _glance(self, enemies: EnemyArrays) -> None:
        """Between shots, each tower watches the nearest enemy that it could hit."""
        if not len(enemies.id):
            return
        places = enemies.x + 1j * enemies.y
        towers, seen, _ = SpatialIndex(places).within(self._places, self._reach)
        fair = self._sees_flyers[towers] | ~self._world.flies[enemies.kind[seen]]
        towers, gaps = towers[fair], places[seen[fair]] - self._places[towers[fair]]
        nearest = np.full(len(self._places), np.inf)
        np.minimum.at(nearest, towers, abs(gaps))
        watched = abs(gaps) == nearest[towers]
        self._wishes[towers[watched]] = np.angle(gaps[watched])


def _pixel(place: complex) -> complex:
    return complex(*pixels(place.real, place.imag))


def _flags(values: list[bool]) -> NDArray[np.bool_]:
    return np.array(values, bool)
