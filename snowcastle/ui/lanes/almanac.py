"""The Lane Wars volume of the almanac, written from the tables."""

import itertools
from collections.abc import Iterator, Mapping

from snowcastle.gui.app import App
from snowcastle.i18n import N_, decimal, tr
from snowcastle.render.sprites import Frame
from snowcastle.rules.engine.clock import clock
from snowcastle.storage.couple import load_couple
from snowcastle.storage.lanes_content import load_content
from snowcastle.system.input import Action
from snowcastle.ui.almanac.contents import Actor, Chapter, Entry, Volume, change, duration, floating
from snowcastle.ui.arena import almanac as arena
from snowcastle.ui.lanes import how_to_play

Figures = dict[str, object]

_COVER = (44, 84, 164)
_ACTIONS: dict[Action, str] = {
    "throw": N_("Hold it to keep throwing. While shopping, pick a creep's lane."),
    "use": N_("At the stalls, shop. Anywhere else, lay a land mine."),
    "menu": N_("In the warm-up, say that you are ready. Later, shop at the stalls."),
    "heart": N_("Throw a freeze capsule. While shopping, go to the next stall."),
    "slide": N_("A belly slide, which ducks bites and icicles."),
}
_FAMILIES = {"biter": N_("Biter"), "spitter": N_("Spitter")}


def volume(app: App) -> Volume:
    writer = _Writer(app)
    controls = arena.hero_controls(app, tr("Walk. Never cross the sentries' line."), _ACTIONS)
    chapters = [
        Chapter(tr("How to play"), [*writer.lessons(), *writer.settings()]),
        Chapter(tr("Controls"), [controls]),
        Chapter(tr("Creeps"), list(writer.creeps())),
        Chapter(tr("Weapons"), list(writer.weapons())),
        Chapter(tr("Clothes"), list(writer.clothes())),
        Chapter(tr("Items"), list(writer.items())),
        Chapter(tr("Tomes"), list(writer.tomes())),
        Chapter(tr("Blows"), list(writer.blows())),
    ]
    return Volume(_COVER, arena.WINTER, chapters)


