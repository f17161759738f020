"""The guided run: what it teaches, and when it comes back."""

from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.messages import Leave
from snowcastle.storage.profile import load_profile
from snowcastle.ui.defender import navigation
from snowcastle.ui.defender.play.hud import guide, lessons
from snowcastle.ui.defender.routes import RunChoice
from tests.ui.defender.scenes import FAR, NEAR, begin, build, free_slots, skip, slot_spot


def test_the_guide_holds_the_clock_until_it_is_skipped_and_then_stays_away(driver):
    navigation.start(driver.app, RunChoice("continuous"))
    driver.wait(1)
    assert driver.screen.game.state.tick == 0
    assert not driver.sees("0:00")
    driver.click_on("Skip")
    driver.wait(0.5)
    assert driver.screen.game.state.tick > 0
    assert not driver.sees("Skip guide")
    navigation.start(driver.app, RunChoice("continuous"))
    assert not driver.screen.game.state.guided


def test_two_cannons_get_a_lesson_on_flyers_before_any_arrives(driver):
    begin(driver, guided=True, advised=True, gold=300)
    for slot in (0, 1):
        build(driver, "Cannon", FAR, slot)
    driver.wait(0.2)
    assert driver.sees("Flyers! Most towers cannot hit them. Build more Arrow towers.")
    build(driver, "Arrow", NEAR)
    driver.wait(0.2)
    assert not driver.sees("Flyers!")
    assert driver.sees("Lay a road")


def test_the_air_warning_names_no_tower_that_is_still_locked(driver):
    begin(driver)
    skip(driver, 11)
    driver.wait(1.1)
    assert driver.sees("Weak air defence! Build or upgrade Arrow towers.")


def test_the_guide_says_when_to_get_out(driver):
    begin(driver, advised=True, escape_open=True)
    assert driver.sees("to bank your ore for the Lab")


def test_the_wheel_opens_on_the_tool_that_the_guide_asks_for(driver):
    pad = driver.plug_in_pad()
    game = begin(driver, "battlefield", advised=True).game
    assert driver.sees("choose Start Wave")
    pad.tap("y", "a")
    assert game.world.wave == 1

    begin(driver, advised=True, escape_open=True)
    pad.tap("y", "a")
    assert driver.sees("Escape?")


def test_the_lessons_go_on_in_a_continued_run(driver):
    navigation.start(driver.app, RunChoice("continuous", seed=1))
    driver.wait(1)
    for slot in free_slots(driver)[:2]:
        build(driver, "Arrow", *slot)
    driver.tap("Escape")
    driver.click_on("Save and leave")
    driver.wait(0.5)
    driver.click_on("Continue")
    driver.wait(0.5)
    driver.click_on("Continuous")
    driver.tap("Return")
    driver.wait(0.5)
    assert driver.sees("Lay a road")


def test_the_guide_returns_after_a_loss_but_not_after_an_escape(driver):
    begin(driver, lives=1)
    skip(driver)
    assert driver.screen.game.outcome == "lost"
    assert not load_profile().guide_done
    screen = begin(driver, escape_open=True, run_id="another")
    skip(driver, 31)
    screen.session.order(Leave())
    driver.wait(0.1)
    assert load_profile().guide_done


def test_the_build_panel_leaves_the_first_lesson_in_sight(driver):
    screen = begin(driver, guided=True, advised=True)
    driver.click(*slot_spot(driver, NEAR))
    assert not screen.team[0].panel.box.overlaps(guide.BOX)
    assert driver.sees("build one Cannon and one Arrow")


def test_the_guide_does_not_ask_for_a_road_that_cannot_be_paid_for(driver):
    screen = begin(driver, guided=True, advised=True, gold=200)
    for slot, tower in enumerate(("Arrow", "Cannon")):
        build(driver, tower, FAR, slot)
    driver.wait(0.2)
    assert driver.sees("Kills pay gold. With 50")
    screen.game.state.gold = 50
    driver.wait(0.1)
    assert driver.sees("Drag a card to the road's end")


def test_a_panel_makes_way_for_the_guide_only_while_it_has_a_lesson(driver, monkeypatch):
    def panel_top():
        screen = begin(driver, advised=True)
        screen.session.camera.pan(-70, 0)
        driver.wait(0.1)
        driver.click(*slot_spot(driver, NEAR))
        return screen.team[0].panel.box.y

    beside_a_lesson = panel_top()
    monkeypatch.setattr(lessons, "LESSONS", ())
    assert panel_top() < beside_a_lesson


def test_the_guide_points_out_an_energized_tile_until_it_is_built_on(driver):
    at = Hex(2, -1)
    screen = begin(driver, advised=True, energized=[at])
    screen.game.state.tiles[1].mine_due = 9999
    for slot in (0, 1):
        build(driver, "Arrow", FAR, slot)
    driver.wait(1.1)
    assert driver.sees("need no road")
    build(driver, "Cannon", at)
    assert not driver.sees("need no road")
