"""Chooses a bot's next order at the stalls, from what everyone can see."""

from snowcastle.bots.lanes.plans import Plan
from snowcastle.bots.lanes.sending import Sender
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.engine.dice import Dice
from snowcastle.rules.lanes import armies, forecast, hero_stats, market, stalls
from snowcastle.rules.lanes.content import TomeEffect
from snowcastle.rules.lanes.forecast import Work
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.messages import Aim, Buy
from snowcastle.rules.lanes.shop_items import NextMittens, ShopItem
from snowcastle.rules.lanes.state import Team
from snowcastle.rules.lanes.strip import Stall

_FIREPOWER_TOMES: tuple[TomeEffect, ...] = ("damage", "recharge")
_ALARM = 1.3
"""With half of its hearth gone, any bot wants this much more firepower."""
_CONFIDENCE = 1.2
"""While nothing gets through, it makes do with this much less."""
_NEARLY_OUT = 0.4
_WORTH_A_SWAP = 0.12
_BOXES_A_GEAR = 4
_IDLE_LOAD = 0.5
"""Below it, a better weapon would only stand idle for longer."""
_SMALL_CHANGE = 0.15
"""Of a wave's pay."""
_MAIN_PART = 0.25
"""A kind of creep with this share of a wave's work is worth an answer."""


