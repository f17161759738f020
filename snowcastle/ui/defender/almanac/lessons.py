"""How to play, and the objectives."""

from collections.abc import Iterator

from snowcastle.i18n import N_, tr
from snowcastle.rules.defender.content import Goal
from snowcastle.rules.engine.clock import clock
from snowcastle.ui.almanac.contents import Entry, change, duration, floating
from snowcastle.ui.defender import icons, labels
from snowcastle.ui.defender.almanac.pictures import Pictures
from snowcastle.ui.defender.ore_text import ore_list
from snowcastle.ui.defender.play.run_wording import escape_opens

_ADVICE: dict[Goal, str] = {
    "seconds": N_("Keep the castle standing. One long road gives your towers the most time."),
    "ore": N_("Ore from mines and bosses counts, even if you have spent it since."),
    "kills": N_("Every enemy counts. Lures and Goblin Camps bring more of them."),
    "tiles": N_("Only pieces laid on new ground count. Each card has its own cooldown."),
    "bosses": N_("Lay a road past the first fence, and that zone's boss comes with the next wave."),
}


def basics(art: Pictures) -> Iterator[Entry]:
    rules = art.content.rules
    levels = {labels.difficulty_name(name): row for name, row in rules.difficulties.items()}
    lives = {tr("Lives on {level}").format(level=name): row.lives for name, row in levels.items()}
    yield Entry(
        tr("Hold the castle"),
        tr(
            "Enemies walk in from every open end of the road, and each one that reaches the "
            "castle costs a life. Build towers in the slots beside the road."
        ),
        art.icon("heart"),
        [art.actor("defender_board/castle_0")],
        {tr("Gold at the start"): rules.starting_gold, **lives},
    )
    tougher = tr("{health} health, {speed} speed")
    yield Entry(
        tr("Lay the road"),
        tr(
            "Each piece makes the walk longer and brings new slots. "
            "The further it leads from the castle, the tougher the enemies."
        ),
        art.icon("tile"),
        art.tile(rules.starting_pieces[-1]),
        {
            tr("Zone {number}").format(number=number): tougher.format(
                health=change(zone.health), speed=change(zone.speed)
            )
            for number, zone in enumerate(rules.zones[1:], 2)
        },
        tr("A new road can turn an enemy round once. The next time, it cuts across the snow."),
    )
    yield Entry(
        tr("Get the ore home"),
        tr(
            "Mines dig ore. Spend it on upgrades during a run, or bring it home to the Lab. "
            "In Continuous, meet your objective and escape before the castle falls. "
            "In Battlefield, hold out to the finale in wave {wave}."
        ).format(wave=rules.battlefield.victory_wave),
        art.icon("gems"),
        [
            art.actor("defender_board/mine_gems", -12, -2),
            art.actor("defender_board/florpus", 14, 10),
        ],
        {
            tr("Ore lost on {level}").format(level=name): f"{1 - row.kept_on_death:.0%}"
            for name, row in levels.items()
        },
        tr("If the castle falls, the ore that you carry is at risk."),
    )
    energy, (fewest, most) = rules.energy, rules.energy.tiles
    yield Entry(
        tr("The Energized Grid"),
        tr(
            "Now and then, empty ground is charged for good, and towers on it are overcharged. "
            "One can stand there with no road: it fires from the nearest road tile."
        ),
        art.icon("rapid_fire"),
        [art.actor("defender_tiles/plinth"), art.tower(next(iter(art.content.towers)), level=3)],
        {
            tr("Waves between spikes"): energy.every_waves,
            tr("Tiles charged"): tr("{fewest} to {most}").format(fewest=fewest, most=most),
            tr("Damage"): change(energy.overcharge.damage),
            tr("Range"): change(energy.overcharge.range),
        },
    )


def further(art: Pictures) -> Iterator[Entry]:
    rules, sieges = art.content.rules, art.content.rules.sieges
    yield Entry(
        tr("Stay or go"),
        tr(
            "In Continuous, sieges come on top of the usual enemies, each stronger than the last. "
            "Each one survived gives a relic, and adds more to the ore that an escape banks."
        ),
        art.icon("siege"),
        [art.actor("defender_board/castle_1")],
        {
            tr("The first siege"): clock(sieges.first_seconds),
            tr("Then every"): duration(sieges.every_seconds),
            tr("Warning"): duration(sieges.warning_seconds),
        },
        tr("Leave during a siege, and you forfeit the whole bonus."),
    )
    yield Entry(
        tr("Breaches"),
        tr(
            "Glowing cracks show where a siege will dig up through your road, past the towers "
            "further out. One siege opens a second gate, at the end of the old road."
        ),
        art.icon("breach"),
        [art.actor("defender_tiles/cracks", -20), art.actor("defender_tiles/tunnel", 20)],
        {tr("The second gate"): tr("Siege {number}").format(number=sieges.gate.siege)},
        tr("Keep strong towers near the castle."),
    )
    yield Entry(
        tr("Large boards"),
        tr(
            "Drag a tower across slots, or keep its button down, to fill them all. The wheel of "
            "tools has a stamp, which lays each piece with copies of two towers, a map of all the "
            "land, and Show reach, which marks how far enemies get and which towers idle."
        ),
        art.icon("wheel"),
        [art.badge("stamp", -20), art.badge("map"), art.badge("reach", 20)],
    )
    yield Entry(
        tr("Two players"),
        tr(
            "A second player can drop in at any time, on a gamepad or half of the keyboard: see "
            "Add a player in the pause menu. Each has a cursor, a card, an Undo and a ping. "
            "Gold, lives and ore are shared."
        ),
        art.icon("players"),
        [art.badge("players", -10), art.badge("ping", 12)],
        {tr("Time to object"): duration(rules.veto_seconds)},
        tr("Either may start a wave or leave, unless the other objects."),
    )
    yield Entry(
        tr("Seed of the day"),
        tr(
            "Each day has one Continuous run that is the same for everyone, and opens with a "
            "choice of relics. The menu keeps the most sieges that you have survived on it."
        ),
        art.icon("calendar"),
        [art.badge("calendar")],
    )


def objectives(art: Pictures) -> Iterator[Entry]:
    for objective in art.content.objectives.values():
        icon = art.frame(icons.of_goal(art.content, objective.goal))
        heaps = [
            art.actor(f"defender_board/{ore}", 12 + index * 26)
            for index, ore in enumerate(objective.reward)
        ]
        tip = tr("Chosen before a Continuous run. To be paid, meet it and then escape.")
        yield Entry(
            tr(objective.title),
            tr(_ADVICE[objective.goal]),
            icon,
            [*heaps, floating(icon, -14)],
            {tr("Reward"): ore_list(objective.reward)},
            f"{tip} {escape_opens(art.content, objective)}",
        )
