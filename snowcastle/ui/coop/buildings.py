"""Draws the buildings as they stand, and the rubble of those that have fallen."""

import math
from collections.abc import Iterable, Set
from typing import NamedTuple

from snowcastle.render.canvas import MARKS
from snowcastle.render.colours import WHITE, Colour
from snowcastle.render.sprites import Animation, Frame
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.arena.messages import EnemyStole
from snowcastle.rules.arena.state import LONG_AGO, Mover, Structure
from snowcastle.rules.arena.terrain import CELL, Cell, Point, cell_at
from snowcastle.rules.coop.castle.layout import Layout
from snowcastle.rules.coop.messages import CannonUpgraded, Moved, RoomWorked, WaveRetried
from snowcastle.rules.coop.shop_items import BuildingKind
from snowcastle.rules.coop.state import Tower
from snowcastle.rules.coop.world import CoopWorld
from snowcastle.ui.arena.enemy_sprites import OUT_OF_STEP
from snowcastle.ui.coop.building_art import (
    GLOW,
    Pictures,
    building_picture,
    clearance,
    damage_level,
    deck_height,
    joins,
    pictures_of,
    tower_sprite,
)
from snowcastle.ui.coop.courtyards import beside

COLD: Colour = (132, 150, 222)
"""The tint of walls that have only a breached courtyard behind them."""

_POP_SECONDS = 0.35
_FLASH_SECONDS = 0.15
_RECOIL_SECONDS = 0.14
_BUSY_SECONDS = 1.7
_ROBBED_SECONDS = 2.0
_MELTING_SECONDS = 2.0
_GATE_OPEN_WITHIN, _GATE_SHUT_BEYOND = 22, 38
_LOWEST_STANDING = 20
"""A trap whose picture rises no higher lies under everyone's feet."""


class _Standing(NamedTuple):
    """What stays the same about a piece until the castle changes."""

    piece: Structure
    kind: BuildingKind
    sides: str
    tint: Colour
    carries_tower: bool


def flash_of(structure: Structure, now: float) -> float:
    return 0.7 * max(0, 1 - (now - structure.hit_at) / _FLASH_SECONDS)


def corner_joints(walls: Set[Cell]) -> list[Point]:
    """Where two pieces touch at a corner only, so that a heap must close the gap."""
    return [
        ((column + dx / 2) * CELL, (row + 0.5) * CELL)
        for column, row in walls
        for dx in (-1, 1)
        if (column + dx, row + 1) in walls
        and (column + dx, row) not in walls
        and (column, row + 1) not in walls
    ]


def rise_of(frame: Frame, share: float) -> tuple[int, int]:
    """How much of a rising picture is still under the snow, and how high it has hopped."""
    sunk = round(frame.anchor_y * max(0, 1 - share * 1.6) ** 2)
    return sunk, round(3 * math.sin(math.pi * max(0, share - 0.5) * 2))


