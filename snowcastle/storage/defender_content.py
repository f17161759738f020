"""Reads Tower Defender's tables, and checks that the names they use exist."""

import functools
from pathlib import Path

from snowcastle.rules.defender.abilities import ABILITIES
from snowcastle.rules.defender.attacks import ATTACKS
from snowcastle.rules.defender.content import (
    Content,
    EnemyKind,
    Objective,
    Piece,
    Rules,
    TowerKind,
    Upgrade,
)
from snowcastle.storage.codec import BadData, decode
from snowcastle.storage.files import UnusableFile, load, require_known
from snowcastle.storage.paths import CONTENT


@functools.cache
def load_content(folder: Path = CONTENT / "defender") -> Content:
    content = Content(
        rules=load(Rules, folder / "rules.toml"),
        pieces=load(dict[str, Piece], folder / "pieces.toml"),
        towers=load(dict[str, TowerKind], folder / "towers.toml"),
        enemies=_load_enemies(folder / "enemies.toml"),
        shop=load(dict[str, Upgrade], folder / "shop.toml"),
        lab=load(dict[str, Upgrade], folder / "lab.toml"),
        objectives=load(dict[str, Objective], folder / "objectives.toml"),
    )
    rules = content.rules
    called = [rules.boss, rules.lure.enemy, rules.camp.enemy, rules.continuous.enemy]
    carried = [
        name
        for kind in content.enemies.values()
        for ability in kind.abilities.values()
        for name in ability.enemies_named
    ]
    unlocked = [upgrade.unlocks for upgrade in content.lab.values() if upgrade.unlocks]
    require_known(folder / "rules.toml", "enemy", called, content.enemies)
    require_known(folder / "rules.toml", "piece", rules.starting_pieces, content.pieces)
    require_known(folder / "enemies.toml", "enemy", carried, content.enemies)
    require_known(folder / "lab.toml", "tower", unlocked, content.towers)
    attacks = [kind.attack for kind in content.towers.values()]
    require_known(folder / "towers.toml", "attack", attacks, ATTACKS)
    return content


def _load_enemies(path: Path) -> dict[str, EnemyKind]:
    kinds = load(dict[str, EnemyKind], path)
    for enemy, kind in kinds.items():
        require_known(path, "ability", kind.abilities, ABILITIES)
        for name, table in kind.abilities.items():
            try:
                kind.abilities[name] = decode(ABILITIES[name], table)
            except BadData as error:
                raise UnusableFile(path, f"{enemy}.abilities.{name}: {error}") from None
    return kinds
