"""Everything that the three stalls sell: its price, its limit, what it does and how it reads."""

import math
from abc import ABC, abstractmethod
from typing import cast

from snowcastle.rules.engine.clock import clock
from snowcastle.rules.lanes import hero_stats
from snowcastle.rules.lanes.content import TomeEffect
from snowcastle.rules.lanes.match import Match
from snowcastle.rules.lanes.state import Player


class ShopItem(ABC):
    """One row of a stall, as it stands for one player at this moment."""

    title: str
    price: int
    owned: int
    most: int | None = None

    def __init__(self, match: Match, player: Player, name: str) -> None:
        self.match, self.content, self.player, self.name = match, match.content, player, name
        self.team = match.state.teams[player.team]
        self.look_up()

    @abstractmethod
    def look_up(self) -> None:
        """Sets the title, the price, how many are owned and the most that can be."""

    @abstractmethod
    def effect(self) -> str:
        """What buying it does, in real numbers."""

    @abstractmethod
    def hand_over(self) -> None: ...

    @abstractmethod
    def fault(self) -> str | None:
        """Why it is not for sale, whatever is in the purse."""

    @property
    def sold_out(self) -> bool:
        return self.most is not None and self.owned >= self.most

    def change(self, what: str, now: float, after: float, unit: str = "") -> str:
        if self.sold_out:
            return f"{what} {now:.0f}{unit}"
        return f"{what} {now:.0f}{unit} > {after:.0f}{unit}"


class Recruit(ShopItem):
    def look_up(self) -> None:
        self.row = self.content.creeps[self.name]
        self.title, self.price = self.row.title, self.row.price
        self.owned = self.team.army.get(self.name, 0)
        self.most = self.content.rules.most_of_a_kind * self.match.state.team_size

    def effect(self) -> str:
        kind = self.content.arena.enemies[self.name]
        might = self.match.tome_factor(self.team, "menace")
        damage = kind.damage * might / (kind.wind_up + kind.recovery)
        verb = "lobs" if "ranged" in kind.traits else "bites"
        return f"{kind.health * might:.0f} health, {verb} {damage:.0f}/s"

    def fault(self) -> str | None:
        state = self.match.state
        if state.warming_up:
            return "On sale once the match starts."
        if round(state.match_seconds, 3) < self.row.on_sale_from:
            return f"On sale from {clock(self.row.on_sale_from)}."
        return f"An army holds {self.most} of a kind." if self.sold_out else None

    def hand_over(self) -> None:
        self.team.army[self.name] = self.owned + 1
        self.player.stats.creeps_sent += 1


class NextWeapon(ShopItem):
    def look_up(self) -> None:
        tiers = self.content.items.weapons
        self.owned, self.most = self.player.kit.weapon, len(tiers) - 1
        self.tier = min(self.owned + 1, self.most)
        self.title, self.price = tiers[self.tier].title, tiers[self.tier].price

    def effect(self) -> str:
        weapon = self.content.arena.weapons[self.content.items.weapons[self.tier].weapon]
        now, after = (
            hero_stats.firepower(self.match, self.player, tier) for tier in (None, self.tier)
        )
        modifier = ", splashes" if weapon.splash else ", pierces" if weapon.pierce else ""
        return self.change("Damage", now, after, "/s") + modifier

    def fault(self) -> str | None:
        return "You have the best weapon." if self.sold_out else None

    def hand_over(self) -> None:
        self.player.kit.weapon = self.tier


class NextArmour(ShopItem):
    def look_up(self) -> None:
        tiers = self.content.items.armour
        self.owned, self.most = self.player.kit.armour, len(tiers) - 1
        self.row = tiers[min(self.owned + 1, self.most)]
        self.title, self.price = self.row.title, self.row.price

    def effect(self) -> str:
        after = self.row.health * self.match.tome_factor(self.team, "health")
        return self.change("Health", self.match.state.hero(self.player).max_health, after)

    def fault(self) -> str | None:
        return "You have the best armour." if self.sold_out else None

    def hand_over(self) -> None:
        self.player.kit.armour += 1


