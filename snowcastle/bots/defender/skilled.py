"""A practised player: roads over ore and ruins, and gold spent where the defence is thinnest."""

from collections.abc import Iterator
from dataclasses import dataclass

from snowcastle.bots.defender import road_planner, threats
from snowcastle.bots.defender.investments import Investments, Offer
from snowcastle.bots.defender.player import Player
from snowcastle.bots.defender.relic_choice import best_relic
from snowcastle.bots.defender.road_planner import Step
from snowcastle.rules.defender import forecast, messages, prices, queries
from snowcastle.rules.defender.board import SpawnPoint
from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.messages import Command, PlacePiece
from snowcastle.rules.defender.shapes import HUB

_SAFE = 0.9
"""The pressure under which gold goes to mines, lures and new ground."""
_LURE_PROFIT = 2
_SETTLE_FOR = 0.6
"""It saves for its best buy rather than take one that is worth less than this share of it."""
_SPARE_SLOTS = 3
_WORTH_A_DETOUR, _LONGEST_ROAD = 5, 28
_LONG_STAY_SECONDS = 600
"""With this long to go, it spends its ore in the shop."""
_SMALL_CHANGE = 0.4
"""A share of one wave's bounties."""


@dataclass(frozen=True)
class _Plan:
    pressure: float
    bounties: int
    offers: list[Offer]
    exploring: list[PlacePiece]
    refits: list[PlacePiece]


