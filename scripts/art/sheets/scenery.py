"""The props that maps name. One that blocks the way is anchored in the middle of its base."""

from functools import partial

from art.kit.picture import blank, outline
from art.kit.sheet import Sheet
from art.world import houses, props, trees
from art.world.paint import PROPS, WORLD, WORLD_INK, add_standing, glow
from art.world.snowwork import crystals

TYPED = {"stall": 10, "boat": 6, "logs": 5, "toadstool": 3} | dict.fromkeys(
    (
        "lantern",
        "cane",
        "rock",
        "stump",
        "bush",
        "fence",
        "bench",
        "sled",
        "signpost",
        "snow_couple",
    ),
    1,
)
GEAR_FRAMES = 4


def draw() -> Sheet:
    sheet = Sheet(WORLD, tight=True)
    add = partial(add_standing, sheet, shadow_apart=True)
    for name, depth in TYPED.items():
        add(name, [PROPS[name]], depth)
    for name, picture, depth in (
        ("pine_a", trees.pine(72, 1), 4),
        ("pine_b", trees.pine(60, 2, 0.36, 2, 2), 4),
        ("pine_c", trees.BLUE_NEEDLES[trees.pine(84, 3, 0.24, 5.5, -3)], 4),
        ("pine_d", trees.pine(40, 4, 0.38, 4), 4),
        ("birch", trees.bare_tree(62, 5, "138"), 2),
        ("dead_tree", trees.bare_tree(56, 9, "Wwh"), 2),
        ("tree", props.festive_tree(), 5),
        ("gift_tree", props.gift_tree(), 9),
        ("gifts", props.gifts(), 2),
        ("gift_pile", props.gift_pile(), 10),
        ("crates", props.crates(), 10),
        ("boulder", props.boulder(), 8),
        ("crystals", outline(crystals(32), WORLD_INK), 5),
        ("lollipop", props.lollipop(), 2),
        ("big_cane", props.big_cane(), 2),
        ("gumdrops", props.gumdrops(), 6),
        ("well", props.well(), 8),
        ("house_a", houses.gingerbread_house("Ppqm", 1), 22),
        ("house_b", houses.gingerbread_house("Tteb", 2), 22),
        ("house_c", houses.gingerbread_house("Wwhh", 3), 22),
        ("workshop", houses.workshop(), 2),
        ("workshop_wing", houses.workshop_wing(2), 20),
        ("hut", houses.fishing_hut(), 14),
        ("tent", houses.tent(), 13),
    ):
        add(name, [picture], depth)
    add("boiler", [props.boiler(n / GEAR_FRAMES) for n in range(GEAR_FRAMES)], 12, 6)
    add("wagon", [props.wagon()], 6)
    add("campfire", props.campfire(), 4)
    add("brazier", props.brazier(), 1)
    _add_weather(sheet)
    return sheet


def _add_weather(sheet: Sheet) -> None:
    flakes = [blank(1, 1, "1"), blank(2, 2, "2"), PROPS["flake"], PROPS["big_flake"]]
    sheet.add("flakes", flakes, (1, 1))
    sheet.add("gusts", [blank(length, 1, "2") for length in (4, 7, 11, 16)], (2, 0))
    bulbs = []
    for key in "QUzNM":
        bulb = blank(8, 9)
        bulb[3:6, 3:5] = ord(key)
        bulbs.append(glow(bulb, "QUNM".find(key)))
    sheet.add("bulbs", bulbs, (4, 3))
    sheet.add("glints", [PROPS[f"glint_{size}"] for size in "aba"], (2, 2))
