"""What is shown on things in the world: damage, gnomes at work, loaded shells and thawing."""

import math

from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.canvas import MARKS, OVERHEAD
from snowcastle.render.colours import Colour
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.arena.state import ArenaState, Structure
from snowcastle.rules.arena.terrain import CELL
from snowcastle.rules.coop.state import Tower
from snowcastle.rules.coop.towers import firing
from snowcastle.ui.arena import marks
from snowcastle.ui.coop.building_art import deck_height
from snowcastle.ui.coop.play.context import PlayContext

_BAR_SECONDS = 4.0
_GNOME_HEIGHT = 24


def draw_gauges(stage: PlayContext) -> None:
    world, game, now = stage.app.world, stage.game, stage.game.now
    for piece in game.buildings():
        cannon = game.state.towers.get(piece.id)
        is_hurt = piece.health < piece.max_health and now - piece.hit_at < _BAR_SECONDS
        if not (cannon or is_hurt or piece.wrapping):
            continue
        perched = cannon is not None and cannon.perch is not None
        top = piece.y - max(piece.height, 12) - deck_height(perched) * bool(cannon) - 12
        if is_hurt:
            marks.health_bar(world, piece.x, top, 18, piece.health / piece.max_health, colours.MINT)
        if piece.wrapping and not piece.wrapped:
            y = min([top, *_hats_over(game.state.arena, piece)]) - 14
            _draw_dial(world, piece.x, y, "coop_hud/wrench", piece.wrapping, colours.RED)
        if cannon:
            _draw_cannon(stage, piece, cannon)
    giant, rolling = game.state.giant, game.rules.rolling
    if giant and giant.pushers == 1 and rolling.largest_alone <= giant.radius < rolling.largest:
        words, y = tr("Push together to grow it"), giant.y + giant.radius // 2 + 8
        world.text(words, giant.x, y, colours.CREAM, align="centre", outline=colours.INK)
    for seat, hero in game.state.arena.heroes.items():
        player, x = game.state.players[seat], hero.x + stage.arena_view.separation.aside(seat)
        if not hero.standing:
            world.ring(x, hero.y, 26, 13, colours.INK, 0.6, thickness=3, depth=MARKS + 3)
            world.ring(x, hero.y, 26, 13, colours.GOLD, thickness=3, part=min(1, player.thaw))
        elif game.now < player.glow_until:
            world.halo(x, hero.y - 14, 22, colours.PINK, 0.35, depth=hero.y - CELL)


def _hats_over(arena: ArenaState, piece: Structure) -> list[float]:
    """Of those who wrap it from behind: the dial must not hide whom it tells you to hit."""
    return [
        enemy.y - _GNOME_HEIGHT
        for enemy in arena.enemies.values()
        if enemy.activity == "wrap" and enemy.target_structure == piece.id
    ]


def _draw_dial(
    world: WorldCanvas, x: float, y: float, icon: str, part: float, colour: Colour
) -> None:
    world.oval(x, y, 10, 10, colours.INK, depth=OVERHEAD)
    world.oval(x, y, 9, 9, colours.INDIGO, depth=OVERHEAD)
    world.ring(x, y, 9, 9, colour, thickness=2, part=part, depth=OVERHEAD)
    world.centred(icon, x, y)


def _draw_cannon(stage: PlayContext, base: Structure, cannon: Tower) -> None:
    world, game = stage.app.world, stage.game
    rider = firing.rider_of(game, base.id)
    if rider is None and not cannon.shells:
        return
    depth = base.y + 3 if rider is None else OVERHEAD  # or the loader would stand in their way
    for shell in range(game.rules.towers.most_shells):
        icon = "ui/heart" if shell < cannon.shells else "ui/heart_empty"
        world.sprite(icon, base.x + shell * 9 - 13, base.y + 14, glow=1, depth=depth)
    if rider is not None:
        across, down = math.cos(cannon.aim), math.sin(cannon.aim)
        for dot in range(5):
            far = 30 + (dot + stage.seconds * 2 % 1) * 12
            x, y = round(base.x + across * far), round(base.y + down * far)
            world.rect(x - 1, y - 1, 2, 2, stage.colour(rider), 1 - dot / 6, depth=MARKS + 3)
