"""Banners, notes and cards: where they stand, and what they say."""

import pytest

from snowcastle.storage.defender_content import load_content
from snowcastle.ui.defender import style
from snowcastle.ui.defender.board import castle
from snowcastle.ui.defender.play import cards
from snowcastle.ui.kit.colours import LIME
from snowcastle.ui.kit.font import text_width, wrapped
from tests.ui.defender.scenes import ROAD_END, begin, on_hud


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


def test_a_toast_does_not_hide_the_note_about_a_card(desk):
    begin(desk).notices.toast("defender/flag", "Escape is open", "Leave to bank your ore.")
    desk.move_mouse(*desk.find("Straight"))
    words = desk.words()
    assert words.index("Cooldown 15 s") > words.index("Escape is open")
