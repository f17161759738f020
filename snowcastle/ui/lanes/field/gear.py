"""Shows on a hero what their player has bought."""

import math

from snowcastle.render.canvas import OVERHEAD
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.arena.state import Hero
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.lanes.content import Items, LanesContent
from snowcastle.rules.lanes.hero_stats import starting_kit
from snowcastle.rules.lanes.state import Kit
from snowcastle.ui.arena.hero_sprites import GUNS, view_of
from snowcastle.ui.lanes.field.scenery import IN_FRONT

# The arena draws a faint copy of each hero over everything, which would wash the gear out.
_OVER_THE_HERO = OVERHEAD - 0.5
_CHEST = 10
_RECOIL_SECONDS = 0.1


def weapon_poses(content: LanesContent) -> dict[str, str]:
    """The hero's animations for each weapon."""
    poses = {name: weapon.pose for name, weapon in content.items.weapons.items()}
    return poses | {content.rules.harmless_weapon: next(iter(poses.values()))}


def draw_gear(
    world: WorldCanvas, items: Items, hero: Hero, kit: Kit, at: Point, now: float
) -> None:
    if hero.activity in ("slide", "down"):
        return
    (x, y), plain, weapon = at, starting_kit(items), items.weapons[kit.weapon]
    view, mirrored = view_of(hero.facing)
    ahead = (-1 if mirrored else 1) * (view == "side")
    in_hand = y + IN_FRONT - 0.1 if view == "up" else _OVER_THE_HERO
    if kit.armour != plain.armour:
        worn = f"lanes/worn_armour.{kit.armour}"
        world.sprite(worn, x, y - _CHEST, flip=mirrored, glow=1, depth=_OVER_THE_HERO)
    if weapon.pose != kit.weapon:
        reach = (ahead or 1) * (6 if now - hero.threw_at < _RECOIL_SECONDS else 9)
        world.sprite(weapon.icon, x + reach, y - _CHEST + 3, flip=mirrored, glow=1, depth=in_hand)
    elif kit.mittens != plain.mittens and weapon.pose not in GUNS:
        mitten = f"lanes/worn_mittens.{kit.mittens}"
        for side in (ahead,) if ahead else (-1, 1):
            world.sprite(mitten, x + side * 8, y - 8, glow=1, depth=in_hand)
    loaded = [name for name, throws in kit.ammunition.items() if throws]
    for index, name in enumerate(loaded):
        turn = now * 3 + index * math.tau / len(loaded)
        spot = x + round(math.cos(turn) * 16), y - 14 + round(math.sin(turn) * 5)
        world.sprite(f"lanes/spare.{name}", *spot, glow=1, depth=y + IN_FRONT + math.sin(turn))
