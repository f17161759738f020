"""What the castle asks of a hero during a wave: patching, loading, unwrapping and the rooms."""

import math
from collections.abc import Iterator

from snowcastle.bots.arena.navigation import STILL, distance
from snowcastle.bots.coop.base import CoopBot, Intent
from snowcastle.rules.arena.state import Enemy, Structure
from snowcastle.rules.coop import economy
from snowcastle.rules.coop.castle import repairs
from snowcastle.rules.coop.hooks import role_of
from snowcastle.rules.coop.roles.bell import Bell
from snowcastle.rules.coop.roles.kitchen import Kitchen
from snowcastle.rules.coop.towers import firing
from snowcastle.rules.coop.toys import play as toys

_WORTH_A_RING = 4
_WORTH_A_TOY, _WALK_FOR_AN_ENEMY = 3, 60
_LOW_AMMO = 0.15
_STAYING_POWER = 60.0
"""A chore in hand counts as this much nearer, so that a bot finishes what it began."""


def best_chore(bot: CoopBot, enemies: list[Enemy]) -> Intent | None:
    """Each chore is worth a walk of so many pixels. The partner's own is left to them."""
    best, best_margin = None, 0.0
    helper = bot.partner.standing and bot.game.state.players[1 - bot.seat].riding is None
    for worth, intent in _chores(bot, enemies):
        assert intent.go_to is not None
        walk = distance(bot.hero, intent.go_to)
        theirs = distance(bot.partner, intent.go_to)
        if helper and bot.partner.chore == "work" and theirs < 24 and intent.use != "rebuild":
            continue
        margin = (worth if enemies else 1000) - walk
        margin += _STAYING_POWER * (intent.go_to == bot.intent.go_to)
        margin -= _STAYING_POWER * (helper and theirs < walk and bot.partner.activity == "walk")
        if bot.player.riding is not None:
            margin -= 120 if helper else 60
        if margin > best_margin:
            best, best_margin = intent, margin
    return best


def _chores(bot: CoopBot, enemies: list[Enemy]) -> Iterator[tuple[float, Intent]]:
    game, snow = bot.game, economy.snow_at_hand(bot.game, bot.seat)
    kinds, structures = game.content.shop.buildings, game.state.arena.structures
    for heap_id, heap in game.state.rubble.items():
        kind, spot = kinds[heap.kind], (heap.x, heap.y)
        crowd = sum(math.dist(spot, (each.x, each.y)) < 50 for each in enemies)
        if snow >= kind.rebuild_snow and crowd < 3 and repairs.can_rebuild(game, heap_id):
            worth = 300 if kind.tower else 190 if kind.encloses else 90
            yield worth - 50 * crowd, Intent(spot, kind.size * 12 + 16, use="rebuild")
    for piece in game.layout.wrappable:
        if piece.wrapped:
            yield 130 if kinds[piece.kind].role else 280, Intent(piece, use="unwrap")
    for tower_id, tower in game.state.towers.items():
        base, loading = structures[tower_id], bot.player.task == "load"
        low = tower.ammo < (game.rules.towers.full_ammo if loading else _LOW_AMMO)
        free = not base.wrapped and firing.rider_of(game, tower_id) is None
        if tower.automatic and low and free and snow >= game.rules.towers.load_snow:
            near = base.gap_to(bot.hero) < game.rules.work.reach
            if tower.ammo < _LOW_AMMO or near:
                yield 200, Intent(base, use="load")
    for piece in game.layout.with_roles:
        if piece.room and game.works(piece) and game.now >= game.state.ready_at.get(piece.id, 0):
            yield from _room_chores(bot, piece, enemies)
    if enemies and (errand := toys.errand(game, bot.seat)) and errand.worth >= _WORTH_A_TOY:
        use, throw = toys.ACTION if errand.use else None, not (errand.use or bot.hero.auto_throw)
        intent = Intent(errand.at, errand.near, errand.stick or STILL, throw, use=use)
        yield errand.worth * _WALK_FOR_AN_ENEMY, intent
    if bot.player.mug and enemies:
        yield 160, Intent(bot.partner, within=28)


def _room_chores(
    bot: CoopBot, room: Structure, enemies: list[Enemy]
) -> Iterator[tuple[float, Intent]]:
    match role := role_of(bot.game, room):
        case Bell() if len(enemies) >= _WORTH_A_RING:
            if len(role.audience(bot.game)) >= _WORTH_A_RING:
                yield 240, Intent(room, use="ring")
        case Kitchen() if not bot.player.mug:
            yield 130, Intent(room, use="take_mug")
