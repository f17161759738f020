"""Lane Wars at full load: four teams of two, all fighting, with 600 creeps and their coins."""

from typing import Any

from benchmark.healing import keep_alive
from snowcastle.rules.engine import Dice, EnemyDue, EnemyGroup, Subwave, Wave
from snowcastle.rules.lanes import coins
from snowcastle.rules.lanes.state import Team
from snowcastle.runs import lanes
from snowcastle.runs.options import RunOptions

ENEMIES, COINS = 600, 40
_DUSK_HAS_FALLEN = 5
_MIX = ["gingerbread"] * 12 + ["snowman_small"] * 8 + ["gnome"] * 8 + ["snowman"] * 4
_MIX += ["golem", "snowman_big", "snowman_behemoth", "papa_gnome"]


class Lanes:
    options = RunOptions("lanes", teams=(4, 2))

    def __init__(self) -> None:
        """The fight is the bots', but it is saved like a player's own."""
        self.run = lanes.start(self.options, sides=())
        self._dice = Dice(7)
        state = self.run.game.state
        for player in state.players:
            player.gold = 1000
        while state.match_seconds < _DUSK_HAS_FALLEN:
            self.run.tick()
        state.schedule.start(Wave([Subwave([EnemyGroup("gnome", 1)])]))
        # It is never placed and never dies, so its wave can take in all the stand-ins.
        (self._parent,) = (e.id for e in state.schedule.advance(0) if isinstance(e, EnemyDue))
        self._refill(down_to=state.teams[0].hearth.y - 30)

    def begin(self, screen: Any) -> None:
        pass

    def top_up(self, frame: int) -> None:
        state = self.run.game.state
        for team in state.teams:
            keep_alive(team.hearth, *team.arena.heroes.values())
            self._scatter_coins(team)
        self._refill(down_to=0)

    def counts(self) -> dict[str, int]:
        state = self.run.game.state
        return {
            "enemies": sum(len(team.arena.enemies) for team in state.teams),
            "towers": 0,
            "shots": sum(len(team.arena.snowballs) for team in state.teams),
            "coins": sum(len(team.coins) for team in state.teams),
            "kills": sum(player.stats.kills for player in state.players),
        }

    def _scatter_coins(self, team: Team) -> None:
        """So few heroes kill too few creeps to cover the ground as a late wave does."""
        game = self.run.game
        for _ in range(COINS // len(game.arenas) - len(team.coins)):
            creep = self._dice.pick(list(team.arena.enemies.values()))
            coins.drop(game, team, game.content.creeps[creep.kind].bounty, creep.x, creep.y)

    def _refill(self, down_to: float) -> None:
        game, dice = self.run.game, self._dice
        strip = game.content.strip
        for arena in game.arenas:
            for _ in range(ENEMIES // len(game.arenas) - len(arena.state.enemies)):
                x = dice.pick(strip.lanes) + dice.between(-2, 2) * strip.lane_half_width
                enemy_id = game.state.schedule.add_offspring(self._parent)
                arena.spawn(enemy_id, dice.pick(_MIX), (x, dice.between(0, down_to)))
