"""A bot's attack: which creeps it buys, where it aims them, and when it fires a blow."""

from snowcastle.bots.lanes.plans import Plan
from snowcastle.rules.lanes import blows, forecast, market, queries
from snowcastle.rules.lanes.content import BlowEffect, CreepOffer
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.messages import Aim, Buy
from snowcastle.rules.lanes.shop_items import Recruit, ShopItem
from snowcastle.rules.lanes.state import Team

_SECONDS_BETWEEN_LOOKS = 1.4
_MEMORY = 0.95
"""How much of its idea of where the rival stands outlasts each look."""
_FAVOURS_A_SIDE = 55.0
_MOST_IN_A_LANE = 0.7
_HANGS_BACK = 20.0
"""Behind the end of the lanes."""
_LONG_REACH, _OUTRANGING_WORTH = 80.0, 1.5
_INCOME_WEIGHT = 4.0
"""While investing, income counts as this power, and harm done to the rival as the first."""


class Sender:
    def __init__(self, game: LanesGame, seat: int, plan: Plan) -> None:
        self._game, self._plan, self._player = game, plan, game.state.players[seat]
        self._rival_x, self._rival_y = 0.0, game.content.strip.front_line
        """Where the leading rival's heroes have stood lately, while they had enemies to fight."""
        self._looked_at = 0.0
        self._heavy_side = seat // 2 % 2

    @property
    def _team(self) -> Team:
        return self._game.state.teams[self._player.team]

    @property
    def _rival(self) -> Team:
        return blows.target_of(self._game, self._team)

    def watch_rival(self) -> None:
        arena, now = self._rival.arena, self._game.state.now
        if now < self._looked_at + _SECONDS_BETWEEN_LOOKS:
            return
        self._looked_at = now
        for hero in arena.heroes.values() if arena.enemies else ():
            self._rival_x += (hero.x - self._rival_x) * (1 - _MEMORY)
            self._rival_y += (hero.y - self._rival_y) * (1 - _MEMORY)

    def blow(self) -> Buy | None:
        """Once the rival has a wave to deal with."""
        game, rival = self._game, self._rival
        blow_kinds = game.content.blows.kinds
        if self._team.charge < 1 or not (rival.arena.enemies or queries.next_wave_in(game) < 2):
            return None
        effects: tuple[BlowEffect, ...] = ("ice", "storm", "volley")
        wanted = effects[self._player.stats.blows % len(effects)]
        if self._plan.answers and self._rival_hangs_back():
            wanted = "storm"
        name = next((name for name, blow in blow_kinds.items() if blow.effect == wanted), None)
        return Buy(self._player.seat, "tomes", name or next(iter(blow_kinds)))

    def recruit(self) -> ShopItem | None:
        """The best that it can pay for, unless a much better one is worth saving up for."""
        game, seat = self._game, self._player.seat
        investing, worth = game.wave < self._plan.invests_until, dict[ShopItem, float]()
        for item in market.offers(game, seat, "creeps"):
            if not isinstance(item, Recruit) or item.fault():
                continue
            if self._plan.sends_biters or item.row.family != "biter":
                worth[item] = self._harm(item.row) / item.price
                if investing:
                    worth[item] *= (item.row.income / item.price) ** _INCOME_WEIGHT
        menace = market.item_of(game, Buy(seat, "tomes", "menace"))
        if not investing and not menace.fault():
            creeps = game.content.creeps
            army = sum(self._harm(creeps[kind]) * count for kind, count in self._team.army.items())
            worth[menace] = army * game.content.tomes.kinds["menace"].gain / menace.price
        best = max(worth.values(), default=0)
        good = [
            item for item in worth if item.price <= self._player.gold and worth[item] > best / 3
        ]
        return max(good, key=worth.__getitem__, default=None)

    def aim(self) -> Aim | None:
        """Its heaviest kind takes the outer lane where the rival is not. The rest even it out.

        A defender then runs from side to side, and the gold melts behind them.
        """
        team = self._team
        mates = self._game.state.members(team)
        is_leader = not any(mate.person or mate.seat < self._player.seat for mate in mates)
        if not self._plan.aims or not is_leader:
            return None
        if abs(self._rival_x) > _FAVOURS_A_SIDE:
            self._heavy_side = self._rival_x < 0
        for kind, lane in self._split().items():
            if team.aims.get(kind) != lane:
                return Aim(self._player.seat, kind, lane)
        return None

    def _split(self) -> dict[str, int | None]:
        """A kind that is most of the army stays spread: in one lane it would be easy to meet."""
        creeps, last = self._game.content.creeps, len(self._game.content.strip.lanes) - 1
        healths = {kind: creeps[kind].health * count for kind, count in self._team.army.items()}
        outer = (last, 0) if self._heavy_side else (0, last)
        loads = dict.fromkeys((*outer, *range(1, last)), 0.0)
        lanes: dict[str, int | None] = dict.fromkeys(healths)
        for kind in sorted(healths, key=healths.__getitem__, reverse=True):
            if healths[kind] < sum(healths.values()) * _MOST_IN_A_LANE:
                lanes[kind] = lane = min(loads, key=loads.__getitem__)
                loads[lane] += healths[kind]
        return lanes

    def _rival_hangs_back(self) -> bool:
        return self._rival_y > self._game.content.strip.yard_line + _HANGS_BACK

    def _harm(self, creep: CreepOffer) -> float:
        if not self._plan.answers:
            return creep.health * creep.effort
        rivals = self._game.state.members(self._rival)
        # Rivals change weapons, so the one in hand counts for only half.
        efforts = [creep.effort + forecast.effort(creep, each.kit.weapon) for each in rivals]
        outranges = self._rival_hangs_back() and creep.reach >= _LONG_REACH
        return (
            creep.health * sum(efforts) / len(efforts) / 2 * (_OUTRANGING_WORTH if outranges else 1)
        )
