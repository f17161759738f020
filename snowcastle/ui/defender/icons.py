"""Icons by name. Towers and enemies have theirs on their own sheets: a new one remakes just one."""

from snowcastle.rules.defender.content import Goal, Upgrade

_GOALS: dict[Goal, str] = {
    "seconds": "defender/clock",
    "ore": "defender/gems",
    "kills": "defender/heavy_caliber",
    "tiles": "defender/tile",
    "bosses": "defender_enemies/boss_icon",
}


def of_tower(kind: str) -> str:
    return f"defender_towers/{kind}_icon"


def of_enemy(name: str) -> str:
    return f"defender_enemies/{name}_icon"


def of_upgrade(name: str, upgrade: Upgrade) -> str:
    return of_tower(upgrade.unlocks) if upgrade.unlocks else f"defender/{name}"


def of_goal(goal: Goal) -> str:
    return _GOALS[goal]
