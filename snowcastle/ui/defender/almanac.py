"""The Tower Defender volume of the almanac, written from the tables."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from snowcastle.gui.app import App
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.sprites import Animation, Frame
from snowcastle.rules.defender.content import EnemyKind, Goal, Objective, Piece, TowerKind, Upgrade
from snowcastle.rules.defender.hexes import OUTER_RADIUS, Hex
from snowcastle.storage.defender_content import load_content
from snowcastle.system.input import Inputs
from snowcastle.ui.almanac.contents import (
    Actor,
    Chapter,
    Control,
    Controls,
    Entry,
    Landscape,
    Volume,
    change,
    duration,
    floating,
    frame_table,
    number,
    still,
)
from snowcastle.ui.defender import icons, style
from snowcastle.ui.defender.board import tile_art
from snowcastle.ui.defender.board.horde import FACINGS, STEPS
from snowcastle.ui.defender.board.projection import digits
from snowcastle.ui.defender.board.towers import AIMS, portrait
from snowcastle.ui.defender.ore_text import ore_list
from snowcastle.ui.defender.play import cards
from snowcastle.ui.defender.play.pages import help as help_page

_TILE_WIDTH = 120
_YARDSTICK = f"A tile is {2 * OUTER_RADIUS:g} paces across."
_COVER = (33, 108, 88)
_MEADOW = Landscape(
    sky=[colours.mix(style.SKY, colours.ICE, step / 5) for step in range(6)],
    ground=(104, 168, 80),
    shade=(74, 138, 72),
    trees=[f"defender_land/{tree}" for tree in ("oak_0", "pine_4", "oak_4", "pine_2", "oak_2")],
)
_ADVICE: dict[Goal, str] = {
    "seconds": "Keep the castle standing. One long road gives your towers the most time.",
    "ore": "Ore from mines and bosses counts, even if you have spent it since.",
    "kills": "Every enemy counts. Lures and Goblin Camps bring more of them.",
    "tiles": "Only pieces laid on new ground count. Each card has its own cooldown.",
    "bosses": "Lay a road past the first fence, and that zone's boss comes with the next wave.",
}


def volume(app: App) -> Volume:
    writer, content = _Writer(app), load_content()
    chapters = [
        Chapter("How to play", list(writer.lessons())),
        Chapter("Controls", [_controls(app.inputs)]),
        Chapter("Objectives", [writer.objective(each) for each in content.objectives.values()]),
        Chapter("Enemies", [writer.enemy(*row) for row in content.enemies.items()]),
        Chapter("Towers", [writer.tower(*row) for row in content.towers.items()]),
        Chapter("Road pieces", [writer.piece(piece) for piece in content.pieces.values()]),
        Chapter("Mods", list(writer.mods())),
        Chapter("Branches", writer.plain(content.branches.values(), "heavy_caliber")),
        Chapter("Rare tiles", [writer.piece(piece) for piece in content.rare_pieces.values()]),
        Chapter("Terrain", writer.plain(content.terrain.values(), "tile")),
        Chapter("Sieges", writer.plain(content.sieges.values(), "tent")),
        Chapter("Relics", writer.plain(content.relics.values(), "gems")),
        Chapter("Ranks", writer.plain(content.ranks, "heart")),
        Chapter("Blueprints", writer.plain(content.blueprints.values(), "tile")),
        Chapter(
            "Upgrades",
            list(
                writer.upgrades(content.shop, "Bought with the run's ore, and lasts for that run.")
            ),
        ),
        Chapter(
            "The Lab",
            list(writer.upgrades(content.lab, "Bought between runs, and yours for good.")),
        ),
    ]
    return Volume(_COVER, _MEADOW, chapters)


def _controls(inputs: Inputs) -> Controls:
    rows = [
        Control(action, mouse, [help_page.hint_for(action, way) for way in ways])
        for action, mouse, *ways in help_page.rows(inputs)
    ]
    remark = "These are fixed, except for the keys that pan."
    return Controls("Mouse", ("Keyboard", "Gamepad"), rows, remark)


def _pack_size(count: int, per_wave: int) -> str:
    return f"{count} + {f'{per_wave} × ' * (per_wave != 1)}the wave's number"


class _Writer:
    def __init__(self, app: App) -> None:
        self._sprites, self._content = app.sprites, load_content()

    def lessons(self) -> Iterator[Entry]:
        sprites, rules = self._sprites, self._content.rules
        castle = Actor(sprites["defender_board/castle_0"])
        yield Entry(
            "Hold the castle",
            "Enemies walk in from every open end of the road, and each one that reaches the "
            "castle costs a life. Build towers in the slots beside the road.",
            self._icon("heart"),
            [castle],
            {
                "Gold at the start": rules.starting_gold,
                **{
                    f"Lives on {name.title()}": row.lives
                    for name, row in rules.difficulties.items()
                },
            },
        )
        yield Entry(
            "Lay the road",
            "Each piece makes the walk longer and brings new slots. "
            "The further it leads from the castle, the tougher the enemies.",
            self._icon("tile"),
            self._tile(self._content.all_pieces[rules.starting_pieces[-1]]),
            {
                f"Zone {index + 1}": f"{change(zone.health)} health, {change(zone.speed)} speed"
                for index, zone in enumerate(rules.zones)
                if index
            },
        )
        yield Entry(
            "Get the ore home",
            "Mines dig ore. Spend it on upgrades during a run, or bring it home to the Lab. "
            "In Continuous, meet your objective and escape before the castle falls. "
            f"In Battlefield, hold out for {rules.battlefield.victory_wave} waves.",
            self._icon("gems"),
            [
                Actor(sprites["defender_board/mine_gems"], -12, -2),
                Actor(sprites["defender_board/florpus"], 14, 10),
            ],
            {
                f"Ore lost on {name.title()}": f"{1 - row.kept_on_death:.0%}"
                for name, row in rules.difficulties.items()
            },
            "If the castle falls, the ore that you carry is at risk.",
        )
        energy = rules.energy
        yield Entry(
            "The Energized Grid",
            "Now and then, empty ground near the road is charged for good. "
            "Lay a road over it, and the towers that you build there are overcharged.",
            self._icon("rapid_fire"),
            [Actor(sprites["defender_board/aura"]), Actor(still(portrait(sprites, "tesla", 3)))],
            {
                "Comes": f"every {energy.every_waves} waves",
                "Tiles charged": "{} to {}".format(*energy.tiles),
                "Damage": change(energy.overcharge.damage),
                "Range": change(energy.overcharge.range),
            },
        )

    def objective(self, objective: Objective) -> Entry:
        icon = self._sprites[icons.of_goal(objective.goal)].frames[0]
        heaps = [
            Actor(self._sprites[f"defender_board/{ore}"], 12 + index * 26)
            for index, ore in enumerate(objective.reward)
        ]
        latest = duration(self._content.rules.continuous.escape_seconds)
        figures = {
            "Reward": ore_list(objective.reward),
            "Escape opens": "when met" + f", or in {latest}" * (objective.goal != "seconds"),
        }
        tip = "Chosen before a Continuous run. To be paid, meet it and then escape."
        picture = [*heaps, floating(icon, -14)]
        return Entry(objective.title, _ADVICE[objective.goal], icon, picture, figures, tip)

    def enemy(self, name: str, kind: EnemyKind) -> Entry:
        frames = self._sprites[f"defender_enemies/{name}"].frames
        walks = [Animation(frames[at * STEPS : (at + 1) * STEPS], 8) for at in range(FACINGS)]
        figures = {
            "Health": kind.health,
            "Speed": f"{number(kind.speed)} paces a second",
            "Gold": f"{kind.gold}" + f", +{kind.gold_per_wave} a wave" * bool(kind.gold_per_wave),
            "Ore": kind.ore and f"{kind.ore} of each kind",
            "In Continuous": "from the start"
            if name == self._content.rules.continuous.enemy
            else kind.after_seconds and f"after {duration(kind.after_seconds)}",
            "In Battlefield": kind.battlefield and f"from wave {kind.battlefield.first_wave}",
        }
        hurt, attack, defeat = (
            self._sprites[f"defender_enemies/{name}_{act}"] for act in ("hurt", "attack", "defeat")
        )
        strolls = ((walk, 1) for walk in walks)
        film = frame_table(*strolls, attack, (walks[1], 1), (still(hurt.frames[1]), 0.3), defeat)
        picture = [Actor(film, shadow=6 * kind.flies)]
        icon = self._sprites[icons.of_enemy(name)].frames[0]
        tip = f"Health and speed grow as the run goes on.\n{_YARDSTICK}"
        return Entry(kind.title, tr(kind.about), icon, picture, figures, tip)

    def tower(self, name: str, kind: TowerKind) -> Entry:
        levels = self._content.rules.levels
        frames = self._sprites[f"defender_towers/{name}"].frames
        picture = [
            Actor(Animation(frames[level * AIMS : (level + 1) * AIMS], 5), x)
            for level, x in ((0, -15), (len(levels) - 1, 13))
        ]

        def by_level(plain: float, growth: str) -> str:
            values = [f"{round(plain * getattr(level, growth), 1):g}" for level in levels]
            return " / ".join(values) if plain else ""

        upgrades = " / ".join(str(round(kind.cost * level.cost)) for level in levels[1:])
        locks = [row for row in self._content.lab.values() if row.unlocks == name]
        burns = kind.damage and kind.effect_seconds
        figures = {
            "Price": f"{kind.cost} gold",
            "Upgrades": f"{upgrades} gold",
            "Burn a second" if burns else "Damage": by_level(kind.damage, "damage"),
            "Seconds of slowing": not kind.damage and by_level(kind.effect_seconds, "damage"),
            "Range in paces": by_level(kind.range, "range"),
            "Blast": kind.attack == "shell" and f"{number(kind.radius)} paces",
            "Reload": duration(kind.interval_seconds),
            "Burns for": burns and duration(kind.effect_seconds),
            "Hits a shot": kind.count > 1 and f"up to {kind.count}",
            "Unlock in the Lab": locks and ore_list({locks[0].ore: locks[0].cost}),
        }
        tip = f"The figures are for levels 1 to {len(levels)}.\n{_YARDSTICK}"
        return Entry(kind.title, kind.about, portrait(self._sprites, name), picture, figures, tip)

    def piece(self, piece: Piece) -> Entry:
        camp = self._content.rules.camp
        figures = {
            "Price": f"{piece.cost} gold",
            "Cooldown": duration(piece.cooldown_seconds),
            "Ways to lay it": len(piece.layouts),
            "Goblins": piece.camp and _pack_size(camp.count, camp.count_per_wave),
        }
        icon = self._icon("tent" if piece.camp else f"piece_{digits(piece.edges)}")
        return Entry(piece.title, piece.about, icon, self._tile(piece), figures)

    def mods(self) -> Iterator[Entry]:
        rules, (mine, lure) = self._content.rules, cards.deal(self._content)["Mods"]
        mines = rules.mines
        branches = f"{mines.branches} open roads of {mines.branch_tiles} tiles"
        figures = {
            "Price": f"{mines.cost} gold, then more each time",
            "In Continuous": f"{mines.haul} ore every {duration(mines.seconds)}",
            "In Battlefield": f"{mines.haul} ore after each wave",
            f"With {branches}": f"+{mines.branch_bonus} ore",
        }
        picture = [Actor(self._sprites["defender_board/mine_iron"])]
        yield Entry(mine.title, mine.about, self._icon("mine"), picture, figures)
        figures = {
            "Price": f"{rules.lure_cost} gold",
            "Goblins": _pack_size(rules.lure.count, rules.lure.count_per_wave),
        }
        picture = [Actor(self._sprites["defender_board/lure"])]
        yield Entry(lure.title, lure.about, self._icon("lure"), picture, figures)

    def upgrades(self, table: Mapping[str, Upgrade], lasts: str) -> Iterator[Entry]:
        for name, upgrade in table.items():
            icon = self._sprites[icons.of_upgrade(name, upgrade)].frames[0]
            heap = self._sprites[f"defender_board/{upgrade.ore}"]
            figures = {
                "Price": ore_list({upgrade.ore: upgrade.cost}),
                "Each level costs": upgrade.cost_per_level and f"{upgrade.cost_per_level} more",
                "Levels": upgrade.max_level > 1 and upgrade.max_level,
            }
            about = upgrade.about + " for each level" * (upgrade.max_level > 1)
            picture = [Actor(heap, 12), floating(icon, -14)]
            if upgrade.unlocks:
                picture = [
                    Actor(still(portrait(self._sprites, upgrade.unlocks)), -12),
                    Actor(heap, 13, 4),
                ]
                about += f". {self._content.towers[upgrade.unlocks].about.removesuffix('.')}"
            yield Entry(upgrade.title, f"{about}.", icon, picture, figures, lasts)

    def plain(self, rows: Iterable[Any], icon: str) -> list[Entry]:
        frame = self._icon(icon)
        return [
            Entry(row.title, f"{row.about.removesuffix('.')}.", frame, [floating(frame, 0)], {})
            for row in rows
        ]

    def _tile(self, piece: Piece) -> list[Actor]:
        """It turns through the first few of its layouts."""
        ground: tile_art.Ground = "camp" if piece.camp else "road"
        looks = [tile_art.Look(Hex(1, 5), layout, ground) for layout in piece.layouts[:3]]
        margin = (tile_art.SIZE[0] - _TILE_WIDTH) // 2
        slabs = [tile_art.slab(look)[:, margin:-margin] for look in looks]
        return [Actor(self._sprites.add(f"almanac {piece.title}", slabs, fps=0.8))]

    def _icon(self, name: str) -> Frame:
        return self._sprites[f"defender/{name}"].frames[0]