class Buildings:
    def __init__(self) -> None:
        self._popped_at: dict[int, float] = {}
        self._worked_at: dict[int, float] = {}
        self._robbed_at: dict[int, float] = {}
        self._now = 0.0
        self._layout: Layout | None = None
        self._plan: list[_Standing] = []
        self._joints: list[Point] = []

    def on_event(self, event: object) -> None:
        match event:
            case CannonUpgraded(id=piece_id) | Moved(id=piece_id):
                self._popped_at[piece_id] = self._now
            case RoomWorked(id=piece_id):
                self._worked_at[piece_id] = self._now
            case EnemyStole(structure=piece_id):
                self._robbed_at[piece_id] = self._now
            case WaveRetried():  # the clock has gone back
                for times in (self._popped_at, self._worked_at, self._robbed_at):
                    times.clear()

    def draw(self, world: WorldCanvas, game: CoopWorld, lamplight: float) -> None:
        self._now = game.now
        if game.layout is not self._layout:
            self._layout, self._plan = game.layout, _survey(game)
            self._joints = corner_joints(game.layout.walls)
        settled = game.now - max(_FLASH_SECONDS, _POP_SECONDS)
        for each in self._plan:
            piece, kind = each.piece, each.kind
            pictures = pictures_of(world.sprites, kind.sprite, each.sides, damage_level(piece))
            stirred = max(piece.hit_at, piece.built_at, self._popped_at.get(piece.id, LONG_AGO))
            if stirred < settled and kind.group == "walls" and len(pictures.body.frames) == 1:
                depth = piece.y + kind.perch
                frame = pictures.body.frames[0]
                world.sprite(frame, piece.x, piece.y, tint=each.tint, glow=GLOW, depth=depth)
            elif piece.wrapped:
                _draw_present(world, game, piece, kind)
            else:
                self._draw_piece(world, game, each, pictures, lamplight)
            grown = game.now - piece.built_at > _POP_SECONDS / 2
            if pictures.roof and grown and not each.carries_tower and damage_level(piece) < 2:
                frame, depth = pictures.roof.frames[0], piece.y + 2
                world.sprite(frame, piece.x, piece.y, tint=each.tint, glow=GLOW, depth=depth)
        for x, y in self._joints:
            world.sprite("castle/joint", x, y, glow=GLOW)
        _draw_rubble(world, game)

    def _draw_piece(
        self,
        world: WorldCanvas,
        game: CoopWorld,
        standing: _Standing,
        pictures: Pictures,
        lamplight: float,
    ) -> None:
        piece, kind, now = standing.piece, standing.kind, game.now
        flash, damage = flash_of(piece, now), damage_level(piece)
        robbed = now - self._robbed_at.get(piece.id, LONG_AGO) < _ROBBED_SECONDS
        x = piece.x + round((flash * 2 + robbed) * math.sin(now * 70))
        lit = game.works(piece) and not (robbed and now * 2 % 1 < 0.6)
        depth = piece.y + 1 + (kind.size - 1) * CELL / 2
        if tower := game.state.towers.get(piece.id):
            layers, depth = _tower_layers(world, game, piece, tower), depth + 1
        else:
            layers = [(frame, 0) for frame in self._frames(game, piece, pictures, lit)]
        if not kind.height and layers[0][0].anchor_y <= _LOWEST_STANDING:
            depth = MARKS + 1
        share = max(0, now - max(piece.built_at, self._popped_at.get(piece.id, LONG_AGO)))
        share, alpha = min(1, share / _POP_SECONDS), _solidity(piece, kind, now)
        sunk, hop = rise_of(layers[0][0], share)
        flash, tint = max(flash, 0.6 * (1 - share)), standing.tint
        for frame, down in layers:
            rows = frame.height - sunk
            if rows > 0:
                world.sprite(
                    frame, x, piece.y + down + sunk - hop,
                    tint=WHITE if down else tint, alpha=alpha, flash=flash, glow=GLOW,
                    depth=depth + (clearance(game, piece) if down else 0),
                    crop=(0, 0, frame.width, rows) if sunk else None,
                )  # fmt: skip
        if pictures.mat:
            world.sprite(pictures.mat.frames[0], piece.x, piece.y, glow=0.4, depth=MARKS + 0.5)
        if piece.wrapping:
            _draw_present(world, game, piece, kind)
        if kind.height and kind.group not in (None, "walls"):
            if game.works(piece):
                world.lamp(piece.x, piece.y + kind.size**2 * 4, 26 * kind.size, 0.4 * lamplight)
            if damage and not pictures.shows_damage:
                top = piece.y + layers[-1][1] - 10
                world.sprite(f"castle/smoke_{damage}", x, top, now + piece.id, depth=depth)

    def _frames(
        self, game: CoopWorld, piece: Structure, pictures: Pictures, lit: bool
    ) -> list[Frame]:
        seconds, body = game.now + piece.id * OUT_OF_STEP, pictures.body
        if piece.blocks == "creeps":  # its frames swing open for friends
            friends = [*game.state.arena.heroes.values(), *game.state.pets.values()]
            return [body.frames[round(_opening(piece, friends) * (len(body.frames) - 1))]]
        if not lit:
            return [(pictures.dark or body).frames[0]]
        if pictures.spent and game.state.ready_at.get(piece.id, 0) > game.now:
            return [pictures.spent.at(seconds)]
        busy = game.now - self._worked_at.get(piece.id, LONG_AGO) < _BUSY_SECONDS
        work = (busy and pictures.busy) or pictures.work
        return [each.at(seconds) for each in (body, work) if each]


