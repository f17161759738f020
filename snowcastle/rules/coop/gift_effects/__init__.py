"""One module for each thing that a gift can do. Importing it here lets a table name it."""

from snowcastle.rules.coop.gift_effects import (  # noqa: F401
    absorb,
    armed_rooms,
    blast,
    buff,
    cheer_towers,
    chill,
    frost_spread,
    heal,
    interest,
    load_towers,
    mend,
    pay,
    room_bonus,
    second_bounty,
    snowball_ring,
    tether,
)
