"""The almanac's pages on gifts and on Endless."""

from collections.abc import Iterator, Sequence

from snowcastle.i18n import tr
from snowcastle.render.sprites import Sprites
from snowcastle.rules.coop.content import CoopContent
from snowcastle.rules.coop.gift_kinds import Perk
from snowcastle.storage.wardrobe import Look
from snowcastle.ui.almanac.contents import Entry, change
from snowcastle.ui.arena.almanac import hero_showing
from snowcastle.ui.coop.gift_words import RARITY_TITLES
from snowcastle.ui.coop.icons import icon_of
from snowcastle.ui.coop.item_stats import about, perk_figures


def gift_pages(content: CoopContent, sprites: Sprites, looks: Sequence[Look]) -> Iterator[Entry]:
    for index, (name, perk) in enumerate(content.perks.items()):
        icon = sprites[icon_of(sprites, name)].frames[0]
        figures: dict[str, object] = {tr("Rarity"): tr(RARITY_TITLES[perk.rarity])}
        if perk.stacks > 1:
            figures[tr("Most for the pair") if perk.shared else tr("Most for a hero")] = perk.stacks
        yield Entry(
            tr(perk.title),
            f"{tr(perk.blurb)} {about(perk.about, perk.effect)}".strip(),
            icon,
            hero_showing(sprites, looks[index % 2], icon),
            figures | perk_figures(perk),
            _tip(content, name, perk),
        )
    for index, (name, upgrade) in enumerate(content.rules.endless.upgrades.items()):
        icon = sprites[icon_of(sprites, name)].frames[0]
        figures = {
            tr("Each level"): change(upgrade.factor),
            tr("First price"): upgrade.coins,
            tr("Highest price"): upgrade.most_coins,
        }
        picture = hero_showing(sprites, looks[index % 2], icon)
        tip = tr("This one is bought, in Endless, on the menu's Castle page.")
        yield Entry(tr(upgrade.title), tr(upgrade.blurb), icon, picture, figures, tip)


def _tip(content: CoopContent, name: str, perk: Perk) -> str:
    for duo in content.perks.values():
        if duo.halves and (duo is perk or name in duo.halves):
            one, other = (tr(content.perks[half].title) for half in duo.halves)
            line = tr("{duo} is offered once one of you holds {one}, and the other {other}.")
            return line.format(duo=tr(duo.title), one=one, other=other)
    return tr("After a wave, each of you picks a gift for the other.")
