"""Answers what the courtyards, rooms, towers, traps and jobs do with pictures and sounds."""

import math
import random
from collections.abc import Callable, Sequence

from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.canvas import MARKS, OVERHEAD
from snowcastle.render.colours import CREAM, FROST, GOLD, MIST, PINK, SNOW, Colour
from snowcastle.rules.arena.messages import EnemyStole
from snowcastle.rules.arena.state import Structure
from snowcastle.rules.arena.terrain import CELL, Point, centre_of
from snowcastle.rules.coop import messages as said
from snowcastle.rules.coop.castle.layout import sides_of
from snowcastle.rules.coop.shop_items import BuildingKind
from snowcastle.rules.coop.towers import firing
from snowcastle.ui.coop.building_art import deck_height
from snowcastle.ui.coop.courtyards import SPREAD_SECONDS, beside
from snowcastle.ui.coop.icons import icon_of
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.fireworks import draw_bloom
from snowcastle.ui.coop.play.timed_effects import TimedEffects

_SNOW = (SNOW, FROST, MIST)
_MUZZLE_LENGTH, _MUZZLE_HEIGHT = 17, 11
_GUST_SECONDS, _GUST_PUFFS = 0.4, 7
_NOTE_SECONDS, _NOTES = 1.3, 5
_MOST_SPARKLES = 28
_ROOF = 30


