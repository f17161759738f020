"""Fits the strips into the window, and says where the HUD's parts belong around them."""

import math
from collections.abc import Collection

from snowcastle.gui.app import App
from snowcastle.render.hud import MIN_HEIGHT, Box
from snowcastle.render.world_canvas import Camera
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.lanes.strip import Strip
from snowcastle.ui.lanes.field.backdrop import Reach

CLOCK_HEIGHT, PLATE_HEIGHT, CARD_HEIGHT = 21, 35, 26
GEAR_HEIGHT, _PROMPTS_HEIGHT = 20, 11
SHORTEST_LEDGER, TALLEST_LEDGER = 42, 58

_WIDEST_PLATE, _WIDEST_CARD, _WIDEST_LEDGER = 196, 108, 196
_CLOCK_WIDTH, _FORECAST_WIDTH, NEWS_HEIGHT = 112, 57, 27
_NARROWEST_FORECAST, _GAP = 49, 3
_SHORE = 282
_FOREST, _OPEN_SEA = 72, 360
_DUEL_CAVES = 66
_CROWD_CAVES = 80
# With more than two teams, the HUD needs this much of the height to itself.
_CROWD_HUD_HEIGHT = _CROWD_CAVES + SHORTEST_LEDGER + GEAR_HEIGHT + CARD_HEIGHT + 4
# A whole scale is sharper, and is worth giving up this share of the size for.
_WORTH_A_WHOLE_SCALE = 0.1
ROW_TOP, ROW_HEIGHT = -34, 308
"""The part of a strip that shows when four stand in two rows."""
_SIDE_COLUMN = 130


