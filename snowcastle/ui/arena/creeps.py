"""Draws the creeps, and announces their big attacks."""

import math
from collections.abc import Collection, Mapping

from snowcastle.rules.arena.content import ArenaContent, CreepKind, Shield
from snowcastle.rules.arena.state import ArenaState, Creep
from snowcastle.ui.arena import marks
from snowcastle.ui.kit.canvas import MARKS, OVERHEAD
from snowcastle.ui.kit.colours import CREAM, GOLD, ICE, MINT, RED, SNOW, WHITE, Colour, mix
from snowcastle.ui.kit.sprites import Frame, Sprites
from snowcastle.ui.kit.world import World

_HURT_SECONDS = 0.16
_BIG_WIND_UP_SECONDS = 0.8
_SMALLEST_WARNING = 14
# A creep keeps the way it is turned until it clearly heads the other way, or it would flicker.
_TURN = 0.2
_AWAY = -0.6
_VIEW_MARGIN = 90
_STAND_INS = {"tinker": "attack", "spill": "windup", "hidden": "idle", "dive": "hurt"}


def height_of(sprites: Sprites, kind: str) -> int:
    return sprites[f"foes/{kind}.idle"].frames[0].anchor_y


def is_big_attack(kind: CreepKind) -> bool:
    return kind.lob is None and (kind.slam_radius > 0 or kind.wind_up >= _BIG_WIND_UP_SECONDS)


