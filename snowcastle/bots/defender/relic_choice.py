"""Picks the relic that seems to add most to the towers that stand."""

from snowcastle.bots.defender.investments import damage_rate
from snowcastle.rules.defender.content import Relic
from snowcastle.rules.defender.effects import Effect
from snowcastle.rules.defender.world import DefenderWorld

_WORTH: dict[Effect, float] = {
    "damage": 1,
    "attack_speed": 1,
    "range": 0.6,
    "radius": 0.5,
    "duration": 0.1,
    "projectiles": 0.3,
    "falloff": 2,
    "vs_slowed": 0.7,
    "vs_burning": 0.6,
    "vs_slowed_and_burning": 0.4,
    "vs_flying": 0.2,
    "vs_unhurt": 0.16,
    "vs_leaders": 0.15,
    "critical": 0.2,
    "pierces": 0.1,
    "finishes": 1.1,
    "chills": 0.8,
    "ignites": 0.6,
    "marks": 2.5,
    "fire_burst": 1.3,
    "frost_burst": 0.02,
    "per_ore_carried": 30,
    "per_life_lost": 2,
    "gold": 0.5,
    "level_cost": -0.55,
    "lives": 0.02,
    "siege_health": -1,
    "mine_haul": 0.15,
}
"""Roughly the share of all damage that one unit of each effect is worth."""
_AT_SITE = {"mixed": 0.8, "twins": 0.2, "home": 0.25}
_AT_OTHER_SITES = 0.15


def best_relic(world: DefenderWorld) -> str:
    return max(world.state.offer, key=lambda name: _worth(world, world.content.relics[name]))


def _worth(world: DefenderWorld, relic: Relic) -> float:
    worth = sum(_WORTH.get(effect, 0) * amount for effect, amount in relic.effects.items())
    if relic.site:
        return worth * _AT_SITE.get(relic.site, _AT_OTHER_SITES)
    if not relic.attacks:
        return worth
    rates = [(post.stats.kind.attack, damage_rate(post.stats)) for post in world.posts.values()]
    own = sum(rate for attack, rate in rates if attack in relic.attacks)
    return worth * own / (1 + sum(rate for _, rate in rates))
