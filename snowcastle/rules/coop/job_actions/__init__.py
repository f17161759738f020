"""One module for each thing that Slide can do. Importing it here lets a table name it."""

from snowcastle.rules.coop.job_actions import barricade, send_pets, slide, toss_treat  # noqa: F401
