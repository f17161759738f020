"""The game in three pictures, on the set-up screen and behind the pause menu."""

from collections.abc import Sequence

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.screen import Overlay
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.engine.clock import clock
from snowcastle.rules.lanes.content import LanesContent
from snowcastle.system.input import Device, Press
from snowcastle.ui.lanes.hint_table import HintTable

LESSONS_WIDTH, LESSONS_HEIGHT = 616, 82

_PICTURE_WIDTH = 58


def lessons(content: LanesContent) -> list[tuple[str, str]]:
    """Headings, and the words under them."""
    fight = tr(
        "A wave comes every {seconds:g} s. Meet it by the caves, where it drops the most gold."
        " The last fire burning wins."
    )
    send = tr(
        "A creep that you buy attacks in every wave, and raises your income."
        " Aimed down one lane, it is {share:.0%} stronger."
    ).format(share=content.rules.waves.aimed_strength - 1)
    answer = tr(
        "Each creep is weak to one weapon. Watch your rival's army, and gear up against it."
    )
    return [
        (tr("Fight"), fight.format(seconds=content.rules.waves.every_seconds)),
        (tr("Send"), send),
        (tr("Answer"), answer),
    ]


def fine_print(content: LanesContent) -> dict[str, str]:
    """By their picture."""
    rules, waves = content.rules, content.rules.waves
    falling = tr(
        "If you fall, you return with everything in {first:g} s, and {more:g} s later each time."
    )
    growing = tr("After {time}, each wave's free creeps are {share:.0%} stronger than the last.")
    return {
        "lanes/pennant": tr(
            "Kills from beyond the pennants charge a blow, faster if you trail."
            " Fire it at the tome stall."
        ),
        "lanes/sentry": tr("Never cross the sentries' line. Creeps behind it cannot be hurt."),
        "lanes/repair_pack": tr(
            "Nobody throws while shopping, and the stalls heal you only when the yard is calm."
        ),
        "ui/heart_big": falling.format(
            first=rules.respawn_seconds, more=rules.respawn_seconds_a_death
        ),
        "effects/danger": tr(
            "The next wave is rated against your gear and your last leak."
            " Gear up before it turns red."
        ),
        "lanes/frost_balls": growing.format(
            time=clock(waves.free_growth_from), share=waves.free_growth - 1
        ),
    }


def small_army(content: LanesContent) -> list[str]:
    """The three cheapest creeps, for a picture."""
    return sorted(content.creeps, key=lambda kind: content.creeps[kind].price)[:3]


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
        _PICTURES[index](hud, content, box.x + 32, box.bottom - 12, seconds)


def _draw_hearth(hud: Hud, content: LanesContent, x: float, y: float, seconds: float) -> None:
    hud.sprite("lanes/hearth.0.0", x, y)
    hud.sprite("lanes/fire.0", x, y - 4, seconds)


def _draw_enemies(hud: Hud, content: LanesContent, x: float, y: float, seconds: float) -> None:
    for creep, (across, down) in zip(
        small_army(content), ((2, -22), (-14, 0), (14, 0)), strict=False
    ):
        hud.sprite(f"enemies/{creep}.move", x + across, y + down, seconds)
    hud.sprite("effects/coin", x - 19, y - 44, seconds)
    hud.sprite("lanes/income", x - 19, y - 55)


def _draw_items(hud: Hud, content: LanesContent, x: float, y: float, seconds: float) -> None:
    icons = ("launcher", "armour.plate", "mine", "capsule", "tome.damage", "mittens.woolly")
    for index, icon in enumerate(icons):
        hop = int(seconds * 3) % len(icons) == index
        hud.centred(f"lanes/{icon}", x - 12 + index % 2 * 24, y - 50 + index // 2 * 21 - hop)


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
        devices = inputs.invited()[:3]
        controls_height = 11 + 16 * len(devices)
        page = hud.middle(LESSONS_WIDTH, 246 + controls_height)._replace(width=LESSONS_WIDTH - 1)
        widgets.dim(hud, 0.85)
        draw_title(hud, tr("How to play"), page.y, scale=2)
        hud.rect(page.x, page.y + 26, page.width, page.height - 44, colours.INK)  # fills the gaps
        draw_lessons(hud, self._content, page.y + 26, self.age)
        warnings = page._replace(y=page.y + 114, height=108)
        self._draw_warnings(warnings)
        self._draw_controls(page._replace(y=warnings.bottom + 6, height=controls_height), devices)
        widgets.hint_bar(hud, [(inputs.nav_prompt("back"), tr("Back"))])

    def _draw_warnings(self, box: Box) -> None:
        hud, half = self.app.hud, int(box.width) // 2
        widgets.panel(hud, box, colours.TWILIGHT, snow=False)
        for index, (picture, words) in enumerate(fine_print(self._content).items()):
            x, y = box.x + index % 2 * half, box.y + 21 + index // 2 * 33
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
        (device.move_prompts(), tr("Move")),
        (device.prompt("throw"), tr("Throw")),
        (device.prompt("slide"), tr("Slide")),
        (device.prompt("use"), tr("Shop, or lay a mine")),
        (device.prompt("heart"), tr("Capsule, or next stall")),
    ]
