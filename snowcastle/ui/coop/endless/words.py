"""What Endless's rewards and upgrades are called."""

from snowcastle.i18n import N_, tr
from snowcastle.rules.coop.content import CoopContent
from snowcastle.rules.coop.endless import upgrades
from snowcastle.rules.coop.endless.state import Reward
from snowcastle.rules.coop.endless.tables import Prize
from snowcastle.rules.coop.world import CoopWorld
from snowcastle.ui.almanac.contents import change

PRIZE_TITLES: dict[Prize, str] = {
    "coins": N_("Coins"),
    "snow": N_("Snow"),
    "rare_gifts": N_("Rare gifts"),
    "upgrade": N_("A free upgrade"),
    "towers": N_("Plans for a tower"),
    "rooms": N_("Plans for a room"),
}
SIGNPOST_ICONS = "coin_purse", "gift"
"""For the almanac: a reward that only that way gives."""


def reward_words(content: CoopContent, reward: Reward) -> tuple[str, str]:
    """Its name, and a name for `icon_of`."""
    if reward.plan:
        piece = tr(content.shop.buildings[reward.plan].title)
        return tr("Plans: {piece}").format(piece=piece), reward.plan
    if reward.upgrade:
        return tr(content.rules.endless.upgrades[reward.upgrade].title), reward.upgrade
    if reward.prize == "coins":
        return tr("{coins} coins").format(coins=reward.amount), "coin_purse"
    if reward.prize == "snow":
        return tr("{snow} snow").format(snow=reward.amount), "store"
    return tr("Rare gifts"), "gift"


def upgrade_facts(world: CoopWorld, name: str) -> str:
    level, factor = upgrades.level_of(world, name), world.rules.endless.upgrades[name].factor
    return tr("Level {level}: {change} in all").format(
        level=level + 1, change=change(factor ** (level + 1))
    )
