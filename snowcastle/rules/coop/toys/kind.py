"""A row of toys.toml."""

from dataclasses import dataclass, field
from typing import Annotated

from snowcastle.rules.coop.plugins import Plugin, from_package


@dataclass(frozen=True, kw_only=True)
class ToyKind:
    title: str
    about: str
    tip: str
    lesson: str
    mechanism: Annotated[Plugin, from_package("mechanisms")]
    titles: dict[str, str] = field(default_factory=dict)
    """The prompt for each thing that Use does to it, and perhaps a label for its `damage`."""
    sounds: dict[str, str] = field(default_factory=dict)
    """By cue."""
    crumbs: tuple[str, ...] = ("snow", "frost", "mist")
    """The colours that fly when it goes off."""
