"""Everything that the three stalls sell: its price, its limit and what buying it does."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import cast

from snowcastle.rules.lanes import blows
from snowcastle.rules.lanes.content import Armour, Mittens, TomeEffect
from snowcastle.rules.lanes.match import Match
from snowcastle.rules.lanes.messages import Buy
from snowcastle.rules.refusal import Refusal, refuse


class ShopItem(ABC):
    """One tile of a stall, as it stands for one player at this moment."""

    title: str
    price: int
    owned: int
    """Creeps in the army, the level reached, or how many are carried."""
    most: int | None = None

    def __init__(self, match: Match, order: Buy) -> None:
        self.match, self.content, self.order, self.name = match, match.content, order, order.ware
        self.player = match.state.players[order.seat]
        self.team = match.state.teams[self.player.team]
        self.look_up()

    @abstractmethod
    def look_up(self) -> None:
        """Sets the title, the price, how many are owned and the most that can be."""

    @abstractmethod
    def hand_over(self) -> None: ...

    @abstractmethod
    def fault(self) -> Refusal | None:
        """Why it is not for sale, however much gold the player has."""

    @property
    def sold_out(self) -> bool:
        return self.most is not None and self.owned >= self.most

    @property
    def can_be_aimed(self) -> bool:
        return False


class Recruit(ShopItem):
    def look_up(self) -> None:
        self.row = self.content.creeps[self.name]
        self.title, self.price = self.row.title, self.row.price
        self.owned = self.team.army.get(self.name, 0)
        self.most: int = self.content.rules.most_of_a_kind * self.match.state.team_size

    @property
    def can_be_aimed(self) -> bool:
        return True

    @property
    def is_locked(self) -> bool:
        return round(self.match.state.match_seconds, 3) < self.row.on_sale_from

    @property
    def payback_seconds(self) -> float:
        return self.price / self.row.income * self.content.rules.waves.every_seconds

    def fault(self) -> Refusal | None:
        if self.match.state.warming_up:
            return refuse("not_in_warm_up")
        if self.is_locked:
            return refuse("on_sale_later", seconds=self.row.on_sale_from)
        return refuse("army_full", most=self.most) if self.sold_out else None

    def hand_over(self) -> None:
        self.team.army[self.name] = self.owned + 1
        self.player.stats.creeps_sent += 1


class WeaponSwap(ShopItem):
    def look_up(self) -> None:
        self.row = self.content.items.weapons[self.name]
        self.title, self.price = self.row.title, self.row.price
        self.owned, self.most = int(self.player.kit.weapon == self.name), 1

    def fault(self) -> Refusal | None:
        return refuse("weapon_in_hand") if self.sold_out else None

    def hand_over(self) -> None:
        self.player.kit.weapon = self.name


class Upgrade(ShopItem):
    """Something that is bought level by level."""

    def offer_next(self, levels: Mapping[str, Mittens | Armour], worn: str) -> None:
        names = list(levels)
        self.owned, self.most = names.index(worn), len(names) - 1
        self.level = names[min(self.owned + 1, self.most)]
        """The name of the one on offer."""
        self.title, self.price = levels[self.level].title, levels[self.level].price

    def fault(self) -> Refusal | None:
        return refuse("best_owned") if self.sold_out else None


class NextMittens(Upgrade):
    def look_up(self) -> None:
        self.offer_next(self.content.items.mittens, self.player.kit.mittens)

    def hand_over(self) -> None:
        self.player.kit.mittens = self.level


class NextArmour(Upgrade):
    def look_up(self) -> None:
        self.offer_next(self.content.items.armour, self.player.kit.armour)

    def hand_over(self) -> None:
        self.player.kit.armour = self.level


class RepairPack(ShopItem):
    def look_up(self) -> None:
        self.row = self.content.items.repair_pack
        self.title, self.price = self.row.title, self.row.price
        self.owned = math.ceil(self.team.mending / self.row.health)

    def fault(self) -> Refusal | None:
        hearth = self.team.hearth
        if hearth.health + self.team.mending < hearth.max_health - 0.5:
            return None
        return refuse("repairing" if self.team.mending else "hearth_whole")

    def hand_over(self) -> None:
        self.team.mending += self.row.health


class AmmunitionBox(ShopItem):
    def look_up(self) -> None:
        self.row = self.content.items.ammunition[self.name]
        self.title, self.price = self.row.title, self.row.price
        self.owned, self.most = self.player.kit.ammunition.get(self.name, 0), self.row.most

    def fault(self) -> Refusal | None:
        full = self.owned + self.row.throws > self.row.most
        return refuse("cannot_carry", most=self.row.most) if full else None

    def hand_over(self) -> None:
        self.player.kit.ammunition[self.name] = self.owned + self.row.throws


class FreezeCapsule(ShopItem):
    def look_up(self) -> None:
        self.row = self.content.items.capsule
        self.title, self.price = self.row.title, self.row.price
        self.owned, self.most = self.player.kit.capsules, self.row.most

    def fault(self) -> Refusal | None:
        return refuse("cannot_carry", most=self.row.most) if self.sold_out else None

    def hand_over(self) -> None:
        self.player.kit.capsules += 1


class LandMine(ShopItem):
    def look_up(self) -> None:
        self.row = self.content.items.mine
        self.title, self.price, self.most = self.row.title, self.row.price, self.row.most
        laid = sum(mine.seat == self.player.seat for mine in self.team.mines)
        self.owned = self.player.kit.mines + laid

    def fault(self) -> Refusal | None:
        return refuse("too_many_mines", most=self.row.most) if self.sold_out else None

    def hand_over(self) -> None:
        self.player.kit.mines += 1


class NextTome(ShopItem):
    def look_up(self) -> None:
        tomes, self.tome = self.content.tomes, cast(TomeEffect, self.name)
        self.title = tomes.kinds[self.tome].title
        self.owned, self.most = self.team.tomes.get(self.tome, 0), tomes.levels
        self.price = tomes.price_after(min(self.owned, self.most - 1))

    def fault(self) -> Refusal | None:
        return refuse("tome_read") if self.sold_out else None

    def hand_over(self) -> None:
        self.team.tomes[self.tome] = self.owned + 1


class BlowScroll(ShopItem):
    """It costs the team's charge, and no gold."""

    def look_up(self) -> None:
        self.row = self.content.blows.kinds[self.name]
        self.title, self.price, self.owned = self.row.title, 0, 0

    @property
    def can_be_aimed(self) -> bool:
        return self.row.hits_a_lane

    def fault(self) -> Refusal | None:
        return None if self.team.charge >= 1 else refuse("not_charged")

    def hand_over(self) -> None:
        blows.fire(self.match, self.player, self.name)
