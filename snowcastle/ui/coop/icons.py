"""Finds the small picture for anything that can be built, bought, held or given."""

from snowcastle.render.sprites import Sprites

_PATTERNS = ("coop_hud/{}", "castle/icon_{}", "effects/{}", "friends/{}.icon", "gifts/{}")


def icon_of(sprites: Sprites, name: str) -> str:
    """Something newly added to the tables shows as a parcel until it is drawn."""
    names = (pattern.format(name) for pattern in _PATTERNS)
    return next((each for each in names if each in sprites), "coop_hud/gift")


def shovel_name(grade: int) -> str:
    """For `icon_of`."""
    return f"shovel_{grade}" if grade else "shovel"
