"""A run's state together with what follows from it. Every topic of the rules works on this."""

from dataclasses import dataclass

import numpy as np

from snowcastle.rules.defender import bonuses, shapes
from snowcastle.rules.defender.board import Board
from snowcastle.rules.defender.bonuses import TowerStats
from snowcastle.rules.defender.content import Content, DifficultyRules, Effect, Ore
from snowcastle.rules.defender.hexes import Hex, Point, as_point
from snowcastle.rules.defender.state import DefenderState, Tower
from snowcastle.rules.engine.game import TICKS_PER_SECOND


@dataclass(frozen=True, slots=True)
class Post:
    """A standing tower, with its place and its figures worked out."""

    tower: Tower
    place: complex
    stats: TowerStats

    @property
    def point(self) -> Point:
        return as_point(self.place)


class DefenderWorld:
    def __init__(self, content: Content, state: DefenderState) -> None:
        self.content, self.state, self.rules = content, state, content.rules
        self.events: list[object] = []
        self.board = Board(state.tiles)
        self.patches: dict[Hex, Ore] = {patch.at: patch.ore for patch in state.patches}
        self.enemy_kinds = [content.enemies[name] for name in state.enemy_names]
        self.flies = np.array([kind.flies for kind in self.enemy_kinds])
        self.posts: dict[int, Post] = {}
        """By the tower's id, in the order that they were built."""
        self._slots: dict[tuple[Hex, int], Tower] = {}
        self._stats: dict[tuple[str, int, bool], TowerStats] = {}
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

    def factor(self, effect: Effect) -> float:
        return bonuses.factor(effect, self.content, self.state)

    def tower_at(self, at: Hex, slot: int) -> Tower | None:
        return self._slots.get((at, slot))

    def towers_on(self, at: Hex) -> list[Tower]:
        return [tower for slot in (0, 1) if (tower := self.tower_at(at, slot))]

    def slot_count(self, at: Hex) -> int:
        tile = self.board.tile(at)
        piece = self.content.pieces.get(tile.piece) if tile else None
        return 2 if piece and piece.has_slots else 0

    def slot_place(self, at: Hex, slot: int) -> Point:
        x, y = at.centre
        dx, dy = shapes.slots(self.state.tiles[self.board.index[at]].edges)[slot]
        return x + dx, y + dy

    def stats(self, kind: str, level: int = 1, at: Hex | None = None) -> TowerStats:
        """With every bonus that a tower of this kind and level would have on that hex."""
        key = kind, level, at in self.state.energized
        if key not in self._stats:
            self._stats[key] = bonuses.tower_stats(self.content, self.state, *key)
        return self._stats[key]

    def post(self, tower: Tower) -> Post:
        """Call when a tower is new or has changed."""
        place = complex(*self.slot_place(tower.at, tower.slot))
        self.posts[tower.id] = Post(tower, place, self.stats(tower.kind, tower.level, tower.at))
        self._slots[tower.at, tower.slot] = tower
        return self.posts[tower.id]

    def post_all(self) -> None:
        """Call when a bonus has changed."""
        self._stats.clear()
        for tower in self.state.towers:
            self.post(tower)

    def remove_tower(self, tower: Tower) -> None:
        self.state.towers.remove(tower)
        del self.posts[tower.id], self._slots[tower.at, tower.slot]


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)
