"""Turns the rules' events into flashes, smoke, numbers and flying ore."""

import functools
import math
from collections import Counter
from dataclasses import dataclass

from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.canvas import LABELS, MARKS, OVERHEAD
from snowcastle.render.colours import Colour
from snowcastle.render.particles import Particles
from snowcastle.render.sprites import Animation
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.defender import messages
from snowcastle.rules.defender.hexes import Hex, Point, hex_at
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.ui.defender import icons
from snowcastle.ui.defender.board.castle import FEET as CASTLE_FEET
from snowcastle.ui.defender.board.horde import HordeView
from snowcastle.ui.defender.board.projection import ACROSS, CLIFF, CORNERS, middle_of, pixels, shows
from snowcastle.ui.defender.board.shots import MUZZLE_HEIGHT, ShotView
from snowcastle.ui.defender.board.sites import ore_place
from snowcastle.ui.defender.style import ORCHID, ORE_COLOURS, PARCHMENT, PLAYER_COLOURS, TAN

_FLIGHT_SECONDS = 1.3
_SPARKS = (colours.GOLD, colours.CREAM, colours.SNOW)
_LONGEST_RING = 72
_MOST_HEALED_SHOWN, _SNOWBALL_SECONDS, _PING_SECONDS = 6, 0.2, 2.4
_BOUNTY_REACH, _BOUNTY_SECONDS = 26, 0.45
"""Kills this near each other, in pixels and in time, share one figure."""


@dataclass(frozen=True)
class _FlyingOre:
    event: messages.OreGained
    start: tuple[float, float]
    leaves_at: float


def range_ring(canvas: WorldCanvas, units: float) -> Animation:
    return canvas.sprites[f"defender_board/range_{min(_LONGEST_RING, round(units * ACROSS))}"]


