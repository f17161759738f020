"""One player or two: who holds which devices, and dropping in and out."""

from collections.abc import Iterator, Mapping

from snowcastle.i18n import tr
from snowcastle.rules.defender import messages
from snowcastle.rules.defender.world import ticks
from snowcastle.system.input import Device, Pad, Press
from snowcastle.ui.defender import style
from snowcastle.ui.defender.play.building.builder import Builder
from snowcastle.ui.defender.play.building.mouse_input import MouseInput
from snowcastle.ui.defender.play.controls import Action, Controls, live_keys
from snowcastle.ui.defender.play.session import Session

TAKE_OVER_BUTTON = "x"
_OFFER_SECONDS = 5
_DEAF_SECONDS = 0.5
"""A press that was meant for the board must not agree to end the run."""


class Team:
    """A lone player has the mouse, the keyboard and any pad that they have taken up.

    Two each have the one device that the screen's `devices` gives their seat. The mouse and any
    free half of the keyboard go to whoever is on the keyboard.
    """

    def __init__(self, session: Session) -> None:
        self._session, self._app = session, session.app
        inputs = self._app.inputs
        pads = [pad for pad in inputs.default_devices(1) if pad.is_pad and inputs.using_pad]
        self.builders = [Builder(session, 0, self._lone_controls(pads))]
        self.mouse = MouseInput(self.builders[0])
        self._offered: tuple[Pad, float] | None = None

    def __iter__(self) -> Iterator[Builder]:
        return iter(self.builders)

    def __getitem__(self, number: int) -> Builder:
        return next(builder for builder in self if builder.number == number)

    @property
    def is_pair(self) -> bool:
        return len(self.builders) == 2

    @property
    def last_active(self) -> Builder:
        return max(self, key=lambda builder: builder.active_at)

    @property
    def leader(self) -> Builder:
        """Whose tab the hand shows. It must not change under a mouse."""
        return self.mouse.builder if self.mouse.builder.mouse else self.last_active

    @property
    def free_pads(self) -> list[Pad]:
        taken = [pad for builder in self for pad in builder.controls.pads]
        return [pad for pad in self._app.inputs.pads if pad not in taken]

    @property
    def offered_pad(self) -> Pad | None:
        """A free pad that has been touched, and is being asked what it wants."""
        pad, since = self._offered or (None, 0)
        return pad if pad in self.free_pads and self._app.time - since < _OFFER_SECONDS else None

    @property
    def joining_half(self) -> Device | None:
        """The right half, unless its Menu key, with which it joins, has been given another job."""
        half = self._app.inputs.right_keys
        key = next(key for key, action in half.actions.items() if action == "menu")
        return None if key in live_keys(self._app).values() else half

    def owner_of(self, press: Press) -> Builder | None:
        return next((builder for builder in self if builder.controls.owns(press)), None)

    def route(self, press: Press) -> Builder | None:
        """Who made the press. None if it was nobody's, or was spent on joining."""
        if not self.is_pair and not self._session.screen.watching and self._answer(press):
            return None
        if builder := self.owner_of(press):
            builder.active_at = self._app.time
            builder.controls.pad = press.device if isinstance(press.device, Pad) else None
        return builder

    def answer_proposal(self, builder: Builder, action: Action | None) -> bool:
        """While one has asked to start or to leave, Back objects, and the other's Select agrees."""
        session, proposal = self._session, self._session.world.state.proposal
        if proposal and action == "back":
            session.order(messages.Veto(builder.number))
            return True
        if (
            not proposal
            or action != "select"
            or builder.number == proposal.player
            or builder.is_busy
        ):
            return False
        if proposal.steps_left < ticks(session.world.rules.veto_seconds - _DEAF_SECONDS):
            session.perform("start_wave" if proposal.what == "wave" else "leave", builder.number)
        return True

    def join(self, device: Device) -> None:
        inputs, (host,) = self._app.inputs, self.builders
        pad = host.controls.pad if host.controls.pad is not device else None
        half = inputs.right_keys if device is inputs.left_keys else inputs.left_keys
        guest = 1 - host.number
        self.seat({host.number: pad or half, guest: device})
        self[guest].planner.at = host.planner.at
        self[guest].bring_cursor_into_view()
        self[guest].active_at = self._app.time
        device.rumble()
        self._announce(guest, tr("{player} joins"), tr("Gold, lives and ore are shared."), "join")

    def leave(self, number: int) -> None:
        builder = self[1 - number]
        self._session.screen.devices.clear()
        builder.controls = self._lone_controls([p for p in builder.controls.pads if p.connected])
        builder.partner, self.builders, self.mouse = None, [builder], MouseInput(builder)
        self.tell_the_rules()
        self._announce(number, tr("{player} has left"), "", "menu_back")

    def seat(self, devices: Mapping[int, Device]) -> None:
        """Seats two players, or gives them other devices."""
        inputs, devices = self._app.inputs, dict(sorted(devices.items()))
        self._session.screen.devices.update(devices)
        halves = [inputs.left_keys, inputs.right_keys]
        at_keys = [seat for half in halves for seat, device in devices.items() if device is half]
        with_mouse, seated = [*at_keys, 0][0], {builder.number: builder for builder in self}
        self.builders = []
        for seat, device in devices.items():
            spare = [half for half in halves if half not in devices.values() and seat == with_mouse]
            controls = Controls(self._app, [device, *spare], has_mouse=seat == with_mouse)
            builder = seated.get(seat) or Builder(self._session, seat, controls)
            builder.controls = controls
            builder.mouse = builder.mouse if controls.has_mouse else None
            self.builders.append(builder)
        one, other = self.builders
        one.partner, other.partner, self.mouse = other, one, MouseInput(self[with_mouse])
        self.tell_the_rules()

    def tell_the_rules(self) -> None:
        screen, count = self._session.screen, len(self.builders)
        if not screen.watching and (
            self._session.game.state.player_count != count or screen.run.has_waiting
        ):
            screen.run.send(messages.SetPlayers(count))

    def forget(self, pad: Pad) -> None:
        """A lone player's pad has gone, so the next to be touched is theirs."""
        builder = self.builders[0]
        if not self.is_pair and pad in builder.controls.pads:
            builder.controls = self._lone_controls(
                [p for p in builder.controls.pads if p.connected]
            )
            builder.active_at = -float("inf")

    def _answer(self, press: Press) -> bool:
        """Deals with a newcomer's press. A free pad never moves a cursor that is in use."""
        (host,), device = self.builders, press.device
        if device and device is self.joining_half and press.action == "menu":
            self.join(device)
            return True
        if not isinstance(device, Pad) or device in host.controls.pads:
            return False
        unplayed = host.idle_seconds == float("inf") and not host.controls.pads
        asked = device is self.offered_pad and press.button == TAKE_OVER_BUTTON
        if unplayed or asked:
            host.controls.devices.append(device)
            host.controls.pad, host.mouse = device, None
            return asked
        if press.action == "pause":
            return False
        if press.nav == "confirm":
            self.join(device)
        else:
            self._offered = device, self._app.time
        return True

    def _lone_controls(self, pads: list[Pad] | list[Device]) -> Controls:
        inputs = self._app.inputs
        return Controls(self._app, [inputs.left_keys, inputs.right_keys, *pads], has_mouse=True)

    def _announce(self, player: int, title: str, line: str, sound: str) -> None:
        self._app.audio.play(sound)
        title, colour = (
            title.format(player=self._session.name_of(player)),
            style.PLAYER_COLOURS[player],
        )
        self._session.notices.toast("defender/players", title, line, colour)
