"""Shows which keys the keyboard reports, so that a pair can find the ones it drops together."""

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.dialog import draw_frame, draw_hints
from snowcastle.gui.screen import Overlay
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.system.input import Action, Press

_KEY = 22
# Each row starts this many keys from the left.
_ROWS = (
    (0, "1 2 3 4 5 6 7 8 9 0 minus equal"),
    (0.4, "q w e r t y u i o p bracketleft bracketright"),
    (0.7, "a s d f g h j k l semicolon apostrophe"),
    (1.2, "z x c v b n m comma period slash"),
)
_PLACES = {
    **{
        place: (indent + index, row)
        for row, (indent, places) in enumerate(_ROWS)
        for index, place in enumerate(places.split())
    },
    **{"up": (14, 2), "left": (13, 3), "down": (14, 3), "right": (15, 3)},
}
_BUSY_MOMENT: tuple[Action, ...] = ("up", "left", "throw")


class KeyTest(Overlay):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._halves = {app.inputs.left_keys: colours.PINK, app.inputs.right_keys: colours.MINT}
        self._most = 0
        self._passed = False

    def on_press(self, press: Press) -> None:
        if press.key == "escape" or press.button:
            super().on_press(press)

    def update(self, seconds: float) -> None:
        inputs = self.app.inputs
        self._most = max(self._most, len(inputs.keys_down))
        all_held = all(half.held(each) for half in self._halves for each in _BUSY_MOMENT)
        if all_held and not self._passed:
            self._passed = True
            self.app.audio.play("ready")

    def draw(self) -> None:
        hud, inputs = self.app.hud, self.app.inputs
        box = hud.middle(16 * _KEY + 40, 236)
        middle = box.centre[0]
        draw_frame(hud, box, tr("Keyboard test"))
        advice = tr(
            "Hold keys together. One that stays dark is dropped by this keyboard: "
            "choose another for that job, or plug in a gamepad."
        )
        hud.paragraph(
            advice, middle, box.y + 38, int(box.width) - 40, colours.FROST, align="centre"
        )
        for place, (across, down) in _PLACES.items():
            self._draw_key(place, box.x + 20 + round(across * _KEY), box.y + 70 + down * _KEY)
        self._draw_legend(box.x + 28 + 13 * _KEY, box.y + 76)
        others = [inputs.places.label(key) for key in sorted(inputs.keys_down - set(_PLACES))]
        counts = [
            tr("Down now: {number}").format(number=len(inputs.keys_down)),
            tr("Most at once: {number}").format(number=self._most),
        ]
        if others:
            counts.append(tr("Not pictured: {keys}").format(keys=", ".join(others[:3])))
        hud.text("    ".join(counts), middle, box.y + 166, colours.MIST, "body", "centre")
        six = [half.prompt(action) for half in self._halves for action in _BUSY_MOMENT]
        verdict = tr("✓ All six arrive") if self._passed else tr("Try these six together")
        widgets.hint_row(hud, [(six, verdict)], middle, box.y + 186)
        widgets.button(hud, Box(middle - 45, box.bottom - 28, 90, 17), tr("Back"), self.close)
        draw_hints(hud, [(inputs.nav_prompt("back"), tr("Back"))], box)

    def _draw_legend(self, x: float, y: float) -> None:
        for row, (half, colour) in enumerate(self._halves.items()):
            widgets.rounded(self.app.hud, Box(x, y + row * 12, 7, 7), colour)
            self.app.hud.text(half.name, x + 11, y + row * 12 + 1, colours.MIST)

    def _draw_key(self, place: str, x: float, y: float) -> None:
        hud, inputs = self.app.hud, self.app.inputs
        down = place in inputs.keys_down
        owner = next((ink for half, ink in self._halves.items() if place in half.actions), None)
        cap = Box(x, y + 2 * down, _KEY - 2, _KEY - 5)
        widgets.rounded(hud, Box(x, y + 2, _KEY - 2, _KEY - 4), colours.INK)
        # Only a key that is down has a light face, so a player's keys are merely edged.
        widgets.rounded(hud, cap, colours.CREAM if down else colours.INDIGO)
        if owner and not down:
            widgets.border(hud, cap, owner)
        ink = colours.NIGHT if down else owner or colours.LILAC
        hud.text(inputs.places.label(place), cap.centre[0], cap.y + 5, ink, "big", "centre")
