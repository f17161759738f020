"""The co-op volume of the almanac, written from the tables."""

from collections.abc import Iterator

from snowcastle.gui.app import App
from snowcastle.i18n import N_, decimal, tr
from snowcastle.render import colours
from snowcastle.render.sprites import Animation, Frame
from snowcastle.storage.coop_content import load_content
from snowcastle.storage.couple import load_couple
from snowcastle.system.input import Action
from snowcastle.ui.almanac.contents import (
    Actor,
    Chapter,
    Entry,
    Volume,
    duration,
    floating,
    frame_table,
)
from snowcastle.ui.arena import almanac as arena
from snowcastle.ui.arena.hero_sprites import dig_pose
from snowcastle.ui.coop.almanac_castle import CastlePages, item_entry
from snowcastle.ui.coop.almanac_gifts import gift_pages
from snowcastle.ui.coop.castle import KEEP_FOOT, POOKIE_AT
from snowcastle.ui.coop.endless.wave_choice import ICON_HEIGHT
from snowcastle.ui.coop.endless.words import PRIZE_TITLES, SIGNPOST_ICONS
from snowcastle.ui.coop.icons import icon_of, shovel_name
from snowcastle.ui.coop.item_stats import about, repair_rate, squares
from snowcastle.ui.coop.play.companions import ON_A_THIEF
from snowcastle.ui.coop.toys import teaching as toy_teaching

_ACTIONS: dict[Action, str] = {
    "throw": arena.THROWING,
    "use": N_("Whatever the prompt says: dig, thaw, rebuild, load, mount."),
    "menu": N_("Your own menu: build, buy and swap weapons."),
    "heart": N_("A hug, or from afar a toss of snow. Both hold it to start a wave."),
    "slide": N_("Your job: a slide, a barricade, a biscuit or the pets."),
}


