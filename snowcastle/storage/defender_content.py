"""Reads Tower Defender's tables, and checks that the names they use exist."""

import functools
from pathlib import Path

from snowcastle.rules.defender.content import (
    Content,
    EnemyKind,
    Objective,
    Piece,
    Rules,
    TowerKind,
    Upgrade,
)
from snowcastle.storage.files import load, require_known
from snowcastle.storage.paths import CONTENT


@functools.cache
def load_content(folder: Path = CONTENT / "defender") -> Content:
    content = Content(
        rules=load(Rules, folder / "rules.toml"),
        pieces=load(dict[str, Piece], folder / "pieces.toml"),
        towers=load(dict[str, TowerKind], folder / "towers.toml"),
        enemies=load(dict[str, EnemyKind], folder / "enemies.toml"),
        shop=load(dict[str, Upgrade], folder / "shop.toml"),
        lab=load(dict[str, Upgrade], folder / "lab.toml"),
        objectives=load(dict[str, Objective], folder / "objectives.toml"),
    )
    rules = content.rules
    called = [rules.boss, rules.lure.enemy, rules.camp.enemy, rules.continuous.enemy]
    carried = [kind.cargo.enemy for kind in content.enemies.values() if kind.cargo]
    unlocked = [upgrade.unlocks for upgrade in content.lab.values() if upgrade.unlocks]
    require_known(folder / "rules.toml", "enemy", called, content.enemies)
    require_known(folder / "rules.toml", "piece", rules.starting_pieces, content.pieces)
    require_known(folder / "enemies.toml", "enemy", carried, content.enemies)
    require_known(folder / "lab.toml", "tower", unlocked, content.towers)
    return content
