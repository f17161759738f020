"""Draws the Pookie, the pets and the giant snowball."""

import math

from snowcastle.render import colours
from snowcastle.render.canvas import OVERHEAD
from snowcastle.rules.coop import queries
from snowcastle.rules.coop.state import GiantSnowball, Pet, Rescue
from snowcastle.ui.arena import marks
from snowcastle.ui.arena.hero_sprites import suffix_of
from snowcastle.ui.arena.separation import HERO_HALF_WIDTH, Figure
from snowcastle.ui.coop.castle import POOKIE_AT, POOKIE_DEPTH
from snowcastle.ui.coop.play.context import PlayContext

_POOKIE_POSES = {"calm": "idle", "cheer": "cheer", "worry": "worry", "hide": "hide"}
ON_A_THIEF, _IN_ARMS = 17, 29
_FLINCH_SECONDS = 0.33
_SMALLEST_GIANT, _LARGEST_GIANT = 6, 30


def draw_friends(stage: PlayContext, lag: float) -> None:
    state = stage.game.state
    if state.rescue:
        _draw_pookie_away(stage, state.rescue, lag)
    else:
        lost = state.outcome == "lost"
        pose = "defeat" if lost else _POOKIE_POSES[queries.pookie_mood(stage.game)]
        stage.app.world.sprite(
            stage.pookie(pose), *POOKIE_AT, stage.seconds, glow=1, depth=POOKIE_DEPTH
        )
    if state.pets:
        _draw_pets(stage, lag)
    if state.giant:
        _draw_giant(stage, state.giant, lag)


def _draw_pookie_away(stage: PlayContext, rescue: Rescue, lag: float) -> None:
    world, arena = stage.app.world, stage.game.state.arena
    x, y, lift = rescue.x, rescue.y, 0
    if rescue.thief in arena.enemies:
        (x, y), lift = marks.place(arena.enemies[rescue.thief], lag), ON_A_THIEF
    elif rescue.carrier is not None:
        (x, y), lift = marks.place(arena.heroes[rescue.carrier], lag), _IN_ARMS
        x += round(stage.arena_view.separation.aside(rescue.carrier))
    else:
        radius = 10 + stage.seconds * 14 % 12
        world.ring(x, y, radius, radius / 2, colours.BLUSH, (22 - radius) / 8, thickness=2)
        marks.shadow(world, x, y, 9)
    pose = "idle" if rescue.carrier is not None else "carried" if lift else "worry"
    world.halo(x, y - lift - 10, 24, colours.PINK, 0.3)
    world.sprite(stage.pookie(pose), x, y - lift, stage.seconds, glow=1, depth=OVERHEAD)


def _draw_pets(stage: PlayContext, lag: float) -> None:
    world, state, room = stage.app.world, stage.game.state, stage.arena_view.separation
    heroes = state.arena.heroes.values()
    company = [Figure(hero, HERO_HALF_WIDTH, room.aside(hero.seat)) for hero in heroes]
    for name, pet in state.pets.items():
        half_width = world.sprites[f"friends/{name}.idle"].frames[0].width // 2 - 1
        if pet.activity == "walk":
            room.give_way(name, pet, half_width, to=())
        else:
            company.append(room.give_way(name, pet, half_width, to=company))
        (pose, seconds, loops), facing = _pet_pose(stage, pet), pet.facing
        if pose == "idle" and abs(to_go := room.still_to_go(name)) > 1:
            pose, seconds, facing = "move", stage.seconds, 0 if to_go > 0 else math.pi
        # Lying down reads best from the side.
        suffix = "" if pose == "defeat" else suffix_of(facing)
        frame = world.sprites[f"friends/{name}.{pose}{suffix}"].at(seconds, loops)
        x, y = marks.place(pet, lag)
        x += round(room.aside(name))
        marks.shadow(world, x, y, half_width - 2)
        world.sprite(frame, x, y, flip=not suffix and math.cos(facing) < 0, glow=0.9)
        if pose == "attack" and stage.game.content.shop.pets[name].tricks[0].effect.does == "mark":
            marks.badge(world, "effects/alert", x + 4, y - 30, stage.seconds)


def _pet_pose(stage: PlayContext, pet: Pet) -> tuple[str, float, bool]:
    """Nothing can hurt a pet, but it takes to heart what happens to its owner."""
    game = stage.game
    owner, spent = game.hero(pet.owner), game.now - pet.since
    if (lost_for := stage.arena_view.slumped_for) is not None:
        return "defeat", lost_for, False
    if game.outcome == "won" or (pet.activity == "idle" and queries.pookie_mood(game) == "cheer"):
        return "cheer", stage.seconds, True
    if pet.activity == "trick":
        return "attack", spent, False
    # On the run it only starts, and does not stay to cower.
    if game.now - owner.hit_at < _FLINCH_SECONDS / (2 if pet.activity == "walk" else 1):
        return "hurt", game.now - owner.hit_at, False
    if pet.activity == "idle" and not owner.standing:
        return "defeat", min(spent, game.now - owner.since - _FLINCH_SECONDS), False
    return "move" if pet.activity == "walk" else "idle", spent, True


def _draw_giant(stage: PlayContext, giant: GiantSnowball, lag: float) -> None:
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