class Skilled(Player):
    name = "skilled"
    seconds_a_move = 0.5

    _planned: tuple[object, _Plan] | None = None
    _foreseen: tuple[object, list[threats.Threat]] = (None, [])
    _routed: tuple[object, dict[SpawnPoint, Step]] = (None, {})

    def wishes(self) -> Iterator[Command]:
        world, state = self.world, self.state
        if state.offer:
            yield messages.ChooseRelic(best_relic(world))
        if self._seconds_left > _LONG_STAY_SECONDS:
            yield from self.shopping()
        if state.gold < min(piece.cost for piece in world.content.pieces.values()):
            return
        plan = self._plan()
        safe = plan.pressure <= _SAFE
        if (mine := self._mine(plan, safe)) is not None:
            yield messages.BuildMine(mine)
            return
        if safe:
            yield from self._lure()
            yield from plan.refits
            yield from plan.exploring
        elif state.lives <= state.max_lives / 2:
            yield from self.shopping()
        yield from self._best_buys(plan.offers)

    def shopping(self) -> Iterator[Command]:
        for name, upgrade in self.world.content.shop.items():
            if "enemy_speed" not in upgrade.effects:
                yield messages.BuyUpgrade(name)

    @property
    def _seconds_left(self) -> float:
        return self._escape_at - self.game.seconds if self.world.continuous else _LONG_STAY_SECONDS

    def _best_buys(self, offers: list[Offer]) -> Iterator[Command]:
        floor = 0.0
        for offer in offers:
            if offer.value <= floor:
                return
            if offer.cost <= self.state.gold:
                yield offer.command
            elif not floor:
                floor = offer.value * _SETTLE_FOR

    def _plan(self) -> _Plan:
        """Kept until something that it depends on has changed."""
        state, sieges = self.state, self.state.sieges
        outlook = (
            self._board_key(),
            (state.schedule.waves_started, state.phase, state.lure_wave, state.zone),
            (len(state.relics), sum(state.upgrades.values())),
            (len(sieges.names), sieges.survived, sieges.current is None),
        )
        if self._foreseen[0] != outlook:
            self._foreseen = outlook, threats.ahead(self.world)
        leakers, paid = threats.leakers(self.world), sum(tower.paid for tower in state.towers)
        towers = len(state.towers), paid, state.tally.towers_built
        key = outlook, leakers, towers, prices.mine_cost(self.world)
        if self._planned is None or self._planned[0] != key:
            self._planned = key, self._make_plan([*self._foreseen[1], *leakers])
        return self._planned[1]

    def _board_key(self) -> object:
        return self.world.board, len(self.state.energized), tuple(self.state.dealt)

    def _make_plan(self, dangers: list[threats.Threat]) -> _Plan:
        world = self.world
        advice = Investments(world, dangers)
        offers, exploring = advice.offers(), []
        free = [at for at, _ in queries.free_slots(world) if at in world.board.index]
        for end in (end for end in world.board.spawn_points if end.edge != HUB):
            road = {tile.at for tile in world.board.tiles_from(end.node)}
            spare = sum(at in road for at in free)
            if spare >= _SPARE_SLOTS:
                continue
            pieces, to_prize = self._road(end, advice.pressure)
            for piece in pieces:
                cost = world.content.all_pieces[piece.piece].cost
                offers.append(Offer(advice.extension_value(end.at, cost), cost, piece))
            if not world.continuous or (to_prize <= _WORTH_A_DETOUR and len(road) < _LONGEST_ROAD):
                exploring += pieces
        offers.sort(key=lambda offer: -offer.value)
        incoming = forecast.next_wave(world).incoming
        bounties = sum(group.build.gold * group.count for group in incoming)
        return _Plan(advice.pressure, bounties, offers, exploring, self._refits(advice, bounties))

    def _last_ring(self, pressure: float) -> int:
        """It enters the next zone once it could stand it."""
        zones, number = self.world.rules.zones, self.state.zone
        zone, beyond = zones[number - 1], zones[min(number, len(zones) - 1)]
        return (beyond if pressure * beyond.health / zone.health <= _SAFE else zone).last_ring

    def _road(self, end: SpawnPoint, pressure: float) -> Step:
        world, ring = self.world, self._last_ring(pressure)
        if self._routed[0] != (key := (self._board_key(), ring)):
            self._routed = key, {}
        if end not in self._routed[1]:
            self._routed[1][end] = road_planner.next_pieces(world, end, ring)
        step, top = self._routed[1][end], len(world.rules.levels)
        at = end.at.neighbour(end.edge)
        cornered = all(tower.level == top for tower in world.towers_on(end.at))
        allowed = at.ring <= ring or cornered or not queries.new_zone(world, at)
        return step if allowed else step._replace(pieces=[])

    def _refits(self, advice: Investments, bounties: int) -> list[PlacePiece]:
        """A dealt tile replaces the plain one that matters most, if that wastes little."""
        world, content = self.world, self.world.content
        better = [name for name in self.state.dealt if not content.rare_pieces[name].bridge]
        plain = [
            tile
            for tile in (self.state.tiles[1:] if better and self.state.sieges.names else ())
            if tile.piece in content.pieces
            and len(tile.edges) == 2
            and sum(tower.paid for tower in world.towers_on(tile.at))
            - prices.refund(world, tile.at)
            < bounties * _SMALL_CHANGE / 2
        ]
        plain.sort(key=lambda tile: -advice.weight(tile.at))
        return [
            PlacePiece(name, tile.at, tile.edges)
            for tile in plain[:_SPARE_SLOTS]
            for name in better
            if tile.edges in content.rare_pieces[name].layouts
        ]

    def _mine(self, plan: _Plan, safe: bool) -> Hex | None:
        """When safe it saves for one, if the next wave's bounties would cover it."""
        world, state = self.world, self.state
        spots = queries.mine_spots(world)
        if not spots or self._seconds_left < world.rules.mines.seconds:
            return None
        cost, calm = prices.mine_cost(world), state.sieges.survived and not state.sieges.current
        if cost <= (state.gold + plan.bounties if safe else plan.bounties * _SMALL_CHANGE * calm):
            return min(spots, key=self._mines_of_its_ore)
        return None

    def _mines_of_its_ore(self, at: Hex) -> int:
        patches = self.world.patches
        return sum(tile.has_mine and patches[tile.at] == patches[at] for tile in self.state.tiles)

    def _lure(self) -> Iterator[Command]:
        world, lure = self.world, self.world.rules.lure
        kind = world.content.enemies[lure.enemy]
        bounty = (kind.gold + kind.gold_per_wave * world.wave) * lure.gold
        if lure.size(world.wave + 1) * bounty > world.rules.lure_cost * _LURE_PROFIT:
            yield messages.PlaceLure(max(world.board.spawn_points, key=lambda end: end.length).at)
