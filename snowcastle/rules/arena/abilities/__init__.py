"""One module for each ability. Importing it here lets an enemy's table name it."""

from snowcastle.rules.arena.abilities import (  # noqa: F401
    dive,
    fly,
    heal,
    hunt,
    lob,
    sabotage,
    shield,
    smash,
    stand,
    summon,
)
