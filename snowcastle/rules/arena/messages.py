"""The one command that an arena obeys, and the events that it reports."""

from dataclasses import dataclass

from snowcastle.rules.arena.state import HeroInput


@dataclass(frozen=True, slots=True)
class Steer:
    seat: int
    input: HeroInput


@dataclass(frozen=True, slots=True)
class Thrown:
    weapon: str
    x: float
    y: float
    angle: float
    seat: int | None = None


@dataclass(frozen=True, slots=True)
class Lobbed:
    id: int
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class SnowballBurst:
    """A ball is gone: it hit something or landed."""

    weapon: str
    x: float
    y: float
    height: float
    splash: float


@dataclass(frozen=True, slots=True)
class LobIntercepted:
    x: float
    y: float
    seat: int | None = None


@dataclass(frozen=True, slots=True)
class HeroSlid:
    seat: int


@dataclass(frozen=True, slots=True)
class HeroHurt:
    seat: int
    damage: float


@dataclass(frozen=True, slots=True)
class HeroDowned:
    seat: int


@dataclass(frozen=True, slots=True)
class EnemySpawned:
    id: int
    enemy: str
    health: float
    speed: float
    source: str


@dataclass(frozen=True, slots=True)
class EnemyHit:
    id: int
    x: float
    y: float
    damage: float
    cause: str
    """A weapon's name, "splash", or whatever the mode called its own blow."""
    shielded: bool = False
    seat: int | None = None
    frosted_by: int | None = None
    """Whose frost it wore when it was hit."""


@dataclass(frozen=True, slots=True)
class EnemyKilled:
    id: int
    enemy: str
    x: float
    y: float
    seat: int | None = None


@dataclass(frozen=True, slots=True)
class EnemyWoundUp:
    id: int
    enemy: str
    attack: str
    """One of "blow", "lob" and "spill"."""
    seconds: float


@dataclass(frozen=True, slots=True)
class EnemyStruck:
    id: int
    enemy: str
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class EnemySpilled:
    """Asks the mode to spawn an enemy that is born of another."""

    parent: int
    enemy: str
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class EnemyDived:
    id: int


@dataclass(frozen=True, slots=True)
class EnemyRose:
    id: int


@dataclass(frozen=True, slots=True)
class EnemyFled:
    id: int


@dataclass(frozen=True, slots=True)
class StructureHit:
    id: int
    kind: str
    x: float
    y: float
    damage: float


@dataclass(frozen=True, slots=True)
class StructureDestroyed:
    id: int
    kind: str
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class WrappingBegan:
    id: int


@dataclass(frozen=True, slots=True)
class StructureWrapped:
    id: int
    kind: str
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class EnemyActed:
    """A moment of an ability. The enemy's table gives the cue its sound and effect."""

    id: int
    enemy: str
    cue: str
    x: float
    y: float
    radius: float = 0.0


@dataclass(frozen=True, slots=True)
class PhaseBegan:
    id: int
    enemy: str
    phase: str


@dataclass(frozen=True, slots=True)
class EnemyStole:
    """Asks the mode to move up to this many coins into the enemy's `loot`."""

    id: int
    structure: int
    coins: int


@dataclass(frozen=True, slots=True)
class LootDropped:
    x: float
    y: float
    coins: int


@dataclass(frozen=True, slots=True)
class EnemyEscaped:
    """It has left the arena unbeaten."""

    id: int
    enemy: str
    x: float
    y: float
    loot: int
