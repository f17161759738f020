"""The panel under the campaign map: the chosen place, the difficulty and the way in."""

from collections.abc import Callable
from functools import partial

from snowcastle.gui import widgets
from snowcastle.i18n import N_, tr
from snowcastle.render import colours
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.engine.game import Difficulty
from snowcastle.storage.campaign import MOST_HEARTS, Campaign
from snowcastle.storage.levels import CAMPAIGN, ENDLESS
from snowcastle.ui.coop.campaign.level_info import ALBUM, Place
from snowcastle.ui.coop.words import DIFFICULTY_TITLES, count_of_waves

DIFFICULTIES: dict[Difficulty, str] = {
    "cosy": N_("Gentle foes"),
    "normal": N_("A fair fight"),
    "hard": N_("Tough foes"),
}
_WIDTH, _HEIGHT = 620, 66
_WORDS_WIDTH, _CHOICES_WIDTH = 364, 156


def draw(
    hud: Hud,
    place: Place,
    campaign: Campaign,
    on_difficulty: Callable[[Difficulty], None],
    on_enter: Callable[[], None],
    shake: int,
) -> None:
    top = hud.height - widgets.HINT_BAR_HEIGHT - _HEIGHT - 4
    box = Box((hud.width - _WIDTH) // 2, top, _WIDTH, _HEIGHT)
    widgets.panel(hud, box, colours.PINK if place.is_open else colours.DUSK)
    hud.hotspot(box)
    x = box.x + 10 + shake
    width = hud.text(
        place.title, x, box.y + 11, colours.CREAM if place.is_open else colours.MIST, "big"
    )
    hud.text(place.detail, x + width + 10, box.y + 13, colours.LILAC)
    y = box.y + 27 + hud.paragraph(place.line, x, box.y + 25, _WORDS_WIDTH, colours.FROST)
    hud.paragraph(place.twist, x, y, _WORDS_WIDTH, colours.MINT)
    if place.name != ALBUM:
        for row, difficulty in enumerate(DIFFICULTIES):
            choice = Box(box.x + _WORDS_WIDTH + 18, box.y + 11 + row * 17, _CHOICES_WIDTH, 16)
            hud.hotspot(choice, partial(on_difficulty, difficulty))
            _draw_choice(hud, choice, difficulty, place, campaign)
    way_in = Box(box.right - 72, box.y + 21, 62, 30)
    label = tr(place.verb) if place.is_open else tr("Locked")
    widgets.button(
        hud,
        way_in,
        label,
        on_enter,
        colour=colours.BERRY,
        chosen=place.is_open,
        enabled=place.is_open,
    )


def draw_hearts(hud: Hud, x: float, y: float, hearts: int) -> None:
    for index in range(MOST_HEARTS):
        hud.sprite("ui/heart" if index < hearts else "ui/heart_empty", x + index * 10, y)


def _draw_choice(
    hud: Hud, box: Box, difficulty: Difficulty, place: Place, campaign: Campaign
) -> None:
    chosen = difficulty == campaign.difficulty
    if chosen:
        widgets.rounded(hud, box, colours.INDIGO)
        widgets.border(hud, box, colours.GOLD)
    hud.text(
        tr(DIFFICULTY_TITLES[difficulty]),
        box.x + 5,
        box.y + 4,
        colours.CREAM if chosen else colours.LILAC,
        "big",
    )
    remark, ink = tr(DIFFICULTIES[difficulty]), colours.FROST if chosen else colours.LILAC
    if place.name == ENDLESS and (record := campaign.endless_waves.get(difficulty)):
        remark, ink = tr("Record: {waves}").format(waves=count_of_waves(record)), colours.GOLD
    hud.text(remark, box.x + 58, box.y + 5, ink)
    if place.name in CAMPAIGN:
        hearts = campaign.hearts.get(place.name, {}).get(difficulty, 0)
        draw_hearts(hud, box.right - 33, box.y + 4, hearts)
