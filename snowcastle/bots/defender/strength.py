"""A player's rule of thumb: the damage that the towers deal against the health that is coming."""

from dataclasses import dataclass

from snowcastle.rules.defender import forecast
from snowcastle.rules.defender.bonuses import TowerStats
from snowcastle.rules.defender.world import DefenderWorld

_BATTLE_SECONDS = 10
"""Roughly how long a Battlefield wave keeps one tower busy, plus half a second a wave."""


@dataclass(frozen=True)
class Strength:
    """Damage over health: 1 is just enough."""

    air: float
    overall: float

    @property
    def least(self) -> float:
        return min(self.air, self.overall)


def damage_rate(stats: TowerStats) -> float:
    return stats.damage / stats.interval_seconds * stats.kind.usual_hits


def strength(world: DefenderWorld) -> Strength:
    preview = forecast.next_wave(world)
    flying = total = 0.0
    for group in preview.incoming:
        kind = world.content.enemies[group.build.enemy]
        health = group.build.health * group.count
        total += health * (1.75 if "cargo" in kind.abilities else 1)
        flying += health * kind.flies
    if world.continuous:
        air_seconds = seconds = world.rules.continuous.pulse_seconds
    else:
        seconds = _BATTLE_SECONDS + preview.wave / 2
        air_seconds = seconds / 2
    towers = [post.stats for post in world.posts.values()]
    anti_air = sum(damage_rate(stats) for stats in towers if stats.kind.hits_flyers)
    return Strength(
        air=anti_air * air_seconds / flying if flying else 10,
        overall=sum(map(damage_rate, towers)) * seconds / total,
    )
