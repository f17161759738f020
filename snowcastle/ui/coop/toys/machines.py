"""Draws the toys that stay where they are."""

import math
import random

from snowcastle.render import colours
from snowcastle.render.canvas import MARKS, OVERHEAD
from snowcastle.rules.arena.terrain import CELL, Box
from snowcastle.rules.coop.toys import base
from snowcastle.rules.coop.toys.mechanisms.avalanche import Avalanche
from snowcastle.rules.coop.toys.mechanisms.beacon import Beacon
from snowcastle.rules.coop.toys.mechanisms.cracker import Cracker
from snowcastle.rules.coop.toys.mechanisms.drawbridge import Drawbridge
from snowcastle.rules.coop.toys.mechanisms.outpost import Outpost
from snowcastle.rules.coop.toys.mechanisms.swinging_bell import SwingingBell
from snowcastle.rules.coop.toys.mechanisms.thin_ice import ThinIce
from snowcastle.ui.coop.toys.toy_canvas import ToyCanvas

_ROPE = (colours.CREAM, colours.AMBER)
_WATER, _PLANKS, _PLANK_EDGE = (44, 53, 118), ((201, 138, 94), (156, 90, 66)), (66, 35, 58)
_PLANK = 6
_BLAST_SECONDS, _FALL_SECONDS, _LOWERING_SECONDS = 0.5, 0.4, 0.3
_BELL_HEIGHT = 38


def thin_ice(canvas: ToyCanvas, rule: ThinIce) -> None:
    toy, (x, y) = canvas.toy, canvas.place(0)
    left = toy.until - canvas.now
    canvas.part("sheet", (x, y), 4 if left > 0 else math.ceil(toy.charge * 3), depth=MARKS - 2)
    if not canvas.is_ready:
        canvas.part("hole", (x, y), depth=MARKS - 1, alpha=min(1, (toy.ready_at - canvas.now) / 3))
    elif left > 0:
        size, part = rule.radius, left / rule.seconds
        canvas.world.ring(x, y, size, size, colours.GOLD, thickness=2, part=part, depth=MARKS)
    canvas.part("sign", (x + rule.radius * 0.8, y - rule.radius * 0.7))


def cracker(canvas: ToyCanvas, rule: Cracker) -> None:
    toy, ends = canvas.toy, (canvas.place(0), canvas.place(1))
    (x, y), (far_x, far_y) = rule.line(toy)
    for end in ends:
        canvas.beam((x, y), end, _ROPE, MARKS + 1)
        canvas.part("ring", end, depth=MARKS + 2)
    lies = "across" if abs(ends[0][0] - x) > abs(ends[0][1] - y) else "down"
    shudder = math.sin(canvas.now * 50) * toy.charge * 2
    canvas.part(lies, (x + shudder, y), int(not canvas.is_ready), depth=MARKS + 3)
    along = complex(far_x - x, far_y - y)
    aside = along / max(1, abs(along)) * 1j * rule.half_width
    if canvas.attended and canvas.is_ready:
        corners = (aside, aside + along, along - aside, -aside)
        canvas.outline([(x + each.real, y + each.imag) for each in corners])
    if (share := (canvas.now - toy.fired_at) / _BLAST_SECONDS) < 1:
        for number in range(28):
            spot = along * toy.power * max(0, share - number % 4 * 0.07) + aside * (number / 14 - 1)
            name = "effects/puff_big" if number % 3 == 0 else "effects/sparkle"
            tint = (colours.PINK, colours.GOLD, colours.MINT, colours.SNOW)[number % 4]
            at = round(x + spot.real), round(y + spot.imag - 8)
            canvas.world.sprite(name, *at, share * 0.3, tint=tint, glow=1, depth=OVERHEAD)


def drawbridge(canvas: ToyCanvas, rule: Drawbridge) -> None:
    toy, deck = canvas.toy, rule.deck(canvas.game.arena.terrain, canvas.toy)
    lowering = 1 - (canvas.now - toy.until) / _LOWERING_SECONDS if toy.until else 0
    raised = 1 if toy.structure is not None else max(toy.charge * 0.25, min(1, lowering))
    (x, y), (near_x, near_y) = deck.middle, Box(*canvas.place(0), *canvas.place(1)).middle
    across = abs(near_x - x) > abs(near_y - y)
    if raised > 0:
        _draw_leaf(
            canvas, deck, across, 1 if (near_x < x if across else near_y < y) else -1, raised
        )
    for number in (0, 1):
        at = canvas.place(number)
        turning = canvas.is_held(number) and toy.structure is None
        canvas.beam(
            (at[0], at[1] - 17), deck.nearest(*at), (colours.MIST, colours.INDIGO), at[1] - 1
        )
        canvas.part("winch", at, None if turning else 0)