class CastleEffects:
    def __init__(self, stage: PlayContext, timed_effects: TimedEffects) -> None:
        self._stage, self._game, self._timed = stage, stage.game, timed_effects
        self._world, self._particles = stage.app.world, stage.arena_view.particles
        self._acts: dict[str, Callable[[BuildingKind, Point, Point], None]] = {
            "crumbs": self._crumbs,
            "toss": self._toss,
            "peal": self._peal,
            "rocket": self._rocket,
        }
        """By a building's `effect`. Each gets where it stands, and where it had its effect."""
        self._attacks = {"blow": self._gust, "sing": self._song}
        """By a tower's `attack`. Any other shows a flash at the muzzle."""

    def on_event(self, event: object) -> None:
        for answer in (self._walls, self._buildings, self._jobs):
            answer(event)

    def _walls(self, event: object) -> None:
        stage = self._stage
        match event:
            case said.CourtyardClosed(x, y):
                self._sparkle_over_courtyard((x, y))
                stage.sound("courtyard_closed", x)
                stage.rumble(0.3, 0.35)
            case said.CourtyardBreached(x):
                stage.sound("courtyard_breached", x)
                stage.rumble(0.8, 0.4)
                self._world.shake(4)
            case said.Rebuilt(_, _, _, x, y):
                self._particles.burst(x, y - 10, (*_SNOW, GOLD), 20, 90, lift=60)
                self._timed.ripple((x, y), 30, CREAM)
                stage.sound("rebuilt", x)
            case said.Moved(_, _, x, y):
                self._particles.burst(x, y - 6, _SNOW, 12, 70, lift=50)
                stage.sound("build", x)
            case said.Melted(_, x, y):
                self._puff("effects/puff", x, y - 6)
                stage.sound("melt", x)
            case said.Climbed(seat):
                x, y = self._hero(seat)
                self._particles.burst(x, y - 2, _SNOW, 9, 55)
                stage.sound("climbed", x)

    def _buildings(self, event: object) -> None:
        stage, structures = self._stage, self._game.state.arena.structures
        match event:
            case said.TrapSprung(piece_id, name, x, y) | said.RoomWorked(piece_id, name, x, y):
                kind, piece = self._game.content.shop.buildings[name], structures.get(piece_id)
                self._acts[kind.effect](kind, (piece.x, piece.y) if piece else (x, y), (x, y))
                if kind.sound:
                    stage.sound(kind.sound, x)
            case said.TowerFired(tower_id) if base := structures.get(tower_id):
                self._fire(event, base)
            case said.CoinsEarned(coins, x, y, "room") if coins:
                self._fountain("effects/coin", (x, y), min(9, 2 + coins // 4))
                stage.sound("till", x)
            case EnemyStole(_, room_id) if room := structures.get(room_id):
                self._fountain("effects/coin", (room.x, room.y), 6)
            case said.SnowDelivered(snow, x, y):
                self._timed.toss("effects/snow_pile", (x, y), (0, 20), 0.7)
                self._particles.label(tr("+{snow} snow").format(snow=snow), x, y - 54, SNOW)
                stage.sound("snow_delivered", x)
            case said.MugTaken(seat, room_id) if room := structures.get(room_id):
                self._timed.toss("castle/mug", (room.x, room.y), self._hero(seat), 0.25)
                stage.sound("pour", room.x)
            case said.MugShared(seat):
                there = self._hero(1 - seat)
                self._timed.toss("castle/mug", self._hero(seat), there, 0.3)
                self._timed.ripple(there, 44, colours.AMBER)
                self._fountain("effects/heart", there, 6)
                stage.sound("sip", there[0])
                stage.rumble(0.3, 0.3)

    def _jobs(self, event: object) -> None:
        stage = self._stage
        match event:
            case said.JobUsed(seat, job) if sound := self._game.content.jobs[job].sound:
                self._timed.ripple(self._hero(seat), 26, stage.colour(seat), seconds=0.3)
                stage.sound(sound, self._hero(seat)[0])
            case said.TreatTossed(seat, x, y, healed):
                action = self._game.content.jobs[self._game.state.players[seat].job].action
                treat = icon_of(self._world.sprites, getattr(action, "building", ""))
                self._timed.toss(treat, self._hero(seat), (x, y), 0.3)
                self._timed.ripple((x, y), 36, PINK if healed else GOLD)
                if healed:
                    self._fountain("effects/heart", (x, y), 4)
                    stage.sound("munch", x)
            case said.PetActed(pet, x, y, _, second):
                trick = self._game.content.shop.pets[pet].tricks[second]
                stage.sound(trick.sound, x)
                if radius := getattr(trick.effect, "radius", 0):
                    self._timed.ripple((x, y), radius, CREAM)
                if trick.scatters:
                    self._spray(trick.scatters, (x, y - 6), radius or 24, 8, 0.5)

    def _crumbs(self, kind: BuildingKind, _: Point, at: Point) -> None:
        self._particles.burst(at[0], at[1] - 10, _inks(kind), 7, 64, lift=50)

    def _toss(self, kind: BuildingKind, home: Point, at: Point) -> None:
        self._timed.toss(kind.badge, home, at, 0.5, sound=None)
        self._crumbs(kind, home, at)

    def _rocket(self, kind: BuildingKind, _: Point, at: Point) -> None:
        (x, y), radius = at, getattr(kind.role, "radius", 48)

        def draw(part: float) -> None:
            for number, ink in enumerate(_inks(kind)):
                if (age := part * 1.3 - number * 0.15) > 0 and age < 1:
                    aside = (0, -1, 1)[number % 3] * radius / 3
                    draw_bloom(self._world, (x + aside, y - 34), radius * 0.7, ink, age)

        self._timed.play(1.3, draw)
        self._timed.ripple(at, radius, GOLD, flat=False)
        self._puff("effects/puff_big", x, y - 8)
        self._world.shake(4)

    def _peal(self, kind: BuildingKind, home: Point, _: Point) -> None:
        """Rings spread from it, and all the ground on which it is heard lights up."""
        heard = {cell for yard in self._game.layout.courtyards for cell in yard.cells}
        for _step in range(getattr(kind.role, "margin", 0)):
            heard = beside(heard)
        edges = []
        for cell in heard:
            x, y = (each - CELL / 2 for each in centre_of(cell))
            lines = (x, y, 2, CELL), (x + CELL, y, 2, CELL), (x, y, CELL, 2), (x, y + CELL, CELL, 2)
            edges += [
                at for side, at in zip(sides_of(cell), lines, strict=True) if side not in heard
            ]
        ink, (x, y) = _inks(kind)[0], home

        def draw(part: float) -> None:
            self._world.rects(edges, ink, min(1, 3 * (1 - part)), depth=MARKS + 4)
            for ring in range(3):
                if 0 < (age := part * 1.6 - ring * 0.3) < 1:
                    size = 10 + age * 130
                    self._world.ring(
                        x, y - 14, size, size * 0.8, ink, 1 - age, thickness=2, depth=OVERHEAD
                    )

        self._timed.play(1.7, draw)
        self._world.shake(2)

    def _fire(self, shot: said.TowerFired, base: Structure) -> None:
        game = self._game
        weapon, branch = game.content.arena.weapons[shot.weapon], firing.branch_of(game, base)
        lift = deck_height(game.state.towers[base.id].perch is not None) + _MUZZLE_HEIGHT
        muzzle = (
            shot.x + math.cos(shot.angle) * _MUZZLE_LENGTH,
            shot.y + math.sin(shot.angle) * _MUZZLE_LENGTH * 0.7 - lift,
        )
        if show := self._attacks.get(firing.attack_of(game, base).does):
            show(shot, base, muzzle, (branch and branch.scatters) or weapon.sprite)
            self._stage.sound((branch and branch.sound) or weapon.sound, shot.x)
        else:  # the arena plays its ball's sound
            self._puff("effects/muzzle", *muzzle)
        if shot.seat is not None:
            self._stage.rumble(0.45, 0.1, shot.seat)

    def _gust(self, shot: said.TowerFired, base: Structure, muzzle: Point, picture: str) -> None:
        """It fills the cone that the wind covers, and flies inwards when the tower sucks."""
        fan = self._game.content.arena.weapons[shot.weapon].fan
        sucks = firing.boosts_of(self._game, base).knockback < 0
        for _ in range(_GUST_PUFFS):
            way, far = (
                shot.angle + random.uniform(-fan, fan) / 2,
                random.uniform(0.5, 1) * shot.reach,
            )
            ends = [muzzle, (shot.x + math.cos(way) * far, shot.y + math.sin(way) * far - 10)]
            (x, y), (to_x, to_y) = ends[::-1] if sucks else ends
            velocity = (to_x - x) / _GUST_SECONDS, (to_y - y) / _GUST_SECONDS
            animation = self._world.sprites[picture]
            self._particles.puff(animation, x, y, velocity=velocity, life=_GUST_SECONDS)

    def _song(self, shot: said.TowerFired, _: Structure, muzzle: Point, picture: str) -> None:
        self._timed.ripple(
            (shot.x, shot.y), shot.reach, CREAM, _NOTE_SECONDS, flat=False, alpha=0.4
        )
        self._spray(picture, (shot.x, muzzle[1] - 8), shot.reach / 3, _NOTES, _NOTE_SECONDS)

    def _sparkle_over_courtyard(self, middle: Point) -> None:
        yards = [list(map(centre_of, yard.cells)) for yard in self._game.layout.courtyards]
        cells = min(yards, key=lambda each: min(math.dist(at, middle) for at in each), default=[])
        spots = random.sample(cells, min(len(cells), _MOST_SPARKLES))
        sprites = self._world.sprites

        def draw(part: float) -> None:
            for number, (x, y) in enumerate(spots):
                if 0 < (age := part * 2 - number / len(spots)) < 1:
                    name = "effects/sparkle" if number % 3 else "effects/heart"
                    frame = sprites[name].at(age * sprites[name].seconds, loop=False)
                    alpha = min(1, 4 * (1 - age))
                    self._world.sprite(frame, x, y - age * 26, alpha=alpha, glow=1, depth=OVERHEAD)

        self._timed.play(SPREAD_SECONDS * 2, draw)

    def _spray(self, picture: str, at: Point, radius: float, count: int, seconds: float) -> None:
        start, speed = random.uniform(0, math.tau), radius / seconds
        for spoke in range(count):
            way = start + spoke * math.tau / count
            velocity = math.cos(way) * speed, math.sin(way) * speed
            self._particles.puff(self._world.sprites[picture], *at, velocity=velocity, life=seconds)

    def _fountain(self, picture: str, at: Point, count: int) -> None:
        throws = [(random.uniform(-26, 26), random.uniform(14, 30)) for _ in range(count)]

        def draw(part: float) -> None:
            for aside, height in throws:
                x, y = at[0] + aside * part, at[1] - _ROOF - height * math.sin(part * 2.6)
                alpha = min(1, 5 * (1 - part))
                self._world.sprite(picture, x, y, part, alpha=alpha, glow=1, depth=OVERHEAD)

        self._timed.play(0.8, draw)

    def _puff(self, picture: str, x: float, y: float) -> None:
        self._particles.puff(self._world.sprites[picture], round(x), round(y))

    def _hero(self, seat: int) -> Point:
        hero = self._game.hero(seat)
        return hero.x, hero.y


def _inks(kind: BuildingKind) -> Sequence[Colour]:
    return [getattr(colours, name.upper()) for name in kind.crumbs]
