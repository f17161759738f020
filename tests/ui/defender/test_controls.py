"""Nothing is out of reach of a device, or lost to a rebound key."""

from dataclasses import replace

from snowcastle.rules.defender.state import no_ore
from snowcastle.storage.defender_content import load_content
from snowcastle.storage.settings import LeftKeys, RightKeys
from snowcastle.ui.defender.play import cards
from snowcastle.ui.defender.play.pages import help as help_page
from tests.ui.defender.scenes import begin

BRIEFING = ("Goblin ×13: 15 health, 12 gold", "pays 5 Iron Ore", "Gems: 4 from this run")


def test_the_briefing_gives_the_keys_and_the_pad_what_the_tooltips_give_the_mouse(driver):
    begin(driver, ore=no_ore() | {"gems": 4})
    driver.tap("i")
    assert all(map(driver.sees, BRIEFING))
    driver.tap("i")
    assert not driver.screen.overlays
    pad = driver.plug_in_pad()
    pad.tap("start")
    while driver.screen.top.menu.current.label != "Briefing":
        pad.tap("down")
    pad.tap("a")
    assert all(map(driver.sees, BRIEFING))


def test_hotkeys_make_way_for_rebound_movement_keys(driver):
    left = LeftKeys(up="e", left="s", down="d", right="f", throw="a", menu="w")
    right = RightKeys(up="i", left="j", down="k", right="l", throw="n", use="m", slide="u")
    driver.app.inputs.configure(replace(driver.app.settings, left_keys=left, right_keys=right))
    screen = begin(driver)
    shown = {
        what: [key.label for key in keys] for what, _, keys, _ in help_page.rows(driver.app.inputs)
    }
    assert (shown["Change card"], shown["Speed"], shown["Briefing"]) == (["Q", "W"], ["A"], ["Y"])
    assert shown["Take a card"][-1] == "O"
    driver.tap("e", "f", "l")
    assert (screen.builder.planner.held, screen.speed) == (None, 1)
    driver.tap("w", "a")
    assert (screen.builder.planner.held.name, screen.speed) == ("straight", 2)
    driver.tap("o")
    assert screen.builder.planner.held.name == "lure"


def test_space_bound_to_panning_only_pans(driver):
    driver.app.inputs.configure(replace(driver.app.settings, left_keys=LeftKeys(down="space")))
    screen = begin(driver)
    driver.tap("Up", "Down", "space")
    assert (screen.builder.planner.held, screen.speed) == (None, 1)
    driver.tap("s")
    assert screen.speed == 0


def test_a_seventh_tower_has_a_hotkey():
    content = load_content()
    towers = content.towers | {"mortar": content.towers["cannon"]}
    keys = [
        card.key for tab in cards.deal(replace(content, towers=towers)).values() for card in tab
    ]
    assert None not in keys
    assert len(set(keys)) == len(keys)
