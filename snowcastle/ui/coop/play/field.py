"""The playing field as the shared camera sees it."""

import itertools
from collections.abc import Sequence
from functools import partial

from snowcastle.rules.arena.terrain import Box, Point
from snowcastle.rules.coop import queries
from snowcastle.rules.coop.home.tables import HOME
from snowcastle.rules.coop.toys.base import is_held
from snowcastle.rules.coop.world import BEAT_TICKS
from snowcastle.ui.arena.hero_sprites import compose_for_a_fight
from snowcastle.ui.coop import riders
from snowcastle.ui.coop.castle import Castle
from snowcastle.ui.coop.endless import wave_choice
from snowcastle.ui.coop.home.furnishings import Furnishings
from snowcastle.ui.coop.play import boss_tasks
from snowcastle.ui.coop.play.camera import Margins, SharedCamera
from snowcastle.ui.coop.play.companions import draw_friends
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.effects import Effects
from snowcastle.ui.coop.play.fireworks import Fireworks
from snowcastle.ui.coop.play.gauges import draw_gauges
from snowcastle.ui.coop.play.gift_effects import GiftEffects
from snowcastle.ui.coop.play.streamers import draw_streamers
from snowcastle.ui.coop.scenery import Scenery
from snowcastle.ui.coop.toys import view as toy_view

_CASTLE = (0.0, -25.0)
_FIREWORKS_Y = -55
_FIREWORK_SOUND = "firework"
_NEAR_A_HERO, _NEAR_THE_CASTLE = 220, 120


class Field:
    def __init__(self, stage: PlayContext) -> None:
        game = stage.game
        self.effects = Effects(stage)
        self._gifts = GiftEffects(stage, self.effects.timed_effects)
        self._stage, self._game, self._world = stage, game, stage.app.world
        self._camera = SharedCamera(game.map.middle)
        self._seen: list[Point] = []
        """The threats, which the camera follows too slowly to need them anew in each frame."""
        self._looked_at: object = None
        self._fireworks = Fireworks(partial(stage.arena_view.speaker.play, _FIREWORK_SOUND))
        self._castle = Castle(game.content)
        self._scenery = Scenery(game.state.level, game.map)
        self._scenery.dusk = float(self._is_dusk)
        self._poses = itertools.chain.from_iterable(
            compose_for_a_fight(stage.app.sprites, look) for look in stage.couple.looks.values()
        )
        self.furnish()

    def furnish(self) -> None:
        """Looks again at what is on show, if this is Home."""
        at_home = self._game.state.level_id == HOME
        self._furnishings = Furnishings(self._world, self._game) if at_home else None

    @property
    def _is_dusk(self) -> bool:
        """It stays dark for the fireworks, but a night at Home ends with the dawn."""
        game = self._game
        return not game.in_grace or (game.outcome == "won" and not game.state.home_night)

    @property
    def fits_the_window(self) -> bool:
        return self._camera.window == self._world.window_size

    def on_events(self, events: Sequence[object]) -> None:
        self._stage.arena_view.on_events(self._game.arena, events)
        if events:
            self._castle.update(0, events)
        for event in events:
            self.effects.on_event(event)
            self._gifts.on_event(event)
            wave_choice.answer(self._stage, self.effects.timed_effects, event)
            toy_view.answer(self._stage, self.effects.timed_effects, event)

    def update(self, seconds: float) -> None:
        self._stage.arena_view.update(seconds)
        self._scenery.update(seconds, self._is_dusk)
        self._castle.update(seconds)
        self.effects.update(seconds)
        if self._game.outcome == "won":
            self._fireworks.update(seconds)
        self._stage.arena_view.slump(self._game.outcome == "lost")

    def frame(self, places: Sequence[Point], margins: Margins, seconds: float) -> None:
        """Keeps the heroes in view, with these places, a boss and a Pookie that has left home."""
        state = self._game.state
        places = [*places, *((hero.x, hero.y) for hero in state.arena.heroes.values())]
        steered = (toy for toy in state.toys if toy.came_from and is_held(self._game, toy, 0))
        places += ((toy.x, toy.y) for toy in steered)
        if state.rescue:
            places.append((state.rescue.x, state.rescue.y))
        places += boss_tasks.places_to_show(self._stage)
        if self._looked_at != (moment := (state.ticks // BEAT_TICKS, len(state.arena.enemies))):
            self._looked_at, self._seen = moment, self._threats()
        window, threats = self._world.window_size, self._seen + toy_view.targets(self._game)
        self._camera.follow(places, _CASTLE, window, seconds, margins, threats)
        self._world.camera = self._camera.view

    def show_off_castle(self, aside: float, seconds: float) -> None:
        """Looks so far to the right of it."""
        self._camera.glide_to((aside, _FIREWORKS_Y), self._world.window_size, seconds)

    def draw(self, lag: float, grid: bool) -> None:
        world, state = self._world, self._game.state
        world.camera = self._camera.view
        if self._game.in_grace:
            next(self._poses, None)
        self._scenery.draw(world, state)
        self._castle.draw(world, self._game, self._scenery.dusk)
        if self._furnishings:
            self._furnishings.draw(self._stage.seconds, self._scenery.dusk)
        if grid:
            self._castle.draw_grounds(world, state)
        # Before the heroes, who show through whatever has been drawn in front of them.
        toy_view.draw_toys(self._stage, lag)
        wave_choice.draw_signposts(self._stage)
        thief = state.rescue and state.rescue.thief
        laden, rider_poses = [thief] if thief else [], riders.rider_poses(self._game)
        shovels = {seat: self._game.shovel_rank(seat) for seat in state.players}
        self._stage.arena_view.draw(
            self._game.arena, lag, laden=laden, rider_poses=rider_poses, shovels=shovels
        )
        draw_friends(self._stage, lag)
        draw_streamers(world, self._game)
        self._gifts.draw()
        boss_tasks.draw_in_the_world(self._stage)
        if not state.outcome:
            draw_gauges(self._stage)
        self.effects.timed_effects.draw()
        self._fireworks.draw(world)

    def _threats(self) -> list[Point]:
        """The enemies in plain sight that are close to the castle or to a hero, and a boss."""
        game, arena = self._game, self._game.state.arena
        if not arena.enemies:
            return []
        pieces = arena.structures.values()
        xs, ys = [each.x for each in pieces], [each.y for each in pieces]
        castle = Box(min(xs), min(ys), max(xs), max(ys)).grown(_NEAR_THE_CASTLE)
        zones = [
            Box(each.x, each.y, each.x, each.y).grown(_NEAR_A_HERO)
            for each in arena.heroes.values()
        ]
        boss, field = queries.boss(game), game.arena.terrain.field
        return [
            (enemy.x, enemy.y)
            for enemy in arena.enemies.values()
            if not enemy.veiled
            and field.contains(enemy.x, enemy.y)
            and (
                castle.contains(enemy.x, enemy.y)
                or enemy is boss
                or any(zone.contains(enemy.x, enemy.y) for zone in zones)
            )
        ]
