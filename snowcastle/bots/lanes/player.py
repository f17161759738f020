"""A Lane Wars bot: it fights at the front, and walks to the stalls between waves to shop."""

import math

from snowcastle.bots.arena.navigation import STILL
from snowcastle.bots.lanes.plans import Plan
from snowcastle.bots.lanes.positioning import Positioning
from snowcastle.bots.lanes.shopping import Shopper
from snowcastle.rules.arena.messages import Steer
from snowcastle.rules.arena.state import Hero, HeroInput
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.engine.dice import Dice
from snowcastle.rules.lanes import queries, stalls
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.messages import (
    Aim,
    Buy,
    Command,
    LayMine,
    SetAutoThrow,
    SetShopping,
    ThrowCapsule,
)

_SECONDS_BETWEEN_WISHES = 1.5
_WAVES_UNTIL_IT_SHOPS_UNDER_FIRE, _WAVES_UNTIL_IT_SHOPS_UNDER_SIEGE = 1.6, 1.9
_SECONDS_TO_TAKE_POST = 1.0
_HURT, _HEALED = 0.3, 0.8
_HEALTH_WORTH_A_CAPSULE = 4.0
"""In seconds of its own fire."""


class LanesBot:
    def __init__(self, game: LanesGame, seat: int, plan: Plan) -> None:
        self.name = plan.name
        self._game, self._plan, self._player = game, plan, game.state.players[seat]
        dice = Dice(game.state.seed * 31 + seat + game.state.ticks)
        self._shopper = Shopper(game, seat, plan, dice)
        self._positioning = Positioning(game, seat, plan, dice)
        self._beat = dice.whole(0, plan.reaction_ticks - 1)
        self._wish: Buy | Aim | None = None
        self._wished_at = -math.inf
        self._shopped_at = game.state.now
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
        order = self._next_order()
        commands: list[Command] = [order] if order else self._use_gadgets(hero)
        if player.shopping != bool(order):
            commands.insert(0, SetShopping(player.seat, bool(order)))
        moves = not order and not self._plan.stays_at_stalls
        return [*commands, *self._steer(hero, self._course(hero) if moves else STILL)]

    def _next_order(self) -> Buy | Aim | None:
        """One for each decision, so that shopping takes a bot time as it does a person."""
        game, now = self._game, self._game.state.now
        at_stalls = stalls.in_market(game, self._player.seat)
        if (self._wish and at_stalls) or now >= self._wished_at + _SECONDS_BETWEEN_WISHES:
            self._wish, self._wished_at = self._shopper.wish(), now
            if at_stalls and not self._wish:
                self._shopped_at = now
            elif at_stalls and self._wish and not game.refusal(self._wish):
                dodging = not self._plan.stays_at_stalls and self._positioning.is_under_a_blow()
                return None if dodging else self._wish
        return None

    def _use_gadgets(self, hero: Hero) -> list[Command]:
        game, player = self._game, self._player
        if not player.kit.mines and not player.kit.capsules:
            return []
        strip, team = game.content.strip, game.state.teams[player.team]
        lane = strip.lane_at(hero.x)
        close = [
            enemy
            for enemy in team.arena.enemies.values()
            if enemy.y > strip.sentry_line and strip.lane_at(enemy.x) == lane
        ]
        if player.kit.mines and hero.y > strip.sentry_line and any(e.y < hero.y for e in close):
            return [LayMine(player.seat)]
        seconds = sum(enemy.health for enemy in close) / self._shopper.firepower
        if seconds > _HEALTH_WORTH_A_CAPSULE and not game.refusal(ThrowCapsule(player.seat)):
            return [ThrowCapsule(player.seat)]
        return []

    def _course(self, hero: Hero) -> Point:
        game, positioning = self._game, self._positioning
        team, every = game.state.teams[self._player.team], game.content.rules.waves.every_seconds
        self._healing = hero.health < hero.max_health * (_HEALED if self._healing else _HURT)
        quiet = not team.arena.enemies and not positioning.has_gold_to_fetch()
        due = queries.next_wave_in(game)
        starting = game.wave > 0 and due > every - game.content.rules.waves.spread_seconds * 0.7
        if self._wish and ((quiet and not starting) or self._shops_under_fire()):
            return positioning.go_to(self._shopper.spot_for(self._wish))
        if quiet and self._healing:
            return positioning.go_to(game.content.strip.respawn)
        if not quiet:
            return positioning.fight()
        if self._shopper.holds_a_blow() and not starting and due > _SECONDS_TO_TAKE_POST:
            return positioning.go_to(game.content.strip.respawn)
        return positioning.take_post()

    def _shops_under_fire(self) -> bool:
        game = self._game
        waves = (game.state.now - self._shopped_at) / game.content.rules.waves.every_seconds
        if self._positioning.is_pressed():
            return waves > _WAVES_UNTIL_IT_SHOPS_UNDER_SIEGE
        return waves > _WAVES_UNTIL_IT_SHOPS_UNDER_FIRE or stalls.in_market(game, self._player.seat)

    def _steer(self, hero: Hero, stick: Point) -> list[Command]:
        held = HeroInput(*stick)
        return [] if held == hero.input else [Steer(hero.seat, held)]
