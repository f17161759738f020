"""What every co-op bot has: an intent, renewed now and then, and hands that carry it out."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from snowcastle.bots.arena.navigation import STILL, Navigator, Place, bearing, distance
from snowcastle.rules.arena.messages import Steer
from snowcastle.rules.arena.state import Enemy, Hero, HeroInput
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop import queries
from snowcastle.rules.coop.game import CoopGame
from snowcastle.rules.coop.messages import Command
from snowcastle.rules.coop.state import Player
from snowcastle.rules.engine.dice import Dice

_HAND_TICKS = 8
_BESIDE_THE_BALL, _WEDGED_SECONDS = 60.0, 20.0
_SCREEN_MARGIN = 10.0
_NUDGE = 0.1
"""A tilt of the stick that turns the hero and barely moves them."""


@dataclass(slots=True)
class Intent:
    go_to: Place | None = None
    within: float = 14.0
    stick: Point = STILL
    """Held when there is nowhere to go, and while working."""
    throw: bool = False
    slide: bool = False
    use: str | None = None
    hug: bool = False
    command: Command | None = None
    """Use, the hug and the command wait until the hero has arrived."""
    rooted: bool = False
    """It does not so much as turn."""


class CoopBot(ABC):
    name: str
    think_ticks: int
    """A multiple of the hands' own pace."""

    def __init__(self, game: CoopGame, seat: int) -> None:
        self.game = game
        self.seat = seat
        self.dice = Dice(game.state.dice.seed * 2 + seat + 1).fork()
        self.intent = Intent()
        self.holds_heart = False
        self._clear_of_the_ball_at = game.now
        self._legs = Navigator(self.dice)
        self._ticks = seat * _HAND_TICKS // 2

    @abstractmethod
    def think(self) -> Intent:
        """Also sets `holds_heart`."""

    @property
    def hero(self) -> Hero:
        return self.game.state.arena.heroes[self.seat]

    @property
    def partner(self) -> Hero:
        return self.game.state.arena.heroes[1 - self.seat]

    @property
    def player(self) -> Player:
        return self.game.state.players[self.seat]

    def enemies_on_screen(self) -> list[Enemy]:
        """Hidden gingerbread men are among them, since their feet show."""
        screen = self.game.arena.terrain.field.grown(_SCREEN_MARGIN)
        return [
            enemy
            for enemy in self.game.state.arena.enemies.values()
            if screen.left <= enemy.x <= screen.right
            and screen.top <= enemy.y <= screen.bottom
            and not enemy.veiled
        ]

    def decide(self) -> Sequence[Command]:
        self._ticks += 1
        if self._ticks % _HAND_TICKS or self.game.state.outcome:
            return ()
        if self._ticks % self.think_ticks == 0:
            self.intent = self.think()
        intent, commands = self.intent, list[Command]()
        arrived = intent.go_to is None or distance(self.hero, intent.go_to) <= intent.within
        if arrived and intent.command:
            if self.game.refusal(intent.command) is None:
                commands.append(intent.command)
            intent.command = None
        held = self._hold(intent, arrived)
        if held != self.player.keys:
            commands.append(Steer(self.seat, held))
        return commands

    def _hold(self, intent: Intent, arrived: bool) -> HeroInput:
        game, player, move, use = self.game, self.player, intent.stick, False
        keys = player.keys
        if player.riding is not None:
            use = intent.use != "mount" and not keys.use
        elif intent.go_to is not None and not arrived:
            move = self._legs.towards(game.arena, self.hero, intent.go_to)
            use = self._is_behind_a_wedged_ball() and not keys.use
        elif intent.use:
            move, use = self._use(intent)
        # A hold that has been spent counts again only after a new press.
        heart = self.holds_heart and not (keys.heart and player.heart_at < 0)
        if intent.hug and arrived and not keys.heart:
            heart, intent.hug = True, False
        throw = intent.throw
        if game.state.assists[self.seat].toggles:
            throw = throw != self.hero.input.throw and not keys.throw
            use = use != self.hero.input.use and not keys.use
        return HeroInput(*move, throw=throw, use=use, heart=heart, slide=intent.slide)

    def _is_behind_a_wedged_ball(self) -> bool:
        """Routes do not know of the giant snowball. Bowling it clears the way."""
        giant, now = self.game.state.giant, self.game.now
        if giant is None or self.hero.distance_to(giant) > giant.radius + _BESIDE_THE_BALL:
            self._clear_of_the_ball_at = now
        return self.hero.activity == "push" and now > self._clear_of_the_ball_at + _WEDGED_SECONDS

    def _use(self, intent: Intent) -> tuple[Point, bool]:
        """The stick and the button: it turns to the thing, and presses when the prompt is right."""
        player, prompt = self.player, queries.use_option(self.game, self.seat)
        fitting = prompt and (prompt.action == intent.use or prompt.urgency >= 1)
        if player.task:
            return intent.stick, bool(fitting and self.hero.chore)
        if fitting and prompt and (prompt.held or prompt.action == intent.use):
            return STILL, not player.keys.use
        if intent.rooted:
            return STILL, False
        if intent.go_to is not None:
            angle = bearing(self.hero, intent.go_to)
            return (round(math.cos(angle) * _NUDGE, 3), round(math.sin(angle) * _NUDGE, 3)), False
        return self._legs.step_aside(self.game.arena), False
