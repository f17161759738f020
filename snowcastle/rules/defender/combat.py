"""One beat of the fight: fires burn, shots land, towers shoot, and the dead are paid for."""

import numpy as np

from snowcastle.rules.defender import enemies
from snowcastle.rules.defender.attacks import ATTACKS
from snowcastle.rules.defender.combat_step import BEAT, LAST_GASP, CombatStep
from snowcastle.rules.defender.firing import fire_towers
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.rules.engine.game import TICK


def fight(world: DefenderWorld) -> None:
    state = world.state
    if not (len(state.horde) or state.shots or len(state.fires)):
        return
    fight = CombatStep(world)
    _thaw(fight)
    _burn(fight)
    _land_shots(fight)
    for attack in ATTACKS.values():
        if attack.linger:
            attack.linger(fight)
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
    for name, attack in ATTACKS.items():
        if shots := [shot for shot in landing if shot.attack == name]:
            attack.land(fight, shots)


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