class Shopper:
    def __init__(self, game: LanesGame, seat: int, plan: Plan, dice: Dice) -> None:
        self._game, self._plan, self._dice = game, plan, dice
        self._player = game.state.players[seat]
        self._sender = Sender(game, seat, plan)

    @property
    def firepower(self) -> float:
        return hero_stats.firepower(self._game, self._player)

    @property
    def _team(self) -> Team:
        return self._game.state.teams[self._player.team]

    def wish(self) -> Buy | Aim | None:
        """The first thing that it needs, or None while it has to save up for that."""
        self._sender.watch_rival()
        if blow := self._sender.blow():
            return blow
        wave = forecast.work(self._game, self._team)
        item = self._whim() or self._defence(wave) or self._gadget(wave)
        if not item:
            item = self._sender.recruit() if self._plan.sends else self._best_firepower(wave)
        if item and item.price <= self._player.gold:
            return item.order
        # An aim is not worth a walk of its own.
        return self._sender.aim() if stalls.in_market(self._game, self._player.seat) else None

    def holds_a_blow(self) -> bool:
        return self._team.charge >= 1

    def spot_for(self, wish: Buy | Aim) -> Point:
        """The nearest end of the market, unless the stall needs unwrapping."""
        strip, stall = self._game.content.strip, wish.stall if isinstance(wish, Buy) else "creeps"
        if self._team.stalls[stall].wrapped:
            return strip.stalls[stall][0], strip.respawn[1]
        side = 1 if self._game.state.hero(self._player).x > 0 else -1
        return side * strip.market.right * 0.65, strip.respawn[1] - 4

    def _whim(self) -> ShopItem | None:
        if not self._plan.whims or not self._dice.chance(self._plan.whims):
            return None
        stall = self._dice.pick(list(self._game.content.strip.stalls))
        item = self._item(stall, self._dice.pick(list(market.stock(self._game.content, stall))))
        return item if item and item.price <= self._player.gold else None

    def _defence(self, wave: list[Work]) -> ShopItem | None:
        """Gear stops a leak for good, so it comes first, unless the hearth is nearly out."""
        gear, hearth = self._gear(wave), self._team.hearth
        if gear and gear.price <= self._player.gold:
            return gear
        if not gear or hearth.health < hearth.max_health * _NEARLY_OUT:
            return self._repair() or gear
        return gear

    def _repair(self) -> ShopItem | None:
        team = self._team
        pack, timing = self._game.content.items.repair_pack, self._game.content.rules.waves
        low = team.hearth.health + team.mending < team.hearth.max_health * self._plan.repairs_below
        queued = team.mending / pack.health_a_second > timing.every_seconds / 2
        return self._item("items", "repair_pack") if low and not queued else None

    def _gear(self, wave: list[Work]) -> ShopItem | None:
        firepower = None
        if self._is_outgunned():
            lasting = self._best_firepower(wave)
            firepower = self._ammunition_before(lasting) or lasting
        if needs := [item for item in (firepower, self._armour(wave)) if item]:
            return min(needs, key=lambda item: item.price)
        if forecast.load(self._game, self._team) < _IDLE_LOAD:
            return None
        swap, gain = self._best_weapon(wave)
        return swap if swap and self._is_small_change(swap, 2 * gain / _WORTH_A_SWAP) else None

    def _ammunition_before(self, gear: ShopItem | None) -> ShopItem | None:
        """A box that hits harder soon runs out, so it waits until lasting gear is far dearer."""
        for name, box in self._game.content.items.ammunition.items():
            item = self._item("items", name) if self._plan.gadgets and box.damage > 1 else None
            if item and not item.owned and (not gear or gear.price >= item.price * _BOXES_A_GEAR):
                return item
        return None

    def _armour(self, wave: list[Work]) -> ShopItem | None:
        hardest = max(self._game.content.creeps[kind].damage for kind, _, _ in wave)
        if self._game.state.hero(self._player).max_health >= hardest * self._plan.hits_to_bear:
            return None
        choices = self._item("items", "armour"), self._item("tomes", "health")
        # Armour adds about three times as much as the tome.
        return min(filter(None, choices), key=_price_of_health, default=None)

    def _is_outgunned(self) -> bool:
        game, team, plan = self._game, self._team, self._plan
        alarm = _ALARM if team.hearth.health < team.hearth.max_health / 2 else 1.0
        if not team.last_wave.leak and not team.this_wave.leak:
            alarm /= _CONFIDENCE
        bearable = plan.investing_load if game.wave < plan.invests_until else plan.load
        return forecast.load(game, team) * alarm > bearable

    def _best_firepower(self, wave: list[Work]) -> ShopItem | None:
        """Whichever adds the most for its price."""
        game, team, mittens = self._game, self._team, self._game.content.items.mittens
        seconds = forecast.seconds_to_kill(game, self._player, wave)

        def gain_from(boost: float) -> float:
            return seconds / forecast.seconds_to_kill(game, self._player, wave, boost=boost) - 1

        gains: dict[ShopItem, float] = {}
        if isinstance(better := self._item("items", "mittens"), NextMittens):
            worn = mittens[self._player.kit.mittens]
            gains[better] = gain_from(mittens[better.level].damage / worn.damage)
        for tome in _FIREPOWER_TOMES:
            if item := self._item("tomes", tome):
                boost = game.tome_factor(team, tome, 1) / game.tome_factor(team, tome)
                gain = gain_from(boost) if tome == "damage" else boost - 1
                gains[item] = gain * game.state.team_size
        swap, gain = self._best_weapon(wave)
        if swap:
            gains[swap] = gain
        return max(gains, key=lambda item: gains[item] / item.price, default=None)

    def _best_weapon(self, wave: list[Work]) -> tuple[ShopItem | None, float]:
        """With the share that it gains, or None when no swap is worth while."""
        worth = {name: self._weapon_worth(name, wave) for name in self._game.content.items.weapons}
        best = max(list(worth)[1:], key=worth.__getitem__)
        gain = worth[best] / worth[self._player.kit.weapon] - 1
        return self._item("items", best) if gain > _WORTH_A_SWAP else None, gain

    def _weapon_worth(self, name: str, wave: list[Work]) -> float:
        game = self._game
        if not self._plan.answers:  # it arms itself against an even mix, whatever is coming
            creeps, total = game.content.creeps, sum(each.number * each.health for each in wave)
            wave = [Work(kind, 1, total / len(creeps)) for kind in creeps]
        return 1 / forecast.seconds_to_kill(game, self._player, wave, name)

    def _gadget(self, wave: list[Work]) -> ShopItem | None:
        """What the almanac names against the wave's main kinds, once that is small change.

        While gold still earns, it buys these only to stop a leak.
        """
        if not self._plan.gadgets:
            return None
        content, total = self._game.content, sum(each.number * each.health for each in wave)
        usable = ("capsule", "mine", *content.items.ammunition)
        wanted = [
            answer
            for kind, number, health in wave
            for answer in content.creeps[kind].answers
            if answer in usable and number * health > total * _MAIN_PART and self._plan.answers
        ]
        investing = self._game.wave < self._plan.invests_until
        for name in wanted if self._team.last_wave.leak or not investing else ():
            item = self._item("items", name)
            if item and not item.owned and self._is_small_change(item):
                return item
        skates = self._item("tomes", "speed")
        return skates if skates and self._is_small_change(skates, 3) else None

    def _is_small_change(self, item: ShopItem, factor: float = 1) -> bool:
        return item.price <= armies.wave_pay(self._game, self._player) * _SMALL_CHANGE * factor

    def _item(self, stall: Stall, ware: str) -> ShopItem | None:
        """None when it is not for sale."""
        item = market.item_of(self._game, Buy(self._player.seat, stall, ware))
        return None if item.fault() else item


def _price_of_health(item: ShopItem) -> float:
    return item.price * (3 if item.order.stall == "tomes" else 1)
