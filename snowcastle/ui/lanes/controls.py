"""Turns what the people press into commands, and keeps each one's place in the market."""

from snowcastle.gui.app import App
from snowcastle.rules.lanes import stalls
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.messages import Buy, Cheer, LayMine, SetReady, SetShopping, ThrowCapsule
from snowcastle.rules.lanes.strip import Stall
from snowcastle.runs.lanes import seat_person, unseat_person
from snowcastle.runs.run import Run
from snowcastle.system.input import Device, Press
from snowcastle.ui.arena.steering import Steering
from snowcastle.ui.lanes.market.shopper import Shopper
from snowcastle.ui.lanes.throwing import Style, Throwing


class Controls:
    def __init__(self, app: App, run: Run[LanesGame], devices: dict[int, Device]) -> None:
        """`devices` is the play screen's own table, which changes when a pad is replaced."""
        self._app, self._run, self._game, self._devices = app, run, run.game, devices
        self.steering = Steering(always_live=["throw"])
        self.throwing = Throwing(run.send)
        self.vacated: list[int] = []
        """Seats that people have left to a bot, and can take back at any time."""
        self._were_shopping: list[int] = []
        self._shoppers = [
            Shopper(run.game, player.seat, app.audio, run.send) for player in run.game.state.players
        ]

    @property
    def shopping(self) -> dict[int, Shopper]:
        return {shopper.seat: shopper for shopper in self._shoppers if shopper.is_open}

    def spare_devices(self) -> list[Device]:
        """Those that could take a bot's seat now."""
        room = len(self._devices) < self._game.content.rules.layouts.most_people
        open_to_all = self._devices and self._run.bots and self._game.state.is_picking_teams
        if not (room and (open_to_all or self.vacated)):
            return []
        return [each for each in self._app.inputs.devices if each not in self._devices.values()]

    def seat(self, seat: int, device: Device, last_match: Style = "hold") -> None:
        self._devices[seat] = device
        player = self._game.state.players[seat]
        auto_throws = player.person and self._game.state.hero(player).auto_throw
        self.throwing.set_up_seat(seat, auto_throws, last_match)

    def hand_to_bot(self, seat: int, bot: str) -> None:
        self._shoppers[seat].close()
        del self._devices[seat]
        unseat_person(self._run, seat, bot)

    def steer(self) -> None:
        for seat, shopper in self.shopping.items():
            if not stalls.in_market(self._game, seat):
                shopper.close()
            device = self._devices[seat]
            enter = not device.is_pad and "enter" in self._app.inputs.keys_down
            shopper.keep_buying(shopper.is_open and (device.held("use") or enter))
        for seat in self._devices:
            if (is_open := self._shoppers[seat].is_open) != self._game.state.players[seat].shopping:
                self._run.send(SetShopping(seat, is_open))
        # Busy for one frame more, so that the button that closed a panel is not also a slide.
        busy, self._were_shopping = {*self._were_shopping, *self.shopping}, list(self.shopping)
        for command in self.steering.commands(self._devices, busy):
            self._run.send(self.throwing.assisted(command))

    def close_markets(self) -> None:
        for shopper in self._shoppers:
            shopper.close()

    def toggle_ready(self, seat: int) -> None:
        self._run.send(SetReady(seat, not self._game.state.players[seat].ready))

    def browse(self, team: int, stall: Stall) -> None:
        """A click on a stall serves the first person who stands in that market."""
        for seat in self._devices:
            if self._game.state.players[seat].team == team and stalls.in_market(self._game, seat):
                self._shoppers[seat].open(stall)
                return
        self._app.audio.play("menu_refuse")

    def on_press(self, press: Press) -> None:
        seat = next((seat for seat, own in self._devices.items() if own is press.device), None)
        if seat is not None and self._shoppers[seat].is_open:
            self._shoppers[seat].handle(press)
        elif seat is not None:
            self._act(seat, press)
        elif press.device and press.action == "use" and press.device in self.spare_devices():
            self._admit(press.device)
        elif press.key == "enter":
            self._confirm_for_keyboard()

    def _admit(self, device: Device) -> None:
        seat = seat_person(self._run, self.vacated.pop(0) if self.vacated else None)
        if seat is not None:
            self.seat(seat, device)

    def _confirm_for_keyboard(self) -> None:
        """Enter belongs to neither half, so it acts only when one person has the keyboard."""
        typists = [seat for seat, device in self._devices.items() if not device.is_pad]
        if len(typists) == 1 and (shopper := self._shoppers[typists[0]]).is_open:
            shopper.buy(shopper.index)
        elif len(typists) == 1 and self._game.state.warming_up:
            self.toggle_ready(typists[0])

    def _act(self, seat: int, press: Press) -> None:
        state, player = self._game.state, self._game.state.players[seat]
        if not state.teams[player.team].alive:
            if press.action in ("heart", "use"):
                self._run.send(Cheer(seat))
        elif press.action == "menu" and state.warming_up:
            self.toggle_ready(seat)
        elif press.action in ("use", "menu") and stalls.in_market(self._game, seat):
            self._shoppers[seat].open(self._game.content.strip.stall_near(state.hero(player).x))
        elif press.action == "use" and player.kit.mines:
            self._run.send(LayMine(seat))
        elif press.action in ("use", "menu"):
            # Out of the market, this is refused with the words that say where to go.
            self._run.send(Buy(seat, "items", "mine"))
        elif press.action == "heart":
            self._run.send(ThrowCapsule(seat))
