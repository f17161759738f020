"""What a mode's migrations are made of.

Steps work on plain data and import no rules or content, so they stay right as the game changes.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from snowcastle.rules.content_names import Tables
from snowcastle.storage.codec import Resolver, no_such

Data = dict[str, Any]
StoredCommand = tuple[str, Data]
"""The name of its class, and its fields."""


@dataclass(frozen=True)
class Step:
    """From one version to the next. A key that has a default may be missing from the data."""

    state: Callable[[Data, Data], None]
    """Changes a state in place. The second argument is the file's `[about]` table."""
    command: Callable[[str, Data], list[StoredCommand]]
    """What a recorded command becomes: itself, nothing, or other commands."""


@dataclass(frozen=True)
class History:
    steps: Sequence[Step]
    """The first turns version 1 into version 2."""
    renamed: Mapping[str, Mapping[str, str]]
    """For each table, today's name by the old one. It applies to files of any version."""

    @property
    def version(self) -> int:
        return len(self.steps) + 1

    def upgrade_command(self, command: StoredCommand, version: int) -> list[StoredCommand]:
        commands = [command]
        for step in self.steps[version - 1 :]:
            commands = [new for old in commands for new in step.command(*old)]
        return commands

    def current_name(self, table: str, name: str) -> str:
        return self.renamed.get(table, {}).get(name, name)

    def resolver(self, tables: Tables) -> Resolver:
        """For `decode`: renames content, and refuses what is in none of today's tables."""

        def resolve(table: str, stored: str) -> str:
            if (name := self.current_name(table, stored)) not in tables[table]:
                raise ValueError(no_such(table, stored))
            return name

        return resolve
