"""The bots of Lane Wars."""

from snowcastle.bots import Bot
from snowcastle.bots.lanes.plans import PLANS
from snowcastle.bots.lanes.player import LanesBot
from snowcastle.rules.lanes.game import LanesGame

BOT_NAMES = ("idle", *PLANS)


class IdleBot:
    name = "idle"

    def decide(self) -> list[object]:
        return []


def new_bot(name: str, game: LanesGame, seat: int) -> Bot:
    return IdleBot() if name == IdleBot.name else LanesBot(game, seat, PLANS[name])
