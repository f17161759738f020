"""Before each match: people join, pick teams and handicaps, and set its length and its bots."""

from collections.abc import Callable
from functools import partial

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.menu import Item, Menu
from snowcastle.gui.screen import Screen
from snowcastle.i18n import N_, pgettext, tr
from snowcastle.render import colours
from snowcastle.render.hud import MIN_HEIGHT, Box
from snowcastle.rules.engine.game import Difficulty, MatchLength
from snowcastle.rules.lanes.layouts import Layout, Seat, legal_layouts
from snowcastle.storage.lanes_content import load_content
from snowcastle.system.input import Action, Device, Pad, Press, Prompt
from snowcastle.ui.lanes.field.backdrop import Backdrop, Reach
from snowcastle.ui.lanes.how_to_play import LESSONS_WIDTH, draw_lessons, draw_title
from snowcastle.ui.lanes.lineup import Lineup
from snowcastle.ui.lanes.roster import Roster, team_name
from snowcastle.ui.lanes.team_preview import Member, draw_team

_BOTS: dict[Difficulty, tuple[str, str]] = {
    "cosy": (N_("Cosy"), N_("Bots that hang back and misspend.")),
    "normal": (N_("Normal"), N_("Bots that defend first and send what is left.")),
    "hard": (N_("Hard"), N_("Bots that dodge, and make every coin work.")),
}
_LENGTHS: dict[MatchLength, tuple[str, str]] = {
    "quick": (N_("Quick"), N_("Best of three. A round takes about 6 minutes.")),
    "classic": (N_("Classic"), N_("One round of about 12 minutes, at half the pace.")),
}
_REACH = Reach(horizon=-72, icebergs=340, coast=320)
_MOST_HINTS = 5
_MENU_WIDTH, _PANEL_HEIGHT = 188, 176
_PAD_JOBS: dict[str, Action] = {"x": "throw", "y": "heart"}
"""Fixed, since a hero's Throw or Heart may be bound to the button that confirms or goes back."""


