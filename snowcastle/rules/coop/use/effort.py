"""Held work, counted in shares of one result."""

from snowcastle.rules.arena.state import Hero
from snowcastle.rules.coop.use.option import WHOLE
from snowcastle.rules.coop.world import CoopWorld


def add_effort(world: CoopWorld, hero: Hero, share: float) -> bool:
    """True each time that the hero's work adds up to one scoop, shell or repair."""
    player = world.state.players[hero.seat]
    player.effort += share
    if player.effort < WHOLE:
        return False
    player.effort = min(0.9, max(0.0, player.effort - 1))
    return True
