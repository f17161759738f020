"""The ways that a tower can attack, by the name that its table gives."""

from snowcastle.rules.defender.attacks import arrow, flame, lightning, pellets, pulse, shell
from snowcastle.rules.defender.attacks.base import Attack

ATTACKS: dict[str, Attack] = {
    "arrow": arrow.ATTACK,
    "pellets": pellets.ATTACK,
    "shell": shell.ATTACK,
    "flame": flame.ATTACK,
    "pulse": pulse.ATTACK,
    "lightning": lightning.ATTACK,
}
