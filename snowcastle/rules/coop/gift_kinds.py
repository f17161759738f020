"""A row of perks.toml, and which gifts the pair holds."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal

from snowcastle.rules.arena.state import Boosts
from snowcastle.rules.coop.plugins import Plugin, from_package
from snowcastle.rules.coop.shop_items import Modifier

Rarity = Literal["common", "rare", "duo"]
Condition = Literal[
    "together", "walking", "in_courtyard", "breached", "using_job", "frozen", "working", "in_wave"
]
"""Checked on every beat."""
Moment = Literal[
    "throw",
    "kill",
    "hurt",
    "hug",
    "toss",
    "shatter",
    "heartburst",
    "job",
    "climb",
    "ride_shot",
    "dismount",
    "load",
    "tower_shot",
    "tower_hit",
    "wall_hit",
    "wall_falls",
    "mend",
    "rebuild",
    "wrapped",
    "trap",
    "room_used",
    "pet_trick",
    "toy",
    "wave_cleared",
]
Trigger = Literal[Condition, Moment]


@dataclass(frozen=True, slots=True, kw_only=True)
class Perk:
    title: str
    blurb: str
    about: str = ""
    """Its effect in figures. `{damage}` and the like quote the effect's settings."""
    stacks: int = 1
    """How many can be held. One that does not stack is rare."""
    halves: tuple[str, str] | None = None
    """A duo gift is dealt once each hero holds one of these, and both then hold it."""
    shared: bool = False
    """It works for the castle, whoever holds it, so the pair's stacks count together."""
    needs: tuple[str, ...] = ()
    """Any one of: a thing on offer, a page of the shop, "pets", "toys", a job or an enemy."""
    boosts: Boosts = field(default_factory=Boosts)
    tower_boosts: Boosts | None = None
    modifiers: dict[Modifier, float] = field(default_factory=dict)
    on: Trigger
    """When its effect goes off. With no effect, when the screen shows it at work."""
    cooldown: float = 0.0
    effect: Annotated[Plugin, from_package("gift_effects")] | None = None
    sound: str = "gift_chime"

    @property
    def rarity(self) -> Rarity:
        return "duo" if self.halves else "common" if self.stacks > 1 else "rare"


@dataclass(frozen=True, slots=True)
class GiftRules:
    weights: dict[Rarity, float]
    """How likely each is to be dealt."""
    held_weight: float
    half_weight: float
    """They multiply it for a gift that would stack, and for the missing half of a duo."""
    reminder_seconds: float
    """Between two showings of a gift that has no effect of its own."""


@dataclass(frozen=True, slots=True)
class HeldGift:
    name: str
    perk: Perk
    seat: int
    stacks: int


class Holdings:
    """The pair's gifts, sorted for quick look-ups. Make a new one after a change."""

    def __init__(self, perks: Mapping[str, Perk], names: Sequence[Sequence[str]]) -> None:
        self.names = [list(each) for each in names]
        self.by_trigger: dict[Trigger, list[HeldGift]] = defaultdict(list)
        self.tower_boosts: list[Boosts] = []
        self._counts = [Counter(each) for each in names]
        self._perks = perks
        for seat, counts in enumerate(self._counts):
            for name in counts:
                perk = perks[name]
                if perk.shared and seat and self._counts[0][name]:
                    continue
                held = HeldGift(name, perk, seat, self.stacks(seat, name))
                self.by_trigger[perk.on].append(held)
                if perk.tower_boosts:
                    self.tower_boosts += [perk.tower_boosts] * held.stacks

    def stacks(self, seat: int, name: str) -> int:
        """How many count for this hero."""
        perk = self._perks[name]
        if perk.shared and not perk.halves:
            return sum(counts[name] for counts in self._counts)
        return self._counts[seat][name]

    def holds(self, seat: int, name: str) -> bool:
        return name in self._counts[seat]