class SetupScreen(Screen):
    music = "launcher"

    def __init__(self, app: App, lineup: Lineup, begin: Callable[[Lineup], None]) -> None:
        super().__init__(app)
        self.lineup, self._begin = lineup, begin
        self._content, self._roster, self._backdrop = load_content(), Roster(), Backdrop()
        self._menu = Menu(app, self._items)
        self._presser: Device | None = None
        self._note = ""
        """About the last handicap that was changed. It stands in for the menu's."""

    def on_press(self, press: Press) -> None:
        device, people = press.device, self.lineup.devices
        self._presser, self._note = device, ""
        job = _PAD_JOBS.get(press.button) if press.button else press.action
        if device in people and press.nav == "back":
            self._toggle(device)
        elif device in people and job == "throw":
            self._change_team(people.index(device))
        elif device in people and job == "heart":
            self._change_handicap(people.index(device))
        elif device and device not in people and (press.nav == "confirm" or job == "throw"):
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

    def leave(self) -> None:
        self.lineup.remember()

    def draw(self) -> None:
        hud, world, inputs = self.app.hud, self.app.world, self.app.inputs
        left, top = (hud.width - LESSONS_WIDTH) // 2, (hud.height - MIN_HEIGHT) // 2
        world.camera.x, world.camera.y, world.camera.scale = 0, 60, hud.scale
        self._backdrop.draw(world, self.age, _REACH)
        draw_title(hud, tr("Lane Wars"), top + 10, scale=3)
        invitation = tr("Up to {most} people can play, on the keyboard and gamepads")
        invitation = invitation.format(most=self._content.rules.layouts.most_people)
        hud.text(
            invitation, hud.width // 2, top + 39, colours.CREAM, align="centre", outline=colours.INK
        )
        self._draw_menu(Box(left, top + 50, _MENU_WIDTH, _PANEL_HEIGHT))
        self._draw_teams(
            Box(left + _MENU_WIDTH + 6, top + 50, LESSONS_WIDTH - _MENU_WIDTH - 6, _PANEL_HEIGHT)
        )
        self._draw_devices(top + 233)
        draw_lessons(hud, self._content.at_length(self.lineup.length), top + 255, self.age)
        hints: list[widgets.Hint] = [
            (inputs.nav_prompt("up_down"), tr("Choose")),
            (inputs.nav_prompt("confirm"), tr("Go")),
            (inputs.nav_prompt("back"), tr("Back")),
        ]
        if people := self.lineup.devices:
            hints += [
                (_prompts(people, "throw", "x"), tr("Change team")),
                (_prompts(people, "heart", "y"), tr("Handicap")),
            ]
        widgets.hint_bar(hud, hints)

    def _items(self) -> list[Item]:
        lineup, (teams, size) = self.lineup, self.lineup.layout
        limit = tr("Up to {most} play. Bots fill the empty seats.")
        limit = limit.format(most=self._content.rules.layouts.most_seats)
        bots, bots_note = map(tr, _BOTS[lineup.difficulty])
        length, length_note = map(tr, _LENGTHS[lineup.length])
        return [
            Item(tr("Start"), self._start, note=tr("A warm-up comes first, to try the gear.")),
            Item(tr("Teams"), adjust=partial(self._change_layout, 0), value=str(teams), note=limit),
            Item(
                tr("Team size"), adjust=partial(self._change_layout, 1), value=str(size), note=limit
            ),
            Item(tr("Bots"), adjust=self._change_bots, value=bots, note=bots_note),
            Item(tr("Length"), adjust=self._change_length, value=length, note=length_note),
            Item(tr("Back"), self.app.open_launcher),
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

    def _change_length(self, way: int) -> None:
        lengths = list(_LENGTHS)
        self.lineup.length = lengths[(lengths.index(self.lineup.length) + way) % len(lengths)]

    def _change_team(self, seat: int) -> None:
        self.lineup.move_to_next_team(seat)
        self.app.audio.play("swap")

    def _change_handicap(self, seat: int) -> None:
        rules, levels = self._content.rules.handicap, self.lineup.handicaps
        levels[seat] = (levels.get(seat, 0) + 1) % (rules.levels + 1)
        note = tr("{name} gets {share:.0%} more damage, health and income.")
        if not levels[seat]:
            note = tr("{name} plays with no handicap.")
        self._note = note.format(name=self._roster.name(seat), share=rules.gain * levels[seat])
        self.app.audio.play("menu_move")

    @property
    def _is_full(self) -> bool:
        return len(self.lineup.devices) >= self._content.rules.layouts.most_people

    def _toggle(self, device: Device) -> None:
        lineup = self.lineup
        if device in lineup.devices:
            lineup.devices.remove(device)
            self.app.audio.play("leave")
        elif not self._is_full:
            lineup.devices.append(device)
            if lineup.layout not in self._layouts():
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
        self._menu.draw(box.x + 8, box.y + 12, _MENU_WIDTH - 16)
        hud.rect(box.x + 8, box.y + 120, _MENU_WIDTH - 16, 1, colours.INDIGO)
        hud.paragraph(
            self._note or self._menu.current.note,
            box.x + 12,
            box.y + 128,
            _MENU_WIDTH - 24,
            colours.LILAC,
        )

    def _draw_teams(self, area: Box) -> None:
        hud, teams = self.app.hud, self.lineup.layout[0]
        width = (area.width + 6) // teams - 6
        seats = list(enumerate(self.lineup.seats()))
        for team in range(teams):
            box = Box(area.x + team * (width + 6), area.y, width, area.height)
            members = [self._member(number, seat) for number, seat in seats if seat.team == team]
            draw_team(hud, box, team, team_name(self._content, team), members, self.age)
        if teams == 2:
            hud.centred("lanes/versus", *area.centre)

    def _member(self, number: int, seat: Seat) -> Member:
        name, look = self._roster.name(number), self._roster.look(number, seat.team)
        if not seat.person:
            return Member(name, look)
        devices = [device.name for device in self.lineup.devices] or [pgettext("seat", "You")]
        change_team, change_level = (
            partial(self._change_team, number),
            partial(self._change_handicap, number),
        )
        return Member(name, look, devices[number], seat.handicap, change_team, change_level)

    def _draw_devices(self, top: float) -> None:
        hud, inputs = self.app.hud, self.app.inputs
        joined = self.lineup.devices
        invited = [] if self._is_full else inputs.invited(joined)
        shown = [each for each in inputs.devices if each in joined or each in invited][:_MOST_HINTS]
        hints = {device: self._hint_for(device) for device in shown}
        x = (hud.width - sum(widgets.hint_width(hud, hint) + 12 for hint in hints.values())) // 2
        for device, hint in hints.items():
            box = Box(x + 1, top, widgets.hint_width(hud, hint) + 9, 15)
            hovered = hud.hotspot(box, partial(self._toggle, device))
            widgets.rounded(hud, box, colours.TWILIGHT if hovered else colours.NIGHT)
            ink = colours.LILAC if device in self.lineup.devices else colours.CREAM
            x += widgets.hint(hud, hint, x + 4, top + 2, ink) + 12

    def _hint_for(self, device: Device) -> widgets.Hint:
        if device in self.lineup.devices:
            return device.nav_prompt("back"), tr("{device}: leave").format(device=device.name)
        return device.nav_prompt("confirm"), tr("{device}: join").format(device=device.name)


def _prompts(people: list[Device], action: Action, button: str) -> list[Prompt]:
    prompts = (
        each.button_prompt(button) if isinstance(each, Pad) else each.prompt(action)
        for each in people
    )
    return list(dict.fromkeys(prompts))
