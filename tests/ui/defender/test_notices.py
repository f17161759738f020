"""Banners, notes and cards: where they stand, and what they say."""

from itertools import combinations

import pytest

from snowcastle.render.colours import LIME
from snowcastle.render.font import text_width, wrapped
from snowcastle.rules.defender.hexes import CASTLE, Hex
from snowcastle.rules.defender.messages import ObjectiveMet, TilesEnergized, ZoneEntered
from snowcastle.rules.defender.state import CASTLE_PIECE, Tile
from snowcastle.storage.defender_content import load_content
from snowcastle.ui.defender import style
from snowcastle.ui.defender.board import castle
from snowcastle.ui.defender.board.projection import middle_of
from snowcastle.ui.defender.play import cards
from snowcastle.ui.defender.play.hud.readouts import BAR_HEIGHT, ORE_WIDTH
from tests.ui.defender.scenes import NEAR, ROAD_END, begin, hex_spot, on_hud


@pytest.mark.parametrize("looking_at", [-110, 0, 70])
def test_a_banner_keeps_off_the_castle(driver, looking_at):
    screen = begin(driver)
    screen.session.camera.look_at(0, looking_at)
    driver.wait(0.5)
    screen.session.notices.banner("defender/flag", "Wave 1 cleared", "", LIME)
    driver.wait(0.3)
    spires, feet = (on_hud(driver, (0, castle.FEET[1] - up))[1] for up in (castle.HEIGHT, 0))
    title = dict(driver.app.hud.texts)["Wave 1 cleared"]
    assert title.bottom + 10 < spires or title.y - 10 > feet


def test_a_note_leaves_no_word_alone_on_its_last_line():
    note = "Draws a pack of goblins here next wave."
    width = text_width(note, "body") - 5
    assert wrapped(note, width)[-1] == "wave."
    assert style.evenly_wrapped(note, width) == ("Draws a pack of goblins", "here next wave.")


def test_every_label_fits_its_card_uncut():
    content = load_content()
    rare = [cards.rare_card(content, name) for name in content.rare_pieces]
    for row in (*cards.permanent_hand(content).values(), rare):
        for card in row:
            assert text_width(card.label) < cards.WIDTH - 2
            assert "…" not in card.label


def test_a_dark_card_says_why(driver):
    begin(driver, gold=60)
    driver.look()
    driver.move_mouse(*dict(driver.app.hud.texts)["Fork"].centre)
    assert driver.sees("You need 15 more gold.")


def test_a_run_started_by_pad_ignores_where_the_mouse_was_left(driver):
    driver.move_mouse(150, 300)
    driver.plug_in_pad().tap("down")
    screen = begin(driver)
    assert screen.team[0].planner.at == ROAD_END


def test_a_banner_hangs_where_it_hides_less_of_the_road(driver):
    screen = begin(driver)
    screen.session.camera.look_at(290, 160)
    driver.wait(0.5)
    screen.session.notices.banner("defender/flag", "A boss approaches!", "", LIME)
    driver.wait(0.3)
    assert driver.find("A boss approaches!")[1] > driver.app.hud.height / 2


def test_the_note_about_a_card_stands_clear_of_a_toast(driver):
    begin(driver).session.notices.toast(
        "defender/flag", "Escape is open", "Leave to bank your ore."
    )
    driver.move_mouse(*driver.find("Straight"))
    driver.wait(0.3)
    driver.look()
    texts = dict(driver.app.hud.texts)
    assert texts["Cooldown 15 s"].x > texts["Leave to bank your ore."].right + 10


def test_the_note_about_a_piece_leaves_the_road_above_it_in_sight(driver):
    start = [Tile(CASTLE, CASTLE_PIECE, (5,)), Tile(NEAR, "curve", (2, 4))]
    begin(driver, tiles=start)
    driver.tap("1")
    x, y = hex_spot(driver, Hex(1, 1))
    driver.move_mouse(x, y)
    driver.look()
    note = dict(driver.app.hud.texts)["Straight: 50 gold"]
    assert note.right < x - 10 or note.x > x + 10


def test_the_note_at_the_keys_cursor_does_not_stay_for_ever(driver):
    begin(driver)
    driver.tap("Up", "Down")
    assert driver.sees("Lay a road here")
    driver.wait(4)
    assert not driver.sees("Lay a road here")


def test_the_pause_menus_hints_do_not_lie_on_the_hands(driver):
    begin(driver)
    driver.tap("Up")
    assert driver.sees("Select")
    driver.tap("Escape")
    assert not driver.sees("Select")


def test_news_that_comes_at_once_is_shown_in_turn(driver):
    begin(driver).on_events([ZoneEntered(2), ObjectiveMet("expand")])
    driver.wait(1)
    assert driver.sees("Zone 2")
    driver.wait(2)
    assert driver.sees("Objective met!")


def test_the_note_under_a_resting_mouse_goes_and_a_nudge_brings_it_back(driver):
    begin(driver)
    x, y = hex_spot(driver, ROAD_END)
    driver.move_mouse(x, y)
    driver.wait(4.1)
    assert not driver.sees("Lay a road here")
    driver.move_mouse(x + 1, y)
    assert driver.sees("Lay a road here")


def test_a_note_near_the_top_leaves_the_lives_and_gold_in_sight(driver):
    begin(driver)
    driver.tap("1")
    driver.move_mouse(*hex_spot(driver, CASTLE))
    assert driver.find("castle cannot be replaced")[1] > BAR_HEIGHT + 8


def test_a_note_near_the_right_edge_leaves_the_ore_and_the_orders_in_sight(driver):
    begin(driver)
    driver.tap("1")
    column = driver.app.hud.width - ORE_WIDTH - 3
    driver.move_mouse(column - 4, 70)
    assert driver.sees("It must join")
    assert next(box for text, box in driver.app.hud.texts if "It must join" in text).right < column


def test_energy_out_of_sight_is_pointed_to_and_a_click_goes_there(driver):
    screen, at = begin(driver), Hex(1, -5)
    screen.on_events([TilesEnergized((at,))])
    driver.wait(0.1)
    x, y = driver.find("↑")
    driver.click(x, y + 16)
    driver.wait(0.5)
    assert screen.session.camera.shows(*middle_of(at))
    assert not driver.sees("↑")


def test_beacons_hide_neither_each_other_nor_behind_a_toast(driver):
    notices = begin(driver).session.notices
    notices.toast("defender/flag", "A breach!", "Some will come down the road to the second gate.")
    for icon in ("breach", "tent", *["heart"] * 9):
        notices.beacon(f"defender/{icon}", (-900, 900))
    driver.wait(0.3)
    driver.look()
    driver.wait(0.1)  # beacons make way for where the toast was last drawn
    driver.look()
    texts = driver.app.hud.texts
    arrows = [box.inset(-4) for text, box in texts if text in ("←", "↓")]
    assert len(arrows) == 3
    toast = dict(texts)["A breach!"]._replace(x=0, width=150, height=30)
    assert not any(a.overlaps(b) for a, b in combinations([*arrows, toast], 2))
