"""The clock at the top."""

import math

from snowcastle.gui import widgets
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.engine.clock import clock
from snowcastle.rules.lanes import queries
from snowcastle.rules.lanes.game import LanesGame

URGENT_SECONDS = 3


def seconds_left(game: LanesGame) -> float:
    """Of the warm-up, or until the next wave."""
    return queries.warm_up_left(game) if game.state.warming_up else queries.next_wave_in(game)


def draw_clock(hud: Hud, game: LanesGame, box: Box) -> None:
    state, rules, left = game.state, game.content.rules, max(0, seconds_left(game))
    widgets.panel(hud, box, colours.AMBER)
    if state.winner is not None:
        hud.text(
            tr("Match over") if game.is_decided else tr("Round over"),
            box.centre[0],
            box.y + 9,
            colours.GOLD,
            "big",
            "centre",
        )
        return
    ink = colours.CORAL if left <= URGENT_SECONDS else colours.GOLD
    width = hud.text(clock(math.ceil(left)), box.right - 5, box.y + 7, ink, "big", "right")
    if state.warming_up:
        words = tr("Warm-up ends in") if state.round == 1 else tr("Round {number} in")
        hud.text(words.format(number=state.round), box.x + 5, box.y + 9, colours.MIST)
    else:
        words = tr("Wave {number} in").format(number=game.wave + 1)
        right, played = box.right - width - 9, clock(int(state.match_seconds))
        right -= hud.text(words, right, box.y + 9, colours.MIST, align="right")
        if box.x + 5 + text_width(played) + 2 <= right:
            hud.text(played, box.x + 5, box.y + 9, colours.LILAC)
    whole = max(1, state.warm_up_ends_at) if state.warming_up else rules.waves.every_seconds
    hud.rect(box.x + 5, box.y + 16, box.width - 10, 2, colours.TWILIGHT)
    hud.rect(box.x + 5, box.y + 16, round((box.width - 10) * min(1, left / whole)), 2, ink)
