"""What sets one Lane Wars bot apart from another: how it divides its gold, and how it fights.

A bot's cover is how many times over it could deal the next wave's health before the wave after.
Walking and wasted damage mean that it takes about 2 to keep a hearth untouched.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    name: str
    invests_until: float = 540.0
    """Seconds into the match. Until then it buys biters, and afterwards spitters."""
    investing_cover: float = 1.6
    cover: float = 1.6
    """It buys firepower whenever it has less."""
    repairs_below: float = 0.6
    """The share of the hearth's health."""
    armour_lag: int = 2
    """How many tiers its armour may trail its weapon."""
    gadgets: bool = False
    sends: bool = True
    whims: float = 0.0
    """The chance that it buys whatever catches its eye."""
    reaction_ticks: int = 15
    wariness: float = 1.0
    """The share of an enemy's sight that it keeps clear of."""


PLANS = {
    plan.name: plan
    for plan in (
        Plan(name="novice", invests_until=300, whims=0.4, reaction_ticks=36, wariness=0.4),
        Plan(name="skilled", investing_cover=1.5, repairs_below=0.7, gadgets=True),
        Plan(name="greedy", investing_cover=1.1),
        Plan(name="safe", investing_cover=2.6, cover=2.6, repairs_below=0.8, armour_lag=1),
        Plan(name="rusher", invests_until=0, cover=1.3),
    )
}
