from snowcastle.storage import notices

LONG = "A file is damaged, and this says at some length what became of it. " * 3


def test_a_click_sends_a_notice_away_and_the_next_takes_its_place(driver):
    notices.post("The first.")
    notices.post("The second.")
    driver.click_on("The first")
    assert not driver.sees("The first")
    assert driver.sees("The second")


def test_a_long_notice_stays_longer_and_leaves_a_dialog_readable(driver):
    driver.app.open_settings()
    notices.post(LONG)
    driver.wait(10)
    assert driver.sees("A file is damaged")
    hud = driver.app.hud
    title_x, title_y = driver.find("Settings")
    assert not hud.hotspot_at(*driver.find("A file is damaged")).box.holds(title_x, title_y - 16)
    driver.wait(10)
    assert not driver.sees("A file is damaged")
