"""Co-op at full load: 200 enemies, 100 snowballs, every pet and a full castle."""

import math
from typing import Any

from benchmark.healing import keep_alive
from snowcastle.rules.arena import weapons
from snowcastle.rules.arena.messages import Steer
from snowcastle.rules.arena.state import HeroInput
from snowcastle.rules.arena.terrain import CELL
from snowcastle.rules.coop import pets, waves
from snowcastle.rules.coop.castle import pieces, sites
from snowcastle.rules.engine import Dice, EnemyGroup, Subwave, Wave
from snowcastle.runs import coop
from snowcastle.runs.options import RunOptions

ENEMIES, SNOWBALLS = 200, 100
_MIX = ["gnome"] * 8 + ["snowman"] * 6 + ["gingerbread"] * 5 + ["golem"]
_RIM = (540, 330)
_HERO_PLACES = [(-420, 200), (420, -200)]


class Siege:
    options = RunOptions("coop")

    def __init__(self) -> None:
        self.run = coop.new_run(self.options)
        self._dice = Dice(7)
        game = self.run.game
        self._build_castle()
        for seat, name in enumerate(game.content.shop.pets):
            pets.adopt(game, name, seat % 2)
        game.state.met = list(game.content.enemies)
        game.state.upcoming = Wave([Subwave([EnemyGroup("papa_gnome", 1, tag="east")])])
        waves.start(game)
        self.run.tick()
        (self._papa,) = game.state.arena.enemies.values()
        self._refill(nearest=0)

    def begin(self, screen: Any) -> None:
        pass

    def top_up(self, frame: int) -> None:
        game, dice = self.run.game, self._dice
        arena = game.state.arena
        keep_alive(self._papa, *arena.structures.values(), *arena.heroes.values())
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
        state = self.run.game.state
        return {
            "enemies": len(state.arena.enemies),
            "towers": len(state.towers),
            "shots": len(state.arena.snowballs),
            "buildings": len(state.arena.structures),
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
            enemy_id = game.state.schedule.add_offspring(self._papa.id)
            game.arena.spawn(enemy_id, dice.pick(_MIX), place)

    def _build_castle(self) -> None:
        game = self.run.game
        *_, (game.state.keep_stage, largest) = game.content.shop.keep.items()
        game.keep.health = game.keep.max_health = largest.health
        across, down = largest.grounds
        plan = [("radar", (-4, -2))]
        for x in range(-across, across + 1):
            for y in range(-down, down + 1):
                if abs(x) == across or abs(y) == down:
                    is_post = abs(y) == down and abs(x) in (across, across // 2)
                    kinds = ["turret", "cannon"] if is_post else ["wall" if x and y else "gate"]
                    plan += [(kind, (x, y)) for kind in kinds]
                elif abs(y) == down - 1 and abs(x) <= 5:
                    plan.append(("spikes" if y > 0 else "ice_patch", (x, y)))
        for kind, cell in plan:
            if not sites.ground_refusal(game, kind, cell):
                pieces.place(game, kind, cell)
        for cannon in game.state.towers.values():
            cannon.automatic = True
