"""Binds the chapters."""

from snowcastle.gui.app import App
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.storage.defender_content import load_content
from snowcastle.ui.almanac.contents import Chapter, Control, Controls, Landscape, Volume
from snowcastle.ui.defender import style
from snowcastle.ui.defender.almanac import board, fighters, lessons, rewards
from snowcastle.ui.defender.almanac.pictures import Pictures
from snowcastle.ui.defender.play import control_table

_COVER = (33, 108, 88)
_MEADOW = Landscape(
    sky=[colours.mix(style.SKY, colours.ICE, step / 5) for step in range(6)],
    ground=(104, 168, 80),
    shade=(74, 138, 72),
    trees=[f"defender_land/{tree}" for tree in ("oak_0", "pine_4", "oak_4", "pine_2", "oak_2")],
)


def volume(app: App) -> Volume:
    content = load_content()
    art = Pictures(app.sprites, content)
    chapters = [
        Chapter(tr("How to play"), [*lessons.basics(art), *lessons.further(art)]),
        Chapter(tr("Controls"), [_controls(app)]),
        Chapter(tr("Objectives"), list(lessons.objectives(art))),
        Chapter(tr("Enemies"), [fighters.enemy(art, name) for name in content.enemies]),
        Chapter(tr("Sieges"), [fighters.siege(art, name) for name in content.sieges]),
        Chapter(tr("Towers"), list(fighters.towers(art))),
        Chapter(tr("The land"), list(board.land(art))),
        Chapter(tr("Road pieces"), list(board.pieces(art))),
        Chapter(tr("Mods"), list(board.mods(art))),
        Chapter(tr("Relics"), list(rewards.relics(art))),
        Chapter(tr("Upgrades"), list(rewards.upgrades(art))),
        Chapter(tr("Ranks"), list(rewards.ranks(art))),
    ]
    return Volume(_COVER, _MEADOW, chapters)


def _controls(app: App) -> Controls:
    keys = {} if app.inputs.using_pad else {tr("Keyboard"): control_table.keyboard_column(app)}
    columns = keys | {tr("Gamepad"): control_table.pad_column(app)}
    rows = [
        Control(tr(row.what), tr(row.mouse), ways)
        for row, *ways in zip(control_table.ROWS, *columns.values(), strict=True)
    ]
    remark = tr("Change them under Controls in its menu.")
    return Controls(tr("Mouse"), tuple(columns), rows, remark)
