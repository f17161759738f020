"""The screen on which a match is played, from the warm-up to the results."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from snowcastle.gui.app import App
from snowcastle.gui.dialog import confirm
from snowcastle.gui.menu import Item
from snowcastle.gui.run_screen import RunScreen
from snowcastle.gui.seating import SeatCard
from snowcastle.i18n import N_, tr
from snowcastle.render.font import shortened
from snowcastle.rules.lanes import messages as said
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.runs.lanes import BOT_BY_DIFFICULTY, next_round
from snowcastle.runs.options import RunOptions
from snowcastle.runs.playback import Playback
from snowcastle.runs.run import Run
from snowcastle.system.input import Press
from snowcastle.ui.arena.hero_sprites import portrait
from snowcastle.ui.lanes.controls import Controls
from snowcastle.ui.lanes.effects import Effects
from snowcastle.ui.lanes.field.strips import Strips
from snowcastle.ui.lanes.how_to_play import HowToPlay
from snowcastle.ui.lanes.hud.readouts import Readouts
from snowcastle.ui.lanes.lineup import Lineup
from snowcastle.ui.lanes.match_layout import MatchLayout
from snowcastle.ui.lanes.results import Results
from snowcastle.ui.lanes.roster import LIVERIES, Roster, team_name
from snowcastle.ui.lanes.throwing import Style

_CELEBRATION_SECONDS = 3
_SPEEDS = (1, 2, 4, 8)
_THROWING: dict[Style, tuple[str, str]] = {
    "hold": (N_("Hold"), N_("Hold the button to keep throwing.")),
    "toggle": (N_("Toggle"), N_("Press once to start, and again to stop.")),
    "auto": (N_("Auto"), N_("You throw whenever a creep is in reach.")),
}
_RUMBLES = {said.HeroDied: 0.8, said.SentryWarned: 0.4, said.Bought: 0.2}


class Exits(NamedTuple):
    """Where a match can lead."""

    next_round: Callable[[Run[LanesGame], RunOptions, Lineup], None]
    rematch: Callable[[Lineup], None]
    lobby: Callable[[Lineup], None]


class MatchScreen(RunScreen[LanesGame]):
    def __init__(
        self,
        app: App,
        run: Run[LanesGame],
        options: RunOptions,
        lineup: Lineup,
        exits: Exits,
    ) -> None:
        super().__init__(app, run, options)
        game = self.game
        self._exits, self._played_on = exits, False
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
                self.controls.seat(seat, device, lineup.styles.get(device, "hold"))
            if not people:
                self.controls.vacated.append(0)

    @property
    def is_over(self) -> bool:
        """Between rounds the match stays saved, until the next round takes its place."""
        return self.game.is_decided or self._played_on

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
        items = [Item(tr("How to play"), lambda: self.open(HowToPlay(self.app, self.game.content)))]
        playing = [seat for seat in self.devices if state.teams[state.players[seat].team].alive]
        if not playing:
            items.append(Item(tr("Speed"), adjust=self._change_speed, value=f"{self.speed}×"))
        if self.watching:
            return items
        items += [self._throwing_item(seat) for seat in playing]
        if state.is_picking_teams and len(self.devices) > 1:
            *_, newest = self.devices
            note = tr("A bot takes the seat of whoever joined last.")
            leave = partial(self._hand_to_bot, newest)
            items.append(
                Item(tr("{name} leaves").format(name=self._short_name(newest)), leave, note=note)
            )
        if not (self.autosave and self.autosave.has_something_to_keep):
            return [*items, Item(tr("New match"), self._new_teams)]
        title, message = tr("New match?"), tr("This one is saved, and waits under Continue.")
        new_match = partial(confirm, self.app, title, message, tr("Set one up"), self._new_teams)
        return [*items, Item(tr("New match"), new_match)]

    def seat_card(self, seat: int) -> SeatCard:
        team = self.game.state.players[seat].team
        face = portrait(self.app.sprites, self.roster.look(seat, team))
        note = team_name(self.game.content, team)
        return SeatCard(self.roster.name(seat), LIVERIES[team].light, face, note)

    def lost_pad_items(self) -> list[Item]:
        names = ", ".join(map(self._short_name, self.lost_seats()))
        note = tr("{names} can rejoin at any time.").format(names=names)
        return [Item(tr("Let a bot take over"), self._hand_lost_seats_to_bots, note=note)]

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
                self._strips.refresh_looks()
            case said.TeamChanged() | said.Joined() | said.Left():
                self._strips.refresh_looks()
            case said.BlowFired(target=target):
                for seat, device in self.devices.items():
                    if self.game.state.players[seat].team == target:
                        device.rumble(0.6, 0.3)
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
        style, note = map(tr, _THROWING[throwing.styles[seat]])
        return Item(
            tr("{name} throws").format(name=self._short_name(seat)),
            adjust=partial(throwing.change, seat),
            value=style,
            note=note,
        )

    def _hand_lost_seats_to_bots(self) -> None:
        for seat in self.lost_seats():
            self._hand_to_bot(seat)
            self.controls.vacated.append(seat)

    def _hand_to_bot(self, seat: int) -> None:
        self.controls.hand_to_bot(seat, BOT_BY_DIFFICULTY[self.options.difficulty])

    def _change_speed(self, way: int) -> None:
        self.speed = _SPEEDS[(_SPEEDS.index(self.speed) + way) % len(_SPEEDS)]

    def _lineup(self, seats: Sequence[int]) -> Lineup:
        state, styles = self.game.state, self.controls.throwing.styles
        return Lineup(
            layout=(len(state.teams), state.team_size),
            difficulty=self.options.difficulty,
            devices=[self.devices[seat] for seat in seats],
            styles={self.devices[seat]: styles[seat] for seat in seats},
            length=state.length,
            sides=dict(enumerate(state.players[seat].team for seat in seats)),
            handicaps=dict(enumerate(state.players[seat].handicap for seat in seats)),
        )

    def _new_teams(self) -> None:
        connected = [seat for seat in sorted(self.devices) if self.devices[seat].connected]
        self._exits.lobby(self._lineup(connected))

    def _play_again(self) -> None:
        if self.lost_seats() or not self.devices:
            self._new_teams()
        else:
            self._exits.rematch(self._lineup(sorted(self.devices)))

    def _play_next_round(self) -> None:
        """It takes over this round's save."""
        following, self._played_on = next_round(self.run), True
        if self.autosave:
            self.autosave.finish()
        following.slot, self.run.slot = self.run.slot, None
        options = replace(self.options, record=None)  # a recording holds one round
        self._exits.next_round(following, options, self._lineup(sorted(self.devices)))

    def _after_match_items(self) -> list[Item]:
        leave, to_lobby = self.leave_item(), self._new_teams
        if not self.game.is_decided and not isinstance(self.run, Playback):
            return [Item(tr("Next round"), self._play_next_round), leave]
        if self.watching:
            return [Item(tr("Play a match"), to_lobby), leave]
        return [Item(tr("Rematch"), self._play_again), Item(tr("Change teams"), to_lobby), leave]
