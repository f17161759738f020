"""Draws every team's strip side by side. Each has coordinates of its own, and is shifted after."""

import math
from collections.abc import Collection
from copy import copy
from dataclasses import replace

import numpy as np

from snowcastle.gui.app import App
from snowcastle.render import colours, quads
from snowcastle.render.canvas import MARKS, OVERHEAD
from snowcastle.render.light_regions import cut_to
from snowcastle.render.quads import Quads
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.state import ArenaState
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.state import Player, Team
from snowcastle.rules.lanes.warm_up import mat_under
from snowcastle.ui.arena import marks
from snowcastle.ui.arena.entity_batch import EntityBatch
from snowcastle.ui.arena.sprite_mapping import SpriteMapping
from snowcastle.ui.arena.view import ArenaView
from snowcastle.ui.lanes.field import scenery
from snowcastle.ui.lanes.field.backdrop import Backdrop
from snowcastle.ui.lanes.field.gear import WEAPON_POSES, draw_gear
from snowcastle.ui.lanes.field.menace import draw_menace
from snowcastle.ui.lanes.match_layout import MatchLayout
from snowcastle.ui.lanes.roster import Roster

_BOTS_VOLUME = 0.45
_ZAP_SECONDS = 0.35
_CHEST, _FIREPLACE_HEIGHT = 14, 10
_HEARTH_FLASH, _HORDE = 0.2, 12
_SIEGE_SECONDS = 3
_DUSK_SECONDS = 4
_MARKS_HEIGHT, _PLATE_SNOW = 8, 3
_CAVE_MOUTHS = 0
_FAR = 10_000


