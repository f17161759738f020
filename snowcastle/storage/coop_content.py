"""Loads the co-op tables, and checks that every name in one is a row of another."""

import dataclasses
import functools

from snowcastle.rules.arena import abilities as abilities  # registers them
from snowcastle.rules.arena.content import ArenaContent
from snowcastle.rules.coop import gift_effects, job_actions, pet_tricks, roles  # noqa: F401 (registers them)
from snowcastle.rules.coop.bot_plans import BotPlans
from snowcastle.rules.coop.content import CoopContent, CoopEnemyKind, Job, Rules
from snowcastle.rules.coop.gift_kinds import Perk
from snowcastle.rules.coop.home.tables import HomeTables
from snowcastle.rules.coop.maps import MapPlan
from snowcastle.rules.coop.shop_items import BuildingKind, Shop
from snowcastle.rules.coop.towers import attacks  # noqa: F401
from snowcastle.rules.coop.toys import mechanisms  # noqa: F401
from snowcastle.rules.coop.toys.kind import ToyKind
from snowcastle.storage.files import load, require_known
from snowcastle.storage.paths import CONTENT

_FOLDER = CONTENT / "coop"


@functools.cache
def load_content() -> CoopContent:
    enemies = load(dict[str, CoopEnemyKind], _FOLDER / "enemies.toml")
    buildings = load(dict[str, BuildingKind], _FOLDER / "buildings.toml")
    content = CoopContent(
        arena=load(ArenaContent, _FOLDER / "arena.toml").with_enemies(enemies),
        enemies=enemies,
        shop=dataclasses.replace(load(Shop, _FOLDER / "shop.toml"), buildings=buildings),
        jobs=load(dict[str, Job], _FOLDER / "jobs.toml"),
        bots=load(BotPlans, _FOLDER / "bots.toml"),
        perks=load(dict[str, Perk], _FOLDER / "perks.toml"),
        rules=load(Rules, _FOLDER / "rules.toml"),
        maps={path.stem: load(MapPlan, path) for path in sorted(_FOLDER.glob("maps/*.toml"))},
        toys=load(dict[str, ToyKind], _FOLDER / "toys.toml"),
        home=load(HomeTables, _FOLDER / "home.toml"),
    )
    arena = content.arena
    spare = [name for name in (arena.heroes.empty_weapon, arena.heroes.down_weapon) if name]
    fired = [*content.shop.weapons, *spare]
    for tower in filter(None, (kind.tower for kind in buildings.values())):
        fired += [tower.ridden, tower.loaded, tower.automatic]
    require_known(_FOLDER / "arena.toml", "weapon", fired, arena.weapons)
    called = [*arena.named_enemies(), content.rules.rescue.thief]
    require_known(_FOLDER / "enemies.toml", "enemy", called, content.enemies)
    pets = [name for job in content.jobs.values() for name in job.pets]
    require_known(_FOLDER / "jobs.toml", "pet", pets, content.shop.pets)
    require_known(_FOLDER / "bots.toml", "wish", content.bots.named(), content.shop.offerable())
    require_known(_FOLDER / "home.toml", "enemy", [content.home.nights.saboteur], content.enemies)
    perks, groups = content.perks.values(), [kind.group or "" for kind in buildings.values()]
    halves = [name for perk in perks for name in perk.halves or ()]
    require_known(_FOLDER / "perks.toml", "gift", halves, content.perks)
    things = [*content.shop.offerable(), *groups, "pets", "toys", *content.jobs, *enemies]
    require_known(_FOLDER / "perks.toml", "need", [x for perk in perks for x in perk.needs], things)
    return content
