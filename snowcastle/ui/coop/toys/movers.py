"""Draws the toys that have a part which travels."""

import math
from itertools import pairwise

from snowcastle.render import colours
from snowcastle.render.canvas import MARKS, OVERHEAD
from snowcastle.rules.coop.toys.mechanisms.crane import FALL_SECONDS, Crane
from snowcastle.rules.coop.toys.mechanisms.lure_cart import LureCart
from snowcastle.rules.coop.toys.mechanisms.mine_maker import MineMaker
from snowcastle.rules.coop.toys.mechanisms.sled import Sled
from snowcastle.rules.coop.toys.mechanisms.train import Train
from snowcastle.ui.arena import marks
from snowcastle.ui.coop.toys.toy_canvas import ToyCanvas

_WAGONS = (46, 80)
"""How far behind the engine each one runs."""
_JIB_HEIGHT, _HOOK_HEIGHT = 74, 50
_JIB = (colours.INK, colours.CREAM, colours.GOLD, colours.AMBER, colours.INK)
_OVER_THE_HEAD = 30


def lure_cart(canvas: ToyCanvas, rule: LureCart) -> None:
    toy = canvas.toy
    at, flip = (toy.x, toy.y), math.cos(toy.heading) < 0
    if toy.power:
        canvas.part("open", at, flip=flip)
        canvas.world.lamp(*at, 60, 0.7)
    else:
        canvas.part("shut", at, int((toy.x + toy.y) / 4), flip, alpha=1 if canvas.is_ready else 0.5)
    if toy.crew or toy.power:
        canvas.reach(at, rule.radius, 0.5)
    for seat in toy.crew:
        x, y = marks.place(canvas.game.hero(seat), canvas.lag)
        canvas.beam(
            (toy.x + (-18 if flip else 18), toy.y - 10), (x, y - 9), (colours.CREAM,), toy.y
        )


def sled(canvas: ToyCanvas, rule: Sled) -> None:
    toy = canvas.toy
    if not toy.crew:
        canvas.part("waiting", (toy.x, toy.y), alpha=1 if canvas.is_ready else 0.5)
        return
    driver = canvas.game.hero(toy.crew[0])
    (x, y), moving = marks.place(driver, canvas.lag), math.hypot(driver.vx, driver.vy) > 20
    canvas.part("running" if moving else "waiting", (x, y + 3), flip=math.cos(toy.heading) < 0)
    marks.health_bar(canvas.world, x, y + 10, 30, 1 - toy.charge, colours.GOLD)


def train(canvas: ToyCanvas, rule: Train) -> None:
    toy, running = canvas.toy, rule.is_running(canvas.game, canvas.toy)
    canvas.part("coal", canvas.place(0))
    canvas.part("lever", canvas.place(1), int(canvas.is_held(1)))
    if running or canvas.attended:
        _draw_route(canvas, rule, bool(toy.power) if running else canvas.is_held(1))
    if not running:
        if canvas.is_ready:
            x, y = canvas.place(2)
            ahead = canvas.place(3)[0] - x
            shudder = math.sin(canvas.now * 40) * toy.charge
            canvas.part("engine", (x + shudder, y + 2), 0, flip=ahead < 0)
        return
    run = (canvas.now - toy.fired_at) * rule.speed
    for behind in (0, *_WAGONS):
        if spot := rule.spot(toy, run - behind):
            canvas.part(
                "wagon" if behind else "engine", (spot[0], spot[1] + 2), flip=math.cos(spot[2]) < 0
            )


def _draw_route(canvas: ToyCanvas, rule: Train, branch: bool) -> None:
    route = rule.route(canvas.toy.cells, branch)
    for start, end in pairwise(route):
        canvas.world.line(start, end, colours.GOLD, depth=MARKS)


def crane(canvas: ToyCanvas, rule: Crane) -> None:
    toy, world, (cab_x, cab_y) = canvas.toy, canvas.world, canvas.place(0)
    x, y = canvas.eased()
    if canvas.is_held(0):
        canvas.reach((cab_x, cab_y), rule.reach, 0.35)
    canvas.part("tower", (cab_x, cab_y - 8))
    canvas.part("stack", canvas.place(1), alpha=1 if canvas.is_ready else 0.6)
    canvas.beam((cab_x, cab_y - 8 - _JIB_HEIGHT), (x, y - _JIB_HEIGHT - 8), _JIB, OVERHEAD)
    world.line((x, y - _JIB_HEIGHT - 4), (x, y - _HOOK_HEIGHT - 10), colours.MIST, depth=OVERHEAD)
    canvas.part("hook", (x, y - _HOOK_HEIGHT + 2), depth=OVERHEAD)
    if toy.spots:
        (x, y), left = toy.spots[0], max(0, toy.until - canvas.now) / FALL_SECONDS
        canvas.part("crate", (x, y - (_HOOK_HEIGHT - 26) * (1 - (1 - left) ** 2)), depth=OVERHEAD)
    elif toy.power:
        canvas.part("crate", (x, y - _HOOK_HEIGHT + 26), depth=OVERHEAD)
    if toy.power or canvas.is_held(0):
        marks.shadow(world, x, y, 12)
        canvas.reach((x, y), rule.radius, 0.9 if toy.power else 0.3)


def mine_maker(canvas: ToyCanvas, rule: MineMaker) -> None:
    toy, (x, y), (end_x, end_y) = canvas.toy, canvas.place(0), canvas.place(1)
    belt = (colours.INK, colours.LILAC, *(colours.TWILIGHT,) * 7, colours.GOLD, colours.INK)
    canvas.beam((x - 5, y - 9), (end_x - 5, end_y - 9), belt, MARKS)
    canvas.part("machine", (x, y - 4), None if canvas.is_held(0) else 0)
    if share := toy.power or toy.charge:
        canvas.part("parcel", (x + (end_x - x) * share, y + (end_y - y) * share), 0, depth=y - 6)
    for seat in toy.crew:
        across, feet = marks.place(canvas.game.hero(seat), canvas.lag)
        canvas.part("parcel", (across, feet - _OVER_THE_HEAD), depth=feet + 1)
        canvas.reach((across, feet), rule.radius, 0.4)
    for spot in toy.spots:
        canvas.part("parcel", (spot[0], spot[1] + 4))
        canvas.reach(spot, rule.trigger_radius, 0.5)
