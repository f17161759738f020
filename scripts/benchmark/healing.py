"""No side could last long under these loads, so the scenes mend them."""

from snowcastle.rules.arena.state import Enemy, Hero, Structure


def keep_alive(*fighters: Enemy | Hero | Structure) -> None:
    """Never to the full, so that their cracks and health bars are still drawn."""
    for fighter in fighters:
        fighter.health = max(fighter.health, fighter.max_health * 0.6)
