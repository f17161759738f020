"""One view for two: close while the heroes are together, wider as they part or threats come."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from snowcastle.render.hud import MIN_HEIGHT, MIN_WIDTH
from snowcastle.render.world_canvas import Camera
from snowcastle.rules.arena.terrain import Box, Point
from snowcastle.rules.coop.maps import FIELD
from snowcastle.ui.coop.play.hud import strip

_PAINTED = Box(-720, -420, 720, 420)
"""How far a map's picture reaches. To the sides, mirrored copies go on from there."""

_LEAN_SHARE, _MOST_LEAN, _LEAN_RATE = 0.45, (110, 45), 1.5
_EYE_LEVEL = 20
"""Places are feet, but heads and towers are what one looks at."""
_PAN_RATE, _ZOOM_OUT_RATE, _ZOOM_IN_RATE = 4.5, 4.0, 2.2
# It closes in only when the heroes have stayed well inside the closer view, or it would pump.
_SPARE_ROOM, _PATIENCE_SECONDS = 1.12, 0.9
# The box round the threats grows quickly and shrinks slowly, so that a kill does not jerk the view.
_WIDEN_RATE, _NARROW_RATE, _LULL_SECONDS = 2.5, 0.4, 4


class Margins(NamedTuple):
    """Room to keep around the heroes' feet."""

    left: float
    top: float
    right: float
    bottom: float


PANELS = Margins(0, 0, 0, strip.HEIGHT)
"""In HUD pixels: what is always covered."""
_ELBOW_ROOM = Margins(64, 66, 64, 28)
"""In art pixels: a hero's name tag, and a little of what lies ahead."""
_AROUND_A_THREAT = Margins(28, 52, 28, 12)
_BODY = Margins(14, 34, 14, 6)
"""In art pixels: this much is never cut off, however fast the heroes move."""

Size = tuple[int, int]


