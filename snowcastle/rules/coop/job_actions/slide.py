"""A belly slide, which ducks any blow."""

from dataclasses import dataclass

from snowcastle.rules.arena.state import Hero
from snowcastle.rules.coop.hooks import JobAction
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Slide(JobAction):
    def perform(self, world: CoopWorld, hero: Hero, heading: float) -> bool:
        if hero.chore is None:
            hero.presses.append("slide")
        return hero.chore is None
