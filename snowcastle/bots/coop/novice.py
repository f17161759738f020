"""Someone new to games: reacts late, wanders, wastes snow and buys on a whim."""

from snowcastle.bots.coop import threats
from snowcastle.bots.coop.base import CoopBot, Intent
from snowcastle.rules.arena.state import Enemy
from snowcastle.rules.arena.terrain import Cell, cell_at
from snowcastle.rules.coop import queries
from snowcastle.rules.coop.game import CoopGame
from snowcastle.rules.coop.messages import Build, GiveGift, RepairAll
from snowcastle.rules.coop.offers import offers, upgrade_offers

_WANDER_CHANCE = 0.15
_NOTICE = 90.0
_WHIMS_A_GRACE = 3
_WAVES_OF_THE_GHOST = 10


class NoviceBot(CoopBot):
    name = "novice"
    think_ticks = 48

    def __init__(self, game: CoopGame, seat: int) -> None:
        super().__init__(game, seat)
        self._whims = _WHIMS_A_GRACE
        self._daydreams = 0
        self._gates: list[Cell] = []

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
        if self._gates:
            return Intent(command=Build(self.seat, game.content.bots.gate, self._gates.pop()))
        if game.state.rubble and not game.refusal(RepairAll(self.seat)):
            return Intent(command=RepairAll(self.seat))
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
        if not game.layout.courtyards and (walls := self._first_courtyard()):
            return walls
        rows = [row for row in offers(game, self.seat) if row.section not in ("undo", "walls")]
        for tower_id in game.state.towers:
            rows += upgrade_offers(game, self.seat, game.state.arena.structures[tower_id])
        if not (rows := [row for row in rows if row.refusal is None]):
            return Intent()
        row = dice.pick(rows)
        return Intent(command=row.command or self._somewhere_near(row.name))

    def _first_courtyard(self) -> Intent | None:
        """The one rectangle that the first level teaches, whatever the ground makes of it."""
        game, plans = self.game, self.game.content.bots
        walls = Build(self.seat, plans.wall, *plans.courtyards[0].corners)
        if game.refusal(walls) is None:
            self._gates = list(plans.courtyards[0].gates[:3])
            return Intent(command=walls)
        return None

    def _somewhere_near(self, name: str) -> Build:
        """It waves the ghost about until it turns green."""
        hero, dice = self.hero, self.dice
        cells = (
            cell_at(hero.x + dice.between(-90, 90), hero.y + dice.between(-70, 70))
            for _ in range(_WAVES_OF_THE_GHOST)
        )
        builds = [Build(self.seat, name, cell) for cell in cells]
        return next((each for each in builds if not self.game.refusal(each)), builds[0])

    def _help_out(self) -> Intent | None:
        """Does what the screen shouts about, and the chores that happen to be close."""
        game, hero, partner = self.game, self.hero, self.partner
        if rescue := game.state.rescue:
            if rescue.carrier == self.seat:
                return Intent(game.keep)
            return Intent((rescue.x, rescue.y), within=8, throw=True)
        if not partner.standing:
            return Intent(partner, within=24, use="thaw")
        if task := threats.boss_task(self):
            return task
        close = hero.distance_to(partner) < _NOTICE
        if close and hero.health < hero.max_health / 2 and self.dice.chance(0.3):
            return Intent(partner, within=26, hug=True)
        for piece in game.layout.wrappable:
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
        if self.player.task not in (None, "dig") and hero.chore:
            return self.intent
        if prompt and prompt.action not in ("dig", "repair") and dice.chance(0.6):
            return Intent(use=prompt.action)
        return Intent(nearest, within=70, throw=hero.distance_to(nearest) < 220)
