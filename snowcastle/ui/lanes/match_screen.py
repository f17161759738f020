"""The screen on which a match is played, from the warm-up to the results."""

from collections.abc import Callable, Sequence
from functools import partial

from snowcastle.gui.app import App
from snowcastle.gui.dialog import confirm
from snowcastle.gui.menu import Item
from snowcastle.gui.run_screen import RunScreen
from snowcastle.render.font import shortened
from snowcastle.rules.lanes import messages as said
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.runs.lanes import BOT_BY_DIFFICULTY
from snowcastle.runs.options import RunOptions
from snowcastle.runs.run import Run
from snowcastle.system.input import Press
from snowcastle.ui.lanes.controls import Controls
from snowcastle.ui.lanes.effects import Effects
from snowcastle.ui.lanes.field.strips import Strips
from snowcastle.ui.lanes.how_to_play import HowToPlay
from snowcastle.ui.lanes.hud.readouts import Readouts
from snowcastle.ui.lanes.lineup import Lineup
from snowcastle.ui.lanes.match_layout import MatchLayout
from snowcastle.ui.lanes.results import Results
from snowcastle.ui.lanes.roster import Roster

_CELEBRATION_SECONDS = 3
_SPEEDS = (1, 2, 4, 8)
_THROWING_NOTES = {
    "Hold": "Hold the button to keep throwing.",
    "Toggle": "Press once to start, and again to stop.",
    "Auto": "You throw whenever a creep is in reach.",
}
_RUMBLES = {said.HeroDied: 0.8, said.SentryWarned: 0.4, said.Bought: 0.2}


