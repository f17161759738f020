"""Lifts heroes off the ground: behind the tower that they ride, or over a wall."""

import math

from snowcastle.rules.arena.state import Hero
from snowcastle.rules.arena.terrain import CELL
from snowcastle.rules.coop.state import Climb
from snowcastle.rules.coop.towers import firing
from snowcastle.rules.coop.world import BEAT, BEAT_TICKS, CoopWorld
from snowcastle.ui.arena.heroes import RiderPose
from snowcastle.ui.coop.building_art import clearance, deck_height

_BEHIND = 16
_SEAT_HEIGHT = 3
_JOLT_SECONDS = 0.12
_WALL_HEIGHT = 20


def rider_poses(game: CoopWorld) -> dict[int, RiderPose]:
    state, lifted = game.state, {}
    for seat, player in state.players.items():
        if player.riding is not None and player.riding in state.towers:
            base, tower = state.arena.structures[player.riding], state.towers[player.riding]
            jolt = 3 * (game.now - tower.fired_at < _JOLT_SECONDS)
            # One that does not turn is played from the side.
            aim = tower.aim if firing.attack_of(game, base).aims else math.pi * 1.08
            across, down = math.cos(aim), math.sin(aim)
            # Low when nearest to us and high when furthest, so neither hides the other.
            height = _SEAT_HEIGHT * (1 + down * 0.8) + jolt + deck_height(tower.perch is not None)
            x, y = base.x - across * (_BEHIND + jolt), base.y + 1 - down * _BEHIND * 0.7
            lifted[seat] = RiderPose(x, y, height, aim, clearance(game, base))
        elif player.climb:
            lifted[seat] = _climbing(game, game.hero(seat), player.climb)
    return lifted


def _climbing(game: CoopWorld, hero: Hero, climb: Climb) -> RiderPose:
    """Up the near face, across the top, and a hop down."""
    rules = game.rules.castle
    since_beat = game.state.ticks % BEAT_TICKS / BEAT_TICKS * BEAT
    part = min(1, max(0, climb.progress + since_beat / (rules.climb_seconds - rules.lean_seconds)))
    up, over = min(1, part / 0.5, (1 - part) / 0.15), part**2
    x, y = climb.landing
    return RiderPose(
        hero.x + (x - hero.x) * over,
        hero.y + (y - hero.y) * over,
        _WALL_HEIGHT * up,
        hero.angle_to(x, y),
        CELL * 1.5 * (part > 0.2),
    )
