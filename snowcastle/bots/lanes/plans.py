"""What sets one Lane Wars bot apart from another: how it divides its gold, and how it fights."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Plan:
    name: str
    cover: float
    """It buys firepower until it could deal the next wave's health this many times in a wave."""
    spitters_from: float
    """Seconds into the match. Until then it invests in biters."""
    repairs_below: float
    """The share of the hearth's health."""
    armour_lag: int = 2
    """How many tiers its armour may trail its weapon."""
    gadgets: bool = False
    sends: bool = True
    whims: float = 0.0
    """The chance that it buys whatever catches its eye."""
    reaction_ticks: int = 15
    wariness: float = 1.0
    """The share of a creep's sight that it keeps clear of."""


_NEVER = 1e9

PLANS = {
    plan.name: plan
    for plan in (
        Plan("novice", 1.2, 300, repairs_below=0.4, whims=0.4, reaction_ticks=36, wariness=0.4),
        Plan("skilled", 1.6, 480, repairs_below=0.7, gadgets=True),
        Plan("greedy", 1.0, 600, repairs_below=0.3, armour_lag=3),
        Plan("safe", 3.0, 600, repairs_below=0.9, armour_lag=1),
        Plan("rusher", 1.5, 0, repairs_below=0.3, armour_lag=3),
    )
}
