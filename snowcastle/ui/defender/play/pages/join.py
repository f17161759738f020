"""Asks what the second player will hold."""

from functools import partial

from snowcastle.gui.dialog import Dialog
from snowcastle.gui.menu import Item
from snowcastle.i18n import tr
from snowcastle.system.input import Device, Press
from snowcastle.ui.defender import style
from snowcastle.ui.defender.play.session import Session
from snowcastle.ui.defender.play.team import Team


class JoinPage(Dialog):
    def __init__(self, session: Session, team: Team) -> None:
        message = tr("You each get a cursor, and share gold, lives and ore. What will they hold?")
        title = tr("Add a player")
        super().__init__(session.app, title, self._items, message, width=280, skin=style.SKIN)
        self._team, self._host = team, team.builders[0]

    def on_press(self, press: Press) -> None:
        if press.device and press.device in self._team.free_pads and press.nav == "confirm":
            self._join(press.device)
        else:
            super().on_press(press)

    def _items(self) -> list[Item]:
        inputs, own = self.app.inputs, self._host.controls.pad
        items = [Item(pad.name, partial(self._join, pad)) for pad in inputs.pads if pad is not own]
        if own:
            items.append(Item(tr("Mouse and keyboard"), partial(self._join, inputs.left_keys)))
        else:
            note = tr("You keep the mouse and the left keys.")
            join = partial(self._join, inputs.right_keys)
            items.append(Item(tr("The right half of the keyboard"), join, note=note))
        return [*items, Item(tr("Cancel"), self.close)]

    def _join(self, device: Device) -> None:
        self.close()
        self._team.join(device)
