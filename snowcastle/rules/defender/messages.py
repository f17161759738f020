"""Commands go into a step, and events come out. Places are (x, y) in units."""

from dataclasses import dataclass
from typing import Literal

from snowcastle.rules.defender.content import Ore
from snowcastle.rules.defender.hexes import Hex, Layout, Point
from snowcastle.rules.defender.state import Plan, Source, Targeting
from snowcastle.rules.engine.game import Outcome
from snowcastle.rules.refusal import Refusal


@dataclass(frozen=True, slots=True)
class PlacePiece:
    """Lays a piece, or replaces the one that is there."""

    piece: str
    at: Hex
    edges: Layout
    player: int = 0


@dataclass(frozen=True, slots=True)
class BuildTower:
    tower: str
    at: Hex
    slot: int
    player: int = 0


@dataclass(frozen=True, slots=True)
class SellTower:
    at: Hex
    slot: int


@dataclass(frozen=True, slots=True)
class UpgradeTower:
    """A level, or a star once it has branched."""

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
    player: int = 0


@dataclass(frozen=True, slots=True)
class PlaceLure:
    at: Hex
    player: int = 0


@dataclass(frozen=True, slots=True)
class Undo:
    """Takes back that player's last purchase in full, if no enemy has moved since."""

    player: int = 0


@dataclass(frozen=True, slots=True)
class BuyUpgrade:
    upgrade: str


@dataclass(frozen=True, slots=True)
class StartWave:
    """Ends Battlefield's build phase."""

    player: int = 0


@dataclass(frozen=True, slots=True)
class CloseShop:
    """Leaves Battlefield's shop for the next build phase."""


@dataclass(frozen=True, slots=True)
class Leave:
    """Escape in Continuous, Exit Run in Battlefield: ends the run and keeps its ore."""

    player: int = 0


@dataclass(frozen=True, slots=True)
class OpenEscape:
    """The cheat that opens the escape at once."""


@dataclass(frozen=True, slots=True)
class SkipGuide:
    pass


@dataclass(frozen=True, slots=True)
class Hold:
    """The step obeys its other commands but plays no tick. This is building while paused."""


@dataclass(frozen=True, slots=True)
class PlaceStamp:
    """A piece with towers on it: all of it, or nothing."""

    piece: str
    at: Hex
    edges: Layout
    towers: tuple[str, ...]
    player: int = 0


@dataclass(frozen=True, slots=True)
class ChooseBranch:
    at: Hex
    slot: int
    branch: str


@dataclass(frozen=True, slots=True)
class ChooseRelic:
    relic: str


@dataclass(frozen=True, slots=True)
class SetPlayers:
    count: int


@dataclass(frozen=True, slots=True)
class Veto:
    """Calls off the wave or the escape that a player has proposed."""

    player: int = 0


@dataclass(frozen=True, slots=True)
class Ping:
    at: Hex
    player: int = 0


Command = (
    PlacePiece
    | PlaceStamp
    | ChooseBranch
    | ChooseRelic
    | SetPlayers
    | Veto
    | Ping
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
    kind: str
    """Its row in the table. It differs from `enemy` for the bosses."""


@dataclass(frozen=True, slots=True)
class EnemyKilled:
    id: int
    enemy: str
    place: Point
    gold: int
    kind: str


@dataclass(frozen=True, slots=True)
class CastleHit:
    id: int
    enemy: str
    lives: int
    kind: str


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


@dataclass(frozen=True, slots=True)
class TowerBranched:
    id: int
    branch: str
    place: Point


@dataclass(frozen=True, slots=True)
class AbilityUsed:
    id: int
    kind: str
    ability: str
    place: Point
    targets: tuple[Point, ...]
    """Those healed, the towers stunned, or where it reappears."""
    radius: float


@dataclass(frozen=True, slots=True)
class Burst:
    place: Point
    radius: float
    effect: Literal["fire", "frost"]


@dataclass(frozen=True, slots=True)
class EnemiesTurned:
    count: int
    charging: int
    """Those of them that had been turned before, and now cut across to the castle."""


@dataclass(frozen=True, slots=True)
class SiegeAnnounced:
    number: int
    name: str
    places: tuple[Hex, ...]
    breach: Literal["tunnel", "gate"] | None = None


@dataclass(frozen=True, slots=True)
class GateOpened:
    edge: int
    tiles: tuple[Hex, ...]


@dataclass(frozen=True, slots=True)
class SiegeStarted:
    number: int
    name: str


@dataclass(frozen=True, slots=True)
class SiegeSurvived:
    number: int
    bonus: int
    """All the ore that the sieges so far add to an escape."""


@dataclass(frozen=True, slots=True)
class FinaleStarted:
    pass


@dataclass(frozen=True, slots=True)
class CampMatured:
    at: Hex


@dataclass(frozen=True, slots=True)
class RuinReached:
    at: Hex


@dataclass(frozen=True, slots=True)
class RelicsOffered:
    relics: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class RelicChosen:
    relic: str


@dataclass(frozen=True, slots=True)
class PieceDealt:
    piece: str


@dataclass(frozen=True, slots=True)
class Proposed:
    what: Plan
    player: int


@dataclass(frozen=True, slots=True)
class Vetoed:
    what: Plan
    player: int


@dataclass(frozen=True, slots=True)
class Pinged:
    at: Hex
    player: int
