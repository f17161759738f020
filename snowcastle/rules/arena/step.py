"""One tick of an arena, read from top to bottom."""

from snowcastle.rules.arena import behaviour_trees, heroes, snowballs
from snowcastle.rules.arena.ability import abilities_of
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.engine.game import TICK, TICKS_PER_SECOND

_PAPER_FALLS_OFF_SECONDS = 1.0
_BEAT_TICKS = TICKS_PER_SECOND // 10


def step(arena: Arena) -> None:
    """Adds what happens to `arena.events`. A mode reads `Hero.presses` before it calls this."""
    state = arena.state
    state.ticks += 1
    state.now = state.ticks * TICK
    for hero in state.heroes.values():
        if hero.present:
            heroes.act(arena, hero)
        hero.presses.clear()
    if state.waiting:
        arena.admit_waiting()
    due = state.now + TICK / 2
    for enemy in state.enemies.values():
        if enemy.until <= due:
            behaviour_trees.think(arena, enemy)
    if arena.passives and state.ticks % _BEAT_TICKS == 0:
        for enemy in list(arena.passives.values()):
            for ability in abilities_of(arena, enemy):
                ability.on_beat(arena, enemy)
    touches = arena.physics.step()
    arena.forget_neighbours()
    if state.snowballs:
        snowballs.settle(arena, touches)
    if state.ticks % (TICKS_PER_SECOND // 2) == 0:
        _drop_abandoned_paper(arena)


def _drop_abandoned_paper(arena: Arena) -> None:
    abandoned = arena.state.now - _PAPER_FALLS_OFF_SECONDS
    for structure in arena.state.structures.values():
        if not structure.wrapped and structure.tampered_at < abandoned:
            structure.wrapping = 0.0
