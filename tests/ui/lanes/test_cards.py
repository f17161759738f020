import pytest

from snowcastle.storage.couple import update_player
from snowcastle.ui.lanes.hud import tray
from snowcastle.ui.lanes.hud.cards import card_box
from tests.ui.lanes.scenes import match, put, warm_up
from tests.window.drawn import Drawn, overlapping

pytestmark = pytest.mark.usefixtures("pseudo_language")


@pytest.mark.parametrize("layout", [(2, 1), (2, 2), (3, 1), (4, 2)])
def test_counts_stay_inside_the_tray_of_gear(driver, layout):
    game = warm_up(driver, layout)
    kit = game.state.players[0].kit
    kit.mines, kit.capsules, kit.ammunition = 5, 3, {"frost_balls": 197}
    driver.look()
    stage = driver.screen.stage
    card = card_box(stage, game.state, 0)
    room = tray.room_beside(card, stage.column(0)) if layout == (2, 1) else tray.room_above(card)
    counts = [
        (words, at) for words, at in driver.app.hud.texts if room.overlaps(at) and words.isdigit()
    ]
    assert {"5", "3", "197"} <= {words for words, _ in counts}
    assert all(room.inset(1).holds(at.right, at.bottom) for _, at in counts)
    assert not overlapping(counts)


def test_the_shop_prompt_keeps_clear_of_a_full_tray(driver):
    game = warm_up(driver, (2, 2))
    kit = game.state.players[0].kit
    kit.mines, kit.capsules, kit.weapon, kit.armour = 1, 1, "rifle", "scarf"
    put(game, -60, 228)
    driver.look()
    room = tray.room_above(card_box(driver.screen.stage, game.state, 0))
    texts = driver.app.hud.texts
    shop = next(index for index, (words, at) in enumerate(texts) if words == "Shop")
    assert texts[shop - 1][1].x > room.right


def test_the_forecast_counts_the_enemies_of_the_next_wave(driver):
    game = match(driver)
    driver.screen.run.bots.clear()
    driver.wait(0.1)
    assert "1 creep" in driver.words()
    game.state.teams[1].army["gnome"] = 40
    driver.wait(0.1)
    assert driver.sees("41 creeps")


def test_a_ledger_names_its_row_of_tomes_and_shows_only_those_read(driver):
    game = warm_up(driver, (4, 1))
    driver.screen.run.bots.clear()
    driver.tap("e")
    game.state.teams[0].tomes["speed"] = 3
    driver.look()
    texts, ledger = driver.app.hud.texts, driver.screen.stage.ledger
    rows = [[words for words, at in texts if ledger(team).overlaps(at)][-2:] for team in (0, 1)]
    assert rows == [["Tomes", "3"], ["Tomes", "None yet"]]
    driver.screen.draw()
    hud = Drawn(driver.app.hud)
    assert "lanes/tome.speed" in hud
    assert "lanes/tome.health" not in hud


def test_a_wave_of_one_kind_is_named_and_a_mixed_one_counted(driver):
    game = warm_up(driver, (4, 1))
    driver.screen.run.bots.clear()
    driver.tap("e")
    driver.wait(0.1)
    assert driver.words().count("Gingerbread man") == 4
    game.state.teams[0].army["gnome"] = 36
    driver.wait(0.1)
    assert driver.words().count("Gingerbread man") == 1, "nobody sends creeps to their own team"
    assert driver.words().count("12") == 3


def test_the_warm_ups_notice_has_room_for_a_long_name(driver):
    update_player(0, name="Wilhelmina W")
    warm_up(driver)
    assert driver.words().count("Wilhelmina W") == 2, "there, and on the card"
