"""What a skilled bot does between Endless's waves: picks a signpost, and spends what is left."""

from snowcastle.bots.coop.base import CoopBot, Intent
from snowcastle.rules.coop.endless import choices, upgrades
from snowcastle.rules.coop.messages import Buy

_CONFIDENT_SECONDS = 40.0


def choose_wave(bot: CoopBot) -> Intent | None:
    """The first seat takes the harder wave for a tower's plans, or after an easy one."""
    state, rules = bot.game.state, bot.game.rules.endless
    if bot.seat or not state.endless.choices or state.endless.chosen or not state.towers:
        return None
    easy = bot.game.keep.hit_at < state.cleared_at - _CONFIDENT_SECONDS
    if not easy and state.endless.choices[1].reward.prize != "towers":
        return None
    return Intent(rules.signposts[1].at, within=rules.signpost_reach - 4, use=choices.ACTION)


def buy_upgrade(bot: CoopBot) -> Intent | None:
    """The cheapest, which keeps them level."""
    game = bot.game
    prices = {
        name: each.coins
        for name, each in upgrades.for_sale(game).items()
        if game.state.towers or each.stat != "tower_damage"
    }
    name = min(prices, key=prices.__getitem__, default=None)
    if name is None or game.refusal(Buy(bot.seat, name)):
        return None
    return Intent(command=Buy(bot.seat, name))
