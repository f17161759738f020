"""The guided run: what it teaches, and when it comes back."""

from snowcastle.rules.defender.messages import Leave
from snowcastle.storage.profile import load_profile
from snowcastle.ui.defender import routes
from snowcastle.ui.defender.play.hud import guide, lessons
from tests.ui.defender.scenes import FAR, NEAR, begin, build, free_slots, skip, slot_spot


def test_the_guide_holds_the_clock_until_it_is_skipped_and_then_stays_away(desk):
    routes.start(desk.app, "continuous", "normal", None)
    desk.wait(1)
    assert desk.screen.game.state.tick == 0
    assert not desk.sees("0:00")
    desk.click_on("Skip")
    desk.wait(0.5)
    assert desk.screen.game.state.tick > 0
    assert not desk.sees("Skip guide")
    routes.start(desk.app, "continuous", "normal", None)
    assert not desk.screen.game.state.guided


def test_two_cannons_get_a_lesson_on_flyers_before_any_arrives(desk):
    begin(desk, guided=True, advised=True, gold=300)
    for slot in (0, 1):
        build(desk, "Cannon", FAR, slot)
    desk.wait(0.2)
    assert desk.sees("Flyers! Cannons cannot hit them. Build an Arrow.")
    build(desk, "Arrow", NEAR)
    desk.wait(0.2)
    assert not desk.sees("Flyers!")
    assert desk.sees("Lay a road")


def test_the_air_warning_names_no_tower_that_is_still_locked(desk):
    begin(desk)
    skip(desk, 11)
    desk.wait(1.1)
    assert desk.sees("Weak air defence! Build or upgrade Arrow towers.")


def test_the_guide_says_when_to_get_out(desk):
    begin(desk, advised=True, escape_open=True)
    assert desk.sees("to bank your ore for the Lab")


def test_the_lessons_go_on_in_a_continued_run(desk):
    routes.start(desk.app, "continuous", "normal", None, seed=1)
    desk.wait(1)
    for slot in free_slots(desk)[:2]:
        build(desk, "Arrow", *slot)
    desk.tap("Escape")
    desk.click_on("Save and leave")
    desk.wait(0.5)
    desk.click_on("Continue")
    desk.wait(0.5)
    desk.click_on("Continuous")
    desk.wait(0.5)
    assert desk.sees("Lay a road")


def test_the_guide_returns_after_a_loss_but_not_after_an_escape(desk):
    begin(desk, lives=1)
    skip(desk)
    assert desk.screen.game.outcome == "lost"
    assert not load_profile().guide_done
    screen = begin(desk, escape_open=True, run_id="another")
    skip(desk, 31)
    screen.order(Leave())
    desk.wait(0.1)
    assert load_profile().guide_done


def test_the_build_panel_leaves_the_first_lesson_in_sight(desk):
    screen = begin(desk, guided=True, advised=True)
    desk.click(*slot_spot(desk, NEAR))
    assert not screen.builder.panel.box.overlaps(guide.BOX)
    assert desk.sees("build a Cannon and an Arrow")


def test_the_guide_does_not_ask_for_a_road_that_cannot_be_paid_for(desk):
    screen = begin(desk, guided=True, advised=True, gold=200)
    for slot, tower in enumerate(("Arrow", "Cannon")):
        build(desk, tower, FAR, slot)
    desk.wait(0.2)
    assert desk.sees("Kills pay gold. With 50")
    screen.game.state.gold = 50
    desk.wait(0.1)
    assert desk.sees("Drag a card to the road's end")


def test_a_panel_makes_way_for_the_guide_only_while_it_has_a_lesson(desk, monkeypatch):
    def panel_top():
        screen = begin(desk, advised=True)
        screen.lookout.pan(-70, 0)
        desk.wait(0.1)
        desk.click(*slot_spot(desk, NEAR))
        return screen.builder.panel.box.y

    beside_a_lesson = panel_top()
    monkeypatch.setattr(lessons, "most_urgent", lambda *_: None)
    assert panel_top() < beside_a_lesson
