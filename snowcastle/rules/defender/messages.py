"""Commands go into a step, and events come out. Places are (x, y) in units."""

from dataclasses import dataclass

from snowcastle.rules.defender.content import Ore
from snowcastle.rules.defender.hexes import Hex, Layout, Point
from snowcastle.rules.defender.state import Source, Targeting
from snowcastle.rules.engine.game import Outcome
from snowcastle.rules.refusal import Refusal


@dataclass(frozen=True, slots=True)
class PlacePiece:
    """Lays a piece, or replaces the one that is there."""

    piece: str
    at: Hex
    edges: Layout


@dataclass(frozen=True, slots=True)
class BuildTower:
    tower: str
    at: Hex
    slot: int


@dataclass(frozen=True, slots=True)
class SellTower:
    at: Hex
    slot: int


@dataclass(frozen=True, slots=True)
class UpgradeTower:
    at: Hex
    slot: int


@dataclass(frozen=True, slots=True)
class UpgradeAll:
    """Raises towers by one level each, cheapest first, while the gold lasts."""


@dataclass(frozen=True, slots=True)
class SetTargeting:
    at: Hex
    slot: int
    targeting: Targeting


@dataclass(frozen=True, slots=True)
class BuildMine:
    at: Hex


@dataclass(frozen=True, slots=True)
class PlaceLure:
    at: Hex


@dataclass(frozen=True, slots=True)
class Undo:
    """Takes back the last purchase in full, if no enemy has moved since."""


@dataclass(frozen=True, slots=True)
class BuyUpgrade:
    upgrade: str


@dataclass(frozen=True, slots=True)
class StartWave:
    """Ends Battlefield's build phase."""


@dataclass(frozen=True, slots=True)
class CloseShop:
    """Leaves Battlefield's shop for the next build phase."""


@dataclass(frozen=True, slots=True)
class Leave:
    """Escape in Continuous, Exit Run in Battlefield: ends the run and keeps its ore."""


@dataclass(frozen=True, slots=True)
class OpenEscape:
    """The cheat that opens the escape at once."""


@dataclass(frozen=True, slots=True)
class SkipGuide:
    pass


@dataclass(frozen=True, slots=True)
class Hold:
    """The step obeys its other commands but plays no tick. This is building while paused."""


Command = (
    PlacePiece
    | BuildTower
    | SellTower
    | UpgradeTower
    | UpgradeAll
    | SetTargeting
    | BuildMine
    | PlaceLure
    | Undo
    | BuyUpgrade
    | StartWave
    | CloseShop
    | Leave
    | OpenEscape
    | SkipGuide
    | Hold
)

# Events. The schedule's WaveStarted, SubwaveStarted and WaveCleared are passed on as well.


@dataclass(frozen=True, slots=True)
class Refused:
    reason: Refusal


@dataclass(frozen=True, slots=True)
class PiecePlaced:
    piece: str
    at: Hex
    replaced: bool
    refund: int


@dataclass(frozen=True, slots=True)
class ZoneEntered:
    """Its boss comes with the next wave."""

    zone: int


@dataclass(frozen=True, slots=True)
class TowerBuilt:
    id: int
    tower: str
    place: Point
    overcharged: bool


@dataclass(frozen=True, slots=True)
class TowerSold:
    id: int
    tower: str
    place: Point
    gold: int


@dataclass(frozen=True, slots=True)
class TowerUpgraded:
    id: int
    place: Point
    level: int


@dataclass(frozen=True, slots=True)
class MineBuilt:
    at: Hex
    ore: Ore


@dataclass(frozen=True, slots=True)
class LurePlaced:
    at: Hex


@dataclass(frozen=True, slots=True)
class LureSpent:
    at: Hex


@dataclass(frozen=True, slots=True)
class Undone:
    what: str
    at: Hex
    gold: int


@dataclass(frozen=True, slots=True)
class UpgradeBought:
    upgrade: str
    level: int


@dataclass(frozen=True, slots=True)
class EnemySpawned:
    id: int
    enemy: str
    health: float
    speed: float
    source: Source
    place: Point


@dataclass(frozen=True, slots=True)
class EnemyKilled:
    id: int
    enemy: str
    place: Point
    gold: int


@dataclass(frozen=True, slots=True)
class CastleHit:
    id: int
    enemy: str
    lives: int


@dataclass(frozen=True, slots=True)
class TowerFired:
    id: int
    tower: str
    attack: str
    place: Point
    facing: float
    range: float


@dataclass(frozen=True, slots=True)
class ShotLanded:
    attack: str
    place: Point
    radius: float
    hits: int


@dataclass(frozen=True, slots=True)
class LightningStruck:
    tower: int
    places: tuple[Point, ...]
    """The tower, then each enemy in the chain."""
    enemies: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class OreGained:
    """From a mine or a slain boss."""

    ore: Ore
    amount: int
    place: Point


@dataclass(frozen=True, slots=True)
class TilesEnergized:
    tiles: tuple[Hex, ...]


@dataclass(frozen=True, slots=True)
class BonusPaid:
    wave: int
    gold: int


@dataclass(frozen=True, slots=True)
class ShopOpened:
    pass


@dataclass(frozen=True, slots=True)
class BuildPhaseStarted:
    pass


@dataclass(frozen=True, slots=True)
class VictoryWon:
    """Battlefield's last wave is cleared. The run goes on until the player leaves."""


@dataclass(frozen=True, slots=True)
class ObjectiveMet:
    objective: str


@dataclass(frozen=True, slots=True)
class EscapeOpened:
    pass


@dataclass(frozen=True, slots=True)
class GuideEnded:
    pass


@dataclass(frozen=True, slots=True)
class RunEnded:
    outcome: Outcome
