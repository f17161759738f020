"""A Lane Wars bot: it fights, walks to the stalls when it wants something, and buys there."""

import math

from snowcastle.bots.arena.navigation import STILL, Navigator
from snowcastle.bots.lanes.plans import Plan
from snowcastle.bots.lanes.positioning import Positioning
from snowcastle.bots.lanes.shopping import Shopper
from snowcastle.rules.arena.messages import Steer
from snowcastle.rules.arena.state import Hero, HeroInput
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.engine.dice import Dice
from snowcastle.rules.lanes import market, queries
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.messages import Buy, Command, LayMine, SetAutoThrow, ThrowCapsule

_SECONDS_BETWEEN_WISHES = 2.0
_SECONDS_BEFORE_IT_SHOPS_UNDER_FIRE = 24.0
_SECONDS_TO_TAKE_POST = 2.0
_POST_BEHIND_SENTRIES = 70.0
_HURT, _HEALED = 0.3, 0.9
_CROWD_WORTH_A_CAPSULE = 5


class LanesBot:
    def __init__(self, game: LanesGame, seat: int, plan: Plan) -> None:
        self.name = plan.name
        self._game, self._plan, self._player = game, plan, game.state.players[seat]
        dice = Dice(game.state.seed * 31 + seat + game.state.ticks)
        self._shopper = Shopper(game, seat, plan, dice)
        self._positioning = Positioning(game.content.strip, Navigator(dice), plan.wariness)
        self._beat = dice.whole(0, plan.reaction_ticks - 1)
        self._wish: Buy | None = None
        self._wished_at = -math.inf
        self._shopped_at = 0.0
        self._healing = False

    def decide(self) -> list[Command]:
        state, player = self._game.state, self._player
        if state.ticks % self._plan.reaction_ticks != self._beat or player.person:
            return []
        hero, playing = state.hero(player), state.teams[player.team].alive and not state.warming_up
        if not hero.auto_throw:
            return [SetAutoThrow(player.seat, True)]
        if not playing or not hero.standing:
            return self._steer(hero, STILL)
        return [*self._shop(), *self._use_gadgets(hero), *self._steer(hero, self._course(hero))]

    def _shop(self) -> list[Command]:
        now, at_stalls = self._game.state.now, market.in_market(self._game, self._player.seat)
        if (self._wish and at_stalls) or now >= self._wished_at + _SECONDS_BETWEEN_WISHES:
            self._wish, self._wished_at = self._shopper.wish(), now
            if at_stalls and self._wish:
                return [self._wish]
            if at_stalls:
                self._shopped_at = now
        return []

    def _use_gadgets(self, hero: Hero) -> list[Command]:
        game, player = self._game, self._player
        strip, team = game.content.strip, game.state.teams[player.team]
        lane = strip.lane_at(hero.x)
        if player.kit.mines and strip.sentry_line < hero.y < strip.hearth.top:
            return [LayMine(player.seat)]
        if player.kit.capsules and not game.refusal(ThrowCapsule(player.seat)):
            close = [enemy for enemy in team.arena.enemies.values() if enemy.y > hero.y / 2]
            if sum(strip.lane_at(enemy.x) == lane for enemy in close) >= _CROWD_WORTH_A_CAPSULE:
                return [ThrowCapsule(player.seat)]
        return []

    def _course(self, hero: Hero) -> Point:
        game = self._game
        arena, strip = game.arenas[self._player.team], game.content.strip
        self._healing = hero.health < hero.max_health * (_HEALED if self._healing else _HURT)
        overdue = game.state.now > self._shopped_at + _SECONDS_BEFORE_IT_SHOPS_UNDER_FIRE
        if self._healing or (self._wish and (overdue or not arena.state.enemies)):
            there = market.in_market(game, self._player.seat)
            return STILL if there else self._positioning.walk_to(arena, hero, strip.respawn)
        if arena.state.enemies:
            return self._positioning.fight(arena, hero, self._lane())
        if self._wish is None and queries.next_wave_in(game) < _SECONDS_TO_TAKE_POST:
            post = self._lane(), strip.sentry_line + _POST_BEHIND_SENTRIES
            return self._positioning.walk_to(arena, hero, post)
        return STILL

    def _lane(self) -> float:
        """Team-mates spread out across the strip."""
        state, lanes = self._game.state, self._game.content.strip.lanes
        seats = [member.seat for member in state.members(state.teams[self._player.team])]
        if len(seats) == 1:
            return lanes[len(lanes) // 2]
        return lanes[round(seats.index(self._player.seat) * (len(lanes) - 1) / (len(seats) - 1))]

    def _steer(self, hero: Hero, stick: Point) -> list[Command]:
        held = HeroInput(*stick)
        return [] if held == hero.input else [Steer(hero.seat, held)]
