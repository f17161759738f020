"""Migrates an `ArenaState`, for the steps of both co-op and Lane Wars."""

from snowcastle.storage.migrations.history import Data


def arena_to_2(arena: Data) -> None:
    """Version 2 only adds fields that have defaults."""
