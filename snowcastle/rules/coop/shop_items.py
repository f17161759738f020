"""The tables of what can be built and bought, in art pixels, seconds and radians."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from snowcastle.rules.arena.state import Boosts
from snowcastle.rules.arena.terrain import Cell
from snowcastle.rules.coop.plugins import Plugin, from_package

Modifier = Literal[
    "self_thaw",
    "cannon_haste",
    "extra_shells",
    "handiness",
    "patching",
    "pet_haste",
    "pockets",
    "room_income",
    "love_haste",
    "extra_gifts",
    "second_tricks",
    "last_upgrades",
    "radar",
    "ammo",
    "trap_damage",
    "toy_power",
    "job_haste",
    "room_haste",
    "climbing",
    "hearts",
]
"""A number that the rules look up. Gifts and jobs add to a player's, buildings to the castle's."""

Group = Literal["walls", "towers", "rooms", "traps"]
Preference = Literal["closest", "toughest", "flyers"]
AttackSettings = Annotated[Plugin, from_package("attacks")]


@dataclass(frozen=True, slots=True, kw_only=True)
class ShopItem:
    title: str
    blurb: str
    about: str = ""
    """Its figures in words. `{radius}` and the like quote the settings of its module."""
    lesson: str = ""
    """Shown when a level first offers it."""
    icon: str = ""
    sprite: str = ""
    sound: str = ""
    coins: int = 0
    snow: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Branch(ShopItem):
    """One of a tower's two last upgrades."""

    boosts: Boosts = field(default_factory=Boosts)
    attack: AttackSettings | None = None
    """In place of the tower's own."""
    prefers: Preference = "closest"
    scatters: str = ""
    """For a tower that fires no ball, this and `sound` replace its weapon's picture and sound."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TowerKind:
    attack: AttackSettings
    ridden: str
    loaded: str
    automatic: str
    """Weapons: for a rider, for a rider with a heart shell, and for when nobody rides it."""
    clockwork_coins: int
    blind_within: float = 0.0
    branches: dict[str, Branch] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class BuildingKind(ShopItem):
    group: Group | None = None
    """Its page of the shop. One with none is not for sale, and leaves no rubble."""
    health: float
    height: float = 0.0
    blocks: Literal["all", "creeps", "none"] = "all"
    limit: int | None = None
    dearer_by: int = 0
    """Coins that each one already built adds to the price of the next."""
    rebuild_snow: int = 2
    rebuild_seconds: float = 1.5
    in_rows: bool = False
    """The screen places it a line or a rectangle at a time."""
    replaceable: bool = False
    """Any other piece that encloses can be built in its place."""
    perch: bool = False
    """A tower can stand on it."""
    wrappable: bool = False
    bait: float = 0.0
    income: int = 0
    """Coins after each wave that it has worked all through."""
    modifiers: dict[Modifier, float] = field(default_factory=dict)
    tower: TowerKind | None = None
    role: Annotated[Plugin, from_package("roles")] | None = None
    effect: Literal["crumbs", "toss", "peal", "rocket"] = "crumbs"
    crumbs: tuple[str, ...] = ("snow", "frost", "mist")
    """What is seen when its role acts, and in which colours. `sound` is heard."""
    badge: str = ""
    """A small picture of what it gives."""

    @property
    def room(self) -> bool:
        return self.group == "rooms"

    @property
    def is_wall(self) -> bool:
        return self.group == "walls" and self.in_rows

    @property
    def is_gate(self) -> bool:
        return self.group == "walls" and self.blocks == "creeps"

    @property
    def size(self) -> int:
        """In cells, across and down."""
        return 2 if self.room else 1

    @property
    def encloses(self) -> bool:
        return self.group in ("walls", "towers")


@dataclass(frozen=True, slots=True, kw_only=True)
class KeepStage(ShopItem):
    health: float
    grounds: Cell
    """How many cells across and down from the centre can be built on."""
    most_walls: int
    """Without a limit, patient digging would pave the grounds with walls."""
    after_wave: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Shovel(ShopItem):
    snow_per_second: float
    pockets: int
    bonk: float = 0.0


@dataclass(frozen=True, slots=True, kw_only=True)
class PetTrick:
    title: str
    about: str
    sound: str
    scatters: str = ""
    """A picture that flies out round the pet."""
    reach: float
    cooldown: float
    effect: Annotated[Plugin, from_package("pet_tricks")]


@dataclass(frozen=True, slots=True, kw_only=True)
class PetKind(ShopItem):
    speed: float
    tricks: tuple[PetTrick, PetTrick]
    """The second needs a kennel."""


@dataclass(frozen=True, slots=True)
class Shop:
    keep: dict[str, KeepStage]
    clockwork: ShopItem
    """The words for the upgrade that makes a tower fire by itself. Each tower has its price."""
    weapons: dict[str, ShopItem]
    """The first is the one that every hero starts with."""
    shovels: dict[str, Shovel]
    """Like the keep's stages, they are bought in order, and a run starts with the first."""
    pets: dict[str, PetKind]
    buildings: dict[str, BuildingKind] = field(default_factory=dict)
    """From buildings.toml."""

    def offerable(self) -> list[str]:
        """The names that a level can list in its `offers`."""
        for_sale = [name for name, kind in self.buildings.items() if kind.group]
        return [*for_sale, *list(self.weapons)[1:], *list(self.shovels)[1:], *self.pets]
