"""What enemies can do besides walking, by the name that their table gives."""

from snowcastle.rules.defender.abilities import (
    armour,
    blink,
    burrow,
    cargo,
    enrage,
    heal,
    shortcut,
    split,
    stun,
    summon,
    ward,
)
from snowcastle.rules.defender.abilities.base import Ability

ABILITIES: dict[str, type[Ability]] = {
    "armour": armour.Armour,
    "blink": blink.Blink,
    "burrow": burrow.Burrow,
    "cargo": cargo.Cargo,
    "enrage": enrage.Enrage,
    "heal": heal.Heal,
    "shortcut": shortcut.Shortcut,
    "split": split.Split,
    "stun": stun.Stun,
    "summon": summon.Summon,
    "ward": ward.Ward,
}
