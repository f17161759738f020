"""All the land on one page, for planning a road and jumping to a place."""

from snowcastle.gui import widgets
from snowcastle.gui.dialog import draw_hints
from snowcastle.gui.minimap import Minimap
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.rules.defender import enemy_arrays, sieges
from snowcastle.rules.defender.content import ORES
from snowcastle.rules.defender.hexes import CASTLE, Hex, hexes_within
from snowcastle.system.input import Press
from snowcastle.ui.defender import style
from snowcastle.ui.defender.board import overview
from snowcastle.ui.defender.board.projection import hex_under, middle_of, pixels, stepped
from snowcastle.ui.defender.ore_text import ore_name
from snowcastle.ui.defender.play import wording
from snowcastle.ui.defender.play.building.builder import Builder
from snowcastle.ui.defender.play.pages.page import Page
from snowcastle.ui.defender.play.session import Session

_SIDE, _KEY_WIDTH, _MARGIN = 312, 190, 60
_ZONE_SHADES = (colours.INDIGO, colours.NIGHT)


class WholeMap(Page):
    opened_by = "map"

    def __init__(self, session: Session, builder: Builder) -> None:
        super().__init__(session.app)
        self._builder, self._at = builder, builder.planner.at
        self._world = world = session.world
        land = {
            at: _ZONE_SHADES[(world.content.zone_of(at.ring) - 1) % 2]
            for at in hexes_within(world.rules.zones[-1].last_ring + 1)
        }
        self._hexes = {*land, *world.board.index}
        self._at = self._at if self._at in self._hexes else CASTLE
        self._chart = overview.Overview(world, _SIDE, _SIDE, _MARGIN, land)
        self.app.hud.sprites.add("whole map", self._chart.paint(land), (0, 0))

    def on_press(self, press: Press) -> None:
        if any(press.step):
            self.app.audio.play("menu_move", volume=0.5)
            self._point_at(stepped(self._at, press.step))
        elif press.nav == "confirm":
            self._jump()
        else:
            super().on_press(press)

    def on_hover(self, x: float, y: float) -> None:
        if self._map.box.holds(x, y):
            self._point_at(hex_under(*self._map.to_world(x, y)))

    def draw(self) -> None:
        hud, box, chart, prompt = self.app.hud, self._box, self._map, self.app.inputs.nav_prompt
        widgets.dim(hud)
        style.plaque(hud, box, blocks=False)
        hud.sprite("whole map", chart.box.x, chart.box.y)
        hud.hotspot(chart.box, self._jump)
        self._draw_marks(chart)
        self._draw_key(chart.box.right + 8, box.y + 12)
        draw_hints(hud, [(prompt("confirm"), tr("Go there")), (prompt("back"), tr("Back"))], box)

    @property
    def _box(self) -> Box:
        box = self.app.hud.middle(_SIDE + _KEY_WIDTH + 24, _SIDE + 14)
        return box._replace(y=box.y - 10)

    @property
    def _map(self) -> Minimap:
        bounds = (*self._chart.on_board(0, 0), *self._chart.on_board(_SIDE, _SIDE))
        return Minimap(Box(self._box.x + 7, self._box.y + 6, _SIDE, _SIDE), bounds)

    def _draw_marks(self, chart: Minimap) -> None:
        hud, world, enemies = self.app.hud, self._world, enemy_arrays.enemies(self._world)
        chart.view_frame(hud, self.app.world.view)
        stands = [pixels(post.stand.real, post.stand.imag) for post in world.posts.values()]
        chart.dots(hud, [x for x, _ in stands], [y for _, y in stands], colours.ICE)
        chart.dots(hud, *pixels(enemies.x, enemies.y), colours.RED)
        hud.centred("defender/castle", *chart.to_hud(*middle_of(CASTLE)))
        for at, ore in world.patches.items():
            hud.centred(f"defender/{ore}", *chart.to_hud(*middle_of(at)))
        for siege in filter(None, (world.state.sieges.current, world.state.sieges.coming)):
            for at in sieges.breach_places(world, siege):
                hud.centred("defender/breach", *chart.to_hud(*middle_of(at)))
        x, y = chart.to_hud(*middle_of(self._at))
        widgets.border(hud, Box(x - 8, y - 7, 17, 15), style.PLAYER_COLOURS[self._builder.number])

    def _draw_key(self, x: float, y: float) -> None:
        hud, world = self.app.hud, self._world
        style.heading(hud, tr("Whole map"), x + _KEY_WIDTH // 2, y)
        key = [
            (tr(each.title), overview.colour_of(each)) for each in world.content.terrain.values()
        ]
        key += [(tr("Your road"), overview.ROAD_TILE), (tr("Energized"), overview.ENERGIZED)]
        for row, (title, colour) in enumerate(key):
            widgets.rounded(hud, Box(x, y + 27 + row * 13, 11, 9), colour)
            style.fitted(hud, title, x + 15, y + 28 + row * 13, 80, colours.FROST)
        for row, ore in enumerate(ORES):
            style.amount(hud, ore, ore_name(ore), x + 100, y + 28 + row * 13, colours.FROST)
        y += 40 + len(key) * 13
        zone = tr("Zone {number}").format(number=world.content.zone_of(self._at.ring))
        for text, ink in [(zone, colours.GOLD), *wording.about_hex(world, self._at)]:
            y += hud.paragraph(text, x, y, _KEY_WIDTH, ink) + 2

    def _point_at(self, at: Hex) -> None:
        if at in self._hexes:
            self._at = at

    def _jump(self) -> None:
        self.app.audio.play("menu_confirm")
        self.close()
        self._builder.go_to(self._at)
