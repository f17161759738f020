"""Someone who never plays: only moves and presses Use, and lets auto-throw do the rest."""

from snowcastle.bots.coop import chores, shopping, threats
from snowcastle.bots.coop.base import CoopBot, Intent
from snowcastle.rules.coop.assists import Assists
from snowcastle.rules.coop.messages import SetAssists

_SHORT_OF_SNOW = 4
_SNOW_FOR_BUILDING = 120


class BeginnerBot(CoopBot):
    """It holds Heart only to begin an untimed grace period's wave, which takes both players."""

    name = "beginner"
    think_ticks = 48

    def think(self) -> Intent:
        game, hero, partner = self.game, self.hero, self.partner
        if not hero.auto_throw:
            return Intent(command=SetAssists(self.seat, Assists(auto_throw=True)))
        untimed = game.in_grace and game.state.schedule.grace_left is None
        self.holds_heart = untimed and partner.input.heart
        if game.in_grace:
            wanted = hero.snow < hero.max_snow or game.state.snow < _SNOW_FOR_BUILDING
            return shopping.dig(self) if wanted else Intent(partner, within=50)
        if rescue := game.state.rescue:
            carrying = rescue.carrier == self.seat
            return Intent(game.keep) if carrying else Intent((rescue.x, rescue.y), within=8)
        if not partner.standing:
            return Intent(partner, within=24, use="thaw")
        if task := threats.boss_task(self):
            return task
        if chore := chores.best_chore(self, self.enemies_on_screen()):
            return chore
        if hero.snow < (hero.max_snow if self.intent.use == "dig" else _SHORT_OF_SNOW):
            return shopping.dig(self)
        ridden = game.state.arena.structures.get(game.state.players[partner.seat].riding or 0)
        return Intent(ridden, use="load") if ridden else Intent(partner, within=50)
