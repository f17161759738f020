"""A run's state together with what follows from it. Every topic of the rules works on this."""

import math
from dataclasses import dataclass

import numpy as np

from snowcastle.rules.defender import bonuses, shapes
from snowcastle.rules.defender.board import Board, SpawnPoint, place_on
from snowcastle.rules.defender.bonuses import FLYING, Footing, TowerStats
from snowcastle.rules.defender.content import (
    Content,
    DifficultyRules,
    EnemyKind,
    Ore,
    Piece,
    Terrain,
)
from snowcastle.rules.defender.effects import Effect, Site
from snowcastle.rules.defender.hexes import Hex, Point, as_point
from snowcastle.rules.defender.spatial_index import SpatialIndex
from snowcastle.rules.defender.state import DefenderState, Tile, Tower
from snowcastle.rules.engine.game import TICKS_PER_SECOND


@dataclass(frozen=True, slots=True)
class Post:
    """A standing tower, with its place and its figures worked out."""

    tower: Tower
    place: complex
    """Where it fires from. For a lone tower this is the nearest road tile."""
    stand: complex
    stats: TowerStats
    footing: Footing

    @property
    def point(self) -> Point:
        return as_point(self.place)


class DefenderWorld:
    def __init__(self, content: Content, state: DefenderState) -> None:
        self.content, self.state, self.rules = content, state, content.rules
        self.events: list[object] = []
        self.patches: dict[Hex, Ore] = {patch.at: patch.ore for patch in state.patches}
        self.terrain: dict[Hex, str] = {feature.at: feature.kind for feature in state.terrain}
        self.enemy_kinds = [content.enemies[name] for name in state.enemy_names]
        self.flies = np.array([kind.flies for kind in self.enemy_kinds])
        self.leads = np.array([kind.leader or kind.boss for kind in self.enemy_kinds])
        self.hidden_by = np.array([self._hiding_bits(kind) for kind in self.enemy_kinds])
        self.posts: dict[int, Post] = {}
        """By the tower's id, in the order that they were built."""
        self._slots = {(tower.at, tower.slot): tower for tower in state.towers}
        self._stats: dict[tuple[str, int, int, Footing], TowerStats] = {}
        self._stands: tuple[list[Post], SpatialIndex] | None = None
        self._survey()
        self.post_all()

    @property
    def seconds(self) -> float:
        return self.state.tick / TICKS_PER_SECOND

    @property
    def wave(self) -> int:
        """The latest to have started. Battlefield opens before its first, at 0."""
        return max(self.state.schedule.waves_started, int(self.continuous))

    @property
    def continuous(self) -> bool:
        return self.state.mode == "continuous"

    @property
    def difficulty(self) -> DifficultyRules:
        return self.rules.difficulties[self.state.difficulty]

    @property
    def entrances(self) -> list[SpawnPoint]:
        """The spawn points in use. A new gate's road has none until its siege begins."""
        points, sealed = self.board.spawn_points, self.state.sieges.sealed_gate
        if sealed is None:
            return points
        return [point for point in points if self.board.gate_of(point.node) != sealed] or points

    @property
    def stands(self) -> tuple[list[Post], SpatialIndex]:
        """The towers, and an index of where they stand."""
        if self._stands is None:
            posts = list(self.posts.values())
            self._stands = posts, SpatialIndex(np.array([post.stand for post in posts], complex))
        return self._stands

    def factor(self, effect: Effect) -> float:
        return bonuses.factor(effect, self._effects)

    def total(self, effect: Effect) -> float:
        return bonuses.total(effect, self._effects)

    def piece_at(self, at: Hex) -> Piece | None:
        """None for the castle too."""
        tile = self.board.tile(at)
        return self.content.all_pieces.get(tile.piece) if tile else None

    def terrain_at(self, at: Hex) -> Terrain | None:
        return self.content.terrain.get(self.terrain.get(at, ""))

    def is_open_ground(self, at: Hex) -> bool:
        """Whether any piece could be laid on this hex, and replace none."""
        terrain = self.terrain_at(at)
        return at not in self.board.index and not (terrain and terrain.in_the_way)

    def tower_at(self, at: Hex, slot: int) -> Tower | None:
        return self._slots.get((at, slot))

    def towers_on(self, at: Hex) -> list[Tower]:
        return [tower for slot in range(shapes.MOST_SLOTS) if (tower := self.tower_at(at, slot))]

    def slot_count(self, at: Hex) -> int:
        if at not in self.board.index:
            return int(at in self.state.energized)
        piece = self.piece_at(at)
        return piece.slots if piece else 0

    def slot_place(self, at: Hex, slot: int) -> Point:
        (x, y), tile = at.centre, self.board.tile(at)
        dx, dy = shapes.slots(tile.edges, max(2, slot + 1))[slot] if tile else (0, 0)
        return x + dx, y + dy

    def firing_place(self, at: Hex, slot: int) -> Point:
        if at in self.board.index:
            return self.slot_place(at, slot)
        return place_on(self.nearest_road(at), shapes.HUB)

    def nearest_road(self, at: Hex) -> Tile:
        """The oldest of those that are equally near."""
        if at not in self._nearest_roads:
            self._nearest_roads[at] = min(
                self.state.tiles[1:], key=lambda tile: round(math.dist(tile.at.centre, at.centre))
            )
        return self._nearest_roads[at]

    def stats(self, kind: str, level: int = 1, at: Hex | None = None) -> TowerStats:
        """With every bonus that a new tower of this kind and level would have on that hex."""
        footing = self._footing(at, kind, None) if at is not None else Footing()
        return self._stats_for(kind, level, 0, footing)

    def stats_of(
        self,
        tower: Tower,
        level: int | None = None,
        branch: str | None = None,
        stars: int | None = None,
    ) -> TowerStats:
        """As it is, or as it would be with another level, branch or number of stars."""
        post = self.posts.get(tower.id)
        return self._stats_for(
            branch or tower.branch or tower.kind,
            level or tower.level,
            tower.stars if stars is None else stars,
            post.footing if post else self._footing(tower.at, tower.kind, tower),
        )

    def add_tower(self, tower: Tower) -> Post:
        self.state.towers.append(tower)
        self._slots[tower.at, tower.slot] = tower
        self.post_towers_on(tower.at)
        return self.posts[tower.id]

    def remove_tower(self, tower: Tower) -> None:
        self.state.towers.remove(tower)
        del self.posts[tower.id], self._slots[tower.at, tower.slot]
        self._stands = None
        self.post_towers_on(tower.at)

    def post(self, tower: Tower) -> Post:
        """Call when a tower has changed."""
        place = complex(*self.firing_place(tower.at, tower.slot))
        stand = complex(*self.slot_place(tower.at, tower.slot))
        footing = self._footing(tower.at, tower.kind, tower)
        stats = self._stats_for(tower.branch or tower.kind, tower.level, tower.stars, footing)
        self.posts[tower.id] = Post(tower, place, stand, stats, footing)
        self._stands = None
        return self.posts[tower.id]

    def post_towers_on(self, at: Hex) -> None:
        for tower in self.towers_on(at):
            self.post(tower)

    def post_all(self) -> None:
        """Call when a bonus has changed."""
        self._effects = bonuses.run_effects(self.content, self.state)
        self._stats.clear()
        for tower in self.state.towers:
            self.post(tower)

    def set_tiles(self, tiles: list[Tile]) -> None:
        lone = [tower for tower in self.state.towers if tower.at not in self.board.index]
        self.state.tiles = tiles
        self._survey()
        for tower in lone:
            self.post(tower)

    def _survey(self) -> None:
        self.board = Board(self.state.tiles)
        self._nearest_roads: dict[Hex, Tile] = {}
        pieces = (self.content.all_pieces.get(tile.piece) for tile in self.state.tiles)
        paces = np.array([piece.slow_to if piece else 1 for piece in pieces])
        self.tile_paces = paces if paces.min() < 1 else None
        """What each tile slows walkers to, unless none does."""

    def _stats_for(self, name: str, level: int, stars: int, footing: Footing) -> TowerStats:
        key = name, level, stars, footing
        if key not in self._stats:
            self._stats[key] = bonuses.tower_stats(self.content, self.state, *key)
        return self._stats[key]

    def _footing(self, at: Hex, kind: str, itself: Tower | None) -> Footing:
        tile, piece, terrain = self.board.tile(at), self.piece_at(at), self.terrain_at(at)
        mates = {tower.kind for tower in self.towers_on(at) if tower is not itself}
        edges = tile.edges if tile else ()
        sites: dict[Site, object] = {
            "energized": at in self.state.energized,
            "high": terrain and terrain.boost.range > 1,
            "hairpin": len(edges) == 2 and edges[1] - edges[0] in (1, 5),
            "junction": len(edges) > 2,
            "home": at.ring <= self.rules.home_steps,
            "mine": tile and tile.has_mine,
            "mixed": mates - {kind},
            "twins": kind in mates,
        }
        boosts = [row.boost for row in (piece, terrain) if row]
        if sites["energized"]:
            boosts.append(self.rules.energy.overcharge)
        return Footing(frozenset(site for site, holds in sites.items() if holds), tuple(boosts))

    def _hiding_bits(self, kind: EnemyKind) -> int:
        wards = {attack for ability in kind.abilities.values() for attack in ability.immune_to}
        return FLYING * kind.flies + sum(self.content.attack_bits[attack] for attack in wards)


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)