class MatchScreen(RunScreen[LanesGame]):
    def __init__(
        self,
        app: App,
        run: Run[LanesGame],
        options: RunOptions,
        lineup: Lineup,
        rematch: Callable[[Lineup, Sequence[int]], None],
        set_up: Callable[[Lineup], None],
    ) -> None:
        super().__init__(app, run, options)
        game = self.game
        self._rematch, self._set_up = rematch, set_up
        self.music = "grace" if game.state.warming_up and not self.watching else "lanes"
        self.roster = Roster()
        self.stage = MatchLayout(app, game.content.strip, len(game.state.teams))
        self.controls = Controls(app, run, self.devices)
        self._strips = Strips(app, game, self.stage, self.roster)
        self._effects = Effects(app, game, self.stage, self._strips)
        self._readouts = Readouts(app, game, self.stage, self.roster, self.controls)
        self._results_in: float | None = None
        if not self.watching:
            people = [player.seat for player in game.state.players if player.seat not in run.bots]
            for seat, device in zip(people, lineup.devices, strict=True):
                if not game.state.players[seat].person:
                    run.send(said.Join(seat))
                self.controls.seat(seat, device, lineup.styles.get(device, "Hold"))
            if not people:
                self.controls.vacated.append(0)

    def steer(self) -> None:
        if self.game.outcome is None:
            self.controls.steer()

    def pause(self) -> None:
        super().pause()
        self.controls.steering.reset()

    def on_press(self, press: Press) -> None:
        if self._results_in is not None and (press.action == "pause" or press.key == "enter"):
            self._results_in = 0
        elif press.key == "escape" and self.controls.shopping:
            self.controls.close_markets()
        elif press.action == "pause":
            self.pause()
        elif self.game.outcome is None:
            self.controls.on_press(press)

    def on_click(self, x: float, y: float, button: int) -> None:
        self.controls.close_markets()

    def on_events(self, events: Sequence[object]) -> None:
        self._strips.after_tick()
        for event in events:
            self._on_event(event)

    def animate(self, seconds: float) -> None:
        self.stage.fit()
        for part in (self._strips, self._effects, self._readouts):
            part.update(seconds)
        if self._results_in is not None:
            self._results_in -= seconds
            if self._results_in <= 0:
                self._results_in = None
                self.open(Results(self.app, self.game, self.roster, self._after_match_items()))

    def on_finished(self) -> None:
        state = self.game.state
        sides = {player.team for player in state.players if player.person}
        self.app.audio.music("defeat" if sides and state.winner not in sides else "victory")
        self.controls.close_markets()
        self._strips.celebrate()
        self._results_in = _CELEBRATION_SECONDS

    def pause_items(self) -> list[Item]:
        state = self.game.state
        items = [Item("How to play", lambda: self.open(HowToPlay(self.app, self.game.content)))]
        playing = [seat for seat in self.devices if state.teams[state.players[seat].team].alive]
        if not playing:
            items.append(Item("Speed", adjust=self._change_speed, value=f"{self.speed}×"))
        if self.watching:
            return items
        items += [self._throwing_item(seat) for seat in playing]
        if state.warming_up and len(self.devices) > 1:
            *_, newest = self.devices
            note = "A bot takes the seat of whoever joined last."
            leave = partial(self._hand_to_bot, newest)
            items.append(Item(f"{self._short_name(newest)} leaves", leave, note=note))
        message = "This one is saved, and waits under Continue."
        new_match = partial(confirm, self.app, "New match?", message, "Set one up", self._new_teams)
        return [*items, Item("New match", new_match)]

    def lost_pad_items(self) -> list[Item]:
        names = " and ".join(map(self._short_name, self.lost_seats()))
        note = f"{names} can rejoin at any time."
        return [Item("Let a bot take over", self._hand_lost_seats_to_bots, note=note)]

    def draw(self) -> None:
        self.stage.fit()
        self._strips.draw(self.lag, self._readouts.behind_panels())
        if not isinstance(self.top, Results | HowToPlay):
            self._readouts.draw(self.devices, self.lag)
            self._effects.draw()

    def _on_event(self, event: object) -> None:
        match event:
            case said.Joined() if not self.watching:
                self.speed = 1
                self._strips.dress()
            case said.TeamChanged() | said.Joined() | said.Left():
                self._strips.dress()
            case said.MatchStarted():
                self.controls.close_markets()
                self.app.audio.music("lanes")
            case said.HeroDied() | said.SentryWarned() | said.Bought() if (
                event.seat in self.devices
            ):
                self.devices[event.seat].rumble(_RUMBLES[type(event)])
        self._effects.on_event(event)
        self._readouts.on_event(event)

    def _short_name(self, seat: int) -> str:
        return shortened(self.roster.name(seat), 70, "big")

    def _throwing_item(self, seat: int) -> Item:
        throwing = self.controls.throwing
        return Item(
            f"{self._short_name(seat)} throws",
            adjust=partial(throwing.change, seat),
            value=throwing.styles[seat],
            note=_THROWING_NOTES[throwing.styles[seat]],
        )

    def _hand_lost_seats_to_bots(self) -> None:
        for seat in self.lost_seats():
            self._hand_to_bot(seat)
            self.controls.vacated.append(seat)

    def _hand_to_bot(self, seat: int) -> None:
        self.controls.hand_to_bot(seat, BOT_BY_DIFFICULTY[self.options.difficulty])

    def _change_speed(self, way: int) -> None:
        self.speed = _SPEEDS[(_SPEEDS.index(self.speed) + way) % len(_SPEEDS)]

    def _people(self) -> list[int]:
        return [seat for seat, device in sorted(self.devices.items()) if device.connected]

    def _lineup(self) -> Lineup:
        state = self.game.state
        devices = [self.devices[seat] for seat in self._people()]
        styles = {
            self.devices[seat]: self.controls.throwing.styles[seat] for seat in self._people()
        }
        return Lineup((len(state.teams), state.team_size), self.options.difficulty, devices, styles)

    def _new_teams(self) -> None:
        self._set_up(self._lineup())

    def _play_again(self) -> None:
        if self.lost_seats() or not self.devices:
            self._new_teams()
        else:
            self._rematch(
                self._lineup(), [self.game.state.players[seat].team for seat in self._people()]
            )

    def _after_match_items(self) -> list[Item]:
        leave = Item("Leave", self.app.open_launcher)
        if self.watching:
            return [Item("Play a match", self._new_teams), leave]
        return [Item("Rematch", self._play_again), Item("Change teams", self._new_teams), leave]
