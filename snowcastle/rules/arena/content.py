"""The tables that an arena is played with, in art pixels, seconds and radians."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from snowcastle.rules.arena.enemy_kinds import EnemyKind


@dataclass(frozen=True, slots=True)
class Weapon:
    damage: float
    cooldown: float
    speed: float
    reach: float
    snow_cost: int = 0
    balls: int = 1
    fan: float = 0.0
    """The angle between the outermost balls of one shot."""
    wobble: float = 0.0
    """The most that a ball strays to either side."""
    pierce: int = 0
    """How many enemies a ball passes through."""
    splash: float = 0.0
    """The radius within which other enemies are hurt too."""
    splash_share: float = 0.5
    knockback: float = 60.0
    """The speed given to an enemy of mass 1."""
    chill_seconds: float = 0.0
    """How long an enemy that is hit walks slowly."""
    ball_radius: float = 3.0
    arc: float = 8.0
    overhead: bool = False
    """It touches nothing on its way, and splashes where it lands."""
    hits_flyers: bool = False
    hits_burrowers: bool = False
    """It is aimed at mounds, and its splash throws what is under them out of the ground."""
    pierces_armour: bool = False
    """Shields and armour stop none of it."""
    sprite: str = ""
    """In place of a snowball. Its frames point all round. It may have a `_heavy` or `_frost`."""
    sound: str = ""
    scatters: str = ""
    """A picture that flies out as far as the splash."""
    burst_sound: str = "splat"


@dataclass(frozen=True, slots=True)
class HeroRules:
    health: float = 100.0
    speed: float = 95.0
    radius: float = 7.0
    mass: float = 2.0
    laden_speed: float = 0.65
    """The share of speed left while digging, carrying or pushing."""
    mercy_seconds: float = 0.0
    """After a blow, no other lands for this long."""
    slide_speed: float = 230.0
    slide_seconds: float = 0.35
    slide_cooldown: float = 1.0
    empty_weapon: str | None = None
    """What is thrown when there is too little snow for the weapon in hand."""
    down_weapon: str | None = None
    """What a hero at 0 health can still throw."""


@dataclass(frozen=True, slots=True)
class MovementRules:
    grip: float = 900.0
    """How quickly a walker gains or loses speed, in pixels a second squared."""
    ice_grip: float = 110.0
    chilled_speed: float = 0.55
    hurried_speed: float = 1.45
    fleeing_speed: float = 1.4
    flinch_seconds: float = 0.4
    steady_seconds: float = 1.5
    """After a status, an enemy is immune for this long plus its wind-up, at the least."""
    pushed_share: float = 0.3
    """In the long run, pushes cost an enemy no more than this share of its time."""
    most_cover: float | None = None
    """With this share of the field under enemies, or a pile where they spawn, newcomers wait."""
    stride_seconds: float = 0.25
    """How long a walking enemy holds its course. Slow enemies can decide less often."""
    wall_detour: float = 7.0
    """How many cells an enemy walks out of its way rather than break through a structure."""


@dataclass(frozen=True, slots=True)
class ArenaContent:
    heroes: HeroRules
    weapons: dict[str, Weapon]
    enemies: dict[str, EnemyKind] = field(default_factory=dict)
    movement: MovementRules = MovementRules()

    def with_enemies(self, kinds: Mapping[str, EnemyKind]) -> "ArenaContent":
        return replace(self, enemies={**self.enemies, **kinds})

    def named_enemies(self) -> list[str]:
        """Those that abilities call for."""
        abilities = [each for kind in self.enemies.values() for each in kind.all_abilities]
        return [name for each in abilities for name in each.named_enemies()]
