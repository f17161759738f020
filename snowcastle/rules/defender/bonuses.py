"""What upgrades, levels and Overcharge make of a tower. Levels of one add; sources multiply."""

from collections.abc import Mapping
from dataclasses import dataclass

from snowcastle.rules.defender.content import Boost, Content, Effect, TowerKind, Upgrade
from snowcastle.rules.defender.state import DefenderState


@dataclass(frozen=True, slots=True)
class TowerStats:
    kind: TowerKind
    damage: float
    range: float
    interval_seconds: float
    count: int
    effect_seconds: float
    overcharged: bool


def added(effect: Effect, table: Mapping[str, Upgrade], levels: Mapping[str, int]) -> float:
    return sum(
        upgrade.effects.get(effect, 0) * levels.get(name, 0) for name, upgrade in table.items()
    )


def factor(effect: Effect, content: Content, state: DefenderState) -> float:
    from_lab = added(effect, content.lab, state.lab)
    return (1 + from_lab) * (1 + added(effect, content.shop, state.upgrades))


def tower_stats(
    content: Content, state: DefenderState, name: str, level: int, overcharged: bool
) -> TowerStats:
    kind, rank = content.towers[name], content.rules.levels[level - 1]
    charge = content.rules.energy.overcharge if overcharged else Boost()
    power = rank.damage * charge.damage
    projectiles = round(added("projectiles", content.shop, state.upgrades))
    effect_seconds = kind.effect_seconds * (1 if kind.damage else power)
    return TowerStats(
        kind,
        damage=kind.damage * power * factor("damage", content, state),
        range=kind.range * rank.range * charge.range,
        interval_seconds=kind.interval_seconds / factor("attack_speed", content, state),
        count=kind.count + (0 if kind.seconds_per_projectile else projectiles),
        effect_seconds=effect_seconds + kind.seconds_per_projectile * projectiles,
        overcharged=overcharged,
    )
