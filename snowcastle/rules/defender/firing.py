"""Towers choosing their targets, firing and reloading."""

import cmath
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from snowcastle.rules.defender.attacks import ATTACKS
from snowcastle.rules.defender.bonuses import FLYING
from snowcastle.rules.defender.combat_step import BEAT, CombatStep, ranked
from snowcastle.rules.defender.messages import TowerFired
from snowcastle.rules.defender.state import TARGETINGS
from snowcastle.rules.defender.world import Post
from snowcastle.rules.engine.game import TICK

_FLYERS_FIRST, _LEADERS_FIRST = 1e12, 2e12
_ROUNDING = 1e-6


def fire_towers(fight: CombatStep) -> None:
    now = fight.tick + _ROUNDING
    ready = [post for post in fight.world.posts.values() if post.tower.ready_at <= now]
    volleys = defaultdict(list)
    for index, rows in _sightings(fight, ready).items():
        post = ready[index]
        _reload(fight, post, rows[0])
        volleys[post.stats.kind.attack].append((post, rows))
    for name, attack in ATTACKS.items():
        if name in volleys:
            attack.fire(fight, volleys[name])


def _sightings(fight: CombatStep, posts: Sequence[Post]) -> dict[int, list[int]]:
    """For each post with enemies in range, their rows in the order that it would shoot them."""
    if not posts:
        return {}
    circles, rows, distances = fight.living_within(
        [post.place for post in posts],
        [post.stats.range for post in posts],
        [post.stats.blind_to for post in posts],
    )
    if not len(rows):
        return {}
    horde = fight.horde
    to_go = fight.world.board.roads.to_castle(horde.lane[rows], horde.left[rows])
    orders = np.array([TARGETINGS.index(post.tower.targeting) for post in posts])
    scores = orders[circles].choose([to_go, -to_go, distances, -horde.health[rows]])
    scores -= _FLYERS_FIRST * (fight.hidden_by[rows] & FLYING)
    if any(hunters := [post.stats.leaders_first for post in posts]):
        scores -= _LEADERS_FIRST * (
            np.array(hunters)[circles] & fight.world.leads[horde.kind[rows]]
        )
    return ranked(circles, rows, scores)


def _reload(fight: CombatStep, post: Post, row: int) -> None:
    tower, stats = post.tower, post.stats
    # A busy tower carries the part of a beat that it waited, so that its rate is exact.
    busy = tower.ready_at > fight.tick - BEAT + _ROUNDING
    tower.ready_at = (tower.ready_at if busy else fight.tick) + stats.interval_seconds / TICK
    tower.fired_at = fight.tick
    tower.facing = cmath.phase(fight.places.item(row) - post.place)
    fight.world.events.append(
        TowerFired(tower.id, tower.kind, stats.kind.attack, post.point, tower.facing, stats.range)
    )
