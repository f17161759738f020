"""The ground of Lane Wars, drawn to the strip that the rules play on."""

from art.kit.sheet import Sheet
from art.lanes import distance, land
from art.lanes.grids import TEAMS
from art.world.paint import WORLD
from snowcastle.rules.lanes.strip import Strip
from snowcastle.storage.files import load
from snowcastle.storage.paths import CONTENT


def draw() -> Sheet:
    strip = load(Strip, CONTENT / "lanes" / "strip.toml")
    middle = int(strip.width) // 2
    sheet = Sheet(WORLD)
    sheet.add("forest", land.forest(int(strip.width)), (middle, land.FOREST_HEIGHT - 8))
    sheet.add("sea", land.sea(int(strip.width)), (middle, 0))
    sheet.add("skyline", distance.skyline(), (distance.WIDTH // 2, distance.HORIZON))
    sheet.add("offing", distance.offing(), (distance.WIDTH // 2, distance.WATERLINE))
    frost = land.frost(strip)
    sheet.add("frost", frost, (frost.shape[1] // 2, 0))
    for team in range(len(TEAMS)):
        sheet.add(f"spit.{team}", land.Spit(strip, team).picture(), (middle, land.ABOVE_CAVES))
    return sheet