def resting_scales(window: Size) -> list[float]:
    """From the close view to the whole clearing: whole numbers, as far as they go.

    Two more lie beyond, for heroes at opposite edges who would otherwise be under the panels.
    """
    close = max(1, min(window[0] // MIN_WIDTH, window[1] // MIN_HEIGHT))
    far = min(_fit(FIELD, window), close)
    scales: list[float] = list(range(close, math.ceil(far) - 1, -1))
    if scales[-1] - far > 0.6:
        scales.append(scales[-1] - 0.5)
    widest = window[1] / (_PAINTED.bottom - _PAINTED.top)
    beyond = (far, max(far * 0.875, widest), max(far * 0.75, widest))
    return sorted({*scales, *(scale for scale in beyond if scale <= far)}, reverse=True)


class SharedCamera:
    def __init__(self, map_middle: Point = (0, 0)) -> None:
        self.view = Camera()
        self._painted = _PAINTED.moved(*map_middle)
        self.window: Size | None = None
        """The size that the view was worked out for."""
        self._goal = 1.0
        self._waited = 0.0
        self._lean = [0.0, 0.0]
        self._fight: Box | None = None
        self._calm_for = math.inf

    def follow(
        self,
        places: Sequence[Point],
        interest: Point,
        window: Size,
        seconds: float,
        margins: Margins = PANELS,
        threats: Sequence[Point] = (),
    ) -> None:
        """Eases towards a view of all the places, leaning a little towards `interest`.

        It takes in the `threats` too, but for them draws back no further than the whole clearing.
        """
        crowd = _around(places)
        zooming, seconds = self._easing_times(window, seconds)
        scales = resting_scales(window)
        panels = Margins(*(side * scales[0] for side in margins))
        spare = window[0] - panels.left - panels.right, window[1] - panels.top - panels.bottom
        body, roomy = _padded(crowd, _BODY, 1), _padded(crowd, _ELBOW_ROOM, 1)
        fight = self._follow_fight(crowd, threats, seconds)
        fight = _union(roomy, _padded(fight, _AROUND_A_THREAT, 1))
        for_threats = max(_fit(fight, spare), min(_fit(FIELD, window), scales[0]))
        self._choose_scale(scales, min(_fit(roomy, spare), for_threats), zooming)
        above_strip = window[0], window[1] - strip.HEIGHT * scales[0]

        view = self.view
        rate = _ZOOM_IN_RATE if self._goal > view.scale else _ZOOM_OUT_RATE
        view.scale = min(
            _eased(view.scale, self._goal, rate, zooming, 0.004), _fit(body, above_strip)
        )
        half = window[0] / view.scale / 2, window[1] / view.scale / 2
        x, y = self._leaning(crowd, interest, seconds)
        x = _between(x, self._painted.left + half[0], self._painted.right - half[0])
        for box in (fight, roomy):
            x, y = _showing(_padded(box, panels, 1 / view.scale), x, y, half)
        x, y = (
            _eased(view.x, x, _PAN_RATE, seconds, 0.05),
            _eased(view.y, y, _PAN_RATE, seconds, 0.05),
        )
        y = _between(y, self._painted.top + half[1], self._painted.bottom - half[1])
        view.x, view.y = _showing(_padded(body, PANELS, scales[0] / view.scale), x, y, half)

    def glide_to(self, place: Point, window: Size, seconds: float) -> None:
        """The close view of one place, wherever the heroes are."""
        view, (seconds, _) = self.view, self._easing_times(window, seconds)
        view.scale = _eased(view.scale, resting_scales(window)[0], _ZOOM_OUT_RATE, seconds, 0.004)
        view.x = _eased(view.x, place[0], _PAN_RATE, seconds, 0.05)
        view.y = _eased(view.y, place[1], _PAN_RATE, seconds, 0.05)

    def _easing_times(self, window: Size, seconds: float) -> tuple[float, float]:
        """For the scale and the place. A new window size cuts to its scale, and stays in place."""
        last, self.window = self.window, window
        return seconds if window == last else math.inf, seconds if last else math.inf

    def _follow_fight(self, crowd: Box, threats: Sequence[Point], seconds: float) -> Box:
        goal = _union(crowd, _around(threats)) if threats else crowd
        last = self._fight or goal

        def side(was: float, wish: float, outwards: int) -> float:
            rate = _WIDEN_RATE if (wish - was) * outwards > 0 else _NARROW_RATE
            return _eased(was, wish, rate, seconds, 0.05)

        fight = Box(
            side(last.left, goal.left, -1),
            side(last.top, goal.top, -1),
            side(last.right, goal.right, 1),
            side(last.bottom, goal.bottom, 1),
        )
        self._calm_for = 0 if threats else self._calm_for + seconds
        # Once the fight is over, the box must not trail behind heroes who only walk.
        self._fight = fight if self._calm_for < _LULL_SECONDS else goal
        return self._fight

    def _leaning(self, crowd: Box, interest: Point, seconds: float) -> Point:
        middle = (crowd.left + crowd.right) / 2, (crowd.top + crowd.bottom) / 2
        for axis, most in enumerate(_MOST_LEAN):
            wish = _between((interest[axis] - middle[axis]) * _LEAN_SHARE, -most, most)
            self._lean[axis] = _eased(self._lean[axis], wish, _LEAN_RATE, seconds, 0.05)
        return middle[0] + self._lean[0], middle[1] + self._lean[1] - _EYE_LEVEL

    def _choose_scale(self, scales: list[float], roomy: float, seconds: float) -> None:
        def best(limit: float) -> float:
            return next((scale for scale in scales if scale <= limit), scales[-1])

        closer = best(roomy / _SPARE_ROOM)
        self._waited = self._waited + seconds if closer > self._goal else 0
        if best(roomy) < self._goal or seconds == math.inf:
            self._goal = best(roomy)
        elif self._waited > _PATIENCE_SECONDS:
            self._goal = closer


def _around(places: Sequence[Point]) -> Box:
    xs, ys = [x for x, _ in places], [y for _, y in places]
    return Box(min(xs), min(ys), max(xs), max(ys))


def _union(one: Box, other: Box) -> Box:
    return _around(
        [(box.left, box.top) for box in (one, other)]
        + [(box.right, box.bottom) for box in (one, other)]
    )


def _fit(box: Box, room: tuple[float, float]) -> float:
    return min(room[0] / max(1, box.right - box.left), room[1] / max(1, box.bottom - box.top))


def _padded(box: Box, margins: Margins, factor: float) -> Box:
    left, top, right, bottom = (side * factor for side in margins)
    return Box(box.left - left, box.top - top, box.right + right, box.bottom + bottom)


def _showing(box: Box, x: float, y: float, half: Point) -> Point:
    """The centre nearest to x, y from which all of the box is in view."""
    return (
        _between(x, box.right - half[0], box.left + half[0]),
        _between(y, box.bottom - half[1], box.top + half[1]),
    )


def _between(value: float, low: float, high: float) -> float:
    return (low + high) / 2 if low > high else min(max(value, low), high)


def _eased(value: float, goal: float, rate: float, seconds: float, near: float) -> float:
    gap = (value - goal) * math.exp(-rate * seconds)
    return goal if abs(gap) < near else goal + gap
