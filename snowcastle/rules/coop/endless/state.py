"""What an endless run remembers besides."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from annotated_types import Interval

from snowcastle.rules.content_names import NameOf
from snowcastle.rules.coop.endless.tables import Prize
from snowcastle.rules.engine.waves import Wave

PlanName = Annotated[str, NameOf("structure")]
UpgradeName = Annotated[str, NameOf("endless upgrade")]
Side = Literal[0, 1]


@dataclass(frozen=True, slots=True)
class Reward:
    prize: Prize
    amount: Annotated[int, Interval(ge=0, le=1_000_000)] = 0
    plan: PlanName | None = None
    upgrade: UpgradeName | None = None


@dataclass(frozen=True, slots=True)
class WaveChoice:
    wave: Wave
    reward: Reward


@dataclass(slots=True)
class EndlessState:
    dealt: bool = False
    """It began with a dealt hand, and its enemies grow faster than a level's endless waves."""
    undealt: list[PlanName] = field(default_factory=list)
    """The towers and rooms that are still to be won."""
    levels: dict[UpgradeName, Annotated[int, Interval(ge=0, le=2000)]] = field(default_factory=dict)
    choices: tuple[WaveChoice, WaveChoice] | None = None
    """In a grace period, one for each signpost."""
    chosen: Side = 0
    reward: Reward | None = None
    """For clearing the running wave."""
