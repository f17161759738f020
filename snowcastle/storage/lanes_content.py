"""Loads the Lane Wars tables, and checks that every name in one is a row of another."""

import functools
from pathlib import Path

from snowcastle.rules.arena import abilities as abilities  # registers them
from snowcastle.rules.arena.content import ArenaContent
from snowcastle.rules.lanes import market
from snowcastle.rules.lanes.content import Blows, CreepOffer, Items, LanesContent, Rules, Tomes
from snowcastle.rules.lanes.strip import Strip
from snowcastle.storage.files import load, require_known
from snowcastle.storage.paths import CONTENT


@functools.cache
def load_content(folder: Path = CONTENT / "lanes") -> LanesContent:
    enemies = load(dict[str, CreepOffer], folder / "creeps.toml")
    content = LanesContent(
        arena=load(ArenaContent, folder / "arena.toml").with_enemies(enemies),
        strip=load(Strip, folder / "strip.toml"),
        rules=load(Rules, folder / "rules.toml"),
        creeps=enemies,
        items=load(Items, folder / "items.toml"),
        tomes=load(Tomes, folder / "tomes.toml"),
        blows=load(Blows, folder / "blows.toml"),
    )
    arena, rules = content.arena, content.rules
    require_known(folder / "items.toml", "weapon", content.items.weapons, arena.weapons)
    require_known(folder / "rules.toml", "creep", [rules.warm_up.dummy], arena.enemies)
    require_known(folder / "rules.toml", "weapon", [rules.harmless_weapon], arena.weapons)
    require_known(folder / "creeps.toml", "creep", arena.named_enemies(), arena.enemies)
    answers = [name for creep in enemies.values() for name in (*creep.answers, *creep.weak_to)]
    require_known(folder / "creeps.toml", "item", answers, market.stock(content, "items"))
    return content
