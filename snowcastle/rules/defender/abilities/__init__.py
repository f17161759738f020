"""What enemies can do besides walking, by the name that their table gives."""

from snowcastle.rules.defender.abilities.base import Ability
from snowcastle.rules.defender.abilities.cargo import Cargo

ABILITIES: dict[str, type[Ability]] = {
    "cargo": Cargo,
}
