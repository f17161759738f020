"""How a skilled player spends a grace period: down a list of wishes, digging when they must."""

from collections import Counter
from collections.abc import Iterable

from snowcastle.bots.coop import walls
from snowcastle.bots.coop.base import CoopBot, Intent
from snowcastle.rules.arena.terrain import Cell
from snowcastle.rules.coop import economy, shop
from snowcastle.rules.coop.bot_plans import BRANCH, CLOCKWORK, COURTYARD, SHOVEL, CourtyardPlan
from snowcastle.rules.coop.castle import placing, repairs, sites
from snowcastle.rules.coop.messages import Build, Buy, Command, RepairAll, UpgradeTower
from snowcastle.rules.coop.towers import firing


class Shopper:
    def __init__(self, bot: CoopBot, plan: str) -> None:
        self._bot, self._game, self._seat = bot, bot.game, bot.seat
        self._plans = plans = bot.game.content.bots
        self._plan = plans.plans[plan]
        self.wishes = plans.wishes(plan)
        if bot.game.state.level.sight is not None and COURTYARD in self.wishes:
            self.wishes[2:2] = plans.at_night
        self._finished: dict[int, object] = {}
        """For each courtyard, the layout in which it was last seen to need nothing."""

    def next_step(self) -> Intent | None:
        return self._meet_wishes() or self._grow_keep()

    def _meet_wishes(self) -> Intent | None:
        """Works on the first wish that is not met yet, or saves up for it."""
        asked: Counter[str] = Counter()
        for wish in self.wishes:
            asked[wish] += 1
            if command := self._command_for(wish, asked[wish]):
                refusal = self._game.refusal(command)
                if refusal is None:
                    return Intent(command=command)
                if refusal.code == "snow":
                    return dig(self._bot)
                if refusal.code == "coins":
                    return None
        return None

    def _grow_keep(self) -> Intent | None:
        stage = shop.next_stage(self._game)
        if stage is None or max(1, stage.after_wave) > self._game.wave:
            return None
        return once_dug(self._bot, stage.snow, Buy(self._seat, "keep"))

    def _command_for(self, wish: str, count: int) -> Command | None:
        game, towers = self._game, self._game.state.towers
        if wish == COURTYARD:
            return self._close(count - 1)
        if wish == CLOCKWORK:
            plain = [key for key, tower in towers.items() if not tower.automatic]
            wanted = plain and len(towers) - len(plain) < count
            return UpgradeTower(self._seat, plain[0]) if wanted else None
        if wish == BRANCH:
            return self._branch(count)
        if wish == SHOVEL:
            return Buy(self._seat, wish) if game.shovel_rank(self._seat) < count else None
        if wish not in game.content.shop.buildings:
            return Buy(self._seat, wish)
        if game.is_offered(wish) and placing.count_of(game, wish) < count:
            return self._place(wish)
        return None

    def _branch(self, count: int) -> Command | None:
        state = self._game.state
        if sum(tower.branch is not None for tower in state.towers.values()) >= count:
            return None
        for key, tower in state.towers.items():
            names = list(firing.kind_of(self._game, state.arena.structures[key]).branches)
            if tower.automatic and not tower.branch and names:
                liked = [name for name in names if name in self._plans.favourite_branches]
                return UpgradeTower(self._seat, key, (liked or names)[0])
        return None

    def _close(self, index: int) -> Command | None:
        game, plans = self._game, self._plans
        plan = plans.courtyards[index]
        if self._finished.get(index) is game.layout or not walls.fits(game, plan):
            return None
        (left, top), (right, bottom) = plan.corners
        gaps = [(left, 0), (right, 0), (0, top), (0, bottom)] if self._plan.open_gates else []
        if missing := walls.missing_walls(game, plan, gaps):
            return Build(self._seat, plans.wall, *walls.first_line(missing))
        for cell in () if gaps else plan.gates:
            if (piece := game.building_at(cell)) and piece.kind == plans.wall:
                return Build(self._seat, plans.gate, cell)
        self._finished[index] = game.layout
        return None

    def _place(self, name: str) -> Command | None:
        game, kind = self._game, self._game.content.shop.buildings[name]
        yards = self._plans.courtyards[: max(1, self.wishes.count(COURTYARD))]
        if kind.room:
            cells = [*(cell for yard in yards for cell in yard.rooms)]
        elif kind.blocks == "none":
            cells = [*(self._plan.trap_sites or self._plans.trap_sites)]
        else:
            cells = self._tower_sites(yards)[:: 1 if kind.tower else -1]
        cell = self._first_free(name, cells)
        if cell is None:
            return None
        perch = Build(self._seat, self._plans.perch, cell)
        affordable = placing.price_of(game, name) <= game.state.coins
        if kind.tower and affordable and ((no := game.refusal(perch)) is None or no.code == "snow"):
            return perch
        return Build(self._seat, name, cell)

    def _tower_sites(self, yards: Iterable[CourtyardPlan]) -> list[Cell]:
        """Those of a courtyard that is not built yet would stand alone in the open."""
        first, *others = yards
        outer = [cell for yard in others for cell in yard.towers if cell in self._game.layout.walls]
        return [*first.towers[:4], *outer, *first.towers[4:]]

    def _first_free(self, name: str, cells: Iterable[Cell]) -> Cell | None:
        return next((cell for cell in cells if not sites.refusal(self._game, name, cell)), None)


def mend(bot: CoopBot) -> Intent | None:
    game = bot.game
    if cost := repairs.repair_cost(game):
        return once_dug(bot, cost, RepairAll(bot.seat))
    wrapped = [piece for piece in game.buildings() if piece.wrapped]
    if piece := min(wrapped, key=bot.hero.distance_to, default=None):
        return Intent(piece, use="unwrap")
    return None


def dig(bot: CoopBot) -> Intent:
    if bot.game.keep.gap_to(bot.hero) > 150:
        return Intent(bot.game.keep, within=100)
    return Intent(use="dig")


def once_dug(bot: CoopBot, snow: int, command: Command) -> Intent:
    enough = economy.snow_at_hand(bot.game, bot.seat) >= snow
    return Intent(command=command) if enough else dig(bot)
