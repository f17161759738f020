"""The co-op volume of the almanac, written from the tables."""

from collections.abc import Iterator, Mapping

from snowcastle.gui.app import App
from snowcastle.render import colours
from snowcastle.render.sprites import Animation, Frame
from snowcastle.rules.arena.terrain import CELL
from snowcastle.rules.coop.cannons import AUTOMATIC, HEART_SHELL, MOUNTED
from snowcastle.rules.coop.content import BuildingKind, PetKind, ShopItem
from snowcastle.storage.coop_content import load_content
from snowcastle.storage.couple import load_couple
from snowcastle.system.input import Action
from snowcastle.ui.almanac.contents import (
    Actor,
    Chapter,
    Entry,
    Volume,
    change,
    duration,
    floating,
    frame_table,
    number,
)
from snowcastle.ui.arena import almanac as arena
from snowcastle.ui.arena.hero_sprites import dig_pose
from snowcastle.ui.coop.castle import KEEP_FOOT, POOKIE_AT
from snowcastle.ui.coop.icons import icon_of, shovel_name
from snowcastle.ui.coop.item_stats import perk_figures, squares
from snowcastle.ui.coop.play.companions import ON_A_THIEF

_ACTIONS: dict[Action, str] = {
    "throw": arena.THROWING,
    "use": "Whatever the prompt says: dig, thaw, unwrap, repair, mount.",
    "menu": "Your own menu: build, buy and swap weapons.",
    "heart": "A hug, or from afar a toss of snow. Both hold it to start a wave.",
    "slide": "A belly slide, for getting there first.",
}


def volume(app: App) -> Volume:
    writer = _Writer(app)
    controls = arena.hero_controls(app, "Walk. Stay close to each other.", _ACTIONS)
    chapters = [
        Chapter("How to play", [*writer.lessons(), writer.giant_snowball(), writer.rescue()]),
        Chapter("Controls", [controls]),
        Chapter("Enemies", list(writer.enemies())),
        Chapter("Buildings", list(writer.buildings())),
        Chapter("The keep", list(writer.keeps())),
        Chapter("Weapons", [*writer.weapons(), *writer.shovels()]),
        Chapter("Pets", list(writer.pets())),
        Chapter("Gifts", list(writer.gifts())),
    ]
    return Volume(colours.BERRY, arena.WINTER, chapters)


