"""The Lane Wars volume of the almanac, written from the tables."""

import itertools
from collections.abc import Iterator, Mapping

from snowcastle.gui.app import App
from snowcastle.render.sprites import Frame
from snowcastle.rules.arena.content import Weapon
from snowcastle.rules.engine.clock import clock
from snowcastle.rules.lanes.content import TomeEffect
from snowcastle.storage.couple import load_couple
from snowcastle.storage.lanes_content import load_content
from snowcastle.system.input import Action
from snowcastle.ui.almanac.contents import Actor, Chapter, Entry, Volume, change, duration, floating
from snowcastle.ui.arena import almanac as arena
from snowcastle.ui.lanes import how_to_play
from snowcastle.ui.lanes.icons import weapon_icon

_COVER = (44, 84, 164)
_ACTIONS: dict[Action, str] = {
    "throw": arena.THROWING,
    "use": "At the stalls, shop. Anywhere else, lay a land mine.",
    "menu": "In the warm-up, say that you are ready. Later, shop at the stalls.",
    "heart": "Throw a freeze capsule. While shopping, go to the next stall.",
    "slide": "A belly slide, to reach another lane in time.",
}
_FAMILIES = {
    "biter": "A biter. It walks right up to what it attacks, and earns you the most.",
    "spitter": "A spitter. It lobs snowballs from afar, but earns you less.",
}
_TOMES: dict[TomeEffect, str] = {
    "health": "Everyone in your team has more health.",
    "recharge": "Everyone in your team throws more often.",
    "speed": "Everyone in your team runs faster.",
    "damage": "Everyone in your team hits harder.",
    "menace": "The creeps that your team sends are tougher and hit harder. Skulls mark them.",
}


def volume(app: App) -> Volume:
    writer = _Writer(app)
    controls = arena.hero_controls(app, "Walk. Never cross the sentries' line.", _ACTIONS)
    chapters = [
        Chapter("How to play", list(writer.lessons())),
        Chapter("Controls", [controls]),
        Chapter("Creeps", list(writer.enemies())),
        Chapter("Weapons", list(writer.weapons())),
        Chapter("Armour", list(writer.armour())),
        Chapter("Items", list(writer.items())),
        Chapter("Tomes", list(writer.tomes())),
    ]
    return Volume(_COVER, arena.WINTER, chapters)


