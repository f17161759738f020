"""The skilled bot with one thing taken away, to measure how much that thing matters."""

from snowcastle.bots.coop import job_tactics
from snowcastle.bots.coop.base import Intent
from snowcastle.bots.coop.skilled import SkilledBot
from snowcastle.bots.coop.tactics import Tactics
from snowcastle.rules.arena.state import Structure
from snowcastle.rules.coop import queries


class NoBuildBot(SkilledBot):
    """Spends everything on gear, pets and the keep."""

    name = plan = "nobuild"


class StatueBot(SkilledBot):
    """Never walks during a wave. One rides the best placed tower, and the other loads it."""

    name = "statue"

    def take_position(self) -> Intent | None:
        tower = self._best_tower()
        if tower is None:
            return None if self.hero.distance_to(self.partner) < 30 else Intent(self.partner, 24)
        if self.seat == 0:
            return None if self.player.riding == tower.id else Intent(tower, use="mount")
        prompt = queries.use_option(self.game, self.seat)
        beside = prompt and prompt.target == tower.id and tower.gap_to(self.hero) <= 14
        full = self.game.state.towers[tower.id].shells == self.game.rules.towers.most_shells
        return None if beside or full else Intent(tower, use="load")

    def prepare(self) -> Intent:
        intent = super().prepare()
        if self.holds_heart and self.player.riding is not None:
            return Intent(use="mount")
        return intent

    def fight(self, tactics: Tactics) -> Intent:
        game, hero = self.game, self.hero
        hug = game.now >= game.state.warm_hug_at and queries.can_hug(game) and not self.holds_heart
        slide = job_tactics.wants_job(self, tactics.targets, may_move=False)
        if self.player.riding is not None:
            return Intent(use="mount", throw=True, hug=hug, rooted=True)
        prompt = queries.use_option(game, self.seat)
        idle = prompt is None or (prompt.action == "dig" and hero.snow > 4 and tactics.can_hit)
        use = None if idle or prompt is None else prompt.action
        return Intent(use=use, throw=tactics.can_hit, hug=hug, slide=slide, rooted=True)

    def _best_tower(self) -> Structure | None:
        """The one nearest to where the next wave will come from."""
        game = self.game
        arrivals = [(each.entry, sum(each.enemies.values())) for each in queries.preview(game)]
        towers = [game.state.arena.structures[key] for key in game.state.towers]
        return min(
            (each for each in towers if game.kind_of(each).tower),
            key=lambda tower: sum(
                count * abs(complex(x - tower.x, y - tower.y)) for (x, y), count in arrivals
            ),
            default=None,
        )
