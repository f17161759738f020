"""Turns an arena's events into puffs, numbers, shakes and sounds."""

import math
import random
from collections.abc import Mapping, Sequence

from snowcastle.i18n import ngettext, tr
from snowcastle.render.colours import (
    BLUSH,
    CORAL,
    CREAM,
    FROST,
    GOLD,
    ICE,
    MINT,
    MIST,
    RED,
    SNOW,
    Colour,
    lighter,
)
from snowcastle.render.particles import Particles
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.arena import messages as said
from snowcastle.rules.arena.content import Weapon
from snowcastle.rules.arena.state import ArenaState, Enemy
from snowcastle.ui.arena.damage_numbers import DamageNumbers
from snowcastle.ui.arena.enemies import EnemyRenderer
from snowcastle.ui.arena.enemy_sprites import EnemySprites
from snowcastle.ui.arena.hero_sprites import GUNS, muzzle, suffix_of
from snowcastle.ui.arena.positional_audio import PositionalAudio
from snowcastle.ui.arena.sprite_mapping import SpriteMapping

_SNOW = (SNOW, FROST, MIST)
_TALL = 44
_WIDE_SPLASH = 20
_SPOKES = 10


class ArenaEffects:
    def __init__(
        self,
        world: WorldCanvas,
        speaker: PositionalAudio,
        particles: Particles,
        enemy_art: Mapping[str, EnemySprites],
        enemies: EnemyRenderer,
        weapons: Mapping[str, Weapon],
    ) -> None:
        self.numbers = DamageNumbers()
        self._world = world
        self._speaker = speaker
        self._particles = particles
        self._enemy_art = enemy_art
        self._enemies = enemies
        self._weapons = weapons
        self._last_seen: dict[int, Enemy] = {}
        """The state has already dropped an enemy that falls, and with it the way that it faced."""

    def to(
        self,
        state: ArenaState,
        events: Sequence[object],
        colours: Mapping[int, Colour],
        sprite_mapping: SpriteMapping,
    ) -> None:
        fallen = {event.id: event.enemy for event in events if isinstance(event, said.EnemyKilled)}
        for event in events:
            if isinstance(event, said.EnemyHit):
                enemy = state.enemies.get(event.id)
                if kind := enemy.kind if enemy else fallen.get(event.id):
                    self._hit(event, self._enemy_art[kind], colours, sprite_mapping)
            self._to_snowball(event, sprite_mapping)
            self._to_hero(state, event)
            self._to_enemy(state, event)
            self._to_structure(state, event, sprite_mapping)
        self._last_seen = state.enemies.copy()

    def _to_snowball(self, event: object, sprite_mapping: SpriteMapping) -> None:
        match event:
            case said.Thrown(weapon, x, y, angle):
                look = sprite_mapping.weapon(weapon)
                usual = look if look in GUNS else "throw"
                self._speaker.play(self._weapons[weapon].sound or usual, x)
                if look in GUNS:
                    self._puff("muzzle", *muzzle(x, y, angle))
            case said.SnowballBurst(weapon, x, y, height, splash) if splash:
                self._puff("puff_big" if splash > _WIDE_SPLASH else "puff", x, y - height)
                self._particles.burst(x, y - height, _SNOW, 12, splash * 4)
                kind = self._weapons.get(weapon)  # an enemy's lob has none
                if kind and kind.scatters:
                    self._spray(kind.scatters, x, y - height, splash, 0.35)
                self._speaker.play(kind.burst_sound if kind else "splat", x)
            case said.SnowballBurst(_, x, y, height, _):
                self._particles.burst(x, y - height, _SNOW, 4, 45)
                if height < 1:
                    self._particles.puff(self._world.sprites["effects/splat"], x, y, depth=y)
                    self._speaker.play("splat", x, 0.5)
            case said.LobIntercepted(x, y):
                self._puff("puff", x, y - 20)
                self.numbers.say(tr("Blocked!"), x, y - 36, CREAM)
                self._speaker.play("splat", x)

    def _to_hero(self, state: ArenaState, event: object) -> None:
        if not isinstance(event, said.HeroSlid | said.HeroHurt | said.HeroDowned):
            return
        hero = state.heroes[event.seat]
        match event:
            case said.HeroSlid():
                self._particles.burst(hero.x, hero.y - 2, _SNOW, 8, 50)
                self._speaker.play("slide", hero.x)
            case said.HeroHurt():
                self._particles.burst(hero.x, hero.y - 18, (RED, BLUSH, SNOW), 9, 70)
                self._world.shake(1.5)
                self._speaker.play("hero_hurt", hero.x)
            case said.HeroDowned():
                self._particles.burst(hero.x, hero.y - 14, (*_SNOW, ICE), 22, 90)
                self._world.shake(3)
                self._speaker.play("freeze", hero.x)

    def _to_enemy(self, state: ArenaState, event: object) -> None:
        match event:
            case said.EnemyKilled():
                self._defeat(event)
            case said.EnemyWoundUp(enemy_id, _, attack):
                self._voice(state, enemy_id, "summon" if attack == "spill" else "wind_up")
            case said.Lobbed(enemy_id):
                self._voice(state, enemy_id, "lob")
            case said.EnemyStruck(_, enemy, x, y):
                self._strike(self._enemy_art[enemy], x, y)
            case said.EnemySpilled(parent, _, x, y):
                if parent in state.enemies:
                    self._particles.burst(x, y - 40, (RED, GOLD, SNOW), 8, 90)
                self._puff("puff", x, y - 4)
                self._voice(state, parent, "spill")
            case said.EnemyDived(enemy_id) | said.EnemyRose(enemy_id) if enemy_id in state.enemies:
                diver, dived = state.enemies[enemy_id], isinstance(event, said.EnemyDived)
                self._particles.burst(diver.x, diver.y - 3, _SNOW, 10, 50, lift=60)
                self._voice(state, enemy_id, "dive" if dived else "rise")
            case said.EnemyFled(enemy_id):
                self._voice(state, enemy_id, "flee")
            case said.EnemyActed(_, enemy, cue, x, y, radius):
                art = self._enemy_art[enemy]
                self._sound(art, cue, x)
                if effect := art.rules.effects.get(cue):
                    self._spray(f"effects/{effect}", x, y, max(radius, 14), 0.45)
                if radius and art.rules.boss:
                    self._world.shake(3)
            case said.PhaseBegan(enemy_id):
                self._voice(state, enemy_id, "phase")
                self._world.shake(4)
            case said.EnemyStole(enemy_id) if (thief := state.enemies.get(enemy_id)) and thief.loot:
                words = ngettext("{coins} coin stolen!", "{coins} coins stolen!", thief.loot)
                self.numbers.say(words.format(coins=thief.loot), thief.x, thief.y - 44, CORAL)
            case said.EnemyEscaped(_, _, x, y):
                self._puff("puff_big", x, y - 10)
                self.numbers.say(tr("Got away!"), x, y - 36, CORAL)

    def _voice(self, state: ArenaState, enemy_id: int, cue: str) -> None:
        if enemy := state.enemies.get(enemy_id):
            self._sound(self._enemy_art[enemy.kind], cue, enemy.x)

    def _sound(self, art: EnemySprites, cue: str, x: float) -> None:
        if name := art.rules.sounds.get(cue):
            self._speaker.play(name, x)

    def _to_structure(
        self, state: ArenaState, event: object, sprite_mapping: SpriteMapping
    ) -> None:
        match event:
            case said.StructureHit(structure_id, _, x, y, damage):
                is_goal = structure_id == state.goal
                x += random.randint(-20, 20) * is_goal
                self._particles.burst(x, y - 14, _SNOW, min(14, 3 + round(damage / 5)), 70)
                if is_goal and (spot := sprite_mapping.goal_number_at):
                    # Red would be lost on brick, so a minus says that it hurts.
                    self.numbers.add("goal", damage, *spot, SNOW, "big", sign="-")
                elif is_goal:
                    self.numbers.add("goal", damage, x, y - 40, RED, "big")
                self._speaker.play("castle_hit" if is_goal else "building_hit", x)
            case said.StructureDestroyed(_, _, x, y):
                self._puff("puff_big", x, y - 8)
                self._particles.burst(x, y - 10, _SNOW, 24, 100, lift=60)
                self._world.shake(3)
                self._speaker.play("crumble", x)
            case said.WrappingBegan(structure_id):
                for enemy in state.enemies.values():
                    if enemy.activity == "wrap" and enemy.target_structure == structure_id:
                        self._voice(state, enemy.id, "wrap")
                        break
            case said.StructureWrapped(_, _, x, y):
                self._particles.burst(x, y - 16, (RED, GOLD, MINT), 16, 80)
                self._speaker.play("wrap", x)

    def _hit(
        self,
        blow: said.EnemyHit,
        art: EnemySprites,
        colours: Mapping[int, Colour],
        sprite_mapping: SpriteMapping,
    ) -> None:
        up = art.hover + (art.height - art.hover) * random.uniform(0.35, 0.6)
        x, y = blow.x + random.randint(-4, 4), blow.y - up
        # Two players' numbers rise on opposite sides.
        side = 0 if blow.seat is None else (blow.seat % 2 * 2 - 1) * (art.height // 5 + 9)
        target, spot = (
            (blow.id, blow.seat, blow.shielded),
            (blow.x + side, max(blow.y - art.height - 10, sprite_mapping.highest_number)),
        )
        if blow.shielded or not blow.damage:
            self._puff("sparkle", x, y)
            self._particles.burst(x, y, (GOLD, CREAM), 5, 80)
            self.numbers.add(target, blow.damage, *spot, MIST, "small")
            self._speaker.play("shield", blow.x)
        else:
            tint = GOLD if blow.seat is None else colours[blow.seat]
            self._particles.puff(self._world.sprites["effects/hit"], round(x), round(y), tint=tint)
            colour = SNOW if blow.seat is None else lighter(tint)
            self.numbers.add(target, blow.damage, *spot, colour, "big")
            self._speaker.play("hit", blow.x)

    def _defeat(self, event: said.EnemyKilled) -> None:
        art, x, y = self._enemy_art[event.enemy], event.x, event.y
        enemy = self._last_seen.get(event.id)
        falling = art.poses_of(event.id)["defeat" + suffix_of(enemy.facing if enemy else 0)]
        height, mirrored = art.height, self._enemies.is_mirrored(event.id)
        life = falling.seconds + height / 30
        self._particles.puff(falling, x, y, life=life, flip=mirrored, depth=y - 6, glow=0.6)
        crumbs = art.rules.crumbs or _SNOW
        self._particles.burst(x, y - height / 2, crumbs, height // 2, 50 + height)
        if height > _TALL:
            self._puff("puff_big", x, y - height / 2)
            self._world.shake(3)
        self._sound(art, "defeat", x)

    def _strike(self, art: EnemySprites, x: float, y: float) -> None:
        self._sound(art, "strike", x)
        if not art.hits_hard:
            self._particles.burst(x, y - 8, _SNOW, 3, 40)
            return
        self._spray("effects/dust", x, y, max(art.rules.slam_radius, 14), 0.35)
        self._puff("puff_big", x, y - 4)
        self._particles.burst(x, y, _SNOW, 22, 130, lift=70)
        self._world.shake(4)

    def _spray(self, name: str, x: float, y: float, radius: float, seconds: float) -> None:
        """A ring of pictures that flies out as far as the blow reaches."""
        picture, speed = self._world.sprites[name], radius / seconds
        for spoke in range(_SPOKES):
            angle = spoke * math.tau / _SPOKES
            velocity = math.cos(angle) * speed, math.sin(angle) * speed
            self._particles.puff(picture, x, y, velocity=velocity, life=seconds)

    def _puff(self, name: str, x: float, y: float) -> None:
        self._particles.puff(self._world.sprites[f"effects/{name}"], round(x), round(y))
