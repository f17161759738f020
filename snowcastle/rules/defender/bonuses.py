"""What upgrades, relics, levels and the ground make of a tower.

Levels of one upgrade add up. Different sources multiply.
"""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from snowcastle.rules.defender.content import Boost, Content, TowerKind, Upgrade
from snowcastle.rules.defender.effects import HIT_EFFECTS, Effect, Site
from snowcastle.rules.defender.state import DefenderState

FLYING, BURIED = 1, 2
"""Bits for what hides an enemy from a tower. Each attack has a higher bit, for wards against it."""

Effects = Mapping[Effect, float]


@dataclass(frozen=True, slots=True)
class Footing:
    """What a tower gets from where it stands."""

    sites: frozenset[Site] = frozenset()
    boosts: tuple[Boost, ...] = ()


@dataclass(frozen=True, slots=True)
class TowerStats:
    kind: TowerKind
    """Its branch, once it has one."""
    damage: float
    range: float
    interval_seconds: float
    count: int
    effect_seconds: float
    overcharged: bool
    radius: float
    falloff: float
    duration: float
    """Multiplies the length of what its hits leave on an enemy."""
    blind_to: int
    stun_proof: bool
    leaders_first: bool
    hit_effects: Effects


def added(effect: Effect, table: Mapping[str, Upgrade], levels: Mapping[str, int]) -> float:
    return sum(
        upgrade.effects.get(effect, 0) * levels.get(name, 0) for name, upgrade in table.items()
    )


def run_effects(content: Content, state: DefenderState) -> list[Effects]:
    """One entry for each source that applies everywhere."""
    relics = [content.relics[name] for name in state.relics]
    return [
        _summed(content.lab, state.lab),
        _summed(content.shop, state.upgrades),
        *(rank.effects for rank in content.ranks[: state.rank + 1]),
        *(relic.effects for relic in relics if not (relic.attacks or relic.site)),
    ]


def factor(effect: Effect, sources: Iterable[Effects]) -> float:
    return math.prod(1 + source.get(effect, 0) for source in sources)


def total(effect: Effect, sources: Iterable[Effects]) -> float:
    return sum(source.get(effect, 0) for source in sources)


def tower_stats(
    content: Content, state: DefenderState, name: str, level: int, stars: int, footing: Footing
) -> TowerStats:
    """`name` is a tower's, or a branch's."""
    kind, rules = content.all_towers[name], content.rules
    sources = [
        *run_effects(content, state),
        kind.effects,
        *_own_relics(content, state, kind, footing),
    ]
    boosts = (rules.levels[level - 1], *footing.boosts)
    power = math.prod(boost.damage for boost in boosts) * (1 + rules.stars.damage * stars)
    reach = kind.range * math.prod(boost.range for boost in boosts) * factor("range", sources)
    projectiles, duration = round(total("projectiles", sources)), factor("duration", sources)
    effect_seconds = kind.effect_seconds * (1 if kind.damage else power) * duration
    blind_to = content.attack_bits[kind.attack] | (0 if kind.hits_flyers else FLYING)
    hit_effects = {effect for source in sources for effect in source if effect in HIT_EFFECTS}
    return TowerStats(
        kind,
        damage=kind.damage * power * factor("damage", sources),
        range=min(rules.longest_range, reach),
        interval_seconds=kind.interval_seconds / factor("attack_speed", sources),
        count=kind.count + (0 if kind.seconds_per_projectile else projectiles),
        effect_seconds=effect_seconds + kind.seconds_per_projectile * projectiles,
        overcharged="energized" in footing.sites,
        radius=kind.radius * factor("radius", sources),
        falloff=min(1, kind.falloff + total("falloff", sources)),
        duration=duration,
        blind_to=blind_to | (0 if total("reaches_buried", sources) else BURIED),
        stun_proof=total("stun_proof", sources) > 0,
        leaders_first=total("leaders_first", sources) > 0,
        hit_effects={effect: total(effect, sources) for effect in sorted(hit_effects)},
    )


def _summed(table: Mapping[str, Upgrade], levels: Mapping[str, int]) -> Effects:
    effects = {effect for name in levels if name in table for effect in table[name].effects}
    return {effect: added(effect, table, levels) for effect in effects}


def _own_relics(
    content: Content, state: DefenderState, kind: TowerKind, footing: Footing
) -> Iterator[Effects]:
    """Those that only some towers get. A branch keeps the relics of the tower that it grew from."""
    attack = content.towers[kind.branch_of].attack if kind.branch_of else kind.attack
    for relic in map(content.relics.__getitem__, state.relics):
        if attack in relic.attacks or relic.site in footing.sites:
            yield relic.effects
