"""Heroes, enemies, snowballs and structures on one piece of ground.

A mode has an arena: it spawns enemies into it, calls `step`, and gives meaning to what is reported.
"""
