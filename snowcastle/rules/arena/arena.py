"""An arena's content, state and physics, kept in step as things come and go."""

import math
from typing import Any, Literal

from snowcastle.rules.arena.content import ArenaContent, Weapon
from snowcastle.rules.arena.flow_field import IMPASSABLE, FlowFields
from snowcastle.rules.arena.messages import EnemySpawned
from snowcastle.rules.arena.physics import ENEMY, HERO, RUSH_GRIP, Physics
from snowcastle.rules.arena.state import Altitude, ArenaState, Enemy, Hero, Mover, Structure
from snowcastle.rules.arena.terrain import CELL, Box, Cell, Point, Terrain, cell_at, centre_of
from snowcastle.rules.engine.behaviour import Node

Gait = Literal["creep", "smasher", "burglar", "friend"]
"""Enemies break through walls when the way round is long, smashers always, and friends never.
Burglars and friends walk through gates."""
_PILE = 6
_BUCKET = 64
"""The side of a square of the grid in which neighbours are looked up."""


class Arena:
    def __init__(self, content: ArenaContent, terrain: Terrain, state: ArenaState) -> None:
        self.content = content
        self.terrain = terrain
        self.state = state
        self.events: list[object] = []
        """What has happened since the mode last took this list."""
        self.physics = Physics(terrain)
        self.blocked_cells = terrain.blocked_cells()
        self.barriers: dict[Cell, Structure] = {}
        """The structures that stop enemies, by each cell that they cover."""
        self.layout_version = 0
        """It rises whenever a structure comes or goes."""
        self.baits: dict[int, Structure] = {}
        self.goal_damage_share = 1.0
        self.enclosed: set[Cell] = set()
        """The cells that the mode counts as walled in."""
        self.passives: dict[int, Enemy] = {}
        """The enemies with that trait."""
        self.trees: dict[tuple[str, str | None], Node[Any]] = {}
        """Behaviour trees, by kind of enemy and phase."""
        self._covered = 0
        self._buckets: dict[Cell, list[Enemy]] = {}
        self._footprints: dict[int, tuple[Cell, ...]] = {}
        self._widest_enemy = max(kind.radius for kind in content.enemies.values())
        self._flow_fields: dict[Gait, FlowFields] = {}
        self.icy_cells = {
            cell for cell in terrain.world.cells() if terrain.is_ice(*centre_of(cell))
        }
        for structure in state.structures.values():
            self._raise(structure)
        for hero in state.heroes.values():
            if hero.present:
                self._embody_hero(hero)
        for enemy in state.enemies.values():
            self._embody_enemy(enemy)
        for ball in state.snowballs.values():
            self.physics.add_snowball(ball)

    @property
    def goal(self) -> Structure | None:
        return None if self.state.goal is None else self.state.structures[self.state.goal]

    def take_events(self) -> list[object]:
        events, self.events = self.events, []
        return events

    def new_id(self) -> int:
        self.state.last_id += 1
        return self.state.last_id

    def add_hero(self, seat: int, at: Point, weapon: str) -> Hero:
        health = self.content.heroes.health
        hero = Hero(seat=seat, x=at[0], y=at[1], health=health, max_health=health, weapon=weapon)
        self.state.heroes[seat] = hero
        self._embody_hero(hero)
        return hero

    def withdraw_hero(self, hero: Hero) -> None:
        """Takes the hero off the field. They keep all that they have."""
        if hero.present:
            hero.present = False
            self.physics.remove(hero)

    def return_hero(self, hero: Hero, at: Point) -> None:
        self.withdraw_hero(hero)
        hero.x, hero.y = at
        hero.vx = hero.vy = 0.0
        hero.present = True
        self._embody_hero(hero)

    def send_hero(self, hero: Hero, other: "Arena") -> None:
        """Hands the hero to another arena, where they are absent until it returns them."""
        self.withdraw_hero(hero)
        other.state.heroes[hero.seat] = self.state.heroes.pop(hero.seat)

    def spawn(
        self,
        enemy_id: int,
        name: str,
        at: Point,
        *,
        via: Point | None = None,
        toughness: float = 1.0,
        strength: float = 1.0,
        source: str = "wave",
    ) -> Enemy:
        """`toughness` multiplies its health, and `strength` its damage."""
        kind, now = self.content.enemies[name], self.state.now
        enemy = Enemy(
            id=enemy_id,
            kind=name,
            x=at[0],
            y=at[1],
            health=kind.health * toughness,
            max_health=kind.health * toughness,
            speed=kind.speed,
            damage=kind.damage * strength,
            waypoint=via,
            altitude="air" if "flies" in kind.traits else "ground",
            since=now,
            # Enemies that arrive together would otherwise all think on the same tick.
            until=now + self.state.dice.between(0, 0.2),
        )
        if not self._admit(enemy):
            self.state.waiting.append(enemy)
        self.events.append(EnemySpawned(enemy_id, name, enemy.health, enemy.speed, source))
        return enemy

    def admit_waiting(self) -> None:
        """Gives the first in the queue its turn. If it finds no room it goes to the back."""
        enemy = self.state.waiting.pop(0)
        if not self._admit(enemy):
            self.state.waiting.append(enemy)

    def _admit(self, enemy: Enemy) -> bool:
        """Bodies that overlap cost the physics the square of their number."""
        share, ground = self.content.movement.most_cover, self.terrain.field
        if share is not None:
            room = share * (ground.right - ground.left) * (ground.bottom - ground.top)
            radius = self.content.enemies[enemy.kind].radius
            if self._covered >= room or self.physics.enemies_touching(enemy, radius) >= _PILE:
                return False
        self.state.enemies[enemy.id] = enemy
        self._embody_enemy(enemy)
        return True

    def _cover_of(self, enemy: Enemy) -> int:
        return round(math.pi * self.content.enemies[enemy.kind].radius ** 2)

    def remove_enemy(self, enemy: Enemy) -> None:
        """Takes it away without a kill."""
        del self.state.enemies[enemy.id]
        self._covered -= self._cover_of(enemy)
        self.passives.pop(enemy.id, None)
        self.physics.remove(enemy)
        self.forget_neighbours()

    def set_altitude(self, enemy: Enemy, altitude: Altitude) -> None:
        enemy.altitude = altitude
        self.physics.set_altitude(enemy)

    def put_on_ground(self, enemy: Enemy) -> None:
        """Ends a leap or a tunnel, on the nearest ground that has room."""
        if enemy.altitude == "ground":
            return
        spot, cell = (enemy.x, enemy.y), cell_at(enemy.x, enemy.y)
        if cell in self.barriers or cell in self.blocked_cells:
            spot = self.open_ground_near(spot)
        self.physics.place(enemy, *spot)
        flies = "flies" in self.content.enemies[enemy.kind].traits
        self.set_altitude(enemy, "air" if flies else "ground")

    def add_structure(self, structure: Structure) -> None:
        self.state.structures[structure.id] = structure
        self._raise(structure)
        self.layout_version += 1

    def remove_structure(self, structure: Structure) -> None:
        self.layout_version += 1
        del self.state.structures[structure.id]
        self.physics.remove_structure(structure)
        self.baits.pop(structure.id, None)
        cells = self._footprints.pop(structure.id)
        if structure.blocks != "none":
            for cell in cells:
                self.barriers.pop(cell, None)
            self._flow_fields.clear()

    def is_sheltered(self, enemy: Enemy) -> bool:
        shelter = self.terrain.shelter
        return shelter is not None and shelter.contains(enemy.x, enemy.y)

    def can_aim_at(self, enemy: Enemy, weapon: Weapon | None = None) -> bool:
        if enemy.altitude == "ground":
            in_reach = enemy.activity != "hide"
        elif enemy.altitude == "air":
            in_reach = weapon is not None and weapon.hits_flyers
        else:
            in_reach = weapon is not None and weapon.hits_burrowers
        return in_reach and not enemy.veiled and not self.is_sheltered(enemy)

    def neighbours(self, enemy: Enemy, radius: float) -> list[Enemy]:
        """The others whose centre is that close. Cheap enough for every enemy to ask."""
        if not self._buckets:
            for each in self.state.enemies.values():
                key = int(each.x // _BUCKET), int(each.y // _BUCKET)
                self._buckets.setdefault(key, []).append(each)
        columns, rows = (
            range(int((middle - radius) // _BUCKET), int((middle + radius) // _BUCKET) + 1)
            for middle in (enemy.x, enemy.y)
        )
        return [
            other
            for column in columns
            for row in rows
            for other in self._buckets.get((column, row), ())
            if other is not enemy and enemy.distance_to(other) <= radius
        ]

    def forget_neighbours(self) -> None:
        """Enemies have moved, come or gone."""
        self._buckets.clear()

    def enemies_within(
        self,
        x: float,
        y: float,
        radius: float,
        among: list[Enemy] | None = None,
        flyers: bool = False,
    ) -> list[Enemy]:
        """Those whose edge is that close."""
        kinds, hypot = self.content.enemies, math.hypot
        furthest = radius + self._widest_enemy
        return [
            enemy
            for enemy in (self.state.enemies.values() if among is None else among)
            if -furthest <= enemy.x - x <= furthest
            and hypot(enemy.x - x, enemy.y - y) <= radius + kinds[enemy.kind].radius
            and (flyers or enemy.altitude != "air")
        ]

    def barriers_within(self, mover: Mover, radius: float) -> list[Structure]:
        """All but the goal."""
        around = Box(mover.x, mover.y, mover.x, mover.y).grown(radius + CELL / 2)
        near = {each.id: each for cell in around.cells() if (each := self.barriers.get(cell))}
        goal = self.goal
        return [each for each in near.values() if each is not goal and each.gap_to(mover) <= radius]

    def nearest_room_or_goal(self, mover: Mover) -> Structure | None:
        rooms = (each for each in self.state.structures.values() if each.room)
        return min(rooms, key=mover.distance_to, default=self.goal)

    def is_open(self, cell: Cell) -> bool:
        """It is in the field, and nothing stands on it."""
        taken = cell in self.barriers or cell in self.blocked_cells
        return not taken and self.terrain.field.contains(*centre_of(cell), margin=-CELL / 3)

    def open_ground_near(self, spot: Point) -> Point:
        """The centre of the nearest cell of the field that nothing stands on."""
        taken = self.blocked_cells | self.barriers.keys()
        free = (centre_of(cell) for cell in self.terrain.field.cells() if cell not in taken)
        return min(free, key=lambda centre: math.dist(centre, spot))

    def grip_under(self, mover: Mover) -> float:
        movement = self.content.movement
        icy = self.icy_cells and cell_at(mover.x, mover.y) in self.icy_cells
        return movement.ice_grip if icy else movement.grip

    def next_cell(self, mover: Mover, target: Point | Structure, gait: Gait) -> Cell | None:
        """Where to head on the way to the target, or None when the straight way is open."""
        if gait not in self._flow_fields:
            self._flow_fields[gait] = self._new_flow_fields(gait)
        goal = self._footprints[target.id] if isinstance(target, Structure) else (cell_at(*target),)
        return self._flow_fields[gait].next_cell(cell_at(mover.x, mover.y), goal)

    def heading(self, mover: Mover, target: Point | Structure, gait: Gait = "friend") -> float:
        """The angle to walk at, round whatever is in the way."""
        if cell := self.next_cell(mover, target, gait):
            return mover.angle_to(*centre_of(cell))
        if isinstance(target, Structure):
            return mover.angle_to(*target.box.nearest(mover.x, mover.y))
        return mover.angle_to(*target)

    def _new_flow_fields(self, gait: Gait) -> FlowFields:
        tolls = dict.fromkeys(self.blocked_cells, IMPASSABLE)
        for cell, structure in self.barriers.items():
            if structure.id == self.state.goal or (gait == "friend" and structure.blocks == "all"):
                tolls[cell] = IMPASSABLE
            elif gait == "creep" or (gait == "burglar" and structure.blocks == "all"):
                tolls[cell] = self.content.movement.wall_detour
        return FlowFields(self.terrain.field if gait == "friend" else self.terrain.world, tolls)

    def _raise(self, structure: Structure) -> None:
        self.physics.add_structure(structure)
        cells = tuple(structure.box.cells()) or (cell_at(structure.x, structure.y),)
        self._footprints[structure.id] = cells
        if structure.bait:
            self.baits[structure.id] = structure
        if structure.blocks != "none":
            self.barriers.update(dict.fromkeys(cells, structure))
            self._flow_fields.clear()

    def _embody_hero(self, hero: Hero) -> None:
        rules = self.content.heroes
        self.physics.add_walker(hero, HERO, rules.radius, rules.mass, self.content.movement.grip)

    def _embody_enemy(self, enemy: Enemy) -> None:
        kind = self.content.enemies[enemy.kind]
        if enemy.phase not in kind.phases:  # a saved run can be older than the table
            enemy.phase = None
        self.physics.add_walker(enemy, ENEMY, kind.radius, kind.mass, self.content.movement.grip)
        if "picks_locks" in kind.traits:
            self.physics.unlock_gates(enemy)
        if enemy.using:
            self.physics.drive(enemy, enemy.vx, enemy.vy, RUSH_GRIP)
        if enemy.altitude != "ground":
            self.physics.set_altitude(enemy)
        self._covered += self._cover_of(enemy)
        if "passive" in kind.traits:
            self.passives[enemy.id] = enemy
        self.forget_neighbours()
