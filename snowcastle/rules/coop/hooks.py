"""The base classes of co-op's small modules. Each module overrides only the hooks that it needs."""

from dataclasses import dataclass
from typing import ClassVar, cast

from snowcastle.rules.arena.content import Weapon
from snowcastle.rules.arena.state import Boosts, Enemy, Hero, Structure
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop.gift_kinds import HeldGift
from snowcastle.rules.coop.plugins import Plugin
from snowcastle.rules.coop.state import Pet
from snowcastle.rules.coop.use.option import UseOption
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Role(Plugin):
    """What a building does, from `roles/`. The hooks are called only while it works."""

    def beat(self, world: CoopWorld, piece: Structure) -> None:
        pass

    def on_wave_cleared(self, world: CoopWorld, piece: Structure) -> None:
        pass

    def use_option(self, world: CoopWorld, hero: Hero, piece: Structure) -> UseOption | None:
        return None


@dataclass(frozen=True, slots=True)
class Shot:
    base: Structure
    name: str
    weapon: Weapon
    boosts: Boosts
    angle: float
    target: Enemy | None
    seat: int | None

    @property
    def reach(self) -> float:
        return self.weapon.reach * self.boosts.reach


@dataclass(frozen=True, kw_only=True)
class Attack(Plugin):
    """What leaves a tower, from `towers/attacks/`."""

    aims: ClassVar[bool] = True
    """One that does not aim goes off whenever any enemy is about."""

    def fire(self, world: CoopWorld, shot: Shot) -> None:
        raise NotImplementedError


Quarry = Enemy | Hero | Structure


@dataclass(frozen=True, kw_only=True)
class Trick(Plugin):
    """What a pet does, from `pet_tricks/`."""

    def choose(self, world: CoopWorld, pet: Pet, enemies: list[Enemy]) -> Quarry | None:
        raise NotImplementedError

    def perform(self, world: CoopWorld, pet: Pet, quarry: Quarry) -> None:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class JobAction(Plugin):
    """What the Slide button does, from `job_actions/`."""

    def perform(self, world: CoopWorld, hero: Hero, heading: float) -> bool:
        """False when it could not be done, which starts no cooldown."""
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class GiftEffect(Plugin):
    """What a gift does when it is set off, from `gift_effects/`."""

    def act(self, world: CoopWorld, gift: HeldGift, at: Point, event: object) -> bool:
        """False when there was nothing to do, which starts no cooldown."""
        raise NotImplementedError


def role_of(world: CoopWorld, piece: Structure) -> Role | None:
    return cast("Role | None", world.kind_of(piece).role)
