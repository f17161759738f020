"""The campaign map: a road through the forest, with a landmark behind each of its stops."""

import numpy as np

from art.kit.picture import Picture, around, blank, coordinates, outline, oval, rect, stand
from art.kit.sheet import Sheet
from art.world import houses, landmarks, props, vista
from art.world.ground import Ground
from art.world.paint import PROPS, TRIMMINGS, WORLD, WORLD_INK, add_standing, fill, lay
from art.world.snowwork import arch, crowned, crystals, rampart, roofed
from art.world.trees import pine, wild_tree
from snowcastle.ui.coop.campaign import road
from snowcastle.ui.coop.painter import forest

_SIZE = 2200, 640


def draw() -> Sheet:
    sheet = Sheet(WORLD)
    sheet.add("land", _land(), (_SIZE[0] // 2, _SIZE[1] // 2))
    for name, picture in (_landmarks() | _later_landmarks()).items():
        add_standing(sheet, name, [picture], depth=-10)
    for name, ramp in (("open", "Ppqm"), ("won", "YyoW"), ("locked", "4567")):
        sheet.add(f"stop_{name}", _stepping_stone(ramp), (15, 7))
    sheet.add("stamp", _stamp(), (0, 0))
    return sheet


def _land() -> Picture:
    """It knows nothing of which level stands where."""
    land, stops = Ground(11, *_SIZE), [road.site(number) for number in range(road.SITES)]
    land.undulate()
    ragged = land.noise(9, 5) * 1.5 + land.noise(36, 26) * 3
    to_road = land.distance_to([spot for stop in stops for spot in (*stop.via, stop.at)])
    glades = [np.hypot(land.xs - x, (land.ys - y + 24) * 1.1) for x, y in (s.at for s in stops)]
    land.pave(to_road + ragged * 0.4 < 7.5, "CBAD", bare=0)
    land.scatter(320, 0)
    open_ground = (to_road + ragged < 14) | (np.min(glades, axis=0) + ragged * 2 < 48)
    open_ground |= land.noise(60, 44) > 0.62
    depth = np.maximum(np.abs(land.xs - 46) - 720, np.abs(land.ys + 30) - 105) * 0.8
    trees = [wild_tree(seed, 5, 0, 0.68) for seed in range(70)]
    finished, _ = forest.plant(land, trees, open_ground, open_ground, depth, size=0.68)
    return forest.coloured(finished, forest.gloomy_palette(WORLD.colours))


def _landmarks() -> dict[str, Picture]:
    return {
        "album": props.group(61, 60, (_post_office(), 0, 0), (PROPS["lantern"], 24, 0)),
        "own": props.group(
            61,
            40,
            (PROPS["snow_couple"], -14, 2),
            (PROPS["signpost"], 12, 6),
            (PROPS["pile"], 20, -1),
        ),
        "clearing": _little_castle(),
        "lake": props.group(
            101,
            76,
            (_pond(46, "Inju"), 0, 0),
            (houses.fishing_hut(), 18, 16),
            (PROPS["boat"], -24, 12),
        ),
        "village": props.group(
            101,
            84,
            (props.lollipop(), -36, 8),
            (props.big_cane(), 36, 8),
            (houses.gingerbread_house("Ppqm", 1), 0, 0),
            (props.gumdrops(), 33, 0),
        ),
        "blizzard": props.group(
            131,
            84,
            (_crag(46, 2), -26, 16),
            (_crag(62, 4), 12, 16),
            (houses.tent(), -8, 0),
            (props.campfire()[0], 28, 2),
            (PROPS["lantern"], -38, 0),
        ),
        "workshop": props.group(
            121, 84, (props.boiler(0), 36, 6), (_little_workshop(), -6, 0), (props.gifts(), -44, 0)
        ),
        "endless": props.group(
            71,
            80,
            (_ice_spire(), 0, 3),
            *((outline(crystals(20), WORLD_INK), x, 0) for x in (-17, 17)),
        ),
    }


def _later_landmarks() -> dict[str, Picture]:
    group, typed, water = props.group, landmarks.TYPED, "n%k@"
    return {
        "home": group(95, 80, (props.festive_tree(), 27, 6), (landmarks.chalet("Ppqm"), -8, 0)),
        "parade": group(
            105, 96, (landmarks.townhouse("CBA", "Rrmh", 36, 2), 0, 2),
            (landmarks.flagpole(0), 34, 0), (landmarks.drum(), -30, 0),
        ),
        "gorge": group(
            121, 84, (_pond(40, water), 0, 0), (_crag(58, 3), -12, 18), (_crag(44, 5), 22, 16),
            (landmarks.waterfall(0), 0, 8), (pine(36, 2), -38, 2),
        ),
        "farm": group(
            121, 96, (landmarks.barn(), 0, 2), (landmarks.haystack(), 36, 0),
            (typed["reindeer"], -38, 0),
        ),
        "mine": group(
            111, 90, (landmarks.headframe(0), 24, 4), (landmarks.tunnel(), -14, 0),
            (landmarks.amethyst(22), -42, 0),
        ),
        "pass": group(
            131, 90, (_crag(70, 6), -20, 8), (_crag(56, 7), 26, 4), (typed["cairn"], 4, 0),
            (pine(30, 5, load=7), -40, 0),
        ),
        "chapel": group(
            111, 132, (_pond(50, water), 0, 0), (landmarks.chapel(), 0, 4),
            (typed["floating_candle"], -40, 8), (typed["swan"], 40, 6),
        ),
        "harbour": group(
            111, 110, (_pond(48, water), 0, 0), (landmarks.lighthouse(), 14, 4),
            (PROPS["boat"], -22, 6), (typed["buoy"], 38, 10),
        ),
    }  # fmt: skip


def _pond(radius: int, ramp: str) -> Picture:
    pond = blank(2 * radius + 1, 36)
    rings = sum(oval(pond, radius, 19, radius - inset, 16 - inset / 2) * 1 for inset in (2, 7, 18))
    fill(pond, oval(pond, radius, 19, radius, 17), ramp, rings)
    return pond


def _crag(height: int, seed: int) -> Picture:
    crag = vista.mountain(height, seed, "x813", slope=1.5)
    return houses.grounded(crag, seed)


def _post_office() -> Picture:
    house = houses.gabled(36, 19, 18, "CBA", "Ppqm", 5)
    middle = house.shape[1] // 2
    houses.door(house, middle - 8, 4, 14, "rm", "h")
    stand(house, TRIMMINGS["window"], middle + 8, len(house) - 4)
    stand(house, TRIMMINGS["letter"], middle, len(house) - 17)
    return houses.grounded(house, 1)


def _little_castle() -> Picture:
    castle = blank(67, 70)
    lay(castle, roofed(9, 30, 20, "Ppqm", 2), 33, 62)
    stand(castle, TRIMMINGS["slit"], 33, 44)
    lay(castle, rampart(36, 12, 3), 33, 68)
    for x in (13, 53):
        lay(castle, crowned(8, 20, x), x, 70)
    fill(castle, arch(castle, 33, 57, 5, 68), "Ww", coordinates(castle)[0] % 3 == 0)
    stand(castle, TRIMMINGS["heart_small"], 33, 8)
    return houses.grounded(castle, 2)


def _little_workshop() -> Picture:
    hall = houses.gabled(54, 26, 22, "Www", "Rrmh", 7)
    middle, foot = hall.shape[1] // 2, len(hall)
    for radius, key in ((11, "h"), (10, "y"), (9, "m"), (6, "O"), (3, "z")):
        hall[arch(hall, middle, foot - 10 - radius, radius, foot)] = ord(key)
    stand(hall, houses.cog(7), middle, foot - 22)
    for side in (-1, 1):
        stand(hall, TRIMMINGS["slit"], middle + side * 19, foot - 8)
    return houses.grounded(hall, 3)


def _ice_spire() -> Picture:
    spire = np.pad(roofed(9, 32, 26, "ITte", 4), ((7, 0), (0, 0)))
    stand(spire, TRIMMINGS["heart_window"], spire.shape[1] // 2, len(spire) - 12)
    spire = outline(spire, WORLD_INK)
    stand(spire, TRIMMINGS["star"], spire.shape[1] // 2, 10)
    return spire


def _stepping_stone(ramp: str) -> Picture:
    stone = blank(29, 18)
    fill(stone, oval(stone, 14, 9, 14.4, 7.4), ramp[2:], coordinates(stone)[0] > 19)
    fill(stone, oval(stone, 14, 6.5, 14.4, 7), ramp, oval(stone, 14, 7, 12, 5.6))
    return outline(stone, WORLD_INK)


def _stamp() -> Picture:
    """The postcard's, with room for the Pookie in the middle."""
    stamp = blank(41, 45)
    rect(stamp, 1, 1, 39, 43, "1")
    xs, ys = coordinates(stamp)
    stamp[((xs % 38 == 1) & (ys % 4 == 0)) | ((ys % 42 == 1) & (xs % 4 == 0))] = 0
    stamp[around(stamp > 0)] = ord("A")
    picture = (np.abs(xs - 20) < 17) & (np.abs(ys - 22) < 19)
    fill(stamp, picture, "te", np.arctan2(ys - 26, xs - 20) * 3.8 % 2 < 1)
    fill(stamp, picture & (ys > 33 + np.sin(xs / 4)), "2")
    return stamp
