"""The lessons that lead, a press at a time, to a first courtyard with a gate and a room."""

import functools
import math

from snowcastle.gui.tutorial import Goal, Lesson
from snowcastle.i18n import N_
from snowcastle.rules.arena.terrain import Cell, centre_of
from snowcastle.rules.coop import economy
from snowcastle.rules.coop.castle import placing
from snowcastle.rules.coop.castle.layout import Layout
from snowcastle.rules.coop.game import CoopGame
from snowcastle.rules.coop.messages import Build
from snowcastle.ui.coop.play.floor_plans import first_courtyard
from snowcastle.ui.coop.play.panels.placement import Placement
from snowcastle.ui.coop.play.panels.shop import Shop
from snowcastle.ui.coop.play.tutorial.moments import Moment

_LAST_WAVE = 2


@functools.lru_cache(1)
def _ring(game: CoopGame, _: Layout) -> Build | None:
    name = next(name for name, kind in game.content.shop.buildings.items() if kind.is_wall)
    corners = first_courtyard(game, name)
    return Build(0, name, *corners) if corners else None


def _step(moment: Moment) -> str | None:
    """What to build next."""
    game, kinds = moment.game, moment.game.content.shop.buildings
    if not game.in_grace or game.wave > _LAST_WAVE:
        return None
    if not game.layout.courtyards:
        return "walls" if _ring(game, game.layout) else None
    built = [game.kind_of(piece) for piece in game.buildings()]
    if any(kind.room for kind in built):
        return None
    if not any(kind.is_gate for kind in built) and any(_placements(moment, "walls")):
        return "gate"
    rooms = (name for name, kind in kinds.items() if kind.room)
    return "room" if any(not placing.kind_refusal(game, 0, name) for name in rooms) else None


def _placements(moment: Moment, group: str) -> list[Placement]:
    panels = moment.panels.values()
    return [each for each in panels if isinstance(each, Placement) and each.item.group == group]


def _wall_cursor(moment: Moment) -> Placement | None:
    return next((each for each in _placements(moment, "walls") if each.item.is_wall), None)


def _snow_short(moment: Moment) -> int:
    game = moment.game
    if (ring := _ring(game, game.layout)) is None:
        return 0
    at_hand = max((economy.snow_at_hand(game, seat) for seat in moment.people), default=0)
    return max(0, placing.order_for(game, ring).snow - at_hand)


def _next_corner(moment: Moment) -> list[Goal]:
    """The ring's first corner, and then the one opposite wherever it was begun."""
    ring, cursor = _ring(moment.game, moment.game.layout), _wall_cursor(moment)
    if ring is None or ring.to is None or cursor is None:
        return []
    corner: Cell = ring.cell
    if (anchor := cursor.anchor) is not None:
        corners = ((x, y) for x in (ring.cell[0], ring.to[0]) for y in (ring.cell[1], ring.to[1]))
        corner = max(corners, key=lambda each: math.dist(each, anchor))
    return [Goal(*centre_of(corner), "ui/castle")]


def _is_anchored(moment: Moment) -> bool:
    cursor = _wall_cursor(moment)
    return cursor is not None and cursor.anchor is not None


def _has_a_panel(moment: Moment, seat: int) -> bool:
    return seat in moment.panels


def _is_on(moment: Moment, page: str) -> bool:
    return any(isinstance(each, Shop) and each.tab == page for each in moment.panels.values())


def _shelter(moment: Moment) -> dict[str, str]:
    return {"share": f"{1 - moment.game.rules.castle.sheltered_damage:.0%}"}


_in_a_menu = functools.partial(Lesson[Moment], concerns=_has_a_panel, patience=None, urgent=True)

IN_MENUS: tuple[Lesson[Moment], ...] = (
    _in_a_menu(
        N_("Now steer across the keep to the far corner, at the arrow, and build."),
        lambda m: _step(m) == "walls" and _is_anchored(m),
        "use",
        N_("Build"),
        goals=_next_corner,
    ),
    _in_a_menu(
        N_("A ring of walls needs only two corners. Start at the arrow."),
        lambda m: _step(m) == "walls" and _wall_cursor(m),
        "use",
        N_("Start"),
        goals=_next_corner,
    ),
    _in_a_menu(
        N_("Walls come first. Choose Wall, at the top of this page."),
        lambda m: _step(m) == "walls" and _is_on(m, "walls"),
        "use",
        N_("Choose"),
    ),
    _in_a_menu(
        N_("A courtyard! Closed in, the keep takes {share} less damage. Now switch to a gate."),
        lambda m: _step(m) == "gate" and _wall_cursor(m),
        "throw",
        N_("Gate"),
        fill=_shelter,
    ),
    _in_a_menu(
        N_("Put the gate on any wall. It opens only for you, and saves you a climb."),
        lambda m: _step(m) == "gate",
        "use",
        N_("Place"),
    ),
    _in_a_menu(
        N_("The walls are done. Close this, and a room comes next."),
        lambda m: _step(m) == "room" and _placements(m, "walls"),
        "menu",
        N_("Done"),
    ),
    _in_a_menu(
        N_("The pale squares show where it fits. It works while its courtyard is closed."),
        lambda m: _step(m) == "room" and _placements(m, "rooms"),
        "use",
        N_("Place"),
    ),
    _in_a_menu(
        N_("Choose the bakery. It pays you coins after every wave."),
        lambda m: _step(m) == "room" and _is_on(m, "rooms"),
        "use",
        N_("Choose"),
    ),
    _in_a_menu(
        N_("Turn the page to Rooms."),
        lambda m: _step(m) == "room" and _is_on(m, "walls"),
        "right",
        N_("Next page"),
    ),
)

ON_FOOT: tuple[Lesson[Moment], ...] = (
    Lesson(
        N_("A castle needs walls, and walls need snow. Dig {short} more."),
        lambda m: _step(m) == "walls" and _snow_short(m),
        "use",
        N_("Hold to dig"),
        fill=lambda m: {"short": _snow_short(m)},
        patience=30,
    ),
    Lesson(
        N_("Now for your castle! One of you: open your menu, to put walls round the keep."),
        lambda m: _step(m) == "walls",
        "menu",
        N_("Open menu"),
        patience=40,
    ),
    Lesson(
        N_("A courtyard has space for rooms. Open your menu, to build one."),
        lambda m: _step(m) == "room",
        "menu",
        N_("Open menu"),
        patience=30,
    ),
)
