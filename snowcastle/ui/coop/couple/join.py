"""The screen on which one or two people pick up their controls and get ready."""

from collections.abc import Callable, Mapping

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.screen import Screen
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.system.input import Device, Pad, Press
from snowcastle.ui.coop.couple import cards
from snowcastle.ui.coop.couple.card_menu import CardMenu
from snowcastle.ui.coop.couple.lobby import Lobby
from snowcastle.ui.coop.couple.lobby_backdrop import LobbyBackdrop

HUG_SECONDS = 1.1
_SCENE_WIDTH = 248


class JoinScreen(Screen):
    music = "launcher"

    def __init__(
        self,
        app: App,
        on_ready: Callable[[dict[int, Device]], object],
        seated: Mapping[int, Device] | None = None,
    ) -> None:
        """`on_ready` gets the devices by seat. A seat that is missing is the bot partner's."""
        super().__init__(app)
        self.lobby = Lobby()
        for seat, device in (seated or {}).items():
            if device.connected:
                self.lobby.join(seat, device)
        self._on_ready = on_ready
        self._menus = [CardMenu(app, self.lobby, seat) for seat in (0, 1)]
        self._scene = LobbyBackdrop(app, self.lobby)
        self._last_keys: Device | None = None
        self._leaving_for: float | None = None

    def on_press(self, press: Press) -> None:
        seat = self.lobby.seat_of(press.device)
        if seat is None and press.device and press.step == (0, 0):
            self._answer_stranger(press.device, press)
            return
        if seat is None and press.button is None:
            # Enter, Escape and a free half's arrows serve whoever is at the keyboard.
            seat = self._keyboard_seat()
        if seat is not None:
            self._answer_player(seat, press)
        elif press.nav == "confirm" and (free := self._free_devices()):
            self._join(free[0])
        elif press.nav == "back":
            self._go_back()

    def on_pads_changed(self, pad: Pad) -> None:
        if not pad.connected and (seat := self.lobby.seat_of(pad)) is not None:
            self._leave(seat)

    def update(self, seconds: float) -> None:
        self._scene.update(seconds, hugging=self._leaving_for is not None)
        if not self.lobby.can_start:
            self._leaving_for = None
        elif self._leaving_for is None:
            self._leaving_for = 0
            self.app.audio.play("hug")
        elif (leaving_for := self._leaving_for + seconds) < HUG_SECONDS:
            self._leaving_for = leaving_for
        else:
            self._on_ready(self.lobby.devices)

    def draw(self) -> None:
        hud, inputs = self.app.hud, self.app.inputs
        dressing = [seat for seat, menu in enumerate(self._menus) if menu.page == "look"]
        self._scene.draw(dressing, self._leaving_for)
        spread = _SCENE_WIDTH + min(80, (hud.width - 640) // 3)
        row = hud.middle(2 * cards.WIDTH + spread, cards.HEIGHT)
        middle, top, title = hud.width // 2, row.y - 24, tr("Who is playing?")
        hud.text(title, middle, top, colours.BLUSH, "big", "centre", outline=colours.INK, scale=2)
        for number, seat in enumerate(self.lobby.seats):
            left = row.right - cards.WIDTH if number else row.x
            box = Box(left, row.y + 6, cards.WIDTH, cards.HEIGHT)
            if seat.device:
                cards.draw_joined(self.app, box, seat, seat.device, self._menus[number])
            else:
                invited = inputs.invited(self.lobby.devices.values())
                offers = [each for each in invited if self._seat_for(each) == number]
                cards.draw_empty(self.app, box, self.lobby, number, offers, self._join)
        hints = [
            (inputs.nav_prompt("confirm"), tr("Choose")),
            (inputs.nav_prompt("back"), tr("Back")),
        ]
        widgets.hint_bar(hud, hints)
        back = Box(
            hud.width // 2, hud.height - widgets.HINT_BAR_HEIGHT, 80, widgets.HINT_BAR_HEIGHT
        )
        hud.hotspot(back, self._go_back)

    def _answer_stranger(self, device: Device, press: Press) -> None:
        if press.nav == "back" and device.is_pad:
            if not self.lobby.devices:
                self._go_back()
        else:
            self._join(device)

    def _answer_player(self, number: int, press: Press) -> None:
        seat, menu = self.lobby.seats[number], self._menus[number]
        if press.key:
            self._last_keys = seat.device
        if press.nav == "back" and (menu.page != "main" or seat.ready):
            self.app.audio.play("menu_back")
            seat.ready = self.lobby.with_a_bot = False
            menu.turn_to("main")
        elif press.key == "escape":
            self._go_back()
        elif press.nav == "back" and press.button:
            self._leave(number)
        elif press.button == "start" and menu.page == "main":
            menu.reset()
            menu.handle(Press(press.device, nav="confirm"))
        elif self._leaving_for is None:
            menu.handle(press)

    def _keyboard_seat(self) -> int | None:
        inputs = self.app.inputs
        seats = map(self.lobby.seat_of, (self._last_keys, inputs.left_keys, inputs.right_keys))
        return next((seat for seat in seats if seat is not None), None)

    def _free_devices(self) -> list[Device]:
        return [device for device in self.app.inputs.devices if self.lobby.seat_of(device) is None]

    def _seat_for(self, device: Device) -> int | None:
        return self.lobby.free_seat(wish=int(device is self.app.inputs.right_keys))

    def _join(self, device: Device) -> None:
        if (seat := self._seat_for(device)) is None:
            return
        self.lobby.join(seat, device)
        if not device.is_pad:
            self._last_keys = device
        self._menus[seat].reset()
        self._scene.thaw(seat)
        self.app.audio.play("join", pan=seat - 0.5)
        device.rumble()

    def _leave(self, seat: int) -> None:
        self.lobby.leave(seat)
        self._menus[seat].reset()
        self.app.audio.play("leave", pan=seat - 0.5)

    def _go_back(self) -> None:
        self.app.audio.play("menu_back")
        self.app.open_launcher()
