"""One module for each way that a toy can work. Importing it here lets a table name it."""

from snowcastle.rules.coop.toys.mechanisms import (  # noqa: F401
    avalanche,
    beacon,
    cracker,
    crane,
    drawbridge,
    lure_cart,
    mine_maker,
    outpost,
    sled,
    swinging_bell,
    thin_ice,
    train,
)
