"""What is shown on things in the world: damage, ammunition, what rooms offer, and thawing."""

import math

from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.canvas import MARKS, OVERHEAD
from snowcastle.render.colours import Colour
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.arena.state import ArenaState, Structure
from snowcastle.rules.arena.terrain import CELL
from snowcastle.rules.coop.hooks import Role, role_of
from snowcastle.rules.coop.state import Tower
from snowcastle.rules.coop.towers import firing
from snowcastle.ui.arena import marks
from snowcastle.ui.coop.building_art import deck_height
from snowcastle.ui.coop.play.context import PlayContext

_BAR_SECONDS = 4.0
_GNOME_HEIGHT = 24
_SIGN_X, _SIGN_Y = 17, -26


def draw_gauges(stage: PlayContext) -> None:
    world, game, now = stage.app.world, stage.game, stage.game.now
    for piece in game.buildings():
        tower = game.state.towers.get(piece.id)
        is_hurt = piece.health < piece.max_health and now - piece.hit_at < _BAR_SECONDS
        if piece.room and not piece.wrapped:
            _draw_room(stage, piece)
        if not (tower or is_hurt or piece.wrapping):
            continue
        perched = tower is not None and tower.perch is not None
        top = piece.y - max(piece.height, 12) - deck_height(perched) * bool(tower) - 12
        if is_hurt:
            marks.health_bar(world, piece.x, top, 18, piece.health / piece.max_health, colours.MINT)
        if piece.wrapping and not piece.wrapped:
            y = min([top, *_hats_over(game.state.arena, piece)]) - 14
            _draw_dial(world, piece.x, y, "coop_hud/wrench", piece.wrapping, colours.RED)
        if tower and not piece.wrapped:
            _draw_tower(stage, piece, tower)
    _draw_breaches(stage)
    _draw_rally(stage)
    giant, rolling = game.state.giant, game.rules.rolling
    if giant and giant.pushers == 1 and rolling.largest_alone <= giant.radius < rolling.largest:
        words, y = tr("Push together to grow it"), giant.y + giant.radius // 2 + 8
        world.label(words, giant.x, y, colours.CREAM)
    for seat, hero in game.state.arena.heroes.items():
        player, x = game.state.players[seat], hero.x + stage.arena_view.separation.aside(seat)
        if not hero.standing:
            world.ring(x, hero.y, 26, 13, colours.INK, 0.6, thickness=3, depth=MARKS + 3)
            world.ring(x, hero.y, 26, 13, colours.GOLD, thickness=3, part=min(1, player.thaw))
        elif game.now < player.glow_until:
            world.halo(x, hero.y - 14, 22, colours.PINK, 0.35, depth=hero.y - CELL)
        _draw_treats(stage, seat, x)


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


def _draw_room(stage: PlayContext, room: Structure) -> None:
    """One sign: it has stopped, it has something to take or soon will, or it will not pay."""
    world, game = stage.app.world, stage.game
    kind, role = game.kind_of(room), role_of(game, room)
    x, y = room.x + _SIGN_X, room.y + _SIGN_Y
    if not game.works(room):
        world.sprite("castle/pause", room.x, room.y, glow=1, depth=room.y + CELL)
    elif game.in_grace:
        return
    elif kind.badge and role and type(role).use_option is not Role.use_option:
        wait = game.state.ready_at.get(room.id, 0) - game.now
        if wait > 0:
            _draw_dial(
                world, x, y, kind.badge, 1 - wait / getattr(role, "cooldown", wait), colours.MIST
            )
        else:
            _draw_dial(world, x, y + round(2 * math.sin(game.now * 5)), kind.badge, 1, colours.GOLD)
    elif room.id in game.state.unpaid_rooms:
        world.centred("effects/coin", x, y)
        world.centred("castle/refused", x + 4, y + 4)
    if game.works(room) and hasattr(role, "refill_seconds"):
        _draw_supply(stage, room, getattr(role, "radius", 0))


def _draw_supply(stage: PlayContext, store: Structure, radius: float) -> None:
    """Ammunition hops over to each tower that is being refilled."""
    game, part = stage.game, stage.game.now % 1
    for tower_id, tower in game.state.towers.items():
        base = game.state.arena.structures.get(tower_id)
        if tower.ammo < 1 and base and base.box.contains(store.x, store.y, radius):
            x, y = store.x + (base.x - store.x) * part, store.y + (base.y - store.y) * part
            y -= 20 + 24 * math.sin(part * math.pi)
            stage.app.world.sprite(game.kind_of(store).badge, x, y, glow=1, depth=OVERHEAD)


