"""The buildings, icons and card of Lane Wars. The card shows the cast, so draw that first."""

from art.kit.picture import Picture, middle, outline, swaps
from art.kit.sheet import Sheet
from art.lanes import buildings, hazards, poster, shop_icons
from art.lanes.grids import ICONS, PROPS, TEAMS, emblem
from art.world.paint import WORLD, WORLD_INK, add_standing
from art.world.snowwork import crystals


def draw() -> Sheet:
    sheet = Sheet(WORLD)
    sheet.add("card", poster.card(), (0, 0))
    sheet.add("versus", poster.versus())
    for team in range(len(TEAMS)):
        _add_team(sheet, team)
    for name in buildings.AWNINGS:
        add_standing(sheet, f"stall.{name}", [buildings.stall(name)], lamps=False)
    add_standing(sheet, "sentry", [buildings.sentry(alarmed=False)], lamps=False)
    add_standing(sheet, "sentry_alarmed", [buildings.sentry(alarmed=True)], lamps=False)
    for state, height in enumerate((15, 12, 8)):
        sheet.add(f"fire.{state}", buildings.fire(height), fps=10)
    sheet.add("eyes", buildings.eyes(), fps=4)
    sheet.add("mine_laid", [PROPS["mine"], *[swaps("Mm")[PROPS["mine"]]] * 3], fps=4)
    sheet.add("shards", [outline(crystals(height), WORLD_INK) for height in (11, 16)])
    for name, icon in ICONS.items():
        if name not in ("book", "armour", "scarf", "mittens") and not name.startswith("rune"):
            _add_icon(sheet, name, icon)
    for slot, pictures in (("armour", shop_icons.armours()), ("mittens", shop_icons.mittens())):
        for name, (icon, worn) in pictures.items():
            _add_icon(sheet, f"{slot}.{name}", icon)
            _add_icon(sheet, f"worn_{slot}.{name}", worn)
    _add_icon(sheet, "flame_unlit", swaps("o7 y8 Y8 18 w9 h9")[ICONS["flame"]])
    for name, frames in (("storm", hazards.storm()), ("ice_slide", hazards.ice_slide())):
        sheet.add(name, frames, (frames[0].shape[1] // 2, 0), fps=16)
    sheet.add("pennant", hazards.pennant(), (1, 16), fps=3)
    add_standing(sheet, "stall_wrapped", [hazards.wrapped_stall()], lamps=False)
    _add_icon(sheet, "menace", PROPS["menace"])
    for name in shop_icons.TOME_COVERS:
        _add_icon(sheet, f"tome.{name}", shop_icons.tome(name))
    return sheet


def _add_team(sheet: Sheet, team: int) -> None:
    for state in range(buildings.HEARTH_STATES):
        hearth = buildings.hearth(team, state)
        add_standing(sheet, f"hearth.{team}.{state}", [hearth], lamps=False)
        if state < buildings.HEARTH_STATES - 1:
            rimmed = buildings.rimmed(hearth)
            anchor = rimmed.shape[1] // 2, len(rimmed) - buildings.RIM
            sheet.add(f"hearth_besieged.{team}.{state}", rimmed, anchor)
    sheet.add(f"banner.{team}", buildings.banner(team), fps=7)
    sheet.add(f"balloon.{team}", buildings.balloon(team))
    _add_icon(sheet, f"mat.{team}", buildings.mat(team))
    _add_icon(sheet, f"emblem.{team}", emblem(team))
    _add_icon(sheet, f"emblem_big.{team}", emblem(team, 2))


def _add_icon(sheet: Sheet, name: str, icon: Picture) -> None:
    sheet.add(name, icon, middle(icon))
