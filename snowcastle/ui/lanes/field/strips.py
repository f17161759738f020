"""Draws every team's strip side by side. Each has coordinates of its own, and is shifted after."""

import math
from collections.abc import Collection, Sequence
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
from snowcastle.ui.lanes.field import fight, scenery
from snowcastle.ui.lanes.field.backdrop import Backdrop, draw_treeline
from snowcastle.ui.lanes.field.gear import draw_gear, weapon_poses
from snowcastle.ui.lanes.field.menace import draw_menace
from snowcastle.ui.lanes.match_layout import ROW_TOP, MatchLayout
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
        self.refresh_looks()

    def refresh_looks(self) -> None:
        """Call it when anyone changes teams, joins or leaves."""
        players = self._game.state.players
        looks = {each.seat: self._roster.look(each.seat, each.team) for each in players}
        shapes = {each.seat: each.team for each in players}
        fireplace = 0, self._game.content.strip.hearth.bottom - _FIREPLACE_HEIGHT
        sprite_mapping = SpriteMapping(
            weapon_poses(self._game.content),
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
        world, stage, teams = self._world, self._stage, self._game.state.teams
        rows = [
            self._draw_row(teams[first : first + stage.across], lag, hidden)
            for first in range(0, len(teams), stage.across)
        ]
        dusk = min(1, self._game.state.match_seconds / _DUSK_SECONDS)
        # First, as it lies under their land.
        self._backdrop.draw(world, self._seconds, stage.reach(), dusk)
        for row in rows:
            world.again(row)

    def _draw_row(self, teams: Sequence[Team], lag: float, hidden: Collection[int]) -> Quads:
        world, stage, strips = self._world, self._stage, []
        first_lamp, drop = len(world.lamps), round(stage.drop(teams[0].number))
        for team in teams:
            self._draw_strip(team, lag, hidden)
            strips.append(world.take().copy())
            strips[-1][:, quads.X] += stage.shift(team.number)
            if self._unharmed_for(team) < _SIEGE_SECONDS:
                _sink_flying_snow(strips[-1])
        if drop:
            draw_treeline(world, world.view)
        self._batch.draw()
        row = np.concatenate([world.take(), *strips])
        if (top := self._cut_at(drop)) is not None:
            row = cut_to(row, np.array([(-_FAR, top, _FAR, _FAR)], np.float32))
        if drop:
            row[:, quads.Y] += drop
            lamps = world.lamps[first_lamp:]
            world.lamps[first_lamp:] = [lamp._replace(y=lamp.y + drop) for lamp in lamps]
        return row

    def _cut_at(self, drop: float) -> float | None:
        """Giants at the back of their caves would show over the plates, or on the row above."""
        if self._stage.is_grid:
            return ROW_TOP if drop else None
        if self._stage.is_duel or self._stage.ceiling() <= self._highest_crown:
            return None
        return math.floor(self._stage.ceiling()) + _PLATE_SNOW

    def _unharmed_for(self, team: Team) -> float:
        state = self._game.state
        return state.now - team.hearth.hit_at if state.winner is None else math.inf

    def _draw_strip(self, team: Team, lag: float, hidden: Collection[int]) -> None:
        world, state, content = self._world, self._game.state, self._game.content
        strip = content.strip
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
        fight.draw_front(world, strip, self._seconds)
        if playing:
            fight.draw_coins(world, content, team, state.now)
            fight.draw_wrapping(world, strip, team)
            for hazard in team.hazards:
                fight.draw_hazard(world, content, hazard, state.now)
        if state.is_picking_teams:
            self._draw_mats(members)
        view, arena = self.views[team.number], self._game.arenas[team.number]
        if not playing:
            arena = _showing(arena, self._at_the_end(team))
        elif hidden:
            heroes = {seat: hero for seat, hero in arena.state.heroes.items() if seat not in hidden}
            arena = _showing(arena, replace(arena.state, heroes=heroes))
        view.draw(arena, lag, shift=shift)
        if playing and team.alive:
            fight.draw_roles(world, content, team, lag)
            draw_menace(world, self._game, team, lag)
            for player in members:
                if (hero := state.hero(player)).present and player.seat not in hidden:
                    x, y = marks.place(hero, lag)
                    x += round(view.separation.aside(hero.seat))
                    draw_gear(world, content.items, hero, player.kit, (x, y), state.now)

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
