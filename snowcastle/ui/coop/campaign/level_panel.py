"""The panel under the campaign map: the chosen place, the difficulty and the way in."""

from collections.abc import Callable
from functools import partial

from snowcastle.gui import widgets
from snowcastle.i18n import N_, level_text, tr
from snowcastle.render import colours
from snowcastle.render.font import shortened, text_width
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.coop.content import rank
from snowcastle.rules.coop.shop_items import ShopItem
from snowcastle.rules.engine.game import Difficulty
from snowcastle.storage.campaign import MOST_HEARTS, Campaign
from snowcastle.storage.coop_content import load_content
from snowcastle.storage.levels import CAMPAIGN, ENDLESS, bundled_level, new_in
from snowcastle.ui.coop.campaign.level_info import ALBUM, Place
from snowcastle.ui.coop.home.keepsakes import keepsake_picture
from snowcastle.ui.coop.icons import icon_of, shovel_name
from snowcastle.ui.coop.words import DIFFICULTY_TITLES, count_of_waves

DIFFICULTIES: dict[Difficulty, str] = {
    "cosy": N_("Gentle enemies"),
    "normal": N_("A fair fight"),
    "hard": N_("Tough enemies"),
}
_WIDTH, _HEIGHT = 620, 92
_WORDS_WIDTH, _CHOICES_WIDTH = 364, 156
_ICON = 18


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
    if place.name in CAMPAIGN and place.is_open:
        _draw_news(hud, place.name, box.x + 10, box.bottom - 13)
        _draw_challenge(hud, place.name, campaign, box.x + _WORDS_WIDTH + 18, box.bottom - 16)
    way_in = Box(box.right - 72, box.y + 20, 62, 30)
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


def _draw_news(hud: Hud, level: str, x: float, y: float) -> None:
    """A picture of each newcomer, and as many of their names as fit."""
    content, (enemies, offers) = load_content(), new_in(level)
    stock = content.shop
    items: dict[str, ShopItem] = {**stock.buildings, **stock.weapons, **stock.shovels, **stock.pets}
    news = [(f"enemies/{x}.icon", tr(content.enemies[x].title), colours.CORAL) for x in enemies]
    for name in offers:
        icon = shovel_name(rank(stock.shovels, name)) if name in stock.shovels else name
        news.append((icon_of(hud.sprites, icon), tr(items[name].title), colours.CREAM))
    room = _WORDS_WIDTH - _ICON * len(news)
    label = hud.text(tr("New:"), x, y - 2, colours.GOLD) + 3 if news else 0
    x, room = x + label, room - label
    for icon, title, ink in news:
        hud.centred(icon, x + _ICON // 2, y)
        x += _ICON
        if (room := room - text_width(title) - 5) >= 0:
            x += hud.text(title, x + 1, y - 2, ink) + 5


def _draw_challenge(hud: Hud, level: str, campaign: Campaign, x: float, y: float) -> None:
    if challenge := bundled_level(level).challenge:
        met = level in campaign.challenges
        hud.centred(keepsake_picture(challenge.keepsake), x + 9, y + 1)
        heading = tr("Keepsake won!") if met else tr("Challenge, for a keepsake")
        hud.text(heading, x + 21, y - 6, colours.LIME if met else colours.GOLD)
        words = shortened(level_text(challenge.title), _WIDTH - _WORDS_WIDTH - 45)
        hud.text(words, x + 21, y + 3, colours.FROST)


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
