"""One module for each rule that a gift can add. Importing it here lets a table name it."""

from snowcastle.rules.coop.gift_effects import (  # noqa: F401
    frost_spread,
    healing_together,
    hug_blast,
    kill_reward,
    slide_blast,
    thorns,
    toss_healing,
)
