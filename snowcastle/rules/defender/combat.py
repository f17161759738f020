"""One beat of the fight: fires burn, shots land, towers shoot, and the dead are paid for."""

import numpy as np

from snowcastle.rules.defender import enemies
from snowcastle.rules.defender.combat_step import BEAT, LAST_GASP, CombatStep
from snowcastle.rules.defender.firing import fire_towers
from snowcastle.rules.defender.hexes import as_point
from snowcastle.rules.defender.messages import ShotLanded
from snowcastle.rules.defender.state import Shot
from snowcastle.rules.defender.world import DefenderWorld, ticks
from snowcastle.rules.engine.game import TICK


def fight(world: DefenderWorld) -> None:
    state = world.state
    if not (len(state.horde) or state.shots or len(state.fires)):
        return
    fight = CombatStep(world)
    _thaw(fight)
    _burn(fight)
    _land_shots(fight)
    _ignite(fight)
    fire_towers(fight)
    if fight.dead:
        enemies.bury(world, fight.dead, fight.places)


def _thaw(fight: CombatStep) -> None:
    horde = fight.horde
    slowed = (horde.pace < 1).nonzero()[0]
    horde.pace[slowed[horde.slowed_until[slowed] <= fight.tick]] = 1


def _land_shots(fight: CombatStep) -> None:
    state = fight.world.state
    landing = [shot for shot in state.shots if shot.lands_at <= fight.tick]
    if not landing:
        return
    state.shots = [shot for shot in state.shots if shot.lands_at > fight.tick]
    for shot in landing:
        if shot.attack in ("arrow", "pellets"):
            row = fight.row_of(shot.target)
            if row is not None:
                fight.hurt(row, shot.damage, shot.tower)
            fight.world.events.append(ShotLanded(shot.attack, shot.end, 0, int(row is not None)))
    if shells := [shot for shot in landing if shot.attack == "shell"]:
        _explode(fight, shells)
    if flames := [shot for shot in landing if shot.attack == "flame"]:
        _set_fires(fight, flames)


def _impact(fight: CombatStep, shot: Shot) -> complex:
    """On its target, or where it was aimed if the target is gone."""
    row = fight.row_of(shot.target)
    return complex(*shot.end) if row is None else fight.places.item(row)


def _explode(fight: CombatStep, shells: list[Shot]) -> None:
    centres = [_impact(fight, shell) for shell in shells]
    radii = [fight.world.content.towers[shell.kind].radius for shell in shells]
    blasts, rows, _ = fight.living_within(centres, radii, [False] * len(shells))
    hits = [0] * len(shells)
    # Sorted, as a large crowd's order among equals depends on the processor.
    for blast, row in sorted(zip(blasts.tolist(), rows.tolist(), strict=True)):
        fight.hurt(row, shells[blast].damage, shells[blast].tower)
        hits[blast] += 1
    fight.world.events += [
        ShotLanded("shell", as_point(centre), radius, count)
        for centre, radius, count in zip(centres, radii, hits, strict=True)
    ]


def _set_fires(fight: CombatStep, flames: list[Shot]) -> None:
    patches = []
    for flame in flames:
        kind, place = fight.world.content.towers[flame.kind], _impact(fight, flame)
        patches.append(
            {
                "x": place.real,
                "y": place.imag,
                "radius": kind.radius,
                "burn": flame.damage,
                "burn_ticks": ticks(kind.effect_seconds),
                "ends_at": fight.tick + ticks(kind.patch_seconds),
                "tower": flame.tower,
            }
        )
        fight.world.events.append(ShotLanded("flame", as_point(place), kind.radius, 0))
    fight.world.state.fires.extend(patches)


def _ignite(fight: CombatStep) -> None:
    """A walker in a fire has its burn refreshed. Burns do not stack: the fiercest counts."""
    fires, horde = fight.world.state.fires, fight.horde
    if len(fires) and fires.ends_at.min() <= fight.tick:
        fires.keep(fires.ends_at > fight.tick)
    if not len(fires):
        return
    patches, rows, _ = fight.crowd.within(fires.x + 1j * fires.y, fires.radius)
    walking = (~fight.flying[rows]).nonzero()[0]
    patches, rows = patches[walking], rows[walking]
    burns = fires.burn[patches]
    np.maximum.at(horde.burn, rows, burns)
    fiercest = burns == horde.burn[rows]
    patches, rows = patches[fiercest], rows[fiercest]
    horde.burns_until[rows] = fight.tick + fires.burn_ticks[patches]
    horde.burnt_by[rows] = fires.tower[patches]


def _burn(fight: CombatStep) -> None:
    horde = fight.horde
    rows = (horde.burn > 0).nonzero()[0]
    if not len(rows):
        return
    damage = horde.burn[rows] * (BEAT * TICK)
    fatal = damage >= horde.health[rows] - LAST_GASP
    for row, amount in zip(rows[fatal].tolist(), damage[fatal].tolist(), strict=True):
        fight.hurt(row, amount, horde.burnt_by.item(row))
    rows, damage = rows[~fatal], damage[~fatal]
    horde.health[rows] -= damage
    dealt = np.bincount(horde.burnt_by[rows], damage)
    burners, posts = (dealt > 0).nonzero()[0], fight.world.posts
    for tower_id, amount in zip(burners.tolist(), dealt[burners].tolist(), strict=True):
        if post := posts.get(tower_id):
            post.tower.damage += amount
    horde.burn[rows[horde.burns_until[rows] <= fight.tick]] = 0
