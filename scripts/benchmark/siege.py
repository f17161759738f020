"""Co-op at full load: 200 enemies of every kind, a boss, 100 snowballs, every pet and a palace."""

import math
from typing import Any

from benchmark.healing import keep_alive
from benchmark.palace import build_palace
from snowcastle.rules.arena import weapons
from snowcastle.rules.arena.messages import Steer
from snowcastle.rules.arena.state import HeroInput
from snowcastle.rules.arena.terrain import CELL
from snowcastle.rules.coop import pets, waves
from snowcastle.rules.engine import Dice, EnemyGroup, Subwave, Wave
from snowcastle.runs import coop
from snowcastle.runs.options import RunOptions

ENEMIES, SNOWBALLS = 200, 100
_COMMON = ["gnome"] * 3 + ["snowman"] * 2 + ["gingerbread"] * 2
_BOSS, _BOSS_PLACE = "krampus", (350, 20)
_RIM = (540, 330)
_HERO_PLACES = [(-420, 200), (420, -200)]


class Siege:
    options = RunOptions("coop")

    def __init__(self) -> None:
        self.run = coop.new_run(self.options)
        self._dice = Dice(7)
        game = self.run.game
        build_palace(game)
        self._mix = _COMMON + [name for name, kind in game.content.enemies.items() if not kind.boss]
        for seat, name in enumerate(game.content.shop.pets):
            pets.adopt(game, name, seat % 2)
        game.state.met = list(game.content.enemies)
        game.state.upcoming = Wave([Subwave([EnemyGroup(_BOSS, 1, tag="east")])])
        waves.start(game)
        self.run.tick()
        (self._boss,) = game.state.arena.enemies.values()
        game.arena.physics.place(self._boss, *_BOSS_PLACE)
        self._refill(nearest=0)

    def begin(self, screen: Any) -> None:
        pass

    def top_up(self, frame: int) -> None:
        game, dice = self.run.game, self._dice
        arena = game.state.arena
        keep_alive(self._boss, *arena.structures.values(), *arena.heroes.values())
        if frame % 60 == 0:  # far apart, so that the camera shows the whole clearing
            for hero, place in zip(arena.heroes.values(), _HERO_PLACES, strict=True):
                game.arena.physics.place(hero, *place)
                hero.snow = hero.max_snow
                self.run.send(Steer(hero.seat, HeroInput(throw=True)))
        self._refill(nearest=0.3)
        for _ in range(SNOWBALLS - len(arena.snowballs)):
            origin = (dice.between(-200, 200), dice.between(-100, 100))
            weapons.fire(game.arena, "hand", origin, dice.between(0, math.tau), dice.whole(0, 1))

    def counts(self) -> dict[str, int]:
        state, layout = self.run.game.state, self.run.game.layout
        return {
            "enemies": len(state.arena.enemies),
            "kinds": len({enemy.kind for enemy in state.arena.enemies.values()}),
            "towers": len(state.towers),
            "shots": len(state.arena.snowballs),
            "buildings": len(state.arena.structures),
            "courtyards": sum(yard.closed for yard in layout.courtyards),
            "rooms": len(layout.lit_rooms),
            "kills": state.stats.enemies_beaten,
        }

    def _refill(self, nearest: float) -> None:
        """Enemies appear on the way from the walls, at 0, to the rim of the clearing, at 1."""
        game, dice = self.run.game, self._dice
        *_, largest = game.content.shop.keep.values()
        across, down = ((cells + 1.5) * CELL for cells in largest.grounds)
        for _ in range(ENEMIES - len(game.state.arena.enemies)):
            turn, way = dice.between(0, math.tau), dice.between(nearest, 1) ** 2
            x, y = math.cos(turn), math.sin(turn)
            to_wall = 1 / max(abs(x) / across, abs(y) / down)
            reach = to_wall + way * (1 / math.hypot(x / _RIM[0], y / _RIM[1]) - to_wall)
            place = game.arena.terrain.field.nearest(x * reach, y * reach)
            enemy_id = game.state.schedule.add_offspring(self._boss.id)
            game.arena.spawn(enemy_id, dice.pick(self._mix), place)
