"""Computer players for Tower Defender."""

from snowcastle.bots.defender.novice import Novice
from snowcastle.bots.defender.player import Player
from snowcastle.bots.defender.skilled import Skilled

BOTS: dict[str, type[Player]] = {bot.name: bot for bot in (Player, Novice, Skilled)}
