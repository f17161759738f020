"""One module for each thing that can leave a tower. Importing it here lets a table name it."""

from snowcastle.rules.coop.towers.attacks import blow, bombard, shoot, sing  # noqa: F401
