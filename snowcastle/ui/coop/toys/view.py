"""Draws a level's toys with their signs, and answers their cues with sounds and crumbs."""

import math
from collections.abc import Callable
from typing import Any

from snowcastle.render import colours
from snowcastle.render.canvas import MARKS, OVERHEAD
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop.messages import ToyCue
from snowcastle.rules.coop.state import Toy
from snowcastle.rules.coop.toys import base
from snowcastle.rules.coop.world import CoopWorld
from snowcastle.ui.arena import marks
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.timed_effects import TimedEffects
from snowcastle.ui.coop.toys import machines, movers
from snowcastle.ui.coop.toys.toy_canvas import ToyCanvas

DRAWERS: dict[str, Callable[[ToyCanvas, Any], None]] = {
    drawer.__name__: drawer
    for drawer in (
        *(machines.thin_ice, machines.cracker, machines.drawbridge, machines.outpost),
        *(machines.beacon, machines.avalanche, machines.swinging_bell),
        *(movers.lure_cart, movers.sled, movers.train, movers.crane, movers.mine_maker),
    )
}
"""Each is named after the mechanism that it draws."""
_ATTENDING, _AT_THE_HANDLE = 70, 32
_CRUMBS = {"work": 2, "run": 5, "take": 5, "hit": 8, "set": 12, "go": 40}


def draw_toys(stage: PlayContext, lag: float) -> None:
    world, game = stage.app.world, stage.game
    for toy in game.state.toys:
        rule = base.mechanism_of(game, toy)
        canvas = ToyCanvas(world, game, toy, lag, attended=is_attended(game, toy, _ATTENDING))
        DRAWERS[rule.does](canvas, rule)
        _draw_signs(canvas, rule, stations_of(game, toy))


def stations_of(game: CoopWorld, toy: Toy) -> list[Point]:
    return [base.place(toy, number) for number in range(base.mechanism_of(game, toy).stations)]


def is_attended(game: CoopWorld, toy: Toy, within: float = _AT_THE_HANDLE) -> bool:
    heroes = [(hero.x, hero.y) for hero in game.state.arena.heroes.values()]
    return any(math.dist(at, hero) < within for at in stations_of(game, toy) for hero in heroes)


def targets(game: CoopWorld) -> list[Point]:
    """In a wave, whoever stands at a toy must see the ground that it strikes, to time it."""
    manned = [] if game.in_grace else [x for x in game.state.toys if is_attended(game, x)]
    return [base.place(toy, number) for toy in manned for number in range(len(toy.cells))]


def _draw_signs(canvas: ToyCanvas, rule: base.Mechanism, stations: list[Point]) -> None:
    """A ring where a hero could stand to work it, or a clock while it rests."""
    world, game, toy = canvas.world, canvas.game, canvas.toy
    idle = [hero for hero in game.state.arena.heroes.values() if hero.seat not in toy.crew]
    for handle in rule.handles(game, toy, idle[0]) if idle else ():
        x, y = handle.at[0] // 1, handle.at[1] // 1
        held = base.is_held(game, toy, handle.number)
        size = 18 if held else 19 + round(math.sin(canvas.now * 4))
        ink = colours.LIME if held else colours.GOLD
        world.ring(x, y + 2, size, size * 0.6, ink, thickness=2, depth=MARKS + 4)
        if not canvas.attended:
            hop = round(2 * math.sin(canvas.now * 4))
            world.sprite(
                "effects/sparkle", x + 14, y - 26 + hop, canvas.now / 2, glow=1, depth=OVERHEAD
            )
    if not canvas.is_ready:
        rested = 1 - (toy.ready_at - game.now) / max(rule.cooldown, 1)
        for x, y in stations:
            world.ring(x, y + 2, 18, 11, colours.INK, 0.5, thickness=2, depth=MARKS + 4)
            world.ring(x, y + 2, 18, 11, colours.MIST, thickness=2, part=rested, depth=MARKS + 5)
    structure = base.structure_of(game, toy)
    if structure and structure.health < structure.max_health:
        share = structure.health / structure.max_health
        marks.health_bar(world, structure.x, structure.box.bottom + 6, 36, share, colours.MINT)


def answer(stage: PlayContext, timed_effects: TimedEffects, event: object) -> None:
    if not isinstance(event, ToyCue):
        return
    kind, particles = stage.game.content.toys[event.toy], stage.arena_view.particles
    inks = [getattr(colours, name.upper()) for name in kind.crumbs]
    if sound := kind.sounds.get(event.cue):
        stage.sound(sound, event.x)
    particles.burst(
        event.x, event.y - 10, inks, _CRUMBS[event.cue], 50 + min(event.radius, 90), lift=70
    )
    if event.radius:
        timed_effects.ripple((event.x, event.y), event.radius, inks[0])
    if event.cue in ("go", "run"):
        particles.puff(
            stage.app.sprites["effects/puff_big"], event.x, event.y - 28 * (event.cue == "run")
        )
    if event.cue == "go" and event.radius > 30:
        stage.app.world.shake(3)
        stage.rumble(0.5, 0.2)