def volume(app: App) -> Volume:
    writer = _Writer(app)
    castle = CastlePages(app.sprites, load_content(), [each.look for each in load_couple().players])
    controls = arena.hero_controls(app, tr("Walk. Stay close to each other."), _ACTIONS)
    chapters = [
        Chapter(
            tr("How to play"),
            [*writer.lessons(), writer.giant_snowball(), writer.rescue(), *writer.signposts()],
        ),
        Chapter(tr("Controls"), [controls]),
        Chapter(tr("Enemies"), list(writer.enemies())),
        Chapter(
            tr("The castle"), [*castle.lessons(), *writer.keeps(), *castle.pieces("walls", "traps")]
        ),
        Chapter(tr("Rooms"), list(castle.pieces("rooms"))),
        Chapter(tr("Towers"), [*castle.pieces("towers"), castle.clockwork()]),
        Chapter(tr("Jobs"), [*castle.jobs(), *castle.pieces(None)]),
        Chapter(tr("Toys"), list(toy_teaching.entries(app.sprites))),
        Chapter(tr("Weapons"), [*writer.weapons(), *writer.shovels()]),
        Chapter(tr("Pets"), list(writer.pets())),
        Chapter(tr("Gifts"), list(writer.gifts())),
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
            tr("Save the Pookie"),
            tr(
                "Snowmen, gnomes and worse are marching on the keep where your Pookie lives. "
                "Beat every wave together, and do not let the keep fall."
            ),
            sprites[f"{self._pookie}.icon"].frames[0],
            [
                arena.hero(sprites, one, "wave", "down", -24),
                arena.hero(sprites, other, "cheer", "down", 24),
                Actor(sprites[f"{self._pookie}.cheer"], 0, 6, shadow=10),
            ],
            {
                tr("Your health"): tr("{health:g}, or {hearts:g} hearts").format(
                    health=health, hearts=health / rules.heart
                )
            },
            tr("A lost wave can always be tried again."),
        )
        yield Entry(
            tr("Dig and build"),
            tr(
                "Between waves, dig snow. It makes snowballs, walls and a bigger keep. "
                "Coins from enemies buy rooms, towers, traps, weapons and pets."
            ),
            self._icon("shovel"),
            [Actor(sprites["castle/turret_0"], 18, -8), arena.hero(sprites, other, "dig", x=-18)],
            {
                tr("Snow in a patch"): rules.work.snow_per_patch,
                tr("Repairs"): repair_rate(rules.work.health_per_snow),
            },
        )
        yield Entry(
            tr("Take turns"),
            tr(
                "Your snowball frosts an enemy in your colour. "
                "When your partner hits it next, the frost shatters."
            ),
            self._icon("frost.0"),
            [
                arena.enemy(sprites, "snowman", y=-4),
                arena.hero_shooting(sprites, one, "hand", -38),
                arena.hero_shooting(sprites, other, "hand", 38)._replace(flip=True),
            ],
            {
                tr("Frost lasts"): duration(together.frost_seconds),
                tr("A shatter"): tr("{times} × the damage").format(
                    times=decimal(together.shatter_multiplier)
                ),
            },
        )
        yield Entry(
            tr("Stay warm"),
            tr(
                "Hug to heal, and thaw a partner who is frozen. All that you do together fills the "
                "love meter. When it is full, both hold Heart for a Heartburst."
            ),
            self._icon("heart"),
            [
                arena.hero(sprites, one, "hug", x=-9),
                arena.hero(sprites, other, "hug", x=9, flip=True),
                floating(self._icon("heart_big"), y=-35),
            ],
            {
                tr("A hug heals"): arena.every(
                    decimal(together.hug_healing), together.hug_cooldown
                ),
                tr("Thawing a partner"): duration(rules.work.thaw_seconds),
                tr("Thawing alone"): duration(rules.work.self_thaw_seconds),
                tr("A Heartburst"): tr("{damage:g} damage to every enemy").format(
                    damage=together.burst_damage
                ),
            },
        )

    def giant_snowball(self) -> Entry:
        sprites, rolling = self._sprites, self._content.rules.rolling
        ball = sprites["effects/giant_snowball.16"]
        grounded = tuple(frame._replace(anchor_y=frame.height - 1) for frame in ball.frames)
        sizes = rolling.largest_alone, rolling.largest
        damage = (decimal(size * rolling.damage_per_radius) for size in sizes)
        snow = (round(size**2 * rolling.snow_per_area) for size in sizes)
        return Entry(
            tr("The giant snowball"),
            tr(
                "Walk into it to roll it bigger. Then bowl it at a crowd with Use, "
                "or push it into the keep as a load of snow."
            ),
            self._icon("snowball_big"),
            [
                arena.hero(sprites, self._looks[0], "push", x=-26),
                Actor(Animation(grounded, ball.fps), shadow=13),
            ],
            {
                tr("Most damage"): _alone_or_together(*damage),
                tr("Most snow"): _alone_or_together(*snow),
                tr("A new one comes in"): duration(rolling.return_seconds),
            },
        )

    def rescue(self) -> Entry:
        sprites, rescue = self._sprites, self._content.rules.rescue
        return Entry(
            tr("To the rescue"),
            tr(
                "If the keep falls, a gnome runs off with your Pookie. Beat the thief, pick the "
                "Pookie up and carry it home. You get this chance once a wave."
            ),
            self._icon("danger"),
            [
                arena.hero(sprites, self._looks[1], "walk", x=-15),
                Actor(sprites[f"enemies/{rescue.thief}.carry"], 15, shadow=7),
                Actor(sprites[f"{self._pookie}.carried"], 15, -ON_A_THIEF),
            ],
            {
                tr("You have"): duration(rescue.seconds),
                tr("The keep gets back"): tr("{percent} of its health").format(
                    percent=f"{rescue.restores:.0%}"
                ),
            },
            tr("The carrier cannot throw, so cover each other."),
        )

    def signposts(self) -> Iterator[Entry]:
        for side, signpost in enumerate(self._content.rules.endless.signposts):
            picture = self._sprites[f"gifts/signpost_{side}"]
            icon = self._icon(SIGNPOST_ICONS[side])
            middle = icon._replace(anchor_x=icon.width // 2, anchor_y=icon.height // 2)
            prizes = (f"· {tr(PRIZE_TITLES[prize])}" for prize in dict.fromkeys(signpost.prizes))
            yield Entry(
                tr(signpost.title),
                tr(
                    "In Endless you choose between two next waves, each with its own reward. "
                    "Press Use at the signpost of the one that you want."
                ),
                icon,
                [
                    Actor(picture, 18),
                    Actor(Animation((middle,), 1), 18, -ICON_HEIGHT),
                    arena.hero(self._sprites, self._looks[side], "wave", x=-18),
                ],
                {tr("Size of the wave"): f"{signpost.budget:.0%}"},
                "\n".join([tr("Its reward is one of these:"), *prizes]),
            )

    def enemies(self) -> Iterator[Entry]:
        for name, enemy in self._content.enemies.items():
            figures = arena.enemy_figures(self._content.arena, name, squares)
            icon = self._sprites[f"enemies/{name}.icon"].frames[0]
            picture = [arena.enemy(self._sprites, name)]
            figures[tr("Coins")] = enemy.bounty
            yield Entry(tr(enemy.title), tr(enemy.blurb), icon, picture, figures, tr(enemy.tip))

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
                tr("Health"): stage.health,
                tr("Room to build"): tr("{size} squares").format(
                    size=" × ".join(str(2 * half + 1) for half in stage.grounds)
                ),
                tr("On sale"): stage.after_wave
                and tr("after wave {number}").format(number=stage.after_wave),
            }
            yield item_entry(stage, self._icon("keep"), picture, figures)

    def weapons(self) -> Iterator[Entry]:
        for index, (name, item) in enumerate(self._content.shop.weapons.items()):
            picture = [arena.hero_shooting(self._sprites, self._looks[index % 2], name)]
            figures = arena.weapon_figures(self._content.arena.weapons[name], squares)
            yield item_entry(item, self._icon(name), picture, figures)

    def shovels(self) -> Iterator[Entry]:
        for index, shovel in enumerate(self._content.shop.shovels.values()):
            picture = [arena.hero(self._sprites, self._looks[index % 2], dig_pose(index))]
            figures = {
                tr("Snow a second"): shovel.snow_per_second,
                tr("Snow carried"): shovel.pockets,
                tr("Damage of a bonk"): shovel.bonk,
            }
            yield item_entry(shovel, self._icon(shovel_name(index)), picture, figures)

    def pets(self) -> Iterator[Entry]:
        for name, pet in self._content.shop.pets.items():
            idle, run, trick = (
                self._sprites[f"friends/{name}.{pose}"] for pose in ("idle", "move", "attack")
            )
            picture = [Actor(frame_table((run, 1.5), trick, trick, (idle, 1.5)), shadow=12)]
            speed = arena.of_your_speed(pet.speed / self._content.arena.heroes.speed)
            first, second = pet.tricks
            figures = {tr("Rests for"): duration(first.cooldown), tr("Speed"): speed}
            figures |= {tr("Trick"): tr(first.title), tr("With a kennel"): tr(second.title)}
            tip = tr("{trick}: {effect}").format(
                trick=tr(second.title), effect=about(second.about, second.effect)
            )
            yield item_entry(pet, self._icon(name), picture, figures, tip)

    def gifts(self) -> Iterator[Entry]:
        return gift_pages(self._content, self._sprites, self._looks)

    def _icon(self, name: str) -> Frame:
        return self._sprites[icon_of(self._sprites, name)].frames[0]


def _alone_or_together(alone: object, together: object) -> str:
    return tr("{alone} alone, {together} together").format(alone=alone, together=together)
