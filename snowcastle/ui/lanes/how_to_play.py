"""The game in three pictures, on the set-up screen and behind the pause menu."""

from collections.abc import Sequence

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.screen import Overlay
from snowcastle.render import colours
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.lanes.content import LanesContent
from snowcastle.system.input import Device, Press
from snowcastle.ui.lanes.hint_table import HintTable

LESSONS_WIDTH, LESSONS_HEIGHT = 616, 82

_PICTURE_WIDTH = 58


def lessons(content: LanesContent) -> list[tuple[str, str]]:
    """Headings, and the words under them."""
    every = content.rules.waves.every_seconds
    defend = f"A wave comes every {every:g} s. Stop it before it puts out your hearth."
    send = (
        "A creep that you buy attacks your rivals in every wave, and raises your income for good."
    )
    gear = "Items and tomes earn nothing, but keep you alive. Buy more as your rivals' armies grow."
    return [("Defend", f"{defend} The last fire burning wins."), ("Send", send), ("Gear up", gear)]


def fine_print(content: LanesContent) -> dict[str, str]:
    """Warnings, by their picture."""
    rules, waves = content.rules, content.rules.waves
    return {
        "lanes/sentry": "Never cross the sentries' line. Creeps behind it cannot be hurt.",
        "ui/heart_big": f"If you fall, you return with everything in {rules.respawn_seconds:g} s,"
        f" and {rules.respawn_seconds_a_death:g} s later each time. The stalls heal you.",
        "lanes/mittens": "The next wave is rated against your weapons: gear up before it turns"
        " red.",
        "lanes/frost_balls": f"After {waves.free_growth_from / 60:g} minutes, each wave's free"
        f" creeps are {waves.free_growth - 1:.0%} stronger than the last.",
    }


def draw_title(hud: Hud, words: str, top: float, scale: int) -> None:
    for drop, ink, edge in ((2, colours.BERRY, colours.INK), (0, colours.BLUSH, None)):
        hud.text(words, hud.width // 2, top + drop, ink, "big", "centre", scale=scale, outline=edge)


def draw_lessons(hud: Hud, content: LanesContent, top: float, seconds: float) -> None:
    width = (LESSONS_WIDTH - 12) // 3
    for index, (heading, words) in enumerate(lessons(content)):
        box = Box(
            (hud.width - LESSONS_WIDTH) // 2 + index * (width + 6), top, width, LESSONS_HEIGHT
        )
        widgets.panel(hud, box, colours.TWILIGHT, snow=False)
        left = box.x + _PICTURE_WIDTH + 6
        hud.text(heading, left, box.y + 11, colours.GOLD, "big")
        hud.paragraph(words, left, box.y + 25, width - _PICTURE_WIDTH - 16, colours.FROST)
        _PICTURES[index](hud, box.x + 32, box.bottom - 12, seconds)


def _draw_hearth(hud: Hud, x: float, y: float, seconds: float) -> None:
    hud.sprite("lanes/hearth.0.0", x, y)
    hud.sprite("lanes/fire.0", x, y - 4, seconds)


def _draw_enemies(hud: Hud, x: float, y: float, seconds: float) -> None:
    hud.sprite("enemies/snowman.move", x + 2, y - 22, seconds)
    hud.sprite("enemies/gingerbread.move", x - 14, y, seconds)
    hud.sprite("enemies/gnome.move", x + 14, y, seconds)
    hud.sprite("effects/coin", x - 19, y - 44, seconds)
    hud.sprite("lanes/income", x - 19, y - 55)


def _draw_items(hud: Hud, x: float, y: float, seconds: float) -> None:
    wares = ("launcher", "armour.4", "mine", "capsule", "tome.damage", "repair_pack")
    for index, ware in enumerate(wares):
        hop = int(seconds * 3) % len(wares) == index
        hud.centred(f"lanes/{ware}", x - 12 + index % 2 * 24, y - 50 + index // 2 * 21 - hop)


_PICTURES = (_draw_hearth, _draw_enemies, _draw_items)


class HowToPlay(Overlay):
    animated = True

    def __init__(self, app: App, content: LanesContent) -> None:
        super().__init__(app)
        self._content = content

    def on_press(self, press: Press) -> None:
        if press.nav == "confirm":
            self.close()
        else:
            super().on_press(press)

    def on_click(self, x: float, y: float, button: int) -> None:
        self.close()

    def draw(self) -> None:
        hud, inputs = self.app.hud, self.app.inputs
        devices = (inputs.left_keys, inputs.right_keys, *inputs.pads[:1])
        controls_height = 11 + 16 * len(devices)
        page = hud.middle(LESSONS_WIDTH, 220 + controls_height)._replace(width=LESSONS_WIDTH - 1)
        widgets.dim(hud, 0.85)
        draw_title(hud, "How to play", page.y, scale=2)
        hud.rect(page.x, page.y + 26, page.width, page.height - 44, colours.INK)  # fills the gaps
        draw_lessons(hud, self._content, page.y + 26, self.age)
        warnings = page._replace(y=page.y + 114, height=82)
        self._draw_warnings(warnings)
        self._draw_controls(page._replace(y=warnings.bottom + 6, height=controls_height), devices)
        widgets.hint_bar(hud, [(inputs.nav_prompt("back"), "Back")])

    def _draw_warnings(self, box: Box) -> None:
        hud, half = self.app.hud, int(box.width) // 2
        widgets.panel(hud, box, colours.TWILIGHT, snow=False)
        for index, (picture, words) in enumerate(fine_print(self._content).items()):
            x, y = box.x + index % 2 * half, box.y + 22 + index // 2 * 38
            hud.centred(picture, x + 24, y)
            hud.paragraph(words, x + 44, y - 9, half - 56, colours.FROST)

    def _draw_controls(self, box: Box, devices: Sequence[Device]) -> None:
        hud = self.app.hud
        widgets.panel(hud, box, colours.TWILIGHT, snow=False)
        rows = [_hints_for(device) for device in devices]
        table = HintTable(hud, rows)
        for row, device in enumerate(devices):
            y = box.y + 8 + row * 16
            hud.text(device.name, box.x + 14, y + 3, colours.GOLD)
            lefts = table.lefts(row, box.x + 60, box.right - 14)
            for hint, left in zip(rows[row], lefts, strict=True):
                widgets.hint(hud, hint, left, y)


def _hints_for(device: Device) -> list[widgets.Hint]:
    return [
        (device.move_prompts(), "Move"),
        (device.prompt("throw"), "Throw"),
        (device.prompt("slide"), "Slide"),
        (device.prompt("use"), "Shop, or lay a mine"),
        (device.prompt("heart"), "Capsule, or next stall"),
    ]
