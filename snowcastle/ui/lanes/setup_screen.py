"""Before each match: people join, and choose the teams and how good the bots are."""

from collections.abc import Callable
from functools import partial

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.menu import Item, Menu
from snowcastle.gui.screen import Screen
from snowcastle.render import colours
from snowcastle.render.hud import MIN_HEIGHT, Box
from snowcastle.rules.engine.game import Difficulty
from snowcastle.rules.lanes.layouts import Layout, legal_layouts
from snowcastle.storage.lanes_content import load_content
from snowcastle.system.input import Device, Pad, Press, Prompt
from snowcastle.ui.lanes.field.backdrop import Backdrop, Reach
from snowcastle.ui.lanes.how_to_play import LESSONS_WIDTH, draw_lessons, draw_title
from snowcastle.ui.lanes.lineup import Lineup
from snowcastle.ui.lanes.roster import Roster
from snowcastle.ui.lanes.team_preview import Member, draw_team

_BOTS: dict[Difficulty, tuple[str, str]] = {
    "cosy": ("Cosy", "Bots that dawdle and misspend."),
    "normal": ("Normal", "Bots that defend first and send what is left."),
    "hard": ("Hard", "Bots that make every coin work."),
}
_REACH = Reach(horizon=-72, icebergs=340, coast=320)
_MOST_HINTS = 5
_MENU_WIDTH, _PANEL_HEIGHT = 188, 176


