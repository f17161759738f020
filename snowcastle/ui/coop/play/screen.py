"""The co-op play screen, which puts all of its parts together."""

from collections.abc import Callable, Sequence
from functools import partial

from snowcastle.gui import mouse
from snowcastle.gui.app import App
from snowcastle.gui.dialog import confirm
from snowcastle.gui.menu import Item, on_or_off
from snowcastle.gui.run_screen import RunScreen
from snowcastle.gui.seating import SeatCard
from snowcastle.i18n import N_, tr
from snowcastle.rules.coop.game import CoopGame
from snowcastle.rules.coop.messages import EnemyIntroduced, RetryWave, WaveRetried
from snowcastle.rules.coop.state import SEATS
from snowcastle.rules.engine.schedule import WaveCleared
from snowcastle.runs.options import RunOptions
from snowcastle.runs.run import Run
from snowcastle.storage.campaign import load_campaign, record_result
from snowcastle.storage.home import load_home, record_night
from snowcastle.storage.levels import CAMPAIGN
from snowcastle.system.input import Device, Press
from snowcastle.ui.arena.hero_sprites import portrait
from snowcastle.ui.coop.campaign.closing import ClosingScene
from snowcastle.ui.coop.campaign.postcard import open_postcard
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.endings import Defeat, Ending, Victory
from snowcastle.ui.coop.play.field import Field
from snowcastle.ui.coop.play.gift_list import GiftList
from snowcastle.ui.coop.play.hud.layout import CoopHud
from snowcastle.ui.coop.play.panels.menus import Menus
from snowcastle.ui.coop.play.seating import Seating
from snowcastle.ui.coop.play.tutorial import lessons
from snowcastle.ui.coop.play.tutorial.enemy_cards import EnemyCard

_RETRY_NOTE = N_("Back to just before it, with no clock running.")


