"""Brackets, in a player's colour, round the one thing that their Use would act on."""

from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.rules.coop import queries
from snowcastle.rules.coop.castle.repairs import rubble_box
from snowcastle.rules.coop.game import CoopGame
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.panels.plan_marks import draw_corners

_UNMARKED = ("dig", "dismount")
_FIGURE = Box(-13, -20, 26, 26)


def highlight_of(game: CoopGame, seat: int) -> Box | None:
    option = queries.use_option(game, seat)
    if option is None or option.action in _UNMARKED:
        return None
    piece, heap = (
        game.state.arena.structures.get(option.target),
        game.state.rubble.get(option.target),
    )
    ground = piece.box if piece else rubble_box(game, heap) if heap else None
    if ground is None or option.edge is None:
        return _FIGURE._replace(x=round(option.x) + _FIGURE.x, y=round(option.y) + _FIGURE.y)
    return Box(ground.left, ground.top, ground.right - ground.left, ground.bottom - ground.top)


def draw_use_highlight(stage: PlayContext, seat: int) -> None:
    """The second player's lie further out, so that both show on one thing."""
    if box := highlight_of(stage.game, seat):
        spread = 1 + 3 * seat + (stage.seconds % 0.8 < 0.4)
        draw_corners(stage.app.world, box.inset(-spread), colours.lighter(stage.colour(seat)))