class _Writer:
    def __init__(self, app: App) -> None:
        couple = load_couple()
        self._sprites, self._content = app.sprites, load_content()
        self._looks = [player.look for player in couple.players]
        self._pookie = f"friends/pookie.{couple.pookie_colour}"

    def lessons(self) -> Iterator[Entry]:
        sprites, rules, (one, other) = self._sprites, self._content.rules, self._looks
        together, health = rules.together, self._content.arena.heroes.health
        yield Entry(
            "Save the Pookie",
            "Snowmen, gnomes and worse are marching on the keep where your Pookie lives. "
            "Beat every wave together, and do not let the keep fall.",
            sprites[f"{self._pookie}.icon"].frames[0],
            [
                arena.hero(sprites, one, "wave", "down", -24),
                arena.hero(sprites, other, "cheer", "down", 24),
                Actor(sprites[f"{self._pookie}.cheer"], 0, 6, shadow=10),
            ],
            {"Your health": f"{health:g}, or {health / rules.heart:g} hearts"},
            "A lost wave can always be tried again.",
        )
        yield Entry(
            "Dig and build",
            "Between waves, dig snow. It makes snowballs, walls and a bigger keep. "
            "Coins from enemies buy cannons, traps, weapons and pets.",
            self._icon("shovel"),
            [Actor(sprites["castle/turret_0"], 18, -8), arena.hero(sprites, other, "dig", x=-18)],
            {
                "Snow in a patch": rules.work.snow_per_patch,
                "Repairs": f"{number(rules.work.health_per_snow)} health for 1 snow",
            },
        )
        yield Entry(
            "Take turns",
            "Your snowball frosts an enemy in your colour. "
            "When your partner hits it next, the frost shatters.",
            self._icon("frost.0"),
            [
                arena.enemy(sprites, "snowman", y=-4),
                arena.hero_shooting(sprites, one, "hand", -38),
                arena.hero_shooting(sprites, other, "hand", 38)._replace(flip=True),
            ],
            {
                "Frost lasts": duration(together.frost_seconds),
                "A shatter": f"{number(together.shatter_multiplier)} × the damage",
            },
        )
        yield Entry(
            "Stay warm",
            "Hug to heal, and thaw a partner who is frozen. All that you do together fills the "
            "love meter. When it is full, both hold Heart for a Heartburst.",
            self._icon("heart"),
            [
                arena.hero(sprites, one, "hug", x=-9),
                arena.hero(sprites, other, "hug", x=9, flip=True),
                floating(self._icon("heart_big"), y=-35),
            ],
            {
                "A hug heals": f"{together.hug_healing:g}, every {duration(together.hug_cooldown)}",
                "Thawing a partner": duration(rules.work.thaw_seconds),
                "Thawing alone": duration(rules.work.self_thaw_seconds),
                "A Heartburst": f"{together.burst_damage:g} damage to every enemy",
            },
        )

    def giant_snowball(self) -> Entry:
        sprites, rolling = self._sprites, self._content.rules.rolling
        ball = sprites["effects/giant_snowball.16"]
        grounded = tuple(frame._replace(anchor_y=frame.height - 1) for frame in ball.frames)
        sizes = rolling.largest_alone, rolling.largest
        damage = (f"{size * rolling.damage_per_radius:g}" for size in sizes)
        snow = (round(size**2 * rolling.snow_per_area) for size in sizes)
        return Entry(
            "The giant snowball",
            "Walk into it to roll it bigger. Then bowl it at a crowd with Use, "
            "or push it into the keep as a load of snow.",
            self._icon("snowball_big"),
            [
                arena.hero(sprites, self._looks[0], "push", x=-26),
                Actor(Animation(grounded, ball.fps), shadow=13),
            ],
            {
                "Most damage": "{} alone, {} together".format(*damage),
                "Most snow": "{} alone, {} together".format(*snow),
                "A new one comes in": duration(rolling.return_seconds),
            },
        )

    def rescue(self) -> Entry:
        sprites, rescue = self._sprites, self._content.rules.rescue
        return Entry(
            "To the rescue",
            "If the keep falls, a gnome runs off with your Pookie. Beat the thief, pick the Pookie "
            "up and carry it home. You get this chance once a wave.",
            self._icon("danger"),
            [
                arena.hero(sprites, self._looks[1], "walk", x=-15),
                Actor(sprites[f"enemies/{rescue.thief}.carry"], 15, shadow=7),
                Actor(sprites[f"{self._pookie}.carried"], 15, -ON_A_THIEF),
            ],
            {
                "You have": duration(rescue.seconds),
                "The keep gets back": f"{rescue.restores:.0%} of its health",
            },
            "The carrier cannot throw, so cover each other.",
        )

    def enemies(self) -> Iterator[Entry]:
        for name, enemy in self._content.enemies.items():
            figures = arena.enemy_figures(self._content.arena, name, squares)
            icon = self._sprites[f"enemies/{name}.icon"].frames[0]
            picture = [arena.enemy(self._sprites, name)]
            figures["Coins"] = enemy.bounty
            yield Entry(enemy.title, enemy.blurb, icon, picture, figures, enemy.tip)

    def buildings(self) -> Iterator[Entry]:
        shop, weapons = self._content.shop, self._content.arena.weapons
        for name, kind in shop.buildings.items():
            figures = self._building_figures(kind)
            yield _item(kind, self._icon(name), self._building(name), figures)
        figures = arena.weapon_figures(weapons[AUTOMATIC], squares)
        yield _item(shop.auto_cannon, self._icon(AUTOMATIC), self._building(AUTOMATIC), figures)

    def keeps(self) -> Iterator[Entry]:
        sprites = self._sprites
        for index, stage in enumerate(self._content.shop.keep.values()):
            parts = [
                f"castle/keep{index + 1}_{part}" for part in ("0_shadow", "0", "0_glow", "flags")
            ]
            picture = [Actor(sprites[part]) for part in parts]
            for part in (f"{self._pookie}.idle", "castle/balcony"):
                picture.append(Actor(sprites[part], y=POOKIE_AT[1] - KEEP_FOOT))
            figures = {
                "Health": stage.health,
                "Room to build": " × ".join(str(2 * half + 1) for half in stage.grounds)
                + " squares",
                "On sale": stage.after_wave and f"after wave {stage.after_wave}",
            }
            yield _item(stage, self._icon("keep"), picture, figures)

    def weapons(self) -> Iterator[Entry]:
        for index, (name, item) in enumerate(self._content.shop.weapons.items()):
            picture = [arena.hero_shooting(self._sprites, self._looks[index % 2], name)]
            figures = arena.weapon_figures(self._content.arena.weapons[name], squares)
            yield _item(item, self._icon(name), picture, figures)

    def shovels(self) -> Iterator[Entry]:
        for index, shovel in enumerate(self._content.shop.shovels.values()):
            picture = [arena.hero(self._sprites, self._looks[index % 2], dig_pose(index))]
            figures = {
                "Snow a second": shovel.snow_per_second,
                "Snow carried": shovel.pockets,
                "Damage of a bonk": shovel.bonk,
            }
            yield _item(shovel, self._icon(shovel_name(index)), picture, figures)

    def pets(self) -> Iterator[Entry]:
        for name, pet in self._content.shop.pets.items():
            idle, run, trick = (
                self._sprites[f"friends/{name}.{pose}"] for pose in ("idle", "move", "attack")
            )
            picture = [Actor(frame_table((run, 1.5), trick, trick, (idle, 1.5)), shadow=12)]
            speed = f"{pet.speed / self._content.arena.heroes.speed:.0%} of yours"
            figures = {**_trick(pet), "Rests for": duration(pet.cooldown), "Speed": speed}
            yield _item(pet, self._icon(name), picture, figures)

    def gifts(self) -> Iterator[Entry]:
        offered = self._content.rules.gifts_offered
        tip = f"After a wave, each of you picks one of {offered} gifts for the other."
        for index, (name, perk) in enumerate(self._content.perks.items()):
            icon = self._icon(name)
            picture = arena.hero_showing(self._sprites, self._looks[index % 2], icon)
            yield Entry(perk.title, perk.blurb, icon, picture, perk_figures(perk), tip)

    def _icon(self, name: str) -> Frame:
        return self._sprites[icon_of(self._sprites, name)].frames[0]

    def _building(self, name: str) -> list[Actor]:
        if name == "wall":
            pieces = ((-CELL, "e"), (0, "ew"), (CELL, "w"))
            return [Actor(self._sprites[f"castle/wall_{sides}_0"], x) for x, sides in pieces]
        sound = f"castle/{name}_0"
        frames = self._sprites[sound if sound in self._sprites else f"castle/{name}"].frames
        return [Actor(Animation(frames, max(2, len(frames) / 2.5)))]

    def _building_figures(self, kind: BuildingKind) -> dict[str, object]:
        weapons, trap = self._content.arena.weapons, kind.trap
        figures: dict[str, object] = {"Health": kind.health}
        if kind.role == "cannon":
            figures |= arena.weapon_figures(weapons[MOUNTED], squares)
            figures["Damage of a heart shell"] = weapons[HEART_SHELL].damage
        if kind.role == "perch":
            figures["A cannon's reach"] = change(self._content.rules.cannons.perch_reach)
        if trap:
            figures["Damage"] = trap.damage
            figures["Slows for"] = duration(trap.chill_seconds)
            figures["Works every"] = duration(trap.cooldown)
        return figures | {"You can build": kind.limit}


def _item(
    item: ShopItem, icon: Frame, picture: list[Actor], figures: Mapping[str, object]
) -> Entry:
    costs = [f"{cost} {of}" for cost, of in ((item.coins, "coins"), (item.snow, "snow")) if cost]
    price = " and ".join(costs) or "Yours from the start"
    return Entry(item.title, item.blurb, icon, picture, {"Price": price, **figures})


def _trick(pet: PetKind) -> dict[str, object]:
    match pet.trick:
        case "mark":
            return {"Damage to its mark": change(pet.power)}
        case "maul":
            return {"Damage": pet.power}
        case "scare":
            return {"Enemies flee for": duration(pet.power), "Within": squares(pet.radius)}