class Effects:
    def __init__(
        self,
        canvas: WorldCanvas,
        world: DefenderWorld,
        horde: HordeView,
        shots: ShotView,
        particles: Particles,
    ) -> None:
        self.far = False
        """From afar the smallest effects are only noise, and are left out."""
        self._canvas, self._world, self._shots = canvas, world, shots
        self._horde, self._particles = horde, particles
        self._bounties: Counter[tuple[float, float]] = Counter()
        self._bounties_at = 0.0
        self._ores: list[_FlyingOre] = []
        self._pings: dict[int, tuple[Hex, float]] = {}
        self._now, self._view = 0.0, canvas.view
        self._pulse = functools.cache(self._make_pulse)

    def on_event(self, event: object) -> None:
        match event:
            case messages.TowerFired() if self._in_sight(event.place):
                self._fired(event)
            case messages.ShotLanded() if self._in_sight(event.place):
                self._landed(event)
            case messages.LightningStruck() if self._in_sight(event.places[0]):
                for x, y in self._shots.strike(event)[: 1 if self.far else 2]:
                    self._puff("zap", x, y)
            case messages.EnemyKilled() if self._in_sight(event.place):
                self._killed(event)
            case messages.EnemySpawned() if not self.far and self._in_sight(event.place):
                self._puff("puff", *pixels(*event.place))
            case messages.AbilityUsed() if self._in_sight(event.place):
                self._ability_used(event)
            case messages.Burst(place, radius, effect) if self._in_sight(place):
                if effect == "fire":
                    self._puff("burst", *pixels(*place))
                self._ripple(
                    *pixels(*place), radius, colours.AMBER if effect == "fire" else colours.ICE
                )
            case messages.Pinged(at, player):
                self._pings[player] = at, self._now
            case messages.OreGained():
                at = hex_at(*event.place)
                mined = at.centre == event.place
                x, y = ore_place(self._world, at) if mined else pixels(*event.place)
                queue = sum(ore.leaves_at >= self._now for ore in self._ores)
                self._ores.append(_FlyingOre(event, (x, y - 10), self._now + 0.12 * queue))
            case _:
                self._built(event)

    def tile_landed(self, at: Hex) -> None:
        x, y = middle_of(at)
        for across, down in CORNERS[:6]:
            drift = (across * 0.5, down * 0.4)
            self._particles.puff(self._art("puff"), x + across, y + down + 6, velocity=drift)
            self._particles.burst(x + across, y + down + CLIFF, (colours.SNOW, colours.MIST), 6)
        self._canvas.shake(1.5)

    def update(self, seconds: float) -> None:
        self._now += seconds
        self._view = self._canvas.view
        self._particles.update(seconds)
        if self._bounties and self._now >= self._bounties_at:
            for (x, y), gold in self._bounties.items():
                self._particles.label(f"+{gold}", x + 4, y - 18, colours.GOLD, "small")
            self._bounties, self._bounties_at = Counter(), self._now + _BOUNTY_SECONDS
        for ore in [ore for ore in self._ores if self._now - ore.leaves_at >= _FLIGHT_SECONDS]:
            self._ores.remove(ore)
            x, y, colour = CASTLE_FEET[0], CASTLE_FEET[1] - 34, ORE_COLOURS[ore.event.ore]
            self._particles.burst(x, y, (colour, colours.SNOW), 10)
            self._particles.label(f"+{ore.event.amount}", x, y - 10, colour)

    def draw(self) -> None:
        self._particles.draw(self._canvas)
        for player, (at, since) in self._pings.items():
            if (age := self._now - since) < _PING_SECONDS:
                self._draw_ping(*middle_of(at), age, PLAYER_COLOURS[player])
        for ore in self._ores:
            done = max(0, self._now - ore.leaves_at) / _FLIGHT_SECONDS
            eased, (x, y) = done * done * (3 - 2 * done), ore.start
            x += (CASTLE_FEET[0] - x) * eased
            y += (CASTLE_FEET[1] - 34 - y) * eased - math.sin(done * math.pi) * 44
            self._canvas.halo(x, y, 12, ORE_COLOURS[ore.event.ore])
            self._canvas.sprite(f"defender/{ore.event.ore}", x, y, scale=1 + self.far, depth=LABELS)

    def _draw_ping(self, x: float, y: float, age: float, colour: Colour) -> None:
        for lead in (0, 0.5):
            ring = range_ring(self._canvas, 4 + (age * 1.5 + lead) % 1 * 14)
            self._canvas.sprite(ring.frames[0], x, y, tint=colour, depth=OVERHEAD)
        bob = round(abs(math.sin(age * 7)) * 5)
        self._canvas.sprite("defender/ping", x, y - 14 - bob, scale=2, depth=LABELS)

    def _ability_used(self, event: messages.AbilityUsed) -> None:
        (x, y), targets = pixels(*event.place), [pixels(*place) for place in event.targets]
        match event.ability:
            case "heal":
                self._ripple(x, y, event.radius, colours.LIME)
                plus = self._canvas.sprites["defender/heal"]
                for to_x, to_y in targets[:_MOST_HEALED_SHOWN]:
                    self._particles.puff(plus, to_x, to_y - 14, velocity=(0, -18), life=0.7)
            case "stun":
                for to_x, to_y in targets:
                    speed = (to_x - x) / _SNOWBALL_SECONDS, (to_y - 10 - y) / _SNOWBALL_SECONDS
                    ball = self._art("step")
                    self._particles.puff(ball, x, y - 12, velocity=speed, life=_SNOWBALL_SECONDS)
                    self._particles.burst(to_x, to_y - 22, (colours.SNOW, colours.ICE), 10)
            case "blink":
                for spot_x, spot_y in ((x, y), *targets):
                    self._particles.burst(spot_x, spot_y - 14, (colours.ICE, ORCHID), 24, 80)
                    self._ripple(spot_x, spot_y, 7, colours.ICE)
            case "summon":
                self._ripple(x, y, 8, ORCHID)
                self._dust(x, y)
            case "enrage":
                self._particles.burst(x, y - 16, (colours.RED, colours.AMBER), 30, 90)
                self._particles.label(tr("Enraged!"), x, y - 44, colours.RED)
            case _:
                self._dust(x, y)

    def _ripple(self, x: float, y: float, units: float, colour: Colour) -> None:
        self._particles.puff(self._pulse(units), x, y, tint=colour, depth=MARKS + 6)

    def _fired(self, event: messages.TowerFired) -> None:
        x, y = pixels(*event.place)
        if event.attack == "pulse":
            self._ripple(x, y, event.range, colours.ICE)
        elif event.attack in ("shell", "pellets") and not self.far:
            across, down = math.cos(event.facing), math.sin(event.facing)
            x, y = x + across * 11, y - MUZZLE_HEIGHT + down * 8
            self._particles.puff(self._art("puff"), x, y, velocity=(across * 16, -8))
            self._puff("muzzle", x, y)

    def _landed(self, event: messages.ShotLanded) -> None:
        x, y = pixels(*event.place)
        if event.attack == "shell":
            self._particles.puff(self._art("burst"), x, y - 2, depth=y + 1)
        elif event.hits and event.attack != "flame" and not self.far:
            self._puff("spark", *self._shots.impact(event))

    def _killed(self, event: messages.EnemyKilled) -> None:
        x, y = pixels(*event.place)
        across, down, _ = self._horde.stance(event.id)
        x, y = x + across, y + down
        fall = self._canvas.sprites[f"{icons.enemy_art(self._world.content, event.kind)}_defeat"]
        self._particles.puff(fall, x, y + 2, flip=event.id % 2 == 0, depth=y)
        if self._world.content.enemies[event.kind].boss:
            self._particles.burst(x, y - 12, (colours.PURPLE, *_SPARKS), 50, 130, life=0.9)
            self._canvas.shake(4)
        elif self.far or not event.gold:
            return
        self._particles.puff(self._art("coin"), x - 7, y - 14, velocity=(-6, -20), life=0.6)
        near = (spot for spot in self._bounties if math.dist(spot, (x, y)) < _BOUNTY_REACH)
        self._bounties[next(near, (x, y))] += event.gold

    def _built(self, event: object) -> None:
        match event:
            case messages.TowerBuilt(place=place, overcharged=True):
                self._celebrate(*pixels(*place), tr("Overcharge!"), colours.GOLD)
            case messages.TowerBuilt(place=place):
                self._dust(*pixels(*place))
            case messages.TowerUpgraded(id_, place, level):
                starred = (post := self._world.posts.get(id_)) and post.tower.branch
                words = tr("Star!") if starred else tr("Level {level}").format(level=level)
                self._celebrate(*pixels(*place), words, colours.CREAM)
            case messages.TowerBranched(_, branch, place):
                title = tr(self._world.content.branches[branch].title)
                self._celebrate(*pixels(*place), title, ORCHID)
            case messages.RuinReached(at):
                self._celebrate(*middle_of(at), tr("A relic!"), colours.GOLD)
            case messages.TowerSold(place=place, gold=gold):
                self._refund(*pixels(*place), gold)
            case messages.PiecePlaced(at=at, refund=gold) if gold:
                self._refund(*middle_of(at), gold)
            case messages.Undone(at=at, gold=gold):
                self._refund(*middle_of(at), gold)
            case messages.MineBuilt(at=at):
                self._dust(*ore_place(self._world, at))
            case messages.LurePlaced(at=at) | messages.LureSpent(at=at):
                self._dust(*middle_of(at))
            case messages.BonusPaid(gold=gold):
                self._celebrate(CASTLE_FEET[0], CASTLE_FEET[1] - 30, f"+{gold}", colours.GOLD)
            case messages.SiegeStarted():
                self._canvas.shake(4)
            case messages.TilesEnergized(tiles=tiles):
                self._canvas.shake(3)
                for at in tiles:
                    self._particles.burst(*middle_of(at), _SPARKS, 60, 150, life=0.9)

    def _dust(self, x: float, y: float) -> None:
        self._particles.burst(x, y, (TAN, PARCHMENT), 10)
        for way in (-1, 1):
            self._particles.puff(self._art("puff"), x + way * 7, y, velocity=(way * 22, 0))

    def _refund(self, x: float, y: float, gold: int) -> None:
        self._dust(x, y)
        self._particles.label(f"+{gold}", x, y - 20, colours.GOLD)

    def _celebrate(self, x: float, y: float, words: str, colour: Colour) -> None:
        self._particles.burst(x, y - 10, _SPARKS, 22, 70, lift=70, life=0.7)
        self._particles.label(words, x, y - 34, colour)

    def _make_pulse(self, units: float) -> Animation:
        sizes = (0.4, 0.55, 0.7, 0.8, 0.9, 0.95, 1, 1)
        return Animation(tuple(range_ring(self._canvas, units * s).frames[0] for s in sizes), 20)

    def _puff(self, name: str, x: float, y: float) -> None:
        self._particles.puff(self._art(name), x, y)

    def _art(self, name: str) -> Animation:
        return self._canvas.sprites[f"defender_board/{name}"]

    def _in_sight(self, place: Point) -> bool:
        return shows(self._view, *pixels(*place))
