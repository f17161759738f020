"""One module for each thing that a building can do. Importing it here lets a table name it."""

from snowcastle.rules.coop.roles import bell, firework, ice_store, kitchen, mender, temporary, trap  # noqa: F401
