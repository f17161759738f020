"""Changes Tower Defender's keys or buttons. One that is taken swaps with the new."""

from dataclasses import asdict
from functools import partial

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.dialog import draw_hints
from snowcastle.gui.screen import Overlay
from snowcastle.i18n import N_, tr
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.storage.defender_bindings import DefenderButtons, DefenderKeys
from snowcastle.storage.defender_content import load_content
from snowcastle.storage.settings import DEFENDER_BUTTONS, DEFENDER_KEYS
from snowcastle.system.input import Press
from snowcastle.ui.defender import style
from snowcastle.ui.defender.chooser import Chooser, Option
from snowcastle.ui.defender.play import cards, controls

_TITLES = {
    "previous_card": N_("Previous card"),
    "next_card": N_("Next card"),
    "previous_tab": N_("Previous tab"),
    "next_tab": N_("Next tab"),
    "turn": N_("Turn a piece"),
    "undo": N_("Undo"),
    "wheel": N_("Wheel of tools"),
    "stamp": N_("Stamp"),
    "ping": N_("Ping"),
    "shop": N_("Upgrades"),
    "start_wave": N_("Start the wave"),
    "stop_time": N_("Stop time"),
    "speed": N_("Speed"),
    "zoom": N_("Zoom"),
    "zoom_out": N_("Zoom out"),
    "zoom_in": N_("Zoom in"),
    "home": N_("To the castle"),
    "map": N_("Whole map"),
    "reach": N_("Show reach"),
    "briefing": N_("Briefing"),
    "rare_tile": N_("Rare tile"),
}
_WIDTH, _COLUMNS, _ROW, _LISTENING_SECONDS = 600, 4, 21, 5


class Rebinding(Overlay):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        hand = cards.permanent_hand(load_content()).values()
        self._titles = _TITLES | {card.binding: card.title for tab in hand for card in tab}
        self._on_pad = app.inputs.using_pad
        self._chooser = Chooser(app, self._options)
        self._asking, self._asked_at, self._message = "", 0.0, ""

    def update(self, seconds: float) -> None:
        if self._asking and self.age - self._asked_at > _LISTENING_SECONDS:
            self._asking, self._message = "", tr("Nothing was changed.")

    def on_press(self, press: Press) -> None:
        if self._asking:
            self._hear(press)
        elif not self._chooser.handle(press):
            super().on_press(press)

    def draw(self) -> None:
        hud, box, prompt = self.app.hud, self._box, self.app.inputs.nav_prompt
        style.SKIN.draw_frame(hud, box, tr("Buttons") if self._on_pad else tr("Keys"))
        self._chooser.draw_options(clickable=not self._asking)
        hud.text(self._message, box.centre[0], box.bottom - 44, colours.CREAM, "body", "centre")
        hints = [(prompt("confirm"), tr("Change")), (prompt("back"), tr("Back"))]
        draw_hints(hud, [(prompt("pause"), tr("Cancel"))] if self._asking else hints, box)

    @property
    def _bound(self) -> dict[str, str]:
        app = self.app
        return asdict(app.settings.defender_buttons) if self._on_pad else controls.live_keys(app)

    @property
    def _actions(self) -> list[str]:
        """Keys for cards that the hand does not have are left out."""
        return [action for action in self._bound if action in self._titles]

    @property
    def _rows(self) -> int:
        return -(-len(self._actions) // _COLUMNS)

    @property
    def _box(self) -> Box:
        return self.app.hud.middle(_WIDTH, 88 + self._rows * _ROW)

    def _options(self) -> list[Option]:
        box, width, rows, options = self._box, (_WIDTH - 16) // _COLUMNS, self._rows, []
        for index, action in enumerate(self._actions):
            column, row = divmod(index, rows)
            cell = Box(box.x + 9 + column * width, box.y + 38 + row * _ROW, width - 2, _ROW - 1)
            ask, paint = partial(self._ask, action), partial(self._paint, action)
            options.append(Option(cell, tr(self._titles[action]), ask, paint=paint))
        buttons = [
            (tr("Keyboard") if self._on_pad else tr("Gamepad"), self._switch),
            (tr("Reset all"), self._reset),
            (tr("Back"), self.close),
        ]
        return options + [
            Option(Box(box.centre[0] - 187 + index * 126, box.bottom - 29, 122, 20), label, act)
            for index, (label, act) in enumerate(buttons)
        ]

    def _paint(self, action: str, box: Box, chosen: bool) -> None:
        hud, inputs, control = self.app.hud, self.app.inputs, self._bound[action]
        ink = style.choice(hud, box, chosen)
        prompt = inputs.pad_prompt(control) if self._on_pad else inputs.key_prompt(control)
        width = widgets.prompt_width(hud, prompt)
        if action == self._asking:
            left = 1 - (self.age - self._asked_at) / _LISTENING_SECONDS
            widgets.bar(hud, Box(box.right - width - 4, box.y + 7, width, 5), left, colours.AMBER)
        else:
            widgets.prompt(hud, prompt, box.right - width - 4, box.y + 4)
        title = tr(self._titles[action])
        style.fitted(hud, title, box.x + 5, box.y + 6, box.width - width - 12, ink)

    def _ask(self, action: str) -> None:
        self._asking, self._asked_at = action, self.age
        words = tr("Press the new key for {action}.")
        if self._on_pad:
            words = tr("Press the new button for {action}.")
        self._message = words.format(action=tr(self._titles[action]))

    def _hear(self, press: Press) -> None:
        control = press.button if self._on_pad else press.key
        if press.action == "pause":
            self._asking = self._message = ""
        elif control is None:
            self._refuse(
                tr("This needs a gamepad's button.") if self._on_pad else tr("This needs a key.")
            )
        elif not self._on_pad and control in controls.movement_keys(self.app):
            self._refuse(tr("That key moves the cursor or the view. Try another."))
        elif control not in (DEFENDER_BUTTONS if self._on_pad else DEFENDER_KEYS):
            self._refuse(tr("That one cannot be used. Try another."))
        else:
            self._bind(control)

    def _refuse(self, reason: str) -> None:
        self._message, self._asked_at = reason, self.age
        self.app.audio.play("menu_refuse")

    def _bind(self, control: str) -> None:
        bound, action = dict(self._bound), self._asking
        other = next((name for name in bound if bound[name] == control), action)
        bound[other], bound[action] = bound[action], control
        self._asking = self._message = ""
        if other != action and other in self._titles:
            words = tr("{action} had it, so the two have swapped.")
            self._message = words.format(action=tr(self._titles[other]))
        self._store(bound)

    def _reset(self) -> None:
        self._message = tr("They are as they began.")
        self._store({})

    def _store(self, bound: dict[str, str]) -> None:
        if self._on_pad:
            self.app.change_settings(defender_buttons=DefenderButtons(**bound))
        else:
            self.app.change_settings(defender_keys=DefenderKeys(**bound))
        self.app.audio.play("ready")

    def _switch(self) -> None:
        self._on_pad, self._chooser.index, self._message = not self._on_pad, 0, ""
