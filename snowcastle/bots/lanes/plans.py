"""What sets one Lane Wars bot apart from another: how it divides its gold, and how it fights."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    name: str
    invests_until: int = 18
    """Until this wave it buys biters for their income, and afterwards whatever hurts most."""
    investing_load: float = 0.68
    load: float = 0.55
    """It buys firepower whenever the forecast's load is higher."""
    repairs_below: float = 0.6
    """The share of the hearth's health."""
    hits_to_bear: float = 2.0
    """It buys armour until it can take this many of the next wave's hardest hits."""
    gadgets: bool = False
    sends: bool = True
    sends_biters: bool = True
    aims: bool = True
    answers: bool = True
    """It picks its weapon against the rival's army, and its creeps against the rival."""
    whims: float = 0.0
    """The chance that it buys whatever catches its eye."""
    reaction_ticks: int = 18
    dodging: float = 0.55
    """The chance that it notices a lob or an icicle. From a half up, it also leaves a blizzard."""
    frontmost: float = 0.0
    """The y beyond which it does not go."""
    stays_at_stalls: bool = False


_SKILLED = Plan(
    name="skilled",
    investing_load=0.7,
    load=0.55,
    repairs_below=0.7,
    gadgets=True,
    reaction_ticks=12,
    dodging=0.8,
)

PLANS = {
    plan.name: plan
    for plan in (
        Plan(
            name="novice",
            invests_until=14,
            investing_load=0.42,
            load=0.42,
            whims=0.15,
            reaction_ticks=30,
            dodging=0.2,
            aims=False,
            frontmost=90,
        ),
        _SKILLED,
        Plan(name="greedy", investing_load=1.0, hits_to_bear=1.2),
        Plan(name="safe", investing_load=0.54, load=0.48, repairs_below=0.8, hits_to_bear=2.5),
        Plan(name="rusher", invests_until=0, load=0.65, sends_biters=False),
        replace(_SKILLED, name="statue", stays_at_stalls=True),
    )
}