class MatchLayout:
    def __init__(self, app: App, strip: Strip, teams: int) -> None:
        self._app, self._strip, self._teams = app, strip, teams
        self.is_duel = teams == 2
        """Two strips fill the window. Three leave room for a ledger under each."""
        self.is_grid = teams == 4
        """Four stand in two rows, with each team's read-outs in a column beside its strip."""
        self.across = 2 if self.is_grid else teams
        self.zoom = 1.0
        """HUD pixels to an art pixel."""
        self._caves = 0.0
        self.fit()

    def fit(self) -> None:
        world, hud = self._app.world, self._app.hud
        width, height = world.window_size
        if self.is_grid:
            room = width - 2 * (_SIDE_COLUMN + _GAP) * hud.scale
            scale = max(0.25, min(room / self._strip.width / 2, height / ROW_HEIGHT / 2))
            self.zoom = scale / hud.scale
            world.camera = Camera(0, ROW_TOP + ROW_HEIGHT, scale)
            return
        if self.is_duel:
            tallest = height / MIN_HEIGHT
        else:
            tallest = (hud.height - _CROWD_HUD_HEIGHT) * hud.scale / _SHORE
        scale = max(0.25, min(width / self._strip.width / self._teams, tallest))
        if scale % 1 < scale * _WORTH_A_WHOLE_SCALE:
            scale = math.floor(scale)
        self.zoom = scale / hud.scale
        if self.is_duel:
            self._caves = _DUEL_CAVES * self.zoom + (hud.height - MIN_HEIGHT * self.zoom) // 2
        else:
            spare = hud.height - _CROWD_HUD_HEIGHT - _SHORE * self.zoom
            self._caves = _CROWD_CAVES + spare // 3
        world.camera = Camera(0, (height / 2 - self._caves * hud.scale) / scale, scale)

    def shift(self, team: int) -> float:
        """The world's x of the team's middle lane."""
        return (team % self.across - (self.across - 1) / 2) * self._strip.width

    def drop(self, team: int) -> float:
        """The world's y of the team's cave mouths."""
        return team // self.across * ROW_HEIGHT

    def to_hud(self, team: int, x: float, y: float) -> Point:
        across, down = self._app.world.to_hud(self.shift(team) + x, self.drop(team) + y)
        return round(across), round(down)

    def reach(self) -> Reach:
        """The horizon and the icebergs go in the gaps that the HUD leaves."""
        if self.is_grid:
            return Reach(-_FOREST, 2 * _OPEN_SEA, round(self._strip.width))
        horizon = self.ceiling() + 2 / self.zoom
        icebergs = self._app.world.from_hud(0, self._app.hud.height - CARD_HEIGHT - 4)[1]
        if self.is_duel:
            horizon -= _FOREST  # what shows between its plates is too little to read as sky
        coast = self._strip.width * self._teams / 2
        return Reach(round(min(horizon, -_FOREST)), round(max(icebergs, _OPEN_SEA)), round(coast))

    def ceiling(self) -> float:
        """The world's y of the top of the plates."""
        return self._app.world.from_hud(0, self.plate(0).y)[1]

    def column(self, team: int) -> Box:
        """The team's share of the HUD."""
        if not self.is_grid:
            return self._centred(team, 0, math.inf, self._app.hud.height)
        hud, side = self._app.hud, 1 if self.shift(team) > 0 else -1
        edge = self.to_hud(team, side * self._strip.width / 2, 0)[0]
        left = max(
            1, min(edge + 2 if side > 0 else edge - _SIDE_COLUMN - 2, hud.width - _SIDE_COLUMN - 1)
        )
        height = max(MIN_HEIGHT // 2, round(ROW_HEIGHT * self.zoom))
        top = hud.height // 2 - (0 if self.drop(team) else height)
        return Box(left, top + 2, _SIDE_COLUMN, height - 4)

    def between_columns(self) -> tuple[float, float]:
        """The left and right of what the read-outs leave to the fields."""
        if self.is_grid:
            return self.column(0).right, self.column(1).x
        return 0, self._app.hud.width

    def clock(self) -> Box:
        """With three teams it stands at the left, and leaves the rest of its row to the news."""
        centred = self.is_duel or self.is_grid
        left = (self._app.hud.width - _CLOCK_WIDTH) // 2 if centred else self.plate(0).x
        return Box(left, 4, _CLOCK_WIDTH, CLOCK_HEIGHT)

    def notice_top(self) -> float:
        """Of the warm-up's notice."""
        if self.is_grid:
            return self.ledger(self._teams - 1).y
        return self.plate(0).bottom + 4 if self.is_duel else self.ledger(0).y

    def news(self, width: int) -> Box:
        """Beside the clock where there is room, since a ledger matters most as a wave starts."""
        if self.is_grid:
            hud = self._app.hud
            return Box((hud.width - width) // 2, hud.height - NEWS_HEIGHT - 2, width, NEWS_HEIGHT)
        if self.is_duel:
            return Box((self._app.hud.width - width) // 2, self.notice_top(), width, NEWS_HEIGHT)
        left = max(self.clock().right + 4, (self._app.hud.width - width) // 2)
        return Box(left, 1, width, NEWS_HEIGHT)

    def plate(self, team: int) -> Box:
        if self.is_grid:
            return self.column(team)._replace(height=PLATE_HEIGHT)
        top = 4 if self.is_duel else max(CLOCK_HEIGHT + 9, self._caves - 62)
        return self._centred(team, top, _WIDEST_PLATE, PLATE_HEIGHT)

    def forecast(self, team: int) -> Box:
        """In a duel, it stands in the corner beside the plate."""
        plate = self.plate(team)
        left = plate.right + _GAP if team else plate.x - _FORECAST_WIDTH - _GAP
        return Box(left, plate.y, _FORECAST_WIDTH, PLATE_HEIGHT)

    def ledger(self, team: int) -> Box:
        if self.is_grid:
            plate = self.plate(team)
            return plate._replace(y=plate.bottom + _GAP, height=SHORTEST_LEDGER)
        top = self.to_hud(team, 0, _SHORE)[1] + 2
        room = self._app.hud.height - CARD_HEIGHT - GEAR_HEIGHT - _PROMPTS_HEIGHT - 4 - top
        height = TALLEST_LEDGER if room >= TALLEST_LEDGER else SHORTEST_LEDGER
        return self._centred(team, top, _WIDEST_LEDGER, height)

    def forecast_between(self, team: int, panels: Collection[Box]) -> Box | None:
        """A small box in what the panels leave of the team's ledger, if they leave enough."""
        ledger = self.ledger(team)
        in_the_way = sorted(panel for panel in panels if panel.overlaps(ledger))
        lefts = ledger.x, *(panel.right + _GAP for panel in in_the_way)
        rights = *(panel.x - _GAP for panel in in_the_way), ledger.right
        room, left = max((right - left, left) for left, right in zip(lefts, rights, strict=True))
        if room < _NARROWEST_FORECAST:
            return None
        width = min(room, _FORECAST_WIDTH)
        return Box(left + (room - width) // 2, ledger.y + 2, width, PLATE_HEIGHT)

    def card(self, team: int, place: int, members: int) -> Box:
        """The outer corner first, then the inner one, and the middle last."""
        room = self.column(team)
        if self.is_grid:
            bottom = room.bottom - place * (CARD_HEIGHT + GEAR_HEIGHT + 1)
            return room._replace(y=bottom - CARD_HEIGHT, height=CARD_HEIGHT)
        width = min(_WIDEST_CARD, (room.width + 3) // members - 3)
        outer = team >= self._teams / 2
        along = 0.5 if members == 1 and not self.is_duel else (outer, 1 - outer, 0.5)[place]
        top = self._app.hud.height - CARD_HEIGHT - 2
        return Box(room.x + (room.width - width) * along // 1, top, width, CARD_HEIGHT)

    def _centred(self, team: int, top: float, widest: float, height: int) -> Box:
        width = min(widest, self._strip.width * self.zoom // 1 - 4)
        return Box(self.to_hud(team, 0, 0)[0] - width // 2, top // 1, width, height)