def _draw_breaches(stage: PlayContext) -> None:
    """Corners blink round each fallen piece of wall, until somebody starts on it."""
    world, kinds = stage.app.world, stage.game.content.shop.buildings
    alpha = 0.85 + 0.15 * math.sin(stage.seconds * 6)
    for heap in stage.game.state.rubble.values():
        if heap.progress:
            marks.health_bar(world, heap.x, heap.y + 14, 20, min(1, heap.progress), colours.GOLD)
        elif kinds[heap.kind].encloses:
            world.sprite(
                "castle/cell",
                heap.x,
                heap.y,
                tint=colours.GOLD,
                alpha=alpha,
                glow=1,
                depth=MARKS + 3,
            )


def _draw_rally(stage: PlayContext) -> None:
    """Where the pets have been sent, with a trail of paw prints from each."""
    world, state, now = stage.app.world, stage.game.state, stage.game.now
    if not (rally := state.rally) or now >= rally.until:
        return
    alpha = min(1, rally.until - now)
    world.ring(
        rally.x, rally.y, rally.radius, rally.radius, colours.CREAM, alpha / 2, depth=MARKS + 3
    )
    marks.badge(world, "castle/paw", rally.x, rally.y - 30, now)
    for pet in state.pets.values():
        far = math.dist((pet.x, pet.y), (rally.x, rally.y))
        for step in range(0, int(far) - 12, 22):
            x, y = (
                rally.x + (pet.x - rally.x) * step / far,
                rally.y + (pet.y - rally.y) * step / far,
            )
            world.sprite("castle/paw", x, y, alpha=alpha * 0.8, glow=1, depth=MARKS + 3)


def _draw_treats(stage: PlayContext, seat: int, x: float) -> None:
    """The mug that a hero carries, and the glow of having drunk one or of hearing a carol."""
    world, now = stage.app.world, stage.game.now
    player, y = stage.game.state.players[seat], stage.game.hero(seat).y
    if player.mug:
        marks.badge(world, "castle/mug", x + 15, y - 15, now / 2)
        world.sprite("effects/steam", x + 15, y - 24, now, glow=1, depth=OVERHEAD)
    for name, buff in player.buffs.items():
        if now < buff.until and name == "song":
            marks.badge(world, "castle/note", x - 15, y - 28, now)
        elif now < buff.until:
            world.halo(x, y - 14, 22, colours.AMBER, 0.4, depth=y - CELL)


def _draw_tower(stage: PlayContext, base: Structure, tower: Tower) -> None:
    world, game = stage.app.world, stage.game
    rider = firing.rider_of(game, base.id)
    if game.now < tower.cheered_until:
        y = base.y - deck_height(tower.perch is not None) - 24
        marks.badge(world, "castle/note", base.x + 13, y, game.now + base.id)
    if tower.automatic and rider is None and tower.ammo < game.rules.towers.full_ammo:
        low = tower.ammo < game.rules.towers.low_ammo
        ink = colours.AMBER if low else colours.SNOW
        marks.health_bar(world, base.x, base.y + 12, 18, tower.ammo, ink)
        if not tower.ammo and game.now * 2 % 1 < 0.7:
            y = base.y - deck_height(tower.perch is not None) - 34
            _draw_dial(world, base.x, y, "effects/snowball", 1, colours.AMBER)
    if rider is None and not tower.shells:
        return
    depth = base.y + 3 if rider is None else OVERHEAD  # or the loader would stand in their way
    for shell in range(game.rules.towers.most_shells):
        icon = "ui/heart" if shell < tower.shells else "ui/heart_empty"
        world.sprite(icon, base.x + shell * 9 - 13, base.y + 17, glow=1, depth=depth)
    if rider is not None and firing.attack_of(game, base).aims:
        across, down = math.cos(tower.aim), math.sin(tower.aim)
        blind = firing.kind_of(game, base).blind_within
        if blind:
            world.ring(base.x, base.y, blind, blind, stage.colour(rider), 0.4, depth=MARKS + 3)
        for dot in range(5):
            far = max(30, blind) + (dot + stage.seconds * 2 % 1) * 12
            x, y = round(base.x + across * far), round(base.y + down * far)
            world.rect(x - 1, y - 1, 2, 2, stage.colour(rider), 1 - dot / 6, depth=MARKS + 3)
