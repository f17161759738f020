"""One beat of the fight: fires burn, shots land, towers shoot, and the dead are paid for."""

import numpy as np

from snowcastle.rules.defender import enemies
from snowcastle.rules.defender.firing import fire_towers
from snowcastle.rules.defender.hexes import as_point
from snowcastle.rules.defender.melee import BEAT, LAST_GASP, Melee
from snowcastle.rules.defender.messages import ShotLanded
from snowcastle.rules.defender.state import Shot
from snowcastle.rules.defender.world import World, ticks
from snowcastle.rules.engine.game import TICK


def fight(world: World) -> None:
    state = world.state
    if not (len(state.horde) or state.shots or len(state.fires)):
        return
    melee = Melee(world)
    _thaw(melee)
    _burn(melee)
    _land_shots(melee)
    _ignite(melee)
    fire_towers(melee)
    if melee.dead:
        enemies.bury(world, melee.dead, melee.places)


def _thaw(melee: Melee) -> None:
    horde = melee.horde
    slowed = (horde.pace < 1).nonzero()[0]
    horde.pace[slowed[horde.slowed_until[slowed] <= melee.tick]] = 1


def _land_shots(melee: Melee) -> None:
    state = melee.world.state
    landing = [shot for shot in state.shots if shot.lands_at <= melee.tick]
    if not landing:
        return
    state.shots = [shot for shot in state.shots if shot.lands_at > melee.tick]
    for shot in landing:
        if shot.attack in ("arrow", "pellets"):
            row = melee.row_of(shot.target)
            if row is not None:
                melee.hurt(row, shot.damage, shot.tower)
            melee.world.events.append(ShotLanded(shot.attack, shot.end, 0, int(row is not None)))
    if shells := [shot for shot in landing if shot.attack == "shell"]:
        _explode(melee, shells)
    if flames := [shot for shot in landing if shot.attack == "flame"]:
        _set_fires(melee, flames)


def _impact(melee: Melee, shot: Shot) -> complex:
    """On its target, or where it was aimed if the target is gone."""
    row = melee.row_of(shot.target)
    return complex(*shot.end) if row is None else melee.places.item(row)


def _explode(melee: Melee, shells: list[Shot]) -> None:
    centres = [_impact(melee, shell) for shell in shells]
    radii = [melee.world.content.towers[shell.kind].radius for shell in shells]
    blasts, rows, _ = melee.living_within(centres, radii, [False] * len(shells))
    hits = [0] * len(shells)
    # Sorted, as a large crowd's order among equals depends on the processor.
    for blast, row in sorted(zip(blasts.tolist(), rows.tolist(), strict=True)):
        melee.hurt(row, shells[blast].damage, shells[blast].tower)
        hits[blast] += 1
    melee.world.events += [
        ShotLanded("shell", as_point(centre), radius, count)
        for centre, radius, count in zip(centres, radii, hits, strict=True)
    ]


def _set_fires(melee: Melee, flames: list[Shot]) -> None:
    patches = []
    for flame in flames:
        kind, place = melee.world.content.towers[flame.kind], _impact(melee, flame)
        patches.append(
            {
                "x": place.real,
                "y": place.imag,
                "radius": kind.radius,
                "burn": flame.damage,
                "burn_ticks": ticks(kind.effect_seconds),
                "ends_at": melee.tick + ticks(kind.patch_seconds),
                "tower": flame.tower,
            }
        )
        melee.world.events.append(ShotLanded("flame", as_point(place), kind.radius, 0))
    melee.world.state.fires.extend(patches)


def _ignite(melee: Melee) -> None:
    """A walker in a fire has its burn refreshed. Burns do not stack: the fiercest counts."""
    fires, horde = melee.world.state.fires, melee.horde
    if len(fires) and fires.ends_at.min() <= melee.tick:
        fires.keep(fires.ends_at > melee.tick)
    if not len(fires):
        return
    patches, rows, _ = melee.crowd.within(fires.x + 1j * fires.y, fires.radius)
    walking = (~melee.flying[rows]).nonzero()[0]
    patches, rows = patches[walking], rows[walking]
    burns = fires.burn[patches]
    np.maximum.at(horde.burn, rows, burns)
    fiercest = burns == horde.burn[rows]
    patches, rows = patches[fiercest], rows[fiercest]
    horde.burns_until[rows] = melee.tick + fires.burn_ticks[patches]
    horde.burnt_by[rows] = fires.tower[patches]


def _burn(melee: Melee) -> None:
    horde = melee.horde
    rows = (horde.burn > 0).nonzero()[0]
    if not len(rows):
        return
    damage = horde.burn[rows] * (BEAT * TICK)
    fatal = damage >= horde.health[rows] - LAST_GASP
    for row, amount in zip(rows[fatal].tolist(), damage[fatal].tolist(), strict=True):
        melee.hurt(row, amount, horde.burnt_by.item(row))
    rows, damage = rows[~fatal], damage[~fatal]
    horde.health[rows] -= damage
    dealt = np.bincount(horde.burnt_by[rows], damage)
    burners, posts = (dealt > 0).nonzero()[0], melee.world.posts
    for tower_id, amount in zip(burners.tolist(), dealt[burners].tolist(), strict=True):
        if post := posts.get(tower_id):
            post.tower.damage += amount
    horde.burn[rows[horde.burns_until[rows] <= melee.tick]] = 0
