"""The sprites of the content's rows. A row's art goes by its id, unless it names another's."""

from snowcastle.rules.defender.content import Content, Goal

_GOALS: dict[Goal, str] = {
    "seconds": "defender/clock",
    "ore": "defender/gems",
    "kills": "defender/heavy_caliber",
    "tiles": "defender/tile",
}


def enemy_art(content: Content, name: str) -> str:
    return f"defender_enemies/{content.enemies[name].sprite or name}"


def tower_art(content: Content, name: str) -> str:
    """Of a tower or a branch."""
    if name in content.branches:
        return f"defender_branches/{content.branches[name].sprite or name}"
    return f"defender_towers/{content.towers[name].sprite or name}"


def of_tower(content: Content, name: str) -> str:
    return f"{tower_art(content, name)}_icon"


def of_enemy(content: Content, name: str) -> str:
    return f"{enemy_art(content, name)}_icon"


def of_relic(content: Content, name: str) -> str:
    return f"defender_relics/{content.relics[name].sprite or name}"


def of_terrain(content: Content, name: str) -> str:
    return f"defender_tiles/{content.terrain[name].sprite or name}_icon"


def of_piece(content: Content, name: str) -> str:
    return f"defender/piece_{''.join(map(str, content.all_pieces[name].edges))}"


def of_rare_piece(content: Content, name: str) -> str:
    return f"defender_tiles/{content.rare_pieces[name].sprite or name}_icon"


def of_upgrade(content: Content, name: str) -> str:
    """Of the shop, the Lab or the blueprints."""
    if name in content.blueprints:
        return f"defender_relics/{content.blueprints[name].sprite or name}"
    upgrade = (content.shop | content.lab)[name]
    if upgrade.unlocks:
        return of_tower(content, upgrade.unlocks)
    return f"defender/{upgrade.sprite or name}"


def of_goal(content: Content, goal: Goal) -> str:
    if goal == "bosses":
        return of_enemy(content, next(name for name, kind in content.enemies.items() if kind.boss))
    return _GOALS[goal]
