"""Loads the co-op tables, and checks that every name in one is a row of another."""

import functools

from snowcastle.rules.arena import abilities as abilities  # registers them
from snowcastle.rules.arena.content import ArenaContent
from snowcastle.rules.coop.cannons import AUTOMATIC, HEART_SHELL, MOUNTED
from snowcastle.rules.coop.content import CoopContent, CoopEnemyKind, Perk, Rules, Shop
from snowcastle.rules.coop.maps import MapPlan
from snowcastle.storage.files import load, require_known
from snowcastle.storage.paths import CONTENT

_FOLDER = CONTENT / "coop"


@functools.cache
def load_content() -> CoopContent:
    enemies = load(dict[str, CoopEnemyKind], _FOLDER / "enemies.toml")
    content = CoopContent(
        arena=load(ArenaContent, _FOLDER / "arena.toml").with_enemies(enemies),
        enemies=enemies,
        shop=load(Shop, _FOLDER / "shop.toml"),
        perks=load(dict[str, Perk], _FOLDER / "perks.toml"),
        rules=load(Rules, _FOLDER / "rules.toml"),
        maps={path.stem: load(MapPlan, path) for path in sorted(_FOLDER.glob("maps/*.toml"))},
    )
    arena = content.arena
    spare = [name for name in (arena.heroes.empty_weapon, arena.heroes.down_weapon) if name]
    fired = [*content.shop.weapons, *spare, MOUNTED, AUTOMATIC, HEART_SHELL]
    require_known(_FOLDER / "arena.toml", "weapon", fired, arena.weapons)
    called = [*arena.named_enemies(), content.rules.rescue.thief]
    require_known(_FOLDER / "enemies.toml", "enemy", called, content.enemies)
    return content
