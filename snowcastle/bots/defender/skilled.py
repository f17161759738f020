"""A practised player: one long road over the ore, and towers kept ahead of the next wave."""

from collections.abc import Iterator

from snowcastle.bots.defender import surveyor
from snowcastle.bots.defender.player import Player
from snowcastle.bots.defender.strength import Strength, damage_rate, strength
from snowcastle.rules.defender import messages, prices, queries
from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.messages import Command, PlacePiece
from snowcastle.rules.defender.state import Tower

_SAFE = 1.1
"""The strength above which gold goes to mines, lures and new ground."""
_AIR_MARGIN = 1.2
_LURE_PROFIT = 2
_SAVINGS = 400
"""Levels buy less damage than new towers, so they get only the gold beyond this."""
_TOWERS_A_SLOW = 10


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
            if mines := queries.mine_spots(world):
                yield messages.BuildMine(mines[0])
                return
            yield from self._lure()
        if safe or len(slots) < (1 if world.continuous else 3):
            yield from self._road(power)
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

    def _road(self, power: Strength) -> list[PlacePiece]:
        """It crosses into the next zone once it has this one's ore and could stand the next."""
        world, state, zones = self.world, self.state, self.world.rules.zones
        zone = state.zone
        if world.continuous and zone < len(zones):
            ready = power.least >= _SAFE * zones[zone].health / zones[zone - 1].health
        else:
            ready = power.least >= 2 * _SAFE and zone < len(zones)
        key = len(state.tiles), len(state.energized), zone, ready
        if self._plan[0] != key:
            here = [at for at in world.patches if world.content.zone_of(at.ring) == zone]
            mined_out = sum(at not in world.board.index for at in here) <= len(here) // 3
            last_ring = zones[zone - 1 + (ready and mined_out)].last_ring
            pieces = surveyor.next_pieces(world, last_ring)
            self._plan = (
                key,
                [piece for piece in pieces if ready or not queries.zone_warning(world, piece.at)],
            )
        return self._plan[1]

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
