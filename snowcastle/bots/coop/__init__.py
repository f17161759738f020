"""Co-op's bots. They go by what is on the screen, and send the same commands as people."""

from snowcastle.bots import Bot
from snowcastle.bots.coop.beginner import BeginnerBot
from snowcastle.bots.coop.handicapped import NoBuildBot, StatueBot
from snowcastle.bots.coop.idle import IdleBot
from snowcastle.bots.coop.novice import NoviceBot
from snowcastle.bots.coop.skilled import PartnerBot, SkilledBot
from snowcastle.rules.coop.game import CoopGame

PARTNER = PartnerBot.name
"""The bot for a person who plays alone."""

_BOTS = {
    kind.name: kind
    for kind in (IdleBot, BeginnerBot, NoviceBot, SkilledBot, PartnerBot, NoBuildBot, StatueBot)
}
BOT_NAMES = tuple(_BOTS)


def new_bot(name: str, game: CoopGame, seat: int) -> Bot:
    """It can take the seat at any moment of a run."""
    return _BOTS[name](game, seat)