class PlayScreen(RunScreen[CoopGame]):
    notice_top = 20

    def __init__(
        self,
        app: App,
        run: Run[CoopGame],
        options: RunOptions,
        devices: dict[int, Device],
        open_map: Callable[[dict[int, Device]], object],
    ) -> None:
        super().__init__(app, run, options)
        self.devices.update(devices)
        self.stage = PlayContext(app, run, self.devices)
        self.menus = Menus(self.stage)
        self.field = Field(self.stage)
        self.heads_up = CoopHud(self.stage, self.menus, self.pause)
        self._seating = Seating(self.stage, self.menus)
        self._open_map = open_map
        self._allowance = load_home().allowance(load_campaign())
        self._teach(self._is_first_level)
        if not self.watching:
            self._seating.settle()
            if not options.jobs:
                self._seating.hand_out_jobs()

    def ask_for_jobs(self) -> None:
        """Not yet of a pair that is about to learn to walk."""
        if not self._is_first_level or load_campaign().won_levels:
            self.menus.ask_for_jobs()

    @property
    def is_over(self) -> bool:
        return self.game.outcome == "won"

    def update(self, seconds: float) -> None:
        if self.overlays:
            self._seating.steering.reset()
        super().update(seconds)
        self._aim_camera(seconds)

    def _aim_camera(self, seconds: float) -> None:
        if isinstance(ending := self._ending, Victory):
            self.field.show_off_castle(ending.aside, seconds)
            return
        places = [place for panel in self.menus.open.values() for place in panel.focus]
        self.field.frame(places, self.heads_up.margins, 0 if self.paused else seconds)

    def leave(self) -> None:
        if self.run.has_waiting and not self.watching:
            self.run.tick()  # what was chosen in the pause menu must be in the save
        super().leave()

    def steer(self) -> None:
        if not self.game.outcome:
            busy = self.menus.take_busy_seats()
            for command in self._seating.steering.commands(self.devices, busy):
                self.run.send(command)

    def on_events(self, events: Sequence[object]) -> None:
        self.field.on_events(events)
        for event in events:
            self.menus.on_event(event)
            self.heads_up.on_event(event)
            match event:
                case EnemyIntroduced(enemy) if enemy in self.stage.known_enemies or self.watching:
                    pass
                case EnemyIntroduced(enemy) if self._teaching:
                    self.open(EnemyCard(self.stage, enemy))
                case EnemyIntroduced():
                    self.heads_up.enemy_cards.add(event)
                case WaveCleared() if not self.watching:
                    record_result(self.game.state)
                case WaveRetried():
                    self._seating.steering.reset()
                    self.overlays[:] = [
                        each for each in self.overlays if not isinstance(each, Ending)
                    ]

    def animate(self, seconds: float) -> None:
        self.stage.seconds += seconds
        self.field.update(seconds)
        self.menus.update(seconds)
        self.heads_up.update(seconds)

    def draw(self) -> None:
        if not self.field.fits_the_window:  # it was resized since the last update
            self._aim_camera(0)
        lag = 0 if self.game.outcome else self.lag
        self.field.draw(lag, grid=bool(self.menus.cursors))
        if not self._ending:
            self.heads_up.draw(covered=bool(self.overlays))

    def on_press(self, press: Press) -> None:
        seat = self.stage.seat_of(press.device)
        if press.key == "escape" and self.menus.open:
            for panel in list(self.menus.open.values()):
                panel.close()
        elif press.action == "pause":
            self.pause()
        elif seat is not None:
            self.menus.on_press(seat, press)
        elif press.device and press.action == "use" and self.run.bots and not self.watching:
            self._drop_in(press.device)
        elif press.device is None:
            self._press_for_keyboard(press)

    def on_hover(self, x: float, y: float) -> None:
        if (cursor := self.menus.mouse_cursor) and not self.app.hud.hotspot_at(x, y):
            cursor.point_at(*self.app.world.from_hud(x, y))

    def on_click(self, x: float, y: float, button: int) -> None:
        if cursor := self.menus.mouse_cursor:
            if button == mouse.LEFT:
                cursor.point_at(*self.app.world.from_hud(x, y))
                cursor.press_mouse()
            else:
                cursor.go_back()

    def on_release(self, x: float, y: float, button: int) -> None:
        if cursor := self.menus.mouse_cursor:
            cursor.release_mouse()

    def pause_items(self) -> list[Item]:
        if self.watching:
            return []
        items = self._seating.items()
        if not self.game.refusal(RetryWave()):
            items.append(Item(tr("Restart this wave"), self._ask_to_restart, note=tr(_RETRY_NOTE)))
        if any(player.perks for player in self.game.state.players.values()):
            items.append(Item(tr("Our gifts"), lambda: self.open(GiftList(self.stage))))
        if self.game.state.home_night:
            note = tr("Home will be just as you left it.")
            items.append(Item(tr("On to the morning"), self._end_the_night, note=note))
        if self._is_first_level:
            shown = on_or_off(self._teaching)
            items.append(
                Item(tr("Tips"), adjust=lambda _: self._teach(not self._teaching), value=shown)
            )
        return items

    def seat_card(self, seat: int) -> SeatCard:
        face = portrait(self.app.sprites, self.stage.couple.players[seat].look)
        return SeatCard(self.stage.name(seat), self.stage.colour(seat), face)

    def lost_pad_items(self) -> list[Item]:
        lost = self.lost_seats()
        if len(lost) != 1 or len(self.devices) == 1:
            return []
        return [Item(tr("Let the bot play"), lambda: self._seating.drop_out(lost[0]))]

    def on_finished(self) -> None:
        if not self.watching:
            record_result(self.game.state)
            record_night(self.game.state)
        if self.game.outcome == "won":
            raised = load_home().allowance(load_campaign()) - self._allowance
            self.open(Victory(self.stage, self._ending_items, raised))
        else:
            self.open(Defeat(self.stage, self._ending_items))

    @property
    def _ending(self) -> Ending | None:
        """Once its panel is up."""
        endings = (each for each in self.overlays if isinstance(each, Ending))
        return next((each for each in endings if each.has_appeared), None)

    @property
    def _is_first_level(self) -> bool:
        return self.game.state.level_id == CAMPAIGN[0] and not self.watching

    def _teach(self, teaching: bool) -> None:
        self._teaching = teaching
        taught = lessons.of_first_level(self.stage) if teaching else lessons.RESCUE
        if not self._is_first_level:
            taught = lessons.of_later_level(self.stage)
        self.heads_up.tutor.lessons = taught

    def _drop_in(self, device: Device) -> None:
        seat = min(self.run.bots)
        self._seating.drop_in(seat, device)
        self.field.effects.welcome(seat)

    def _press_for_keyboard(self, press: Press) -> None:
        """Enter belongs to neither half, but works for whoever alone has a menu open."""
        seats = [
            seat for seat in SEATS if seat in self.menus.open and not self.devices[seat].is_pad
        ]
        if len(seats) == 1:
            self.menus.on_press(seats[0], press)

    def _ending_items(self) -> list[Item]:
        if self.watching:
            return [Item(tr("Leave"), self.app.open_launcher)]
        state = self.game.state
        if state.outcome == "won" and state.level_id == CAMPAIGN[-1]:
            scene = partial(ClosingScene, self.app, self._send_postcard)
            return [Item(tr("Take him home"), lambda: self.app.show(scene()))]
        retry = Item(tr("Try this wave again"), self._retry, note=tr(_RETRY_NOTE))
        if state.home_night:
            morning = Item(tr("On to the morning"), self._end_the_night)
            if state.outcome == "won":
                return [morning, Item(tr("Make a postcard"), self._send_postcard)]
            return [retry, *self._seating.items(), morning]
        if state.outcome == "won":
            return [Item(tr("Make a postcard"), self._send_postcard)]
        leave = Item(
            tr("Leave"), self._send_postcard, note=tr("End on a postcard, and go to the map.")
        )
        return [retry, *self._seating.items(), leave]

    def _ask_to_restart(self) -> None:
        def restart() -> None:
            self.overlays.clear()
            self._retry()

        message = tr("You keep all that you had before this wave. It counts as a retry.")
        confirm(self.app, tr("Restart?"), message, tr("Restart"), restart)

    def _retry(self) -> None:
        self.run.send(RetryWave())

    def _end_the_night(self) -> None:
        """A lost night is not kept under Continue, since it can be begun again at no cost."""
        if self.autosave and self.game.outcome != "won":
            self.autosave.discard()
        self._open_map(self.devices)

    def _send_postcard(self) -> None:
        open_postcard(self.app, self.game, lambda: self._open_map(self.devices))
