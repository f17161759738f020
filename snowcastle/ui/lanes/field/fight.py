"""What the fight puts on a strip: the front, gold, a rival's blows, gift wrap and creeps' roles."""

import math

import numpy as np

from snowcastle.render import colours
from snowcastle.render.canvas import MARKS, OVERHEAD, Canvas, cached_draw
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.lanes.content import Blow, LanesContent
from snowcastle.rules.lanes.state import Hazard, Team
from snowcastle.rules.lanes.strip import Strip
from snowcastle.ui.arena.enemy_sprites import height_of
from snowcastle.ui.lanes.field.scenery import IN_FRONT

_PENNANT_ASIDE = 36
_PILE, _SACK = 6, 20
"""The least gold that is drawn as each."""
_HOP_SECONDS, _FADING_SECONDS = 0.35, 1.5
_DROP_HEIGHT, _DROP_SECONDS = 90, 0.3
_WARNING_HALF_WIDTH = 38


def draw_front(world: WorldCanvas, strip: Strip, seconds: float) -> None:
    """A row of gold pennants. Kills made beyond it charge a blow."""
    _draw_front_line(world, strip.lanes, strip.front_line, int(seconds * 3) % 2)


@cached_draw
def _draw_front_line(canvas: Canvas, lanes: tuple[float, ...], y: float, flutter: int) -> None:
    for middle in lanes:
        dots = [(middle + along, y - 1, 2, 1) for along in range(-31, 31, 5)]
        canvas.rects(dots, colours.GOLD, 0.8, depth=MARKS)
        for side in (-1, 1):
            frame = canvas.sprites["lanes/pennant"].frames[flutter]
            canvas.sprite(frame, middle + side * _PENNANT_ASIDE, y, flip=side > 0, glow=0.9)


def draw_coins(world: WorldCanvas, content: LanesContent, team: Team, now: float) -> None:
    """Each hops as it falls, and blinks before it melts."""
    for coin in team.coins:
        left = coin.melts_at - now
        age = content.rules.gold.melt_seconds - left
        hop = round(12 * math.sin(math.pi * age / _HOP_SECONDS)) if 0 < age < _HOP_SECONDS else 0
        size = (coin.gold >= _PILE) + (coin.gold >= _SACK)
        alpha = 0.35 if left < _FADING_SECONDS and int(left * 8) % 2 else 1
        x, y = round(coin.x), round(coin.y)
        picture = f"lanes/gold.{size}" if size else "effects/coin"
        world.sprite(picture, x, y - 4 - hop, now + x, alpha=alpha, glow=1, depth=y + IN_FRONT / 2)


def draw_wrapping(world: WorldCanvas, strip: Strip, team: Team) -> None:
    """The paper climbs a stall as it is wrapped, and comes down as it is unwrapped."""
    frame, stalls = world.sprites["lanes/stall_wrapped"].frames[0], team.stalls
    for name, (x, y) in strip.stalls.items():
        if height := round(frame.height * stalls[name].wrapping):
            crop = 0, frame.height - height, frame.width, height
            world.sprite(frame, x, y + 1, crop=crop, glow=0.9, depth=y + IN_FRONT + 0.5)


def draw_roles(world: WorldCanvas, content: LanesContent, team: Team, lag: float) -> None:
    """A cross over each healer, and the shield of a creep whose art has none."""
    kinds = content.arena.enemies
    healers = {
        name: height_of(world.sprites, name)
        for name, kind in kinds.items()
        if "supports" in kind.traits
    }
    cross = world.sprites["lanes/healer"].frames[0]
    shielded = {name for name, kind in kinds.items() if "shielded" in kind.traits}
    for enemy in team.arena.enemies.values():
        if enemy.kind in healers or enemy.kind in shielded:
            x, y = round(enemy.x - enemy.vx * lag), round(enemy.y - enemy.vy * lag)
            if enemy.kind in healers:
                top = y - healers[enemy.kind]
                world.sprite(cross, x + 11, top + 6, glow=1, depth=y + 0.5)
            else:
                across, down = math.cos(enemy.facing), math.sin(enemy.facing)
                spot = x + round(across * 18), y - 10 + round(down * 7)
                world.sprite("lanes/ice_shield", *spot, glow=1, depth=y + down)


def draw_hazard(world: WorldCanvas, content: LanesContent, hazard: Hazard, now: float) -> None:
    strip, blow = content.strip, content.blows.kinds[hazard.blow]
    if hazard.lane is None:
        _draw_impacts(world, hazard, blow, now)
        return
    x, top = strip.lanes[hazard.lane], strip.sentry_line
    strength = max(0, min(1, (now - hazard.starts_at) * 4, (hazard.ends_at - now) * 2))
    if now < hazard.starts_at:
        bottom = strip.field.bottom if blow.effect == "storm" else strip.hearth.top
        _draw_warning(world, x, top, bottom, now)
    elif blow.effect == "storm":
        world.sprite("lanes/storm", x, top - 4, now, alpha=0.75 * strength, glow=1, depth=OVERHEAD)
    else:
        world.sprite("lanes/ice_slide", x, top, now, alpha=0.85 * strength, glow=1, depth=MARKS)


def _draw_warning(world: WorldCanvas, x: float, top: float, bottom: float, now: float) -> None:
    left, width = x - _WARNING_HALF_WIDTH, 2 * _WARNING_HALF_WIDTH
    pulse = 0.2 + 0.08 * math.sin(now * 9)
    world.rect(left, top, width, bottom - top, colours.RED, pulse, depth=MARKS)
    ys = np.arange(top + int(now * 24) % 10, bottom - 6, 10)
    for edge in (left, left + width - 2):
        for ink, grown in ((colours.INK, 1), (colours.CORAL, 0)):
            dashes = [(edge - grown, y - grown, 2 + 2 * grown, 6 + 2 * grown) for y in ys]
            world.rects(dashes, ink, depth=MARKS + 1 - grown / 2)


def _draw_impacts(world: WorldCanvas, hazard: Hazard, blow: Blow, now: float) -> None:
    """The ring is what the icicle will hit, and it fills until the icicle lands."""
    for impact in hazard.impacts:
        x, y, left = round(impact.x), round(impact.y), max(0, impact.lands_at - now)
        filled = blow.radius * max(0, 1 - left / blow.fall_seconds)
        world.oval(x, y, filled, filled, colours.CRIMSON, 0.5, depth=MARKS + 1)
        world.ring(
            x, y, blow.radius + 1, blow.radius + 1, colours.INK, thickness=4, depth=MARKS + 2
        )
        world.ring(x, y, blow.radius, blow.radius, colours.CORAL, thickness=2, depth=MARKS + 3)
        if left < _DROP_SECONDS:
            height = round(_DROP_HEIGHT * left / _DROP_SECONDS)
            world.sprite("lanes/icicle", x, y - 8 - height, glow=1, depth=OVERHEAD)
