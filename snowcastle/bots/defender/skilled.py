"""A practised player: one long road over the ore, and towers kept ahead of the next wave."""

from collections.abc import Iterator

from snowcastle.bots.defender import road_planner
from snowcastle.bots.defender.player import Player
from snowcastle.bots.defender.strength import Strength, damage_rate, strength
from snowcastle.rules.defender import forecast, messages, prices, queries
from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.messages import Command, PlacePiece
from snowcastle.rules.defender.state import Tower

_SAFE = 1.1
"""The strength above which gold goes to mines, lures and new ground."""
_AIR_MARGIN = 1.5
_LURE_PROFIT = 2
_SAVINGS = 400
"""Levels buy less damage than new towers, so they get only the gold beyond this."""
_TOWERS_A_SLOW = 10
_SPARE_SLOTS = 3


class Skilled(Player):
    name = "skilled"
    seconds_a_move = 0.5

    _plan: tuple[object, list[PlacePiece]] = (None, [])

    def wishes(self) -> Iterator[Command]:
        world, state = self.world, self.state
        if state.gold < min(piece.cost for piece in world.content.pieces.values()):
            return
        power, slots = strength(world), queries.free_slots(world)
        safe = power.least >= _SAFE
        wants_air = power.air < power.overall * _AIR_MARGIN
        if safe:
            if (mines := queries.mine_spots(world)) and self._can_save_for_mine():
                yield messages.BuildMine(min(mines, key=self._mines_of_its_ore))
                return
            yield from self._lure()
        if len(slots) < (_SPARE_SLOTS if safe or not world.continuous else 1):
            yield from self._road(power, cornered=not slots and state.gold > _SAVINGS)
        if slots:
            at, slot = max(slots, key=lambda spot: self._worth(spot[0]))
            yield messages.BuildTower(self._best_tower(wants_air), at, slot)
        elif state.towers and (state.gold > _SAVINGS or not safe):
            towers = [post.tower for post in world.posts.values() if post.stats.kind.hits_flyers]
            tower = max(towers if wants_air and towers else state.towers, key=self._gain_a_coin)
            yield messages.UpgradeTower(tower.at, tower.slot)
        if state.lives < state.max_lives and not safe:
            yield from self.shopping()

    def shopping(self) -> Iterator[Command]:
        for name, upgrade in self.world.content.shop.items():
            if "enemy_speed" not in upgrade.effects:
                yield messages.BuyUpgrade(name)

    def _road(self, power: Strength, cornered: bool) -> list[PlacePiece]:
        """It enters the next zone once it could stand it, or has nowhere else to build."""
        world, state, zones = self.world, self.state, self.world.rules.zones
        zone, beyond = zones[state.zone - 1], zones[min(state.zone, len(zones) - 1)]
        ready = power.least >= _SAFE * beyond.health / zone.health
        key = len(state.tiles), len(state.energized), ready
        if self._plan[0] != key:
            self._plan = key, road_planner.next_pieces(world, (beyond if ready else zone).last_ring)
        return [
            piece
            for piece in self._plan[1]
            if ready or cornered or not queries.new_zone(world, piece.at)
        ]

    def _can_save_for_mine(self) -> bool:
        """Whether the next wave's bounties would cover it."""
        incoming = forecast.next_wave(self.world).incoming
        bounties = sum(group.build.gold * group.count for group in incoming)
        return prices.mine_cost(self.world) <= self.state.gold + bounties

    def _mines_of_its_ore(self, at: Hex) -> int:
        patches = self.world.patches
        return sum(tile.has_mine and patches[tile.at] == patches[at] for tile in self.state.tiles)

    def _lure(self) -> Iterator[Command]:
        world, lure = self.world, self.world.rules.lure
        kind, wave = world.content.enemies[lure.enemy], world.wave + 1
        bounty = (kind.gold + kind.gold_per_wave * world.wave) * lure.gold
        if (
            lure.count + lure.count_per_wave * wave
        ) * bounty > world.rules.lure_cost * _LURE_PROFIT:
            yield messages.PlaceLure(max(world.board.spawn_points, key=lambda end: end.length).at)

    def _worth(self, at: Hex) -> tuple[bool, int]:
        """Overcharge first; then far from the castle, where kills pay soonest."""
        return at in self.state.energized, self.world.board.index[at]

    def _best_tower(self, wants_air: bool) -> str:
        """The most damage for the price, with each ground tower's worth falling as it repeats."""
        world = self.world
        kinds = {
            name: kind
            for name, kind in world.content.towers.items()
            if prices.is_unlocked(world, name) and (kind.hits_flyers or not wants_air)
        }
        standing = [tower.kind for tower in self.state.towers]
        for name, kind in kinds.items():
            if not kind.damage and standing.count(name) < len(standing) // _TOWERS_A_SLOW:
                return name

        def value(name: str) -> float:
            repeats = 0 if wants_air else standing.count(name) / (len(standing) + 1)
            return damage_rate(world.stats(name)) / kinds[name].cost * (1 - repeats / 2)

        return max(kinds, key=value)

    def _gain_a_coin(self, tower: Tower) -> float:
        world = self.world
        if (cost := prices.upgrade_cost(world, tower)) is None:
            return -1
        raised = world.stats(tower.kind, tower.level + 1, tower.at)
        return (damage_rate(raised) - damage_rate(world.posts[tower.id].stats)) / cost
