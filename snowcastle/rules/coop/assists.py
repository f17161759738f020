"""The help that each player may choose for themselves."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Assists:
    auto_throw: bool = False
    toggles: bool = False
    """One press starts what is otherwise held."""
    extra_hearts: int = 0
