"""How a skilled player spends a grace period: down a list of wishes, and into the walls."""

from collections.abc import Sequence

from snowcastle.bots.coop.base import CoopBot, Intent
from snowcastle.rules.arena.terrain import Cell, centre_of
from snowcastle.rules.coop import building, economy, shop
from snowcastle.rules.coop.messages import Build, Buy, Command, RepairAll, UpgradeCannon

WISHES = (
    *("cannon", "auto_cannon", "cannon", "auto_cannon", "rifle", "bear", "spikes", "spikes"),
    *("cannon", "auto_cannon", "shovel", "fox", "cannon", "auto_cannon", "kitty", "ice_patch"),
    *("ice_patch", "spikes", "spikes", "shovel", *("cannon", "auto_cannon") * 2, *["spikes"] * 4),
)
"""What coins are saved for, in order. A name that comes twice asks for two."""

_GUN_SITES = ((5, 2), (-5, 2), (2, -4), (-2, 4), (-5, -2), (5, -2), (-2, -4), (3, 4), (6, 0))
_TRAP_SITES = ((4, 0), (-4, 0), (0, 3), (0, -3), (4, -1), (-4, 1), (2, 3), (-2, -3), (4, 1))
_SITES: dict[str, tuple[Cell, ...]] = {
    "cannon": _GUN_SITES,
    "spikes": _TRAP_SITES,
    "ice_patch": ((6, 1), (-6, 1), (6, -1), (-6, -1), (1, 4), (0, -4)),
    "radar": ((-3, 3), (3, 3), (-3, -3)),
    "gate": ((0, 2), (3, 0), (-3, 0)),
    "wall": (
        *((x, y) for x in (3, -3) for y in (-1, 1, -2, 2)),
        *((x, y) for y in (2, -2) for x in (-2, -1, 1, 2)),
        (0, -2),
    ),
    "turret": _GUN_SITES[:4],
}
_ARMS_LENGTH = 44.0


def spend_coins(bot: CoopBot, wishes: Sequence[str]) -> Intent | None:
    """Buys the first wish that is not met yet, or saves up for it."""
    game = bot.game
    for index, name in enumerate(wishes):
        if _owned(bot, name) >= wishes[: index + 1].count(name):
            continue
        if name in _SITES:
            if game.content.shop.buildings[name].coins > game.state.coins:
                return None
            if intent := _build(bot, name):
                return intent
        elif name == "auto_cannon":
            for cannon_id, cannon in game.state.cannons.items():
                if not cannon.automatic:
                    return _if_allowed(bot, UpgradeCannon(bot.seat, cannon_id))
        else:
            return _if_allowed(bot, Buy(bot.seat, name))
    return None


def mend(bot: CoopBot) -> Intent | None:
    game = bot.game
    wrapped = [piece for piece in game.buildings() if piece.wrapped]
    if piece := min(wrapped, key=bot.hero.distance_to, default=None):
        return Intent(piece, use="unwrap")
    if cost := building.repair_cost(game):
        return _once_dug(bot, min(cost, 10), Intent(command=RepairAll(bot.seat)))
    return None


def spend_snow(bot: CoopBot) -> Intent | None:
    game = bot.game
    if (stage := shop.next_stage(game)) and stage.after_wave <= game.wave:
        return _once_dug(bot, stage.snow, Intent(command=Buy(bot.seat, "keep")))
    for name in ("gate", "wall", "turret"):
        if intent := _build(bot, name):
            return _once_dug(bot, game.content.shop.buildings[name].snow, intent)
    return None


def dig(bot: CoopBot) -> Intent:
    if bot.game.keep.gap_to(bot.hero) > 150:
        return Intent(bot.game.keep, within=100)
    return Intent(use="dig")


def _if_allowed(bot: CoopBot, command: Command) -> Intent | None:
    return None if bot.game.refusal(command) else Intent(command=command)


def _once_dug(bot: CoopBot, snow: int, intent: Intent) -> Intent:
    """Digs until the snow can be spent with pockets still full for the wave."""
    spare = economy.snow_at_hand(bot.game, bot.seat) - bot.hero.max_snow
    return intent if spare >= snow else dig(bot)


def _owned(bot: CoopBot, name: str) -> int:
    state = bot.game.state
    if name in _SITES:
        return sum(piece.kind == name for piece in state.arena.structures.values())
    if name == "auto_cannon":
        return sum(cannon.automatic for cannon in state.cannons.values())
    if name == "shovel":
        return bot.game.shovel_rank(bot.seat)
    return shop.next_item(bot.game, bot.seat, name) is None


def _build(bot: CoopBot, name: str) -> Intent | None:
    """Walks up to the first free site, as a player must with the ghost."""
    game, hero = bot.game, bot.hero
    for cell in _SITES[name]:
        if (name == "cannon" or cell not in game.arena.barriers) and (
            building.site_refusal(game, name, cell) is None
        ):
            x, y = centre_of(cell)
            if max(abs(hero.x - x), abs(hero.y - y)) < 18:
                return Intent((x * 1.6, y * 1.6 + 20), within=8)
            if max(abs(bot.partner.x - x), abs(bot.partner.y - y)) >= 18:
                return Intent((x, y), _ARMS_LENGTH, command=Build(bot.seat, name, cell))
    return None
