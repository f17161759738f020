from snowcastle.storage import notices

LONG = "A file is damaged, and this says at some length what became of it. " * 3


def test_a_click_sends_a_notice_away_and_the_next_takes_its_place(desk):
    notices.post("The first.")
    notices.post("The second.")
    desk.click_on("The first")
    assert not desk.sees("The first")
    assert desk.sees("The second")


def test_a_long_notice_stays_longer_and_leaves_a_dialog_readable(desk):
    desk.app.open_settings()
    notices.post(LONG)
    desk.wait(10)
    assert desk.sees("A file is damaged")
    hud = desk.app.hud
    title_x, title_y = desk.find("Settings")
    assert not hud.hotspot_at(*desk.find("A file is damaged")).box.holds(title_x, title_y - 16)
    desk.wait(10)
    assert not desk.sees("A file is damaged")