class SetupScreen(Screen):
    music = "launcher"

    def __init__(self, app: App, lineup: Lineup, begin: Callable[[Lineup], None]) -> None:
        super().__init__(app)
        self.lineup, self._begin = lineup, begin
        self._content, self._roster, self._backdrop = load_content(), Roster(), Backdrop()
        self._menu = Menu(app, self._items)
        self._presser: Device | None = None

    def on_press(self, press: Press) -> None:
        device, joined = press.device, press.device in self.lineup.devices
        self._presser = device
        leaves = press.nav == "back" or press.action == "menu"
        if device and (leaves if joined else press.action in ("use", "throw")):
            self._toggle(device)
        elif press.nav == "back":
            self.app.audio.play("menu_back")
            self.app.open_launcher()
        elif press.button == "start":
            self._start()
        else:
            self._menu.handle(press)

    def on_pads_changed(self, pad: Pad) -> None:
        if not pad.connected and pad in self.lineup.devices:
            self._toggle(pad)

    def draw(self) -> None:
        hud, world, inputs = self.app.hud, self.app.world, self.app.inputs
        left, top = (hud.width - LESSONS_WIDTH) // 2, (hud.height - MIN_HEIGHT) // 2
        world.camera.x, world.camera.y, world.camera.scale = 0, 60, hud.scale
        self._backdrop.draw(world, self.age, _REACH)
        draw_title(hud, "Lane Wars", top + 14, scale=3)
        self._draw_menu(Box(left, top + 50, _MENU_WIDTH, _PANEL_HEIGHT))
        self._draw_teams(
            Box(left + _MENU_WIDTH + 6, top + 50, LESSONS_WIDTH - _MENU_WIDTH - 6, _PANEL_HEIGHT)
        )
        self._draw_devices(top + 233)
        draw_lessons(hud, self._content, top + 255, self.age)
        hints: list[widgets.Hint] = [
            (Prompt("↑↓"), "Choose"),
            (Prompt("←→"), "Change"),
            (inputs.nav_prompt("confirm"), "Go"),
            (inputs.nav_prompt("back"), "Back"),
        ]
        widgets.hint_bar(hud, hints)

    def _items(self) -> list[Item]:
        (teams, size), (strength, note) = self.lineup.layout, _BOTS[self.lineup.difficulty]
        limit = f"Up to {self._content.rules.layouts.most_seats} play. Bots fill the empty seats."
        return [
            Item(
                "Start",
                self._start,
                note="A warm-up comes first, where you can try the gear and swap teams.",
            ),
            Item("Teams", adjust=partial(self._change_layout, 0), value=str(teams), note=limit),
            Item("Team size", adjust=partial(self._change_layout, 1), value=str(size), note=limit),
            Item("Bots", adjust=self._change_bots, value=strength, note=note),
            Item("Back", self.app.open_launcher),
        ]

    def _layouts(self) -> list[Layout]:
        """Those with a seat for everyone who has joined."""
        people = len(self.lineup.devices)
        return [each for each in legal_layouts(self._content) if each[0] * each[1] >= people]

    def _change_layout(self, part: int, way: int) -> None:
        """The other number follows where it must."""
        now, layouts = self.lineup.layout, self._layouts()
        values = sorted({layout[part] for layout in layouts})
        wanted = values[(values.index(now[part]) + way) % len(values)]
        fitting = [layout for layout in layouts if layout[part] == wanted]
        self.lineup.layout = min(fitting, key=lambda each: abs(each[1 - part] - now[1 - part]))

    def _change_bots(self, way: int) -> None:
        levels = list(_BOTS)
        self.lineup.difficulty = levels[(levels.index(self.lineup.difficulty) + way) % len(levels)]

    def _toggle(self, device: Device) -> None:
        lineup = self.lineup
        if device in lineup.devices:
            lineup.devices.remove(device)
            self.app.audio.play("leave")
        elif len(lineup.devices) < self._content.rules.layouts.most_people:
            lineup.devices.append(device)
            if len(lineup.devices) > lineup.seats:
                lineup.layout = self._layouts()[0]
            self.app.audio.play("join")
        else:
            self.app.audio.play("menu_refuse")

    def _start(self) -> None:
        if not self.lineup.devices:
            self.lineup.devices.append(self._presser or self.app.inputs.left_keys)
        self._begin(self.lineup)

    def _draw_menu(self, box: Box) -> None:
        hud = self.app.hud
        widgets.panel(hud, box, colours.PINK)
        self._menu.draw(box.x + 8, box.y + 16, _MENU_WIDTH - 16)
        hud.rect(box.x + 8, box.y + 104, _MENU_WIDTH - 16, 1, colours.INDIGO)
        hud.paragraph(
            self._menu.current.note, box.x + 12, box.y + 114, _MENU_WIDTH - 24, colours.LILAC
        )

    def _draw_teams(self, area: Box) -> None:
        hud, teams = self.app.hud, self.lineup.layout[0]
        width = (area.width + 6) // teams - 6
        for team, name in enumerate(self._content.rules.layouts.team_names[:teams]):
            box = Box(area.x + team * (width + 6), area.y, width, area.height)
            members = [self._member(seat, team) for seat in range(team, self.lineup.seats, teams)]
            draw_team(hud, box, team, name, members, self.age)
        if teams == 2:
            hud.centred("lanes/versus", *area.centre)

    def _member(self, seat: int, team: int) -> Member:
        # Start gives the first seat to whoever pressed it, if nobody has joined.
        names = [device.name for device in self.lineup.devices] or ["You"]
        device = names[seat] if seat < len(names) else None
        return Member(self._roster.name(seat), self._roster.look(seat, team), device)

    def _draw_devices(self, top: float) -> None:
        hud, inputs = self.app.hud, self.app.inputs
        hints = {device: self._hint_for(device) for device in inputs.devices[:_MOST_HINTS]}
        x = (hud.width - sum(widgets.hint_width(hud, hint) + 12 for hint in hints.values())) // 2
        for device, hint in hints.items():
            box = Box(x + 1, top, widgets.hint_width(hud, hint) + 9, 15)
            hovered = hud.hotspot(box, partial(self._toggle, device))
            widgets.rounded(hud, box, colours.TWILIGHT if hovered else colours.NIGHT)
            ink = colours.LILAC if device in self.lineup.devices else colours.CREAM
            x += widgets.hint(hud, hint, x + 4, top + 2, ink) + 12

    def _hint_for(self, device: Device) -> widgets.Hint:
        if device in self.lineup.devices:
            return device.prompt("menu"), f"{device.name}: leave"
        return device.prompt("use"), f"{device.name}: join"
