"""Lightning that hops from enemy to enemy, weaker with each hop."""

from snowcastle.rules.defender.attacks.base import (
    Attack,
    Volleys,
)
from snowcastle.rules.defender.combat_step import CombatStep, ranked
from snowcastle.rules.defender.hexes import as_point
from snowcastle.rules.defender.messages import LightningStruck


def _strike(fight: CombatStep, volleys: Volleys) -> None:
    """All chains of lightning take each hop together, to the nearest enemy not yet in them."""
    growing = chains = [(post, rows[:1]) for post, rows in volleys]
    while growing := [(post, rows) for post, rows in growing if len(rows) < post.stats.count]:
        nearby = ranked(
            *fight.living_within(
                [fight.places.item(rows[-1]) for _, rows in growing],
                [post.stats.radius for post, _ in growing],
                [post.stats.blind_to for post, _ in growing],
            )
        )
        hopped = []
        for index, (post, rows) in enumerate(growing):
            if fresh := [row for row in nearby.get(index, ()) if row not in rows]:
                rows.append(fresh[0])
                hopped.append((post, rows))
        growing = hopped
    for post, rows in chains:
        for bounce, row in enumerate(rows):
            fight.hit(row, post.stats.damage * post.stats.falloff**bounce, post.tower.id)
        places = (post.point, *(as_point(fight.places.item(row)) for row in rows))
        ids = tuple(fight.horde.id.item(row) for row in rows)
        fight.world.events.append(LightningStruck(post.tower.id, places, ids))


ATTACK = Attack(_strike)
