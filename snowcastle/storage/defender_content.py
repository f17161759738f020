"""Reads Tower Defender's tables, and checks that the names they use exist."""

import functools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from snowcastle.rules.defender.abilities import ABILITIES
from snowcastle.rules.defender.attacks import ATTACKS
from snowcastle.rules.defender.content import (
    Blueprint,
    Content,
    EnemyKind,
    Objective,
    Piece,
    Rank,
    Relic,
    Rules,
    Terrain,
    TowerKind,
    Upgrade,
)
from snowcastle.rules.defender.siege_content import SiegeKind
from snowcastle.storage.codec import BadData, decode
from snowcastle.storage.files import UnusableFile, load, require_known
from snowcastle.storage.paths import CONTENT


@dataclass(frozen=True)
class _Ranks:
    ranks: list[Rank]


@functools.cache
def load_content(folder: Path = CONTENT / "defender") -> Content:
    content = Content(
        rules=load(Rules, folder / "rules.toml"),
        pieces=load(dict[str, Piece], folder / "pieces.toml"),
        rare_pieces=load(dict[str, Piece], folder / "rare_pieces.toml"),
        terrain=load(dict[str, Terrain], folder / "terrain.toml"),
        towers=load(dict[str, TowerKind], folder / "towers.toml"),
        branches=load(dict[str, TowerKind], folder / "branches.toml"),
        enemies=_load_enemies(folder / "enemies.toml"),
        shop=load(dict[str, Upgrade], folder / "shop.toml"),
        lab=load(dict[str, Upgrade], folder / "lab.toml"),
        blueprints=load(dict[str, Blueprint], folder / "blueprints.toml"),
        objectives=load(dict[str, Objective], folder / "objectives.toml"),
        sieges=load(dict[str, SiegeKind], folder / "sieges.toml"),
        relics=load(dict[str, Relic], folder / "relics.toml"),
        ranks=load(_Ranks, folder / "ranks.toml").ranks,
    )
    for file, what, names, known in _references(content):
        require_known(folder / f"{file}.toml", what, filter(None, names), known)
    return content


def _references(content: Content) -> Iterator[tuple[str, str, Iterable[str | None], Iterable[str]]]:
    """Each file's names of other things: what they name, and the names that exist."""
    rules, enemies = content.rules, content.enemies
    broods = (rules.lure, rules.camp, rules.war_camp.raid, rules.continuous)
    yield "rules", "enemy", [brood.enemy for brood in broods], enemies
    yield (
        "rules",
        "enemy",
        [*(zone.boss for zone in rules.zones), *rules.battlefield.finale],
        enemies,
    )
    yield "rules", "piece", rules.starting_pieces, content.pieces
    yield "lab", "tower", [upgrade.unlocks for upgrade in content.lab.values()], content.towers
    yield "towers", "attack", [kind.attack for kind in content.towers.values()], ATTACKS
    for branch in content.branches.values():
        yield "branches", "attack", [branch.attack], ATTACKS
        yield "branches", "tower", [branch.branch_of], content.towers
    for kind in enemies.values():
        yield "enemies", "enemy", [kind.counts_as], enemies
        for ability in kind.abilities.values():
            yield "enemies", "enemy", ability.enemies_named, enemies
            yield "enemies", "attack", ability.immune_to, content.attack_bits
    for siege in content.sieges.values():
        yield "sieges", "enemy", siege.enemies, enemies
    for relic in content.relics.values():
        yield "relics", "attack", [*relic.attacks, *relic.needs, *relic.acts_as], ATTACKS
    for blueprint in content.blueprints.values():
        yield "blueprints", "relic", blueprint.relics, content.relics
        yield "blueprints", "piece", blueprint.pieces, content.rare_pieces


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