class Creeps:
    def __init__(self, world: World, content: ArenaContent) -> None:
        self._world = world
        self._content = content
        self._mirrored: dict[int, bool] = {}

    def is_mirrored(self, creep_id: int) -> bool:
        return self._mirrored.get(creep_id, False)

    def draw(
        self, state: ArenaState, lag: float, colours: Mapping[int, Colour], laden: Collection[int]
    ) -> None:
        left, top, right, bottom = self._world.view
        turned, self._mirrored = self._mirrored, {}
        for creep in state.creeps.values():
            heading = math.cos(creep.facing)
            was = turned.get(creep.id, heading < 0)
            self._mirrored[creep.id] = heading < 0 if abs(heading) > _TURN else was
            in_view = (
                left - _VIEW_MARGIN < creep.x < right + _VIEW_MARGIN
                and top - _VIEW_MARGIN < creep.y < bottom + _VIEW_MARGIN
            )
            if in_view:
                self._draw(creep, state.now - lag, lag, colours, creep.id in laden)

    def frame_of(self, creep: Creep, now: float, laden: bool = False) -> Frame:
        spent, since_hit = now - creep.since, now - creep.hit_at
        stride = now + creep.id * 0.37
        if laden:
            return self._frame(creep, "carry", stride)
        match creep.doing:
            case "wind_up":
                winding = self._world.sprites[f"foes/{creep.kind}.windup"]
                return winding.at(winding.seconds * _progress(creep, now) * 1.25, loop=False)
            case "strike" if spent < self._world.sprites[f"foes/{creep.kind}.attack"].seconds:
                return self._frame(creep, "attack", spent, loop=False)
            case "spill":
                return self._frame(creep, "spill", spent)
            case "hide" if spent < 0.21:
                return self._frame(creep, "dive", spent, loop=False)
            case "hide":
                return self._frame(creep, "hidden", spent)
            case "frozen":
                return self._frame(creep, "hurt", 0)
            case "dazed" | "slip":
                return self._frame(creep, "hurt", spent)
            # A big creep under steady fire would otherwise never be seen to walk.
            case _ if since_hit < _HURT_SECONDS / self._content.creeps[creep.kind].mass ** 0.3:
                return self._frame(creep, "hurt", since_hit, loop=False)
            case "wrap":
                return self._frame(creep, "tinker", stride)
            case "flee":
                return self._frame(creep, "flee", stride * 1.3)
            case "walk":
                away = math.sin(creep.facing) < _AWAY
                return self._frame(creep, "move_up" if away else "move", stride)
        return self._frame(creep, "idle", stride)

    def _frame(self, creep: Creep, action: str, seconds: float, loop: bool = True) -> Frame:
        sprites, name = self._world.sprites, f"foes/{creep.kind}.{action}"
        if name not in sprites:
            name = f"foes/{creep.kind}.{_STAND_INS.get(action, 'move')}"
        return sprites[name].at(seconds, loop)

    def _draw(
        self, creep: Creep, now: float, lag: float, colours: Mapping[int, Colour], laden: bool
    ) -> None:
        world, kind = self._world, self._content.creeps[creep.kind]
        x, y = marks.place(creep, lag)
        height = height_of(world.sprites, creep.kind)
        if creep.veiled:
            _glinting_eyes(world, x, y - height * 0.55, now + creep.id)
            return
        frost = None
        if creep.frosted_by is not None and now < creep.frosted_until:
            frost = colours[creep.frosted_by]
        tint = mix(WHITE, frost, 0.55) if frost else WHITE
        if creep.doing == "frozen" or now < creep.chilled_until:
            tint = mix(tint, MINT, 0.8 if creep.doing == "frozen" else 0.35)
        announcing = creep.doing == "wind_up" and is_big_attack(kind)
        if announcing:
            _warn(world, creep, kind, now)
        tremble = round(math.sin(now * 60)) if announcing and _progress(creep, now) > 0.7 else 0
        world.sprite(
            self.frame_of(creep, now, laden),
            x + tremble,
            y,
            flip=self._mirrored[creep.id],
            tint=tint,
            flash=marks.flash(now - creep.hit_at) / kind.mass**0.3,
            glow=0 if creep.doing == "hide" else 0.75,
        )
        if creep.doing == "hide":
            return
        marks.shadow(world, x, y, max(6, height * 0.36))
        if kind.shield:
            _shield(world, creep, kind.shield, (x, y), kind.radius, now)
        top = y - height - 3
        if creep.health < creep.max_health and not kind.boss:
            width = max(12, height // 2)
            marks.health_bar(world, x, top, width, creep.health / creep.max_health, RED)
        if frost and creep.frosted_by is not None:
            flake = f"effects/frost.{creep.frosted_by % 2}"
            world.sprite(flake, x, top - 7, tint=frost, glow=1, depth=OVERHEAD)
            top -= 10
        self._draw_mood(creep, x, top, now, announcing)

    def _draw_mood(self, creep: Creep, x: float, top: float, now: float, announcing: bool) -> None:
        if announcing or creep.doing == "spill":
            marks.badge(self._world, "effects/danger", x, top - 16, now * 2)
        elif creep.exposure > 1:
            marks.badge(self._world, "effects/mark", x, top - 8, now)
        if creep.doing == "flee":
            marks.badge(self._world, "effects/sweat", x + 8, top + 6, now * 2)
        elif creep.doing == "dazed":
            marks.circling_stars(self._world, x, top + 4, now)


def _progress(creep: Creep, now: float) -> float:
    return min(1, (now - creep.since) / max(creep.until - creep.since, 0.01))


def _warn(world: World, creep: Creep, kind: CreepKind, now: float) -> None:
    """The ring is exactly what the blow will reach, and it fills until the blow lands."""
    if creep.blow_at is None:
        return
    radius, part = max(kind.slam_radius, _SMALLEST_WARNING), _progress(creep, now)
    world.oval(*creep.blow_at, radius, radius, RED, 0.16, depth=MARKS + 1)
    world.oval(*creep.blow_at, radius * part, radius * part, RED, 0.35, depth=MARKS + 1)
    rim = CREAM if part > 0.7 else RED
    world.ring(*creep.blow_at, radius, radius, rim, thickness=2, depth=MARKS + 2)


def _shield(
    world: World, creep: Creep, shield: Shield, at: tuple[float, float], radius: float, now: float
) -> None:
    """A peppermint on the guarded side, and a dotted arc that shows how far round it guards."""
    across, down = math.cos(creep.facing), math.sin(creep.facing)
    reach = radius + 12
    for step in range(-6, 7):
        angle = creep.facing + shield.half_angle * step / 6
        x, y = at[0] + math.cos(angle) * (reach + 6), at[1] + math.sin(angle) * reach * 0.75
        world.rect(x - 1, y - 1, 3, 2, GOLD if step % 2 else SNOW, depth=MARKS + 3)
    name = "shield_side" if abs(across) > 0.75 else "shield"
    x, y = at[0] + across * (reach + 2), at[1] + down * reach * 0.4
    hover = round(math.sin(now * 4)) - 3
    world.sprite(f"foes/{creep.kind}.{name}", x, y + hover, now, glow=1, depth=y)


def _glinting_eyes(world: World, x: float, y: float, seconds: float) -> None:
    if seconds % 2.4 < 1.1:
        for eye in (-3, 2):
            world.rect(x + eye, y, 2, 1, ICE, 0.7)
