"""The bots that play well: one that runs the castle, and one that keeps a person company."""

from snowcastle.bots.coop import endless, shopping
from snowcastle.bots.coop.base import CoopBot, Intent
from snowcastle.bots.coop.gift_choice import best_gift
from snowcastle.bots.coop.tactics import Tactics
from snowcastle.rules.coop.game import CoopGame
from snowcastle.rules.coop.messages import GiveGift

_LONGEST_OPENING = 60.0
_AMMUNITION = 30
"""Snow that it likes to have in the store when a wave begins."""
_PLENTY_OF_SNOW = 200


class SkilledBot(CoopBot):
    name = "skilled"
    plan = "skilled"
    think_ticks = 16

    def __init__(self, game: CoopGame, seat: int, plan: str | None = None) -> None:
        super().__init__(game, seat)
        self.shopper = shopping.Shopper(self, plan or self.plan)
        self._grace_began_at = game.seconds

    def think(self) -> Intent:
        if choices := self.player.gift_choices:
            return Intent(command=GiveGift(self.seat, best_gift(self.game, self.seat, choices)))
        if self.game.in_grace:
            return self.prepare()
        self._grace_began_at = self.game.seconds
        tactics = Tactics(self)
        self.holds_heart = self.game.state.love >= 1 and (
            self.partner.input.heart or tactics.wants_heartburst()
        )
        return self.fight(tactics)

    def fight(self, tactics: Tactics) -> Intent:
        return tactics.choose()

    def prepare(self) -> Intent:
        intent = endless.choose_wave(self) or shopping.mend(self) or self.shopper.next_step()
        intent = intent or endless.buy_upgrade(self)
        low = self.hero.snow < self.hero.max_snow or self.game.state.snow < _AMMUNITION
        intent = intent or (shopping.dig(self) if low else self.take_position())
        dawdling = self.game.seconds > self._grace_began_at + _LONGEST_OPENING
        self.holds_heart = intent is None or dawdling
        return intent or Intent()

    def take_position(self) -> Intent | None:
        """What is left to do before it calls the wave."""
        return None


class PartnerBot(SkilledBot):
    """Fights as the skilled bot does, but leaves the coins and the pace to its person."""

    name = "partner"

    def think(self) -> Intent:
        giant, partner = self.game.state.giant, self.partner
        intent = super().think()
        if giant and partner.chore == "push" and self.hero.distance_to(giant) < 160:
            push = partner.input.move_x, partner.input.move_y
            behind = giant.x - push[0] * (giant.radius + 7), giant.y - push[1] * (giant.radius + 7)
            return Intent(behind, within=14, stick=push)
        return intent

    def prepare(self) -> Intent:
        self.holds_heart = self.partner.input.heart
        if intent := shopping.mend(self):
            return intent
        if self.hero.snow < self.hero.max_snow or self.game.state.snow < _PLENTY_OF_SNOW:
            return shopping.dig(self)
        return Intent(self.partner, within=50)
