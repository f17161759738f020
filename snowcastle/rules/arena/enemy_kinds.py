"""An enemy's table, in art pixels, seconds and radians."""

import functools
import operator
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Discriminator, GetCoreSchemaHandler, GetPydanticSchema, Tag

Trait = Literal[
    "careful",  # steps round traps
    "flies",
    "hides",
    "hunts",  # goes for heroes that it notices
    "needs_two",  # both heroes should go for it
    "passive",  # `on_beat` is called ten times a second
    "picks_locks",  # walks through gates
    "ranged",
    "shielded",  # best hit from behind
    "smashes",  # takes the straight way, through walls
    "steals",
    "supports",  # helps other enemies, so it is best beaten first
]
"""What the rest of the game may ask about an enemy, in place of naming it or its abilities."""

_ABILITY_CLASSES: dict[str, type] = {}


@dataclass(frozen=True, kw_only=True)
class AbilitySettings:
    """One row of an enemy's `abilities`. `ability.Ability` adds the behaviour."""

    traits: ClassVar[tuple[Trait, ...]] = ()

    ability: str
    """The name of its module in `abilities/`."""
    cooldown: float = 0.0
    delay: float = 0.0
    """Before its first use."""
    pose: str = ""
    """The animation that is shown while it is cast."""
    title: str = ""
    about: str = ""
    """With `title`, its line in the almanac. `{cooldown}` and the like quote its settings."""

    def __init_subclass__(cls) -> None:
        package, _, module = cls.__module__.rpartition(".")
        if package.endswith(".abilities"):
            _ABILITY_CLASSES[module] = cls

    def named_enemies(self) -> tuple[str, ...]:
        return ()


def _ability_name(row: object) -> object:
    return row.get("ability") if isinstance(row, dict) else getattr(row, "ability", None)


def _any_ability(_: object, handler: GetCoreSchemaHandler) -> Any:
    choices = (Annotated[cls, Tag(name)] for name, cls in _ABILITY_CLASSES.items())
    union = functools.reduce(operator.or_, choices)
    return handler.generate_schema(Annotated[union, Discriminator(_ability_name)])


Abilities = tuple[Annotated[AbilitySettings, GetPydanticSchema(_any_ability)], ...]
"""The most urgent first. A row is read as the class that its `ability` names."""


@dataclass(frozen=True, slots=True)
class Phase:
    below: float
    """It begins when the enemy is down to this share of its health."""
    abilities: Abilities
    title: str = ""
    speed_factor: float = 1.0


@dataclass(frozen=True)
class EnemyKind:
    health: float
    speed: float
    radius: float
    damage: float
    wind_up: float
    recovery: float
    """From a blow until its next decision."""
    mass: float = 1.0
    reach: float = 10.0
    """From its own edge to its target's."""
    notice: float = 0.0
    """Its abilities react to heroes within this distance."""
    slam_radius: float = 0.0
    """A blow also hurts every hero this close to where it lands."""
    knockback: float = 60.0
    weave: float = 0.0
    """How far it zigzags from a straight course."""
    boss: bool = False
    """A boss only flinches where others flee, slip or freeze."""
    weak_to: dict[str, float] = field(default_factory=dict)
    """Multiplies the damage of these weapons or other causes, which also pierce its armour."""
    abilities: Abilities = ()
    always: Abilities = ()
    """These come first, in every phase."""
    phases: dict[str, Phase] = field(default_factory=dict)
    """In the order that they come. Each replaces `abilities` with its own."""
    sounds: dict[str, str] = field(default_factory=dict)
    """By cue: "defeat", "wind_up", "strike", "flee", or one that an ability reports."""
    effects: dict[str, str] = field(default_factory=dict)
    """By cue: the sprite that flies out from where it happens. "ball" is what it lobs."""
    crumbs: tuple[tuple[int, int, int], ...] = ()
    """The colours that it bursts into, if not snow's."""
    music: str = ""
    light: float = 0.0
    """How far it shines."""

    def abilities_in(self, phase: str | None) -> Abilities:
        return self.always + (self.abilities if phase is None else self.phases[phase].abilities)

    @functools.cached_property
    def all_abilities(self) -> Abilities:
        return sum((phase.abilities for phase in self.phases.values()), self.abilities_in(None))

    @functools.cached_property
    def traits(self) -> frozenset[Trait]:
        return frozenset(trait for each in self.all_abilities for trait in each.traits)