class Strips:
    def __init__(self, app: App, game: LanesGame, stage: MatchLayout, roster: Roster) -> None:
        self._world, self._game, self._stage, self._roster = app.world, game, stage, roster
        self._backdrop = Backdrop()
        self._seconds = 0.0
        self._zaps: list[tuple[int, float, float, float]] = []
        content = game.content.arena
        self._batch = EntityBatch(app.world, content)
        tallest = max(art.height for art in self._batch.enemy_art.values())
        self._highest_crown = -game.content.strip.cave_depth - tallest - _MARKS_HEIGHT
        self.views = [ArenaView(app, content, {}, batch=self._batch) for _ in game.state.teams]
        """By team."""
        self.dress()

    def dress(self) -> None:
        """Call it when anyone changes teams, joins or leaves."""
        players = self._game.state.players
        looks = {each.seat: self._roster.look(each.seat, each.team) for each in players}
        shapes = {each.seat: each.team for each in players}
        fireplace = 0, self._game.content.strip.hearth.bottom - _FIREPLACE_HEIGHT
        sprite_mapping = SpriteMapping(
            WEAPON_POSES,
            shapes,
            scenery.IN_FRONT,
            goal_number_at=fireplace,
            highest_number=_CAVE_MOUTHS,
        )
        attended = {each.team for each in players if each.person}
        for team, view in enumerate(self.views):
            view.looks, view.sprite_mapping = looks, sprite_mapping
            view.speaker.shift = self._stage.shift(team)
            view.speaker.volume = 1 if team in attended or not attended else _BOTS_VOLUME

    def celebrate(self) -> None:
        for team, view in enumerate(self.views):
            if team == self._game.state.winner:
                view.cheer(math.inf)
            else:
                view.slump()

    def zap(self, team: int, x: float, y: float) -> None:
        self._zaps.append((team, x, y - _CHEST, self._seconds + _ZAP_SECONDS))

    def after_tick(self) -> None:
        game = self._game
        for view, arena, events in zip(self.views, game.arenas, game.arena_events, strict=True):
            view.on_events(arena, events)

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        self._zaps = [zap for zap in self._zaps if zap[-1] > self._seconds]
        for view in self.views:
            view.update(seconds)

    def draw(self, lag: float, hidden: Collection[int]) -> None:
        """Call it before anything else is drawn on the world. `hidden` heroes are left out."""
        world, strips = self._world, []
        for team in self._game.state.teams:
            self._draw_strip(team, lag, hidden)
            strips.append(world.take().copy())
            strips[-1][:, quads.X] += self._stage.shift(team.number)
            if self._unharmed_for(team) < _SIEGE_SECONDS:
                _sink_flying_snow(strips[-1])
        dusk = min(1, self._game.state.match_seconds / _DUSK_SECONDS)
        # First, as it lies under their land.
        self._backdrop.draw(world, self._seconds, self._stage.reach(), dusk)
        backdrop = world.take() if self._giants_would_show() else None
        self._batch.draw()
        for strip in strips:
            world.again(strip)
        if backdrop is not None:
            top = math.floor(self._stage.ceiling()) + _PLATE_SNOW
            field = cut_to(world.take(), np.array([(-_FAR, top, _FAR, _FAR)], np.float32))
            world.again(backdrop)
            world.again(field)

    def _giants_would_show(self) -> bool:
        """Over the plates, from the back of their caves."""
        return not self._stage.is_duel and self._stage.ceiling() > self._highest_crown

    def _unharmed_for(self, team: Team) -> float:
        state = self._game.state
        return state.now - team.hearth.hit_at if state.winner is None else math.inf

    def _draw_strip(self, team: Team, lag: float, hidden: Collection[int]) -> None:
        world, state, strip = self._world, self._game.state, self._game.content.strip
        shift, members = self._stage.shift(team.number), state.members(team)
        scenery.draw_land(world, strip, team.number, self._seconds, shift)
        playing = state.winner is None  # afterwards the rules' clock stands still
        unharmed_for = self._unharmed_for(team)
        besieged = unharmed_for < _SIEGE_SECONDS
        # A horde's bites never pause, and would keep the hearth pale.
        flash = marks.flash(unharmed_for) * _HEARTH_FLASH * (len(team.arena.enemies) < _HORDE)
        scenery.draw_hearth(world, strip, team, self._seconds, shift, flash, besieged)
        scenery.draw_library(world, tuple(team.tomes.items()))
        self._draw_sentries(team, members)
        for lane, until in team.frozen_until.items() if playing else ():
            scenery.draw_frost(world, strip, lane, until - state.now)
        for mine in team.mines:
            blink = self._seconds if state.now >= mine.armed_at else 0.5
            world.sprite("lanes/mine_laid", mine.x, mine.y + 3, blink, glow=1, depth=MARKS + 4)
        if state.warming_up:
            self._draw_mats(members)
        view, arena = self.views[team.number], self._game.arenas[team.number]
        if not playing:
            arena = _showing(arena, self._at_the_end(team))
        elif hidden:
            heroes = {seat: hero for seat, hero in arena.state.heroes.items() if seat not in hidden}
            arena = _showing(arena, replace(arena.state, heroes=heroes))
        view.draw(arena, lag, shift=shift)
        if playing and team.alive:
            draw_menace(world, self._game, team, lag)
            for player in members:
                if (hero := state.hero(player)).present and player.seat not in hidden:
                    x, y = marks.place(hero, lag)
                    x += round(view.separation.aside(hero.seat))
                    draw_gear(world, hero, player.kit, (x, y), state.now)

    def _at_the_end(self, team: Team) -> ArenaState:
        """The rules stop at a victory: the last wave in mid-stride, and the fallen still away."""
        x, y = self._game.content.strip.respawn
        heroes = {
            seat: hero
            if hero.present
            else replace(hero, present=True, x=x, y=y, health=hero.max_health, activity="idle")
            for seat, hero in team.arena.heroes.items()
        }
        return replace(team.arena, enemies={}, heroes=heroes)

    def _draw_sentries(self, team: Team, members: list[Player]) -> None:
        world, strip = self._world, self._game.content.strip
        trespassers = [self._game.state.hero(each) for each in members if each.zap_at is not None]
        alarmed = {strip.lane_at(hero.x) for hero in trespassers}
        scenery.draw_sentries(world, strip, alarmed, self._seconds)
        for hero in trespassers:
            for eye in scenery.sentry_eyes(strip, strip.lane_at(hero.x)):
                world.line(eye, (hero.x, hero.y - _CHEST), colours.RED, 0.8)
        for zapped, x, y, _ in self._zaps:
            if zapped == team.number:
                for eye in scenery.sentry_eyes(strip, strip.lane_at(x)):
                    scenery.draw_bolt(world, eye, (x, y), self._seconds)

    def _draw_mats(self, members: list[Player]) -> None:
        world, state, content = self._world, self._game.state, self._game.content
        radius = content.strip.mat_radius
        for team, mat in enumerate(content.strip.mats[len(state.teams)]):
            world.sprite(f"lanes/mat.{team}", *mat, glow=1, depth=MARKS + 1)
            for player in members:
                if player.on_mat_since is not None and mat_under(self._game, player) == team:
                    waited = state.now - player.on_mat_since
                    part = min(1, waited / content.rules.warm_up.mat_seconds)
                    world.ring(*mat, radius + 5, radius + 1, colours.SNOW, thickness=2, part=part)


def _sink_flying_snow(strip: Quads) -> None:
    """Behind the hearth and the heroes, or a horde's blows would white them out."""
    strip[strip[:, quads.DEPTH] == OVERHEAD, quads.DEPTH] = scenery.IN_FRONT / 2


def _showing(arena: Arena, state: ArenaState) -> Arena:
    shown = copy(arena)
    shown.state = state
    return shown
