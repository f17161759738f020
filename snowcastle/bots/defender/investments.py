"""Ranks what gold could buy, by how much it relieves the roads that are under most pressure."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from snowcastle.bots.defender.threats import Threat
from snowcastle.rules.defender import messages, prices, queries
from snowcastle.rules.defender.bonuses import TowerStats
from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.messages import Command
from snowcastle.rules.defender.state import Tower
from snowcastle.rules.defender.world import DefenderWorld

_URGENCY = 4
"""The power to which a road's pressure counts, so that the weakest is mended first."""
_LEAST_FIRE = 3.0
_WARDED = 0.3
_SAMENESS = 0.9
"""A kind of tower that did all the damage would be valued this much less."""
_EFFECT_WORTH = {"marks": 2.0, "chills": 0.3, "pierces": 0.15, "bounty": 0.3, "finishes": 1.0}


@dataclass(frozen=True, slots=True)
class Offer:
    value: float
    """For each coin."""
    cost: int
    command: Command


class Investments:
    def __init__(self, world: DefenderWorld, threats: list[Threat]) -> None:
        self._world = world
        rates = [(post.tower, damage_rate(post.stats)) for post in world.posts.values()]
        self._by_kind: Counter[str] = Counter()
        for tower, rate in rates:
            self._by_kind[tower.kind] += round(rate)
        self._all_kinds = self._by_kind.total() + 1
        self._mean_rate = sum(rate for _, rate in rates) / max(1, len(rates))
        self._on_tile: dict[Hex, list[TowerStats]] = defaultdict(list)
        for post in world.posts.values():
            self._on_tile[self._tile_of(post.tower.at)].append(post.stats)
        self._weights: dict[Hex, list[tuple[Threat, float]]] = defaultdict(list)
        self.pressure = 0.0
        """On the weakest road: health over damage, where 1 is just enough."""
        self._rates: dict[int, float] = {}
        fire_by_tile: dict[object, dict[Hex, float]] = {}
        for threat in threats:
            if (sort := (threat.air, threat.wards)) not in fire_by_tile:
                fire_by_tile[sort] = {
                    at: sum(self._against(stats, threat) for stats in towers)
                    for at, towers in self._on_tile.items()
                }
            on_tile = fire_by_tile[sort]
            fire = _LEAST_FIRE + sum(on_tile.get(at, 0) for at in threat.road)
            self.pressure = max(self.pressure, threat.health / fire)
            weighed = threat, (threat.health / fire) ** _URGENCY / fire
            for at in threat.road:
                self._weights[at].append(weighed)
        self._worths: dict[tuple[Hex, str], float] = {}

    def weight(self, at: Hex) -> float:
        return sum(weight for _, weight in self._weights[at])

    def offers(self) -> list[Offer]:
        world, found = self._world, []
        for at, slot in queries.free_slots(world):
            for name in self._kinds_for(at):
                gain = self._gain(name, world.stats(name, 1, at), at)
                cost = world.content.towers[name].cost
                found.append(Offer(gain / cost, cost, messages.BuildTower(name, at, slot)))
        for tower in world.state.towers:
            found += self._improvements(tower)
        return found

    def extension_value(self, end: Hex, piece_cost: int) -> float:
        """For each coin, of one more tile at this end of a road with two towers on it."""
        world = self._world
        helped = [(threat, weight) for threat, weight in self._weights[end] if threat.from_end]
        return max(
            sum(self._against(world.stats(name), threat) * weight for threat, weight in helped)
            * self._variety(name)
            / (kind.cost + piece_cost / 2)
            for name, kind in world.content.towers.items()
            if prices.is_unlocked(world, name)
        )

    def _improvements(self, tower: Tower) -> Iterator[Offer]:
        world = self._world
        now = self._gain(tower.kind, world.posts[tower.id].stats, tower.at)
        if cost := prices.upgrade_cost(world, tower):
            level, stars = (None, tower.stars + 1) if tower.branch else (tower.level + 1, None)
            gain = self._gain(tower.kind, world.stats_of(tower, level, None, stars), tower.at) - now
            yield Offer(gain / cost, cost, messages.UpgradeTower(tower.at, tower.slot))
        elif not tower.branch:
            cost = prices.branch_cost(world, tower)
            chosen = Counter(each.branch for each in world.state.towers if each.kind == tower.kind)
            for branch in world.content.branches_of(tower.kind):
                gain = self._gain(tower.kind, world.stats_of(tower, branch=branch), tower.at) - now
                gain *= 1 - chosen[branch] / chosen.total() / 2
                yield Offer(gain / cost, cost, messages.ChooseBranch(tower.at, tower.slot, branch))

    def _kinds_for(self, at: Hex) -> Iterator[str]:
        """Slows and burns do not stack, so such towers are kept apart."""
        world, tile = self._world, self._tile_of(at)
        road = self._weights[tile][0][0].road if self._weights[tile] else (tile,)
        beside = road[max(0, road.index(tile) - 1) : road.index(tile) + 2]
        near = {stats.kind.attack for other in beside for stats in self._on_tile[other]}
        for name, kind in world.content.towers.items():
            crowded = kind.effect_seconds and kind.attack in near and len(world.content.towers) > 1
            if prices.is_unlocked(world, name) and not crowded:
                yield name

    def _gain(self, kind: str, stats: TowerStats, at: Hex) -> float:
        key = at, kind
        if key not in self._worths:
            weights = self._weights[self._tile_of(at)]
            worth = sum(_share(stats, threat) * weight for threat, weight in weights)
            self._worths[key] = worth * self._variety(kind)
        return self._rate(stats) * self._worths[key]

    def _variety(self, kind: str) -> float:
        return 1 - _SAMENESS * self._by_kind[kind] / self._all_kinds

    def _against(self, stats: TowerStats, threat: Threat) -> float:
        return self._rate(stats) * _share(stats, threat)

    def _rate(self, stats: TowerStats) -> float:
        # The world keeps one object for each set of figures.
        if id(stats) not in self._rates:
            self._rates[id(stats)] = self._work_out_rate(stats)
        return self._rates[id(stats)]

    def _work_out_rate(self, stats: TowerStats) -> float:
        """A tower that only slows is worth a part of the towers that it helps."""
        effects = sum(
            _EFFECT_WORTH.get(name, 0) * share for name, share in stats.kind.effects.items()
        )
        if stats.damage:
            return damage_rate(stats) * (1 + effects / 2)
        held = (1 / stats.kind.slow_to - 1) * (stats.effect_seconds * stats.range / 35) ** 0.35
        return self._mean_rate * float(held + effects)

    def _tile_of(self, at: Hex) -> Hex:
        world = self._world
        return at if at in world.board.index else world.nearest_road(at).at


def damage_rate(stats: TowerStats) -> float:
    """A longer range keeps a tower busy for more of the time."""
    busy = (stats.range / 10) ** 0.35
    return float(stats.damage / stats.interval_seconds * stats.kind.usual_hits * busy)


def _share(stats: TowerStats, threat: Threat) -> float:
    if threat.air and not stats.kind.hits_flyers:
        return 0
    return _WARDED if stats.kind.attack in threat.wards else 1