def _survey(game: CoopWorld) -> list[_Standing]:
    layout = game.layout
    breached = (yard.cells for yard in layout.courtyards if not yard.closed)
    cold = beside(frozenset[Cell]().union(*breached)) - beside(layout.enclosed)
    plan = []
    for piece in layout.pieces:
        kind, cell = game.kind_of(piece), cell_at(piece.x, piece.y)
        tint = COLD if kind.encloses and cell in cold else WHITE
        sides = joins(cell, layout.walls) if kind.group == "walls" else ""
        plan.append(_Standing(piece, kind, sides, tint, layout.stacks[cell][-1] is not piece))
    return plan


def _tower_layers(
    world: WorldCanvas, game: CoopWorld, piece: Structure, tower: Tower
) -> list[tuple[Frame, int]]:
    sprite = tower_sprite(game.kind_of(piece), tower.automatic, tower.branch)
    pictures, perched = pictures_of(world.sprites, sprite), tower.perch is not None
    frames, fired = pictures.body.frames, pictures.fired or pictures.body
    if len(frames) == 1:  # it does not turn, and plays for as long as its verse lasts
        machine = fired.at(game.now) if game.now < tower.ready_at + 0.2 else frames[0]
    else:
        frames = fired.frames if game.now - tower.fired_at < _RECOIL_SECONDS else frames
        machine = frames[round(tower.aim / math.tau * len(frames)) % len(frames)]
    base = world.sprites[f"towers/base_{damage_level(piece)}"].frames[0]
    return [*([] if perched else [(base, 0)]), (machine, -deck_height(perched))]


def _draw_present(
    world: WorldCanvas, game: CoopWorld, piece: Structure, kind: BuildingKind
) -> None:
    """The paper creeps up from the ground. Once it is all on, what is inside wriggles."""
    now, tower = game.now, game.state.towers.get(piece.id)
    paper = world.sprites["castle/wrapped" if kind.height else "castle/wrapped_flat"].frames[0]
    y = piece.y - (deck_height(True) if tower and tower.perch is not None else 0)
    bare = 0 if piece.wrapped else round(paper.height * (1 - piece.wrapping))
    x = piece.x + round(math.sin(now * 24)) * (piece.wrapped and now % 1.6 < 0.3)
    crop = (0, bare, paper.width, paper.height - bare)
    world.sprite(paper, x, y, flash=flash_of(piece, now), glow=1, depth=piece.y + 3, crop=crop)


def _draw_rubble(world: WorldCanvas, game: CoopWorld) -> None:
    """While it is being rebuilt, the piece grows out of it."""
    for heap in game.state.rubble.values():
        kind = game.content.shop.buildings[heap.kind]
        world.sprite(f"castle/rubble_{kind.size}", heap.x, heap.y, glow=0.6, depth=MARKS + 1)
        if not heap.progress:
            continue
        sides = joins(cell_at(heap.x, heap.y), game.layout.walls)
        picture: Animation = building_picture(world.sprites, kind, sides=sides)[0].picture
        frame = picture.frames[0]
        bare = round(frame.height * (1 - min(1, heap.progress)))
        world.sprite(frame, heap.x, heap.y, alpha=0.3, flash=0.5, glow=1)
        if bare < frame.height:
            crop = (0, bare, frame.width, frame.height - bare)
            world.sprite(frame, heap.x, heap.y, glow=1, crop=crop)


def _solidity(piece: Structure, kind: BuildingKind, now: float) -> float:
    """What a job has put down fades before it melts."""
    lasts = None if kind.group else getattr(kind.role, "seconds", None)
    if lasts is None:
        return 1
    return min(1, 0.35 + max(0, piece.built_at + lasts - now) / _MELTING_SECONDS)


def _opening(gate: Structure, friends: Iterable[Mover]) -> float:
    nearest = min((friend.distance_to(gate) for friend in friends), default=math.inf)
    return min(1, max(0, (_GATE_SHUT_BEYOND - nearest) / (_GATE_SHUT_BEYOND - _GATE_OPEN_WITHIN)))
