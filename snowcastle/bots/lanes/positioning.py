"""Where a bot walks: out of harm's way, after the leading enemy, and over fallen gold."""

import math
from typing import NamedTuple

from snowcastle.bots.arena.navigation import STILL, Navigator, distance, stick
from snowcastle.bots.lanes.plans import Plan
from snowcastle.rules.arena.state import Enemy, Hero
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.engine.dice import Dice
from snowcastle.rules.engine.game import TICKS_PER_SECOND
from snowcastle.rules.lanes import queries
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.state import Coin, Team

_WAYS = [stick(turn * math.tau / 8) for turn in range(8)]
_STRIDE = 22.0
_ARRIVED = 12.0
_CLOSE = 0.6
"""The share of its reach from which it likes to throw, so that the gold falls near it."""
_BITE_MARGIN = 20.0
_POST_BEHIND_SENTRIES = 42.0
_LEAKING = 120.0
"""With an enemy past this y, gold has to wait."""
_WALK_COST = 0.3
"""An enemy one pixel further off counts as this much less far down its lane."""
_OWN_LANE_BONUS = 50.0


class Danger(NamedTuple):
    x: float
    y: float
    radius: float


class Positioning:
    def __init__(self, game: LanesGame, seat: int, plan: Plan, dice: Dice) -> None:
        self._game, self._plan, self._dice = game, plan, dice
        self._strip, self._player = game.content.strip, game.state.players[seat]
        self._luck = dice.whole(0, 2**32)
        self._navigator = Navigator(dice)
        self._top = max(plan.frontmost, self._strip.sentry_line + _STRIDE / 2)

    @property
    def _team(self) -> Team:
        return self._game.state.teams[self._player.team]

    @property
    def _hero(self) -> Hero:
        return self._game.state.hero(self._player)

    def is_pressed(self) -> bool:
        """Whether an enemy is about to reach the hearth, or is at it."""
        return any(
            self._progress(e) > self._strip.yard_line for e in self._team.arena.enemies.values()
        )

    def is_under_a_blow(self) -> bool:
        marked = any(hazard.impacts for hazard in self._team.hazards)
        in_a_storm = self._strip.lane_at(self._hero.x) in self._stormy_lanes()
        return (marked or in_a_storm) and self._dice.chance(self._plan.dodging)

    def has_gold_to_fetch(self) -> bool:
        return self._best_coin() is not None

    def take_post(self) -> Point:
        """In the lane where most of the sighted wave will come, or else in its own."""
        lane, creeps = self._own_lane(), self._game.content.creeps
        sighted = queries.sighted(self._game, self._team)
        if sighted and self._game.state.team_size == 1:
            healths = [sum(creeps[k].health * n for k, n in each.items()) for each in sighted]
            lane = max(
                range(len(healths)), key=lambda each: healths[each] * (1 + (each == lane) / 2)
            )
        elif self._team.this_wave.worth and not sighted and self._hero.y < self._strip.yard_line:
            lane = self._strip.lane_at(self._hero.x)
        return self.go_to(
            (self._strip.lanes[lane], self._strip.sentry_line + _POST_BEHIND_SENTRIES)
        )

    def fight(self) -> Point:
        hero, enemies, own = self._hero, self._team.arena.enemies.values(), self._own_lane()
        shared = self._game.state.team_size > 1

        def urgency(enemy: Enemy) -> float:
            mine = _OWN_LANE_BONUS * (shared and self._strip.lane_at(enemy.x) == own)
            return self._progress(enemy) + mine - self._walk(enemy.x, enemy.y) * _WALK_COST

        target = max(enemies, key=urgency, default=None)
        if (not target or self._progress(target) < _LEAKING) and (coin := self._best_coin()):
            return self.go_to((coin.x, coin.y))
        return self.go_to(self._firing_spot(target) if target else (hero.x, hero.y))

    def go_to(self, spot: Point) -> Point:
        """It dodges first, and keeps out of a storm."""
        hero, strip = self._hero, self._strip
        x, y = spot[0], max(spot[1], self._top)
        if (lane := strip.lane_at(x)) in self._stormy_lanes() and self._plan.dodging >= 0.5:
            beside = min(strip.creeks, key=lambda creek: abs(creek.left - x))
            on_the_left = strip.lane_at(beside.left) != lane
            x = beside.left - _ARRIVED if on_the_left else beside.right + _ARRIVED
        dangers = self._dangers()
        if any(distance(hero, (each.x, each.y)) < each.radius for each in dangers):
            return self._evade(dangers, (x, y))
        if distance(hero, (x, y)) < _ARRIVED and hero.y >= self._top - _ARRIVED / 2:
            return STILL
        return self._navigator.towards(self._game.arenas[self._player.team], hero, (x, y))

    def _progress(self, enemy: Enemy) -> float:
        """Its y, unless it is already attacking a building."""
        return self._strip.hearth.top if enemy.target_structure is not None else enemy.y

    def _walk(self, x: float, y: float) -> float:
        """Roughly, round the foot of the creeks."""
        hero, foot = self._hero, self._strip.yard_line
        if self._strip.lane_at(x) == self._strip.lane_at(hero.x) or min(y, hero.y) > foot:
            return math.hypot(x - hero.x, y - hero.y)
        return abs(foot - hero.y) + abs(foot - y) + abs(x - hero.x) * 0.7

    def _firing_spot(self, target: Enemy) -> Point:
        hero, strip = self._hero, self._strip
        reach = self._game.content.arena.weapons[hero.weapon].reach
        y = max(target.y, strip.sentry_line)
        if abs(strip.lane_at(target.x) - strip.lane_at(hero.x)) == 1 and hero.y < strip.yard_line:
            creek = strip.creeks[min(strip.lane_at(target.x), strip.lane_at(hero.x))]
            bank = creek.left - 8 if hero.x < creek.left else creek.right + 8
            if abs(target.x - bank) < reach * 0.8:
                return bank, y + _ARRIVED
        if math.hypot(target.x - hero.x, y - hero.y) < reach * _CLOSE + _ARRIVED:
            return hero.x, hero.y
        return target.x, min(y + reach * _CLOSE / 2, strip.field.bottom - _ARRIVED)

    def _best_coin(self) -> Coin | None:
        """The richest for its walk, of those that it can reach before they melt."""
        game = self._game
        speed = game.content.arena.heroes.speed * self._hero.boosts.speed
        radius, best, best_worth = game.content.rules.gold.pickup_radius, None, 0.0
        for coin in self._team.coins:
            walk = max(0.0, self._walk(coin.x, coin.y) - radius)
            in_time = walk / speed < min(1.2, coin.melts_at - game.state.now)
            worth = coin.gold / (walk + _STRIDE)
            if in_time and worth > best_worth and coin.y + radius - _ARRIVED > self._top:
                best, best_worth = coin, worth
        return best

    def _own_lane(self) -> int:
        """Team-mates spread out across the strip."""
        last = len(self._strip.lanes) - 1
        seats = [member.seat for member in self._game.state.members(self._team)]
        if len(seats) == 1:
            return last // 2
        return round(seats.index(self._player.seat) * last / (len(seats) - 1))

    def _stormy_lanes(self) -> list[int | None]:
        kinds = self._game.content.blows.kinds
        return [each.lane for each in self._team.hazards if kinds[each.blow].effect == "storm"]

    def _dangers(self) -> list[Danger]:
        game, team, hero = self._game, self._team, self._hero
        kinds, now = game.content.arena.enemies, game.state.now
        dangers = [
            Danger(enemy.x, enemy.y, kinds[enemy.kind].radius + _BITE_MARGIN)
            for enemy in team.arena.enemies.values()
            if abs(enemy.x - hero.x) + abs(enemy.y - hero.y) < 4 * _BITE_MARGIN
            and kinds[enemy.kind].notice
            and enemy.activity not in ("hide", "frozen")
        ]
        for ball in team.arena.snowballs.values():
            if ball.hostile and self._notices(ball.lands_at):
                left = ball.lands_at - now
                dangers.append(Danger(ball.x + ball.vx * left, ball.y + ball.vy * left, 16))
        for hazard in team.hazards:
            radius = game.content.blows.kinds[hazard.blow].radius + _ARRIVED
            noticed = (impact for impact in hazard.impacts if self._notices(impact.lands_at))
            dangers += [Danger(impact.x, impact.y, radius) for impact in noticed]
        return dangers

    def _notices(self, lands_at: float) -> bool:
        """One roll for each missile, however often it looks."""
        return Dice(self._luck, round(lands_at * TICKS_PER_SECOND)).chance(self._plan.dodging)

    def _evade(self, dangers: list[Danger], goal: Point) -> Point:
        hero, strip = self._hero, self._strip
        margin, best, best_score = self._game.content.arena.heroes.radius, STILL, -math.inf
        for across, down in _WAYS:
            x, y = hero.x + across * _STRIDE, hero.y + down * _STRIDE
            if y < self._top or not strip.field.contains(x, y, -margin / 2):
                continue
            if any(box.contains(x, y, margin) for box in (*strip.creeks, strip.hearth)):
                continue
            room = min(math.hypot(each.x - x, each.y - y) - each.radius for each in dangers)
            score = min(room, _ARRIVED) - math.dist((x, y), goal) / 8
            if score > best_score:
                best, best_score = (across, down), score
        return best
