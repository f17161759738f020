"""The almanac's pages on the castle and the jobs, written from the tables."""

from collections.abc import Iterator, Mapping, Sequence

from snowcastle.i18n import ngettext, tr
from snowcastle.render.sprites import Frame, Sprites
from snowcastle.rules.arena.terrain import CELL
from snowcastle.rules.coop.content import CoopContent
from snowcastle.rules.coop.shop_items import BuildingKind, Group, ShopItem
from snowcastle.storage.wardrobe import Look
from snowcastle.ui.almanac.contents import Actor, Entry, change, duration, listed
from snowcastle.ui.arena import almanac as arena
from snowcastle.ui.coop.building_art import building_picture
from snowcastle.ui.coop.icons import icon_of
from snowcastle.ui.coop.item_stats import about, squares
from snowcastle.ui.coop.tower_stats import tower_figures


def item_entry(
    item: ShopItem, icon: Frame, picture: list[Actor], figures: Mapping[str, object], tip: str = ""
) -> Entry:
    figures = {tr("Price"): price(item.coins, item.snow), **figures}
    return Entry(tr(item.title), tr(item.blurb), icon, picture, figures, tip)


def price(coins: int, snow: int = 0) -> str:
    costs = [
        coins and ngettext("{count} coin", "{count} coins", coins).format(count=coins),
        snow and tr("{count} snow").format(count=snow),
    ]
    return listed([each for each in costs if each]) if any(costs) else tr("Yours from the start")


class CastlePages:
    def __init__(self, sprites: Sprites, content: CoopContent, looks: Sequence[Look]) -> None:
        self._sprites, self._content, self._looks = sprites, content, looks
        self._kinds = content.shop.buildings

    def lessons(self) -> Iterator[Entry]:
        rules = self._content.rules
        wall_name, wall = next(each for each in self._kinds.items() if each[1].is_wall)
        room_name, room = next(each for each in self._kinds.items() if each[1].room)
        ends = [*self._picture(wall, -CELL, sides="e"), *self._picture(wall, CELL, sides="w")]
        yield Entry(
            tr("Courtyards"),
            tr(
                "Ground closed in by walls, gates, towers, the keep, cliffs or water is a "
                "courtyard. Rooms stand in one, and work while it is closed."
            ),
            self._icon(room_name),
            self._picture(room),
            {
                tr("Rooms in each"): rules.castle.rooms_per_courtyard,
                tr("Damage to a closed-in keep"): change(rules.castle.sheltered_damage),
            },
            tr("More rooms need more wall to hold."),
        )
        yield Entry(
            tr("Placing"),
            tr(
                "Press Use at one corner and again at the other, for a line or a rectangle. "
                "Stripes show the courtyard it would close, and dots the way enemies would come."
            ),
            self._icon(wall_name),
            [*ends, *self._picture(wall)],
            {
                tr("Older pieces return"): f"{rules.economy.resale_share:.0%}",
                tr("Climbing a wall"): duration(rules.castle.climb_seconds),
            },
            tr("Between waves, moving a piece is free."),
        )
        yield Entry(
            tr("Breaches"),
            tr(
                "A broken wall leaves rubble, and its courtyard goes dark: those rooms pay nothing "
                "for that wave. Hold Use at the rubble to rebuild it, even in a wave."
            ),
            self._icon("repair"),
            [*ends, arena.hero(self._sprites, self._looks[0], "dig", x=-4)],
            {
                tr("Rebuilding a wall"): duration(wall.rebuild_seconds),
                tr("Its health, in a wave"): f"{rules.castle.patched_health:.0%}",
            },
            tr("Two of you rebuild twice as fast."),
        )

    def pieces(self, *groups: Group | None) -> Iterator[Entry]:
        for name, kind in self._kinds.items():
            if kind.group not in groups:
                continue
            tip = (
                about(kind.about, kind.role)
                if kind.about
                else tr(kind.lesson)
                if kind.lesson
                else ""
            )
            figures = self._figures(kind) | ({} if kind.group else {tr("Price"): ""})
            yield item_entry(kind, self._icon(name), self._picture(kind), figures, tip)
            yield from self._branches(kind)

    def clockwork(self) -> Entry:
        item, rules = self._content.shop.clockwork, self._content.rules.towers
        kind = next(each for each in self._kinds.values() if each.tower)
        prices = [each.tower.clockwork_coins for each in self._kinds.values() if each.tower]
        figures = {
            tr("Price"): tr("{low} to {high} coins").format(low=min(prices), high=max(prices)),
            tr("A full load lasts"): duration(rules.ammo_seconds),
            tr("Rate of fire when empty"): change(rules.empty_haste),
        }
        return item_entry(
            item, self._icon("clockwork"), self._picture(kind, automatic=True), figures
        )

    def jobs(self) -> Iterator[Entry]:
        for index, job in enumerate(self._content.jobs.values()):
            icon = self._sprites[job.icon].frames[0]
            picture = arena.hero_showing(self._sprites, self._looks[index % 2], icon)
            figures = {tr("Slide button"): tr(job.verb), tr("Rests for"): duration(job.cooldown)}
            yield Entry(tr(job.title), tr(job.blurb), icon, picture, figures, tr(job.about))

    def _branches(self, kind: BuildingKind) -> Iterator[Entry]:
        if kind.tower is None:
            return
        tip = tr("{tower} with clockwork, and a workshop.").format(tower=tr(kind.title))
        for name, branch in kind.tower.branches.items():
            figures = tower_figures(self._content, kind.tower, branch, squares)
            yield item_entry(
                branch, self._icon(name), self._picture(kind, branch=name), figures, tip
            )

    def _figures(self, kind: BuildingKind) -> dict[str, object]:
        figures: dict[str, object] = {tr("Health"): kind.health}
        if tower := kind.tower:
            figures |= tower_figures(self._content, tower, None, squares, tower.ridden)
            figures[tr("Blind within")] = tower.blind_within and squares(tower.blind_within)
        if kind.perch:
            figures[tr("A tower's reach")] = change(self._content.rules.towers.perch_reach)
        return figures | {
            tr("Coins a wave"): kind.income,
            tr("Each next one"): kind.dearer_by and f"+{price(kind.dearer_by)}",
            tr("You can build"): kind.limit,
        }

    def _picture(
        self,
        kind: BuildingKind,
        x: int = 0,
        sides: str = "ew",
        automatic: bool = False,
        branch: str | None = None,
    ) -> list[Actor]:
        layers = building_picture(
            self._sprites, kind, automatic=automatic, branch=branch, sides=sides
        )
        return [Actor(picture, x, y) for picture, y in layers]

    def _icon(self, name: str) -> Frame:
        return self._sprites[icon_of(self._sprites, name)].frames[0]