class _Writer:
    def __init__(self, app: App) -> None:
        self._sprites, self._content = app.sprites, load_content()
        self._looks = [player.look for player in load_couple().players]
        self._models = itertools.cycle(self._looks)

    def lessons(self) -> Iterator[Entry]:
        sprites, content, rules = self._sprites, self._content, self._content.rules
        fight, send, answer = how_to_play.lessons(content)
        charging, sentries, shopping, falling, rating, growing = how_to_play.fine_print(
            content
        ).values()
        hearth = [Actor(sprites["lanes/hearth.0.0"]), Actor(sprites["lanes/fire.0"], y=-4)]
        figures: Figures = {
            tr("Hearth's health for each player"): rules.hearth_health,
            tr("Gold by the caves"): f"×{decimal(rules.gold.front_factor)}",
            tr("Gold melts in"): duration(rules.gold.melt_seconds),
        }
        yield Entry(*fight, self._icon("lanes/flame"), hearth, figures, charging)
        places = zip(how_to_play.small_army(content), ((0, -6), (-22, 4), (20, 6)), strict=False)
        army = [arena.enemy(sprites, creep, *at) for creep, at in places]
        figures = {
            tr("Gold at the start"): rules.starting_gold,
            tr("Income a wave"): rules.base_income,
            tr("Most of a kind for each player"): rules.most_of_a_kind,
            tr("Aimed down one lane"): change(rules.waves.aimed_strength),
            tr("Rivals see the lanes for"): duration(rules.waves.sighted_seconds),
        }
        tip = tr(
            "While shopping, press Throw on a creep to pick its lane."
            " It is free, but one lane is easier to hold than three."
        )
        yield Entry(*send, self._icon("lanes/income"), army, figures, tip)
        stalls = [
            Actor(sprites[f"lanes/stall.{stall}"], x, -8)
            for stall, x in (("items", -25), ("tomes", 25))
        ]
        shopper = arena.hero(sprites, self._looks[0], "idle", "up")._replace(y=10)
        yield Entry(*answer, self._icon("lanes/launcher"), [*stalls, shopper], tip=rating)
        sentry = [
            Actor(sprites["lanes/sentry"], 14),
            arena.hero(sprites, self._looks[1], "idle", x=-14),
        ]
        warnings = "\n\n".join((sentries, shopping, falling, growing))
        yield Entry(tr("Take care"), warnings, self._icon("effects/danger"), sentry)

    def settings(self) -> Iterator[Entry]:
        quick, handicap = self._content.at_length("quick"), self._content.rules.handicap
        about = tr(
            "This book gives the times of a classic match. A quick one runs at twice the pace."
        )
        figures: Figures = {
            tr("A wave every"): duration(quick.rules.waves.every_seconds),
            tr("Throws a second"): f"×{decimal(quick.rules.lengths['quick'].throw_rate)}",
            tr("Hearth's health for each player"): quick.rules.hearth_health,
            tr("Rounds to win"): quick.rounds_to_win,
        }
        yield self._item(N_("Quick matches"), about, None, "lanes/flame", figures)
        about = tr(
            "In the lobby, Heart gives you more damage, health and income, to even out a match."
        )
        figures = {tr("Each level"): change(1 + handicap.gain), tr("Levels"): handicap.levels}
        yield self._item(N_("Handicaps"), about, None, "lanes/handicap", figures)

    def creeps(self) -> Iterator[Entry]:
        content = self._content
        for name, creep in content.creeps.items():
            payback = creep.price / creep.income * content.rules.waves.every_seconds
            figures = {
                tr(_FAMILIES[creep.family]): _gold(creep.price),
                tr("Income"): tr("+{gold} a wave, pays back in {time}").format(
                    gold=creep.income, time=clock(payback)
                ),
                **arena.enemy_figures(content.arena, name, self._of_a_lane),
                tr("Drops"): tr("{gold} gold").format(gold=creep.bounty),
                tr("On sale after"): duration(creep.on_sale_from),
            }
            icon, picture = self._icon(f"enemies/{name}.icon"), [arena.enemy(self._sprites, name)]
            yield Entry(tr(creep.title), tr(creep.about), icon, picture, figures, tr(creep.tip))

    def weapons(self) -> Iterator[Entry]:
        content = self._content
        for name, offer in content.items.weapons.items():
            weapon = content.arena.weapons[name]
            figures = arena.weapon_figures(weapon, self._of_a_lane)
            figures[tr("Damage a second")] = round(weapon.damage * weapon.balls / weapon.cooldown)
            for creep in content.creeps.values():
                label = tr("Against: {creep}").format(creep=tr(creep.title))
                figures[label] = change(creep.weak_to.get(name, 1))
            yield self._item(offer.title, tr(offer.blurb), offer.price, offer.icon, figures)

    def clothes(self) -> Iterator[Entry]:
        items = self._content.items
        about = tr("Mittens pack harder snow for every weapon and mine. They are bought in order.")
        for name, pair in items.mittens.items():
            figures = {tr("Damage"): f"×{decimal(pair.damage)}"}
            yield self._item(pair.title, about, pair.price, f"lanes/mittens.{name}", figures)
        about = tr("The warmer you dress, the longer you last at the front. It is bought in order.")
        for name, armour in items.armour.items():
            figures = {tr("Your health"): f"{armour.health:g}"}
            yield self._item(armour.title, about, armour.price, f"lanes/armour.{name}", figures)

    def items(self) -> Iterator[Entry]:
        items = self._content.items
        pack, capsule, mine = items.repair_pack, items.capsule, items.mine
        about = tr("Mends your hearth, starting as soon as it is bought.")
        figures: Figures = {
            tr("Mends"): pack.health,
            tr("Takes"): duration(pack.health / pack.health_a_second),
        }
        yield self._item(pack.title, about, pack.price, "lanes/repair_pack", figures)
        slowing = 1 - self._content.arena.movement.chilled_speed
        for name, box in items.ammunition.items():
            slows = tr("by {share:.0%}, for {time}").format(
                share=slowing, time=duration(box.chill_seconds)
            )
            figures = {
                tr("Throws"): box.throws,
                tr("Damage"): change(box.damage),
                tr("Hits in a row"): box.pierce and f"{box.pierce:+}",
                tr("Slows"): box.chill_seconds and slows,
                tr("You can carry"): box.most,
            }
            about = tr("Better snowballs for any weapon, until the box is empty.")
            yield self._item(box.title, about, box.price, f"lanes/{name}", figures)
        figures = {
            tr("Freezes for"): duration(capsule.freeze_seconds),
            tr("Then the lane is immune for"): duration(capsule.rest_seconds),
            tr("You can carry"): capsule.most,
        }
        about = tr(
            "Press Heart to throw it. It freezes the creeps in your lane, and breaks an icy lane."
        )
        yield self._item(capsule.title, about, capsule.price, "lanes/capsule", figures)
        figures = {
            tr("Damage, with bare hands"): mine.damage,
            tr("Armed after"): duration(mine.arming_seconds),
            tr("At most, laid or carried"): mine.most,
        }
        about = tr(
            "Press Use to lay it. It blasts the creep that treads on it, and all those near."
        )
        yield self._item(mine.title, about, mine.price, "lanes/mine", figures)

    def tomes(self) -> Iterator[Entry]:
        tomes = self._content.tomes
        for effect, tome in tomes.kinds.items():
            figures = {
                tr("Level {number}").format(number=level + 1): tr(
                    "{change} for {gold} gold"
                ).format(change=change(1 + tome.gain * (level + 1)), gold=tomes.price_after(level))
                for level in range(tomes.levels)
            }
            icon = self._icon(f"lanes/tome.{effect}")
            yield Entry(tr(tome.title), tr(tome.about), icon, self._over_the_stall(icon), figures)

    def blows(self) -> Iterator[Entry]:
        blows = self._content.blows
        for name, blow in blows.kinds.items():
            damage = tr("{damage:g}, and {growth} each wave").format(
                damage=blow.damage, growth=change(blows.damage_growth)
            )
            figures: Figures = {
                tr("Waves to kill from the front"): blows.waves_a_charge,
                tr("Charges for whoever trails"): tr("up to {rate:g} times as fast").format(
                    rate=blows.trailing_rate
                ),
                tr("Warning"): duration(blow.warning_seconds),
                tr("Lasts"): duration(blow.seconds),
                tr("Damage"): blow.damage and damage,
                tr("Creeps' speed"): change(blow.enemy_speed),
            }
            icon = self._icon(f"lanes/blow.{name}")
            picture = self._over_the_stall(icon)
            yield Entry(tr(blow.title), tr(blow.blurb), icon, picture, figures, tr(blow.tip))

    def _over_the_stall(self, icon: Frame) -> list[Actor]:
        return [Actor(self._sprites["lanes/stall.tomes"]), floating(icon, y=-35)]

    def _item(
        self, title: str, about: str, price: int | None, sprite: str, figures: Mapping[str, object]
    ) -> Entry:
        """The title is not yet translated."""
        icon = self._icon(sprite)
        picture = arena.hero_showing(self._sprites, next(self._models), icon)
        cost = {} if price is None else {tr("Price"): _gold(price)}
        return Entry(tr(title), about, icon, picture, {**cost, **figures})

    def _icon(self, sprite: str) -> Frame:
        return self._sprites[sprite].frames[0]

    def _of_a_lane(self, pixels: float) -> str:
        return tr("{share:.0%} of a lane").format(share=pixels / self._content.strip.hearth.top)


def _gold(price: int) -> str:
    return tr("{gold} gold").format(gold=price) if price else tr("Yours from the start")
