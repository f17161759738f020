"""Small helps with wording, line breaks and titles."""

import functools

from snowcastle.i18n import N_, ngettext
from snowcastle.render.colours import Colour, darker
from snowcastle.render.font import wrapped
from snowcastle.render.hud import Hud

DIFFICULTY_TITLES = {"cosy": N_("Cosy"), "normal": N_("Normal"), "hard": N_("Hard")}


def count_of_waves(count: int) -> str:
    return ngettext("{count} wave", "{count} waves", count).format(count=count)


@functools.lru_cache(64)
def balanced(text: str, width: int) -> str:
    """Breaks it into as few lines as will fit, with no lone word on the last."""
    fewest = len(wrapped(text, width))
    tries = (wrapped(text, narrower) for narrower in (*range(width // 2, width, 12), width))
    return "\n".join(next(lines for lines in tries if len(lines) <= fewest))


def draw_title(hud: Hud, title: str, middle: float, top: float, colour: Colour) -> None:
    for drop, ink in ((2, darker(darker(colour))), (0, colour)):
        hud.text(title, middle, top + drop, ink, "big", "centre", scale=2)
