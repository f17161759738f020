"""Nothing is out of reach of a device, or lost to a rebound key."""

from dataclasses import replace

from snowcastle.gui import widgets
from snowcastle.rules.defender.state import no_ore
from snowcastle.storage.defender_bindings import DefenderKeys
from snowcastle.storage.defender_content import load_content
from snowcastle.storage.settings import LeftKeys, RightKeys
from snowcastle.ui.defender.play import cards, control_table
from tests.ui.defender.scenes import begin

BRIEFING = ("Goblin ×13: 15 health, 12 gold", "pays 5 Iron Ore", "From this run: 4 Gems")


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
    column = zip(control_table.ROWS, control_table.keyboard_column(driver.app), strict=True)
    shown = {row.what: [key.label for key in keys] for row, (keys, _) in column}
    assert (shown["Change card"], shown["Stop time, speed"]) == (["Q", "W"], ["Space", "P"])
    driver.tap("e", "f", "l")
    assert (screen.team[0].planner.held, screen.speed) == (None, 1)
    driver.tap("w", "p")
    assert (screen.team[0].planner.held.name, screen.speed) == ("straight", 2)
    driver.tap(screen.team[0].controls.prompt("lure").label.title())
    assert screen.team[0].planner.held.name == "lure"


def test_space_bound_to_panning_only_pans(driver):
    driver.app.inputs.configure(replace(driver.app.settings, left_keys=LeftKeys(down="space")))
    screen = begin(driver)
    driver.tap("Up", "Down", "space")
    assert (screen.team[0].planner.held, screen.speed) == (None, 1)
    driver.tap("s")
    assert screen.speed == 0


def test_a_seventh_tower_has_a_hotkey():
    content = load_content()
    towers = content.towers | {"mortar": content.towers["cannon"]}
    hand = cards.permanent_hand(replace(content, towers=towers))
    keys = [getattr(DefenderKeys(), card.binding) for tab in hand.values() for card in tab]
    assert len(set(keys)) == len(keys)


def test_a_key_is_rebound_from_a_run_and_every_prompt_follows(driver):
    screen = begin(driver)
    driver.tap("F1", "Return")
    driver.click_on("Turn a piece")
    driver.tap("w")
    assert driver.sees("That key moves the cursor or the view")
    driver.tap("u")
    assert driver.sees("Upgrades had it, so the two have swapped")
    driver.tap("Escape", "Escape", "2", "Up", "Down")
    words, planner = driver.words(), screen.team[0].planner
    assert (words[words.index("Turn") - 1], words[words.index("Upgrades") - 1]) == ("U", "R")
    before = planner.layout("curve")
    driver.tap("u")
    assert planner.layout("curve") != before
    driver.tap("r")
    assert driver.sees("Swift Towers")
    driver.restart()
    assert driver.app.settings.defender_keys.turn == "u"


def test_a_pad_rebinds_its_buttons_and_is_shown_no_key_cap(driver, monkeypatch):
    caps, draw = [], widgets.prompt

    def note(canvas, control, x, y):
        caps.extend([control.label] * (not control.on_pad))
        return draw(canvas, control, x, y)

    def press(*buttons):
        for button in buttons:
            pad.tap(button)
            driver.look()

    pad = driver.plug_in_pad()
    pad.tap("down")
    screen = begin(driver, advised=True)
    monkeypatch.setattr(widgets, "prompt", note)
    press("rightshoulder", "b", "y", "b", "start")
    while screen.top.menu.current.label != "Controls":
        press("down")
    press("a", "a", "a", "b")
    assert driver.sees("That one cannot be used")
    press("y", "b", "b", "b", "leftshoulder")
    assert driver.sees("Spend this run's ore")
    assert caps == []
