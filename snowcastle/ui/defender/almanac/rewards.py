"""Relics, upgrades, blueprints and ranks."""

from collections.abc import Iterator

from snowcastle.i18n import tr
from snowcastle.rules.defender.content import Upgrade
from snowcastle.ui.almanac.contents import Entry, change, floating
from snowcastle.ui.defender import icons
from snowcastle.ui.defender.almanac.pictures import Pictures
from snowcastle.ui.defender.ore_text import ore_list
from snowcastle.ui.defender.play.run_wording import about_rank_goal


def relics(art: Pictures) -> Iterator[Entry]:
    locks = {name: row for row in art.content.blueprints.values() for name in row.relics}
    tip = tr("Bosses, sieges and ruins each give a choice of relics. One lasts for the run.")
    for name, relic in art.content.relics.items():
        icon = art.frame(icons.of_relic(art.content, name))
        picture = [art.actor("defender_tiles/plinth"), floating(icon)]
        figures = {tr("Blueprint"): name in locks and tr(locks[name].title)}
        yield Entry(tr(relic.title), tr(relic.about), icon, picture, figures, tip)


def upgrades(art: Pictures) -> Iterator[Entry]:
    for name, upgrade in art.content.shop.items():
        yield _upgrade(art, name, upgrade, tr("Bought with the run's ore, and lasts for that run."))
    for name, upgrade in art.content.for_sale.items():
        yield _upgrade(art, name, upgrade, tr("Bought in the Lab, and yours for good."))


def ranks(art: Pictures) -> Iterator[Entry]:
    bonus = 1.0
    for number, rank in enumerate(art.content.ranks):
        bonus += rank.effects.get("siege_bonus", 0)
        tips = [tr("The lower ranks' rules hold too.")] * (number > 1)
        yield Entry(
            tr(rank.title),
            tr(rank.about),
            art.icon("rank"),
            [art.actor("defender_tiles/war_banner_landmark", -10), art.badge("rank", 10)],
            {tr("Rank"): str(number), tr("Escape bonus"): change(bonus)},
            " ".join([*tips, about_rank_goal(art.content, number)]),
        )


def _upgrade(art: Pictures, name: str, upgrade: Upgrade, lasts: str) -> Entry:
    icon, heap = art.frame(icons.of_upgrade(art.content, name)), f"defender_board/{upgrade.ore}"
    figures = {
        tr("Price"): ore_list({upgrade.ore: upgrade.cost}),
        tr("Each level adds to the price"): upgrade.cost_per_level,
        tr("Levels"): upgrade.max_level > 1 and upgrade.max_level,
    }
    about = tr("{effect} for each level.") if upgrade.max_level > 1 else "{effect}."
    about, picture = (
        about.format(effect=tr(upgrade.about)),
        [art.actor(heap, 12), floating(icon, -14)],
    )
    if upgrade.unlocks:
        picture = [art.tower(upgrade.unlocks, -12), art.actor(heap, 13, 4)]
        about += " " + tr(art.content.towers[upgrade.unlocks].about)
    return Entry(tr(upgrade.title), about, icon, picture, figures, lasts)
