"""Building with the mouse: clicks, dragged cards, and dragging the land."""

from snowcastle.gui.mouse import LEFT, MIDDLE, RIGHT
from snowcastle.ui.defender.play.building.builder import Builder
from snowcastle.ui.defender.play.cards import Card

_CLICK_SLACK = 4
"""HUD pixels that the mouse may slip during a click."""
_FILL_SLACK = 12
"""The same before a click with a tower in hand becomes a drag that fills slots."""


class MouseInput:
    def __init__(self, builder: Builder) -> None:
        self.builder = builder
        self._grabbed: Card | None = None
        self._regrabbed = self._left_is_down = False
        self._pressed: int | None = None
        self._slipped = self._scrolled = 0.0

    def let_go(self) -> None:
        """For a release that will go to a menu."""
        self._grabbed = self._pressed = None
        self._left_is_down = False

    def grab(self, card: Card) -> None:
        """The button went down on a card: a drag, or the first click of two."""
        self._grabbed, self._regrabbed = card, self.builder.planner.held == card
        self.builder.pick(card)

    def on_hover(self, x: float, y: float) -> None:
        builder = self.builder
        builder.mouse, builder.active_at = (x, y), builder.session.app.time
        builder.controls.pad = None

    def on_click(self, x: float, y: float, button: int) -> None:
        builder = self.builder
        self.on_hover(x, y)
        builder.update()
        self._slipped, held = 0, builder.planner.held
        if button == RIGHT and self._grabbed:
            builder.turn()
        elif button == LEFT and held and not builder.panel:
            self._left_is_down = True
            builder.play(held, lambda: self._left_is_down)
        else:
            self._pressed = button

    def on_drag(self, across: float, down: float) -> None:
        builder = self.builder
        self._slipped += abs(across) + abs(down)
        if self._pressed is not None and self._slipped > _CLICK_SLACK:
            builder.session.camera.pan(-across, -down)
        elif self._slipped > _FILL_SLACK and builder.pointing_at_board:
            builder.update()
            builder.fill()

    def on_release(self, button: int) -> None:
        builder, pressed, self._pressed = self.builder, self._pressed, None
        self._left_is_down &= button != LEFT
        if button == LEFT and self._grabbed:
            self._drop(self._grabbed)
        elif button != pressed or self._slipped > _CLICK_SLACK:
            return
        elif button == MIDDLE:
            builder.session.perform("wheel", builder.number)
        elif button == RIGHT or builder.planner.held:
            builder.step_back()
        else:
            builder.open_panel_here()

    def on_wheel(self, steps: float) -> None:
        # A touchpad sends many small steps.
        self._scrolled += steps
        if abs(self._scrolled) >= 1:
            way, self._scrolled = (1 if self._scrolled > 0 else -1), 0
            builder = self.builder
            if builder.planner.holds_piece:
                builder.turn(-way)
            else:
                builder.session.perform("zoom_in" if way > 0 else "zoom_out", builder.number)

    def _drop(self, card: Card) -> None:
        builder, self._grabbed = self.builder, None
        builder.update()
        if builder.planner.held == card and builder.pointing_at_board:
            builder.play(card)
        elif self._regrabbed:
            builder.step_back()
