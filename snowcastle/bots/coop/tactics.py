"""How a skilled player spends a wave. Each method is one concern; the first that applies wins."""

import math

from snowcastle.bots.arena.navigation import stick
from snowcastle.bots.coop import chores, job_tactics, threats
from snowcastle.bots.coop.base import CoopBot, Intent
from snowcastle.rules.arena import heroes
from snowcastle.rules.arena.state import Enemy, Structure
from snowcastle.rules.coop import economy
from snowcastle.rules.coop.towers import firing

_TOO_CLOSE = 34.0
_ERRAND = 130.0
"""How far it goes out of its way for a chore while there is fighting to do."""


class Tactics:
    """One look at the field."""

    def __init__(self, bot: CoopBot) -> None:
        self.bot, self.game, self.hero, self.partner = bot, bot.game, bot.hero, bot.partner
        self.seen = bot.enemies_on_screen()
        self.targets = [
            enemy for enemy in self.seen if enemy.activity != "hide" and enemy.guard != "closed"
        ]
        self.nearest = min(self.targets, key=self.hero.distance_to, default=None)
        self.clearance = self.hero.distance_to(self.nearest) if self.nearest else math.inf
        arena = self.game.arena
        weapon = arena.content.weapons[heroes.weapon_in_use(arena, self.hero) or self.hero.weapon]
        self.reach = weapon.reach * self.hero.boosts.reach
        self.can_hit = self.clearance <= self.reach

    def wants_heartburst(self) -> bool:
        keep = self.game.keep
        besiegers = sum(keep.gap_to(enemy) < 130 for enemy in self.targets)
        desperate = besiegers and keep.health < keep.max_health * 0.4
        return bool(desperate) or besiegers >= 6 or len(self.targets) >= 12

    def choose(self) -> Intent:
        if not self.hero.standing:
            return Intent(throw=self.can_hit)
        intent = (
            self._rescue()
            or self._dodge()
            or self._thaw()
            or threats.boss_task(self.bot)
            or threats.chase_thief(self.bot, self.targets)
            or self._hug()
            or self._pull_up()
            or self._chore()
            or self._load()
            or self._ride()
            or self._dig()
            or self._fight()
            or self._tidy_up()
        )
        intent.slide = job_tactics.wants_job(self.bot, self.targets)
        return intent

    def _rescue(self) -> Intent | None:
        rescue = self.game.state.rescue
        if rescue is None:
            return None
        if rescue.carrier == self.hero.seat:
            return Intent(self.game.keep)
        return Intent((rescue.x, rescue.y), 8 if rescue.carrier is None else 30, throw=self.can_hit)

    def _dodge(self) -> Intent | None:
        if intent := threats.dodge(self.bot, self.seen):
            intent.throw = self.can_hit
        return intent

    def _thaw(self) -> Intent | None:
        nearly_out = self.game.state.players[self.partner.seat].thaw > 0.75
        if self.partner.standing or (nearly_out and self.hero.distance_to(self.partner) > 60):
            return None
        return Intent(self.partner, within=26, use="thaw", throw=self.can_hit)

    def _hug(self) -> Intent | None:
        game, hero, partner = self.game, self.hero, self.partner
        if game.now < game.state.warm_hug_at or not partner.standing or self.bot.holds_heart:
            return None
        hurt = min(hero.health / hero.max_health, partner.health / partner.max_health) < 0.5
        worth_walking = _ERRAND if hurt else 60 if self.clearance > 90 else 0
        if hero.distance_to(partner) < worth_walking and game.rules.together.hug_healing:
            return Intent(partner, within=28, hug=True, throw=self.can_hit)
        return None

    def _pull_up(self) -> Intent | None:
        if self.bot.player.riding is not None:
            return None
        for enemy in self.seen:
            if enemy.activity == "hide" and self.hero.distance_to(enemy) < 64:
                return Intent(enemy, within=20, use="pull_up", throw=self.can_hit)
        return None

    def _load(self) -> Intent | None:
        game, rules = self.game, self.game.rules.towers
        ridden = game.state.players[self.partner.seat].riding
        base = None if ridden is None else game.state.arena.structures.get(ridden)
        if base is None or base.gap_to(self.hero) > _ERRAND or self.clearance < _TOO_CLOSE:
            return None
        room = game.state.towers[base.id].shells < rules.most_shells
        snow = economy.snow_at_hand(game, self.hero.seat)
        if room and snow >= rules.load_snow and self._in_range_of(base):
            return Intent(base, use="load", throw=self.can_hit)
        return None

    def _chore(self) -> Intent | None:
        if self.clearance < _TOO_CLOSE * 0.6 and self.bot.player.riding is None:
            return None
        if intent := chores.best_chore(self.bot, self.targets):
            intent.throw = self.can_hit
        return intent

    def _ride(self) -> Intent | None:
        game, riding = self.game, self.bot.player.riding
        if not self.targets or (self.clearance < _TOO_CLOSE and riding is None):
            return None
        urgent = min(self.targets, key=game.keep.gap_to)
        bases = [game.state.arena.structures[each] for each in game.state.towers]
        for base in sorted(bases, key=self.hero.distance_to):
            if base.id == riding and self._in_range_of(base):
                neglected = game.keep.gap_to(urgent) < 110 and urgent.distance_to(base) > 230
                if not neglected:
                    return Intent(use="mount", throw=True)
            free = not base.wrapped and firing.rider_of(game, base.id) is None
            handy = base.gap_to(self.hero) < _ERRAND and urgent.distance_to(base) < 210
            alone = game.state.players[self.partner.seat].riding is None
            if riding is None and free and handy and alone and self._in_range_of(base):
                return Intent(base, use="mount", throw=self.can_hit)
        return None

    def _dig(self) -> Intent | None:
        hero = self.hero
        if self.clearance < _TOO_CLOSE or hero.snow == hero.max_snow:
            return None
        topping_up = self.bot.intent.use == "dig" and (hero.snow < 12 or not self.can_hit)
        if not (hero.snow < 2 or topping_up or not self.targets):
            return None
        if self.game.arena.terrain.is_ice(hero.x, hero.y):
            return Intent(self.game.keep, within=60, throw=self.can_hit)
        return Intent(use="dig")

    def _fight(self) -> Intent | None:
        hero, nearest = self.hero, self.nearest
        if nearest is None:
            return None
        kinds = self.game.content.arena.enemies
        fierce = "hunts" in kinds[nearest.kind].traits
        if fierce and self.clearance < _TOO_CLOSE + kinds[nearest.kind].radius:
            return Intent(stick=stick(nearest.angle_to(hero.x, hero.y)), throw=True)
        target = min(self.targets, key=self._patience)
        if "shielded" in kinds[target.kind].traits and hero.distance_to(target) < self.reach * 1.2:
            return self._flank(target)
        if self.game.keep.gap_to(target) > 260:
            halfway = target.x * 0.45, target.y * 0.45
            return Intent(halfway, within=30, throw=self.can_hit)
        return Intent(target, within=self.reach * 0.7, throw=self.can_hit)

    def _flank(self, boss: Enemy) -> Intent:
        """Circles to the side that the shield does not cover."""
        bearing = boss.angle_to(self.hero.x, self.hero.y)
        turn = math.remainder(bearing - boss.facing, math.tau)
        if abs(turn) > math.pi / 2:
            return Intent(boss, within=self.reach * 0.8, throw=self.can_hit)
        bearing += math.copysign(0.7, turn)
        radius = min(self.reach * 0.8, 120)
        spot = boss.x + math.cos(bearing) * radius, boss.y + math.sin(bearing) * radius
        return Intent(self.game.arena.terrain.field.nearest(*spot), throw=self.can_hit)

    def _tidy_up(self) -> Intent:
        keep = self.game.keep
        stored = economy.snow_at_hand(self.game, self.hero.seat) > self.hero.max_snow
        if keep.health < keep.max_health and stored:
            return Intent(keep, within=18, use="repair")
        if keep.gap_to(self.hero) > 110:
            return Intent(keep, within=70)
        return Intent(use="dig")

    def _patience(self, enemy: Enemy) -> float:
        """How long an enemy can be left, as a distance. The lowest is dealt with first."""
        patience = self.game.keep.gap_to(enemy) + self.hero.distance_to(enemy) * 0.6
        if enemy.target_structure == self.game.state.arena.goal:
            patience -= 90
        if enemy.activity == "wrap":
            patience -= 70
        if enemy.frost(self.game.now) == self.partner.seat:
            patience -= 40
        return patience - threats.urgency(self.bot, enemy)

    def _in_range_of(self, base: Structure) -> bool:
        weapon = firing.kind_of(self.game, base).ridden
        return firing.pick_target(self.game, base, weapon) is not None