def _draw_leaf(canvas: ToyCanvas, deck: Box, across: bool, way: int, raised: float) -> None:
    """Plank by plank from its hinge, over the water where it lay."""
    world, angle = canvas.world, raised * 1.15
    width, depth = deck.right - deck.left, deck.bottom - deck.top
    world.rect(deck.left, deck.top - 7, width, depth + 22 * across + 7, _WATER, glow=0, depth=MARKS)
    ends = (deck.left, deck.right) if across else (deck.top, deck.bottom)
    hinge, length = ends[way < 0], ends[1] - ends[0]
    for number, out in enumerate(range(0, round(length), _PLANK)):
        along = round(hinge + way * out * math.cos(angle)) - _PLANK * (way < 0)
        lift = round(out * math.sin(angle) * 0.8)
        x, y = (along, deck.top - lift) if across else (deck.left, along - lift)
        wide, tall = (_PLANK, depth) if across else (width, _PLANK + 3)
        order = (deck.bottom if raised > 0.3 else MARKS + 1) + number / 100
        world.rect(x - 1, y - 1, wide + 2, tall + 4, _PLANK_EDGE, glow=0.3, depth=order)
        world.rect(x, y, wide, tall, _PLANKS[number % 2], glow=0.3, depth=order + 0.005)


def outpost(canvas: ToyCanvas, rule: Outpost) -> None:
    standing, (x, y) = base.structure_of(canvas.game, canvas.toy), canvas.place(0)
    shudder = bool(standing and canvas.now - standing.hit_at < 0.12)
    canvas.part("standing" if standing else "fallen", (x + shudder, y))
    if standing and not canvas.game.in_grace:
        canvas.world.lamp(x, y + CELL * 1.5, 70, 0.8)


def beacon(canvas: ToyCanvas, rule: Beacon) -> None:
    world, at, left = canvas.world, canvas.place(0), canvas.toy.until - canvas.now
    canvas.part("burning" if left > 0 else "cold", at)
    if left > 0:
        answered = rule.is_answered(canvas.game, canvas.toy)
        world.lamp(*at, rule.radius * 1.2, 1.0 if answered else 0.7, squash=1)
        world.halo(at[0], at[1] - 32, 22, colours.AMBER)
        canvas.reach(at, rule.radius, 0.9 if answered else 0.3)
        world.ring(*at, 16, 9, colours.AMBER, thickness=2, part=left / rule.seconds, depth=MARKS)


def avalanche(canvas: ToyCanvas, rule: Avalanche) -> None:
    toy, zone, now = canvas.toy, rule.zone(canvas.toy), canvas.now
    canvas.part("horn", canvas.place(0), flip=zone.middle[0] < toy.x)
    corners = [
        (zone.left, zone.top),
        (zone.right, zone.top),
        (zone.right, zone.bottom),
        (zone.left, zone.bottom),
    ]
    if toy.power:
        canvas.outline(corners, colours.RED if now * 6 % 2 < 1 else colours.CREAM)
    elif canvas.attended and canvas.is_ready:
        canvas.outline(corners)
    load = toy.power or rule.load(canvas.game, toy) * canvas.is_ready
    falling = 1 - (toy.until - now) / _FALL_SECONDS if toy.power else -1
    settled = (now - toy.fired_at) / rule.daze
    for number, x in enumerate(range(round(zone.left) + 14, round(zone.right), 22)):
        if load and falling < 0:
            at = x + math.sin(now * 40 + x) * bool(toy.power), zone.top - 16 + number % 2 * 4
            canvas.part("snow", at, min(3, int(load * 3.4)))
        for row, rest in enumerate(range(round(zone.top) + 22, round(zone.bottom) + 8, 20)):
            # Each lump has its own place and pace, or they would come down as one slab.
            scatter = random.Random(number * 31 + row)
            left, y = x + scatter.randint(-9, 9), rest + scatter.randint(-7, 7)
            if falling >= 0:
                come = min(1, falling) ** scatter.uniform(0.6, 2.4)
                top = zone.top + (y - zone.top) * come
                canvas.part("snow", (left, top), scatter.randrange(4), depth=OVERHEAD)
            elif settled < 1 and scatter.random() < 0.7:
                canvas.part("heap", (left, y), scatter.randrange(3), alpha=min(1, 3 - 3 * settled))


def swinging_bell(canvas: ToyCanvas, rule: SwingingBell) -> None:
    toy, (x, y) = canvas.toy, rule.middle(canvas.toy)
    swing = math.cos((toy.until - canvas.now) / rule.swing_seconds * math.pi) * (2 * toy.power - 1)
    height = 0.3 + 0.7 * toy.charge if toy.charge else max(0, 1 - (canvas.now - toy.fired_at) / 4)
    canvas.part("frame", (x, y))
    canvas.part("bell", (x, y - _BELL_HEIGHT), round(4 + 4 * swing * height), depth=y + 1)
    for number in (0, 1):
        end = canvas.place(number)
        grip = end[0], end[1] - 12 + 5 * canvas.is_held(number) * (toy.power != number)
        top = x + math.copysign(22, end[0] - x), y - _BELL_HEIGHT
        canvas.beam(top, grip, _ROPE, max(y, end[1]) + 1)
        canvas.world.oval(round(grip[0]), round(grip[1]), 3, 5, colours.RED, depth=end[1] + 2)
