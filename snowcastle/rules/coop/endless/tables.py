"""The [endless] table of rules.toml."""

from dataclasses import dataclass
from typing import Literal

from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop.shop_items import Group, ShopItem

Prize = Literal["coins", "snow", "rare_gifts", "upgrade", "towers", "rooms"]
"""The last two are the plans of one piece from that page of the shop."""
Stat = Literal["tower_damage", "hero_damage", "enemy_damage"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Upgrade(ShopItem):
    stat: Stat
    factor: float
    """Each level multiplies the stat by this."""
    dearer_by: int
    most_coins: int
    """The price stops here, so that the next level is never out of reach."""


@dataclass(frozen=True, slots=True)
class Signpost:
    """One of the two ways to the next wave."""

    title: str
    at: Point
    budget: float
    """Multiplies the wave's."""
    prizes: tuple[Prize, ...]
    """One that is listed twice is twice as likely."""


@dataclass(frozen=True, slots=True)
class EndlessRules:
    first_budget: float
    budget_per_wave: float
    most_budget: float
    toughness_per_wave: float
    dealt_toughness_per_wave: float
    dealt_strength_per_wave: float
    subwave_shares: tuple[float, ...]
    kinds_per_wave: int
    kinds_per_subwave: int
    boss_every: int
    spawn_seconds: float
    max_wait_seconds: float
    grace_seconds: float
    hand: dict[Group, int]
    staples: tuple[str, ...]
    """A hand always has one of these."""
    prize_amounts: dict[Prize, tuple[int, int]]
    """To begin with, and more for each wave."""
    signpost_reach: float
    signposts: tuple[Signpost, Signpost]
    upgrades: dict[str, Upgrade]
