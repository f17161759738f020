"""A fast ride: the first on steers and rams, and the second throws from a bottomless heap."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from snowcastle.rules.arena import status_effects, weapons
from snowcastle.rules.arena.state import Hero
from snowcastle.rules.arena.terrain import CELL, cell_at
from snowcastle.rules.coop.castle import pieces
from snowcastle.rules.coop.state import Toy
from snowcastle.rules.coop.toys import base, crew
from snowcastle.rules.coop.toys.base import Errand, Handle, Mechanism, cue, place
from snowcastle.rules.coop.world import BEAT, CoopWorld

_BEHIND = 13.0
_RAMMING_SPEED = 110.0


@dataclass(frozen=True, kw_only=True)
class Sled(Mechanism):
    places = ("where it waits",)

    seconds: float
    pace: float
    radius: float
    knockback: float
    weapon: str
    throw_seconds: float

    def handles(self, world: CoopWorld, toy: Toy, hero: Hero) -> Iterator[Handle]:
        if hero.seat in toy.crew:
            yield Handle(0, (hero.x, hero.y), "leave", held=False)
        elif world.now >= toy.ready_at:
            yield Handle(0, (toy.x, toy.y), "join" if toy.crew else "work", held=False, reach=40)

    def use(self, world: CoopWorld, toy: Toy, hero: Hero, handle: Handle, seconds: float) -> None:
        if hero.seat in toy.crew[:1]:
            self._end_ride(world, toy)
        elif hero.seat in toy.crew:
            crew.leave(world, toy, hero)
        else:
            crew.join(world, toy, hero)

    def beat(self, world: CoopWorld, toy: Toy) -> None:
        """The ride is used up only while it moves, so the driver can wait for a passenger."""
        if not toy.crew:
            (toy.x, toy.y), toy.heading, toy.charge, toy.struck = place(toy, 0), 0.0, 0.0, []
            return
        driver = world.hero(toy.crew[0])
        crew.set_pace(world, driver.seat, self.pace)
        speed = math.hypot(driver.vx, driver.vy)
        if speed > _RAMMING_SPEED / 4 or (toy.crew[1:] and not world.in_grace):
            toy.charge += BEAT / self.seconds
        if speed > _RAMMING_SPEED:
            self._ram(world, toy, driver)
        if toy.crew[1:] and world.now >= toy.until:
            self._throw(world, toy, toy.crew[1])
        if toy.charge >= 1:
            self._end_ride(world, toy)

    def tick(self, world: CoopWorld, toy: Toy) -> None:
        riders = [world.hero(seat) for seat in toy.crew]
        busy = (world.state.players[each.seat].climb or each.chore == "carry" for each in riders)
        if any(busy) or not all(each.standing for each in riders):
            self._end_ride(world, toy)
            return
        driver, physics = riders[0], world.arena.physics
        toy.x, toy.y = driver.x, driver.y
        if math.hypot(driver.vx, driver.vy) > 10:
            toy.heading = math.atan2(driver.vy, driver.vx)
        for passenger in riders[1:]:
            physics.set_solid(passenger, False)
            behind = toy.x - math.copysign(_BEHIND, math.cos(toy.heading))
            has_room = pieces.is_free(world, cell_at(behind, toy.y))
            physics.place(passenger, behind if has_room else toy.x, toy.y)

    def errand(self, world: CoopWorld, toy: Toy, hero: Hero) -> Errand | None:
        fresh = [each for each in base.walkers(world) if each.id not in toy.struck]
        fresh = [each for each in fresh if world.arena.terrain.field.contains(each.x, each.y)]
        if hero.seat in toy.crew:
            if not fresh:
                return Errand((hero.x, hero.y), math.inf, use=world.in_grace)
            target = min(fresh, key=hero.distance_to)
            return Errand((target.x, target.y), math.inf, use=False, near=0)
        if world.now < toy.ready_at:
            return None
        return Errand((toy.x, toy.y), base.weight(world, fresh) / 2, near=32)

    def _ram(self, world: CoopWorld, toy: Toy, driver: Hero) -> None:
        for enemy in base.walkers_near(world, (toy.x, toy.y), self.radius):
            if enemy.id not in toy.struck:
                toy.struck.append(enemy.id)
                cue(world, toy, "hit", (enemy.x, enemy.y))
                status_effects.push(
                    world.arena, enemy, driver.angle_to(enemy.x, enemy.y), self.knockback
                )
                base.strike(world, toy, enemy, self.damage, daze=1.0)

    def _throw(self, world: CoopWorld, toy: Toy, seat: int) -> None:
        weapon, origin = world.content.arena.weapons[self.weapon], (toy.x, toy.y)
        if target := weapons.pick_target(world.arena, origin, weapon.reach):
            hero, angle = world.hero(seat), weapons.lead(origin, target, weapon.speed)
            toy.until, hero.threw_at, hero.facing = world.now + self.throw_seconds, world.now, angle
            weapons.fire(world.arena, self.weapon, origin, angle, seat, hero.boosts)

    def _end_ride(self, world: CoopWorld, toy: Toy) -> None:
        self.go_off(world, toy, (toy.x, toy.y), CELL, both=len(toy.crew) > 1)
        crew.dismiss(world, toy)