class _Writer:
    def __init__(self, app: App) -> None:
        self._sprites, self._content = app.sprites, load_content()
        self._looks = [player.look for player in load_couple().players]
        self._models = itertools.cycle(self._looks)

    def lessons(self) -> Iterator[Entry]:
        sprites, rules = self._sprites, self._content.rules
        defend, send, gear_up = how_to_play.lessons(self._content)
        hearth = [Actor(sprites["lanes/hearth.0.0"]), Actor(sprites["lanes/fire.0"], y=-4)]
        figures: dict[str, object] = {"Hearth's health": f"{rules.hearth_health:g} for each player"}
        yield Entry(*defend, self._icon("lanes/flame"), hearth, figures)
        army = [
            arena.enemy(sprites, "snowman", y=-6),
            arena.enemy(sprites, "gingerbread", -22, 4),
            arena.enemy(sprites, "gnome", 20, 6),
        ]
        figures = {"Gold at the start": rules.starting_gold, "Income a wave": rules.base_income}
        yield Entry(*send, self._icon("lanes/income"), army, figures)
        stalls = [
            Actor(sprites[f"lanes/stall.{stall}"], x, -8)
            for stall, x in (("items", -25), ("tomes", 25))
        ]
        shopper = arena.hero(sprites, self._looks[0], "idle", "up")._replace(y=10)
        yield Entry(*gear_up, self._icon("lanes/mittens"), [*stalls, shopper])
        sentry = [
            Actor(sprites["lanes/sentry"], 14),
            arena.hero(sprites, self._looks[1], "idle", x=-14),
        ]
        small_print = "\n\n".join(how_to_play.fine_print(self._content).values())
        yield Entry("Take care", small_print, self._icon("effects/danger"), sentry)

    def enemies(self) -> Iterator[Entry]:
        content = self._content
        for name, item in content.creeps.items():
            payback = item.income and item.price / item.income * content.rules.waves.every_seconds
            figures = {
                "Price": _gold(item.price),
                "Income": f"+{item.income} a wave",
                "Pays back in": payback and clock(payback),
                **arena.enemy_figures(content.arena, name, self._of_a_lane),
                "Its killer gets": f"{item.bounty} gold",
                "On sale after": duration(item.on_sale_from),
            }
            icon, picture = self._icon(f"enemies/{name}.icon"), [arena.enemy(self._sprites, name)]
            yield Entry(item.title, _FAMILIES[item.family], icon, picture, figures)

    def weapons(self) -> Iterator[Entry]:
        tiers = self._content.items.weapons
        for index, tier in enumerate(tiers):
            weapon = self._content.arena.weapons[tier.weapon]
            figures = arena.weapon_figures(weapon, self._of_a_lane)
            figures["Damage a second"] = round(weapon.damage * weapon.balls / weapon.cooldown)
            figures["First you need"] = index > 1 and tiers[index - 1].title
            picture = weapon_icon(self._content, index)
            yield self._item(tier.title, _modifier(weapon), tier.price, picture, figures)

    def armour(self) -> Iterator[Entry]:
        tiers = self._content.items.armour
        for index, tier in enumerate(tiers):
            about = "The warmer you dress, the more blows you can take."
            figures = {
                "Your health": tier.health,
                "First you need": index > 1 and tiers[index - 1].title,
            }
            yield self._item(tier.title, about, tier.price, f"lanes/armour.{index}", figures)

    def items(self) -> Iterator[Entry]:
        items = self._content.items
        pack, capsule, mine = items.repair_pack, items.capsule, items.mine
        about = "Mends your hearth, starting as soon as it is bought."
        figures: dict[str, object] = {
            "Mends": f"{pack.health:g} health",
            "Takes": duration(pack.health / pack.health_a_second),
        }
        yield self._item(pack.title, about, pack.price, "lanes/repair_pack", figures)
        slowing = 1 - self._content.arena.movement.chilled_speed
        for name, box in items.ammunition.items():
            figures = {
                "Throws": box.throws,
                "Damage": change(box.damage),
                "Hits in a row": box.pierce and f"{box.pierce:+}",
                "Slows": box.chill_seconds
                and f"by {slowing:.0%}, for {duration(box.chill_seconds)}",
                "You can carry": f"{box.most} throws",
            }
            about = "Better snowballs for any weapon, until the box is empty."
            yield self._item(box.title, about, box.price, f"lanes/{name}", figures)
        figures = {
            "Freezes for": duration(capsule.freeze_seconds),
            "Then the lane is immune for": duration(capsule.rest_seconds),
            "You can carry": capsule.most,
        }
        about = "Press Heart to throw it. It freezes the creeps in your lane."
        yield self._item(capsule.title, about, capsule.price, "lanes/capsule", figures)
        figures = {
            "Damage": mine.damage,
            "Armed after": duration(mine.arming_seconds),
            "At most, laid or carried": mine.most,
        }
        about = "Press Use to lay it. It blasts the creep that treads on it, and all those near."
        yield self._item(mine.title, about, mine.price, "lanes/mine", figures)

    def tomes(self) -> Iterator[Entry]:
        tomes = self._content.tomes
        for effect, tome in tomes.kinds.items():
            figures = {
                f"Level {level + 1}": f"{change(1 + tome.gain * (level + 1))} for "
                + _gold(tomes.price_after(level))
                for level in range(tomes.levels)
            }
            icon = self._icon(f"lanes/tome.{effect}")
            picture = [Actor(self._sprites["lanes/stall.tomes"]), floating(icon, y=-35)]
            yield Entry(tome.title, _TOMES[effect], icon, picture, figures)

    def _item(
        self, title: str, about: str, price: int, sprite: str, figures: Mapping[str, object]
    ) -> Entry:
        icon = self._icon(sprite)
        picture = arena.hero_showing(self._sprites, next(self._models), icon)
        return Entry(title, about, icon, picture, {"Price": _gold(price), **figures})

    def _icon(self, sprite: str) -> Frame:
        return self._sprites[sprite].frames[0]

    def _of_a_lane(self, pixels: float) -> str:
        return f"{pixels / self._content.strip.hearth.top:.0%} of a lane"


def _modifier(weapon: Weapon) -> str:
    if weapon.splash:
        return "Its snowballs burst, and splash the creeps around."
    if weapon.pierce:
        return "Its shots go through one creep and into the next."
    return "Throws a fan of snowballs." if weapon.balls > 1 else "One snowball at a time."


def _gold(price: int) -> str:
    return f"{price} gold" if price else "Yours from the start"
