"""The floor of every measurement: it starts the first wave, and then does nothing."""

from snowcastle.bots.coop.base import CoopBot, Intent


class IdleBot(CoopBot):
    name = "idle"
    think_ticks = 32

    def think(self) -> Intent:
        schedule = self.game.state.schedule
        self.holds_heart = schedule.in_grace and schedule.grace_left is None
        return Intent()
