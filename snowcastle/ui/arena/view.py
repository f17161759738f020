"""Everything that a mode needs to show one arena's heroes, enemies and snowballs."""

import math
from collections.abc import Collection, Mapping, Sequence
from itertools import islice

from snowcastle.gui.app import App
from snowcastle.render.colours import Colour
from snowcastle.render.particles import Particles
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.attacks import danger_from
from snowcastle.rules.arena.content import ArenaContent
from snowcastle.rules.arena.heroes import weapon_in_use
from snowcastle.rules.arena.state import Hero
from snowcastle.storage.wardrobe import Look
from snowcastle.ui.arena.effects import ArenaEffects
from snowcastle.ui.arena.enemy_sprites import wind_up_progress
from snowcastle.ui.arena.entity_batch import EntityBatch
from snowcastle.ui.arena.footprints import Footprints
from snowcastle.ui.arena.hero_sprites import colour_of
from snowcastle.ui.arena.heroes import RiderPose, ShownHero, draw_hero
from snowcastle.ui.arena.positional_audio import PositionalAudio
from snowcastle.ui.arena.separation import Separation
from snowcastle.ui.arena.silhouettes import draw_silhouettes
from snowcastle.ui.arena.sprite_mapping import SpriteMapping
from snowcastle.ui.arena.status_icons import draw_danger

_HERO_STEP_TICKS = 7
_ENEMY_STEP_TICKS = 16
_MOST_ENEMY_TRAILS = 20
"""More would push out the older footprints, the heroes' too, before they had faded."""
_TREADING = 8.0


class ArenaView:
    """Structures are the mode's to draw."""

    def __init__(
        self,
        app: App,
        content: ArenaContent,
        looks: Mapping[int, Look],
        sprite_mapping: SpriteMapping | None = None,
        batch: EntityBatch | None = None,
    ) -> None:
        """Views may share a `throng`. Its owner draws it, after all of them."""
        self.looks = dict(looks)
        """By seat. Change it when someone joins or changes clothes."""
        self.shown: dict[int, ShownHero] = {}
        """How each hero was last drawn."""
        self.particles = Particles()
        self.sprite_mapping = sprite_mapping or SpriteMapping()
        self.speaker = PositionalAudio(app)
        self.separation = Separation()
        self.slumped_for: float | None = None
        """Seconds since the game was lost."""
        self._world = app.world
        self._tracks = Footprints(app.sprites)
        self._owns_batch = batch is None
        self._batch = batch = batch or EntityBatch(app.world, content)
        self._reactions = ArenaEffects(
            app.world, self.speaker, self.particles, batch.enemy_art, batch.enemies, content.weapons
        )
        self._cheered = self._cheer_seconds = 0.0

    def on_events(self, arena: Arena, events: Sequence[object]) -> None:
        """Call after every tick. Events that are not the arena's are ignored."""
        state = arena.state
        if events:
            self._reactions.to(state, events, self._colours(), self.sprite_mapping)
        for hero in state.heroes.values():
            if hero.standing and math.hypot(hero.vx, hero.vy) > _TREADING:
                self._step(arena, hero)
        round_number, turn = divmod(state.ticks, _ENEMY_STEP_TICKS)
        for enemy in islice(state.enemies.values(), _MOST_ENEMY_TRAILS):
            if (
                enemy.id % _ENEMY_STEP_TICKS == turn
                and enemy.activity in ("walk", "flee")
                and enemy.altitude == "ground"
                and not enemy.veiled
            ):
                size = round(arena.content.enemies[enemy.kind].radius / 2.5)
                self._tracks.tread(enemy, 1 - round_number % 2 * 2, max(2, size))

    def cheer(self, seconds: float) -> None:
        """Heroes with nothing to do jump for joy. With `math.inf` the game is won, and all do."""
        self._cheered, self._cheer_seconds = 0.0, seconds

    def slump(self, lost: bool = True) -> None:
        """The game is lost, and the heroes sink into the snow until a retry says otherwise."""
        self.slumped_for = (self.slumped_for or 0.0) if lost else None

    def update(self, seconds: float) -> None:
        self._cheered += seconds
        if self.slumped_for is not None:
            self.slumped_for += seconds
        self.separation.update(seconds)
        self._tracks.update(seconds)
        self.particles.update(seconds)
        self._reactions.numbers.update(seconds)

    def draw(
        self,
        arena: Arena,
        lag: float = 0,
        *,
        laden: Collection[int] = (),
        rider_poses: Mapping[int, RiderPose] | None = None,
        shovels: Mapping[int, int] | None = None,
        shift: float = 0,
    ) -> None:
        """Set the camera first. `lag` is the play screen's.

        `laden` enemies hold their arms up. By seat, `saddles` places riders and `shovels` counts
        upgrades. `shift` is how far to the right the caller will move what is drawn here, so that
        the throng can follow.
        """
        state, colours = arena.state, self._colours()
        self._tracks.draw(self._world)
        for enemy in [each for each in state.enemies.values() if each.using]:
            if danger := danger_from(arena, enemy):
                part = 1 if enemy.activity == "rush" else wind_up_progress(enemy, state.now - lag)
                draw_danger(self._world, danger, part)
        self._batch.enemies.gather(state, lag, colours, laden, shift)
        self.shown.clear()
        for seat, hero in state.heroes.items():
            if hero.present:
                self.shown[seat] = draw_hero(
                    self._world,
                    state,
                    hero,
                    self.looks[seat],
                    lag,
                    weapon=self.sprite_mapping.weapon(weapon_in_use(arena, hero) or hero.weapon),
                    shape=self.sprite_mapping.shape(seat),
                    pointer=self.sprite_mapping.pointers,
                    shows_through=not self._owns_batch,
                    aside=self.separation.share(state, hero),
                    raised=self.sprite_mapping.hero_depth,
                    rider_poses=rider_poses or {},
                    shovel=shovels[seat] if shovels else 0,
                    cheering_for=self._cheered if self._is_cheering(hero) else None,
                    slumped_for=self.slumped_for,
                )
        # A finished game's clock has stopped, and its last snowballs would hang in the air.
        if self._cheer_seconds != math.inf and self.slumped_for is None:
            self._batch.snowballs.gather(state, lag, colours, shift)
        if self._owns_batch:
            self._batch.draw()
            draw_silhouettes(self._world, self.shown.values())
        self.particles.draw(self._world)
        self._reactions.numbers.draw(self._world)

    def _is_cheering(self, hero: Hero) -> bool:
        if self._cheer_seconds == math.inf:
            return True
        return (
            self._cheered < self._cheer_seconds and hero.activity == "idle" and not hero.input.throw
        )

    def _colours(self) -> dict[int, Colour]:
        return {seat: colour_of(look) for seat, look in self.looks.items()}

    def _step(self, arena: Arena, hero: Hero) -> None:
        steps, beat = divmod(arena.state.ticks, _HERO_STEP_TICKS)
        sliding = hero.activity == "slide"
        if not arena.terrain.is_ice(hero.x, hero.y):
            if sliding:
                self._tracks.tread(hero, 0, 6)
            elif beat == 0:
                self._tracks.tread(hero, 1 - steps % 2 * 2, 3)
        if beat == 0 and (sliding or steps % 2):
            dust = self._world.sprites["effects/dust"]
            drift = (-hero.vx / 8, -hero.vy / 8)
            self.particles.puff(dust, hero.x, hero.y, velocity=drift, depth=hero.y - 2, glow=0.5)
            if not sliding:
                self.speaker.play("step", hero.x)
