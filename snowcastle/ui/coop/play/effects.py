"""Answers co-op's own events with puffs, words, sounds and rumble."""

import math
import random

from snowcastle.i18n import tr
from snowcastle.render.colours import (
    BLUSH,
    CREAM,
    FROST,
    GOLD,
    ICE,
    LIME,
    MINT,
    MIST,
    PINK,
    RED,
    SNOW,
    Colour,
)
from snowcastle.rules.arena import messages as arena
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop import messages as said
from snowcastle.ui.coop import refusals
from snowcastle.ui.coop.castle import POOKIE_AT
from snowcastle.ui.coop.play.castle_effects import CastleEffects
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.room_help import RoomHelp
from snowcastle.ui.coop.play.timed_effects import TimedEffects

_SNOW = (SNOW, FROST, MIST)
CONFETTI = (PINK, GOLD, MINT, RED, SNOW)

_ROLL_SOUND_SECONDS = 0.35
_WORD_SECONDS = 0.9


class Effects:
    def __init__(self, stage: PlayContext) -> None:
        self.timed_effects = TimedEffects(stage)
        self._castle_effects = CastleEffects(stage, self.timed_effects)
        self._room_help = RoomHelp(stage, self.timed_effects)
        self._stage, self._game = stage, stage.game
        self._particles = stage.arena_view.particles
        self._rolled_at = -1.0
        self._exclaimed_at: dict[str, float] = {}

    def on_event(self, event: object) -> None:
        for answer in (self._shopping, self._work, self._love, self._friends, self._rumble):
            answer(event)
        self._castle_effects.on_event(event)
        self._room_help.on_event(event)

    def update(self, seconds: float) -> None:
        stage, state = self._stage, self._game.state
        self.timed_effects.update()
        if state.outcome:
            return
        self._room_help.update()
        for seat, hero in state.arena.heroes.items():
            if self._game.now < state.players[seat].glow_until and random.random() < seconds * 7:
                beside = hero.x + random.choice((-15, 15))  # or they would blot out the face
                self._hearts(beside, hero.y - 12, 1, "heart_small")
        giant = state.giant
        rolling = giant and math.hypot(giant.vx, giant.vy) > 25
        if giant and rolling and stage.seconds > self._rolled_at + _ROLL_SOUND_SECONDS:
            self._rolled_at = stage.seconds
            self._particles.burst(giant.x, giant.y, _SNOW, round(giant.radius / 2), 40)
            stage.sound("roll", giant.x)

    def welcome(self, seat: int) -> None:
        self._pop("join", self._hero(seat), CONFETTI, 20, "sparkle")
        self.timed_effects.ripple(self._hero(seat), 56, self._stage.colour(seat), seconds=0.7)
        self._say(tr("Hello, {name}!").format(name=self._stage.name(seat)), self._hero(seat), CREAM)

    def _shopping(self, event: object) -> None:
        match event:
            case said.Built(_, _, _, x, y):
                self._pop("build", (x, y), _SNOW, 12)
            case said.Sold(_, _, x, y):
                self._pop("sell", (x, y), _SNOW, 14, "puff_big")
            case said.CannonUpgraded(_, cannon):
                self._pop("upgrade", self._piece(cannon), (GOLD, CREAM), 20, "puff_big")
            case said.KeepGrew():
                for x in range(-60, 61, 24):
                    self._pop(
                        "castle_grow", (x, 46 - random.randrange(14)), CONFETTI, 16, "puff_big"
                    )
                self._stage.app.world.shake(3)
            case said.Bought(seat, item) if item != "keep":
                self._pop("buy", self._hero(seat), (GOLD, CREAM), 14, "sparkle")
            case said.Refunded(seat):
                self._pop("sell", self._hero(seat), (GOLD, CREAM), 8)
            case said.Equipped(seat):
                self._pop("swap", self._hero(seat), _SNOW, 4, "sparkle")
            case said.Refused(reason, seat) if seat is not None and seat in self._stage.devices:
                self._say(refusals.words(reason) or "", self._hero(seat), CREAM)
                self._stage.app.audio.play("menu_refuse")

    def _work(self, event: object) -> None:
        match event:
            case said.Dug(_, x, y, _):
                self._particles.burst(x, y - 2, _SNOW, 7, 45, lift=70)
                self._stage.sound("dig", x)
            case said.Restocked(seat, snow):
                self.timed_effects.toss("effects/snow_pile", (0, 0), self._hero(seat), 0.35)
                self._say(tr("+{snow} snow").format(snow=snow), self._hero(seat), SNOW)
            case said.Repaired(_, piece, health):
                x, y = self._piece(piece)
                x += random.randint(-8, 8)
                self._pop("repair", (x, y), (MINT, SNOW), 5, "sparkle")
                self._say(f"+{max(1, round(health))}", (x, y + 20), LIME)
            case said.Bonked(_, x, y):
                self._pop("bonk", (x, y), (GOLD, CREAM), 6)
                self._particles.puff(self._stage.app.sprites["effects/shovel"], x, y - 22, life=0.3)
            case said.Unwrapped(_, piece):
                self._pop("unwrap", self._piece(piece), CONFETTI, 24, "puff_big")
            case said.PulledUp(_, x, y):
                self._pop("pull_up", (x, y), _SNOW, 14)
                self._exclaim(tr("Gotcha!"), (x, y - 20), CREAM)
            case said.Thawed(seat, by_partner):
                x, y = self._hero(seat)
                self._pop("thaw", (x, y), (ICE, MINT, SNOW), 24, "shatter")
                self._hearts(x, y - 24, 6 * by_partner)
            case said.Mounted(seat):
                self._pop("mount", self._hero(seat), _SNOW, 4)
            case said.Dismounted(seat):
                self._pop("dismount", self._hero(seat), _SNOW, 4)
            case said.ShellLoaded(seat, cannon):
                self.timed_effects.toss(
                    "effects/heart", self._hero(seat), self._piece(cannon), 0.25
                )
                self._pop("load", self._piece(cannon), (PINK, BLUSH), 8, "sparkle")

    def _love(self, event: object) -> None:
        stage = self._stage
        match event:
            case said.Hugged(x, y, warm):
                self._hearts(x, y - 28, 9 if warm else 2)
                if warm:
                    self.timed_effects.ripple((x, y), 44, BLUSH)
                stage.sound("hug", x)
                stage.rumble(0.3, 0.4)
            case said.Tossed(seat, snow):
                self._toss(seat, snow)
            case said.Shattered(_, x, y, _):
                self._pop("shatter", (x, y), (ICE, MINT, BLUSH), 14, "shatter")
                self._hearts(x, y - 20, 1, "heart_small")
                self._exclaim(tr("Shatter!"), (x, y - 20), ICE)
            case said.LoveFilled():
                for seat in self._game.state.players:
                    self.timed_effects.ripple(self._hero(seat), 36, PINK)
                stage.app.audio.play("love_full")
            case said.Heartburst(x, y):
                self.timed_effects.heartburst((x, y))
                stage.app.world.shake(6)
                stage.app.audio.play("heartburst")
                stage.rumble(1, 0.6)
            case said.GiftGiven(seat, _):
                there = self._hero(1 - seat)
                self.timed_effects.toss("coop_hud/gift", self._hero(seat), there, 0.7)
                stage.sound("gift", there[0])

    def _friends(self, event: object) -> None:
        stage = self._stage
        match event:
            case said.GiantBowled(seat):
                self._pop("bowl", self._hero(seat), _SNOW, 12)
                stage.rumble(0.6, 0.2, seat)
            case arena.EnemyHit(x=x, cause="giant"):
                stage.sound("bowl", x)
                stage.app.world.shake(2.5)
            case said.GiantCrumbled(x, y, radius):
                self._pop("crumble", (x, y), _SNOW, round(radius * 2), "puff_big")
            case said.GiantDelivered(x, y, snow):
                self._pop("snow_delivered", (x, y), _SNOW, 30, "puff_big")
                self._particles.label(tr("+{snow} snow").format(snow=snow), x, y - 40, SNOW)
            case said.PookieTaken():
                self._pop("pookie_taken", (0, 20), _SNOW, 60, "puff_big")
                stage.rumble(1, 0.5)
            case said.WaveRetried():
                self.timed_effects.curtain()
            case said.PookieDropped(x, y):
                self._pop("pookie_worry", (x, y), _SNOW, 10)
            case said.PookiePickedUp(seat):
                self._pop("catch", self._hero(seat), (PINK, BLUSH), 10, "sparkle")
            case said.PookieRescued():
                self._pop("pookie_rescued", POOKIE_AT, CONFETTI, 50, "puff_big")
                self.timed_effects.ripple(POOKIE_AT, 300, BLUSH, seconds=0.9)
                self._hearts(*POOKIE_AT, 14)

    def _rumble(self, event: object) -> None:
        match event:
            case arena.HeroHurt(seat):
                self._stage.rumble(0.5, 0.12, seat)
            case arena.HeroDowned(seat):
                self._stage.rumble(0.9, 0.4, seat)

    def _toss(self, seat: int, snow: int) -> None:
        here, there = self._hero(seat), self._hero(1 - seat)
        colour = self._stage.colour(seat)
        self.timed_effects.ripple(here, 56, colour, seconds=0.7)
        self._stage.sound("ping", here[0])
        self._stage.rumble(0.3, 0.1, 1 - seat)
        if snow:
            self.timed_effects.toss("effects/snow_pile", here, there, 0.45)
            self._say(tr("+{snow} snow").format(snow=snow), there, SNOW)
            self._stage.sound("toss", here[0])
        else:
            self.timed_effects.toss("effects/heart", here, there, 0.45)
            if not self._game.partner(seat).input.heart:  # both hold it for something else
                self._say(tr("Over here!"), here, colour)

    def _pop(
        self, sound: str, at: Point, specks: tuple[Colour, ...], count: int, puff: str = ""
    ) -> None:
        x, y = at
        self._particles.burst(x, y - 10, specks, count, 50 + count * 2, lift=50)
        if puff:
            self._particles.puff(self._stage.app.sprites[f"effects/{puff}"], round(x), y - 14)
        self._stage.sound(sound, x)

    def _hearts(self, x: float, y: float, count: int, name: str = "heart") -> None:
        heart = self._stage.app.sprites[f"effects/{name}"]
        for _ in range(count):
            drift = random.uniform(-1, 1) * (6 + count * 3), random.uniform(-42, -16)
            self._particles.puff(heart, x, y, velocity=drift, life=random.uniform(0.7, 1.3))

    def _say(self, words: str, at: Point, colour: Colour) -> None:
        self._particles.label(words, at[0], at[1] - 44, colour, "small")

    def _exclaim(self, word: str, at: Point, colour: Colour) -> None:
        """In a crowd, once will do."""
        if self._stage.seconds > self._exclaimed_at.get(word, -1) + _WORD_SECONDS:
            self._exclaimed_at[word] = self._stage.seconds
            self._say(word, at, colour)

    def _hero(self, seat: int) -> Point:
        hero = self._game.hero(seat)
        return hero.x, hero.y

    def _piece(self, structure_id: int) -> Point:
        """A piece can fall in the very tick in which it was worked on."""
        piece = self._game.state.arena.structures.get(structure_id, self._game.keep)
        return piece.x, piece.y
