"""Marks the fields of states and commands that hold the name of a row in a content table.

When a stored run is loaded, each such name is renamed if need be, and refused if it is unknown.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic_core import CoreSchema, core_schema

Tables = Mapping[str, Collection[str]]
"""Every name that a mode knows, by the label that `NameOf` gives the table."""


@dataclass(frozen=True)
class NameOf:
    """As in `kind: Annotated[str, NameOf("tower")]`. It also works for dict keys and list items."""

    table: str

    def __get_pydantic_core_schema__(
        self, kind: Any, handler: Callable[[Any], CoreSchema]
    ) -> CoreSchema:
        return core_schema.with_info_after_validator_function(self._resolve, handler(kind))

    def _resolve(self, name: str, info: core_schema.ValidationInfo) -> str:
        return info.context(self.table, name) if info.context else name


EnemyName = Annotated[str, NameOf("enemy")]
WeaponName = Annotated[str, NameOf("weapon")]
