"""One beat of the fight: fires burn, shots land, towers shoot, and the dead are paid for."""

import numpy as np

from snowcastle.rules.defender import enemies, hits
from snowcastle.rules.defender.abilities.base import ABILITY_TICKS, Ability
from snowcastle.rules.defender.attacks import ATTACKS
from snowcastle.rules.defender.bonuses import BURIED, FLYING
from snowcastle.rules.defender.combat_step import BEAT, ROUNDING, CombatStep
from snowcastle.rules.defender.firing import fire_towers
from snowcastle.rules.defender.hexes import as_point
from snowcastle.rules.defender.messages import Burst
from snowcastle.rules.defender.roads import LANES_A_TILE
from snowcastle.rules.defender.world import DefenderWorld, ticks
from snowcastle.rules.engine.game import TICK


def fight(world: DefenderWorld) -> None:
    state = world.state
    if not (len(state.horde) or state.shots or len(state.fires)):
        return
    fight = CombatStep(world)
    _wear_off(fight)
    _slow_on_tiles(fight)
    _burn(fight)
    _land_shots(fight)
    for attack in ATTACKS.values():
        if attack.linger:
            attack.linger(fight)
    fire_towers(fight)
    if fight.dead:
        _burst(fight)
    summoned = _use_abilities(fight) if fight.tick % ABILITY_TICKS == 0 else []
    if summoned:
        enemies.admit(world, summoned)
    if fight.dead:
        enemies.bury(world, fight.dead, fight.places)


def _wear_off(fight: CombatStep) -> None:
    horde = fight.horde
    horde.pace[(horde.pace < 1) & (horde.slowed_until <= fight.tick)] = 1
    horde.mark[horde.marked_until <= fight.tick] = 0


def _slow_on_tiles(fight: CombatStep) -> None:
    horde, tile_paces = fight.horde, fight.world.tile_paces
    if tile_paces is None:
        return
    paces = tile_paces.take(horde.lane // LANES_A_TILE)
    rows = ((paces < 1) & (paces <= horde.pace)).nonzero()[0]
    rows = rows[(fight.hidden_by[rows] & (FLYING | BURIED)) == 0]
    horde.pace[rows], horde.slowed_until[rows] = paces[rows], fight.tick + BEAT


def _land_shots(fight: CombatStep) -> None:
    state = fight.world.state
    landing = [shot for shot in state.shots if shot.lands_at <= fight.tick]
    if not landing:
        return
    state.shots = [shot for shot in state.shots if shot.lands_at > fight.tick]
    for name, attack in ATTACKS.items():
        if shots := [shot for shot in landing if shot.attack == name]:
            attack.land(fight, shots)


def _burn(fight: CombatStep) -> None:
    """Burns ignore armour."""
    horde, posts = fight.horde, fight.world.posts
    rows = (horde.burn > 0).nonzero()[0]
    if not len(rows):
        return
    damage = horde.burn[rows] * (1 + horde.mark[rows]) * (BEAT * TICK)
    fatal = damage >= horde.health[rows] - ROUNDING
    for row, amount in zip(rows[fatal].tolist(), damage[fatal].tolist(), strict=True):
        fight.hurt(row, amount, posts.get(horde.burnt_by.item(row)))
    rows, damage = rows[~fatal], damage[~fatal]
    horde.health[rows] -= damage
    dealt = np.bincount(horde.burnt_by[rows], damage)
    burners = (dealt > 0).nonzero()[0]
    for tower_id, amount in zip(burners.tolist(), dealt[burners].tolist(), strict=True):
        if post := posts.get(tower_id):
            post.tower.damage += amount
    horde.burn[rows[horde.burns_until[rows] <= fight.tick]] = 0


def _burst(fight: CombatStep) -> None:
    """With the relics for it, the dead hurt or slow those near. Those killed so burst in turn."""
    world, horde, rules = fight.world, fight.horde, fight.world.rules.hits
    fire, frost = world.total("fire_burst"), world.total("frost_burst")
    for dead in fight.dead if fire or frost else ():
        burning, slowed = fire and horde.burn.item(dead) > 0, frost and horde.pace.item(dead) < 1
        if not (burning or slowed):
            continue
        place = fight.places.item(dead)
        _, near, _ = fight.living_within([place], [rules.burst_radius], [BURIED])
        burner = world.posts.get(horde.burnt_by.item(dead))
        for row in sorted(near.tolist()):
            if slowed:
                hits.slow(world, row, horde.pace.item(dead), frost)
            if burning:
                fight.hurt(row, fire * horde.full_health.item(dead), burner)
        world.events.append(
            Burst(as_point(place), rules.burst_radius, "fire" if burning else "frost")
        )


def _use_abilities(fight: CombatStep) -> list[enemies.Arrival]:
    """Each ability's timer runs from the moment that its enemy appeared."""
    horde, kinds = fight.horde, fight.world.enemy_kinds
    summoned = []
    for kind in np.bincount(horde.kind).nonzero()[0].tolist():
        abilities: dict[str, Ability] = kinds[kind].abilities
        for name, ability in abilities.items():
            if not ability.every_seconds:
                continue
            rows = ((horde.kind == kind) & (horde.health > 0)).nonzero()[0]
            ages, period = fight.tick - horde.born_at[rows], ticks(ability.every_seconds)
            if len(due := rows[(ages >= period) & (ages % period < ABILITY_TICKS)]):
                summoned += ability.use(fight, due, name)
    return summoned
