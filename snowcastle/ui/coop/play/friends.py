"""Draws the Pookie, the pets and the giant snowball."""

import math

from snowcastle.rules.coop import queries
from snowcastle.rules.coop.state import GiantSnowball, Pet, Rescue
from snowcastle.ui.arena import marks
from snowcastle.ui.coop.castle import POOKIE_AT, POOKIE_DEPTH
from snowcastle.ui.coop.play.stage import Stage
from snowcastle.ui.kit import colours
from snowcastle.ui.kit.canvas import OVERHEAD

_TRICK_POSES = {"mark": "bark", "maul": "maul", "scare": "hiss"}
_POOKIE_POSES = {"calm": "idle", "cheer": "cheer", "worry": "worry", "hide": "hide"}
ON_A_THIEF, _IN_ARMS = 17, 29
_STEEP = 0.75
_SMALLEST_GIANT, _LARGEST_GIANT = 6, 30


def draw_friends(stage: Stage, lag: float) -> None:
    state = stage.game.state
    if state.rescue:
        _draw_pookie_away(stage, state.rescue, lag)
    else:
        pose = _POOKIE_POSES[queries.pookie_mood(stage.game)]
        stage.app.world.sprite(
            stage.pookie(pose), *POOKIE_AT, stage.seconds, glow=1, depth=POOKIE_DEPTH
        )
    for pet in state.pets.values():
        _draw_pet(stage, pet, lag)
    if state.giant:
        _draw_giant(stage, state.giant, lag)


def _draw_pookie_away(stage: Stage, rescue: Rescue, lag: float) -> None:
    world, arena = stage.app.world, stage.game.state.arena
    x, y, lift = rescue.x, rescue.y, 0
    if rescue.thief in arena.creeps:
        (x, y), lift = marks.place(arena.creeps[rescue.thief], lag), ON_A_THIEF
    elif rescue.carrier is not None:
        (x, y), lift = marks.place(arena.heroes[rescue.carrier], lag), _IN_ARMS
    else:
        radius = 10 + stage.seconds * 14 % 12
        world.ring(x, y, radius, radius / 2, colours.BLUSH, (22 - radius) / 8, thickness=2)
        marks.shadow(world, x, y, 9)
    pose = "idle" if rescue.carrier is not None else "carried" if lift else "worry"
    world.halo(x, y - lift - 10, 24, colours.PINK, 0.3)
    world.sprite(stage.pookie(pose), x, y - lift, stage.seconds, glow=1, depth=OVERHEAD)


def _draw_pet(stage: Stage, pet: Pet, lag: float) -> None:
    world, spent = stage.app.world, stage.game.now - pet.since
    x, y = marks.place(pet, lag)
    trick = _TRICK_POSES[stage.game.content.shop.pets[pet.kind].trick]
    down = math.sin(pet.facing)
    run = "run" if abs(down) <= _STEEP else "run_down" if down > 0 else "run_up"
    pose = {"idle": "idle", "walk": run, "trick": trick}[pet.doing]
    marks.shadow(world, x, y, 10)
    world.sprite(f"friends/{pet.kind}.{pose}", x, y, spent, flip=math.cos(pet.facing) < 0, glow=0.9)
    if pose == "bark":
        marks.badge(world, "effects/alert", x + 4, y - 30, stage.seconds)


def _draw_giant(stage: Stage, giant: GiantSnowball, lag: float) -> None:
    world = stage.app.world
    x, y = marks.place(giant, lag)
    radius = min(_LARGEST_GIANT, max(_SMALLEST_GIANT, round(giant.radius / 2) * 2))
    frames = world.sprites[f"effects/giant_snowball.{radius}"].frames
    turned = int(giant.rolled / (math.tau * stage.game.rules.rolling.largest_alone) * len(frames))
    marks.shadow(world, x, y + radius // 4, radius)
    frame = frames[turned % len(frames)]
    world.sprite(frame, x, y - radius * 2 // 3, flip=giant.vx < -1, glow=0.85, depth=y)
    if giant.pushed_together:
        world.sprite("effects/heart", x, y - radius * 2 // 3, glow=1, depth=y + 0.5)