class RepairPack(ShopItem):
    def look_up(self) -> None:
        self.row = self.content.items.repair_pack
        self.title, self.price = self.row.title, self.row.price
        self.owned = math.ceil(self.team.mending / self.row.health)

    def effect(self) -> str:
        seconds = self.row.health / self.row.health_a_second
        return f"Hearth +{self.row.health:.0f} over {seconds:g} s"

    def fault(self) -> str | None:
        hearth = self.team.hearth
        if hearth.health + self.team.mending < hearth.max_health - 0.5:
            return None
        return "Repairs are under way." if self.team.mending else "The hearth needs no repair."

    def hand_over(self) -> None:
        self.team.mending += self.row.health


class AmmunitionBox(ShopItem):
    def look_up(self) -> None:
        self.row = self.content.items.ammunition[self.name]
        self.title, self.price = self.row.title, self.row.price
        self.owned, self.most = self.player.kit.ammunition.get(self.name, 0), self.row.most

    def effect(self) -> str:
        row = self.row
        slowing = 1 - self.content.arena.movement.chilled_speed
        modifiers = {
            f"+{row.damage - 1:.0%} damage": row.damage != 1,
            "pierce": row.pierce,
            f"slow {slowing:.0%} for {row.chill_seconds:g} s": row.chill_seconds,
        }
        return f"{row.throws} throws: " + ", ".join(text for text, has in modifiers.items() if has)

    def fault(self) -> str | None:
        full = self.owned + self.row.throws > self.row.most
        return f"You can carry {self.most} at most." if full else None

    def hand_over(self) -> None:
        self.player.kit.ammunition[self.name] = self.owned + self.row.throws


class FreezeCapsule(ShopItem):
    def look_up(self) -> None:
        self.row = self.content.items.capsule
        self.title, self.price = self.row.title, self.row.price
        self.owned, self.most = self.player.kit.capsules, self.row.most

    def effect(self) -> str:
        return f"Freezes your lane for {self.row.freeze_seconds:g} s"

    def fault(self) -> str | None:
        return f"You can carry {self.most} at most." if self.sold_out else None

    def hand_over(self) -> None:
        self.player.kit.capsules += 1


class LandMine(ShopItem):
    def look_up(self) -> None:
        self.row = self.content.items.mine
        self.title, self.price, self.most = self.row.title, self.row.price, self.row.most
        laid = sum(mine.seat == self.player.seat for mine in self.team.mines)
        self.owned = self.player.kit.mines + laid

    def effect(self) -> str:
        return f"{self.row.damage:.0f} damage to all near it"

    def fault(self) -> str | None:
        return f"{self.most} mines at most, laid or carried." if self.sold_out else None

    def hand_over(self) -> None:
        self.player.kit.mines += 1


class NextTome(ShopItem):
    def look_up(self) -> None:
        tomes, self.tome = self.content.tomes, cast(TomeEffect, self.name)
        self.title = tomes.kinds[self.tome].title
        self.owned, self.most = self.team.tomes.get(self.tome, 0), tomes.levels
        self.price = tomes.price_after(min(self.owned, self.most - 1))

    def effect(self) -> str:
        now, after = (self.match.tome_factor(self.team, self.tome, ahead) for ahead in (0, 1))
        hero = self.match.state.hero(self.player)
        if self.tome == "health":
            return self.change("Team health", hero.max_health, hero.max_health * after / now)
        if self.tome == "damage":
            firepower = hero_stats.firepower(self.match, self.player)
            return self.change("Team damage", firepower, firepower * after / now, "/s")
        what = {"recharge": "Team throw rate", "speed": "Team speed", "menace": "Your creeps"}
        return self.change(what[self.tome], now * 100, after * 100, "%")

    def fault(self) -> str | None:
        return "Your team has read it all." if self.sold_out else None

    def hand_over(self) -> None:
        self.team.tomes[self.tome] = self.owned + 1
