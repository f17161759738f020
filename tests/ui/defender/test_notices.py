"""Banners, notes and cards: where they stand, and what they say."""

import pytest

from snowcastle.rules.defender.hexes import CASTLE, Hex
from snowcastle.rules.defender.messages import ObjectiveMet, ZoneEntered
from snowcastle.rules.defender.state import CASTLE_PIECE, Tile
from snowcastle.storage.defender_content import load_content
from snowcastle.ui.defender import style
from snowcastle.ui.defender.board import castle
from snowcastle.ui.defender.play import cards
from snowcastle.ui.defender.play.hud.readouts import BAR_HEIGHT, ORE_WIDTH
from snowcastle.ui.kit.colours import LIME
from snowcastle.ui.kit.font import text_width, wrapped
from tests.ui.defender.scenes import NEAR, ROAD_END, begin, hex_spot, on_hud


@pytest.mark.parametrize("looking_at", [-110, 0, 70])
def test_a_banner_keeps_off_the_castle(desk, looking_at):
    screen = begin(desk)
    screen.lookout.look_at(0, looking_at)
    desk.wait(0.5)
    screen.notices.banner("defender/flag", "Wave 1 cleared", "", LIME)
    desk.wait(0.3)
    spires, feet = (on_hud(desk, (0, castle.FEET[1] - up))[1] for up in (castle.HEIGHT, 0))
    title = dict(desk.app.hud.texts)["Wave 1 cleared"]
    assert title.bottom + 10 < spires or title.y - 10 > feet


def test_a_note_leaves_no_word_alone_on_its_last_line():
    note = "Draws a pack of goblins here next wave."
    width = text_width(note, "body") - 5
    assert wrapped(note, width)[-1] == "wave."
    assert style.evenly_wrapped(note, width) == ("Draws a pack of goblins", "here next wave.")


def test_every_label_fits_its_card_uncut():
    for row in cards.deal(load_content()).values():
        for card in row:
            assert text_width(card.label) < cards.WIDTH - 2
            assert "…" not in card.label


def test_a_dark_card_says_why(desk):
    begin(desk, gold=60)
    desk.look()
    desk.move_mouse(*dict(desk.app.hud.texts)["Fork"].centre)
    assert desk.sees("You need 15 more gold.")


def test_a_run_started_by_pad_ignores_where_the_mouse_was_left(desk):
    desk.move_mouse(150, 300)
    desk.plug_in_pad().tap("down")
    screen = begin(desk)
    assert screen.builder.planner.at == ROAD_END


def test_a_banner_hangs_where_it_hides_less_of_the_road(desk):
    screen = begin(desk)
    screen.lookout.look_at(290, 160)
    desk.wait(0.5)
    screen.notices.banner("defender/flag", "A boss approaches!", "", LIME)
    desk.wait(0.3)
    assert desk.find("A boss approaches!")[1] > desk.app.hud.height / 2


def test_the_note_about_a_card_stands_clear_of_a_toast(desk):
    begin(desk).notices.toast("defender/flag", "Escape is open", "Leave to bank your ore.")
    desk.move_mouse(*desk.find("Straight"))
    desk.wait(0.3)
    desk.look()
    texts = dict(desk.app.hud.texts)
    assert texts["Cooldown 15 s"].x > texts["Leave to bank your ore."].right + 10


def test_the_note_about_a_piece_leaves_the_road_above_it_in_sight(desk):
    start = [Tile(CASTLE, CASTLE_PIECE, (5,)), Tile(NEAR, "curve", (2, 4))]
    begin(desk, tiles=start)
    desk.tap("1")
    x, y = hex_spot(desk, Hex(1, 1))
    desk.move_mouse(x, y)
    desk.look()
    note = dict(desk.app.hud.texts)["Straight: 50 gold"]
    assert note.right < x - 10 or note.x > x + 10


def test_the_note_at_the_keys_cursor_does_not_stay_for_ever(desk):
    begin(desk)
    desk.tap("Up", "Down")
    assert desk.sees("Lay a road here")
    desk.wait(4)
    assert not desk.sees("Lay a road here")


def test_the_pause_menus_hints_do_not_lie_on_the_hands(desk):
    begin(desk)
    desk.tap("Up")
    assert desk.sees("Select")
    desk.tap("Escape")
    assert not desk.sees("Select")


def test_news_that_comes_at_once_is_shown_in_turn(desk):
    begin(desk).on_events([ZoneEntered(2), ObjectiveMet("expand")])
    desk.wait(1)
    assert desk.sees("Zone 2")
    desk.wait(2)
    assert desk.sees("Objective met!")


def test_the_note_under_a_resting_mouse_goes_and_a_nudge_brings_it_back(desk):
    begin(desk)
    x, y = hex_spot(desk, ROAD_END)
    desk.move_mouse(x, y)
    desk.wait(4.1)
    assert not desk.sees("Lay a road here")
    desk.move_mouse(x + 1, y)
    assert desk.sees("Lay a road here")


def test_a_note_near_the_top_leaves_the_lives_and_gold_in_sight(desk):
    begin(desk)
    desk.tap("1")
    desk.move_mouse(*hex_spot(desk, CASTLE))
    assert desk.find("castle cannot be replaced")[1] > BAR_HEIGHT + 8


def test_a_note_near_the_right_edge_leaves_the_ore_and_the_orders_in_sight(desk):
    begin(desk)
    desk.tap("1")
    column = desk.app.hud.width - ORE_WIDTH - 3
    desk.move_mouse(column - 4, 70)
    assert desk.sees("It must join")
    assert next(box for text, box in desk.app.hud.texts if "It must join" in text).right < column
