"""What the players, the HUD and the pages of one play screen share."""

from collections.abc import Callable

from snowcastle.gui.run_screen import RunScreen
from snowcastle.i18n import tr
from snowcastle.render.hud import Box
from snowcastle.rules.defender.game import DefenderGame
from snowcastle.rules.defender.messages import Command
from snowcastle.rules.defender.refusals import card_fault
from snowcastle.storage.profile import load_profile
from snowcastle.ui.defender.play.announcer import Announcer
from snowcastle.ui.defender.play.camera import BoardCamera
from snowcastle.ui.defender.play.cards import Card, is_locked
from snowcastle.ui.defender.play.controls import Action
from snowcastle.ui.defender.play.notices import Notices
from snowcastle.ui.defender.refusals import why_not, words

SPEEDS = range(4)


class Session:
    def __init__(
        self, screen: RunScreen[DefenderGame], perform: Callable[[Action, int], None]
    ) -> None:
        """`perform` does an action for a player, whichever key, button or menu asked for it."""
        self.screen, self.perform = screen, perform
        self.app, self.game, self.world = screen.app, screen.game, screen.game.world
        self.bank = load_profile().bank
        self.camera = BoardCamera(self.app.world, self.world)
        self.notices = Notices(self.app, self.world)
        self.announcer = Announcer(self.app, self.world, self.notices, self.name_of)
        self.shows_reach = False
        self.guide_box: Box | None = None
        """What the guide covers, for panels to keep clear of."""
        self._running_speed = 1

    @property
    def leave_word(self) -> str:
        return tr("Escape") if self.world.continuous else tr("Exit Run")

    def name_of(self, player: int) -> str:
        return self.screen.seat_card(player).name

    def why_not(self, command: Command) -> str | None:
        if self.screen.watching:
            return tr("You are only watching.")
        return why_not(self.game, command)

    def why_not_card(self, card: Card) -> str | None:
        """Why a piece or a tower cannot be played now, wherever it goes."""
        if card.kind == "piece":
            return words(self.world.content, card_fault(self.world, card.name))
        return tr("Unlock it in the Lab.") if is_locked(self.world, card) else None

    def order(self, command: Command) -> bool:
        """Sends a command if it is legal, and says why not if it is not."""
        if refusal := self.why_not(command):
            self.notices.refuse(refusal)
        else:
            self.screen.run.send(command)
        return refusal is None

    def set_speed(self, speed: int) -> None:
        self.app.audio.play("menu_move" if speed else "pause")
        self.screen.speed, self._running_speed = speed, speed or self._running_speed

    def stop_or_start_time(self) -> None:
        self.set_speed(0 if self.screen.speed else self._running_speed)

    def zoom_to(self, zoom: int, about: tuple[float, float] | None = None) -> None:
        camera = self.app.world.camera
        if self.camera.zoom_to(zoom, about or (camera.x, camera.y)):
            self.app.audio.play("menu_move")
