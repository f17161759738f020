"""Sends every pet, at a run and with its tricks ready, to where the hero points."""

import math
from dataclasses import dataclass

from snowcastle.rules.arena import weapons
from snowcastle.rules.arena.state import Hero
from snowcastle.rules.coop.hooks import JobAction
from snowcastle.rules.coop.state import Rally
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class SendPets(JobAction):
    reach: float
    """The pets go to the best placed enemy within it, or with none to half of it."""
    radius: float
    seconds: float
    haste: float

    def perform(self, world: CoopWorld, hero: Hero, heading: float) -> bool:
        half = self.reach / 2
        spot = hero.x + math.cos(heading) * half, hero.y + math.sin(heading) * half
        if enemy := weapons.pick_target(world.arena, (hero.x, hero.y), self.reach, heading):
            spot = enemy.x, enemy.y
        x, y = world.arena.terrain.field.nearest(*spot)
        world.state.rally = Rally(x, y, self.radius, world.now + self.seconds, self.haste)
        for pet in world.state.pets.values():
            pet.ready_at = pet.second_ready_at = world.now
        return bool(world.state.pets)
