"""The vocabulary in which upgrades, relics, branches and ranks say what they do.

A share of 0.25 means a quarter more.
"""

from typing import Literal, get_args

RunEffect = Literal[
    "starting_gold",
    "lives",
    "gold",  # share of bounties
    "enemy_speed",
    "piece_cooldown",
    "level_cost",  # share of the price of tower levels, branches and stars
    "mine_haul",  # ore added to each haul
    "deal_rate",  # share of rare tiles
    "relic_choices",
    "lives_per_siege",
    "siege_bonus",
    "siege_health",
    "siege_speed",
    "siege_count",
    "tunnel_depth",  # share of a tunnel's distance from the castle
    "armour",
    "fire_burst",  # share of a burning enemy's full health that its death deals to those near
    "frost_burst",  # seconds for which a slowed enemy's death slows those near
]
StatEffect = Literal[
    "damage",
    "attack_speed",
    "range",
    "radius",
    "duration",  # share of the length of burns, slows and marks
    "projectiles",
    "falloff",  # added to the damage that a bounce or an extra shot keeps
    "reaches_buried",
    "stun_proof",
    "leaders_first",
]
HitEffect = Literal[
    "vs_slowed",
    "vs_burning",
    "vs_slowed_and_burning",
    "vs_flying",
    "vs_unhurt",
    "vs_leaders",
    "per_ore_carried",
    "per_life_lost",
    "critical",  # share added to every few hits
    "pierces",  # armour does not count
    "breaks_armour",  # share of the armour that each hit removes for good
    "finishes",  # share of full health under which a hit kills
    "chills",  # share of speed that a hit takes for a moment
    "ignites",  # share of a hit that then burns each second
    "marks",  # share added to all damage that the enemy takes for a moment
    "bounty",
]
Effect = Literal[RunEffect, StatEffect, HitEffect]
HIT_EFFECTS: frozenset[Effect] = frozenset(get_args(HitEffect))

Site = Literal["energized", "high", "hairpin", "junction", "home", "mine", "mixed", "twins"]
"""Where a tower may stand. The last two are about the other towers on its tile."""
