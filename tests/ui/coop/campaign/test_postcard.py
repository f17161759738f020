import copy
from datetime import date

from snowcastle.storage.couple import Couple, update_player
from snowcastle.storage.postcards import album_folder, postcard_paths
from snowcastle.ui.coop.campaign.album import Album
from snowcastle.ui.coop.campaign.postcard import open_postcard
from snowcastle.ui.coop.campaign.postcard_picture import paint_postcard, photo_box, shared_figures
from tests.ui.coop.scenes import quiet_game

DAY = date(2031, 2, 14)


def test_the_card_changes_with_the_castle_each_name_the_date_and_the_figures(driver):
    hugging = quiet_game()
    hugging.state.stats.hugs = 3
    cards = [
        paint_postcard(driver.app, game, couple, day).tobytes()
        for game, couple, day in (
            (quiet_game(), Couple(), DAY),
            (quiet_game(), Couple(), DAY),
            (quiet_game(("turret", (4, 3))), Couple(), DAY),
            (quiet_game(), Couple().with_player(0, name="Ελένη"), DAY),
            (quiet_game(), Couple().with_player(1, name="Женя"), DAY),
            (quiet_game(), Couple(), DAY.replace(day=15)),
            (hugging, Couple(), DAY),
        )
    ]
    assert cards[0] == cards[1]
    assert len(set(cards)) == len(cards) - 1


def test_the_figures_leave_out_what_never_happened():
    state = quiet_game().state
    state.stats.hugs, state.stats.thaws = 4, 2
    assert shared_figures(state) == [("Waves", 0), ("Hugs", 4), ("Thaws", 2)]


def test_the_card_is_saved_at_once_and_leaves_the_run_as_it_was(driver):
    update_player(0, name="Zoë/..")
    game, done = quiet_game(), []
    game.keep.health = 0
    before = copy.deepcopy(game.state)
    open_postcard(driver.app, game, lambda: done.append(True))
    [path] = postcard_paths()
    assert path.name.endswith(" Zoë Theo.png")
    assert game.state == before
    assert driver.heard("shutter")

    driver.tap("Return")
    assert not done
    driver.wait(1)
    driver.tap("Return")
    assert done


def test_a_card_that_cannot_be_saved_is_still_shown_and_says_so(driver, home):
    home.mkdir(exist_ok=True)
    album_folder().write_text("a file in the folder's place")
    open_postcard(driver.app, quiet_game(), lambda: None)
    driver.wait(1)
    assert driver.sees("Not saved")


def test_the_album_turns_its_pages_past_a_broken_card(driver):
    open_postcard(driver.app, quiet_game(), lambda: None)
    (album_folder() / "1999.png").write_text("not a picture")
    driver.app.open_launcher()
    driver.screen.open(Album(driver.app))
    driver.wait(0.5)
    assert driver.sees("1 of 2")
    driver.tap("Right")
    assert driver.sees("1999.png: cannot be read")
    driver.click_on("←")
    assert driver.sees("1 of 2")
    driver.tap("Escape")
    assert not driver.screen.overlays


def test_an_empty_album_says_how_to_fill_it(driver):
    driver.screen.open(Album(driver.app))
    driver.tap("Right")
    assert driver.sees("No postcards yet")


def test_the_photo_steps_back_to_take_in_the_widest_castle(driver):
    corners = [(-12, -7), (12, 7)]
    game = quiet_game(*(("turret", cell) for cell in corners))
    left, top, width, height = photo_box(game.state)
    for piece in game.buildings():
        assert left + 12 < piece.x < left + width - 12
        assert top + 40 < piece.y < top + height - 12
    assert photo_box(quiet_game().state)[2] < width
    assert paint_postcard(driver.app, game, Couple(), DAY).shape[:2] == (948, 1680)


def test_the_card_names_the_difficulty_that_its_hearts_count_under(driver):
    def card(difficulty, easiest):
        game = quiet_game()
        game.state.difficulty, game.state.easiest = difficulty, easiest
        return paint_postcard(driver.app, game, Couple(), DAY).tobytes()

    assert card("hard", "cosy") == card("cosy", "cosy") != card("hard", "hard")
