"""The props that maps name. One that blocks the way is anchored in the middle of its base."""

from functools import partial

from art.kit.picture import blank, outline, shift
from art.kit.sheet import Sheet
from art.world import houses, landmarks, props, trees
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
    _add_landmarks(sheet)
    _add_weather(sheet)
    return sheet


def _add_landmarks(sheet: Sheet) -> None:
    add, typed = partial(add_standing, sheet, shadow_apart=True), landmarks.TYPED
    for name, picture, depth in (
        ("townhouse_a", landmarks.townhouse("CBA", "Rrmh", 44, 1), 18),
        ("townhouse_b", landmarks.townhouse("nju", "Vv89", 41, 2), 18),
        ("townhouse_c", landmarks.townhouse("YyG", "Tteb", 39, 3), 18),
        ("sentry_box", landmarks.sentry_box(), 6),
        ("drum", landmarks.drum(), 8),
        ("haystack", landmarks.haystack(), 8),
        ("tunnel", landmarks.tunnel(), 12),
        ("amethyst", landmarks.amethyst(), 5),
        ("ore_heap", landmarks.ore_heap(), 7),
        ("chalet", landmarks.chalet(), 18),
        ("chapel", landmarks.chapel(), 22),
        ("lighthouse", landmarks.lighthouse(), 8),
        ("barrels", landmarks.barrels(), 7),
        ("scarecrow", typed["scarecrow"], 1),
        ("angel", typed["angel"], 4),
        ("cairn", typed["cairn"], 4),
    ):
        add(name, [picture], depth)
    for name, turning, depth, frames in (
        ("flagpole", landmarks.flagpole, 1, 4),
        ("watermill", landmarks.watermill, 20, 4),
        ("windmill", landmarks.windmill, 12, 8),
        ("headframe", landmarks.headframe, 12, 4),
    ):
        add(name, [turning(n / frames) for n in range(frames)], depth, 6)
    add("reindeer", [typed["reindeer"], typed["reindeer_grazing"]], 1, 0.5)
    afloat = {name: typed[name] for name in ("swan", "buoy", "floating_candle")}
    for name, picture in (afloat | {"ship": landmarks.ship()}).items():
        add_standing(sheet, name, [picture, shift(picture, 0, 1)], 4, 1.2, shadow=False)
    sheet.add("waterfall", [landmarks.waterfall(n / 4) for n in range(4)], (24, 46), 10)
    sheet.add("ripples", landmarks.ripples(), (6, 0), 4)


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
