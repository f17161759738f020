"""Someone new to games: reacts late, wanders, wastes snow and buys on a whim."""

from snowcastle.bots.coop.base import CoopBot, Intent
from snowcastle.rules.arena.state import Enemy
from snowcastle.rules.arena.terrain import cell_at
from snowcastle.rules.coop import queries
from snowcastle.rules.coop.game import CoopGame
from snowcastle.rules.coop.messages import Build, GiveGift
from snowcastle.rules.coop.offers import offers

_WANDER_CHANCE = 0.15
_NOTICE = 90.0
_WHIMS_A_GRACE = 3


class NoviceBot(CoopBot):
    name = "novice"
    think_ticks = 48

    def __init__(self, game: CoopGame, seat: int) -> None:
        super().__init__(game, seat)
        self._whims = _WHIMS_A_GRACE
        self._daydreams = 0

    def think(self) -> Intent:
        game, dice = self.game, self.dice
        if self._daydreams:
            self._daydreams -= 1
            return self.intent
        if game.in_grace:
            return self._potter()
        self._whims = _WHIMS_A_GRACE
        tempted = self.holds_heart or self.partner.input.heart or dice.chance(0.1)
        self.holds_heart = game.state.love >= 1 and tempted
        if self.player.riding is None and dice.chance(_WANDER_CHANCE):
            return self._wander()
        return self._help_out() or self._fight(self.enemies_on_screen())

    def _wander(self) -> Intent:
        self._daydreams = self.dice.whole(0, 2)
        spot = self.hero.x + self.dice.between(-90, 90), self.hero.y + self.dice.between(-90, 90)
        return Intent(self.game.arena.terrain.field.nearest(*spot))

    def _potter(self) -> Intent:
        game, dice, hero = self.game, self.dice, self.hero
        self.holds_heart = False
        if self.player.gift_choices:
            return Intent(command=GiveGift(self.seat, dice.pick(self.player.gift_choices)))
        if hero.snow < hero.max_snow and dice.chance(0.8):
            return Intent(use="dig")
        if not self._whims:
            self.holds_heart = True
            return Intent()
        if not queries.grounds(game).contains(hero.x, hero.y):
            return Intent(game.keep, within=40)
        if dice.chance(0.5):
            return self._wander()
        self._whims -= 1
        rows = [row for row in offers(game, self.seat) if row.section != "undo"]
        if not (rows := [row for row in rows if row.refusal is None]):
            return Intent()
        row = dice.pick(rows)
        beside = cell_at(hero.x + dice.pick((-30, 30)), hero.y + dice.between(-30, 30))
        return Intent(command=row.command or Build(self.seat, row.name, beside))

    def _help_out(self) -> Intent | None:
        """Does what the screen shouts about, and the chores that happen to be close."""
        game, hero, partner = self.game, self.hero, self.partner
        if rescue := game.state.rescue:
            if rescue.carrier == self.seat:
                return Intent(game.keep)
            return Intent((rescue.x, rescue.y), within=8, throw=True)
        if not partner.standing:
            return Intent(partner, within=24, use="thaw")
        close = hero.distance_to(partner) < _NOTICE
        if close and hero.health < hero.max_health / 2 and self.dice.chance(0.3):
            return Intent(partner, within=26, hug=True)
        for piece in game.buildings():
            if piece.wrapped and piece.gap_to(hero) < _NOTICE / 2:
                return Intent(piece, use="unwrap")
        return None

    def _fight(self, enemies: list[Enemy]) -> Intent:
        game, hero, dice = self.game, self.hero, self.dice
        nearest = min(enemies, key=hero.distance_to, default=None)
        if self.player.riding is not None:
            busy = nearest is not None and hero.distance_to(nearest) < 240
            stays = dice.chance(0.97 if busy else 0.7)
            return Intent(use="mount", throw=True) if stays else Intent()
        digging_on = self.intent.use == "dig" and hero.snow < hero.max_snow / 2
        if digging_on or (hero.snow == 0 and dice.chance(0.3)):
            return Intent(use="dig")
        if nearest is None:
            return Intent(game.keep, within=80)
        prompt = queries.use_option(game, self.seat)
        if prompt and prompt.action in ("mount", "load", "pull_up") and dice.chance(0.6):
            return Intent(use=prompt.action)
        return Intent(nearest, within=70, throw=hero.distance_to(nearest) < 220)
