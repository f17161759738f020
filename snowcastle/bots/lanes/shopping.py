"""Chooses a bot's next purchase, from the prices and the rivals' armies that everyone can see."""

from snowcastle.bots.lanes.plans import Plan
from snowcastle.rules.engine.dice import Dice
from snowcastle.rules.lanes import hero_stats, market, queries, waves
from snowcastle.rules.lanes.content import TomeEffect
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.messages import Buy
from snowcastle.rules.lanes.strip import Stall

_FIREPOWER_TOMES: tuple[TomeEffect, ...] = ("damage", "recharge")
_ALARM = 1.3
"""With half of its hearth gone, any bot wants this much more cover."""


class Shopper:
    def __init__(self, game: LanesGame, seat: int, plan: Plan, dice: Dice) -> None:
        self._game, self._plan, self._dice = game, plan, dice
        self._player = game.state.players[seat]

    def wish(self) -> Buy | None:
        """The first thing that it needs, or None while it has to save up for that."""
        order = self._whim() or self._repair() or self._gear() or self._gadget() or self._attack()
        return order if order and self._price(order) <= self._player.gold else None

    def _whim(self) -> Buy | None:
        if not self._plan.whims or not self._dice.chance(self._plan.whims):
            return None
        stall = self._dice.pick(list(self._game.content.strip.stalls))
        return self._order(stall, self._dice.pick(list(market.stock(self._game.content, stall))))

    def _repair(self) -> Buy | None:
        team = self._game.state.teams[self._player.team]
        pack, timing = self._game.content.items.repair_pack, self._game.content.rules.waves
        low = team.hearth.health + team.mending < team.hearth.max_health * self._plan.repairs_below
        queued = team.mending / pack.health_a_second > timing.every_seconds / 2
        return self._order("items", "repair_pack") if low and not queued else None

    def _gear(self) -> Buy | None:
        kit = self._player.kit
        if self._is_outgunned() and (order := self._best_firepower()):
            return order
        if kit.armour < kit.weapon - self._plan.armour_lag:
            return self._order("items", "armour")
        return None

    def _is_outgunned(self) -> bool:
        game = self._game
        team = game.state.teams[self._player.team]
        firepower = hero_stats.firepower(game, self._player) * game.state.team_size
        dealt = firepower * game.content.rules.waves.every_seconds
        alarm = _ALARM if team.hearth.health < team.hearth.max_health / 2 else 1.0
        cover = self._plan.investing_cover if self._is_investing() else self._plan.cover
        return dealt < queries.incoming(game, team).health * cover * alarm

    def _is_investing(self) -> bool:
        return self._game.state.match_seconds < self._plan.invests_until

    def _best_firepower(self) -> Buy | None:
        """Whichever adds the most for its price."""
        game, player = self._game, self._player
        team, gains = game.state.teams[player.team], {}
        if order := self._order("items", "weapon"):
            better = hero_stats.firepower(game, player, player.kit.weapon + 1)
            gains[order] = better / hero_stats.firepower(game, player) - 1
        for tome in _FIREPOWER_TOMES:
            if order := self._order("tomes", tome):
                gain = game.tome_factor(team, tome, 1) / game.tome_factor(team, tome) - 1
                gains[order] = gain * game.state.team_size
        if not gains:
            return self._order("items", "ice_balls")
        return max(gains, key=lambda order: gains[order] / self._price(order))

    def _gadget(self) -> Buy | None:
        """Only once they are small change."""
        game, kit = self._game, self._player.kit
        if not self._plan.gadgets:
            return None
        income = waves.wave_income(game, game.state.teams[self._player.team])
        wanted = [("capsule", not kit.capsules), ("ice_balls", "ice_balls" not in kit.ammunition)]
        for ware, lacking in wanted:
            order = self._order("items", ware) if lacking else None
            if order and self._price(order) * 6 <= income:
                return order
        return None

    def _attack(self) -> Buy | None:
        game, plan = self._game, self._plan
        if not plan.sends:
            return self._best_firepower() or self._order("items", "armour")
        investing = self._is_investing()
        family = "biter" if investing else "spitter"
        wares, kinds = game.content.creeps, game.content.arena.enemies
        worth = {
            order: (ware.income if investing else kinds[kind].health) / ware.price
            for kind, ware in wares.items()
            if ware.family == family and (order := self._order("creeps", kind))
        }
        if not investing and (order := self._order("tomes", "menace")):
            team = game.state.teams[self._player.team]
            health = sum(kinds[kind].health * count for kind, count in team.army.items())
            worth[order] = health * game.content.tomes.kinds["menace"].gain / self._price(order)
        affordable = [order for order in worth if self._price(order) <= self._player.gold]
        return max(affordable, key=worth.__getitem__, default=None)

    def _order(self, stall: Stall, ware: str) -> Buy | None:
        """None when it is not for sale."""
        order = Buy(self._player.seat, stall, ware)
        return None if market.shop_item_of(self._game, order).fault() else order

    def _price(self, order: Buy) -> int:
        return market.shop_item_of(self._game, order).price
